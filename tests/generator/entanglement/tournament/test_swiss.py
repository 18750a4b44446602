from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
from kitgen.generator import GameError
from kitgen.generator.entanglement.tournament import Match, Round, Swiss, table_sizes


def winners(swiss, rng):
    return [rng.choice(match.seats) for match in swiss.current.counted]


def states(entrants, players, rounds, seed):
    rng, swiss = Random(seed), Swiss.begin(entrants, players, rounds, seed)
    while swiss.current:
        yield swiss
        swiss = swiss.after(winners(swiss, rng))
    yield swiss


def pairs_of(*rounds):
    tables = (match.seats for each in rounds for match in each.matches)
    return [pair for seats in tables for pair in combinations(sorted(seats), 2)]


def can_seat(left, sizes, met):
    """By brute force: whether tables of `sizes` can be filled without a pair that has `met`."""
    if not sizes:
        return True
    size, *rest = sizes
    return any(
        met.isdisjoint(combinations(seats, 2)) and can_seat(left - set(seats), rest, met)
        for seats in combinations(sorted(left), size)
    )


def won(*tables, **more):
    """A round in which the first at each table won."""
    return Round(
        tuple(Match(n, seats, False, seats[0]) for n, seats in enumerate(tables, 1)), **more
    )


@pytest.fixture
def semi_finals():
    """Eight have played one round, and the four winners play off."""
    swiss = Swiss.begin(8, 2, 1, 0)
    return swiss.after([match.seats[0] for match in swiss.current.matches])


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("entrants", [2, 4, 5, 7, 13, 30, 200])
def test_one_leader_wins_the_play_off_and_only_its_first_round_has_gaps(entrants, players):
    *_, end = states(entrants, players, 2 if entrants == 200 else 3, entrants)
    points = Counter(m.winner for each in end.played[: end.planned] for m in each.matches)
    points.update(one for each in end.played[: end.planned] for one in each.free)
    still_in = {one for one in points if points[one] == max(points.values())}
    for number, each in enumerate(end.played[end.planned :]):
        assert each.contenders == still_in and len(each.present) == entrants
        if number:
            assert not each.waiting and {len(match.seats) for match in each.counted} == {players}
        still_in = {match.winner for match in each.counted} | set(each.waiting)
    assert still_in == {end.champion}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_rematch_comes_only_where_no_seating_avoids_it(players):
    forced = 0
    for entrants in range(4, 10):
        for swiss in states(entrants, players, 8 if players == 2 else 3, entrants):
            if swiss.history.is_play_off:
                break
            met, everybody = set(pairs_of(*swiss.played)), set(range(entrants))
            if met.isdisjoint(pairs_of(swiss.current)):
                continue
            forced += 1
            sizes = [2] * (entrants // 2) if players == 2 else table_sizes(entrants, players)
            frees = Counter(one for each in swiss.played for one in each.free)
            fewest = min(frees[one] for one in everybody)
            offers = [everybody - {one} for one in everybody if frees[one] == fewest]
            for seated in offers if swiss.current.free else [everybody]:
                assert not can_seat(seated, sizes, met)
    assert forced


@pytest.mark.parametrize("entrants", [5, 6, 7, 8, 10])
def test_a_small_class_meets_everybody_before_anybody_twice(entrants):
    rounds = entrants - 1 + entrants % 2
    for seed in range(4):
        *_, end = states(entrants, 2, rounds, seed)
        assert sorted(pairs_of(*end.played[:rounds])) == list(combinations(range(entrants), 2))


def test_like_scores_meet_a_low_score_sits_out_once_and_first_moves_are_shared():
    for seed in range(3):
        balance, sat_out = Counter(), []
        for swiss in list(states(31, 2, 5, seed))[:5]:
            points, (free,) = swiss.history.points, swiss.current.free
            assert free not in sat_out
            assert points[free] == min(points[one] for one in range(31) if one not in sat_out)
            sat_out.append(free)
            gaps = [abs(points[one] - points[other]) for one, other in pairs_of(swiss.current)]
            assert max(gaps) <= 1 and sum(gaps) <= len(swiss.played)
            for first, second in (match.seats for match in swiss.current.matches):
                balance.update({first: 1, second: -1})
            assert max(map(abs, balance.values())) <= 2


def test_the_smaller_tables_go_round():
    *_, end = states(29, 3, 5, 1)
    tables = [match.seats for each in end.played[:5] for match in each.matches]
    at_smaller = [one for seats in tables if len(seats) == 2 for one in seats]
    assert len(at_smaller) == len(set(at_smaller)) == 10


@pytest.mark.parametrize("players", [2, 3, 4])
def test_whatever_happens_played_rounds_keep_their_tables_and_one_champion_remains(players):
    for seed in range(12):
        rng = Random(seed)
        swiss = Swiss.begin(rng.randint(4, 14), players, rng.randint(1, 3), seed)
        for step in range(40):
            if step > 7 and not swiss.current:
                break
            before, changes = swiss, {}
            if step <= 7:
                away = rng.choice((0, 1, 2, swiss.entrants - 2))
                changes["absent"] = rng.sample(range(swiss.entrants), away)
                changes["newcomers"] = rng.random() < 0.2
            if step <= 7 and swiss.played:
                number = rng.randint(1, len(swiss.played))
                changes["corrections"] = [(number, rng.choice(swiss.played[number - 1].seated))]
            is_played = swiss.current and rng.random() < 0.7
            swiss = swiss.after(winners(swiss, rng) if is_played else (), **changes)
            then = [*before.played, *([before.current] if is_played else [])]
            assert [each.seated for each in swiss.played] == [each.seated for each in then]
        assert swiss.champion in range(swiss.entrants)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_an_absence_or_a_newcomer_changes_one_table(players):
    swiss = list(states(25, players, 3, 2))[1]
    for changed in (swiss.after(absent=[swiss.current.seated[0]]), swiss.after(newcomers=1)):
        assert len(set(swiss.current.matches) - set(changed.current.matches)) <= 1
        assert len(set(changed.current.matches) - set(swiss.current.matches)) == 1


def test_a_corrected_semi_final_calls_for_a_new_final(semi_finals):
    (a, b), (c, d) = (match.seats for match in semi_finals.current.counted)
    end = semi_finals.after([a, c]).after([a])
    assert (end.champion, end.finalists) == (a, {a, b, c, d})
    assert end.after(corrections=[(3, c)]).champion == c
    again = end.after(corrections=[(2, b)])
    assert again.current.contenders == {b, c}
    assert again.after([b]).champion == b
    assert again.after(corrections=[(2, a)]).champion == a


def test_absent_leaders_give_way_but_a_final_once_won_stays_won(semi_finals):
    (a, b), (c, d) = (match.seats for match in semi_finals.current.counted)
    assert semi_finals.after(absent=[a]).current.waiting == (b,)
    final = semi_finals.after([a, c])
    assert final.after(absent=[a]).champion == c
    assert final.after(absent=[a]).after(absent=[]).current.contenders == {a, c}
    assert final.after(absent=[a, c]).current.contenders == {b, d}
    assert final.after([a], absent=[a]).champion == a


def test_a_sole_top_scorer_is_champion_even_if_absent_from_then_on():
    last = Swiss(4, 2, 2, 0, (won((0, 1), (2, 3)),), Round((Match(1, (0, 2)), Match(2, (1, 3)))))
    assert last.after([0, 1], absent=[0]).champion == 0
    assert last.after([0, 1]).after(absent=[0]).champion == 0
    assert last.after([2, 1], absent=[0]).after(corrections=[(2, 0)]).champion == 0


def test_if_all_are_tied_all_play_off_and_nobody_is_shown():
    last = Round((Match(1, (1, 0)), Match(2, (3, 2))))
    swiss = Swiss(4, 2, 2, 0, (won((0, 1), (2, 3)),), last).after([1, 3])
    assert swiss.current.contenders == {0, 1, 2, 3}
    assert swiss.history.leaders() == []


@pytest.mark.parametrize("entrants", [4, 5, 9, 30])
def test_the_standings_have_whole_groups_from_the_top_and_leave_out_many(entrants):
    for swiss in list(states(entrants, 2, 4, 5))[1:]:
        points, shown = swiss.history.points, swiss.history.leaders()
        unshown = set(range(entrants)) - set(shown)
        assert len(unshown) >= max(3, entrants // 2)
        assert all(points[one] > points[other] for one in shown for other in unshown)
        assert shown or entrants < 30


def test_what_cannot_be_is_refused(semi_finals):
    (a, b), (c, _) = (match.seats for match in semi_finals.current.counted)
    for attempt in (
        lambda: semi_finals.after([a]),
        lambda: semi_finals.after([a, b, c]),
        lambda: semi_finals.after([a, c, 99]),
        lambda: semi_finals.after(corrections=[(2, a)]),
        lambda: semi_finals.after(absent=range(8)),
        lambda: Swiss.begin(4, 2, 3, 0).after(absent=range(3)),
        lambda: Swiss.begin(501, 2, 3, 0),
        lambda: replace(semi_finals, current=None),
        lambda: replace(semi_finals, absent=frozenset([a])),
        lambda: replace(semi_finals, played=(won((0, 1), (1, 2)),)),
    ):
        with pytest.raises(GameError):
            attempt()

"""Games between look-ahead players, compiled by numba: each takes some 20,000 simulated moves.

`players` has the same strategies in plain Python, so read that first. A move is a way (see
`wiring`), plus SPLIT if it spends a Split. Indexes are cast to unsigned, which spares numba's test
for negative ones. It is all one file, because numba's cache misses changes in any other.
"""

# numba types these functions itself, and mixes its integers freely.
# pyright: reportReturnType=false, reportArgumentType=false

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

import numpy as np
from numba.cpython.unsafe import numbers
from numpy.random import Generator

from ...compiling import announce, compiled, inlined
from ...cores import finished, usable_cores
from .players import PLAYOUTS, TIE_BREAK_SIDES
from .variants import VARIANTS, Variant
from .wiring import ALL_SLOTS, DIE, SLOTS, THROWN_SLOT, Outcomes, Wiring, wiring_of

# Offsets in a position's header.
SEAT = 0  # the seat that is to move
STAGE = 1
MOVES = 2  # made so far
NEXT = 4  # for each seat, the one after it that is still in
HEADS = 8  # two for each seat; a missing head stands on the dummy node, `Table.nowhere`
SPLITS_LEFT = 16  # for each seat
HEADER_WORDS = 5

NEW_TURN, FIRST_ONLY, SECOND_ONLY = range(3)  # stages: which heads have yet to move
SPLIT = 1 << 14
MOST_NODES = SPLIT // SLOTS - 1  # so that no way reads as a Split
PART_WORK = 50_000  # bounds games × nodes² in one compiled call, since Ctrl-C can't interrupt that
PARTS_PER_CORE = 8  # so that even a few slow games keep every core busy

# The random numbers come from a linear congruential generator, with Knuth's MMIX constants.
DICE_MULTIPLIER = np.uint64(6364136223846793005)
DICE_INCREMENT = np.uint64(1442695040888963407)

WORD_BYTES = 8
ONE = np.uint64(1)
# Multiplying by this gives the running sums of a word's bytes.
EACH_BYTE = np.uint64(0x0101010101010101)

LINK_BITS = 16  # for each way in `Table.links`
# For each throw, `THROWN_SLOT` as one word, with four bits for each set of unmarked slots.
THROWN_SLOTS = np.array(
    [
        sum(int(slot) << SLOTS * ways for ways, slot in enumerate(THROWN_SLOT[throw::DIE]))
        for throw in range(DIE)
    ],
    np.uint64,
)

lowest_bit: Any = numbers.trailing_zeros


class Table(NamedTuple):
    """What stays the same throughout a game: the wiring by way, and the variant's traits."""

    far: np.ndarray
    onward: np.ndarray
    links: np.ndarray  # a word for each node, with `far` and `onward` of all its ways
    free: np.ndarray  # at the start, padded to whole words
    nowhere: int
    splits: int
    forks: bool
    anywhere: bool

    @classmethod
    def of(cls, wires: Wiring, variant: Variant) -> Table:
        """For games of `variant` on `wires`."""
        ways = wires.far.ravel().astype(np.uint16), wires.onward.ravel()
        free = np.pad(wires.free, (0, -len(wires.free) % WORD_BYTES))
        traits = int(variant.splits), variant.forks, variant.grows_anywhere
        links = (ways[0] << SLOTS | ways[1]).view(np.uint64)
        return cls(*ways, links, free, len(wires.free) - 1, *traits)


class Position(NamedTuple):
    """A game's state, as views of one array, so that it is cheap to copy.

    A node's byte in a seat's net has all four slot bits set, or none. One `&` of a word of the net
    with a word of unmarked slots then gives the ways out of the net at eight nodes.
    """

    words: np.ndarray  # all of it
    header: np.ndarray
    slots: np.ndarray  # a byte for each node: those that are unmarked, and then each seat's net

    @classmethod
    def empty(cls, table: Table, players: int) -> Position:
        """Room for a position on `table`."""
        rows = 1 + players * bool(table.splits or table.anywhere)
        words = np.zeros(HEADER_WORDS + rows * len(table.free) // WORD_BYTES, np.uint64)
        header, slots = np.split(words, [HEADER_WORDS])
        return cls(words, header.view(np.uint16), slots.view(np.uint8))


def play_games(
    wires: Wiring,
    variant: Variant,
    starts: np.ndarray,
    rng: Generator,
    trails: np.ndarray | None = None,
    branching: tuple[int, ...] = (),
) -> Outcomes:
    """One game for each row of `starts`, which holds a node for each seat.

    Each game has a seed of its own, so the number of cores changes nothing. `trails`, an array of
    `uint16` with a row for each game, is filled with as many of its moves as fit.

    After each number of moves in `branching`, a game goes on twice. The outcomes then have each
    game's endings in a run.
    """
    count = len(starts)
    seeds = rng.integers(1, 2**63, count, dtype=np.uint64)
    results = np.zeros((count, 2 ** len(branching), 2), np.int64)
    points = np.array(branching, np.int64)
    moves = np.zeros((count, 0), np.uint16) if trails is None else trails
    table = Table.of(wires, variant)
    cores = usable_cores()
    part_size = max(1, min(PART_WORK // len(wires.free) ** 2, count // (PARTS_PER_CORE * cores)))

    def play_part(first: int) -> None:
        part = slice(first, first + part_size)
        positions = [Position.empty(table, starts.shape[1]) for _ in range(2)]
        lists = np.zeros((2, len(table.far)), np.uint16)
        dice = seeds[part].copy()  # threads that wrote to one cache line would slow each other
        kept = np.zeros((len(points), len(positions[0].words)), np.uint64)
        room = *positions, *lists, kept
        _play_games(table, *room, points, starts[part], dice, results[part], moves[part])

    announce(_play_games)
    threads = ThreadPoolExecutor(cores)
    try:
        for part in [threads.submit(play_part, first) for first in range(0, count, part_size)]:
            finished(part)
    finally:
        threads.shutdown(cancel_futures=True)
    return Outcomes(results[..., 0].ravel(), results[..., 1].ravel())


def careful_winners(
    wires: Wiring, variant: Variant, starts: np.ndarray, rng: Generator
) -> np.ndarray:
    """The winner of a careful game for each row of `starts`, far sooner than `batch_engine`."""
    table = Table.of(wires, variant)
    position = Position.empty(table, starts.shape[1])
    moves = np.zeros(len(table.far), np.uint16)
    dice = rng.integers(1, 2**63, 1, dtype=np.uint64)
    winners = np.zeros(len(starts), np.int64)
    announce(_play_careful_games)
    _play_careful_games(table, position, moves, starts, dice, winners)
    return winners


def load() -> None:
    """Load both engines, or compile them, by a game on a single segment."""
    wires = wiring_of((((0, 1),), ((0, 0),)))
    for engine in (careful_winners, play_games):
        engine(wires, VARIANTS["classic"], np.array([[0, 1]]), np.random.default_rng(0))


@compiled
def _play_careful_games(
    table: Table,
    position: Position,
    moves: np.ndarray,
    starts: np.ndarray,
    dice: np.ndarray,
    winners: np.ndarray,
) -> None:
    for game in range(len(starts)):
        _set_up(table, position, starts[game])
        _play_out(table, position, moves, dice)
        winners[game] = position.header[SEAT]


@compiled
def _play_games(
    table: Table,
    position: Position,
    trial: Position,
    moves: np.ndarray,
    replies: np.ndarray,
    kept: np.ndarray,
    branching: np.ndarray,
    starts: np.ndarray,
    seeds: np.ndarray,
    results: np.ndarray,
    trails: np.ndarray,
) -> None:
    """Put the winner and the number of moves of each ending of each game into `results`.

    `kept` is room for the position at each point of `branching`.
    """
    header = position.header
    for game in range(len(starts)):
        dice = seeds[game : game + 1]
        _set_up(table, position, starts[game])
        for ending in range(results.shape[1]):
            passed = 0  # points of branching
            if ending:  # back to the last point that has been gone on from only once
                passed = len(branching) - lowest_bit(ending)
                _copy(kept[passed - 1], position.words)
            while True:
                is_over = _is_over(position)
                while passed < len(branching) and (is_over or header[MOVES] >= branching[passed]):
                    _copy(position.words, kept[passed])
                    passed += 1
                if is_over:
                    break
                count = _careful_moves(table, position, moves)
                if count == 0:
                    _pass_turn(position)
                    continue
                move = _best_move(table, position, moves[:count], trial, replies, dice)
                if header[MOVES] < trails.shape[1]:
                    trails[game, header[MOVES]] = move
                header[MOVES] += 1
                _play(table, position, move)
            results[game, ending, 0] = header[SEAT]
            results[game, ending, 1] = header[MOVES]


@inlined
def _copy(source: np.ndarray, target: np.ndarray) -> None:
    for index in range(len(target)):  # quicker than a slice
        target[index] = source[index]


@inlined
def _best_move(
    table: Table,
    position: Position,
    moves: np.ndarray,
    trial: Position,
    replies: np.ndarray,
    dice: np.ndarray,
) -> int:
    """The move after which most careful games are won. Games that can't change that are skipped."""
    best_move = moves[0]
    best_score = -1
    for choice in range(len(moves) if len(moves) > 1 else 0):
        is_last = choice == len(moves) - 1
        score = _throw(dice, TIE_BREAK_SIDES)  # a random tie-break, worth less than one win
        for to_play in range(PLAYOUTS, 0, -1):
            is_beaten = score + to_play * TIE_BREAK_SIDES <= best_score
            if is_beaten or (is_last and score > best_score):
                break
            _copy(position.words, trial.words)
            _play(table, trial, moves[choice])
            _play_out(table, trial, replies, dice)
            score += TIE_BREAK_SIDES * (trial.header[SEAT] == position.header[SEAT])
        if score > best_score:
            best_move = moves[choice]
            best_score = score
    return best_move


@inlined
def _play_out(table: Table, position: Position, moves: np.ndarray, dice: np.ndarray) -> None:
    """A careful game to its end. Most moves are made without listing the others."""
    while not _is_over(position):
        if table.anywhere:
            _play_from_nets(table, position, dice)
        elif not table.forks:
            _play_while_safe(table, position, dice)
        count = _careful_moves(table, position, moves)
        if count:
            _play(table, position, moves[np.uint32(_throw(dice, count))])
        else:
            _pass_turn(position)


@inlined
def _play_while_safe(table: Table, position: Position, dice: np.ndarray) -> None:
    """Plays random moves from the heads, and stops at the first that would be a dead end.

    The caller then draws among the careful moves, which leaves all of those equally likely.
    """
    header, slots = position.header, position.slots
    seat = np.uint32(header[SEAT])
    node = np.uint64(header[np.uint32(HEADS + 2 * seat)])
    ways = slots[node]
    state = dice[0]
    while ways:
        # The next seat's ways are read before this move is written, so that it need not wait.
        next_seat = np.uint32(header[np.uint32(NEXT + seat)])
        next_node = np.uint64(header[np.uint32(HEADS + 2 * next_seat)])
        next_ways = slots[next_node]
        state = _rolled(state)
        # These shifts stand for `THROWN_SLOT`, `far` and `onward`, which are slower to look up.
        slot = THROWN_SLOTS[np.uint32(_face(state, DIE))] >> np.uint64(SLOTS * ways) & np.uint64(3)
        link = table.links[node] >> np.uint64(LINK_BITS) * slot
        end = np.uint64(np.uint16(link) >> SLOTS)
        onward = slots[end] & np.uint8(link)
        if not onward:
            break
        slots[node] = ways ^ (1 << slot)
        slots[end] = onward
        header[np.uint32(HEADS + 2 * seat)] = end
        if table.splits:
            slots[_in_net(table, seat, np.uint32(end))] = ALL_SLOTS
        if next_node == node or next_node == end:  # noqa: SIM109 (a tuple compiles slowly)
            next_ways = slots[next_node]
        seat = next_seat
        node = next_node
        ways = next_ways
    dice[0] = state
    header[SEAT] = seat


@inlined
def _play_from_nets(table: Table, position: Position, dice: np.ndarray) -> None:
    """Each seat in turn plays a random move from anywhere in its net, until one has none."""
    words = position.words
    row = len(table.free) // WORD_BYTES
    seat = np.uint32(position.header[SEAT])
    while True:
        count = 0
        for word in range(row):
            count += _count(_net_ways(table, position, seat, word))
        if not count:
            break
        rank = _throw(dice, count)
        word = before = passed = 0
        for index in range(row - 1):
            passed += _count(_net_ways(table, position, seat, index))
            word += passed <= rank
            before = passed if passed <= rank else before
        bit = _bit_of_rank(_net_ways(table, position, seat, word), rank - before)
        way = _way_at(word, bit)
        end = table.far[way]
        # Whole words are written, since a word is slow to read just after one of its bytes.
        end_word, shift = np.uint32(HEADER_WORDS + (end >> 3)), np.uint64(8 * (end & 7))
        words[np.uint32(HEADER_WORDS + word)] ^= ONE << np.uint64(bit)
        words[end_word] ^= np.uint64(ALL_SLOTS ^ table.onward[way]) << shift
        words[np.uint32(end_word + row * (seat + 1))] |= np.uint64(ALL_SLOTS) << shift
        seat = np.uint32(position.header[np.uint32(NEXT + seat)])
    position.header[SEAT] = seat


@inlined
def _set_up(table: Table, position: Position, starts: np.ndarray) -> None:
    """Reset `position` to the opening, with the seats on `starts`."""
    for index in range(len(position.words)):
        position.words[index] = 0
    for node in range(len(table.free)):
        position.slots[node] = table.free[node]
    for seat in range(len(starts)):
        position.header[NEXT + seat] = (seat + 1) % len(starts)
        position.header[HEADS + 2 * seat] = starts[seat]
        position.header[HEADS + 2 * seat + 1] = table.nowhere
        position.header[SPLITS_LEFT + seat] = table.splits
        if table.splits or table.anywhere:
            position.slots[_in_net(table, seat, starts[seat])] = ALL_SLOTS


@inlined
def _is_over(position: Position) -> bool:
    """Whether only one seat is left. The winner is then in the header's SEAT."""
    seat = position.header[SEAT]
    return position.header[np.uint32(NEXT + seat)] == seat


@inlined
def _pass_turn(position: Position) -> None:
    """End the turn of a seat that can't move. If it hasn't moved at all, it is out."""
    header = position.header
    seat = header[SEAT]
    following = header[np.uint32(NEXT + seat)]
    if header[STAGE] == NEW_TURN:
        for other in range(NEXT, HEADS):
            header[other] = following if header[other] == seat else header[other]
    header[SEAT] = following
    header[STAGE] = NEW_TURN


@inlined
def _careful_moves(table: Table, position: Position, moves: np.ndarray) -> int:
    """Put the careful moves of SEAT into `moves`, and count them."""
    if table.anywhere:
        return _net_moves(table, position, 0, False, moves)
    header, slots = position.header, position.slots
    seat, stage = header[SEAT], header[STAGE]
    first = np.uint32(HEADS + 2 * seat)
    second = np.uint32(first + 1)
    if table.forks and stage == NEW_TURN:  # blocked heads are lost
        if not slots[header[second]]:
            header[second] = table.nowhere
        if not slots[header[first]]:
            header[first] = header[second]
            header[second] = table.nowhere
    node = header[second if stage == SECOND_ONLY else first]
    has_split = header[np.uint32(SPLITS_LEFT + seat)] > 0
    may_split = has_split and stage == NEW_TURN and header[second] == table.nowhere

    # The first kind of move that there is: a safe one, a safe Split, any, any Split.
    count = _head_moves(table, position, node, True, moves)
    if count == 0 and may_split:
        count = _net_moves(table, position, SPLIT, True, moves)
    if count == 0:
        count = _head_moves(table, position, node, False, moves)
    if count == 0 and may_split:
        count = _net_moves(table, position, SPLIT, False, moves)
    return count


@inlined
def _head_moves(
    table: Table, position: Position, node: int, only_safe: bool, moves: np.ndarray
) -> int:
    """Put the ways out of `node` into `moves`, and count them.

    Every way is written, but only a wanted one is counted and so kept. That avoids a branch.
    """
    ways = position.slots[node]
    count = 0
    for slot in range(SLOTS):
        way = np.uint32(SLOTS * node + slot)
        moves[np.uint32(count)] = way
        count += (ways >> slot) & (_is_safe(table, position, way) | (not only_safe))
    return count


@inlined
def _net_moves(
    table: Table, position: Position, split: int, only_safe: bool, moves: np.ndarray
) -> int:
    """List the ways out of the net of SEAT, each plus `split`."""
    count = 0
    for word in range(len(table.free) // WORD_BYTES):
        ways = _net_ways(table, position, position.header[SEAT], word)
        while ways:
            way = _way_at(word, np.int64(lowest_bit(ways)))
            ways &= ways - ONE
            moves[np.uint32(count)] = split + way
            count += _is_safe(table, position, way) | (not only_safe)
    return count


@inlined
def _play(table: Table, position: Position, move: int) -> None:
    """Make `move`, and end the turn unless another head is still to move."""
    header, slots = position.header, position.slots
    seat, stage = header[SEAT], header[STAGE]
    first = HEADS + 2 * seat
    is_split = move >= SPLIT
    way = np.uint32(move & (SPLIT - 1))
    end = table.far[way]

    slots[np.uint32(way >> 2)] ^= 1 << (way & 3)
    slots[end] &= table.onward[way]
    if table.splits or table.anywhere:
        slots[_in_net(table, seat, end)] = ALL_SLOTS
    header[np.uint32(SPLITS_LEFT + seat)] -= is_split
    grows_head = is_split and table.forks
    is_second_head = grows_head or stage == SECOND_ONLY
    header[np.uint32(first + is_second_head)] = end

    if grows_head:
        header[STAGE] = FIRST_ONLY
    elif stage == NEW_TURN and header[np.uint32(first + 1)] != table.nowhere:
        header[STAGE] = SECOND_ONLY
    else:
        header[SEAT] = header[np.uint32(NEXT + seat)]
        header[STAGE] = NEW_TURN


@inlined
def _is_safe(table: Table, position: Position, way: int) -> bool:
    """Whether `way` leads to a further move."""
    return position.slots[table.far[way]] & table.onward[way] != 0


@inlined
def _in_net(table: Table, seat: int, node: int) -> int:
    """The place of `node` in the net of `seat`, among a position's slots."""
    return np.uint32(len(table.free) * (seat + 1) + node)


@inlined
def _net_ways(table: Table, position: Position, seat: int, word: int) -> np.uint64:
    """The unmarked ways out of the net of `seat`, at the eight nodes of one word."""
    free = np.uint32(HEADER_WORDS + word)
    net = np.uint32(free + (len(table.free) >> 3) * (seat + 1))
    return position.words[free] & position.words[net]


@inlined
def _way_at(word: int, bit: int) -> int:
    return np.uint32(SLOTS * (WORD_BYTES * word + (bit >> 3)) + (bit & 3))


@inlined
def _count(bits: np.uint64) -> int:
    """The number of set bits. The compiler turns this loop into one instruction."""
    count = 0
    while bits:
        bits &= bits - ONE
        count += 1
    return count


@inlined
def _bit_of_rank(ways: np.uint64, rank: int) -> int:
    """The place of the bit of `ways` that has `rank` others below it, found without a branch."""
    pairs = ways - (ways >> ONE & EACH_BYTE * np.uint64(0b0101))
    mask = EACH_BYTE * np.uint64(0b11)
    sums = ((pairs & mask) + (pairs >> np.uint64(2) & mask)) * EACH_BYTE
    tops = EACH_BYTE << np.uint64(7)
    # A byte keeps its top bit if the sum up to it is at most `rank`.
    shift = np.uint64(8 * _count((np.uint64(rank) * EACH_BYTE | tops) - sums & tops))
    before = np.int64(sums << np.uint64(8) >> shift & np.uint64(0xFF))
    slots = np.int64(ways >> shift & np.uint64(ALL_SLOTS))
    return np.int64(shift) + THROWN_SLOT[np.uint32(slots * DIE + rank - before)]


@inlined
def _throw(dice: np.ndarray, sides: int) -> int:
    """A number from 0 to `sides` - 1. `dice` holds the generator's state."""
    dice[0] = _rolled(dice[0])
    return _face(dice[0], sides)


@inlined
def _rolled(state: np.uint64) -> np.uint64:
    return state * DICE_MULTIPLIER + DICE_INCREMENT


@inlined
def _face(state: np.uint64, sides: int) -> int:
    high_half = state >> np.uint64(32)
    return np.int64((high_half * np.uint64(sides)) >> np.uint64(32))

"""A tournament's seating, standings, scores and certificates, read back from the PDF."""

import re
from dataclasses import replace
from functools import cache
from gettext import NullTranslations

import numpy as np
import pdfplumber
import pypdfium2 as pdfium
import pytest
from kitgen.generator.entanglement.make import make_board
from kitgen.generator.entanglement.tournament import make_schedule
from kitgen.generator.entanglement.tournament.tie_break import finalists
from kitgen.layouts.entanglement.certificates import Award, certificate_page, certificate_spec
from kitgen.layouts.entanglement.frame import _illegible
from kitgen.layouts.entanglement.knotwork import plait
from kitgen.layouts.entanglement.leaders import leaders_page
from kitgen.layouts.entanglement.rounds import Seating, Stage, round_caption, round_pages
from kitgen.layouts.entanglement.tournament import plan_pages, standings_pages
from kitgen.layouts.i18n import translated
from kitgen.layouts.style import Sheet
from kitgen.print import Document, Paper
from kitgen.print.formats import to_pdf
from kitgen.print.shapes import flattened
from legibility import runs
from proofreading import faults
from pseudo_language import lengthened
from shapely import LinearRing, get_parts, node

KIDS = [f"Kid{number:03}" for number in range(200)]
LONG_NAME = "Maria Magdalena Wolfeschlegelsteinhausen de la Santísima Trinidad Ångström-Núñez"
LONG_TITLE = "The Great Winter Tournament of Saint Bartholomew's, Class 4b"


class Longer(NullTranslations):
    def gettext(self, message):
        return lengthened(message)

    def ngettext(self, one, several, count):
        return lengthened(one if count == 1 else several)


@pytest.fixture
def written(tmp_path):
    def write(pages):
        (tmp_path / "t.pdf").write_bytes(to_pdf(Document("t", pages)))
        return tmp_path / "t.pdf"

    return write


def words(path):
    return [run.text for page in runs(path) for run in page]


def seated(names, size, counted=200):
    tables = (tuple(names[start : start + size]) for start in range(0, len(names), size))
    return [Seating(number, table, number > counted) for number, table in enumerate(tables, 1)]


def named_rounds(names, schedule):
    return [[[names[each] for each in seats] for seats in tables] for tables in schedule.rounds]


@cache
def board_for(paper):
    return make_board(certificate_spec(Sheet(paper)), 1)


@pytest.mark.parametrize(
    "paper",
    [Paper.named("Letter"), Paper.named("A5", landscape=True), Paper.named("A6"), Paper(140, 140)],
    ids=lambda paper: paper.name,
)
def test_long_words_names_and_titles_stay_whole_legible_and_apart(written, paper):
    sheet = Sheet(paper, LONG_TITLE)
    names = [LONG_NAME, "Ярослава Παπαδοπούλου", *KIDS[:6]]
    leaders = [(name, 3 - index // 3) for index, name in enumerate(names)]
    with translated(Longer()):
        pages = [
            certificate_page(Award(LONG_NAME, "champion", 5, 5), board_for(paper), sheet),
            certificate_page(Award(names[1], "player", 3, 0), board_for(paper), sheet),
            *round_pages(Stage(1, 3), seated(names[:6], 2), names[6:], [], sheet),
            *round_pages(Stage(4, 3), seated(names, 4, 1), [], names[4:6], sheet),
            leaders_page(leaders, 3, LONG_NAME, sheet),
            *plan_pages(named_rounds(names[:7], make_schedule(7, 2, 1, 1)), sheet),
            *standings_pages(names, named_rounds(names, make_schedule(8, 2, 10, 1)), sheet),
        ]
    found = faults(written(pages), "en")
    assert [fault for fault in found if fault[1] != "not in the catalogue"] == []
    assert _illegible(board_for(paper), paper) is None


def test_a_class_of_30_is_seated_on_one_page_with_a_box_for_each_player(written):
    path = written(round_pages(Stage(2, 3), seated(KIDS[:30], 2), ["Zoe"], [], Sheet()))
    (page,) = runs(path)
    text = "|".join(run.text for run in page)
    for table in seated(KIDS[:30], 2):
        assert "|{}|1|{}|2|{}|".format(table.table, *table.names) in text
    assert "worth one point|Zoe" in text
    assert tick_boxes(path) == 30


def tick_boxes(path):
    with pdfplumber.open(path) as pdf:
        outlines = [curve for curve in pdf.pages[0].curves if not curve["fill"]]
    return sum(12 < curve["width"] < 14 and 12 < curve["height"] < 14 for curve in outlines)


def test_friendly_games_stand_apart_from_the_play_off_and_have_no_box(written):
    stage, tables = Stage(4, 3, is_final=True), seated(KIDS[:8], 2, counted=1)
    path = written(round_pages(stage, tables, ["Zoe"], [], Sheet()))
    text = "|".join(words(path))
    assert re.search(r"\|Final\|.*Kid001\|Friendly games.*Kid002.*No game.*Zoe", text)
    assert "point" not in text and tick_boxes(path) == 2
    assert round_caption(stage, tables[0]) == "Round 4, table 1 · Final"
    assert round_caption(stage, tables[1]) == "Round 4, table 2 · Friendly game"


def test_a_round_of_many_pages_also_lists_the_tables_by_name(written):
    tables = seated(KIDS[::-1], 4)
    text = "|".join(words(written(round_pages(Stage(1, 3), tables, [], [], Sheet()))))
    listed = re.findall(r"(Kid\d+)\|(\d+)", text[text.index("by name") :])
    assert listed == sorted((name, str(each.table)) for each in tables for name in each.names)


def test_ties_share_a_place_below_the_champion_in_large_type(written):
    leaders = [("Ada", 3), ("Ben", 3), ("Cyd", 3), ("Dov", 2)]
    assert "|1|3 points|Ada|Ben|Cyd|2|2 points|Dov|" in "|".join(
        words(written([leaders_page(leaders, 3, None, Sheet())]))
    )
    path = written([leaders_page(leaders, 3, "Ben", Sheet())])
    assert "|First place|Ben|2|3 points|Ada|Cyd|3|2 points|Dov|" in "|".join(words(path))
    assert min(run.points for run in runs(path)[0] if run.text in dict(leaders)) > 40


@pytest.mark.parametrize("count", [0, 100])
def test_the_wall_holds_any_number_of_leaders(written, count):
    path = written([leaders_page([(name, 1) for name in KIDS[:count]], 1, None, Sheet())])
    assert [word for word in words(path) if word in KIDS] == KIDS[:count]
    assert [fault for fault in faults(path, "en") if fault[1] != "not in the catalogue"] == []


@pytest.mark.parametrize(
    ("honour", "games", "wins", "tally"),
    [
        ("player", 3, 0, ["3 games played"]),
        ("player", 3, 1, ["3 games played"]),
        ("finalist", 4, 3, ["3 games won"]),
        ("player", 0, 0, []),
    ],
)
def test_a_certificate_tells_of_no_lost_game(written, honour, games, wins, tally):
    page = certificate_page(Award("Ada", honour, games, wins), board_for(Paper()), Sheet())
    (texts,) = runs(written([page]))
    assert [run.text for run in texts if re.search(r"\d ", run.text)] == tally
    assert max(texts, key=lambda run: run.points).text == "Ada"


@pytest.mark.parametrize("paper", [Paper(100, 100), Paper(400, 100)])
def test_the_oddest_paper_still_gets_its_certificate(written, paper):
    path = written(
        [certificate_page(Award("Ada", "champion", 4, 4), board_for(paper), Sheet(paper))]
    )
    assert "Ada" in words(path)
    assert [fault for fault in faults(path, "en") if fault[1] != "not in the catalogue"] == []


@pytest.mark.parametrize("honour", ["champion", "finalist"])
def test_a_black_certificate_keeps_uneven_margins_and_takes_little_ink(written, honour):
    sheet = Sheet(replace(Paper(), margin=(7, 10, 15, 20)), ink="black")
    page = certificate_page(Award("Ada Okafor", honour, 4, 3), board_for(sheet.paper), sheet)
    pixels = pdfium.PdfDocument(written([page]))[0].render(4 * 25.4 / 72).to_numpy()[..., :3]
    assert np.ptp(pixels, axis=2).max() == 0
    rows, columns = np.nonzero(pixels[..., 0] < 200)
    blank = np.array([rows.min(), 839 - columns.max(), 1187 - rows.max(), columns.min()]) / 4
    assert all(0 <= spare < 2 for spare in blank - sheet.paper.margin)
    assert 1 - pixels.mean() / 255 < 0.1


@pytest.mark.parametrize("size", [(20, 26, 3), (24, 24, 3), (30, 44, 4), (28, 28, 4)])
def test_the_border_is_one_line_that_makes_every_crossing(size):
    strand, crossings = plait(*size)
    ring = LinearRing([(z.real, z.imag) for z in flattened(strand)])
    assert abs(len(get_parts(node(ring))) - 2 * len(crossings)) <= 1  # its start parts a segment


def test_a_third_player_among_pairs_has_a_head_of_their_own(written):
    path = written(plan_pages([[KIDS[:2], KIDS[2:5]]], Sheet()))
    assert "|2|Kid002|Kid003|3|Player 3|Kid004|" in "|".join(words(path))
    with pdfplumber.open(path) as pdf:
        left = {word["text"]: word["x0"] for word in pdf.pages[0].extract_words()}
    assert left["Kid002"] < left["Kid004"] < left["Kid003"] - 20


@pytest.mark.parametrize("players", [2, 4])
def test_the_tie_break_can_be_worked_from_the_table_of_scores_alone(written, players):
    names, schedule = KIDS[:30], make_schedule(30, players, 3, 1)
    (page,) = runs(written(standings_pages(names, named_rounds(names, schedule), Sheet())))
    text = "|".join(run.text for run in page)
    rows = re.findall(r"(\d+)\|Kid\d+\|\d+\|\d+\|\d+\|([\d, ]+)", text)
    rivals = {int(row) - 1: [int(each) - 1 for each in met.split(",")] for row, met in rows}
    assert sorted(rivals) == list(range(30)) and {len(met) for met in rivals.values()} == {3}
    rng = np.random.default_rng(1)
    for _ in range(20):
        winners = [rng.choice(seats) for tables in schedule.rounds for seats in tables]
        scores = {
            row: (winners.count(row), sum(map(winners.count, met))) for row, met in rivals.items()
        }
        by_hand = {row for row, score in scores.items() if score == max(scores.values())}
        assert by_hand == set(finalists(schedule, winners))

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from ink import pdf_texts
from kitgen.app import InputError
from kitgen.app.names import told_apart
from kitgen.app.options.shared import NAMES


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ('"Doe, Jo","Roe, Al"', ("Doe, Jo", "Roe, Al")),
        ("“Doe, Jo”; 'Roe, Al'", ("Doe, Jo", "Roe, Al")),
        ("Doe, Jo; Roe, Al", ("Jo Doe", "Al Roe")),
        ("Sam,sam,Al", ("Sam (1)", "sam (2)", "Al")),
        ("Ada, Ben;", ("Ada", "Ben")),
        ("Ada\r\nBen,\n\nCy\n", ("Ada", "Ben", "Cy")),
        ("1. Ada\n2) Ben", ("Ada", "Ben")),
        ("Ada\tBen", ("Ada", "Ben")),
        ("Ada,,Cy", ("Ada", "", "Cy")),
        ("Ada,Ben, ", ("Ada", "Ben")),
        ("Ada,Ben, ,", ("Ada", "Ben", "")),
        ('Ada,Ben,""', ("Ada", "Ben", "")),
        ("Jo \"Ace\" Doe,'t Hart,O'Neil", ('Jo "Ace" Doe', "'t Hart", "O'Neil")),
        (" , ,", ()),
        ("Maria Fernanda de la Cruz Ortega,Al", ("Maria Fernanda de la Cruz Ortega", "Al")),
    ],
)
def test_names_are_read_as_people_type_them(typed, names):
    assert NAMES.read(typed) == names


@given(st.lists(st.text("ab ,;\"'“”„\n\t1.、", max_size=30), max_size=4))
def test_any_list_of_names_keeps_its_seats_and_survives_being_spelled(listed):
    names = NAMES.read(listed)
    assert len(names) == len(listed)
    assert NAMES.read(NAMES.spell(names)) == names


@given(st.lists(st.sampled_from(["Ben", "ben", "Ben (1)", "W" * 30, "W" * 31, "Al " + "W" * 30])))
def test_names_that_are_told_apart_all_differ(names):
    apart = told_apart(names)
    assert len(set(apart)) == len(names)


@pytest.mark.parametrize("typed", ["Al, Bo; Cy", "Al, Bo, Cy\nDi"])
def test_a_comma_that_can_be_read_in_two_ways_is_refused(typed):
    with pytest.raises(InputError, match="could part two players"):
        NAMES.read(typed)


def test_a_comma_and_a_blank_last_seat_survive_kit_files_saved_files_and_the_footer(kitgen):
    Path("k.toml").write_text('names = ["Doe, Jo", "Al", ""]\n[[board]]\nstarts = "free"\n')
    (board,) = kitgen("kit k.toml --crossings 12 --formats json -o k --save-kit --json").json[
        "boards"
    ]
    assert board["players"] == 3
    assert "--names \"'Doe, Jo',Al,''\"" in board["command"]
    assert kitgen("kit k/kit.toml -o again --json").json["boards"] == [board]
    assert kitgen("print k/boards.json -o b.pdf --json").json["boards"] == [board]
    assert "Doe, Jo" in str(pdf_texts("b.pdf"))

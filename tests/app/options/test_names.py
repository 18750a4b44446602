from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from ink import pdf_texts
from kitgen.app.options.names import shortened, told_apart
from kitgen.app.options.shared import NAMES


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ('"Doe, Jo","Roe, Al"', ("Doe, Jo", "Roe, Al")),
        ("“Doe, Jo”; 'Roe, Al'", ("Doe, Jo", "Roe, Al")),
        ("Doe, Jo; Roe, Al", ("Doe", "Jo", "Roe", "Al")),
        ("Ada\r\nBen,\n\nCy\n", ("Ada", "Ben", "Cy")),
        ("1. Ada\n2) Ben", ("Ada", "Ben")),
        ("Ada\tBen", ("Ada", "Ben")),
        ("Ada,,Cy", ("Ada", "", "Cy")),
        ("Ada,Ben, ", ("Ada", "Ben")),
        ("Ada,Ben, ,", ("Ada", "Ben", "")),
        ('Ada,Ben,""', ("Ada", "Ben", "")),
        ("Jo \"Ace\" Doe,'t Hart,O'Neil", ('Jo "Ace" Doe', "'t Hart", "O'Neil")),
        (" , ,", ()),
        ("Maria Fernanda de la Cruz Ortega,Al", ("Maria F. de la C. Ortega", "Al")),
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
def test_names_that_are_told_apart_all_differ_and_fit(names):
    apart = told_apart(names)
    assert len(set(apart)) == len(names)
    assert all(len(name) <= 24 for name in apart)


def test_long_names_are_shortened_where_they_still_differ():
    twins = ["Alexandria Josephine Featherstone", "Alexandria Jacqueline Featherstone"]
    assert told_apart(twins) == ("Alexandria Josephine F.", "Alexandria Jacqueline F.")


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


def test_a_long_name_is_not_shortened_to_its_suffix():
    assert shortened("Wolfeschlegelsteinhausen Jr").startswith("Wolfeschlegel")
    assert shortened("Wolfeschlegelsteinhausen Smith") == "W. Smith"

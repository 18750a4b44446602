"""What a teacher notes beside a name must never reach the wall."""

import pytest
from kitgen.app.files.class_list import read_class_list

CLASS = ["Anna Berg", "Ben Ito", "Cy Roe", "Dee Fox", "Eli Katz"]


def read(tmp_path, lines):
    (tmp_path / "list.txt").write_text("\n".join(lines), "utf-8")
    names, doubts = read_class_list(tmp_path / "list.txt")
    return list(names), " ".join(doubt.worded() for doubt in doubts)


@pytest.mark.parametrize(
    "line",
    ["Tom Ng, nut allergy", "Tom Ng, ADHD", "Tom Ng, Absent Monday", "Tom Ng EAL", "Tom Ng absent"],
)
def test_a_remark_is_left_out_and_its_row_is_named(tmp_path, line):
    names, warnings = read(tmp_path, [*CLASS[:2], line, *CLASS[2:]])
    assert names == [*CLASS[:2], "Tom Ng", *CLASS[2:]] and "row 3" in warnings


@pytest.mark.parametrize(
    "names",
    [
        [*CLASS, "Zoë van Dijk", "Ana de la Cruz", "John Roe III"],
        ["Jean Paul DUPONT", "Marie Ange ROUX", "Luc PETIT"],
        ["anna lena berg", "ben ito", "cy roe"],
    ],
)
def test_no_part_of_a_name_is_taken_for_a_remark(tmp_path, names):
    assert read(tmp_path, names) == (names, "")


def test_a_lone_comma_is_doubted_and_the_teacher_gets_no_seat(tmp_path):
    assert "row 3" in read(tmp_path, ["Ada", "Ben", "Cy, Dee", "Eli", "Flo"])[1]
    assert read(tmp_path, ["Mrs Taylor", *CLASS])[0] == CLASS

import pytest
from hypothesis import given
from hypothesis import strategies as st
from kitgen.print import Paper, PrintError, parse_length
from kitgen.print.lengths import plain


@pytest.mark.parametrize(
    ("text", "mm"),
    [
        ("70", 70),
        ("7cm", 70),
        ("2.75in", 69.85),
        ("7,5 cm", 75),
        (" 7\u00a0CM ", 70),
        ('1/2"', 12.7),
        ("−.5", -0.5),
        ("７０", 70),
    ],
)
def test_lengths_as_people_type_them(text, mm):
    assert parse_length(text) == pytest.approx(mm)


@pytest.mark.parametrize(
    "text", ["", "abc", "nan", "inf", "1e9", "7 km", "1,000", "7.5.1", "2¾in", "2 3/4in", "1/0"]
)
def test_what_is_no_length_or_ambiguous_is_refused(text):
    with pytest.raises(PrintError):
        parse_length(text)


@given(st.floats(-2000, 2000))
def test_a_length_reads_back_from_its_normal_form(mm):
    assert parse_length(plain(mm)) == round(mm, 4)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("a4", "A4"),
        ("LETTER", "Letter"),
        ("US Letter", "Letter"),
        ("11x17in", "Tabloid"),
        ("30 × 40 cm", "300x400mm"),
    ],
)
def test_paper_has_one_name(text, name):
    assert Paper.named(text).name == name

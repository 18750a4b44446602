"""`.ci/wine` types such commands into cmd, PowerShell, bash and zsh."""

import shlex

import pytest
from hypothesis import given
from hypothesis.strategies import text
from kitgen.app import make
from kitgen.app.options.quoting import file_argument, flag_with, suits_all_shells

FOR_ALL = {
    "Ada,Ben": " Ada,Ben",
    "-1.5": " -1.5",
    "Ada,,Cy": ' "Ada,,Cy"',
    "Ada’s #1 @ 50% & ^": ' "Ada’s #1 @ 50% & ^"',
    r"Go! 5$ a\b 5$": r' "Go! 5$ a\b 5$"',
    "Well done!": '="Well done"!',
    "Win $$": '="Win $"$',
    "A $5 cup": '="A $"5" cup"',
    "%OS%": '="%"OS"%"',
    "-x.y": '="-x.y"',
    "": '=""',
}
NOT_FOR_CMD = {
    "Wow!!": " 'Wow!!'",
    "„Pokal“": " '„Pokal“'",
    'The "cup"': """ 'The "cup"'""",
    "a`b": " 'a`b'",
    "end\\": " 'end\\'",
    "Ada’s “cup”": """='Ada'"’"'s “cup”'""",
}


def test_values_are_quoted_for_all_shells_or_else_for_all_but_cmd():
    for value, typed in (FOR_ALL | NOT_FOR_CMD).items():
        assert flag_with("--title", value) == f"--title{typed}"
        assert suits_all_shells(value) == (value in FOR_ALL)


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("3 b.csv", '"3 b.csv"'),
        ("-a.csv", '"./-a.csv"'),
        ("$a.csv", './"$"a".csv"'),
        ("/$a", "'/$a'"),
    ],
)
def test_a_file_passes_for_no_flag_and_stays_one_word(name, typed):
    assert file_argument(name) == typed


@given(text("a5 !$%`\\\"'“’,-&#", max_size=8))
def test_a_value_comes_back(value):
    typed = flag_with("--title", value)
    assert shlex.split(typed) in (["--title", value], [f"--title={value}"])


def test_names_change_their_quotes_only_if_they_stay_the_same_names():
    def typed(*names):
        return make("board", names=names).command.partition("--names")[2]

    assert typed("Doe, Jo", "O'Neil") == ''' "'Doe, Jo',O'Neil"'''
    assert shlex.split(typed('Al "Ace"', "Bo")) == ['Al "Ace",Bo']

"""Real shells read a printed command as it was meant."""

import ast
import os
import random
import subprocess

import pytest
from builds import WINDOWS_PYTHON, run
from kitgen.app.options.quoting import flag_with, suits_all_shells

PIECES = [*"!!$$%%`^&,@#\\\"'“”„’‘-~*?(){}[];|<>=.:+/_", *" " * 6, *["a", "OS", "5", "01", "Ż"] * 3]
USUAL = ["Well done!", "Win $$", "$5 & 50%", "%OS%", "Ada,,Cy", "01,02", "-x.y", "'Doe, Jo',Al"]


def titles(count):
    chance = random.Random(1)
    made = ("".join(chance.choices(PIECES, k=chance.randint(1, 6))) for _ in range(count))
    return [*USUAL, *filter(None, (" ".join(text.split()) for text in made))]


def typed_into(shell, lines, folder):
    settings = {
        "HISTFILE": os.devnull,
        "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1",
        "POWERSHELL_TELEMETRY_OPTOUT": "1",
    }
    subprocess.run(
        shell,
        input="".join(f"{line}\n" for line in lines).encode(),
        cwd=folder,
        env=os.environ | settings,
        capture_output=True,
        start_new_session=True,  # or an interactive shell would take the terminal
        timeout=120,
    )


def assert_heard(heard, values):
    assert len(heard) == len(values)
    for words, value in zip(heard, values, strict=True):
        assert words in (["--title", value, "x"], [f"--title={value}", "x"])


@pytest.mark.parametrize(
    "shell", ["bash --norc --noediting -i", "zsh -f -i +Z", "pwsh -NoProfile -File ../lines.ps1"]
)
def test_every_title_arrives(shell, tmp_path):
    show, empty = tmp_path / "show", tmp_path / "empty"
    show.write_text("""#!/bin/sh\nprintf '%s\\t' "$@" >>../heard; echo >>../heard\n""")
    show.chmod(0o755)
    empty.mkdir()
    values = titles(500)
    lines = [f"../show {flag_with('--title', value)} x" for value in values]
    (tmp_path / "lines.ps1").write_text("\n".join(lines))
    typed_into(shell.split(), lines, empty)
    heard = (tmp_path / "heard").read_text().splitlines()
    assert_heard([line.split("\t")[:-1] for line in heard], values)


def test_every_title_that_can_arrives_in_cmd(tmp_path):
    (tmp_path / "show.py").write_text("import sys; print(ascii(sys.argv[1:]))")
    values = list(filter(suits_all_shells, titles(60)))
    assert values[: len(USUAL)] == USUAL
    lines = [f"python -S show.py {flag_with('--title', value)} x" for value in values]
    # Each as a command line, since a batch file has other rules for the percent sign.
    script = f"import subprocess\nfor line in {lines!a}: subprocess.run(line, shell=True)"
    (tmp_path / "lines.py").write_text(script)
    out, _ = run([*WINDOWS_PYTHON, "lines.py"], tmp_path)
    assert_heard(list(map(ast.literal_eval, out.splitlines())), values)

"""What an Entagon kit gives with its usual settings."""

from pathlib import Path


def suffixes(files):
    return {Path(file).suffix for file in files}


def test_the_printed_build_comes_with_its_3mf_alone_and_in_a_kit(kitgen):
    options = "--build printed --gons 10 --ink low --seed 1 --json"
    assert suffixes(kitgen(f"entagon {options}").json["files"]) == {".pdf", ".3mf"}
    assert suffixes(kitgen(f"entagon {options} --only rules").json["files"]) == {".pdf"}
    Path("k.toml").write_text('[entagon]\nonly = "tiles"\n')
    assert suffixes(kitgen(f"kit k.toml {options}").json["files"]) == {".pdf", ".3mf"}

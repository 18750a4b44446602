"""The catalogues, and `--lang` with ours or the user's own."""

import re
import shlex
from pathlib import Path
from random import Random

import pikepdf
import polib
import pytest
from damage import damaged
from ink import Svg, pdf_texts
from kitgen.app import InputError, make
from kitgen.app.i18n import ENGLISH, LANGUAGES, TEMPLATE, catalogue_file, update
from kitgen.app.i18n.catalogue import originals
from kitgen.app.products.language import catalogue_for
from kitgen.layouts.i18n import decimal, grouped, percent, tr_plural, translated

TRANSLATED = [code for code in LANGUAGES if code != ENGLISH]
BOARD = "board --crossings 8 --starts free --seed 1"


def own_file(*entries, header=""):
    body = "".join(f"\n{entry}\n" for entry in entries)
    Path("mine.po").write_text(f'msgid ""\nmsgstr "{header}"\n{body}', "utf-8")


def test_the_template_holds_just_the_messages_of_the_source():
    assert TEMPLATE.read_text("utf-8") == str(update.template()), update.__doc__


@pytest.mark.parametrize("code", TRANSLATED)
def test_each_catalogue_is_complete_and_sound(code):
    assert catalogue_for(str(catalogue_file(code))).doubts == ()  # as a stranger's is checked
    entries = polib.pofile(str(catalogue_file(code)))
    assert [each.msgid for each in entries] == [each.msgid for each in polib.pofile(str(TEMPLATE))]
    for entry in (each for each in entries if not each.msgctxt):  # the page's quote what is typed
        for text in entry.msgstr_plural.values() or [entry.msgstr]:
            prose = re.sub(r"\*--.*?\*", "", text)  # a flag's value is typed with a point
            assert '"' not in prose and not re.search(r"\d\.\d\b", prose), text
            flags = r"--[a-z-]+"
            assert set(re.findall(flags, text)) == set(re.findall(flags, entry.msgid)), text


@pytest.mark.parametrize("code", TRANSLATED)
def test_numbers_have_the_marks_of_the_language(code):
    with translated(catalogue_for(code)):
        assert decimal(2.5) == "2,5" and percent(0.5).startswith("50,0")
        assert re.fullmatch("12[.\xa0\u202f]500", grouped(12_500))


def test_plural_forms_follow_the_number():
    with translated(catalogue_for("pl")):
        words = [tr_plural("{count} crossing", "{count} crossings", n) for n in (1, 22, 25, 112)]
    assert [each.split()[-1] for each in words] == [
        *("skrzyżowanie", "skrzyżowania", "skrzyżowań", "skrzyżowań")
    ]


@pytest.mark.parametrize("line", [BOARD, "entagon --gons 20 --only guide --build bands --seed 1"])
def test_the_language_changes_no_pieces_and_nothing_in_the_terminal(kitgen, line):
    english, czech = (
        kitgen(f"{line} --lang {code} -o a.pdf -o {code}.json --json") for code in ("en", "cs")
    )
    assert czech.out.replace("--lang cs", "--lang en").replace("cs.json", "en.json") == english.out
    assert Path("cs.json").read_text().replace('"cs"', '"en"') == Path("en.json").read_text()
    with pikepdf.open("a.pdf") as pdf:
        assert pdf.Root.Lang == "cs"
    assert "ř" in "".join(pdf_texts("a.pdf"))


@pytest.mark.parametrize(
    ("settings", "code"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "de_DE.UTF-8", "LC_MESSAGES": "pt_BR"}, "pt"),
        ({"LANG": "en_GB.UTF-8", "LANGUAGE": "sv:pl:en"}, "pl"),
        ({"LANG": "C.UTF-8", "LANGUAGE": "fr"}, "en"),
        ({"LANG": "ja_JP.UTF-8"}, "en"),
    ],
)
def test_the_default_is_the_systems_language_and_the_footer_spells_it_out(
    kitgen, monkeypatch, settings, code
):
    for name in ("LC_ALL", "LC_MESSAGES", "LANGUAGE"):
        monkeypatch.delenv(name, raising=False)
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    command = kitgen("calibrate -o here.pdf --json").json["command"]
    assert f"--lang {code} " in command
    monkeypatch.setenv("LC_ALL", "it_IT.UTF-8")
    kitgen("", *shlex.split(command)[1:], "-o", "there.pdf")
    assert Path("here.pdf").read_bytes() == Path("there.pdf").read_bytes()


def test_a_language_is_read_as_people_type_it(refused):
    typed = ("DE", "German", "deutsch", "de_CH", " de ")
    assert {make("rules", lang=each).options.lang for each in typed} == {"de"}
    assert "kitgen translation" in refused("rules --lang sv")


def test_own_wording_is_printed_and_what_it_lacks_warns_once(kitgen):
    kitgen("translation -o mine.po")
    text = Path("mine.po").read_text("utf-8")
    text = text.replace('msgid "Name"\nmsgstr ""', 'msgid "Name"\nmsgstr "Nimi <b>&"')
    Path("event").mkdir()
    Path("event/mine.po").write_text(text, "utf-16", newline="\r\n")
    part = "[[board]]\ncrossings = 8\nstarts = 'free'\n"
    Path("event/kit.toml").write_text(f"lang = 'mine.po'\nformats = 'svg'\n{part * 2}")
    (warning,) = kitgen("kit event/kit.toml -o out --json").json["warnings"]
    assert "stay in English" in warning
    assert {"Nimi <b>&", "2 players · 8 crossings · classic"} <= set(
        Svg("out/boards-a.svg").texts()
    )


def test_a_copy_of_our_catalogue_prints_the_same_words(kitgen):
    kitgen("translation --lang fr -o mine.po")
    assert kitgen("calibrate --lang mine.po -o a.pdf").err == ""
    kitgen("calibrate --lang fr -o b.pdf")
    assert [text.replace("mine.po", "fr") for text in pdf_texts("a.pdf")] == pdf_texts("b.pdf")


SEAT = 'msgid "Seat {seat}"\n'
PLAYERS = 'msgid "{count} player"\nmsgid_plural "{count} players"\n'


@pytest.mark.parametrize(
    ("entry", "line", "said"),
    [
        (SEAT + 'msgstr "Sitz {sitz}"', 5, "{sitz} is no field"),
        (SEAT + 'msgstr "{seat.__class__}"', 5, "{seat.__class__} is no field"),
        (SEAT + 'msgstr "{seat} {seat:>999999}"', 5, "is no field"),
        (SEAT + 'msgstr "Sitz"', 5, "lacks the field {seat}"),
        (SEAT + 'msgstr "*Sitz {seat}"', 5, "no partner"),
        (SEAT + 'msgstr "Sitz {seat}', 5, "can't be read"),
        (SEAT + "msgstr “Sitz {seat}”", 5, "straight quotes"),
        (SEAT + f'msgstr "{{seat}}{"x" * 2000}"', 5, "more than 2,000"),
        (SEAT + 'msgstr "{seat} \u0378"', 5, "No font on this computer"),
        ('msgstr "lonely"', 4, "misplaced"),
        (PLAYERS + 'msgstr[0] "{count} a"', 6, "number of forms"),
        (f'{SEAT}msgstr "a {{seat}}"\n{SEAT}msgstr "b {{seat}}"', 7, "translated before"),
    ],
)
def test_a_broken_entry_gets_a_message_with_its_line(refused, entry, line, said):
    own_file(entry)
    message = refused("rules --lang mine.po")
    assert f"mine.po, line {line}:" in message and said in message


@pytest.mark.parametrize("rule", ["n", "1/(n-3)", "__import__('os')", "(" * 99 + "n" + ")" * 99])
def test_a_bad_plural_rule_is_refused(refused, rule):
    own_file(header=f"Plural-Forms: nplurals=2; plural={rule};\\n")
    assert "Plural-Forms" in refused("rules --lang mine.po")


def test_a_damaged_catalogue_is_read_or_refused(tmp_path):
    whole = catalogue_file("pl").read_text("utf-8")
    data = "\n\n".join(whole.split("\n\n")[:30]).encode()
    rng, outcomes = Random(1), set()
    for _ in range(150):
        (tmp_path / "d.po").write_bytes(damaged(data, rng))
        try:
            make("rules", lang=tmp_path / "d.po")
            outcomes.add("read")
        except InputError:
            outcomes.add("refused")
    assert outcomes == {"read", "refused"}


def test_own_words_are_never_replaced_can_be_refreshed_and_follow_a_saved_board(kitgen, refused):
    own_file('msgid "Name"\nmsgstr "Namn"', 'msgid "Nmae"\nmsgstr "x"')
    assert "never replaced" in refused("translation -o mine.po")
    Path("kept").mkdir()
    assert "line 7" in kitgen("translation --lang mine.po -o kept/new.po").err
    assert len(polib.pofile("kept/new.po")) == len(originals())
    kitgen(f"{BOARD} --lang mine.po -o kept/b.json")
    Path("mine.po").unlink()
    assert "made with mine.po" in kitgen("print kept/b.json").err
    Path("kept/new.po").rename("kept/mine.po")
    kitgen("print kept/b.json -o b.svg")
    assert "Namn" in Svg("b.svg").texts()

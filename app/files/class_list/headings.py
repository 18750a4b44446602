"""The words by which a list's header, its title and its rows of totals are known."""

from __future__ import annotations

import re
import unicodedata
from enum import Enum


class Role(Enum):
    """What a column holds, going by its heading."""

    FIRST = "first"
    LAST = "last"
    WHOLE = "whole"  # beside a column of first or last names, it holds the other part


def key_of(text: str) -> str:
    """`text` without case, accents, spaces and signs."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.casefold())))


def _keys(words: str) -> frozenset[str]:
    return frozenset(map(key_of, words.split()))


HEADINGS = {
    Role.FIRST: _keys(
        "first first-name first-names fname given given-name given-names forename forenames "
        "christian-name legal-first-name Vorname Vornamen Rufname prénom prénoms voornaam roepnaam "
        "imię imiona förnamn fornavn etunimi keresztnév prenume primeiro-nome имя ім'я όνομα"
    ),
    Role.LAST: _keys(
        "last last-name lname surname surnames family-name legal-last-name legal-surname Nachname "
        "Familienname Zuname nom-de-famille apellido apellidos cognome sobrenome apelido "
        "achternaam nazwisko příjmení priezvisko efternamn etternavn efternavn sukunimi "
        "vezetéknév soyad soyadı фамилия прізвище επώνυμο"
    ),
    Role.WHOLE: _keys(
        "name names full-name display-name student students pupil pupils player players child "
        "children learner learners participant participants entrant entrants member members "
        "attendee last-first last-name-first-name first-last first-and-last-name "
        "name-and-surname surname-forename Name-Vorname Nachname-Vorname Namen Schüler Schülerin "
        "Schüler-in Teilnehmer Spieler nom noms nom-prénom nom-complet élève élèves nombre "
        "nombres nombre-completo nombre-y-apellidos apellidos-y-nombre alumno alumnos alumno-a "
        "estudiante nome nome-completo aluno alunno studente naam leerling imię-i-nazwisko uczeń "
        "jméno meno žák namn navn elev nimi név nume adı ad-soyad фио ученик ονοματεπώνυμο"
    ),
}
OWNER = re.compile(r"^(student|pupil|player|child|participant)s?|of(student|pupil|child)$")
TOTALS = _keys(
    "points points-possible possible-points max-points maximum-points maximum max-score out-of "
    "total totals sum count average class-average mean median student-test test-student due-date "
    "Punkte Summe Gesamt Durchschnitt moyenne promedio"
)
TITLE_WORDS = _keys(
    "class classes list roster register grade year period group club tournament teacher school "
    "term students pupils players names exported Klasse Klassenliste liste classe clase lista "
    "klas klasa класс"
)


def role_of(heading: str) -> Role | None:
    """None unless it heads the entrants' own names: `Student name` does, `Parent name` doesn't."""
    key = key_of(re.sub(r"\(.*", "", heading[:100]))
    spellings = {key, OWNER.sub("", key)}
    return next((role for role, keys in HEADINGS.items() if keys & spellings), None)


def is_total(text: str) -> bool:
    """Whether it labels a row of points or sums, as `Points Possible` and `Total: 28` do."""
    return re.sub(r"\d", "", key_of(text)) in TOTALS


def is_points(text: str) -> bool:
    """Whether it labels a mark book's row of points possible, which is surely nobody's name."""
    return is_total(text) and "points" in key_of(text)


def is_title(text: str) -> bool:
    """Whether it reads like a line above a list, such as `Chess club`."""
    has_title_word = any(key_of(word) in TITLE_WORDS for word in text.split())
    return has_title_word or text.endswith(":") or text.startswith("#")


def is_remark(text: str) -> bool:
    """Whether it is no name even among names: `Group B:` and `28 pupils`, but not `Eva List`."""
    has_code = bool(re.search(r"\d|:|^\w+ \w$", text))
    return is_title(text) and has_code

"""The words by which headings, titles and names are told apart."""

from __future__ import annotations

import re
from enum import IntEnum

from ....layouts.style import LONGEST_NAME

MOST_NAME_WORDS = 12  # more is a sentence
# The signs of a code, of a remark, or of two names in one cell.
IN_NO_NAME = re.compile(r"[\d:;|/#_?]|\s([-–—&+=aeiy]|and|und|et)\s")


class Part(IntEnum):
    """What a column holds, going by its heading. The parts of a name print in this order."""

    FIRST = 1
    NAME = 2  # beside a column of first or last names, it holds the other part
    PREFIX = 3  # the Dutch "van der"
    LAST = 4
    SECOND_LAST = 5


def key_of(text: str) -> str:
    """`text` without case, spaces and signs. Accents stay: `žák` is a heading, and `Zak` a boy."""
    return "".join(filter(str.isalnum, text.casefold()))


def _keys(words: str) -> frozenset[str]:
    return frozenset(map(key_of, words.split()))


# Words for a pupil, which head a column of names. Some are surnames too, as Schüler and Žák are.
PUPIL = _keys(
    "student students pupil pupils player players child children learner learners participant "
    "participants entrant entrants member members attendee Schüler Schülerin Schüler-in Kind "
    "Kindes Teilnehmer Spieler élève élèves enfant alumno alumnos alumno-a estudiante aluno alunno "
    "studente leerling uczeń ucznia dziecka žák žáka dítěte elev ученик"
)
HEADINGS = {
    Part.FIRST: _keys(
        "first first-name first-names fname given given-name given-names forename forenames "
        "christian-name Vorname Vornamen Rufname prénom prénoms prenom voornaam roepnaam imię imie "
        "imiona křestní-jméno förnamn fornavn etunimi keresztnév prenume primeiro-nome имя ім'я "
        "όνομα"
    ),
    Part.NAME: _keys(
        "name names full-name display-name last-first last-name-first-name first-last "
        "first-and-last-name name-and-surname surname-forename Name-Vorname Nachname-Vorname Namen "
        "nom noms nom-prénom nom-et-prénom nom-complet nombre nombres nombre-completo "
        "nombre-y-apellidos apellidos-y-nombre apellidos-nombre nome nome-completo nome-e-cognome "
        "cognome-e-nome naam imię-i-nazwisko nazwisko-i-imię jméno jméno-a-příjmení "
        "příjmení-a-jméno celé-jméno namn navn név nume adı ad-soyad фио ονοματεπώνυμο"
    ),
    Part.PREFIX: _keys("tussenvoegsel tussenvoegsels voorvoegsel"),
    Part.LAST: _keys(
        "last last-name lname surname surnames family-name long-name Langname Nachname "
        "Familienname Zuname nom-de-famille apellido apellidos primer-apellido apellido-1 "
        "apellido-paterno cognome sobrenome apelido achternaam nazwisko příjmení priezvisko "
        "efternamn etternavn efternavn sukunimi vezetéknév soyad soyadı фамилия прізвище επώνυμο"
    ),
    Part.SECOND_LAST: _keys("segundo-apellido apellido-2 apellido-materno"),
}
# They leave a heading what it is: `Legal surname`, `Name of the child`, `Nom de l'élève`.
FILLERS = PUPIL | _keys("legal preferred s of the des de del do l")
# Columns whose values may say that somebody doesn't play.
STANDING = _keys(
    "role roles Rolle Rollen rôle rôles rol ruolo papel rola status statut estado stato stav "
    "enabled enabled-user active exit-date Austrittsdatum"
)
# The words of titles and remarks, and of the rows in which a spreadsheet counts.
TITLE = _keys(
    "class classes list roster register grade year period group club tournament teacher school "
    "term students pupils players names export exported generated printed report date room points "
    "possible maximum total totals sum count average Klasse Klassenliste Klassenlehrer "
    "Klassenlehrerin Klassenleitung Lehrer Lehrerin Lehrkraft Schule Schuljahr Gruppe Stand Datum "
    "Liste Punkte Summe Gesamt Anzahl Durchschnitt classe année scolaire école enseignant "
    "enseignante professeur élèves moyenne clase curso año lista grupo colegio profesor profesora "
    "tutor tutora alumnos promedio anno scolastico scuola elenco insegnante totale turma ano "
    "letivo escola professor professora klasa rok szkolny szkoła wychowawca wychowawczyni razem "
    "třída školní škola třídní učitel učitelka seznam celkem klas класс "
    "boys girls absent left sick Jungen Mädchen abwesend entschuldigt krank fehlt garçons filles "
    "absente absents niños niñas ausente ausentes maschi femmine assente assenti meninos meninas "
    "chłopcy dziewczynki dziewczęta nieobecny nieobecna nieobecni chlapci dívky chybí"
)
ADULT = re.compile(r"(Mrs?|Ms|Miss|Mx|Dr|Prof|Frau|Herr|Mme|Sra?|Sig(\.ra)?|Pan[ií]|Mgr)\.? \w")


def words_in(text: str) -> list[str]:
    """Its runs of letters, without case."""
    return re.findall(r"[^\W\d_]+", text.casefold())


def part_under(heading: str) -> Part | None:
    """None unless it heads the entrants' own names: `Student name` does, `Parent name` doesn't."""
    heading = heading.partition("(")[0]
    words = re.findall(r"[^\W_]+", heading.casefold())
    rest = "".join(word for word in words if word not in FILLERS)
    if key_of(heading) in PUPIL:
        return Part.NAME
    return next((part for part, keys in HEADINGS.items() if keys & {key_of(heading), rest}), None)


def is_sure_heading(text: str) -> bool:
    """Whether it heads names, and is nobody's name itself."""
    return bool(part_under(text)) and key_of(text) not in PUPIL


def speaks_of_pupils(heading: str) -> bool:
    """As `What is your child's name?` does."""
    return not PUPIL.isdisjoint(words_in(heading))


def is_name(text: str) -> bool:
    """Whether it is written as names are. `Tom Ng absent` and `Room 12` are not."""
    words = text.split()
    if not any(map(str.isalpha, text)) or len(words) > MOST_NAME_WORDS or len(text) > LONGEST_NAME:
        return False
    ends_in_remark = "," not in text and text[0].isupper() and words[-1].islower()
    return not ends_in_remark and not IN_NO_NAME.search(text)


def has_title_word(text: str) -> bool:
    """`Chess Club` has one, and so has `Eva List`."""
    return not TITLE.isdisjoint(words_in(text))


def has_only_title_words(text: str) -> bool:
    """As `Points Possible` and `Total: 28` have."""
    long_words = (word for word in words_in(text) if len(word) > 1)
    return has_title_word(text) and TITLE.issuperset(long_words)


def is_title(text: str) -> bool:
    """Whether it is surely a title, if no name stands above it. `Tom Ng absent` is none."""
    if is_name(text):
        return has_only_title_words(text)
    first_words = words_in(text)[:1]
    return TITLE.issuperset(first_words) or text.endswith(":") or text.startswith("#")

import csv
import io
import re
import tracemalloc
import zipfile
from pathlib import Path

import openpyxl
import pytest
import xlwt
from hypothesis import given
from hypothesis import strategies as st
from kitgen.app import make
from kitgen.app.errors import InputError
from kitgen.app.files.class_list import look_at, read_class_list
from kitgen.app.files.text import only_files
from kitgen.app.web.jobs import class_list

PEOPLE = [("Zoé", "Müller"), ("Max", "O'Hara"), ("Max", "de Wit"), ("José", "Pérez"), ("Ida", "Ek")]
NAMES = tuple(f"{first} {last}" for first, last in PEOPLE)


def rows(*cells):
    return [
        [cell.format(first=first, last=last, n=n) for cell in cells]
        for n, (first, last) in enumerate(PEOPLE, 1)
    ]


LAYOUTS = {
    "names alone": rows("{first} {last}"),
    "numbered under a title": [
        ["Schuljahr 2025/26"],
        ["Klassenlehrerin: Frau Sommer"],
        *rows("{n}. {first} {last}"),
    ],
    "title and total": [["Class 4b"], [], *rows("{first} {last}"), [], ["5 pupils"]],
    "surname first": rows("{last}, {first}"),
    "no header": rows("900{n}", "{first}", "{last}", "4b"),
    "addresses": rows("{first} {last} <p{n}@example.com>"),
    "logins": [["name", "longName", "foreName"], *rows("{last}X", "{last}", "{first}")],
    "whole name and first name": [["Name", "First name"], *rows("{first} {last}", "{first}")],
    "legal and preferred": [["Preferred Forename", "Legal Surname"], *rows("{first}", "{last}")],
    "dates and points": [
        ["Last Name", "First Name", "Quiz"],
        ["Date", "", "12-Jan-2026"],
        ["Points", "", "20"],
        *rows("{last}", "{first}", "{n}"),
    ],
    "German": [["Schüler"], [], ["Nr.", "Name", "Vorname"], *rows("{n}", "{last}", "{first}")],
    "parents": [["Parent name", "Student name"], *rows("Pat {last}", "{first} {last}")],
    "mark book": [
        ["Student", "ID", "Quiz"],
        ["  Points Possible", "", "10"],
        *rows("{last}, {first}", "1{n}", "{n}"),
        ["", "", ""],
        ["Average", "", "3"],
    ],
}


def as_text(separator, encoding, line_end):
    def save(table):
        text = io.StringIO()
        csv.writer(text, delimiter=separator, lineterminator=line_end).writerows(table)
        return text.getvalue().encode(encoding)

    return save


def as_xlsx(table, hidden=(), **more_cells):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in table:
        book.active.append([int(cell) if cell.isdecimal() else cell for cell in row])
    for place, value in more_cells.items():
        book.active[place] = value
    for number in hidden:
        book.active.row_dimensions[number].hidden = True
    book.save(file)
    return file.getvalue()


def as_xls(table, hidden=(), far_cell=False):
    book, file = xlwt.Workbook(), io.BytesIO()
    book.add_sheet("Empty")
    sheet = book.add_sheet("Class")
    for y, row in enumerate(table):
        for x, cell in enumerate(row):
            sheet.write(y, x, cell)
    for number in hidden:
        sheet.row(number - 1).hidden = True
    if far_cell:
        sheet.write(65535, 255, "x")
    book.save(file)
    return file.getvalue()


def zipped(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def as_ods(table, hidden=(), repeats=1):
    def cell(text):
        words = text.replace("<", "&lt;").replace(" ", "<text:s/>")
        return f"<table:table-cell><text:p>{words}</text:p></table:table-cell>"

    def row(number, cells):
        how = f'table:visibility="{"filter" if number in hidden else "visible"}"'
        tag = f'table:table-row {how} table:number-rows-repeated="{repeats}"'
        return f"<{tag}>{''.join(map(cell, cells))}</table:table-row>"

    body = "".join(row(*each) for each in enumerate(table, 1))
    padding = (  # as LibreOffice ends a sheet
        '<table:table-row table:number-rows-repeated="1048000">'
        '<table:table-cell table:number-columns-repeated="1024"/></table:table-row>'
    )
    urn = "urn:oasis:names:tc:opendocument:xmlns"
    root = f'table:table xmlns:table="{urn}:table:1.0" xmlns:text="{urn}:text:1.0"'
    return zipped({"content.xml": f'<{root} table:name="Class">{body}{padding}</table:table>'})


SAVINGS = {
    "CSV": as_text(",", "utf-8", "\n"),
    "European CSV": as_text(";", "cp1252", "\r\n"),
    "CSV with a mark": as_text(";", "utf-8-sig", "\r\n"),
    "Mac CSV": as_text(",", "mac_roman", "\r"),
    "DOS with bars": as_text("|", "cp850", "\r\n"),
    "Unicode text": as_text("\t", "utf-16", "\r\n"),
    "XLSX": as_xlsx,
    "XLS": as_xls,
    "ODS": as_ods,
}


def read(content, **answers):
    with only_files({"class": content.encode() if isinstance(content, str) else content}):
        return read_class_list(Path("class"), **answers)


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_saving_of_one_list_gives_the_same_entrants(layout, saving):
    assert read(SAVINGS[saving](LAYOUTS[layout])) == NAMES


FIRST_NAMES = re.findall(
    r"\S+",
    """
    Ada Zak Mark Grace Bill Page Nan Max Dean Chase Mary-Jane D'Arcy Summer Earl Miles Pan
    Jürgen Käthe Lasse Til Kai Änne Ben Ernst Noé Éloïse Anaïs François Maël Prune Aimé Côme
    José Iñigo Rocío Ángel Sol Paz Ana Nuria Niccolò Primo Lia Italo Chiara Gioia Santo João
    Conceição Inês Cauã Luís Graça Łukasz Żaneta Małgorzata Staś Ola Iga Józef Adi Jiří Šárka
    Vojtěch Řehoř Anežka Růžena Čeněk Nimi Meno Nev Ad
    """,
)


@given(
    st.lists(st.sampled_from(FIRST_NAMES), min_size=2, max_size=35),
    st.sampled_from(["{name}", "{n}. {name}", "- {name}", "{n};{name}"]),
    st.sampled_from(["", "Vorname", "Class 4b"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_any_list_of_first_names_comes_back_whole(names, line, heading, encoding):
    lines = [line.format(n=n, name=name) for n, name in enumerate(names, 1)]
    if ";" in line:
        heading = heading and f";{heading}"
    assert read("\r\n".join([heading, *lines]).encode(encoding)) == tuple(names)


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1250", ("Łukasz Wróbel", "Małgorzata Dąb")),
        ("cp1250", ("Jiří Dvořák", "Anežka Čermáková")),
        ("cp1251", ("Иван Петров", "Юлия Орлова")),
        ("cp1253", ("Νίκος Βλάχος", "Ελένη Παππά")),
        ("cp1254", ("Elif Aydın", "Ayşe Doğan")),
    ],
)
def test_names_in_a_windows_code_page_keep_their_letters(encoding, names):
    assert read("\n".join(names).encode(encoding)) == names


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ada\nBen\nDan\nZak\nEve", "Ada|Ben|Dan|Zak|Eve"),
        ("Ada, Ben, Cy", "Ada|Ben|Cy"),
        ("Doe, Jo; Roe, Al", "Jo Doe|Al Roe"),
        ("Ek, Ada\nSchüler, Noah\nŽák, Jan", "Ada Ek|Noah Schüler|Jan Žák"),
        ("Schuler, Noah\nEk, Ada", "Noah Schuler|Ada Ek"),
        ("Name, Vorname\nEk, Ada\nIto, Ben", "Ada Ek|Ben Ito"),
        ("First name, Last name\nAda, Ek\nBen, Ito", "Ada Ek|Ben Ito"),
        ("Pupil 1\nPupil 2\nPupil 3", "Pupil 1|Pupil 2|Pupil 3"),
        ("Ben\nAda (nut allergy)\nBen", "Ben|Ada|Ben"),
        ("Doe, Jo\nKing, Jr., Al\nMeer, Daan van der", "Jo Doe|Al King Jr.|Daan van der Meer"),
        ("sep=;\nName;Age\nAda;9\nBen;8", "Ada|Ben"),
        ("Ada Ek\nEva List\nMasamune Date", "Ada Ek|Eva List|Masamune Date"),
        ("Al Ek\nMei Ling CHEN\nWANG Chun", "Al Ek|Mei Ling CHEN|WANG Chun"),
        ("anna lena berg\nben ito", "anna lena berg|ben ito"),
        (
            "Roepnaam;Tussenvoegsel;Achternaam\nDaan;van der;Meer\nNoor;;Bak",
            "Daan van der Meer|Noor Bak",
        ),
        ("Apellido 1;Apellido 2;Nombre\nRuiz;Gil;Ana\nPaz;Mas;Leo", "Ana Ruiz Gil|Leo Paz Mas"),
        ("Křestní jméno,Příjmení,Skupiny\nJan,Kříž,\nEva,Malá,", "Jan Kříž|Eva Malá"),
        ("Příjmení a jméno\nBeneš Matěj\nKříž Jan", "Beneš Matěj|Kříž Jan"),
        ("First name,Last name\n花子,山田\nCher,", "山田 花子|Cher"),
    ],
)
def test_what_is_certain_is_read_without_a_question(text, names):
    assert read(text) == tuple(names.split("|"))


ROSTER = "role,status,givenName,familyName\n" + "\n".join(
    [
        "teacher,active,Rita,Moss",
        "student,active,Al,Ek",
        "student,left,Bo,Li",
        "student,active,Cy,Ng",
    ]
)


@pytest.mark.parametrize(
    ("text", "shown", "rest"),
    [
        ("Ada\nBen\nCy, Dee\nEli", "row 3 (Cy, Dee)", "Ada|Ben|Eli"),
        ("Al Ek\nTom Ng, nut allergy\nCy Li", "row 2 (Tom Ng, nut allergy)", "Al Ek|Cy Li"),
        ("Tom Ng absent\nAl Ek\nCy Li", "row 1 (Tom Ng absent)", "Al Ek|Cy Li"),
        ("Al Ek\nBo Li (absent)\nCy Li", "row 2 (Bo Li (absent))", "Al Ek|Cy Li"),
        ("Al Ek\nLea und Mia Wolf\nCy Li", "row 2 (Lea und Mia Wolf)", "Al Ek|Cy Li"),
        ("Boys\nAl\nBo\n\nGirls\nCy", "row 5 (Girls)", "Al|Bo|Cy"),
        ("Al Ek\nBo Li\nFüchse\nCy Li\nDi Wu", "row 3 (Füchse)", "Al Ek|Bo Li|Cy Li|Di Wu"),
        ("Ada class 7b\nBen\nCy", "row 1 (Ada class 7b)", "Ben|Cy"),
        ("Ada: vegan\nBen\nCy", "row 1 (Ada: vegan)", "Ben|Cy"),
        ("Ada\nGroup B:\nBen", "row 2 (Group B:)", "Ada|Ben"),
        ("Al\nAda\nName\nBen\nCy", "row 3 (Name)", "Al|Ada"),
        ("Mrs Taylor\nAl Ek\nCy Li", "row 1 (Mrs Taylor)", "Al Ek|Cy Li"),
        ("Eva List\nAl Ek\nCy Li", "row 1 (Eva List)", "Al Ek|Cy Li"),
        ("Igel\n\nAda\nBen", "row 1 (Igel)", "Ada|Ben"),
        ("Die Igel\n1. Al Ek\n2. Cy Li", "row 1 (Die Igel)", "Al Ek|Cy Li"),
        ("Nambari,Jina\n1,Ada\n2,Ben", "row 1 (Jina)", "Ada|Ben"),
        ("Name,Mail\nAda,a@x.org\n,b@x.org\nCy,c@x.org", "row 3 (b@x.org)", "Ada|Cy"),
        ("Name,Mail\nAda,a@x.org\nCy,c@x.org\nAda,a@x.org", "row 4 (Ada)", "Ada|Cy"),
        (ROSTER, "row 2 (Rita Moss; teacher; active), row 4 (Bo Li; student; left)", "Al Ek|Cy Ng"),
    ],
)
def test_a_doubtful_row_is_shown_and_the_offered_answers_settle_it(text, shown, rest):
    with pytest.raises(InputError, match=re.escape(shown)) as refusal:
        read(text)
    without, *with_them = re.findall("rows='([^']+)'", str(refusal.value))
    assert read(text, rows=without) == tuple(rest.split("|"))
    assert all(len(read(text, rows=rows)) > rest.count("|") + 1 for rows in with_them)


@pytest.mark.parametrize(
    "text", [", ".join(FIRST_NAMES[:24]) + "\nZoe", "Al Ek, Bo Li\nCy Ng, Di Wu", "Al, Bo; Cy"]
)
def test_a_comma_that_may_part_two_children_is_asked_about(text):
    with pytest.raises(InputError, match=r"one entrant|Which columns|2 entrants or more"):
        read(text)


@pytest.mark.parametrize(
    ("text", "shown", "column"),
    [
        ("Kid,Guardian\nAda Ek,Pat Ek\nBen Ito,Sam Ito", "1 (Kid, Ada Ek, Ben Ito, …)", "kid"),
        ("Name,Your child's name?\nPat Ek,Ada Ek\nSam Ito,Ben Ito", "2 (Your child's", "B"),
        ("First name,Last name,Child\nPat,Ek,Ada Ek\nSam,Ito,Ben Ito", "3 (Child, Ada Ek", "3"),
        ("Nom de naissance;Surname\nAda;Ek\nBen;Ito", "2 (Surname, Ek, Ito, …)", "1,2"),
        ("Ek,Ada\nIto,Ben", "1 (Ek, Ito, …), 2 (Ada, Ben, …)", "2,1"),
    ],
)
def test_doubtful_columns_are_shown_and_then_chosen(text, shown, column):
    with pytest.raises(InputError, match=re.escape(shown)):
        read(text)
    assert read(text, column=column) == ("Ada Ek", "Ben Ito")
    with pytest.raises(InputError, match="no column 'Age'"):
        read(text, column="Age")


def test_a_first_child_whose_surname_is_a_heading_is_not_lost():
    text = "Schüler;Noah\nEk;Ada"
    with pytest.raises(InputError, match=re.escape("row 1 (Noah Schüler)")):
        read(text, column="2,1")
    assert read(text, column="2,1", rows="1-2") == ("Noah Schüler", "Ada Ek")


@pytest.mark.parametrize("save", [as_xlsx, as_xls, as_ods])
def test_rows_that_a_filter_hides_do_not_play(save):
    table = [["First name", "Last name"], *rows("{first}", "{last}")]
    assert read(save(table, hidden={2, 5})) == (*NAMES[1:3], NAMES[4])


def test_of_several_sheets_none_is_guessed():
    book, file = openpyxl.load_workbook(io.BytesIO(as_xlsx(rows("{first} {last}")))), io.BytesIO()
    book.create_sheet("Notes").append(["Exported on Monday"])
    other = book.create_sheet("7b")
    other["A1"], other["A2"] = "Al", "Bo"
    book.save(file)
    with pytest.raises(InputError, match="several sheets: Sheet, 7b"):
        read(file.getvalue())
    book["7b"].sheet_state = "hidden"
    book.save(file := io.BytesIO())
    assert read(file.getvalue()) == NAMES


def test_a_look_at_a_doubtful_list_shows_all_that_it_holds():
    with only_files({"class": ROSTER.encode()}):
        reading = look_at(Path("class"))
    assert (len(reading.table), reading.columns, reading.question.option) == (5, (2, 3), "rows")
    assert reading.names == ("Rita Moss", "Al Ek", "Bo Li", "Cy Ng")


def test_names_from_python_play_as_they_stand():
    options = make("tournament", list=["Mrs Taylor", "Doe, Jo", "Ben", "Ben"]).options
    assert options.entrants == ("Mrs Taylor", "Doe, Jo", "Ben (1)", "Ben (2)")
    with pytest.raises(InputError, match="2 to 500 names"):
        make("tournament", list=["Ada", 7])


@pytest.mark.parametrize(
    "content",
    [
        lambda: as_xls([], far_cell=True),
        lambda: as_xlsx([], XFD1048576="x"),
        lambda: as_ods([["x" * 50_000]], repeats=10**6),
    ],
)
def test_a_small_file_that_spans_a_vast_sheet_takes_little_memory(content):
    data = content()
    tracemalloc.start()
    try:
        with pytest.raises(InputError):
            read(data)
        assert tracemalloc.get_traced_memory()[1] < 50e6
    finally:
        tracemalloc.stop()


def test_five_hundred_entrants_are_the_most():
    lines = [f"Pupil {number}\n" for number in range(501)]
    assert len(read("".join(lines[:500]))) == 500
    with pytest.raises(InputError, match="more than the 500"):
        read("".join(lines))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (lambda: "Ada\n" * 1_250_001, "larger than the limit"),
        (lambda: "Ada\n" * 1_000_000, "more than the 500"),
        (lambda: zipped({"xl/sharedStrings.xml": b" " * 31_000_000}), "unpacks to far more"),
        (lambda: zipped({"xl/styles.xml": b"<a/>" * 700_000}), "unpacks to far more"),
        (lambda: "Ada\n?ukasz", r"lost a letter: row 2 \(\?ukasz"),
        (lambda: as_ods(rows("{first}"), repeats=10**9), "more than the 500"),
        (lambda: as_xlsx(rows("{first}"))[:900], "no list that kitgen can read"),
        (lambda: as_xls(rows("{first}"))[:900], "no list that kitgen can read"),
        (lambda: "%PDF-1.4\nobj\n", "no list that kitgen can read"),
        (lambda: "\n \n", "is empty"),
        (lambda: "1,2\n3,4\n", "has no names"),
        (lambda: "First name,Last name,ID", "has no names"),
        (lambda: "Student,Section\n,4\n,4\n,4", "has no names"),
        (lambda: "Name\nAda\n", "needs 2 entrants"),
    ],
)
def test_what_is_no_class_list_is_refused(content, message):
    with pytest.raises(InputError, match=message):
        read(content())


@pytest.mark.parametrize("line", ["?ukasz Nowak", "Eva Roe (sp?t)"])
def test_the_page_shows_the_line_that_may_have_lost_a_letter(line, monkeypatch):
    monkeypatch.setattr(class_list, "tell", lambda **news: None)
    with only_files({"a.txt": f"Ada Ng\nBen Ott\n{line}\nCy Poe\n".encode()}):
        _, question = class_list.entrants_in("a.txt", "", None)
    assert question.code == "lost-letters" and question.values["lines"] == line

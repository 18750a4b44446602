import csv
import io
import zipfile

import openpyxl
import pytest
import xlwt
from kitgen.app.errors import InputError
from kitgen.app.files.class_list import read_class_list

PEOPLE = [("Zoé", "Müller"), ("Max", "O'Hara"), ("Max", "de Wit"), ("José", "Peña"), ("Ida", "Ek")]
NAMES = tuple(f"{first} {last}" for first, last in PEOPLE)


def rows(*cells):
    return [
        [cell.format(first=first, last=last, n=n) for cell in cells]
        for n, (first, last) in enumerate(PEOPLE, 1)
    ]


LAYOUTS = {
    "names alone": rows("{first} {last}"),
    "numbered under a title": [["Our lot"], *rows("{n}. {first} {last}")],
    "title and total": [["Class 4b"], [], *rows("{first} {last}"), [], ["5 pupils"]],
    "surname first": rows("{last}, {first}"),
    "no header": rows("900{n}", "{first}", "{last}", "4b"),
    "addresses": rows("{first} {last} <p{n}@example.com>"),
    "IDs in the cell": rows("{first} {last} 2024{n}"),
    "German": [["Schüler"], [], ["Nr.", "Name", "Vorname"], *rows("{n}", "{last}", "{first}")],
    "parents": [["Parent name", "Student name"], *rows("Pat {last}", "{first} {last}")],
    "unknown header": [["Nambari", "Jina"], *rows("{n}", "{first} {last}")],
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


def as_xlsx(table, **more_cells):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in table:
        book.active.append([int(cell) if cell.isdecimal() else cell for cell in row])
    for place, value in more_cells.items():
        book.active[place] = value
    book.save(file)
    return file.getvalue()


def as_xls(table):
    book, file = xlwt.Workbook(), io.BytesIO()
    book.add_sheet("Empty")
    sheet = book.add_sheet("Class")
    for y, row in enumerate(table):
        for x, cell in enumerate(row):
            sheet.write(y, x, cell)
    book.save(file)
    return file.getvalue()


def zipped(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def as_ods(table, repeats=1):
    def cell(text):
        words = f"<text:p>{text.replace('<', '&lt;')}</text:p>"
        return f'<table:table-cell office:value-type="string">{words}</table:table-cell>'

    row_tag = f'<table:table-row table:number-rows-repeated="{repeats}">'
    body = "".join(f"{row_tag}{''.join(map(cell, row))}</table:table-row>" for row in table)
    padding = (  # as LibreOffice ends a sheet
        '<table:table-row table:number-rows-repeated="1048000">'
        '<table:table-cell table:number-columns-repeated="1024"/></table:table-row>'
    )
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f'<table:table table:name="Class">{body}{padding}</table:table>',
        }
    )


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


@pytest.fixture
def read(tmp_path):
    def call(content, column=""):
        path = tmp_path / "class"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_class_list(path, column)

    return call


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_saving_of_one_list_gives_the_same_entrants(read, layout, saving):
    assert read(SAVINGS[saving](LAYOUTS[layout])).names == NAMES


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1250", ("Łukasz Wróbel", "Małgorzata Dąb")),
        ("cp1251", ("Иван Петров", "Юлия Орлова")),
        ("cp1253", ("Νίκος Βλάχος", "Ελένη Παππά")),
        ("cp1254", ("Elif Aydın", "Ayşe Doğan")),
    ],
)
def test_a_code_page_is_guessed_with_a_warning(read, encoding, names):
    found = read("\n".join(names).encode(encoding))
    assert found.names == names
    assert "isn't Unicode" in found.doubts[0].cause


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ada, Ben, Cy", ("Ada", "Ben", "Cy")),
        ("Ada\nBen", ("Ada", "Ben")),
        ("Pupil 1\nPupil 2\nPupil 3", ("Pupil 1", "Pupil 2", "Pupil 3")),
        ("P1\nP2\nP3", ("P1", "P2", "P3")),
        ('"Ada\nBen\nCy', ("Ada", "Ben", "Cy")),
        ("Ben\nAda (nut allergy)\nBen", ("Ben (1)", "Ada", "Ben (2)")),
        ("Doe, Jo\nKing, Jr., Al\nRoe, Bo", ("Jo Doe", "Al King Jr.", "Bo Roe")),
        ("sep=;\nName;Age\nAda;9\nBen;8", ("Ada", "Ben")),
        ("Ada Ek\nEva List\nBen Ito\nCy Roe", ("Ada Ek", "Eva List", "Ben Ito", "Cy Roe")),
    ],
)
def test_typed_lists_are_read(read, text, names):
    assert read(text).names == names


def test_a_doubtful_column_is_refused_with_the_choices_and_then_chosen(read):
    text = "Kid,Guardian,Age\nAda Ek,Pat Ek,9\nBen Ito,Sam Ito,8\n"
    with pytest.raises(InputError, match=r"1 \(Kid\), 2 \(Guardian\)\."):
        read(text)
    for column in ("kid", "1", "A"):
        assert read(text, column).names == ("Ada Ek", "Ben Ito")
    with pytest.raises(InputError, match="no column 'Age'"):
        read(text, "Age")
    assert read("Kid,Guardian\nAda Ek,Pat Ek\nAl Li,Bo Li", "Kid").names == ("Ada Ek", "Al Li")
    assert read("Ek,Ada\nIto,Ben\n", "2,1").names == ("Ada Ek", "Ben Ito")


def test_a_row_that_is_left_out_is_reported_by_its_number_alone(read):
    (doubt,) = read("Name,Mail\nAda,a@example.com\n,b@example.com\nCy,c@example.com").doubts
    assert doubt.cause.endswith("in row 3, so that was left out.")
    assert "@" not in doubt.worded()


def test_five_hundred_entrants_are_the_most(read):
    lines = [f"Pupil {number}\n" for number in range(501)]
    assert len(read("".join(lines[:500])).names) == 500
    with pytest.raises(InputError, match="more than the 500"):
        read("".join(lines))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (lambda: "Ada\n" * 1_250_001, "larger than the limit"),
        (lambda: "Ada\n" * 1_000_000, "more than the 500"),
        (lambda: zipped({"xl/sharedStrings.xml": b" " * 31_000_000}), "unpacks to far more"),
        (lambda: as_xlsx(rows("{first}"), XFD1048576="x"), "unpacks to far more"),
        (lambda: as_ods(rows("{first}"), repeats=10**9), "unpacks to far more"),
        (lambda: as_xlsx(rows("{first}"))[:900], "no list that kitgen can read"),
        (lambda: as_xls(rows("{first}"))[:900], "no list that kitgen can read"),
        (lambda: "%PDF-1.4\nobj\n", "no list that kitgen can read"),
        (lambda: "\n \n", "is empty"),
        (lambda: "1,2\n3,4\n", "has no names"),
        (lambda: "First name,Last name,ID", "has no names"),
        (lambda: "Student,Section\n,4b\n,4b\n,4b", "has no names"),
        (lambda: "Name\nAda\n", "needs 2 entrants"),
    ],
)
def test_what_is_no_class_list_is_refused(read, content, message):
    with pytest.raises(InputError, match=message):
        read(content())

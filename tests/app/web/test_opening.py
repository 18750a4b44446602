"""Opening kit files, saved files and our PDFs, and saving a kit file."""

# ruff: noqa: F811

import base64
import io
import json
from pathlib import Path
from zipfile import ZipFile

import pypdf
import pytest
from browsing import browser, makes, page  # noqa: F401
from ink import ROOT
from kitgen.app.web.security import limits
from kitgen.print import Font
from PIL import Image
from playwright.sync_api import expect

SMALL = {"crossings": "7", "starts": "free"}
SMALL_FLAGS = ("--crossings=7", "--starts=free", "--seed=3")
NAMES = b"Al\nBo\nCy\nDi\n"
FONT = Path(Font.bundled("It").path)
CLASS_KIT = """seed = 5
formats = ["svg"]
[tournament]
list = "lists/class.txt"
rounds = 1
crossings = 7
starts = "free"
"""


def opening(client, name, data):
    headers = {"Content-Type": "application/octet-stream", "File-Name": name}
    return client.ask("/api/jobs/open", data, "POST", **headers).json


def sent(opened):
    return opened["upload"]["name"], base64.b64decode(opened["upload"]["data"])


def download(client, job):
    assert job["state"] == "done", job
    return client.ask(f"{job['path']}/file").body


def unzipped(data):
    archive = ZipFile(io.BytesIO(data))
    return {name: archive.read(name) for name in archive.namelist()}


def kit_job(client, text, named=(), **options):
    uploads = {f"file/{path}": (Path(path).name, data) for path, data in dict(named).items()}
    return client.job("kit", {"file": ("kit.toml", text.encode()), **uploads}, **options)


def carried(pdf):
    """Its boards. Its footers are the page's own."""
    files = pypdf.PdfReader(io.BytesIO(pdf)).attachments
    return {name: json.loads(data) for name, (data,) in files.items()}


@pytest.mark.parametrize(
    ("example", "wanted"),
    [("family-evening", []), ("class-of-30", ["class-of-30.csv"]), ("convention-table", [])],
)
def test_each_example_is_within_the_pages_limits(client, example, wanted):
    file = ROOT / "examples" / f"{example}.toml"
    kit = opening(client, "no-suffix", file.read_bytes())["upload"]["kit"]
    assert [each["name"] for each in kit["wanted"]] == wanted and "seed" not in kit["open"]
    named = {f"file/{name}": (name, file.with_name(name).read_bytes()) for name in wanted}
    key = client.order("kit", {"file": (file.name, file.read_bytes()), **named}).json["id"]
    while "read" not in (status := client.ask(f"/api/jobs/{key}").json):
        assert status["state"] != "failed", status
    client.ask(f"/api/jobs/{key}", method="DELETE")
    assert status["state"] != "failed" and status["read"]["settings"]


def test_a_kit_file_gives_the_commands_files_from_the_files_sent_with_it(client, kitgen):
    picture = io.BytesIO()
    Image.new("RGB", (90, 80), "teal").save(picture, "PNG")
    named = {
        "a/line.svg": (ROOT / "examples/doodle.svg").read_bytes(),
        "b/line.svg": NAMES,
        "own.ttf": FONT.read_bytes(),
        "art/gate.png": picture.getvalue(),
    }
    text = """seed = 5\npaper = "A4"\nlang = "en"\nfont = "own.ttf"\ntitle = "Club"
        [board]\nfrom = "a/line.svg"\nstarts = "free"
        [tournament]\nlist = "b/line.svg"\nrounds = 1\ncrossings = 7\nstarts = "free"
        [entagon]\nart = "art"\npick = 1\nonly = "tiles"\nink = "low"
    """
    for name, data in (named | {"kit.toml": text.encode()}).items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_bytes(data)
    kitgen("kit", "kit.toml", "-o", "made")
    files = unzipped(download(client, kit_job(client, text, named, paper="Letter", seed="1")))
    assert files.keys() == {path.name for path in Path("made").iterdir()}
    for name, pdf in files.items():
        own, commands = carried(pdf), carried(Path("made", name).read_bytes())
        assert own and own == commands


@pytest.mark.parametrize(
    ("table", "key", "path"),
    [
        ("tournament", "list", ROOT / "examples/class-of-30.csv"),
        ("board", "from", ROOT / "examples/doodle.svg"),
        ("board", "shape", ROOT / "examples/doodle.svg"),
        ("rules", "lang", ROOT / "app/i18n/de.po"),
        ("rules", "font", FONT),
        ("entagon", "art", ROOT / "examples"),
    ],
)
def test_a_file_that_a_kit_file_names_is_asked_for_and_never_read_from_the_disk(
    client, table, key, path
):
    (problem,) = kit_job(client, f"[{table}]\n{key} = '{path}'")["problems"]
    assert problem["field"] == "file" and f"needs {path}." in problem["error"]


def test_the_visitors_paper_holds_only_where_the_kit_file_names_none(client):
    text = '[[rules]]\n[[rules]]\npaper = "A4"'
    assert opening(client, "a", text.encode())["upload"]["kit"]["open"] == ["paper", "lang", "seed"]
    pages = kit_job(client, text, paper="Letter")["result"]["pages"]
    assert (pages[0]["width"], pages[-1]["width"]) == (215.9, 210)
    (problem,) = kit_job(client, "[entagon]\npick = 3", seed="1")["problems"]
    assert "needs to know the deck" in problem["error"]  # not the page's seed


def test_the_build_is_the_visitors_only_where_the_kit_file_names_none(client):
    text = '[entagon]\nonly = "rules"\nink = "low"\n'
    named = f'{text}build = "flap"'
    for kit, is_open in ((text, True), (named, False), (f'build = "dots"\n{text}', False)):
        assert ("build" in opening(client, "a", kit.encode())["upload"]["kit"]["open"]) == is_open
    chosen = kit_job(client, text, build="bands")["result"]
    assert not chosen["magnet_warning"] and "--build bands" in chosen["command"]
    assert kit_job(client, named, build="bands")["result"]["magnet_warning"]


def test_a_refused_text_stands_in_the_same_quotation_marks_as_its_field(client):
    (problem,) = client.job("rules", paper="10 x 15")["problems"]
    assert "“Paper” can't be “10 x 15”." in problem["error"] and "10x15cm" in problem["error"]


@pytest.mark.parametrize("keys", ["count = 151", 'count = 100\ncrossings = 200\npaper = "A1"'])
def test_a_kit_file_is_held_to_the_pages_limits(client, keys):
    (problem,) = kit_job(client, f"[board]\n{keys}")["problems"]
    assert problem["code"] == "too-large"


def test_a_large_pdf_opens_under_any_name_and_only_what_it_carries_is_sent_again(client):
    pdf = download(client, client.job("board", **SMALL, count="2", names="Al,Bo"))
    writer, large = pypdf.PdfWriter(clone_from=io.BytesIO(pdf)), io.BytesIO()
    writer.add_attachment("photo", bytes(limits.MOST_UPLOAD_MB * limits.MB))
    writer.write(large)
    opened = opening(client, "download.json", large.getvalue())
    assert opened["upload"]["saved"]["options"]["names"] == "Al,Bo"
    assert len(sent(opened)[1]) < len(pdf)
    assert carried(download(client, client.job("print", {"saved": sent(opened)}))) == carried(pdf)


def test_what_cant_be_opened_gets_one_message(client):
    rules = download(client, client.job("rules"))
    board = download(client, client.job("board", **SMALL, format="json"))
    for name, data, words in [
        ("a.pdf", rules, "carries no board or deck"),
        ("a.pdf", rules[:900], "damaged"),
        ("a.json", board[:900], "cut off"),
        ("a.json", b'{"name": "other"}', "nothing that kitgen can open"),
        ("a.pdf", b"", "nothing that kitgen can open"),
        ("a.png", (ROOT / "examples/browser.png").read_bytes()[:5000], "nothing that kitgen"),
        ("a.txt", b"[board]\ncrosings = 7", "Did you mean 'crossings'?"),
        ("a.toml", b"title = Club", "straight double quotes"),
    ]:
        (problem,) = opening(client, name, data)["problems"]
        assert words in problem["error"] and name in problem["error"]


def test_the_page_saves_a_kit_file_that_makes_the_same_again(client, kitgen):
    drawing = {"from": ("doodle.svg", (ROOT / "examples/doodle.svg").read_bytes())}
    order = {"seed": "4", "title": "Club", "starts": "free", "paper": "A5"}
    files = unzipped(download(client, client.job("board", drawing, "toml", **order)))
    for name, data in files.items():
        Path(name).write_bytes(data)
    (name,) = files.keys() - {"doodle.svg"}
    kitgen("kit", name, "-o", "made")
    (again,) = Path("made").iterdir()
    assert carried(again.read_bytes()) == carried(
        download(client, client.job("board", drawing, **order))
    )
    listed = {"list": ("a.csv", b"Name,Mark\nAl,poor\nBo,good")}
    text = download(client, client.job("tournament", listed, "toml", column="1")).decode()
    assert '"Bo"' in text and "poor" not in text


def test_a_font_is_its_senders_alone(client):
    def title_in(font):
        return client.job("rules", {"font": ("own.ttf", font)}, "svg", title="Club")

    fonts = FONT.read_bytes(), Path(Font.bundled("Light").path).read_bytes()
    assert len({download(client, title_in(font)) for font in fonts}) == 2
    (problem,) = title_in(b"text")["problems"]
    assert problem["field"] == "font"


def test_the_first_screen_opens_each_kind_of_file(page, kitgen):
    Path("class.txt").write_bytes(NAMES)
    Path("club.toml").write_text(CLASS_KIT)
    Path("notes.txt").write_text("Buy milk")
    kitgen("tournament", "class.txt", "--swiss", *SMALL_FLAGS, "-o", "cup.json", "-o", "round.pdf")
    chooser = page.locator("#open-file")
    page.goto("/")
    expect(page.locator("#opening")).to_be_visible()  # only then does the chooser listen
    chooser.set_input_files("notes.txt")
    expect(page.locator("#open-error")).to_contain_text("notes.txt is nothing")

    chooser.set_input_files("club.toml")
    page.get_by_label("It needs “lists/class.txt”.").set_input_files("class.txt")
    makes(page, "club.toml")
    page.get_by_role("link", name="All games").click()
    chooser.set_input_files(["class.txt", "club.toml"])
    with page.expect_download() as saved:
        page.locator("#download").click()
    assert {"tournament.pdf", "tournament-1.svg"} <= {*ZipFile(saved.value.path()).namelist()}

    page.get_by_role("link", name="All games").click()
    dropped = page.evaluate_handle(
        """(bytes) => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([new Uint8Array(bytes)], "round.pdf"));
            return transfer;
        }""",
        list(Path("round.pdf").read_bytes()),
    )
    page.locator("#home-heading").dispatch_event("drop", {"dataTransfer": dropped})
    expect(page.locator("[data-field=saved] .chosen")).to_contain_text("round.pdf")
    makes(page)

    for _ in range(2):
        page.locator("#logo").click()
        chooser.set_input_files("cup.json")
        expect(page.locator("#tournament-view:visible, dialog[open]")).to_be_visible()
    expect(page.get_by_role("button", name="Keep the tournament")).to_be_visible()

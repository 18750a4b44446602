"""The files for each machine, read back as its program would read them."""

import io
import re
import shlex
from pathlib import Path

import ezdxf
import numpy as np
import pytest
import shapely
from ink import Svg, contours, paths, pdf_outlines, pdf_texts, pictures, xy
from kitgen.app import InputError, make
from kitgen.app.files.earlier import is_ours
from kitgen.layouts.entagon.sheets.cut_sheet import without_furniture
from kitgen.print import to_dxf
from PIL import Image
from scipy import ndimage

pytestmark = pytest.mark.usefixtures("kitgen")  # for its empty folder

LABEL = "{http://www.inkscape.org/namespaces/inkscape}label"
COLOURS = {
    "engrave": "#000000",
    "magnets": "#0000ff",
    "fold": "#0000ff",
    "holes": "#00e000",
    "cut": "#ff0000",
}


def kit(**options):
    return make("entagon", **{"seed": 1, "ink": "low"} | options)


def names(files):
    return [re.sub(r"^entagon-2p-42-seed1", "", Path(file).name) for file in files]


def layers(svg):
    return {layer.get("id"): layer for layer in svg.root if layer.tag.endswith("}g")}


def polylines(file, layer):
    found = ezdxf.readfile(file).modelspace().query(f"*[layer=='{layer}']")
    return [np.array([complex(x, 297 - y) for x, y in each.get_points("xy")]) for each in found]


def test_a_laser_gets_exact_colours_in_the_order_of_work():
    files = kit(cutter="laser", pick=[4], build="pair", pockets=True, ink="full").save()
    pages = [f"-laser-{page}.{suffix}" for suffix in ("svg", "dxf") for page in (1, 2, 3)]
    assert names(files) == ["-laser.pdf", *pages] and all(map(is_ours, files))
    expected = [["engrave", "cut"], ["engrave", "magnets", "holes", "cut"], ["holes", "cut"]]
    for svg, dxf, order in zip(files[1:4], files[4:], expected, strict=True):
        assert list(layers(Svg(svg))) == order
        for name, layer in layers(Svg(svg)).items():
            pens = {(path.get("fill"), path.get("stroke")) for path in paths(layer)}
            assert pens == {(COLOURS[name], None) if name == "engrave" else ("none", COLOURS[name])}
        drawing = ezdxf.readfile(dxf)
        pens = [(each.dxf.layer.lower(), each.rgb.to_hex()) for each in drawing.modelspace()]
        assert list(dict.fromkeys(pens)) == [(name, COLOURS[name]) for name in order]
        assert not drawing.audit().has_errors
    burnt = [shapely.LinearRing(xy(ring)) for ring in polylines(files[4], "ENGRAVE")]
    gon = shapely.MultiPoint(xy(np.concatenate(polylines(files[4], "CUT")))).convex_hull
    assert all(map(gon.contains, burnt))
    assert not shapely.STRtree(burnt).query(burnt, "crosses").size


@pytest.mark.parametrize("ink", ["full", "low", "black"])
def test_a_dxf_keeps_the_teeth_of_red_edges(ink):
    [page] = kit(pick=[4], backs="none", ink=ink).pages()
    Path("t.dxf").write_bytes(to_dxf(without_furniture(page)))  # whose letters are slow to read
    triangles = [shapely.Polygon(xy(at)) for at in polylines("t.dxf", "ENGRAVE") if len(at) == 3]
    assert sum(abs(each.area - 1.36) < 0.02 for each in triangles) == 51


def test_a_silhouette_cuts_where_the_sheet_says_whatever_the_printer():
    pdf, dxf, svg = kit(cutter="silhouette", pick=[1], backs="none", scale=(98, 98)).save()
    found = layers(Svg(svg))
    assert [layer.get(LABEL) for layer in found.values()] == ["Regmarks", "cut"]
    assert len(ezdxf.readfile(dxf).modelspace()) == 1
    [cut] = polylines(dxf, "CUT")
    assert np.abs(np.diff(cut)) == pytest.approx([70] * (len(cut) - 1), abs=0.01)
    assert np.abs(contours(found["cut"])[0][:3] - cut[:3]).max() < 0.005

    [text] = pdf_texts(pdf)
    told = map(float, re.findall(r"\d+(?:\.\d+)?", text.partition("Marks in mm")[2]))
    _, _, left, top, right, bottom, width, height, *of_cuts = told
    square, angle, foot = (
        contours(Svg(svg).by_id(f"regmark-{at}"))[0] for at in ("tl", "tr", "bl")
    )
    assert (square.real.min(), square.imag.min()) == (left, top)
    assert angle.real.max() == left + width == 210 - right
    assert foot.imag.max() == top + height == 297 - bottom
    box = np.ptp(cut.real), np.ptp(cut.imag), cut.real.min(), cut.imag.min()
    assert of_cuts == pytest.approx(box, abs=0.06)
    centre = 105 + 148.5j
    printed = np.concatenate([each.at for each in pdf_outlines(pdf)]) * 0.98 + 0.02 * centre
    assert max(np.abs(printed - point).min() for point in (*cut, *angle)) < 0.02


@pytest.mark.parametrize(
    "options",
    [
        {"cutter": "silhouette", "paper": "Letter", "only": "tiles,tokens", "gons": 16},
        {"registration": True, "backs": "duplex", "flip": "short", "side": 40, "paper": "A6"},
        {"registration": True, "backs": "fold", "paper": "A5"},
        {"cutter": "silhouette", "build": "printed", "paper": "A5"},
    ],
)
def test_twenty_millimetres_stay_clear_at_each_mark(options):
    kit(**{"only": "tiles", "gons": 10} | options).save("t.pdf")
    for picture in pictures("t.pdf", 50.8):  # two pixels to the millimetre
        ink = np.asarray(picture.convert("L")) < 245
        square, angle, foot = ink[20:60, 20:60], ink[20:60, :-20][:, -40:], ink[:-20][-40:, 20:60]
        assert square[:9, :9].all() and not (square[12:].any() or square[:, 12:].any())
        assert angle[0].any() and not angle[2:, :-3].any()
        assert foot[:, 0].any() and not foot[:-3, 2:].any()


@pytest.mark.parametrize(
    ("options", "count", "area"),
    [
        ({"pick": range(1, 11), "backs": "none"}, 10, 70**2 * 3**0.5 / 4),
        ({"pick": [1, 2], "build": "bands"}, 2, 3530),
        ({"only": "tokens"}, 57, 15**2),  # with the marker
    ],
)
def test_a_cricut_gets_pieces_apart_in_a_picture_of_one_width(options, count, area):
    (_, data), *_ = kit(cutter="cricut", scale=(98, 98), **options).files(Path("c.png"))
    picture = Image.open(io.BytesIO(data))
    assert picture.getchannel("A").getbbox() == (0, 0, *picture.size)
    pixel = 170 / picture.width
    assert pixel == pytest.approx(25.4 / 300, rel=0.001) and picture.height * pixel <= 235
    pieces, _ = ndimage.label(np.asarray(picture.getchannel("A"))[::2, ::2])
    areas = np.bincount(pieces.ravel())[1:] * (2 * pixel) ** 2
    assert np.sum(np.abs(areas / area - 1) < 0.025) == count


def test_layers_pick_what_a_true_sized_file_holds():
    options = {"pick": [1], "build": "bands", "backs": "duplex", "scale": (98, 98)}
    files = kit(layers="cut,fold", only="tiles,rules", **options).save("t.svg", "t.dxf")
    assert names(files) == ["t.svg", "t.dxf"]  # neither the back nor the rules
    assert list(layers(Svg("t.svg"))) == ["fold", "cut"]
    assert {each.dxf.layer for each in ezdxf.readfile("t.dxf").modelspace()} == {"FOLD", "CUT"}
    longest = max(np.abs(np.diff(at)).max() for at in contours(Svg("t.svg").by_id("cut")))
    assert longest == pytest.approx(70 + 16 * 3**0.5, abs=0.01)


def test_a_file_has_the_number_of_its_page():
    product = kit(cutter="silhouette", pick=[1], backs="duplex", only="tiles,tokens,rules")
    assert names(product.save("t.dxf")) == ["t-1.dxf", "t-3.dxf", "t-5.dxf"]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"cutter": "cricut", "paper": "A5"}, "too small"),
        ({"cutter": "cricut", "side": 200}, "fit in a picture"),
        ({"cutter": "laser", "only": "rules"}, "nothing to cut"),
        ({"cutter": "laser", "only": "box"}, "box is cut by hand"),
        ({"layers": "fold", "pick": [1]}, "these layers"),
    ],
)
def test_a_contradiction_is_refused(options, words):
    with pytest.raises(InputError, match=words):
        kit(**options).save("t.svg")


def test_what_a_cutter_cannot_use_is_named():
    unusable = {"backs": "duplex", "kerf": 0.2, "registration": True, "scale": (99, 99)}
    unused = kit(cutter="cricut", **unusable).options.kit.unused()
    assert {problem.option for problem in unused} == set(unusable)


def test_a_command_a_saved_deck_and_a_kit_file_give_the_same_files(kitgen):
    product = kit(cutter="silhouette", pick=[1], backs="none")
    files = product.save()
    product.save("deck.json")
    again = kitgen("", *shlex.split(product.command)[1:], "-o", "again.dxf")
    assert "As-Is" in again.out and Path("again.dxf").read_bytes() == files[1].read_bytes()
    assert make("print", saved="deck.json", pick=[1]).save() == files
    Path("k.toml").write_text(
        'seed = 1\n[entagon]\ncutter = "silhouette"\npick = 1\nbacks = "none"'
    )
    in_folder = make("kit", file="k.toml").save("k")
    assert names(in_folder) == ["entagon.pdf", "entagon.dxf", "entagon.svg"]


def test_a_cricut_picture_is_refused_where_it_would_lie_in_the_margin(refused):
    assert "smaller --margin" in refused("entagon --cutter cricut --paper Letter --margin 29")


@pytest.mark.parametrize(
    ("flags", "is_printed"),
    [
        ("--build bands", False),
        ("--build bands --layers cut", True),
        ("--build bands --registration --backs duplex", True),
        ("--build pair --pockets", False),
        ("--build pair --pockets --layers holes,cut --registration", True),
    ],
)
def test_a_lasers_guide_and_terminal_name_the_colours_of_its_files(kitgen, flags, is_printed):
    out = kitgen(f"entagon --cutter laser --seed 1 --pick 1 --only tiles,guide {flags}").out
    (pdf,) = Path().glob("*.pdf")
    guide = " ".join(page for page in pdf_texts(pdf) if "build guide" in page)
    colours = {COLOURS[name] for file in Path().glob("*.svg") for name in layers(Svg(file))}
    work = {"#0000ff": "score the blue", "#00e000": "cut the green", "#ff0000": "cut the red"}
    for words in (guide.lower(), out.lower()):
        assert {colour for colour in work if work[colour] in words} == colours - {"#000000"}
        assert ("fill the black" in words) == (not is_printed)
        assert ("leave out the black" in words) == (is_printed and "#000000" in colours)
    assert ("Print the sheets" in guide.partition("Open each SVG")[0]) == is_printed
    assert ("dashed line" in guide) == (is_printed and "bands" in flags)
    assert "catch fire" in guide and "Cut the middle layer" not in guide


def sent_by_inkscape_silhouette(file):
    """It sends every layer but those with one of these words in their label."""
    skipped = re.compile("print|regmark|cuttingmat", re.IGNORECASE)
    return {
        name for name, layer in layers(Svg(file)).items() if not skipped.search(layer.get(LABEL))
    }


@pytest.mark.parametrize("build", ["bands", "flap", "pair", "printed"])
def test_a_blade_gets_nothing_but_cuts(build):
    options = {"build": build, "pockets": build == "pair", "pick": [1], "only": "tiles,tokens"}
    for file in kit(cutter="silhouette", **options).save("s.svg", "s.dxf"):
        if file.suffix == ".svg":
            assert sent_by_inkscape_silhouette(file) - {"holes"} == {"cut"}
        else:
            assert {each.dxf.layer for each in ezdxf.readfile(file).modelspace()} <= {
                "HOLES",
                "CUT",
            }
    for file in kit(cutter="cricut", **options).save("c.svg"):
        assert set(layers(Svg(file))) <= {"holes", "cut"}


@pytest.mark.parametrize(("asked", "sent"), [("engrave,fold,cut", "cut"), ("fold", "fold")])
def test_folds_are_sent_to_a_silhouette_only_from_a_file_of_their_own(asked, sent):
    kit(cutter="silhouette", build="bands", pick=[1], layers=asked).save("s.svg")
    assert "fold" in layers(Svg("s.svg")) and sent_by_inkscape_silhouette("s.svg") == {sent}

from itertools import combinations
from random import Random

import numpy as np
import pikepdf
import pytest
import shapely
from ink import Svg, paths, points, xy
from kitgen.generator.entagon import DeckSpec, make_deck
from kitgen.generator.entagon.play import lessons
from kitgen.generator.entagon.play.galaxy import Galaxy
from kitgen.generator.entagon.play.showpiece import showpiece
from kitgen.layouts.entagon.art.action_icons import ACTIONS, action_icon
from kitgen.layouts.entagon.art.belt import EDGE_DUST
from kitgen.layouts.entagon.art.brush import DUST, SPACE
from kitgen.layouts.entagon.art.galaxy import galaxy_picture, showpiece_picture
from kitgen.layouts.entagon.art.posing import best_viewpoint, corners_in_use
from kitgen.layouts.entagon.art.viewpoint import EYE_DISTANCE
from kitgen.layouts.entagon.booklets import play_pictures
from kitgen.layouts.entagon.kit import INKS
from kitgen.layouts.style import INK
from kitgen.print import Page
from kitgen.print.formats import to_svg
from kitgen.print.page import Path, leaves
from kitgen.print.shapes import blend, flattened

DECK = make_deck(DeckSpec(4, 60), 2)
BELT_LINE = blend(blend(SPACE, DUST, EDGE_DUST), INK, 0.65)


def grown(seed, size):
    rng = Random(seed)
    gons = rng.sample(range(len(DECK.gons)), size)
    galaxy = Galaxy(*gons[:2])
    for pair in zip(gons[2::2], gons[3::2], strict=True):
        lifted = rng.choice([gon for gon in galaxy.faces if galaxy.has_room_over(gon)])
        galaxy = galaxy.grown(lifted, rng.randrange(3), pair, (rng.randrange(3), rng.randrange(3)))
    return galaxy


def written(tmp_path, galaxies, **options):
    picture = galaxy_picture(DECK, galaxies, INKS["low"], 200, 200, **options)
    (tmp_path / "g.svg").write_bytes(to_svg(Page(200, 200, tuple(picture.block.shapes))))
    return Svg(tmp_path / "g.svg")


def faces(svg):
    """Each gon's group by its index, in the order of painting."""
    return {int(each.get("class").split("-")[-1]) - 1: each for each in svg.by_class("in-galaxy")}


def outline(group):
    return points(paths(group)[0])[:3]


def first_hit(galaxy, eye, target):
    """The gon that a ray meets first."""
    hits = []
    for gon, face in galaxy.faces.items():
        a, b, c = (np.array(galaxy.points[corner]) for corner in face)
        u, v, far = np.linalg.solve(np.column_stack([b - a, c - a, eye - target]), eye - a)
        if min(u, v, 1 - u - v) > 0:
            hits.append((far, gon))
    return min(hits)[1]


@pytest.mark.parametrize("seed", range(6))
def test_what_is_painted_on_top_is_what_a_ray_from_the_eye_meets_first(tmp_path, seed):
    galaxy = grown(seed, 20 + 8 * seed)
    view = best_viewpoint(galaxy)
    drawn = {gon: outline(group) for gon, group in faces(written(tmp_path, [galaxy])).items()}
    corners = np.array(corners_in_use(galaxy))
    middle = corners.mean(axis=0)
    radius = np.linalg.norm(corners - middle, axis=1).max()
    eye = middle + EYE_DISTANCE * radius * np.array(view.to_eye)

    def seen(point):
        offset = point - eye
        level = offset @ view.right + 1j * (offset @ np.cross(view.to_eye, view.right))
        return level / -(offset @ view.to_eye)

    gon, on_page = next(iter(drawn.items()))
    a, b, _ = (seen(np.array(galaxy.points[corner])) for corner in galaxy.faces[gon])
    areas = {gon: shapely.Polygon(xy(at)) for gon, at in drawn.items()}
    rng, hidden = np.random.default_rng(seed), 0
    for gon, face in galaxy.faces.items():
        target = rng.dirichlet((3, 3, 3)) @ np.array([galaxy.points[corner] for corner in face])
        at = on_page[0] + (seen(target) - a) * (on_page[1] - on_page[0]) / (b - a)
        spot = shapely.Point(at.real, at.imag)
        if min(area.boundary.distance(spot) for area in areas.values()) > 0.1:
            *_, top = (each for each, area in areas.items() if area.contains(spot))
            assert top == first_hit(galaxy, eye, target)
            hidden += top != gon
    assert hidden > 5


@pytest.mark.parametrize("seed", range(4))
def test_belts_reach_the_neighbours_that_they_reach_in_the_engine(tmp_path, seed):
    galaxy = grown(seed, 24)
    drawn = faces(written(tmp_path, [galaxy]))
    checked = 0
    for gon, group in drawn.items():
        belts = [points(path) for path in paths(group) if path.get("stroke") == BELT_LINE]
        own = outline(group)
        for side, (other, _) in enumerate(galaxy.across(gon)):
            if belts and other in drawn:
                shared = [at for at in own if abs(outline(drawn[other]) - at).min() < 0.02]
                inside = 0.85 * np.mean(shared) + 0.15 * own.mean()
                is_reached = shapely.contains_xy(shapely.Polygon(xy(belts[0])), *xy([inside])[0])
                assert is_reached == (side in DECK.gons[gon].asteroid_sides)
                checked += 1
    assert checked


@pytest.mark.parametrize(
    "flags", ["--only rules,box", "--only guide --build bands", "--only guide"]
)
def test_no_face_in_perspective_is_drawn_as_its_mirror_image(kitgen, flags):
    kitgen(f"entagon --gons 12 --ink low {flags} -o k.pdf")
    skewed = 0
    with pikepdf.open("k.pdf") as pdf:
        for page in pdf.pages:
            for step in pikepdf.parse_content_stream(page, "cm")[2:]:  # these two set up the page
                a, b, c, d, *_ = map(float, step.operands)
                if abs(a * a + b * b - c * c - d * d) + abs(a * c + b * d) > 1e-4:
                    assert a * d - b * c > 0
                    skewed += 1
    assert skewed >= 2


def test_every_ship_shows_on_its_gon_or_beside_the_galaxy(tmp_path):
    galaxy = grown(1, 4)
    svg = written(tmp_path, [galaxy], ships=list(galaxy.faces))
    drawn, standing = faces(svg), svg.by_class("standing")
    assert len(standing) >= 2 and len(standing) + len(svg.by_class("behind")) == 4
    for ship in standing:
        gon = list(galaxy.faces)[int(ship.get("class")[-1]) - 1]
        middle = points(paths(ship)[0]).mean()
        assert shapely.contains_xy(shapely.Polygon(xy(outline(drawn[gon]))), *xy([middle])[0])


def test_any_gon_can_be_turned_to_the_reader():
    galaxy = grown(3, 14)
    for gon in galaxy.faces:
        assert gon in galaxy_picture(DECK, [galaxy], INKS["low"], 50, 50, facing=[gon]).spots


def test_galaxies_stand_apart_and_an_empty_universe_is_blank(tmp_path):
    galaxies = [Galaxy(0, 1).grown(0, 0, (2, 3), (0, 0)), Galaxy(4, 5), Galaxy(6, 7)]
    drawn = faces(written(tmp_path, galaxies))
    areas = [
        shapely.union_all(
            [shapely.Polygon(xy(outline(drawn[g]))) for g in each.faces if g in drawn]
        )
        for each in galaxies
    ]
    assert all(first.distance(second) > 5 for first, second in combinations(areas, 2))
    assert not faces(written(tmp_path, []))


def assert_within(shapes, corner, size):
    for path in (leaf for leaf in leaves(shapes) if isinstance(leaf, Path) and leaf.contours):
        at = np.array([z for each in path.contours for z in flattened(each, 2)]) - corner
        assert at.real.min() > -0.3 and at.real.max() < size.real + 0.3
        assert at.imag.min() > -0.3 and at.imag.max() < size.imag + 0.3


def test_pictures_keep_to_their_frames():
    brush = INKS["black"]
    names = [name for name in vars(play_pictures) if name.endswith("_picture")]
    blocks = [getattr(play_pictures, name)(brush) for name in names if name != "galaxy_picture"]
    blocks.append(showpiece_picture(make_deck(DeckSpec(2, 10), 0), brush, 60, 40))
    assert len(blocks) > 3
    for block in blocks:
        assert_within(block.shapes, 0, complex(block.width, block.height))
    for action in ACTIONS:
        assert_within([action_icon(action, 10 + 10j, 20, brush)], 0, 20 + 20j)


def test_the_lessons_are_legal_play():
    for count, placing in enumerate(lessons.PLACINGS[2:], 2):
        assert lessons.after(count).allows(placing)
    tip = lessons.first_removal()
    assert (tip.pair, tip.lid) in [(each.pair, each.third) for each in lessons.after(4).removals]
    assert lessons.after(5).fields[lessons.FIELD] >= 2


@pytest.mark.parametrize(("gons", "shown"), [(10, 10), (42, 16), (180, 16)])
def test_the_showpiece_has_one_gate_and_as_many_gons_as_the_deck_allows(gons, shown):
    deck = make_deck(DeckSpec(2, gons), 5)
    kinds = [deck.gons[gon].kind for gon in showpiece(deck).faces]
    assert len(kinds) == shown and kinds.count("warp") == 1


def test_place_and_remove_mark_the_hinge_the_tip_and_the_hands(kitgen, tmp_path):
    kitgen("entagon --only rules --ink low -o r.svg")
    pages = [Svg(path) for path in tmp_path.glob("r-*.svg")]
    for mark, least in (("hinge", 4), ("tip", 2), ("hand", 4)):
        assert sum(len(page.by_class(mark)) for page in pages) >= least

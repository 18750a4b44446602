"""What the form offers: the cards, and the fields that apply."""

from collections import Counter

import pytest
from kitgen.app.web.form.idle import RULES
from kitgen.app.web.server import create_app
from sweep import SCHEMA, SMALL, fields_of, misjudged

BUILDING = ["magnet_size", "pockets", "backs", "flip", "offset"]
CUTTING = ["kerf", "registration", "scale", "bleed", "offset"]
POSTER = ["sheets", "tile", "per_page", "landscape"]


@pytest.mark.parametrize(
    ("product", "values", "names"),
    [
        ("board", {"blank": "true"}, [*POSTER, "booklet", "labels", "starts", "seed"]),
        ("board", {"blank": "true", "booklet": "true", "count": "1"}, POSTER),
        ("board", {"blank": "true", "per_page": "2"}, POSTER),
        ("board", {"blank": "true", "sheets": "2"}, [*POSTER, "booklet"]),
        ("entagon", {"build": "bands"}, BUILDING),
        ("entagon", {"build": "dots", "backs": "duplex"}, BUILDING),
        ("entagon", {"build": "flap", "backs": "duplex"}, BUILDING),
        ("entagon", {"build": "pair"}, BUILDING),
        ("entagon", {"build": "printed"}, BUILDING[:-1]),
        ("entagon", {"cutter": "silhouette"}, CUTTING),
        ("entagon", {"cutter": "cricut", "build": "bands"}, [*CUTTING, "backs"]),
    ],
)
def test_a_field_is_hidden_just_when_it_does_nothing(product, values, names):
    assert misjudged(product, SMALL[product] | values, names) == []


def test_the_rules_name_only_fields_and_values_that_there_are():
    fields = {name: field for each in SCHEMA["products"] for name, field in fields_of(each).items()}
    for rule in RULES:
        assert set(rule.fields) <= fields.keys()
        for name, values in rule.when.items():
            known = {"*", "", "true", *(choice["value"] for choice in fields[name]["choices"])}
            assert values and set(",".join(values).split(",")) <= known


def test_every_row_of_cards_is_full():
    cards = Counter(card["shelf"] for card in SCHEMA["cards"])
    assert (cards["ready"], cards["first"] % 4, cards["more"] % 3) == (3, 0, 0)


def test_the_computers_country_holds_only_if_the_page_is_served_to_no_other(monkeypatch):
    monkeypatch.setenv("LC_ALL", "de_AT.UTF-8")
    apps = create_app(["127.0.0.1"]), create_app(["school.example"])
    assert [app.test_client().get("/api/page").json["country"] for app in apps] == ["AT", ""]

"""What must hold of every product's options."""

from random import Random

import pytest
from damage import damaged
from kitgen.app.errors import InputError
from kitgen.app.products import PRODUCTS, product_named
from kitgen.app.web.form.schema import page_schema

DECLARED = {product: product_named(product).takes.declared() for product in PRODUCTS}


@pytest.mark.parametrize("product", PRODUCTS)
def test_each_field_has_its_options_name_and_a_default_that_reads_back(product):
    for name, option in DECLARED[product].items():
        assert option.name == name
        if option.default is not None:
            assert option.read(option.spell(option.default)) == option.default


def test_the_form_speaks_of_no_flag_and_offers_no_path():
    fields = [each for form in page_schema(str)["products"].values() for each in form["fields"]]
    assert len(fields) >= 18
    assert {field["kind"] for field in fields if field["name"] == "font"} == {"file"}
    assert [field["name"] for field in fields if "--" in field["hint"]] == []


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("side", "7,5 cm"),
        ("ratio", "1:1.5:2.5:4"),
        ("paper", "300x400mm"),
        ("magnet_size", "5x2"),
        ("offset", "-1.5 2"),
        ("scale", "99.5% 1.002"),
        ("count", "1,000"),
    ],
)
def test_a_damaged_value_is_refused_or_reads_back_from_its_normal_form(name, text):
    rng, option = Random(3), DECLARED["kit"][name]
    option.read(text)
    for _ in range(400):
        try:
            value = option.read(damaged(text.encode(), rng).decode(errors="replace"))
        except InputError:
            continue
        assert option.spell(option.read(option.spell(value))) == option.spell(value)


@pytest.mark.parametrize("product", PRODUCTS)
def test_help_opens_with_examples_and_the_main_options(kitgen, product):
    opening, _, main = kitgen(f"{product} --help").out.partition("Main options:")
    assert 2 <= opening.count(f"    kitgen {product}") <= 3
    assert main.partition("\n\n")[0].count("\n  -") <= 12

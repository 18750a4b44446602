from collections import Counter

import pytest
from ink import Svg


@pytest.mark.parametrize(
    "flags", ["--gons 42", "--gons 66 --paper Letter", "--gons 48 --ratio 1:2:3:3 --build bands"]
)
def test_every_sheet_has_its_share_of_each_kind_and_every_gon_keeps_its_number(kitgen, flags):
    report = kitgen(f"entagon {flags} --only tiles --backs none --ink low -o t.svg --json").json
    deck = report["deck"]
    sheets = [Svg(file).by_class("gon") for file in report["files"]]
    numbers = [[int(gon.get("id").removeprefix("gon-")) for gon in sheet] for sheet in sheets]
    in_order = [number for sheet in numbers for number in sheet]
    assert in_order[:4] == [1, 2, 3, 4] and sorted(in_order) == list(range(1, len(deck) + 1))
    drawn = [gon.get("class") for sheet in sheets for gon in sheet]
    assert drawn == [f"gon {deck[number - 1]['kind']}" for number in in_order]
    in_stack = Counter(gon["kind"] for gon in deck[4:])
    for sheet in numbers:
        on_sheet = Counter(deck[number - 1]["kind"] for number in sheet if number > 4)
        for kind, count in in_stack.items():
            assert abs(on_sheet[kind] - count * on_sheet.total() / in_stack.total()) < 1.5

import subprocess
import sys

import pytest
from kitgen.layouts.entagon import Kit


@pytest.mark.parametrize(
    ("backs", "flip", "edge"),
    [("duplex", "long", "long"), ("duplex", "short", "short"), ("fold", "short", None)],
)
def test_only_duplex_backs_ask_for_a_two_sided_print(backs, flip, edge):
    assert Kit(backs=backs, flip=flip).duplex == edge


def test_the_choices_load_without_the_drawing_code():
    script = "import sys, kitgen.layouts.entagon.kit; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    drawing = [f"kitgen.layouts.entagon.{name}" for name in ("art.face", "sheets", "booklets")]
    assert set(loaded).isdisjoint(["numpy", *drawing])

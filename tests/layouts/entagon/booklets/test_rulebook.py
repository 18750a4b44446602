from ink import (
    pdf_texts,
)
from kitgen.generator.entagon.play.rules import CURES, RULINGS
from kitgen.layouts.entagon.booklets.rulebook import OURS


def test_the_rulebook_prints_every_ruling_of_the_engine_marked_as_ours(kitgen):
    kitgen("entagon --only rules -o r.pdf")
    text = " ".join(pdf_texts("r.pdf"))
    assert CURES < set(RULINGS) == OURS.keys()
    assert all(f"{ruling}†" in text for ruling in OURS.values())

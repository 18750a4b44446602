import pytest
from kitgen.generator import GameError
from kitgen.generator.entagon import Build, DeckSpec, Gon
from kitgen.generator.entanglement import Board, BoardSpec, Segment
from kitgen.generator.entanglement.record import board_from_record


@pytest.mark.parametrize(
    ("code", "attempt"),
    [
        ("bad-value", lambda: DeckSpec(gons=35)),
        ("bad-deck", lambda: Gon("empty", (0,))),
        ("bad-board", lambda: Board(0, 0, (Segment(0, 1, ()), Segment(1, 0, ())), 2, "classic")),
        ("damaged", lambda: board_from_record({})),
        ("no-room", lambda: BoardSpec(crossings=400)),
        ("no-room", lambda: Build("printed", side=200)),
        ("too-large", lambda: BoardSpec(crossings=130, starts="strict", sheets=4)),
    ],
)
def test_a_program_can_tell_refusals_apart_by_their_codes(code, attempt):
    with pytest.raises(GameError) as error:
        attempt()
    assert [problem.code for problem in error.value.problems] == [code]

"""The rules of Entanglement in our words."""

CREDIT = "Entanglement is a game by Alain Bellon."
OWN_START = "Each player takes a pen of their own colour and stands on their start; 1 begins."
FREE_START = "Each player takes a pen of their own colour and rings a different crossing on the outline, near their seat."
TURN = {
    "classic": "*On your turn,* trace one unmarked stretch from the crossing where you stand to the next one.",
    "open": "*On your turn,* trace one unmarked stretch from *any* crossing that you have reached to the next one.",
}
LIMITS = "Crossings may be shared. A curl leads back to where it began, so it is no move."
END = "*If you can't move on your turn, you are out. The last player left wins.*"
EXTRA = {
    "classic": "Optional: cross off a Split to move from any crossing you have reached.",
    "splits": "*Splits:* twice a game, cross off a number and move from any crossing that you have reached.",
    "fork": "*Fork:* cross off a number to grow a second head (two at most) from a crossing that you have reached. "
    "Move both heads every turn, this one too. A blocked head is lost.",
}
ROTATE = "*Seats matter here: play a round from each seat.*"
VARIANT_NAMES = {"classic": "classic", "splits": "with Splits", "open": "open net", "fork": "fork"}


def short_rules(variant: str, has_starts: bool, rotate: bool) -> str:
    parts = [
        OWN_START if has_starts else FREE_START,
        TURN.get(variant, TURN["classic"]),
        LIMITS,
        END,
    ]
    return " ".join([*parts, EXTRA.get(variant, ""), ROTATE if rotate else ""])


def screen_rules(variant: str) -> str:
    extra = (
        ""
        if variant == "classic"
        else EXTRA.get(variant, "").replace("cross off a number", "spend a Split")
    )
    return (
        " ".join([TURN.get(variant, TURN["classic"]), LIMITS, END, extra]).replace("*", "").strip()
    )

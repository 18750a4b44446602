"""The options in plain words, for people who know neither the games nor the flags.

An option that isn't here goes by its `FormField`.
"""

from __future__ import annotations

from ..options.option import FormField

MOST_CROSSINGS = 120
MOST_BOARDS = 150
MOST_GAMES = 5000

FIELDS = {
    "players": FormField("Players", "At least as many as there are names."),
    "names": FormField("Names", "With commas between them, such as Ada, Ben."),
    "title": FormField("Title", ""),
    "length": FormField("Length of a game", ""),
    "crossings": FormField(
        "Crossings", "Leave it empty to go by the length.", empty=True, most=MOST_CROSSINGS
    ),
    "count": FormField(
        "How many", "Boards, or puzzles where there are no boards.", empty=True, most=MOST_BOARDS
    ),
    "from": FormField("Your drawing", "One line that crosses itself and ends where it began."),
    "shape": FormField("Shape", "Or a letter, a number up to 99, or an SVG picture of your own."),
    "look": FormField("The line", ""),
    "blank": FormField("Empty frame", "The players draw the line themselves."),
    "variant": FormField("Way to play", ""),
    "starts": FormField("Starts", ""),
    "seed": FormField("Lucky number", "The same number gives the same sheets again.", empty=True),
    "lang": FormField("Language of the sheets", ""),
    "paper": FormField("Paper", ""),
    "landscape": FormField("Paper sideways", ""),
    "margin": FormField("Margin", "Millimetres left blank at each edge, or top:right:bottom:left."),
    "tile": FormField("Print in pieces on", "For large paper that your printer can't take."),
    "sheets": FormField("Poster", "How many sheets it fills, such as 4 or 2x3."),
    "per_page": FormField("Boards on a page", ""),
    "booklet": FormField("Folded booklet", "Print two-sided, then fold and staple."),
    "ink": FormField("Ink", ""),
    "labels": FormField("Number the segments", "For writing a game down."),
    "list": FormField("Class list", "Paste the names, one on each line, or open a spreadsheet."),
    "column": FormField("Columns with the names", "First names first."),
    "entrants": FormField("Who plays", "One on each line. You can correct, add and remove names."),
    "rounds": FormField("Rounds", ""),
    "level": FormField("Level", ""),
    "answers": FormField("Answers", ""),
    "saved": FormField("Saved file", "A PDF that kitgen made, or a .json file that you saved."),
    "moves": FormField("Moves so far", "The numbers of the segments, such as 12, 40."),
    "budget": FormField("Positions to search", "", most=200_000_000),
    "games": FormField("Simulated games", "", most=MOST_GAMES),
    "bots": FormField("Simulated players", "One for all seats, or one for each."),
    "gons": FormField(
        "Triangles", "An even number. Leave it empty to go by the length.", empty=True
    ),
    "ratio": FormField("Mix of triangles", "Warp gates : stations : asteroid fields : empty ones."),
    "red": FormField("Red edges", "The share of triangles that score double, such as 25%."),
    "rules": FormField("Rules", ""),
    "side": FormField("Side of a triangle", "In millimetres."),
    "build": FormField("What holds it together", ""),
    "magnet_size": FormField("Magnet size", "Diameter x thickness in millimetres, such as 5x2."),
    "backs": FormField("Backs of the triangles", ""),
    "flip": FormField("Two-sided printing turns on the", ""),
    "offset": FormField(
        "Offset of the backs",
        "The two numbers from your printer's measuring sheet, in millimetres, such as -1.5 0.5. "
        "Entagon needs them again, under More options.",
    ),
    "scale": FormField("What the 100 mm rulers measure", "Across and down, such as 99.5 100."),
    "cutter": FormField("Cutting machine", ""),
    "layers": FormField("Layers of an SVG or DXF", "Tick none to get the usual ones."),
    "kerf": FormField("Width of a laser's cut", "In millimetres; 0.2 is usual."),
    "registration": FormField("Marks for a craft cutter", "For print-then-cut."),
    "pockets": FormField("Middle layer", "With holes that hold the magnets."),
    "only": FormField("Parts to print", ""),
    "pick": FormField(
        "Only these triangles", "Their numbers, such as 3, 17, to replace lost ones."
    ),
}

# Where an option means something else for one product.
OWN_FIELDS = {("tournament", "players"): FormField("Players at each table", "")}

# Among the folded fields, these stand apart from those of the game.
ABOUT_PRINTING = {
    *("lang", "paper", "landscape", "margin", "tile", "sheets", "per_page", "booklet", "ink"),
    *("backs", "flip", "offset", "scale", "kerf", "registration", "pockets", "only", "pick"),
    *("cutter", "layers"),
}

# For each option, a label and an explanation for each of its values. Others show as they are.
CHOICES: dict[str, dict[str, tuple[str, str]]] = {
    "length": {"short": ("Short", ""), "normal": ("Normal", ""), "long": ("Long", "")},
    "shape": {
        "circle": ("Sun", ""),
        "heart": ("Heart", ""),
        "star": ("Star", ""),
        "fir-tree": ("Fir tree", ""),
        "egg": ("Egg", ""),
        "pumpkin": ("Pumpkin", ""),
        "fish": ("Fish", ""),
        "cat": ("Cat", ""),
        "rocket": ("Rocket", ""),
        "island": ("Island", ""),
        "balloon": ("Balloon", ""),
        "ghost": ("Ghost", ""),
    },
    "look": {
        "net": ("Even net", "Easiest to follow."),
        "scribble": ("Scribble", "Long sweeps and loops, as if drawn by hand."),
    },
    "variant": {
        "classic": ("Classic", "You always go on from where you stand. Begin with this."),
        "splits": ("With Splits", "Twice in a game, you may go on from anywhere you have been."),
        "open": ("Open net", "Every move may begin anywhere you have been."),
        "fork": ("Fork", "You may branch your line, and then move both of its ends each turn."),
    },
    "starts": {
        "fair": ("Fair", "Marked so that no seat is favoured in simulated games."),
        "strict": ("Extra fair", "Also tried with stronger simulated players. Takes longer."),
        "free": ("Free", "The players choose where they start."),
    },
    "ink": {
        "full": ("Colour", ""),
        "low": ("Little ink", "Line art, in colour."),
        "black": ("Black and white", "Suits any copier."),
    },
    "level": {
        "easy": ("Easy", "Win in 2 or 3 moves."),
        "medium": ("Medium", "Win in 4 to 6 moves."),
        "hard": ("Hard", "Win in 7 to 10 moves."),
        "mixed": ("Mixed", "From easy to hard."),
    },
    "answers": {
        "back": ("At the end", ""),
        "separate": ("In a file of their own", ""),
        "none": ("No answers", ""),
    },
    "rules": {
        "house": ("With our house rules", "Every game ends, and no trick wins."),
        "original": ("The designers' own", ""),
    },
    "build": {
        "bands": ("Elastic bands", "Thin card and scissors. Play tonight."),
        "dots": ("Hook-and-loop dots", "No magnets, so it suits young children."),
        "flap": ("Magnets in tape flaps", "Board, tape and disc magnets. Holds best."),
        "pair": ("Magnets in the edges", "Looks neatest. Needs a punch and epoxy."),
        "printed": ("3D-printed", "With rod magnets sealed in."),
    },
    "backs": {
        "separate": ("On sheets of their own", "To glue to the other side of the card."),
        "duplex": ("On the reverse", "Needs two-sided printing."),
        "fold": ("Across a fold", "Fold the sheet, and glue it."),
        "none": ("No backs", ""),
    },
    "cutter": {
        "none": ("Scissors or a knife", ""),
        "laser": ("Laser", "Engraves and cuts card or wood."),
        "silhouette": ("Silhouette", "Print the PDF, then let it cut."),
        "cricut": ("Cricut", "Pictures for Print Then Cut."),
    },
    "layers": {
        "cut": ("Cuts", ""),
        "holes": ("Holes", ""),
        "fold": ("Folds", ""),
        "magnets": ("Places of magnets and tape", ""),
        "engrave": ("Pictures and words", ""),
    },
    "flip": {"long": ("Long edge", ""), "short": ("Short edge", "")},
    "only": {
        "tiles": ("Triangles", ""),
        "tokens": ("Tokens and ships", ""),
        "rules": ("Rules", ""),
        "guide": ("Build guide", ""),
    },
    "bots": {
        "random": ("Random", "Makes any move."),
        "keen": ("Keen", "Plays by rules of thumb."),
        "miser": ("Miser", "Tries to win by one trick."),
        "hoarder": ("Hoarder", "Tries to win by one trick."),
        "builder": ("Builder", "Tries to win by one trick."),
        "look-ahead": ("Look-ahead", "The strongest, and the slowest."),
    },
}

FORMATS = {
    "pdf": "PDF, to print",
    "svg": "SVG, for a cutter or a drawing program",
    "dxf": "DXF, for a cutter or a laser",
    "png": "PNG pictures",
    "json": "Save it, to open here again",
    "3mf": "3MF, for a 3D printer",
    "stl": "STL, for a 3D printer",
    "po": "PO file, to edit",
}

MAGNET_WARNING = (
    "Swallowed magnets can kill a child. Keep this game away from young children, and check it for "
    "loose magnets after every game. If one may have been swallowed, go to a hospital at once."
)

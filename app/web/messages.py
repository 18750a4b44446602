"""Every sentence that the server itself says to a visitor. Each constant is to be translated."""

BUSY = "kitgen is busy with other people's sheets. Try again in a moment."
TOO_SLOW = "This takes longer than the {seconds} seconds that the page allows."
TOO_LARGE = "This is too large for the page."
ASK_FOR_LESS = "Ask for fewer or smaller ones."
BROKEN = "Something went wrong inside kitgen. Try again, or change a choice."
GONE = "These sheets are no longer kept. Make them again."
NOT_FOUND = "There is nothing at this address."
UNREADABLE = "kitgen can't read this request. Reload the page."
OTHER_SITE = "kitgen answers its own page only."
OTHER_HOST = "kitgen isn't served under this name. Ask whoever runs it for the right address."
LONG_ADDRESS = "The address is too long. Shorten the names or the title."
LARGE_UPLOAD = "The page takes files of up to {megabytes} MB. Choose a smaller one."

NO_SUCH_OPTION = "The page has no option {name!r}."
OUT_OF_RANGE = "Use a whole number from {low} to {high}."
TOO_MANY_BOARDS = "That makes {count} boards and puzzles, and the page takes up to {most}."
CHOOSE_A_FILE = "Choose a file."
CHOOSE_FROM_LIST = "Choose one from the list."
CHOOSE_A_SHAPE = "Choose a picture, or type one letter or a number up to 99."
NO_DRAWING = (
    "This is no SVG drawing. A photo or a scan won't do: save it from a drawing app as SVG."
)
PASTE_A_LIST = "Paste the names, or choose a file."
WHICH_COLUMNS = "Which columns hold the names? Tick the first names, and then the last names."
WHICH_LINES = "Is each of these lines one player? {lines}."
LOST_LETTERS = "A letter may have been lost where there is a question mark: {lines}."
CORRECT_OR_CONFIRM = "Correct the list, or confirm it."
HOW_MANY_ENTRANTS = "A tournament needs {fewest} to {most} names, one on each line."
SEVERAL_SHEETS = "This file has several sheets. Hide all but one, or copy the names and paste them."
NOT_OUR_PDF = (
    "This PDF holds no board or deck to open. Use the file as kitgen made it, and not a scan "
    "or a copy made by printing."
)
WHICH_DECK = (
    "Lost triangles must come from your own deck. Open its PDF under “A saved board or deck”, "
    "or set its players, its length and its lucky number here."
)
NO_SUCH_LETTER = "The sheets can't print {letter}. Leave it out, and write it in by hand."
INVISIBLE_LETTER = "There is an invisible character in it. Type it again."
UNPRINTABLE_NAME = "The sheets can't print the name {name}. Spell it in other letters."
THIN_SHAPE = "It is too thin for a line to fill. Choose a plumper one."
NO_SUCH_FORMAT = "These sheets don't come as that kind of file. Choose another."
NO_BOARD = "There is no board to play on. Choose a board first."

BLANK_PAGE = "Blank page"

from kitgen.layouts import Sheet
from kitgen.layouts.flow import flow, long_table, masthead, panel, prose, set_for
from kitgen.print import Paper
from kitgen.print.page import Text, leaves


def test_a_long_table_goes_on_under_its_header_on_the_next_page():
    sheet, head = Sheet(), masthead("Scores", "")
    rows = [("Round",), *((f"row {number}",) for number in range(100))]
    pages = flow([head, *long_table(rows, (60,), sheet, above=head.height)], sheet, "Scores")
    cells = [[each for each in leaves(page.shapes) if isinstance(each, Text)] for page in pages]
    found = [cell for page in cells for cell in page if cell.text.startswith("row")]
    assert [(cell.text,) for cell in found] == rows[1:]
    assert max(cell.at.imag for cell in found) < sheet.paper.height - 20
    assert len(pages) == 3 and all("Round" in (cell.text for cell in page) for page in cells)


def test_a_block_taller_than_a_page_goes_on_without_losing_a_word():
    sheet = Sheet(Paper.named("A6"))
    words = [f"word{number}" for number in range(600)]
    with set_for(sheet):
        pages = flow([panel(prose(" ".join(words), width=170))], sheet, "Long")
    texts = [each for page in pages for each in leaves(page.shapes) if isinstance(each, Text)]
    lines = [text for text in texts if text.text.startswith("word")]
    assert " ".join(line.text for line in lines).split() == words
    assert all(7 < line.at.imag < sheet.paper.height - 17 for line in lines)

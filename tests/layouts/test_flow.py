from kitgen.layouts import Sheet
from kitgen.layouts.flow import flow, long_table, masthead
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

from kitgen.layouts import Sheet
from kitgen.layouts.flow import flow, panel, prose, set_for
from kitgen.print import Paper
from kitgen.print.page import Text, leaves


def test_a_block_taller_than_a_page_goes_on_without_losing_a_word():
    sheet = Sheet(Paper.named("A6"))
    words = [f"word{number}" for number in range(600)]
    with set_for(sheet):
        pages = flow([panel(prose(" ".join(words), width=170))], sheet, "Long")
    texts = [each for page in pages for each in leaves(page.shapes) if isinstance(each, Text)]
    lines = [text for text in texts if text.text.startswith("word")]
    assert " ".join(line.text for line in lines).split() == words
    assert all(7 < line.at.imag < sheet.paper.height - 17 for line in lines)

from quarterdeck.web.live.region_diff import region_diff


def test_chunks_and_lines_that_a_page_has_are_sent_as_numbers():
    before = "<ul>", "Ana\nBen", "</ul>", "Cat"
    assert region_diff(("</ul>", "Cat\n7\nAna", "<ul>"), before) == [2, [2, "7", 0], 0]


def test_a_page_that_has_nothing_is_sent_every_line_that_has_text():
    assert region_diff(("<p>\n\n</p>",), ()) == [["<p>", 0, "</p>"]]

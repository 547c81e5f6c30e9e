from cardgen.print.views.measure import bold_lines


def test_each_line_takes_what_its_own_width_allows():
    assert bold_lines("one  two six", 10, [40, 20]) == ["one two", "six"]
    assert bold_lines("one two six", 10, [20, 40]) == ["one", "two six"]
    assert bold_lines("one two six", 10, [20, 20]) is None


def test_a_word_is_split_only_on_request_and_keeps_its_accents():
    word = "q\u0301" * 6
    assert bold_lines(word, 10, [25] * 3) is None
    lines = bold_lines(word, 10, [25] * 3, split_words=True)
    assert "".join(lines) == word
    assert not any(line.startswith("\u0301") for line in lines)


def test_chinese_takes_an_em_for_each_character():
    assert bold_lines("飞天之船", 10, [25, 25], split_words=True) == ["飞天", "之船"]

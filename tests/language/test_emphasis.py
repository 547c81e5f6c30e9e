import html
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.language.emphasis import emphasis


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("**Once** a *day*.", "<b>Once</b> a <i>day</i>."),
        ("***both***", "<i><b>both</b></i>"),
        ("**bold *and italic***", "<b>bold <i>and italic</i></b>"),
        ("(*see* **Hit:**5)", "(<i>see</i> <b>Hit:</b>5)"),
        ("*2*3*", "<i>2*3</i>"),
        ("これは**太字**です", "これは<b>太字</b>です"),
        ("**<u>x</u>**", "<b>&lt;u&gt;x&lt;/u&gt;</b>"),
    ],
)
def test_marks_round_words_become_bold_and_italic(typed, shown):
    assert emphasis(typed) == shown


@pytest.mark.parametrize(
    "typed",
    [
        "2*3*4",
        "2 * 3 * 4",
        "2**3**4",
        "Fire* and ice*",
        "* one\n* two",
        "*a\nb*",
        "(1d6)*2, (1d4)*(n)",
        "****",
        "*a**",
        "_a_",
    ],
)
def test_other_asterisks_stay(typed):
    assert emphasis(typed) == typed


@given(st.text("*a <.\n", max_size=16))
def test_nothing_but_paired_marks_is_lost(typed):
    shown, opened = str(emphasis(typed)), []
    for closes, tag in re.findall("<(/?)([bi])>", shown):
        assert opened.pop() == tag if closes else not opened.append(tag)
    assert not opened
    assert html.unescape(re.sub("</?i>", "*", re.sub("</?b>", "**", shown))) == typed

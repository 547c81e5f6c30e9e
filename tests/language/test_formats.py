import pytest
from markupsafe import Markup

from cardgen.core.language import Language
from cardgen.language.formats import and_list, dice_text, number, or_list
from cardgen.language.messages import gettext, ngettext, rich_gettext, speaking
from cardgen.language.units import converted, measure


@pytest.mark.parametrize(
    ("code", "figure", "both", "either"),
    [
        ("en", "−12,345.5", "a, b and c", "a or b"),
        ("fr", "−12\u00a0345,5", "a, b et c", "a ou b"),
        ("de", "−12.345,5", "a, b und c", "a oder b"),
        ("de_DE", "−12.345,5", "a, b und c", "a oder b"),
        ("elvish", "−12,345.5", "a, b and c", "a or b"),
    ],
)
def test_numbers_and_lists_are_written_as_the_language_writes_them(code, figure, both, either):
    with speaking(Language(code)):
        assert (number(-12345.5), and_list("abc"), or_list("ab")) == (figure, both, either)


def test_a_number_keeps_all_its_decimals():
    assert [number(0.0625), number(2.0), number(2, places=2), number(1200, grouped=False)] == [
        "0.0625",
        "2",
        "2.00",
        "1200",
    ]


def test_a_list_with_html_in_it_escapes_the_rest():
    assert and_list([Markup("<b>a</b>"), "<i>"]) == Markup("<b>a</b> and &lt;i&gt;")


@pytest.mark.parametrize(
    ("english", "german"),
    [("2d6", "2W6"), ("d100", "W100"), ("(1d8+2d4)×10", "(1W8+2W4)×10"), ("2D6 acid", "2W6 acid"), ("red6", "red6")],
)
def test_german_dice_have_a_w(english, german):
    with speaking(Language("de")):
        assert dice_text(english) == german
    assert dice_text(english) == english


@pytest.mark.parametrize(
    ("value", "unit", "metric"),
    [
        (120, "ft", "37 m"),  # 36.576
        (1000, "feet", "305 m"),  # 304.8
        (15, "ft.", "4.6 m"),  # 4.572
        (1, "ft", "0.3 m"),
        (0, "ft", "0 m"),
        (200, "yards", "183 m"),  # 182.88
        (50, "lb", "23 kg"),  # 22.68
        (30, "mph", "48 km/h"),  # 48.28
        (-10, "miles", "−16 km"),
        (800, "tons", "800 tons"),
    ],
)
def test_metric_measures(value, unit, metric):
    with speaking(Language(units="metric")):
        assert measure(value, unit) == metric.replace(" ", "\u00a0")
    assert converted(value, unit) == value


def test_a_value_is_never_read_as_part_of_its_message():
    assert gettext("%(a)s and %(b)s%%", a="%(b)s", b=5) == "%(b)s and 5%"
    assert rich_gettext("**Hit** %(name)s <", name="*a* <b>") == "<b>Hit</b> *a* &lt;b&gt; &lt;"


@pytest.mark.parametrize(("count", "words"), [(0, "0 oars"), (1, "1 oar"), (1.5, "1.5 oars"), (1200, "1,200 oars")])
def test_english_plurals(count, words):
    assert ngettext("%(num)s oar", "%(num)s oars", count) == words

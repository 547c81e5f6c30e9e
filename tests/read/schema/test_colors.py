import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.draw.colors import CREAM, channels, contrast, ink_on, shade
from cardgen.read.schema.colors import color_code


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("navy", "#000080"),
        ("Dark Slate Grey", "#2f4f4f"),
        ("rebeccapurple", "#663399"),
        ("yellow", "#d9b62c"),  # revision codes rest on the first seventeen names
        ("#F80", "#ff8800"),
        ("rgb(31, 68, 104)", "#1f4468"),
        ("RGB (100% 0% 50%);", "#ff0080"),
        ("rgb(300, -5, 0)", "#ff0000"),
        ("rgba(0, 0, 255, 0.2)", "#ccccff"),
        ("#00000033", "#cccccc"),
        ("hsl(120, 100%, 25%)", "#008000"),
        ("hwb(0 20% 20%)", "#cc3333"),
        ("device-cmyk(0 1 1 0.2)", "#cc0000"),
    ],
)
def test_colours_are_read_as_css_has_them(typed, code):
    assert color_code(typed) == code


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        # Equivalences from CSS Color Level 4.
        ("lab(54.29 80.8 69.89)", "#ff0000"),
        ("lch(46.278 67.98 134.38)", "#008000"),
        ("oklch(51.975% 0.17686 142.495)", "#008000"),
        ("oklab(62.796% 0.22486 0.12585)", "#ff0000"),
        ("color(display-p3 0.21604 0.49418 0.13151)", "#008000"),
        ("color(a98-rgb 0.281363 0.498012 0.116746)", "#008000"),
        ("color(prophoto-rgb 0.230479 0.395789 0.129968)", "#008000"),
        ("color(xyz 0.07719 0.15438 0.02573)", "#008000"),
        ("color(srgb-linear 0 0.21586 0)", "#008000"),
    ],
)
def test_other_colour_spaces_are_converted(typed, code):
    assert channels(color_code(typed)) == pytest.approx(channels(code), abs=1)


@pytest.mark.parametrize(
    "typed", ["transparent", "currentcolor", "blurple", "rgb(1, 2)", "rgb(", "color()", "url(a)", "red; top: 0", "#12"]
)
def test_what_is_no_colour_is_refused(typed):
    assert color_code(typed) is None


@given(
    st.sampled_from(["rgb", "hsl", "lab", "oklch", "color", "light-dark"]),
    st.text("0123456789e.,%/ -none", max_size=20),
)
def test_half_a_colour_never_crashes(function, arguments):
    code = color_code(f"{function}({arguments})")
    assert code is None or len(channels(code)) == 3


@given(st.binary(min_size=3, max_size=3))
def test_words_read_on_every_colour(values):
    color = "#" + values.hex()
    assert contrast(color, ink_on(color)) >= 4.5
    assert shade(color) != "dark" or contrast(color, CREAM) >= 4.5


def test_contrast_is_that_of_wcag():
    assert (contrast("#000000", "#ffffff"), contrast("#767676", "#ffffff")) == pytest.approx((21, 4.54), abs=0.01)

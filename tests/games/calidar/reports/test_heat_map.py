"""The heat map, read from its PDF."""

import pytest

from cardgen.core.printing import SMALLEST_TEXT, Printing
from cardgen.core.problems import OptionError
from cardgen.games.calidar.battle.odds.balance import Appraisal, Balance
from cardgen.games.calidar.reports.heat_map_pdf import build_heat_map
from cardgen.write.disk.target import Target
from tests.support import page_image, read_pdf

LONG = "Её Величества <b>Most</b> Serene & Unsinkable {{ Galleon }} of the Far West, No."[:77]


def percentage(row, column):
    """No two in a row or a column are alike."""
    return 10 + (7 * row + 11 * column) % 89


def balance_of(count, name="Ship ", worths=None, shares=None):
    cards = [Appraisal(f"{name}{row:02}x", 200, (worths or {}).get(row, 200), 12, 1, 1, 0) for row in range(count)]
    usual = [[None if row == own else percentage(row, own) / 100 for own in range(count)] for row in range(count)]
    return Balance(40, 7, 2, cards, shares or usual)


@pytest.fixture
def pdf(tmp_path):
    return tmp_path / "balance.pdf"


def printed(balance, pdf, **options):
    build_heat_map(balance, Target(pdf), Printing(**options))
    return read_pdf(pdf)


def middle(box):
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


def figure_at(page, x, y):
    near = [(letter.text, middle(letter[1:5])) for letter in page.letters]
    return "".join(text for text, at in near if abs(at[0] - x) < 7 and abs(at[1] - y) < 4)


def columns(page, numbers):
    """Where each is headed."""
    _, top, right, bottom = page.find("Points Worth")
    letters = iter([own for own in page.letters if own.left > right and top < middle(own[1:5])[1] < bottom])
    found = {}
    for number in numbers:
        digits = [next(letters) for _ in str(number)]
        assert "".join(digit.text for digit in digits) == str(number)
        found[number] = (digits[0].left + digits[-1].right) / 2
    return found


@pytest.mark.parametrize(
    ("count", "paper", "theme", "parts"),
    [(2, "letter", "color", 1), (29, "letter", "color", 1), (29, "a4", "ink-saver", 1), (60, "a4", "color", 2)],
)
def test_each_figure_stands_in_its_row_and_column(pdf, count, paper, theme, parts):
    pages = printed(balance_of(count), pdf, paper=paper, theme=theme)
    assert len(pages) == parts
    for part, page in enumerate(pages):
        headed = columns(page, range(part * count // parts + 1, (part + 1) * count // parts + 1))
        for row in {0, 1, count // 2, count - 1}:
            _, y = middle(page.find(f"{row:02}x"))
            for number, x in headed.items():
                assert figure_at(page, x, y) == ("" if row == number - 1 else str(percentage(row, number - 1)))


def test_draws_and_sweeps_are_told_from_near_sweeps(pdf):
    shares = [[None, None, 1, 0.998], [None, None, 0.5, 0.5], [0, 0.5, None, 0.5], [0.002, 0.5, 0.5, None]]
    (page,) = printed(balance_of(4, shares=shares), pdf)
    headed = columns(page, range(1, 5)).values()
    rows = [[figure_at(page, x, middle(page.find(f"{row:02}x"))[1]) for x in headed] for row in range(4)]
    assert rows[0] == ["", "=", "100", "99"]
    assert [row[0] for row in rows] == ["", "=", "0", "1"]


def test_wins_are_blue_and_losses_orange(pdf):
    (page,) = printed(balance_of(2, shares=[[None, 0.95], [0.05, None]]), pdf)
    image, headed = page_image(pdf, scale=1), columns(page, [1, 2])
    red, _, blue = image.getpixel((headed[2] + 20, middle(page.find("00x"))[1]))
    assert blue > red + 50
    red, _, blue = image.getpixel((headed[1] + 20, middle(page.find("01x"))[1]))
    assert red > blue + 50


def test_it_names_the_mispriced_and_gives_its_method(pdf):
    (page,) = printed(balance_of(29, worths={3: 400, 5: 100, 7: 265}), pdf)
    assert "WORTH MORE THAN THEIR POINTS Ship 03x (row 4) costs 200 and is worth 400 ± 12." in page.text
    assert "WORTH LESS THAN THEIR POINTS Ship 05x (row 6) costs 200 and is worth 100 ± 12." in page.text
    assert "TOO CLOSE TO CALL Ship 07x (row 8) costs 200 and is worth 265 ± 12." in page.text
    assert "Ship 07x 200 265 ±12" in page.text
    assert "40 battles a pair, seed 7, edition 2." in page.text
    assert "not playtested" in page.text


def test_a_fair_deck_is_said_to_be(pdf):
    assert "Every card is worth its points, within 30%." in printed(balance_of(3), pdf)[0].text


@pytest.mark.parametrize(("name", "count"), [(LONG, 34), ("W" * 77, 60)], ids=["words", "one word"])
def test_long_names_are_whole_and_nothing_is_too_small(pdf, name, count):
    """Both decks take two tables, and the larger leaves the least room for a name."""
    balance = balance_of(count, name)
    pages = printed(balance, pdf, paper="a4")
    letters = [letter for page in pages for letter in page.letters]
    text = "".join(letter.text for letter in letters)
    assert all(text.count(card.name.replace(" ", "")) == 2 for card in balance.cards)
    assert all("Points Worth" in page.text for page in pages if "x 200" in page.text)
    assert min(letter.size for letter in letters) >= SMALLEST_TEXT - 0.01
    assert max(letter.right for letter in letters) < pages[0].width - 30


def test_a_definition_is_not_overwritten(tmp_path):
    with pytest.raises(OptionError):
        build_heat_map(balance_of(2), Target(tmp_path / "ship.yaml"), Printing())

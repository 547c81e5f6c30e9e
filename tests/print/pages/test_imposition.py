"""Every paper, size and layout, measured in the real PDF."""

import itertools
import re

import pikepdf
import pytest
from PIL import ImageChops

import cardgen
from tests.support import page_image, read_pdf, ship

MM = 72 / 25.4
PAPERS = {"letter": (8.5 * 72, 11 * 72), "a4": (210 * MM, 297 * MM)}
LARGE_PAPERS = {"tabloid": (11 * 72, 17 * 72), "a3": (297 * MM, 420 * MM)}
SIZES = {"poker": (2.5 * 72, 3.5 * 72), "tarot": (2.75 * 72, 4.75 * 72), "jumbo": (3.5 * 72, 5.5 * 72)}
# Columns and rows that fit within a quarter inch of each edge. Folded, a column is two cards wide.
GRIDS = {
    ("letter", "poker"): ((3, 3), (2, 2)),
    ("letter", "tarot"): ((2, 2), (1, 2)),
    ("letter", "jumbo"): ((2, 1), (1, 1)),
    ("a4", "poker"): ((3, 3), (2, 2)),
    ("a4", "tarot"): ((2, 2), (1, 2)),
    ("a4", "jumbo"): ((2, 2), (1, 2)),
}
# Eleven cards fill a page, and leave the last part filled wherever a page holds more than one.
COPIES = {"Heron": 4, "Egret": 4, "Crane": 3}
every_paper_and_size = pytest.mark.parametrize(("paper", "size"), GRIDS)


def near(expected):
    return pytest.approx(expected, abs=0.1)


@pytest.fixture
def build(run, write):
    write("fleet.yaml", "---\n".join(ship(name=name, copies=copies) for name, copies in COPIES.items()))

    def build(*options):
        run("build", "fleet.yaml", *options)
        return read_pdf("deck.pdf")

    return build


def codes(page):
    """Each revision code, which both faces of a card bear: its text, its middle, and whether it is upside down."""
    known = "|".join(card.revision for card in cardgen.load("fleet.yaml"))
    for found in re.finditer(known, "".join(letter.text for letter in page.letters)):
        _, lefts, tops, rights, bottoms, _ = zip(*page.letters[found.start() : found.end()], strict=True)
        yield found[0], (min(lefts) + max(rights)) / 2, (min(tops) + max(bottoms)) / 2, lefts[0] > lefts[-1]


@pytest.fixture(scope="module")
def lone_codes():
    """Measured once for each size."""
    return {}


@pytest.fixture
def locate(build, lone_codes):
    """Finds the top left corner of each face on a page, from where its code stands on a lone face."""

    def for_size(size):
        lone = lone_codes.setdefault(size, {})
        for number, page in enumerate([] if lone else build("--layout", "cards", "--size", size)):
            assert (page.width, page.height) == near(SIZES[size])
            ((code, x, y, _),) = codes(page)
            lone[code, "back" if number % 2 else "front"] = x, y

        def corners(page, side, upside_down=False):
            found = []
            for code, x, y, turned in codes(page):
                assert turned == upside_down
                across, down = lone[code, side]
                if turned:
                    across, down = SIZES[size][0] - across, SIZES[size][1] - down
                found.append((code, x - across, y - down))
            return in_reading_order(found)

        return corners

    return for_size


def in_reading_order(cards):
    return sorted(cards, key=lambda card: (round(card[2]), card[1]))


def slots(page, cell, grid):
    """The corners of a centred grid, for each card of the deck in turn, a page at a time."""
    deck = [card.revision for card in cardgen.load("fleet.yaml") for _ in range(card.copies)]
    left, top = ((page[axis] - grid[axis] * cell[axis]) / 2 for axis in (0, 1))
    corners = [(left + column * cell[0], top + row * cell[1]) for row in range(grid[1]) for column in range(grid[0])]
    return [
        [(code, *corner) for code, corner in zip(deck[start:], corners, strict=False)]
        for start in range(0, len(deck), len(corners))
    ]


def approximately(cards):
    return [(code, near(x), near(y)) for code, x, y in cards]


@every_paper_and_size
@pytest.mark.parametrize(
    ("layout", "offset"), list(itertools.product(["duplex", "duplex-short"], [(0, 0), (1.5, -2)])), ids=str
)
def test_each_back_lies_behind_its_front(build, locate, paper, size, layout, offset):
    corners, (wide, high), (width, height) = locate(size), PAPERS[paper], SIZES[size]
    pages = build("--paper", paper, "--size", size, "--layout", layout, "--back-offset", "{},{}".format(*offset))
    sheets = slots(PAPERS[paper], SIZES[size], GRIDS[paper, size][0])
    assert [(page.width, page.height) for page in pages] == [near(PAPERS[paper])] * 2 * len(sheets)
    for front, back, expected in zip(pages[::2], pages[1::2], sheets, strict=True):
        assert corners(front, "front") == approximately(expected)
        short = layout == "duplex-short"
        backs = [(code, x - offset[0] * MM, y - offset[1] * MM) for code, x, y in corners(back, "back", short)]
        flipped = [(code, x, high - y - height) if short else (code, wide - x - width, y) for code, x, y in backs]
        assert in_reading_order(flipped) == approximately(expected)


@pytest.mark.parametrize("paper", LARGE_PAPERS)
@pytest.mark.parametrize("layout", ["duplex", "duplex-short"])
def test_large_paper_holds_eighteen_cards_on_their_sides_each_back_behind_its_front(run, write, paper, layout):
    names = [f"Heron {letter}{letter}" for letter in "XYZ"]
    write("fleet.yaml", "---\n".join(ship(name=name, copies=7) for name in names))
    run("build", "fleet.yaml", "--paper", paper, "--layout", layout, "--back-offset", "1.5,-2")
    pages, (wide, high) = read_pdf("deck.pdf"), LARGE_PAPERS[paper]
    assert [(page.width, page.height) for page in pages] == [near((wide, high))] * 4
    assert [len(list(codes(page))) for page in pages] == [18, 18, 3, 3]
    run("build", "fleet.yaml", "--layout", "cards", "-o", "lone.pdf")
    # From the middle of each face to its code: across the card, and down it.
    to_code = [
        (x - 90, y - 126) for page in read_pdf("lone.pdf")[:2] for _, x, y, _ in codes(page)
    ]  # fmt: skip

    def middles(page, side, top_is_left):
        (across, down), way = to_code[side], 1 if top_is_left else -1
        return [(code, x - way * down, y + way * across) for code, x, y, _ in codes(page)]

    for front, back in zip(pages[::2], pages[1::2], strict=True):
        # A card's top lies to the left. Flipping on the long edge takes it to the right.
        short = layout == "duplex-short"
        backs = [(code, x - 1.5 * MM, y + 2 * MM) for code, x, y in middles(back, 1, short)]
        flipped = [(code, x, high - y) if short else (code, wide - x, y) for code, x, y in backs]
        for code, x, y in middles(front, 0, True):
            assert (code, pytest.approx(x, abs=1.5), pytest.approx(y, abs=1.5)) in flipped


@every_paper_and_size
def test_folding_brings_each_back_behind_its_front(build, locate, paper, size):
    corners, (width, height) = locate(size), SIZES[size]
    pages = build("--paper", paper, "--size", size, "--layout", "fold")
    sheet = PAPERS[paper][::-1] if size == "poker" else PAPERS[paper]
    for page, expected in zip(pages, slots(sheet, (2 * width, height), GRIDS[paper, size][1]), strict=True):
        assert (page.width, page.height) == near(sheet)
        fronts, backs = corners(page, "front"), corners(page, "back")
        assert len(fronts) == 2 * len(expected)
        for code, x, y in expected:
            assert (code, near(x), near(y)) in fronts
            assert (code, near(x + width), near(y)) in backs


def inked(image, box):
    """The bounds of the ink in part of an image that has four pixels to the point."""
    found = ImageChops.invert(image.crop([round(4 * edge) for edge in box])).getbbox()
    return [box[index % 2] + edge / 4 for index, edge in enumerate(found)]


@pytest.mark.parametrize("size", SIZES)
def test_a_front_is_inked_to_its_size_and_a_back_beyond(run, write, size):
    run("build", write("one.yaml", ship()), "--size", size, "--paper", "a4")
    (width, height), (wide, high), (columns, rows) = SIZES[size], PAPERS["a4"], GRIDS["a4", size][0]
    left, top = (wide - columns * width) / 2, (high - rows * height) / 2
    front, back = (page_image("deck.pdf", number, scale=4) for number in (0, 1))
    # Each band misses the marks at the corners, and the notes in the margin.
    across = inked(front, (left - 1.5, top + 20, wide - 60, top + 30))
    down = inked(front, (left + 20, top - 1.5, left + 30, top + height + 40))
    assert (across[0], across[2], down[1], down[3]) == pytest.approx((left, left + width, top, top + height), abs=0.4)
    bleed = (wide - left - width - 9, top - 9, wide - left + 9, top + height + 9)
    assert inked(back, (0, 0, wide - 1, high - 1)) == pytest.approx(bleed, abs=0.4)


@every_paper_and_size
@pytest.mark.parametrize(
    ("layout", "advice"), [("duplex", "long edge"), ("duplex-short", "short edge"), ("fold", "glue")]
)
def test_the_margin_has_a_true_ruler_and_advice_that_a_printer_can_reach(build, paper, size, layout, advice):
    page = build("--paper", paper, "--size", size, "--layout", layout)[0]
    columns, rows = GRIDS[paper, size][layout == "fold"]
    left = (page.width - columns * SIZES[size][0] * (2 if layout == "fold" else 1)) / 2
    top = (page.height - rows * SIZES[size][1]) / 2
    margin = page._replace(
        letters=[
            letter
            for letter in page.letters
            if not (left < letter.left < page.width - left and top < letter.top < page.height - top)
        ],
    )
    for words in ("actual size", advice, "2 in", "5 cm"):
        assert margin.find(words)
    for letter in margin.letters:
        assert 18 <= letter.left < letter.right <= page.width - 18
        assert 18 <= letter.top < letter.bottom <= page.height - 18
    five, four = margin.find("5"), margin.find("4")
    assert max(abs(five[0] - four[0]), abs(five[3] - four[3])) == pytest.approx(10 * MM, abs=1)


@pytest.mark.parametrize(
    ("layout", "duplex"),
    [
        ("duplex", "/DuplexFlipLongEdge"),
        ("duplex-short", "/DuplexFlipShortEdge"),
        ("fold", "/Simplex"),
        ("cards", "/Simplex"),
    ],
)
def test_viewers_are_told_how_to_print(build, layout, duplex):
    build("--layout", layout)
    with pikepdf.open("deck.pdf") as pdf:
        assert pdf.Root.ViewerPreferences.PrintScaling == "/None"
        assert pdf.Root.ViewerPreferences.Duplex == duplex


def test_the_project_gives_defaults_and_options_win(build, write):
    chosen = build(
        "--paper", "a4", "--size", "tarot", "--layout", "duplex-short", "--back-offset", "1,-2", "--theme", "ink-saver"
    )
    picture, usual = page_image("deck.pdf"), build()
    write(
        "cardgen.yaml", "print: {paper: A4, size: tarot, layout: duplex-short, theme: ink-saver, back_offset: '1,-2'}"
    )
    assert build() == chosen
    assert page_image("deck.pdf") == picture
    assert usual == build(
        "--paper", "letter", "--size", "poker", "--layout", "duplex", "--back-offset", "0,0", "--theme", "color"
    )


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        (["--back-offset", "0,7"], "poker cards on Letter paper leave 12.7 and 6.3"),
        (["--back-offset", "-9.9,0", "--paper", "a4"], "poker cards on A4 paper leave 9.8"),
        (["--back-offset", "0,-9", "--paper", "a4", "--size", "jumbo"], "jumbo cards on A4 paper"),
        (["--back-offset", "11,0"], "at most 10 mm"),
    ],
)
def test_backs_that_would_leave_the_page_are_refused(run, write, tmp_path, options, reason):
    assert reason in run("build", write("one.yaml", ship()), *options, code=2).stderr
    assert not (tmp_path / "deck.pdf").exists()


@pytest.mark.parametrize(
    ("layout", "offset", "caution"),
    [
        ("duplex", "0,4", "cannot reach"),
        ("fold", "0,7", "not used"),
        ("cards", "0,7", "not used"),
        ("duplex", "4,3", ""),
    ],
)
def test_a_doubtful_offset_is_mentioned(run, write, layout, offset, caution):
    said = run("build", write("one.yaml", ship()), "--layout", layout, "--back-offset", offset).stderr
    assert caution in said
    assert ("offset" in said) == bool(caution)

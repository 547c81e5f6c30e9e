"""Any size of card, bleed and gaps, measured in the real PDF."""

import itertools
from pathlib import Path

import pikepdf
import pytest
from PIL import ImageChops

import cardgen
from cardgen.core.printing import SIZES, Printing
from tests.support import monster, page_image, read_pdf

MM = 72 / 25.4
A4, LETTER = (210 * MM, 297 * MM), (612, 792)
SCALE = 4  # pixels to the point


def near(expected, within=0.01):
    return pytest.approx(expected, abs=within)


@pytest.fixture
def build(run, write):
    def build(*options, copies=1, code=0):
        return run("build", write("a.yaml", monster(copies=copies)), *options, code=code)

    return build


def placed(number):
    """For each face on a page: the top left of its cut, and what shows of it. From the top left of the page."""
    with pikepdf.open("deck.pdf") as pdf:
        page = pdf.pages[number]
        height, steps = float(page.MediaBox[3]), list(pikepdf.parse_content_stream(page))
    found = []
    for index, step in enumerate(steps):
        if str(step.operator) == "re":
            x, y, wide, high = map(float, step.operands)
            *_, left, top = map(float, steps[index + 3].operands)
            if min(wide, high) > 16.1:  # the notes in the margin are thinner
                found.append(((left, height - top), (x, height - y - high, x + wide, height - y)))
    return found


@pytest.mark.parametrize(
    ("typed", "name", "millimetres"),
    [
        ("63x88mm", "63x88mm", (63, 88)),
        ("63 × 88 MM", "63x88mm", (63, 88)),
        ("6,3 cm by 8,8 cm", "6.3x8.8cm", (63, 88)),
        ('2 1/2" x 3 1/2"', "poker", (63.5, 88.9)),
        ("2.25x3.5 inches", "bridge", (57.15, 88.9)),
        ("mini", "mini", (44.45, 63.5)),
        ("5x3in", "5x3in", (127, 76.2)),
    ],
)
def test_a_size_is_read_as_people_write_it(typed, name, millimetres):
    size = Printing(size=typed).size
    assert (size, [SIZES[size].width, SIZES[size].height]) == (name, near([side * MM for side in millimetres]))


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("--size 41x63mm", "too small to read"),
        ("--size 63x88in", "larger than a sheet of paper"),
        ("--size 63x88", "as in 63x88mm"),
        ("--size 63mmx3.5in", "one unit"),
        ("--size brige", "Did you mean 'bridge'?"),
        ("--size nanxinf", "63x88mm"),
        ("--size 8x10.6in", "do not fit Letter paper"),
        ("--size 140x100mm --layout fold", "a front and a back of 140x100mm do not fit"),
        ("--bleed 5mm", "from 0 to 3.175 mm"),
        ("--bleed 0.125", "inches or millimetres"),
        ("--gap -1", "from 0 to 25.4 mm"),
    ],
)
def test_what_cannot_be_printed_is_refused(build, options, reason):
    assert reason in " ".join(build(*options.split(), code=2).stderr.split())
    assert not Path("deck.pdf").exists()


def test_settings_take_the_same_words_and_options_win(build, write):
    write("cardgen.yaml", "print:\n  size: 63 x 88 mm\n  layout: cards\n  bleed: 1/8 in\n")
    build()
    assert read_pdf("deck.pdf")[0].width == near(63 * MM + 18)
    cardgen.build("a.yaml", size="bridge", bleed=0)
    assert read_pdf("deck.pdf")[0].width == near(162)
    write("cardgen.yaml", "print:\n  size: 20x30mm\n")
    assert "cardgen.yaml:2:9: error: settings.print.size: a card of 20x30mm is too small" in build(code=1).stderr
    with pytest.raises(ValueError, match="bleed cannot be"):
        Printing(bleed=float("nan"))


@pytest.mark.parametrize("size", ["44x63mm", "100x150mm"])
def test_no_type_is_under_six_points(build, size):
    build("--size", size, "--layout", "cards", copies=2)
    assert min(letter.size for page in read_pdf("deck.pdf") for letter in page.letters) >= 5.99


@pytest.mark.parametrize("layout", ["duplex", "duplex-short"])
@pytest.mark.parametrize(("bleed", "gap", "columns", "rows"), [(0, 0, 3, 3), (0, 4, 3, 3), (2, 0, 3, 3), (3, 2, 2, 3)])
def test_backs_lie_behind_their_fronts_however_far_apart(build, layout, bleed, gap, columns, rows):
    build("--size", "63x88mm", "--paper", "a4", "--layout", layout, "--bleed", bleed, "--gap", gap, copies=5)
    width, height, between = 63 * MM, 88 * MM, (2 * bleed + gap) * MM
    left = (A4[0] - columns * width - (columns - 1) * between) / 2
    top = (A4[1] - rows * height - (rows - 1) * between) / 2
    slots = itertools.islice(itertools.product(range(rows), range(columns)), 5)
    cuts = [(left + column * (width + between), top + row * (height + between)) for row, column in slots]
    over = bleed * MM
    assert placed(0) == [
        (near((x, y)), near((x - over, y - over, x + width + over, y + height + over))) for x, y in cuts
    ]
    # An upside-down back starts from its bottom right.
    behind = [(A4[0] - x - width, y) if layout == "duplex" else (x + width, A4[1] - y) for x, y in cuts]
    assert [corner for corner, _ in placed(1)] == [near(corner) for corner in behind]
    for (_, (left, top, right, bottom)), ((x, y), _) in itertools.permutations(placed(1), 2):
        x, y = (x, y) if layout == "duplex" else (x - width, y - height)
        assert max(left - x - width, x - right, top - y - height, y - bottom) > over - 0.01


def test_marks_line_up_with_each_cut_and_stay_off_the_cards(build):
    build("--bleed", "2mm", "--gap", "2mm", copies=4)
    with pikepdf.open("deck.pdf") as pdf:
        ends = [tuple(map(float, step.operands)) for step in pikepdf.parse_content_stream(pdf.pages[0], "m l")]
    marks = [(a, LETTER[1] - b, c, LETTER[1] - d) for (a, b), (c, d) in zip(ends[::2], ends[1::2], strict=True)]
    cards = [(x, y, x + 180, y + 252) for (x, y), _ in placed(0)]
    assert {round(a, 2) for a, _, c, _ in marks if a == c} == {round(card[at], 2) for card in cards for at in (0, 2)}
    assert {round(b, 2) for _, b, _, d in marks if b == d} == {round(card[at], 2) for card in cards for at in (1, 3)}
    for (a, b, c, d), (left, top, right, bottom) in itertools.product(marks, cards):
        assert max(a, c) < left or min(a, c) > right or max(b, d) < top or min(b, d) > bottom


def test_a_folded_card_has_bleed_everywhere_but_at_the_fold(build):
    build("--layout", "fold", "--bleed", "1/8in")
    ((x, y), front), (corner, back) = placed(0)
    assert corner == near((x + 180, y))
    assert (front, back) == (near((x - 9, y - 9, x + 180, y + 261)), near((x + 180, y - 9, x + 369, y + 261)))


def test_dashes_run_along_the_fold_and_past_the_card(build):
    build("--layout", "fold")
    ((x, y), _), _ = placed(0)
    with pikepdf.open("deck.pdf") as pdf:
        height = float(pdf.pages[0].MediaBox[3])
        steps = list(pikepdf.parse_content_stream(pdf.pages[0], "d m l"))
    dashed = itertools.dropwhile(lambda step: not (str(step.operator) == "d" and len(step.operands[0])), steps)
    _, (start_x, start_y), (end_x, end_y) = (step.operands for step in itertools.islice(dashed, 3))
    assert (float(start_x), float(end_x)) == near((x + 180, x + 180))
    assert height - float(start_y) < y < y + 252 < height - float(end_y)


def test_a_print_shops_pdf_has_its_boxes_and_ink_to_every_edge(build):
    build("--layout", "cards", "--size", "63x88mm", "--bleed", "3mm")
    with pikepdf.open("deck.pdf") as pdf:
        for page in pdf.pages:
            media, bleed, trim = (
                [float(edge) / MM for edge in page[f"/{box}Box"]] for box in ("Media", "Bleed", "Trim")
            )
            assert (media, bleed, trim) == (near([0, 0, 69, 94]), near([0, 0, 69, 94]), near([3, 3, 66, 91]))
    for number in (0, 1):
        image = page_image("deck.pdf", number, scale=SCALE).convert("L")
        right, bottom = image.width - 2, image.height - 2
        for edge in (
            (0, 0, 1, bottom),
            (0, 0, right, 1),
            (right - 1, 0, right, bottom),
            (0, bottom - 1, right, bottom),
        ):
            assert ImageChops.invert(image.crop(edge)).getextrema()[0] > 0


def test_each_copy_bears_its_number_and_a_reprint_goes_on_counting(build, run, write):
    build("--layout", "cards", copies=2)
    assert [("#1" in page.text, "#2" in page.text) for page in read_pdf("deck.pdf")[::2]] == [(1, 0), (0, 1)]
    build("--layout", "cards", "--changed-since", "deck.pdf", copies=3)
    assert ["#3" in page.text for page in read_pdf("reprint.pdf")[::2]] == [True]
    run("export", "png", "a.yaml")
    assert len({path.read_bytes() for path in Path("png").glob("*-front.png")}) == 3


def outline_of(file):
    def entries(items):
        return [(own.title, pdf.pages.index(pikepdf.Page(own.destination[0])), *entries(own.children)) for own in items]

    with pikepdf.open(file) as pdf, pdf.open_outline() as outline:
        assert (pdf.Root.Lang, all("/TrimBox" in page for page in pdf.pages)) == ("en", True)
        return str(pdf.docinfo.Title), entries(outline.root)


def test_a_pdf_has_a_title_a_language_and_an_outline(run, write):
    write("a.yaml", monster(copies=9) + "---\n" + monster(name="Rök (I)"))
    run("build", "a.yaml")
    assert outline_of("deck.pdf") == ("Cards", [("Shrike", 0), ("Rök (I)", 2)])
    run("calibrate")
    assert outline_of("calibrate.pdf") == ("Calibration", [("Calibration", 0)])


def test_a_kit_has_an_outline_of_its_parts_and_takes_bleed(run, write):
    write("monsters/a.yaml", monster())
    run("kit", "Shrike", "--only", "cards,sheets", "--size", "bridge", "--bleed", "1/8in", "-o", "deck.pdf")
    parts = [("Cards", 0, ("Shrike", 0)), ("Record sheets", 2, ("Damage tracks: Shrike", 2))]
    assert outline_of("deck.pdf")[1] == parts
    (((x, y), shown),) = placed(0)
    assert (shown, placed(1)[0][0]) == (near((x - 9, y - 9, x + 171, y + 261)), near((612 - x - 162, y)))


def test_calibrate_says_how_far_backs_of_a_size_can_move(run):
    said = run("calibrate", "--size", "63x88mm", "--paper", "a4").stdout
    assert "holds 9, with 10.5 and 16.5 mm beside and above" in said
    assert "back offset does not fit" in run("calibrate", "--size", "poker", "--back-offset", "0,8", code=2).stderr

"""Record sheets and rosters that share a page, measured in the real PDF."""

import re

import pytest

from cardgen.rules.registry import GAMES
from tests.support import as_yaml, bundled_cards, fleet, page_image, pdf_text, read_pdf, scenario, ship

MM = 72 / 25.4
PAPERS = {"letter": (612, 792), "a4": (210 * MM, 297 * MM), "tabloid": (792, 1224), "a3": (297 * MM, 420 * MM)}
SMALLEST = {"arrrr": "Caravel", "earthdawn": "Honest Ledger", "sky-galleons": "Ochre Moth"}
SMALLEST |= {"sword-of-terra": "Quickmatch", "calidar": "Petrel"}


def cuts(path, number):
    """How far down the page each line of dashes is. Nothing else is printed at the very edge."""
    image = page_image(path, number, 2).convert("L")
    rows = [y for y in range(image.height) if min(image.getpixel((x, y)) for x in range(10)) < 200]
    return [y / 2 for y in rows if y - 1 not in rows]


def pieces(path, number):
    """The letters on each piece of a page, once it is cut. No cut may come near a letter."""
    page, lines = read_pdf(path)[number], cuts(path, number)
    assert all(not own.top - 4 < y < own.bottom + 4 for own in page.letters for y in lines)
    assert all(own.top >= 18 and own.bottom <= page.height - 18 for own in page.letters)
    edges = zip([0, *lines], [*lines, page.height], strict=True)
    return ["".join(own.text for own in page.letters if top < own.top < bottom) for top, bottom in edges]


def sheets_of_paper(output):
    parts = re.findall(r"(\d+)–(\d+)  (.*)", output)
    return {title: (int(last) - int(first) + 1) // 2 for first, last, title in parts}


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("game", GAMES)
def test_two_small_vessels_share_a_page_and_each_keeps_all_her_words(run, write, game, paper):
    (card,) = (own for own in bundled_cards(game) if own.name == SMALLEST[game])
    write("a.yaml", fleet(game=game, units=[{"card": card.name, "names": ["Castor", "Pollux"]}]))
    run("sheet", "a.yaml", "--paper", paper)
    assert len(read_pdf("sheets.pdf")) == 1
    for name, piece in zip(["Castor", "Pollux"], pieces("sheets.pdf", 0), strict=True):
        run("sheet", "a.yaml", "--paper", paper, "--only", name, "-o", "alone.pdf")
        assert pieces("alone.pdf", 0) == [piece]
        assert name in piece


def test_a_game_of_ones_own_shares_pages_too(run, write):
    kinds = {
        "raft": {"fields": {"logs": {"type": "integer"}}, "sheet": {"tracks": [{"label": "Logs", "boxes": "logs"}]}}
    }
    write("games/river/game.yaml", as_yaml(title="River", kinds=kinds))
    write("rafts/a.yaml", as_yaml(game="river", kind="raft", name="Teal", logs=12, copies=3))
    run("sheet")
    assert [re.match(r".*?Teal·(\d)", piece)[1] for piece in pieces("sheets.pdf", 0)] == ["1", "2", "3"]


def test_a_template_that_writes_low_on_its_page_is_not_cut_short(run, write):
    write("own/calidar/ship-sheet.html", '<p>{{ card.name }}</p><p style="position:absolute;top:700pt">Footer</p>')
    write("a.yaml", ship(copies=2))
    run("sheet", "a.yaml", "--templates", "own")
    assert [page.text for page in read_pdf("sheets.pdf")] == ["Heron Footer"] * 2


def test_rosters_share_a_page_and_each_secret_is_cut_off_with_its_side(run, write):
    write("a.yaml", fleet(briefing="Feint.") + "---\n" + fleet(name="Blue", units=["Roc"], briefing="Charge."))
    run("kit", "Red", "Blue", "--only", "rosters")
    _, back = read_pdf("kit.pdf")
    found = [[word in piece for word in ("Petrel", "Feint", "Roc", "Charge")] for piece in pieces("kit.pdf", 0)]
    assert found == [[True, True, False, False], [False, False, True, True]]
    assert "This side is blank" in back.text


def test_a_kits_reprint_leaves_out_the_vessel_that_only_shared_the_page(run, write):
    write("ships/a.yaml", ship(length=40, sails=None, magic=True))
    write("scenarios/a.yaml", scenario(sides=["Heron", "Petrel"]))
    run("kit", "Clash", "--only", "sheets")
    assert len(pieces("kit.pdf", 0)) == 2
    write("ships/a.yaml", ship(length=45, sails=None, magic=True))
    run("kit", "--only", "sheets", "--changed-since", "kit.pdf")
    assert [name in pdf_text("kit-reprint.pdf") for name in ("Heron", "Petrel")] == [True, False]


@pytest.mark.parametrize(("paper", "most"), [("letter", 16), ("a4", 16), ("tabloid", 12), ("a3", 12)])
def test_the_drifting_lode_takes_few_sheets_all_of_one_size(run, paper, most):
    sheets = sheets_of_paper(run("kit", "The Drifting Lode", "--paper", paper, "--without", "odds").stdout)
    pages = read_pdf("kit.pdf")
    assert sum(sheets.values()) == len(pages) / 2 <= most
    assert (sheets["Rosters"], sheets["Tiles and counters"]) == (1, 1)
    assert [(page.width, page.height) for page in pages] == [pytest.approx(PAPERS[paper], abs=0.1)] * len(pages)
    assert all(
        18 < own.left < page.width - 18 and 17 < own.top < page.height - 18 for page in pages for own in page.letters
    )


@pytest.mark.parametrize(("large", "usual"), [("tabloid", "letter"), ("a3", "a4")])
def test_large_paper_holds_two_pages_at_their_own_size(run, write, large, usual):
    write("a.yaml", ship(length=200, marines=300, copies=2))
    for command in (["sheet", "a.yaml"], ["aid"]):
        run(*command, "--paper", usual, "-o", "usual.pdf")
        run(*command, "--paper", large, "-o", "large.pdf")
        (left, right, *_), spread = read_pdf("usual.pdf"), read_pdf("large.pdf")[0]
        assert (spread.height, spread.width) == pytest.approx(PAPERS[large], abs=0.1)
        moved = [own.left for own in left.letters] + [own.left + left.width for own in right.letters]
        assert sorted(own.left for own in spread.letters) == pytest.approx(sorted(moved), abs=0.05)


def test_a_map_lies_sideways_where_that_saves_pages(run):
    # It is 21.2 by 18.75 in. Upright, tabloid pages show 10.4 in across, and so would need three columns of two.
    run("map", "The Drifting Lode", "--paper", "tabloid")
    assert [(page.width, page.height) for page in read_pdf("map.pdf")] == [(1224, 792)] * 4


def test_the_drifting_lodes_sheets_have_room_to_grow(run, write):
    write("own/themes/color.css", "body.sheet > .footnotes { padding-bottom: 7pt }")
    output = run("kit", "The Drifting Lode", "--only", "sheets", "--templates", "own").stdout
    assert sheets_of_paper(output) == {"Record sheets": 5}


def test_a_users_own_margins_hold_on_a_small_vessels_sheet(run, write):
    write("own/common/regions.yaml", "sheet:\n  text: {left: 32, right: 32, top: 200, bottom: 32}")
    run("sheet", write("a.yaml", fleet()), "--templates", "own")
    assert min(letter.top for letter in read_pdf("sheets.pdf")[0].letters) > 200


def test_a_rosters_headings_stand_on_one_line(run):
    run("kit", "The Drifting Lode", "--only", "rosters")
    page = read_pdf("kit.pdf")[0]
    assert page.find("Points")[1] == pytest.approx(page.find("Starts")[1], abs=1)

"""The bundled deck, read back from the real PDF."""

import pikepdf
import pytest

import cardgen
from cardgen.core import bundled
from tests.support import bundled_cards, read_pdf

CARDS = bundled_cards("calidar")  # in the latest edition


def test_it_passes_a_strict_check():
    assert cardgen.check(bundled.DEFINITIONS) == []


def test_it_covers_every_hull_drive_and_class():
    ships, monsters = ([card for card in CARDS if card.kind == kind] for kind in ("ship", "monster"))
    assert (len(ships) >= 14, len(monsters) >= 10) == (True, True)
    assert len({card.cover.look.hull for card in ships}) == 7
    assert {card.model.movement.drive for card in ships} == {"sails", "oars", "engine", "magic"}
    assert {card.stats["class"] for card in ships} == {card.stats["class"] for card in monsters} == set("ABCD")


def test_every_derived_stat_is_printed(run):
    assert "bundled" in run("build", "--layout", "cards").stderr
    pages = read_pdf("deck.pdf")
    for card, front, back in zip(CARDS, pages[::2], pages[1::2], strict=True):
        stats = card.stats
        assert (front.width, front.height) == (180, 252)
        needed = stats["hit_score"] - card.model.size_modifier
        for words in (card.name, card.revision, f"{stats['sr']} SR", f"{stats['ar']} AR · hit on {needed}"):
            assert words in front.text
        assert f"{stats['mv']} innate MV" in front.text or f"{stats['mv']} MV under sail" in front.text
        assert f"{stats['points']} points" in front.text
        expected = [card.name, f"Class {stats['class']}", f"Turn after {stats['turn']} hex", "House defaults:"]
        for wind, row in zip(("Light", "Mod.", "Strong", "Gale"), stats["mv_table"].values(), strict=True):
            expected.append(f"{wind} {' '.join(map(str, row))}")
        expected += [f"Climb {stats['climb']}"] if stats["climb"] else []
        expected += (
            [f"+{stats['hit_bonus']}% to hit", f"+{stats['damage_bonus']} damage"] if "hit_bonus" in stats else []
        )
        if card.kind == "ship":
            expected.append(f"CREW {stats['crew']} + {stats['officers']}")
            posts = {post: post[:4] for post in ("topfolk", "stokers", "deckhands", "airmen", "rowers", "artillerists")}
            posts["marines"] = card.model.realm.marines
            expected += [f"{stats[post]} {title}" for post, title in posts.items() if stats[post]]
        assert [words for words in expected if words not in back.text] == [], card.name
        assert min(letter.size for letter in front.letters + back.letters) >= 5.99

    with pikepdf.open("deck.pdf") as pdf:
        objects = [item for item in pdf.objects if isinstance(item, pikepdf.Dictionary | pikepdf.Stream)]
        assert not any(item.get("/Subtype") == "/Image" for item in objects)
        assert sum("/FontFile2" in item for item in objects) == 3


@pytest.mark.parametrize(("paper", "size"), [("letter", (612, 792)), ("a4", (595.28, 841.89))])
def test_each_ship_has_one_sheet_and_small_vessels_share_pages(run, paper, size):
    run("sheet", "--paper", paper)
    pages, ships = read_pdf("sheets.pdf"), [card for card in CARDS if card.kind == "ship"]
    assert len(pages) < len(ships)
    assert sum(page.text.count("Commander fallen") for page in pages) == len(ships)
    for card in ships:
        (page,) = (own for own in pages if f"rev {card.revision}" in own.text)
        assert (page.width, page.height) == pytest.approx(size, abs=0.01)
        assert card.name in page.text
        assert f"{card.stats['points']} points" in page.text
    phoenix = next(page.text for page in pages if "Star Phoenix" in page.text)
    weapons = next(card.model.weapons for card in ships if card.name == "Star Phoenix")
    ballista = next(weapon for weapon in weapons if weapon.type == "ballista")
    for words in (
        "70% (84 lost, SR 36 left)",
        "0 37+ 74+ 111+",
        "+0% −10% −20% −30%",
        "+0 +2 +4 +6",
        "light 15 (10%) · medium 30 (20%) · heavy 60 (40%)",
        "5 of 9 lost: half MV",
        f"{ballista.reach} {ballista.rate} {ballista.damage.rating} {ballista.damage.dice}",
    ):
        assert words in phoenix
    assert all(card.name in " ".join(page.text for page in pages[-3:]) for card in CARDS if card.kind == "monster")


@pytest.mark.parametrize("game", ["earthdawn", "sword-of-terra"])
def test_sample_ships_are_sound_labelled_and_take_one_card_each(run, game):
    folder = bundled.DEFINITIONS[0] / game
    run("check", "--strict", folder)
    run("build", "--game", game, "--layout", "cards", "-o", "deck.pdf")
    backs = read_pdf("deck.pdf")[1::2]
    assert len(backs) == len(list(folder.iterdir())) >= 3
    assert all("A cardgen sample" in back.text for back in backs)


@pytest.mark.parametrize("name", ["Star Phoenix", "Grand War Galley of Meryath"])
def test_points_do_not_shrink_a_full_back(run, name):
    run("build", "--only", name, "--layout", "cards")
    _, back = read_pdf("deck.pdf")
    start = "".join(letter.text for letter in back.letters).index("Turn")
    assert back.letters[start].size == pytest.approx(7, abs=0.01)

import re
from collections import Counter

import pikepdf
import pytest
from PIL import ImageChops

from cardgen.rules.registry import GAMES
from tests.support import bundled_cards, fleet, page_image, pdf_text, read_pdf, scenario

CRIMSON, NAVY = (220, 20, 60), (0, 0, 128)
VESSELS = ["Petrel 1", "Petrel 2", "Hammer", "Red Dragon"]


@pytest.fixture
def kit(run, write):
    def kit(*arguments, **fields):
        """The pages of each part."""
        write("cardgen.yaml", "edition: 2")
        units = [{"card": "Petrel", "count": 2}, {"card": "Tin Kettle", "names": ["Hammer"]}]
        write("fleets/red.yaml", fleet(color="crimson", units=units, briefing="A secret."))
        write("fleets/blue.yaml", fleet(name="Blue", color="navy", units=["Red Dragon"]))
        terrain = [{"type": "storm", "at": ["0303"]}]
        usual = {"sides": ["Red", "Blue"], "rounds": 17, "map": {"columns": 7, "rows": 7, "terrain": terrain}}
        write("scenarios/a.yaml", scenario(**usual | fields))
        listed = re.findall(r"(\d+)–(\d+)  (.*)", run("kit", *(arguments or ["Clash"]), "--battles", 20).stdout)
        pages = read_pdf("kit.pdf")
        assert int(listed[-1][1]) == len(pages)
        return {title: list(enumerate(pages))[int(first) - 1 : int(last)] for first, last, title in listed}

    return kit


def text(part):
    return " ".join(page.text for _, page in part)


def has_color(number, color):
    image = page_image("kit.pdf", number, 1)
    return dict(map(reversed, image.getcolors(image.width * image.height))).get(color, 0) > 300


def test_a_kit_is_one_double_sided_job(kit):
    parts = kit()
    titles = ["Briefing", "Rosters", "Rules of battle", "Cards", "Record sheets", "Tiles and counters", "Map"]
    assert list(parts) == titles
    for title, part in parts.items():
        assert (part[0][0] % 2, len(part) % 2) == (0, 0)
        assert {(page.width, page.height) for _, page in part} == {(612, 792)}
        is_blank = ["This side is blank" in page.text for _, page in part]
        assert is_blank == [False, title not in ("Rules of battle", "Cards")] * (len(part) // 2)
        if title != "Briefing":
            assert f"{title}, pages {part[0][0] + 1}–{part[-1][0] + 1}." in text(parts["Briefing"])
    with pikepdf.open("kit.pdf") as pdf:
        assert pdf.Root.ViewerPreferences.Duplex == "/DuplexFlipLongEdge"
    (_, fronts), (_, backs) = parts["Cards"]
    for name in VESSELS:  # a back lies behind its front
        assert fronts.find(name)[0] // 180 + backs.find(name)[0] // 180 == 2


def test_each_vessel_has_one_name_and_her_sides_colour_throughout(kit):
    parts = kit()
    for title in ("Rosters", "Cards", "Record sheets", "Tiles and counters"):
        assert [name for name in VESSELS if name not in text(parts[title])] == []
    for number, page in parts["Record sheets"][::2]:
        sides = ("Red Dragon" in page.text, any(name in page.text for name in VESSELS[:3]))
        assert (has_color(number, NAVY), has_color(number, CRIMSON)) == sides
    for title in ("Cards", "Tiles and counters"):
        assert all(has_color(parts[title][0][0], color) for color in (CRIMSON, NAVY))


def test_an_emblem_tells_the_sides_in_black_and_white(run, write):
    def pages(emblem):
        write("a.yaml", fleet(units=["Petrel", "Roc"], emblem=emblem))
        run("kit", "Red", "--only", "cards,sheets,tiles", "--theme", "ink-saver")
        return [
            page_image("kit.pdf", number) for number, page in enumerate(read_pdf("kit.pdf")) if "blank" not in page.text
        ]

    for star, moon in zip(pages("star"), pages("moon"), strict=True):
        changed = ImageChops.difference(star, moon).convert("L").point(lambda level: 255 * (level > 200))
        assert changed.histogram()[255] > 100


def test_the_briefing_has_the_odds_that_simulate_gives_and_no_secrets(kit, run):
    parts = kit(briefing="<b>Hold</b> the line.", wind={"from": 3, "strength": "gale"})
    briefing, table = text(parts["Briefing"]), run("simulate", "Clash", "--battles", 20).stdout
    assert re.findall(r"wins (\d+)%", briefing) == re.findall(r"(?m)^(?:Red|Blue) .*? (\d+)\.0%", table)
    for words in ("<b>Hold</b> the line.", "Left out: altitude", "A gale from 3.", "Storm.", "2d10", "not playtested"):
        assert words in briefing
    assert "A secret." not in briefing
    assert "A secret." in text(parts["Rosters"])


def test_the_rosters_start_hexes_are_those_that_are_simulated(kit, run):
    roster = text(kit("Clash", "--only", "rosters")["Rosters"])
    set_up = run("simulate", "Clash", "--log").stdout.partition("\n")[0]
    assert re.findall(r"\b\d{4}\b", roster) == re.findall(r" at (\d{4})", set_up) != []


@pytest.mark.parametrize("rounds", [3, 17, 60])
def test_sheets_have_a_column_for_each_round(kit, rounds):
    for _, page in kit("Clash", "--only", "sheets", rounds=rounds)["Record sheets"][::2]:
        logs = re.findall(r"((?:\d+ )+)(?:Wind )?Initiative Altitude", page.text + " ")
        numbers = [int(number) for log in logs for number in log.split()]
        assert numbers[-rounds:] == list(range(1, rounds + 1))


def test_a_short_edge_kit_turns_its_backs(kit):
    def back(layout):
        parts = kit("Clash", "--only", "aid", "--layout", layout)
        return parts["Rules of battle"][1][1].find("Rules of Battle")[1]

    assert back("duplex") < 100 < 692 < back("duplex-short")


def test_without_a_map_the_terrain_comes_as_tiles(kit):
    def has_storm(*arguments):
        parts = kit("Clash", *arguments)
        return has_color(parts["Tiles"][0][0], (0x66, 0x6B, 0x8A))

    assert (has_storm("--only", "tiles,map"), has_storm("--only", "tiles")) == (False, True)


@pytest.mark.parametrize(
    ("game", "counters"),
    [
        ("calidar", {"MOVED": 14, "ATTACKED": 14, "FIRE": 28, "ALTITUDE": 28, "BOARDING": 14}),
        ("arrrr", {"MOVED": 14, "CRISIS": 28, "REPAIR": 14}),
        ("sky-galleons", {"MOVED": 14, "ATTACKED": 14, "FIRE": 28, "ALTITUDE": 28, "BOARDING": 14}),
        ("sword-of-terra", {"MOVED": 14, "ATTACKED": 14, "EFFECT": 28}),
        ("earthdawn", {"MOVED": 14, "ATTACKED": 14 * 4, "BOARDING": 14}),  # three batteries and a garrison
    ],
)
def test_there_are_enough_of_the_games_own_counters(run, game, counters):
    card = bundled_cards(game)[0]
    run("kit", f"14 {card.name}", "--only", "counters")
    printed = pdf_text("kit.pdf")
    found = Counter(re.findall(r"\b(?:MOVED|ATTACKED|FIRE|ALTITUDE|BOARDING|CRISIS|REPAIR|EFFECT)\b", printed))
    assert found.keys() == counters.keys()
    assert all(least <= found[kind] < least + 12 for kind, least in counters.items())
    assert printed.count(f"{card.name} 14") == (card.stats["crew"] if game == "arrrr" else 0)
    assert ("WIND" in printed) == (game not in ("sword-of-terra", "earthdawn"))


def test_the_usual_map_grows_for_the_largest_fleets(run):
    run("kit", "50 Frigate", "50 Caravel", "--only", "briefing")
    assert "17 × 17 hexes" in pdf_text("kit.pdf")  # three ranks of 15 hold only 45


@pytest.mark.parametrize("game", GAMES[1:])
def test_the_other_games_have_kits_without_points_or_odds(run, write, game):
    first, second = bundled_cards(game)[:2]
    write("a.yaml", scenario(sides=[first.name, second.name], rounds=5))
    assert "Rule cards" in run("kit", "Clash", "--without", "map").stdout
    briefing, _, roster, *_ = read_pdf("kit.pdf")
    assert first.name in roster.text
    assert not any(words in briefing.text + roster.text for words in ("points", "Points", "Simulated"))


@pytest.mark.parametrize(
    ("arguments", "code", "words"),
    [
        (["Roc", "--without", "mop"], 2, "Choose from"),
        (["Roc", "--only", "briefing"], 2, "nothing to print"),
        (["Roc", "Frigate"], 1, "Keep to one game"),
        (["Roc"] * 5, 2, "at most 4 sides"),
        (["The Last Light", "Roc"], 2, "names its own sides"),
        (["Roc", "Petrel", "--hex-size", "6"], 2, "over the limit of 150"),
        (["Nobody"], 1, "is named 'Nobody'"),
    ],
)
def test_what_cannot_be_printed_is_refused(run, tmp_path, arguments, code, words):
    assert words in run("kit", *arguments, code=code).stderr
    assert list(tmp_path.iterdir()) == []


def test_a_briefing_gives_the_wind_as_a_six_point_compass_does(run, write):
    write("chase.yaml", "kind: scenario\ngame: arrrr\nname: Chase\nwind: {from: 4}\nsides: [Caravel, Frigate]\n")
    run("kit", "chase.yaml", "--only", "briefing", "--only", "counters")
    text = " ".join(pdf_text("kit.pdf").split())
    assert ("The wind blows from 4 o’clock." in text, "2 4 o’clock" in text, "°" in text) == (True, True, False)


@pytest.mark.parametrize(
    ("fields", "ending"),
    [
        ({"rounds": 9}, "After 9 rounds, the side with most points left wins"),
        (
            {"rounds": 30, "tiebreak": "draw"},
            "After 30 rounds, or 20 in a row with no attack or boarding, it is a draw.",
        ),
        ({"rounds": 9, "conditions": ["Flee east."]}, "in the fight, or as the briefing says."),
    ],
)
def test_the_aid_gives_the_scenarios_own_map_and_end(run, write, fields, ending):
    write("scenarios/a.yaml", scenario(map={"columns": 14, "rows": 9}, **fields))
    run("kit", "Clash", "--only", "aid")
    text = pdf_text("kit.pdf")
    assert ("has 14 columns of 9 hexes" in text, ending in text) == (True, True)
    assert ("21 columns" in text, "60 rounds" in text, "is a d6, doubled" in text) == (False, False, False)

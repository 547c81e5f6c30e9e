"""The replay, read from its PDF and held against the battle's log."""

import math
import re

import pytest

from cardgen.core.printing import SMALLEST_TEXT, Printing
from cardgen.core.problems import OptionError
from cardgen.games.calidar.battle.field import events
from cardgen.games.calidar.battle.field.hexes import label
from cardgen.games.calidar.battle.odds.engagement import Engagement
from cardgen.games.calidar.reports.replay_pdf import build_replay
from cardgen.project.loading import load_deck
from cardgen.project.lookup import Lookup
from cardgen.write.disk.target import Target
from tests.support import monster, pdf_text, read_pdf, ship

LONG = "Её Величества <b>Most</b> Serene & Unsinkable {{ Galleon }} of the Far Western Sky"[:80]


@pytest.fixture
def fight(write):
    def fight(first, second, rules="", name="Heron", seed=1, output="replay.pdf", **printing):
        write("deck/cardgen.yaml", f"format: 1\nedition: 2\n{rules}")
        path = write("deck/heron.yaml", ship(name=name)).parent
        write("deck/shrike.yaml", monster())
        engagement = Engagement.named(Lookup(load_deck([path]).sound()), [first, second])
        field = engagement.first_battle(seed)
        count = build_replay(field, engagement.sides, seed, 2, Target(path.parent / output), Printing(**printing))
        pages = read_pdf(output)
        assert len(pages) == count
        return field, pages

    return fight


def house_rules(**sections):
    return f"house_rules: {{calidar: {sections}}}\n"


def told(field, kind):
    return [event for event, _ in field.log if isinstance(event, kind)]


def places(page, words):
    """The middle of each place where these letters stand."""
    text = "".join(letter.text for letter in page.letters)
    runs = [page.letters[found.start() : found.end()] for found in re.finditer(words, text)]
    return [((run[0].left + run[-1].right) / 2, (run[0].top + run[0].bottom) / 2) for run in runs]


def assert_whole(field, pages):
    text = " ".join(page.text for page in pages)
    assert [int(number) for number in re.findall(r"ROUND (\d+)", text)] == list(range(1, field.round + 1))
    for page in pages:
        assert min(letter.size for letter in page.letters) >= SMALLEST_TEXT - 0.01
        assert all(letter.left > 30 and letter.right < page.width - 30 for letter in page.letters)


def test_a_duel_tells_who_fought_and_how_each_round_left_them(fight):
    field, pages = fight("Red Dragon", "Star Phoenix")
    assert_whole(field, pages)
    text = pdf_text("replay.pdf")
    assert "seed 1, edition 2. Simulated with cardgen’s stand-in rules" in text
    assert f"Side {'AB'[field.winner]} wins after {field.round} rounds" in text
    states = [ended.vessels[1] for ended in told(field, events.RoundEnded)]
    shown = re.findall(r"B1 Star Phoenix at (\d+): SR (\d+)[^,]*, (\d+) crew", text)
    assert shown == [(label(own.place), str(max(0, own.sr)), str(own.crew)) for own in states]
    assert text.count(", out.") == len(told(field, events.Out))


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_marker_stands_at_the_hex_that_the_log_gives(fight, seed):
    """By the numbers along the edges of the first round's map."""
    field, (page, *_) = fight("Red Dragon", "Star Phoenix", seed=seed)
    top, bottom = page.find("ROUND 1")[3] + 4, page.find("A1 Red Dragon at")[1] - 1
    inside = [own for own in page.letters if top < own.top < bottom and own.right < page.width / 2]
    along = page._replace(letters=[own for own in inside if own.top < top + 9])
    down = page._replace(letters=[own for own in inside if own.right < 42])

    def ruler(edge, axis):
        numbers = re.findall("..", "".join(letter.text for letter in edge.letters))
        return {int(number): at[axis] for number, at in zip(numbers, places(edge, ".."), strict=True)}

    columns, rows = ruler(along, 0), ruler(down, 1)
    size = rows[min(rows) + 1] - rows[min(rows)]
    for tag, state in zip(["A1", "B1"], told(field, events.RoundEnded)[0].vessels, strict=True):
        column, row = divmod(int(label(state.place)), 100)
        centre = columns[column], rows[row] + (size / 4 if column % 2 == 0 else -size / 4)
        (marker,) = places(page._replace(letters=inside), tag)
        assert math.dist(marker, centre) < 0.6 * size


def test_every_vessel_of_a_fleet_is_marked_and_listed_until_it_is_out(fight):
    field, pages = fight("10 Star Phoenix", "6 Petrel + 4 Roc", paper="a4", theme="ink-saver")
    assert_whole(field, pages)
    text = pdf_text("replay.pdf").replace("A1–A10", "", 1)
    assert "B1–B6 Petrel 1–6; B7–B10 Roc 1–4." in text
    text = text.replace("B1–B6", "", 1).replace("B7–B10", "", 1)
    before = [*told(field, events.SetUp), *told(field, events.RoundEnded)[:-1]]
    for who, tag in enumerate(f"{side}{number}" for side in "AB" for number in range(1, 11)):
        rounds = sum(not states.vessels[who].is_out for states in before)
        assert text.count(f"{tag} SR") == rounds
        # On the map, no word of a sentence follows it.
        assert len(re.findall(rf"{tag}(?![\d,.:’']| SR| [a-z])", text)) == rounds


@pytest.mark.parametrize(("hexes", "apart", "rounds"), [(5, 2, 2), (99, 90, 1)])
def test_fifty_a_side_fit_the_smallest_map_and_the_largest(fight, hexes, apart, rounds):
    setup = {"columns": hexes, "rows": hexes, "apart": apart}
    assert_whole(*fight("50 Petrel", "50 Shrike", house_rules(setup=setup, victory={"rounds": rounds})))


def test_a_long_draw_has_a_panel_for_every_round(fight):
    field, pages = fight("Shrike", "Shrike", house_rules(victory={"quiet_rounds": 60}))
    assert_whole(field, pages)
    assert "A draw after 60 rounds" in pages[0].text
    assert len(pages) <= 11


@pytest.mark.parametrize(
    ("first", "second", "words"),
    [("Heron", "Heron", "grapples"), ("3 Red Dragon", "3 Heron", "area attack strikes")],
)
def test_notable_events_are_told(fight, first, second, words):
    fight(first, second)
    assert words in pdf_text("replay.pdf")


def test_a_long_name_is_whole_and_is_only_text(fight):
    field, pages = fight(LONG, "Shrike", name=LONG)
    assert_whole(field, pages)
    assert f"A1 {LONG}." in pages[0].text


def test_a_definition_is_not_overwritten(fight):
    with pytest.raises(OptionError):
        fight("Heron", "Shrike", output="deck/heron.yaml")

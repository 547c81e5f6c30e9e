import re

import pytest
from msgspec import to_builtins

from cardgen.core import bundled
from cardgen.project.loading import load_deck
from cardgen.rules.registry import bundled_game
from cardgen.web.forms.working import working_of
from tests.support import only_card, ship


@pytest.fixture(scope="module")
def workings():
    cards = load_deck(bundled.DEFINITIONS).cards
    return {
        card.name: {line["name"]: line for line in to_builtins(working_of(card, bundled_game(card.game)))}
        for card in cards
    }


def test_no_bundled_card_shows_a_raw_name_or_a_column_without_a_head(workings):
    for lines in workings.values():
        for line in lines.values():
            text = " ".join([line["title"], line["figure"], line["source"], *line["sentences"]])
            assert not re.search(r"_|\w\(|\bblank\b", text)
            if table := line["table"]:
                assert {len(row) for row in table["rows"]} == {len(table["heads"])}


def test_a_cell_of_several_words_stays_whole(workings):
    table = workings["Iron Concordat"]["effects"]["table"]
    assert (table["heads"], table["rows"][1]) == (["Roll", "Effect"], ["4", "No attacks, next round"])


def test_no_two_lines_of_a_bundled_card_have_one_title(workings):
    for lines in workings.values():
        titles = [line["title"] for line in lines.values()]
        assert sorted(titles) == sorted(set(titles))


def test_a_weapons_working_says_where_each_figure_is_from(write):
    weapons = "[{type: ballista, at: aft, range: 5}, swivel cannon, {type: mangonel, at: midship}]"
    card = only_card(write("a.yaml", f"game: arrrr\nname: Gull\nhd: 3\nsails: 2\nweapons: {weapons}\n"))
    lines = {line.name: line.sentences for line in working_of(card, bundled_game("arrrr"))}
    assert lines["weapons.facing"] == [
        "Ballista: as given → aft",
        "Swivel cannon: from its type → pivot",
        "Mangonel: the usual facing → fore",
    ]
    assert lines["weapons.range"][:2] == ["Ballista: as given → 5", "Swivel cannon: from its type → 4"]
    assert lines["speed"] == ["6 × 2 sails − 3 HD − 0 armor"]


def test_the_mv_table_has_the_points_of_sail_for_heads(workings):
    table = workings["Star Phoenix"]["mv_table"]["table"]
    assert table["heads"] == ["Wind", "Into", "Close", "Beam", "Broad", "Run"]
    assert [row[0] for row in table["rows"]] == ["Light", "Moderate", "Strong", "Gale"]


def test_a_figure_rests_on_others_by_their_labels(write):
    lines = {
        line["name"]: line
        for line in to_builtins(working_of(only_card(write("a.yaml", ship())), bundled_game("calidar")))
    }
    assert (lines["hit_score"]["title"], lines["staying_power"]["title"]) == ("Hit score", "Staying power")
    assert "rests on AR" in lines["hit_score"]["source"]


def test_quoted_rules_are_sentences_that_follow_house_rules(write):
    write("cardgen.yaml", "rules: {arrrr: {actions: {come_about_steps: 1}}}")
    card = only_card(write("a.yaml", "game: arrrr\nname: Gull\nhd: 3\nsails: 1\n"))
    (actions,) = (line for line in to_builtins(working_of(card, bundled_game(card.game))) if line["name"] == "actions")
    assert actions["sentences"][0].startswith("Coming about turns her 1 step. A repair gives 1 temporary HD.")
    assert (actions["figure"], actions["standing"]) == ("", "house rule")

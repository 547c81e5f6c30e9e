"""A form's changes, laid over another program's, keep the work of both."""

from functools import reduce

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.rules.registry import BUNDLED, bundled_game
from cardgen.web.actions.house_rules import settings_rule
from cardgen.web.forms.edits import applied
from cardgen.web.forms.merging import merged
from tests.support import ship

SHIP = bundled_game("calidar").definition_rule("ship", bundled_game("calidar").tables)
FILE = "ships/heron.yaml"
WEAPONS = {
    "b": {"type": "ballista", "at": "fore"},
    "s": {"type": "scorpion", "at": "aft"},
    "c": {"type": "light catapult", "at": "midship"},
    "x": {"type": "harpoon", "at": "fore", "side": "port", "crew": "2"},
    "y": {"type": "firepot", "at": "aft", "side": "starboard", "crew": "3"},
}


def result(base, mine, theirs, rule=SHIP):
    return reduce(applied, merged(base, mine, theirs, rule), theirs)


def armed(words):
    """Each word is a weapon's letter, and then perhaps a count of it, or ! for a swivel."""
    extras = {"": {}, "2": {"count": "2"}, "3": {"count": "3"}, "!": {"swivels": True}}
    extras["2!"] = extras["2"] | extras["!"]
    return {"weapons": [WEAPONS[word[0]] | extras[word[1:]] for word in words.split()]} if words else {}


@pytest.mark.parametrize(
    ("base", "mine", "theirs", "both"),
    [
        pytest.param("b", "b s", "b c", "b c s", id="both add"),
        pytest.param("", "s", "c", "c s", id="both start the list"),
        pytest.param("b", "s b", "b c", "s b c", id="I add before it"),
        pytest.param("b", "b s c", "b s", "b s c", id="both add the same"),
        pytest.param("b", "b b", "b c", "b c b", id="I add a twin"),
        pytest.param("b s", "b s2", "c b s", "c b s2", id="they shift what I change"),
        pytest.param("b s", "b2 s", "s b", "s b2", id="they move what I change"),
        pytest.param("b s", "b2 s", "b! s", "b2! s", id="both change one item"),
        pytest.param("b s", "b2 s", "b3 s", "b2 s", id="both change one value"),
        pytest.param("b s", "s", "b s c", "s c", id="I remove and they add"),
        pytest.param("b s", "b s c", "s", "s c", id="they remove and I add"),
        pytest.param("b s c", "s c", "b s", "s", id="each removes one"),
        pytest.param("b s", "s", "s c", "s c", id="both remove the same"),
        pytest.param("b s", "s", "b2 s", "b2 s", id="I remove what they change"),
        pytest.param("b s", "b2 s", "s", "b2 s", id="they remove what I change"),
        pytest.param("b", "", "b c", "c", id="I empty the list"),
        pytest.param("b", "b c", "", "c", id="they empty the list"),
        pytest.param("b s c", "c b s", "b x s2 c", "c x b s2", id="I reorder"),
        pytest.param("b s c", "s b c", "b c", "b c", id="they remove what I move"),
    ],
)
def test_lists_merge_item_by_item(base, mine, theirs, both):
    assert result(armed(base), armed(mine), armed(theirs)) == armed(both)


_LISTS = st.lists(st.sampled_from("abcdefgh"), unique=True, max_size=6)


@settings(max_examples=150)
@given(_LISTS, _LISTS, _LISTS)
def test_an_item_stays_unless_one_side_removed_it(base, mine, theirs):
    sides = ({"abilities": [{"name": name} for name in names]} for names in (base, mine, theirs))
    names = [ability["name"] for ability in result(*sides)["abilities"]]
    assert sorted(names) == sorted({*mine, *theirs} - ({*base} - {*mine}) - ({*base} - {*theirs}))
    if theirs == base:
        assert names == mine


def test_groups_merge_field_by_field():
    base = {"length": "120", "sails": {"sets": "3", "masts": "3"}, "credit": "Me"}
    mine = {"length": "120", "sails": {"sets": "2", "masts": "3"}}
    theirs = {"length": "90", "sails": {"sets": "3", "masts": "4"}, "credit": "Me"}
    assert result(base, mine, theirs) == {"length": "90", "sails": {"sets": "2", "masts": "4"}}
    assert result(base, mine, {"length": "120", "magic": True}) == mine | {"magic": True}


def test_house_rules_merge_cell_by_cell():
    def rules(**tables):
        return {"rules": tables}

    rule = settings_rule(BUNDLED, 2)
    assert result(rules(armor={"a": "1"}), {}, rules(armor={"a": "1", "b": "2"}), rule) == rules(armor={"b": "2"})
    base, mine, theirs, both = (
        rules(wind={"points_percent": list(row)}) for row in ("12345", "22345", "12344", "22344")
    )
    assert result(base, mine, theirs, rule) == both


def test_their_weapon_and_its_comments_outlast_mine(editor, write):
    path = write(FILE, start := ship() + "weapons:\n  - {type: ballista, at: fore}   # the old one\n")
    base = editor.ask("open", file=FILE)["values"]
    write(FILE, theirs := start + "  # from the prize\n  - {type: scorpion, at: aft}   # rusty\n")
    mine = base | {"weapons": [*base["weapons"], {"type": "ram", "at": "fore"}]}
    merge = editor.ask("merge", address={"file": FILE}, base=base, mine=mine)
    assert path.read_text() == theirs
    editor.ask("save", file=FILE, version=merge["saved"]["version"], edits=merge["edits"])
    assert path.read_text() == theirs + "  - {type: ram, at: fore}\n"

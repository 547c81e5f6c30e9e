import json
from pathlib import Path

import pytest

KITE = {
    "name": "Gale Kite",
    "source": "SKY",
    "size": ["L"],
    "type": {"type": "beast", "tags": ["bird"]},
    "ac": [{"ac": 14, "from": ["{@item hide armor|phb}"]}, {"ac": 17, "condition": "in a storm"}],
    "hp": {"average": 45, "formula": "6d10 + 12"},
    "speed": {"walk": 60, "fly": True},
    "trait": [
        {
            "name": "Moods",
            "entries": ["The kite has:", {"type": "list", "items": [{"name": "Glee", "entry": "It spins."}]}],
        }
    ],
    "action": [
        {
            "name": "Peck {@recharge 5}",
            "entries": ["{@atkr m} {@hit 5}, reach 5 ft. {@h}7 ({@damage 1d8 + 3}) Acid damage."],
        }
    ],
    "spellcasting": [
        {"name": "Magic", "headerEntries": ["{@dc 12}:"], "daily": {"2e": ["{@spell fog|phb|{@i sea fog}}"]}}
    ],
}


def copy(changes, **more):
    return {"name": "Old Tom", "source": "SKY", "_copy": {"name": "Gale Kite", "source": "SKY", "_mod": changes} | more}


def test_tags_and_nested_entries(convert):
    run = convert({"_meta": {"sources": [{"json": "SKY", "full": "Sky Book", "authors": ["Ann"]}]}, "monster": [KITE]})
    assert (run.figures, run.rows) == (("5e", 72, 14, 60), [("Peck", 1, "1d8+3 acid")])
    assert run.reaches == {"Peck": (False, None, "5-6")}
    assert run.abilities == {"Moods": "The kite has:\nGlee. It spins.", "Magic": "DC 12:\n2/day each: sea fog"}
    assert (run.monster["credit"], run.monster["subtitle"]) == ("Sky Book by Ann", "Large beast (bird)")


def test_a_copy_may_build_on_a_later_file(convert):
    Path("later.json").write_text(json.dumps({"monster": [KITE]}))
    changes = {
        "*": {"mode": "replaceTxt", "replace": "the kite", "with": "Tom", "flags": "i"},
        "trait": {"mode": "appendArr", "items": {"name": "Old", "entries": ["He creaks."]}},
        "action": {"mode": "removeArr", "names": "Peck {@recharge 5}"},
    }
    run = convert({"monster": [copy(changes) | {"ac": [18]}]}, "later.json", "--only", "Old Tom")
    assert (run.figures, run.rows) == (("5e", 72, 18, 60), [])
    assert (run.abilities["Moods"][:7], run.abilities["Old"]) == ("Tom has", "He creaks.")


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (copy({}, name="Absent"), "in none of these files"),
        (copy({}, name="Old Tom"), "in a circle"),
        (copy({}, _templates=[{"name": "Ghostly"}]), "template"),
        (copy({"hp": {"mode": "scalarMultProp"}}), "scalarMultProp"),
        (copy({"*": {"mode": "replaceTxt", "replace": "(.*)*x", "with": ""}}), "text replacement"),
    ],
)
def test_a_copy_that_cannot_be_made_says_why(convert, record, cause):
    run = convert({"monster": [KITE, record]})
    assert (run.code, list(run.monsters)) == (1, ["Gale Kite"])
    assert cause in run.err


def test_versions_from_a_template(convert):
    peck = {"mode": "replaceTxt", "replace": "Acid", "with": "{{kind}}"}
    ways = [{"_variables": {"kind": "Fire"}}, {"_variables": {"kind": "Cold"}, "ac": [18]}]
    versions = [{"_abstract": {"name": "{{kind}} Kite", "_mod": {"action": peck}}, "_implementations": ways}]
    monsters = convert({"monster": [KITE | {"_versions": versions}, copy({})]}).monsters
    assert {name: (m["source"]["ac"], m["attacks"][0]["damage"]) for name, m in monsters.items()} == {
        "Gale Kite": (14, "1d8+3 acid"),
        "Fire Kite": (14, "1d8+3 fire"),
        "Cold Kite": (18, "1d8+3 cold"),
        "Old Tom": (14, "1d8+3 acid"),
    }


def test_changes_to_spells_size_and_figures(convert):
    swap = {"mode": "replaceSpells", "daily": {"2e": [{"replace": "{@spell fog|phb|{@i sea fog}}", "with": "hail"}]}}
    changes = {
        "_": [swap, {"mode": "maxSize", "max": "M"}],
        "spellcasting": {"mode": "scalarAddDc", "scalar": 2},
        "speed": {"mode": "scalarAddProp", "prop": "walk", "scalar": 20},
    }
    run = convert({"monster": [KITE, copy(changes)]}, "--only", "Old Tom")
    assert (run.abilities["Magic"], run.monster["size"], run.figures[3]) == ("DC 14:\n2/day each: hail", "human", 80)

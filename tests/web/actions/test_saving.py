"""The files remain the truth: a save changes what was edited and nothing else, and Undo takes it back."""

import codecs
import os
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.rules.registry import bundled_game
from cardgen.web.files.documents import Document
from cardgen.web.forms.edits import Edit
from cardgen.web.forms.written import Written
from tests.support import fleet, only_card, ship
from tests.web.client import figures, files_in

FILE = "ships/pair.yaml"
PAIR = """\
# Two of mine.
kind: ship
name: Tern
length: 60
magic: yes
---
Kind: ship
Name:   Héron   # after the bird
length: 36 m
Armour: scales
sails: {masts: 3, sets: 2}   # as rigged in spring
weapons:
  # forward
  - {type: ballista, at: bow}
  - type: scorpion
    at: aft
"""
ENCODINGS = {
    "utf-8": lambda text: text.encode(),
    "notepad": lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode(),
    "utf-16": lambda text: codecs.BOM_UTF16_LE + text.replace("\n", "\r\n").encode("utf-16-le"),
    "windows-1252": lambda text: text.encode("cp1252"),
}


def in_utf_8(text, encoded):
    """As the editor saves it, with the line endings that the file had."""
    return text.replace("\n", "\r\n" if b"\r" in encoded("\n") else "\n").encode()


@pytest.mark.parametrize("encoded", ENCODINGS.values(), ids=ENCODINGS)
def test_a_save_changes_only_the_edited_value(editor, write, encoded):
    path = write(FILE, encoded(PAIR))
    editor.save(FILE, ("set", ["sails", "sets"], "3"), ("set", ["armor"], "metal sheathing"), index=1)
    meant = PAIR.replace("sets: 2", "sets: 3").replace("scales", "metal sheathing")
    assert path.read_bytes() == in_utf_8(meant, encoded)


_WORDS = st.text("abé '\"#:{}[],&*!|>%@`\\-?01", min_size=1, max_size=12).map(str.strip).filter(bool)
_EDITS = st.one_of(
    st.builds(Edit, st.just("set"), st.sampled_from([("subtitle",), ("credit",), ("weapons", 0, "notes")]), _WORDS),
    st.builds(Edit, st.just("set"), st.sampled_from([("copies",), ("sails", "sets"), ("engine", "stokers")]), _WORDS),
    st.builds(
        Edit, st.just("set"), st.sampled_from([("weapons", 1, "count"), ("copies",)]), st.integers(1, 9).map(str)
    ),
    st.builds(Edit, st.just("remove"), st.sampled_from([("subtitle",), ("sails", "sets"), ("armor",)])),
    st.builds(Edit, st.just("insert"), st.just(("abilities", 0)), st.fixed_dictionaries({"name": _WORDS})),
)


@settings(max_examples=40)
@given(st.lists(_EDITS, min_size=1, max_size=4), st.sampled_from(list(ENCODINGS.values())))
def test_any_edits_read_back_as_typed_and_leave_the_rest_alone(edits, encoded):
    game = bundled_game("calidar")
    rule = game.definition_rule("ship", game.tables)
    before = Document(FILE, 1, encoded(PAIR))
    expected = Written(before.node, rule).values
    for edit in edits:
        *path, last = edit.key
        holder = expected
        for part in path:
            holder = holder[part] if isinstance(part, int) else holder.setdefault(part, [] if last == 0 else {})
        if edit.op == "insert":
            holder.insert(last, edit.value)
        elif edit.op == "set":
            holder[last] = edit.value
        else:
            holder.pop(last, None)
    after = before.edited(edits, rule)
    assert Written(after.node, rule).values == expected
    untouched, _, _ = PAIR.partition("Armour")
    assert after.content.startswith(in_utf_8(untouched, encoded))
    assert [line.partition("# ")[2] for line in PAIR.splitlines() if "# " in line] == [
        comment
        for comment in ("Two of mine.", "after the bird", "as rigged in spring", "forward")
        if comment in after.text
    ]


def test_the_form_shows_what_was_written_under_the_schemas_names(editor, write):
    write(FILE, PAIR)
    assert editor.ask("open", file=FILE, name="Héron")["values"] == {
        "kind": "ship",
        "name": "Héron",
        "length": "36 m",
        "armor": "dragon scales",
        "sails": {"masts": "3", "sets": "2"},
        "weapons": [{"type": "ballista", "at": "fore"}, {"type": "scorpion", "at": "aft"}],
    }


def test_trying_writes_nothing(editor, write):
    write(FILE, ship())
    before = files_in()
    assert figures(editor.ask("check", **editor.request(FILE, ("set", ["hull"], "ironclad"))))["SR"] == "240"
    assert files_in() == before


def test_a_new_error_is_not_saved_but_old_ones_can_be_mended_one_by_one(editor, write):
    path = write(FILE, ship(hull="raft", length=1))
    assert editor.ask("save", **editor.request(FILE, ("set", ["copies"], "lots")))["saved"] is None
    editor.save(FILE, ("set", ["length"], "50"))
    editor.save(FILE, ("set", ["hull"], "warship"))
    assert only_card(path).stats["sr"] == 60


def test_a_fleet_over_its_limit_is_saved_with_a_warning(editor, write):
    write(FILE, ship(override={"points": {"value": 70, "why": "Agreed"}}))
    path = write("fleets/red.yaml", fleet(units=["Heron"], limit=100))
    check = editor.save("fleets/red.yaml", ("set", ["units", 0, "count"], "2"))
    (note,) = check["notes"]
    assert (note["severity"], note["key"], note["mends"]) == ("warning", ["limit"], [])
    assert note["message"] == "Red is 140 points, 40 over its limit of 100."
    assert "count: 2" in path.read_text()
    assert [entry["name"] for entry in editor.ask("project")["entries"] if entry["isOverLimit"]] == ["Red"]


def test_a_group_grows_from_a_switch_and_shrinks_back(editor, write):
    path = write(FILE, ship() + "engine: true\n")
    editor.save(FILE, ("set", ["engine", "stokers"], "5"))
    assert only_card(path).stats["stokers"] == 15
    editor.save(FILE, ("remove", ["engine", "stokers"]))
    assert path.read_text() == ship() + "engine: true\n"


def test_a_change_from_elsewhere_is_never_overwritten(editor, write):
    path = write(FILE, PAIR)
    request = editor.request(FILE, ("set", ["length"], "100"), index=1)
    write(FILE, theirs := PAIR.replace("after the bird", "my own note"))
    assert "another program" in editor.refusal("save", status=409, **request)
    assert path.read_text("utf-8") == theirs


def test_other_definitions_in_the_file_may_change_meanwhile(editor, write):
    path = write(FILE, PAIR)
    request = editor.request(FILE, ("set", ["length"], "100"), index=1)
    write(FILE, theirs := ship(name="Auk") + "---\n" + PAIR.replace("60", "70"))
    assert editor.ask("save", **request)["saved"]["index"] == 2
    assert path.read_text("utf-8") == theirs.replace("36 m", "100")


def test_a_form_does_not_take_its_neighbour_for_one_that_is_gone(editor, write):
    write(FILE, PAIR.replace("Tern", "Auk"))
    assert editor.ask("open", file=FILE, name="Tern", among=2)["values"]["name"] == "Auk"
    write(FILE, PAIR.partition("---\n")[2])
    assert "no longer" in editor.refusal("open", status=404, file=FILE, name="Tern", among=2)


def test_undo_and_redo_cover_every_change(editor, write):
    write(FILE, ENCODINGS["notepad"](PAIR))
    changes = [
        lambda: editor.ask("create", game="calidar", kind="monster", name="Shrike"),
        lambda: editor.save(FILE, ("move", ["weapons", 0], 1), index=1),
        lambda: editor.save("cardgen.yaml", ("set", ["rules", "weapons", "ram", "crew"], "2")),
        lambda: editor.ask("delete", file=FILE, index=0, name="Tern"),
        lambda: editor.ask("delete", file=FILE, index=0, name="Héron"),
    ]
    states = [files_in()]
    for change in changes:
        change()
        assert files_in() != states[-1]
        states.append(files_in())
    assert not any(Path("ships").iterdir())
    for way, expected in (("undo", states[-2::-1]), ("redo", states[1:])):
        for state in expected:
            assert editor.ask(way)["label"]
            assert files_in() == state
        assert not editor.ask(way)["label"]


def test_typing_in_one_field_is_one_step(editor, write):
    path = write(FILE, ship())
    for length in ("15", "150"):
        editor.save(FILE, ("set", ["length"], length), group="length")
    assert editor.ask("undo")["label"] == "Change length of Heron"
    assert path.read_text() == ship()


def test_undo_spares_a_later_change_from_elsewhere(editor, write):
    path = write(FILE, ship())
    editor.ask("create", game="arrrr", kind="ship", name="Gull")
    editor.save(FILE, ("set", ["length"], "150"))
    write(FILE, ship(length=90))
    assert "another program" in editor.refusal("undo", status=409)
    assert editor.ask("undo")["label"] == "Make Gull"
    assert path.read_text() == ship(length=90)


def test_undo_spares_a_change_from_elsewhere_between_two_saves_of_one_field(editor, write):
    path = write(FILE, ship())
    editor.save(FILE, ("set", ["length"], "15"), group="length")
    write(FILE, theirs := ship(length=15) + "# theirs\n")
    editor.save(FILE, ("set", ["length"], "150"), group="length")
    editor.ask("undo")
    assert "another program" in editor.refusal("undo", status=409)
    assert path.read_text() == theirs


@pytest.mark.parametrize("change", ["create", "delete"])
@pytest.mark.parametrize("way", ["undo", "redo"])
def test_neither_undo_nor_redo_replaces_or_removes_a_file_written_elsewhere(editor, write, change, way):
    file = editor.ask("create", game="calidar", kind="ship", name="Gull")["file"]
    if change == "delete":
        editor.ask("delete", file=file, name="Gull")
    if way == "redo":
        editor.ask("undo")
    write(file, ship(name="Theirs"))
    before = files_in()
    assert "another program" in editor.refusal(way, status=409)
    assert files_in() == before


RIGS = {
    "block": "sails:   # as rigged\n  # in spring\n  Sets: 2  # was three\n  masts: 3\n",
    "flow": "# her rig\nsails: {masts: 3, sets: 2}   # in spring\n",
    "odd figures": "sails: {masts: 03, sets: 2.0}\n",
}


@pytest.mark.parametrize("rig", RIGS.values(), ids=RIGS)
@pytest.mark.parametrize("meanwhile", [[], [("set", ["length"], "90"), ("set", ["credit"], "Me")]])
def test_a_group_switched_off_and_on_is_as_it_was(editor, write, rig, meanwhile):
    path = write(FILE, PAIR.partition("Kind")[0] + f"name: Heron\nkind: ship\nlength: 120\n{rig}magic: yes\n")
    start, opened = path.read_text(), editor.ask("open", file=FILE, index=1)
    editor.save(FILE, ("remove", ["sails"]), *meanwhile, index=1)
    assert "masts" not in path.read_text()
    editor.save(FILE, ("set", ["sails"], opened["values"]["sails"], opened["text"]), index=1)
    assert path.read_text() == (start.replace("120", "90") + "credit: Me\n" if meanwhile else start)


def test_an_inherited_group_switched_off_and_on_is_inherited_again(editor, write):
    path = write(FILE, start := "name: Ember\nlike: Star Phoenix\nmagic: yes\n")
    opened = editor.ask("open", file=FILE)
    editor.save(FILE, ("remove", ["sails"]))
    editor.save(FILE, ("set", ["sails"], opened["values"]["sails"], opened["text"]))
    assert path.read_text() == start


def test_a_new_name_reaches_all_that_use_it_in_one_step(editor, write):
    write(FILE, ship() + "---\nname: Egret\nlike: heron   # her sister\n")
    write("fleets/red.yaml", "kind: fleet\nname: Red\nunits: [Petrel, Heron, {card: Heron, count: 2}]\n")
    write("scenarios/duel.yaml", "kind: scenario\nname: Heron\nsides: [Red, Heron]\n")
    before = files_in()
    editor.save(FILE, ("set", ["name"], "Crane"))
    assert Path(FILE).read_text().endswith("like: Crane   # her sister\n")
    assert Path("fleets/red.yaml").read_text().endswith("[Petrel, Crane, {card: Crane, count: 2}]\n")
    assert Path("scenarios/duel.yaml").read_text().endswith("name: Heron\nsides: [Red, Crane]\n")
    editor.ask("undo")
    assert files_in() == before


def test_a_step_that_fails_part_way_is_taken_back_whole(editor, write):
    write(FILE, ship())
    write("fleets/red.yaml", "kind: fleet\nname: Red\nunits: [Heron]\n").chmod(0o444)
    before = files_in()
    assert "read-only" in editor.refusal("save", **editor.request(FILE, ("set", ["name"], "Crane")))
    assert files_in() == before


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such permissions")
def test_a_private_file_stays_private(editor, write):
    (path := write(FILE, ship())).chmod(0o600)
    editor.save(FILE, ("set", ["length"], "150"))
    assert path.stat().st_mode & 0o777 == 0o600


def test_a_variant_shows_what_it_inherits_and_writes_only_what_differs(editor, write):
    path = write(FILE, "name: Ember\nlike: Star Phoenix\n")
    values = editor.ask("open", file=FILE)["values"]
    assert (values["length"], values["sails"], "expect" in values) == ("120", {"sets": "3", "masts": "3"}, False)
    editor.save(FILE, ("set", ["sails", "sets"], "2"), ("remove", ["weapons", 0]), ("remove", ["abilities"]))
    card = only_card(path)
    assert (card.stats["topfolk"], len(card.weapons), card.abilities) == (60, 2, ())
    assert "masts" not in path.read_text()
    assert "length" not in path.read_text()

"""A deleted definition can be restored, and no card takes another's place unannounced."""

import json
from pathlib import Path

import pytest

import cardgen
from tests.support import fleet, monster, only_card, ship
from tests.web.client import files_in

FILE = "ships/heron.yaml"
THREE = f"""\
# My navy.

# The first.
{ship(name="Auk")}---
# The second.
{ship()}# Her last word.
---
{ship(name="Tern")}"""
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"/>'


def deleted(editor, name="Heron", file=FILE):
    return editor.ask("delete", file=file, name=name)["id"]


def names():
    return sorted(card.name for card in cardgen.load())


@pytest.mark.parametrize("name", ["Auk", "Heron", "Tern"])
def test_one_of_several_goes_back_to_its_place_with_its_comments(editor, write, run, name):
    write(FILE, THREE.replace("\n", "\r\n").encode())
    before = files_in()
    id_ = deleted(editor, name)
    assert names() == sorted({"Auk", "Heron", "Tern"} - {name})
    assert name not in run("stats", ".").output
    assert [entry["name"] for entry in editor.ask("trash")] == [name]
    editor.ask("restore", id=id_)
    assert files_in() == before
    assert "no longer in the trash" in editor.refusal("restore", id=id_)


def test_a_whole_file_goes_back_byte_for_byte_with_its_picture(editor, write):
    write(FILE, (ship(art="../art/heron.svg") + "# Héron\n").encode("utf-16"))
    picture = write("art/heron.svg", PICTURE)
    before = files_in()
    id_ = deleted(editor)
    picture.unlink()
    editor.ask("restore", id=id_)
    assert files_in() == before


def test_restoring_keeps_later_changes_to_the_same_file(editor, write):
    path = write(FILE, THREE)
    id_ = deleted(editor)
    editor.save(FILE, ("set", ["length"], "90"))
    editor.ask("restore", id=id_)
    assert path.read_text() == THREE.replace("120", "90", 1)


def test_restoring_replaces_nothing_that_has_taken_its_name_and_file(editor, write):
    write("ships/old/heron.svg", PICTURE)
    write("ships/old/heron.yaml", ship(art="heron.svg"))
    id_ = deleted(editor, file="ships/old/heron.yaml")
    newer = write("ships/old/heron.yaml", ship(length=90))
    assert editor.ask("restore", id=id_)["name"] == "Heron (restored)"
    assert newer.read_text() == ship(length=90)
    assert only_card("ships/heron-restored.yaml").art.files[0].name == "heron.svg"


def test_a_loose_card_is_restored_to_where_cards_are_now_read(editor, write):
    write("heron.yaml", ship())
    id_ = deleted(editor, file="heron.yaml")
    editor.ask("create", game="calidar", kind="ship", name="Tern")
    editor.ask("restore", id=id_)
    assert names() == ["Heron", "Tern"]


def test_a_card_with_errors_can_be_deleted_and_restored(editor, write):
    path = write(FILE, text := ship(hull="raft", art="../../outside.png"))
    editor.ask("restore", id=deleted(editor))
    assert path.read_text() == text


def test_the_trash_is_emptied_in_a_step_that_can_be_undone(editor, write):
    write(FILE, ship())
    deleted(editor)
    before = files_in()
    editor.ask("empty")
    assert (list(files_in()), editor.ask("status")["trashed"]) == (["cardgen.yaml"], 0)
    editor.ask("undo")
    assert files_in() == before


@pytest.mark.parametrize(
    "claim", [{"file": "../out.yaml"}, {"file": "cardgen.yaml"}, {"file": "run.sh"}, {"picture": "../out.png"}]
)
def test_a_strangers_trash_is_restored_only_as_a_definition_in_the_project(editor, write, claim):
    write(FILE, ship())
    record = Path(f".trash/{(id_ := deleted(editor))}.json")
    record.write_text(json.dumps(json.loads(record.read_text()) | claim))
    write(f".trash/{id_}.picture", PICTURE)
    write(".trash/torn.json", "{")
    before = files_in("..")
    assert editor.refusal("restore", id=id_)
    assert files_in("..") == before


def test_a_new_name_that_would_displace_a_bundled_card_needs_consent(editor, write):
    write(FILE, ship())
    write("scenarios/duel.yaml", "kind: scenario\nname: Duel\nsides: [Roc, Heron]\n")
    before, rename = files_in(), editor.request(FILE, ("set", ["name"], "Roc"))
    words = "your Roc would take the place of the bundled Roc in Duel"
    assert editor.refusal("save", status=428, **rename) == words
    assert editor.refusal("create", status=428, game="calidar", kind="ship", name="Roc") == words
    assert editor.refusal("add_converted", status=428, texts=[monster(name="Roc")]) == words
    assert files_in() == before
    assert editor.ask("save", agreed=True, **rename)["saved"]


def test_a_bundled_name_that_nothing_uses_needs_no_consent(editor, write):
    path = write(FILE, ship())
    red = write("fleets/red.yaml", fleet(units=["Heron"]))
    for name in ("Roc", "Crane"):
        editor.save(FILE, ("set", ["name"], name))
    assert (path.read_text(), red.read_text()) == (ship(name="Crane"), fleet(units=["Crane"]))


def test_a_spreadsheet_that_cannot_follow_a_new_name_is_not_left_with_the_bundled_card(editor, write):
    write("cardgen.yaml", "spreadsheets: [navy.csv]\n")
    write("navy.csv", "name,like\nSkua,Petrel\n")
    write(FILE, ship(name="Petrel"))
    words = editor.refusal("save", status=428, **editor.request(FILE, ("set", ["name"], "Crane")))
    assert words == "the bundled Petrel would take the place of your Petrel in Skua"


def test_deleting_or_restoring_a_card_that_hides_a_bundled_one_needs_consent(editor, write):
    write(FILE, ship(name="Petrel") + "---\nname: Skua\nlike: Petrel\n")
    write("fleets/red.yaml", fleet(units=["Petrel"]))
    before = files_in()
    words = editor.refusal("delete", status=428, file=FILE, name="Petrel")
    assert words == "the bundled Petrel would take the place of your Petrel in Skua, Red"
    assert files_in() == before
    id_ = editor.ask("delete", file=FILE, name="Petrel", agreed=True)["id"]
    assert editor.refusal("restore", status=428, id=id_).startswith("your Petrel would take the place of the bundled")

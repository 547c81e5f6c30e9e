"""The server keeps a form that cannot be saved yet, and finds its definition again."""

from pathlib import Path

from tests.support import ship
from tests.web.client import files_in

FILE = "ships/heron.yaml"


def kept(editor, id_="tab", length="long", **address):
    opened = editor.ask("open", file=FILE, **address)
    saved = {name: opened[name] for name in ("file", "index", "among", "version", "values", "text")}
    edits = [{"op": "set", "key": ["length"], "value": length}] if length else []
    return editor.ask("keep", id=id_, saved=saved, edits=edits)["unsaved"]


def lengths(editor, file=FILE, **address):
    return sorted(form["edits"][0]["value"] for form in editor.ask("open", file=file, **address)["unsaved"])


def test_each_tabs_form_is_kept_apart_and_outside_the_project(editor, write):
    write(FILE, ship() + "---\n" + ship(name="Tern"))
    before = files_in("..")
    kept(editor, "../../one", "long")
    assert kept(editor, "two", "short") == [{"file": FILE, "name": "Heron"}]
    assert (lengths(editor), lengths(editor, name="Tern")) == (["long", "short"], [])
    kept(editor, "two", None)
    assert lengths(editor) == ["long"]
    assert files_in("..") == before


def test_it_follows_a_new_name(editor, write):
    write(FILE, ship())
    kept(editor)
    editor.save(FILE, ("set", ["name"], "Crane"))
    assert editor.ask("status")["unsaved"] == [{"file": FILE, "name": "Crane"}]


def test_it_follows_a_file_that_is_moved(editor, write):
    write(FILE, ship())
    kept(editor)
    Path(FILE).rename("ships/flagship.yaml")
    assert lengths(editor, "ships/flagship.yaml") == ["long"]


def test_it_waits_while_its_card_is_in_the_trash(editor, write):
    write(FILE, ship() + "---\n" + ship(name="Tern"))
    kept(editor)
    id_ = editor.ask("delete", file=FILE, name="Heron")["id"]
    assert editor.ask("status")["unsaved"] == []
    editor.ask("restore", id=id_)
    assert lengths(editor, name="Heron") == ["long"]


def test_it_stays_with_its_deleted_card_when_a_new_one_takes_the_name(editor, write):
    write(FILE, ship())
    kept(editor)
    id_ = editor.ask("delete", file=FILE, name="Heron")["id"]
    assert lengths(editor, **editor.ask("create", game="calidar", kind="ship", name="Heron")) == []
    editor.ask("restore", id=id_)
    assert editor.ask("status")["unsaved"] == [{"file": "ships/heron-restored.yaml", "name": "Heron (restored)"}]


def test_it_comes_back_with_an_undone_deletion_and_goes_when_the_trash_is_emptied(editor, write):
    write(FILE, ship())
    kept(editor)
    editor.ask("delete", file=FILE, name="Heron")
    editor.ask("undo")
    assert lengths(editor) == ["long"]
    editor.ask("redo")
    editor.ask("empty")
    write(FILE, ship())
    assert lengths(editor) == []

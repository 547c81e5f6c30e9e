"""Objectives follow the names that the editor changes."""

from pathlib import Path

import pytest
import yaml

from tests.support import fleet, scenario, ship
from tests.web.client import files_in

CLASH, RED, HERON = "scenarios/clash.yaml", "fleets/red.yaml", "ships/heron.yaml"
NAMED = ["Red", "Hammer", "Heron 2", "Roc", "Heron", "Roc", "Red"]


@pytest.fixture(autouse=True)
def _clash(project, write):
    write(HERON, ship())
    write(RED, fleet(units=[{"card": "Tin Kettle", "names": ["Hammer", "Tongs"]}, {"card": "Heron", "count": 2}]))
    aims = [{"side": "Red", "survive": ["Hammer", "Heron 2"]}, {"side": "Roc", "capture": ["Heron"]}]
    write(CLASH, scenario(sides=["Red", "Roc"], rounds=5, objectives=[*aims, {"side": "Roc", "destroy": ["Red"]}]))


def named():
    aims = yaml.safe_load(Path(CLASH).read_text())["objectives"]
    return [name for aim in aims for value in aim.values() for name in (value if isinstance(value, list) else [value])]


@pytest.mark.parametrize(
    ("file", "edit", "old", "new"),
    [
        (RED, ("set", ["units", 0, "names", 0], "Maul"), "Hammer", "Maul"),
        (RED, ("set", ["name"], "Scarlet"), "Red", "Scarlet"),
        (HERON, ("set", ["name"], "Egret"), "Heron", "Egret"),
        (RED, ("move", ["units", 0, "names", 0], 1), "Hammer", "Hammer"),
    ],
)
def test_a_new_name_reaches_objectives_in_one_step(editor, run, file, edit, old, new):
    before = files_in()
    editor.save(file, edit)
    assert named() == [name.replace(old, new) for name in NAMED]
    run("check", "--strict")
    editor.ask("undo")
    assert files_in() == before


def test_an_objective_does_not_pass_to_another_vessel_when_its_own_is_removed(editor, run):
    editor.save(RED, ("remove", ["units", 0, "names", 0]))
    assert named() == NAMED
    assert "no vessel is named 'Hammer'" in run("check", code=1).output


def test_the_map_shows_while_an_objective_is_unfinished(editor):
    check = editor.ask("check", **editor.request(CLASH, ("insert", ["objectives", 3], {"side": "Red"})))
    assert [note["key"] for note in check["notes"]] == [["objectives", 3]]
    assert [own["name"] for own in check["battle"]["vessels"]] == ["Hammer", "Tongs", "Heron 1", "Heron 2", "Roc"]


def test_an_objective_in_words_can_be_edited_beside_the_others(editor, write):
    write(CLASH, scenario(objectives=["Take the fort."]))
    aim = {"side": "Roc", "destroy": ["Petrel"]}
    editor.save(CLASH, ("set", ["objectives", 0, "text"], "Take the tower."), ("insert", ["objectives", 1], aim))
    assert editor.ask("open", file=CLASH)["values"]["objectives"] == [{"text": "Take the tower."}, aim]

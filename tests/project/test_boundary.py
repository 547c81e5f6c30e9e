"""Whatever a project's own files name or link stays inside the project."""

import os
import shutil
from pathlib import Path

import pytest

from tests.support import fleet, ship

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Windows lets few users make links")


@pytest.fixture(autouse=True)
def _project(write, monkeypatch):
    write("outside/private.yaml", ship(name="Private"))
    write("outside/list.csv", "name,length,masts\nPrivate,90,3\n")
    write("outside/settings.txt", "title: Private\n")
    write("outside/color.css", "h2 { color: red }")
    write("deck/ships/heron.yaml", ship())
    monkeypatch.chdir("deck")


def link(name, target):
    shutil.rmtree(name, ignore_errors=True)
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).symlink_to(Path(target).resolve())


@pytest.mark.parametrize("paths", [[], ["."]])
@pytest.mark.parametrize(
    ("name", "target"),
    [
        ("ships/a.yaml", "private.yaml"),
        ("ships/more", "."),
        ("ships", "."),
        ("fleets/a.yaml", "private.yaml"),
        ("fleets", "."),
        ("cardgen.yaml", "settings.txt"),
    ],
)
def test_a_link_to_the_outside_is_named_and_not_read(run, name, target, paths):
    link(name, Path("../outside", target))
    output = run("stats", *paths, code=1).output
    assert f"{name}: error: this is a link to" in output
    assert "Private" not in output


@pytest.mark.parametrize("listed", ["../outside/list.csv", "linked.csv", "../outside/none.csv", "{}/list.csv"])
def test_a_listed_spreadsheet_must_lie_inside(run, write, listed):
    link("linked.csv", "../outside/list.csv")
    write("cardgen.yaml", f"spreadsheets: [{listed.format(Path('../outside').resolve())}]\n")
    output = run("stats", code=1).output
    assert "cardgen.yaml:1:16: error: the spreadsheet" in output
    assert ("is outside the deck's folder" in output, "Private" in output) == (True, False)


def test_a_name_is_never_looked_up_through_such_a_link(run, write):
    link("ships/a.yaml", "../outside/private.yaml")
    write("fleets/red.yaml", fleet(units=["Private"]))
    assert "no card is named 'Private'" in run("stats", "fleets/red.yaml", code=1).stderr


def test_a_linked_template_is_refused_rather_than_passed_over(run):
    link("look/themes/color.css", "../outside/color.css")
    assert "leads out of the folder of templates" in run("build", "--templates", "look", code=1).stderr


def test_a_link_within_the_project_and_a_typed_path_are_followed(run, write):
    link("ships/b.yaml", write("spare/egret.yaml", ship(name="Egret")))
    assert "Egret" in run("stats").stdout
    link("ships/a.yaml", "../outside/private.yaml")
    link("shortcut", "../outside")
    for typed in ("../outside/list.csv", "ships/a.yaml", "shortcut"):
        assert "Private" in run("stats", typed).stdout

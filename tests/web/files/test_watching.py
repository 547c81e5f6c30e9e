from pathlib import Path

import pytest

from cardgen.project.settings import Ruleset
from cardgen.web.files.sources import Sources
from cardgen.web.files.watching import Watcher
from tests.support import ship


@pytest.fixture
def watcher(write):
    write("cardgen.yaml", "title: Fleet")
    write("fleet/ships/heron.yaml", ship())
    write("own/themes/color.css", "")
    watcher = Watcher(
        Sources([Path("fleet/ships"), Path("later.yaml")], rules=Ruleset(Path("x.yaml")), templates=Path("own"))
    )
    assert watcher.changes()
    return watcher


@pytest.mark.parametrize(
    "name",
    [
        "fleet/ships/heron.yaml",
        "fleet/ships/new/egret.yml",
        "later.yaml",
        "cardgen.yaml",
        "fleet/cardgen.yaml",
        "x.yaml",
        "bases/kestrel.yaml",
        "lists/ships.xlsx",
        "art/heron.PNG",
        "art/heron.webp",
        "fonts/title.otf",
        "own/themes/color.css",
        "own/calidar/ship.html",
    ],
)
def test_sees_a_file_written_replaced_and_deleted(watcher, write, name):
    write(name, "one")
    assert Path(name).resolve() in map(Path.resolve, watcher.changes())
    write(".draft", "two").replace(name)
    assert watcher.changes()
    Path(name).unlink()
    assert watcher.changes()
    assert not watcher.changes()


@pytest.mark.parametrize(
    "name", ["deck.pdf", "notes.txt", "fleet/ships/.heron.yaml.swp", ".git/logo.png", "~$ships.xlsx"]
)
def test_ignores_other_files(watcher, write, name):
    write(name, "one")
    assert not watcher.changes()


def test_sees_art_that_the_search_passes_over(watcher, write):
    watcher.in_use = {write(".art/heron.png", "one")}
    watcher.changes()
    write(".art/heron.png", "three")
    assert watcher.changes()


@pytest.mark.parametrize("name", ["ships/heron.yaml", "heron.yaml", "fleets/red.yaml", "scenarios/raid.yaml"])
def test_sees_a_first_definition_where_there_were_only_the_bundled_ones(write, name):
    watcher = Watcher(Sources())
    watcher.changes()
    write(name, ship())
    assert watcher.changes()

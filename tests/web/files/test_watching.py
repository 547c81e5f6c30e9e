import threading
from contextlib import closing
from pathlib import Path

import pytest

from cardgen.project.settings import Ruleset
from cardgen.web.files.project_files import ProjectFiles
from cardgen.web.files.sources import Sources
from cardgen.web.files.watching import changes
from tests.support import ship


class Watcher:
    """Compares listings whenever it is asked, as the server does after each event."""

    def __init__(self, sources):
        self.files, self.known = ProjectFiles(Path.cwd(), sources), {}

    def changes(self):
        earlier, self.known = self.known, self.files.listing()
        return {path for path, _ in earlier.items() ^ self.known.items()}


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


def test_sees_art_that_the_search_passes_over(write):
    write("ships/heron.yaml", ship(art=".art/heron.svg"))
    write("ships/.art/heron.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>')
    watcher = Watcher(Sources())
    assert watcher.files.now().deck.cards
    watcher.changes()
    write("ships/.art/heron.svg", "three")
    assert watcher.changes()


@pytest.mark.parametrize("name", ["ships/heron.yaml", "heron.yaml", "fleets/red.yaml", "scenarios/raid.yaml"])
def test_sees_a_first_definition_where_there_were_only_the_bundled_ones(write, name):
    watcher = Watcher(Sources())
    watcher.changes()
    write(name, ship())
    assert watcher.changes()


@pytest.mark.parametrize("can_watch", [True, False])
def test_the_changed_file_is_named_even_if_the_system_sends_no_events(watcher, write, monkeypatch, can_watch):
    def refuse(*_folders, **_options):
        raise OSError("OS file watch limit reached")

    if not can_watch:
        monkeypatch.setattr("watchfiles.watch", refuse)
    with closing(changes(watcher.files.listing, threading.Event())) as following:
        assert next(following) == set()
        path = write("fleet/ships/heron.yaml", ship(length=90))
        assert {own.resolve() for own in next(following)} == {path.resolve()}

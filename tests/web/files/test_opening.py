import os
import signal
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from cardgen.core import bundled
from cardgen.core.problems import CardgenError
from cardgen.web.files.opening import open_project
from tests.support import ship
from tests.web.client import files_in


def test_the_command_starts_a_project_serves_it_and_stops(write):
    command = [sys.executable, "-m", "cardgen", "edit", "sky-lords", "--port", "0", "--no-open"]
    environment = os.environ | {"PYTHONPATH": str(bundled.PACKAGE.parent)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, env=environment) as child:
        try:
            address = child.stdout.readline().split()[-1]
            with build_opener(ProxyHandler({})).open(address) as page:
                assert b"/static/main.js" in page.read()
        finally:
            child.send_signal(signal.SIGTERM)
        assert "Traceback" not in child.communicate()[1]
    assert (child.returncode, "#secret=" in address) == (0, True)
    assert Path("sky-lords/cardgen.yaml").read_text().startswith("title: Sky Lords\nedition: 3")


@pytest.mark.parametrize(
    ("present", "given", "opened", "is_new"),
    [
        ([], None, ".", True),
        (["letter.txt"], None, "my-fleet", True),
        (["letter.txt", "my-fleet/cardgen.yaml"], None, "my-fleet", False),
        (["letter.txt"], ".", ".", True),
        (["ships/heron.yaml"], None, ".", False),
        (["heron.yaml"], None, ".", False),
        (["cardgen.yaml", "ships/heron.yaml"], "ships", ".", False),
        (["cardgen.yaml"], "other", "other", True),
    ],
)
def test_which_folder_is_opened(write, present, given, opened, is_new):
    for name in present:
        write(name, ship() if "heron" in name else "")
    assert open_project(given and Path(given)) == (Path(opened).resolve(), is_new)
    assert len(files_in()) == len(present) + is_new


def test_the_bundled_cards_and_files_are_refused(write):
    for given, words in ((bundled.DEFINITIONS[0], "cardgen's own cards"), (write("a.yaml", ship()), "not a folder")):
        with pytest.raises(CardgenError, match=words):
            open_project(given)


@pytest.mark.parametrize("inside", ["sky-events", "games/pirates"])
def test_the_folder_of_an_own_kind_or_game_opens_its_project(project, own_games, inside):
    assert open_project(Path(inside)) == (project, False)

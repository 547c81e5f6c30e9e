"""A first evening with cardgen, in real processes. It asks nothing of the system, so it runs on all three."""

import http.client
import json
import os
import re
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from cardgen.core import bundled
from tests.support import pdf_text

# As Notepad saved files before it took to UTF-8.
SHIP = "kind: ship\r\nname: Fée d’Été\r\nlength: 120\r\nsails: {sets: 3, masts: 3}\r\n".encode("cp1252")
STAT_BLOCK = "Crag Flapper: AC 5 [14], HD 4 (18hp), Att 2 × spur (1d4), MV 90' (30') / 180' (60') flying, ML 8"
ENVIRONMENT = {"PYTHONPATH": str(bundled.PACKAGE.parent)}


@pytest.fixture
def project(write):
    write("Zoë's fleet 艦/ships/fée.yaml", SHIP)
    os.chdir("Zoë's fleet 艦")


def cardgen(*arguments, given=""):
    command = [sys.executable, "-m", "cardgen", *arguments]
    result = subprocess.run(command, input=given.encode(), capture_output=True, env=os.environ | ENVIRONMENT)
    assert result.returncode == 0, result.stderr.decode(errors="replace")
    return result.stdout.decode()


def test_the_commands_that_draw_nothing(project):
    cardgen("init")
    cardgen("new", "ship", "Con", "--like", "Fée d’Été")  # a name that Windows keeps for itself
    cardgen("convert", "-", "-o", "monsters", given=STAT_BLOCK)
    cardgen("check")
    stats = {card["name"]: card["stats"] for card in json.loads(cardgen("stats", "--format", "json"))}
    assert stats["Fée d’Été"]["sr"] == stats["Con"]["sr"] == 120  # a point for each foot of a standard hull
    assert "120 ft × 1" in cardgen("explain", "Con", "sr")
    assert "Crag Flapper" in stats
    assert "$schema" in json.loads(cardgen("schema"))
    cardgen("export", "csv", "-o", "all.csv")
    assert {card["name"] for card in json.loads(cardgen("stats", "all.csv", "--format", "json"))} == set(stats)
    # Two workers are started only for about 200 battles or more.
    battles = ("simulate", "Roc", "Petrel", "--battles", "200", "--format", "json", "--jobs")
    assert cardgen(*battles, "2") == cardgen(*battles, "1")


def test_workers_print_the_same_words_as_the_ready_made_deck(project):
    """When this file is run alone, as on each system, they draw every card. Otherwise some are in the cache."""
    cardgen("build", *map(str, bundled.DEFINITIONS), "--game", "calidar", "--jobs", "2")
    assert pdf_text("deck.pdf") == pdf_text(bundled.PACKAGE.parent / "docs/deck.pdf"), "is docs/deck.pdf current?"


def test_a_picture_and_a_name_outside_ascii_are_printed(project):
    Path("ships/proue é.png").write_bytes((bundled.PACKAGE.parent / "docs/images/calibrate.png").read_bytes())
    Path("ships/fée.yaml").write_bytes(SHIP + "art: proue é.png\r\n".encode("cp1252"))
    cardgen("build")
    assert "Fée d’Été" in pdf_text("deck.pdf")


@contextmanager
def serving(command):
    arguments = [sys.executable, "-m", "cardgen", command, "--no-open", "--port", "0"]
    with subprocess.Popen(
        arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=os.environ | ENVIRONMENT
    ) as run:
        try:
            yield urlsplit(run.stdout.readline().decode().split()[-1])
        finally:
            run.terminate()


def fetch(address, path):
    with closing(http.client.HTTPConnection(address.netloc, timeout=120)) as connection:
        connection.request("GET", path)
        reply = connection.getresponse()
        assert reply.status == 200
        return reply.getheader("Content-Type"), reply.read().decode()


@pytest.mark.parametrize("command", ["edit", "preview"])
def test_a_page_is_served_with_its_script(project, command):
    with serving(command) as address:
        script = re.search(r'<script[^>]* src="/?([^"]+)"', fetch(address, "/")[1])[1]
        assert fetch(address, f"/{script}")[0].startswith("text/javascript")

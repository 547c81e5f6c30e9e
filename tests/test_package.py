"""What users get when they install it, and what the architecture promises."""

import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import cardgen
from cardgen.core import bundled
from cardgen.rules.registry import GAMES
from tests.support import pdf_text, ship

FROM_THE_WHEEL = """
import sys
sys.path.insert(0, "installed")
import cardgen.cli
print(cardgen.core.bundled.TEMPLATES)
cardgen.cli.main()
"""
WITHOUT_PANGO = """
import cffi, sys
def dlopen(*_): raise OSError("cannot load library")
cffi.FFI.dlopen = dlopen
from cardgen.cli import main
main()
"""
SAYING_WHAT_LOADED = """
import atexit, sys
atexit.register(lambda: print(sorted({"cerberus", "weasyprint"} & set(sys.modules))))
from cardgen.cli import main
main()
"""


def python(*arguments, **options):
    return subprocess.run(
        [sys.executable, *map(str, arguments)], capture_output=True, text=True, check=False, **options
    )


def test_a_wheel_builds_the_bundled_deck_anywhere(write):
    assert (
        python("-m", "hatchling", "build", "-t", "wheel", "-d", Path.cwd(), cwd=bundled.PACKAGE.parent).returncode == 0
    )
    with zipfile.ZipFile(next(Path().glob("*.whl"))) as wheel:
        wheel.extractall("installed")
    result = python("-c", FROM_THE_WHEEL, "build", "--only", "Star Phoenix", "--only", "Roc", "--no-cache")
    assert str(Path("installed/cardgen/data/templates")) in result.stdout, result.stderr
    assert "Star Phoenix" in pdf_text("deck.pdf")
    assert python("-c", FROM_THE_WHEEL, "build", "--only", "Red Dragon", "--language", "de").returncode == 0
    assert "Roter Drache" in pdf_text("deck.pdf")
    assert python("-c", FROM_THE_WHEEL, "translate", "es").returncode == 0
    assert 'msgid "Armament"' in Path("locale/es.po").read_text()
    assert python("-c", FROM_THE_WHEEL, "init", "new").returncode == 0
    for game in (["small"], ["copy", "--like", "arrrr"]):
        assert python("-c", FROM_THE_WHEEL, "new", "game", *game).returncode == 0
    assert {file.parent.name for file in Path("installed/cardgen/games").glob("*/game.yaml")} == set(GAMES[1:])


def test_without_pango_only_drawing_fails_and_in_one_line(write):
    write("ships/a.yaml", ship())
    assert python("-c", WITHOUT_PANGO, "check").returncode == 0
    result = python("-c", WITHOUT_PANGO, "build", "--no-cache")
    assert (result.returncode, result.stdout, len(result.stderr.splitlines())) == (1, "", 1)
    assert "Pango" in result.stderr
    assert "install" in result.stderr


def test_a_cached_build_loads_no_slow_library(run, write):
    write("ships/a.yaml", ship())
    write("cardgen.yaml", "title: Fleet\nprint: {paper: a4, back_offset: [1, 2]}\nrules: {crew: {stokers: 7}}")
    run("build")
    result = python("-c", SAYING_WHAT_LOADED, "build")
    assert (result.returncode, result.stdout.splitlines()[-1]) == (0, "[]")


def test_imports_go_one_way():
    result = subprocess.run(
        [Path(sys.executable).with_name("lint-imports"), "--no-cache"],
        cwd=bundled.PACKAGE.parent,
        capture_output=True,
        text=True,
        check=False,
    )
    assert result.returncode == 0, result.stdout


def test_the_public_api(write):
    path = write("a.yaml", ship())
    (card,) = cardgen.load(path)
    assert (card.name, card.kind, card.game, card.copies, card.stats["crew"]) == ("Heron", "ship", "calidar", 1, 108)
    assert card.revision in pdf_text(cardgen.build([str(path)], "out/a.pdf", paper="a4"))
    with pytest.raises(ValueError, match="choose from letter, a4"):
        cardgen.build(path, paper="a5")
    write("a.yaml", ship(length=None))
    with pytest.raises(cardgen.CardgenError) as refused:
        cardgen.load(path)
    assert refused.value.problems == cardgen.check(path) != []

"""The docs' commands, examples and links are tried, so that they cannot drift from the product."""

import json
import os
import re
import shlex
import shutil
from fnmatch import fnmatchcase
from pathlib import Path
from typing import get_args

import click
import pytest

import cardgen
from cardgen.cli import main
from cardgen.core import bundled
from cardgen.rules.data_games.sections import grammar
from cardgen.rules.formulas.functions import FUNCTIONS, LAZY
from cardgen.rules.looks import BODIES, CARD_EMBLEMS, SCENERIES, Hull
from cardgen.rules.registry import DEFAULT_GAME, bundled_game
from tests.support import pdf_text, ship

ROOT = bundled.PACKAGE.parent
PAGES = {
    path: path.read_text() for path in [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/**/*.md"))]
}
SOURCE_FOLDERS = ("cardgen", "templates", "tests", "scripts", "benchmarks", "docs", ".ci")
SOURCES = [
    f"/{path.relative_to(ROOT).as_posix()}" for top in SOURCE_FOLDERS for path in (ROOT / top, *(ROOT / top).rglob("*"))
]


def blocks(text):
    return re.findall(r"^```(\w+)\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def test_the_tutorial_works_as_written(run, write):
    for language, block in blocks(PAGES[ROOT / "docs/guide/tutorial.md"]):
        if language == "yaml":
            file = Path("cardgen.yaml" if block.startswith("rules") else "ships/sun-heron.yaml")
            file.write_text(re.sub(r"(?m)^expect:.*\n", "", file.read_text()) + block)
            continue
        for step in block.split("$ ")[1:]:
            command, *shown = step.splitlines()
            program, *arguments = shlex.split(command)
            if program == "cd":
                os.chdir(arguments[0])
            else:
                printed = run(*arguments, code=int(arguments[0] in ("check", "diff"))).stdout.splitlines()
                assert [line for line in shown if line not in printed] == []


def write_examples(page, run, write):
    """A block of YAML names its file on its first line, and each command must print the lines that follow it."""
    for language, block in blocks(PAGES[ROOT / page]):
        if named := re.match(r"# (\S+\.yaml)(, at its end)?\n", block):
            write(named[1], (Path(named[1]).read_text() if named[2] else "") + block)
        for step in block.split("$ ")[1:] if language == "console" else ():
            command, *shown = step.splitlines()
            printed = run(*shlex.split(command)[1:]).stdout.splitlines()
            assert [line for line in shown if line not in printed] == []


def test_the_tutorial_on_inventing_works_as_written(run, write):
    write_examples("docs/guide/inventing.md", run, write)
    kit = pdf_text(next(path for path in Path().glob("*.pdf") if path.name != "deck.pdf"))
    assert [words for words in ("Resolute", "Gadfly 3", "Past the mark", "2d6+1") if words not in kit] == []


def test_the_games_in_the_reference_are_sound(run, write):
    write_examples("docs/guide/own-games.md", run, write)
    cards = "game: lists\nname: A\nturrets: [twin]\n---\ngame: tables\nname: B\nhull: 300\nparts: [cabin, drones]\n"
    # 0.5 for the cabin, 3 tons of drones at 0.2, 20 for the bridge and 1 from the grid.
    assert cardgen.load(write("ships/a.yaml", cards))[1].stats == {"price": 22.1}


def test_the_docs_name_every_function_and_every_part_of_a_game():
    formulas, reference = (PAGES[ROOT / f"docs/guide/{name}.md"] for name in ("formulas", "own-games"))
    assert [name for name in (*FUNCTIONS, *LAZY) if f"`{name}(" not in formulas] == []
    rules = [grammar(section) for section in ("game", "kind", "field", "stat", "table")]
    for rule in rules:
        groups = (own.item if "list" in own.types else own for own in rule.fields.values())
        rules += [group for group in groups if "dict" in group.types]
    assert {name for rule in rules for name in rule.fields if not re.search(rf"[`{{ ]{name}[`:]", reference)} == set()


@pytest.mark.parametrize(
    ("part", "names"),
    [("creature", BODIES), ("emblem", CARD_EMBLEMS), ("scenery", SCENERIES), ("hull", get_args(Hull))],
)
def test_the_docs_list_each_drawing_and_no_other(part, names):
    (row,) = re.findall(rf"(?m)^\| `{part}` \|(.*)", PAGES[ROOT / "docs/guide/own-games.md"])
    assert tuple(re.findall("`(.*?)`", row)) == names


def test_the_stat_block_converts_as_the_guide_says(run, write):
    (block,) = re.findall(r"Crag Flapper: AC .*", PAGES[ROOT / "docs/guide/converting.md"])
    run("convert", write("flapper.txt", block))
    assert "a guess" in Path("monsters/crag-flapper.yaml").read_text()
    assert [card.name for card in cardgen.load("monsters")] == ["Crag Flapper"]


def test_every_example_is_valid(write):
    tried = 0
    for language, block in blocks("".join(PAGES.values())):
        shutil.rmtree("deck", ignore_errors=True)
        if re.match(r"# \S+\.yaml", block):  # one of several files, which another test writes together
            continue
        if language == "yaml" and re.search(r"(?m)^name:", block):
            write("deck/a.yaml", block)
        elif language == "yaml" and re.search(r"(?m)^(rules|print|kinds):", block) and "valuesrules" not in block:
            write("deck/cardgen.yaml", block)
            write("deck/a.yaml", ship())
        else:
            continue
        tried += 1
        assert cardgen.check("deck") == [], block
    assert tried >= 10


def commands(group=main):
    context = click.Context(group)
    for command in (group.get_command(context, name) for name in group.list_commands(context)):
        yield command
        yield from commands(command) if isinstance(command, click.Group) else ()


def test_the_docs_name_every_option_and_no_other():
    options = [option for command in commands() for option in command.params if isinstance(option, click.Option)]
    manual = [text for path, text in PAGES.items() if path.name != "CHANGELOG.md"]  # which names those that have gone
    named = set(re.findall(r"(?<![\w-])--[a-z][a-z-]+", "".join(manual)))
    assert [option.opts for option in options if not named & set(option.opts)] == []
    assert named <= {name for option in options for name in option.opts} | {"--help"}


@pytest.mark.parametrize("kind", ["ship", "monster"])
def test_the_docs_name_every_field_and_choice(kind):
    game = bundled_game(DEFAULT_GAME)
    page = PAGES[ROOT / "docs/guide/definitions.md"]
    for name, rule in game.definition_rule(kind, game.tables).fields.items():
        assert [word for word in (name, *rule.choices) if f"`{word}`" not in page] == []


def test_links_lead_somewhere():
    for page, text in PAGES.items():
        for target, _, anchor in (link.partition("#") for link in re.findall(r"\]\(((?!https:)[^)]+)\)", text)):
            linked = (page.parent / target).resolve() if target else page
            assert linked.exists(), f"{page.name}: {target}"
            headings = re.findall(r"(?m)^#+ (.*)", PAGES.get(linked, ""))
            assert not anchor or anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def missing_sources(text):
    """A page may give only the end of a path. Words in capitals, and my-game, stand for any name."""
    for name in re.findall(r"`([\w./*-]+)`", text):
        if name.endswith((".py", ".js", ".html", ".css")) or name.startswith(
            tuple(f"{top}/" for top in SOURCE_FOLDERS)
        ):
            pattern = re.sub(r"\b[A-Z]+\b(?!\.md)|my-game", "*", name).rstrip("/")
            if not any(fnmatchcase(path, f"*/{pattern}") for path in SOURCES):
                yield name


def test_the_docs_name_only_source_files_that_exist():
    pages = {page: text for page, text in PAGES.items() if page.name != "CHANGELOG.md"}
    assert [(page.name, name) for page, text in pages.items() for name in missing_sources(text)] == []


def test_a_source_file_that_does_not_exist_is_noticed():
    real = "`cardgen/core/` `core/record.py` `GAME/ship.html` `cardgen/games/my-game/game.yaml`"
    gone = ["cardgen/gone/", "rules/record.py", "ecord.py", "GAME/gone.html", "cardgen/games/my-game/gone.yaml"]
    assert list(missing_sources(real + "".join(f" `{name}`" for name in gone))) == gone


def test_the_source_names_only_pages_that_exist():
    files = [path for top in ("cardgen", "scripts", "benchmarks") for path in (ROOT / top).rglob("*.py")]
    named = {page for file in files for page in re.findall(r"docs/[\w/-]+\.md", file.read_text())}
    assert named
    assert [page for page in named if not (ROOT / page).exists()] == []


def test_each_guide_lists_all_its_pages():
    for index in ROOT.glob("docs/*/README.md"):
        pages = [page.relative_to(index.parent).as_posix() for page in index.parent.rglob("*.md") if page != index]
        assert [page for page in pages if f"]({page}" not in PAGES[index]] == []


def test_the_json_example_has_the_real_keys(run, write):
    (example,) = (
        json.loads(block) for language, block in blocks(PAGES[ROOT / "docs/guide/ci.md"]) if language == "json"
    )
    real = json.loads(run("check", write("a.yaml", ship(expect={"sr": 100})), "--format", "json", code=1).stdout)
    assert list(example[0]) == list(real[0])

"""The docs' commands, examples and links are tried, so that they cannot drift from the product."""

import json
import os
import re
import shlex
import shutil
from pathlib import Path

import click
import pytest

import cardgen
from cardgen.cli import main
from cardgen.core import bundled
from cardgen.rules.registry import DEFAULT_GAME, game_named
from tests.support import ship

ROOT = bundled.PACKAGE.parent
PAGES = {
    path: path.read_text() for path in [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/**/*.md"))]
}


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


def test_every_example_is_valid(write):
    tried = 0
    for language, block in blocks("".join(PAGES.values())):
        shutil.rmtree("deck", ignore_errors=True)
        if language == "yaml" and re.search(r"(?m)^name:", block):
            write("deck/a.yaml", block)
        elif language == "yaml" and re.search(r"(?m)^(rules|print):", block) and "valuesrules" not in block:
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
    named = set(re.findall(r"(?<![\w-])--[a-z][a-z-]+", "".join(PAGES.values())))
    assert [option.opts for option in options if not named & set(option.opts)] == []
    assert named <= {name for option in options for name in option.opts} | {"--help"}


@pytest.mark.parametrize("kind", ["ship", "monster"])
def test_the_docs_name_every_field_and_choice(kind):
    game = game_named(DEFAULT_GAME)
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


def test_the_json_example_has_the_real_keys(run, write):
    (example,) = (
        json.loads(block) for language, block in blocks(PAGES[ROOT / "docs/guide/ci.md"]) if language == "json"
    )
    real = json.loads(run("check", write("a.yaml", ship(expect={"sr": 100})), "--format", "json", code=1).stdout)
    assert list(example[0]) == list(real[0])

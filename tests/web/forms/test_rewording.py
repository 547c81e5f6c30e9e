"""The page's rewordings keep up with the messages in cardgen's source."""

import ast
import re
from functools import cache
from pathlib import Path

import pytest

import cardgen
from cardgen.web.forms.layout import layout
from cardgen.web.forms.rewording import OF_COMMANDS, OF_FILES, form_words, page_words
from tests.support import ship

PACKAGE = Path(cardgen.__file__).parent
COMMAND_LINE = re.compile(r"(?<![\w-])(--[a-z]{2}|-o\b)|\bcardgen (build|check|convert|kit|new|sheet)\b")
# The page shows no message from these files and folders.
OTHER_FILES = (
    "cli/",
    "games/calidar/commands/",
    "games/calidar/convert/run.py",
    "write/starters/project.py",
    "web/forms/rewording.py",
    "web/command.py",
    "web/server/loopback.py",
)
# No action of the page leads to the messages that hold these words.
OTHER_MESSAGES = (
    "--override-channels",
    "which cardgen check holds",
    "--points musters",
    "the file with --in",
    "the reprint would replace",
    "give --preset or --bleed",
    "give --pixels",
    "or use --edition",
    "Name the cards to export",
    "choose one with --game",
    "Leave out --first-battle",
)


def texts_in(node):
    """With 2 for each value in an f-string. Docstrings are left out, and so is the `option` that a paste omits."""
    match node:
        case ast.Expr(ast.Constant()) | ast.keyword("option"):
            return
        case ast.Constant(str(text)):
            yield text
        case ast.JoinedStr(parts):
            yield "".join(part.value if isinstance(part, ast.Constant) else "2" for part in parts)
        case _:
            for child in ast.iter_child_nodes(node):
                yield from texts_in(child)


@cache
def messages():
    paths = (path for path in PACKAGE.rglob("*.py") if not path.relative_to(PACKAGE).as_posix().startswith(OTHER_FILES))
    texts = (text for path in paths for text in texts_in(ast.parse(path.read_bytes())))
    return [text for text in texts if " " in text and not any(words in text for words in OTHER_MESSAGES)]


def test_no_command_line_option_reaches_the_page():
    """A new one needs a rewording, or a place in OTHER_MESSAGES."""
    assert [name for name in OTHER_FILES if not (PACKAGE / name).exists()] == []
    assert [text for text in messages() if COMMAND_LINE.search(page_words(text))] == []


def test_every_rewording_matches_a_message(editor, write):
    # Advice on a tile's size or a missing field is put together from parts, so it is not whole in the source.
    write("ships/heron.yaml", ship(name="The Heron of the Long and Windy Northern Sea"))
    task = editor.ask("print", product="tiles", options={"hex": "0.75"})["task"]
    (problem,) = editor.state.tasks.named(task).outcome.exception().problems
    write("ships/heron.yaml", ship(length=None))
    games = [file.read_text("utf-8") for file in PACKAGE.glob("games/*/game.yaml")]
    advice = [found.strip('"') for text in games for found in re.findall(r"(?m)^ +(?:fix|says): (.*)", text)]
    texts = [*messages(), *games, *advice, problem.hint, *(own.hint for own in editor.state.files.now().deck.problems)]
    assert [old for old, _ in OF_COMMANDS + OF_FILES if not any(re.search(old, text) for text in texts)] == []


@pytest.mark.parametrize("name", ["fold", "cards"])
def test_a_layout_is_named_as_the_form_names_it(name):
    assert page_words(f"--layout {name}") == f"the layout “{layout().choices['layout'][name]}”"


def test_the_users_own_words_are_left_alone():
    assert form_words("'big_gun --size (1.2)' has no hull_size") == "'big_gun --size (1.2)' has no hull size"

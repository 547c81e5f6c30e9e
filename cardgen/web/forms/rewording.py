"""Messages that were written for the command line or a text editor, reworded for the page's boxes and buttons.

Each rewording is a pattern and its replacement. In a replacement, {name} stands for that field's label in the form.
"""

import re
from collections.abc import Callable, Iterable
from functools import partial

from msgspec.structs import replace

from cardgen.core.problems import Problem
from cardgen.read.schema.reader import Key
from cardgen.web.forms.layout import Layout, layout
from cardgen.web.replies import ProblemView, problems_view

# The page has no command-line options, so these apply to every message.
OF_COMMANDS = (
    (r"--hex-size(, such as [\d.]*\d)", r"hex\1 inches"),
    (r"--hex-size", "hex"),
    (r"For millimetres, write [\d.]+mm", "For millimetres, change the unit"),
    (r"use --size (.+), or give the shop's --bleed in place of a preset", r"choose the size \1, or no print shop"),
    (r"--(points|size)\b", r"\1"),
    (r"--layout fold", "the layout “One side and fold”"),
    (r"--layout cards", "the layout “A face to a page”"),
    (r"Move it, choose another -o, or give --force to replace it", "Move it, and try again"),
    (r"Choose another -o", "Move it, and try again"),
    (r"Give -o the name of a folder", "Move it, and try again"),
    (r", or choose another (?:place|name)\b", ""),
    (r" To use what it leads to, give that path to the command\.", ""),
    (r"as cardgen build, sheet or kit wrote it", "as cardgen made it"),
    (r"Print them with cardgen build", "Print them as cards"),
    (r"To start a card of (.+), run cardgen new .*", r"Make a card of \1 first."),
    (r"Try again with --jobs 1", "Close other programs, and try again"),
    (r"it needs area: true", "{area} must be turned on"),
    (r"Name two of its fleets at a time", "Open one of its fleets, and ask for its odds against another"),
)
# These apply only where a form can mend the problem. Elsewhere the user does have to edit the file.
OF_FILES = (
    (r"Remove this line, or art_fit", "Choose the crop again"),
    (r"Remove this line", "Leave it out"),
    (r"or remove the line", "or leave it out"),
    (r"(?:(Add )|( or ))'(\w+): …'", r"\1\2{\3}"),
    (r"Rename one, or use copies: 2", "Choose another name"),
    (r"^Add system: one of .*", "Choose its game."),
    (r"^Add drive: ", "Choose a drive: "),
    (r"add waive: \{.+: your reason\}", "give a reason under {waive}"),
    (r"^Write true, false or how many", "Write how many, or leave the box empty"),
    (r"^For several, write .*", "Choose the card, and give a count."),
    (r"put \{card: .* in a fleet", "add it to a fleet, and give the names there"),
    (r", and write circle: .*", ", and give her circle and spell."),
    (r"^Take the damaged one out of this unit.*", "Split her off, or lower the count."),
    (r"^Name them, as in .*", "Remove that entry, and give each in its own box."),
    (r"facing: both puts", "Facing both ways puts"),
    (r"and list several: .*", "with a space between hexes, as in 0507 0508."),
    (r"under expect or override", "under {expect} or {override}"),
    (r"under (expect|override)\b", r"under {\1}"),
    (r", without like\.", ", as no variant."),
    (r"\((\d+(?:\.\d+)+)\)", r"(rule \1)"),
    (r"Add sails: \{.*", "Give her {sails}, {oars}, an {engine} or {magic}, or turn on {anchored}."),
    (r"the house default (\w+)\.(\w+)", r"{\2} in {\1}, on House rules"),
    (r"Add (\w+): true\b", r"Turn on {\1}"),
    (r"(?:add|use) (\w+): true\b", r"turn on {\1}"),
    (r"Write (at|weapon): ", r"Set {\1} to "),
    (r"(?:write|give) ([a-z_]+): ", r"set {\1} to "),
    (r"\b(?:crew|source|sails|engine)\.(\w+)", r"{\1}"),
    (r"(?<=[a-z])_(?=[a-z])", " "),
)
_USERS_OWN_WORDS = r"(?P<own>\B'[^']*'|(?<!\S)\S+\.ya?ml:\d+)"


def page_words(text: str) -> str:
    return _reworded(text, OF_COMMANDS, layout().label)


def form_words(text: str, words: Layout | None = None, key: Key = ()) -> str:
    """`key` is the field that the text is about. Other fields that it names are most likely beside that one."""
    group = [part for part in key if isinstance(part, str)][:-1]
    return _reworded(text, OF_COMMANDS + OF_FILES, partial((words or layout()).label, *group))


def page_problems(problems: Iterable[Problem]) -> list[ProblemView]:
    return problems_view(replace(own, message=page_words(own.message), hint=page_words(own.hint)) for own in problems)


def _reworded(text: str, rewordings: Iterable[tuple[str, str]], label: Callable[[str], str]) -> str:
    for old, new in rewordings:
        # The user's own words are quoted, or name a file. They are matched too, so as to be left alone.
        text = re.sub(f"{old}|{_USERS_OWN_WORDS}", partial(_replacement, new, label), text)
    return text


def _replacement(new: str, label: Callable[[str], str], found: re.Match[str]) -> str:
    return found["own"] or re.sub(r"\{(\w+)\}", lambda name: f"“{label(name[1])}”", found.expand(new))

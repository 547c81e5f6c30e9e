"""Stat blocks that a text reader could not make out, and that would otherwise pass for a neighbour's prose."""

import re
from collections.abc import Callable
from dataclasses import replace

from cardgen.convert import limits
from cardgen.convert.model import Record, StatBlock, Unreadable
from cardgen.convert.readers.lines import Line

_ARMOR = re.compile(r"\b(?:AC|Armou?r Class):? [-−–]?\d", re.I)
_LIFE = re.compile(r"\b(?:HD|HP|Hit Dice|Hit Points):? \d", re.I)
_SPEED = re.compile(r"\b(?:MV|Move|Movement|Speed):? (?:\d|fly)", re.I)
FOREIGN_ARMOR = re.compile(
    r"Classe d.armure|Rüstungsklasse|Cla(?:se|sse) (?:de )?arma[dt]ura|Pantserklasse|Klasa pancerza|"
    r"Класс (?:доспеха|брони)|"
    r"アーマー・?クラス|护甲等级|護甲等級|방어도",
    re.I,
)
NOT_ENGLISH = (
    "this stat block is in another language, and its labels must be in English",
    "Translate the labels, as Armor Class, Hit Points, Speed and Actions, and the attacks' wording.",
)


def set_apart(lines: list[Line], is_claimed: Callable[[int], bool]) -> tuple[list[Line], list[Record]]:
    """The lines with each stray one emptied, and a record that reports it in a file that has other blocks."""
    kept, strays = list(lines), []
    for at, line in enumerate(lines):
        text = line.text[: limits.FIGURE_CHARS]
        if (armor := _ARMOR.search(text)) and _LIFE.search(text) and _SPEED.search(text) and not is_claimed(at):
            kept[at] = replace(line, text="", lead="")
            strays.append(Record(text[: armor.start()].strip(" :,;("), _refuse, line.number))
        elif FOREIGN_ARMOR.match(text):
            strays.append(Record("", _refuse_language, line.number))
    return kept, strays


def _refuse() -> StatBlock:
    raise Unreadable(
        "this line seems to be a stat block, in a layout that convert cannot read here",
        "Put its name and each figure on a line of their own, and keep each game's monsters in a separate file.",
    )


def _refuse_language() -> StatBlock:
    raise Unreadable(*NOT_ENGLISH)

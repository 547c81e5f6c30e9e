"""A card's working as a game master reads it: titles, sentences and tables, in place of the rules' own names."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from cardgen.core.record import Record, typed
from cardgen.read.schema.rule import load_bundled
from cardgen.read.spelling import sentence
from cardgen.rules.card import Card
from cardgen.rules.explanation import verdict
from cardgen.rules.stat import Stat, TableValue, value_text

# The small print files several lines under each of these labels, so each line goes by its own name.
_SHARED_LABELS = ("attacks", "damage", "points", "weapons")
_LONGEST_FIGURE = 24  # characters


class Table(Record):
    heads: list[str]  # empty if the columns have none
    rows: list[list[str]]  # each starts with its own head


class Line(Record):
    title: str
    figure: str  # empty where the table or the first sentence gives it
    table: Table | None
    sentences: list[str]
    source: str  # what follows the standing: the section, and the figures that it rests on


class _Words(Record):
    title: str = ""
    heads: tuple[str, ...] = ()
    sentences: dict[str, str] = {}


def line_of(stat: Stat, card: Card) -> Line:
    words = _words_for(stat, card)
    figure, table, sentences = _figure(stat.value), None, [stat.working]
    if isinstance(stat.value, Mapping):
        rows = [[sentence(str(head)), *_cells(cells)] for head, cells in stat.value.items()]
        figure, table = "", Table(list(words.heads), rows)
    elif words.sentences:
        figure = sentence(figure) if stat.label == "upgrades" else ""
        sentences = [" ".join(_quoted(entry, words) for entry in stat.entries)]
    elif len(figure) > _LONGEST_FIGURE:
        figure, sentences = "", [sentence(figure), stat.working]
    inputs = {_name(card.workings[name]): standing for name, standing in stat.inputs.items()}
    source = verdict(replace(stat, inputs=inputs)).removeprefix(str(stat.standing)).lstrip(",; ")
    return Line(words.title or sentence(_name(stat)), figure, table, sentences, source)


def _name(stat: Stat) -> str:
    if stat.label == "upgrades":
        return "upgrade"
    return stat.name.replace("_", " ") if stat.label in _SHARED_LABELS else stat.label


def _figure(value: Any) -> str:
    return (", ".join(_cells(value)) or "none") if isinstance(value, list | tuple) else value_text(value)


def _cells(value: Any) -> list[str]:
    return list(map(value_text, value)) if isinstance(value, list | tuple) else [value_text(value)]


def _quoted(entry: TableValue, words: _Words) -> str:
    if wording := words.sentences.get(entry.key[-1]):
        return wording.format(n=entry.value, s="" if entry.value == 1 else "s")
    return f"{sentence(entry.key[-1].replace('_', ' '))}: {value_text(entry.value)}."


def _words_for(stat: Stat, card: Card) -> _Words:
    of_game = _all_words().get(card.game, {})
    return of_game.get(stat.name) or of_game.get(stat.label) or _Words()


@cache
def _all_words() -> dict[str, dict[str, _Words]]:
    return typed(load_bundled(Path(__file__).with_suffix(".yaml")), dict[str, dict[str, _Words]])

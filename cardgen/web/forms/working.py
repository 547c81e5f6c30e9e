"""A card's working as a game master reads it: titles, sentences and tables, in place of the rules' own names."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from cardgen.read.spelling import sentence
from cardgen.rules.card import Card
from cardgen.rules.data_games.assembly import DataRules
from cardgen.rules.data_games.parts import Style
from cardgen.rules.explanation import verdict
from cardgen.rules.game import Game
from cardgen.rules.stat import Stat, TableValue, value_text
from cardgen.web.forms.layout import Layout, StatWords, layout
from cardgen.web.replies import Reply

_LONGEST_FIGURE = 24  # characters
_HOLE = re.compile(r"\{([ns])\}")


class Table(Reply):
    heads: list[str]  # empty if the columns have none
    rows: list[list[str]]  # each starts with its own head


class WorkingLine(Reply):
    name: str
    title: str
    figure: str  # empty where the table or the first sentence gives it
    table: Table | None
    sentences: list[str]
    standing: str
    source: str  # what follows the standing: the section, and the figures that it rests on


def working_of(card: Card, game: Game[Any] | None) -> list[WorkingLine]:
    own = kind.own if game and (kind := game.kinds.get(card.kind)) else None
    styles = {stat.full_name: stat.style for stat in own.rules.parts.stats} if isinstance(own, DataRules) else {}
    words = layout(game)
    labels = Counter(style.label for style in styles.values())
    names = {name: _name(stat, styles.get(name), words, labels) for name, stat in card.workings.items()}
    return [
        _line(stat, styles.get(name), words.working.get(name, StatWords()), names)
        for name, stat in card.workings.items()
    ]


def _line(stat: Stat, style: Style | None, words: StatWords, names: Mapping[str, str]) -> WorkingLine:
    """Only a line that is written as data has a `style`."""
    figure, table, sentences = stat.text or _figure(stat.value), None, [stat.working]
    if words.sentences:
        figure, sentences = "", [" ".join(_quoted(entry, words) for entry in stat.entries) or stat.working]
    elif rows := _rows(stat, words):
        figure, table = "", Table(list(words.heads), rows)
    elif style and "." in stat.name and (items := _items(stat, style)):
        figure, sentences = "", items
    elif len(figure := _with_unit(figure, style)) > _LONGEST_FIGURE:
        figure, sentences = "", [sentence(figure), stat.working]
    inputs = {names.get(name, name): standing for name, standing in stat.inputs.items()}
    source = verdict(replace(stat, inputs=inputs)).removeprefix(str(stat.standing)).lstrip(",; ")
    title = words.title or sentence(names[stat.name])
    return WorkingLine(stat.name, title, figure, table, sentences, str(stat.standing), source)


def _name(stat: Stat, style: Style | None, words: Layout, labels: Counter[str]) -> str:
    """Lines that share a label in the small print go by their own names."""
    if style:
        lists, _, name = stat.name.replace("_", " ").rpartition(".")
        label = name if labels[style.label] > 1 else style.label
        return f"{lists.replace('.', ', ')}: {label}" if lists else label
    return stat.name.replace("_", " ") if stat.label in words.shared_labels else stat.label


def _rows(stat: Stat, words: StatWords) -> list[list[str]]:
    """A group is a table. So is a line that has two heads, and prints as in 1: a miss; 2: a hit."""
    if isinstance(stat.value, Mapping) and not stat.text:
        return [[sentence(str(head).replace("_", " ")), *_cells(cells)] for head, cells in stat.value.items()]
    rows = [list(map(sentence, row.split(": ", 1))) for row in stat.text.split("; ")]
    return rows if all(len(row) == len(words.heads) == 2 for row in rows) else []


def _items(stat: Stat, style: Style) -> list[str]:
    """A sentence for each item of a list, with its result, unless their workings cannot be told apart."""
    if len(workings := stat.working.split("; ")) != len(stat.value):
        return []
    results = [_with_unit(_figure(value), style) for value in stat.value]
    return [
        sentence(working) + ("" if working.endswith(f"= {result}") else f" → {result}")
        for working, result in zip(workings, results, strict=True)
    ]


def _with_unit(figure: str, style: Style | None) -> str:
    return f"{figure} {style.unit}" if style and style.unit else figure


def _figure(value: Any) -> str:
    return (", ".join(_cells(value)) or "none") if isinstance(value, list | tuple) else value_text(value)


def _cells(value: Any) -> list[str]:
    return list(map(value_text, value)) if isinstance(value, list | tuple) else [value_text(value)]


def _quoted(entry: TableValue, words: StatWords) -> str:
    """A game's wording may be a stranger's, so it never reaches `str.format`."""
    figure = value_text(entry.value)
    if wording := words.sentences.get(entry.key[-1]):
        fillings = {"n": figure, "s": "" if entry.value == 1 else "s"}
        return _HOLE.sub(lambda hole: fillings[hole[1]], wording)
    return f"{sentence(entry.key[-1].replace('_', ' '))}: {figure}."

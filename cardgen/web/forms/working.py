"""A card's working as a game master reads it: titles, sentences and tables, in place of the rules' own names."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from cardgen.read.spelling import sentence
from cardgen.rules.card import Card
from cardgen.rules.explanation import verdict
from cardgen.rules.stat import Stat, TableValue, value_text
from cardgen.web.forms.layout import StatWords, layout
from cardgen.web.replies import Reply

# The small print files several lines under each of these labels, so each line goes by its own name.
_SHARED_LABELS = ("attacks", "damage", "points", "weapons")
_LONGEST_FIGURE = 24  # characters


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


def working_of(card: Card) -> list[WorkingLine]:
    return [_line(stat, card) for stat in card.workings.values()]


def _line(stat: Stat, card: Card) -> WorkingLine:
    words = _words_for(stat, card)
    figure, table, sentences = _figure(stat.value), None, [stat.working]
    if isinstance(stat.value, Mapping):
        rows = [[sentence(str(head)), *_cells(cells)] for head, cells in stat.value.items()]
        figure, table = "", Table(list(words.heads), rows)
    elif words.sentences:
        figure = sentence(figure) if words.shows_figure else ""
        sentences = [" ".join(_quoted(entry, words) for entry in stat.entries)]
    elif len(figure) > _LONGEST_FIGURE:
        figure, sentences = "", [sentence(figure), stat.working]
    inputs = {_name(card.workings[name], card): standing for name, standing in stat.inputs.items()}
    source = verdict(replace(stat, inputs=inputs)).removeprefix(str(stat.standing)).lstrip(",; ")
    return WorkingLine(
        stat.name, words.title or sentence(_name(stat, card)), figure, table, sentences, str(stat.standing), source
    )


def _name(stat: Stat, card: Card) -> str:
    usual = stat.name.replace("_", " ") if stat.label in _SHARED_LABELS else stat.label
    return _words_for(stat, card).name or usual


def _figure(value: Any) -> str:
    return (", ".join(_cells(value)) or "none") if isinstance(value, list | tuple) else value_text(value)


def _cells(value: Any) -> list[str]:
    return list(map(value_text, value)) if isinstance(value, list | tuple) else [value_text(value)]


def _quoted(entry: TableValue, words: StatWords) -> str:
    if wording := words.sentences.get(entry.key[-1]):
        return wording.format(n=entry.value, s="" if entry.value == 1 else "s")
    return f"{sentence(entry.key[-1].replace('_', ' '))}: {value_text(entry.value)}."


def _words_for(stat: Stat, card: Card) -> StatWords:
    of_game = layout(card.game).working
    return of_game.get(stat.name) or of_game.get(stat.label) or StatWords()

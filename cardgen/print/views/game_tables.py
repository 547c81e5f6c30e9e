"""A data game's tables, as the grids and paragraphs of a reference card."""

import re
from collections.abc import Iterator, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from typing import Any

from cardgen.language.formats import semicolon_list
from cardgen.language.messages import gettext
from cardgen.print.views.extra_table import Column, Grid, grids
from cardgen.print.views.formula_words import formula_words
from cardgen.print.views.running_text import with_unit
from cardgen.print.views.words import DASH, NBSP
from cardgen.read.spelling import in_words, sentence
from cardgen.rules.card import Reference
from cardgen.rules.data_games.notations import value_of
from cardgen.rules.data_games.unit_words import unit_after
from cardgen.rules.formulas.wording import converts, in_print, measured, name_in_print
from cardgen.rules.spans import Reach
from cardgen.rules.tables import TableKey

_TEXT_SIZE = 7
_SHORT_PART = 20  # characters of a group's part that keep to one line
_LONGEST_CELL = 30  # characters: a column with a longer one is not squeezed in among others that overflow


class GameTables:
    def __init__(self, reference: Reference) -> None:
        self._reference = reference

    def blocks(self, name: str, width: float) -> Iterator[str | Grid]:
        """Rows that are single values make one grid, and rows that have columns another."""
        table = self._reference.values[name]
        if not isinstance(table, Mapping):
            yield self._cell(table, (name,))
            return
        if all(re.fullmatch("[0-9]{1,15}", own) for own in table):  # a house rule's row takes its place among them
            table = dict(sorted(table.items(), key=lambda row: int(row[0])))
        if singles := {own: row for own, row in table.items() if not isinstance(row, Mapping)}:
            cells = (self._cell(row, (name, own)) for own, row in singles.items())
            yield from grids([Column(("", *map(self._key, singles))), Column(("", *cells))], width, _TEXT_SIZE)
        if rows := {own: row for own, row in table.items() if isinstance(row, Mapping)}:
            columns = [
                Column((self._head(head), *(self._cell(row.get(head), (name, own, head)) for own, row in rows.items())))
                for head in _heads(list(rows.values()))
            ]
            yield from _grids(Column(("", *map(self._key, rows))), columns, width)

    def _words(self, name: str) -> str:
        """In English, it has the capitals of the game's own labels."""
        spelt = (self._reference.spellings.get(word) or in_words(word) for word in name.replace("_", " ").split())
        return name_in_print(name, " ".join(spelt))

    def _head(self, name: str) -> str:
        return sentence(self._words(name)) if len(name) > 1 and not name[1].isdigit() else name

    def _key(self, name: str) -> str:
        """A row's name of one or two letters is a code, whose case may matter."""
        return self._head(name) if len(name) > 2 else name_in_print(name, self._reference.spellings.get(name, name))

    def _cell(self, value: Any, key: TableKey) -> str:
        if isinstance(value, Mapping):
            return self._group(value, key) or DASH
        if isinstance(value, list):
            return ", ".join(self._cell(item, key) for item in value) or DASH
        if value is None or value == "":
            return DASH
        meant, unit = value_of(value), self._reference.units.get(key, "")
        style = "signed" if key in self._reference.signed and not isinstance(value, str) else ""
        if converts(meant, unit):
            return measured(meant, unit, style)
        if isinstance(value, str) and value.startswith("="):
            text = formula_words(value, self._words)
        else:
            text = value if isinstance(meant, Reach) else in_print(meant, style)
        return with_unit(text, unit_after(meant, unit))

    def _group(self, group: Mapping[str, Any], key: TableKey) -> str:
        """As in "fore: light 1, heavy 2; aft: light 1". Only groups that lie deeper still need brackets."""
        parts, has_groups = [], _has_groups(group)
        for name, value in group.items():
            text = self._cell(value, (*key, name))
            is_deep = _has_groups(value) or (isinstance(value, list) and len(value) > 1 and not has_groups)
            label, text = self._words(name), f"({text})" if is_deep else text
            has_colon = has_groups or name[-1:].isdigit()
            part = gettext("%(label)s: %(value)s", label=label, value=text) if has_colon else f"{label} {text}"
            parts.append(part.replace(" ", NBSP) if len(part) <= _SHORT_PART else part)
        return semicolon_list(parts) if has_groups else ", ".join(parts)


def _has_groups(value: Any) -> bool:
    return isinstance(value, Mapping) and any(isinstance(own, Mapping) for own in value.values())


def _grids(keys: Column, columns: Sequence[Column], width: float) -> list[Grid]:
    """Where one grid will not do, each column of long cells has a grid to itself."""
    if len(together := list(grids([keys, *columns], width, _TEXT_SIZE))) == 1:
        return together
    long = [own for own in columns if max(map(len, own.cells)) > _LONGEST_CELL]
    groups = [[own for own in columns if own not in long], *([own] for own in long)]
    return [grid for group in groups if group for grid in grids([keys, *group], width, _TEXT_SIZE)]


def _heads(rows: Sequence[Mapping[str, Any]]) -> list[str]:
    """A row leaves out its empty cells, so the order of the columns is pieced together from all of them."""
    heads = list(dict.fromkeys(head for row in rows for head in row))
    if all(head.isdecimal() for head in heads):
        rising = all(int(one) < int(other) for row in rows for one, other in pairwise(row))
        heads.sort(key=int, reverse=not rising)
    sorter = TopologicalSorter[str](dict.fromkeys(heads, ()))
    for row in rows:
        for one, other in pairwise(row):
            sorter.add(other, one)
    try:
        sorter.prepare()
    except CycleError:
        return heads
    ordered, ready = list[str](), set[str]()
    while ready := ready | set(sorter.get_ready()):
        ordered.append(first := min(ready, key=heads.index))
        ready.remove(first)
        sorter.done(first)
    return ordered

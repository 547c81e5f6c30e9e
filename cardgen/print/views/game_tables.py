"""A data game's tables, as the grids and paragraphs of a reference card."""

import re
from collections.abc import Iterator, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from typing import Any

from cardgen.print.views.extra_table import Column, Grid, grids
from cardgen.print.views.words import DASH
from cardgen.read.spelling import sentence
from cardgen.rules.formulas.values import from_data, words

_TEXT_SIZE = 7
_QUOTED = re.compile(r"""("[^"]*"|'[^']*')""")


def table_blocks(table: Any, width: float) -> Iterator[str | Grid]:
    """Rows that are single values make one grid, and rows that have columns another."""
    if not isinstance(table, Mapping):
        yield _cell(table)
        return
    if singles := {name: row for name, row in table.items() if not isinstance(row, Mapping)}:
        columns = [Column(("", *map(_name, singles))), Column(("", *map(_cell, singles.values())))]
        yield from grids(columns, width, _TEXT_SIZE)
    if rows := {name: row for name, row in table.items() if isinstance(row, Mapping)}:
        columns = [
            Column((_name(head), *(_cell(row.get(head)) for row in rows.values())))
            for head in _heads(list(rows.values()))
        ]
        yield from grids([Column(("", *map(_name, rows))), *columns], width, _TEXT_SIZE)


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


def _name(name: str) -> str:
    """A name of one or two letters is a code, whose case may matter."""
    return sentence(name.replace("_", " ")) if len(name) > 2 and not name[1].isdigit() else name


def _cell(value: Any) -> str:
    if isinstance(value, Mapping):
        parts = ((name, f"({_cell(own)})" if isinstance(own, Mapping) else _cell(own)) for name, own in value.items())
        return ", ".join(f"{name.replace('_', ' ')}: {text}" for name, text in parts) or DASH
    if isinstance(value, list):
        return ", ".join(map(_cell, value)) or DASH
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, str) and value.startswith("="):
        return "".join(_formula(part) if not _QUOTED.fullmatch(part) else part for part in _QUOTED.split(value[1:]))
    return words(from_data(value)) if isinstance(value, int | float) else value or DASH


def _formula(text: str) -> str:
    return re.sub(r"(?<!\*)\*(?!\*)", "×", text).replace("_", " ").replace("-", "−")

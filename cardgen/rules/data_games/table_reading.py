"""A game's tables, from plain rows or a grid, and what a house rule may put in each."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from cardgen.core.problems import Location
from cardgen.read.schema.reader import entries
from cardgen.read.schema.scalars import Unreadable
from cardgen.read.spelling import nearest, quote
from cardgen.read.yaml.nodes import Node
from cardgen.rules.data_games.notations import any_value, is_other_than_text
from cardgen.rules.data_games.parts import ANY_VALUE, Cerberus
from cardgen.rules.data_games.sections import Sections, grammar
from cardgen.rules.formulas.syntax import NAME
from cardgen.rules.formulas.values import ratio
from cardgen.rules.stat import STANDINGS, Standing, TableValue
from cardgen.rules.tables import TableKey, Tree

_MOST_COMPARED = 50  # columns
_EMPTY_CELL = ("-", "–", "—")
_FIGURE: Cerberus = {"type": ["string", "number"], "meta": {"form": "figure"}}


class TableReader:
    def __init__(self, sections: Sections) -> None:
        self.places: dict[TableKey, Location] = {}
        self.help: dict[str, str] = {}
        self._sections = sections

    def tables(self, node: Node | None, standing: Standing | None) -> Tree:
        """With no `standing` for the game, a table is published if it gives its source, and else the user's own."""
        tree: Tree = {}
        for typed, place, value in self._sections.pairs(node, "tables"):
            name = self._sections.identifier(typed, place)
            self.places[name,] = place
            if (table := self._part(value, (name,), standing, "")) is not None:
                tree[name] = table
        return tree

    def _part(
        self, node: Node, key: TableKey, standing: Standing | None, source: str, columns: Sequence[str] = ()
    ) -> Tree | TableValue | None:
        self.places.setdefault(key, node.location)
        if node.shape == "list" and columns:
            return self._grid_row(node, key, standing, source, columns)
        if node.shape != "mapping":
            value = self._value(node)
            usual = Standing.PUBLISHED if source else Standing.OWN
            is_signed = any(own.text.startswith("+") for own in (node, *node.children))
            return None if value is None else TableValue(key, value, standing or usual, source, is_signed)
        named = {name: value for name, _, value in self._sections.pairs(node, ".".join(key))}
        # Beside `rows` every name describes the table. Without it, only these two do, and `help` at the top.
        has_rows = "rows" in named and named["rows"].shape == "mapping"
        describing = grammar("table").names if has_rows else ("source", "standing", *["help"] * (len(key) == 1))
        about = [part for pair in node.pairs() if has_rows or pair[0].text in describing for part in pair]
        said = self._sections.read(Node("mapping", node.location, children=about), "table", (".".join(key),)).values
        standing, source = STANDINGS.get(said.get("standing", ""), standing), said.get("source", source)
        self.help |= {key[0]: said["help"]} if "help" in said else {}
        if has_rows:
            named = {name: value for name, _, value in self._sections.pairs(named["rows"], ".".join(key))}
        else:
            named = {name: value for name, value in named.items() if name not in describing}
            if len(named) == 1 and (mark := next(iter(named))) in STANDINGS and named[mark].shape != "mapping":
                return self._part(named[mark], key, STANDINGS[mark], source)
        rows = {
            name: self._part(row, (*key, name), standing, source, said.get("columns", ()))
            for name, row in named.items()
        }
        self._misspelt_columns(named)
        return {name: row for name, row in rows.items() if row is not None}

    def _misspelt_columns(self, rows: Mapping[str, Node]) -> None:
        """A sum passes over an empty cell, so a column that is misspelt in one row would drop out without a word."""
        columns = [{name.text: name for name, _, _ in entries(row)} for row in rows.values() if row.shape == "mapping"]
        uses = Counter(name for row in columns for name in row)
        known = [name for name, _ in uses.most_common() if not re.search(r"\d", name)][:_MOST_COMPARED]
        lone = [(row, name) for row in columns for name in row if uses[name] == 1][:_MOST_COMPARED]
        for row, name in lone:
            # Of two that are each in one row only, the later is taken for the slip.
            usual = known[: known.index(name)] if name in known else known
            others = [other for other in usual if other not in row and other[:1] == name[:1]]
            if close := nearest(name, others, likeness=0.75):
                advice = f"Did you mean '{close}'? If not, also write {close}: - in this row."
                self._sections.error(row[name].location, f"no other row has {quote(name)}", advice)

    def _grid_row(
        self, node: Node, key: TableKey, standing: Standing | None, source: str, columns: Sequence[str]
    ) -> Tree:
        if len(node.children) != len(columns):
            message = f"the row {quote(key[-1])} has {len(node.children)} cells, but there are {len(columns)} columns"
            advice = "Write - for an empty cell. Put quotes around a cell that has a comma, and none inside a number."
            self._sections.error(node.location, message, advice)
        cells = zip(columns, node.children, strict=False)
        row = {name: self._part(cell, (*key, name), standing, source) for name, cell in cells}
        return {name: cell for name, cell in row.items() if cell is not None}

    def _value(self, node: Node) -> Any:
        """None for an empty cell. Quotes keep text from being read as a number or a switch."""
        text = " ".join(node.text.split())
        try:
            if node.shape == "list" and all(item.shape == "scalar" for item in node.children):
                return [value for item in node.children if (value := self._value(item)) is not None]
            if node.shape != "scalar":
                raise Unreadable("a list in a table must hold single values", "Name each row, as in small: {tons: 4}.")
            if node.is_blank or text in (*_EMPTY_CELL, ""):
                return None
            return text if node.quoted and not text.startswith("=") else any_value(text)
        except Unreadable as error:
            self._sections.error(node.location, error.message, error.hint)
            return None


def implied_rule(parts: Sequence[Tree | TableValue], *, takes_rows: bool = False) -> Cerberus:
    """What a house rule may put in place of these, which are a table, or the same column of each of its rows."""
    groups = [part for part in parts if isinstance(part, dict)]
    if not groups:
        return _implied_by([part.value for part in parts if isinstance(part, TableValue)])
    children = [child for group in groups for child in group.values()]
    names = list(dict.fromkeys(name for group in groups for name in group))
    columns = {name: implied_rule([group[name] for group in groups if name in group]) for name in names}
    is_rows = len(parts) == 1 and children and all(isinstance(child, dict) for child in children)
    if takes_rows or is_rows or not all(re.fullmatch(NAME, name.replace(" ", "_")) for name in names):
        is_alike = len({isinstance(child, dict) for child in children}) == 1
        row = implied_rule(children * 2) if is_alike else ANY_VALUE
        known = dict.fromkeys(names, row) if is_alike else columns
        return {"type": "dict", "schema": known, "valuesrules": _for_a_new_row(row, children)}
    return {"type": "dict", "schema": columns}


def _for_a_new_row(rule: Cerberus, rows: Sequence[Tree | TableValue]) -> Cerberus:
    """It needs each figure that every other row has, since a sum would count one that it lacks as nothing."""
    if "schema" not in rule or rule["type"] != "dict" or not rows[1:]:
        return rule
    in_all = set(rule["schema"]).intersection(*(row for row in rows if isinstance(row, dict)))
    needed = {
        name: own | {"required": True} for name, own in rule["schema"].items() if name in in_all and own == _FIGURE
    }
    return rule | {"schema": rule["schema"] | needed}


def _implied_by(values: Collection[Any]) -> Cerberus:
    if any(isinstance(value, list) for value in values):
        items = [item for value in values for item in (value if isinstance(value, list) else [value])]
        return {"type": "list", "maxlength": 1000, "schema": _any_value(items)}
    if all(isinstance(value, bool) for value in values):
        return {"type": "boolean"}
    return _FIGURE if all(map(_is_figure, values)) else _any_value(values)


def _any_value(values: Collection[Any]) -> Cerberus:
    """Where a table has text such as "007" or "no", a house rule's quotes count as the table's own did."""
    has_such_text = any(isinstance(value, str) and is_other_than_text(value) for value in values)
    return ANY_VALUE | {"meta": {"form": "value", "keeps_quoted": True}} if has_such_text else ANY_VALUE


def _is_figure(value: Any) -> bool:
    if isinstance(value, str):
        return value.startswith("=") or ratio(value) is not None
    return not isinstance(value, bool)

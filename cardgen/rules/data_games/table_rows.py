"""A game's tables as formulas see them."""

import re
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Protocol

from cardgen.core.problems import Location
from cardgen.read.spelling import match, quote
from cardgen.rules.data_games.notations import value_of
from cardgen.rules.data_games.parts import Cerberus
from cardgen.rules.formulas.limits import spend
from cardgen.rules.formulas.operators import key_of
from cardgen.rules.formulas.syntax import Formula, parsed
from cardgen.rules.formulas.values import CellText, Value, choice, from_data, ratio
from cardgen.rules.stat import TableValue
from cardgen.rules.tables import TableKey, Tree


class Asker(Protocol):
    """The card or the item whose formula looks something up."""

    def tables(self) -> "Rows": ...

    def cite(self, cell: TableValue) -> None: ...

    def place_of(self, cell: TableValue) -> Location: ...

    def cell_value(self, formula: Formula, row: "Rows", key: TableKey) -> Value: ...


class Rows(Mapping[Value, Value]):
    """A table, or one of its rows. Each figure that is read from it becomes a source of the stat being worked out."""

    def __init__(self, tree: Tree, key: TableKey, rule: Cerberus, asker: Asker) -> None:
        self.tree, self._key, self._rule, self._asker = tree, key, rule, asker
        self.title = f"the table {key[0]}" + "".join(f", at {quote(row)}" for row in key[1:]) if key else "tables"

    @property
    def new_rows(self) -> set[str]:
        """Those that house rules have added."""
        return set(self.tree).difference(self._rule.get("schema", {}))

    def chosen(self, value: Value) -> Value:
        """A row's name, with that row's columns and its place in the table."""
        return choice(value, list(self.tree), partial(self.get, value))

    def __iter__(self) -> Iterator[Value]:
        spend(len(self.tree))
        names = list(self.tree)
        return (choice(_as_key(name), names, partial(self.get, name)) for name in names)

    def __len__(self) -> int:
        return len(self.tree)

    def __contains__(self, name: object) -> bool:
        return name in self.tree

    def __getitem__(self, name: Value) -> Value:
        if name not in self.tree:
            spend(len(self.tree))
            name = next((own for own in self.tree if key_of(own) == key_of(name)), name)
        part = self.tree[name]
        if isinstance(part, dict):
            rule = self._rule.get("schema", {}).get(name) or self._rule.get("valuesrules", {})
            return Rows(part, (*self._key, name), rule, self._asker)
        self._asker.cite(part)
        if not (isinstance(part.value, str) and part.value.startswith("=")):
            return self._meant(value_of(part.value), part)
        formula = Formula(part.value, parsed(part.value), self._asker.place_of(part))
        return self._asker.cell_value(formula, self, part.key)

    def _meant(self, value: Value, cell: TableValue) -> Value:
        """A word stands for a row of the table that its column is named after, if there is one."""
        if isinstance(value, list):
            return [self._meant(item, cell) for item in value]
        if not isinstance(value, str):
            return value
        tables = self._asker.tables()
        if (table := table_for_column(cell.key[-1], tables.tree)) and key_of(value) in map(key_of, tables[table].tree):
            return tables[table].chosen(value)
        text = CellText(value)
        text.place = str(self._asker.place_of(cell))
        return text


def table_for_column(column: str, tables: Tree) -> str:
    """The table of rows that a column is named after, as size is after sizes. Empty if there is none."""
    table = match(column, tables)
    return table if table and isinstance(tables[table], dict) else ""


def _as_key(name: str) -> Value:
    """A row that is named by a number counts as that number."""
    if re.fullmatch(r"-?(0|[1-9][0-9]{0,14})(\.[0-9]{1,15})?", name):
        return from_data(float(name))
    return name if (fraction := ratio(name)) is None else fraction

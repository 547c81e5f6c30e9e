"""Checking the names in a kind's formulas, and that no stat rests on itself. It finds names as scopes.py does."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import cache, partial

from msgspec.structs import astuple, replace

from cardgen.core.problems import Location, Problem
from cardgen.core.record import Record
from cardgen.read.spelling import nearest, quote, suggest
from cardgen.rules.data_games import pictures
from cardgen.rules.data_games.kind_rules import KindRules, chosen_table, counted_table
from cardgen.rules.data_games.parts import Cerberus, Check, FaceRules, ListPath, Named, StatRule
from cardgen.rules.data_games.table_rows import table_for_column
from cardgen.rules.formulas.limits import FormulaError, TooMuchWork, counting_steps
from cardgen.rules.formulas.operators import key_of
from cardgen.rules.formulas.shapes import UNKNOWN, Chosen, Group, ListOf, Shape, Single, shape_of
from cardgen.rules.formulas.syntax import Formula, parsed
from cardgen.rules.stat import TableValue
from cardgen.rules.tables import Tables, Tree

Names = Callable[[str], Shape]


def vetted(rules: KindRules, tables: Tables) -> list[Problem]:
    vetting = _Vetting(rules, tables)
    try:
        with counting_steps():
            vetting.run()
    except (TooMuchWork, RecursionError):
        message = f"the formulas of {quote(rules.parts.name)} are too many, or go round in a long circle"
        vetting.problems.append(Problem(rules.parts.location, message, "Use fewer stats, or simpler ones."))
    return list(dict.fromkeys(vetting.problems))


class _Level(Group):
    """The card, or one of its groups or items."""

    def __init__(
        self, vetting: "_Vetting", each: ListPath, rule: Cerberus, parent: "_Level | None", title: str = ""
    ) -> None:
        self.vetting, self.each, self.rule, self.parent = vetting, each, rule, parent
        vetting.levels.setdefault(each, self)
        self.fields: dict[str, Callable[[], Shape]] = {
            name: cache(partial(self._field, field, (*each, name))) for name, field in rule.get("schema", {}).items()
        }
        stats = {name: partial(vetting.stat, stat, self) for name, stat in vetting.rules.stats_at(each).items()}
        super().__init__(title or ".".join(each), self.fields | stats)
        self._written = Group(f"{self.title} as written", dict(self.fields))

    def part(self, name: str) -> Shape:
        if name in self.parts or "valuesrules" not in self.rule:
            return super().part(name)
        if not isinstance(names := self.item(), Chosen):
            return self.row()
        try:
            names.compare(name)
        except FormulaError as unknown:
            with suppress(FormulaError):
                if counted_table(self.rule) and isinstance(row := names.row_shape, _Rows):
                    return ListOf(row.part(name))
            raise FormulaError(f"{self.title} has no {quote(name)}", unknown.hint) from None
        return self.row()

    def row(self) -> Shape:
        return self._field(self.rule["valuesrules"], (*self.each, "*")) if "valuesrules" in self.rule else UNKNOWN

    def item(self) -> Shape:
        return self._field(self.rule["keysrules"], self.each) if "keysrules" in self.rule else UNKNOWN

    def compare(self, word: str) -> None:
        if word not in self.parts:
            self.item().compare(word)

    def named(self, name: str, but_for: str = "") -> Shape:
        """A stat's own formula finds whatever else has its name."""
        if found := (self.fields if name == but_for else self.parts).get(name):
            return found()
        if name == "written":
            return self._written
        if self.parent:
            try:
                return self.parent.named(name)
            except _UnknownName as unknown:
                raise _UnknownName(name, [*self.parts, *unknown.known]) from None
        if name in (others := self.vetting.beyond_the_card()):
            return others[name](self)
        if name == but_for:
            raise FormulaError(f"{name} is worked out from itself", "Give the field that it starts from.")
        raise _UnknownName(name, [*self.parts, *others])

    def _field(self, rule: Cerberus, each: ListPath) -> Shape:
        if "list" in rule["type"]:
            return ListOf(self._field(rule["schema"], each) if isinstance(rule["schema"], dict) else UNKNOWN)
        if "dict" in rule["type"]:
            return _Level(self.vetting, each, rule, self)
        meta = rule.get("meta", {})
        table = meta.get("choices")
        shape = self.vetting.table(table, self).row() if table else Single(".".join(each))
        choices = self.vetting.rows(table) if table else rule.get("allowed")
        return Chosen(".".join(each), choices, shape) if choices and not meta.get("open") else shape


class _UnknownName(FormulaError):
    def __init__(self, name: str, known: list[str]) -> None:
        advice = f"{suggest(name, dict.fromkeys(known))} Put quotes around a word that is text."
        super().__init__(f"there is no field, stat or table {quote(name)}", advice)
        self.known = known


class _Rows(Shape):
    """A table, or whichever of its rows or cells a look-up may find."""

    def __init__(self, title: str, rule: Cerberus, trees: list[Tree], asker: _Level) -> None:
        self._title, self._rule, self._trees, self._asker = title, rule, trees, asker

    def part(self, name: str) -> Shape:
        names = dict.fromkeys([*self._rule.get("schema", {}), *(own for tree in self._trees for own in tree)])
        return Group(self._title, {own: partial(self._below, own) for own in names}).part(name)

    def row(self) -> Shape:
        return self._below(None)

    def item(self) -> Shape:
        return self.row()  # a row's name has the row's columns

    def _below(self, name: str | None) -> Shape:
        found = [(tree, part) for tree in self._trees for own, part in tree.items() if name in (own, None)]
        for tree, part in found:
            if isinstance(part, TableValue) and isinstance(part.value, str) and part.value.startswith("="):
                self._asker.vetting.cell(part, tree, self._asker)
        named = self._rule.get("schema", {}) if "dict" in self._rule.get("type", ()) else {}
        rules = [rule for own, rule in named.items() if name in (own, None)] or [self._rule.get("valuesrules", {})]
        groups, trees = (
            [rule for rule in rules if "dict" in rule.get("type", ())],
            [part for _, part in found if isinstance(part, dict)],
        )
        if not (groups or trees):
            return self._asker.vetting.column(name or "", [part for _, part in found], self._asker)
        columns = {column: own for rule in groups for column, own in rule.get("schema", {}).items()}
        title = f"{self._title}.{name}" if name else f"a row of {self._title}"
        return _Rows(title, {**(groups or [{"type": "dict"}])[0], "schema": columns}, trees, self._asker)


class _Vetting:
    def __init__(self, rules: KindRules, tables: Tables) -> None:
        self.rules, self.problems, self.levels = rules, list[Problem](), dict[ListPath, _Level]()
        self._tables = tables
        self._shapes: dict[tuple[ListPath, str], Shape] = {}
        self._pending: list[StatRule] = []
        self._cells: set[tuple[object, ...]] = set()
        self._top = top = _Level(self, (), {"schema": rules.fields}, None, rules.parts.name)
        ready: dict[str, Callable[[], Shape]] = dict.fromkeys(rules.base_stats, lambda: UNKNOWN)
        for name, columns in rules.base_lists.items():
            item = _Level(self, (name,), {"schema": {}}, top)
            item.fields = dict.fromkeys(columns, lambda: UNKNOWN)
            item.parts = {**item.fields, **item.parts}
            ready[name] = partial(ListOf, item)
        top.fields |= ready
        top.parts = {**top.parts, **ready}

    def run(self) -> None:
        parts = self.rules.parts
        for stat in self.rules.in_order:
            if level := self._level(stat.each, stat.location):
                self.stat(stat, level)
                self._formulas(stat.prints, level.named)
        for check in parts.checks:
            if level := self._level(check.each, check.test.location):
                self._check(check, level)
        if parts.weapons:
            self._weapons()
        for face in filter(None, (parts.card, parts.sheet)):
            self._formulas(face, self._top.named)
            self._face(face)
        if card := parts.card:
            self.problems += pictures.unknown_words(card)
        for named in filter(None, (parts.cost, *((card.badge, *(card.figures or ())) if card else ()))):
            self._named(named, self._top)

    def beyond_the_card(self) -> dict[str, Callable[[_Level], Shape]]:
        tables = {name: partial(self.table, name) for name in self._tables.tree}
        return {
            self.rules.own_name: lambda _: self._top,
            **tables,
            "tables": lambda asker: Group("tables", {name: partial(own, asker) for name, own in tables.items()}),
        }

    def rows(self, table: str) -> list[str]:
        return list(self._tables.values[table])

    def table(self, name: str, asker: _Level) -> Shape:
        whole = _Rows("tables", {"type": "dict", "schema": self.rules.table_rules}, [self._tables.tree], asker)
        found = whole.part(name)
        if isinstance(found, _Rows):
            found._title = f"the table {name}"
        return found

    def column(self, name: str, cells: list[Tree | TableValue], asker: _Level) -> Shape:
        """One that is named after a table, and holds only the names of its rows, is as a choice among them."""
        if not (table := table_for_column(name, self._tables.tree)):
            return UNKNOWN
        rows = self.rows(table)
        known = set(map(key_of, rows))
        others = [own for own in cells if not (isinstance(own, TableValue) and key_of(str(own.value)) in known)]
        if cells and not others:
            return Chosen(name, rows, self.table(table, asker).row())
        for cell in others if len(others) < len(cells) else ():
            if isinstance(cell, TableValue) and isinstance(cell.value, str) and (close := nearest(cell.value, rows)):
                place = self._tables.places.get(cell.key, self.rules.parts.location)
                message = f"the table {table} has no {quote(cell.value)}"
                self.problems.append(Problem(place, message, f"Did you mean '{close}'? If not, rename this column."))
        return UNKNOWN

    def stat(self, stat: StatRule, level: _Level) -> Shape:
        if stat in self._pending:
            circle = [own.full_name for own in self._pending[self._pending.index(stat) :]]
            steps = ", which needs ".join([*circle[1:], circle[0]])
            advice = "Work one of them out from fields or tables alone."
            self.problems.append(
                Problem(stat.location, f"stats go round in a circle: {circle[0]} needs {steps}", advice)
            )
            return UNKNOWN
        if (key := (stat.each, stat.name)) not in self._shapes:
            self._pending.append(stat)
            shapes = {
                formula: self._shape(formula, partial(level.named, but_for=stat.name)) for formula in stat.formulas
            }
            self._pending.pop()
            known = [shapes[case.formula] for case in stat.cases] or [level.fields[stat.name]()]
            self._shapes[key] = known[0] if len(known) == 1 else UNKNOWN
        return self._shapes[key]

    def cell(self, cell: TableValue, row: Tree, asker: _Level) -> None:
        """Its formula may name the row's other columns, and whatever the formula that looks it up may name."""
        if (key := (cell.key, asker.each)) in self._cells:
            return
        self._cells.add(key)
        siblings = _Rows("its row", {}, [row], asker)
        place = self._tables.places.get(cell.key, self.rules.parts.location)
        self._shape(
            Formula(cell.value, parsed(cell.value), place),
            lambda name: siblings.part(name) if name in row and name != cell.key[-1] else asker.named(name),
        )

    def _shape(self, formula: Formula, named: Names) -> Shape:
        try:
            return shape_of(formula.tree, named)
        except FormulaError as error:
            self.problems.append(Problem(formula.location, error.message, error.hint))
            return UNKNOWN

    def _formulas(self, holder: object, named: Names) -> None:
        for formula in _formulas_in(holder):
            self._shape(formula, named)

    def _level(self, each: ListPath, place: Location) -> _Level | None:
        if each and counted_table(self.rules.fields.get(each[0], {})):
            advice = f"Write sum({each[0]}.COLUMN) for a total, or for: item in {each[0]} in a check."
            self.problems.append(Problem(place, f"{quote(each[0])} counts rows, and has no items with stats", advice))
            return None
        for depth in range(1, len(each) + 1):
            above = self.levels[each[: depth - 1]]
            fields = {**above.fields, "*": above.row} if "valuesrules" in above.rule else above.fields
            if each[depth - 1] in fields:
                fields[each[depth - 1]]()
            if each[:depth] not in self.levels:
                advice = suggest(each[depth - 1], fields) if each[depth - 1] not in fields else "Give its items fields."
                self.problems.append(Problem(place, f"{quote('.'.join(each))} is not a list of groups", advice))
                return None
        return self.levels[each]

    def _check(self, check: Check, level: _Level) -> None:
        if not check.loop:
            self._formulas(check, level.named)
            return
        item = self._shape(check.loop.values, level.named).item()
        name = check.loop.name
        self._formulas(replace(check, loop=None), lambda own: item if own == name else level.named(own))

    def _weapons(self) -> None:
        weapons, top = self.rules.parts.weapons, self._top
        assert weapons
        items = weapons.items or Formula("weapons", parsed("weapons"), self.rules.parts.location)
        item = self._shape(items, top.named).item()
        named = item.named if isinstance(item, _Level) else lambda _: UNKNOWN
        self._formulas([own for own in astuple(weapons) if own is not weapons.items], named)

    def _face(self, face: FaceRules) -> None:
        for named in face.stats or ():
            self._named(named, self._top)
        for title, columns in face.lists or ():
            if table := chosen_table(self.rules.fields.get(title.name, {})):
                for column in columns:
                    self._column(column, table)
            elif level := self._level((title.name,), title.location):
                for column in columns:
                    self._named(column, level)

    def _column(self, named: Named, table: str) -> None:
        try:
            self.table(table, self._top).row().part(named.name)
        except FormulaError as error:
            self.problems.append(Problem(named.location, error.message, error.hint))

    def _named(self, named: Named, level: _Level) -> None:
        if named.name not in level.parts:
            message = f"{level.title} has no field or stat {quote(named.name)}"
            self.problems.append(Problem(named.location, message, suggest(named.name, level.parts)))


def _formulas_in(holder: object) -> Iterator[Formula]:
    if isinstance(holder, Formula):
        yield holder
    elif isinstance(holder, Record | Mapping | list | tuple):
        parts = astuple(holder) if isinstance(holder, Record) else holder
        for part in parts.values() if isinstance(parts, Mapping) else parts:
            yield from _formulas_in(part)

"""One definition as its formulas see it. Each stat is worked out once, when first needed, and notes what it read."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Any

from cardgen.core.problems import Location
from cardgen.core.record import Mutable
from cardgen.read.schema.reader import Key
from cardgen.read.spelling import quote
from cardgen.rules.data_games.kind_reading import style_of
from cardgen.rules.data_games.kind_rules import KindRules, counted_table
from cardgen.rules.data_games.notations import value_of
from cardgen.rules.data_games.parts import Case, Cerberus, ListPath, StatRule, Style
from cardgen.rules.data_games.table_rows import Rows
from cardgen.rules.formulas.evaluation import Evaluation, Scope
from cardgen.rules.formulas.limits import FormulaError, spend
from cardgen.rules.formulas.operators import is_true
from cardgen.rules.formulas.syntax import Formula
from cardgen.rules.formulas.values import (
    Value,
    as_data,
    choice,
    described,
    from_data,
    is_number,
    words,
)
from cardgen.rules.formulas.wording import converts, measured, own_text, printed_text, with_wording, worded
from cardgen.rules.stat import Standing, TableValue
from cardgen.rules.tables import TableKey, Tables
from cardgen.rules.worksheet import AnySheet


class Failure(Exception):
    """A formula could not be worked out. Every stat that rests on it fails with the same one."""

    def __init__(self, subject: str, formula: Formula, error: FormulaError, key: Key) -> None:
        self.subject, self.formula, self.error, self.key = subject, formula, error, key


class Sources(Mutable):
    entries: dict[TableKey, TableValue] = {}
    inputs: dict[str, Standing] = {}  # the other lines of working


class Line(Mutable):
    """One stat of the card or of an item, once it is worked out."""

    sources: Sources
    by_rules: Value = None
    value: Value = None  # the same, unless it is overridden
    data: Any = None  # what the rules give, as plain data
    working: str = "given in the definition"
    case: Case | None = None

    @property
    def standing(self) -> Standing:
        own = self.case.standing if self.case else Standing.GIVEN
        return max([own, *(entry.standing for entry in self.sources.entries.values())])


class Calculation:
    """`lists` are the weapons or attacks of a kind that is written in Python."""

    def __init__(
        self, rules: KindRules, sheet: AnySheet, fields: Mapping[str, Any], tables: Tables, lists: Mapping[str, Any]
    ) -> None:
        self.rules, self.sheet, self.tables = rules, sheet, tables
        self.sources = Sources()  # of whatever is being worked out
        self.own_texts: dict[str, None] = {}  # what the definition says in its own words, each once
        self.top = top = Level(self, (), (), {"schema": rules.fields}, fields, None)
        for name, columns in rules.base_lists.items():
            rule = {"schema": {column: {"type": "data"} for column in columns}}
            top.fields[name] = [Level(self, (name,), (name,), rule, item, top) for item in lists[name]]

    @contextmanager
    def noting(self, sources: Sources) -> Iterator[None]:
        outer, self.sources = self.sources, sources
        try:
            yield
        finally:
            self.sources = outer

    def levels_at(self, each: ListPath) -> list["Level"]:
        levels = [self.top]
        for name in each:
            found = [
                own for level in levels for own in (level.fields.values() if name == "*" else [level.fields.get(name)])
            ]
            items = [item for own in found for item in (own if isinstance(own, list) else [own])]
            levels = [item for item in items if isinstance(item, Level) and item.each[-1] == name]
        return levels


class Level(Mapping[Value, Value]):
    """The card, or one of its groups or items. As a group, it holds its stats and the fields that are given."""

    def __init__(
        self,
        calculation: Calculation,
        each: ListPath,
        key: Key,
        rule: Cerberus,
        written: Mapping[str, Any],
        parent: "Level | None",
    ) -> None:
        self.calculation, self.each, self.key, self.rule, self.parent = calculation, each, key, rule, parent
        self.title = ".".join(each)
        self.blank_names: Mapping[str, Cerberus] = rule.get("schema", {})
        self.stats = calculation.rules.stats_at(each)
        # Named fields keep the order of the rules, so that the order in a file changes nothing.
        self.fields: dict[str, Value] = {
            name: self._value(value, field, (*each, name if name in self.blank_names else "*"), (*key, name))
            for name in (self._in_order(written) if "valuesrules" in rule else self.blank_names)
            if (value := written.get(name)) is not None
            and (field := self.blank_names.get(name) or rule.get("valuesrules"))
        }
        self._written = dict(self.fields)
        # The names that the definition has chosen, in a group that takes any.
        names = rule.get("keysrules", {})
        is_free = "allowed" not in names and "choices" not in names.get("meta", {})
        self.own_names = {
            name: self._own(name, each) for name in self.fields if is_free and name not in self.blank_names
        }
        self._lines: dict[str, Line | Failure | None] = {}  # None while it is being worked out

    @property
    def counted_rows(self) -> Value:
        """For a group that counts the rows of a table, that table."""
        table = counted_table(self.rule)
        return self.tables()[table] if table else None

    def __iter__(self) -> Iterator[Value]:
        names, own = self.rule.get("keysrules"), self.own_names.get
        yield from (self._value(name, names, self.each, self.key) if names else own(name, name) for name in self.fields)
        yield from (name for name in self.stats if name not in self.fields)

    def __len__(self) -> int:
        return len(self.fields.keys() | self.stats.keys())

    def __contains__(self, name: object) -> bool:
        return name in self.fields or name in self.stats or self._is_base_stat(name)

    def __getitem__(self, name: Value) -> Value:
        if name in self.stats:
            return self._read(self.stats[name])
        if self._is_base_stat(name):
            stat = self.calculation.sheet.workings[name]
            self.calculation.sources.inputs |= {**stat.inputs, name: stat.standing}
            return from_data(stat.value)
        return self.fields[name]

    def named(self, name: str, but_for: str = "", asker: "Level | None" = None) -> Value:
        """A stat's own formula finds whatever else has its name."""
        calculation = self.calculation
        if name != but_for and name in self:
            return self[name]
        if name in self.fields or name in self.blank_names:
            return self.fields.get(name)
        if name == "written":
            return dict.fromkeys(self.blank_names) | self._written
        if self.parent is not None:
            return self.parent.named(name, asker=self if asker is None else asker)
        if name == "tables" or name in calculation.tables.tree:
            tables = (self if asker is None else asker).tables()
            return tables if name == "tables" else tables[name]
        if name in (calculation.rules.own_name, *calculation.rules.base_stats):
            return self if name == calculation.rules.own_name else None
        if name in calculation.rules.items_names:  # where lists are joined, an item lacks the fields of the others
            return None
        raise FormulaError(f"there is no field, stat or table {quote(name)}", "Check its name.")

    def shown(self, name: str) -> str:
        if name not in self and name not in self.blank_names:
            return worded(self.named(name)) if self.parent is None else self.parent.shown(name)
        value, style, stat = self.get(name), self.style(name), self.stats.get(name)
        if stat and stat.prints and value is not None:
            return self.printed_by(stat.prints, stat.full_name)
        text, unit = worded(value, style.format, style.decimals), self.unit_to_convert(name)
        # A converted figure brings its unit, since the words around it may take it for the game's.
        return with_wording(
            text, lambda: measured(value, unit, style.format) if converts(value, unit) else printed_text(text)
        )

    def printed_by(self, formula: Formula, subject: str) -> str:
        return worded(self.evaluated(formula, subject, _Plainly(self, self.named)).value)

    def unit_to_convert(self, name: str) -> str:
        """A length is in feet, whether or not it says so."""
        if self.calculation.rules.is_tallied((*self.each, name)):
            return ""
        is_length = self.blank_names.get(name, {}).get("meta", {}).get("form") == "length"
        is_as_written = name not in self.stats or not self.stats[name].cases
        return self.style(name).unit or ("ft" if is_length and is_as_written else "")

    def tables(self) -> Rows:
        return Rows(self.calculation.tables.tree, (), {"schema": self.calculation.rules.table_rules}, self)

    def cite(self, cell: TableValue) -> None:
        self.calculation.sources.entries[cell.key] = cell

    def place_of(self, cell: TableValue) -> Location:
        return self.calculation.tables.places.get(cell.key, self.calculation.rules.parts.location)

    def cell_value(self, formula: Formula, row: Rows, key: TableKey) -> Value:
        """A formula in a table sees the other columns of its row, and then whatever looked it up."""
        scope = _Plainly(self, lambda name: row[name] if name in row and name != key[-1] else self.named(name))
        return self.evaluated(formula, ".".join(key), scope).value

    def as_item(self, group: Mapping[str, Value], units: Mapping[str, str] | None = None) -> "Level":
        """For a group that no field describes, such as one that a formula made."""
        described = {name: {"meta": {"unit": unit}} for name, unit in (units or {}).items() if unit}
        item = Level(self.calculation, ("*",), (), {"schema": described}, {}, self)
        item.fields = dict(group)
        return item

    def uncited(self) -> Any:
        return self.calculation.noting(Sources())

    def style(self, name: str) -> Style:
        if name in self.stats:
            return self.stats[name].style
        return style_of(name, self.blank_names.get(name, {}).get("meta", {}))

    def evaluated(self, formula: Formula, subject: str, scope: Scope | None = None) -> Evaluation:
        """Raises Failure."""
        with self.blaming(formula, subject):
            return Evaluation(formula, self if scope is None else scope)

    @contextmanager
    def blaming(self, formula: Formula, subject: str) -> Iterator[None]:
        try:
            yield
        except FormulaError as error:
            raise Failure(subject, formula, error, self.key_for(formula)) from None

    def key_for(self, formula: Formula) -> Key:
        """Where to report a problem: at an override that the formula names, or else at its first field."""
        sheet = self.calculation.sheet
        overridden = [("override", name) for name in formula.names if self.parent is None and name in sheet.overrides]
        given = [(*self.key, name) for name in formula.names if sheet.gives(*self.key, name)]
        return (*overridden, *given, self.key or ("name",))[0]

    def line(self, stat: StatRule) -> Line:
        """Raises Failure."""
        if stat.name not in self._lines:
            self._lines[stat.name] = None
            try:
                self._lines[stat.name] = self._worked_out(stat)
            except Failure as failure:
                self._lines[stat.name] = failure
        if isinstance(line := self._lines[stat.name], Failure):
            raise line
        if line is None:
            raise FormulaError(f"{stat.full_name} is worked out from itself", "Work it out from other fields or stats.")
        return line

    def _read(self, stat: StatRule) -> Value:
        line, sources = self.line(stat), self.calculation.sources
        spend(len(line.sources.entries) // 20)
        sources.inputs |= line.sources.inputs
        # What a line of working reads counts as read by whatever uses it. So it is for a stat that no one sees.
        if stat.rule is None or stat.name in self.calculation.rules.off_the_card:
            sources.entries |= line.sources.entries
        if line.value is not None and not stat.hidden:
            is_overridden = stat.rule is not None and stat.name in self.calculation.sheet.overrides
            sources.inputs[stat.full_name] = Standing.OVERRIDE if is_overridden else line.standing
        return line.value

    def _worked_out(self, stat: StatRule) -> Line:
        line, scope = Line(Sources()), _Within(self, stat.name)
        with self.calculation.noting(line.sources):
            if not stat.cases:
                line.by_rules = self.fields.get(stat.name)
                line.data = as_data(line.by_rules)
            for case in stat.cases:
                if not case.when or is_true(self.evaluated(case.when, stat.full_name, scope).value):
                    self._apply(case, line, stat, scope)
                    break
        line.value = line.by_rules
        if stat.rule and (override := self.calculation.sheet.overrides.get(stat.name)):
            line.value = self._value(override.value, stat.rule, (stat.name,), ("override", stat.name))
            if line.case and is_number(line.by_rules) and not is_number(line.value):
                error = FormulaError(f"its override is {described(line.value)}", "Give a number as the override.")
                raise Failure(stat.name, line.case.formula, error, ("override", stat.name))
        return line

    def _apply(self, case: Case, line: Line, stat: StatRule, scope: Scope) -> None:
        subject = stat.full_name
        with self.blaming(case.formula, subject):
            evaluation = Evaluation(case.formula, scope)
            line.case, line.by_rules = case, evaluation.value
            # A row or an item that a line holds is read whole, unless no one is to see the line.
            line.data = None if stat.hidden else as_data(evaluation.value)
            if not case.explain and case.formula.text != subject:
                line.working = evaluation.working + (f", since {case.when.text}" if case.when else "")
        if case.explain:
            with self.uncited():
                line.working = words(self.evaluated(case.explain, subject, scope).value)

    def _in_order(self, written: Mapping[str, Any]) -> list[str]:
        """As their table lists them. A count of 0 is as good as none."""
        table = self.rule.get("keysrules", {}).get("meta", {}).get("choices")
        places = {name: place for place, name in enumerate(self.calculation.tables.values[table] if table else ())}
        names = (name for name in written if written[name] or not counted_table(self.rule))
        return sorted(names, key=lambda name: places.get(name, len(places)))

    def _is_base_stat(self, name: object) -> bool:
        calculation = self.calculation
        return self.parent is None and name in calculation.rules.base_stats and name in calculation.sheet.workings

    def _value(self, data: Any, rule: Cerberus, each: ListPath, key: Key) -> Value:
        """A field as formulas see it."""
        meta = rule.get("meta", {})
        if isinstance(data, list) and isinstance(rule.get("schema"), dict):
            return [self._value(item, rule["schema"], each, (*key, index)) for index, item in enumerate(data)]
        if isinstance(data, dict) and "dict" in rule["type"]:
            return Level(self.calculation, each, key, rule, data, self)
        value = value_of(data, meta.get("form", ""))
        if not (isinstance(value, str) or is_number(value)):  # such as dice, which have no order and no row
            return value
        if (table := meta.get("choices")) or "allowed" in rule:
            chosen = self.tables()[table].chosen(value) if table else choice(value, rule["allowed"])
            if meta.get("open") and isinstance(value, str) and value not in chosen.among:
                self._own(value, each)
            return chosen
        if not isinstance(value, str) or value == rule.get("default") or rule["type"] == "data":
            return value
        return self._own(value, each)

    def _own(self, text: str, each: ListPath) -> str:
        if each[:1] and (each[0] in self.calculation.rules.parts.fields or each[0] in self.calculation.sheet.overrides):
            self.calculation.own_texts[text] = None
        return own_text(text)


class _Within:
    """The scope of a stat's own formula."""

    def __init__(self, level: Level, stat: str) -> None:
        self.named: Callable[[str], Value] = partial(level.named, but_for=stat)
        self.uncited = level.uncited
        self._level, self._stat = level, stat

    def shown(self, name: str) -> str:
        return worded(self.named(name)) if name == self._stat else self._level.shown(name)


class _Plainly:
    """A scope whose names print as bare values, as a stat's own name must in its `prints`."""

    def __init__(self, level: Level, named: Callable[[str], Value]) -> None:
        self.named, self.uncited = named, level.uncited

    def shown(self, name: str) -> str:
        return worded(self.named(name))


class WithValue:
    """The scope of a check that is held for each value of a list."""

    def __init__(self, level: Level, name: str, value: Value) -> None:
        self.named: Callable[[str], Value] = lambda own: value if own == name else level.named(own)
        self.shown: Callable[[str], str] = lambda own: worded(value) if own == name else level.shown(own)
        self.uncited = level.uncited

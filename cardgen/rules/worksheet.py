"""Where a game works out one definition's stats, line by line."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, TypeVar, cast

from cardgen.core.problems import Location, Problem
from cardgen.core.record import Record, typed, written_name
from cardgen.read.schema.reader import Key, nearest_place
from cardgen.rules.definition import Definition
from cardgen.rules.stat import Standing, Stat, TableValue, value_text
from cardgen.rules.tables import Limits, TableKey

Value = TypeVar("Value")
DesignT = TypeVar("DesignT")
TablesT = TypeVar("TablesT")
StatsT = TypeVar("StatsT", bound=Record)


class Override(Record):
    value: Any  # of the stat's own type, which the schema has checked
    why: str


class Worksheet(Generic[DesignT, TablesT, StatsT]):
    """Records each stat with its working. Whatever is read from `rules` and `stats` is a source of the next `derive`.

    So a stat's standing follows from what it really used, and an override reaches whatever reads that stat.
    `tables` holds the same figures as `rules`, but reading it leaves no trace.
    """

    def __init__(
        self,
        design: DesignT,
        tables: TablesT,
        stats: type[StatsT],
        *,
        standings: Mapping[TableKey, TableValue],
        labels: Mapping[str, str],
        overrides: Mapping[str, Override],
        places: Mapping[Key, Location],
    ) -> None:
        self.design = design
        self.tables = tables
        self.rules = cast(TablesT, _TracedTable(tables, (), self._note))
        self.stats = cast(StatsT, _TracedStats(stats, self._read_stat))
        self.overrides = overrides
        self.linked: dict[Key, Definition] = {}  # the definitions that this one names, by where it names them
        self.workings: dict[str, Stat] = {}
        self.problems: list[Problem] = []
        self._stats_type = stats
        self._standings = standings
        self._labels = labels
        self._places = places
        self._used: dict[TableKey, TableValue] = {}
        self._inputs: dict[str, Standing] = {}

    def whole(self, row: Value) -> Value:
        """Read every figure that stands directly in one group of `rules`."""
        traced = cast(_TracedTable, row)
        group = traced._group
        for name in group if isinstance(group, dict) else group.__struct_encode_fields__:
            self._note((*traced._key, name))
        return cast(Value, group)

    def cite(self, *figures: object) -> None:
        """Does nothing itself: reading its arguments from `rules` makes them sources of the next `derive`."""

    def cite_line(self, name: str) -> None:
        """Make an earlier line of working, which is not a stat, a source of the next `derive`."""
        self._read_stat(name)

    def cite_sources(self, entries: Iterable[TableValue], inputs: Mapping[str, Standing]) -> None:
        """Sources of the next `derive` that were traced elsewhere, as a formula's are."""
        self._used |= {entry.key: entry for entry in entries}
        self._inputs |= inputs

    def derive(
        self,
        name: str,
        value: Value,
        working: str,
        section: str = "",
        standing: Standing = Standing.PUBLISHED,
        label: str = "",
        printed: bool = True,
    ) -> Value:
        """Record a figure and return it, or its override. `standing` is that of the formula itself.

        A name that is not among the game's stats is only shown by `explain`.
        """
        used = tuple(self._used.values())
        standing = max([standing, *(figure.standing for figure in used)])
        section = section or next((figure.section for figure in used if figure.section), "")
        label = label or self._labels.get(name) or name.replace("_", " ")
        why = ""
        if override := self.overrides.get(name):
            by_rules = "none" if value is None else f"{value_text(value)}: {working}"
            working = f"overridden ({override.why}); the rules give {by_rules}"
            value, why, standing = override.value, override.why, Standing.OVERRIDE
        self.workings[name] = Stat(name, label, value, working, section, standing, used, self._inputs, why, printed)
        self._used, self._inputs = {}, {}
        return value

    def given(self, name: str, value: Value) -> Value:
        """Record a stat that the definition states outright."""
        return self.derive(name, value, "given in the definition", standing=Standing.GIVEN)

    def totals(self) -> StatsT:
        """Every stat, once all are derived."""
        names = self._stats_type.__struct_encode_fields__
        return typed({name: self.workings[name].value for name in names if name in self.workings}, self._stats_type)

    def error(self, key: Key, message: str, hint: str) -> None:
        self.problems.append(Problem(self.place(key), message, hint))

    def warn(self, key: Key, message: str, hint: str) -> None:
        self.problems.append(Problem(self.place(key), message, hint, "warning"))

    def within(self, key: Key, what: str, value: int, limits: Limits, section: str = "") -> None:
        """Report a value outside a table's limits."""
        if not limits.least <= value <= limits.most:
            cited = f" ({section})" if section else ""
            message = f"{what} is {value}, outside {limits.least} to {limits.most}{cited}"
            self.error(key, message, "Choose a value in that range.")

    def gives(self, *key: str | int) -> bool:
        """Whether the definition has this field or item, which may be one that no game's rules read."""
        return key in self._places

    def place(self, key: Key) -> Location:
        return nearest_place(self._places, key)

    def _note(self, key: TableKey) -> None:
        if key in self._standings:  # a row need not have every column
            self._used[key] = self._standings[key]

    def _read_stat(self, name: str) -> Any:
        stat = self.workings[name]
        self._inputs |= {**stat.inputs, name: stat.standing}
        return stat.value


AnySheet = Worksheet[Any, Any, Any]


class _TracedTable:
    """Stands for a group of the typed tables, and reports each figure that is read from it."""

    def __init__(self, group: Any, key: TableKey, note: Callable[[TableKey], None]) -> None:
        self._group = group
        self._key = key
        self._note = note

    def __getattr__(self, name: str) -> Any:
        return self._step(getattr(self._group, name), written_name(self._group, name))

    def __getitem__(self, name: str) -> Any:
        return self._step(self._group[name], name)

    def _step(self, found: Any, name: str) -> Any:
        if isinstance(found, Record | dict):
            return _TracedTable(found, (*self._key, name), self._note)
        self._note((*self._key, name))
        return found


class _TracedStats:
    """Stands for the typed stats while they are still being derived."""

    def __init__(self, kind: type[Record], read: Callable[[str], Any]) -> None:
        self._kind = kind
        self._read = read

    def __getattr__(self, name: str) -> Any:
        if name not in self._kind.__struct_fields__:
            raise AttributeError(f"{self._kind.__name__} has no stat {name}")
        return self._read(written_name(self._kind, name))

"""Where a game works out one definition's stats, line by line."""

from collections.abc import Mapping
from typing import Any, TypeVar

from cardgen.definitions.reader import Key
from cardgen.definitions.schema import Rule
from cardgen.problems import Location, Problem
from cardgen.rules.stat import Entry, Standing, Stat, value_text
from cardgen.rules.tables import Tables

Value = TypeVar("Value")


class Worksheet:
    """Each `rule` and `stat` that is read counts towards the next `derive`.

    So a stat's standing follows from what it really used, and an override reaches whatever reads that stat.
    """

    def __init__(
        self, fields: dict[str, Any], places: Mapping[Key, Location], tables: Tables, stats: Mapping[str, Rule]
    ) -> None:
        self.fields = fields
        self.tables = tables.values
        self.workings: dict[str, Stat] = {}
        self.problems: list[Problem] = []
        self._places = places
        self._entries = tables.entries
        self._stat_rules = stats
        self._used: dict[tuple[str, ...], Entry] = {}
        self._inputs: dict[str, Standing] = {}

    def rule(self, *key: str, default: Any = None) -> Any:
        """A value from the tables, or `default` where a row has no such column."""
        if key not in self._entries:
            return default
        self._used[key] = self._entries[key]
        return self._entries[key].value

    def row(self, *key: str) -> dict[str, Any]:
        """Every value that stands directly in one group of the tables."""
        return {found[-1]: self.rule(*found) for found in self._entries if found[:-1] == key}

    def stat(self, name: str) -> Any:
        stat = self.workings[name]
        self._inputs |= {**stat.inputs, name: stat.standing}
        return stat.value

    def value(self, name: str) -> Any:
        """A finished stat, for printing rather than for deriving another."""
        return self.workings[name].value

    def marked(self, name: str) -> str:
        """A finished stat as text, with a dagger if it is overridden."""
        stat = self.workings[name]
        return value_text(stat.value) + ("†" if stat.why else "")

    def derive(
        self,
        name: str,
        value: Value,
        working: str,
        section: str = "",
        standing: Standing = Standing.PUBLISHED,
        label: str = "",
    ) -> Value:
        """Record a figure and return it, or its override. `standing` is that of the formula itself.

        A name that is not among the game's stats is only shown by `explain`.
        """
        entries = tuple(self._used.values())
        standing = max([standing, *(entry.standing for entry in entries)])
        section = section or next((entry.section for entry in entries if entry.section), "")
        label = label or (self._stat_rules[name].meta.get("label") if name in self._stat_rules else "") or ""
        why = ""
        if override := self.fields["override"].get(name):
            working = f"overridden ({override['why']}); the rules give {value_text(value)}: {working}"
            value, why, standing = override["value"], override["why"], Standing.OVERRIDE
        self.workings[name] = Stat(
            name, label or name.replace("_", " "), value, working, section, standing, entries, self._inputs, why
        )
        self._used, self._inputs = {}, {}
        return value

    def given(self, name: str, value: Value) -> Value:
        """Record a stat that the definition states outright."""
        return self.derive(name, value, "given in the definition", standing=Standing.GIVEN)

    def error(self, key: Key, message: str, hint: str) -> None:
        self.problems.append(Problem(self.place(key), message, hint))

    def warn(self, key: Key, message: str, hint: str) -> None:
        self.problems.append(Problem(self.place(key), message, hint, "warning"))

    def within(self, key: Key, what: str, value: int, limits: Mapping[str, int], section: str = "") -> None:
        """Report a value outside a table's `least` and `most`."""
        least, most = limits.get("least", 0), limits["most"]
        if not least <= value <= most:
            cited = f" ({section})" if section else ""
            self.error(key, f"{what} is {value}, outside {least} to {most}{cited}", "Choose a value in that range.")

    def place(self, key: Key) -> Location:
        """Where a field stands, or else the group that would hold it."""
        while key not in self._places:
            key = key[:-1]
        return self._places[key]

"""From files' bytes to new definitions. It touches no file itself, and reports what it cannot convert."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import Any, Literal

from msgspec.structs import replace

from cardgen.core.problems import CardgenError, Location, Problem
from cardgen.core.record import Record
from cardgen.games.calidar.convert.common import limits
from cardgen.games.calidar.convert.common.markup import one_line
from cardgen.games.calidar.convert.common.model import CannotConvert, NotASkyship, PendingBlock, StatBlock, Unrecognised
from cardgen.games.calidar.convert.common.names import NUMBER_OR_SIGN, clean_name, why_not_a_name
from cardgen.games.calidar.convert.common.values import bracketed, joined
from cardgen.games.calidar.convert.definitions import audit
from cardgen.games.calidar.convert.definitions.monsters import define_monster
from cardgen.games.calidar.convert.definitions.new_definition import NewDefinition, check_contents, check_lengths
from cardgen.games.calidar.convert.definitions.ships import define_ship
from cardgen.games.calidar.convert.figures import flying_speed
from cardgen.games.calidar.convert.readers.formats import read_records
from cardgen.games.calidar.convert.readers.run_memory import RunMemory
from cardgen.read.spelling import fold

Severity = Literal["error", "warning"]
_UNFORESEEN = (TypeError, AttributeError, LookupError, ValueError, ArithmeticError, RecursionError)


class SourceFile(Record):
    label: str
    """As messages name it."""
    name: str
    """As the definitions' comments name it."""
    read: Callable[[], bytes]
    is_named: bool = True
    """A file that was merely found in a folder need not hold monsters."""


class Converted(Record):
    definition: NewDefinition
    origin: str
    where: Location
    title: str
    """The name and the place that messages about it start with."""


class Conversion:
    """One run over some sources, with its problems and its counts of what was left out."""

    def __init__(
        self,
        tables: Mapping[str, Any],
        system: str | None = None,
        only: Sequence[str] = (),
        take_all: bool = False,
        *,
        has_options: bool = True,
    ) -> None:
        self._tables, self._system, self._has_options = tables, system, has_options
        self._wanted = {fold(name) for name in only}
        self._take_all = take_all or bool(only)
        self._memory = RunMemory()
        self.problems: list[Problem] = []
        self.names_met: set[str] = set()
        self.flightless = self.failed = self.grounded = 0

    def definitions(self, sources: Iterable[SourceFile]) -> Iterator[Converted]:
        later: list[tuple[SourceFile, PendingBlock]] = []
        for source in sources:
            for record in self._records(source):
                if record.builds_on_others:
                    later.append((source, record))
                elif converted := self._convert(source, record):
                    yield converted
        yield from filter(None, (self._convert(source, record) for source, record in later))
        for label, cause, fix in dict.fromkeys(self._memory.file_warnings()):
            self.report(Location(label), cause, fix, "warning")

    def report(self, where: Location, message: str, hint: str = "", severity: Severity = "error") -> None:
        place = replace(where, file=one_line(where.file))
        self.problems.append(Problem(place, one_line(message), one_line(hint), severity))

    def _advice(self, error: CannotConvert) -> str:
        return joined(" ", error.fix, error.option * self._has_options)

    def _records(self, source: SourceFile) -> list[PendingBlock]:
        self._memory.source = source.label
        try:
            with _refusing_odd_values():
                records = list(islice(read_records(source.read(), self._memory), limits.RECORDS + 1))
            if len(records) > limits.RECORDS:
                raise CannotConvert(f"over the limit of {limits.RECORDS:,} records", "Split it into several files.")
        except CannotConvert as error:
            if isinstance(error, Unrecognised) and not source.is_named:
                self.report(Location(source.label), f"passed over: {error.cause}", "", "warning")
            else:
                self.report(Location(source.label, error.line or 0), error.cause, self._advice(error))
        except CardgenError as error:
            self.problems += error.problems
        else:
            return records
        return []

    def _convert(self, source: SourceFile, record: PendingBlock) -> Converted | None:
        name = clean_name(record.name)
        self.names_met.add(name)
        if self._wanted and fold(name) not in self._wanted:
            return None
        where = Location(source.label, record.line or 0)
        title = (
            bracketed(name[:80] if why_not_a_name(name) in ("", NUMBER_OR_SIGN) else "", record.place)
            or record.place
            or "a stat block"
        )
        self._memory.source = source.label
        try:
            with _refusing_odd_values():
                block = record.read()
            with _owning_faults():
                definition = self._define(block)
        except NotASkyship as error:
            self.grounded += 1
            self.report(where, f"{title}: {error.cause}", self._advice(error), "warning")
        except CannotConvert as error:
            self.failed += 1
            self.report(
                Location(source.label, error.line or where.line), f"{title}: {error.cause}", self._advice(error)
            )
        else:
            if definition:
                return Converted(definition, joined(", ", source.name, record.place), where, title)
            self.flightless += 1
        return None

    def _define(self, block: StatBlock) -> NewDefinition | None:
        if self._system:
            block.system, block.system_is_guess = self._system, False
        check_lengths(block)
        fly = None if block.vehicle else flying_speed.flying_speed(block)
        if not (fly or block.vehicle or self._take_all):
            if not block.speed and not block.fly and not block.tells_speed:
                raise CannotConvert(
                    "it gives no speed, so there is no telling whether it flies",
                    'Add one, such as "Speed 30 ft., fly 60 ft."',
                    option="Or use --all to take it as flightless.",
                )
            return None
        check_contents(block)
        if block.vehicle:
            definition = define_ship(block, block.vehicle, self._tables)
        else:
            definition = define_monster(block, fly, self._tables)
        definition.warnings = list(dict.fromkeys([*definition.warnings, *audit.wording_warnings(block, definition)]))
        return definition


@contextmanager
def _refusing_odd_values() -> Iterator[None]:
    """Other programs' data can hold anything anywhere, and one odd record must not end the run."""
    try:
        yield
    except _UNFORESEEN as error:
        cause = f"a value does not have the form usual in its format ({type(error).__name__})"
        advice = "Compare it with a record that converts, or export it again. If it is sound, please report this."
        raise CannotConvert(cause, advice) from error


@contextmanager
def _owning_faults() -> Iterator[None]:
    """A stat block that has been read has a known form, so a failure after that is not the user's."""
    try:
        yield
    except _UNFORESEEN as error:
        advice = "This is a fault in cardgen: please report it, with the stat block."
        raise CannotConvert(f"unexpected {type(error).__name__}", advice) from error

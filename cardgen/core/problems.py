"""A located error or warning, and the exception that carries several at once."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

from msgspec.structs import asdict, replace

from cardgen.core.record import Record


class Location(Record):
    """A place in a file. Lines and columns count from 1; 0 means the file as a whole."""

    file: str
    line: int = 0
    column: int = 0

    def __str__(self) -> str:
        return ":".join(str(part) for part in (self.file, self.line, self.column) if part)

    def as_json(self) -> dict[str, Any]:
        return asdict(self)

    def __lt__(self, other: "Location") -> bool:
        return self._position < other._position

    @property
    def _position(self) -> tuple[str, int, int, int]:
        return self.file, 0, self.line, self.column


class Cell(Location):
    """A place in a spreadsheet. `line` and `row` differ in a CSV file whose cells hold line breaks."""

    sheet: str = ""  # a CSV file has none
    order: int = 0  # the sheet's, in its workbook
    row: int = 0

    def at(self, *, line: int | None = None, row: int | None = None, column: int = 0) -> "Cell":
        """Another place on the same sheet, by default in the same row."""
        return replace(self, line=line or row or self.line, column=column, row=row or self.row)

    @property
    def letters(self) -> str:
        """The column as spreadsheets name it: 28 is AB."""
        letters, number = "", self.column
        while number:
            number, letter = divmod(number - 1, 26)
            letters = chr(ord("A") + letter) + letters
        return letters

    @property
    def within(self) -> str:
        parts = (("sheet", self.sheet and f"'{self.sheet}'"), ("row", self.row), ("column", self.letters))
        return ", ".join(f"{name} {part}" for name, part in parts if part)

    def __str__(self) -> str:
        return f"{self.file}, {self.within}".removesuffix(", ")

    def as_json(self) -> dict[str, Any]:
        cell = f"{self.letters}{self.row}" if self.column else None
        place = Location(self.file, self.line, self.column).as_json()
        return place | {"sheet": self.sheet or None, "row": self.row, "cell": cell}

    @property
    def _position(self) -> tuple[str, int, int, int]:
        return self.file, self.order, self.line, self.column


class Problem(Record):
    location: Location
    message: str
    hint: str = ""
    severity: Literal["error", "warning"] = "error"
    # For programs: a failed claim gives its stat and both values.
    facts: Mapping[str, Any] = {}
    fails_check: bool = False  # a warning that is an error to `check`, and stops nothing else
    repeats: tuple[tuple[Location, str], ...] = ()  # the place and message of each problem that it only passes on

    def __hash__(self) -> int:
        return hash((self.location, self.message))

    def passed_on(self, place: Location, lead: str) -> "Problem":
        """The same problem, for a definition that suffers from it through a name at `place`."""
        message, repeats = f"{lead}, at {self.location}: {self.message}", (*self.repeats, (self.location, self.message))
        return replace(self, location=place, message=message, repeats=repeats)

    def __str__(self) -> str:
        hint = "".join(f"\n  {line}" for line in self.hint.splitlines())
        return f"{self.location}: {self.severity}: {self.message}{hint}".removeprefix(": ")


class CardgenError(Exception):
    """Something is wrong with the user's files. `problems` holds all that was found."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = list(problems)

    def __str__(self) -> str:
        return "\n".join(map(str, said_once(self.problems)))


class OptionError(ValueError):
    """The call itself is wrong, whatever the files hold."""


def refusal(where: Path | str | Location, message: str, hint: str = "") -> CardgenError:
    """The exception to raise for a single error."""
    return CardgenError(Problem(where if isinstance(where, Location) else Location(shown(where)), message, hint))


def said_once(problems: Iterable[Problem]) -> list[Problem]:
    """For a report: without those that only repeat another of them, as a fleet repeats its ship's error."""
    listed = list(problems)
    said = {(own.location, own.message, own.severity) for own in listed}
    return [own for own in listed if not any((*first, own.severity) in said for first in own.repeats)]


def as_checked(problems: Iterable[Problem]) -> list[Problem]:
    """The problems as `cardgen check` counts them, with some warnings made errors."""
    return [replace(problem, severity="error") if problem.fails_check else problem for problem in said_once(problems)]


def has_errors(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)


def shown(path: Path | str) -> str:
    """A path as the user would type it here."""
    if isinstance(path, Path) and path.is_absolute():
        with suppress(ValueError, OSError):
            return str(path.relative_to(Path.cwd()))
    return str(path)


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"

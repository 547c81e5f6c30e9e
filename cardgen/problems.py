"""A located error or warning, and the exception that carries several at once."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple


class Location(NamedTuple):
    """A place in a file. Lines and columns count from 1; 0 means the file as a whole."""

    file: str
    line: int = 0
    column: int = 0

    def __str__(self) -> str:
        return ":".join(str(part) for part in self if part)


@dataclass(frozen=True)
class Problem:
    location: Location
    message: str
    hint: str = ""
    severity: Literal["error", "warning"] = "error"
    # For programs: a failed claim gives its stat and both values.
    facts: Mapping[str, Any] = field(default_factory=dict, compare=False)

    def __str__(self) -> str:
        hint = "".join(f"\n  {line}" for line in self.hint.splitlines())
        return f"{self.location}: {self.severity}: {self.message}{hint}".removeprefix(": ")


class CardgenError(Exception):
    """Something is wrong with the user's files. `problems` holds all that was found."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = list(problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class OptionError(ValueError):
    """The call itself is wrong, whatever the files hold."""


def refusal(where: Path | str | Location, message: str, hint: str = "") -> CardgenError:
    """The exception for one error."""
    return CardgenError(Problem(where if isinstance(where, Location) else Location(shown(where)), message, hint))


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

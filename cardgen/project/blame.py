"""Which definition each problem belongs to, so that a slip in one card holds up no other."""

import re
from bisect import bisect_left
from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path

from cardgen.core.problems import CardgenError, Cell, Location, Problem, has_errors
from cardgen.core.record import Record
from cardgen.project.files import Files
from cardgen.rules.definition import Definition

_SEPARATOR = re.compile(r"---(\s|$)")

# Within a file: a sheet and a row, or else the number of a YAML document.
Part = tuple[int, int]


class Failure(Record):
    """A document or a row that could not be worked through."""

    location: Location
    name: str = ""  # empty if even that cannot be read
    problems: list[Problem] = []
    is_card: bool = True  # as far as can be told


class Blame:
    """Sorts problems by definition. A variant owns all of its problems, even those inherited from its base."""

    def __init__(self, problems: Sequence[Problem], definitions: Sequence[Definition]) -> None:
        self.failures: list[Failure] = []
        self._own: dict[Location, list[Problem]] = {}
        self._shared: dict[str, list[Problem]] = {}
        by_file: dict[str, list[Problem]] = {}
        for problem in problems:
            by_file.setdefault(problem.location.file, []).append(problem)
        for file, found in by_file.items():
            self._assign(file, found, [own.location for own in definitions if own.location.file == file])

    def of(self, definition: Definition) -> list[Problem]:
        return self._own.get(definition.location, [])

    def of_file(self, file: str) -> list[Problem]:
        """Errors that may hide any of its cards, as one in a spreadsheet's headings does."""
        return self._shared.get(file, [])

    def _assign(self, file: str, problems: list[Problem], sound: list[Location]) -> None:
        files, documents, starts = Files(), [], []
        with suppress(CardgenError, OSError, ValueError):
            if has_errors(problems):
                documents = files.documents(Path(file))
            if not any(isinstance(problem.location, Cell) for problem in problems):
                lines = re.split("[\n\u2028\u2029]", files.text(Path(file)))
                starts = [(number, 1) for number, line in enumerate(lines, 1) if _SEPARATOR.match(line)]

        def part(place: Location) -> Part:
            # YAML may notice a slip only at the line of --- that follows it.
            return (
                (place.order, place.row)
                if isinstance(place, Cell)
                else (0, bisect_left(starts, (place.line, place.column)))
            )

        derived = {part(place): place for place in sound}
        written = {part(document.node.location): document for document in documents}
        readable = [*derived, *written]
        by_part: dict[Part, list[Problem]] = {}
        for problem in problems:
            place = problem.location
            if place.line and _may_be_a_definition(place, readable):
                by_part.setdefault(part(place), []).append(problem)
            elif problem.severity == "error":
                self._shared.setdefault(file, []).append(problem)
        for key, own in by_part.items():
            document = written.get(key)
            if key in derived:
                self._own[derived[key]] = own
            elif has_errors(own) and not document:
                self.failures.append(Failure(own[0].location, "", own))
            elif has_errors(own) and document:
                place = (document.field("name") or document.node).location
                self.failures.append(Failure(place, document.name, own, document.kind == "card"))


def _may_be_a_definition(place: Location, readable: Collection[Part]) -> bool:
    """False if nothing in the file can be read, or if the place is among the headings, above every readable row."""
    if isinstance(place, Cell):
        return any(order == place.order and row <= place.row for order, row in readable)
    return bool(readable)

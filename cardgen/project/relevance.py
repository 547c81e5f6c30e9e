"""Finding the errors in a deck that cannot affect the cards that a command was asked for."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from cardgen.core.problems import CardgenError, Cell, Location, Problem
from cardgen.project.blame import Blame
from cardgen.project.files import Files
from cardgen.read import spelling
from cardgen.rules.card import Card
from cardgen.rules.definition import Definition
from cardgen.rules.registry import BUNDLED


def unrelated_to_cards(
    problems: Sequence[Problem], definitions: Sequence[Definition], but_in: Collection[str]
) -> Iterator[Problem]:
    """The problems of fleets and scenarios, except those in the files `but_in`."""
    others = [problem for problem in problems if problem.location.file not in but_in]
    blame, battle_folders = Blame(others, definitions), set(BUNDLED.kind_folders) - set(BUNDLED.card_folders)
    for definition in definitions:
        yield from () if isinstance(definition, Card) else blame.of(definition)
    for failure in blame.failures:
        yield from () if failure.is_card else failure.problems
    for file in {problem.location.file for problem in others}:
        if Path(file).parent.name in battle_folders:
            yield from blame.of_file(file)


def unrelated_to_names(
    problems: Sequence[Problem], definitions: Sequence[Definition], names: Collection[str]
) -> Iterator[Problem]:
    """The problems of definitions with other names. An unreadable one may have any name that its file mentions."""
    blame = Blame(problems, definitions)
    for definition in definitions:
        yield from () if spelling.match(definition.name, names) else blame.of(definition)
    for failure in blame.failures:
        is_named = spelling.match(failure.name, names) if failure.name else _may_mention(failure.location, names)
        yield from () if is_named else failure.problems
    for file in {problem.location.file for problem in problems}:
        yield from (problem for problem in blame.of_file(file) if not _may_mention(problem.location, names))


def _may_mention(place: Location, names: Collection[str]) -> bool:
    with suppress(CardgenError):
        text = spelling.fold(Files().text(Path(place.file)))
        return isinstance(place, Cell) or any(spelling.fold(name) in text for name in names)
    return True

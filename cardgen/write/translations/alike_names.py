"""Different names that a language, or the user's `words`, would print alike."""

from collections.abc import Iterable, Iterator

from cardgen.core.language import Language
from cardgen.core.problems import Problem
from cardgen.language.messages import speaking
from cardgen.read.spelling import fold, quote
from cardgen.rules.card import Card
from cardgen.rules.definition import Definition
from cardgen.rules.fleet import Fleet
from cardgen.rules.printed_names import printed_name
from cardgen.rules.scenario import Scenario

_ADVICE = "Players could not tell them apart. Rename one, or give it other words under words in cardgen.yaml."


def alike_names(definitions: Iterable[Definition], language: Language) -> list[Problem]:
    """A warning for each pair, among one game's cards and vessels, or among its fleets."""
    first: dict[tuple[str, str, str], str] = {}
    warnings: dict[tuple[str, str], Problem] = {}
    with speaking(language):
        for definition in definitions:
            for sort, name in _names(definition if isinstance(definition, Card) else definition.model):
                printed = printed_name(name)
                other = first.setdefault((definition.game, sort, printed.casefold()), name)
                if fold(other) != fold(name):
                    message = f"{quote(other)} and {quote(name)} both print as {quote(printed)}"
                    warnings.setdefault((other, name), Problem(definition.location, message, _ADVICE, "warning"))
    return list(warnings.values())


def _names(named: object) -> Iterator[tuple[str, str]]:
    """Each with the sort of thing that has it."""
    match named:
        case Card():
            yield "card", named.name
            if named.livery:
                yield "fleet", named.livery.fleet
        case Fleet():
            yield from (own for vessel in named.everyone for own in _names(vessel.card))
        case Scenario():
            yield from (own for side in named.sides for own in _names(side))

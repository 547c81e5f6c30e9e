"""Starters for a fleet and a scenario, made from the cards and fleets at hand."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from string import Template

from cardgen.core import bundled
from cardgen.core.problems import CardgenError, OptionError, refusal
from cardgen.project.linking import Linker
from cardgen.project.own_games import how_to_start
from cardgen.project.settings import Project
from cardgen.read.schema.scalars import color
from cardgen.read.yaml.quoting import yaml_text
from cardgen.rules.card import Card
from cardgen.rules.cost import Cost, units_of
from cardgen.rules.definition import Definition
from cardgen.rules.livery import EMBLEMS, first_free
from cardgen.rules.registry import DEFAULT_GAME
from cardgen.write.starters.fleet_picker import muster

_COLORS = ("crimson", "navy", "green", "purple", "brown", "teal", "orange", "black")
_CARDS_IN_A_STARTER = 2


def at_hand(kind: str, game: str, project: Project) -> tuple[list[Definition], list[Definition]]:
    """The sound cards or fleets of this project, and then the bundled ones that those do not hide."""
    linker, names = Linker(), set()
    own: list[Definition] = []
    spare: list[Definition] = []
    for document in linker.catalogue.documents([kind], project):
        with suppress(CardgenError):
            if linker.game_of(document, project).name == game and document.name.casefold() not in names:
                names.add(document.name.casefold())
                (spare if bundled.holds(document.file.parent) else own).append(linker.made(document, project))
    return own, spare


def mustered(game: str, project: Project, points: float, seed: str) -> list[tuple[Card, int]]:
    own, spare = ([card for card in found if card.cost and card.cost.amount > 0] for found in _vessels(game, project))
    if not (costs := [card.cost for card in (*own, *spare) if card.cost]):
        raise OptionError(f"{project.games[game].title} has no points or other cost to muster by: leave out --points")
    if (units := units_of(costs))[1:]:
        raise OptionError(f"costs in {' and '.join(units)} cannot be added: give them one unit, or leave out --points")
    fleets = (fleet.model for fleet in at_hand("fleet", game, project)[0])
    serving = {member.card.name for fleet in fleets for member in fleet.members}
    return muster(own, spare, costs[0].of(points), seed, serving)


def _vessels(game: str, project: Project) -> tuple[list[Card], list[Card]]:
    """The project's own, and then the bundled ones. Raises CardgenError if there are none."""
    found = at_hand("card", game, project)
    own, spare = ([card for card in cards if isinstance(card, Card) and card.is_vessel] for cards in found)
    if not (own or spare):
        rules = project.games[game]
        raise refusal("", f"{rules.title} has no vessel yet that is free of errors", how_to_start(rules))
    return own, spare


def fleet_starter(game: str, name: str, project: Project, points: float | None = None) -> str:
    """Its colour and emblem are those that no other fleet of the user's has."""
    units: Sequence[tuple[Card, int]]
    if points:
        units = mustered(game, project, points, name)
    else:
        own, spare = _vessels(game, project)
        units = [(card, 1) for card in [*own, *spare][:_CARDS_IN_A_STARTER]]
    others = [fleet.model for fleet in at_hand("fleet", game, project)[0]]
    used = {fleet.color for fleet in others}
    named = [word for word in name.casefold().split() if word in (*_COLORS, "red", "blue", "gold")]
    emblem = first_free(EMBLEMS, [fleet.emblem for fleet in others])
    return _filled(
        "fleet",
        game,
        name,
        color=next(iter(named), first_free(_COLORS, [own for own in _COLORS if color(own) in used])),
        emblem=emblem,
        emblems=", ".join(own for own in EMBLEMS if own != emblem),
        limit=_limit(cost.of(points)) if points and (cost := units[0][0].cost) else "",
        units="\n".join(_unit(card, count) for card, count in units),
        first=yaml_text(units[0][0].name),
        quality=", experience: veteran" * (game == DEFAULT_GAME),
    )


def scenario_starter(game: str, name: str, project: Project) -> str:
    """Between the user's first two fleets, or else whatever is at hand."""
    (fleets, spare_fleets), (cards, spare_cards) = at_hand("fleet", game, project), _vessels(game, project)
    sides: list[Definition] = (
        [*fleets, *spare_fleets] if fleets and fleets[1:] + spare_fleets else [*cards, *spare_cards]
    )
    names = [yaml_text(side.name) for side in (sides * 2)[:2]]
    tiebreak = "    # then the side that has most points left wins" * (game == DEFAULT_GAME)
    return _filled("scenario", game, name, sides=f"[{', '.join(names)}]", first=names[0], tiebreak=tiebreak)


def _limit(limit: Cost) -> str:
    return f"limit: {yaml_text(limit.number)}    # {limit.measure}, which cardgen check holds\n"


def _unit(card: Definition, count: int) -> str:
    line = f"{{card: {yaml_text(card.name)}, count: {count}}}" if count > 1 else yaml_text(card.name)
    return f"  - {line}"


def _filled(kind: str, game: str, name: str, **words: str) -> str:
    template = Template(Path(__file__).with_name(f"starter-{kind}.yaml").read_text(encoding="utf-8"))
    return template.substitute(words, name=yaml_text(name), game=f"game: {game}\n" * (game != DEFAULT_GAME))

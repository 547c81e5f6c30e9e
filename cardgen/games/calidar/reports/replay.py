"""A battle as pages: who fought it, its key, and a panel for each round."""

from collections.abc import Sequence
from itertools import groupby

from markupsafe import Markup

from cardgen.core.record import Record
from cardgen.draw.canvas import Canvas
from cardgen.games.calidar.battle.field.state import BattleState
from cardgen.games.calidar.battle.field.wind import Wind
from cardgen.games.calidar.battle.odds.sides import Side, vessel_names
from cardgen.games.calidar.reports import battle_signs as signs
from cardgen.games.calidar.reports.battle_map import RoundMap, battle_map
from cardgen.games.calidar.reports.replay_rounds import round_map_of, rounds_of
from cardgen.games.calidar.reports.replay_words import FEW, SIDE_LETTERS, RoundSummarizer, RoundSummary, side_names
from cardgen.games.calidar.rules.movement import WINDS
from cardgen.language.formats import number, semicolon_list
from cardgen.language.messages import deferred, gettext, ngettext
from cardgen.print.views.battle_band import CAVEAT, Band
from cardgen.print.views.map_words import signs_on
from cardgen.print.views.pictures import top_view
from cardgen.print.views.regions import Region
from cardgen.print.views.titles import ems
from cardgen.print.views.view import Figure
from cardgen.print.views.words import joined
from cardgen.rules.battlefield import Battlefield
from cardgen.rules.looks import Look
from cardgen.rules.objective_words import objective_sentence
from cardgen.rules.printed_names import name_of_battle, printed_name

_LONGEST_TITLE = 42  # ems
_GUTTER = 14
# The most vessels for four panels to a page, and for two. A larger battle takes a page for each round.
_SQUADRONS, _FLEETS = 10, 28
_WAYS = {
    # Translators: In this and the next five, "It" is the side that won.
    "escape": deferred("It won by escaping."),
    "destroy": deferred("It won by destroying its targets."),
    # Translators: It captured its targets.
    "capture": deferred("It won by capture."),
    "survive": deferred("It won by surviving."),
    "hold": deferred("It won by holding its hexes."),
    "points": deferred("It won on points."),
}


class LineUp(Record):
    side: int
    name: str
    points: int
    vessels: list[tuple[str, str]]  # tags, and the names that the log gives them

    @property
    def marker(self) -> Canvas:
        return signs.marker(SIDE_LETTERS[self.side], self.side)

    @property
    def listing(self) -> str:
        return semicolon_list(Markup("<b>{}</b>&nbsp;{}").format(*own) for own in self.vessels)


class Panel(Record):
    account: RoundSummary
    wind: Canvas
    map: Canvas


class PanelRow(Record):
    panels: list[Panel]
    has_words_beside: bool = False
    has_gap: bool = False  # where a second panel would be


class Replay(Record):
    band: Band
    method: str
    result: str
    line_ups: list[LineUp]
    looks: list[Look]  # of each vessel
    rounds: list[tuple[RoundSummary, Wind, RoundMap]]
    objectives: list[str]
    battlefield: Battlefield

    @property
    def key(self) -> list[tuple[Canvas, str]]:
        return [
            *signs.key("path", "heading", "hit", "miss", "area", "ram", "grapple", "fire", "out"),
            # Translators: In the key to a map. The barbs are those on the wind's arrow.
            (signs.wind_vane(270, 2), gettext("Wind: more barbs if stronger")),
            *signs_on(self.battlefield, 11),
        ]

    def rows(self, page: Region) -> list[PanelRow]:
        """The more vessels there are, the larger a map must be to show them."""
        drawn = {look: top_view(look) for look in set(self.looks)}
        figures, count = [drawn[look] for look in self.looks], len(self.looks)

        def panels(rounds: Sequence[tuple[RoundSummary, Wind, RoundMap]], width: float, share: float) -> list[Panel]:
            return [
                Panel(
                    account,
                    signs.wind_vane(30 * wind.source, WINDS.index(wind.strength) + 1),
                    battle_map(round_map, figures, width, share * page.height),
                )
                for account, wind, round_map in rounds
            ]

        if count <= _SQUADRONS:
            half = (page.width - _GUTTER) / 2
            # The first page holds two rows, under the band and the key.
            first, later = (0.3, 0.215) if count <= FEW else (0.3, 0.36)
            made = panels(self.rounds[:4], half, first) + panels(self.rounds[4:], half, later)
            return [PanelRow(made[at : at + 2], has_gap=at + 1 == len(made)) for at in range(0, len(made), 2)]
        is_beside = count <= _FLEETS
        opening = PanelRow(panels(self.rounds[:1], page.width, 0.62 if is_beside else 0.55))
        width, share = (0.72 * page.width, 0.445) if is_beside else (page.width, 0.7)
        return [opening, *(PanelRow([panel], is_beside) for panel in panels(self.rounds[1:], width, share))]


def replay_of(battle: BattleState, sides: Sequence[Side], seed: int, edition: int) -> Replay:
    tags = [f"{SIDE_LETTERS[index]}{own + 1}" for index, side in enumerate(sides) for own in range(len(side.cards))]
    names = vessel_names(sides)
    reporter = RoundSummarizer(battle, names, tags)
    way = _WAYS.get(battle.verdict.way or "")
    # Translators: The seed is the number that picks the dice.
    method = gettext("One battle, seed %(seed)s, edition %(edition)s.", seed=str(seed), edition=edition)
    return Replay(
        _band(battle, sides),
        f"{method} {gettext(CAVEAT)}",
        joined(" ", f"{_result(battle, sides)}.", way and gettext(way)),
        [_line_up(index, sides, names, tags) for index in range(len(sides))],
        [card.cover.look for side in sides for card in side.cards if card.cover],
        [(reporter.account(own), own.wind, round_map_of(own, battle, tags)) for own in rounds_of(battle)],
        [objective_sentence(goal.objective, side_names()[goal.side]) for goal in battle.goals],
        battle.battlefield,
    )


def _band(battle: BattleState, sides: Sequence[Side]) -> Band:
    figures = [
        # Translators: A caption under a side's points. The letter is A or B.
        Figure(number(side.points), gettext("points, side %(letter)s", letter=letter))
        for letter, side in zip(SIDE_LETTERS, sides, strict=True)
    ]
    name = name_of_battle(side.name for side in sides)
    if ems(name) <= _LONGEST_TITLE:
        return Band(name, _result(battle, sides), figures)
    # The line-ups name every vessel, so a title that is too long can give way.
    return Band(gettext("Side A against side B"), _outcome(battle), figures)


def _outcome(battle: BattleState) -> str:
    if battle.winner is None:
        return ngettext("A draw after %(num)s round", "A draw after %(num)s rounds", battle.round)
    side = side_names()[battle.winner]
    # Translators: The side is "Side A" or "Side B". A colon and the fleet's name may follow.
    return ngettext("%(side)s wins after %(num)s round", "%(side)s wins after %(num)s rounds", battle.round, side=side)


def _result(battle: BattleState, sides: Sequence[Side]) -> str:
    """The outcome, with the winner's name."""
    if battle.winner is None:
        return _outcome(battle)
    return gettext("%(label)s: %(value)s", label=_outcome(battle), value=printed_name(sides[battle.winner].name))


def _line_up(index: int, sides: Sequence[Side], names: Sequence[str], tags: Sequence[str]) -> LineUp:
    side, vessels = sides[index], []
    numbered = enumerate(side.cards, sum(len(own.cards) for own in sides[:index]))
    for card_name, run in groupby(numbered, lambda entry: entry[1].name):
        first, *others = (who for who, _ in run)
        if others:
            last_number = names[others[-1]].removeprefix(printed_name(card_name)).strip()
            vessels.append((f"{tags[first]}–{tags[others[-1]]}", f"{names[first]}–{last_number}"))
        else:
            vessels.append((tags[first], names[first]))
    return LineUp(index, side_names()[index], side.points, vessels)

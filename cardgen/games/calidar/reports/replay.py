"""A battle as pages: who fought it, its key, and a panel for each round."""

from collections.abc import Sequence
from itertools import groupby

from cardgen.core.problems import counted
from cardgen.core.record import Record
from cardgen.draw.canvas import Canvas
from cardgen.games.calidar.battle.field.state import BattleState
from cardgen.games.calidar.battle.field.wind import Wind
from cardgen.games.calidar.battle.odds.sides import Side, vessel_names
from cardgen.games.calidar.reports import battle_signs as signs
from cardgen.games.calidar.reports.battle_map import RoundMap, battle_map
from cardgen.games.calidar.reports.replay_rounds import round_map_of, rounds_of
from cardgen.games.calidar.reports.replay_words import FEW, SIDE_NAMES, RoundSummarizer, RoundSummary
from cardgen.games.calidar.rules.movement import WINDS
from cardgen.print.views.battle_band import CAVEAT, Band
from cardgen.print.views.map_words import signs_on
from cardgen.print.views.pictures import top_view
from cardgen.print.views.regions import Region
from cardgen.print.views.titles import ems
from cardgen.print.views.view import Figure
from cardgen.rules.battlefield import Battlefield
from cardgen.rules.looks import Look
from cardgen.rules.objective_words import WAY_WORDS, task_of

_LETTERS = "AB"
_LONGEST_TITLE = 42  # ems
_GUTTER = 14
# The most vessels for four panels to a page, and for two. A larger battle takes a page for each round.
_SQUADRONS, _FLEETS = 10, 28


class LineUp(Record):
    side: int
    heading: str
    vessels: list[tuple[str, str]]  # tags, and the names that the log gives them

    @property
    def marker(self) -> Canvas:
        return signs.marker(_LETTERS[self.side], self.side)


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
            (signs.sample("path"), "Path flown"),
            (signs.sample("heading"), "Heading"),
            (signs.sample("hit"), "Hit"),
            (signs.sample("miss"), "Miss"),
            (signs.sample("area"), "Area attack"),
            (signs.sample("ram"), "Rams"),
            (signs.sample("grapple"), "Grappled"),
            (signs.sample("fire"), "Fire"),
            (signs.sample("out"), "Goes out"),
            (signs.wind_vane(270, 2), "Wind: more barbs if stronger"),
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
    names = vessel_names(sides)
    tags = [f"{_LETTERS[index]}{own + 1}" for index, side in enumerate(sides) for own in range(len(side.cards))]
    reporter = RoundSummarizer(battle, names, tags)
    name = f"{sides[0].name} against {sides[1].name}"
    outcome = "A draw" if battle.winner is None else f"{SIDE_NAMES[battle.winner]} wins"
    winner = "" if battle.winner is None else f": {sides[battle.winner].name}"
    result = f"{outcome} after {counted(battle.round, 'round')}"
    way = battle.verdict.way
    figures = [Figure(f"{side.points:,}", f"points, side {_LETTERS[index]}") for index, side in enumerate(sides)]
    # The line-ups name every vessel, so a title that is too long can give way.
    band = Band(
        name if ems(name) <= _LONGEST_TITLE else "Side A against side B",
        result + (winner if ems(name) <= _LONGEST_TITLE else ""),
        figures,
    )
    return Replay(
        band,
        f"One battle, seed {seed}, edition {edition}. {CAVEAT}",
        f"{result}{winner}." + (f" It won {WAY_WORDS[way]}." if way and way != "last_side" else ""),
        [_line_up(index, sides, names, tags) for index in range(len(sides))],
        [card.cover.look for side in sides for card in side.cards if card.cover],
        [(reporter.account(own), own.wind, round_map_of(own, battle, tags)) for own in rounds_of(battle)],
        [f"{SIDE_NAMES[goal.side]} must {task_of(goal.objective)}." for goal in battle.goals],
        battle.battlefield,
    )


def _line_up(index: int, sides: Sequence[Side], names: Sequence[str], tags: Sequence[str]) -> LineUp:
    side, vessels = sides[index], []
    numbered = enumerate(side.cards, sum(len(own.cards) for own in sides[:index]))
    for card_name, run in groupby(numbered, lambda entry: entry[1].name):
        first, *others = (who for who, _ in run)
        if others:
            last_number = names[others[-1]].removeprefix(card_name).strip()
            vessels.append((f"{tags[first]}–{tags[others[-1]]}", f"{names[first]}–{last_number}"))
        else:
            vessels.append((tags[first], names[first]))
    return LineUp(index, f"{SIDE_NAMES[index]}, {counted(side.points, 'point')}", vessels)

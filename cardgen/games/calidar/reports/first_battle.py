"""The page that teaches a round. It retells one that was simulated, so it follows whatever tables are in force."""

from collections.abc import Iterator, Sequence

from cardgen.core.problems import refusal
from cardgen.core.record import Record
from cardgen.draw.canvas import Canvas
from cardgen.games.calidar.battle.odds.engagement import Engagement
from cardgen.games.calidar.battle.odds.sides import vessel_names
from cardgen.games.calidar.battle.words.melee_words import crew_count
from cardgen.games.calidar.reports import battle_signs as signs
from cardgen.games.calidar.reports.battle_map import RoundMap, battle_map
from cardgen.games.calidar.reports.lesson_words import LessonWords, Phase
from cardgen.games.calidar.reports.replay_rounds import round_map_of
from cardgen.games.calidar.reports.teaching_round import teaching_round
from cardgen.games.calidar.rules.model import Ship
from cardgen.games.calidar.rules.movement import WINDS
from cardgen.games.calidar.rules.tables import Tables
from cardgen.games.calidar.views import words
from cardgen.language.messages import card_or_game_text, gettext, ngettext
from cardgen.print.views import pictures
from cardgen.print.views.map_words import signs_on
from cardgen.print.views.words import NBSP, dotted, joined, signed
from cardgen.read.spelling import quote, sentence
from cardgen.rules.battlefield import Battlefield
from cardgen.rules.looks import Look
from cardgen.rules.scenario import Scenario


class Duellist(Record):
    name: str
    side: int
    look: Look
    ship: Ship
    after: str  # what her sheet shows when the round ends

    @property
    def marker(self) -> Canvas:
        return signs.marker(_tag(self.side), self.side)

    def likeness(self, width: float, height: float) -> Canvas:
        return pictures.likeness(self.look, None, width, height)

    @property
    def figures(self) -> str:
        ship, to_hit = self.ship, self.ship.quality.to_hit
        figures = [
            gettext("SR %(sr)s", sr=ship.stats.sr),
            # Translators: What an enemy must roll to hit this ship.
            gettext("hit on %(needed)s", needed=ship.needed_to_hit),
            crew_count(ship.stats.crew),
            *[gettext("%(modifier)s to hit", modifier=signed(to_hit))] * bool(to_hit),
        ]
        return dotted(own.replace(" ", NBSP) for own in figures)

    @property
    def weapons(self) -> Iterator[tuple[str, str]]:
        for weapon in self.ship.weapons:
            shots = weapon.rate.shots > 1 and ngettext("%(num)s\N{NBSP}shot", "%(num)s\N{NBSP}shots", weapon.rate.shots)
            name = sentence(card_or_game_text(weapon.type)) + f" ×{weapon.count}" * (weapon.count > 1)
            yield name, joined(", ", words.dice(weapon.damage.total), words.reach(weapon.reach), shots)


class FirstBattle(Record):
    scenario: str
    edition: str
    opening: str
    wind: Canvas
    duellists: list[Duellist]
    round_map: RoundMap
    battlefield: Battlefield
    phases: list[Phase]
    closing: str

    def map(self, width: float, height: float) -> Canvas:
        return battle_map(self.round_map, [pictures.top_view(own.look) for own in self.duellists], width, height)

    @property
    def key(self) -> list[tuple[Canvas, str]]:
        return [*signs.key("path", "hit", "miss"), *signs_on(self.battlefield, 11)]


def can_teach(scenario: Scenario) -> bool:
    """Only a duel between two ships fits the page."""
    sides = [[vessel.card.model for vessel in side.vessels] for side in scenario.sides]
    return len(sides) == 2 and all(len(models) == 1 and isinstance(models[0], Ship) for models in sides)


def first_battle(scenario: Scenario, tables: Tables, edition: str) -> FirstBattle:
    """Raises CardgenError unless it can teach from this scenario."""
    if not can_teach(scenario):
        message = f"your own {quote(scenario.name)} is not a duel between two ships, so it cannot be the first battle"
        raise refusal("", message, "Give your scenario another name.")
    engagement = Engagement.of(scenario, tables)
    taught, names = teaching_round(engagement), vessel_names(engagement.sides)
    told = LessonWords(taught, names)
    duellists = [
        Duellist(names[side], side, card.cover.look, card.model, told.marks(side))
        for side, card in enumerate(own.cards[0] for own in engagement.sides)
        if card.cover
    ]
    return FirstBattle(
        scenario.title,
        edition,
        told.opening,
        signs.wind_vane(30 * told.first_wind.source, WINDS.index(told.first_wind.strength) + 1, 30),
        duellists,
        round_map_of(taught.played, taught.battle, [_tag(side) for side in (0, 1)]),
        scenario.battlefield,
        told.phases(),
        _closing(taught.played.number, [not state.is_out for state in taught.played.after]),
    )


def _closing(number: int, are_fighting: Sequence[bool]) -> str:
    if not all(are_fighting):
        return ngettext(
            "This battle is over after %(num)s round. Set it up again, and roll your own dice.",
            "This battle is over after %(num)s rounds. Set it up again, and roll your own dice.",
            number,
        )
    return gettext(
        "Set the ships where the map shows them, mark their sheets, and play round %(round)s with your own dice.",
        round=number + 1,
    )


def _tag(side: int) -> str:
    return ("I", "II")[side]  # letters would be taken for the phases

"""A kit's first page: the story, the sides and their odds, the set-up, and how to win."""

from string import ascii_uppercase

from markupsafe import Markup

from cardgen.core.record import Record
from cardgen.draw.canvas import Canvas
from cardgen.draw.emblems import roundel
from cardgen.draw.objective_marks import objective_sample
from cardgen.draw.set_up import letter_tag, set_up_diagram, wind_dial
from cardgen.draw.terrain import sample
from cardgen.language.formats import or_list, semicolon_list
from cardgen.language.messages import card_text, gettext, ngettext, npgettext, translated
from cardgen.print.views import views_of
from cardgen.print.views.battle_band import CAVEAT, Band
from cardgen.print.views.roster import vessels_figure
from cardgen.print.views.view import Figure
from cardgen.print.views.words import joined
from cardgen.rules.battlefield import AnyTerrain, Battlefield, Objective, number_of, terrain_title
from cardgen.rules.livery import Livery
from cardgen.rules.objective_words import rich_objective_sentence
from cardgen.rules.odds import Simulation, Tally
from cardgen.rules.printed_names import printed_name
from cardgen.rules.scenario import Scenario
from cardgen.rules.tables import TypedTables

_MOST_LEFT_OUT = 12  # things that are named in the small print


class Odds(Record):
    shares: list[str]  # each side's. With none, the method says why
    method: str


class SideLine(Record):
    livery: Livery
    size: str
    cost: str
    heading: str

    @property
    def emblem(self) -> Canvas:
        return roundel(self.livery, 22)


class ObjectiveLine(Record):
    livery: Livery
    objective: Objective

    @property
    def emblem(self) -> Canvas:
        return roundel(self.livery, 16)

    @property
    def sentence(self) -> Markup:
        side = Markup("<b>{}</b>").format(printed_name(self.livery.fleet))
        return rich_objective_sentence(self.objective, side)

    @property
    def mark(self) -> Canvas | None:
        """How the map shows its hexes, if it has any."""
        return objective_sample(self.objective.edge, 18) if self.objective.cells else None


class Content(Record):
    """One part of the kit. Its title and its advice are `deferred` messages, since the command line gives them too."""

    title: str
    pages: str
    advice: str


class Briefing(Record):
    band: Band
    story: str
    sides: list[SideLine]
    odds: Odds | None
    battlefield: Battlefield
    wind: str
    objectives: list[ObjectiveLine]
    victory: list[str]
    conditions: tuple[str, ...]
    terrain: list[tuple[AnyTerrain, str, str]]  # each kind on the map, its title and its rule
    contents: list[Content]
    how_to_print: str
    small_print: str

    def diagram(self, width: float, most_height: float) -> Canvas:
        return set_up_diagram(self.battlefield, [side.livery for side in self.sides], width, most_height)

    def dial(self, size: float) -> Canvas:
        return wind_dial(self.battlefield.wind_from, size)

    def terrain_key(self, kind: AnyTerrain) -> Canvas:
        return sample(kind, 22)

    @property
    def labels(self) -> list[tuple[Canvas, str, str]]:
        """Each one's letter on the diagram, its words and its hex."""
        lettered = zip(ascii_uppercase, self.battlefield.labels.items(), strict=False)
        return [(letter_tag(letter), card_text(text), number_of(cell)) for letter, (cell, text) in lettered]


def briefing_of(
    scenario: Scenario, tables: TypedTables, edition: int, odds: Odds | None, contents: list[Content], how_to_print: str
) -> Briefing:
    game, battlefield = scenario.sides[0].rulebook, scenario.battlefield
    words = views_of(scenario.game, game).battle_words(scenario, tables)
    rounds = battlefield.rounds
    # Translators: The caption under the number of rounds that a battle lasts.
    figures = [Figure(str(rounds), npgettext("caption", "round", "rounds", rounds))] if rounds else []
    figures.append(vessels_figure(sum(side.size for side in scenario.sides)))
    sides = [
        SideLine(
            side.livery,
            ngettext("%(num)s vessel", "%(num)s vessels", side.size),
            side.cost.brief if side.cost else "",
            words.heading(start),
        )
        for side, start in zip(scenario.sides, battlefield.starts, strict=True)
    ]
    # Translators: The size of a map.
    extent = gettext("%(columns)s × %(rows)s hexes", columns=battlefield.columns, rows=battlefield.rows)
    return Briefing(
        band=Band(scenario.title, f"{translated(game.title)} · {extent}", figures),
        story=card_text(scenario.briefing),
        sides=sides,
        odds=odds,
        battlefield=battlefield,
        wind=words.wind(),
        objectives=[ObjectiveLine(scenario.sides[own.side].livery, own) for own in battlefield.objectives],
        victory=words.victory(),
        conditions=tuple(map(card_text, scenario.conditions)),
        terrain=[(kind, terrain_title(kind), words.terrain(kind)) for kind in battlefield.kinds_of_terrain],
        contents=contents,
        how_to_print=how_to_print,
        small_print=joined(" ", card_text(scenario.credit), game.note, words.house_defaults(edition)),
    )


def odds_of(tally: Tally, simulation: Simulation) -> Odds:
    total, margin = tally.total(), max(tally.margin(side) for side in (0, 1))
    method = joined(
        " ",
        # Translators: It stands under each side's share of wins in simulated battles.
        ngettext(
            "Of %(num)s battle, give or take %(margin)s in 100.",
            "Of %(num)s battles, give or take %(margin)s in 100.",
            total,
            margin=round(100 * margin),
        ),
        # Translators: The share of the battles, such as "4%" or "under 1%".
        bool(tally.draws) and gettext("%(share)s were draws.", share=_share(tally.draws, total)),
        # Translators: Half of the battles.
        gettext("Half were over by round %(round)s.", round=tally.rounds(50)),
        gettext(CAVEAT),
        bool(simulation.left_out) and _left_out(simulation.left_out),
        # Translators: "It" is the simulator. The things are such as "your own fields and stats".
        bool(simulation.not_fought) and gettext("It does not fight %(things)s.", things=or_list(simulation.not_fought)),
    )
    return Odds([_share(tally.wins(side), total) for side in (0, 1)], method)


def _left_out(things: list[str]) -> str:
    named = semicolon_list(things[:_MOST_LEFT_OUT])
    if (more := len(things) - _MOST_LEFT_OUT) <= 0:
        # Translators: What the simulator takes no account of.
        return gettext("Left out: %(things)s.", things=named)
    # Translators: "cardgen simulate" is a command, and stays as it is.
    return ngettext(
        "Left out: %(things)s; and %(num)s more, which cardgen simulate lists.",
        "Left out: %(things)s; and %(num)s more, which cardgen simulate lists.",
        more,
        things=named,
    )


def _share(count: int, total: int) -> str:
    """Rounding must not make a rare result look impossible, or a likely one certain."""
    percent = round(100 * count / total)
    if count and not percent:
        return gettext("under 1%%")
    return gettext("over 99%%") if percent == 100 and count < total else gettext("%(percent)s%%", percent=percent)

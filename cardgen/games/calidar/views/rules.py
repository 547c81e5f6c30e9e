"""Calidar's rules of battle, as the reference cards and the aid both tell them."""

from collections.abc import Mapping

from markupsafe import Markup

from cardgen.core.problems import counted
from cardgen.core.record import Record
from cardgen.games.calidar.rules.melee import results_in
from cardgen.games.calidar.rules.ratings import damage_of
from cardgen.games.calidar.rules.tables import Tables
from cardgen.games.calidar.views import words
from cardgen.games.calidar.views.words import POINTS
from cardgen.print.views.view import ReferenceView, View
from cardgen.print.views.words import DASH, joined, signed, unbroken
from cardgen.read.spelling import sentence
from cardgen.rules.card import Card
from cardgen.rules.registry import bundled_game
from cardgen.rules.stat import Standing
from cardgen.rules.tables import TableKey

STAND_IN, HOUSE_RULE = "◊", "‡"


class RuleRow(Record):
    title: str
    cells: list[object]
    marks: str = ""


class RuleTable(Record):
    head: RuleRow
    rows: list[RuleRow]


class MeleeRow(Record):
    name: str
    outcome: str
    boarders: str  # their casualties
    defenders: str
    totals: list[str]  # in each column of odds

    @property
    def summary(self) -> str:
        has_losses = {self.boarders, self.defenders} != {DASH}
        return joined("; ", self.outcome, has_losses and f"{self.boarders}/{self.defenders}")


class RulesView(View):
    _tables: Tables
    _standings: Mapping[TableKey, Standing]

    may_leave_map = False
    rolls = staticmethod(words.rolls)
    unbroken = staticmethod(unbroken)

    def marks(self, *keys: str) -> str:
        """The stand-in and house-rule signs for words that quote these tables, or parts such as `deck.arc`."""
        paths = [tuple(key.split(".")) for key in keys]
        found = {own for key, own in self._standings.items() if any(key[: len(path)] == path for path in paths)}
        return STAND_IN * (Standing.HOUSE_DEFAULT in found) + HOUSE_RULE * (Standing.HOUSE_RULE in found)

    @property
    def hero_actions(self) -> tuple[str, str]:
        """How many actions a hero has in phase B, and in phase E."""
        first = (self._tables.scale.hero_actions + 1) // 2
        return counted(first, "action"), counted(self._tables.scale.hero_actions - first, "action")

    @property
    def wind_shifts(self) -> RuleTable:
        table = self._tables.weather
        shifts = [
            (table.backs_on, "Its number drops by 1"),
            (table.veers_on, "Its number rises by 1"),
            (table.drops_on, "One step lighter"),
            (table.rises_on, "One step stronger"),
        ]
        rows = [RuleRow(effect, [faces]) for faces, effect in shifts if words.rolls(faces)]
        keys = (f"weather.{name}" for name in ("die", "backs_on", "veers_on", "drops_on", "rises_on"))
        return RuleTable(
            RuleRow("Wind shift", [f"d{table.die}"], self.marks(*keys)), [*rows, RuleRow("No change", ["other"])]
        )

    @property
    def points_of_sail(self) -> RuleTable:
        headings = self._tables.wind.headings
        gaps = {name: [gap for gap, at in enumerate(headings) if at == point] for point, name in enumerate(POINTS, 1)}
        cells: list[object] = [", ".join(map(str, own)) or DASH for own in gaps.values()]
        return RuleTable(RuleRow("", [*gaps], self.marks("wind.headings")), [RuleRow("Gap", cells)])

    @property
    def has_options(self) -> bool:
        options = self._tables.options
        return options.proportional_damage or options.critical_fires or options.plus_is_percent

    @property
    def sections(self) -> str:
        return words.listed(self._tables.deck.hit_on.items())

    @property
    def picking(self) -> RuleTable:
        """What is rolled and what is picked, by how far a hit beat the number."""
        hitting = self._tables.hitting
        section, spot = min(hitting.picks_section, hitting.picks_spot), hitting.picks_spot
        rows = [
            *[RuleRow(f"Under {section}", ["roll", "roll"])] * (section > 0),
            *[RuleRow(f"{section} or more", ["pick", "roll"])] * (section < spot),
            RuleRow(f"{spot} or more", ["pick", "pick"]),
        ]
        marks = self.marks("hitting.picks_section", "hitting.picks_spot")
        return RuleTable(RuleRow("Hit by", ["Section", "Part"], marks), rows)

    @property
    def drift(self) -> str:
        return words.listed(self._tables.drift.items())

    @property
    def casualties(self) -> str:
        return words.listed((level, f"{share}%") for level, share in self._tables.boarding.casualties_percent.items())

    @property
    def hit_effects(self) -> RuleTable:
        table = self._tables.hit_effects
        rows = [
            RuleRow(ship, [*(words.rolls(column.get(part)) or DASH for part in ("crew", "mast", "weapon")), "other"])
            for ship, column in (
                ("Masted", table.masted),
                ("No masts", table.other),
                ("Airship", table.airship),
            )
        ]
        marks = self.marks(*(f"hit_effects.{name}" for name in ("die", "airship", "masted", "other")))
        return RuleTable(RuleRow(f"Part, d{table.die}", ["Crew", "Mast", "Weapon", "Hull"], marks), rows)

    @property
    def crew_losses(self) -> RuleTable:
        table = self._tables.damage
        shares: list[object] = [f"{share}%" for share in table.crew_lost_percent]
        rows = [
            RuleRow("To hit", [*map(signed, table.crew_to_hit)], self.marks("damage.crew_to_hit")),
            RuleRow("Initiative", [*map(signed, table.crew_initiative)], self.marks("damage.crew_initiative")),
        ]
        return RuleTable(RuleRow("Crew lost", shares, self.marks("damage.crew_lost_percent")), rows)

    @property
    def melee(self) -> list[MeleeRow]:
        table = self._tables.melee
        columns = []
        for column in range(len(table.odds)):
            results = results_in(table, column)
            ends = [*(least for least, _ in results[1:]), None]
            # By identity, since two results may read alike.
            columns.append({id(own): words.totals(least, end) for (least, own), end in zip(results, ends, strict=True)})
        return [
            MeleeRow(
                name=sentence(name),
                outcome=words.outcome(result),
                boarders=result.boarders or DASH,
                defenders=result.defenders or DASH,
                totals=[column.get(id(result), DASH) for column in columns],
            )
            for name, result in table.results.items()
        ]

    def damage(self, rating: str) -> Markup:
        return words.with_dice(damage_of(rating, self._tables))


class CalidarReference(RulesView, ReferenceView[Tables]):
    def __init__(self, card: Card) -> None:
        super().__init__(card)
        # A card names its house rules in its small print, so here only the stand-ins are marked.
        self._standings = {key: entry.standing for key, entry in bundled_game(card.game).tables.entries.items()}

"""Calidar's rules of battle, as the reference cards and the aid both tell them."""

from collections.abc import Mapping

from cardgen.core.problems import counted
from cardgen.core.record import Record
from cardgen.games.calidar.rules.melee import results_in
from cardgen.games.calidar.rules.tables import Tables
from cardgen.games.calidar.views import words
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

    rolls = staticmethod(words.rolls)
    unbroken = staticmethod(unbroken)

    def marks(self, *keys: str) -> str:
        """The stand-in and house-rule signs for words that quote these tables, or parts such as `deck.arc`.."""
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
            (table.backs_on, "Backs 30°: its number drops by 1"),
            (table.veers_on, "Veers 30°: its number rises by 1"),
            (table.drops_on, "One step lighter"),
            (table.rises_on, "One step stronger"),
        ]
        rows = [RuleRow(effect, [faces]) for faces, effect in shifts if words.rolls(faces)]
        keys = (f"weather.{name}" for name in ("die", "backs_on", "veers_on", "drops_on", "rises_on"))
        return RuleTable(
            RuleRow("Wind shift", [f"d{table.die}"], self.marks(*keys)), [*rows, RuleRow("No change", ["other"])]
        )

    @property
    def turns(self) -> RuleTable:
        turn = self._tables.handling.turn
        return RuleTable(
            RuleRow("Class", [*turn]), [RuleRow("Hexes before a turn", [*turn.values()], self.marks("handling.turn"))]
        )

    @property
    def climbs(self) -> RuleTable:
        table = self._tables.handling
        rows = [
            RuleRow("Without wings", [*table.climb.values()], self.marks("handling.climb")),
            RuleRow(
                "Winged", [table.winged_climb[grade] for grade in table.climb], self.marks("handling.winged_climb")
            ),
        ]
        return RuleTable(RuleRow("Free climb", [*table.climb]), rows)

    @property
    def drift(self) -> str:
        return words.listed(self._tables.drift.items())

    @property
    def experience(self) -> str:
        """Each level of experience with its bonus: the published ones, and then cardgen's stand-ins."""
        levels = {level: signed(bonus) for level, bonus in self._tables.experience.items()}
        ours = {level: bonus for level, bonus in levels.items() if STAND_IN in self.marks(f"experience.{level}")}
        others = words.listed(pair for pair in levels.items() if pair[0] not in ours)
        return joined(" ", others, ours and f"{STAND_IN} {words.listed(ours.items())}")

    @property
    def ratings(self) -> str:
        return words.listed((rating, f"d{sides}") for rating, sides in self._tables.ratings.items())

    @property
    def commanders(self) -> str:
        return words.listed((level, signed(bonus)) for level, bonus in self._tables.commanders.items())

    @property
    def casualties(self) -> str:
        return words.listed((level, f"{share}%") for level, share in self._tables.boarding.casualties_percent.items())

    @property
    def hit_effects(self) -> RuleTable:
        table = self._tables.hit_effects
        rows = [
            RuleRow(ship, [words.rolls(column.get(part)) or DASH for part in ("crew", "mast", "weapon")])
            for ship, column in (
                ("Airship", table.airship),
                ("Other, with masts", table.masted),
                ("Any other", table.other),
            )
        ]
        marks = self.marks(*(f"hit_effects.{name}" for name in ("die", "airship", "masted", "other")))
        return RuleTable(RuleRow(f"Effect, d{table.die}", ["Crew", "Mast", "Weapon"], marks), rows)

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

    @property
    def usual_area_attack(self) -> str:
        table = self._tables.monster_attacks
        return joined(", ", words.reach(table.area_range), words.recharge(table.area_recharge))

    @property
    def check_passes_above(self) -> int:
        return 100 - self._tables.defense.check_percent


class CalidarReference(RulesView, ReferenceView[Tables]):
    def __init__(self, card: Card) -> None:
        super().__init__(card)
        # A card names its house rules in its small print, so here only the stand-ins are marked.
        self._standings = {key: entry.standing for key, entry in bundled_game(card.game).tables.entries.items()}

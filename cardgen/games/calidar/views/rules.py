"""Calidar's rules of battle, as the reference cards and the aid both tell them."""

from collections.abc import Mapping

from markupsafe import Markup

from cardgen.core.record import Record
from cardgen.games.calidar.rules.data_words import BOARDING_RESULT
from cardgen.games.calidar.rules.melee import results_in
from cardgen.games.calidar.rules.ratings import damage_of
from cardgen.games.calidar.rules.tables import Tables
from cardgen.games.calidar.views import heads, words
from cardgen.games.calidar.views.words import POINTS
from cardgen.language.formats import die_text
from cardgen.language.messages import gettext, pgettext, translated
from cardgen.print.views.view import ReferenceView, View
from cardgen.print.views.words import DASH, signed, unbroken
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
        if {self.boarders, self.defenders} == {DASH}:
            return self.outcome
        # Translators: What a boarding comes to, and then each side's casualties, as in "boarders retreat; heavy/light".
        return gettext(
            "%(outcome)s; %(boarders)s/%(defenders)s",
            outcome=self.outcome,
            boarders=self.boarders,
            defenders=self.defenders,
        )


class RulesView(View):
    _tables: Tables
    _standings: Mapping[TableKey, Standing]

    may_leave_map = False
    rolls = staticmethod(words.rolls)
    unbroken = staticmethod(unbroken)

    def marks(self, *keys: str) -> str:
        """The stand-in and house-rule signs for words that quote these tables, or parts such as `deck.arc`."""
        paths = [tuple(key.split(".")) for key in keys]
        for table, *_ in paths:
            if not hasattr(self._tables, table):  # or words that were given in its place would be lost in silence
                raise ValueError(f"there is no table '{table}'")
        found = {own for key, own in self._standings.items() if any(key[: len(path)] == path for path in paths)}
        return STAND_IN * (Standing.HOUSE_DEFAULT in found) + HOUSE_RULE * (Standing.HOUSE_RULE in found)

    @property
    def hero_actions(self) -> tuple[int, int]:
        """How many actions a hero has in phase B, and in phase E."""
        first = (self._tables.scale.hero_actions + 1) // 2
        return first, self._tables.scale.hero_actions - first

    @property
    def wind_shifts(self) -> RuleTable:
        table = self._tables.weather
        shifts = [
            # Translators: "Its number" is the wind's, on a clock's face.
            (table.backs_on, gettext("Its number drops by 1")),
            # Translators: "Its number" is the wind's, on a clock's face.
            (table.veers_on, gettext("Its number rises by 1")),
            # Translators: Of the wind.
            (table.drops_on, gettext("One step lighter")),
            # Translators: Of the wind.
            (table.rises_on, gettext("One step stronger")),
        ]
        rows = [RuleRow(effect, [faces]) for faces, effect in shifts if words.rolls(faces)]
        keys = (f"weather.{name}" for name in ("die", "backs_on", "veers_on", "drops_on", "rises_on"))
        head = RuleRow(gettext("Wind shift"), [die_text(table.die)], self.marks(*keys))
        return RuleTable(head, [*rows, RuleRow(gettext("No change"), [_other_rolls()])])

    @property
    def points_of_sail(self) -> RuleTable:
        headings = self._tables.wind.headings
        gaps = {name: [gap for gap, at in enumerate(headings) if at == point] for point, name in enumerate(POINTS, 1)}
        cells: list[object] = [", ".join(map(str, own)) or DASH for own in gaps.values()]
        head = RuleRow("", [*heads.points_of_sail().values()], self.marks("wind.headings"))
        # Translators: The hours of the clock between a heading and the wind. About 7 letters fit.
        return RuleTable(head, [RuleRow(gettext("Gap"), cells)])

    @property
    def has_options(self) -> bool:
        options = self._tables.options
        return options.proportional_damage or options.critical_fires or options.plus_is_percent

    @property
    def sections(self) -> str:
        hit_on = self._tables.deck.hit_on
        return words.listed((words.section(name), words.rolls(faces) or DASH) for name, faces in hit_on.items())

    @property
    def picking(self) -> RuleTable:
        """What is rolled and what is picked, by how far a hit beat the number."""
        hitting = self._tables.hitting
        section, spot = min(hitting.picks_section, hitting.picks_spot), hitting.picks_spot
        # Translators: The section or the part that is hit is left to a die.
        roll = pgettext("what is hit", "roll")
        # Translators: The attacker chooses the section or the part that is hit.
        pick = pgettext("what is hit", "pick")
        rows = [
            *[RuleRow(gettext("Under %(margin)s", margin=section), [roll, roll])] * (section > 0),
            *[RuleRow(gettext("%(margin)s or more", margin=section), [pick, roll])] * (section < spot),
            RuleRow(gettext("%(margin)s or more", margin=spot), [pick, pick]),
        ]
        titles: list[object] = [
            # Translators: Fore, midship or aft. It heads a narrow column.
            pgettext("what is hit", "Section"),
            # Translators: The crew, a mast, a weapon or the hull. It heads a narrow column.
            pgettext("what is hit", "Part"),
        ]
        marks = self.marks("hitting.picks_section", "hitting.picks_spot")
        # Translators: Heads a column of the margins by which a roll beat what it needed, such as "15 or more".
        return RuleTable(RuleRow(gettext("Hit by"), titles, marks), rows)

    @property
    def drift(self) -> str:
        return words.listed((words.wind(strength), hexes) for strength, hexes in self._tables.drift.items())

    @property
    def casualties(self) -> str:
        shares = self._tables.boarding.casualties_percent
        return words.listed((words.casualties(level), words.percent(share)) for level, share in shares.items())

    @property
    def hit_effects(self) -> RuleTable:
        table = self._tables.hit_effects
        parts = {
            # Translators: It heads a narrow column, of about 7 letters. Shorten it if need be.
            "crew": pgettext("part that is hit", "Crew"),
            "mast": pgettext("part that is hit", "Mast"),
            "weapon": pgettext("part that is hit", "Weapon"),
        }
        rows = [
            RuleRow(ship, [*(words.rolls(column.get(part)) or DASH for part in parts), _other_rolls()])
            for ship, column in (
                # Translators: A ship that has masts. About 12 letters fit.
                (gettext("Masted"), table.masted),
                # Translators: A ship that has none. About 12 letters fit.
                (gettext("No masts"), table.other),
                (gettext("Airship"), table.airship),
            )
        ]
        marks = self.marks(*(f"hit_effects.{name}" for name in ("die", "airship", "masted", "other")))
        # Translators: Heads the table of which part of a ship is hit. %(die)s is such as d10.
        title = gettext("Part, %(die)s", die=die_text(table.die))
        return RuleTable(RuleRow(title, [*parts.values(), pgettext("part that is hit", "Hull")], marks), rows)

    @property
    def crew_losses(self) -> RuleTable:
        table = self._tables.damage
        shares: list[object] = [*map(words.percent, table.crew_lost_percent)]
        rows = [
            RuleRow(gettext("To hit"), [*map(signed, table.crew_to_hit)], self.marks("damage.crew_to_hit")),
            RuleRow(gettext("Initiative"), [*map(signed, table.crew_initiative)], self.marks("damage.crew_initiative")),
        ]
        return RuleTable(RuleRow(gettext("Crew lost"), shares, self.marks("damage.crew_lost_percent")), rows)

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
                name=sentence(translated(name, BOARDING_RESULT)),
                outcome=words.outcome(result),
                boarders=words.casualties(result.boarders) if result.boarders else DASH,
                defenders=words.casualties(result.defenders) if result.defenders else DASH,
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


def _other_rolls() -> str:
    # Translators: Any roll that the table does not list. About 7 letters fit.
    return pgettext("roll of a die", "other")

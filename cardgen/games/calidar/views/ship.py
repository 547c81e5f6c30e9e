"""A Calidar ship, as her card and sheet show her."""

import math
from collections.abc import Sequence
from functools import cached_property

from cardgen.draw.counters import CounterKind
from cardgen.games.calidar.rules.campaign import mast_rows
from cardgen.games.calidar.rules.data_words import commander_words, crew_words
from cardgen.games.calidar.rules.model import Carried, Ship
from cardgen.games.calidar.rules.tables import MvTable
from cardgen.games.calidar.views import heads, weapon_rows
from cardgen.games.calidar.views.masts import MastLoss, mast_losses
from cardgen.games.calidar.views.play import BOXES_IN_A_ROW, ShipPlay
from cardgen.games.calidar.views.vessel import VesselView
from cardgen.games.calidar.views.weapon_rows import FEW_WEAPONS, WeaponRow
from cardgen.games.calidar.views.words import casualties, dice, rolls
from cardgen.language.messages import gettext, is_renamed, ngettext, npgettext, translated
from cardgen.language.units import measure
from cardgen.print.views.abbreviation import shortened
from cardgen.print.views.regions import Region
from cardgen.print.views.view import Figure, ShipView
from cardgen.print.views.words import DASH, NBSP, dotted, joined, signed
from cardgen.read.spelling import sentence
from cardgen.rules.looks import Mount
from cardgen.rules.printed_names import printed_name

_LETTERS_IN_A_LINE, _LINES_ON_HALF_A_PAGE, _FEW_BOXES = 150, 10, 2


class CalidarShip(VesselView[Ship], ShipView[Ship]):
    counted_effects = (*VesselView.counted_effects, "to_hit", "boarding")
    casualties = staticmethod(casualties)

    @property
    def counters(self) -> dict[CounterKind, int]:
        return super().counters | {"fire": 2, "boarding": 1}

    @property
    def load(self) -> str:
        """The vessels that she carries, in words."""
        if self._card.posting:
            return ", ".join(self.passengers)
        return ", ".join(_load(unit) for unit in self.model.carried)

    @property
    def passengers(self) -> list[str]:
        """The name of each vessel that she carries."""
        if self._card.posting:
            return list(map(printed_name, self._card.posting.aboard))
        return [printed_name(name or unit.card) for unit in self.model.carried for name in unit.names]

    @property
    def has_tight_text(self) -> bool:
        """Tags are house defaults, and the small print that says so takes one more line."""
        return bool(self.tags)

    @cached_property
    def subtitle_line(self) -> str:
        length = measure(round(self.model.design.length, 2), "ft")
        return joined(" · ", self.subtitle, length, translated(self.model.realm.title or ""))

    @cached_property
    def figures(self) -> list[Figure]:
        ship = self.model
        if ship.design.anchored:
            speed = gettext("MV: anchored")
        elif ship.stats.mv in ship.movement.innate.values():
            # Translators: A caption under a speed that needs no wind. MV is movement, in hexes a round.
            speed = gettext("innate MV")
        else:
            speed = gettext("MV under sail")
        # Translators: The people aboard. It stands under their number on a card, and after it on a roster: "148 crew".
        crew = npgettext("caption", "crew", "crew", ship.stats.crew)
        return [*self._defenses, Figure(self.shown["mv"], speed), Figure(self.shown["crew"], crew)]

    @property
    def mounts(self) -> Sequence[Mount]:
        return self.model.mounts

    @cached_property
    def sections(self) -> Sequence[str]:
        hit_on = {third: rolls(faces) or DASH for third, faces in self.model.hit_on.items()}
        return (
            # Translators: A third of her deck plan, and the rolls that hit it. The word has about 6 letters.
            gettext("FORE %(faces)s", faces=hit_on["fore"]),
            # Translators: Midship. The word has about 6 letters.
            gettext("MID %(faces)s", faces=hit_on["midship"]),
            # Translators: The word has about 6 letters.
            gettext("AFT %(faces)s", faces=hit_on["aft"]),
        )

    @property
    def has_short_armament(self) -> bool:
        """A short list is made of rows that cards share. A long one is a table, which can run on to the next card."""
        return weapon_rows.is_short(self.model.weapons)

    def armament(self, plan: Region) -> list[WeaponRow]:
        """Where the plan is too crowded for every number, each row says where its weapons stand."""
        weapons = self.model.weapons
        return weapon_rows.on_a_card(weapons, with_places=len(weapons) > FEW_WEAPONS and self.panel(plan).is_crowded)

    @property
    def stations(self) -> list[WeaponRow]:
        return weapon_rows.on_a_sheet(self.model)

    def armament_heads(self, width: float) -> dict[str, str]:
        """For a table of this width, whose columns have the shares that `.armament` has in calidar/style.css."""
        span, figure = 0.14 * width - 1, 0.1 * width - 0.5
        return shortened(heads.armament, {"range": span, "shots": figure, "crew": figure}, 6)

    def station_heads(self, width: float, is_wide: bool) -> dict[str, str]:
        """Likewise for `.stations`."""
        span, damage, figure, ticks = (0.06, 0.075, 0.045, 0.13) if is_wide else (0.08, 0.085, 0.053, 0.07)
        shares = {"arc": span, "range": span, "damage": damage, "dice": damage, "reload": ticks, "lost": ticks}
        shares |= dict.fromkeys(("shots", "fells", "crew"), figure)
        return shortened(heads.stations, {name: share * width - 1 for name, share in shares.items()}, 6.8)

    @property
    def weapon_key(self) -> str:
        return weapon_rows.key_to_marks(self.model.weapons)

    @property
    def armor_key(self) -> str:
        armor = self.model.armor
        # Translators: AR is her armor rating. The armor is such as "dragon scales".
        return gettext("AR includes %(armor)s.", armor=translated(armor)) if armor else ""

    @property
    def officers(self) -> str:
        count, shown = self.model.stats.officers, self.shown["officers"]
        if self.model.hull.all_fight:
            # Translators: The officers of a longship.
            return ngettext("%(num)s leader", "%(num)s leaders", count, num=shown)
        return ngettext("%(num)s officer", "%(num)s officers", count, num=shown)

    @property
    def roster(self) -> str:
        airmen = self._head_count("airmen")
        if self.model.stats.airmen and not self.dagger("airmen"):
            airmen += f" ({', '.join(self._manned('topfolk', 'stokers', 'deckhands'))})"
        posts, life = ", ".join([airmen, *self._manned("rowers", "artillerists", "marines")]), self.model.crew_life
        if not self.model.design.crew_life:
            return posts
        # Translators: A list of a monstrous crew, and the life points of each member.
        return ngettext("%(posts)s; %(num)s life point each", "%(posts)s; %(num)s life points each", life, posts=posts)

    @property
    def crew_bonuses(self) -> tuple[str, str] | None:
        """What sets her crew apart, and all that it adds to her rolls."""
        quality, effects = self.model.quality, self.model.effects
        # Translators: A ship's special abilities.
        causes = joined(", ", _standouts(self.model), (effects.to_hit or effects.boarding) and gettext("abilities"))
        commander = quality.boarding_for_commander  # abilities state their own part of initiative and defense
        defense = commander * self.model.quoted.defense.per_commander
        bonuses = joined(
            ", ",
            (quality.to_hit or effects.to_hit)
            and gettext("%(bonus)s%%\N{NBSP}to\N{NBSP}hit", bonus=signed(quality.to_hit)),
            gettext("%(bonus)s\N{NBSP}boarding", bonus=signed(quality.boarding)),
            commander and gettext("%(bonus)s\N{NBSP}initiative", bonus=signed(-commander)),
            defense and gettext("%(bonus)s%%\N{NBSP}defense", bonus=signed(defense)),
        )
        return (sentence(causes), bonuses) if causes else None

    @property
    def boarding_terms(self) -> str:
        """The parts of her boarding modifier."""
        ship, rules = self.model, self.model.quoted.boarding
        others = [
            (gettext("epic hero"), rules.epic_hero * bool(ship.design.heroes.epic)),
            (gettext("adventurers"), rules.adventurers * bool(ship.design.heroes.adventurers)),
            (gettext("abilities"), ship.effects.boarding),
        ]
        for_crew, commander = ship.quality.boarding_for_crew, translated(commander_words(ship.design.commander))
        terms = [
            (translated(crew_words(ship.design.experience)), for_crew - sum(bonus for _, bonus in others)),
            (gettext("fallen commander") if self.lost("commander") else commander, self.boarding - for_crew),
            *((name, bonus) for name, bonus in others if bonus),
        ]
        return sentence(dotted(f"{name}{NBSP}{signed(bonus)}" for name, bonus in terms))

    @property
    def absent_heroes(self) -> str:
        """What the heroes that she lacks would add."""
        heroes, rules = self.model.design.heroes, self.model.quoted.boarding
        epic, party = signed(rules.epic_hero), signed(rules.adventurers)
        if heroes.epic:
            return "" if heroes.adventurers else gettext("Add %(party)s with adventurers.", party=party)
        if heroes.adventurers:
            return gettext("Add %(epic)s with an epic hero.", epic=epic)
        return gettext("Add %(epic)s with an epic hero, %(party)s with adventurers.", epic=epic, party=party)

    @property
    def standouts(self) -> str:
        return sentence(_standouts(self.model))

    @property
    def crew_losses(self) -> tuple[str, str]:
        """The thresholds, and what each does to hitting."""
        stages = self.model.thresholds.crew
        return " / ".join(str(stage.lost) for stage in stages), " / ".join(signed(stage.to_hit) for stage in stages)

    @property
    def mast_rows(self) -> list[str]:
        rows = self.model.drives.sails.masts if self.model.drives.sails else 0
        return [sentence(translated(row)) for row in mast_rows(rows)]

    @property
    def mast_losses(self) -> list[MastLoss]:
        cargo = self.model.thresholds.loose_cargo
        return mast_losses(self.model, f"{cargo.rating}{NBSP}({dice(cargo.total)})")

    @property
    def drives_alone(self) -> dict[str, str]:
        """Each drive's own MV in every wind, where she has several."""
        by_drive = self.model.movement.by_drive
        titles = {
            "sails": gettext("Sails alone"),
            "oars": gettext("Oars alone"),
            "engine": gettext("Engine alone"),
            "magic": gettext("Magic alone"),
        }
        return {titles[drive]: _speeds(table) for drive, table in by_drive.items() if len(by_drive) > 1}

    @cached_property
    def play(self) -> ShipPlay:
        return ShipPlay(self.model)

    @property
    def is_small(self) -> bool:
        """Whether her sheet is likely to fit half a page, going by its rows of weapons and boxes, and its words."""
        stats, rows = self.model.stats, self.stations
        texts = [*(own.name + own.text for own in self.abilities), *(row.remark for row in rows if row.remark)]
        tracks = sum(math.ceil(total / BOXES_IN_A_ROW) for total in (stats.sr, stats.crew))
        lines = (
            len(rows) + tracks + 2 * bool(self.model.rig) + sum(1 + len(text) // _LETTERS_IN_A_LINE for text in texts)
        )
        return lines <= _LINES_ON_HALF_A_PAGE and all(row.count <= _FEW_BOXES for row in rows)

    @property
    def boarding(self) -> int:
        """For her sheet, without the bonus of a commander who has fallen."""
        quality = self.model.quality
        return quality.boarding_for_crew if self.lost("commander") else quality.boarding

    def _manned(self, *posts: str) -> list[str]:
        return [self._head_count(post) for post in posts if self.stats[post] or self.dagger(post)]

    def _head_count(self, post: str) -> str:
        count, num = self.stats[post], self.shown[post]
        match post:
            case "airmen":
                # Translators: A skyship's sailors. They are her topfolk, stokers and deckhands.
                return ngettext("%(num)s\N{NBSP}airman", "%(num)s\N{NBSP}airmen", count, num=num)
            case "topfolk":
                # Translators: Sailors who work aloft.
                return ngettext("%(num)s\N{NBSP}topfolk", "%(num)s\N{NBSP}topfolk", count, num=num)
            case "stokers":
                return ngettext("%(num)s\N{NBSP}stoker", "%(num)s\N{NBSP}stokers", count, num=num)
            case "deckhands":
                return ngettext("%(num)s\N{NBSP}deckhand", "%(num)s\N{NBSP}deckhands", count, num=num)
            case "rowers":
                return ngettext("%(num)s\N{NBSP}rower", "%(num)s\N{NBSP}rowers", count, num=num)
            case "artillerists":
                return ngettext("%(num)s\N{NBSP}artillerist", "%(num)s\N{NBSP}artillerists", count, num=num)
        # Each realm has its own name for its marines, which gives way to the user's name for them all.
        title = self.model.realm.marines
        if is_renamed(post) and not is_renamed(title):
            return ngettext("%(num)s\N{NBSP}marine", "%(num)s\N{NBSP}marines", count, num=num)
        return f"{num}{NBSP}{translated(title)}"


def _standouts(ship: Ship) -> str:
    """Her crew, commander and heroes, where any is out of the ordinary."""
    epic, adventurers = ship.design.heroes.epic, ship.design.heroes.adventurers
    return joined(
        ", ",
        ship.quality.to_hit != ship.effects.to_hit and translated(crew_words(ship.design.experience)),
        ship.quality.boarding_for_commander and translated(commander_words(ship.design.commander)),
        epic and ngettext("an epic hero", "%(num)s\N{NBSP}epic heroes", epic),
        adventurers and ngettext("%(num)s\N{NBSP}adventurer", "%(num)s\N{NBSP}adventurers", adventurers),
    )


def _load(unit: Carried) -> str:
    count = len(unit.names)
    standouts = _standouts(unit.model) if isinstance(unit.model, Ship) else ""
    details = joined(", ", *(printed_name(name) for name in unit.names if name), standouts)
    return f"{count}{NBSP}×{NBSP}" * (count > 1) + printed_name(unit.card) + f" ({details})" * bool(details)


def _speeds(table: MvTable) -> str:
    first, *others = {mv for row in table.values() for mv in row}
    if not others:
        return gettext("%(mv)s in any wind", mv=first)
    return dotted(NBSP.join([title, *map(str, table[wind])]) for wind, title in heads.winds().items())

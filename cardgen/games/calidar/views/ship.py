"""A Calidar ship, as her card and sheet show her."""

import math
from collections.abc import Sequence
from functools import cached_property

from msgspec.structs import replace

from cardgen.core.problems import counted
from cardgen.core.record import Record
from cardgen.draw.counters import CounterKind
from cardgen.games.calidar.rules.campaign import mast_rows
from cardgen.games.calidar.rules.model import Carried, Ship, Weapon
from cardgen.games.calidar.rules.tables import MvTable
from cardgen.games.calidar.views.masts import MastLoss, mast_losses
from cardgen.games.calidar.views.play import BOXES_IN_A_ROW, ShipPlay
from cardgen.games.calidar.views.vessel import WINDS, VesselView
from cardgen.games.calidar.views.words import dice, recharge, rider_with_dice
from cardgen.print.views.regions import Region
from cardgen.print.views.view import Figure, ShipView
from cardgen.print.views.words import NBSP, dotted, joined, signed
from cardgen.read.spelling import sentence
from cardgen.rules.arithmetic import figure
from cardgen.rules.looks import Arc, Mount

_SINGULARS = {"airmen": "airman", "topfolk": "topfolk"}
_FEW_WEAPONS, _FEW_MOUNTS, _SHORT_NOTES = 6, 7, 100
_LETTERS_IN_A_LINE, _LINES_ON_HALF_A_PAGE, _FEW_BOXES = 150, 10, 2
_SHORT_RIDER = 12  # letters


class WeaponRow(Record):
    weapon: Weapon
    count: int
    place: str = ""
    remark: str = ""
    lost: int = 0  # before the battle
    arcs: tuple[Arc, ...] = ()

    @property
    def name(self) -> str:
        return sentence(self.weapon.type) + "*" * self.weapon.swivels + "^" * self.weapon.parabolic

    @property
    def rider(self) -> str:
        return _short_rider(self.weapon)

    @property
    def span(self) -> str:
        """Of its arcs, if they are all alike."""
        spans = {arc.span for arc in self.arcs}
        return f"{spans.pop()}°" if len(spans) == 1 else ""


class CalidarShip(VesselView[Ship], ShipView[Ship]):
    counted_effects = (*VesselView.counted_effects, "to_hit", "boarding")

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
            return list(self._card.posting.aboard)
        return [name or unit.card for unit in self.model.carried for name in unit.names]

    @property
    def has_tight_text(self) -> bool:
        """Tags are house defaults, and the small print that says so takes one more line."""
        return bool(self.tags)

    @property
    def subtitle_line(self) -> str:
        return f"{self.subtitle} · {figure(self.model.design.length)} ft · {self.model.realm.title}"

    @property
    def figures(self) -> list[Figure]:
        ship = self.model
        speed = "innate MV" if ship.stats.mv in ship.movement.innate.values() else "MV under sail"
        speed = "MV: anchored" if ship.design.anchored else speed
        return [*self._defenses, Figure(self.shown["mv"], speed), Figure(self.shown["crew"], "crew")]

    @property
    def mounts(self) -> Sequence[Mount]:
        return self.model.mounts

    @property
    def sections(self) -> Sequence[str]:
        hit_on = self.model.hit_on
        return f"FORE {hit_on['fore']}", f"MID {hit_on['midship']}", f"AFT {hit_on['aft']}"

    @property
    def has_short_armament(self) -> bool:
        """A short list is made of rows that cards share. A long one is a table, which can run on to the next card."""
        weapons = self.model.weapons
        return len(weapons) <= _FEW_WEAPONS and sum(len(_remark(weapon)) for weapon in weapons) <= _SHORT_NOTES

    def armament(self, plan: Region) -> list[WeaponRow]:
        """Where the plan is too crowded for every number, each row says where its weapons stand."""
        crowded = len(self.model.weapons) > _FEW_WEAPONS and self.panel(plan).is_crowded
        return [
            WeaponRow(weapon, weapon.count, remark=_remark(weapon, "; ".join(map(_place, weapon.mounts)) * crowded))
            for weapon in self.model.weapons
        ]

    @property
    def stations(self) -> list[WeaponRow]:
        """For the sheet: a row for each place, unless that would be too many for the page."""
        rows = []
        for weapon in self.model.weapons:
            if len(self.mounts) <= _FEW_MOUNTS or len(weapon.mounts) == 1:
                rows += [
                    WeaponRow(weapon, mount.count, _place(mount), lost=self._lost_at(mount), arcs=mount.arcs)
                    for mount in weapon.mounts
                ]
            else:
                places = ", ".join(dict.fromkeys(mount.at for mount in weapon.mounts))
                arcs = tuple(dict.fromkeys(arc for mount in weapon.mounts for arc in mount.arcs))
                lost = sum(map(self._lost_at, weapon.mounts))
                rows.append(WeaponRow(weapon, weapon.count, places, lost=lost, arcs=arcs))
            rows[-1] = replace(rows[-1], remark=_remark(weapon))
        return rows

    @property
    def weapon_key(self) -> str:
        weapons = self.model.weapons
        swivels, parabolic = any(weapon.swivels for weapon in weapons), any(weapon.parabolic for weapon in weapons)
        return joined(" ", swivels and "* swivels.", parabolic and "^ parabolic.")

    @property
    def armor_key(self) -> str:
        return f"AR includes {self.model.armor}." if self.model.armor else ""

    @property
    def officers(self) -> str:
        return f"{self.shown['officers']} {'leaders' if self.model.hull.all_fight else 'officers'}"

    @property
    def roster(self) -> str:
        airmen = self._head_count("airmen")
        if self.model.stats.airmen and not self.dagger("airmen"):
            airmen += f" ({', '.join(self._manned('topfolk', 'stokers', 'deckhands'))})"
        posts, life = ", ".join([airmen, *self._manned("rowers", "artillerists", "marines")]), self.model.crew_life
        return joined("; ", posts, self.model.design.crew_life and f"{counted(life, 'life point')} each")

    @property
    def crew_bonuses(self) -> tuple[str, str] | None:
        """What sets her crew apart, and all that it adds to her rolls."""
        quality, effects = self.model.quality, self.model.effects
        causes = joined(", ", _standouts(self.model), (effects.to_hit or effects.boarding) and "abilities")
        to_hit = (quality.to_hit or effects.to_hit) and f"{signed(quality.to_hit)}%{NBSP}to{NBSP}hit"
        commander = quality.boarding_for_commander  # abilities state their own part of these two
        initiative = commander and f"{signed(-commander)}{NBSP}initiative"
        defense = commander * self.model.quoted.defense.per_commander
        boarding = f"{signed(quality.boarding)}{NBSP}boarding"
        bonuses = joined(", ", to_hit, boarding, initiative, defense and f"{signed(defense)}%{NBSP}defense")
        return (sentence(causes), bonuses) if causes else None

    @property
    def boarding_terms(self) -> str:
        """The parts of her boarding modifier."""
        ship, rules = self.model, self.model.quoted.boarding
        others = {
            "epic hero": rules.epic_hero * bool(ship.design.heroes.epic),
            "adventurers": rules.adventurers * bool(ship.design.heroes.adventurers),
            "abilities": ship.effects.boarding,
        }
        commander = "fallen" if self.lost("commander") else ship.design.commander
        terms = {
            f"{ship.design.experience} crew": ship.quality.boarding_for_crew - sum(others.values()),
            f"{commander} commander": self.boarding - ship.quality.boarding_for_crew,
            **{name: bonus for name, bonus in others.items() if bonus},
        }
        return sentence(dotted(f"{name}{NBSP}{signed(bonus)}" for name, bonus in terms.items()))

    @property
    def absent_heroes(self) -> str:
        """What the heroes that she lacks would add."""
        heroes, rules = self.model.design.heroes, self.model.quoted.boarding
        epic = not heroes.epic and f"{signed(rules.epic_hero)} with an epic hero"
        terms = joined(", ", epic, not heroes.adventurers and f"{signed(rules.adventurers)} with adventurers")
        return terms and f"Add {terms}."

    @property
    def standouts(self) -> str:
        return _standouts(self.model).capitalize()

    @property
    def crew_losses(self) -> tuple[str, str]:
        """The thresholds, and what each does to hitting."""
        stages = self.model.thresholds.crew
        return " / ".join(str(stage.lost) for stage in stages), " / ".join(signed(stage.to_hit) for stage in stages)

    @property
    def mast_rows(self) -> list[str]:
        rows = self.model.drives.sails.masts if self.model.drives.sails else 0
        return list(map(sentence, mast_rows(rows)))

    @property
    def mast_losses(self) -> list[MastLoss]:
        cargo = self.model.thresholds.loose_cargo
        return mast_losses(self.model, f"{cargo.rating}{NBSP}({cargo.total})")

    @property
    def drives_alone(self) -> dict[str, str]:
        """Each drive's own MV in every wind, where she has several."""
        by_drive = self.model.movement.by_drive
        return {drive: _speeds(table) for drive, table in by_drive.items() if len(by_drive) > 1}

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

    def _lost_at(self, mount: Mount) -> int:
        return self.model.prior.lost_at(mount) if self.model.prior else 0

    def _manned(self, *posts: str) -> list[str]:
        return [self._head_count(post) for post in posts if self.stats[post] or self.dagger(post)]

    def _head_count(self, post: str) -> str:
        if post == "marines":
            title = self.model.realm.marines
        else:
            title = _SINGULARS.get(post, post[:-1]) if self.stats[post] == 1 else post
        return f"{self.shown[post]}{NBSP}{title}"


def _standouts(ship: Ship) -> str:
    """Her crew, commander and heroes, where any is out of the ordinary."""
    heroes = ship.design.heroes
    return joined(
        ", ",
        ship.quality.to_hit != ship.effects.to_hit and f"{ship.design.experience} crew",
        ship.quality.boarding_for_commander and f"{ship.design.commander} commander",
        heroes.epic and ("an epic hero" if heroes.epic == 1 else f"{heroes.epic}{NBSP}epic heroes"),
        heroes.adventurers and counted(heroes.adventurers, "adventurer").replace(" ", NBSP),
    )


def _load(unit: Carried) -> str:
    count = len(unit.names)
    standouts = _standouts(unit.model) if isinstance(unit.model, Ship) else ""
    details = joined(", ", *unit.names, standouts)
    return f"{count}{NBSP}×{NBSP}" * (count > 1) + unit.card + f" ({details})" * bool(details)


def _place(mount: Mount) -> str:
    return mount.at if mount.side == "center" else f"{mount.at}, {mount.side}"


def _short_rider(weapon: Weapon) -> str:
    """The words after the damage rating, if they fit beside it. Longer ones go under the row."""
    rider = rider_with_dice(weapon.damage)
    return rider if len(rider) <= _SHORT_RIDER else ""


def _remark(weapon: Weapon, places: str = "") -> str:
    damage = weapon.damage
    is_long = damage.rider and not _short_rider(weapon)
    whole = is_long and f"Damage is {damage.rating}{NBSP}({dice(damage.dice)}) {rider_with_dice(damage)}"
    wait = weapon.recharge and recharge(weapon.recharge)
    terms = joined(", ", weapon.area and "area attack", wait, weapon.starfolk and "starfolk: cannot pinpoint")
    return joined(". ", whole, sentence(terms), places, weapon.notes)


def _speeds(table: MvTable) -> str:
    first, *others = {mv for row in table.values() for mv in row}
    if not others:
        return f"{first} in any wind"
    return dotted(NBSP.join([title.lower(), *map(str, table[wind])]) for wind, title in WINDS.items())

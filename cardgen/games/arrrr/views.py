"""Arrrr's ships and reference cards, as they are printed."""

from collections.abc import Sequence

from cardgen.core.problems import counted
from cardgen.core.record import Record
from cardgen.draw.canvas import Canvas
from cardgen.draw.counters import CounterKind
from cardgen.draw.wind_rose import wind_rose
from cardgen.games.arrrr.model import Actions, Effects, Ship, Tables, Upgrade, Weapon, WeaponType
from cardgen.print.views import Views
from cardgen.print.views.view import Figure, ReferenceView, ShipView
from cardgen.print.views.words import NBSP, joined, signed
from cardgen.read.spelling import sentence
from cardgen.rules.card import REFERENCE
from cardgen.rules.looks import Mount

_UPWIND, _ACROSS, _DOWNWIND = "#dcdde0", "#c3daed", "#8fbbde"
# For each class of `.winds` in arrrr/style.css: the wheel's width, and the size of its figures.
_WHEELS = {"on-card": (58, 7.5), "on-sheet": (96, 11)}


class Heading(Record):
    name: str
    speed: str
    tint: str


class UpgradeLine(Record):
    title: str
    text: str


class ArrrrShip(ShipView[Ship]):
    wind_headings = 6

    @property
    def counters(self) -> dict[CounterKind, int]:
        return {"crew": self.model.stats.crew, "moved": 1, "crisis": 2, "repair": 1}

    @property
    def scenery(self) -> str:
        return "sea"

    @property
    def corner(self) -> str:
        return f"{self.shown['hd']} HD"

    @property
    def figures(self) -> list[Figure]:
        captions = {"hd": "hull dice", "armor": "armor", "speed": "speed", "crew": "crew"}
        return [Figure(self.shown[stat], caption) for stat, caption in captions.items()]

    @property
    def mounts(self) -> Sequence[Mount]:
        return [mount for weapon in self.model.weapons for mount in weapon.mounts]

    @property
    def headings(self) -> list[Heading]:
        return [
            Heading("Upwind", self.shown["speed_upwind"], _UPWIND),
            Heading("Across", self.shown["speed"], _ACROSS),
            Heading("Downwind", self.shown["speed_downwind"], _DOWNWIND),
        ]

    def wheel(self, size: str) -> Canvas:
        return wind_rose(self.model.speeds, [_UPWIND, _ACROSS, _ACROSS, _DOWNWIND], *_WHEELS[size])

    @property
    def defense(self) -> str:
        return f"1d{self.model.play.combat.defense_die}" + (f"+{self.shown['armor']}" if self.model.stats.armor else "")

    @property
    def boarding(self) -> str:
        return f"1d{self.model.play.combat.boarding_die}+{self.shown['crew']}"

    @property
    def upgrades(self) -> list[UpgradeLine]:
        return [_upgrade(upgrade) for upgrade in self.model.upgrades]

    @property
    def actions(self) -> dict[str, str]:
        ship = self.model
        if ship.ram_bonus is None:
            ramming = f"; {ship.play.actions.ram_back_percent}% comes back"
        else:
            ramming = (f", {signed(ship.ram_bonus)}" if ship.ram_bonus else "") + ". None comes back"
        hexes, rowed = counted(ship.stats.sails + ship.oar_hexes, "hex", "hexes"), ship.oar_hexes
        full_sail = f"{hexes} straight ahead. Wind applies{f', but not to the {rowed} by oars' if rowed else ''}."
        actions = _actions(ship.play.actions, full_sail, ramming)
        if all(weapon.figures.ram for weapon in ship.weapons):
            del actions["Fire"]
        return actions

    @property
    def actions_in_brief(self) -> str:
        names = (name.replace(" ", NBSP) for name in self.actions)
        return "" if self.model.spells_out_actions else f"{NBSP}· ".join(names)

    @property
    def full_sail(self) -> str:
        hexes = self.model.stats.sails + self.model.oar_hexes
        return f"{hexes}{self.dagger('sails')} {'hex' if hexes == 1 else 'hexes'}"

    @property
    def crew_key(self) -> str:
        is_ours = self.model.crew_stands_in and not self.dagger("crew")
        return "Her true crew is the number of player characters." if is_ours else ""

    def ways(self, facings: dict[str, int]) -> str:
        is_even = facings.keys() == {"port", "starboard"} and facings["port"] == facings["starboard"]
        return "each side" if is_even else ", ".join(facings)

    @property
    def plan_key(self) -> str:
        pivots = any("pivot" in weapon.facings for weapon in self.model.weapons)
        arcs = any(weapon.figures.arcing for weapon in self.model.weapons)
        fans = super().plan_key and "Fans show facing only."
        return joined(" ", arcs and "^ fires over ships.", pivots and "A pivot faces port or starboard.", fans)

    def notes(self, weapon: Weapon) -> str:
        return _notes(weapon)

    # The more boxes there are, the smaller.
    @property
    def card_hull_box(self) -> float:
        return 9 if self.model.stats.hd < 21 else 6.5

    @property
    def hull_box(self) -> float:
        return 20 if self.model.stats.hd < 21 else 14

    @property
    def crew_box(self) -> float:
        return 18 if self.model.stats.crew < 12 else 9

    @property
    def room_for_crises(self) -> float:
        return 75 if self.model.stats.hd < 11 else 45


class ArrrrReference(ReferenceView[Tables]):
    @property
    def actions(self) -> dict[str, str]:
        rules = self._tables.actions
        full_sail = "A hex straight ahead for each sail. Wind applies."
        return _actions(rules, full_sail, f". Without a ram, {rules.ram_back_percent}% comes back")

    @property
    def upgrades(self) -> list[UpgradeLine]:
        return [_upgrade(Upgrade(name, effects)) for name, effects in self._tables.upgrades.items()]

    def notes(self, weapon: WeaponType) -> str:
        return _notes(weapon)


def _actions(rules: Actions, full_sail: str, ramming: str) -> dict[str, str]:
    missed = "turn" if rules.crack_shot_turns == 1 else f"{rules.crack_shot_turns} turns"
    return {
        "Move": "Up to speed, once a round. Return the token.",
        "Full sail": full_sail,
        "Come about": f"Turn {counted(rules.come_about_steps, 'step')}, and move no more.",
        "Repair": f"End a crisis, or gain {rules.repair_hd} temporary HD (max. {rules.temporary_hd_held}).",
        "Board": "Win a contested roll of speed.",
        "Fire": "One weapon. Each fires once a round.",
        "Ram": f"A ship faced, within 1 hex. Damage is the speed you have left{ramming}.",
        "Crack shot": f"Roll to attack a crew. Great success: it misses its next {missed}. Mixed: its last.",
    }


def _upgrade(upgrade: Upgrade) -> UpgradeLine:
    changes, count = _changes(upgrade.effects), f" ×{upgrade.count}" if upgrade.count > 1 else ""
    return UpgradeLine(sentence(upgrade.name) + count, joined(" ", changes and f"{changes}.", upgrade.effects.notes))


def _changes(effects: Effects) -> str:
    free_armor = effects.free_armor
    return joined(
        ", ",
        effects.speed is not None and f"{signed(effects.speed)} speed",
        effects.sails and f"+{counted(effects.sails, 'hex', 'hexes')} at full sail",
        effects.crew is not None and f"{signed(effects.crew)} crew",
        free_armor is not None and f"{signed(free_armor)} armor, which costs no speed",
        effects.night_dice is not None and f"{signed(effects.night_dice)} dice to go unseen at night",
        effects.weapons is not None and f"{signed(effects.weapons)} weapons",
    )


def _notes(weapon: Weapon | WeaponType) -> str:
    ramming = weapon.ram_bonus and f"{signed(weapon.ram_bonus)} ramming damage."
    return joined(" ", ramming, weapon.notes)


VIEWS = Views({"ship": ArrrrShip, REFERENCE: ArrrrReference})

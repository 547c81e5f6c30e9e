"""Earthdawn's ships and reference cards, as they are printed."""

from collections.abc import Sequence

from cardgen.core.problems import counted
from cardgen.draw.counters import CounterKind
from cardgen.games.earthdawn import crew
from cardgen.games.earthdawn.model import Battery, Casting, Ship, Tables, Weapon, WeaponType
from cardgen.print.views import Views
from cardgen.print.views.view import Figure, ReferenceView, ShipView
from cardgen.print.views.words import NBSP, dotted, figure, joined, signed
from cardgen.read.spelling import sentence
from cardgen.rules.card import REFERENCE
from cardgen.rules.looks import Mount, ShipLook


class EarthdawnShip(ShipView[Ship]):
    panel_region = "low_panel"

    @property
    def counters(self) -> dict[CounterKind, int]:
        """The ship makes one maneuver a turn, but her units are activated one by one."""
        units = len(self.model.batteries) + len(self.model.boarders)
        return super().counters | {"attacked": units or 1, "boarding": 1}

    @property
    def scenery(self) -> str:
        return "sea" if isinstance(self.look, ShipLook) and self.look.afloat else ""

    @property
    def corner(self) -> str:
        return f"Def. {self.shown['physical_defense']}"

    @property
    def figures(self) -> list[Figure]:
        return self._captioned("speed", "maneuverability", "physical_defense")

    @property
    def tests(self) -> list[Figure]:
        """The figures that the captain rolls and counts."""
        return self._captioned("speed_step", "maneuverability_step", "officer_maneuvers")

    @property
    def mounts(self) -> Sequence[Mount]:
        return [battery.mount for battery in self.model.batteries]

    @property
    def is_bare(self) -> bool:
        ship = self.model
        return not (ship.batteries or ship.boarders or ship.squads or ship.design.elite_teams or self.abilities)

    @property
    def squad_key(self) -> str:
        if self.dagger("squad_bonuses"):
            return ""
        sizes = enumerate(self.model.bonus_by_size, 1)
        return "Step bonus by size: " + dotted(f"{signed(bonus)} for {size}" for size, bonus in sizes)

    @property
    def casting(self) -> Casting | None:
        """That of her first focus."""
        return next((battery.casting for battery in self.model.batteries if battery.casting), None)

    def rating(self, rating: int | None, stat: str) -> str:
        return figure(rating) + ("" if rating is None else self.dagger(stat))

    def ranges(self, weapon: Weapon) -> str:
        return figure(weapon.short_range) + ("" if weapon.long_range is None else f" / {weapon.long_range}")

    def place(self, mount: Mount) -> str:
        if mount.side == "center":
            return mount.at
        return mount.side if mount.at == "midship" else f"{mount.at}, {mount.side}"

    def card_remark(self, battery: Battery) -> str:
        """What the card's columns leave unsaid."""
        mount, unit, crew = battery.mount, battery.unit, battery.weapon.crew
        return _remark(
            battery,
            mount.side != "center" and mount.side,
            unit and f"step {unit.attack_step}, challenge {unit.challenge_rating}",
            crew is not None and f"crew {crew}{' each' if mount.count > 1 else ''}",
            _shots(battery.weapon),
        )

    def sheet_remark(self, battery: Battery) -> str:
        return _remark(battery, _shots(battery.weapon), _cost(battery.weapon), _weight(battery.weapon))

    def _captioned(self, *stats: str) -> list[Figure]:
        return [Figure(self.shown[stat], stat.replace("_", " ")) for stat in stats]


class EarthdawnReference(ReferenceView[Tables]):
    @property
    def officers_by_rank(self) -> list[tuple[int, int]]:
        return crew.officers_by_rank(self._tables)

    @property
    def bonus_by_size(self) -> list[tuple[int, str]]:
        return [(size, signed(bonus)) for size, bonus in crew.bonus_by_size(self._tables)]

    def known_figures(self, weapon: WeaponType) -> dict[str, int | str]:
        factor = weapon.spell_range_factor
        figures = {
            "Crew": weapon.crew,
            "Damage step": "the spell's effect + the adept's circle" if factor else weapon.damage_step,
            "Short range": f"{factor} × the spell's range" if factor else weapon.short_range,
            "Long range": "none" if factor and weapon.long_range is None else weapon.long_range,
            "Shots a turn": weapon.shots,
            "Cost": _cost(weapon),
            "Weight": _weight(weapon),
        }
        return {title: value for title, value in figures.items() if value is not None}


def _remark(battery: Battery, *facts: object) -> str:
    count = f"{battery.mount.count} × " if battery.mount.count > 1 else ""
    listed = joined(", ", battery.weapon_name and count + battery.weapon_name, *facts)
    return joined(". ", sentence(listed), battery.casting and _casting(battery.casting), battery.notes)


def _casting(casting: Casting) -> str:
    bonus = "+ circle" if casting.circle is None else signed(casting.circle)
    return f"{casting}. Attune it first. Spellcasting{NBSP}{bonus}; no called shots"


def _shots(weapon: Weapon) -> str | None:
    return f"{counted(weapon.shots, 'shot')} a turn" if weapon.shots else None


def _cost(weapon: Weapon) -> str | None:
    return None if weapon.cost is None else f"{weapon.cost:,} silver"


def _weight(weapon: Weapon) -> str | None:
    return None if weapon.weight is None else f"{weapon.weight:,} lb"


VIEWS = Views({"ship": EarthdawnShip, REFERENCE: EarthdawnReference})

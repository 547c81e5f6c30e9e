"""The starships and reference cards of Sword of Terra, as they are printed."""

from cardgen.draw.arcs import arc_diagram
from cardgen.draw.canvas import Canvas
from cardgen.draw.counters import CounterKind
from cardgen.games.sword_of_terra import effects, wording
from cardgen.games.sword_of_terra.model import ARCS, Ship, Tables, Weapon
from cardgen.print.views import Views, pictures
from cardgen.print.views.regions import Region
from cardgen.print.views.view import CardView, Figure, ReferenceView
from cardgen.print.views.words import joined, signed
from cardgen.rules.card import REFERENCE
from cardgen.rules.looks import ShipLook

_CAPTIONS = {
    "hull": "hull",
    "threshold": "threshold",
    "thrust": "thrust",
    "turning_cost": "turn cost",
    "target_number": "target no.",
}
_WEAR_BOXES = 11


class Starship(CardView[Ship]):
    panel_region = "arcs_panel"

    @property
    def counters(self) -> dict[CounterKind, int]:
        return super().counters | {"effect": 2}

    @property
    def scenery(self) -> str:
        return "space"

    @property
    def corner(self) -> str:
        return f"Hull {self.shown['hull']}"

    @property
    def figures(self) -> list[Figure]:
        return [Figure(self.shown[stat], caption) for stat, caption in _CAPTIONS.items()]

    def panel(self, region: Region, text_size: float = 6.5) -> Canvas:
        assert isinstance(self.look, ShipLook)
        return arc_diagram(self.look, self.model.arcs, region.width, region.height, text_size)

    def sheet_plan(self, region: Region) -> Canvas:
        return self.panel(region, 9)

    def arcs_of(self, weapon: Weapon) -> str:
        return "all" if weapon.arcs == ARCS else " ".join(arc[0].upper() for arc in weapon.arcs)

    @property
    def effects(self) -> list[wording.Row]:
        return [wording.row(outcome) for outcome in self.model.outcomes]

    def remark(self, weapon: Weapon) -> str:
        modifier = weapon.effect_modifier and f"{signed(weapon.effect_modifier)} to its hits’ effect rolls."
        return joined(" ", modifier, weapon.notes)

    @property
    def weapon_key(self) -> str:
        """A target's own table cannot be shifted again, since it may lack the rows that the sum would reach."""
        if not any(weapon.effect_modifier for weapon in self.model.weapons):
            return ""
        return "Add a weapon’s effect modifier and its target’s, and read the Damage Effects card."

    @property
    def destroys_on(self) -> str:
        return " or ".join(wording.destroys_on(self.model.outcomes))

    @property
    def passing(self) -> list[str]:
        return wording.passing(self.model.outcomes)

    @property
    def modifier_key(self) -> str:
        modifier, dagger = self.model.stats.effect_modifier, self.dagger("effect_modifier")
        if not (modifier or dagger):
            return ""
        return f"The ship's {signed(modifier)}{dagger} is counted in: read the die as it falls."

    def hull_track(self, width: float) -> pictures.Track:
        stats = self.model.stats
        across = 20 if stats.hull <= 20 else 30 if stats.hull <= 90 else 50
        return pictures.long_track(stats.hull, width, 10, [stats.threshold], across)

    # Figures that damage wears down, from the undamaged ship's on.
    @property
    def thrusts(self) -> range:
        return range(self.model.stats.thrust, -1, -1)

    @property
    def turning_costs(self) -> range:
        return range(self.model.stats.turning_cost, self.model.stats.turning_cost + _WEAR_BOXES)

    @property
    def accuracies(self) -> range:
        return range(0, -_WEAR_BOXES, -1)


class TerraReference(ReferenceView[Tables]):
    @property
    def effects(self) -> list[wording.Row]:
        return [wording.row(outcome) for outcome in effects.unshifted(self._tables)]


VIEWS = Views({"ship": Starship, REFERENCE: TerraReference})

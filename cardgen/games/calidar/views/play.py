"""What a record sheet adds to a card, so that a round can be played from it. Templates see it as `card.play`."""

from collections.abc import Collection, Sequence
from typing import Generic, TypeVar

from cardgen.draw.canvas import Canvas
from cardgen.draw.fans import dial
from cardgen.games.calidar.rules import play
from cardgen.games.calidar.rules.model import Attack, Monster, Ship, Weapon
from cardgen.games.calidar.views.words import rolls
from cardgen.print.views import pictures
from cardgen.print.views.words import DASH, NBSP, dotted, joined, signed
from cardgen.rules.looks import Arc

VesselT = TypeVar("VesselT", Ship, Monster)
BOXES_IN_A_ROW = 60
_DIAL = 9.5  # points across


class Play(Generic[VesselT]):
    def __init__(self, model: VesselT) -> None:
        self._model: VesselT = model
        self.check_needed = play.check_needed(model)
        self.stages = play.ship_stages(model) if isinstance(model, Ship) else play.monster_stages(model)

    def fells(self, blow: Weapon | Attack) -> str:
        """The crew that its hit fells, and then what a broken swarm's does."""
        felled = (play.crew_felled(self._model, blow, stage.damage) for stage in self.stages)
        return "/".join(DASH if count is None else str(count) for count in dict.fromkeys(felled))

    def waits(self, blow: Weapon | Attack) -> bool:
        return play.is_ready_by_round(blow)

    def _least_damage(self, parts: Collection[str]) -> str:
        """What it takes to destroy those of these parts that can withstand a hit, in brackets."""
        least = self._model.quoted.hit_effects.least_damage
        pairs = (("mast", least.mast), ("weapon", least.weapon))
        needs: dict[str, int] = {part: damage for part, damage in pairs if part in parts and damage > 1}
        if not needs:
            return ""
        if len(needs) == len({"mast", "weapon"} & {*parts}) and len({*needs.values()}) == 1:
            return f"({'either ' * (len(needs) > 1)}needs {max(needs.values())}{NBSP}damage)"
        return f"({', '.join(f'a {part} needs {damage}{NBSP}damage' for part, damage in needs.items())})"


class ShipPlay(Play[Ship]):
    @property
    def wind_shifts(self) -> list[tuple[str, str]]:
        """The rolls that shift the wind, and what each does."""
        table = self._model.quoted.weather
        shifts = {"backs −1": table.backs_on, "veers +1": table.veers_on}
        shifts |= {"drops": table.drops_on, "rises": table.rises_on}
        return [(rolls(faces), shift) for shift, faces in shifts.items() if rolls(faces)]

    @property
    def commander(self) -> int:
        return play.commander(self._model)

    @property
    def without_commander(self) -> str:
        """What changes when her commander falls, if anything does."""
        if not self.commander:
            return ""
        boarding, check = signed(self._model.quality.boarding_for_crew), play.check_needed(self._model, is_led=False)
        return f"boarding is {boarding}, checks need {check}+, and add {signed(self.commander)} to initiative"

    @property
    def hit_effects(self) -> str:
        """Her own column of the table."""
        column = play.hit_effects(self._model)
        parts = dotted(f"{faces}{NBSP}{part}" for part, faces in column.items())
        return joined(" · ", joined(" ", parts, self._least_damage(column)), "else hull" if parts else "hull")

    @property
    def bounces_on(self) -> str:
        return rolls(self._model.quoted.hit_effects.bounces_on) if play.has_gas_bag(self._model) else ""

    @property
    def halved_mv(self) -> dict[str, list[int]] | None:
        return play.halved_mv(self._model) if self._model.rig else None

    @property
    def crippled_turn(self) -> int:
        return play.crippled_turn(self._model)

    @property
    def crippled_loss(self) -> int:
        return play.crippled_loss(self._model)

    def dial(self, arcs: Sequence[Arc]) -> Canvas:
        return dial(arcs, _DIAL)

    def sr_track(self, width: float, struck: int) -> pictures.Track:
        note = "sinks" if self._model.design.anchored else "hard to steer"
        marks = [self.crippled_loss]
        return pictures.long_track(self._model.stats.sr, width, 5, marks, BOXES_IN_A_ROW, struck=struck, notes=[note])

    def crew_track(self, width: float, struck: int) -> pictures.Track:
        """Each bar has her whole bonus to hit from there on."""
        stages = self.stages[1:]
        marks, notes = [stage.lost for stage in stages], [f"{signed(stage.to_hit)}%" for stage in stages]
        return pictures.long_track(self._model.stats.crew, width, 4, marks, BOXES_IN_A_ROW, struck=struck, notes=notes)


class MonsterPlay(Play[Monster]):
    @property
    def defense(self) -> str:
        always = " or ".join(self._model.breath_elements.in_order)
        return joined(", ", f"{self.check_needed}+", always and f"always against {always}")

    @property
    def spots(self) -> str:
        """What its hit on a ship may pick."""
        return joined(" ", "crew, a mast or a weapon", self._least_damage(("mast", "weapon")))

    @property
    def feels_the_wind(self) -> bool:
        return len({mv for row in self._model.stats.mv_table.values() for mv in row}) > 1

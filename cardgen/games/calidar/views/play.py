"""What a record sheet adds to a card, so that a round can be played from it. Templates see it as `card.play`."""

from collections.abc import Collection, Sequence
from typing import Generic, TypeVar

from cardgen.draw.canvas import Canvas
from cardgen.draw.fans import dial
from cardgen.draw.text_width import width_of
from cardgen.games.calidar.rules import play
from cardgen.games.calidar.rules.model import Attack, Monster, Ship, Weapon
from cardgen.games.calidar.views import heads
from cardgen.games.calidar.views.words import element, percent, rolls
from cardgen.language.formats import or_list
from cardgen.language.messages import gettext, pgettext
from cardgen.print.views import pictures
from cardgen.print.views.abbreviation import shortened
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
            damage = max(needs.values())
            if len(needs) > 1:
                # Translators: A mast or a weapon is destroyed only by a hit that does so much damage.
                return gettext("(either needs %(damage)s\N{NBSP}damage)", damage=damage)
            # Translators: A mast or a weapon is destroyed only by a hit that does so much damage.
            return gettext("(needs %(damage)s\N{NBSP}damage)", damage=damage)
        each = {
            # Translators: To be destroyed.
            "mast": gettext("a mast needs %(damage)s\N{NBSP}damage", damage=least.mast),
            # Translators: To be destroyed.
            "weapon": gettext("a weapon needs %(damage)s\N{NBSP}damage", damage=least.weapon),
        }
        return f"({', '.join(each[part] for part in needs)})"


class ShipPlay(Play[Ship]):
    def wind_shifts(self, width: float, size: float) -> list[tuple[str, str]]:
        """The rolls that shift the wind, and what each does, each to fit a line of this width and size of type."""
        table = self._model.quoted.weather
        shifts = {
            "backs": (rolls(table.backs_on), " −1"),
            "veers": (rolls(table.veers_on), " +1"),
            "drops": (rolls(table.drops_on), ""),
            "rises": (rolls(table.rises_on), ""),
        }
        rooms = {name: width - width_of(f"{faces} {step}", size) for name, (faces, step) in shifts.items()}
        verbs = shortened(heads.wind_shifts, rooms, size)
        return [(faces, verbs[name] + step) for name, (faces, step) in shifts.items() if faces]

    @property
    def commander(self) -> int:
        return play.commander(self._model)

    @property
    def without_commander(self) -> str:
        """What changes when her commander falls, if anything does."""
        if not self.commander:
            return ""
        # Translators: Once her commander has fallen. The checks are defense checks.
        return gettext(
            "Then boarding is %(boarding)s, checks need %(roll)s+, and add %(initiative)s to initiative.",
            boarding=signed(self._model.quality.boarding_for_crew),
            roll=play.check_needed(self._model, is_led=False),
            initiative=signed(self.commander),
        )

    @property
    def hit_effects(self) -> str:
        """Her own column of the table."""
        column = play.hit_effects(self._model)
        if not column:
            return pgettext("part that is hit", "hull")
        names = {
            "crew": pgettext("part that is hit", "crew"),
            "mast": pgettext("part that is hit", "mast"),
            "weapon": pgettext("part that is hit", "weapon"),
        }
        parts = dotted(f"{faces}{NBSP}{names[part]}" for part, faces in column.items())
        # Translators: Any other roll hits the hull.
        return dotted([joined(" ", parts, self._least_damage(column)), gettext("else hull")])

    @property
    def fire_rolls(self) -> str:
        fire = self._model.quoted.fire
        catches, out = rolls(fire.catches_on), rolls(fire.put_out_on)
        if catches and out:
            # Translators: A fire. This and the next three should each fit a line of about 45 letters.
            return gettext("Catches on %(catches)s of a d6; put out on %(out)s.", catches=catches, out=out)
        if catches:
            return gettext("Catches on %(catches)s of a d6; put out on no roll.", catches=catches)
        if out:
            return gettext("Catches on no roll; put out on %(out)s of a d6.", out=out)
        return gettext("Catches on no roll; put out on no roll.")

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
        # Translators: Over a bar on her damage track. A skyship that sinks loses height.
        note = gettext("sinks") if self._model.design.anchored else gettext("hard to steer")
        marks = [self.crippled_loss]
        return pictures.long_track(self._model.stats.sr, width, 5, marks, BOXES_IN_A_ROW, struck=struck, notes=[note])

    def crew_track(self, width: float, struck: int) -> pictures.Track:
        """Each bar has her whole bonus to hit from there on."""
        stages = self.stages[1:]
        marks, notes = [stage.lost for stage in stages], [percent(signed(stage.to_hit)) for stage in stages]
        return pictures.long_track(self._model.stats.crew, width, 4, marks, BOXES_IN_A_ROW, struck=struck, notes=notes)


class MonsterPlay(Play[Monster]):
    @property
    def always_resists(self) -> str:
        """The elements against which it passes every check."""
        return or_list(map(element, self._model.breath_elements.in_order))

    @property
    def spots(self) -> str:
        """What its hit on a ship may pick."""
        if needs := self._least_damage(("mast", "weapon")):
            # Translators: The needs are in brackets, as in "(either needs 15 damage)".
            return gettext("A hit on a ship picks crew, a mast or a weapon %(needs)s.", needs=needs)
        return gettext("A hit on a ship picks crew, a mast or a weapon.")

    @property
    def feels_the_wind(self) -> bool:
        return len({mv for row in self._model.stats.mv_table.values() for mv in row}) > 1

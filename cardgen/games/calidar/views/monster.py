"""A Calidar monster, as its card and damage track show it."""

import math
from functools import cached_property

from cardgen.draw.canvas import Canvas
from cardgen.draw.track import points_per_box, track
from cardgen.games.calidar.rules.model import Attack, Monster
from cardgen.games.calidar.views.play import MonsterPlay
from cardgen.games.calidar.views.vessel import COUNTED_ON_A_SHEET, VesselView
from cardgen.games.calidar.views.words import reach, recharge
from cardgen.print.views import pictures
from cardgen.print.views.regions import Region, Regions
from cardgen.print.views.view import Figure
from cardgen.print.views.words import joined, unbroken
from cardgen.rules.card import Ability

_BOXES_ON_A_CARD, _BOXES_IN_A_ROW, _ROW_HEIGHT = 100, 25, 7.6


class CalidarMonster(VesselView[Monster]):
    panel_region = "track_panel"

    @property
    def scenery(self) -> str:
        return "storm" if self.model.design.flight == "magic" else ""

    def panel_growth(self, regions: Regions) -> float:
        return _ROW_HEIGHT * math.ceil(self.model.stats.sr / self._step / _BOXES_IN_A_ROW)

    @property
    def figures(self) -> list[Figure]:
        if not self.model.movement:
            return [*self._defenses, Figure(self.shown["mv"], "MV: cannot fly")]
        turn = Figure(self.shown["turn"], "hex to turn" if self.model.stats.turn == 1 else "hexes to turn")
        return [*self._defenses, Figure(self.shown["mv"], "innate MV"), turn]

    @property
    def track_key(self) -> str:
        step = self._step > 1 and f"a box is {self._step} SR"
        return joined(" · ", step, self.model.swarm and "the swarm breaks at the bar")

    @property
    def origin(self) -> str:
        if not (source := self.model.source):
            return ""
        used = joined(
            ", ",
            source.life_points and f"{source.life_points} of {source.life_range} life points",
            source.ac is not None and f"AC {source.ac}",
            source.fly is not None and f"fly {source.fly} ft",
        )
        return f"From {source.system or 'its game'}: {used}."

    @property
    def card_note(self) -> str:
        """A note for the damage track, which has no room for the card's text."""
        has_text = self.abilities or any(attack.notes for attack in self.model.attacks)
        return f"{'Abilities and notes are on its card,' if has_text else 'Card'} rev {self.revision}."

    @property
    def effects(self) -> list[Ability]:
        """Its abilities' effects without their text, for the damage track."""
        return [own for own in self._worded(COUNTED_ON_A_SHEET, with_text=False) if own.text]

    @cached_property
    def play(self) -> MonsterPlay:
        return MonsterPlay(self.model)

    def terms(self, attack: Attack) -> str:
        """An attack's area, range and recharge, in words."""
        if attack.is_plain:
            return ""
        wait = attack.recharge and recharge(attack.recharge)
        return unbroken(joined(", ", attack.area and "area", reach(attack.reach), wait))

    def panel(self, region: Region) -> Canvas:
        return track(self.model.stats.sr, region.width, across=_BOXES_IN_A_ROW, step=self._step, marks=self._marks)

    def sr_track(self, width: float) -> pictures.Track:
        notes = ["flees" if swarm.flees else "half bonuses"] if (swarm := self.model.swarm) else []
        return pictures.long_track(self.model.stats.sr, width, 4, self._marks, struck=self.lost("sr"), notes=notes)

    @property
    def _step(self) -> int:
        return points_per_box(self.model.stats.sr, _BOXES_ON_A_CARD)

    @property
    def _marks(self) -> list[int]:
        return [self.model.swarm.breaks_after] if self.model.swarm else []

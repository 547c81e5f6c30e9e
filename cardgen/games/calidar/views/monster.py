"""A Calidar monster, as its card and damage track show it."""

import math
from functools import cached_property

from cardgen.draw.canvas import Canvas
from cardgen.draw.text_width import width_of
from cardgen.draw.track import points_per_box, track
from cardgen.games.calidar.rules.model import Attack, Monster
from cardgen.games.calidar.views.play import MonsterPlay
from cardgen.games.calidar.views.vessel import COUNTED_ON_A_SHEET, VesselView
from cardgen.games.calidar.views.words import reach, recharge
from cardgen.language.messages import gettext, ngettext, pgettext
from cardgen.language.units import measure
from cardgen.print.views import pictures
from cardgen.print.views.measure import lines_of
from cardgen.print.views.regions import Region, Regions
from cardgen.print.views.view import Figure
from cardgen.print.views.words import joined, unbroken
from cardgen.rules.card import Ability

_BOXES_ON_A_CARD, _BOXES_IN_A_ROW, _ROW_HEIGHT = 100, 25, 7.6
_TITLE, _KEY, _LINE = 7, 6, 8.1  # points: the type over the track, and each further line of it


class CalidarMonster(VesselView[Monster]):
    panel_region = "track_panel"

    @property
    def scenery(self) -> str:
        return "storm" if self.model.design.flight == "magic" else ""

    def panel_growth(self, regions: Regions) -> float:
        width, title = regions.panel.width, f"{self.track_title.upper()} "
        # The key is in smaller type, so the title counts as a word of the same width in that.
        in_small_type = "n" * math.ceil(width_of(title, _TITLE, bold=True) / width_of("n", _KEY))
        lines = lines_of(f"{in_small_type} {self.track_key}", _KEY, width)
        return _LINE * (lines - 1) + _ROW_HEIGHT * math.ceil(self.model.stats.sr / self._step / _BOXES_IN_A_ROW)

    @property
    def track_title(self) -> str:
        return gettext("SR lost")

    @cached_property
    def figures(self) -> list[Figure]:
        if not self.model.movement:
            return [*self._defenses, Figure(self.shown["mv"], gettext("MV: cannot fly"))]
        # Translators: A caption under the number of hexes that it must fly straight before it may turn.
        turn = Figure(self.shown["turn"], ngettext("hex to turn", "hexes to turn", self.model.stats.turn))
        return [*self._defenses, Figure(self.shown["mv"], gettext("innate MV")), turn]

    @property
    def track_key(self) -> str:
        # Translators: This and the next share one short line over a damage track.
        step = self._step > 1 and gettext("a box is %(sr)s SR", sr=self._step)
        # Translators: The bar is a mark on its damage track. Keep it short.
        return joined(" · ", step, self.model.swarm and gettext("the swarm breaks at the bar"))

    @property
    def origin(self) -> str:
        if not (source := self.model.source):
            return ""
        life, most = source.life_points, source.life_range or 0
        used = joined(
            ", ",
            life and ngettext("%(life)s of %(num)s life point", "%(life)s of %(num)s life points", most, life=life),
            # Translators: Armor class, in a role-playing game.
            source.ac is not None and gettext("AC %(ac)s", ac=source.ac),
            # Translators: Its flying speed, as in "fly 80 ft".
            source.fly is not None and gettext("fly %(speed)s", speed=measure(source.fly, "ft")),
        )
        if not source.system:
            # Translators: A monster's figures in the role-playing game that it was converted from.
            return gettext("From its game: %(figures)s.", figures=used)
        # Translators: A monster's figures in the role-playing game that it was converted from, such as 5e.
        return gettext("From %(system)s: %(figures)s.", system=source.system, figures=used)

    @property
    def card_note(self) -> str:
        """A note for the damage track, which has no room for the card's text."""
        if self.abilities or any(attack.notes for attack in self.model.attacks):
            return gettext("Abilities and notes are on its card, rev %(code)s.", code=self.revision)
        # Translators: The code of the revision of its card.
        return gettext("Card rev %(code)s.", code=self.revision)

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
        return unbroken(joined(", ", attack.area and pgettext("attack", "area"), reach(attack.reach), wait))

    def panel(self, region: Region) -> Canvas:
        return track(self.model.stats.sr, region.width, across=_BOXES_IN_A_ROW, step=self._step, marks=self._marks)

    def sr_track(self, width: float) -> pictures.Track:
        swarm = self.model.swarm
        # Translators: What a swarm does at the bar on its damage track.
        notes = [gettext("flees") if swarm.flees else gettext("half bonuses")] if swarm else []
        return pictures.long_track(self.model.stats.sr, width, 4, self._marks, struck=self.lost("sr"), notes=notes)

    @property
    def _step(self) -> int:
        return points_per_box(self.model.stats.sr, _BOXES_ON_A_CARD)

    @property
    def _marks(self) -> list[int]:
        return [self.model.swarm.breaks_after] if self.model.swarm else []

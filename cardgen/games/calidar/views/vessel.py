"""What Calidar's ships and monsters show alike: their points, their size and how they fly."""

from typing import TypeVar

from cardgen.core.record import Record
from cardgen.draw.canvas import Canvas
from cardgen.draw.counters import CounterKind
from cardgen.draw.icons import icon
from cardgen.draw.wind_rose import wind_rose
from cardgen.games.calidar.rules.model import Damage, Monster, Movement, Ship
from cardgen.games.calidar.views.words import POINTS
from cardgen.print.views import pictures
from cardgen.print.views.view import CardView, Figure, Tag
from cardgen.print.views.words import signed
from cardgen.rules.looks import ShipLook

WINDS = {"light": "Light", "moderate": "Mod.", "strong": "Strong", "gale": "Gale"}
# For each class of `.sailing` in calidar/style.css: the wheel's width, the size of its figures, and the icon's width.
_WHEELS = {"narrow": (55, 7, 14.85), "wide": (60, 7, 16.2), "large": (77, 8.5, 20)}
_WIDE_TEXT = 170  # points


VesselT = TypeVar("VesselT", Ship, Monster)


class PointOfSail(Record):
    name: str
    angles: str
    tint: str


class Speed(Record):
    mv: int
    by_sail: bool


class Sailing(Record):
    """The wheel and the table of MV."""

    size: str
    wheel: Canvas
    icon: Canvas
    points: list[PointOfSail]
    winds: dict[str, tuple[str, list[Speed]]]  # each wind's title and its row


class VesselView(CardView[VesselT]):
    wind_headings = 12

    @property
    def counters(self) -> dict[CounterKind, int]:
        return super().counters | {"fire": 0, "altitude": 2}

    @property
    def corner(self) -> str:
        return f"Class {self.shown['class']}"

    @property
    def points(self) -> str:
        if not self._card.workings["points"].printed:
            return ""
        return f"{self.shown['points']} {'point' if self.model.stats.points == 1 else 'points'}"

    @property
    def size_modifier(self) -> str:
        return f"{signed(self.model.size_modifier)}% to be hit" if self.model.size_modifier else ""

    @property
    def tags(self) -> list[Tag]:
        return [tag for tag in (Tag(self.points, is_strong=True), Tag(self.size_modifier)) if tag.text]

    @property
    def sheet_tags(self) -> list[Tag]:
        """With the points that her losses leave her."""
        now = f"{self.model.prior.points} of " if self.model.prior else ""
        return [Tag(now + tag.text, tag.is_strong) if tag.text == self.points else tag for tag in self.tags]

    @property
    def natural_hit(self) -> str:
        return f"A natural {roll} or more always hits." if (roll := self.model.natural_hit) else ""

    @property
    def climbs_freely(self) -> bool:
        return bool(self.model.stats.climb or self._movement.dive is None or self.dagger("climb"))

    @property
    def has_underlining(self) -> bool:
        return bool(_not_by_sail(self.model))

    def sailing(self, width: float = 0) -> Sailing:
        """For text of this width, or else for a sheet."""
        size = "large" if not width else "wide" if width >= _WIDE_TEXT else "narrow"
        diameter, text_size, icon_size = _WHEELS[size]
        moves, table, marks = self._movement, self.model.stats.mv_table, _not_by_sail(self.model)
        speeds = [table["moderate"][point - 1] for point in moves.headings]
        tints = [list(POINTS.values())[point - 1] for point in moves.headings]
        rows = {
            wind: [Speed(mv, not (marks and marks[wind][point])) for point, mv in enumerate(table[wind])]
            for wind in WINDS
        }
        return Sailing(
            size=size,
            wheel=wind_rose(speeds, tints, diameter, text_size),
            icon=pictures.scaled(icon(moves.drive, self._masts), icon_size),
            points=list(map(PointOfSail, POINTS, angles(moves), POINTS.values())),
            winds={wind: (title + self.dagger("mv", "mv_table"), rows[wind]) for wind, title in WINDS.items()},
        )

    def dice(self, damage: Damage) -> str:
        return str(damage.dice).replace("-", "−")

    @property
    def _masts(self) -> int:
        return self.look.masts if isinstance(self.look, ShipLook) and self.look.sets else 0

    @property
    def _movement(self) -> Movement:
        assert self.model.movement
        return self.model.movement

    @property
    def _defenses(self) -> list[Figure]:
        return [Figure(self.shown["sr"], "SR"), Figure(self.shown["ar"], f"AR · hit on {self.shown['hit_score']}")]


def angles(movement: Movement) -> list[str]:
    """The angles off the wind at which each point of sail applies."""
    steps, spans = len(movement.headings) - 1, []
    for point in range(1, 6):
        own = [180 * step // steps for step, found in enumerate(movement.headings) if found == point]
        if len(own) < 2:
            spans.append(f"{own[0]}°" if own else "–")
        else:
            spans.append(f"{own[0]}°+" if own[-1] == 180 else f"{own[0]}–{own[-1]}°")
    return spans


def _not_by_sail(vessel: Ship | Monster) -> dict[str, list[bool]] | None:
    """The cells of the MV table in which another drive beats the sails, if there are any."""
    if not (vessel.movement and (sailing := vessel.movement.by_drive.get("sails"))):
        return None
    marks = {
        wind: [best > own for best, own in zip(row, sailing[wind], strict=True)]
        for wind, row in vessel.stats.mv_table.items()
    }
    return marks if any(map(any, marks.values())) else None

"""What Calidar's ships and monsters show alike: their points, their abilities and how they fly."""

from functools import cached_property
from typing import ClassVar, TypeVar

from markupsafe import Markup
from msgspec.structs import replace

from cardgen.core.record import Record
from cardgen.draw.canvas import Canvas
from cardgen.draw.counters import CounterKind
from cardgen.draw.icons import icon
from cardgen.draw.wind_rose import wind_rose
from cardgen.games.calidar.rules import effects, riders
from cardgen.games.calidar.rules.design import MonsterDesign, ShipDesign
from cardgen.games.calidar.rules.model import Damage, Monster, Movement, Ship
from cardgen.games.calidar.rules.movement import WINDS
from cardgen.games.calidar.views import heads
from cardgen.games.calidar.views.effect_words import worded
from cardgen.games.calidar.views.words import POINTS, dice, element, percent, with_dice
from cardgen.language.messages import gettext, ngettext, pgettext
from cardgen.print.views import pictures
from cardgen.print.views.abbreviation import shortened
from cardgen.print.views.view import CardView, Figure, Tag
from cardgen.print.views.words import figure
from cardgen.read.spelling import sentence
from cardgen.rules.card import Ability, Card
from cardgen.rules.looks import ShipLook

# A sheet works out each roll in full, so it leaves only mending and the elements to the player.
COUNTED_ON_A_SHEET = tuple(name for name in effects.NUMBERS if name != "mends")
_WIDE_TEXT = 170  # points
_LEAST_TABLE = 104  # points; on a narrower card the table takes the wheel's place
_WIND_COLUMN, _WIND_TEXT = 0.21, 0.93  # shares of the table's width, and of the size of its figures


VesselT = TypeVar("VesselT", Ship, Monster)


class _Sizes(Record):
    """In points."""

    wheel: float
    text: float
    icon: float
    indent: float  # of the table
    heads: float


# For each class of `.sailing` in calidar/style.css.
_SIZES = {
    "narrow": _Sizes(55, 7, 14.85, 58, 6),
    "wide": _Sizes(60, 7, 16.2, 63, 6),
    "large": _Sizes(77, 8.5, 20, 85, 6.5),
    "low": _Sizes(58, 8.5, 15, 61, 6.5),
}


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
    counted_effects: ClassVar[tuple[str, ...]] = ("sr", "ar", "mv", "turn", "damage")  # in the figures on its card
    element = staticmethod(element)
    percent = staticmethod(percent)

    def __init__(self, card: Card) -> None:
        super().__init__(card)
        self.abilities = self._worded(self.counted_effects)

    @property
    def sheet_abilities(self) -> tuple[Ability, ...]:
        return self._worded(COUNTED_ON_A_SHEET)

    def _worded(self, counted: tuple[str, ...], *, with_text: bool = True) -> tuple[Ability, ...]:
        design: ShipDesign | MonsterDesign = self._card.model.design
        idle = {name for name in effects.NUMBERS if effects.is_overridden(name, self._card.overrides)}
        idle.update(effects.idle_effects(design))
        abilities = (own if with_text else replace(own, text="") for own in design.abilities)
        return tuple(worded(ability, counted, idle) for ability in abilities)

    @property
    def counters(self) -> dict[CounterKind, int]:
        return super().counters | {"fire": 0, "altitude": 2}

    @cached_property
    def corner(self) -> str:
        # Translators: Its maneuver class, a letter from A to D.
        return gettext("Class %(letter)s", letter=self.shown["class"])

    @cached_property
    def points(self) -> str:
        if not self._card.workings["points"].printed:
            return ""
        return ngettext("%(num)s point", "%(num)s points", self.model.stats.points, num=self.shown["points"])

    @property
    def hit_on(self) -> str:
        """The roll that hits it, with its size counted."""
        return figure(self.model.needed_to_hit) + self.dagger("hit_score")

    @property
    def tags(self) -> list[Tag]:
        return [Tag(self.points, is_strong=True)] if self.points else []

    @property
    def sheet_tags(self) -> list[Tag]:
        """With the points that her losses leave her."""
        prior, whole, shown = self.model.prior, self.model.stats.points, self.shown["points"]
        if not (self.points and prior and prior.points < whole):
            return self.tags
        text = ngettext("%(left)s of %(num)s point", "%(left)s of %(num)s points", whole, left=prior.points, num=shown)
        return [Tag(text, is_strong=True)]

    @property
    def natural_hit(self) -> str:
        if not (roll := self.model.natural_hit):
            return ""
        return gettext("Hit on %(needed)s, but a natural %(roll)s or more always hits.", needed=self.hit_on, roll=roll)

    @property
    def innate_speeds(self) -> list[tuple[str, int]]:
        """The name and MV of each drive that needs no wind."""
        names = {
            "oars": pgettext("drive", "Oars"),
            "engine": pgettext("drive", "Engine"),
            "magic": pgettext("drive", "Magic"),
        }
        return [(names[drive], mv) for drive, mv in self._movement.innate.items()]

    @property
    def climbs_freely(self) -> bool:
        return bool(self.model.stats.climb or self._movement.dive is None or self.dagger("climb"))

    @property
    def has_underlining(self) -> bool:
        return bool(_not_by_sail(self.model))

    def sailing(self, width: float, size: str = "") -> Sailing:
        """A sheet names its size. On a card, that follows from the width."""
        size = size or ("wide" if width >= _WIDE_TEXT else "narrow")
        sizes = _SIZES[size]
        points, winds = _sailing_heads(max(_LEAST_TABLE, width - sizes.indent), sizes)
        moves, table, marks = self._movement, self.model.stats.mv_table, _not_by_sail(self.model)
        speeds = [table["moderate"][point - 1] for point in moves.headings]
        tints = [list(POINTS.values())[point - 1] for point in moves.headings]
        rows = {
            wind: [Speed(mv, not (marks and marks[wind][point])) for point, mv in enumerate(table[wind])]
            for wind in winds
        }
        return Sailing(
            size=size,
            wheel=wind_rose(speeds, tints, sizes.wheel, sizes.text),
            icon=pictures.scaled(icon(moves.drive, self._masts), sizes.icon),
            points=list(map(PointOfSail, points.values(), angles(moves), POINTS.values())),
            winds={wind: (title + self.dagger("mv", "mv_table"), rows[wind]) for wind, title in winds.items()},
        )

    def dice(self, damage: Damage) -> str:
        return dice(damage.dice)

    def damage(self, damage: Damage) -> Markup:
        return with_dice(damage)

    def rider(self, damage: Damage) -> str:
        return riders.printed(damage)

    @property
    def _masts(self) -> int:
        return self.look.masts if isinstance(self.look, ShipLook) and self.look.sets else 0

    @property
    def _movement(self) -> Movement:
        assert self.model.movement
        return self.model.movement

    @property
    def _defenses(self) -> list[Figure]:
        # Translators: A caption under its armor rating. An attack needs this roll to hit it.
        armor = gettext("AR · hit on %(roll)s", roll=self.hit_on)
        # Translators: Structure rating, the damage that a vessel can take. Two or three letters, the same everywhere.
        return [Figure(self.shown["sr"], gettext("SR")), Figure(self.shown["ar"], armor)]


def _sailing_heads(width: float, sizes: _Sizes) -> tuple[dict[str, str], dict[str, str]]:
    """Those of the points of sail and of the winds, in a table of this width."""

    def winds() -> dict[str, str]:
        return {wind: sentence(title) for wind, title in heads.winds().items()}

    point, wind = width * (1 - _WIND_COLUMN) / len(POINTS) - 0.5, width * _WIND_COLUMN
    return (
        shortened(heads.points_of_sail, dict.fromkeys(POINTS, point), sizes.heads, bold=True),
        shortened(winds, dict.fromkeys(WINDS, wind), sizes.text * _WIND_TEXT, bold=True),
    )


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

"""From a definition's values to all that its card, sheet and tile show."""

from collections.abc import Mapping
from typing import Any

from cardgen.read.spelling import sentence
from cardgen.rules.data_games import pictures
from cardgen.rules.data_games.bodies import body_of, entry_of, printable
from cardgen.rules.data_games.parts import CardRules, DiagramRule, SheetRules, TrackRule
from cardgen.rules.data_games.scopes import Calculation, Level
from cardgen.rules.data_games.weapons import Armament, armament_of, bearing_on
from cardgen.rules.formulas.limits import FormulaError
from cardgen.rules.formulas.lookups import part_of
from cardgen.rules.formulas.operators import listed, whole
from cardgen.rules.formulas.syntax import Formula
from cardgen.rules.formulas.values import Value, as_data, is_number, words
from cardgen.rules.kind import Cover, DataModel
from cardgen.rules.looks import Look, Quarter, ShipLook
from cardgen.rules.outline import Diagram, Entry, Outline, Track

_USUAL_FIGURES = 4
_MOST_BOXES, _MOST_COUNTERS = 100_000, 100
_LONGEST_BADGE = 5  # characters


def model_of(calculation: Calculation) -> DataModel:
    """Raises Failure."""
    parts, top = calculation.rules.parts, calculation.top
    card, sheet, face = parts.card or CardRules(), parts.sheet or SheetRules(), _Face(top)
    label = sentence(parts.label or parts.name.replace("-", " "))
    settings = {name: face.setting(name, formula) for name, formula in card.picture.items()}
    color = top.get("color") or (face.setting("color", card.color) if card.color else None)
    look, color = pictures.look_of(settings, parts.name, color, is_vessel=bool(parts.vessel))
    armament = armament_of(calculation, with_mounts=card.diagram.kind != "arcs")
    figures = _figures(top, card, parts.fields, calculation.rules.added)
    badge = _badge(top, card, figures, is_vessel=bool(parts.vessel))
    leading = [entry.name for entry in figures]
    counters = {name: face.count(own, _MOST_COUNTERS) for name, own in (sheet.counters or {}).items()}
    outline = Outline(
        label=label,
        badge=badge.value if badge else "",
        corner=face.text(card.corner) or (_captioned(badge) if badge else label),
        details=face.text(card.details),
        scenery=settings.get("scenery") or _usual_scenery(look),
        figures=figures,
        diagram=_diagram(card.diagram, face, armament, look),
        weapons=tuple(armament.weapons),
        card=body_of(calculation, parts.card, leading, armament.numbers),
        sheet=body_of(calculation, parts.sheet, leading, armament.numbers),
        tracks=tuple(filter(None, map(face.track, sheet.tracks))),
        logs=tuple(filter(None, map(face.text, sheet.logs))),
        counters=None if sheet.counters is None else counters,
        compass=sheet.compass,
    )
    # A subtitle that the definition gives takes the place of the game's, unless the game's makes use of it.
    own = "" if card.subtitle and "subtitle" in card.subtitle.names else top.get("subtitle")
    cover = Cover(own or face.text(card.subtitle) or label, badge.name if badge else "", color, look)
    with top.uncited():
        return DataModel(as_data(top), outline, cover, armament.figures)


class _Face:
    """The scope of a card's own words, in which an overridden stat has its dagger."""

    def __init__(self, top: Level) -> None:
        self.top, self.named, self.uncited = top, top.named, top.uncited

    def shown(self, name: str) -> str:
        return self.top.shown(name) + ("†" if name in self.top.calculation.sheet.overrides else "")

    def value(self, formula: Formula) -> Value:
        return self.top.evaluated(formula, "the card", self).value

    def text(self, formula: Formula | None) -> str:
        return " ".join(words(self.value(formula)).split()) if formula else ""

    def setting(self, name: str, formula: Formula) -> Any:
        with self.top.blaming(formula, f"the card's {name}"):
            return pictures.setting(name, self.top.evaluated(formula, f"the card's {name}").value)

    def count(self, formula: Formula, most: int) -> int:
        with self.top.blaming(formula, "the sheet"):
            if (count := whole(self.value(formula) or 0)) > most:
                raise FormulaError(
                    f"{count:,} is over the limit of {most:,}", "Let each box or counter stand for more."
                )
        return max(0, count)

    def track(self, rule: TrackRule) -> Track | None:
        if not (boxes := self.count(rule.boxes, _MOST_BOXES)):
            return None
        name = rule.boxes.text.removeprefix("=").strip()
        label = self.text(rule.label) or sentence(self.top.style(name).label)
        marks = (self.count(mark, _MOST_BOXES) for mark in rule.marks)
        return Track(label, boxes, tuple(mark for mark in marks if 0 < mark < boxes), self.text(rule.remark))


def _figures(top: Level, card: CardRules, fields: Mapping[str, Any], added: frozenset[str]) -> tuple[Entry, ...]:
    """Where the game names none, the first few numbers lead, and stats before fields."""
    if card.figures is not None:
        return tuple(
            entry_of(top, named.name, named.label) or Entry(named.name, named.label or top.style(named.name).label, "–")
            for named in card.figures
        )
    names = sorted(printable(top, fields), key=lambda name: name not in top.stats)
    numbers = [name for name in names if name not in added and is_number(top.get(name))]
    return tuple(filter(None, (entry_of(top, name) for name in numbers[:_USUAL_FIGURES])))


def _badge(top: Level, card: CardRules, figures: tuple[Entry, ...], *, is_vessel: bool) -> Entry | None:
    """A vessel's tile needs a figure, so hers is the first that fits, where the game names none."""
    if card.badge:
        return entry_of(top, card.badge.name)
    return next((entry for entry in figures if is_vessel and len(entry.value) <= _LONGEST_BADGE), None)


def _captioned(badge: Entry) -> str:
    return f"{sentence(badge.label)} {badge.value}"


def _usual_scenery(look: Look) -> str:
    if isinstance(look, ShipLook):
        return "space" if look.hull == "starship" else "sea" if look.afloat else ""
    return ""


def _diagram(rule: DiagramRule, face: _Face, armament: Armament, look: Look) -> Diagram:
    kind = rule.kind
    if not kind and isinstance(look, ShipLook):
        kind = "arcs" if look.hull == "starship" and armament.is_placed else "plan"
    if kind == "arcs":
        return Diagram(kind, rule.small, quarters=_quarters(rule.armor, face, armament))
    if kind == "wind" and rule.speeds:
        with face.top.blaming(rule.speeds, "the wind wheel"):
            speeds = tuple(map(whole, listed(face.value(rule.speeds))))
            if len(speeds) not in (4, 5, 7) or min(speeds) < 0:
                advice = "Give 4, 5 or 7 speeds, none below 0, from dead into the wind to dead before it."
                raise FormulaError(f"its speeds are {words(list(speeds))}", advice)
        return Diagram(kind, rule.small, speeds=speeds)
    if kind == "track" and rule.track and (track := face.track(rule.track)):
        return Diagram(kind, rule.small, track=track)
    return Diagram("plan" if kind == "plan" and isinstance(look, ShipLook) else "nothing", rule.small)


def _quarters(armor: Formula | None, face: _Face, armament: Armament) -> dict[str, Quarter]:
    quarters = {}
    for side in ("fore", "port", "starboard", "aft"):
        figure = None
        if armor:
            with face.top.blaming(armor, "the diagram's armor"):
                value = face.value(armor)
                value = part_of(value, side) if isinstance(value, Mapping) else value
                figure = None if value is None else whole(value)
        quarters[side] = Quarter(figure, tuple(own.number for own in armament.weapons if bearing_on(side, own)))
    return quarters

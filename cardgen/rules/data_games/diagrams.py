"""Which diagram a card has, and the figures in it."""

from collections.abc import Mapping, Sequence

from cardgen.rules.data_games.face_scope import FaceScope
from cardgen.rules.data_games.parts import DiagramRule
from cardgen.rules.data_games.tracks import TrackMaker
from cardgen.rules.data_games.weapons import Armament, bearing_on
from cardgen.rules.facings import BEARINGS
from cardgen.rules.formulas.limits import FormulaError
from cardgen.rules.formulas.lookups import part_of
from cardgen.rules.formulas.operators import listed, whole
from cardgen.rules.formulas.syntax import Formula
from cardgen.rules.formulas.values import words
from cardgen.rules.looks import Look, Quarter, ShipLook
from cardgen.rules.outline import Diagram, Track


def diagram_of(
    rule: DiagramRule, maker: TrackMaker, armament: Armament, look: Look, tracks: Sequence[Track]
) -> Diagram:
    """Where the game names none, it shows where her weapons are, or else her first track."""
    face, kind, has_deck = maker.face, rule.kind, isinstance(look, ShipLook)
    if not kind and armament.is_placed:
        has_plan = isinstance(look, ShipLook) and look.hull != "starship"
        if not armament.is_unread or (has_plan and armament.is_stationed):
            kind = "plan" if has_plan else "arcs"
    if kind in ("", "track") and not rule.track and tracks:
        return Diagram("track", rule.small, track=tracks[0])
    if kind == "arcs" and ((kind := _kind_of_arcs(armament)) != "armor" or rule.armor):
        return Diagram(kind, rule.small, quarters=_quarters(rule.armor, face, armament))
    if kind == "wind" and rule.speeds:
        with face.top.blaming(rule.speeds, "the wind wheel"):
            speeds = tuple(map(whole, listed(face.value(rule.speeds))))
            if len(speeds) not in (4, 5, 7) or min(speeds) < 0:
                advice = "Give 4, 5 or 7 speeds, none below 0, from dead into the wind to dead before it."
                raise FormulaError(f"its speeds are {words(list(speeds))}", advice)
        return Diagram(kind, rule.small, speeds=speeds)
    if kind == "track" and rule.track and (own := maker.tracks(rule.track)):
        if own[1:]:
            with face.top.blaming(rule.track.boxes, "the diagram"):
                raise FormulaError("it has room for one track, not a group of them", "Name one part of the group.")
        return Diagram(kind, rule.small, track=own[0])
    return Diagram("plan" if kind == "plan" and has_deck else "nothing", rule.small)


def _kind_of_arcs(armament: Armament) -> str:
    """Four sides would mislead where weapons bear in other arcs, or where cardgen cannot tell how they bear."""
    if any(arc.span != 360 and (arc.span != 90 or arc.bearing % 90) for arc in armament.arcs):
        return "fans"
    ways = {way for weapon in armament.weapons for way in weapon.facings}
    is_unknown = armament.is_unread or (ways and not armament.is_placed) or ways - {*BEARINGS, "pivot", "center"}
    return "armor" if is_unknown else "arcs"


def _quarters(armor: Formula | None, face: FaceScope, armament: Armament) -> dict[str, Quarter]:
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

"""The drawings that templates may ask for, as `draw.NAME(…)`."""

import zlib
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from cardgen.drawing import creature, ship
from cardgen.drawing.arcs import arc_diagram
from cardgen.drawing.badge import badge
from cardgen.drawing.calibration import calibration_back, calibration_front
from cardgen.drawing.canvas import Canvas
from cardgen.drawing.colors import deep
from cardgen.drawing.compass import compass, wind_arrow
from cardgen.drawing.counters import counters
from cardgen.drawing.deck_plan import deck_plan
from cardgen.drawing.icons import icon
from cardgen.drawing.looks import CreatureLook, Mount, ShipLook
from cardgen.drawing.ruler import ruler
from cardgen.drawing.scenery import backdrop
from cardgen.drawing.tile import copy_number, tile
from cardgen.drawing.track import boxes, log, points_per_box, ruling, track
from cardgen.drawing.wind_rose import wind_rose

Look = Mapping[str, Any]


def side_view(look: Look) -> Canvas:
    return creature.side_view(CreatureLook(**look)) if "body" in look else ship.side_view(ShipLook(**look))


def top_view(look: Look) -> Canvas:
    return creature.top_view(CreatureLook(**look)) if "body" in look else ship.top_view(ShipLook(**look))


def plan(look: Look, mounts: Sequence[Mapping[str, Any]], width: float, height: float, **options: Any) -> Canvas:
    placed = [Mount(**{**mount, "arcs": tuple(map(tuple, mount["arcs"]))}) for mount in mounts]
    # Its numbers are white on the ship's colour.
    dark = ShipLook(**{**look, "color": deep(look.get("color", ShipLook.color))})
    return deck_plan(dark, placed, width, height, **options)


def seed(name: str) -> int:
    """A steady number for a name, to vary the scenery."""
    return zlib.crc32(name.encode())


DRAW = {
    "side_view": side_view,
    "top_view": top_view,
    "deck_plan": plan,
    "arc_diagram": arc_diagram,
    "backdrop": lru_cache(maxsize=64)(backdrop),
    "badge": badge,
    "icon": icon,
    "wind_rose": wind_rose,
    "track": track,
    "boxes": boxes,
    "log": log,
    "ruling": ruling,
    "points_per_box": points_per_box,
    "seed": seed,
    "tile": tile,
    "copy_number": copy_number,
    "counters": counters,
    "compass": compass,
    "wind_arrow": wind_arrow,
    "ruler": ruler,
    "calibration_front": calibration_front,
    "calibration_back": calibration_back,
}

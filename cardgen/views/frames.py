"""What lies under a card's running text: its front, and the band across each further face."""

import math
from typing import NamedTuple

from cardgen.views.regions import Region, RegionPlan, Regions
from cardgen.views.titles import Title, ems, title
from cardgen.views.view import CardView, View

_LINE = 7  # points that a band grows by, for each further line
# How much goes on one line of a band, in the smallest type.
_NAME_EMS, _SUBTITLE_LETTERS = 16, 48
_EMS_ABOVE_A_SUBTITLE = 22
_EMBLEM_EMS = 3


class Frame(NamedTuple):
    is_front: bool
    is_blank: bool  # no text reaches it, so it is ruled for notes
    title: Title
    numbering: str  # such as "1 of 2", where there are several cards


def regions_of_card(view: View, plan: RegionPlan, width: float, height: float) -> Regions:
    for_name = _LINE * math.ceil(max(ems(view.name) / (_NAME_EMS - _EMBLEM_EMS * bool(view.livery)) - 2, 0))
    grown: dict[str, float] = {"back_head": for_name}
    if not isinstance(view, CardView):
        return plan.card(width, height, "panel", grown)
    lines = len(view.subtitle_line) // _SUBTITLE_LETTERS + (ems(view.name) > _EMS_ABOVE_A_SUBTITLE)
    grown |= {"head": for_name + _LINE * lines, "panel": view.panel_growth}
    return plan.card(width, height, view.panel_region, grown)


def frames(view: View, regions: Regions, cards: int, filled: int) -> list[Frame]:
    """One for each face. The first `filled` of them hold the front and the text."""
    numberings = [f"{face // 2 + 1} of {cards}" if cards > 1 else "" for face in range(2 * cards)]
    room = regions.numbered_title if cards > 1 else regions.back_title
    indent = regions.back_emblem.right + 3 - room.left if view.livery else 0
    small = title(view.name, Region(room.left + indent, room.top, room.width - indent, room.height), 11)
    made = [Frame(False, face >= filled, small, numbering) for face, numbering in enumerate(numberings)]
    if isinstance(view, CardView):
        made[0] = Frame(True, False, title(view.name, regions.title, 16, view.subtitle_line), numberings[0])
    return made

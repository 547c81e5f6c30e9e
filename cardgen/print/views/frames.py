"""What lies under a card's running text: its front, and the band across each further face."""

import math

from cardgen.core.record import Record
from cardgen.draw.canvas import Canvas
from cardgen.draw.colors import WHITE
from cardgen.language.messages import gettext
from cardgen.print.views.figure_band import shortfall, sizes_on
from cardgen.print.views.logo import Logo
from cardgen.print.views.regions import Region, RegionPlan, Regions
from cardgen.print.views.titles import Title, ems, title
from cardgen.print.views.view import CardView, View

_LINE = 7  # points that a band grows by, for each further line
# How much goes on one line of a poker card's band, in the smallest type, and how wide that line is in points.
_NAME_EMS, _SUBTITLE_LETTERS = 16, 48
_FRONT_LINE, _BACK_LINE = 132, 116
_EMS_ABOVE_A_SUBTITLE = 22
_EMBLEM_EMS = 3
_GAP = 3  # points between a name and the picture before it
_CORNER_LETTERS, _CORNER_LETTER = 10, 3.2  # that the corner has room for, and the points that each takes
_LEAST_ART = 12  # points, which hold the revision code
_BARE_FOOT = 18  # points: a foot with no figures still keeps the words above it inside the cut


class Frame(Record):
    is_front: bool
    is_blank: bool  # no text reaches it, so it is ruled for notes
    title: Title
    numbering: str  # such as "1 of 2", where there are several cards
    logo: tuple[Canvas, Region] | None = None


def panel_of(view: View) -> str:
    """The name of the region for its diagram."""
    return view.panel_region if isinstance(view, CardView) else "panel"


def regions_of_card(view: View, plan: RegionPlan, width: float, height: float, logo: Logo | None = None) -> Regions:
    panel = panel_of(view)
    plain, name = plan.card(width, height, panel, {}), ems(view.name)
    front = min(1, _beside(plain.title, logo.within(plain.logo) if logo else None).width / _FRONT_LINE)
    back = min(
        1, _beside(_clear_of(plain.numbered_title, view.corner), _back_logo(view, plain, logo)).width / _BACK_LINE
    )

    def for_name(share: float) -> float:
        return _LINE * math.ceil(max(name / (_NAME_EMS * share - _EMBLEM_EMS * bool(view.livery)) - 2, 0))

    grown: dict[str, float] = {"back_head": for_name(back)}
    if isinstance(view, CardView):
        lines = len(view.subtitle_line) // (_SUBTITLE_LETTERS * front) + (name > _EMS_ABOVE_A_SUBTITLE * front)
        grown["head"] = for_name(front) + _LINE * lines
        # Figures take several rows only if that leaves something of the picture.
        for may_stack in (True, False):
            taller = shortfall(view.figures, plain.figures, sizes_on(plain), may_stack=may_stack)
            foot = taller if view.figures else _BARE_FOOT - plain.foot.height
            grown |= {"foot": foot, "figures": taller, "panel": 0}
            grown["panel"] = view.panel_growth(plan.card(width, height, panel, grown))
            if (regions := plan.card(width, height, panel, grown)).art.height >= _LEAST_ART:
                return regions
    return plan.card(width, height, panel, grown)


def frames(
    view: View, regions: Regions, cards: int, filled: int, logo: Logo | None = None, *, line_art: bool = False
) -> list[Frame]:
    """One for each face. The first `filled` of them hold the front and the text."""

    def shown(place: Region | None) -> tuple[Canvas, Region] | None:
        return (logo.picture(place, WHITE if line_art else view.color), place) if logo and place else None

    numberings = [_numbering(face // 2 + 1, cards) for face in range(2 * cards)]
    room, place = regions.numbered_title if cards > 1 else regions.back_title, _back_logo(view, regions, logo)
    small = title(view.name, _beside(_clear_of(room, view.corner), regions.back_emblem if view.livery else place), 11)
    made = [Frame(False, face >= filled, small, number, shown(place)) for face, number in enumerate(numberings)]
    if isinstance(view, CardView):
        place = logo.within(regions.logo) if logo else None
        room = regions.title if view.badge_text else regions.wide_title
        large = title(view.name, _beside(room, place), 16, view.subtitle_line, 6.5 if regions.is_narrow else 7.5)
        made[0] = Frame(True, False, large, "" if regions.is_narrow else numberings[0], shown(place))
    return made


def _numbering(card: int, cards: int) -> str:
    # Translators: Which of a ship's cards this is. Keep it as short as the English.
    return gettext("%(card)s of %(cards)s", card=card, cards=cards) if cards > 1 else ""


def _clear_of(room: Region, corner: str) -> Region:
    """A long corner takes some of the name's room."""
    excess = max(0, len(corner) - _CORNER_LETTERS) * _CORNER_LETTER
    return Region(room.left, room.top, room.width - excess, room.height) if excess else room


def _back_logo(view: View, regions: Regions, logo: Logo | None) -> Region | None:
    """A fleet's emblem takes its place, and a narrow card has no room for it."""
    return logo.within(regions.back_logo) if logo and not (view.livery or regions.is_narrow) else None


def _beside(room: Region, picture: Region | None) -> Region:
    """What is left of a name's room. A logo that was moved elsewhere takes none."""
    if not picture or picture.top >= room.bottom or not room.left - _GAP < picture.right < room.right - _GAP:
        return room
    return Region(picture.right + _GAP, room.top, room.right - picture.right - _GAP, room.height)

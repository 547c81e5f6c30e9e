"""Short pages that share a sheet of paper, with dashes to cut along. Distances are in points, from the top left."""

from collections.abc import Sequence

from msgspec.structs import replace

from cardgen.core.printing import PAGES, PAPERS, Printing
from cardgen.core.record import Record
from cardgen.print.pages.imposition import MARGIN, Page, Placement
from cardgen.print.render.faces import Face

_CLEAR = 5.5  # the least that is left bare on each side of a cut
_HAIR = 1  # shown above a handout's top, so that no border is clipped


class Handout(Record):
    """What one player is handed, such as a roster or a record sheet."""

    name: str
    faces: list[Face]

    @property
    def height(self) -> float:
        """The paper that it needs. One that runs on shares none, since it may be printed on both sides."""
        face, *more = self.faces
        return face.span[1] - face.span[0] + 2 * _CLEAR if face.span and not more else float("inf")


def shared_pages(handouts: Sequence[Handout], printing: Printing) -> list[list[Page]]:
    """Each list is one page that some handouts share, or all the pages of one handout."""
    heights = [handout.height for handout in handouts]
    room, in_order = PAGES[printing.paper][1] - 2 * (MARGIN + _HAIR - _CLEAR), range(len(handouts))
    # Neighbours stay together, unless taking the tallest first saves paper.
    orders = (in_order, sorted(in_order, key=lambda number: -heights[number]))
    groups = min((_first_fit(order, heights, room) for order in orders), key=len)
    return [_pages([handouts[number] for number in group], room) for group in sorted(map(sorted, groups))]


def on_paper(pages: Sequence[Page], printing: Printing) -> list[Page]:
    """Pages to read, as they are printed. Large paper takes two, side by side."""
    if not printing.is_large:
        return list(pages)
    (half, _), (height, width), sheets = PAGES[printing.paper], PAPERS[printing.paper], []
    for number, page in enumerate(pages):
        if not (left := number % 2 * half):
            sheets.append(Page(width, height, dashes=[(half, 0, half, height)]))
        sheets[-1].placements += [replace(own, x=own.x + left) for own in page.placements]
        sheets[-1].dashes += [(x + left, y, to_x + left, to_y) for x, y, to_x, to_y in page.dashes]
        sheets[-1].names += page.names
    return sheets


def document_pages(faces: Sequence[Face], printing: Printing) -> list[Page]:
    """A text that is read and never cut. If it is one page long, it grows to fill large paper."""
    if not (printing.is_large and len(faces) == 1):
        return [replace(page, dashes=[]) for page in on_paper(list(map(Page.of, faces)), printing)]
    width, height = PAPERS[printing.paper]
    face = replace(faces[0], zoom=min(width / faces[0].width, height / faces[0].height))
    return [Page(width, height, [Placement(face, (width - face.width) / 2)])]


def _first_fit(order: Sequence[int], heights: Sequence[float], room: float) -> list[list[int]]:
    groups: list[list[int]] = []
    left: list[float] = []
    for number in order:
        place = next((place for place, spare in enumerate(left) if heights[number] <= spare), len(left))
        if place == len(left):
            groups.append([])
            left.append(room)
        groups[place].append(number)
        left[place] -= heights[number]
    return groups


def _pages(handouts: list[Handout], room: float) -> list[Page]:
    pages = list(map(Page.of, handouts[0].faces)) if len(handouts) == 1 else [_stacked(handouts, room)]
    pages[0].names = tuple(handout.name for handout in handouts)
    return pages


def _stacked(handouts: list[Handout], room: float) -> Page:
    """They share the spare room evenly, which gives each more lines for notes."""
    page = Page(handouts[0].faces[0].width, handouts[0].faces[0].height)
    spare, top = (room - sum(handout.height for handout in handouts)) / len(handouts), (page.height - room) / 2
    for handout in handouts:
        (face,) = handout.faces
        assert face.span
        start, end = face.span
        if page.placements:
            page.dashes.append((0, top, page.width, top))
        # A bleed of less than nothing hides the rest of the face.
        hidden = (0, min(0, _HAIR - start), 0, min(0, end + spare - face.height))
        page.placements.append(Placement(face, 0, top + _CLEAR - start, bleed=hidden))
        top += handout.height + spare
    return page

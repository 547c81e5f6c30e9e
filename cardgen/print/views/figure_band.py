"""The main figures side by side in a band. Their sizes are chosen together, so that they match."""

from collections.abc import Callable, Sequence
from itertools import combinations, pairwise

from msgspec.structs import replace

from cardgen.core.printing import SMALLEST_TEXT
from cardgen.core.record import Record
from cardgen.draw.text_width import width_of
from cardgen.print.views.measure import lines_of
from cardgen.print.views.regions import Region, Regions

_CAPTION_LETTER = 3.1  # points
_FIGURE_LETTERS = 6  # of a caption, that a figure is as wide as
_LEADING = 1.15
_WORDS = 0.57  # the size of a figure that is words, as a share of the others'
_LEAST_FIGURE = 11.0  # points: a band grows, or its cells change width, before figures get smaller
_SMALLEST_FIGURE = 8.0
_WRAPPED = 7.0  # the size of words that take several lines
_AIR = 3  # points beside a figure
_MOST_ROWS = 3
_RULE = 0.3  # points of a cell that the line before it takes


class Figure(Record):
    """One of the main figures, in the band."""

    value: str
    caption: str
    is_words: bool = False


class Sizes(Record):
    """In points, as the stylesheets have them."""

    figure: float
    caption: float


class Cell(Record):
    region: Region
    # Each is 0 where the stylesheet's size fits.
    size: float = 0
    caption_size: float = 0
    words_size: float = 0  # of words that are set on lines of their own


ON_A_SHEET = Sizes(19, 7.5)


def sizes_on(regions: Regions) -> Sizes:
    return Sizes(13, 6) if regions.is_narrow else Sizes(15, 6.5)


def cells(figures: Sequence[Figure], region: Region, usual: Sizes) -> list[Cell]:
    has_room = shortfall(figures, region, usual, may_stack=True) <= 1
    places = _places(figures, region, may_stack=has_room)
    pairs = list(zip(figures, places, strict=True))
    caption = _caption_size(pairs, usual)
    widest = [
        (place.width - _AIR) / width_of(own.value or " ", 1, bold=True) for own, place in pairs if not own.is_words
    ]
    tallest = [(place.height - _caption_height(own, place, caption)) / _LEADING for own, place in pairs]
    size = max(SMALLEST_TEXT, int(2 * min([usual.figure, *widest, *tallest])) / 2)
    return [
        Cell(
            place,
            size if size < usual.figure else 0,
            caption if caption < usual.caption else 0,
            _words_size(own, place) if own.is_words and _must_wrap(own, place, size) else 0,
        )
        for own, place in pairs
    ]


def shortfall(figures: Sequence[Figure], region: Region, usual: Sizes, *, may_stack: bool = False) -> float:
    """How much taller the region must be for long captions and words."""
    pairs = list(zip(figures, _places(figures, region, may_stack=may_stack), strict=True))
    caption = _caption_size(pairs, usual)

    def height(own: Figure, place: Region) -> float:
        wrapped = _WRAPPED * lines_of(own.value, _WRAPPED, place.width - 1, bold=True) if own.is_words else 0
        return _LEADING * max(_LEAST_FIGURE, wrapped) + _caption_height(own, place, caption)

    rows = len({place.top for _, place in pairs})
    return max([0, *(round(rows * height(*pair) - region.height + 0.5) for pair in pairs)])


def _caption_size(pairs: Sequence[tuple[Figure, Region]], usual: Sizes) -> float:
    is_long = any(
        lines_of(own.caption, usual.caption, place.width - 0.5) > 2
        or any(width_of(word, usual.caption) + _RULE > place.width for word in own.caption.split())
        for own, place in pairs
    )
    return SMALLEST_TEXT if is_long else usual.caption


def _caption_height(figure: Figure, place: Region, size: float) -> float:
    return _LEADING * size * lines_of(figure.caption, size, place.width - 0.5)


def _words_size(figure: Figure, place: Region) -> float:
    is_long = any(width_of(word, _WRAPPED, bold=True) + _RULE > place.width for word in figure.value.split())
    return SMALLEST_TEXT if is_long else _WRAPPED


def _must_wrap(figure: Figure, place: Region, size: float) -> bool:
    return size * _WORDS < SMALLEST_TEXT or width_of(figure.value, size * _WORDS, bold=True) > place.width


def _places(figures: Sequence[Figure], region: Region, *, may_stack: bool) -> list[Region]:
    """In the fewest rows that break no word."""
    for need in (_need, _least):
        if _are_whole(figures, places := _in_a_row(figures, region, need)):
            return places
    for count in range(2, min(len(figures), _MOST_ROWS) + 1) if may_stack else ():
        if _are_whole(figures, stacked := _in_rows(figures, region, count)):
            return stacked
    return places


def _in_rows(figures: Sequence[Figure], region: Region, count: int) -> list[Region]:
    """Cut so that the fullest row has the least to hold."""
    cuts = combinations(range(1, len(figures)), count - 1)
    ways = ([figures[start:end] for start, end in pairwise((0, *own, len(figures)))] for own in cuts)
    rows, height = min(ways, key=lambda way: max(sum(map(_least, row)) for row in way)), region.height / count
    strips = (replace(region, top=region.top + number * height, height=height) for number in range(count))
    return [place for row, strip in zip(rows, strips, strict=True) for place in _in_a_row(row, strip, _need)]


def _are_whole(figures: Sequence[Figure], places: Sequence[Region]) -> bool:
    """Whether each word has room in the smallest type."""

    def widest(figure: Figure) -> float:
        parts = figure.value.split() if figure.is_words else [figure.value]
        value = (width_of(part, SMALLEST_TEXT, bold=True) for part in parts)
        return max([0, *value, *(width_of(word, SMALLEST_TEXT) for word in figure.caption.split())])

    return all(widest(own) + _RULE <= place.width for own, place in zip(figures, places, strict=True))


def _in_a_row(figures: Sequence[Figure], region: Region, need_of: Callable[[Figure], float]) -> list[Region]:
    """Of one width, unless a long word or figure needs some of its neighbours' room."""
    needs = list(map(need_of, figures))
    if not figures or max(needs) <= region.width / len(figures):
        return region.columns(len(figures))
    if sum(needs) > region.width:
        needs = list(map(_least, figures))
    spare = (region.width - sum(needs)) / len(needs)
    widths = [need + spare if spare > 0 else need * region.width / sum(needs) for need in needs]
    return [Region(region.left + sum(widths[:n]), region.top, own, region.height) for n, own in enumerate(widths)]


def _least(figure: Figure) -> float:
    """In the smallest type, so that no word is broken."""
    size, parts = (_WRAPPED, figure.value.split()) if figure.is_words else (_SMALLEST_FIGURE, [figure.value])
    widths = [width_of(part, size, bold=True) + _AIR for part in parts]
    return max([_AIR, *widths, *(width_of(word, SMALLEST_TEXT) + 1 for word in figure.caption.split())])


def _need(figure: Figure) -> float:
    size, parts = (_WRAPPED, figure.value.split()) if figure.is_words else (_LEAST_FIGURE, [figure.value])
    caption = _CAPTION_LETTER * max([_FIGURE_LETTERS, *map(len, figure.caption.split())])
    return max([caption, *(width_of(part, size, bold=True) + _AIR for part in parts)])

"""The colours that all pictures share, as #rrggbb."""

from cardgen.read.schema.colors import to_linear

INK = "#1c2530"
PAPER = "#fbf6e9"
WHITE = "#ffffff"
BLACK = "#000000"
CREAM = "#f3e2b3"  # of the lesser words on a dark band
GOLD = "#c9972c"
NAVY = "#1f4468"
_READABLE = 4.5  # the contrast ratio that WCAG asks of small text


def channels(color: str) -> tuple[int, ...]:
    return tuple(bytes.fromhex(color[1:]))


def mix(color: str, other: str, share: float) -> str:
    """Blend `share` of `other` in. Pictures use this for transparency, which printers handle badly."""
    pairs = zip(channels(color), channels(other), strict=True)
    return "#" + bytes(round(own + (theirs - own) * share) for own, theirs in pairs).hex()


def contrast(color: str, other: str) -> float:
    """WCAG's ratio, from 1 to 21."""
    darker, lighter = sorted((_luminance(color), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def is_light(color: str) -> bool:
    """Whether white text is hard to read on it. Black text never is, then."""
    return contrast(color, WHITE) < _READABLE


def shade(color: str) -> str:
    """How light a background is: "dark" takes cream or white words, "medium" only white, and "light" black."""
    return "light" if is_light(color) else "medium" if contrast(color, CREAM) < _READABLE else "dark"


def ink_on(color: str) -> str:
    return BLACK if is_light(color) else WHITE


def label_on(color: str) -> str:
    """The style of a picture's label that lies on this colour."""
    return "strong black" if is_light(color) else "reverse"


def deep(color: str) -> str:
    """For a thin mark on white paper: the colour, darkened no more than it takes to show."""
    return next(darker for step in range(21) if not is_light(darker := mix(color, BLACK, step / 20)))


def _luminance(color: str) -> float:
    red, green, blue = (to_linear(channel / 255) for channel in channels(color))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue

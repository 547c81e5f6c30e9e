"""The colours that all pictures share, as #rrggbb."""

INK = "#1c2530"
PAPER = "#fbf6e9"
WHITE = "#ffffff"
GOLD = "#c9972c"
NAVY = "#1f4468"


def channels(color: str) -> tuple[int, ...]:
    return tuple(bytes.fromhex(color[1:]))


def mix(color: str, other: str, share: float) -> str:
    """Blend `share` of `other` in. Pictures use this for transparency, which printers handle badly."""
    pairs = zip(channels(color), channels(other), strict=True)
    return "#" + bytes(round(own + (theirs - own) * share) for own, theirs in pairs).hex()


def deep(color: str) -> str:
    """The colour, darkened if need be until white text reads on it."""
    red, green, blue = channels(color)
    brightness = 0.3 * red + 0.59 * green + 0.11 * blue
    return mix(color, "#000000", 1 - 90 / brightness) if brightness > 90 else color

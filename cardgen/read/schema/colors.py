"""Any colour of CSS, as #rrggbb."""

import math
import re
from collections.abc import Callable, Iterable
from typing import Any

from cardgen.read.spelling import fold, match, nearest, suggest

# These are printers' shades rather than the screen's. Revision codes rest on the values.
COLORS = {
    "red": "#a32a1e",
    "orange": "#c8641e",
    "gold": "#c9972c",
    "yellow": "#d9b62c",
    "pink": "#d06a8c",
    "teal": "#1f7a7a",
    "green": "#3d7a45",
    "blue": "#2f5f9e",
    "purple": "#63428a",
    "black": "#33343c",
    "white": "#e9edf0",
    "gray": "#7b828a",
    "brown": "#7a5230",
    "silver": "#aeb8c2",
    "bronze": "#96692f",
    "brass": "#b5913e",
    "copper": "#b0623a",
}
_LONGEST = 100  # letters


def to_linear(share: float) -> float:
    """From a channel of sRGB, 0 to 1, to its share of the light."""
    return share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4


def _gamma(power: float) -> Callable[[float], float]:
    return lambda share: math.copysign(abs(share) ** power, share)


# For each space that tinycss2 cannot turn into sRGB: how to make it linear, and the matrix from that to linear sRGB.
_SPACES: dict[str, tuple[Callable[[float], float], tuple[tuple[float, float, float], ...]]] = {
    "srgb-linear": (float, ((1, 0, 0), (0, 1, 0), (0, 0, 1))),
    "xyz-d65": (float, ((3.24097, -1.53738, -0.49861), (-0.96924, 1.87597, 0.04156), (0.05563, -0.20398, 1.05697))),
    "xyz-d50": (float, ((3.13414, -1.61739, -0.49066), (-0.97880, 1.91625, 0.03344), (0.07196, -0.22898, 1.40539))),
    "display-p3": (to_linear, ((1.22494, -0.22494, 0), (-0.04206, 1.04206, 0), (-0.01964, -0.07864, 1.09828))),
    "a98-rgb": (_gamma(563 / 256), ((1.39836, -0.39836, 0), (0, 1, 0), (0, -0.04293, 1.04293))),
    "rec2020": (
        _gamma(2.4),
        ((1.66049, -0.58764, -0.07285), (-0.12455, 1.1329, -0.00835), (-0.01815, -0.10058, 1.11873)),
    ),
    "prophoto-rgb": (
        _gamma(1.8),
        ((2.03438, -0.72764, -0.30674), (-0.22883, 1.23174, -0.00291), (-0.00856, -0.15327, 1.16183)),
    ),
}
_BY_WAY_OF = {"hsl": "srgb", "hwb": "srgb", "lab": "xyz-d50", "lch": "xyz-d50"}
_BY_WAY_OF |= dict.fromkeys(("oklab", "oklch", "xyz"), "xyz-d65")


def color_code(text: str) -> str | None:
    """None if it is no colour. One that is partly transparent is as it would look on white paper."""
    if found := re.fullmatch(r"#?([0-9a-f]{6})|#([0-9a-f]{3})", text.lower()):
        return "#" + (found[1] or "".join(digit * 2 for digit in found[2]))
    if name := match(text, COLORS):
        return COLORS[name]
    if len(text) > _LONGEST:
        return None
    from tinycss2.color5 import parse_color  # type: ignore[import-untyped,unused-ignore]

    try:
        color = parse_color(re.sub(r"\s+\(", "(", text).rstrip("; ") if re.search("[#(]", text) else fold(text))
        if color is None or isinstance(color, str) or not color.alpha:
            return None
        shares = [_clipped(share) * color.alpha + 1 - color.alpha for share in _srgb(color)]
        return "#" + bytes(int(255 * share + 0.5) for share in shares).hex()
    except (ArithmeticError, LookupError, TypeError, ValueError, AttributeError):  # tinycss2 trips on some half-colours
        return None


def color_advice(text: str) -> str:
    """Advice for text that is not a colour."""
    from PIL.ImageColor import colormap

    if "(" in text:
        return "Write it as CSS does, as in rgb(31, 68, 104) or hsl(210, 54%, 26%)."
    advice = suggest(text, [*COLORS, *colormap] if nearest(text, colormap) else COLORS)
    return f'{advice} A code such as "#1f4468" works too.'


def _srgb(color: Any) -> Iterable[float]:
    color = color.to(_BY_WAY_OF[color.space]) if color.space in _BY_WAY_OF else color
    values = [value or 0.0 for value in color.coordinates]
    if color.space == "srgb":
        return values
    if color.space == "device-cmyk":
        return [(1 - _clipped(ink)) * (1 - _clipped(values[3])) for ink in values[:3]]
    linear, matrix = _SPACES[color.space]
    lights = [
        _clipped(sum(weight * linear(value) for weight, value in zip(row, values, strict=True))) for row in matrix
    ]
    return [12.92 * light if light <= 0.0031308 else 1.055 * light ** (1 / 2.4) - 0.055 for light in lights]


def _clipped(share: float) -> float:
    return min(1.0, max(0.0, share))

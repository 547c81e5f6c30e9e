"""Every tone of a creature, derived from its one main colour."""

from msgspec.structs import astuple

from cardgen.core.record import Record
from cardgen.draw.colors import WHITE, channels, mix

SHADOW = "#1d1233"
SUNLIGHT = "#fff3cf"
HAZE = "#dde8f0"


class Palette(Record):
    ink: str
    dark: str
    base: str
    light: str
    pale: str
    web: str
    skin: str
    horn: str = "#f4e9cd"
    gold: str = "#e5b13c"
    steel: str = "#c5cfd9"
    leather: str = "#6b4630"
    mouth: str = "#6a1524"
    eye: str = "#ffdd3c"

    def tinted(self, color: str, share: float) -> "Palette":
        return Palette(*(mix(tone, color, share) for tone in astuple(self)))


def palette_of(color: str) -> Palette:
    brightness = max(channels(color)) / 255
    # Near-black is lifted to slate, or the outlines and shadows would vanish into it.
    base = mix(color, "#737b94", max(0, 0.55 - 1.5 * brightness))
    red, _, blue = channels(base)
    # A warm belly would turn a blue or grey hide muddy.
    warm = red > blue + 12
    return Palette(
        ink=mix(base, "#120c1a", 0.86),
        dark=mix(base, SHADOW, 0.36),
        base=base,
        light=mix(base, SUNLIGHT if warm else WHITE, 0.3),
        pale=mix(base, "#ffe9ad" if warm else "#f6f6ee", 0.76),
        web=mix(base, "#ffb47c" if warm else "#d5e2ec", 0.45),
        # A grey figure is a gargoyle, and stays stone all over.
        skin=mix(base, "#f3c9a4", 0.62) if warm or brightness > 0.8 else mix(base, WHITE, 0.3),
    )

"""A filled template: its HTML, and the pictures and passages that it shows as images."""

from dataclasses import dataclass, field
from typing import NamedTuple

from markupsafe import Markup

from cardgen.draw.canvas import Canvas
from cardgen.print.render.faces import SCHEME


class Passage(NamedTuple):
    """HTML that is laid out by itself, so that cards which have it alike can share it."""

    html: str
    width: float


@dataclass
class Draft:
    line_art: bool
    html: str = ""
    parts: list[Canvas | Passage] = field(default_factory=list)

    def image(self, part: Canvas | Passage, classes: str = "", style: str = "") -> Markup:
        self.parts.append(part)
        tag = Markup('<img src="{}{}"').format(SCHEME, len(self.parts) - 1)
        tag += Markup(' class="{}"').format(classes) if classes else ""
        return tag + (Markup(' style="{}">').format(style) if style else Markup(">"))

"""A filled template: its HTML, and the pictures and passages that it shows as images."""

from markupsafe import Markup

from cardgen.core.record import Mutable, Record
from cardgen.draw.canvas import Canvas
from cardgen.print.render.faces import SCHEME


class Passage(Record):
    """HTML that is laid out by itself, so that cards which have it alike can share it."""

    html: str
    width: float


class FilledTemplate(Mutable):
    line_art: bool
    html: str = ""
    parts: list[Canvas | Passage] = []

    def image(self, part: Canvas | Passage, classes: str = "", style: str = "") -> Markup:
        self.parts.append(part)
        tag = Markup('<img src="{}{}"').format(SCHEME, len(self.parts) - 1)
        tag += Markup(' class="{}"').format(classes) if classes else ""
        return tag + (Markup(' style="{}">').format(style) if style else Markup(">"))

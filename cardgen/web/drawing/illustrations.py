"""The pictures in forms. They are drawn by the cards' own code, so the two cannot differ."""

from functools import cache
from pathlib import Path
from typing import Any

from cardgen.core.printing import SIZES, Printing
from cardgen.core.problems import CardgenError
from cardgen.draw.canvas import Canvas
from cardgen.draw.emblems import roundel
from cardgen.print.render.faces import BLEED
from cardgen.print.views import pictures, view_of
from cardgen.print.views.frames import regions_of_card
from cardgen.print.views.regions import Region, RegionPlan
from cardgen.print.views.view import CardView
from cardgen.project.linking import read_definition
from cardgen.project.settings import Project
from cardgen.read.yaml.nodes import parse
from cardgen.rules.card import Card
from cardgen.rules.livery import COLORS, Livery
from cardgen.web.drawing.drawer import Drawer
from cardgen.web.replies import Reply
from cardgen.write import rewriting
from cardgen.write.starters.definition import starter

_CHOICE = Region(0, 0, 150, 100)
_PLAN = Region(0, 0, 230, 84)


class PlanLabel(Reply):
    """Its place and size are in hundredths of the plan's width and height."""

    x: float
    y: float
    size: float
    text: str
    style: str


class PlanView(Reply):
    key: str
    labels: list[PlanLabel]


def choice_picture(drawer: Drawer, project: Project, game: str, kind: str, field: str, choice: str) -> str:
    """The game's starter, with this hull or body; or else a fleet's emblem."""

    def draw() -> Canvas:
        canvas = Canvas(_CHOICE.width, _CHOICE.height)
        if kind == "fleet":
            canvas.place(roundel(Livery("", COLORS[0], choice), 40), 0, 10, canvas.width, canvas.height - 20)
            return canvas
        text = rewriting.set_value(starter(game, kind, choice, project), 0, (field,), choice)
        card, problems = read_definition(parse(text, "")[0], Path(kind), project)
        if not isinstance(card, Card) or not card.cover:
            raise CardgenError(*problems)
        scene = pictures.scene(choice, card.cover.look, "day", None, _CHOICE, 0)
        for part in filter(None, (scene.backdrop, scene.subject)):
            canvas.place(part, 0, 0, canvas.width, canvas.height)
        return canvas

    return drawer.drawing_key((game, kind, choice, project.games.digest, project.tables(game).tree), draw)


def plan_view(drawer: Drawer, view: CardView[Any]) -> PlanView:
    """The diagram under a ship's picture."""
    canvas = view.panel(_PLAN)
    across, down = 100 / canvas.width, 100 / canvas.height
    labels = [PlanLabel(own.x * across, own.y * down, own.size * across, own.text, own.style) for own in canvas.labels]
    return PlanView(drawer.drawing_key(canvas.operators(), lambda: canvas), labels)


def card_view(card: Card) -> CardView[Any]:
    view = view_of(card)
    assert isinstance(view, CardView)
    return view


def art_shape(view: CardView[Any], printing: Printing) -> float:
    """The width of the card's window for a picture, over its height."""
    size = SIZES[printing.size]
    window = regions_of_card(
        view, _region_plan(), size.width / size.zoom + 2 * BLEED, size.height / size.zoom + 2 * BLEED
    ).art
    return (window.width - 2 * BLEED) / window.height


@cache
def _region_plan() -> RegionPlan:
    return RegionPlan(None)

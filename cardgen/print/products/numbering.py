"""Telling a card's copies apart, by the numbers that their tiles and sheets have."""

from collections.abc import Sequence

from msgspec.structs import replace

from cardgen.core.printing import SIZES, Printing
from cardgen.language.messages import gettext, speaking
from cardgen.print.pages.imposition import Leaf
from cardgen.print.render.jobs import Job
from cardgen.print.render.renderer import Renderer
from cardgen.rules.card import Card
from cardgen.rules.printed_names import printed_name


def name_of_copy(card: Card, copy: int) -> str:
    with speaking(card.language):
        name = printed_name(card.name)
        # Translators: One of several copies of a card. The number must stay the last word.
        return gettext("%(name)s #%(number)s", name=name, number=copy) if card.copies > 1 else name


def numbered_copies(
    cards: Sequence[Card], rendered: Sequence[list[Leaf]], counts: Sequence[int], printing: Printing, renderer: Renderer
) -> list[list[list[Leaf]]]:
    """For each card, the leaves of its last `count` copies. The number lies over a front that they all share."""
    numbers = [range(card.copies - count + 1, card.copies + 1) for card, count in zip(cards, counts, strict=True)]
    wanted = sorted({number for card, own in zip(cards, numbers, strict=True) if card.copies > 1 for number in own})
    size = SIZES[printing.size]
    jobs = [
        Job(
            "overlay",
            "common/copy-number.html",
            {"theme": printing.theme, "copy": n},
            size.width,
            size.height,
            size.zoom,
        )
        for n in wanted
    ]
    drawn = renderer.aside().render(jobs, printing.templates) if jobs else []
    overlays = {number: faces[0].layers for number, faces in zip(wanted, drawn, strict=True)}

    def copy(leaves: list[Leaf], number: int) -> list[Leaf]:
        (front, back), *rest = leaves
        return [(replace(front, layers=(*front.layers, *overlays[number])), back), *rest]

    return [
        [copy(leaves, number) if card.copies > 1 else leaves for number in own]
        for card, leaves, own in zip(cards, rendered, numbers, strict=True)
    ]

"""Parts that are printed in different ways, gathered into one double-sided job."""

from collections.abc import Sequence

from msgspec.structs import replace

from cardgen.print.pages.imposition import Page

Sheet = tuple[Page, Page | None]  # its front, and its back unless that is blank


def one_sided(pages: Sequence[Page]) -> list[Sheet]:
    """For pages that are cut up."""
    return [(page, None) for page in pages]


def two_sided(pages: Sequence[Page], layout: str = "duplex") -> list[Sheet]:
    """They read as a book does, whichever edge the printer flips on."""
    backs = [_upside_down(page) if (layout == "duplex-short") != _is_spread(page) else page for page in pages[1::2]]
    return list(zip(pages[::2], [*backs, None], strict=False))


def gathered(sheets: Sequence[Sheet], blank: Page) -> list[Page]:
    pages = [page for front, back in sheets for page in (front, back or blank)]
    return [replace(page, is_turned=page.width > page.height) for page in pages]


def _is_spread(page: Page) -> bool:
    """Pages of cards that lie sideways have already been turned."""
    return page.width > page.height and not page.is_turned


def _upside_down(page: Page) -> Page:
    placements = [
        replace(own, x=page.width - own.x - own.face.width, upside_down=not own.upside_down) for own in page.placements
    ]
    return replace(page, placements=placements)

"""The crew, post by post."""

from cardgen.games.sky_galleons.model import Sheet, ShipDesign
from cardgen.read.spelling import fold, nearest, quote
from cardgen.rules.stat import Standing

_OFFICERS = ("captain", "officers")
_COUNTED = ("turncranks", "marines", *_OFFICERS)


def posts(ship: ShipDesign) -> dict[str, int]:
    """Turncranks and marines may be given beside `crew` or inside it."""
    beside = {"turncranks": ship.turncranks, "marines": ship.marines}
    return ship.crew | {post: count for post, count in beside.items() if count is not None}


def review(sheet: Sheet, hull_size: int) -> None:
    ship, aboard = sheet.design, posts(sheet.design)
    for post, count in ship.crew.items():
        if count != aboard[post]:
            sheet.error(("crew", post), f"crew.{post} is {count}, but {post} is {aboard[post]}", "Keep one of them.")
        # A misspelt post would escape the rules that count it.
        close = nearest(post, _COUNTED)
        if close and close != post and fold(close) not in fold(post):
            sheet.warn(("crew", post), f"{quote(post)} is taken as a post of its own", f"Did you mean '{close}'?")
    each = sheet.tables.construction.marines_per_hull_size
    if (marines := aboard.get("marines", 0)) > each * hull_size:
        key = ("crew", "marines") if ship.marines is None else ("marines",)
        message = f"hull size {hull_size} carries at most {each * hull_size} marines, not {marines}"
        sheet.error(key, message, f"The limit is {each} for each hull size.")


def muster(sheet: Sheet) -> dict[str, int]:
    """Derive the head counts, and return each manned post with overrides applied."""
    aboard, stats = posts(sheet.design), sheet.stats
    officers = sum(aboard.pop(post, 0) for post in _OFFICERS)
    aboard = {"officers": officers, **aboard}
    for post in ("officers", "turncranks", "marines"):
        sheet.given(post, aboard.get(post, 0))
    aboard |= {"officers": stats.officers, "turncranks": stats.turncranks, "marines": stats.marines}
    manned = {post: count for post, count in aboard.items() if count}
    working = " + ".join(f"{count} {post}" for post, count in manned.items()) or "no posts are given"
    sheet.derive("crew", sum(manned.values()), working, standing=Standing.GIVEN)
    return manned

"""The crew, post by post."""

from cardgen.definitions.spelling import fold, nearest, quote
from cardgen.rules.stat import Standing
from cardgen.rules.worksheet import Worksheet

# These may be given beside `crew` or inside it.
_OWN_FIELDS = ("turncranks", "marines")
_OFFICERS = ("captain", "officers")


def posts(sheet: Worksheet) -> dict[str, int]:
    ship = sheet.fields
    return dict(ship["crew"]) | {post: ship[post] for post in _OWN_FIELDS if post in ship}


def review(sheet: Worksheet) -> None:
    ship, aboard = sheet.fields, posts(sheet)
    for post, count in ship["crew"].items():
        if count != aboard[post]:
            sheet.error(("crew", post), f"crew.{post} is {count}, but {post} is {aboard[post]}", "Keep one of them.")
        # A misspelt post would escape the rules that count it.
        close = nearest(post, (*_OWN_FIELDS, *_OFFICERS))
        if close and close != post and fold(close) not in fold(post):
            sheet.warn(("crew", post), f"{quote(post)} is taken as a post of its own", f"Did you mean '{close}'?")
    each, hull = sheet.tables["construction"]["marines_per_hull_size"], sheet.value("hull_size")
    if (marines := aboard.get("marines", 0)) > each * hull:
        key = ("marines",) if "marines" in ship else ("crew", "marines")
        message = f"hull size {hull} carries at most {each * hull} marines, not {marines}"
        sheet.error(key, message, f"The limit is {each} for each hull size.")


def muster(sheet: Worksheet) -> dict[str, int]:
    """Derive the head counts, and return each manned post with overrides applied."""
    aboard = posts(sheet)
    officers = sum(aboard.pop(post, 0) for post in _OFFICERS)
    aboard = {"officers": officers, **aboard}
    counted = ("officers", *_OWN_FIELDS)
    for post in counted:
        sheet.given(post, aboard.get(post, 0))
    aboard |= {post: sheet.stat(post) for post in counted}
    manned = {post: count for post, count in aboard.items() if count}
    working = " + ".join(f"{count} {post}" for post, count in manned.items()) or "no posts are given"
    sheet.derive("crew", sum(manned.values()), working, standing=Standing.GIVEN)
    return manned

"""A form's changes, laid over what another tab or program has saved meanwhile.

`base` is the values that both began from, `mine` the form's, and `theirs` the file's. The result is edits to theirs,
so whatever I did not touch keeps its text and comments. Where both changed one value, mine wins. An item of a list
that one side removed and the other changed is kept.
"""

from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import reduce
from typing import Any

from cardgen.read.schema.reader import Key
from cardgen.read.schema.rule import Rule
from cardgen.web.forms.edits import Edit, applied
from cardgen.web.forms.written import rule_at

_LEAST_LIKENESS = 0.5  # for a changed item to count as the same item


def merged(base: Any, mine: Any, theirs: Any, rule: Rule, key: Key = ()) -> Iterator[Edit]:
    if _same(mine, base) or _same(mine, theirs):
        return
    if isinstance(mine, dict) and isinstance(theirs, dict) and (own := rule_at(rule, key)) and "tallied" in own.meta:
        # The file may have it as a list of names, so it can only be replaced whole.
        base = base if isinstance(base, dict) else {}
        changes = (
            edit
            for name in base | mine
            for edit in merged(base.get(name), mine.get(name), theirs.get(name), own, (name,))
        )
        yield Edit("set", key, reduce(applied, changes, theirs))
    elif isinstance(theirs, dict) and (isinstance(mine, dict) or (mine is None and _holds_rows(rule, key))):
        base, mine = base if isinstance(base, dict) else {}, mine or {}
        for name in base | mine:
            yield from merged(base.get(name), mine.get(name), theirs.get(name), rule, (*key, name))
    elif list in (type(mine), type(theirs)) and all(isinstance(side, list | None) for side in (base, mine, theirs)):
        yield from _merged_list(base or [], mine or [], theirs or [], rule, key)
    elif mine is None:
        yield Edit("remove", key)
    elif theirs is None and isinstance(mine, dict) and _holds_rows(rule, key):
        yield from merged(base, mine, {}, rule, key)
    else:
        yield Edit("set", key, mine)


def _holds_rows(rule: Rule, key: Key) -> bool:
    """Whether each field of this group stands alone, as house rules do. Sails go or stay as a whole."""
    group = rule_at(rule, key)
    return bool(group and group.types == ["dict"] and not any(field.required for field in group.fields.values()))


def _merged_list(base: list[Any], mine: list[Any], theirs: list[Any], rule: Rule, key: Key) -> Iterator[Edit]:
    if (item := rule_at(rule, (*key, 0))) and item.types == ["integer"]:
        yield _merged_figures(base, mine, theirs, key)
        return
    in_mine, in_theirs = _places(base, mine), _places(base, theirs)
    # Each of my items that they have too, by my place for it and theirs.
    shared = {in_mine[old]: in_theirs[old] for old in in_mine.keys() & in_theirs.keys()}
    for old in sorted(in_mine.keys() & in_theirs.keys()):
        yield from merged(base[old], mine[in_mine[old]], theirs[in_theirs[old]], rule, (*key, in_theirs[old]))

    # The list as it stands after each edit: an item of theirs is its old place, and one of mine is None.
    standing: list[int | None] = list(range(len(theirs)))
    for old, place in in_theirs.items():
        if old not in in_mine and _same(base[old], theirs[place]):
            yield Edit("remove", (*key, standing.index(place)))
            standing.remove(place)
    if (my_order := [in_mine[old] for old in sorted(in_mine)]) != sorted(my_order):
        yield from _reordered(standing, [shared[place] for place in sorted(shared)], key)

    untouched = {place for old, place in in_mine.items() if _same(base[old], mine[place])}
    their_new = [place for place in range(len(theirs)) if place not in in_theirs.values()]
    twins = list(their_new)
    position = 0
    for place, value in enumerate(mine):
        if place in shared:
            position = standing.index(shared[place]) + 1
        elif place in untouched:
            continue  # they removed it
        elif (twin := next((other for other in twins if _same(theirs[other], value)), None)) is not None:
            twins.remove(twin)  # both added the very same
        else:
            while position < len(standing) and standing[position] in their_new:
                position += 1
            yield Edit("insert", (*key, position), value)
            standing.insert(position, None)
            position += 1


def _merged_figures(base: list[Any], mine: list[Any], theirs: list[Any], key: Key) -> Edit:
    """In a row of figures, such as a speed for each point of sail, a place has a meaning and cannot move."""
    if len(base) == len(mine) == len(theirs):
        mine = [other if own == old else own for old, own, other in zip(base, mine, theirs, strict=True)]
    return Edit("set", key, mine) if mine else Edit("remove", key)


def _reordered(standing: list[int | None], order: list[int], key: Key) -> Iterator[Edit]:
    """Puts these items of `standing` in this order, in the places that they take up between them."""
    following = iter(order)
    for place, item in enumerate([next(following) if item in order else item for item in standing]):
        if (now := standing.index(item)) != place:
            yield Edit("move", (*key, now), place)
            standing.insert(place, standing.pop(now))


def _places(old: list[Any], new: list[Any]) -> dict[int, int]:
    """Where each old item now stands, moved or changed. The most alike are paired first, and then the nearest."""
    pairs = sorted(
        (-likeness, abs(was - now), was, now)
        for was, before in enumerate(old)
        for now, after in enumerate(new)
        if (likeness := _likeness(before, after)) >= _LEAST_LIKENESS
    )
    places: dict[int, int] = {}
    taken = set()
    for *_, was, now in pairs:
        if was not in places and now not in taken:
            places[was] = now
            taken.add(now)
    return places


def _likeness(first: Any, second: Any) -> float:
    """From 0 to 2. Only equals score over 1, so that an unchanged item is never taken for a changed one."""
    if _same(first, second):
        return 2
    if isinstance(first, dict) and isinstance(second, dict):
        alike = sum(_same(first[name], second[name]) for name in first.keys() & second.keys())
        return alike / max(1, min(len(first), len(second)))
    if isinstance(first, str) and isinstance(second, str):
        return SequenceMatcher(None, first.split(), second.split()).ratio()
    return 0


def _same(first: Any, second: Any) -> bool:
    """As `alike` in static/logic/values.js: neither the order of fields nor whatever is left empty counts."""
    return bool(_bare(first) == _bare(second))


def _bare(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: bare for name, part in value.items() if (bare := _bare(part)) is not None} or None
    if isinstance(value, list):
        return [_bare(part) for part in value] or None
    return None if value == "" else value

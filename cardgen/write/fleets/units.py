"""A fleet's units, taken apart into single vessels and put together again with the fewest edits."""

from collections.abc import Collection, Sequence
from itertools import groupby
from typing import Any

from msgspec.structs import replace

from cardgen.core.record import Record
from cardgen.rules.card import Card, Member
from cardgen.rules.fleet import Fleet
from cardgen.write import rewriting
from cardgen.write.fleets.drafts import Draft, Drafts
from cardgen.write.fleets.matchup import Side, enlisted

Fields = dict[str, Any]


class Single(Record):
    """One of a unit's vessels, or of its other cards."""

    card: Card
    fields: Fields  # her unit's, without its count and names
    name: str | None = None  # her own, if she is given one
    called: str = ""  # what she went by in this fleet, unless she is new to it
    unit: int | None = None  # the one that she is written in, or joins
    comments: Sequence[str] = ()  # the user's, which go with her if she gets a new unit


def singles_of(side: Side) -> list[Single]:
    return [
        Single(member.card, _shared(side.units[member.unit]), member.name, vessel.card.name, member.unit)
        for member, vessel in zip(side.fleet.enlisted, side.enlisted, strict=True)
    ]


def is_changed(side: Side, singles: Sequence[Single]) -> bool:
    return [replace(own, comments=()) for own in singles] != singles_of(side)


def names_of(singles: Sequence[Single]) -> list[str]:
    """What each would go by."""
    fleet = Fleet("", tuple(Member(own.card, own.name, index) for index, own in enumerate(singles)))
    return [own.card.name for own in enlisted(fleet)]


def keeping_names(singles: Sequence[Single], *, of_all: bool) -> list[Single]:
    """Vessels with no names are numbered in order, so one who would be renumbered is given her old name.

    Unless it is `of_all`, that is done only for one who has damage or a log, or is gone.
    """
    kept = list(singles)
    while renumbered := [
        index
        for index, (own, name) in enumerate(zip(kept, names_of(kept), strict=True))
        if own.name is None and own.called not in ("", name, own.card.name) and (of_all or own.card.condition)
    ]:
        for index in renumbered:
            kept[index] = replace(kept[index], name=kept[index].called)
    return kept


def write_units(
    drafts: Drafts, draft: Draft, units: Sequence[Fields], singles: Sequence[Single], taken: Collection[int]
) -> None:
    """`units` are those in the file. One whose vessels now differ is split where it stands, so their order is kept.

    `taken` are the units whose comments have gone to another fleet.
    """
    _insert(drafts, draft, len(units), _runs([own for own in singles if own.unit is None]))
    for index, old in reversed(list(enumerate(units))):
        if not (runs := _runs([own for own in singles if own.unit == index])):
            if index in taken:
                drafts.edit(draft, rewriting.set_comments_above, ("units", index), ())
            drafts.edit(draft, rewriting.remove_value, ("units", index))
            continue
        _insert(drafts, draft, index + 1, runs[1:])
        new = _unit_of(runs[0])
        if len(old) == 1 and new != old:
            # Written whole, a bare name that gains much gets a line for each field.
            drafts.edit(draft, rewriting.set_value, ("units", index), _as_written(new))
            continue
        # A count that only repeats the number of names is the author's to keep.
        count = new.get("count") or len(new.get("names", ())) or 1
        _change(drafts, draft, ("units", index), old, new | ({"count": count} if old.get("count") == count else {}))


def _insert(drafts: Drafts, draft: Draft, first: int, runs: Sequence[Sequence[Single]]) -> None:
    for place, run in enumerate(runs, first):
        drafts.edit(draft, rewriting.insert_item, ("units",), place, _as_written(_unit_of(run)))
        if comments := [line for own in run for line in own.comments]:
            drafts.edit(draft, rewriting.set_comments_above, ("units", place), comments)


def _shared(unit: Fields) -> Fields:
    return {name: value for name, value in unit.items() if name not in ("count", "names")}


def _runs(singles: Sequence[Single]) -> list[list[Single]]:
    """Neighbours who are alike share a unit. Damage belongs to one vessel, and a unit's names go to its first ones."""
    runs: list[list[Single]] = []
    for fields, alike in groupby(singles, key=lambda own: own.fields):
        for place, own in enumerate(alike):
            if not place or fields.get("damage") or (own.name and not runs[-1][-1].name):
                runs.append([])
            runs[-1].append(own)
    return runs


def _unit_of(run: Sequence[Single]) -> Fields:
    names = [own.name for own in run if own.name]
    sizes = {"count": len(run) if len(run) > max(1, len(names)) else None, "names": names}
    return {"card": run[0].fields["card"]} | {name: own for name, own in sizes.items() if own} | run[0].fields


def _change(drafts: Drafts, draft: Draft, key: tuple[str | int, ...], old: Fields, new: Fields) -> None:
    for name, value in new.items():
        was = old.get(name)
        if name == "damage" and was and value:
            _change(drafts, draft, (*key, name), was, value)
        elif value != was:
            drafts.edit(draft, rewriting.set_value, (*key, name), _with_numbers(value) if name != "card" else value)
    for name in old.keys() - new.keys():
        drafts.edit(draft, rewriting.remove_value, (*key, name))


def _as_written(unit: Fields) -> Fields | str:
    if len(unit) == 1:
        return str(unit["card"])
    return unit | ({"damage": _with_numbers(unit["damage"])} if "damage" in unit else {})


def _with_numbers(value: Any) -> Any:
    """Damage is read as text, since it may be a number or a name."""
    if isinstance(value, dict):
        return {name: _with_numbers(own) for name, own in value.items()}
    return int(value) if isinstance(value, str) and value.isdecimal() else value

"""`add` and `remove`: a variant's changes to the lists that it inherits."""

from collections.abc import Mapping
from typing import Any

from cardgen.core.problems import CardgenError, Location, has_errors, refusal
from cardgen.project.node_fields import field_name, value_of, with_value, without
from cardgen.read import spelling
from cardgen.read.schema.reader import Reader, entries, items_of
from cardgen.read.schema.rule import Rule
from cardgen.read.schema.scalars import Form
from cardgen.read.spelling import quote
from cardgen.read.yaml.nodes import Node
from cardgen.rules.list_changes import LIST_CHANGES, naming_field
from cardgen.rules.stat import value_text

_NOTHING = ("none", "no", "false")
_MOST_LISTED = 12


def with_lists_edited(node: Node, rule: Rule, forms: Mapping[str, Form], base: str | None) -> Node:
    """The definition with its `remove` and `add` carried out, and gone. `base` is the name of the card that it is like.

    Raises CardgenError.
    """
    pairs = [(name, value) for name, value, _ in entries(node) if field_name(name, rule) in LIST_CHANGES]
    if not pairs or "add" not in rule.fields:
        return node
    # These two are checked apart, since they are gone by the time that the rest is read.
    reader, own = Reader(forms), Node("mapping", node.location, children=[part for pair in pairs for part in pair])
    read = reader.read(own, rule.only(*LIST_CHANGES))
    if has_errors(reader.problems):
        raise CardgenError(*reader.problems)
    for change in LIST_CHANGES:
        for name, wanted in read.get(change, {}).items():
            if not wanted:
                continue
            group = value_of(own, change, rule)
            listed = group and value_of(group, name, rule.fields[change])
            assert listed
            if base is None:
                message = f"{change} changes the lists of a card's base, but this card has none"
                raise refusal(listed.location, message, f"Add like: and the base's name, or list them under {name}.")
            held = _held(node, name, rule, listed.location)
            if change == "add":
                held += _items(listed, rule.fields[name])
            else:
                owner = f"{name} of {quote(base)}"
                for index, pattern in enumerate(wanted):
                    place = reader.places[change, name, index]
                    held = _removed(held, pattern, place, rule.fields[name].item, forms, owner)
            node = with_value(node, name, Node("list", listed.location, children=held), rule)
    return without(node, rule, LIST_CHANGES)


def _removed(
    held: list[Node], pattern: Any, place: Location, rule: Rule, forms: Mapping[str, Form], owner: str
) -> list[Node]:
    """Every entry that has the pattern's fields goes. With a count, that many go from the one entry that has them."""
    values = [Reader(forms).value(item, rule) for item in held]
    count = None
    if isinstance(pattern, dict):
        if "count" in rule.fields and rule.fields["count"].types == ["integer"]:
            count, pattern = pattern.get("count"), {name: own for name, own in pattern.items() if name != "count"}
        if not pattern:
            raise refusal(place, f"this does not say which of the {owner} to remove", _what_there_is(values, {}, rule))
    found = [index for index, value in enumerate(values) if _matches(value, pattern)]
    if not found:
        message = f"cannot remove {quote(_described(pattern))}, since it is not among the {owner}"
        raise refusal(place, message, _what_there_is(values, pattern, rule))
    if count is None:
        # A list of plain words may repeat one to have two of it, so each mention takes one.
        gone = found if isinstance(pattern, dict) else found[-1:]
        return [item for index, item in enumerate(held) if index not in gone]
    at, *others = found
    if others:
        message = f"{len(found)} entries in the {owner} are {quote(_described(pattern))}, so the count is ambiguous"
        raise refusal(place, message, "Give more of the fields of one of them, or leave out count to remove them all.")
    has = values[at].get("count") or len(values[at].get("names", ())) or 1
    if count > has:
        message = f"cannot remove {count} of {quote(_described(pattern))}, since its count in the {owner} is {has}"
        raise refusal(place, message, "Lower the count, or leave it out to remove them all.")
    fewer = [with_value(held[at], "count", Node("scalar", place, str(has - count)), rule)] if count < has else []
    return [*held[:at], *fewer, *held[at + 1 :]]


def _matches(value: Any, pattern: Any) -> bool:
    if isinstance(pattern, dict):
        return isinstance(value, dict) and all(_matches(value.get(name), own) for name, own in pattern.items())
    if isinstance(pattern, list):
        return isinstance(value, list) and len(value) == len(pattern) and all(map(_matches, value, pattern))
    if isinstance(pattern, str) and isinstance(value, str):
        # Folding drops signs, which would make 2d6+1 of 2d6-1.
        has_figures = any(map(str.isdigit, pattern))
        return pattern.casefold() == value.casefold() if has_figures else bool(spelling.match(pattern, [value]))
    return bool(value == pattern or (value is None and pattern is False))


def _what_there_is(values: list[Any], pattern: Any, rule: Rule) -> str:
    """The base's entries, by their names and by whatever else the pattern gives."""
    if isinstance(pattern, dict):
        names = dict.fromkeys(filter(None, [naming_field(rule.cerberus.get("schema", {})), *pattern]))
        values = [{name: own[name] for name in names if name in own} for own in values if isinstance(own, dict)]
    there = list(dict.fromkeys(filter(None, (_described(value) for value in values if value is not None))))
    if not there:
        return "That list is empty, or does not give these fields. Take this out of remove."
    return f"It has: {'; '.join(there[:_MOST_LISTED])}{'; …' if there[_MOST_LISTED:] else '.'}"


def _described(value: Any) -> str:
    if not isinstance(value, dict):
        return value_text(value)
    return ", ".join(own if isinstance(own, str) else f"{name} {value_text(own)}" for name, own in value.items())


def _held(node: Node, name: str, rule: Rule, place: Location) -> list[Node]:
    """The entries that a list has so far, which are its default's where no definition gives it."""
    listed = value_of(node, name, rule)
    if items := listed and _items(listed, rule.fields[name]):
        return items
    is_emptied = listed is not None and listed.shape == "list"
    return [] if is_emptied else [_node(own, place) for own in rule.fields[name].cerberus.get("default", ())]


def _items(listed: Node, rule: Rule) -> list[Node]:
    if listed.shape == "scalar" and spelling.fold(listed.text) in _NOTHING:
        return []
    return [item for item in items_of(listed, rule) if not item.is_blank]


def _node(value: Any, place: Location) -> Node:
    if isinstance(value, dict):
        return Node("mapping", place, children=[_node(part, place) for pair in value.items() for part in pair])
    if isinstance(value, list):
        return Node("list", place, children=[_node(part, place) for part in value])
    return Node("scalar", place, value_text(value), quoted=True)

"""Finding a field or an item in a document as the schema reader would, however it was spelt."""

import re

from cardgen.read import spelling
from cardgen.read.schema.rule import Rule
from cardgen.write.rewriting.pieces import Piece, Route


def is_list(rule: Rule | None) -> bool:
    return rule is not None and "list" in rule.types


def rule_below(rule: Rule | None, part: str | int) -> Rule | None:
    if rule is None or is_list(rule):
        return rule and rule.item
    known = spelling.match(str(part), rule.names)
    return rule.fields[rule.names[known]] if known else rule.other_fields


def is_named(typed: str, name: str, rule: Rule | None) -> bool:
    typed = " ".join(typed.split())
    if rule and not is_list(rule):
        first, second = (rule.names.get(spelling.match(word, rule.names) or "") for word in (typed, name))
        if first or second:
            return first == second
    return spelling.match(typed, [name]) is not None


def fields(group: Piece) -> list[tuple[str, Route]]:
    """Each name with the route to its value: the group's own, then those that it inherits through `<<`."""
    found: list[tuple[str, Route]] = []
    queue: list[tuple[Piece, Route]] = [(group, ())]
    for source, route in queue:
        for position in range(1, len(source.children), 2):
            name, value, here = source.children[position - 1].text, source.children[position], (*route, position)
            listed = [(parent, (*here, index)) for index, parent in enumerate(value.children)]
            parents = listed if value.shape == "list" else [(value, here)]
            if name == "<<" and all(parent.shape == "mapping" for parent, _ in parents):
                queue += parents
            else:
                found.append((name, here))
    return found


def field_routes(group: Piece, name: str, rule: Rule | None) -> list[Route]:
    """Every place that gives this field. The first counts."""
    found = [(typed, route) for typed, route in fields(group) if is_named(typed, name, rule)]
    # With no schema to ask, `mast` beside `masts` is a field of its own.
    exact = [] if rule else [route for typed, route in found if spelling.fold(typed) == spelling.fold(name)]
    return exact or [route for _, route in found]


def item_positions(items: Piece, rule: Rule | None) -> list[int]:
    """The schema reader does not count blank items, except among numbers."""
    return [position for position, item in enumerate(items.children) if not item.is_blank or _of_numbers(rule)]


def numbers_in(piece: Piece, rule: Rule | None) -> list[str]:
    """The items of a list of numbers that is written without brackets, as in `10, 20 30`."""
    return re.split(r",? +", piece.text.strip()) if piece.shape == "scalar" and _of_numbers(rule) else []


def is_left_out(piece: Piece, rule: Rule | None) -> bool:
    """Blank, or a word such as `none` in place of a group or a list."""
    if piece.shape != "scalar" or piece.is_blank:
        return piece.is_blank
    return not (rule and rule.required) and spelling.fold(piece.text) in ("none", "no", "false")


def _of_numbers(rule: Rule | None) -> bool:
    return rule is not None and is_list(rule) and rule.item.types == ["integer"]

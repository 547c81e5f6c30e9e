"""Following a key down a document, and making room on the way for a change at its end."""

from msgspec.structs import replace

from cardgen.core.record import Record
from cardgen.read.schema.reader import Key
from cardgen.read.schema.rule import Rule
from cardgen.read.spelling import quote
from cardgen.write.rewriting import finding
from cardgen.write.rewriting.document_edit import DocumentEdit
from cardgen.write.rewriting.pieces import Piece, Route
from cardgen.write.rewriting.writing import piece_of


class KeyEnd(Record):
    """Where a key leads in a document, or the deepest part of it that exists."""

    route: Route
    rule: Rule | None
    missing: Key = ()  # the rest of the key
    implied: bool = False  # this lone value stands for a list or a group, of which the key names the one part


def follow_key(
    edit: DocumentEdit, key: Key, rule: Rule | None, *, own: bool = False, spell_out: bool = False
) -> KeyEnd:
    """Find the value that a key names.

    With `own`, a field that is inherited through `<<` is first copied into the group itself. With `spell_out`, a lone
    value on the way is first written as the list or group that it stands for.
    """
    place = KeyEnd((), rule)
    for depth, part in enumerate(key):
        if isinstance(part, int) and (place.rule is None or finding.is_list(place.rule)):
            below = _item(edit, place, part, own, spell_out and (part > 0 or depth == len(key) - 1))
        else:
            part = str(part)
            below = _field(edit, place, part, own, spell_out)
        if below is None:
            return replace(place, missing=(part, *key[depth + 1 :]))
        place = KeyEnd(below, finding.rule_below(place.rule, part), implied=below == place.route)
    return place


def items_of(edit: DocumentEdit, place: KeyEnd) -> list[Piece]:
    piece = edit.at(place.route)
    if place.missing or finding.is_left_out(piece, place.rule):
        return []
    if piece.shape == "list":
        return [piece.children[position] for position in finding.item_positions(piece, place.rule)]
    return [Piece("scalar", number) for number in finding.numbers_in(piece, place.rule)] or [piece]


def spell_out_list(edit: DocumentEdit, place: KeyEnd) -> None:
    if edit.at(place.route).shape != "list" and (items := items_of(edit, place)):
        if len(items) > 1:
            edit.replace(place.route, Piece("list", children=items, flow=True))
        else:
            edit.wrap(place.route)


def _item(edit: DocumentEdit, place: KeyEnd, index: int, own: bool, spell_out: bool) -> Route | None:
    count = len(items_of(edit, place))
    if spell_out or (own and count > 1):
        spell_out_list(edit, place)
    if not 0 <= index < count:
        return None
    if (piece := edit.at(place.route)).shape != "list":
        return place.route
    return (*place.route, finding.item_positions(piece, place.rule)[index])


def _field(edit: DocumentEdit, place: KeyEnd, name: str, own: bool, spell_out: bool) -> Route | None:
    piece, rule = edit.at(place.route), place.rule
    if finding.is_left_out(piece, rule):
        return None
    if piece.shape == "scalar" and rule and (shorthand := rule.meta.get("shorthand")):
        if not spell_out:
            return place.route if finding.is_named(shorthand, name, rule) else None
        edit.wrap(place.route, shorthand)
        piece = edit.at(place.route)
    if piece.shape != "mapping":
        # Where the schema allows a single value or a group, the one replaces the other.
        if own and not (piece.shape == "scalar" and rule and "dict" in rule.types and len(rule.types) > 1):
            message = f"this is not a group of fields, so it cannot be given {quote(name)}"
            raise edit.refusal(place.route, message, "Remove it first, or write it as in {name: value}.")
        return None
    routes = finding.field_routes(piece, name, rule)
    if own and len(twice := [route for route in routes if len(route) == 1]) > 1:
        raise edit.refusal((*place.route, twice[1][0] - 1), f"{quote(name)} is given twice", "Keep one of them.")
    if own and routes and len(routes[0]) > 1:
        edit.insert(place.route, len(piece.children) // 2, [piece_of(name), edit.at(place.route + routes[0])])
        return (*place.route, len(piece.children) + 1)
    return place.route + routes[0] if routes else None

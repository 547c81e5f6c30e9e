"""Setting, removing, inserting and moving values by the keys that the schema reader gives them."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from cardgen.core.problems import CardgenError
from cardgen.read.schema.reader import Key
from cardgen.read.schema.rule import Rule
from cardgen.write.rewriting import finding
from cardgen.write.rewriting.document_edit import DocumentEdit
from cardgen.write.rewriting.documents import FileEdit, add_document
from cardgen.write.rewriting.keys import KeyEnd, follow_key, items_of, spell_out_list
from cardgen.write.rewriting.pieces import Piece, meaning
from cardgen.write.rewriting.writing import in_blocks, piece_of

_SWITCHES = (("false", "true"), ("no", "yes"), ("off", "on"), ("n", "y"))


def set_value(text: str, document: int, key: Key, value: Any, *, rule: Rule | None = None, file: str = "") -> str:
    """Missing parents are made. Of a group or a list that is there already, only the parts that differ change."""
    file_edit = _file_edit(text, document, file)
    with file_edit.editing(document) as edit:
        _set(edit, key, value, rule)
    return file_edit.result()


def remove_value(text: str, document: int, key: Key, *, rule: Rule | None = None, file: str = "") -> str:
    """Removing what is not there is no error. A group or a list that loses its last entry stays, as {} or []."""
    file_edit = FileEdit(text, file)
    if file_edit.nodes or document:
        with file_edit.editing(document) as edit:
            _remove(edit, key, rule)
    return file_edit.result()


def insert_item(
    text: str, document: int, key: Key, index: int, value: Any, *, rule: Rule | None = None, file: str = ""
) -> str:
    """`key` names the list, which is made if it is missing."""
    file_edit = _file_edit(text, document, file)
    with file_edit.editing(document) as edit:
        _insert(edit, key, index, value, rule)
    return file_edit.result()


def move_item(
    text: str, document: int, key: Key, old: int, new: int, *, rule: Rule | None = None, file: str = ""
) -> str:
    """The item at `old` ends up at `new`."""
    file_edit = FileEdit(text, file)
    with file_edit.editing(document) as edit:
        place = follow_key(edit, key, rule)
        for index in (old, new):
            if not 0 <= index < len(items_of(edit, place)):
                raise _no_item(edit, place, index)
        if old != new:
            place = _as_list(edit, key, rule)
            positions = finding.item_positions(edit.at(place.route), place.rule)
            order = list(range(len(edit.at(place.route).children)))
            order.insert(positions[new], order.pop(positions[old]))
            edit.reorder(place.route, order)
    return file_edit.result()


def _file_edit(text: str, document: int, file: str) -> FileEdit:
    file_edit = FileEdit(text, file)
    return file_edit if file_edit.nodes or document else FileEdit(add_document(text, {}, file=file), file)


def _set(edit: DocumentEdit, key: Key, value: Any, rule: Rule | None) -> None:
    place = follow_key(edit, key, rule)
    old = edit.at(place.route)
    new = _in_same_words(old, value)
    if place.missing:
        _create(edit, key, value, rule)
    elif meaning(old) == meaning(new):
        return
    elif isinstance(value, Mapping) and value and old.shape == "mapping" and not finding.is_list(place.rule):
        for name, part in value.items():
            _set(edit, (*key, str(name)), part, rule)
        for typed, _ in finding.fields(old):
            if not any(finding.is_named(typed, str(name), place.rule) for name in value):
                _remove(edit, (*key, typed), rule)
    elif isinstance(value, list | tuple) and value and old.shape == "list" and None not in value:
        _set_items(edit, key, items_of(edit, place), list(value), rule)
    else:
        # A word such as `none` must not come to stand for the whole.
        spelt_out = place.implied and (new.shape != "scalar" or finding.is_left_out(new, None))
        edit.replace(follow_key(edit, key, rule, own=True, spell_out=spelt_out).route, new)


def _in_same_words(old: Piece, value: Any) -> Piece:
    """The new value in the author's own words: a switch that said yes becomes no, and not false."""
    words = next((pair for pair in _SWITCHES if old.text.lower() in pair), None)
    if not words or not isinstance(value, bool):
        return piece_of(value)
    return old if words[value] == old.text.lower() else Piece("scalar", words[value])


def _set_items(edit: DocumentEdit, key: Key, old: list[Piece], new: list[Any], rule: Rule | None) -> None:
    # Leaving a common end alone keeps each comment with its item when one is added or dropped before it.
    while old and new and meaning(old[-1]) == meaning(piece_of(new[-1])):
        old, new = old[:-1], new[:-1]
    for index, item in enumerate(new):
        if index < len(old):
            _set(edit, (*key, index), item, rule)
        else:
            _insert(edit, key, index, item, rule)
    for index in reversed(range(len(new), len(old))):
        _remove(edit, (*key, index), rule)


def _create(edit: DocumentEdit, key: Key, value: Any, rule: Rule | None) -> None:
    place = follow_key(edit, key, rule, own=True, spell_out=True)
    new, (first, *deeper) = piece_of(value), place.missing
    for part in reversed(deeper):
        if isinstance(part, int) and part:
            raise _no_item(edit, place, part)
        new = _holding(part, new)
    holder = edit.at(place.route)
    if isinstance(first, int) and first != len(items_of(edit, replace(place, missing=()))):
        raise _no_item(edit, place, first)
    if holder.shape == "scalar":
        edit.replace(place.route, _holding(first, new))
    else:
        edit.insert(place.route, len(holder.children) // holder.stride, _holding(first, new).children)


def _holding(part: str | int, new: Piece) -> Piece:
    if isinstance(part, int):
        return Piece("list", children=[new], flow=True)
    return in_blocks(Piece("mapping", children=[piece_of(part), new]))


def _remove(edit: DocumentEdit, key: Key, rule: Rule | None) -> None:
    if not key:
        raise ValueError("remove_document removes a whole definition")
    # A field may be given twice, or be inherited as well.
    while not follow_key(edit, key, rule).missing:
        follow_key(edit, key[:-1], rule, own=True)
        route = follow_key(edit, key, rule, spell_out=True).route
        is_item = edit.at(route[:-1]).shape == "list"
        edit.remove(route)
        if is_item:
            return


def _insert(edit: DocumentEdit, key: Key, index: int, value: Any, rule: Rule | None) -> None:
    place = follow_key(edit, key, rule)
    count = len(items_of(edit, place))
    if not 0 <= index <= count:
        raise _no_item(edit, place, index)
    if index == count:
        _create(edit, (*key, index), value, rule)
    else:
        place = _as_list(edit, key, rule)
        edit.insert(place.route, finding.item_positions(edit.at(place.route), place.rule)[index], [piece_of(value)])


def _as_list(edit: DocumentEdit, key: Key, rule: Rule | None) -> KeyEnd:
    place = follow_key(edit, key, rule, own=True, spell_out=follow_key(edit, key, rule).implied)
    spell_out_list(edit, place)
    return place


def _no_item(edit: DocumentEdit, place: KeyEnd, index: int) -> CardgenError:
    message = f"this list has no item {index + 1}"
    return edit.refusal(place.route, message, "The file may have been changed meanwhile. Open it again.")

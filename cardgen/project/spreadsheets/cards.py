"""One row to the tree that a YAML definition would have given."""

from typing import Any

from cardgen.core.problems import CardgenError, Location, Problem, refusal
from cardgen.project.spreadsheets.cells import is_empty, node_of, read_cell
from cardgen.project.spreadsheets.columns import Column, Header
from cardgen.project.spreadsheets.grid import CellValue, Row
from cardgen.project.spreadsheets.guarding import DASHES, UNTICKED, unguarded
from cardgen.project.spreadsheets.headings import Field, card_kinds, card_rule, group_of, rule_at
from cardgen.project.spreadsheets.notation import CellNotation
from cardgen.read import spelling
from cardgen.read.schema.rule import Rule
from cardgen.read.schema.scalars import Unreadable
from cardgen.read.yaml.nodes import Node
from cardgen.rules.game import Game
from cardgen.rules.registry import DEFAULT_GAME

# These count as empty in a column that is meant for another kind of card.
_NOTHING = (*UNTICKED, *DASHES, "no", "none")


class Variant(Node):
    """A row that is like another card. What its cells mean depends on that card's game and kind."""

    row: Row | None = None
    header: Header | None = None


def read_card(row: Row, header: Header) -> tuple[Node | None, list[Problem]]:
    cells = {name: at for name, at in header.selectors.items() if at in row.cells and row.cells[at].text not in DASHES}
    typed = {name: row.cells[at].text for name, at in cells.items()}
    named = spelling.match(typed.get("game", DEFAULT_GAME), header.games.names)
    game = header.games[named] if named else None
    kind = spelling.match(typed["kind"], game.kinds) if game and "kind" in typed else None
    if game and kind and kind not in card_kinds(game):
        raise refusal(row.place.at(column=cells["kind"]), f"a {kind} is no card", "Write it in a YAML file.")
    if game and "like" not in typed and "kind" not in typed:
        kind = _likeliest_kind(row, header, game)
    if game and kind and ("like" not in typed or "game" in typed):
        return read_as(row, header, game, kind)
    # These are enough to find a variant's base, or to say what is wrong with the game or the kind.
    stub = Variant("mapping", row.place, row=row, header=header)
    for name, at in (cells | {"name": header.name_at}).items():
        if at in row.cells:
            place = row.place.at(column=at)
            stub.children += [node_of(name, place), node_of(unguarded(row.cells[at].text), place)]
    return stub, []


def read_as(row: Row, header: Header, game: Game[Any], kind: str) -> tuple[Node | None, list[Problem]]:
    """The row as a card of this game and kind. After an error there is no tree, since it would lack a field."""
    rule, columns, notation = card_rule(game, kind), header.columns(game, kind), CellNotation(game.forms)
    card, problems = Node("mapping", row.place), []
    entries: dict[int, Node] = {}
    # Whole groups and lists go in before the columns that add one field to them.
    for at in sorted(row.cells, key=lambda at: len(columns[at].field) if at in columns else 0):
        value, place = row.cells[at], row.place.at(column=at)
        if at not in header.headings or _says_kind(value, header.headings[at].text, kind, rule):
            continue
        if at not in columns:
            problem = None if value.text.lower() in _NOTHING else header.unread_column_problem(at, game, kind)
            problems += [problem] if problem else []
            continue
        column = columns[at]
        try:
            if not is_empty(value, field_rule := rule_at(rule, column.field)):
                _place(card, entries, column, rule, read_cell(value, field_rule, column.unit, notation, place))
        except Unreadable as error:
            problems.append(Problem(place, f"{'.'.join(column.field)}: {error.message}", error.hint))
    for at in sorted(entries):
        _extend(card, columns[at].field[0], entries[at])
    if not _value(card, "kind"):
        card.children[:0] = [node_of("kind", row.place), node_of(kind, row.place)]
    return None if any(problem.severity == "error" for problem in problems) else card, problems


def in_full(node: Node, game: Game[Any], kind: str) -> Node:
    if not isinstance(node, Variant) or not node.row or not node.header or kind not in card_kinds(game):
        return node
    card, problems = read_as(node.row, node.header, game, kind)
    if card is None:
        raise CardgenError(*problems)
    return card


def _likeliest_kind(row: Row, header: Header, game: Game[Any]) -> str | None:
    """The kind that has a field for most of the row's cells, or else the one that the sheet is named for."""
    labels = (row.place.sheet, header.headings[header.name_at].text)
    fits = {
        kind: (
            sum(at in header.columns(game, kind) for at in row.cells),
            any(spelling.match(label, [kind]) for label in labels),
        )
        for kind in card_kinds(game)
    }
    best = [kind for kind, fit in fits.items() if fit == max(fits.values())]
    return best[0] if len(best) == 1 else None


def _says_kind(value: CellValue, heading: str, kind: str, rule: Rule) -> bool:
    """Whether this is a Type column that only repeats the card's kind."""
    is_no_field = not spelling.match(heading, rule.names)
    return spelling.fold(heading) == "type" and is_no_field and spelling.match(value.text, [kind]) is not None


def _place(card: Node, entries: dict[int, Node], column: Column, rule: Rule, node: Node) -> None:
    if not column.entry:
        _put(card, column.field, rule, node)
    elif not column.field[1:]:
        entries[column.entry] = node
    else:
        listed = entries.setdefault(column.entry, Node("list", node.location, children=[_group(node.location)]))
        if [entry.shape for entry in listed.children] != ["mapping"] or listed.shape != "list":
            advice = "Put it in brackets after the one that it is for, as in (range: 2-6)."
            raise Unreadable(f"this is for one of the {column.field[0]}, but the row does not list just one", advice)
        _put(listed.children[0], column.field[1:], rule.fields[column.field[0]], node)


def _extend(card: Node, name: str, entries: Node) -> None:
    """A list may run over several columns, of which some may say none."""
    earlier = _value(card, name)
    if not earlier:
        card.children += [node_of(name, entries.location), entries]
    elif entries.shape != "scalar":
        earlier.children = _items(earlier) + _items(entries)
        earlier.shape, earlier.text = "list", ""


def _items(node: Node) -> list[Node]:
    return [Node("mapping", node.location, children=node.children)] if node.shape == "mapping" else node.children


def _put(group: Node, field: Field, rule: Rule, node: Node) -> None:
    name, held = field[0], _value(group, field[0])
    if not field[1:]:
        if held:
            raise Unreadable("this is given twice in the row", "Keep one of them.")
        group.children += [node_of(name, node.location), node]
        return
    inner = group_of(rule_at(rule, (name,)))
    assert inner
    if not held:
        group.children += [node_of(name, node.location), held := _group(node.location)]
    elif held.shape != "mapping":
        if "shorthand" in inner.meta:
            held.children = [node_of(inner.meta["shorthand"], held.location), node_of(held.text, held.location)]
        elif spelling.fold(held.text) not in ("true", "yes", "y"):
            raise Unreadable(f"the row also gives {name} as {spelling.quote(held.text)}", "Empty one of the cells.")
        held.shape, held.text = "mapping", ""
    _put(held, field[1:], inner, node)


def _group(place: Location) -> Node:
    return Node("mapping", place)


def _value(group: Node, name: str) -> Node | None:
    return next((value for key, value in group.pairs() if key.text == name), None)

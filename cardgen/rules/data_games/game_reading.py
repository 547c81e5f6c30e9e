"""From YAML to the parts of a game, or of what cardgen.yaml adds to one. A CardgenError has all the problems."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from cardgen.core.problems import CardgenError, Location, has_errors
from cardgen.read.spelling import match, quote, suggest
from cardgen.read.yaml.nodes import Node
from cardgen.rules.data_games.field_reading import FieldReader
from cardgen.rules.data_games.kind_reading import KindReader, examples_in
from cardgen.rules.data_games.parts import Cerberus, GameParts, KindParts, Named
from cardgen.rules.data_games.sections import Sections
from cardgen.rules.data_games.table_reading import TableReader, implied_rule
from cardgen.rules.game import EDITIONS, Game
from cardgen.rules.stat import STANDINGS, Standing
from cardgen.rules.tables import Tables

_NOT_KINDS = ("fleet", "scenario", "reference", "aid", "game", "card")
_MOST_KINDS = 40


def read_game(node: Node) -> GameParts:
    sections = Sections()
    top = sections.read(node, "game", ("the game",))
    said, standing = top.values, STANDINGS.get(top.values.get("standing", ""))
    parts = _read_parts(sections, said.get("tables"), said.get("kinds"), None, standing)
    if not (parts.kinds or sections.problems):
        sections.error(node.location, "this game has no kinds of card", "Add one under kinds, such as ship.")
    cost = Named(said["cost"], top.places["cost",]) if "cost" in said else None
    costing = [kind.name for kind in parts.kinds if cost and cost.name in (*kind.fields, *(s.name for s in kind.stats))]
    kinds = [
        replace(kind, cost=kind.cost or cost) if kind.name in costing or not costing else kind for kind in parts.kinds
    ]
    parts = replace(
        parts,
        kinds=tuple(kinds),
        house_rules=parts.house_rules | _house_rules(sections, said.get("house_rules"), parts.tables),
        title=said.get("title", ""),
        credit=said.get("credit") or said.get("title", ""),
        reference=dict(_reference(sections, said.get("reference"), parts.tables)),
        editions=dict(_editions(sections, said.get("editions"))),
        examples=examples_in(said.get("examples")),
        editor=said.get("editor"),
    )
    return _if_sound(parts, sections)


def read_additions(tables: Node | None, kinds: Node | None, game: Game[Any]) -> GameParts:
    sections = Sections()
    return _if_sound(_read_parts(sections, tables, kinds, game, None), sections)


def _if_sound(parts: GameParts, sections: Sections) -> GameParts:
    if has_errors(sections.problems):
        raise CardgenError(*sorted(dict.fromkeys(sections.problems), key=lambda problem: problem.location))
    return parts


def _read_parts(
    sections: Sections, tables: Node | None, kinds: Node | None, game: Game[Any] | None, standing: Standing | None
) -> GameParts:
    reader = TableReader(sections)
    own = Tables(reader.tables(tables, standing), reader.places)
    held = game.tables.values if game else {"extra_tables": {}}
    for name in own.tree.keys() & held.keys():
        advice = "Give yours another name. To change the game's table, write a house rule under rules."
        sections.error(reader.places[name,], f"the game already has a table {quote(name)}", advice)
    read = [
        # A stat that is added to a game's own card must not pass for the game's.
        KindReader(sections, held | own.values, Standing.HOUSE_RULE if game and name in game.kinds else standing).kind(
            name, place, node
        )
        for name, place, node in _kinds(sections, kinds, list(game.kinds) if game else [])
    ]
    chosen_from = {table for kind in read for table in _choice_tables(kind)}
    rules = {name: implied_rule([table], takes_rows=name in chosen_from) for name, table in own.tree.items()}
    for name, words in reader.help.items():
        rules[name] = rules[name] | {"meta": rules[name].get("meta", {}) | {"help": words}} if name in rules else {}
    return GameParts(own, rules, tuple(read))


def _kinds(sections: Sections, node: Node | None, known: Sequence[str]) -> Iterator[tuple[str, Location, Node]]:
    seen = list(known)
    for typed, place, value in sections.pairs(node, "kinds"):
        name = match(typed, [*seen, *_NOT_KINDS]) or re.sub("[ _]", "-", typed.lower())
        if name in _NOT_KINDS:
            advice = "Only kinds of card can be added or extended. Give yours another name."
            sections.error(place, f"a kind cannot be named {quote(typed)}", advice)
        elif not re.fullmatch(r"[^\W\d_][\w-]{0,39}", name):
            advice = "Start it with a letter, and keep to 40 letters, digits and hyphens. Its label can say anything."
            sections.error(place, f"a kind cannot be named {quote(typed)}", advice)
        elif name in seen[len(known) :]:
            sections.error(place, f"the kind {quote(name)} is given twice", "Keep one of them.")
        elif len(seen) >= _MOST_KINDS + len(known):
            sections.error(place, f"over the limit of {_MOST_KINDS} kinds", "Split them among several games.")
        else:
            seen.append(name)
            yield name, place, value


def _choice_tables(kind: KindParts) -> Iterator[str]:
    waiting: list[Any] = list(kind.fields.values())
    for rule in waiting:
        if isinstance(rule, Mapping):
            yield from [rule["choices"]] if isinstance(rule.get("choices"), str) else ()
            waiting += rule.values()


def _house_rules(sections: Sections, node: Node | None, tables: Tables) -> dict[str, Cerberus]:
    reader = FieldReader(sections, tables.values, for_tables=True)
    rules = reader.checked(reader.group(node))
    for name, rule in rules.items():
        if name not in tables.tree:
            sections.error(reader.places[f".{name}"], f"there is no table {quote(name)}", suggest(name, tables.tree))
        elif isinstance(tables.tree[name], dict) != (rule["type"] == "dict"):
            advice = "Describe a table as a group of fields, and a single figure as a single value."
            sections.error(reader.places[f".{name}"], f"this does not describe the table {quote(name)}", advice)
    return rules


def _reference(sections: Sections, node: Node | None, tables: Tables) -> Iterator[tuple[str, dict[str, Any]]]:
    for typed, place, value in sections.pairs(node, "reference"):
        card = sections.read(value, "reference", (typed,))
        for index, name in enumerate(card.values.setdefault("tables", [])):
            if name not in tables.tree:
                sections.error(
                    card.places["tables", index], f"there is no table {quote(name)}", suggest(name, tables.tree)
                )
        yield sections.identifier(typed, place), card.values


def _editions(sections: Sections, node: Node | None) -> Iterator[tuple[int, Node]]:
    older = [str(edition) for edition in EDITIONS[:-1]]
    for typed, place, value in sections.pairs(node, "editions"):
        if typed in older:
            yield int(typed), value
        else:
            sections.error(place, f"{quote(typed)} is not an older edition", f"Choose from: {', '.join(older)}.")

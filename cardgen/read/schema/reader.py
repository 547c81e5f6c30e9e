"""A YAML tree to clean data, guided by a schema. Every problem is collected, with its place."""

import copy
import re
from collections.abc import Mapping
from itertools import pairwise
from typing import Any, Literal

from cardgen.core.problems import Cell, Location, Problem, has_errors
from cardgen.read import spelling
from cardgen.read.schema.print_forms import PRINT_FORMS
from cardgen.read.schema.rule import Rule
from cardgen.read.schema.scalars import FORMS, Form, Unreadable
from cardgen.read.schema.schema_check import SchemaMistake
from cardgen.read.schema.verdicts import Objection
from cardgen.read.spelling import quote
from cardgen.read.yaml.nodes import Node

Key = tuple[str | int, ...]

_INVALID = object()
_CURLY_QUOTED = re.compile("“([^“”]*)”|‘([^‘]*)’|„([^„“]*)“")
_NOTHING = ("none", "no", "false")
_COMMA_ADVICE = "Inside { } or [ ] a comma ends the value. Put quotes around text or a number that has one."


def nearest_place(places: Mapping[Key, Location], key: Key) -> Location:
    """Where a field stands, or else the group that would hold it."""
    while key not in places:
        key = key[:-1]
    return places[key]


class Reader:
    def __init__(self, forms: Mapping[str, Form] | None = None) -> None:
        self.places: dict[Key, Location] = {}
        self.problems: list[Problem] = []
        self.faulty: set[Key] = set()  # groups with an error somewhere inside
        self._forms = {**FORMS, **PRINT_FORMS, **(forms or {})}

    def read(self, node: Node, rule: Rule, key: Key = ()) -> dict[str, Any]:
        """The sound fields of a group; what is not sound is in `problems`."""
        for form, path in rule.forms_named.items():
            if form not in self._forms:
                raise SchemaMistake(path, f"unknown form '{form}'", spelling.suggest(form, self._forms))
        group = self._value(node, rule, key)
        return group if isinstance(group, dict) else {}

    def value(self, node: Node, rule: Rule, key: Key = ()) -> Any:
        """One value of any shape, or None if it is not sound."""
        return None if (found := self._value(node, rule, key)) is _INVALID else found

    def _value(self, node: Node, rule: Rule, key: Key) -> Any:
        self.places[key] = node.location
        if "unread" in rule.meta:
            return node
        if "list" in rule.types:
            return self._list(node, rule, key)
        if node.shape == "list" and "tallied" in rule.meta:
            if any(item.shape != "scalar" or item.text.isdigit() for item in node.children):
                advice = "List the names, as in [port, port], or count them, as in {port: 2}."
                return self._fail(node, f"{_named(key)} is a list, but not of names", advice)
            node = tallied(node)
        if node.shape == "mapping" and "dict" in rule.types:
            return self._group(node, rule, key)
        if node.shape == "list" and "cells" in rule.meta and all(item.shape == "scalar" for item in node.children):
            if self._splits_a_number(node.children):
                return _INVALID
            cells = ("" if item.is_blank else item.text.replace("|", "\\|") for item in node.children)
            node = Node("scalar", node.location, f"| {' | '.join(cells)} |", quoted=True)
        if node.shape == "list" and "form" in rule.meta and all(item.shape == "scalar" for item in node.children):
            node = Node("scalar", node.location, ", ".join(item.text for item in node.children), quoted=True)
        if node.shape == "scalar" and "shorthand" in rule.meta:
            name = Node("scalar", node.location, rule.meta["shorthand"], after=":")
            return self._group(Node("mapping", node.location, children=[name, node]), rule, key)
        if node.shape == "scalar" and rule.types != ["dict"]:
            return self._scalar(node, rule, key)
        if "dict" in rule.types:
            example = ", ".join(f"{name}: …" for name in list(rule.fields)[:2]) or "name: …"
            return self._fail(node, f"{_named(key)} must be a group of fields", f"Write it as in {{{example}}}.")
        advice = "Write one value. Put quotes around text that has a colon or starts with a bracket or hyphen."
        return self._fail(node, f"{_named(key)} must be a single value, not a {node.shape}", advice)

    def _scalar(self, node: Node, rule: Rule, key: Key) -> Any:
        text = node.text.strip() if rule.meta.get("multiline") else " ".join(node.text.split())
        if not node.quoted and (wrapped := _CURLY_QUOTED.fullmatch(text)):
            text = wrapped[wrapped.lastindex or 0]
        value: Any = text
        if form := self._forms.get(rule.form):
            try:
                is_text = node.quoted and "keeps_quoted" in rule.meta and not text.startswith("=")
                value = text if is_text else form(text)
            except Unreadable as error:
                return self._fail(node, f"{_named(key)}: {error.message}", error.hint)
        elif rule.choices:
            value = _chosen(text, rule)
        elif not node.quoted:
            self._check_comment(node, key)
        if value == "":
            return self._fail(node, f"{_named(key)} is empty", "Fill it in, or remove the line.")
        return self._unless_objected(node, key, value, rule.objection(value))

    def _list(self, node: Node, rule: Rule, key: Key) -> Any:
        items = items_of(node, rule)
        if words := _several_choices(node, rule.item):
            advice = f"Put them in square brackets: [{', '.join(words)}]."
            return self._fail(node, f"{_named(key)} has {len(words)} choices in one text", advice)
        if (
            self._splits_a_number(items)
            or self._unless_objected(node, key, items, rule.size_objection(items)) is _INVALID
        ):
            return _INVALID
        items = [item for item in items if not item.is_blank or rule.item.types == ["integer"]]
        values = [self._value(item, rule.item, (*key, index)) for index, item in enumerate(items)]
        if any(value is _INVALID for value in values):
            return _INVALID
        return self._unless_objected(node, key, values, rule.objection(values))

    def _splits_a_number(self, items: list[Node]) -> bool:
        for before, item in pairwise(items):
            if before.text.isdigit() and re.match(r",\d{3}\b", before.after):
                self._fail(before, f"'{before.text},{item.text}' would be read as two numbers", _COMMA_ADVICE)
                return True
        return False

    def _group(self, node: Node, rule: Rule, key: Key) -> dict[str, Any]:
        group: dict[str, Any] = {}
        earlier = len(self.problems)
        seen: dict[str, Node] = {}
        misspelt: set[str | None] = set()
        for name_node, value_node, inherited in entries(node):
            name = self._field_name(name_node, value_node, node, rule, seen)
            if name is None:
                misspelt.add(spelling.nearest(name_node.text, rule.fields))
                continue
            if name in seen:
                if not inherited:
                    lines = f"lines {seen[name].location.line} and {name_node.location.line}"
                    advice = "Keep one of them."
                    if spelling.fold(seen[name].text) != spelling.fold(name_node.text):
                        advice += f" {quote(seen[name].text)} and {quote(name_node.text)} are the same field."
                    elif not key:
                        advice += " Two definitions need a line of --- between them."
                    self._fail(name_node, f"'{name}' is given twice, on {lines}", advice)
                continue
            seen[name] = name_node
            field_rule = rule.fields.get(name) or rule.other_fields
            assert field_rule
            if not self._is_left_out(value_node, field_rule, (*key, name)):
                group[name] = self._value(value_node, field_rule, (*key, name))
            if name not in rule.fields:
                if objection := rule.other_names.objection(name):
                    self._fail(name_node, f"a name in {_named(key)} {objection.cause}", objection.fix)
                self._check_new_row(name_node, rule, (*key, name), group.get(name))
        self._unless_objected(node, key, group, rule.size_objection(group))
        self._check_required(node, rule, key, {*group, *misspelt}, seen)
        filled = dict(group)
        for name, field_rule in rule.fields.items():
            if "default" in field_rule.cerberus and group.get(name, _INVALID) is _INVALID:
                filled[name] = copy.copy(field_rule.cerberus["default"])
        # A slip in a field has its own error.
        slips = misspelt | {name for name, value in group.items() if value is _INVALID}
        for relation in rule.relations:
            name = relation.field
            if name in group and relation.other not in slips and (objection := relation.objection(group, filled)):
                self._fail(seen[name], f"{_named((*key, name))} {objection.cause}", objection.fix)
                slips.add(name)  # so that two fields which exclude each other make one error
        if has_errors(self.problems[earlier:]):
            self.faulty.add(key)
        return {name: value for name, value in filled.items() if value is not _INVALID}

    def _check_required(self, node: Node, rule: Rule, key: Key, met: set[str | None], seen: Mapping[str, Node]) -> None:
        for name, field in rule.fields.items():
            if not field.required or name in met or "default" in field.cerberus:
                continue
            if met.isdisjoint(names := [name, *rule.alternatives(name)]):
                met.update(names)  # one error for them all
                advice = _how_to_add(names, field, node.location, key)
                self._fail(seen.get(name, node), f"{_named(key)} has no {' or '.join(map(quote, names))}", advice)

    def _field_name(self, name: Node, value: Node, group: Node, rule: Rule, seen: Mapping[str, Node]) -> str | None:
        typed = " ".join(name.text.split())
        if name.shape != "scalar" or not typed:
            self._fail(name, "a field's name must be a word", "Write each field as name: value.")
        elif group.in_braces and not name.after.lstrip().startswith(":"):
            if re.match(r"[\w -]+:\S", typed):
                self._fail(name, f"there is no space after the colon in {quote(typed)}", "Write it as in sets: 3.")
            else:
                self._fail(name, f"{quote(typed)} is cut off from its field", _COMMA_ADVICE)
        elif (known := spelling.match(typed, rule.names)) and not _is_another_word(typed, known, value, group, rule):
            return rule.names[known]
        elif rule.other_fields and not known and len(typed) <= rule.other_names.cerberus.get("maxlength", 60):
            return spelling.match(typed, seen) or _chosen(typed, rule.other_names)
        else:
            advice, given = rule.meta.get("advice", {}), _fields_in(group, rule)
            hint = advice.get(spelling.match(typed, advice)) or (
                f"There is '{known}', which takes one value."
                if known
                else spelling.suggest(typed, [field for field in rule.fields if field not in given] or rule.fields)
            )
            self._fail(name, f"unknown field {quote(typed)}", hint)
        return None

    def _check_new_row(self, name: Node, table: Rule, key: Key, row: Any) -> None:
        """A new row that is incomplete, or very like an old one, is most often that one misspelt."""
        assert table.other_fields
        message = f"{_named(key)} is not in the table yet"
        needed = isinstance(row, dict) and {field for field, rule in table.other_fields.fields.items() if rule.required}
        if needed and needed - set(row) and (close := spelling.nearest(name.text, table.fields)):
            self._fail(name, message, f"Did you mean '{close}'?")
        elif close := spelling.nearest(name.text, table.fields, likeness=0.85):
            self._fail(name, message, f"Did you mean '{close}'? If not, give it a more distinct name.", "warning")

    def _is_left_out(self, node: Node, rule: Rule, key: Key) -> bool:
        if node.is_blank:
            if node.text == "null" and rule.required:
                return False
            self._check_comment(node, key)
            return True
        if node.shape != "scalar" or rule.required or "unread" in rule.meta or spelling.fold(node.text) not in _NOTHING:
            return False
        if rule.choices:
            return not spelling.match(node.text, list(map(str, rule.choices))) and "default" not in rule.cerberus
        return "list" in rule.types or "dict" in rule.types

    def _check_comment(self, node: Node, key: Key) -> None:
        if found := re.match(r"\s+(#(?:[^\s#]| \d+\b).*)", node.after):
            # "Ship #3" and "#1f4468" are surely text. "#todo" is probably a comment.
            surely_text = re.match(r"#(\d|[0-9a-fA-F]{6}\b)", found[1])
            self._fail(
                node,
                f"{_named(key)} would lose {quote(found[1])}, since # starts a comment",
                "Put the whole text in quotes. If it is a comment, start it with a space and a word.",
                "error" if surely_text else "warning",
            )

    def _unless_objected(self, node: Node, key: Key, value: Any, objection: Objection | None) -> Any:
        return self._fail(node, f"{_named(key)} {objection.cause}", objection.fix) if objection else value

    def _fail(self, node: Node, message: str, hint: str, severity: Literal["error", "warning"] = "error") -> object:
        self.problems.append(Problem(node.location, message, hint, severity))
        return _INVALID


def _chosen(typed: str, rule: Rule) -> str:
    """The choice that was meant, or else the word as it is."""
    synonyms = rule.meta.get("synonyms", {})
    return spelling.match(typed, rule.choices) or synonyms.get(spelling.match(typed, synonyms)) or typed


def _several_choices(node: Node, rule: Rule) -> list[str]:
    """The words of a text such as "acid, rust", if it is no choice but each of them is."""
    if node.shape != "scalar" or rule.meta.get("open") or _chosen(node.text, rule) in rule.choices:
        return []
    words = re.split(r",? and |, ?", node.text)
    return words if all(_chosen(word, rule) in rule.choices for word in words) else []


def _is_another_word(typed: str, known: str, value: Node, group: Node, rule: Rule) -> bool:
    """A plural passes for a field's name, but not where it lists several of what there can be only one of."""
    field = rule.fields[rule.names[known]]
    if spelling.fold(typed) == spelling.fold(known) or "list" in field.types or "dict" in field.types:
        return False
    is_given = any(spelling.fold(name.text) == spelling.fold(known) for name, _ in group.pairs())
    return is_given or (value.shape == "list" and "form" not in field.meta)


def _fields_in(group: Node, rule: Rule) -> set[str]:
    return {rule.names[known] for name, _ in group.pairs() if (known := spelling.match(name.text, rule.names))}


def _how_to_add(names: list[str], field: Rule, place: Location, key: Key) -> str:
    """`names` are a missing field's, and those of any that would do in its place."""
    about = field.meta.get("help", "").split(". ")[0].removesuffix(".")
    about = f" ({about[0].lower()}{about[1:]})" if about[1:2] and not about[1].isupper() and not names[1:] else ""
    if not isinstance(place, Cell):
        advice = f"Add {' or '.join(quote(f'{name}: …') for name in names)}{about}."
    else:
        headings = " or ".join(".".join(part for part in (*key, name) if isinstance(part, str)) for name in names)
        advice = f"Fill it in, in a column headed {headings}{about}."
    return advice + (f" Choose from: {', '.join(map(str, field.choices))}." if field.choices else "")


def tallied(listed: Node) -> Node:
    """A list of names as a group that says how often each is there."""
    found: dict[str, list[Node]] = {}
    for item in listed.children:
        if not item.is_blank:
            found.setdefault(spelling.match(item.text, found) or item.text, []).append(item)
    counts = ((own[0], Node("scalar", own[0].location, str(len(own)))) for own in found.values())
    return Node("mapping", listed.location, children=[node for pair in counts for node in pair])


def items_of(node: Node, rule: Rule) -> list[Node]:
    """A list's items. A lone value is a list of one, or of the whole numbers that it holds."""
    if node.shape == "scalar" and rule.item.types == ["integer"]:
        return [Node("scalar", node.location, word) for word in re.split(r",? +", node.text.strip())]
    return node.children if node.shape == "list" else [node]


def entries(mapping: Node) -> list[tuple[Node, Node, bool]]:
    """A mapping's own pairs, then those it inherits through `<<`."""
    own, inherited = [], []
    queue = [mapping]
    for source in queue:
        for name, value in source.pairs():
            parents = value.children if value.shape == "list" else [value]
            if name.text == "<<" and all(parent.shape == "mapping" for parent in parents):
                queue += parents
            elif source is mapping:
                own.append((name, value, False))
            else:
                inherited.append((name, value, True))
    return own + inherited


def _named(key: Key) -> str:
    """("weapons", 1, "at") is "weapons[2].at": people count from 1."""
    path = "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in key)
    return path[1:] or "this definition"

"""Reading one section of a game's YAML by its grammar, with every problem kept in one list."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from cardgen.core.problems import Location, Problem
from cardgen.core.record import Record
from cardgen.read.schema.reader import Key, Reader, entries
from cardgen.read.schema.rule import Rule, load_bundled
from cardgen.read.spelling import quote
from cardgen.read.yaml.nodes import Node
from cardgen.rules.data_games.notations import FORMS
from cardgen.rules.formulas.syntax import NAME, RESERVED, Formula, parsed, parsed_words

_AS_A_CHECK = "Write that as one of the kind's checks."
_ADVICE = {
    "field": {
        "meta": "Write label, unit and help beside the type.",
        "regex": "A pattern could take without end to match. List the choices under allowed instead.",
        "formula": "What is worked out goes under stats. For each item of a list, name it as in weapons.tons.",
        "stats": "Put them under the kind's stats, each named as in weapons.tons.",
        "checks": "Put them under the kind's checks, each with the list's name under each.",
        "nullable": "A blank field counts as left out, so just do not make it required.",
        **dict.fromkeys(("check_with", "anyof", "allof", "oneof", "noneof"), _AS_A_CHECK),
    },
    "kind": {"tables": "Put tables at the top of the file, beside kinds."},
}
_SHORTHANDS = {"field": "type", "stat": "formula", "weapon_figure": "formula"}


class Section(Record):
    values: dict[str, Any]
    places: dict[Key, Location]  # by their keys within it


class Sections:
    def __init__(self) -> None:
        self.problems: list[Problem] = []

    def error(self, place: Location, message: str, hint: str) -> None:
        self.problems.append(Problem(place, message, hint))

    def read(self, node: Node, section: str, key: Key) -> Section:
        """Each formula in it is a Formula. `key` names it in messages."""
        reader, rule = Reader(FORMS), grammar(section)
        values = reader.read(Node("mapping", node.location) if node.is_blank else node, rule, key)
        self.problems += reader.problems
        places = {own[len(key) :]: place for own, place in reader.places.items()}
        return Section(_with_formulas(values, rule, (), places), places)

    def pairs(self, node: Node | None, what: str) -> Iterator[tuple[str, Location, Node]]:
        """The names in a group, each once, with their places and what they hold."""
        if node is None or node.is_blank:
            return
        if node.shape != "mapping":
            self.error(node.location, f"{what} must be a group of names", "Write each on its own line, as name: …")
            return
        seen = set[str]()
        for name, value, is_inherited in _in_written_order(node):
            text = " ".join(name.text.split())
            same = text.casefold().replace("_", " ")
            if name.shape != "scalar" or not 0 < len(text) <= 60:
                self.error(name.location, f"a name in {what} must be 1 to 60 characters", "Write it as name: …")
            elif node.in_braces and not name.after.lstrip().startswith(":"):
                advice = "Inside { } a comma ends the value. Put quotes around a formula or a text that has one."
                self.error(name.location, f"{quote(text)} is cut off from its name", advice)
            elif same not in seen:
                seen.add(same)
                yield text, name.location, value
            elif not is_inherited:
                self.error(name.location, f"{quote(text)} is given twice in {what}", "Keep one of them.")

    def identifier(self, text: str, place: Location) -> str:
        """The name as a formula writes it, with _ for a space."""
        name = re.sub("[ -]", "_", text)
        if not re.fullmatch(NAME, name) or name.startswith("_") or name.lower() in RESERVED:
            advice = "Start it with a letter, and keep to letters, digits and _. A label can say anything."
            if name.lower() in RESERVED:
                advice = "Formulas use that word. Choose another name, and give this one as its label."
            self.error(place, f"{quote(text)} cannot be a name", advice)
        return name


def _in_written_order(node: Node) -> list[tuple[Node, Node, bool]]:
    """What a group takes in through << stands in the place of that line, unless the group gives it anew."""
    own = [entry for entry in entries(node) if not entry[2]]
    inherited = [entry for entry in entries(node) if entry[2] and all(entry[0].text != name.text for name, _, _ in own)]
    at = next((index for index, (name, _) in enumerate(node.pairs()) if name.text == "<<"), 0)
    return [*own[:at], *inherited, *own[at:]]


@cache
def grammar(section: str) -> Rule:
    """A test checks these rules, since checking them here would import Cerberus on every run."""
    meta: dict[str, Any] = {"advice": _ADVICE.get(section, {})}
    meta |= {"shorthand": _SHORTHANDS[section]} if section in _SHORTHANDS else {}
    return Rule({"type": "dict", "schema": _grammar()[section], "meta": meta}, checked=True)


@cache
def _grammar() -> dict[str, Any]:
    return load_bundled(Path(__file__).with_name("grammar.yaml"))


def _with_formulas(value: Any, rule: Rule, key: Key, places: dict[Key, Location]) -> Any:
    if isinstance(value, list):
        return [_with_formulas(item, rule.item, (*key, index), places) for index, item in enumerate(value)]
    if isinstance(value, dict) and rule.fields:
        return {name: _with_formulas(part, rule.fields[name], (*key, name), places) for name, part in value.items()}
    if rule.form in ("formula", "words"):
        return Formula(value, parsed(value) if rule.form == "formula" else parsed_words(value), places[key])
    return value

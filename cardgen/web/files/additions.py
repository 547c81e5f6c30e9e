"""The fields and stats that cardgen.yaml gives one kind of card, and changes to them."""

from collections.abc import Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Literal

from cardgen.core.record import Record
from cardgen.read import spelling
from cardgen.read.schema.reader import Key, entries
from cardgen.read.schema.rule import Rule, load_bundled
from cardgen.read.yaml.nodes import Node
from cardgen.rules.registry import DEFAULT_GAME
from cardgen.web.files.documents import Document
from cardgen.web.forms.edits import plain
from cardgen.web.forms.written import Written
from cardgen.write import rewriting

Part = Literal["fields", "stats"]
_FORMS = Path(__file__).parents[1] / "forms/additions.yaml"
_FIGURE = Rule({"type": "number"}, checked=True)


@cache
def rule_of(part: Part) -> Rule:
    return Rule(load_bundled(_FORMS)[part])


class Additions(Record, dict=True):
    settings: Document
    game: str
    kind: str

    @cached_property
    def key(self) -> Key:
        """The default game's kinds may stand under its name, or directly under `kinds`."""
        scoped = ("kinds", self.game, self.kind)
        return ("kinds", self.kind) if self.game == DEFAULT_GAME and not self._node(scoped) else scoped

    def of(self, part: Part) -> dict[str, Node]:
        """By their names as they are written."""
        node = self._node((*self.key, part))
        return {name.text: value for name, value, _ in entries(node)} if node and node.shape == "mapping" else {}

    def values(self, part: Part, name: str) -> dict[str, Any]:
        """As a form holds them. A name that it lacks has none."""
        node = self.of(part).get(name)
        given = Written(node, rule_of(part)).values if node else {}
        return {own: value for own, value in given.items() if value is not None} if isinstance(given, dict) else {}

    def with_values(self, part: Part, name: str, values: Mapping[str, Any]) -> Document:
        """Only what differs is written, so that comments stay, and so does all that a form cannot show."""
        key, rule, settings = (*self.key, part, name), rule_of(part), self.settings
        given = {
            own: _plain(values[own], field)
            for own, field in rule.fields.items()
            if values.get(own) not in (None, "", [])
        }
        if name not in self.of(part):
            return settings.with_text(rewriting.set_value, 0, key, given)
        whole, before = _holding(key, rule), self.values(part, name)
        for own in (own for own in given if values[own] != before.get(own)):
            settings = settings.with_text(rewriting.set_value, 0, (*key, own), given[own], rule=whole)
        for own in (own for own in before if own not in given):
            settings = settings.with_text(rewriting.remove_value, 0, (*key, own), rule=whole)
        return settings

    def without(self, part: Part, name: str, *, keeps_kind: bool) -> Document:
        """The groups that are left empty go too, unless they hold comments or define the kind."""
        key = (*self.key, part, name)
        settings = self.settings.with_text(rewriting.remove_value, 0, key)
        while len(key) > (len(self.key) + 1 if keeps_kind else 1):
            if not (holder := self._node(key[:-1])) or len(holder.pairs()) > 1:
                break
            key = key[:-1]
            shorter = self.settings.with_text(rewriting.remove_value, 0, key)
            if shorter.text.count("#") < settings.text.count("#"):
                break
            settings = shorter
        return settings

    def _node(self, key: Key) -> Node | None:
        node = self.settings.node
        for part in key:
            named = {name.text: value for name, value, _ in entries(node)} if node.shape == "mapping" else {}
            if not (found := spelling.match(str(part), named)):
                return None
            node = named[found]
        return node


def _plain(value: Any, rule: Rule) -> Any:
    """A usual value or a choice may be of any type, so one that looks like a figure is written as one."""
    is_any = rule in (rule_of("fields").fields[name] for name in ("default", "allowed"))
    if is_any and isinstance(value, list):
        return [plain(item, _FIGURE) for item in value]
    return plain(value, _FIGURE if is_any else rule)


def _holding(key: Key, rule: Rule) -> Rule:
    """The rule of a document that has this rule at this key."""
    cerberus = rule.cerberus
    for name in reversed(key):
        cerberus = {"type": "dict", "schema": {name: cerberus}}
    return Rule(cerberus, checked=True)

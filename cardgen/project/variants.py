"""`like`: a card made from another's fields, and then its own."""

from collections.abc import Iterable, Iterator, Mapping

from msgspec.structs import replace

from cardgen.core import bundled
from cardgen.core.problems import CardgenError, Location, Problem
from cardgen.core.record import Record
from cardgen.project.documents import Document, nodes_in
from cardgen.project.list_edits import with_lists_edited
from cardgen.project.node_fields import field_name, without
from cardgen.read import spelling
from cardgen.read.schema.reader import entries
from cardgen.read.schema.rule import Rule
from cardgen.read.schema.scalars import Form
from cardgen.read.yaml.nodes import Node

_NOT_INHERITED = ("name", "like", "expect")
_LONGEST_CREDIT = 600


class Lineage(Record):
    """A definition, its base, that one's base, and so on."""

    documents: tuple[Document, ...]

    def merged(self, rule: Rule, forms: Mapping[str, Form]) -> Node:
        """Raises CardgenError for an `add` or a `remove` that cannot be carried out."""
        try:
            return self._merged(rule, forms)
        except CardgenError as error:
            raise CardgenError(*self.blamed(error.problems)) from None

    def _merged(self, rule: Rule, forms: Mapping[str, Form]) -> Node:
        *variants, first = self.documents
        node = with_lists_edited(first.node, rule, forms, None)
        for variant, base in reversed(list(zip(variants, self.documents[1:], strict=True))):
            inherited = without(node, rule, (*_NOT_INHERITED, "copies") if _is_left_out(node, rule) else _NOT_INHERITED)
            if bundled.holds(base.file.parent) and not bundled.holds(variant.file.parent):
                inherited = _as_homebrew(inherited, base.name)
            node = with_lists_edited(overlaid(inherited, variant.node, rule, groups=True), rule, forms, base.name)
        return node

    def writer_of(self, place: Location) -> Document:
        """The one in which this place lies."""
        holders = (own for own in self.documents if any(node.location == place for node in nodes_in(own.node)))
        return next(holders, self.documents[0]) if len(self.documents) > 1 else self.documents[0]

    def blamed(self, problems: Iterable[Problem]) -> Iterator[Problem]:
        """A problem in an inherited field stands at `like`, and names the place that it came from."""
        own = self.documents[0]
        for problem in problems:
            if (writer := self.writer_of(problem.location)) is own or not (like := own.field("like")):
                yield problem
            else:
                origin = f"{spelling.quote(own.name)} takes this from {spelling.quote(writer.name)}"
                yield problem.passed_on(like.location, origin)


def overlaid(base: Node, changes: Node, rule: Rule, *, groups: bool = False) -> Node:
    """With `groups`, a group such as `sails` keeps the members that the changes leave out. Lists are replaced whole."""
    older = {field_name(name, rule): value for name, value, _ in reversed(entries(base))}
    children = []
    for name, value in changes.pairs():
        old, inner = older.get(field := field_name(name, rule)), rule.fields.get(field)
        is_group = groups and old and inner and old.shape == value.shape == "mapping" and "dict" in inner.types
        children += [name, overlaid(old, value, inner) if is_group and old and inner else value]
    kept = without(base, rule, {field_name(name, rule) for name, _, _ in entries(changes)})
    return replace(changes, children=kept.children + children, in_braces=False if kept.children else changes.in_braces)


def _is_left_out(node: Node, rule: Rule) -> bool:
    """A base of 0 copies is not printed, but its variants are."""
    return any(field_name(name, rule) == "copies" and not value.text.strip("0., ") for name, value, _ in entries(node))


def _as_homebrew(node: Node, model: str) -> Node:
    children = list(node.children)
    for index, (name, value) in enumerate(node.pairs()):
        if name.text == "credit":
            children[2 * index + 1] = replace(value, text=homebrew_credit(model, value.text), quoted=True)
    return replace(node, children=children)


def homebrew_credit(model: str, credit: str) -> str:
    """A copy or a variant is the user's own, and must not pass for the published card."""
    return f"Homebrew. Of its model, {model}: {credit}"[:_LONGEST_CREDIT]

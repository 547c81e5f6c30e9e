"""One definition in a file, or the settings, and a form's edits to it."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from cardgen.core.problems import CardgenError, Location, OptionError, Problem, refusal
from cardgen.core.record import Record
from cardgen.project.boundary import PROJECT_FILES
from cardgen.project.discovery import is_yaml
from cardgen.read import text as plain_text
from cardgen.read.schema.reader import Key
from cardgen.read.schema.rule import Rule
from cardgen.read.yaml.nodes import Node, parse
from cardgen.web.files.reading import name_in
from cardgen.web.files.store import ChangedElsewhere, Store
from cardgen.web.forms.edits import Edit, applied, at, overlaid, plain
from cardgen.web.forms.written import Written, rule_at
from cardgen.web.replies import Address
from cardgen.write import rewriting


class Gone(CardgenError):
    def __init__(self, file: str) -> None:
        super().__init__(Problem(Location(file), "this is no longer there"))


class Document(Record, dict=True):
    file: str
    index: int
    content: bytes | None  # the whole file's, if there is one

    @classmethod
    def read(cls, store: Store, file: str, index: int = 0, version: str | None = None) -> "Document":
        """Given a `version`, it is found wherever it now stands in the file, so long as it has not changed."""
        if not (is_yaml(Path(file)) or Path(file).name.lower() in PROJECT_FILES):
            raise refusal(file, "the editor changes only YAML files", "Edit this one in the program that made it.")
        here = cls(file, index, store.read(file))
        if version is None:
            return here
        for document in (here, *(replace(here, index=other) for other in range(len(here.nodes)))):
            if document.version == version:
                return document
        raise ChangedElsewhere(file)

    @property
    def is_settings(self) -> bool:
        return self.file.lower() in PROJECT_FILES

    @cached_property
    def text(self) -> str:
        """Decoded as the reader decodes it."""
        return plain_text.decode(self.content or b"")

    @cached_property
    def nodes(self) -> list[Node]:
        return parse(self.text, self.file)

    @property
    def exists(self) -> bool:
        return 0 <= self.index < len(self.nodes)

    @property
    def node(self) -> Node:
        return self.nodes[self.index] if self.exists else Node("mapping", Location(self.file, 1, 1))

    @cached_property
    def own_text(self) -> str:
        """With its comments, and without the file's other definitions."""
        return rewriting.document_text(self.text, self.index) if self.exists else ""

    @property
    def version(self) -> str:
        """Other definitions in the file may change without changing it."""
        return hashlib.sha256(self.own_text.strip().encode()).hexdigest()[:20]

    def with_text(self, change: Any, *arguments: Any, **options: Any) -> "Document":
        """After one of `rewriting`'s functions, in UTF-8 and with the file's own line endings."""
        return self._holding(change(self.text, *arguments, file=self.file, **options))

    def _holding(self, text: str) -> "Document":
        return replace(self, content=rewriting.encode(text, self.content or b"", file=self.file))

    def edited(self, edits: Sequence[Edit], rule: Rule, inherited: dict[str, Any] | None = None) -> "Document":
        document = self
        for edit in edits:
            try:
                document = document._as_it_was(edit, rule, inherited or {}) if edit.earlier else document
                document = document._after(edit, rule, inherited or {})
            except (LookupError, TypeError, AttributeError):
                raise OptionError(f"there is no {'.'.join(map(str, edit.key))} to change") from None
        return document

    def _as_it_was(self, edit: Edit, rule: Rule, inherited: dict[str, Any]) -> "Document":
        """Puts back the lines that the edit's field had in the earlier text, with their comments, if they still fit."""
        removal, earlier = Edit("remove", edit.key), Document(self.file, 0, edit.earlier.encode())
        with suppress(CardgenError, LookupError):
            without = earlier._after(removal, rule, inherited)
            for text in rewriting.reverted(self.text, self.index, earlier.text, without.text, file=self.file):
                with suppress(CardgenError, LookupError):
                    restored = self._holding(text)
                    if restored._after(removal, rule, inherited).text == self.text:
                        return restored
        return self

    def _after(self, edit: Edit, rule: Rule, inherited: dict[str, Any]) -> "Document":
        written, (*path, last) = Written(self.node, rule), edit.key or (None,)
        if edit.op == "remove" and edit.key in written.strays:
            return self.with_text(rewriting.remove_value, self.index, edit.key, rule=rule)
        if not edit.key or not rule_at(rule, edit.key):
            raise KeyError(edit.key)
        before = overlaid(inherited, written.values)
        after = applied(before, edit)
        if after == before:
            return self
        if not self.exists:
            return self.with_text(rewriting.add_document, plain(after, rule))
        # If the file lacks a group or a list on the way to the key, that is written whole.
        # An inherited group is the exception, since a variant may give only some of its members.
        is_merged = isinstance(inherited.get(str(edit.key[0])), dict) and edit.key[0] not in written.values
        for depth in range(1 + is_merged, len(edit.key)):
            if not isinstance(at(written.values, edit.key[:depth]), dict | list):
                return self._set(edit.key[:depth], after, rule)
        match edit.op:
            case "set":
                return self._set(edit.key, after, rule)
            case "insert":
                value = plain(edit.value, rule_at(rule, edit.key))
                return self.with_text(rewriting.insert_item, self.index, tuple(path), last, value, rule=rule)
            case "move":
                return self.with_text(rewriting.move_item, self.index, tuple(path), last, edit.value, rule=rule)
        return self._without(edit.key, after, rule, inherited)

    def _set(self, key: Key, values: dict[str, Any], rule: Rule) -> "Document":
        value = plain(at(values, key), rule_at(rule, key))
        return self.with_text(rewriting.set_value, self.index, key, value, rule=rule)

    def _without(self, key: Key, after: dict[str, Any], rule: Rule, inherited: dict[str, Any]) -> "Document":
        """A group or a list that is left empty goes too, unless an empty one differs from none."""
        while key[:-1] and not at(after, key[:-1]) and (holder := rule_at(rule, key[:-1])):
            if "boolean" in holder.types:
                return self.with_text(rewriting.set_value, self.index, key[:-1], True, rule=rule)
            is_needed = holder.required or any(field.required for field in _fields(holder))
            if is_needed or isinstance(key[-2], int) or at(inherited, key[:-1]) is not None:
                break
            key, after = key[:-1], applied(after, Edit("remove", key[:-1]))
        if len(key) <= 2 and isinstance(key[-1], str) and at(inherited, key) is not None:
            return self.with_text(rewriting.set_value, self.index, key, None, rule=rule)
        return self.with_text(rewriting.remove_value, self.index, key, rule=rule)


def find(store: Store, address: Address) -> Document:
    """The definition of that name. Failing that, it was renamed and kept its place, unless the file has shrunk."""
    document = Document.read(store, address.file, address.index)
    if address.name and name_in(document.node) != address.name:
        named = [index for index, node in enumerate(document.nodes) if name_in(node) == address.name]
        if not named and len(document.nodes) < address.among:
            raise Gone(address.file)
        document = replace(document, index=named[0]) if named else document
    if not (document.exists or document.is_settings):
        raise Gone(address.file)
    return document


def _fields(rule: Rule) -> list[Rule]:
    return list(rule.fields.values()) if "dict" in rule.types else []

"""The one place that calls Cerberus.

Cerberus takes milliseconds over a nested document and is slow to import. So it is asked about one field at a time, and
what it has accepted is remembered: a deck repeats most of its values, and a rebuild repeats all of its settings.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from threading import Lock
from typing import Any

from cardgen.core.cache import Cache

_MOST_REMEMBERED = 5000
_accepted: set[tuple[str, str]] = set()  # each is the text of a schema and of a document that meets it
_lock = Lock()  # a validator holds its last document's errors, and the editor validates in several threads


def whole_text(pattern: str) -> str:
    """Left alone, Cerberus lets `a|b` match "abX", and any pattern match before a final line break."""
    return rf"(?:{pattern})\Z"


class FieldValidator:
    """The rules of one field. They must have passed `check_schema`, so Cerberus does not check them a second time."""

    def __init__(self, field: str, rules: Mapping[str, Any]) -> None:
        self._field = field
        self._schema = {field: {**rules, **({"regex": whole_text(rules["regex"])} if "regex" in rules else {})}}
        self._schema_text = repr(self._schema)

    def errors(self, document: Mapping[str, Any]) -> list[Any]:
        """Cerberus's errors for this field of the document."""
        question = (self._schema_text, repr(document))
        if question in _accepted:
            return []
        with _lock:
            if not self._validator.validate(document, normalize=False):
                return list(self._validator.document_error_tree[self._field].errors)
        if len(_accepted) >= _MOST_REMEMBERED:
            _accepted.clear()
        _accepted.add(question)
        return []

    @cached_property
    def _validator(self) -> Any:
        from cerberus import TypeDefinition, Validator
        from cerberus.schema import UnvalidatedSchema

        validator = Validator(UnvalidatedSchema(self._schema), allow_unknown=True)
        # Cerberus would take true and false for whole numbers.
        validator.types_mapping = validator.types_mapping | {"integer": TypeDefinition("integer", (int,), (bool,))}
        return validator


@contextmanager
def verdicts_kept(cache: Cache, key: str) -> Iterator[None]:
    """Keep what Cerberus has accepted from run to run, so that an unchanged build never imports it."""
    kept = cache.get(key) or set()
    _accepted.update(kept)
    yield
    if not _accepted <= kept:
        cache.put(key, set(_accepted))

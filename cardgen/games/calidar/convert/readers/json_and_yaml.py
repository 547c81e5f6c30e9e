"""JSON and YAML to plain data, within limits."""

import json
import re
from collections.abc import Iterator
from typing import Any

import yaml

from cardgen.core.files import MEGABYTE
from cardgen.games.calidar.convert.common import limits
from cardgen.games.calidar.convert.common.model import CannotConvert
from cardgen.read.spelling import quote
from cardgen.read.yaml.events import Builder
from cardgen.read.yaml.syntax import explain_syntax

# Strings are matched too, so that what is inside them is left alone.
_JSON_SLIP = re.compile(r'("(?:[^"\\]++|\\.)*+"?)|,(?=\s*+[\]}])|//[^\n]*+')
_SPACE = re.compile(r"\s*")
_YAML_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}


def load_json(text: str) -> list[Any]:
    """Every value in the text, which may hold one a line. Trailing commas and // comments are forgiven."""
    try:
        try:
            return list(_json_values(text))
        except json.JSONDecodeError:
            return list(_json_values(_JSON_SLIP.sub(lambda slip: slip[1] or "", text)))
    except json.JSONDecodeError as error:
        cause = f"this is not valid JSON: {error.msg.lower().removesuffix(' at')} at column {error.colno}"
        fix = "Mend the commas, quotes or brackets there. If the file is cut short, export it again."
        raise CannotConvert(cause, fix, error.lineno) from None
    except RecursionError:
        raise _too_deep(None) from None
    except ValueError:
        raise CannotConvert("a number in this file has thousands of digits", "Correct it.") from None


def _json_values(text: str) -> Iterator[Any]:
    decoder = json.JSONDecoder(strict=False, object_pairs_hook=_json_object)
    at = 0
    while (space := _SPACE.match(text, at)) and space.end() < len(text):
        value, at = decoder.raw_decode(text, space.end())
        yield value


def _json_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        for key, value in pairs:
            if mapping[key] != value:
                owner = f" in {quote(str(mapping['name']))}" if "name" in mapping else ""
                raise _given_twice(key, owner, None)
    return mapping


def _given_twice(key: str, owner: str, line: int | None) -> CannotConvert:
    return CannotConvert(f"{quote(key)} is given twice{owner}, with different values", "Keep one of them.", line)


def _too_deep(line: int | None) -> CannotConvert:
    return CannotConvert("this is nested too deeply to be a stat block", "Check its brackets and indents.", line)


def load_yaml(text: str) -> list[Any]:
    """Every document. Numbers stay text, since YAML would read 010 as 8 and 1:30 as 90."""
    if len(text) > limits.YAML_BYTES:
        cause = f"this is over the limit of {limits.YAML_BYTES // MEGABYTE} MB for YAML"
        raise CannotConvert(cause, "Split it into several files, or export it as JSON.")
    try:
        return list(_PlainData(text).documents())
    except yaml.MarkedYAMLError as error:
        location, cause, fix = explain_syntax(error, text, "")
        raise CannotConvert(cause, fix, location.line) from None
    except yaml.YAMLError:
        raise CannotConvert("this YAML holds a control character", "Save the file as plain text in UTF-8.") from None


class _PlainData(Builder[Any]):
    most_depth = limits.NESTING
    most_size = limits.YAML_VALUES

    def size_of(self, text: str) -> int:
        return 1 + len(text) // 20

    def scalar(self, event: Any) -> Any:
        return event.value if event.style else _YAML_WORDS.get(event.value.lower(), event.value)

    def collection(self, event: Any, children: list[Any]) -> Any:
        return children if isinstance(event, yaml.SequenceStartEvent) else _mapping(children, _line(event))

    def unknown_alias(self, event: Any) -> Exception:
        return CannotConvert(f"*{event.anchor} refers to nothing", "If it is text, put it in quotes.", _line(event))

    def too_deep(self, event: Any) -> Exception:
        return _too_deep(_line(event))

    def too_large(self, event: Any) -> Exception:
        cause = f"over the limit of {self.most_size:,} values, with aliases expanded"
        return CannotConvert(cause, "Use fewer aliases, or split the file.", _line(event))


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _mapping(items: list[Any], line: int) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    for key, value in zip(map(str, items[::2]), items[1::2], strict=True):
        if mapping.setdefault(key, value) != value:
            raise _given_twice(key, "", line)
    inherited = mapping.pop("<<", None)
    for parent in inherited if isinstance(inherited, list) else [inherited]:
        mapping = parent | mapping if isinstance(parent, dict) else mapping
    return mapping

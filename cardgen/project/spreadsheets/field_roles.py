"""The part that each field of a group plays when it is written in one cell."""

import re
from functools import lru_cache
from itertools import chain, product
from typing import Any

from cardgen.project.spreadsheets.splitting import masked, unquoted
from cardgen.read import spelling
from cardgen.read.schema.rule import Rule
from cardgen.read.schema.scalars import Unreadable
from cardgen.read.spelling import quote

MOST_WORDS = 8  # at most this many words are tried as choices, so that a long cell is not slow


@lru_cache(maxsize=256)
def lead_field(rule: Rule) -> str:
    """The field that names an entry. Empty if it has none, as where all its fields are figures."""
    texts = [name for name, field in rule.fields.items() if field.types == ["string"]]
    words = [name for name in texts if rule.fields[name].form == "string"]
    usual = (name for name in ("name", "type") if name in words)
    return str(rule.meta["shorthand"]) if rule.meta.get("shorthand") in texts else next(chain(usual, words), "")


def aside_field(rule: Rule) -> str | None:
    """The group that may follow an entry's name and text in brackets, as an ability's effects do."""
    last = list(rule.fields)[-1] if len(rule.fields) == 3 else None
    return last if last and rule.fields[last].types == ["dict"] else None


def prose_field(rule: Rule) -> str | None:
    """The field for the text, if an entry is only a name and its text, with perhaps a group of further fields."""
    texts = [name for name in rule.fields if name != aside_field(rule)]
    if len(texts) != 2:
        return None
    first, last = texts
    return last if first == lead_field(rule) and rule.fields[last].meta.get("multiline") else None


@lru_cache(maxsize=256)
def damage_field(rule: Rule) -> str | None:
    """The field that bare dice belong to."""
    return next((name for name, field in rule.fields.items() if field.form in ("damage", "dice")), None)


@lru_cache(maxsize=4096)
def field_named(typed: str, rule: Rule) -> str | None:
    known = spelling.match(typed, rule.names)
    return rule.names[known] if known else typed if rule.other_fields else None


@lru_cache(maxsize=4096)
def choice_fields(term: str, rule: Rule, from_tables: bool = False) -> list[str]:
    """The fields of which this is a choice. A table's rows are left out unless asked for: they may end a name."""
    found = []
    for name, field in rule.fields.items():
        field = field.item if "list" in field.types else field
        is_closed = "choices" not in field.meta or (from_tables and not field.meta.get("open"))
        # A bare number does not say which field it is for.
        words = [word for word in (*field.choices, *field.meta.get("synonyms", ())) if isinstance(word, str)]
        if is_closed and "labelled" not in field.meta and spelling.match(term, words):
            found.append(name)
    return found


def chosen_by(words: list[str], rule: Rule, *, from_tables: bool = False) -> dict[str, Any]:
    """The fields that take these words, if each word is a choice of one."""
    terms: list[tuple[str, list[str]]] = []
    at = 0
    while at < len(words):
        for taken in (3, 2, 1):
            if fields := choice_fields(term := " ".join(words[at : at + taken]), rule, from_tables):
                terms.append((term, fields))
                break
        else:
            is_link = words[at].lower() in ("at", "and", "&") and words[at + 1 :]
            if not is_link and not (terms and words[at].lower() in ("side", "sides")):
                return {}
        at += taken
    lists = {name for name, field in rule.fields.items() if "list" in field.types}
    ways = [
        way
        for way in product(*(fields for _, fields in terms[:MOST_WORDS]))
        if len(way) == len(terms) and all(name in lists or way.count(name) == 1 for name in way)
    ]
    if len(ways) > 1 and len(terms) > 1:
        example = "; ".join(f"{name}: {term}" for name, (term, _) in zip(ways[0], terms, strict=True))
        raise Unreadable(f"{quote(' '.join(words))} is ambiguous", f"Name the fields in brackets, as in ({example}).")
    chosen: dict[str, Any] = {}
    for name, (term, _) in zip(ways[0], terms, strict=True) if ways else ():
        chosen[name] = [*chosen.get(name, ()), term] if name in lists else term
    return chosen


def is_flag(text: str, rule: Rule) -> bool:
    field = rule.fields.get(field_named(text, rule) or "")
    return field is not None and field.types == ["boolean"]


def named_value(text: str, rule: Rule) -> tuple[str, str] | None:
    """A field and its value, from `range: 2-6` or `range 2-6`."""
    found = re.match(r"([^:]+):\s*(?=\S)", masked(text)) or re.match(r"([^\W\d][^\d]*?) (?=[-+]?\d)", masked(text))
    name = found and field_named(unquoted(text[: found.end(1)].strip()), rule)
    return (name, text[found.end() :]) if found and name else None

"""The part that each field of a group plays when it is written in one cell."""

from functools import lru_cache

from cardgen.definitions import spelling
from cardgen.definitions.schema import Rule


def lead_field(rule: Rule) -> str:
    """The field that names an entry."""
    texts = [name for name, field in rule.fields.items() if field.types == ["string"]]
    return str(rule.meta["shorthand"] if rule.meta.get("shorthand") in texts else texts[0])


def prose_field(rule: Rule) -> str | None:
    """Where an entry is only a name and its text, the latter."""
    last = list(rule.fields)[-1]
    return last if len(rule.fields) == 2 and rule.fields[last].meta.get("multiline") else None


def damage_field(rule: Rule) -> str | None:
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
        if is_closed and spelling.match(term, [*field.choices, *field.meta.get("synonyms", ())]):
            found.append(name)
    return found

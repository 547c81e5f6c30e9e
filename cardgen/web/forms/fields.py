"""A schema as the description of a form."""

import math
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from cardgen.core.record import Record, typed
from cardgen.read.schema.colors import color_code
from cardgen.read.schema.rule import Rule, load_bundled
from cardgen.read.spelling import sentence
from cardgen.web.forms.edits import at
from cardgen.web.forms.written import as_text

Described = dict[str, Any]  # the type `Field` in static/types.js
# A schema's higher bounds only keep out nonsense. The rules allow less, often by what another field holds.
_MOST_STATED = 20


class Plan(Record):
    list: str
    name: str
    places: str


class KindLayout(Record):
    sections: dict[str, list[str]] = {}
    pictures: str = ""
    plan: Plan | None = None
    up_front: dict[str, list[str]] = {}
    if_given: tuple[str, ...] = ()
    not_blank: tuple[str, ...] = ()
    in_blank: dict[str, str] = {}


class Layout(Record):
    labels: dict[str, str]
    choices: dict[str, dict[str, str]]
    controls: dict[str, str]
    help: dict[str, str]
    steps: dict[str, float]
    limits: dict[str, str]
    least: dict[str, int]
    blanks: dict[str, str]
    nouns: dict[str, str]
    swatches: list[str]
    initials: list[str]
    hidden: list[str]
    first: dict[str, list[str]]
    last: dict[str, list[str]]
    folded: list[str]
    plans: dict[str, list[list[dict[str, Any] | None]]]
    kinds: dict[str, KindLayout]


@cache
def layout() -> Layout:
    return typed(load_bundled(Path(__file__).with_name("layout.yaml")), Layout)


def layout_of(game: str, kind: str) -> KindLayout:
    return layout().kinds.get(f"{game}/{kind}") or layout().kinds.get(kind) or KindLayout()


def label_of(*path: str) -> str:
    labels = layout().labels
    if found := labels.get(".".join(path[-2:])) or labels.get(path[-1]):
        return found
    return sentence(" ".join(word.upper() if word in layout().initials else word for word in path[-1].split("_")))


def definition_form(rule: Rule, game: str, kind: str, tables: Mapping[str, Any]) -> list[Described]:
    """Its sections. `tables` are the game's, with the house rules in force."""
    own, shared = layout_of(game, kind), layout()
    fields = {name: describe(field, name) for name, field in rule.fields.items() if name not in shared.hidden}
    for path, table in shared.limits.items():
        name, part = path.split(".")
        holder = fields.get(name, {})
        for field in holder.get("item", holder).get("fields", ()):
            if field["name"] == part and (limits := at(tables, tuple(table.split(".")))):
                field |= _range(limits.get("least", field["min"]), limits["most"])
    for name in fields.keys() & own.if_given:
        fields[name]["ifGiven"] = True
    for name, up_front in own.up_front.items():
        fields[name]["item"]["upFront"] = up_front
    if own.pictures:
        fields[own.pictures] |= {"control": "pictures"}
    if own.plan:
        fields[own.plan.list]["plan"] = {"name": own.plan.name, "places": shared.plans[own.plan.places]}
    sections = {
        title: [fields.pop(name) for name in names if name in fields]
        for title, names in (shared.first | own.sections | shared.last).items()
    }
    sections["More"] += fields.values()
    return [
        {"title": title, "fields": held, "folded": title in shared.folded} for title, held in sections.items() if held
    ]


def describe(rule: Rule, *path: str) -> Described:
    cerberus = rule.cerberus
    named = None if "list" in rule.types else layout().controls.get(".".join(path))
    field: Described = {
        "name": path[-1],
        "label": label_of(*path),
        "help": _help(rule, *path),
        "step": layout().steps.get(path[-1], 1),
        "control": named or _control(rule),
        "required": rule.required and "default" not in cerberus,
        "default": as_text(cerberus.get("default")),
        **{bound: cerberus[bound] for bound in ("min", "max", "minlength", "maxlength") if bound in cerberus},
    }
    if "min" in cerberus and cerberus.get("max", math.inf) <= _MOST_STATED:
        field |= _range(layout().least.get(path[-1], cerberus["min"]), cerberus["max"])
    if rule.choices:
        choices = [{"value": str(choice), "label": _choice_label(path[-1], str(choice))} for choice in rule.choices]
        field |= {"choices": choices, "open": bool(rule.meta.get("open")), "blank": layout().blanks.get(path[-1], "")}
    if rule.form == "color":
        field |= {"control": "color", "colors": {name: color_code(name) for name in layout().swatches}}
    if "list" in rule.types:
        field |= {"item": describe(rule.item, *path), "noun": _noun(path[-1])}
    if "dict" in rule.types:
        field["fields"] = [describe(part, *path, name) for name, part in rule.fields.items()]
        # A group with no default may be left out altogether, which is not the same as leaving it empty.
        field["optional"] = "boolean" in rule.types or (
            "default" not in cerberus and not rule.required and any(part.required for part in rule.fields.values())
        )
        field["switched"] = "boolean" in rule.types
        if rule.other_fields:
            field["others"] = describe(rule.other_fields, *path)
    return field


def _range(least: float, most: float) -> Described:
    return {"min": least, "max": most, "range": f"{least:g}\u00a0to\u00a0{most:g}.".replace("-", "−")}


def _help(rule: Rule, *path: str) -> str:
    words: str = layout().help.get(".".join(path), rule.meta.get("help", ""))
    return "" if words == f"{label_of(*path)}." else words.replace("_", " ")


def _control(rule: Rule) -> str:
    if "dict" in rule.types:
        return "group"
    if "list" in rule.types:
        is_short = rule.item.types == ["integer"] or rule.item.form == "hex"
        return "figures" if is_short else "ticks" if rule.item.choices else "list"
    if rule.choices:
        return "choice"
    if "boolean" in rule.types:
        return "switch" if len(rule.types) == 1 else "amount"
    if {"integer", "number"} & {*rule.types}:
        return "number"
    return "prose" if rule.meta.get("multiline") else "text"


def _noun(name: str) -> str:
    """One entry of the list of this name."""
    one = layout().nouns.get(name) or re.sub("ies$", "y", name).removesuffix("s").replace("_", " ")
    return f"{'an' if one.startswith(tuple('aeio')) else 'a'} {one}"


def _choice_label(field: str, choice: str) -> str:
    return layout().choices.get(field, {}).get(choice) or sentence(choice)

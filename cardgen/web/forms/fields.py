"""Describing a schema's fields to the page, which builds a form from them."""

import math
import re
from collections.abc import Collection, Mapping
from typing import Any

from msgspec.structs import replace

from cardgen.read.schema.colors import color_code
from cardgen.read.schema.rule import Rule
from cardgen.read.spelling import sentence
from cardgen.rules.list_changes import LIST_CHANGES
from cardgen.web.forms.edits import at
from cardgen.web.forms.layout import KindLayout, Layout, Places
from cardgen.web.forms.written import as_text
from cardgen.web.replies import Reply

# A range is stated only up to this. A schema's higher bounds only keep out nonsense, and the rules allow less.
_MOST_STATED = 20
_OWN_SECTION = "Your own"
_NOTATIONS = {
    "dice": "Dice, such as 2d6+1.",
    "reach": "A figure, or near and far, as in 2-8.",
    "fraction": "A number, or a fraction such as 1/2.",
}


class Choice(Reply):
    value: str
    label: str
    key: str = ""  # of its picture


class PlanLayout(Reply):
    name: str
    places: Places


class Field(Reply):
    name: str
    label: str
    help: str
    control: str
    required: bool
    default: Any
    step: float
    min: float | None = None
    max: float | None = None
    range: str = ""  # its least and most in words, where those are worth stating
    minlength: int | None = None
    maxlength: int | None = None
    choices: list[Choice] | None = None
    blank: str = ""  # what it means to make no choice
    open: bool = False  # text other than its choices is welcome too
    colors: dict[str, str] | None = None
    item: "Field | None" = None  # of a list
    noun: str = ""  # what one item is called
    up_front: list[str] | None = None
    plan: PlanLayout | None = None
    fields: "list[Field] | None" = None  # of a group
    others: "Field | None" = None  # for rows that the user names
    optional: bool = False  # the group may be left out, which is not the same as leaving it empty
    switched: bool = False  # `true` stands for the group with nothing given
    if_given: bool = False
    standing: str = ""  # of a figure in a rule table
    section: str | None = None


class Section(Reply):
    title: str
    fields: list[Field]
    folded: bool
    is_own: bool = False  # it holds the fields that cardgen.yaml adds, and the way to add more


def definition_form(
    rule: Rule, kind: str, layout: Layout, tables: Mapping[str, Any], added: Collection[str] | None = None
) -> list[Section]:
    """`tables` are the game's, with the house rules in force. A card has `added`, from cardgen.yaml."""
    own = layout.of_kind(kind)
    shown = {name: field for name, field in rule.fields.items() if name not in layout.hidden}
    # The game's words are for the game's fields, which in another of its kinds may have the same names.
    users = [
        describe(shown.pop(name), Layout(swatches=layout.swatches), name)
        for name in list(shown)
        if name in (added or ())
    ]
    fields = {name: describe(field, layout, name, tables=tables) for name, field in shown.items()}
    for name in fields.keys() & own.if_given:
        fields[name] = replace(fields[name], if_given=True)
    fields = {name: _with_up_front(field, own) for name, field in fields.items()}
    # These hold the kind's own lists, which are worded and arranged as they are anywhere else.
    for name in fields.keys() & LIST_CHANGES if "like" in fields else ():
        lists = [describe(part, layout, inner, tables=tables) for inner, part in shown[name].fields.items()]
        parts = [replace(_with_up_front(part, own), help="") for part in lists]
        fields[name] = replace(fields[name], fields=parts if name == "add" else list(map(_as_pattern, parts)))
    if own.pictures in fields:
        fields[own.pictures] = replace(fields[own.pictures], control="pictures")
    if plan := own.plan:
        fields[plan.list] = replace(fields[plan.list], plan=PlanLayout(plan.name, layout.plans[plan.places]))
    # A kind with no sections of its own has all its fields in view, in the order of its schema.
    ending = {name for names in layout.last.values() for name in names}
    middle = own.sections or {layout.label(kind.replace("-", "_")): [name for name in fields if name not in ending]}
    sections: dict[str, list[Field]] = {}
    for title, names in (*layout.first.items(), *middle.items(), (_OWN_SECTION, []), *layout.last.items()):
        sections.setdefault(title, []).extend(fields.pop(name) for name in names if name in fields)
    sections["More"] += fields.values()
    sections[_OWN_SECTION] += users
    made = [
        Section(
            title, held, title in layout.folded and title not in middle, title == _OWN_SECTION and added is not None
        )
        for title, held in sections.items()
    ]
    return [section for section in made if section.fields or section.is_own]


def _with_up_front(field: Field, layout: KindLayout) -> Field:
    if field.item and field.name in layout.up_front:
        return replace(field, item=replace(field.item, up_front=layout.up_front[field.name]))
    return field


def _as_pattern(field: Field) -> Field:
    """In an entry to remove, a field that is left blank matches anything."""
    if not (field.item and field.item.fields):
        return field
    parts = [replace(own, blank="Any", default="All" if own.name == "count" else None) for own in field.item.fields]
    return replace(field, item=replace(field.item, fields=parts))


def label_of(rule: Rule | None, layout: Layout, *path: str) -> str:
    """A stat's label is for cards, which may print several stats under one, so the layout's own comes first."""
    own = rule.meta.get("label") if rule else None
    if path[0] in ("expect", "override"):
        own = rule.fields["value"].meta.get("label") if rule and path[0] == "override" and len(path) == 2 else own
        own = None if path[2:] or path[-1] in layout.labels or own == path[-1].replace("_", " ") else own
    return sentence(own) if own else layout.label(*path)


def describe(rule: Rule, layout: Layout, *path: str, tables: Mapping[str, Any] | None = None) -> Field:
    cerberus, name, label = rule.cerberus, path[-1], label_of(rule, layout, *path)
    words = layout.help.get(".".join(path), rule.meta.get("help") or _NOTATIONS.get(rule.meta.get("form", ""), ""))
    field = Field(
        name=name,
        label=f"{label} ({unit})" if (unit := rule.meta.get("unit")) else label,
        help="" if words == f"{label}." else words.replace("_", " "),
        control=("list" not in rule.types and layout.controls.get(".".join(path))) or _control(rule),
        required=rule.required and "default" not in cerberus,
        default=as_text(cerberus.get("default")),
        step=layout.steps.get(name, 1),
        **{bound: cerberus[bound] for bound in ("min", "max", "minlength", "maxlength") if bound in cerberus},
    )
    if rule.form == "value":  # its length only keeps out nonsense
        field = replace(field, maxlength=None)
    if "min" in cerberus and cerberus.get("max", math.inf) <= _MOST_STATED:
        field = _with_range(field, layout.least.get(name, cerberus["min"]), cerberus["max"])
    if isinstance(limits := at(tables, tuple(layout.limits.get(".".join(path), "").split("."))), dict):
        least, most = limits.get("least", field.min), limits.get("most")
        if isinstance(least, int | float) and isinstance(most, int | float):
            field = _with_range(field, least, most)
    if rule.choices:
        labels = layout.choices.get(name, {})
        choices = [Choice(choice, labels.get(choice) or sentence(choice)) for choice in map(str, rule.choices)]
        field = replace(field, choices=choices, open=bool(rule.meta.get("open")), blank=layout.blanks.get(name, ""))
    if rule.form == "color":
        field = replace(field, control="color", colors={color: color_code(color) for color in layout.swatches})
    if "list" in rule.types:
        item = describe(rule.item, layout, *path, tables=tables)
        field = replace(field, item=replace(item, noun="an entry") if item.item else item, noun=_noun(name, layout))
    if "dict" in rule.types:
        needs_parts = any(part.required for part in rule.fields.values())
        field = replace(
            field,
            fields=[describe(part, layout, *path, own, tables=tables) for own, part in rule.fields.items()],
            others=rule.other_fields and describe(rule.other_fields, layout, *path),
            optional="boolean" in rule.types or ("default" not in cerberus and not rule.required and needs_parts),
            switched="boolean" in rule.types,
        )
        if field.others and (rows := rule.other_names.choices):  # it says how many it has of each
            others = replace(field.others, help="", range="")
            counts = [
                replace(others, name=row, label=sentence(row)) for row in map(str, rows) if row not in rule.fields
            ]
            field = replace(field, control="chosen", fields=[*(field.fields or ()), *counts], others=others)
    return field


def _with_range(field: Field, least: float, most: float) -> Field:
    return replace(field, min=least, max=most, range=f"{least:g}\u00a0to\u00a0{most:g}.".replace("-", "−"))


def _control(rule: Rule) -> str:
    if "dict" in rule.types:
        return "group"
    if "list" in rule.types:
        is_short = rule.item.types == ["integer"] or rule.item.form == "hex"
        return "figures" if is_short else "ticks" if rule.item.choices else "list"
    if rule.choices:
        return "choice"
    if rule.form in ("value", "figure", "fraction"):  # a stepper, and a phone's keypad, are for plain numbers
        return "text"
    if "boolean" in rule.types:
        return "switch" if len(rule.types) == 1 else "amount"
    if {"integer", "number"} & {*rule.types}:
        return "number"
    return "prose" if rule.meta.get("multiline") else "text"


def _noun(name: str, layout: Layout) -> str:
    """One entry of the list of this name."""
    singular = re.sub("(?<=ch|sh|ss)es$|(?<=x)es$|(?<!s)s$", "", re.sub("ies$", "y", name))
    one = layout.nouns.get(name) or singular.replace("_", " ")
    return f"{'an' if one.startswith(tuple('aeio')) else 'a'} {one}"

"""One kind of card, from YAML to its parts."""

import ast
from collections.abc import Iterator, Mapping
from typing import Any

from msgspec.structs import replace

from cardgen.core.problems import Location
from cardgen.read.spelling import quote, sentence
from cardgen.read.yaml.nodes import Node
from cardgen.rules.data_games.field_reading import FieldReader
from cardgen.rules.data_games.parts import (
    ANY_VALUE,
    CardRules,
    Case,
    Cerberus,
    Check,
    DiagramRule,
    KindParts,
    ListPath,
    Loop,
    MarkRule,
    Named,
    SheetRules,
    StatRule,
    Style,
    TrackRule,
    WeaponFigure,
    WeaponRules,
)
from cardgen.rules.data_games.sections import Section, Sections
from cardgen.rules.formulas.syntax import Formula
from cardgen.rules.stat import STANDINGS, Standing

_BOUNDS = ("type", "min", "max", "minlength", "maxlength", "allowed", "choices", "fields", "schema")
_LONGEST_COUNTER = 20


def style_of(name: str, said: Mapping[str, Any]) -> Style:
    """From what a stat says of itself, or from a field's `meta`."""
    given = {part: said[part] for part in Style.__struct_fields__ if part in said}
    return Style(**{"label": name.replace("_", " "), **given})


def examples_in(node: Node | None) -> tuple[Node, ...]:
    return () if node is None else tuple(node.children) if node.shape == "list" else (node,)


class KindReader:
    """`standing` is that of a formula which states none. Without it, one that gives its source is published."""

    def __init__(self, sections: Sections, tables: Mapping[str, Any], standing: Standing | None) -> None:
        self._sections = sections
        self._tables = tables
        self._standing = standing

    def kind(self, name: str, place: Location, node: Node) -> KindParts:
        section = self._sections.read(node, "kind", (name,))
        said, reader = section.values, FieldReader(self._sections, self._tables)
        fields = reader.checked(reader.group(said.get("fields")))
        stats = [*self._stats(said.get("stats"), fields), *self._stats(said.get("working"), fields, is_working=True)]
        return KindParts(
            name,
            place,
            label=said.get("label", ""),
            folder=said.get("folder", ""),
            vessel=said.get("vessel"),
            cost=Named(said["cost"], section.places["cost",]) if "cost" in said else None,
            fields=fields,
            places={field: reader.places[f".{field}"] for field in fields},
            stats=tuple(stats),
            checks=tuple(check for own in said.get("checks", ()) for check in self._checks(own)),
            weapons=self._weapons(said["weapons"]) if "weapons" in said else None,
            card=self._card(section) if "card" in said else None,
            sheet=self._sheet(section) if "sheet" in said else None,
            examples=examples_in(said.get("examples")),
        )

    def _stats(
        self, node: Node | None, fields: Mapping[str, Cerberus], *, is_working: bool = False
    ) -> Iterator[StatRule]:
        for typed, place, value in self._sections.pairs(node, "working" if is_working else "stats"):
            *lists, name = typed.replace(" ", "_").split(".")
            name = self._sections.identifier(name, place)
            said = self._sections.read(value, "stat", (typed,)).values
            cases = tuple(self._cases(said, place, typed))
            field = {} if lists or "each" in said else fields.get(name, {})
            if not (cases or field or self._sections.problems):
                advice = "Give it a formula, a text or cases. With none, it must have the name of one of the fields."
                self._sections.error(place, f"{typed} has no formula", advice)
            inherited = {} if cases else field.get("meta", {})
            style = style_of(name, {"show": not (is_working or said.get("hidden")), **inherited, **said})
            for each in _paths(said.get("each", ()), tuple(lists)):
                rule = (
                    None if each or is_working else self._claim_rule(said, {} if cases else field, name, place, style)
                )
                yield StatRule(
                    name,
                    each,
                    place,
                    cases,
                    style,
                    said.get("prints"),
                    rule,
                    said.get("footnote", True) or bool(rule),
                    said.get("hidden", False) and not rule,
                )

    def _cases(self, said: Mapping[str, Any], place: Location, name: str) -> Iterator[Case]:
        if "cases" in said and "when" in said:
            self._sections.error(place, f"{name} has both when and cases", "Give each case a when of its own.")
        for number, case in enumerate(said.get("cases", [said]), 1):
            if formula := case.get("formula") or case.get("text"):
                own = {**said, **case}
                usual = self._standing or (Standing.PUBLISHED if "source" in own else Standing.OWN)
                is_given = own.get("standing") == "given" or formula.text == name
                standing = Standing.GIVEN if is_given else STANDINGS.get(own.get("standing", ""), usual)
                yield Case(formula, case.get("when"), own.get("explain"), standing, own.get("source", ""))
            elif "cases" in said and not self._sections.problems:
                self._sections.error(place, f"case {number} of {name} has no formula", "Give it a formula or a text.")
            if "when" not in case and number < len(said.get("cases", ())) and not self._sections.problems:
                message = f"case {number} of {name} has no when, so those after it would never apply"
                self._sections.error(place, message, "Give it a when, or put it last.")

    def _claim_rule(
        self, said: Mapping[str, Any], field: Cerberus, name: str, place: Location, style: Style
    ) -> Cerberus:
        if bounds := {part: said[part] for part in _BOUNDS if part in said}:
            reader, usual = FieldReader(self._sections, self._tables), "number" if {"min", "max"} & set(bounds) else ""
            rule = reader.checked({name: reader.rule(bounds, f".{name}", place, usual)})[name]
        else:
            asking = ("required", "default", "dependencies", "excludes")
            rule = {part: value for part, value in field.items() if part not in asking} or ANY_VALUE
        meta = {part: value for part, value in rule["meta"].items() if part != "aliases"} | {"label": style.label}
        return rule | {"meta": meta | {part: said[part] for part in ("help", "unit", "checked_to") if part in said}}

    def _checks(self, said: dict[str, Any]) -> Iterator[Check]:
        """One that has no name of its own goes by the first name in its formula."""
        if test := said.get("require") or said.get("advise"):
            name = said.get("name") or next((own for own in test.names if own not in ("tables", "written")), "check")
            rest = {part: value for part, value in said.items() if part in Check.__struct_fields__ and part != "name"}
            loop = self._loop(said["for"]) if "for" in said else None
            for each in _paths(rest.pop("each", ())):
                yield Check(name, each, test, "require" in said, loop, **rest)

    def _loop(self, formula: Formula) -> Loop | None:
        match formula.tree:
            case ast.Compare(ast.Name(name), [ast.In()], [values]):
                return Loop(name, replace(formula, tree=values))
        self._sections.error(formula.location, "for needs a name and a list", 'Write it as in arc in ["fore", "aft"].')
        return None

    def _weapons(self, said: dict[str, Any]) -> WeaponRules:
        figures = None
        if "figures" in said:
            pairs = self._sections.pairs(said["figures"], "figures")
            read = {name: self._sections.read(node, "weapon_figure", (name,)).values for name, _, node in pairs}
            figures = {name: WeaponFigure(**own) for name, own in read.items() if "formula" in own}
        return WeaponRules(**{**said, "pivot": tuple(said.get("pivot", ())), "figures": figures})

    def _card(self, section: Section) -> CardRules:
        said = dict(section.values["card"]) | self._face(section, "card")
        if "badge" in said:
            said["badge"] = Named(said["badge"], section.places["card", "badge"])
        if "figures" in said:
            said["figures"] = _named(section, "card", "figures")
        diagram = dict(said.get("diagram", {}))
        if "track" in diagram:
            diagram["track"] = _track(diagram["track"])
        return CardRules(**{**said, "diagram": DiagramRule(**diagram)})

    def _sheet(self, section: Section) -> SheetRules:
        said = dict(section.values["sheet"]) | self._face(section, "sheet")
        if "counters" in said:
            pairs = list(self._sections.pairs(said["counters"], "counters"))
            read = {name: self._sections.read(node, "weapon_figure", (name,)).values for name, _, node in pairs}
            said["counters"] = {name: own["formula"] for name, own in read.items() if "formula" in own}
            for name, place, _ in pairs:
                if len(name) > _LONGEST_COUNTER:
                    advice = f"Keep it to {_LONGEST_COUNTER} characters."
                    self._sections.error(place, f"the name {quote(name)} is too long for a counter", advice)
        if "tracks" in said:
            said["tracks"] = tuple(filter(None, map(_track, said["tracks"])))
        if "logs" in said:
            said["logs"] = tuple(said["logs"])
        return SheetRules(**said)

    def _face(self, section: Section, face: str) -> dict[str, Any]:
        said, found = section.values[face], dict[str, Any]()
        if "stats" in said:
            found["stats"] = _named(section, face, "stats")
        if (lists := said.get("lists")) and lists.shape == "mapping":
            pairs = self._sections.pairs(lists, "lists")
            found["lists"] = tuple((Named(name, place), _names_in(columns)) for name, place, columns in pairs)
        elif lists:
            found["lists"] = tuple((name, ()) for name in _names_in(lists))
        return found


def _paths(each: list[str] | tuple[()], within: ListPath = ()) -> list[ListPath]:
    return [(*path.replace(" ", "_").split("."), *within) for path in each] or [within]


def _named(section: Section, face: str, part: str) -> tuple[Named, ...]:
    listed = enumerate(section.values[face][part])
    return tuple(
        Named(own["name"].replace(" ", "_"), section.places[face, part, index], own.get("label", ""))
        for index, own in listed
        if "name" in own
    )


def _names_in(node: Node) -> tuple[Named, ...]:
    """A list of names, or a group of names with a heading for each."""
    if node.shape == "mapping":
        return tuple(Named(name.text, name.location, sentence(label.text)) for name, label in node.pairs())
    items = node.children if node.shape == "list" else [node]
    return tuple(Named(item.text.replace(" ", "_"), item.location) for item in items if not item.is_blank)


def _track(said: dict[str, Any]) -> TrackRule | None:
    marks = tuple(MarkRule(**mark) for mark in said.get("marks", ()) if "at" in mark)
    return TrackRule(**{**said, "marks": marks}) if "boxes" in said else None

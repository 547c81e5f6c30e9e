"""Working out one definition by its game's rules."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

from cardgen.core.problems import CardgenError, Location, Problem, has_errors
from cardgen.core.record import Record, typed
from cardgen.language.messages import speaking
from cardgen.project.art import card_art
from cardgen.project.boundary import loose_deck
from cardgen.project.settings import Project
from cardgen.read.schema.placeholders import with_placeholders
from cardgen.read.schema.reader import Key, Reader
from cardgen.read.schema.rule import Rule
from cardgen.read.yaml.nodes import Node
from cardgen.rules.card import Ability, Card, SmallPrint, members
from cardgen.rules.claims import check_claims
from cardgen.rules.cost import Cost
from cardgen.rules.definition import Definition
from cardgen.rules.game import Game
from cardgen.rules.kind import AnyKind, Worked
from cardgen.rules.links import Link
from cardgen.rules.outline import Body
from cardgen.rules.stat import Standing
from cardgen.rules.tables import Tables
from cardgen.rules.worksheet import Override, Worksheet

Outcome = tuple[Definition | None, list[Problem]]

definition_rule = lru_cache(maxsize=32)(Game.definition_rule)


class _Common(Record):
    """The fields that no game's rules read."""

    kind: str
    game: str = ""
    format: int = 1
    like: str = ""
    abilities: tuple[Ability, ...] = ()
    art: str | None = None
    art_fit: str | None = None
    art_focus: str | None = None
    art_zoom: float | None = None
    credit: str = ""
    copies: int = 1
    expect: dict[str, Any] = {}
    override: dict[str, Override] = {}


class Reading(Record):
    """A definition with all of its fields, its base's too."""

    node: Node
    game: Game[Any]
    kind: AnyKind
    project: Project
    folder_at: Callable[[Location], Path]  # that of the file in which a field is written


def work_through(reading: Reading, look_up: Callable[[Link, Location], Definition]) -> Outcome:
    node, game, kind, project, folder_at = reading.node, reading.game, reading.kind, reading.project, reading.folder_at
    tables = project.tables(game.name)
    rule, reader = definition_rule(game, kind.name, tables), Reader(game.forms)
    fields = reader.read(node, rule)
    deck_folder = project.folder or loose_deck(folder_at(node.location))
    art, problems = card_art(fields, reader.places, folder_at, deck_folder)
    problems = reader.problems + problems
    if reader.faulty:
        return None, problems + _review_sound_parts(game, kind, tables, fields, reader)

    common, sheet = _worksheet(game, kind, tables, fields, reader.places)
    links = kind.links(sheet.design)
    for link in links:
        try:
            sheet.linked[link.key] = look_up(link, sheet.place(link.key))
        except CardgenError as error:
            problems += error.problems
    if len(sheet.linked) == len(links):
        kind.review(sheet)
    if has_errors(problems + sheet.problems):
        return None, problems + sheet.problems
    model, worked = kind.derive(sheet), Worked(None, Body(), ())
    if kind.own and kind.projection:
        lists = {name: getattr(kind.projection, name)(model) for name in kind.projection.columns}
        with speaking(project.language):
            own = kind.own.work_out(sheet, fields, tables, lists)
        if not own:
            return None, problems + sheet.problems
        model, worked = own.model or model, own
    check_claims(sheet, common.expect, kind.name, _stat_rules(rule))
    identity = (sheet.design.name, kind.name, game.name, sheet.place(("name",)), model, game.rulebook)
    if not kind.projection:
        return Definition(*identity, stands_alone=not links), problems + sheet.problems
    with speaking(project.language):
        cover = kind.projection.cover(model)
    card = Card(
        *identity,
        stands_alone=not links,
        aboard=members("carries", kind.projection.carries(model), sheet.linked),
        stats={name: sheet.workings[name].value for name in _stat_rules(rule) if name in sheet.workings},
        copies=common.copies,
        weapons=list(kind.projection.weapons(model)),
        attacks=list(kind.projection.attacks(model)),
        effects=kind.projection.effects(model),
        traits=kind.projection.traits(model),
        workings=sheet.workings,
        cover=cover,
        own_subtitle=sheet.design.subtitle or "",
        own_texts=tuple(filter(None, (*kind.projection.texts(model), *worked.texts))),
        abilities=common.abilities,
        additions=worked.additions,
        waived=worked.waived,
        is_vessel=kind.is_vessel,
        tracks=tuple(track for track in kind.projection.tracks(model) if track.size and kind.is_vessel),
        cost=worked.cost or _built_in_cost(kind, sheet),
        own_fields={name: fields[name] for name in (kind.own.fields if kind.own else ()) if name in fields},
        art=art,
        small_print=SmallPrint(
            common.credit, _labels(sheet, Standing.HOUSE_DEFAULT), _labels(sheet, Standing.HOUSE_RULE)
        ),
        folder=deck_folder,
        language=project.language,
    )
    return card, problems + sheet.problems


def _built_in_cost(kind: AnyKind, sheet: Worksheet[Any, Any, Any]) -> Cost | None:
    """That of a kind which is written in Python."""
    if not (stat := sheet.workings.get(kind.cost)):
        return None
    return Cost(stat.name, stat.label, stat.label, covers_load=True).of(stat.value)


def _worksheet(
    game: Game[Any], kind: AnyKind, tables: Tables, fields: dict[str, Any], places: Mapping[Key, Location]
) -> tuple[_Common, Worksheet[Any, Any, Any]]:
    shared = _Common.__struct_fields__
    common = typed({name: value for name, value in fields.items() if name in shared}, _Common)
    # A kind may have a field of the same name, as a scenario has its credit.
    not_read = set(shared) - set(kind.design.__struct_encode_fields__) | set(kind.own.fields if kind.own else ())
    design = typed({name: value for name, value in fields.items() if name not in not_read}, kind.design)
    stats = _stat_rules(definition_rule(game, kind.name, tables))
    return common, Worksheet(
        design,
        game.typed_tables(tables),
        kind.stats,
        standings=tables.entries,
        labels={name: rule.meta.get("label", "") for name, rule in stats.items()},
        overrides=common.override,
        places=places,
    )


def _review_sound_parts(
    game: Game[Any], kind: AnyKind, tables: Tables, fields: dict[str, Any], reader: Reader
) -> list[Problem]:
    """Rules broken inside groups that were read without fault, so that the user learns of all errors at once.

    Missing fields get placeholders. A problem is reported only if it arises with both the least and the greatest.
    """
    if not kind.projection:
        return []
    rule, found = definition_rule(game, kind.name, tables), []
    for greatest in (False, True):
        filled = with_placeholders(fields, rule, greatest)
        _, sheet = _worksheet(game, kind, tables, filled, reader.places)
        kind.review(sheet)
        if kind.own and not kind.projection.columns:
            kind.own.work_out(sheet, filled, tables, {})
        found.append(sheet.problems)
    sound = {place for key, place in reader.places.items() if len(key) > 1 and key[:-1] not in reader.faulty}
    sound -= {reader.places[key] for key in reader.faulty}
    return [problem for problem in found[0] if problem in found[-1] and problem.location in sound]


def _stat_rules(definition: Rule) -> dict[str, Rule]:
    return definition.fields["expect"].fields if "expect" in definition.fields else {}


def _labels(sheet: Worksheet[Any, Any, Any], standing: Standing) -> tuple[str, ...]:
    printed = (stat for stat in sheet.workings.values() if stat.printed)
    return tuple(dict.fromkeys(stat.label for stat in printed if stat.standing == standing))

"""Making a Game of what a game.yaml says, and adding to any game what cardgen.yaml says. Each raises CardgenError."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from cardgen.core.problems import CardgenError, Problem, has_errors, refusal
from cardgen.core.record import Record
from cardgen.read.schema.reader import Reader
from cardgen.read.spelling import fold, match, quote
from cardgen.read.yaml.nodes import Node
from cardgen.rules.data_games.game_reading import read_additions, read_game
from cardgen.rules.data_games.kind_rules import KindRules
from cardgen.rules.data_games.notations import FORMS
from cardgen.rules.data_games.parts import Cerberus, GameParts, KindParts, Named
from cardgen.rules.data_games.vetting import vetted
from cardgen.rules.data_games.working import work_out
from cardgen.rules.game import Game, common_names
from cardgen.rules.kind import AnyKind, CardDesign, DataModel, Kind, Projection, Worked
from cardgen.rules.stat import Standing
from cardgen.rules.tables import Tables, TypedTables
from cardgen.rules.worksheet import AnySheet

_PROJECTION = Projection[DataModel](
    lambda model: model.cover, weapons=lambda model: model.weapons, tracks=lambda model: model.tracks
)
_READ_FIRST = ("name", "game", "kind", "like")  # before the schema is known, so even their plurals are taken
_NOT_FOLDERS = ("games", "fleets", "scenarios", "templates", "build")


class DataRules(Record, eq=False):
    """A kind's `own`: the part of its rules that is written as data."""

    rules: KindRules

    @property
    def fields(self) -> list[str]:
        return [*self.rules.parts.fields, "waive"]

    def work_out(
        self, sheet: AnySheet, fields: Mapping[str, Any], tables: Tables, lists: Mapping[str, Any]
    ) -> Worked | None:
        return work_out(self.rules, sheet, fields, tables, lists)

    def problems_with(self, tables: Tables) -> list[Problem]:
        return vetted(self.rules, tables)


def data_game(node: Node, name: str, folder: Path, *, is_own: bool) -> Game[TypedTables]:
    parts = read_game(node)
    blank = Game(name, parts.title, parts.credit, folder, TypedTables, (), is_data=True, is_own=is_own)
    game = replace(_with_parts(blank, parts), usual_kind=parts.kinds[0].name, editor=parts.editor)
    game = replace(game, is_invented=is_own and _is_invented(parts))
    return replace(game, older_editions={number: _edition(game, own) for number, own in parts.editions.items()})


def _is_invented(parts: GameParts) -> bool:
    cases = (case for kind in parts.kinds for stat in kind.stats for case in stat.cases)
    standings = {case.standing for case in cases} | {own.standing for own in parts.tables.entries.values()}
    return standings <= {Standing.OWN, Standing.GIVEN}


def with_additions(game: Game[Any], tables: Node | None, kinds: Node | None) -> Game[Any]:
    """The game's own examples were written without these, so only the additions' examples are left in it."""
    return _with_parts(replace(game, examples=()), read_additions(tables, kinds, game))


def _with_parts(game: Game[Any], parts: GameParts) -> Game[Any]:
    table_rules = game.schema["rules"] | parts.house_rules
    tables = game.tables.with_tables(parts.tables)
    kinds, schemas = {kind.name: kind for kind in game.registered}, dict(game.schema["kinds"])
    problems: list[Problem] = []
    for own in parts.kinds:
        if not (base := kinds.get(own.name)):
            own = _with_usual_cost(own, game)
        problems += _clashes(own, base, schemas.get(own.name, {}))
        rules = _rules(own, base, schemas.get(own.name, {}), table_rules, is_first=not kinds)
        problems += vetted(rules, tables)
        kinds[own.name], schemas[own.name] = _kind(rules, base), _schema(rules, schemas.get(own.name, {}))
    if has_errors(problems):
        raise CardgenError(*sorted(problems, key=lambda problem: problem.location))
    examples = [
        *(("", node) for node in parts.examples),
        *((own.name, node) for own in parts.kinds for node in own.examples),
    ]
    return replace(
        game,
        registered=list(kinds.values()),
        forms={**FORMS, **game.forms},
        data_schema={"kinds": schemas, "rules": table_rules, "reference": game.schema["reference"] | parts.reference},
        data_tables=tables,
        examples=(*game.examples, *examples),
    )


def _rules(
    own: KindParts, base: AnyKind | None, schema: Mapping[str, Any], table_rules: dict[str, Cerberus], *, is_first: bool
) -> KindRules:
    if not base:
        is_vessel = own.vessel if own.vessel is not None else is_first or _seems_a_vessel(own)
        return KindRules(replace(own, vessel=is_vessel), frozenset(), table_rules)
    added = frozenset([*own.fields, *(stat.full_name for stat in own.stats)])
    if not isinstance(base.own, DataRules):
        assert base.projection
        return KindRules(
            own, added, table_rules, True, schema["fields"], tuple(schema["stats"]), base.projection.columns
        )
    earlier = base.own.rules.parts
    parts = replace(
        earlier,
        cost=own.cost or earlier.cost,
        fields=earlier.fields | own.fields,
        stats=earlier.stats + own.stats,
        checks=earlier.checks + own.checks,
    )
    return replace(base.own.rules, parts=parts, added=base.own.rules.added | added, table_rules=table_rules)


def _with_usual_cost(own: KindParts, game: Game[Any]) -> KindParts:
    """A new kind that names no cost has its game's, if it has a field or a stat of that name."""
    names = {*own.fields, *(stat.full_name for stat in own.stats)}
    usual = next((Named(kind.cost, own.location) for kind in game.registered if kind.cost in names), None)
    return replace(own, cost=own.cost or usual)


def _seems_a_vessel(kind: KindParts) -> bool:
    picture = kind.card.picture if kind.card else {}
    return bool(kind.sheet or kind.weapons or set(picture) - {"scenery", "emblem"} or kind.name in ("ship", "monster"))


def _clashes(own: KindParts, base: AnyKind | None, schema: Mapping[str, Any]) -> Iterator[Problem]:
    taken = {fold(name): name for name in (*common_names(), *schema.get("fields", ()), *schema.get("stats", ()))}
    lines = (
        {stat.full_name for stat in base.own.rules.parts.stats} if base and isinstance(base.own, DataRules) else set()
    )
    for name, place in own.places.items():
        if other := taken.get(fold(name)) or match(name, _READ_FIRST) or (name in lines and name):
            yield Problem(place, f"a {own.name} already has {quote(other)}", "Give your field another name.")
        taken[fold(name)] = name
    for stat in own.stats:
        is_taken = not stat.each and stat.name not in own.fields and taken.get(fold(stat.name)) == stat.name
        if is_taken or stat.full_name in lines:
            advice = "Give your stat another name. To change the game's figures, use override or a house rule."
            yield Problem(stat.location, f"a {own.name} already has {quote(stat.full_name)}", advice)
        lines.add(stat.full_name)
    if base and (own.card or own.sheet or own.weapons or own.folder or own.label or own.vessel is not None):
        advice = "Add only fields, stats, working, checks, cost and examples. For another look, use your own templates."
        yield Problem(own.location, f"the game has already laid out its {own.name}", advice)
    if not base and _folder(own) in _NOT_FOLDERS:
        yield Problem(own.location, f"a project's {_folder(own)} folder has another use", "Give the kind a folder.")


def _kind(rules: KindRules, base: AnyKind | None) -> AnyKind:
    parts = rules.parts
    cost = parts.cost.name if parts.cost else ""
    if base:
        return replace(base, own=DataRules(rules), cost=cost or base.cost)
    return Kind(
        parts.name,
        _folder(parts),
        CardDesign,
        Record,
        _nothing,
        _nothing,
        _PROJECTION,
        own=DataRules(rules),
        cost=cost,
        is_vessel=bool(parts.vessel),
    )


def _nothing(_sheet: AnySheet) -> None:
    """A kind that is all data has no Python to run."""


def _folder(kind: KindParts) -> str:
    """The plural of its name."""
    name = kind.name
    if name.endswith("y") and name[-2:-1] not in "aeiou":
        return kind.folder or f"{name[:-1]}ies"
    takes_es = name.endswith(("s", "x", "ch", "sh")) and not name.endswith(("mech", "tech", "narch", "iarch"))
    return kind.folder or name + ("es" if takes_es else "s")


def _schema(rules: KindRules, base: Mapping[str, Any]) -> dict[str, Any]:
    parts = rules.parts
    fields = base.get("fields", {}) | parts.fields
    if names := list(dict.fromkeys(check.name for check in parts.checks if not check.firm)):
        reason = {"type": "string", "maxlength": 300}
        about = {"help": "Checks that this design breaks, each with a reason, which prints as a footnote."}
        fields["waive"] = {"type": "dict", "schema": dict.fromkeys(names, reason), "meta": about}
    stats = base.get("stats", {}) | {own.name: own.rule for own in parts.stats if own.rule}
    return {**base, "fields": fields, "stats": stats}


def _edition(game: Game[Any], node: Node) -> dict[str, Any]:
    reader = Reader(game.forms)
    changes = reader.read(node, game.house_rules_rule(game.tables), ("editions",))
    if has_errors(reader.problems):
        raise CardgenError(*reader.problems)
    try:
        game.tables.with_house_defaults(changes)
    except ValueError as error:
        raise refusal(node.location, str(error), "Only a figure that is marked house can differ by edition.") from None
    return changes

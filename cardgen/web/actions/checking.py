"""Checking a document against the rules without saving it, and what its form shows of the result."""

import posixpath
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

from msgspec.structs import replace

from cardgen.core.language import PLAIN_ENGLISH
from cardgen.core.printing import Printing
from cardgen.core.problems import CardgenError, Problem
from cardgen.core.record import Record
from cardgen.project import documents
from cardgen.project.derivation import definition_rule
from cardgen.project.node_fields import without
from cardgen.read.schema.rule import Rule
from cardgen.read.spelling import quote
from cardgen.rules.card import Card
from cardgen.rules.cost import Cost
from cardgen.rules.definition import Definition
from cardgen.rules.fleet import Fleet
from cardgen.rules.scenario import Scenario
from cardgen.web.actions import house_rules
from cardgen.web.actions.battles import FleetView, ScenarioView, fleet_view, scenario_view
from cardgen.web.actions.damage import conflicts_with
from cardgen.web.drawing.drawer import Urgency
from cardgen.web.drawing.illustrations import PlanView, art_shape, card_view, plan_view
from cardgen.web.files.documents import Document, Gone
from cardgen.web.files.reading import Entry, name_in, selected
from cardgen.web.forms.edits import Edit, overlaid
from cardgen.web.forms.layout import Layout, layout
from cardgen.web.forms.notes import Note, field_note
from cardgen.web.forms.working import WorkingLine, working_of
from cardgen.web.forms.written import Written
from cardgen.web.replies import Figure, Reply
from cardgen.web.state import State

PictureSize = Literal["small", "medium"]


class Editable(Record):
    """A document, with the schema that it follows. Settings have no game or kind."""

    document: Document
    rule: Rule
    layout: Layout
    game: str = ""
    kind: str = ""
    inherited: dict[str, Any] = {}  # from the card that it is like

    @property
    def written(self) -> Written:
        return Written(self.document.node, self.rule)

    @property
    def values(self) -> dict[str, Any]:
        return overlaid(self.inherited, self.written.values)

    @property
    def picture(self) -> str:
        """The file that its own `art` names, if any, from the project's folder."""
        art, folder = self.written.values.get("art"), posixpath.dirname(self.document.file)
        return posixpath.normpath(posixpath.join(folder, art)) if isinstance(art, str) else ""

    def edited(self, edits: Sequence[Edit]) -> Document:
        return self.document.edited(edits, self.rule, self.inherited)


class Checked(Record):
    editable: Editable
    problems: list[Problem]
    definition: Definition | None = None
    printing: Printing = Printing()

    @property
    def errors(self) -> list[str]:
        return [problem.message for problem in self.problems if problem.severity == "error"]


class DrawnCard(Reply):
    name: str
    key: str
    size: PictureSize
    faces: int
    figures: list[Figure]
    working: list[WorkingLine]
    plan: PlanView | None
    art_shape: float


class CheckView(Reply):
    notes: list[Note]
    card: DrawnCard | None = None
    fleet: FleetView | None = None
    battle: ScenarioView | None = None


def editable_of(state: State, document: Document) -> Editable:
    project, problems = state.files.settings()
    if document.is_settings:
        return Editable(document, house_rules.settings_rule(project.games, project.edition), layout())
    if problems:
        raise CardgenError(*problems)
    if not document.exists:
        raise Gone(document.file)
    linker, own = (
        state.files.linker({document.file: document.text}),
        documents.Document(document.node, Path(document.file)),
    )
    game, kind = selected(linker, own, project)
    rule = definition_rule(project.games[game], kind, project.tables(game))
    try:
        bare = documents.Document(without(own.node, rule, rule.fields.keys() - {"like", "game"}), own.file)
        inherited = Written(linker.resolved(bare, project), rule).values if own.field("like") else {}
    except CardgenError:  # `check` reports it
        inherited = {}
    inherited.pop("like", None)
    return Editable(document, rule, layout(project.games[game], kind), game, kind, inherited)


def check(state: State, editable: Editable) -> Checked:
    document, project = editable.document, state.files.settings()[0]
    if document.is_settings:
        return Checked(editable, state.files.settings_from(document.text)[1])
    try:
        own = documents.Document(document.node, Path(document.file))
        definition, problems = state.files.linker({document.file: document.text}).read(own, project)
    except CardgenError as error:
        definition, problems = None, error.problems
    # The last reading is at hand, but only a fresh one can be trusted to refuse a name.
    if _twin(editable, state.files.last().entries) and (twin := _twin(editable, state.files.now().entries)):
        message = f"name is taken by your {twin.kind} {quote(twin.name)}"
        problems = [*problems, Problem(document.node.location, message, "Choose another.")]
    return Checked(editable, problems, definition, Printing.chosen(project.printing))


def check_view(state: State, checked: Checked, size: PictureSize) -> CheckView:
    problems, definition, printing = list(checked.problems), checked.definition, checked.printing
    card = fleet = battle = None
    try:
        if isinstance(definition, Card):
            problems += conflicts_with(state, definition, checked.editable.document)
            card = _card(state, definition, checked.editable.document, printing, size)
        elif definition and isinstance(definition.model, Fleet):
            fleet = fleet_view(state, definition.model, printing)
        elif definition and isinstance(definition.model, Scenario):
            battle = scenario_view(state, definition.model, printing)
        elif scenario := _but_for_objectives(state, checked.editable):
            battle = scenario_view(state, scenario, printing)
    except CardgenError as error:
        problems += error.problems
    written, words = checked.editable.written, checked.editable.layout
    return CheckView([field_note(problem, written, words) for problem in problems], card, fleet, battle)


def _but_for_objectives(state: State, editable: Editable) -> Scenario | None:
    """Objectives are made on the map, which must therefore show while one of them is unfinished."""
    if editable.kind != "scenario" or "objectives" not in editable.values:
        return None
    definition = check(state, replace(editable, document=editable.edited([Edit("remove", ("objectives",))]))).definition
    return definition.model if definition else None


def _twin(editable: Editable, entries: list[Entry]) -> Entry | None:
    document = editable.document
    name, own = name_in(document.node), (document.file, document.index)
    twins = (entry for entry in entries if entry.shares_name(editable.game, editable.kind, name))
    return next((entry for entry in twins if (entry.file, entry.index) != own), None)


def _with_cost(figures: list[Figure], cost: Cost | None) -> list[Figure]:
    """The cost comes last, unless the card leads with it already."""
    if not cost or any(own.caption.casefold().startswith(cost.label.casefold()) for own in figures):
        return figures
    return [*figures, Figure(cost.figure, cost.unit or cost.label, is_cost=True)]


def _in_english(state: State, card: Card, document: Document) -> Card:
    """A kind that is written as data words its figures as it works them out, and the page's own words are English."""
    if card.language == PLAIN_ENGLISH:
        return card
    project, linker = state.files.settings()[0], state.files.linker({document.file: document.text})
    made = linker.read(documents.Document(document.node, Path(document.file)), project.in_language(PLAIN_ENGLISH))[0]
    return made if isinstance(made, Card) else card


def _card(state: State, card: Card, document: Document, printing: Printing, size: PictureSize) -> DrawnCard:
    view, key = card_view(_in_english(state, card, document)), state.drawer.card_key(card, printing)
    game = state.files.settings()[0].games[card.game]
    return DrawnCard(
        name=card.name,
        key=key,
        size=size,
        faces=len(state.drawer.pictures(key, size, Urgency.EDIT)),
        figures=_with_cost([Figure(figure.value, figure.caption) for figure in view.figures], card.cost),
        working=working_of(card, game),
        plan=plan_view(state.drawer, view) if layout(game).of_kind(card.kind).plan else None,
        art_shape=art_shape(view, printing),
    )

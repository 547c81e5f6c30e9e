"""A document through the rules as it would be if saved, and all that its form shows of the result."""

import posixpath
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from cardgen.core.printing import Printing
from cardgen.core.problems import CardgenError, Problem
from cardgen.core.record import Record
from cardgen.project import documents
from cardgen.project.derivation import definition_rule
from cardgen.project.variants import without
from cardgen.read.schema.rule import Rule
from cardgen.read.spelling import quote
from cardgen.rules.card import Card
from cardgen.rules.definition import Definition
from cardgen.rules.fleet import Fleet
from cardgen.rules.registry import game_named
from cardgen.rules.scenario import Scenario
from cardgen.web.actions import house_rules
from cardgen.web.actions.battles import fleet_view, scenario_view
from cardgen.web.actions.gallery import explanation_view
from cardgen.web.drawing.drawer import Urgency
from cardgen.web.drawing.illustrations import art_shape, card_view, plan_view
from cardgen.web.files.documents import Document, Gone
from cardgen.web.files.reading import Entry, name_in, selected
from cardgen.web.forms.edits import Edit, overlaid
from cardgen.web.forms.fields import layout_of
from cardgen.web.forms.notes import field_note
from cardgen.web.forms.written import Written
from cardgen.web.state import Reply, Workshop


class Subject(Record):
    """A document, with the schema that it follows. Settings have no game or kind."""

    document: Document
    rule: Rule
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


class Trial(Record):
    subject: Subject
    problems: list[Problem]
    definition: Definition | None = None
    printing: Printing = Printing()

    @property
    def errors(self) -> list[str]:
        return [problem.message for problem in self.problems if problem.severity == "error"]


def subject_of(shop: Workshop, document: Document) -> Subject:
    project, problems = shop.library.settings()
    if document.is_settings:
        return Subject(document, house_rules.settings_rule(project.edition))
    if problems:
        raise CardgenError(*problems)
    if not document.exists:
        raise Gone(document.file)
    linker, own = (
        shop.library.linker(document.file, document.text),
        documents.Document(document.node, Path(document.file)),
    )
    game, kind = selected(linker, own, project)
    rule = definition_rule(game_named(game), kind, project.tables(game))
    try:
        bare = documents.Document(without(own.node, rule, rule.fields.keys() - {"like", "game"}), own.file)
        inherited = Written(linker.resolved(bare, project)[2], rule).values if own.field("like") else {}
    except CardgenError:  # which the trial reports
        inherited = {}
    return Subject(document, rule, game, kind, {name: value for name, value in inherited.items() if name != "like"})


def try_out(shop: Workshop, subject: Subject) -> Trial:
    document, project = subject.document, shop.library.settings()[0]
    if document.is_settings:
        return Trial(subject, shop.library.settings_from(document.text)[1])
    try:
        own = documents.Document(document.node, Path(document.file))
        definition, problems = shop.library.linker(document.file, document.text).read(own, project)
    except CardgenError as error:
        definition, problems = None, error.problems
    # The last reading is at hand, but only a fresh one can be trusted to refuse a name.
    if _twin(subject, shop.library.last().entries) and (twin := _twin(subject, shop.library.now().entries)):
        message = f"name is taken by your {twin.kind} {quote(twin.name)}"
        problems = [*problems, Problem(document.node.location, message, "Choose another.")]
    return Trial(subject, problems, definition, Printing.chosen(project.printing))


def trial_view(shop: Workshop, trial: Trial, size: str) -> Reply:
    problems, definition, shown = list(trial.problems), trial.definition, {}
    try:
        if isinstance(definition, Card):
            shown["card"] = _card(shop, definition, trial.printing, size)
        elif definition and isinstance(definition.model, Fleet):
            shown["fleet"] = fleet_view(shop, definition.model, trial.printing)
        elif definition and isinstance(definition.model, Scenario):
            shown["battle"] = scenario_view(shop, definition.model, trial.printing)
    except CardgenError as error:
        problems += error.problems
    written = trial.subject.written
    return {"notes": [field_note(problem, written) for problem in problems], **shown}


def _twin(subject: Subject, entries: list[Entry]) -> Entry | None:
    document = subject.document
    name, own = name_in(document.node), (document.file, document.index)
    twins = (entry for entry in entries if entry.shares_name(subject.game, subject.kind, name))
    return next((entry for entry in twins if (entry.file, entry.index) != own), None)


def _card(shop: Workshop, card: Card, printing: Printing, size: str) -> Reply:
    view, key = card_view(card), shop.studio.order(card, printing)
    return {
        "name": card.name,
        "key": key,
        "size": size,
        "faces": len(shop.studio.pictures(key, size, Urgency.EDIT)),
        "points": card.stats.get("points"),
        "figures": [{"value": figure.value, "caption": figure.caption} for figure in view.figures],
        "working": explanation_view(card),
        "plan": plan_view(shop.studio, view) if layout_of(card.game, card.kind).plan else None,
        "artShape": art_shape(view, printing),
    }

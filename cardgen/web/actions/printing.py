"""From the print form to a task that makes a file."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from msgspec.structs import replace

from cardgen.core.files import safe_name
from cardgen.core.printing import PRINT_SCHEMA
from cardgen.core.problems import CardgenError, Location, OptionError, Problem, has_errors, refusal
from cardgen.core.record import Record
from cardgen.print.render.renderer import Renderer
from cardgen.project.deck import Deck
from cardgen.read.schema.reader import Reader
from cardgen.read.yaml.nodes import parse
from cardgen.rules.card import Card
from cardgen.web.drawing.tasks import Download, Outcome, Progress, Report, Started
from cardgen.web.files.reading import Reading
from cardgen.web.forms.fields import Field
from cardgen.web.forms.layout import layout
from cardgen.web.forms.notes import field_note
from cardgen.web.forms.rewording import page_problems, page_words
from cardgen.web.forms.written import Written
from cardgen.web.printing import languages
from cardgen.web.printing.options import UNITS, UNUSED_BY_LAYOUT
from cardgen.web.printing.products import PRODUCTS, Chooses, Product
from cardgen.web.printing.run import PrintRun
from cardgen.web.replies import Reply
from cardgen.web.state import State
from cardgen.write.disk.target import Target
from cardgen.write.translations.review import printing_warnings


class Chosen(Record):
    game: str
    kind: str
    name: str


class PrintRequest(Record):
    product: str
    options: dict[str, Any] = {}
    only: tuple[Chosen, ...] | None = None  # or else everything


class ProductView(Reply):
    name: str
    title: str
    about: str
    verb: str
    chooses: Chooses
    needs_earlier: bool
    fields: list[Field]


class PrintCatalogue(Reply):
    products: list[ProductView]
    settings: Mapping[str, Sequence[str]]  # the options that a project can keep, each with its key in cardgen.yaml
    unused_by_layout: Mapping[str, Sequence[str]]
    units: Mapping[str, float]  # the size of each, in points


class PrintReport(Report):
    words: str


def catalogue(state: State) -> PrintCatalogue:
    project = state.files.settings()[0]

    def fields(product: Product) -> list[Field]:
        spoken = languages.language_fields(project, state.files.home, follows_a_pdf=product.needs_earlier)
        return product.options.fields(project.printing) + (spoken if product.options.has_language else [])

    products = [
        ProductView(name, own.title, own.about, own.verb, own.chooses, own.needs_earlier, fields(own))
        for name, own in PRODUCTS.items()
    ]
    settings = {name: ["print", name] for name in PRINT_SCHEMA} | {name: [name] for name in languages.SCHEMA}
    return PrintCatalogue(products, settings, UNUSED_BY_LAYOUT, UNITS)


def start(state: State, request: PrintRequest, earlier: bytes) -> Started:
    """Gives the task's id, or else what is wrong with the options."""
    if not (product := PRODUCTS.get(request.product)):
        raise OptionError(f"there is nothing named {request.product} to print")
    given = {name: value for name, value in request.options.items() if name in product.options.rule.fields}
    # JSON is YAML, so the options are judged as those in a file would be.
    (node,), rule, reader = parse(json.dumps(given, ensure_ascii=False), ""), product.options.rule, Reader()
    options = reader.read(node, rule)
    if has_errors(reader.problems):
        return Started("", [field_note(problem, Written(node, rule), layout()) for problem in reader.problems])
    if product.needs_earlier and not earlier:
        raise refusal("", "no earlier PDF is chosen", "Choose the one that you printed last.")
    now = state.files.under(languages.ruleset_for(options, earlier))
    deck = _deck(now, product, request.only)
    printing = product.options.printing(now.project.printing, options)
    title = request.only[0].name if request.only and len(request.only) == 1 else now.project.title
    name = f"{safe_name(title or 'deck')}-{product.file}"
    battles = [own.model for own in deck.definitions if request.only and not isinstance(own, Card)]
    over_limit = now.over_limit(battles)

    def work(progress: Progress) -> Outcome:
        warnings = list(over_limit)
        if product.options.has_language:
            warnings += printing_warnings(now.project, deck.definitions, printing.templates, product.games)
        with TemporaryDirectory(prefix="cardgen-") as folder:
            output, old = Path(folder, product.file), Path(folder, "earlier.pdf")
            old.write_bytes(earlier)
            renderer = Renderer(state.drawer.renderer.cache, progress=progress, warn=warnings.append)
            run = PrintRun(deck, options, printing, renderer, state.store, Target(output), old if earlier else None)
            try:
                words = product.make(run).strip()
            except CardgenError as error:
                # The user has never seen that folder.
                raise CardgenError(*(_without(folder, problem) for problem in error.problems)) from None
            report = PrintReport(page_problems(warnings), page_words(words))
            return Outcome(report, Download(name, output.read_bytes()) if output.exists() else None)

    return Started(state.tasks.start(work))


def _deck(now: Reading, product: Product, only: tuple[Chosen, ...] | None) -> Deck:
    """An error stops only what it bears on."""
    if product.needs_earlier:
        return now.deck  # what bears on it is known only once the PDF is read
    if not product.chooses:
        return Deck(project=now.project)
    own = {Chosen(entry.game, entry.kind, entry.name) for entry in now.entries}
    if product.chooses == "battles" and only and len(only) == 1 and only[0] not in own:
        found = [one for one in now.bundled if Chosen(one.game, one.kind, one.name) == only[0]]
        return Deck(definitions=found, project=now.project)
    if not now.entries or only == ():
        raise refusal("", "there is nothing to print", "Choose something." if now.entries else "Make a card first.")
    if only is None:
        return now.deck.sound()
    entries = [entry for entry in now.entries if Chosen(entry.game, entry.kind, entry.name) in only]
    definitions = [entry.definition for entry in entries if entry.definition]
    problems = [problem for entry in entries for problem in entry.problems]
    if has_errors(problems):
        raise CardgenError(*problems)
    # A fleet or a scenario that is chosen stands for its vessels.
    files = {definition.location.file for definition in definitions}
    return replace(now.deck, definitions=definitions, problems=problems, battle_files=files)


def _without(folder: str, problem: Problem) -> Problem:
    return replace(problem, location=Location("")) if folder in problem.location.file else problem

"""One run of `convert`: reads every input, writes a file for each monster and ship, and keeps count."""

import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from cardgen.core.files import real_path, safe_name
from cardgen.core.problems import CardgenError, Location, OptionError, Problem, has_errors, refusal, shown
from cardgen.core.record import Mutable, Record
from cardgen.games.calidar.convert.conversion import Conversion, Converted, SourceFile
from cardgen.games.calidar.convert.definitions.file_text import file_text
from cardgen.games.calidar.convert.inputs import Input, find_inputs
from cardgen.project.linking import read_definition
from cardgen.project.settings import Projects
from cardgen.read import limits, spelling
from cardgen.read.yaml.nodes import parse
from cardgen.rules.card import Card
from cardgen.rules.registry import DEFAULT_GAME
from cardgen.write.disk.target import Target


class ConvertOptions(Record):
    output: Path
    system: str | None = None
    only: Sequence[str] = ()
    take_all: bool = False
    force: bool = False
    is_typed: bool = True  # whether the user named the output folder


class Written(Record):
    kind: str
    name: str
    stats: dict[str, Any]
    warnings: int


class ConvertOutcome(Mutable):
    written: list[Written] = []
    flightless: int = 0
    grounded: int = 0
    """Vehicles that cannot be skyships."""
    failed: int = 0
    fixed_life: int = 0
    """How many of those written had hit points but no dice."""
    harmless: int = 0
    dice_left_as_text: int = 0
    problems: list[Problem] = []


def convert(paths: Sequence[Path], options: ConvertOptions) -> ConvertOutcome:
    """Raises only over the output folder or the options; the inputs' problems are in the outcome."""
    return _Run(find_inputs(paths, options.output), options).finish()


class _Run:
    def __init__(self, inputs: list[Input], options: ConvertOptions) -> None:
        if os.path.isfile(options.output):  # noqa: PTH113
            raise refusal(options.output, "this is a file, not a folder", "Give -o a folder for the definitions.")
        Target(options.output, options.is_typed).check_links()
        self.inputs, self.options = inputs, options
        self.project = Projects().of(options.output)
        tables = self.project.tables(DEFAULT_GAME).values
        if options.system and options.system not in tables["systems"]:
            advice = spelling.suggest(options.system, tables["systems"])
            raise OptionError(f"--system cannot be {spelling.quote(options.system)}. {advice}")
        self.conversion = Conversion(tables, options.system, options.only, options.take_all)
        self.report = self.conversion.report
        self.outcome = ConvertOutcome(problems=self.conversion.problems)
        self.sources = {os.path.realpath(source.path) for source in inputs}
        self.twins: dict[str, int] = {}
        self.stems: set[str] = set()

    def finish(self) -> ConvertOutcome:
        for converted in self.conversion.definitions(self._sources()):
            try:
                self._write(converted)
            except CardgenError as error:
                self.outcome.failed += 1
                for problem in error.problems:
                    self.report(problem.location, f"{converted.title}: {problem.message}", problem.hint)
        self.outcome.failed += self.conversion.failed
        self.outcome.flightless, self.outcome.grounded = self.conversion.flightless, self.conversion.grounded
        self._review()
        return self.outcome

    def _sources(self) -> Iterator[SourceFile]:
        for found in self.inputs:
            if found.is_worth_reading:
                name = found.label if found.path.name == "-" else found.path.name
                yield SourceFile(found.label, name, found.read, found.is_named)
            else:
                self.report(
                    Location(found.label), "passed over: not a kind of file that holds stat blocks", "", "warning"
                )

    def _write(self, converted: Converted) -> None:
        definition = converted.definition
        name, stem = self._unique(definition.name)
        path = self.options.output / f"{stem}.yaml"
        text = file_text(definition, name, converted.origin)
        card, problems = read_definition(node := parse(text, shown(path))[0], path, self.project)
        if has_errors(problems) and self.project.games.own:
            # No stat block has the user's own fields, so what their rules ask for is left for them to fill in.
            own = [replace(problem, severity="warning") for problem in problems]
            plain = replace(self.project, games=self.project.games.without_additions())
            card, problems = read_definition(node, path, plain)
            problems = problems if has_errors(problems) else own
        if not isinstance(card, Card) or has_errors(problems):
            fix = "Correct it in the source."
            raise CardgenError(*(Problem(converted.where, problem.message, fix) for problem in problems))
        if os.path.realpath(path) in self.sources:
            raise refusal(path, "its definition would replace this source file", "Give -o another folder.")
        if os.path.lexists(path) and not self.options.force:
            raise refusal(path, "this file exists, and is left as it is", "Use --force to replace it.")
        Target(real_path(path.parent) / path.name).amend(text)
        self.outcome.problems += problems
        for warning in definition.warnings:
            self.report(converted.where, f"{converted.title}: {warning}", "", "warning")
        self.outcome.written.append(
            Written(definition.kind, card.name, card.stats, len(problems) + len(definition.warnings))
        )
        self.outcome.fixed_life += definition.has_fixed_life
        self.outcome.harmless += definition.is_harmless
        self.outcome.dice_left_as_text += definition.dice_left_as_text

    def _unique(self, name: str) -> tuple[str, str]:
        """Names that would share a file are numbered, on the card too, since a deck needs them distinct."""
        # Where file names are ASCII only, other letters cannot be part of one.
        encoding = sys.getfilesystemencoding()
        first = stem = safe_name(name.encode(encoding, "replace").decode(encoding))
        number = self.twins.get(first, 1)
        while stem in self.stems:
            number += 1
            stem = f"{first}-{number}"
        self.stems.add(stem)
        self.twins[first] = number
        return name if stem == first else f"{name} ({number})", stem

    def _review(self) -> None:
        """Report what can be known only at the end, such as a name in --only that was never met."""
        names, outcome = self.conversion.names_met, self.outcome
        met = {spelling.fold(name) for name in names}
        for name in self.options.only:
            if spelling.fold(name) not in met and names:
                advice = spelling.suggest(name, sorted(names))
                self.report(Location(""), f"no monster is named {spelling.quote(name)}", advice)
        if not names and not has_errors(outcome.problems):
            self.report(Location(""), "found no stat blocks", "Name the files or folders that hold them.")
        elif outcome.grounded and not (outcome.written or outcome.flightless or outcome.failed):
            self.report(Location(""), "no vehicle here can be a skyship", "The warnings say why.")
        if len(outcome.written) > limits.DEFINITIONS:
            message = f"one deck holds at most {limits.DEFINITIONS:,} definitions"
            self.report(Location(shown(self.options.output)), message, "Build them in parts.", "warning")

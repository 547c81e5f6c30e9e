"""One run of `convert`: reads every input, writes a file for each monster, and keeps count."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any, Literal

from cardgen.convert import figures, limits
from cardgen.convert.definition import Monster, check_lengths, clean_name, define
from cardgen.convert.file_text import file_text
from cardgen.convert.inputs import Input, find_inputs
from cardgen.convert.markup import one_line
from cardgen.convert.model import Record, StatBlock, Unreadable
from cardgen.convert.readers import Unrecognised, read_records
from cardgen.convert.readers.fivetools_copy import Bestiary
from cardgen.convert.values import bracketed, joined
from cardgen.deck.definition import read_definition
from cardgen.deck.project import Projects
from cardgen.definitions import limits as deck_limits
from cardgen.definitions import spelling
from cardgen.definitions.nodes import parse
from cardgen.files import safe_name, write_atomically
from cardgen.games import DEFAULT_GAME
from cardgen.problems import CardgenError, Location, OptionError, Problem, has_errors, refusal, shown
from cardgen.rules.card import Card


@dataclass(frozen=True)
class Options:
    output: Path
    system: str | None = None
    only: Sequence[str] = ()
    take_all: bool = False
    force: bool = False


@dataclass
class Outcome:
    written: list[tuple[str, dict[str, Any]]] = field(default_factory=list)
    """Each monster's name and stats."""
    flightless: int = 0
    fixed_life: int = 0
    """How many of those written had hit points but no dice."""
    failed: int = 0
    problems: list[Problem] = field(default_factory=list)


def convert(paths: Sequence[Path], options: Options) -> Outcome:
    """Raises only over the output folder or the options; the inputs' problems are in the outcome."""
    return _Run(find_inputs(paths, options.output), options).finish()


class _Run:
    def __init__(self, inputs: list[Input], options: Options) -> None:
        if os.path.isfile(options.output):  # noqa: PTH113
            raise refusal(options.output, "this is a file, not a folder", "Give -o a folder for the definitions.")
        self.inputs, self.options = inputs, options
        self.project = Projects().of(options.output)
        self.tables = self.project.tables(DEFAULT_GAME).values
        if options.system and options.system not in self.tables["systems"]:
            advice = spelling.suggest(options.system, self.tables["systems"])
            raise OptionError(f"--system cannot be {spelling.quote(options.system)}. {advice}")
        self.outcome = Outcome()
        self.sources = {os.path.realpath(source.path) for source in inputs}
        self.wanted = {spelling.fold(name) for name in options.only}
        self.names_met: set[str] = set()
        self.twins: dict[str, int] = {}
        self.stems: set[str] = set()

    def finish(self) -> Outcome:
        bestiary = Bestiary()
        copies: list[tuple[Input, Record]] = []
        for source in self.inputs:
            for record in self._records(source, bestiary):
                if record.is_copy:
                    copies.append((source, record))
                else:
                    self._convert(source, record)
        # What a record copies may be in a later file.
        for source, record in copies:
            self._convert(source, record)
        self._review()
        return self.outcome

    def _records(self, source: Input, bestiary: Bestiary) -> list[Record]:
        if not source.is_worth_reading:
            self._report(
                Location(source.label), "passed over: not a kind of file that holds stat blocks", "", "warning"
            )
            return []
        try:
            with _any_shape():
                records = list(islice(read_records(source.read(), bestiary), limits.RECORDS + 1))
            if len(records) > limits.RECORDS:
                raise Unreadable(f"over the limit of {limits.RECORDS:,} records", "Split it into several files.")
        except Unreadable as error:
            if isinstance(error, Unrecognised) and not source.is_named:
                self._report(Location(source.label), f"passed over: {error.cause}", "", "warning")
            else:
                self._report(Location(source.label, error.line or 0), error.cause, error.fix)
        except CardgenError as error:
            self.outcome.problems += error.problems
        else:
            return records
        return []

    def _convert(self, source: Input, record: Record) -> None:
        name = clean_name(record.name)
        self.names_met.add(name)
        if self.wanted and spelling.fold(name) not in self.wanted:
            return
        where = Location(source.label, record.line or 0)
        title = bracketed(name[:80], record.place) or record.place or "a stat block"
        try:
            with _any_shape():
                block = record.read()
                monster = self._define(block)
            if monster is None:
                self.outcome.flightless += 1
                return
            origin = joined(", ", source.path.name if source.path.name != "-" else source.label, record.place)
            self._write(monster, origin, where)
        except Unreadable as error:
            self._report(Location(source.label, error.line or where.line), f"{title}: {error.cause}", error.fix)
        except CardgenError as error:
            for problem in error.problems:
                self._report(problem.location, f"{title}: {problem.message}", problem.hint)
        else:
            for warning in dict.fromkeys(block.warnings):
                self._report(where, f"{title}: {warning}", "", "warning")
            return
        self.outcome.failed += 1

    def _define(self, block: StatBlock) -> Monster | None:
        if self.options.system:
            block.system, block.system_is_guess = self.options.system, False
        check_lengths(block)
        fly = figures.flying_speed(block)
        if not fly and not self.options.take_all and not self.wanted:
            if not block.speed and not block.fly and not block.tells_speed:
                raise Unreadable(
                    "it gives no speed, so there is no telling whether it flies",
                    'Add one, such as "Speed 30 ft., fly 60 ft.", or use --all to take it as flightless.',
                )
            return None
        return define(block, fly, self.tables["conversion"])

    def _write(self, monster: Monster, origin: str, where: Location) -> None:
        name, stem = self._unique(monster.name)
        path = self.options.output / f"{stem}.yaml"
        text = file_text(monster, name, origin)
        card, problems = read_definition(parse(text, shown(path))[0], path, self.project)
        if not isinstance(card, Card) or has_errors(problems):
            fix = "Correct it in the source."
            raise CardgenError(*(Problem(where, problem.message, fix) for problem in problems))
        if os.path.realpath(path) in self.sources:
            raise refusal(path, "its definition would replace this source file", "Give -o another folder.")
        if os.path.lexists(path) and not self.options.force:
            raise refusal(path, "this file exists, and is left as it is", "Use --force to replace it.")
        write_atomically(path, text)
        self.outcome.problems += problems
        self.outcome.written.append((card.name, card.stats))
        self.outcome.fixed_life += monster.has_fixed_life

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
        met = {spelling.fold(name) for name in self.names_met}
        for name in self.options.only:
            if spelling.fold(name) not in met and self.names_met:
                advice = spelling.suggest(name, sorted(self.names_met))
                self._report(Location(""), f"no monster is named {spelling.quote(name)}", advice)
        if not self.names_met and not has_errors(self.outcome.problems):
            self._report(Location(""), "found no stat blocks", "Name the files or folders that hold them.")
        if len(self.outcome.written) > deck_limits.DEFINITIONS:
            message = f"one deck holds at most {deck_limits.DEFINITIONS:,} definitions"
            self._report(Location(shown(self.options.output)), message, "Build them in parts.", "warning")

    def _report(
        self, where: Location, message: str, hint: str, severity: Literal["error", "warning"] = "error"
    ) -> None:
        place = where._replace(file=one_line(where.file))
        self.outcome.problems.append(Problem(place, one_line(message), one_line(hint), severity))


@contextmanager
def _any_shape() -> Iterator[None]:
    """Other programs' data can hold anything anywhere, and one odd record must not end the run."""
    try:
        yield
    except (TypeError, AttributeError, LookupError, ValueError, ArithmeticError, RecursionError) as error:
        cause = f"a value does not have the form usual in its format ({type(error).__name__})"
        raise Unreadable(cause, "Compare it with a record that converts, or export it again.") from error

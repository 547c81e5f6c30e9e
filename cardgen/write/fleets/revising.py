"""From what becomes of a battle's vessels to the new texts of its fleets' and scenarios' files."""

import math
from collections.abc import Iterator

from cardgen.core.problems import Problem, has_errors, refusal
from cardgen.core.record import Record
from cardgen.project.documents import Document
from cardgen.read.spelling import quote
from cardgen.read.yaml.quoting import yaml_text
from cardgen.rules.card import Card
from cardgen.rules.fleet import Fleet
from cardgen.rules.registry import DEFAULT_GAME
from cardgen.rules.scenario import told_apart
from cardgen.write import rewriting
from cardgen.write.fleets.drafts import Draft, Drafts, is_bundled
from cardgen.write.fleets.matchup import SIDE_KINDS, Matchup, Side, enlisted
from cardgen.write.fleets.mending import Mender, SideChange
from cardgen.write.fleets.orders import Orders
from cardgen.write.fleets.planning import LONGEST_STEM, Plan, numbered
from cardgen.write.fleets.units import Single, is_changed, write_units


class Revision(Record):
    texts: dict[str, str]  # of the files that change or are new
    sides: list[str]  # their names from now on
    fleets: dict[int, Fleet]  # those that have changed, by side
    notes: list[str]  # whatever is done that was not asked for in so many words
    faults: list[str]  # why a scenario cannot be fought until the user mends it
    others: list[str]  # the other scenarios that have one of these fleets


def revise(matchup: Matchup, orders: Orders) -> Revision:
    """Raises CardgenError if a fleet would have an error."""
    return _Reviser(matchup, orders).revision()


class _Reviser:
    def __init__(self, matchup: Matchup, orders: Orders) -> None:
        self._matchup, self._orders, self._project = matchup, orders, matchup.files.project
        self._drafts = Drafts(matchup.files, matchup.game)
        self._names = [side.fleet.name for side in matchup.sides]
        self._changes: dict[int, SideChange] = {}
        self._notes: list[str] = []
        self._faults: list[str] = []
        self._others: list[str] = []

    def revision(self) -> Revision:
        sides, plan = self._matchup.sides, Plan(self._matchup, self._orders)
        self._notes += plan.notes
        if changed := [index for index, side in enumerate(sides) if is_changed(side, plan.sides[index])]:
            # A fleet that fights itself is two fleets from now on.
            twins = [own for own, side in enumerate(sides) if side.document in (sides[one].document for one in changed)]
            for index in sorted({*twins, *self._hidden_sides()}):
                self._write_fleet(index, plan.sides[index])
        if self._changes:
            self._mend_scenarios()
        fleets = {index: own.new for index, own in self._changes.items()}
        return Revision(self._drafts.texts, self._names, fleets, self._notes, self._faults, self._others)

    def _hidden_sides(self) -> Iterator[int]:
        """Those of a bundled scenario whose names would mean something of the user's in a copy of it."""
        catalogue = self._matchup.linker.catalogue
        for index, side in enumerate(self._matchup.sides):
            if self._matchup.scenario and is_bundled(self._matchup.scenario):
                found = catalogue.find(side.document.name, SIDE_KINDS, self._project, game=self._matchup.game.name)
                if not is_bundled(found):
                    yield index

    def _write_fleet(self, index: int, singles: list[Single]) -> None:
        side = self._matchup.sides[index]
        if not any(own.card.is_vessel for own in singles):
            raise refusal("", f"{quote(side.fleet.name)} would have no vessel", "Leave it one.")
        prizes = (own for own in self._orders.fates if own.side == index and own.captor is not None)
        taken = {side.fleet.enlisted[own.vessel].unit for own in prizes}
        write_units(self._drafts, draft := self._own_fleet(index, side), side.units, singles, taken)
        fleet = self._fleet(draft)
        if index in self._orders.raised_limits and fleet.cost and fleet.cost.number > (fleet.limit or math.inf):
            self._drafts.edit(draft, rewriting.set_value, ("limit",), math.ceil(fleet.cost.amount))
            fleet = self._fleet(draft)
        old, names = {own.card.name: own.card for own in side.enlisted}, dict[str, str]()
        for single, vessel in zip(singles, enlisted(fleet), strict=True):
            if vessel.card.location != single.card.location:
                self._notes.append(f"In {fleet.name}, your own {single.card.name} takes the place of the bundled one.")
            if single.called:
                names |= dict(zip(_with_load(old[single.called]), _with_load(vessel.card), strict=False))
        self._changes[index] = SideChange(side.fleet, fleet, names)

    def _own_fleet(self, index: int, side: Side) -> Draft:
        is_twin = any(own.document == side.document for own in self._matchup.sides[:index])
        if side.is_own_fleet and not is_twin:
            return self._drafts.of(side.document)
        is_fleet, name = side.document.kind == "fleet", side.fleet.name
        # A copy of a bundled fleet keeps its name, and so takes its place.
        taken = [
            own.name
            for own in self._drafts.linker().catalogue.documents(SIDE_KINDS, self._project)
            if not (is_fleet and is_bundled(own) and own.name == name)
        ]
        self._names[index] = numbered(name if is_fleet else f"{name[:LONGEST_STEM]} Squadron", taken)
        livery = told_apart([own.fleet for own in self._matchup.sides])[index].livery
        if is_fleet:
            draft = self._drafts.copy(side.document, self._names[index])
        else:
            game = {} if self._matchup.game.name == DEFAULT_GAME else {"game": self._matchup.game.name}
            text = rewriting.add_document("", {"kind": "fleet", **game, "name": self._names[index]})
            draft = self._drafts.new("fleet", self._names[index], text)
        # It keeps the colours that it fought in.
        for field in ("color", "emblem"):
            if getattr(side.fleet, field) != getattr(livery, field):
                self._drafts.edit(draft, rewriting.set_value, (field,), getattr(livery, field))
        if not is_fleet:
            self._drafts.texts[draft.file] += f"units:\n  - {yaml_text(name)}\n"
        if is_twin:
            self._notes.append(
                f"{name} is on two sides, so the later one becomes a fleet of its own, {self._names[index]}."
            )
        elif is_fleet:
            named = f", named {self._names[index]}" * (self._names[index] != name)
            self._notes.append(f"{name} comes with cardgen, so you get your own copy of that fleet{named}.")
        else:
            self._notes.append(f"{name} is a single card, so her side becomes your own fleet, {self._names[index]}.")
        return draft

    def _fleet(self, draft: Draft) -> Fleet:
        document = self._drafts.document(draft)
        definition, problems = self._drafts.linker().read(document, self._project)
        if not definition:
            # The lines that they name are not in any file yet.
            errors = [own for own in problems if own.severity == "error"]
            raise refusal("", f"in {document.name}, {errors[0].message}", errors[0].hint)
        fleet: Fleet = definition.model
        return fleet

    def _mend_scenarios(self) -> None:
        for scenario, own_sides in self._matchup.scenarios():
            document = scenario.scenario
            assert document
            is_played = document == self._matchup.scenario
            changes = {side: self._changes[own] for side, own in own_sides.items() if own in self._changes}
            # Another scenario goes on with the fleet of the old name.
            changes = {side: own for side, own in changes.items() if is_played or own.new.name == own.old.name}
            sides = [changes.get(index) or _unchanged(own.fleet) for index, own in enumerate(scenario.sides)]
            if not changes:
                continue
            if not is_bundled(document):
                self._others += [document.name] * (not is_played)
                self._mend(document, self._drafts.of(document), sides)
            elif all(own.new.members for own in sides):
                self._notes.append(f"{document.name} comes with cardgen, so you get your own copy of that scenario.")
                self._mend(document, self._drafts.copy(document, document.name), sides)
            else:
                self._notes.append(
                    f"{document.name} cannot be fought again with what is left, so it keeps its fresh vessels. "
                    "The results go to your own fleets, for the next battle."
                )

    def _mend(self, scenario: Document, draft: Draft, sides: list[SideChange]) -> None:
        mender = Mender(self._drafts, draft, self._matchup.files.fields(scenario, self._matchup.game), sides)
        mender.mend()
        self._notes += [f"In {scenario.name}, {note}." for note in mender.notes]
        problems = self._drafts.linker().read(self._drafts.document(draft), self._project)[1]
        if has_errors(problems):
            self._faults.append(_fault(scenario, next(own for own in problems if own.severity == "error")))


def _fault(scenario: Document, error: Problem) -> str:
    advice = f"{error.hint} Or change the scenario, or delete it."
    return f"{scenario.name} cannot be fought or printed after this, since {error.message}. {advice}"


def _with_load(card: Card) -> list[str]:
    return [card.name, *(card.posting.aboard if card.posting else ())]


def _unchanged(fleet: Fleet) -> SideChange:
    return SideChange(fleet, fleet, {own.card.name: own.card.name for own in fleet.everyone})

"""From what becomes of a battle's vessels to the new texts of its fleets' and scenarios' files."""

import math
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from itertools import chain, count
from typing import Any

from msgspec.structs import replace

from cardgen.core.problems import CardgenError, Location, OptionError, Problem, has_errors, refusal
from cardgen.core.record import Record
from cardgen.project.documents import Document
from cardgen.read.spelling import fold, quote
from cardgen.read.yaml.quoting import yaml_text
from cardgen.rules.card import Card
from cardgen.rules.condition import Condition
from cardgen.rules.fleet import Fleet
from cardgen.rules.registry import DEFAULT_GAME
from cardgen.rules.scenario import told_apart
from cardgen.write import rewriting
from cardgen.write.fleets.drafts import Draft, Drafts, is_bundled
from cardgen.write.fleets.matchup import SIDE_KINDS, Matchup, Side, enlisted
from cardgen.write.fleets.mending import Mender, SideChange
from cardgen.write.fleets.units import Single, keeping_names, names_of, singles_of, write_units

_LONGEST_STEM = 66  # of a name that gets a word or a numeral after it
_NUMERALS = ("II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")


class Fate(Record):
    """What becomes of one vessel."""

    side: int
    vessel: int  # her place among her fleet's `enlisted`
    fields: dict[str, Any] = {}  # of her unit, to be replaced. An empty value removes the field
    captor: int | None = None
    new_name: str = ""  # as a prize
    is_dismissed: bool = False


class Recruit(Record):
    side: int
    card: str


class Orders(Record):
    fates: list[Fate] = []
    recruits: list[Recruit] = []
    raised_limits: list[int] = []  # the sides whose limit is to rise to their cost
    keeps_names: bool = False  # no vessel is renumbered when another comes or goes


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


def numbered(name: str, taken: Collection[str]) -> str:
    """The name itself if it is free, or else as in Petrel II."""
    folded = set(map(fold, taken))
    numerals = chain(_NUMERALS, map(str, count(len(_NUMERALS) + 2)))
    names = chain([name], (f"{name[:_LONGEST_STEM]} {own}" for own in numerals))
    return next(own for own in names if fold(own) not in folded)


class _Reviser:
    def __init__(self, matchup: Matchup, orders: Orders) -> None:
        self._matchup, self._orders, self._project = matchup, orders, matchup.files.project
        self._drafts = Drafts(matchup.files, matchup.game)
        self._names = [side.fleet.name for side in matchup.sides]
        self._changes: dict[int, SideChange] = {}
        self._vanished: dict[int, Fleet] = {}  # sides that were never the user's own, and have lost every vessel
        self._notes: list[str] = []
        self._faults: list[str] = []
        self._others: list[str] = []

    def revision(self) -> Revision:
        sides, planned = self._matchup.sides, self._planned()
        if changed := [index for index, side in enumerate(sides) if planned[index] != singles_of(side)]:
            # A fleet that fights itself is two fleets from now on.
            twins = [own for own, side in enumerate(sides) if side.document in (sides[one].document for one in changed)]
            for index in sorted({*twins, *self._hidden_sides()}):
                self._write_fleet(index, planned[index])
        if self._changes:
            self._mend_scenarios()
        fleets = {index: own.new for index, own in self._changes.items()} | self._vanished
        return Revision(self._drafts.texts, self._names, fleets, self._notes, self._faults, self._others)

    def _planned(self) -> list[list[Single]]:
        sides, fates = self._matchup.sides, {(own.side, own.vessel): own for own in self._orders.fates}
        known = {(index, own) for index, side in enumerate(sides) for own in range(len(side.fleet.enlisted))}
        named = {*(own.side for own in self._orders.recruits), *(own.captor for own in fates.values())}
        if fates.keys() - known or named - {None, *range(len(sides))}:
            raise OptionError("this battle has no such vessel or side")
        planned: list[list[Single]] = [[] for _ in sides]
        prizes: list[tuple[Single, Fate]] = []
        for index, side in enumerate(sides):
            for place, single in enumerate(singles_of(side)):
                fate = fates.get((index, place), Fate(index, place))
                fields = {
                    name: own for name, own in (single.fields | fate.fields).items() if fate.fields.get(name, True)
                }
                if fate.captor not in (None, index):
                    prizes.append((replace(single, fields=fields), fate))
                elif not fate.is_dismissed:
                    planned[index].append(replace(single, fields=fields))
        for recruit in self._orders.recruits:
            self._enlist(planned[recruit.side], recruit.card)
        for single, fate in prizes:
            assert fate.captor is not None
            planned[fate.captor].append(self._prize(single, fate, planned[fate.captor]))
        for single, fate in prizes:
            if not any(own.card.is_vessel for own in planned[fate.side]) and sides[fate.side].is_own_fleet:
                planned[fate.side].append(self._last_entry(single, fate))
        return [keeping_names(own) if self._orders.keeps_names else own for own in planned]

    def _enlist(self, singles: list[Single], name: str) -> None:
        """She joins a unit of her like, if there is one."""
        linker, game = self._matchup.linker, self._matchup.game.name
        card = linker.made(linker.catalogue.find(name, ("card",), self._project, game=game), self._project)
        assert isinstance(card, Card)
        fields = {"card": card.name}
        alike = [place for place, own in enumerate(singles) if own.fields == fields]
        unit = singles[alike[-1]].unit if alike else None
        singles.insert(alike[-1] + 1 if alike else len(singles), Single(card, fields, unit=unit))

    def _prize(self, single: Single, fate: Fate, others: list[Single]) -> Single:
        taken = [*names_of(others), *(own.called for own in others), *(own.card.name for own in others if not own.name)]
        taken += [own.name or own.card.name for other in (*others, single) for own in other.card.aboard]
        wanted, captor = fate.new_name or single.called, self._names[fate.captor or 0]
        if (name := numbered(wanted, taken)) != wanted:
            self._notes.append(f"{captor} has a {wanted} already, so the prize is named {name}.")
        return Single(single.card, single.fields, None if name == single.card.name else name)

    def _last_entry(self, single: Single, fate: Fate) -> Single:
        fleet, captor = self._names[fate.side], self._names[fate.captor or 0]
        self._notes.append(f"A fleet's file must list a vessel, so {fleet} still lists {single.called}, as wrecked.")
        return replace(single, fields={"card": single.fields["card"], "wrecked": True, "log": [f"Taken by {captor}."]})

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
            if side.is_own_fleet:
                raise refusal("", f"{quote(side.fleet.name)} would have no vessel", "Leave it one.")
            self._vanished[index] = _all_wrecked(side.fleet)
            return
        write_units(self._drafts, draft := self._own_fleet(index, side), side.units, singles)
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
        self._names[index] = numbered(name if is_fleet else f"{name[:_LONGEST_STEM]} Squadron", taken)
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
        matchup, played = self._matchup, self._matchup.scenario
        if played:
            sides = [self._changes.get(index) or _unchanged(own.fleet) for index, own in enumerate(matchup.sides)]
            if not is_bundled(played):
                self._mend(played, self._drafts.of(played), sides)
            elif all(own.new.members for own in sides) and not self._vanished:
                draft = self._drafts.copy(played, played.name)
                self._notes.append(f"{played.name} comes with cardgen, so you get your own copy of that scenario.")
                self._mend(played, draft, sides)
        changes = {
            matchup.sides[index].document.node.location: own
            for index, own in self._changes.items()
            if own.new.name == own.old.name and matchup.sides[index].document.kind == "fleet"
        }
        for scenario in matchup.linker.catalogue.documents(("scenario",), self._project):
            if not is_bundled(scenario) and scenario != played:
                self._mend_another(scenario, changes)

    def _mend_another(self, scenario: Document, changes: Mapping[Location, SideChange]) -> None:
        others = []
        with suppress(CardgenError):  # it has errors of its own, which are reported where it stands
            others = Matchup.of(self._matchup.files, self._matchup.linker, scenario).sides
        if any(own.document.node.location in changes for own in others):
            self._others.append(scenario.name)
            sides = [changes.get(own.document.node.location) or _unchanged(own.fleet) for own in others]
            self._mend(scenario, self._drafts.of(scenario), sides)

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


def _all_wrecked(fleet: Fleet) -> Fleet:
    wreck = Condition(is_wrecked=True)
    return replace(
        fleet, enlisted=tuple(replace(own, card=replace(own.card, condition=wreck)) for own in fleet.enlisted)
    )

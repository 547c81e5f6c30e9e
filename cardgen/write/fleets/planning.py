"""Which vessels each side has once the orders are carried out. Nothing here edits a file."""

from collections.abc import Collection, Sequence
from itertools import chain, count

from msgspec.structs import replace

from cardgen.core.problems import OptionError
from cardgen.read.spelling import fold
from cardgen.rules.card import Card
from cardgen.write.fleets.matchup import Matchup
from cardgen.write.fleets.mending import vessels_named
from cardgen.write.fleets.orders import Fate, Orders
from cardgen.write.fleets.units import Single, keeping_names, names_of, singles_of

LONGEST_STEM = 66  # of a name that gets a word or a numeral after it
_NUMERALS = ("II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")


def numbered(name: str, taken: Collection[str]) -> str:
    """The name itself if it is free, or else as in Petrel II."""
    folded = set(map(fold, taken))
    numerals = chain(_NUMERALS, map(str, count(len(_NUMERALS) + 2)))
    names = chain([name], (f"{name[:LONGEST_STEM]} {own}" for own in numerals))
    return next(own for own in names if fold(own) not in folded)


class Plan:
    """`sides` has each one's vessels. `notes` say whatever is done that the orders do not ask for."""

    def __init__(self, matchup: Matchup, orders: Orders) -> None:
        self._matchup, self._fates = matchup, {(own.side, own.vessel): own for own in orders.fates}
        known = {(index, own) for index, side in enumerate(matchup.sides) for own in range(len(side.enlisted))}
        named = {*(own.side for own in orders.recruits), *(own.captor for own in orders.fates)}
        if self._fates.keys() - known or named - {None, *range(len(matchup.sides))}:
            raise OptionError("this battle has no such vessel or side")
        self.notes: list[str] = []
        self._taken = {place for place, own in self._fates.items() if own.captor not in (None, own.side)}
        self._still_listed = self._needed_by_objectives() | self._last_vessels(orders)
        self._prizes: list[tuple[Single, Fate]] = []
        self.sides = [self._staying(index) for index in range(len(matchup.sides))]
        for recruit in orders.recruits:
            self._enlist(self.sides[recruit.side], recruit.card)
        for single, fate in self._prizes:
            self._hand_over(single, fate)
        self.sides = [keeping_names(own, of_all=orders.keeps_names) for own in self.sides]

    def _needed_by_objectives(self) -> set[tuple[int, int]]:
        """The prizes without whom a name in some objective would mean nothing."""
        needed: set[tuple[int, int]] = set()
        for scenario, own_sides in self._matchup.scenarios() if self._taken else ():
            for meant in vessels_named(scenario):
                if (places := {(own_sides.get(side, -1), place) for side, place in meant}) <= self._taken:
                    needed |= places
        return needed

    def _last_vessels(self, orders: Orders) -> set[tuple[int, int]]:
        """Those of a fleet that would be left with none, since its file must list a vessel."""
        last: set[tuple[int, int]] = set()
        for index, side in enumerate(self._matchup.sides):
            vessels = {(index, place) for place, own in enumerate(side.enlisted) if own.card.is_vessel}
            gains = [*(own.side for own in orders.recruits), *(self._fates[own].captor for own in self._taken)]
            if vessels <= self._taken and index not in gains:
                last |= vessels
        return last

    def _staying(self, index: int) -> list[Single]:
        side, staying = self._matchup.sides[index], []
        singles = singles_of(side)
        for place, single in enumerate(singles):
            fate = self._fates.get((index, place), Fate(index, place))
            fields = {name: own for name, own in (single.fields | fate.fields).items() if fate.fields.get(name, True)}
            single = replace(single, fields=fields, comments=self._comments(index, singles, place))
            if (index, place) in self._taken:
                self._prizes.append((single, fate))
            elif not fate.is_dismissed:
                staying.append(single)
            if (index, place) in self._still_listed:
                captor = self._matchup.sides[fate.captor or 0].fleet.name
                staying.append(replace(single, fields={"card": fields["card"], "taken_by": captor}))
                self.notes.append(f"{single.called} stays listed in her old fleet, as taken by {captor}.")
        return staying

    def _comments(self, index: int, singles: Sequence[Single], place: int) -> list[str]:
        """Those at her name. Where a whole unit is taken, its first vessel has all of the unit's."""
        side, unit = self._matchup.sides[index], singles[place].unit or 0
        mates = [own for own, single in enumerate(singles) if single.unit == unit]
        if all((index, own) in self._taken for own in mates):
            return self._matchup.comments(side, ("units", unit)) if place == mates[0] else []
        may_move = mates[1:] and singles[place].name
        return self._matchup.comments(side, ("units", unit, "names", mates.index(place))) if may_move else []

    def _enlist(self, singles: list[Single], name: str) -> None:
        """She joins the last unit of her card if it is like her, so that she takes the next number."""
        linker, project = self._matchup.linker, self._matchup.files.project
        card = linker.made(linker.catalogue.find(name, ("card",), project, game=self._matchup.game.name), project)
        assert isinstance(card, Card)
        fields = {"card": card.name}
        sisters = [place for place, own in enumerate(singles) if own.card.name == card.name]
        if sisters and singles[sisters[-1]].fields == fields:
            singles.insert(sisters[-1] + 1, Single(card, fields, unit=singles[sisters[-1]].unit))
        else:
            singles.append(Single(card, fields))

    def _hand_over(self, prize: Single, fate: Fate) -> None:
        """One who is taken back replaces the entry that lists her as taken."""
        others, wanted = self.sides[fate.captor or 0], fate.new_name or prize.called
        listed = (own for own in others if own.card.condition.taken_by and own.card.name == prize.card.name)
        if former := next((own for own in listed if own.called == wanted), None):
            others.remove(former)
        taken = [*names_of(others), *(own.called for own in others)]
        taken += [own.card.name for own in others if not own.name]
        taken += [own.name or own.card.name for other in (*others, prize) for own in other.card.aboard]
        if (name := wanted if former else numbered(wanted, taken)) != wanted:
            captor = self._matchup.sides[fate.captor or 0].fleet.name
            self.notes.append(f"{captor} has a {wanted} already, so the prize is named {name}.")
        own_name, called = None if name == prize.card.name else name, former.called if former else ""
        others.append(Single(prize.card, prize.fields, own_name, called, comments=prize.comments))

"""The page for after a battle: its vessels, what saving would do, and saving."""

from cardgen.core.problems import CardgenError, Location, Problem, refusal
from cardgen.core.record import Record
from cardgen.read.spelling import sentence
from cardgen.rules.card import Card
from cardgen.rules.condition import DamageTrack
from cardgen.rules.fleet import Fleet
from cardgen.rules.scenario import told_apart
from cardgen.web.actions.battles import in_brief
from cardgen.web.actions.consent import NeedsConsent
from cardgen.web.actions.fleet_changes import FleetFiles
from cardgen.web.files.unsaved_results import UnsavedResults
from cardgen.web.replies import Reply
from cardgen.web.state import State
from cardgen.write.fleets.matchup import Experience, Matchup
from cardgen.write.fleets.results import Objection, Result, lost_so_far, mark, orders_for
from cardgen.write.fleets.revising import Revision, revise


class Results(Record):
    scenario: str
    results: list[Result] = []
    agreed: bool = False  # the user has agreed that a scenario is left unfit to fight


class PartView(Reply):
    key: str  # empty for a plain track
    size: int
    lost: int


class TrackView(Reply):
    key: str
    label: str
    state: str  # for one thing that is either whole or lost, the word for lost
    parts: list[PartView]


class VesselView(Reply):
    """A vessel as her fleet's file has her."""

    name: str
    about: str
    picture: str
    mark: str
    is_wrecked: bool
    tracks: list[TrackView]
    experience: Experience | None
    log: list[str]
    carries: list[str]


class SideView(Reply):
    name: str
    color: str
    vessels: list[VesselView]


class AfterBattle(Reply):
    game: str
    sides: list[SideView]
    unsaved: list[Result]


class SideAfter(Reply):
    name: str
    cost: str
    vessels: int  # that can fight
    over_limit: str  # the limit, if the fleet costs more


class Outlook(Reply):
    """What saving would do, or has done."""

    objections: list[Objection]
    error: str = ""  # of no one vessel
    sides: list[SideAfter] = []
    files: list[str] = []
    notes: list[str] = []
    faults: list[str] = []


def open_page(state: State, wanted: Results) -> AfterBattle:
    matchup = FleetFiles(state).matchup([wanted.scenario])
    sides = []
    for index, fleet in enumerate(told_apart([side.fleet for side in matchup.sides])):
        cards = [own.card for own in fleet.enlisted]
        places = [place for place, card in enumerate(cards) if card.is_vessel and not card.condition.taken_by]
        vessels = [_vessel_view(state, matchup, index, own) for own in places]
        sides.append(SideView(fleet.name, fleet.livery.color, vessels))
    return AfterBattle(matchup.game.name, sides, UnsavedResults(state.unsaved, wanted.scenario).all())


def keep(state: State, entered: Results) -> Reply:
    UnsavedResults(state.unsaved, entered.scenario).keep(entered.results)
    return Reply()


def outlook(state: State, entered: Results) -> Outlook:
    matchup = FleetFiles(state).matchup([entered.scenario])
    orders, objections = orders_for(matchup, entered.results)
    try:
        return _outlook(matchup, revise(matchup, orders), objections)
    except CardgenError as error:
        return Outlook(objections, f"{sentence(error.problems[0].message)}. {error.problems[0].hint}")


def save(state: State, entered: Results) -> Outlook:
    with state.store.lock:
        version, files = state.files.version(), FleetFiles(state)
        matchup = files.matchup([entered.scenario])
        orders, objections = orders_for(matchup, entered.results)
        if objections:
            raise refusal("", "nothing was saved", objections[0].words)
        revision = revise(matchup, orders)
        if revision.faults and not entered.agreed:
            raise NeedsConsent(Problem(Location(""), " ".join(revision.faults).removesuffix(".")))
        if state.files.version() != version:
            raise refusal("", "a file was changed just now, so nothing was saved", "Save again.")
        files.save(f"Enter the results of {entered.scenario}", revision)
        UnsavedResults(state.unsaved, entered.scenario).forget(entered.results)
    return _outlook(matchup, revision, [])


def _vessel_view(state: State, matchup: Matchup, index: int, place: int) -> VesselView:
    side = matchup.sides[index]
    vessel, plain = side.enlisted[place], side.fleet.enlisted[place].card
    card = vessel.card
    about = [plain.name * (plain.name != card.name), in_brief(card.cost) * (not card.condition.is_absent)]
    return VesselView(
        name=card.name,
        about=" · ".join(filter(None, about)),
        picture=state.drawer.card_key(card, state.files.last().printing),
        mark=mark(side, place),
        is_wrecked=card.condition.is_wrecked,
        tracks=[_track(card, track) for track in card.tracks],
        experience=matchup.experience(index, vessel),
        log=list(card.condition.log),
        carries=list(card.posting.aboard if card.posting else ()),
    )


def _track(card: Card, track: DamageTrack) -> TrackView:
    sizes = [part.size for part in track.parts] or [track.size]
    parts = [
        PartView(key, size, lost) for (key, lost), size in zip(lost_so_far(card, track).items(), sizes, strict=True)
    ]
    return TrackView(track.key, track.label, track.state, parts)


def _outlook(matchup: Matchup, revision: Revision, objections: list[Objection]) -> Outlook:
    fleets = [revision.fleets.get(index, side.fleet) for index, side in enumerate(matchup.sides)]
    unfit = [
        f"{card.name} is left out of battles until repaired, since {card.condition.unfit}."
        for fleet in fleets
        for card in (own.card for own in fleet.absent)
        if not card.condition.is_gone
    ]
    sides = list(map(_side_after, fleets))
    return Outlook(objections, "", sides, sorted(revision.texts), [*revision.notes, *unfit], revision.faults)


def _side_after(fleet: Fleet) -> SideAfter:
    cost = fleet.cost if fleet.members else None
    limit = cost.of(fleet.limit).brief if cost and fleet.limit and cost.number > fleet.limit else ""
    return SideAfter(fleet.name, in_brief(cost), len(fleet.members), limit)

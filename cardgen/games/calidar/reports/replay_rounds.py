"""A battle's log, cut into rounds, and what each leaves on the map."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from cardgen.core.record import Record
from cardgen.games.calidar.battle.field import events
from cardgen.games.calidar.battle.field.events import Event, VesselState
from cardgen.games.calidar.battle.field.hexes import column_and_row
from cardgen.games.calidar.battle.field.state import BattleState
from cardgen.games.calidar.battle.field.wind import Wind
from cardgen.games.calidar.reports.battle_map import MapVessel, RoundMap, Strike
from cardgen.games.calidar.reports.battle_signs import Attack, Sign

_SIGNS: tuple[Sign, ...] = ("ram", "grapple", "fire")


class Round(Record):
    number: int
    wind: Wind
    before: tuple[VesselState, ...]
    events: list[Event]
    after: tuple[VesselState, ...]

    @property
    def present(self) -> list[int]:
        """The vessels that began it, or were launched in it."""
        return [who for who, state in enumerate(self.before) if not (state.is_out or self.after[who].is_aboard)]


def rounds_of(battle: BattleState) -> Iterator[Round]:
    states: tuple[VesselState, ...] = ()
    happened: list[Event] = []
    for event, _ in battle.log:
        match event:
            case events.SetUp():
                states = event.vessels
            case events.RoundBegan():
                began, happened = event, []
            case events.RoundEnded():
                yield Round(began.number, began.wind, states, happened, event.vessels)
                states = event.vessels
            case _:
                happened.append(event)


def round_map_of(played: Round, battle: BattleState, tags: Sequence[str]) -> RoundMap:
    paths = {who: [column_and_row(played.before[who].place)] for who in played.present}
    signs: dict[int, set[Sign]] = defaultdict(set)
    strikes: list[Strike] = []

    def strike(kind: Attack, who: int, target: int) -> None:
        strikes.append(Strike(kind, (who, paths[who][-1]), (target, paths[target][-1])))

    for who in played.present:
        if played.after[who].fires:
            signs[who].add("fire")
    for event in played.events:
        match event:
            case events.Moved() | events.Carried():
                paths[event.who] += map(column_and_row, event.path[1:])
            case events.Launched(who, _, place):
                paths[who] = [column_and_row(place)]
            case events.Shot():
                strike("hit" if is_hit(event) else "miss", event.who, event.target)
                if event.station is None:
                    signs[event.who].add("ram")
            case events.AreaAttack():
                strike("area", event.who, event.target)
            case events.Grappled(first, second, True) | events.MeleeRolled(first, second):
                signs[first].add("grapple")
                signs[second].add("grapple")
            case events.Kindled(who, int()) | events.Burned(who, _, int()):
                signs[who].add("fire")
    vessels = []
    for who, path in paths.items():
        state, shown = played.after[who], tuple(sign for sign in _SIGNS if sign in signs[who])
        vessels.append(
            MapVessel(
                who,
                tags[who],
                battle.vessels[who].side,
                tuple(path),
                state.heading,
                shown,
                state.is_out and battle.vessels[who].is_lost,
            )
        )
    battlefield = battle.battlefield
    return RoundMap(
        (battlefield.columns, battlefield.rows),
        vessels,
        list(dict.fromkeys(strikes)),
        battlefield.terrain,
        battlefield.objectives,
    )


def is_hit(shot: events.Shot) -> bool:
    return shot.damage is not None and not shot.has_bounced

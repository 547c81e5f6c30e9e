"""A battle's log, cut into rounds, and what each leaves on the map."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from cardgen.core.record import Record
from cardgen.games.calidar.battle import events as told
from cardgen.games.calidar.battle.events import Event, State
from cardgen.games.calidar.battle.field import Field
from cardgen.games.calidar.battle.hexes import column_and_row
from cardgen.games.calidar.battle.wind import Wind
from cardgen.games.calidar.reports.battle_map import Chart, Piece, Strike
from cardgen.games.calidar.reports.battle_signs import Attack, Sign

_SIGNS: tuple[Sign, ...] = ("ram", "grapple", "fire")


class Round(Record):
    number: int
    wind: Wind
    before: tuple[State, ...]
    events: list[Event]
    after: tuple[State, ...]

    @property
    def present(self) -> list[int]:
        """The vessels that began it, or were launched in it."""
        return [who for who, state in enumerate(self.before) if not (state.is_out or self.after[who].is_aboard)]


def rounds_of(field: Field) -> Iterator[Round]:
    states: tuple[State, ...] = ()
    events: list[Event] = []
    for event, _ in field.log:
        match event:
            case told.SetUp():
                states = event.vessels
            case told.RoundBegan():
                began, events = event, []
            case told.RoundEnded():
                yield Round(began.number, began.wind, states, events, event.vessels)
                states = event.vessels
            case _:
                events.append(event)


def chart_of(own: Round, field: Field, tags: Sequence[str]) -> Chart:
    paths = {who: [column_and_row(own.before[who].place)] for who in own.present}
    signs: dict[int, set[Sign]] = defaultdict(set)
    strikes: list[Strike] = []

    def strike(kind: Attack, who: int, target: int) -> None:
        strikes.append(Strike(kind, (who, paths[who][-1]), (target, paths[target][-1])))

    for who in own.present:
        if own.after[who].fires:
            signs[who].add("fire")
    for event in own.events:
        match event:
            case told.Moved() | told.Carried():
                paths[event.who] += map(column_and_row, event.path[1:])
            case told.Launched(who, _, place):
                paths[who] = [column_and_row(place)]
            case told.Shot():
                strike("hit" if is_hit(event) else "miss", event.who, event.target)
                if event.station is None:
                    signs[event.who].add("ram")
            case told.AreaAttack():
                strike("area", event.who, event.target)
            case told.Grappled(first, second, True) | told.MeleeRolled(first, second):
                signs[first].add("grapple")
                signs[second].add("grapple")
            case told.Kindled(who, int()) | told.Burned(who, _, int()):
                signs[who].add("fire")
    pieces = []
    for who, path in paths.items():
        state, shown = own.after[who], tuple(sign for sign in _SIGNS if sign in signs[who])
        pieces.append(Piece(who, tags[who], field.vessels[who].side, tuple(path), state.heading, shown, state.is_out))
    battlefield = field.battlefield
    return Chart((battlefield.columns, battlefield.rows), pieces, list(dict.fromkeys(strikes)), battlefield.terrain)


def is_hit(shot: told.Shot) -> bool:
    return shot.damage is not None and not shot.has_bounced

"""What a game master enters after a battle, as orders for its fleets."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any, Literal

from cardgen.core.cache import key_for
from cardgen.core.problems import CardgenError, refusal
from cardgen.core.record import Record
from cardgen.read.schema import scalars
from cardgen.read.spelling import quote
from cardgen.rules.card import Card
from cardgen.rules.condition import DamageTrack
from cardgen.rules.damage import track_named
from cardgen.write.fleets.matchup import Matchup, Side
from cardgen.write.fleets.orders import Fate, Orders, Recruit


class Result(Record, rename="camel", omit_defaults=True):
    """For one vessel, or for a whole side if it names none. What it leaves out stays as it is."""

    side: int
    vessel: str = ""
    seen: str = ""  # her `mark` when this was begun
    # All that she has lost so far, as typed, by track and then by part. A plain track has one part, with no key.
    lost: dict[str, dict[str, str]] = {}
    fate: Literal["", "serving", "wrecked", "taken"] = ""
    captor: int | None = None
    new_name: str = ""
    experience: str = ""
    log: str = ""
    recruit: str = ""
    raises_limit: bool = False


class Objection(Record, rename="camel"):
    result: int  # its place among the results
    words: str
    is_conflict: bool = False  # she has been changed since, and the result can still be put on top


def mark(side: Side, place: int) -> str:
    """Changes with anything that a result could overwrite, or add for a second time."""
    vessel = side.enlisted[place]
    unit, condition = side.units[vessel.unit or 0], vessel.card.condition
    state = (unit["card"], unit.get("experience"), condition.losses, condition.log, condition.is_gone)
    return key_for(state)[:20]


def lost_so_far(card: Card, track: DamageTrack) -> dict[str, int]:
    loss = next((own for own in card.condition.losses if own.track.key == track.key), None)
    lost = {part.key: count for part, count in loss.parts} if loss else {}
    return {part.key: lost.get(part.key, 0) for part in track.parts} or {"": loss.lost if loss else 0}


def orders_for(matchup: Matchup, results: Sequence[Result]) -> tuple[Orders, list[Objection]]:
    """A result that meets an objection is left out of the orders."""
    orders, objections = Orders(keeps_names=True), []
    for index, result in enumerate(results):
        side = matchup.sides[result.side] if 0 <= result.side < len(matchup.sides) else None
        names = [None if own.card.condition.taken_by else own.card.name for own in side.enlisted] if side else []
        if side and not result.vessel:
            orders.recruits.extend([Recruit(result.side, result.recruit)] * bool(result.recruit))
            orders.raised_limits.extend([result.side] * result.raises_limit)
        elif not side or result.vessel not in names:
            objections.append(Objection(index, f"{result.vessel or 'One side'} is no longer in this battle."))
        elif result.seen != mark(side, place := names.index(result.vessel)):
            words = f"{result.vessel} was changed meanwhile, by Undo or by another tab or program."
            objections.append(Objection(index, words, is_conflict=True))
        else:
            try:
                orders.fates.append(_fate(matchup, result, place))
            except CardgenError as error:
                objections.append(Objection(index, f"{error.problems[0].message}. {error.problems[0].hint}"))
    return orders, objections


def _fate(matchup: Matchup, result: Result, place: int) -> Fate:
    side = matchup.sides[result.side]
    vessel = side.enlisted[place]
    unit, fields = side.units[vessel.unit or 0], dict[str, Any]()
    if result.lost:
        fields["damage"] = _damage(vessel.card, unit.get("damage", {}), result)
    if result.fate and (result.fate == "wrecked") != vessel.card.condition.is_wrecked:
        fields["wrecked"] = result.fate == "wrecked"
    experience = matchup.experience(result.side, vessel)
    if result.experience and result.experience != (experience and experience.level):
        fields["experience"] = result.experience
    if line := " ".join(result.log.split()):
        fields["log"] = [*unit.get("log", ()), line]
    if result.fate != "taken":
        return Fate(result.side, place, fields)
    if result.captor == result.side or result.captor not in range(len(matchup.sides)):
        raise refusal("", f"{result.vessel} has no captor", "Choose the side that took her.")
    return Fate(result.side, place, fields, result.captor, " ".join(result.new_name.split()))


def _damage(card: Card, written: dict[str, Any], result: Result) -> dict[str, Any]:
    """A track that is not changed stays in its author's own words."""
    damage = dict(written)
    _refuse_unknown(card, result.lost, [track.key for track in card.tracks])
    for track in card.tracks:
        before, sizes = lost_so_far(card, track), {part.key: part.size for part in track.parts} or {"": track.size}
        after = dict(before)
        _refuse_unknown(card, entered := result.lost.get(track.key, {}), sizes)
        for part, typed in entered.items():
            if not 0 <= (number := _whole_number(typed)) <= sizes[part]:
                message = f"{card.name} cannot have lost {quote(typed)} of {track.label}{f' ({part})' * bool(part)}"
                raise refusal("", message, f"Give a whole number from 0 to {sizes[part]:,}.")
            after[part] = number
        if after != before:
            name = next((own for own in written if track_named(own, card.tracks) == track), track.key)
            damage[name] = (
                {part: lost for part, lost in after.items() if lost} if track.parts else track.state or after[""]
            )
            if not any(after.values()):
                del damage[name]
    return damage


def _refuse_unknown(card: Card, entered: Iterable[str], known: Collection[str]) -> None:
    if unknown := [own for own in entered if own not in known]:
        raise refusal("", f"{card.name} no longer has {quote(unknown[0])}", "Discard her entries, and make them again.")


def _whole_number(typed: str) -> int:
    """An empty box is 0, and anything else that is no whole number is -1."""
    try:
        return scalars.integer(typed.strip() or "0")
    except scalars.Unreadable:
        return -1

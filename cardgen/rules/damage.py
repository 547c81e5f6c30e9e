"""Reading a unit's `damage` against the tracks of her card."""

import re
from collections.abc import Iterator, Mapping, Sequence

from cardgen.core.problems import Problem
from cardgen.read.schema import scalars
from cardgen.read.schema.reader import Key
from cardgen.read.spelling import match, nearest, quote, suggest
from cardgen.rules.condition import DamageTrack, Loss, Part
from cardgen.rules.worksheet import AnySheet

Written = str | dict[str, int]  # a number, one part's name, or a count for each of several
_COUNTED = re.compile(r"(\d{1,6})\s*[x×]?\s+(.+)|(.+?)\s+[x×]\s*(\d{1,6})", re.IGNORECASE)
_GONE = ("lost", "dead", "killed", "destroyed", "yes", "true")
_STILL_THERE = ("no", "false", "none")


class DamageConflict(Exception):
    """Damage that does not fit her card. `part` is the entry at fault, as it was written, if it is one of several."""

    def __init__(self, message: str, hint: str, part: str = "") -> None:
        self.message, self.hint, self.part = message, hint, part


def losses_of(
    damage: Mapping[str, Written], tracks: Sequence[DamageTrack], name: str, sheet: AnySheet, key: Key
) -> tuple[Loss, ...]:
    """`name` is the vessel's, and `key` is that of her `damage`. Errors go on the sheet."""
    losses, given = dict[str, Loss](), dict[str, str]()
    for typed, written in damage.items():
        try:
            track = _track(typed, tracks, name)
            if (earlier := given.setdefault(track.key, typed)) != typed:
                raise DamageConflict(f"{quote(earlier)} and {quote(typed)} are the same track", "Keep one of them.")
            losses[track.key] = loss_on(track, written, name)
        except DamageConflict as conflict:
            place = sheet.place((*key, typed, conflict.part))
            sheet.problems.append(Problem(place, conflict.message, conflict.hint))
    return tuple(loss for track in tracks if (loss := losses.get(track.key)) and loss.lost)


def track_named(typed: str, tracks: Sequence[DamageTrack]) -> DamageTrack | None:
    """By its key, or else by its label."""
    known = {track.label: track for track in tracks} | {track.key: track for track in tracks}
    return known.get(match(typed, [track.key for track in tracks]) or match(typed, known) or "")


def _track(typed: str, tracks: Sequence[DamageTrack], name: str) -> DamageTrack:
    if track := track_named(typed, tracks):
        return track
    advice = "Her card has no tracks, so remove it, and note what happened under log."
    if tracks:
        advice = f"{suggest(typed, [track.key for track in tracks])} If her card has changed, remove this damage."
    raise DamageConflict(f"{quote(name)} has no track named {quote(typed)}", advice)


def loss_on(track: DamageTrack, written: Written, name: str) -> Loss:
    """Raises DamageConflict."""
    if isinstance(written, str) and (count := _number(track, written)) is not None:
        return _by_number(track, count, name)
    if not track.parts:
        advice = f"Write {track.key}: {track.state or 'and a whole number, up to ' + format(track.size, ',')}."
        raise DamageConflict(f"damage.{track.key} must say how much she has lost", advice)
    return _by_parts(track, {written: 1} if isinstance(written, str) else written, name)


def _number(track: DamageTrack, text: str) -> int | None:
    """None for a word that may name a part."""
    if match(text, _STILL_THERE):
        return 0
    if track.state and match(text, (track.state, *_GONE)):
        return 1
    try:
        return scalars.integer(text)
    except scalars.Unreadable as error:
        if track.parts or track.state:
            return None
        raise DamageConflict(f"damage.{track.key}: {error.message}", error.hint) from None


def _by_number(track: DamageTrack, count: int, name: str) -> Loss:
    if count < 0:
        raise DamageConflict(f"damage.{track.key} is below 0", f"Give what she has lost, as in {track.key}: {-count}.")
    if count > track.size:
        message = f"{quote(name)} has lost {count:,} of her {_in_a_sentence(track)}, but has only {track.size:,}"
        raise DamageConflict(message, f"Give what she has lost, from 0 to {track.size:,}.")
    if track.parts[1:] and not track.spreads and 0 < count < track.size:
        keys = [part.key for part in track.parts]
        advice = f"Name them, as in {track.key}: {{{keys[0]}: 1}}. {suggest('', keys)}"
        raise DamageConflict(f"{quote(name)} has lost {count:,} of her {_in_a_sentence(track)}, but which?", advice)
    by_part = [part.size for part in track.parts]
    if track.parts[1:] and count < track.size:
        by_part = [0] * len(by_part)
        for _ in range(count):
            by_part[max(range(len(by_part)), key=lambda index: track.parts[index].size - by_part[index])] += 1
    return Loss(track, count, (count,) if len(by_part) == 1 else tuple(by_part))


def _by_parts(track: DamageTrack, counts: Mapping[str, int], name: str) -> Loss:
    """A name that fits several parts takes the first that are left, once the more exact names have had theirs."""
    by_part = [0] * len(track.parts)
    for typed, indexes, count in sorted(_wanted(track, counts, name), key=lambda own: len(own[1])):
        if count > sum(track.parts[index].size - by_part[index] for index in indexes):
            size, lost = sum(track.parts[index].size for index in indexes), sum(by_part[index] for index in indexes)
            message = f"{quote(name)} has lost {count + lost:,} of {quote(typed)}, but has only {size:,}"
            raise DamageConflict(message, f"Give what she has lost, from 0 to {size:,}.", typed)
        for index in indexes:
            taken = min(count, track.parts[index].size - by_part[index])
            by_part[index], count = by_part[index] + taken, count - taken
    return Loss(track, sum(by_part), tuple(by_part))


def _wanted(track: DamageTrack, counts: Mapping[str, int], name: str) -> Iterator[tuple[str, list[int], int]]:
    for typed, count in counts.items():
        indexes = parts_named(typed, track.parts)
        if not indexes and (found := _COUNTED.fullmatch(typed)):
            indexes, count = parts_named(found[2] or found[3], track.parts), count * int(found[1] or found[4])
        if not indexes:
            keys = [part.key for part in track.parts]
            close = nearest(typed, [part.name for part in track.parts])
            advice = f"Did you mean '{close}'?" if close else suggest(typed, keys)
            message = f"there is no {quote(typed)} among the {_in_a_sentence(track)} of {quote(name)}"
            raise DamageConflict(message, f"{advice} If her card has changed, remove this damage.", typed)
        yield typed, indexes, count


def parts_named(typed: str, parts: Sequence[Part]) -> list[int]:
    """The places of the parts that these words fit: a key, or a name with any words of its place."""
    keys = [part.key for part in parts]
    if key := match(typed, keys):
        return [keys.index(key)]
    return [index for index, part in enumerate(parts) if _fits(typed, part)]


def _fits(typed: str, part: Part) -> bool:
    words, place = re.findall(r"[^\W_]+", typed), [*part.place.split(), "at"]
    return any(
        match(" ".join(words[start:end]), [part.name])
        for start in range(len(words))
        for end in range(start + 1, len(words) + 1)
        if all(match(word, place) for word in (*words[:start], *words[end:]))
    )


def _in_a_sentence(track: DamageTrack) -> str:
    return track.label if track.label[:2].isupper() else track.label[:1].lower() + track.label[1:]

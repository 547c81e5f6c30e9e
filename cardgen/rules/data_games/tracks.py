"""A vessel's tracks: the boxes on her card and sheet, and what a fleet's `damage` calls each."""

import re
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from cardgen.language.messages import deferred, gettext
from cardgen.read.spelling import in_words
from cardgen.rules.condition import WEAPONS, DamageTrack, Part
from cardgen.rules.data_games.face_scope import FaceScope, as_count
from cardgen.rules.data_games.parts import SheetRules, TrackRule
from cardgen.rules.data_games.weapons import Armament
from cardgen.rules.formulas.limits import FormulaError
from cardgen.rules.formulas.operators import listed, whole
from cardgen.rules.formulas.syntax import Formula
from cardgen.rules.formulas.values import Value, is_number, words
from cardgen.rules.formulas.wording import in_print, name_in_print, printed_text, with_wording, worded
from cardgen.rules.outline import Track

WEAPONS_LABEL = deferred("Weapons")
_MOST_BOXES, _MOST_ROWS, _MOST_MARKS = 100_000, 30, 100
_MOST_TRACKS, _MOST_NAMED_PARTS = 30, 200  # from one group, and from one list whose parts have names
# A vessel whose game names no tracks gets one for each of these that she has.
_WORN_AWAY = (
    *("hp", "hit_points", "hits", "hull_points", "hull_hits", "structure", "structure_points", "hull"),
    *("health", "life", "life_points", "wounds", "shields", "rigging", "crew"),
)


class TrackMaker:
    """It notes each track that it makes for a card, so that no two have one key."""

    def __init__(self, face: FaceScope) -> None:
        self.face, self._top = face, face.top
        self._damage: dict[str, DamageTrack] = {}  # one for each track or group of tracks so far, by its key

    def on_the_sheet(self, sheet: SheetRules, names: Sequence[str]) -> tuple[Track, ...]:
        """Where the game names none, they are found among these `names` of her fields and stats."""
        if sheet.tracks is not None:
            return tuple(track for rule in sheet.tracks for track in self.tracks(rule))
        # A hull that is measured in tons is a size.
        worn = [name for name in _WORN_AWAY if name in names and self._top.style(name).unit in ("", "points", "hp")]
        return tuple(
            self._keyed(Track("", int(value)), self.face.title(name), name)
            for name in worn
            if is_number(value := self._top.get(name)) and value.denominator == 1 and 0 < value <= _MOST_BOXES
        )

    def tracks(self, rule: TrackRule) -> list[Track]:
        """A group, such as the armor of each side, has a track for each of its parts. So has a list."""
        label = self.face.worded(rule.label) or self.face.title(rule.subject)
        with self._top.blaming(rule.boxes, "the sheet"):
            if isinstance(group := self.face.value(rule.boxes), list):
                group = dict(enumerate(group, 1))
            if not isinstance(group, Mapping):
                boxes = as_count(group, _MOST_BOXES)
                return [self._keyed(self._track(rule, boxes), label, _key(rule, label))] if boxes else []
            if len(group) > (most := _MOST_NAMED_PARTS if rule.parts else _MOST_TRACKS):
                raise FormulaError(f"it has {len(group):,} tracks", f"Keep it to {most}.")
            counts = [as_count(group[name], _MOST_BOXES) for name in group]
        names = self._names(rule.parts, len(counts)) if rule.parts else [_part_name(name) for name in group]
        sized = enumerate(zip(names, counts, strict=True), 1)
        parts = [
            Part(str(name), boxes, item=item, in_print=printed_text(name)) for item, (name, boxes) in sized if boxes
        ]
        noted = self._noted(DamageTrack.of(_key(rule, label), str(label), parts), label)
        labels = (gettext("%(label)s: %(value)s", label=noted.in_print, value=own.printed_key) for own in noted.parts)
        return [
            replace(self._track(rule, part.size), label=own, key=noted.key, item=part.item)
            for part, own in zip(noted.parts, labels, strict=True)
        ]

    def _keyed(self, track: Track, label: str, key: str) -> Track:
        noted = self._noted(DamageTrack(key, str(label), track.boxes), label)
        return replace(track, label=noted.in_print, key=noted.key)

    def is_same(self, one: Track, other: Track) -> bool:
        """Two labels may have one translation, so this goes by the English."""
        return len({(own.boxes, own.item, self._damage[own.key].label) for own in (one, other)}) == 1

    def damage_tracks(self, tracks: Sequence[Track], armament: Armament) -> tuple[DamageTrack, ...]:
        """Those on her sheet, and her weapons unless the game has a track of that name."""
        found = {track.key: self._damage[track.key] for track in tracks}
        if WEAPONS not in self._damage:
            found[WEAPONS] = DamageTrack.of(WEAPONS, WEAPONS_LABEL, [part for part in armament.parts if part.size])
        return tuple(found.values())

    def _noted(self, track: DamageTrack, label: str) -> DamageTrack:
        """A key that is taken gets a number."""
        keys = (track.key, *(f"{track.key}_{number}" for number in range(2, len(self._damage) + 2)))
        key = next(own for own in keys if own not in self._damage)
        self._damage[key] = replace(track, key=key, in_print=printed_text(label))
        return self._damage[key]

    def _names(self, formula: Formula, count: int) -> list[str]:
        with self._top.blaming(formula, "a track's parts"):
            if len(names := listed(self.face.value(formula))) != count:
                message = f"it has {len(names):,} names for {count:,} parts"
                raise FormulaError(message, "Give one name for each number in boxes.")
        return [worded(name) or str(number) for number, name in enumerate(names, 1)]

    def _track(self, rule: TrackRule, boxes: int) -> Track:
        """As yet without its label."""
        marks, keys = list[int](), list[str]()
        for mark in rule.marks:
            places = [own for own in self._numbers(mark.at, "a track's marks", _MOST_MARKS) if 0 < own <= boxes]
            marks += (own for own in places if own < boxes)
            if places and (text := self.face.text(mark.label)):
                # Translators: Under a row of boxes, what happens once so many are crossed off.
                keys.append(gettext("At %(boxes)s: %(effect)s.", boxes=in_print(places), effect=text.removesuffix(".")))
        remark = " ".join(filter(None, (*keys, self.face.text(rule.remark))))
        rows = self._rows(rule.rows, boxes) if rule.rows else ()
        return Track("", boxes, tuple(dict.fromkeys(marks)), remark, rows)

    def _numbers(self, formula: Formula, subject: str, most: int) -> list[int]:
        """From a formula that gives one, or a list."""
        with self._top.blaming(formula, subject):
            found = self.face.value(formula)
            if len(items := listed(found) if isinstance(found, list) else [found]) > most:
                raise FormulaError(f"it has {len(items):,} numbers", f"Keep it to {most}.")
            return [whole(item) for item in items if item is not None and item is not False]

    def _rows(self, formula: Formula, boxes: int) -> tuple[int, ...]:
        """A number is how many rows share the boxes, with the longer ones first."""
        with self._top.blaming(formula, "a track's rows"):
            if isinstance(count := self.face.value(formula), list):
                rows = self._numbers(formula, "a track's rows", _MOST_ROWS)
                if sum(rows) != boxes or min(rows) < 0:
                    advice = "Give lengths that add up to its boxes, or just the number of rows."
                    raise FormulaError(f"rows of {words(rows) or 'nothing'} do not make {boxes:,} boxes", advice)
            elif 0 <= (count := whole(count or 0)) <= _MOST_ROWS:
                rows = [boxes // count + (row < boxes % count) for row in range(count)]
            else:
                raise FormulaError(f"it gives {count:,} rows", f"Keep it from 1 to {_MOST_ROWS}.")
        return tuple(filter(None, rows))


def _part_name(name: Value) -> str:
    text = worded(name)
    spelt, printed = in_words(text), printed_text(text)
    return with_wording(spelt, lambda: printed if printed != text else name_in_print(text, spelt))


def _key(rule: TrackRule, label: str) -> str:
    """What a unit's damage calls a track: its name, or the one stat that gives its boxes, or else its label."""
    stat = rule.subject
    return rule.name or (stat if stat.isidentifier() else re.sub(r"\W+", "_", label.casefold()).strip("_")) or "track"

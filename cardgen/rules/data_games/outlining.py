"""From a definition's values to all that its card, sheet and tile show."""

import re
from collections.abc import Mapping, Sequence
from itertools import islice
from typing import Any

from msgspec.structs import replace

from cardgen.language.messages import deferred, gettext, pgettext
from cardgen.read.spelling import in_words, quote, sentence
from cardgen.rules.condition import WEAPONS, DamageTrack, Part
from cardgen.rules.data_games import pictures
from cardgen.rules.data_games.bodies import Tally, body_of, english_label, entry_of, label_of, printable
from cardgen.rules.data_games.parts import CardRules, DiagramRule, FaceRules, Named, SheetRules, TrackRule
from cardgen.rules.data_games.scopes import Calculation, Level
from cardgen.rules.data_games.weapons import Armament, armament_of, bearing_on
from cardgen.rules.dice import Dice, Roll
from cardgen.rules.facings import BEARINGS
from cardgen.rules.formulas.limits import FormulaError
from cardgen.rules.formulas.lookups import part_of
from cardgen.rules.formulas.operators import listed, whole
from cardgen.rules.formulas.syntax import Formula
from cardgen.rules.formulas.values import Value, as_data, is_number, words
from cardgen.rules.formulas.wording import (
    converts,
    has_words,
    in_print,
    looked_up,
    name_in_print,
    printed_text,
    reworded,
    with_wording,
    worded,
)
from cardgen.rules.kind import Cover, DataModel
from cardgen.rules.looks import Look, Quarter, ShipLook
from cardgen.rules.outline import Body, Diagram, Entry, Listing, Outline, Row, Track
from cardgen.rules.spans import Reach

_USUAL_FIGURES = 4
_MOST_BOXES, _MOST_ROWS, _MOST_MARKS, _MOST_COUNTERS = 100_000, 30, 100, 100
_MOST_TRACKS, _MOST_NAMED_PARTS = 30, 200  # from one group, and from one list whose parts have names
# In characters.
_LONGEST_BADGE, _LONGEST_CORNER, _LONGEST_FIGURE, _LONGEST_CAPTION, _USUAL_FIGURE = 6, 15, 20, 30, 8
_LONGEST_LOG = 40
_WEAPONS = deferred("Weapons")
# A vessel whose game names no tracks gets one for each of these that she has.
_WORN_AWAY = (
    *("hp", "hit_points", "hits", "hull_points", "hull_hits", "structure", "structure_points", "hull"),
    *("health", "life", "life_points", "wounds", "shields", "rigging", "crew"),
)


def model_of(calculation: Calculation, english: DataModel | None = None) -> DataModel:
    """In any other language, the same figures lead as in the `english` model. Raises Failure."""
    parts, top = calculation.rules.parts, calculation.top
    card, sheet, face = parts.card or CardRules(), parts.sheet or SheetRules(), _Face(top)
    label, is_vessel = sentence(looked_up(parts.printed_label)), bool(parts.vessel)
    settings = {name: face.setting(name, formula) for name, formula in card.picture.items()}
    color = words(top.get("color")) or (face.setting("color", card.color) if card.color else None)
    look, color = pictures.look_of(settings, parts.name, color, is_vessel=is_vessel)
    armament = armament_of(calculation, with_mounts=card.diagram.kind != "arcs")
    names = [name for name in printable(top, parts.fields) if name not in calculation.rules.added]
    cost = entry_of(top, parts.cost.name) if parts.cost and is_vessel and parts.cost.name in names else None
    if english and card.figures is None:
        card = replace(card, figures=tuple(Named(own.name, parts.location) for own in english.outline.figures))
    whole_figures = _figures(top, card, [name for name in names if not cost or name != cost.name])
    figures = tuple(map(_for_the_band, whole_figures))
    leading = {entry.name: entry in figures for entry in whole_figures}
    tracks = _tracks(sheet, face, names if is_vessel else [])
    diagram = _diagram(card.diagram, face, armament, look, tracks if is_vessel else ())
    badge = _same_badge(top, card, english) if english else _badge(top, card, figures, tracks, is_vessel=is_vessel)
    badge_text, is_metric = _for_the_badge(badge.value) if badge else "", bool(badge and _is_metric(top, badge))
    if badge and (is_metric or badge_text != badge.value):
        leading.setdefault(badge.name, False)  # so the running text has it whole, and with its unit
    corner, details = face.text(card.corner) or _corner(badge, label, has_unit=is_metric), face.text(card.details)
    if len(corner) > _LONGEST_CORNER:
        corner, details = "", " · ".join(filter(None, (details, corner)))
    if diagram.track and not any(face.is_same(diagram.track, own) for own in tracks):
        tracks = (diagram.track, *tracks)
    counters = {name: face.count(own, _MOST_COUNTERS) for name, own in (sheet.counters or {}).items()}
    outline = Outline(
        label=label,
        badge=badge_text,
        corner=corner,
        details=details,
        scenery=settings.get("scenery") or _usual_scenery(look),
        figures=figures,
        cost=cost if cost not in whole_figures else None,
        diagram=diagram,
        weapons=tuple(armament.weapons),
        card=_body(calculation, parts.card, leading, armament, diagram),
        sheet=_body(calculation, parts.sheet, leading, armament, diagram),
        tracks=tracks,
        logs=_usual_logs() if sheet.logs is None else tuple(filter(None, map(face.log, sheet.logs))),
        counters=None if sheet.counters is None else counters,
        compass=sheet.compass or {4: 6, 7: 12}.get(len(diagram.speeds), 0),
    )
    # A subtitle that the definition gives takes the place of the game's, unless the game's makes use of it.
    own = "" if card.subtitle and "subtitle" in card.subtitle.names else top.get("subtitle")
    cover = Cover(str(own or "") or face.text(card.subtitle) or label, badge.name if badge else "", color, look)
    with top.uncited():
        return DataModel(as_data(top), outline, cover, armament.figures, face.damage_tracks(tracks, armament))


def _usual_logs() -> tuple[str, ...]:
    # Translators: The rows of a table in which players note how far a vessel moved, and the damage that she took.
    return pgettext("log", "Move"), pgettext("log", "Damage")


class _Face:
    """The scope of a card's own words, in which an overridden stat has its dagger."""

    def __init__(self, top: Level) -> None:
        self.top, self.named, self.uncited = top, top.named, top.uncited
        self._damage: dict[str, DamageTrack] = {}  # one for each track or group of tracks so far, by its key

    def shown(self, name: str) -> str:
        dagger = "†" if name in self.top.calculation.sheet.overrides else ""
        return reworded(self.top.shown(name), lambda text: text + dagger)

    def value(self, formula: Formula) -> Value:
        return self.top.evaluated(formula, "the card", self).value

    def worded(self, formula: Formula | None) -> str:
        return reworded(worded(self.value(formula)), _on_one_line) if formula else ""

    def text(self, formula: Formula | None) -> str:
        return printed_text(self.worded(formula))

    def title(self, name: str) -> str:
        """A field's or a stat's label, for over its track."""
        return with_wording(sentence(english_label(self.top, name)), lambda: sentence(label_of(self.top, name)))

    def log(self, formula: Formula) -> str:
        with self.top.blaming(formula, "the sheet's log"):
            if len(text := self.worded(formula)) > _LONGEST_LOG:
                raise FormulaError(f"{quote(text)} is too long", f"Keep it to {_LONGEST_LOG} characters.")
        return printed_text(text)

    def setting(self, name: str, formula: Formula) -> Any:
        with self.top.blaming(formula, f"the card's {name}"):
            return pictures.setting(name, self.top.evaluated(formula, f"the card's {name}").value)

    def count(self, formula: Formula, most: int) -> int:
        with self.top.blaming(formula, "the sheet"):
            return _counted(self.value(formula), most)

    def tracks(self, rule: TrackRule) -> list[Track]:
        """A group, such as the armor of each side, has a track for each of its parts. So has a list."""
        label = self.worded(rule.label) or self.title(rule.subject)
        with self.top.blaming(rule.boxes, "the sheet"):
            if isinstance(group := self.value(rule.boxes), list):
                group = dict(enumerate(group, 1))
            if not isinstance(group, Mapping):
                boxes = _counted(group, _MOST_BOXES)
                return [self.keyed(self._track(rule, boxes), label, _key(rule, label))] if boxes else []
            if len(group) > (most := _MOST_NAMED_PARTS if rule.parts else _MOST_TRACKS):
                raise FormulaError(f"it has {len(group):,} tracks", f"Keep it to {most}.")
            counts = [_counted(group[name], _MOST_BOXES) for name in group]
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

    def keyed(self, track: Track, label: str, key: str) -> Track:
        noted = self._noted(DamageTrack(key, str(label), track.boxes), label)
        return replace(track, label=noted.in_print, key=noted.key)

    def is_same(self, one: Track, other: Track) -> bool:
        """Two labels may have one translation, so this goes by the English."""
        return len({(own.boxes, own.item, self._damage[own.key].label) for own in (one, other)}) == 1

    def damage_tracks(self, tracks: Sequence[Track], armament: Armament) -> tuple[DamageTrack, ...]:
        """Those on her sheet, and her weapons unless the game has a track of that name."""
        found = {track.key: self._damage[track.key] for track in tracks}
        if WEAPONS not in self._damage:
            found[WEAPONS] = DamageTrack.of(WEAPONS, _WEAPONS, [part for part in armament.parts if part.size])
        return tuple(found.values())

    def _noted(self, track: DamageTrack, label: str) -> DamageTrack:
        """A key that is taken gets a number."""
        keys = (track.key, *(f"{track.key}_{number}" for number in range(2, len(self._damage) + 2)))
        key = next(own for own in keys if own not in self._damage)
        self._damage[key] = replace(track, key=key, in_print=printed_text(label))
        return self._damage[key]

    def _names(self, formula: Formula, count: int) -> list[str]:
        with self.top.blaming(formula, "a track's parts"):
            if len(names := listed(self.value(formula))) != count:
                message = f"it has {len(names):,} names for {count:,} parts"
                raise FormulaError(message, "Give one name for each number in boxes.")
        return [worded(name) or str(number) for number, name in enumerate(names, 1)]

    def _track(self, rule: TrackRule, boxes: int) -> Track:
        """As yet without its label."""
        marks, keys = list[int](), list[str]()
        for mark in rule.marks:
            places = [own for own in self._numbers(mark.at, "a track's marks", _MOST_MARKS) if 0 < own <= boxes]
            marks += (own for own in places if own < boxes)
            if places and (text := self.text(mark.label)):
                # Translators: Under a row of boxes, what happens once so many are crossed off.
                keys.append(gettext("At %(boxes)s: %(effect)s.", boxes=in_print(places), effect=text.removesuffix(".")))
        remark = " ".join(filter(None, (*keys, self.text(rule.remark))))
        rows = self._rows(rule.rows, boxes) if rule.rows else ()
        return Track("", boxes, tuple(dict.fromkeys(marks)), remark, rows)

    def _numbers(self, formula: Formula, subject: str, most: int) -> list[int]:
        """From a formula that gives one, or a list."""
        with self.top.blaming(formula, subject):
            found = self.value(formula)
            if len(items := listed(found) if isinstance(found, list) else [found]) > most:
                raise FormulaError(f"it has {len(items):,} numbers", f"Keep it to {most}.")
            return [whole(item) for item in items if item is not None and item is not False]

    def _rows(self, formula: Formula, boxes: int) -> tuple[int, ...]:
        """A number is how many rows share the boxes, with the longer ones first."""
        with self.top.blaming(formula, "a track's rows"):
            if isinstance(count := self.value(formula), list):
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


def _on_one_line(text: str) -> str:
    """A hard space stays hard."""
    return re.sub(r"\s+", " ", text, flags=re.ASCII).strip()


def _key(rule: TrackRule, label: str) -> str:
    """What a unit's damage calls a track: its name, or the one stat that gives its boxes, or else its label."""
    stat = rule.subject
    return rule.name or (stat if stat.isidentifier() else re.sub(r"\W+", "_", label.casefold()).strip("_")) or "track"


def _counted(value: Value, most: int) -> int:
    if (count := whole(value or 0)) > most:
        raise FormulaError(f"{count:,} is over the limit of {most:,}", "Let each box or counter stand for more.")
    return max(0, count)


def _figures(top: Level, card: CardRules, names: Sequence[str]) -> tuple[Entry, ...]:
    """Where the game names none, the first few short figures lead, and stats before fields."""
    if card.figures is not None:
        return tuple(
            entry_of(top, named.name, named.label) or Entry(named.name, label_of(top, named.name, named.label), "–")
            for named in card.figures
        )
    ordered = sorted(names, key=lambda name: name not in top.stats)
    entries = (entry_of(top, name) for name in ordered if _is_figure(top.get(name)))
    short = (own for own in entries if own and len(own.value) <= _USUAL_FIGURE and len(own.caption) <= _LONGEST_CAPTION)
    return tuple(islice(short, _USUAL_FIGURES))


def _is_figure(value: Value) -> bool:
    return is_number(value) or isinstance(value, Dice | Roll | Reach)


def _for_the_band(entry: Entry) -> Entry:
    """One that must be cut short is also printed whole, in the running text."""
    if len(entry.value) > _LONGEST_FIGURE:
        entry = replace(entry, value=entry.value[: _LONGEST_FIGURE - 1] + "…" if entry.is_words else "…")
    if len(entry.caption) > _LONGEST_CAPTION:
        entry = replace(entry, label=entry.caption[: _LONGEST_CAPTION - 1] + "…", unit="")
    return entry


def _badge(
    top: Level, card: CardRules, figures: Sequence[Entry], tracks: Sequence[Track], *, is_vessel: bool
) -> Entry | None:
    """A vessel's tile needs a figure. Where the game names none, it is one that she has a track for, or the first."""
    if card.badge:
        choices = [entry_of(top, card.badge.name)]
    else:
        tracked = [own.label for own in tracks[:1]]
        choices = [*sorted(figures if is_vessel else (), key=lambda own: sentence(own.label) not in tracked)]
    return next((own for own in choices if own and own.value != "–" and 0 < len(own.value) <= _LONGEST_BADGE), None)


def _same_badge(top: Level, card: CardRules, english: DataModel) -> Entry | None:
    labels = {} if card.badge else {own.name: own.label for own in card.figures or ()}
    return entry_of(top, name, labels.get(name, "")) if (name := english.cover.badge) else None


def _for_the_badge(text: str) -> str:
    """A translation may have outgrown it. A figure is never cut."""
    return text[: _LONGEST_BADGE - 1] + "…" if len(text) > _LONGEST_BADGE and has_words(text) else text


def _is_metric(top: Level, entry: Entry) -> bool:
    return converts(top.get(entry.name), top.unit_to_convert(entry.name))


def _corner(badge: Entry | None, label: str, *, has_unit: bool) -> str:
    figure = badge and " ".join(filter(None, (sentence(badge.label), badge.value, badge.unit * has_unit)))
    choices = (figure or label, label)
    return next((own for own in choices if len(own) <= _LONGEST_CORNER), "")


def _tracks(sheet: SheetRules, face: _Face, names: Sequence[str]) -> tuple[Track, ...]:
    if sheet.tracks is not None:
        return tuple(track for rule in sheet.tracks for track in face.tracks(rule))
    # A hull that is measured in tons is a size.
    top = face.top
    worn = [name for name in _WORN_AWAY if name in names and top.style(name).unit in ("", "points", "hp")]
    return tuple(
        face.keyed(Track("", int(value)), face.title(name), name)
        for name in worn
        if is_number(value := top.get(name)) and value.denominator == 1 and 0 < value <= _MOST_BOXES
    )


def _body(
    calculation: Calculation, rules: FaceRules | None, leading: Mapping[str, bool], armament: Armament, diagram: Diagram
) -> Body:
    """Weapons are numbered only where a diagram shows the numbers, and then each number must have its row."""
    is_keyed = diagram.kind in ("plan", "arcs", "fans")
    numbers = {
        item: Tally(own if is_keyed else None, armament.counts[item], item in armament.paired, index)
        for index, (item, own) in enumerate(armament.numbers.items(), 1)
    }
    body = body_of(calculation, rules, leading, numbers)
    keyed = {own.number for listing in body.listings for row in listing.rows for own in (row, *row.parts)}
    missing = [own for own in armament.weapons if is_keyed and own.number not in keyed]
    rows = tuple(Row(sentence(own.name), (), own.count, own.number, weapons=own.count) for own in missing)
    return replace(body, listings=(*body.listings, Listing(gettext(_WEAPONS), (), rows))) if rows else body


def _usual_scenery(look: Look) -> str:
    if isinstance(look, ShipLook):
        return "space" if look.hull == "starship" else "sea" if look.afloat else ""
    return ""


def _diagram(rule: DiagramRule, face: _Face, armament: Armament, look: Look, tracks: Sequence[Track]) -> Diagram:
    """Where the game names none, it shows where her weapons are, or else her first track."""
    kind, has_deck = rule.kind, isinstance(look, ShipLook)
    if not kind and armament.is_placed:
        has_plan = isinstance(look, ShipLook) and look.hull != "starship"
        if not armament.is_unread or (has_plan and armament.is_stationed):
            kind = "plan" if has_plan else "arcs"
    if kind in ("", "track") and not rule.track and tracks:
        return Diagram("track", rule.small, track=tracks[0])
    if kind == "arcs" and ((kind := _kind_of_arcs(armament)) != "armor" or rule.armor):
        return Diagram(kind, rule.small, quarters=_quarters(rule.armor, face, armament))
    if kind == "wind" and rule.speeds:
        with face.top.blaming(rule.speeds, "the wind wheel"):
            speeds = tuple(map(whole, listed(face.value(rule.speeds))))
            if len(speeds) not in (4, 5, 7) or min(speeds) < 0:
                advice = "Give 4, 5 or 7 speeds, none below 0, from dead into the wind to dead before it."
                raise FormulaError(f"its speeds are {words(list(speeds))}", advice)
        return Diagram(kind, rule.small, speeds=speeds)
    if kind == "track" and rule.track and (own := face.tracks(rule.track)):
        if own[1:]:
            with face.top.blaming(rule.track.boxes, "the diagram"):
                raise FormulaError("it has room for one track, not a group of them", "Name one part of the group.")
        return Diagram(kind, rule.small, track=own[0])
    return Diagram("plan" if kind == "plan" and has_deck else "nothing", rule.small)


def _kind_of_arcs(armament: Armament) -> str:
    """Four sides would mislead where weapons bear in other arcs, or where cardgen cannot tell how they bear."""
    if any(arc.span != 360 and (arc.span != 90 or arc.bearing % 90) for arc in armament.arcs):
        return "fans"
    ways = {way for weapon in armament.weapons for way in weapon.facings}
    is_unknown = armament.is_unread or (ways and not armament.is_placed) or ways - {*BEARINGS, "pivot", "center"}
    return "armor" if is_unknown else "arcs"


def _quarters(armor: Formula | None, face: _Face, armament: Armament) -> dict[str, Quarter]:
    quarters = {}
    for side in ("fore", "port", "starboard", "aft"):
        figure = None
        if armor:
            with face.top.blaming(armor, "the diagram's armor"):
                value = face.value(armor)
                value = part_of(value, side) if isinstance(value, Mapping) else value
                figure = None if value is None else whole(value)
        quarters[side] = Quarter(figure, tuple(own.number for own in armament.weapons if bearing_on(side, own)))
    return quarters

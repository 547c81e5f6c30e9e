"""From a definition's values to all that its card, sheet and tile show."""

from collections.abc import Mapping, Sequence
from itertools import islice

from msgspec.structs import replace

from cardgen.language.messages import gettext, pgettext
from cardgen.read.spelling import sentence
from cardgen.rules.data_games import pictures
from cardgen.rules.data_games.bodies import Tally, body_of, entry_of, label_of, printable
from cardgen.rules.data_games.diagrams import diagram_of
from cardgen.rules.data_games.face_scope import FaceScope
from cardgen.rules.data_games.parts import CardRules, FaceRules, Named, SheetRules
from cardgen.rules.data_games.scopes import Calculation, Level
from cardgen.rules.data_games.tracks import WEAPONS_LABEL, TrackMaker
from cardgen.rules.data_games.weapons import Armament, armament_of
from cardgen.rules.dice import Dice, Roll
from cardgen.rules.formulas.values import Value, as_data, is_number, words
from cardgen.rules.formulas.wording import converts, has_words, looked_up
from cardgen.rules.kind import Cover, DataModel
from cardgen.rules.looks import Look, ShipLook
from cardgen.rules.outline import Body, Diagram, Entry, Listing, Outline, Row, Track
from cardgen.rules.spans import Reach

_USUAL_FIGURES, _MOST_COUNTERS = 4, 100
# In characters.
_LONGEST_BADGE, _LONGEST_CORNER, _LONGEST_FIGURE, _LONGEST_CAPTION, _USUAL_FIGURE = 6, 15, 20, 30, 8


def model_of(calculation: Calculation, english: DataModel | None = None) -> DataModel:
    """In any other language, the same figures lead as in the `english` model. Raises Failure."""
    parts, top = calculation.rules.parts, calculation.top
    card, sheet, face = parts.card or CardRules(), parts.sheet or SheetRules(), FaceScope(top)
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
    maker = TrackMaker(face)
    tracks = maker.on_the_sheet(sheet, names if is_vessel else [])
    diagram = diagram_of(card.diagram, maker, armament, look, tracks if is_vessel else ())
    badge = _same_badge(top, card, english) if english else _badge(top, card, figures, tracks, is_vessel=is_vessel)
    badge_text, is_metric = _for_the_badge(badge.value) if badge else "", bool(badge and _is_metric(top, badge))
    if badge and (is_metric or badge_text != badge.value):
        leading.setdefault(badge.name, False)  # so the running text has it whole, and with its unit
    corner, details = face.text(card.corner) or _corner(badge, label, has_unit=is_metric), face.text(card.details)
    if len(corner) > _LONGEST_CORNER:
        corner, details = "", " · ".join(filter(None, (details, corner)))
    if diagram.track and not any(maker.is_same(diagram.track, own) for own in tracks):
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
        return DataModel(as_data(top), outline, cover, armament.figures, maker.damage_tracks(tracks, armament))


def _usual_logs() -> tuple[str, ...]:
    # Translators: The rows of a table in which players note how far a vessel moved, and the damage that she took.
    return pgettext("log", "Move"), pgettext("log", "Damage")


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
    return replace(body, listings=(*body.listings, Listing(gettext(WEAPONS_LABEL), (), rows))) if rows else body


def _usual_scenery(look: Look) -> str:
    if isinstance(look, ShipLook):
        return "space" if look.hull == "starship" else "sea" if look.afloat else ""
    return ""

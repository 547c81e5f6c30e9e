"""A unit's damage in its fleet's form, and what an edit to a card does to the damage that fleets give her."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from cardgen.core.problems import CardgenError, Location, Problem
from cardgen.core.record import Record
from cardgen.project.derivation import definition_rule
from cardgen.read.spelling import quote
from cardgen.rules.card import Card
from cardgen.rules.condition import DamageTrack
from cardgen.rules.damage import DamageConflict, loss_on, track_named
from cardgen.web.files.documents import Document
from cardgen.web.forms.written import Written
from cardgen.web.replies import Reply
from cardgen.web.state import State
from cardgen.write.fleets.drafts import is_bundled

Typed = str | dict[str, str | bool | None] | None  # one track's damage, as a form holds it


class UnitDamage(Record):
    game: str
    card: str
    damage: dict[str, Typed] = {}


class PartBox(Reply):
    key: str
    size: int
    lost: int


class TrackBoxes(Reply):
    name: str  # as her damage has it, or else the track's key
    label: str
    size: int
    state: str  # the word for lost, where it is one thing that is either whole or lost
    lost: int
    parts: list[PartBox]
    strays: list[str]  # the parts that her damage names, but that her card lacks or has too few of


class DamageBoxes(Reply):
    tracks: list[TrackBoxes]
    strays: list[str]  # whole entries of her damage that no box can show


def damage_boxes(state: State, unit: UnitDamage) -> DamageBoxes:
    """Whatever does not fit her card is listed, so that the form can keep it until the user takes it out."""
    project, linker = state.files.sound_settings().project, state.files.linker({})
    card = linker.made(linker.catalogue.find(unit.card, ("card",), project, game=unit.game), project)
    assert isinstance(card, Card)
    names, strays, tracks = dict[str, str](), [], []
    for name in unit.damage:
        if not (found := track_named(name, card.tracks)) or names.setdefault(found.key, name) != name:
            strays.append(name)
    for track in card.tracks:
        name = names.get(track.key, track.key)
        try:
            tracks.append(_boxes(track, name, unit.damage.get(name) or "0"))
        except DamageConflict:
            tracks.append(_boxes(track, name, "0"))
            # A plain track's box shows any text, with the error beside it.
            strays += [name] * bool(track.parts or track.state or not isinstance(unit.damage[name], str))
    return DamageBoxes(tracks, strays)


def _boxes(track: DamageTrack, name: str, typed: str | Mapping[str, str | bool | None]) -> TrackBoxes:
    """Raises DamageConflict unless leaving out some of its parts makes it sound."""
    given = {} if isinstance(typed, str) else {part: str(count or 0) for part, count in typed.items()}
    counts = {part: int(count) for part, count in given.items() if count.isdecimal() and len(count) < 10}
    while True:
        try:
            loss = loss_on(track, typed if isinstance(typed, str) else counts, "")
            break
        except DamageConflict as conflict:
            if counts.pop(conflict.part, None) is None:
                raise
    parts = [PartBox(part.key, part.size, lost) for part, lost in zip(track.parts, loss.by_part, strict=True)]
    strays = [part for part in given if part not in counts]
    return TrackBoxes(name, track.label, track.size, track.state, loss.lost, parts, strays)


def conflicts_with(state: State, card: Card, document: Document) -> Iterator[Problem]:
    """A warning for each unit's damage that does not fit this card as `document` has it, or a variant of it."""
    project, linker = state.files.settings()[0], state.files.linker({document.file: document.text})
    rule = definition_rule(project.games[card.game], "fleet", project.tables(card.game))
    # The project's last reading may be from before the card was renamed, so the fleets come from the files.
    for fleet in linker.catalogue.documents(("fleet",), project):
        problems: list[Problem] = []
        with suppress(CardgenError):
            if is_bundled(fleet) or linker.game_of(fleet, project).name != card.game:
                continue
            written = Written(fleet.node, rule)
            if any(key[2:3] == ("damage",) for key in written.keys):
                problems = linker.read(fleet, project)[1]
        for problem in problems:
            key = written.places.get(problem.location, ())
            name = written.singles.get((*key[:2], "card"))
            if key[2:3] == ("damage",) and linker.is_made_from(str(name), card, project):
                advice = f"Her damage is kept. Change the card back, or open {quote(fleet.name)} and mend the damage."
                yield Problem(Location(""), f"in the fleet {quote(fleet.name)}, {problem.message}", advice, "warning")

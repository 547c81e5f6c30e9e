"""What a card seems to be by its fields and its folder, where it leaves out its `kind` or its `game`."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from cardgen.core.problems import Cell, Problem
from cardgen.core.record import Record
from cardgen.project.derivation import definition_rule
from cardgen.project.documents import Document
from cardgen.project.settings import Project
from cardgen.read import spelling
from cardgen.read.schema.reader import Reader, entries
from cardgen.rules.game import Game
from cardgen.rules.kind import AnyKind


class _Fit(Record):
    game: Game[Any]
    kind: AnyKind
    unknown: list[str]  # the card's fields that this kind lacks
    faults: int  # in reading it as one of this kind
    is_in_kinds_folder: bool
    is_in_games_folder: bool

    @property
    def distance(self) -> tuple[int, bool, int, bool]:
        return len(self.unknown), not self.is_in_games_folder, self.faults, not self.is_in_kinds_folder


def with_likely_kind(
    problems: Sequence[Problem], document: Document, game: Game[Any], kind: AnyKind | None, project: Project
) -> list[Problem]:
    """The problems of a card that failed as this `kind`, or for want of one, with advice on what it seems to be."""
    if not (fits := _fits(document, game, project)):
        return list(problems)
    taken = next((own for own in fits if own.game is game and own.kind is kind), None)
    best, *others = sorted(fits, key=lambda own: own.distance)
    rival = taken or next(iter(others), None)
    if (kind and not taken) or (rival and rival.distance == best.distance):
        return list(problems)
    lines = {"game": best.game.name} if best.game is not game else {}
    if not document.field("kind") and best.kind.name != best.game.usual_kind:
        lines["kind"] = best.kind.name
    by_fields = not rival or (len(best.unknown), best.faults) < (len(rival.unknown), rival.faults)
    sign = "Its fields suit" if by_fields else "Its folder suggests"
    to_add = " and ".join(f"{field}: {value}" for field, value in lines.items())
    advice = f"{sign} the kind {best.kind.name} in {best.game.title}. If it is one, add {to_add}."
    if taken and 2 * len(best.unknown) < len(taken.unknown):
        # Its other errors would all be about the wrong kind.
        read_as = f"so it is read as the kind {taken.kind.name} in {game.title}"
        lacked = ", ".join(map(spelling.quote, taken.unknown[:8])) + ", …" * bool(taken.unknown[8:])
        message = f"this definition gives no {' or '.join(lines)}, {read_as}, which has no {lacked}"
        return [Problem(document.node.location, message, advice)]
    first = min((own for own in problems if own.severity == "error"), key=lambda own: own.location)
    hint = f"{first.hint}\n{advice}".strip()
    return [replace(own, hint=hint) if own is first else own for own in problems]


def in_another_kinds_folder(document: Document, game: Game[Any], kind: AnyKind, project: Project) -> list[Problem]:
    """A warning for a sound card that gives no kind, but lies among another kind's and could be one of them."""
    folder = document.file.parent.name.lower()
    if folder == kind.folder or all(own.folder != folder for own in game.registered) or document.field("kind"):
        return []
    return [
        Problem(
            document.node.location,
            f"this definition is in {folder}, but gives no kind, so it is read as the kind {kind.name}",
            f"Add kind: {fit.kind.name}, or kind: {kind.name} if that is right.",
            "warning",
        )
        for fit in _fits(document, game, project)
        if fit.game is game and fit.is_in_kinds_folder and not fit.faults
    ]


def _fits(document: Document, game: Game[Any], project: Project) -> list[_Fit]:
    """One for each kind that the card could be without taking back what it says."""
    if document.kind != "card" or isinstance(document.node.location, Cell):  # a row's cells choose its kind
        return []
    games = [game, *(() if document.field("game") else project.games.whole)]
    fields, file, fits = [name.text for name, _, _ in entries(document.node)], document.file.resolve(), []
    for own in games:
        for kind in own.registered:
            if not document.field("kind") or spelling.match(document.text("kind"), [kind.name]):
                rule, reader = definition_rule(own, kind.name, project.tables(own.name)), Reader(own.forms)
                reader.read(document.node, rule)
                unknown = [name for name in fields if not spelling.match(name, rule.names)]
                is_beside = own.is_own and file.is_relative_to(own.folder.resolve())
                is_among = file.parent.name.lower() == kind.folder
                fits.append(_Fit(own, kind, unknown, len(reader.problems), is_among, is_beside))
    return fits

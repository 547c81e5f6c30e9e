"""`diff`."""

from pathlib import Path

import click

from cardgen.cli import options
from cardgen.deck.project import Ruleset
from cardgen.deck.reference import reference_cards
from cardgen.output.manifest import Printed, read_manifest
from cardgen.output.revisions import Change, Revision, compare
from cardgen.problems import counted
from cardgen.rules.stat import value_text


@click.command()
@click.argument("old", type=options.PATH)
@click.argument("new", type=options.PATH)
@options.combined(options.game, options.rules)
def diff(old: Path, new: Path, game: str | None, rules: Ruleset) -> None:
    """List the cards that differ, and exit 1 if any do.

    OLD and NEW are each a built PDF, a definition file or a folder.
    """
    built = {path: read_manifest(path) for path in (old, new) if _is_pdf(path)}
    # Definitions have reference cards only where the PDF that they are held against has.
    referenced = [card.contents["game"] for cards in built.values() for card in cards if card.is_reference]

    def side(path: Path) -> list[Printed]:
        if path in built:
            return [card for card in built[path] if game in (None, card.contents["game"])]
        deck = options.sound_deck([path], rules, game)
        games = [name for name in referenced if game in (None, name)]
        return [Printed.of(card) for card in deck.cards + reference_cards(deck.project, games)]

    revisions = compare(side(old), side(new))
    for revision in revisions:
        click.echo(_heading(revision))
        for change in revision.changes:
            click.echo(f"  {_described(change)}")
    click.echo(f"{counted(len(revisions), 'card differs', 'cards differ')}." if revisions else "No card differs.")
    if revisions:
        raise SystemExit(1)


def _is_pdf(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return file.read(5) == b"%PDF-" or path.suffix.lower() == ".pdf"
    except OSError:
        return False


def _heading(revision: Revision) -> str:
    old, new, _ = revision
    if old and new:
        return f"changed: {new.contents['name']} (rev {old.revision} → {new.revision})"
    card = old or new
    assert card
    return f"{'added' if new else 'removed'}: {card.contents['name']}"


def _described(change: Change) -> str:
    if change.old is None and change.new is None:
        return f"{change.field} changed"
    old, new = ("none" if value is None else " ".join(value_text(value).split()) for value in change[1:])
    return f"{change.field}: {old} → {new}"

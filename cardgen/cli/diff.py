"""`diff`."""

from collections.abc import Sequence
from pathlib import Path

import click

from cardgen.cli import options
from cardgen.core.problems import counted
from cardgen.print.pages.manifest import Printed, read_manifest, read_paper_digests
from cardgen.print.pages.revisions import Change, Revision, compare, settings_changes
from cardgen.print.products.earlier import following_on, names_needed, with_shared_borrowing
from cardgen.print.products.records import records_of
from cardgen.print.products.sheet_changes import changed_sheets
from cardgen.project.card_files import lacks_cards
from cardgen.project.deck import Deck
from cardgen.project.discovery import project_files
from cardgen.project.reference_cards import reference_cards
from cardgen.project.settings import Ruleset
from cardgen.rules.registry import kind_folders
from cardgen.rules.stat import value_text


@click.command()
@click.argument("old", type=options.PATH)
@click.argument("new", type=options.PATH)
@options.combined(options.game, options.rules)
def diff(old: Path, new: Path, game: str | None, rules: Ruleset) -> None:
    """List the cards and record sheets that differ, and exit 1 if any do.

    OLD and NEW are each a built PDF, a definition file or a folder.
    """
    built = {path: read_manifest(path) for path in (old, new) if _is_pdf(path)}
    built = {path: [card for card in cards if game in (None, card.contents["game"])] for path, cards in built.items()}
    printed = [card for cards in built.values() for card in cards]
    decks = {path: _deck(path, rules, game, printed) for path in (old, new) if path not in built}
    if built:
        for path, deck in decks.items():
            built[new if path == old else old], decks[path] = following_on(printed, deck)
    else:
        decks[old], decks[new] = with_shared_borrowing(decks[old], decks[new])
    # Definitions have reference cards only where the PDF that they are held against has.
    games = [card.contents["game"] for card in printed if card.is_reference]
    for path, deck in decks.items():
        built[path] = records_of(
            [card for card in deck.cards if card.copies] + reference_cards(deck.project, games), deck
        )
    before, after, old_deck, new_deck = built[old], built[new], decks.get(old), decks.get(new)
    revisions, sheets = compare(before, after), changed_sheets(before, after, old_deck, new_deck)
    for revision in revisions:
        click.echo(_heading(revision))
        for change in revision.changes:
            click.echo(f"  {_described(change)}")
    _list_sheets(sheets)
    cards = counted(len(revisions), "card differs", "cards differ") if revisions else "No card differs"
    if sheets:
        count = counted(len(sheets), "other record sheet" if revisions else "record sheet")
        # Two PDFs hold no definitions to fill the sheets in from.
        verb = "may differ" if not (old_deck or new_deck) else "differs" if len(sheets) == 1 else "differ"
        cards += f", {'and' if revisions else 'but'} {count} {verb}: reprint with cardgen sheet --changed-since"
    click.echo(f"{cards}.")
    if _is_pdf(old) and read_paper_digests(old):
        advice = f"cardgen kit --changed-since {old} prints whatever has changed in the whole kit"
        click.echo(f"Only the kit's cards and record sheets were compared. {advice}.", err=True)
    if revisions or sheets:
        raise SystemExit(1)


def _deck(path: Path, rules: Ruleset, game: str | None, printed: Sequence[Printed]) -> Deck:
    """A project with no cards of its own stands for the bundled ones, as it does for `build`."""
    is_bare = path.is_dir() and path.resolve().name not in kind_folders() and lacks_cards(path)
    # With no PDF and no fleet to say which cards are meant, it is likelier to be the wrong folder.
    paths = [] if is_bare and (printed or project_files(path)) else [path]
    return options.sound_deck(paths, rules, game, names_needed(printed), folder=path)


def _list_sheets(sheets: list[tuple[Printed, Printed]]) -> None:
    """Then the rules that changed, once for them all."""
    for _, card in sheets:
        click.echo(f"sheet changed: {card.title}")
    changes = (change for pair in sheets for change in settings_changes(*pair))
    for line in dict.fromkeys(_described(change, "default") for change in changes):
        click.echo(f"  {line}")


def _is_pdf(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return file.read(5) == b"%PDF-" or path.suffix.lower() == ".pdf"
    except OSError:
        return False


def _heading(revision: Revision) -> str:
    old, new = revision.old, revision.new
    if old and new:
        return f"changed: {new.title} (rev {old.revision} → {new.revision})"
    card = old or new
    assert card
    return f"{'added' if new else 'removed'}: {card.title}"


def _described(change: Change, nothing: str = "none") -> str:
    if change.old is None and change.new is None:
        return f"{change.field} changed"
    old, new = (nothing if value is None else " ".join(value_text(value).split()) for value in (change.old, change.new))
    return f"{change.field}: {old} → {new}"

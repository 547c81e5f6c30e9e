"""`diff`."""

from collections.abc import Sequence
from pathlib import Path

import click

from cardgen.cli import options
from cardgen.core.problems import counted
from cardgen.language.codes import base_of, english_name
from cardgen.print.render.renderer import Renderer
from cardgen.print.revisions.changes import PICTURE, TEXT, Change, Revision, compare, figure_changes, sheet_changes
from cardgen.print.revisions.earlier import (
    following_on,
    in_its_language,
    language_of,
    names_needed,
    with_shared_borrowing,
)
from cardgen.print.revisions.manifest import Printed, read_manifest
from cardgen.print.revisions.records import Recorder
from cardgen.print.revisions.sheets import changed_sheets
from cardgen.project.card_files import games_of, lacks_cards
from cardgen.project.deck import Deck
from cardgen.project.discovery import project_files
from cardgen.project.own_games import game_named
from cardgen.project.reference_cards import reference_cards
from cardgen.project.settings import Projects, Ruleset
from cardgen.read.spelling import match

_OLDER_CODES = (
    "A PDF from an older cardgen does not record the words on its cards, so each of them counts as changed, "
    "and only their stats were compared."
)


@click.command()
@click.argument("old", type=options.PATH)
@click.argument("new", type=options.PATH)
@options.combined(options.game, options.rules, options.templates, options.language)
def diff(old: Path, new: Path, game: str | None, rules: Ruleset, templates: Path | None) -> None:
    """List the cards and record sheets that differ, and exit 1 if any do.

    OLD and NEW are each a built PDF, a definition file or a folder.
    """
    manifests = {path: read_manifest(path) for path in (old, new) if _is_pdf(path)}
    if game:
        known = [games_of(path if path.is_dir() else path.parent, Projects(rules)) for path in (old, new)]
        game = match(game, [card.game for own in manifests.values() for card in own.cards]) or game_named(game, known)
    built = {path: [card for card in own.cards if game in (None, card.game)] for path, own in manifests.items()}
    printed = [card for cards in built.values() for card in cards]
    rules = in_its_language(rules, printed, next(iter(manifests), None))
    decks = {path: _deck(path, rules, game, printed) for path in (old, new) if path not in built}
    recorders = {
        path: Recorder(Renderer(), templates or deck.project.printing.get("templates")) for path, deck in decks.items()
    }
    if built:
        for path, deck in decks.items():
            built[new if path == old else old], decks[path] = following_on(printed, deck, recorders[path])
    else:
        decks[old], decks[new] = with_shared_borrowing(decks[old], decks[new])
    # Definitions have reference cards only where the PDF that they are held against has.
    games = [card.game for card in printed if card.is_reference]
    with_sheets = not manifests or any(card.sheet for card in printed)
    for path, deck in decks.items():
        wanted = [card for card in deck.cards if card.copies] + reference_cards(deck.project, games)
        built[path] = recorders[path].records(wanted, deck, with_sheets=with_sheets)
    revisions, defined = compare(built[old], built[new]), next(iter(decks), old)
    sheets = changed_sheets(built[old], built[new], decks.get(defined), recorders.get(defined, Recorder(Renderer())))
    languages = [language_of(built[path]) for path in (old, new) if built[path]]
    # Between two languages every line differs, which would bury the figures that do.
    unlisted = (TEXT, PICTURE) if len({base_of(own.code) for own in languages}) > 1 else ()
    for revision in revisions:
        click.echo(_heading(revision))
        for change in revision.changes:
            if change.field not in unlisted:
                click.echo(f"  {_described(change)}")
    _list_sheets(sheets)
    cards = counted(len(revisions), "card differs", "cards differ") if revisions else "No card differs"
    if sheets:
        count = counted(len(sheets), "other record sheet" if revisions else "record sheet")
        # Two PDFs hold no definitions to fill the sheets in from.
        is_unsure = not (decks or all(was.sheet and now.sheet for was, now in sheets))
        verb = "may differ" if is_unsure else "differs" if len(sheets) == 1 else "differ"
        cards += f", {'and' if revisions else 'but'} {count} {verb}: reprint with cardgen sheet --changed-since"
    click.echo(f"{cards}.")
    if any(change.old and change.new and bool(change.old.wording) != bool(change.new.wording) for change in revisions):
        click.echo(_OLDER_CODES, err=True)
    if len(set(spoken := [f"{english_name(own.code)} with {own.units} units" for own in languages])) > 1:
        remark = ", so only their figures are listed" if unlisted else ""
        click.echo(f"{old} is in {spoken[0]}, but {new} is in {spoken[1]}{remark}.", err=True)
    if old in manifests and manifests[old].paper:
        advice = f"cardgen kit --changed-since {old} prints whatever has changed in the whole kit"
        click.echo(f"Only the kit's cards and record sheets were compared. {advice}.", err=True)
    if revisions or sheets:
        raise SystemExit(1)


def _deck(path: Path, rules: Ruleset, game: str | None, printed: Sequence[Printed]) -> Deck:
    """A project with no cards of its own stands for the bundled ones, as it does for `build`."""
    games = games_of(path)
    is_bare = path.is_dir() and path.resolve().name not in games.kind_folders and lacks_cards(path)
    # With no PDF and no fleet to say which cards are meant, it is likelier to be the wrong folder.
    paths = [] if is_bare and (printed or project_files(path, games)) else [path]
    return options.sound_deck(paths, rules, game, names_needed(printed), folder=path)


def _list_sheets(sheets: list[tuple[Printed, Printed]]) -> None:
    """Then the rules that changed, once for them all."""
    for was, card in sheets:
        click.echo(f"sheet changed: {card.title}")
        for change in figure_changes(was, card):
            click.echo(f"  {_described(change)}")
    changes = (change for pair in sheets for change in sheet_changes(*pair))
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
    form = '"{}"' if change.field == TEXT else "{}"
    old, new = (nothing if value is None else form.format(value) for value in (change.old, change.new))
    return f"{change.field}: {old} → {new}"

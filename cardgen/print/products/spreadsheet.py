"""A deck as a spreadsheet that reads back the same."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from cardgen.core.problems import CardgenError, Location, Problem, counted, refusal, shown
from cardgen.print.render.renderer import Renderer
from cardgen.print.revisions.manifest import identity_of
from cardgen.print.revisions.records import Recorder, by_identity
from cardgen.project.deck import Deck
from cardgen.project.files import Files
from cardgen.project.loading import load_deck
from cardgen.project.spreadsheets.card_table import table_of
from cardgen.project.spreadsheets.saving import csv_bytes, xlsx_bytes
from cardgen.read.spelling import quote, sentence
from cardgen.rules.card import Card
from cardgen.rules.registry import DEFAULT_GAME
from cardgen.write.disk.target import Target

_LONGEST_SHEET_NAME = 31  # that Excel opens


def export_spreadsheet(deck: Deck, cards: Sequence[Card], output: Target, suffix: str) -> list[Problem]:
    """Returns a warning for whatever keeps the new file from giving the same cards where it lies."""
    path = output.path
    if path.suffix.lower() != suffix:
        raise refusal(path, f"this name does not end in {suffix}", f"Give a name such as cards{suffix}.")
    if not cards:
        raise refusal(path, "there are no cards to write", "Name the files or folders that hold them.")
    if deck.is_bundled and not output.force and (own := _unbundled_card(path, deck)):
        message = f"this file holds {quote(own)}, and the bundled cards would take its place"
        raise refusal(path, message, "Name the cards to export, choose another -o, or give --force to replace it.")
    output.sparing(deck.cards).publish(spreadsheet_bytes(deck, cards, suffix, path.parent))
    return _differences(deck, cards, path)


def spreadsheet_cards(deck: Deck, only: Sequence[str]) -> list[Card]:
    """A spreadsheet holds no fleets, so their vessels give the cards that they are made from, once each."""
    cards = (deck.as_defined(card) if card.posting else card for card in deck.only(only))
    return list({card.location: card for card in cards}.values())


def spreadsheet_bytes(deck: Deck, cards: Sequence[Card], suffix: str, folder: Path) -> bytes:
    """A .csv or .xlsx file, in which the paths of pictures start from `folder`."""
    if suffix == ".csv":
        return csv_bytes(table_of(cards, folder, deck.game_of))
    sheets: dict[str, list[Card]] = {}
    for card in cards:
        sheets.setdefault(_sheet_name(card, deck), []).append(card)
    return xlsx_bytes({name: table_of(own, folder, deck.game_of) for name, own in sheets.items()})


def _unbundled_card(path: Path, deck: Deck) -> str | None:
    """With no definitions left here, an earlier export may be the only copy of the user's cards."""
    with suppress(CardgenError):
        bundled = {own.name for own in deck.linker.catalogue.documents(("card",), deck.project)}
        return next((row.name for row in Files().documents(path) if row.name not in bundled), None)
    return None


def _sheet_name(card: Card, deck: Deck) -> str:
    folder = deck.game_of(card).kinds[card.kind].folder
    name = folder if card.game == DEFAULT_GAME else f"{card.game.replace('-', ' ')} {folder}"
    return sentence(name.lower()[:_LONGEST_SHEET_NAME].strip())


def _changed(cards: Sequence[Card], read_back: Sequence[Card]) -> list[Card]:
    """Those that are missing, or would print otherwise."""
    found = by_identity(read_back)
    pairs = [(card, found.get(identity_of(card))) for card in cards]
    wordings = Recorder(Renderer()).wordings
    return [
        card
        for card, back in pairs
        if not back or (back.digest != card.digest and len(set(wordings([card, back]))) > 1)
    ]


def _differences(deck: Deck, cards: Sequence[Card], output: Path) -> list[Problem]:
    """Editions, house rules, pictures and other cards stay where they are, and so may be out of the file's reach."""
    back = load_deck([output], rules=deck.rules)
    errors, changed = [problem for problem in back.problems if problem.severity == "error"], _changed(cards, back.cards)
    if not changed and not errors:
        return []
    place, edition = Location(shown(output)), deck.project.edition
    if back.project.edition != edition:
        message = f"these cards are of edition {edition}, but a file in this folder is of {back.project.edition}"
        advice = (
            f"To get the same cards, put edition: {edition} in a cardgen.yaml beside it, or use --edition {edition}."
        )
    elif errors:
        message = f"this file does not read back from where it is: {errors[0].message}"
        advice = "Export it into the folder of the cards' project, where their pictures, bases and rules are."
    else:
        message = f"read from here, {counted(len(changed), 'card')} would differ, such as {quote(changed[0].name)}"
        advice = "Export it into the folder of the cards' project, whose edition, house rules and language they follow."
    return [Problem(place, message, advice, "warning")]

"""Following on from an earlier PDF: which cards the definitions now give in place of those that it holds."""

from collections.abc import Collection, Sequence
from pathlib import Path

from msgspec.structs import replace

from cardgen.core import bundled
from cardgen.core.files import real_path
from cardgen.core.language import PLAIN_ENGLISH, Language
from cardgen.core.problems import Location, OptionError
from cardgen.print.revisions.changes import unchanged
from cardgen.print.revisions.manifest import Identity, Manifest, Printed, identity_of, read_manifest
from cardgen.print.revisions.records import Recorder, as_recorded, by_identity
from cardgen.project.deck import Deck, cards_of
from cardgen.project.lookup import recorded_vessels
from cardgen.project.own_language import LanguageChoice
from cardgen.project.recorded_language import recorded_language
from cardgen.project.settings import Ruleset
from cardgen.rules.card import Card


def earlier_manifest(earlier: Path, output: Path) -> Manifest:
    """That of the PDF that a reprint follows on from."""
    manifest = read_manifest(earlier)
    if real_path(output) == real_path(earlier):
        raise OptionError(f"the reprint would replace {earlier}, which has the other cards: choose another -o")
    return manifest


def language_of(cards: Sequence[Printed]) -> Language:
    return recorded_language(next((card.settings for card in cards if card.settings), {}), PLAIN_ENGLISH)


def in_its_language(rules: Ruleset, earlier: Sequence[Printed], file: Path | None) -> Ruleset:
    """With the language and the units of this PDF, unless an option or a project names others."""
    language = language_of(earlier)
    return replace(rules, earlier=LanguageChoice(language.code, language.units, Location(str(file or ""))))


def for_reprint(
    earlier: Path, output: Path, deck: Deck, only: Sequence[str], recorder: Recorder
) -> tuple[list[Printed], Deck]:
    """As `following_on`, from the PDF itself. Raises CardgenError for an error in anything that the reprint needs."""
    records = earlier_manifest(earlier, output).cards
    return following_on(records, deck.sound(only or names_needed(records)), recorder)


def names_needed(earlier: Sequence[Printed]) -> list[str]:
    """Those of the battles in a kit's or a fleet's PDF. A deck's gives none, since it depends on every card."""
    battles = dict.fromkeys(card.battle for card in earlier if card.battle) if _holds_only_vessels(earlier) else {}
    return [name for battle in battles for name in battle.names]


def following_on(earlier: Sequence[Printed], deck: Deck, recorder: Recorder) -> tuple[list[Printed], Deck]:
    """What lies on the table, and a deck whose cards are what should lie there now."""
    battles = dict.fromkeys(card.battle for card in earlier if card.battle)
    vessels = [card for battle in battles for card in recorded_vessels(deck, battle)]
    if _holds_only_vessels(earlier):
        return list(earlier), with_cards(deck, vessels)
    borrowed = borrowed_cards(deck)
    earlier = [*earlier, *_changed_since_recorded(borrowed, earlier, deck, recorder)]
    return earlier, with_cards(deck, [*vessels, *deck.cards, *_among(borrowed, {card.identity for card in earlier})])


def with_shared_borrowing(old: Deck, new: Deck) -> tuple[Deck, Deck]:
    """Each deck with those of its borrowed cards that the other borrows or defines too."""
    by_old, by_new = borrowed_cards(old), borrowed_cards(new)
    shared = by_identity([*old.cards, *by_old]).keys() & by_identity([*new.cards, *by_new]).keys()
    return with_cards(old, old.cards + _among(by_old, shared)), with_cards(new, new.cards + _among(by_new, shared))


def on_the_table(earlier: Sequence[Printed], reprinted: Sequence[Printed], deck: Sequence[Card]) -> list[Printed]:
    """A reprint records the whole deck as it now lies, so that the next one can follow on from it."""
    current = {identity_of(card) for card in deck if card.copies}
    kept = [card for card in earlier if card.identity in current]
    return list({card.identity: card for card in (*kept, *reprinted)}.values())


def borrowed_cards(deck: Deck) -> list[Card]:
    """The bundled cards that its fleets and scenarios use, though they are not among its own."""
    own = {card.name.casefold() for card in deck.cards}
    vessels = () if deck.battle_files else cards_of(own for own in deck.definitions if not isinstance(own, Card))
    used = {card.location: card for card in vessels if bundled.holds(Path(card.location.file).parent)}
    return [card for card in map(deck.as_defined, used.values()) if card.name.casefold() not in own]


def with_cards(deck: Deck, cards: Sequence[Card]) -> Deck:
    others = (own for own in deck.definitions if not isinstance(own, Card))
    return replace(deck, definitions=[*cards, *others], battle_files=set())


def _among(cards: Sequence[Card], identities: Collection[Identity]) -> list[Card]:
    return [card for card in cards if identity_of(card) in identities]


def _holds_only_vessels(earlier: Sequence[Printed]) -> bool:
    return {bool(card.battle) for card in earlier if not card.is_reference} == {True}


def _changed_since_recorded(
    borrowed: Sequence[Card], earlier: Sequence[Printed], deck: Deck, recorder: Recorder
) -> list[Printed]:
    """A deck's PDF lacks the borrowed cards. They are taken to have been printed by the rules that it records."""
    known = {card.identity for card in earlier}
    settings = {card.game: card.settings for card in earlier if card.settings}
    lacking = with_cards(deck, [card for card in borrowed if identity_of(card) not in known])
    now = [card for card in recorder.records(lacking.cards, deck) if card.game in settings]
    then = as_recorded([replace(card, settings=settings[card.game]) for card in now], lacking)
    before = [replace(card, settings=settings[card.game]) for card in recorder.records(list(then.values()), deck)]
    same = {was.identity for was, _ in unchanged(before, now)}
    return [was for was in before if was.identity not in same]

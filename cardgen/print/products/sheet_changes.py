"""Record sheets that differ though their cards do not, as when a house rule changes how fire spreads.

A PDF records the rules in force, not the words of its sheets, which any release may change. So both sheets are filled
in afresh, by the old rules and by the new, and compared. That draws nothing.
"""

from collections.abc import Sequence

from cardgen.print.pages.manifest import Printed
from cardgen.print.pages.revisions import unchanged
from cardgen.print.products.records import as_recorded, by_identity
from cardgen.project.deck import Deck
from cardgen.rules.card import Card


def changed_sheets(
    old: Sequence[Printed], new: Sequence[Printed], old_deck: Deck | None, new_deck: Deck | None
) -> list[tuple[Printed, Printed]]:
    """Each as it was and as it is. A side without a deck is a PDF; with no deck at all, some may be the same."""
    pairs = unchanged(old, new)
    # A sheet has a column for each round of its battle.
    sure = [(was, now) for was, now in pairs if was.rounds != now.rounds]
    return sure + _changed_by_rules([(was, now) for was, now in pairs if was.rounds == now.rounds], old_deck, new_deck)


def _changed_by_rules(
    pairs: Sequence[tuple[Printed, Printed]], old_deck: Deck | None, new_deck: Deck | None
) -> list[tuple[Printed, Printed]]:
    doubtful = [
        (was, now)
        for was, now in pairs
        if was.model and now.model and was.model != now.model
        # Another release has other models, so a PDF's digest means nothing unless the rules changed too.
        if (old_deck and new_deck) or was.settings != now.settings
    ]
    if not (doubtful and (deck := old_deck or new_deck)):
        return doubtful
    from cardgen.print.products.sheet_text import SheetFiller  # Jinja and the views are slow to import

    before = by_identity(old_deck.cards) if old_deck else as_recorded([was for was, _ in doubtful], deck)
    after = by_identity(new_deck.cards) if new_deck else as_recorded([now for _, now in doubtful], deck)
    filler = SheetFiller()

    def differs(old_card: Card | None, new_card: Card | None) -> bool:
        return not (old_card and new_card) or filler.filled(old_card) != filler.filled(new_card)

    return [(was, now) for was, now in doubtful if differs(before.get(was.identity), after.get(now.identity))]

"""Record sheets that differ though their cards do not, as when a house rule changes how fire spreads.

A PDF records the rules in force, not the words of its sheets, which any release may change. So both sheets are filled
in afresh, by the old rules and by the new, and compared. That draws nothing.
"""

import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from cardgen.deck.loading import Deck, load_deck
from cardgen.deck.project import Projects
from cardgen.output.manifest import Printed
from cardgen.output.revisions import unchanged
from cardgen.problems import CardgenError
from cardgen.rules.card import Card

_Cards = dict[tuple[str, bool, str], Card]  # by identity


def changed_sheets(
    old: Sequence[Printed], new: Sequence[Printed], old_deck: Deck | None, new_deck: Deck | None
) -> list[tuple[Printed, Printed]]:
    """Each as it was and as it is. A side without a deck is a PDF; with no deck at all, some may be the same."""
    doubtful = [
        (was, now)
        for was, now in unchanged(old, new)
        if was.model and now.model and was.model != now.model
        # Another release has other models, so a PDF's digest means nothing unless the rules changed too.
        if (old_deck and new_deck) or was.settings != now.settings
    ]
    if not (doubtful and (deck := old_deck or new_deck)):
        return doubtful
    from cardgen.publish.sheet_text import SheetFiller  # Jinja and the views are slow to import

    before = _by_identity(old_deck.cards) if old_deck else _as_recorded([was for was, _ in doubtful], deck)
    after = _by_identity(new_deck.cards) if new_deck else _as_recorded([now for _, now in doubtful], deck)
    filler = SheetFiller()

    def differs(old_card: Card | None, new_card: Card | None) -> bool:
        return not (old_card and new_card) or filler.filled(old_card) != filler.filled(new_card)

    return [(was, now) for was, now in doubtful if differs(before.get(was.identity), after.get(now.identity))]


def _as_recorded(records: Sequence[Printed], deck: Deck) -> _Cards:
    """The deck's cards by the rules that a PDF records, but for any that those rules cannot make."""
    files = [Path(file) for file in deck.projects]
    found: _Cards = {}
    for settings in dict.fromkeys(json.dumps(record.settings, ensure_ascii=False) for record in records):
        own = {record.identity for record in records if record.settings == json.loads(settings)}
        with suppress(CardgenError):
            rules = Projects(unsaved={Path("cardgen.yaml"): settings}).of(Path())
            for project in dict.fromkeys(deck.projects.values()):
                # It keeps its folder, where its art lies.
                then = replace(project, edition=rules.edition, changed_tables=rules.changed_tables)
                cards = load_deck(files, project=then).cards
                mine = _by_identity(card for card in cards if deck.projects.get(card.location.file) is project)
                found |= {identity: card for identity, card in mine.items() if identity in own}
    return found


def _by_identity(cards: Iterable[Card]) -> _Cards:
    return {Printed.of(card).identity: card for card in cards}

"""Record sheets that differ though their cards do not, as when a house rule changes how fire spreads."""

from collections.abc import Sequence

from cardgen.print.revisions.changes import figure_changes, unchanged
from cardgen.print.revisions.manifest import Identity, Printed
from cardgen.print.revisions.records import Recorder, as_recorded
from cardgen.project.deck import Deck

Pair = tuple[Printed, Printed]


def changed_sheets(old: Sequence[Printed], new: Sequence[Printed], deck: Deck | None, recorder: Recorder) -> list[Pair]:
    """Each as it was and as it is.

    A PDF of cards alone records no sheets, but only the rules in force. Its sheets are filled in afresh by those rules,
    from the definitions in `deck`. With no deck, each sheet that the rules may have changed is listed.
    """
    changed, doubtful = [], []
    for was, now in unchanged(old, new):
        if not now.has_sheet:
            continue
        # A sheet has a column for each round of its battle.
        if was.rounds != now.rounds or was.condition != now.condition:
            changed.append((was, now))
        elif was.sheet and now.sheet:
            if was.sheet != now.sheet:
                changed.append((was, now))
        elif was.outline and now.outline and was.outline != now.outline:
            changed.append((was, now))
        elif was.model and now.model and was.model != now.model:
            # Another version of cardgen has other models, so those show nothing by themselves.
            if figure_changes(was, now):
                changed.append((was, now))
            elif was.settings != now.settings:
                doubtful.append((was, now))
    if not (doubtful and deck):
        return changed + doubtful
    before, after = (_sheets_as_recorded(side, deck, recorder) for side in zip(*doubtful, strict=True))
    return changed + [(was, now) for was, now in doubtful if before.get(was.identity, "") != after.get(now.identity)]


def _sheets_as_recorded(records: Sequence[Printed], deck: Deck, recorder: Recorder) -> dict[Identity, str]:
    cards = as_recorded(records, deck)
    return dict(zip(cards, recorder.sheet_digests(list(cards.values())), strict=True))

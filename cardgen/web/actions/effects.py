"""What a change of house rules or of edition does to the cards."""

from collections.abc import Iterable

from msgspec.structs import replace

from cardgen.core.problems import CardgenError, has_errors
from cardgen.print.render.renderer import Renderer
from cardgen.print.revisions.changes import TEXT, compare
from cardgen.print.revisions.earlier import with_cards, with_shared_borrowing
from cardgen.print.revisions.records import Recorder, by_identity
from cardgen.project.deck import Deck, cards_of
from cardgen.project.settings import SETTINGS, Project
from cardgen.rules.card import Card
from cardgen.rules.game import EDITIONS
from cardgen.rules.stat import value_text
from cardgen.web.files.documents import Document
from cardgen.web.files.reading import Reading, load_under
from cardgen.web.forms.layout import layout
from cardgen.web.replies import ProblemView, Reply
from cardgen.web.state import State
from cardgen.write import rewriting


class ChangedValue(Reply):
    field: str
    old: str
    new: str


class Changes(Reply):
    name: str  # a card's or a table's
    changes: list[ChangedValue]


class Effects(Reply):
    cards: list[Changes]
    problems: list[ProblemView]
    tables: list[Changes] = []


def of_house_rules(state: State) -> Effects:
    """What the house rules in force do to the project's cards."""
    now = state.files.now()
    if not now.project.changed_tables:
        return Effects([], [])
    plain = load_under(replace(now.project, changed_tables={}))
    return _compared(plain, now.deck, now)


def of_next_edition(state: State) -> Effects:
    """What moving to the latest edition would change. Nothing is written."""
    now, settings = state.files.now(), Document.read(state.store, state.files.settings_file)
    settings = settings.with_text(rewriting.set_value, 0, ("edition",), EDITIONS[-1], rule=SETTINGS)
    project, problems = state.files.settings_from(settings.text)
    if has_errors(problems):
        raise CardgenError(*problems)
    return replace(_compared(now.deck, load_under(project), now), tables=list(_retuned(now.project, project)))


def _retuned(old: Project, new: Project) -> Iterable[Changes]:
    for game in new.games.names:
        before, label = old.tables(game).entries, layout(new.games[game]).label
        changed: dict[str, list[ChangedValue]] = {}
        for key, entry in new.tables(game).entries.items():
            if key in before and before[key].value != entry.value:
                field = " · ".join(label(part) for part in key[1:])
                changed.setdefault(label(key[0]), []).append(_change(field, before[key].value, entry.value))
        yield from (Changes(table, changes) for table, changes in changed.items())


def _compared(old: Deck, new: Deck, now: Reading) -> Effects:
    """The bundled cards that fleets use count too, and so does a vessel that changes though her card does not."""
    cards = _changed(*with_shared_borrowing(old, new), now=now)
    listed = {card.name for card, _, _ in cards}
    vessels = _changed(
        *(
            with_cards(deck, cards_of(own for own in deck.definitions if not isinstance(own, Card)))
            for deck in (old, new)
        ),
        now=now,
    )
    cards += [vessel for vessel in vessels if vessel[0].posting and vessel[0].posting.card not in listed]
    problems = [found for found in new.problems if found not in old.problems]
    return Effects([Changes(title, changes) for _, title, changes in cards], now.linked(problems))


def _changed(old: Deck, new: Deck, *, now: Reading) -> list[tuple[Card, str, list[ChangedValue]]]:
    """Each card that would print otherwise, with its title and its changes."""
    before, after, changed = by_identity(old.cards), by_identity(new.cards), []
    recorder = Recorder(Renderer(workers=1), now.printing.templates)
    for revision in compare(recorder.records(old.cards, old), recorder.records(new.cards, new)):
        if revision.old and revision.new:
            was, card = before[revision.old.identity], after[revision.new.identity]
            # The card's own lines are long, so they are shown only where no figure tells of the change.
            figures = [change for change in revision.changes if change.field != TEXT and (change.old or change.new)]
            changes = [
                _change(
                    " · ".join(map(layout(now.project.games[card.game]).label, change.field.split("."))),
                    _or_unprinted(change.old, was, change.field),
                    _or_unprinted(change.new, card, change.field),
                )
                for change in figures or revision.changes
            ]
            changed.append((card, revision.new.title, changes))
    return changed


def _or_unprinted(value: object, card: Card, field: str) -> object:
    """The form shows every figure, though an edition may leave one, such as points, off the card."""
    is_unprinted = value is None and card.stats.get(field) is not None and not card.workings[field].printed
    return f"{value_text(card.stats[field])} (not printed)" if is_unprinted else value


def _change(field: str, old: object, new: object) -> ChangedValue:
    return ChangedValue(field, _shown(old), _shown(new))


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else value_text(value)

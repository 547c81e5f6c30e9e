"""What a change of house rules or of edition does to the cards."""

from collections.abc import Iterable

from msgspec.structs import replace

from cardgen.core.problems import CardgenError, has_errors
from cardgen.print.pages.manifest import Printed
from cardgen.print.pages.revisions import compare
from cardgen.print.products.earlier import with_shared_borrowing
from cardgen.print.products.records import by_identity
from cardgen.project.deck import Deck, cards_of
from cardgen.project.settings import SETTINGS, Project
from cardgen.rules.card import Card
from cardgen.rules.game import EDITIONS
from cardgen.rules.registry import GAMES
from cardgen.rules.stat import value_text
from cardgen.web.files.documents import Document
from cardgen.web.files.reading import Entry, load_under
from cardgen.web.forms.fields import label_of
from cardgen.web.forms.notes import linked_problems
from cardgen.web.state import Reply, Workshop
from cardgen.write import rewriting

_SMALL_PRINT = ("house_rules", "house_defaults")  # worth telling only where nothing else changes


def of_house_rules(shop: Workshop) -> Reply:
    """What the house rules in force do to the project's cards."""
    now = shop.library.now()
    if not now.project.changed_tables:
        return {"cards": [], "problems": []}
    plain = load_under(replace(now.project, changed_tables={}))
    return _compared(plain, now.deck, now.entries)


def of_next_edition(shop: Workshop) -> Reply:
    """What moving to the latest edition would change. Nothing is written."""
    now, settings = shop.library.now(), Document.read(shop.store, shop.library.settings_file)
    if settings.exists:
        settings = settings.with_text(rewriting.set_value, 0, ("edition",), EDITIONS[-1], rule=SETTINGS)
    else:
        settings = settings.with_text(rewriting.add_document, {"edition": EDITIONS[-1]})
    project, problems = shop.library.settings_from(settings.text)
    if has_errors(problems):
        raise CardgenError(*problems)
    return {"tables": list(_retuned(now.project, project)), **_compared(now.deck, load_under(project), now.entries)}


def _retuned(old: Project, new: Project) -> Iterable[Reply]:
    for game in GAMES:
        before = old.tables(game).entries
        changed: dict[str, list[Reply]] = {}
        for key, entry in new.tables(game).entries.items():
            if key in before and before[key].value != entry.value:
                field = " · ".join(label_of(part) for part in key[1:])
                changed.setdefault(label_of(key[0]), []).append(_change(field, before[key].value, entry.value))
        yield from ({"name": table, "changes": changes} for table, changes in changed.items())


def _compared(old: Deck, new: Deck, entries: list[Entry]) -> Reply:
    """The bundled cards that fleets use count too, and so does a vessel that changes though her card does not."""
    cards = _changed(*(deck.cards for deck in with_shared_borrowing(old, new)))
    listed = {card.name for card, _ in cards}
    vessels = _changed(*(cards_of(own for own in deck.definitions if not isinstance(own, Card)) for deck in (old, new)))
    cards += [(card, changes) for card, changes in vessels if card.posting and card.posting.card not in listed]
    problems = [found for found in new.problems if found not in old.problems]
    return {
        "cards": [{"name": Printed.of(card).title, "changes": changes} for card, changes in cards],
        "problems": linked_problems(problems, entries),
    }


def _changed(old: list[Card], new: list[Card]) -> list[tuple[Card, list[Reply]]]:
    before, after, changed = by_identity(old), by_identity(new), []
    for revision in compare(*([Printed.of(card) for card in cards] for cards in (old, new))):
        if revision.old and revision.new:
            was, now = before[revision.old.identity], after[revision.new.identity]
            changes = [
                _change(
                    " · ".join(map(label_of, change.field.split("."))),
                    _or_unprinted(change.old, was, change.field),
                    _or_unprinted(change.new, now, change.field),
                )
                for change in revision.changes
                if change.field not in _SMALL_PRINT or len(revision.changes) == 1
            ]
            changed.append((now, changes))
    return changed


def _or_unprinted(value: object, card: Card, field: str) -> object:
    """The form shows every figure, though an edition may leave one, such as points, off the card."""
    is_unprinted = value is None and card.stats.get(field) is not None and not card.workings[field].printed
    return f"{value_text(card.stats[field])} (not printed)" if is_unprinted else value


def _change(field: str, old: object, new: object) -> Reply:
    return {"field": field, "old": _shown(old), "new": _shown(new)}


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else value_text(value)

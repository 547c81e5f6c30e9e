"""The names and prose that definitions give."""

from collections.abc import Iterator

from cardgen.language.messages import CARD_TEXT
from cardgen.language.placeholders import as_message
from cardgen.rules.card import Card
from cardgen.rules.definition import Definition
from cardgen.write.translations.phrase import Phrase


def phrases_in_definition(definition: Definition, file: str) -> Iterator[Phrase]:
    texts = [definition.name, *(_on_a_card(definition) if isinstance(definition, Card) else ())]
    return (Phrase((as_message(text),), file, CARD_TEXT) for text in texts if any(map(str.isalpha, text)))


def _on_a_card(card: Card) -> Iterator[str]:
    yield card.own_subtitle
    yield from card.own_texts
    for ability in card.abilities:
        yield from (ability.name, ability.text)
    yield from (stat.why for stat in card.overrides.values())
    yield card.small_print.credit

"""The names and prose that definitions give."""

from collections.abc import Iterator

from cardgen.language.messages import CARD_TEXT
from cardgen.language.placeholders import as_message
from cardgen.rules.battlefield import OwnTerrain
from cardgen.rules.card import Card
from cardgen.rules.definition import Definition
from cardgen.rules.fleet import Fleet
from cardgen.rules.scenario import Scenario
from cardgen.write.translations.phrase import Phrase


def phrases_in_definition(definition: Definition, file: str) -> Iterator[Phrase]:
    texts = [definition.name, *(_on_a_card(definition) if isinstance(definition, Card) else ())]
    texts += _of_a_battle(definition.model)
    return (Phrase((as_message(text),), file, CARD_TEXT) for text in texts if any(map(str.isalpha, text)))


def _on_a_card(card: Card) -> Iterator[str]:
    yield card.own_subtitle
    yield from card.own_texts
    for ability in card.abilities:
        yield from (ability.name, ability.text)
    yield from (stat.why for stat in card.overrides.values())
    yield card.small_print.credit


def _of_a_battle(model: object) -> Iterator[str]:
    """What a fleet or a scenario gives."""
    if isinstance(model, Fleet):
        yield model.briefing
        for member in model.enlisted:
            for own in (member, *member.card.aboard):
                yield from (own.name or "", own.card.condition.taken_by, *own.card.condition.log)
    elif isinstance(model, Scenario):
        ground = model.battlefield
        yield from (model.briefing, *model.conditions, *ground.labels.values(), *ground.terrain_rules.values())
        yield from (kind.name for kind in ground.kinds_of_terrain if isinstance(kind, OwnTerrain))
        yield model.credit

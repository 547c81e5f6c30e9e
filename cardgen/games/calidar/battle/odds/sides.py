"""The cards that fight on each side."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from cardgen.core.record import Record
from cardgen.games.calidar.battle.odds.batches import Match
from cardgen.games.calidar.rules.design import Effects
from cardgen.games.calidar.rules.model import Monster, Ship
from cardgen.games.calidar.rules.tables import Tables
from cardgen.language.messages import card_or_game_text, card_text, gettext
from cardgen.project.settings import Project
from cardgen.rules.card import Card
from cardgen.rules.fleet import Fleet
from cardgen.rules.printed_names import name_with_fleet, printed_name

GAME = "calidar"


class Side(Record):
    name: str
    cards: list[Card]  # one for each vessel, each followed by those that she carries
    carried: frozenset[int] = frozenset()  # their places among the cards
    extras: tuple[Card, ...] = ()  # its cards that are no vessels
    absent: tuple[Card, ...] = ()  # those that are wrecked, or too damaged to fight

    @classmethod
    def of(cls, fleet: Fleet, name: str, *, in_livery: bool) -> "Side":
        plain = [card for member in fleet.members for card in (member.card, *(own.card for own in member.card.aboard))]
        carried = frozenset(index for index, vessel in enumerate(fleet.vessels) if vessel.carrier is not None)
        cards = [vessel.card for vessel in fleet.vessels] if in_livery else plain
        extras, absent = (tuple(own.card for own in group) for group in (fleet.extras, fleet.absent))
        return cls(name, cards, carried, extras, absent)

    @property
    def deployed(self) -> list[Card]:
        return [card for index, card in enumerate(self.cards) if index not in self.carried]

    @property
    def points(self) -> int:
        return sum(card.model.prior.points if card.model.prior else card.stats["points"] for card in self.deployed)


def fighting_tables(project: Project) -> Tables:
    tables: Tables = project.games[GAME].typed_tables(project.tables(GAME))
    return tables


def line_up(sides: Sequence[Side]) -> tuple[list[Card], Match]:
    """A card for each design, and the match between them."""
    cards = {id(card.model): card for side in sides for card in side.deployed}
    first, second = (tuple(list(cards).index(id(card.model)) for card in side.deployed) for side in sides)
    return list(cards.values()), (first, second)


def vessel_names(sides: Sequence[Side]) -> list[str]:
    """A name for each vessel, by her number. Where several share a name, a fleet's name or a count is added."""
    cards = [card for side in sides for card in side.cards]
    uses, met, names = Counter(card.name for card in cards), Counter[str](), []
    for card in cards:
        met[card.name] += not card.posting
        if uses[card.name] == 1:
            names.append(printed_name(card.name))
        elif card.posting:
            names.append(name_with_fleet(card.name, card.posting.livery.fleet))
        else:
            names.append(f"{printed_name(card.name)} {met[card.name]}")
    return names


def can_fight(card: Card) -> bool:
    """No card of a user's own kind can."""
    return isinstance(card.model, Ship | Monster)


def own_figures(card: Card) -> list[str]:
    """The names of the fields and stats that the user has added to a card which can fight."""
    fields = (name for name, value in card.own_fields.items() if name != "waive" and value != [])
    stats = (name for name in card.stats if name not in card.model.stats.__struct_encode_fields__)
    return [name.replace("_", " ") for name in dict.fromkeys([*fields, *stats])]


def own_parts(cards: Sequence[Card]) -> list[str]:
    """A line for these cards' own fields and stats, and one for the cards of own kinds. None of those is fought."""
    figures = dict.fromkeys(name for card in cards if can_fight(card) for name in own_figures(card))
    others = dict.fromkeys(card.posting.card if card.posting else card.name for card in cards if not can_fight(card))
    found = {"Your own fields and stats are not fought": figures, "Cards of your own kinds are not fought": others}
    return [f"{words}: {', '.join(names)}" for words, names in found.items() if names]


def unmodelled(cards: Iterable[Card]) -> list[str]:
    """What on these cards is only text, and so has no part in a simulated battle."""
    found = []
    for card in cards:
        if words := ", ".join(_only_text(card.model)):
            name = printed_name(card.posting.card if card.posting else card.name)
            found.append(gettext("%(label)s: %(value)s", label=name, value=words))
    return list(dict.fromkeys(found))


def _only_text(model: Ship | Monster) -> Iterator[str]:
    yield from (card_text(ability.name) for ability in model.design.abilities if ability.effects == Effects())
    if isinstance(model, Ship):
        for weapon in dict.fromkeys(entry.type for entry in model.design.weapons if entry.notes):
            # Translators: In a list of what the simulator leaves out of a ship. The weapon may have any gender.
            yield gettext("the notes on its %(weapon)s", weapon=card_or_game_text(weapon))
        return
    for attack in model.attacks:
        name = card_text(attack.name)
        if not attack.damage:
            yield name
        elif "breath" in attack.name.casefold() and not attack.area:
            # Translators: In a list of what the simulator leaves out. The attack is a name. Keep "area: true" as it is.
            yield gettext("%(attack)s as an area attack, for which it needs area: true", attack=name)
        elif attack.notes:
            # Translators: In a list of what the simulator leaves out of a monster. The attack is a name, such as Bite.
            yield gettext("the notes on %(attack)s", attack=name)

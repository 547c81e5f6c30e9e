"""The words that cards print from the tables and from a definition, for the catalog to list."""

from collections.abc import Iterator
from typing import get_args

from cardgen.games.calidar.rules import elements, riders
from cardgen.games.calidar.rules.campaign import mast_rows
from cardgen.games.calidar.rules.model import Monster, Ship
from cardgen.games.calidar.rules.ratings import damage_of
from cardgen.games.calidar.rules.tables import Tables
from cardgen.language.messages import CARD_TEXT
from cardgen.rules.game import DataWord
from cardgen.rules.looks import Section

BOARDING_RESULT = "result of a boarding"  # the context of its name
_MOST_MAST_ROWS = 12


def crew_words(experience: str) -> str:
    """The adjective must agree with its noun, so the two are translated together."""
    return f"{experience} crew"


def commander_words(skill: str) -> str:
    return f"{skill} commander"


def in_tables(tables: Tables) -> Iterator[DataWord]:
    for name, weapon in tables.weapons.items():
        yield DataWord(name, "A ship's weapon.")
        if weapon.notes:
            yield DataWord(weapon.notes, f"A note on the {name}.")
    for name, realm in tables.realms.items():
        yield DataWord(realm.title or name.title(), "A realm in the World of Calidar. Its name usually stays.")
        yield DataWord(realm.marines, "What one realm calls its marines. It follows their number.")
    yield from (DataWord(name, "A kind of ship, as a noun.") for name in tables.hulls if name != "standard")
    yield from (
        DataWord(name, 'It stands in "AR includes …", with any article that it needs.') for name in tables.armor
    )
    yield from (DataWord(crew_words(name), "How skilled a ship's crew is.") for name in tables.experience)
    yield from (DataWord(commander_words(name), "How skilled a ship's commander is.") for name in tables.commanders)
    rows = dict.fromkeys(row for count in range(1, _MOST_MAST_ROWS + 1) for row in mast_rows(count))
    yield from (DataWord(row, "One of the rows of masts that stand round a skyship's hull.") for row in rows)
    yield from (DataWord(name, "The third of a ship in which a weapon stands.") for name in get_args(Section))
    yield from (DataWord(name, "A side of a ship.") for name in ("port", "starboard"))
    for name, result in tables.melee.results.items():
        yield DataWord(name, f"How a boarding goes for the boarders. Its outcome: {result.outcome}.", BOARDING_RESULT)
    for damage in (tables.damage.loose_cargo, tables.contact.collision):
        if own := riders.own_words(damage_of(damage, tables)):
            yield DataWord(own, "It follows a damage rating in the rules.", CARD_TEXT)
    for word, element in elements.words().items():
        yield DataWord(word, f'A kind of {element} damage. It follows dice, as in "2d6 {word}".', riders.AFTER_DICE)


def in_ship(ship: Ship) -> Iterator[str]:
    for entry in ship.design.weapons:
        # Only a weapon that gives all of its figures can be of a type that the tables lack.
        if entry.damage and entry.range and entry.shots and entry.crew is not None:
            yield entry.type
        yield entry.notes or ""
    yield from (riders.own_words(weapon.damage) for weapon in ship.weapons)


def in_monster(monster: Monster) -> Iterator[str]:
    for attack in monster.attacks:
        yield from (attack.name, attack.notes, riders.own_words(attack.damage) if attack.damage else "")

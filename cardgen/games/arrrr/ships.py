"""A ship from end to end: what breaks the rules, and what they make of her."""

from collections import Counter
from typing import TypeVar

from cardgen.core.problems import counted
from cardgen.core.record import Record, as_written
from cardgen.games.arrrr import sailing, weapons
from cardgen.games.arrrr.model import Play, Sheet, Shift, Ship, Upgrade
from cardgen.rules.stat import value_text

Quoted = TypeVar("Quoted", bound=Record)


def review(sheet: Sheet) -> None:
    ship, limits = sheet.design, sheet.tables.limits
    upgrades, advice = ship.upgrades, "Remove some."
    if ship.player:
        most, whose = ship.hd // limits.hd_per_player_upgrade, f"a player's ship of {ship.hd} HD"
    else:
        most, whose = limits.upgrades, "a non-player ship"
        advice = "Remove some, or add player: true if she is a player's."
    if len(upgrades) > most:
        sheet.error(("upgrades",), f"{whose} takes at most {counted(most, 'upgrade')}, not {len(upgrades)}", advice)
    for index, name in enumerate(upgrades):
        if name in upgrades[:index]:
            advice = "It is counted each time, though the rules do not say that upgrades stack."
            sheet.warn(("upgrades", index), f"{name} is listed more than once", advice)
    if ship.characters and not ship.player:
        advice = "Add player: true. Any other ship's crew follows from her hull dice: claim it under expect."
        sheet.error(("characters",), "only a player's ship is crewed by player characters", advice)
    weapons.review(sheet)


def derive(sheet: Sheet) -> Ship:
    ship, rules = sheet.design, sheet.rules
    sheet.given("hd", ship.hd)
    sailing.armor(sheet)
    sheet.given("sails", ship.sails)
    sailing.speed(sheet)
    sailing.downwind(sheet)
    sailing.upwind(sheet)
    sailing.crew(sheet)
    upgrades = tuple(_upgrade(sheet, name, count) for name, count in Counter(ship.upgrades).items())
    armament = weapons.armament(sheet)
    play = Play(
        _quoted(sheet, "movement", sheet.whole(rules.movement)),
        _quoted(sheet, "wind", Shift(rules.wind.die, rules.wind.shift)),
        _quoted(sheet, "combat", sheet.whole(rules.combat)),
        _quoted(sheet, "actions", sheet.whole(rules.actions)),
    )
    is_full = armament or sheet.gives("abilities", 0) or len(upgrades) > 1 or sheet.overrides
    return Ship(ship, sheet.totals(), upgrades, armament, play, spells_out_actions=not is_full)


def _upgrade(sheet: Sheet, name: str, count: int) -> Upgrade:
    effects = sheet.whole(sheet.rules.upgrades[name])
    sheet.derive(f"upgrade_{name.replace(' ', '_')}", name, value_text(as_written(effects)), label="upgrades")
    return Upgrade(name, effects, count)


def _quoted(sheet: Sheet, name: str, figures: Quoted) -> Quoted:
    """They go on the worksheet so that a house rule among them is owned up to."""
    sheet.derive(name, value_text(as_written(figures)), "the same for every ship")
    return figures

"""Attacks and their damage in words, with every figure that a player would add or look up."""

from collections.abc import Mapping, Sequence

from cardgen.core.problems import counted
from cardgen.games.calidar.battle.combat.harm import least_damage, part_rolled
from cardgen.games.calidar.battle.field import events
from cardgen.games.calidar.battle.field.state import BattleState
from cardgen.games.calidar.battle.field.vessel import Vessel
from cardgen.games.calidar.rules.campaign import mast_rows
from cardgen.games.calidar.rules.model import Damage
from cardgen.rules.arithmetic import figure


class AttackWords:
    def __init__(self, battle: BattleState, names: Sequence[str]) -> None:
        self._vessels, self._tables, self._names = battle.vessels, battle.tables, names

    def weapon(self, who: int, index: int) -> str:
        station = self._vessels[who].armament.stations[index]
        if not (mount := station.mount):
            return station.name
        return f"{station.name} ({mount.at if mount.side == 'center' else f'{mount.at}, {mount.side}'})"

    def mast(self, who: int, row: int) -> str:
        name = mast_rows(len(self._vessels[who].masts))[row]
        return f"a mast of {name}" if name.startswith("row") else f"a mast of the {name} row"

    def shot(self, shot: events.Shot) -> str:
        attacker, target = self._names[shot.who], self._names[shot.target]
        if shot.station is None:
            attack = f"{attacker} rams {target}"
        elif shot.is_stray:
            attack = f"The shot flies on at {target}"
        else:
            attack = f"{attacker}'s {self.weapon(shot.who, shot.station)} attacks {target} {_reach(shot.distance)}"
        roll = f"{attack}: {summed(shot.roll, self.modifiers(shot))} against {shot.needed}"
        margin = shot.roll + shot.modifier - shot.needed
        if shot.has_bounced:
            return f"{roll}, a hit that bounces off the gas bag."
        if shot.damage is None:
            return f"{roll}, a miss{', since so low a roll always fails' * (margin >= 0)}."
        hit = f"a {'critical ' * shot.is_critical}hit{f' by {margin}' * (margin >= 0)}"
        return f"{roll}, {hit}. {self._blow(shot)}"

    def modifiers(self, shot: events.Shot) -> dict[str, int]:
        attacker = self._vessels[shot.who]
        for_abilities = attacker.model.effects.to_hit
        own = shot.modifier - shot.for_losses - shot.for_cloud - for_abilities
        return {
            f"{attacker.ship.design.experience} crew" if attacker.ship else "swarm": own,
            "abilities": for_abilities,
            "crew lost": shot.for_losses,
            "cloud": shot.for_cloud,
        }

    def area_attack(self, attack: events.AreaAttack) -> str:
        weapon, target = self.weapon(attack.who, attack.station), self._names[attack.target]
        if attack.needed is None:
            check = "which always passes its defense check against that"
        else:
            check = f"whose defense check needs {attack.needed} and {'passes' if attack.is_checked else 'fails'}"
        blow = self._blow(attack)
        return f"{self._names[attack.who]}'s {weapon} strikes {target} {_reach(attack.distance)}, {check}. {blow}"

    def effect(self, effect: events.HitEffect) -> str:
        needs = least_damage(self._tables.hit_effects, effect.part)
        opening = {
            "spot": "The attacker picks the spot:",
            "section": f"The attacker picks the section, {effect.section}, and it strikes",
            "nothing": f"It lands {effect.section}, on",
        }[effect.picked]
        if effect.withstands:
            result = f", which it takes {needs} damage to destroy" if needs else ", to no effect"
        else:
            result = {"hull": "", "crew": f", and fells {effect.amount}"}.get(effect.part, ", which is destroyed")
        return f"{opening} {self.part(effect)}{result}."

    def part(self, effect: events.HitEffect) -> str:
        if effect.part == "weapon":
            return f"a {self.weapon(effect.who, effect.amount)}"
        return self.mast(effect.who, effect.amount) if effect.part == "mast" else f"the {effect.part}"

    def lacking(self, effect: events.HitEffect, rolls: Sequence[events.Roll]) -> str:
        """The part that the die named, if the hit fell on the hull for want of one."""
        if effect.part != "hull" or not rolls:
            return ""
        return part_rolled(self._tables.hit_effects, self._vessels[effect.who], rolls[-1][1]).replace("hull", "")

    def working(self, target: int, working: events.Working, sr_left: int) -> str:
        """Each step from the dice to the damage."""
        (_, rolled), *steps = working
        words = {
            "doubled": "doubled to {}",
            "warded": f"cut to {{}} by {_wards(self._vessels[target])}",
            "checked": "cut to {} by the check",
            "glancing": f"halved to {{}} for a hit by less than {self._tables.hitting.full_damage}",
        }
        changes = "".join(f", {words[step].format(after)}" for step, after in steps)
        return f"{rolled} damage{changes}, leaving SR {max(0, sr_left)}"

    def _blow(self, attack: events.Shot | events.AreaAttack) -> str:
        armament = self._vessels[attack.who].armament
        station = armament.ram if attack.station is None else armament.stations[attack.station]
        assert station
        dice = self.dice(station.damage) + f", {signed(attack.bonus)} for the swarm" * bool(attack.bonus)
        return f"{dice}: {self.working(attack.target, attack.working, attack.sr_left)}."

    def dice(self, damage: Damage) -> str:
        options, parts = self._tables.options, []
        for element, dice in damage.parts:
            percent = f"{dice.bonus * options.plus_percent:+}%"
            as_percent = options.plus_is_percent and dice.bonus
            text = str(dice).removesuffix(f"{dice.bonus:+}") + percent if as_percent else str(dice)
            parts.append(f"{text} {element}" if element else text)
        return " plus ".join(parts)


def summed(roll: int, modifiers: Mapping[str, int]) -> str:
    """Such as "45 +20 elite crew −10 crew lost = 55", or the roll alone."""
    terms = [f"{signed(amount)} {reason}" for reason, amount in modifiers.items() if amount]
    return f"{roll} {' '.join(terms)} = {figure(roll + sum(modifiers.values()))}" if terms else str(roll)


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def _reach(hexes: int) -> str:
    return f"at {counted(hexes, 'hex', 'hexes')}" if hexes else "in its hex"


def _wards(vessel: Vessel) -> str:
    effects = vessel.model.effects
    wards = (("immunity to", effects.immune), ("resistance to", effects.resists))
    return " and ".join(f"{kind} {', '.join(sorted(elements))}" for kind, elements in wards if elements)

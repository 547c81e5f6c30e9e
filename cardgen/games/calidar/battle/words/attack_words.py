"""The figures of an attack in words: all that a player would add or look up."""

from collections.abc import Sequence
from functools import reduce

from cardgen.games.calidar.battle.combat.harm import part_rolled
from cardgen.games.calidar.battle.field import events
from cardgen.games.calidar.battle.field.armament import Station
from cardgen.games.calidar.battle.field.state import BattleState
from cardgen.games.calidar.rules.campaign import mast_rows
from cardgen.games.calidar.rules.data_words import crew_words
from cardgen.games.calidar.rules.model import Damage
from cardgen.games.calidar.rules.riders import AFTER_DICE
from cardgen.language.formats import dice_text
from cardgen.language.messages import card_or_game_text, gettext, ngettext, pgettext, translated
from cardgen.rules.arithmetic import figure
from cardgen.rules.looks import Mount

Modifiers = Sequence[tuple[str, int]]  # each reason, and its amount


class AttackWords:
    def __init__(self, battle: BattleState) -> None:
        self._vessels, self._tables = battle.vessels, battle.tables

    def station(self, who: int, index: int | None) -> Station:
        """None is her ram."""
        armament = self._vessels[who].armament
        station = armament.ram if index is None else armament.stations[index]
        assert station
        return station

    def weapon(self, who: int, index: int) -> str:
        station = self.station(who, index)
        return card_or_game_text(station.name) + (f" ({', '.join(place_of(station.mount))})" if station.mount else "")

    def mast(self, who: int, row: int) -> str:
        name = mast_rows(len(self._vessels[who].masts))[row]
        if name.startswith("row"):
            # Translators: An object of "has lost" or "loses".
            return gettext("a mast of row %(number)s", number=row + 1)
        # Translators: An object of "has lost" or "loses". The row is a label, such as "port", and may go in brackets.
        return gettext("a mast of the %(row)s row", row=translated(name))

    def part(self, effect: events.HitEffect, *, is_brief: bool = False) -> str:
        """In brief, it does not say which mast it is, or where the weapon stands."""
        who, which = effect.who, effect.amount
        match effect.part:
            case "weapon":
                weapon = card_or_game_text(self.station(who, which).name) if is_brief else self.weapon(who, which)
                # Translators: An object of "gives" or "has lost". The weapon may have any gender, so you might write
                # "a weapon (%(weapon)s)".
                return gettext("a %(weapon)s", weapon=weapon)
            case "mast":
                # Translators: What a hit strikes. It is the object of "The die gives".
                return pgettext("part that is hit", "a mast") if is_brief else self.mast(who, which)
            case "crew":
                # Translators: What a hit strikes. It is the object of "The die gives".
                return pgettext("part that is hit", "the crew")
        # Translators: What a hit strikes. It is the object of "The die gives".
        return pgettext("part that is hit", "the hull")

    def lacking(self, effect: events.HitEffect, rolls: Sequence[events.Roll]) -> events.Part | None:
        """The part that the die named, if the hit fell on the hull for want of one."""
        if effect.part != "hull" or not rolls:
            return None
        rolled = part_rolled(self._tables.hit_effects, self._vessels[effect.who], rolls[-1][1])
        return None if rolled == "hull" else rolled

    def modifiers(self, shot: events.Shot) -> Modifiers:
        attacker = self._vessels[shot.who]
        for_abilities = attacker.model.effects.to_hit
        # Translators: Each reason follows its modifier in a sum, as in "45 +20 elite crew −10 crew lost = 55".
        swarm = pgettext("reason for a modifier", "swarm")
        skill = translated(crew_words(attacker.ship.design.experience)) if attacker.ship else swarm
        return [
            (skill, shot.modifier - shot.for_losses - shot.for_cloud - for_abilities),
            (pgettext("reason for a modifier", "abilities"), for_abilities),
            (pgettext("reason for a modifier", "crew lost"), shot.for_losses),
            (pgettext("reason for a modifier", "cloud"), shot.for_cloud),
        ]

    def blow(self, attack: events.Shot | events.AreaAttack) -> str:
        dice = self._dice(self.station(attack.who, attack.station).damage)
        if attack.bonus:
            dice = gettext("%(dice)s, %(bonus)s for the swarm", dice=dice, bonus=signed(attack.bonus))
        working = self.working(attack.target, attack.working, attack.sr_left)
        # Translators: As in "2d6: 7 damage, leaving SR 40."
        return gettext("%(dice)s: %(working)s.", dice=dice, working=working)

    def working(self, target: int, working: events.Working, sr_left: int) -> str:
        """Each step from the dice to the damage."""
        (_, rolled), *steps = working
        return harm(rolled, sr_left, [self._step(target, *step) for step in steps])

    def _step(self, target: int, step: str, damage: int) -> str:
        if step == "doubled":
            # Translators: One step in a list: "12 damage, doubled to 24, leaving SR 40".
            return gettext("doubled to %(damage)s", damage=damage)
        if step == "checked":
            # Translators: One step in a list, after "12 damage". The check is the target's defense check.
            return gettext("cut to %(damage)s by the check", damage=damage)
        if step == "glancing":
            margin = self._tables.hitting.full_damage
            # Translators: One step in a list, after "12 damage". The roll beat what it needed by too little.
            return gettext("halved to %(damage)s for a hit by less than %(margin)s", damage=damage, margin=margin)
        effects = self._vessels[target].model.effects
        immune, resisted = (
            ", ".join(translated(element, "element") for element in sorted(own))
            for own in (effects.immune, effects.resists)
        )
        if immune and resisted:
            # Translators: One step in a list, after "12 damage". Both lists are of elements, such as fire.
            return gettext(
                "cut to %(damage)s by immunity to %(immune)s and resistance to %(resisted)s",
                damage=damage,
                immune=immune,
                resisted=resisted,
            )
        if immune:
            # Translators: One step in a list, after "12 damage". The elements are bare nouns, such as fire.
            return gettext("cut to %(damage)s by immunity to %(elements)s", damage=damage, elements=immune)
        # Translators: One step in a list, after "12 damage". The elements are bare nouns, such as fire.
        return gettext("cut to %(damage)s by resistance to %(elements)s", damage=damage, elements=resisted)

    def _dice(self, damage: Damage) -> str:
        options, parts = self._tables.options, []
        for element, dice in damage.parts:
            text = dice_text(dice)
            if options.plus_is_percent and dice.bonus:
                text = f"{text.removesuffix(f'{dice.bonus:+}')}{dice.bonus * options.plus_percent:+}%"
            parts.append(f"{text} {translated(element, AFTER_DICE)}" if element else text)
        return reduce(_plus, parts) if parts else ""


def place_of(mount: Mount) -> list[str]:
    """Its section, and its side unless it is on the centre line."""
    return [translated(mount.at), *[translated(mount.side)] * (mount.side != "center")]


def harm(damage: int, sr_left: int, steps: Sequence[str] = ()) -> str:
    rolled = ngettext("%(num)s damage", "%(num)s damage", damage, num=damage)
    # Translators: It ends a list such as "12 damage, doubled to 24, leaving SR 40". The SR is the target's.
    return ", ".join([rolled, *steps, gettext("leaving SR %(sr)s", sr=max(0, sr_left))])


def summed(roll: int, modifiers: Modifiers) -> str:
    """Such as "45 +20 elite crew −10 crew lost = 55", or the roll alone."""
    terms = [f"{signed(amount)} {reason}" for reason, amount in modifiers if amount]
    total = roll + sum(amount for _, amount in modifiers)
    return f"{roll} {' '.join(terms)} = {figure(total)}" if terms else str(roll)


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def reach(hexes: int) -> str:
    if hexes:
        # Translators: How far off a target is. It follows "strikes" and the target's name.
        return ngettext("at %(num)s hex", "at %(num)s hexes", hexes)
    # Translators: The target is in the attacker's hex. It follows "strikes" and the target's name.
    return gettext("in its hex")


def _plus(dice: str, more: str) -> str:
    # Translators: As in "1d8+4 plus 1d6 fire".
    return gettext("%(dice)s plus %(more_dice)s", dice=dice, more_dice=more)

"""The sentences that the log, a replay and the first battle share. Each of those tells the rest in its own way."""

from collections.abc import Sequence

from cardgen.games.calidar.battle.field import events
from cardgen.games.calidar.battle.field.events import Event
from cardgen.games.calidar.battle.field.hexes import label
from cardgen.games.calidar.battle.field.state import BattleState
from cardgen.games.calidar.battle.words.attack_words import AttackWords, harm, reach, summed
from cardgen.games.calidar.battle.words.melee_words import MeleeWords
from cardgen.language.formats import and_list
from cardgen.language.messages import deferred, gettext, ngettext, pgettext
from cardgen.rules.objective_words import objective_sentence

PHASES = {
    "A": deferred("Wind and initiative"),
    "C": deferred("First battle phase"),
    "D": deferred("Movement"),
    "F": deferred("Final battle phase"),
}
_FATES = {
    # Translators: In this file, name and other_name are vessels' names, such as "Petrel 2", or tags, such as "A1".
    # They have no article and no known gender, so prefer a verb to an adjective or a participle.
    "wrecked": deferred("%(name)s is wrecked."),
    # Translators: The name is a monster's.
    "killed": deferred("%(name)s is killed."),
    "surrendered": deferred("%(name)s surrenders."),
    # Translators: To strike her colours is to give up.
    "struck": deferred("%(name)s can neither shoot nor steer, and strikes her colours."),
    # Translators: The name is a swarm's. It has lost so many that its morale has failed.
    "fled": deferred("%(name)s has broken, and flees."),
    "crewless": deferred("%(name)s has no crew left."),
    "lost aboard": deferred("%(name)s is lost with the ship that carries it."),
    "escaped": deferred("%(name)s leaves the map, and has escaped."),
}


class Narrator:
    def __init__(self, battle: BattleState, names: Sequence[str], sides: Sequence[str]) -> None:
        """`names` are those of the vessels, as they are to be shown."""
        self._battle, self._names, self._sides = battle, names, sides
        self._melee = MeleeWords(battle, names)
        self.attacks = AttackWords(battle)

    def sentence(self, event: Event) -> str:
        names = self._names
        match event:
            case events.Recharged(who, station, is_ready):
                weapon = self.attacks.weapon(who, station)
                if is_ready:
                    # Translators: The name is a ship's. The weapon may have any gender.
                    return gettext("%(name)s's %(weapon)s is ready again.", name=names[who], weapon=weapon)
                # Translators: The name is a ship's. The weapon may have any gender.
                return gettext("%(name)s's %(weapon)s is not ready yet.", name=names[who], weapon=weapon)
            case events.GaleWeathered(who, int() as row):
                # Translators: The name is a ship's. The mast is a phrase such as "a mast of the port row".
                return gettext(
                    "%(name)s loses %(mast)s to the gale.", name=names[who], mast=self.attacks.mast(who, row)
                )
            case events.GaleWeathered(who):
                return gettext("%(name)s rides out the gale.", name=names[who])
            case events.Lightning(who, None):
                return gettext("The storm's lightning misses %(name)s.", name=names[who])
            case events.Lightning(who, _, sr_left, working):
                result = self.attacks.working(who, working, sr_left)
                # Translators: The name is a vessel's. The harm is such as "7 damage, leaving SR 40".
                return gettext("Lightning strikes %(name)s: %(harm)s.", name=names[who], harm=result)
            case events.Mended(who, amount, sr):
                # Translators: The vessel regains so much SR, and then has this much.
                return gettext("%(name)s mends %(amount)s SR, and has %(sr)s.", name=names[who], amount=amount, sr=sr)
            case events.Launched(who, carrier, place):
                # Translators: The first vessel sends out one that she carried. The hex is a number, such as 0304.
                return gettext(
                    "%(name)s launches %(other_name)s at %(hex)s.", **self.both(carrier, who), hex=label(place)
                )
            case events.Initiative():
                return self._initiative(event)
            case events.TieBroken(tied):
                # Translators: The names are those of two ships that have the same initiative.
                return gettext("%(names)s are tied, and roll again.", names=and_list(names[who] for who in tied))
            case events.Carried(who, path, int() as leader):
                # Translators: The first vessel follows the second as far as that hex, which is a number such as 0304.
                return gettext(
                    "%(name)s keeps with %(other_name)s to %(hex)s.", **self.both(who, leader), hex=label(path[-1])
                )
            case events.Carried(who, path):
                return gettext("%(name)s drifts to %(hex)s.", name=names[who], hex=label(path[-1]))
            case events.Collided(who, other, int() as damage):
                return ngettext(
                    "%(name)s collides with %(other_name)s: %(num)s damage to each.",
                    "%(name)s collides with %(other_name)s: %(num)s damage to each.",
                    damage,
                    num=damage,
                    **self.both(who, other),
                )
            case events.Collided(who, other):
                return gettext("%(name)s passes clear of %(other_name)s.", **self.both(who, other))
            case events.Grappled(who, other, holds=True):
                return gettext("%(name)s grapples %(other_name)s.", **self.both(who, other))
            case events.Grappled(who, other):
                return gettext("%(name)s fails to grapple %(other_name)s.", **self.both(who, other))
            case events.AreaAttack():
                return f"{self._area_attack(event)} {self.attacks.blow(event)}"
            case events.Recoiled(who, damage):
                return ngettext(
                    "%(name)s takes %(num)s damage from her own ram.",
                    "%(name)s takes %(num)s damage from her own ram.",
                    damage,
                    num=damage,
                    name=names[who],
                )
            case events.Silenced():
                return self._silenced(event)
            case events.Broke(who):
                # Translators: The name is a swarm's. It has lost so many that its morale has failed.
                return gettext("%(name)s has broken, and fights on at half its bonuses.", name=names[who])
            case events.Kindled():
                return self._kindled(event)
            case events.Burned():
                return self._burned(event)
            case events.MeleeBegan():
                return self._melee.began(event)
            case events.MeleeRolled():
                return self._melee.rolled(event)
            case events.MeleeLosses():
                return self._melee.losses(event)
            case events.Withdrew(who, other):
                return gettext("%(name)s's boarders withdraw from %(other_name)s.", **self.both(who, other))
            case events.CounterBoarded(who, other):
                # Translators: The ship that was boarded now boards the other.
                return gettext("%(name)s boards %(other_name)s in turn.", **self.both(who, other))
            case events.Out(who, fate):
                return gettext(_FATES[fate], name=names[who])
            case events.Held(index, rounds):
                goal = self._battle.goals[index]
                side = self._sides[goal.side]
                return f"{hold_words(side, rounds)} {objective_sentence(goal.objective, side)}"
        raise TypeError(f"{type(event).__name__} has no shared sentence")

    def both(self, who: int, other: int) -> dict[str, str]:
        """The values for a message about two vessels."""
        return {"name": self._names[who], "other_name": self._names[other]}

    def _initiative(self, rolled: events.Initiative) -> str:
        for_abilities = -self._battle.vessels[rolled.who].model.effects.initiative
        modifiers = [
            (pgettext("reason for a modifier", "commander"), rolled.for_commander),
            (pgettext("reason for a modifier", "abilities"), for_abilities),
            (pgettext("reason for a modifier", "crew lost"), rolled.for_losses),
            (pgettext("reason for a modifier", "emergency maneuver"), rolled.for_emergency),
        ]
        total = summed(rolled.total - sum(amount for _, amount in modifiers), modifiers)
        # Translators: The name is a ship's. The total is a figure, or a sum such as "10 −1 commander = 9".
        return gettext("%(name)s has initiative %(total)s.", name=self._names[rolled.who], total=total)

    def _area_attack(self, attack: events.AreaAttack) -> str:
        values = {
            **self.both(attack.who, attack.target),
            "weapon": self.attacks.weapon(attack.who, attack.station),
            "range": reach(attack.distance),
            "needed": str(attack.needed),
        }
        if attack.needed is None:
            # Translators: Both names are ships'. The range is "at 2 hexes" or "in its hex". The check is the target's.
            return gettext(
                "%(name)s's %(weapon)s strikes %(other_name)s %(range)s, "
                "which always passes its defense check against that.",
                **values,
            )
        if attack.is_checked:
            # Translators: Both names are ships'. The range is "at 2 hexes" or "in its hex". The check is the target's.
            return gettext(
                "%(name)s's %(weapon)s strikes %(other_name)s %(range)s, "
                "whose defense check needs %(needed)s and passes.",
                **values,
            )
        # Translators: Both names are ships'. The range is "at 2 hexes" or "in its hex". The check is the target's.
        return gettext(
            "%(name)s's %(weapon)s strikes %(other_name)s %(range)s, whose defense check needs %(needed)s and fails.",
            **values,
        )

    def _silenced(self, event: events.Silenced) -> str:
        name = self._names[event.who]
        # Translators: The name is a ship's.
        loss = gettext("%(name)s has one row of masts left: she drops sail, and can no longer aim.", name=name)
        if event.damage is None:
            # Translators: A ship that has lost most of her masts does not roll over.
            result = gettext("She stays upright.")
        else:
            # Translators: A ship has rolled over. The harm is such as "7 damage, leaving SR 40".
            result = gettext("Loose cargo does %(harm)s.", harm=harm(event.damage, event.sr_left))
        return f"{loss} {result}"

    def _kindled(self, fire: events.Kindled) -> str:
        name, damage = self._names[fire.who], fire.damage
        if damage is None:
            return gettext("The fire does not catch.")
        if fire.is_critical:
            # Translators: A critical hit starts a fire, which does so much damage in each phase.
            return gettext(
                "The critical sets %(name)s's hull on fire, for %(damage)s a phase.", name=name, damage=damage
            )
        # Translators: The name is a ship's. The fire does so much damage in each phase.
        return gettext("%(name)s catches fire, for %(damage)s a phase.", name=name, damage=damage)

    def _burned(self, fire: events.Burned) -> str:
        name = self._names[fire.who]
        if fire.damage is None:
            return gettext("%(name)s's crew puts out a fire.", name=name)
        result = harm(fire.damage, fire.sr_left)
        if fire.is_fought:
            # Translators: The name is a ship's. Here and in the next two, the harm is as in "7 damage, leaving SR 4".
            return gettext("%(name)s's crew fails to put out a fire: %(harm)s.", name=name, harm=result)
        if fire.is_locked:
            return gettext("%(name)s's crew is in melee, and cannot fight a fire: %(harm)s.", name=name, harm=result)
        return gettext("%(name)s's crew does not fight a fire: %(harm)s.", name=name, harm=result)


def hold_words(side: str, rounds: int) -> str:
    if rounds:
        # Translators: The side is "Side A" or "Side B". It has held the hexes of its objective.
        return ngettext(
            "%(side)s has held for %(num)s round.", "%(side)s has held for %(num)s rounds.", rounds, side=side
        )
    # Translators: The side is "Side A" or "Side B". It no longer holds the hexes of its objective.
    return gettext("%(side)s has lost its hold, and must start again.", side=side)

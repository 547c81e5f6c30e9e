"""A boarding in words."""

from collections.abc import Sequence

from cardgen.games.calidar.battle.field import events
from cardgen.games.calidar.battle.field.state import BattleState
from cardgen.games.calidar.battle.words.attack_words import signed, summed
from cardgen.games.calidar.rules.melee import result_of
from cardgen.language.messages import deferred, gettext, ngettext, pgettext

_OUTCOMES = {
    # Translators: The result of a roll for a boarding. Like the next four, it follows the total and a comma.
    "retreat": deferred("the boarders retreat"),
    "shift right": deferred("shift a column to the right, and roll again"),
    # Translators: The result of a roll for a boarding: neither crew gives way, and the melee goes on.
    "locked": deferred("locked"),
    "shift left": deferred("shift a column to the left, and roll again"),
    "surrender": deferred("the defenders give in"),
}


class MeleeWords:
    def __init__(self, battle: BattleState, names: Sequence[str]) -> None:
        self._vessels, self._tables, self._names = battle.vessels, battle.tables, names

    def began(self, began: events.MeleeBegan) -> str:
        ships = [self._vessels[who].ship for who in (began.boarders, began.defenders)]
        lives = [ship.crew_life for ship in ships if ship]
        own, theirs = map(crew_count, began.crews) if lives[0] == lives[1] else map(_with_life, began.crews, lives)
        # Translators: Both names are ships'. Each crew is a phrase such as "40 crew". "Her" is the boarders' ship.
        return gettext(
            "%(name)s has %(crew)s against %(other_name)s's %(other_crew)s: odds of %(odds)s. "
            "Her boarding modifier is %(modifier)s, less the defenders' %(other_modifier)s.",
            name=self._names[began.boarders],
            crew=own,
            other_name=self._names[began.defenders],
            other_crew=theirs,
            odds=began.odds,
            modifier=signed(began.modifiers[0]),
            other_modifier=signed(began.modifiers[1]),
        )

    def rolled(self, rolled: events.MeleeRolled) -> str:
        modifiers = [(pgettext("reason for a modifier", "modifier"), rolled.modifier)]
        outcome = gettext(_OUTCOMES[rolled.outcome])
        # Translators: Both names are ships'. As in "Ann boards Bea at 3:1: 1 +6 modifier = 7, the defenders give in."
        fight = gettext(
            "%(name)s boards %(other_name)s at %(odds)s: %(total)s, %(outcome)s.",
            name=self._names[rolled.boarders],
            other_name=self._names[rolled.defenders],
            odds=rolled.odds,
            total=summed(rolled.total - rolled.modifier, modifiers),
            outcome=outcome,
        )
        if rolled.outcome not in ("retreat", "surrender"):
            return fight
        table, shares = self._tables.melee, self._tables.boarding.casualties_percent
        result = result_of(table, table.odds.index(rolled.odds), rolled.total)
        own, theirs = (shares[level] if level else 0 for level in (result.boarders, result.defenders))
        losses = gettext("The boarders lose %(share)s%%, and the defenders %(other)s%%.", share=own, other=theirs)
        return f"{fight} {losses}"

    def losses(self, losses: events.MeleeLosses) -> str:
        name, lost = self._names[losses.who], losses.lost
        # Translators: The name is a ship's.
        crew = ngettext("%(name)s loses %(num)s crew.", "%(name)s loses %(num)s crew.", lost, num=lost, name=name)
        if not lost:
            return crew
        risk = min(lost, self._tables.boarding.commander_falls_most)
        if losses.has_lost_commander:
            # Translators: The chance that a ship's commander falls in a melee, and what the die gave.
            fate = gettext("Her commander's risk is %(risk)s%%: fallen.", risk=risk)
        else:
            fate = gettext("Her commander's risk is %(risk)s%%: unharmed.", risk=risk)
        return f"{crew} {fate}"


def crew_count(crew: int) -> str:
    return ngettext("%(num)s crew", "%(num)s crew", crew, num=crew)


def _with_life(crew: int, life: int) -> str:
    return ngettext(
        "%(num)s crew of %(life)s life points each",
        "%(num)s crew of %(life)s life points each",
        crew,
        num=crew,
        life=life,
    )

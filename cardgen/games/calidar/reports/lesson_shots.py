"""One shot in a teacher's words, by the aid's four steps."""

from collections.abc import Sequence

from cardgen.core.record import Record
from cardgen.draw.canvas import Canvas
from cardgen.draw.dice import die
from cardgen.games.calidar.battle.combat.harm import least_damage
from cardgen.games.calidar.battle.field import events
from cardgen.games.calidar.battle.field.events import Event, Roll
from cardgen.games.calidar.battle.field.state import BattleState
from cardgen.games.calidar.battle.words.attack_words import AttackWords, place_of, summed
from cardgen.games.calidar.reports.battle_signs import SIDE_COLORS
from cardgen.games.calidar.views import words
from cardgen.language.messages import card_or_game_text, deferred, gettext, ngettext
from cardgen.print.views.words import joined
from cardgen.read.spelling import sentence

_NOBODYS = "#5c6773"  # the colour of a die that neither side owns
_FOR_WANT_OF = {
    # Translators: Like the next two, it is the object of "The die gives": the die named a part that cannot be hit.
    "crew": deferred("the hull, with no crew in reach"),
    "mast": deferred("the hull, with no mast in reach"),
    "weapon": deferred("the hull, with no weapon in reach"),
}


class Told(Record):
    """Some dice, and what they mean."""

    text: str
    rolls: Sequence[Roll] = ()
    side: int | None = None

    @property
    def dice(self) -> list[Canvas]:
        return [die(*roll, _NOBODYS if self.side is None else SIDE_COLORS[self.side]) for roll in self.rolls]


class ShotRow(Record):
    side: int
    weapon: str
    owner: str
    steps: list[Told]  # the aid's four, or fewer if it ends early


class ShotWords:
    def __init__(self, battle: BattleState, names: Sequence[str]) -> None:
        self._tables, self._names, self._attacks = battle.tables, names, AttackWords(battle)

    def row(
        self,
        shot: events.Shot,
        rolls: Sequence[Roll],
        following: tuple[Event, Sequence[Roll]] | None,
        *,
        is_end_on: bool,
    ) -> ShotRow:
        steps = [Told(self._to_hit(shot), rolls[:1], shot.who)]
        if shot.has_bounced:
            # Translators: "It" is a shot at an airship.
            steps.append(Told(gettext("It bounces off the gas bag."), rolls[1:], shot.who))
        elif shot.damage is not None:
            damage = Told(self._attacks.blow(shot), rolls[1:], shot.who)
            effect, dice = following or (None, ())
            if isinstance(effect, events.HitEffect):
                # The dice give the section, then the part, and then which of her masts or weapons it is.
                count = {"spot": 0, "section": 1, "nothing": 1 if is_end_on else 2}[effect.picked]
                spot, harm = self._spot(effect, dice[:count]), self._harm(effect, is_random=bool(dice[count:]))
                steps += [Told(spot, dice[:count], shot.who), damage, Told(harm, dice[count:], shot.who)]
            else:
                steps += [Told(gettext("Only the hull counts.")), damage]
        station = self._attacks.station(shot.who, shot.station)
        owner = joined(", ", self._names[shot.who], station.mount and place_of(station.mount)[-1])
        return ShotRow(shot.who, sentence(card_or_game_text(station.name)), owner, steps)

    def _to_hit(self, shot: events.Shot) -> str:
        margin = shot.roll + shot.modifier - shot.needed
        values = {"roll": summed(shot.roll, self._attacks.modifiers(shot)), "needed": shot.needed, "margin": margin}
        if shot.damage is None and not shot.has_bounced:
            if margin >= 0:
                return gettext("So low a roll always misses.")
            # Translators: A roll to hit, in a narrow column. The roll is a figure, or a sum such as "45 +20 … = 65".
            return gettext("%(roll)s, against\N{NBSP}%(needed)s: a miss.", **values)
        if shot.is_critical and margin >= 0:
            # Translators: A critical hit. The margin is how far the roll beat what it needed.
            return gettext("%(roll)s, against\N{NBSP}%(needed)s: a critical by\N{NBSP}%(margin)s.", **values)
        if shot.is_critical:
            return gettext("%(roll)s, against\N{NBSP}%(needed)s: a critical.", **values)
        if margin >= 0:
            # Translators: The margin is how far the roll beat what it needed.
            return gettext("%(roll)s, against\N{NBSP}%(needed)s: a hit by\N{NBSP}%(margin)s.", **values)
        return gettext("%(roll)s, against\N{NBSP}%(needed)s: a hit.", **values)

    def _spot(self, effect: events.HitEffect, rolls: Sequence[Roll]) -> str:
        hitting, lacking = self._tables.hitting, self._attacks.lacking(effect, rolls)
        part = gettext(_FOR_WANT_OF[lacking]) if lacking else self._attacks.part(effect, is_brief=True)
        values = {"section": words.section(effect.section), "part": part}
        if effect.picked == "spot":
            margin = hitting.picks_spot
            # Translators: With a hit by so wide a margin, the attacker chooses. The part is such as "the crew".
            return gettext("By %(margin)s or more, she picks the very part: %(part)s.", margin=margin, part=part)
        if effect.picked == "section":
            margin = hitting.picks_section
            # Translators: "She" is the attacker. The section is a bare label, such as "fore"; the part is "the crew".
            return gettext(
                "By %(margin)s or more, she picks %(section)s. The die gives %(part)s.", margin=margin, **values
            )
        if len(rolls) > 1:
            # Translators: The section is a bare label, such as "fore". The part is such as "the crew".
            return gettext("The dice give %(section)s, and %(part)s.", **values)
        # Translators: The section is a bare label: "fore" or "aft". The part is such as "the crew".
        return gettext("Only %(section)s is in view. The die gives %(part)s.", **values)

    def _harm(self, effect: events.HitEffect, *, is_random: bool) -> str:
        least = least_damage(self._tables.hit_effects, effect.part)
        if effect.part == "hull" or (effect.withstands and not least):
            # Translators: A hit has no effect besides its damage.
            return gettext("Nothing more.")
        if effect.part == "crew":
            return self._casualties(effect.amount)
        if effect.withstands:
            # Translators: "It" is the part that was hit: a mast or a weapon.
            result = gettext("It would take %(least)s damage to destroy it.", least=least)
        elif least > 1:
            # Translators: "It" is the part that was hit: a mast or a weapon.
            result = gettext("%(least)s damage or more destroys it.", least=least)
        else:
            # Translators: "It" is the part that was hit: a mast or a weapon.
            result = gettext("It is destroyed.")
        # Translators: Which of her masts or weapons is hit.
        return joined(" ", is_random and gettext("The die says which."), result)

    def _casualties(self, crew: int) -> str:
        if crew <= self._tables.hit_effects.least_casualties:
            return ngettext("%(num)s crew fall.", "%(num)s crew fall.", crew)
        # Translators: As many fall as the bonus in a weapon's damage, such as the 4 of 1d8+4.
        return ngettext(
            "%(num)s crew fall, for the damage’s bonus.", "%(num)s crew fall, for the damage’s bonus.", crew
        )

"""What losing masts does to one ship, in words. It asks her model the questions that the simulator does."""

from msgspec.structs import replace

from cardgen.core.record import Record
from cardgen.games.calidar.rules.model import Ship
from cardgen.games.calidar.views.words import rolls
from cardgen.language.messages import gettext, ngettext
from cardgen.print.views.words import joined


class Cause(Record):
    """Her card has room for few words, and her sheet for more."""

    brief: str
    first: str  # at the start of her card's line
    full: str


class Effect(Record):
    brief: str
    full: str
    is_out: bool = False


class MastLoss(Record):
    masts: int  # the fewest that bring it about
    cause: Cause
    effect: Effect


def mast_losses(ship: Ship, loose_cargo: str) -> list[MastLoss]:
    """Each loss that changes something, the least first. `loose_cargo` is its damage, in words."""
    if not (rig := ship.rig):
        return []
    losses = []
    for rows in sorted({1, max(1, rig.masts - 1)}):
        standing = [0] * rows + [rig.sets] * (rig.masts - rows)
        if effect := _effect(ship, standing, loose_cargo):
            losses.append(MastLoss(rows * rig.sets, _masts(rows) if rig.sets == 1 else _rows(rows, rig.sets), effect))
            if effect.is_out:
                break
    half = ship.thresholds.half_mv_at or 1
    is_out_first = rig.sets == 1 and any(loss.effect.is_out and loss.masts <= half for loss in losses)
    if half <= ship.drives.masts - min(2, rig.masts) and not is_out_first:  # or else she is past sailing by then
        # Translators: Of her masts.
        share = ngettext("%(num)s of %(masts)s lost", "%(num)s of %(masts)s lost", half, masts=ship.drives.masts)
        losses.append(MastLoss(half, replace(_masts(half), full=share), _halving(ship)))
    if len(losses) == 1 and losses[0].effect.is_out:  # there is room to say it plainly
        return [replace(losses[0], effect=replace(losses[0].effect, brief=gettext("she surrenders")))]
    return sorted(losses, key=lambda loss: loss.masts)


def _masts(count: int) -> Cause:
    lost = ngettext("a mast lost", "%(num)s masts lost", count)
    return Cause(ngettext("a mast", "%(num)s masts", count), lost, lost)


def _rows(count: int, masts: int) -> Cause:
    if count > 1:
        # Translators: Rows of masts.
        lost = ngettext("%(num)s row lost", "%(num)s rows lost", count)
        # Translators: Rows of masts.
        return Cause(ngettext("%(num)s row", "%(num)s rows", count), lost, lost)
    return Cause(
        # Translators: One row, which has so many masts.
        gettext("row of %(masts)s", masts=masts),
        # Translators: One row, which has so many masts.
        gettext("row of %(masts)s lost", masts=masts),
        # Translators: A row of masts.
        gettext("a whole row lost"),
    )


def _halving(ship: Ship) -> Effect:
    if ship.drives.innate:
        return Effect(gettext("half sail MV"), gettext("half sail MV, rounded down."))
    return Effect(gettext("half MV"), gettext("half MV, rounded down."))


def _effect(ship: Ship, standing: list[int], loose_cargo: str) -> Effect | None:
    steers, is_unstable = ship.steers_with(standing), ship.is_unstable_with(standing)
    is_armed = any(weapon.shoots for weapon in ship.weapons)
    if not steers and (is_unstable or not is_armed):
        # Translators: Out of the fight. It follows a colon, as in "2 rows: out".
        return Effect(gettext("out"), gettext("she can neither shoot nor steer, and surrenders."), is_out=True)
    if is_unstable:
        faces = rolls(ship.thresholds.rolls_over_on)
        roll = faces and gettext("On %(rolls)s of a d6, loose cargo does %(damage)s.", rolls=faces, damage=loose_cargo)
        if is_armed:
            full = gettext("she drops sail, and never shoots again.")
            return Effect(gettext("no sail or shots"), joined(" ", full, roll))
        return Effect(gettext("no sail"), joined(" ", gettext("she drops sail for good."), roll))
    if steers:
        return None if any(standing) else Effect(gettext("no sail"), gettext("no MV under sail."))
    if any(standing):
        # Translators: She cannot change her heading.
        return Effect(gettext("no turns"), gettext("she cannot turn."))
    return Effect(gettext("no moves"), gettext("she can neither move nor turn."))

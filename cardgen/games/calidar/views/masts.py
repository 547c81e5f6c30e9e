"""What losing masts does to one ship, in words. It asks her model the questions that the simulator does."""

from msgspec.structs import replace

from cardgen.core.record import Record
from cardgen.games.calidar.rules.model import Ship
from cardgen.games.calidar.views.words import rolls
from cardgen.print.views.words import joined

_OUT = ("out", "she can neither shoot nor steer, and surrenders.")


class MastLoss(Record):
    """Her card has room for few words, and her sheet for more."""

    cause: str
    effect: str
    full_cause: str
    full_effect: str


def mast_losses(ship: Ship, loose_cargo: str) -> list[MastLoss]:
    """Each loss that changes something, the least first. `loose_cargo` is its damage, in words."""
    if not (rig := ship.rig):
        return []
    losses: list[tuple[int, MastLoss]] = []  # each with the fewest masts that bring it about
    for rows in sorted({1, max(1, rig.masts - 1)}):
        standing = [0] * rows + [rig.sets] * (rig.masts - rows)
        if effects := _effects(ship, standing, loose_cargo):
            one, several = ("a mast", "masts") if rig.sets == 1 else (f"row of {rig.sets}", "rows")
            cause = one if rows == 1 else f"{rows} {several}"
            full_cause = f"{'a whole row' if rows == 1 < rig.sets else cause} lost"
            losses.append((rows * rig.sets, MastLoss(cause, effects[0], full_cause, effects[1])))
            if effects == _OUT:
                break
    half = ship.thresholds.half_mv_at or 1
    is_out_first = rig.sets == 1 and any(loss.effect == _OUT[0] and masts <= half for masts, loss in losses)
    if half <= ship.drives.masts - min(2, rig.masts) and not is_out_first:  # or else she is past sailing by then
        mv = "half sail MV" if ship.drives.innate else "half MV"
        cause, full_cause = f"{half} masts" if half > 1 else "a mast", f"{half} of {ship.drives.masts} lost"
        losses.append((half, MastLoss(cause, mv, full_cause, f"{mv}, rounded down.")))
    if len(losses) == 1 and losses[0][1].effect == _OUT[0]:  # there is room to say it plainly
        return [replace(losses[0][1], effect="she surrenders")]
    return [loss for _, loss in sorted(losses, key=lambda pair: pair[0])]


def _effects(ship: Ship, standing: list[int], loose_cargo: str) -> tuple[str, str] | None:
    steers, is_unstable = ship.steers_with(standing), ship.is_unstable_with(standing)
    is_armed = any(weapon.shoots for weapon in ship.weapons)
    if not steers and (is_unstable or not is_armed):
        return _OUT
    if is_unstable:
        faces = rolls(ship.thresholds.rolls_over_on)
        roll = faces and f"On {faces} of a d6, loose cargo does {loose_cargo}."
        if is_armed:
            return "no sail or shots", joined(" ", "she drops sail, and never shoots again.", roll)
        return "no sail", joined(" ", "she drops sail for good.", roll)
    if not any(standing):
        return ("no sail", "no MV under sail.") if steers else ("no moves", "she can neither move nor turn.")
    return None if steers else ("no turns", "she cannot turn.")

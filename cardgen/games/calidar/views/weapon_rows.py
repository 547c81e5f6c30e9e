"""A Calidar ship's weapons, as the rows of a table on her card or her sheet."""

from collections.abc import Sequence

from msgspec.structs import replace

from cardgen.core.record import Record
from cardgen.games.calidar.rules import riders
from cardgen.games.calidar.rules.model import Ship, Weapon
from cardgen.games.calidar.views.words import dice, recharge, section
from cardgen.language.formats import semicolon_list
from cardgen.language.messages import card_or_game_text, gettext, pgettext, translated
from cardgen.print.views.words import NBSP, joined
from cardgen.read.spelling import sentence
from cardgen.rules.looks import Arc, Mount, every_arc

FEW_WEAPONS, _FEW_MOUNTS = 6, 7
_SHORT_NOTES, _SHORT_RIDER = 100, 12  # letters


class WeaponRow(Record):
    weapon: Weapon
    count: int
    place: str = ""
    remark: str = ""
    lost: int = 0  # before the battle
    arcs: tuple[Arc, ...] = ()

    @property
    def name(self) -> str:
        return sentence(card_or_game_text(self.weapon.type)) + "*" * self.weapon.swivels + "^" * self.weapon.parabolic

    @property
    def reach(self) -> str:
        # Translators: The range of a ram, in a column that holds about 7 letters.
        return pgettext("range", "contact") if self.weapon.reach.is_contact else str(self.weapon.reach)

    @property
    def rider(self) -> str:
        return _short_rider(self.weapon)

    @property
    def span(self) -> str:
        """Of its arcs, if they are all alike."""
        spans = {arc.span for arc in self.arcs}
        return f"{spans.pop()}°" if len(spans) == 1 else ""


def on_a_card(weapons: Sequence[Weapon], *, with_places: bool) -> list[WeaponRow]:
    rows = []
    for weapon in weapons:
        places = semicolon_list(map(_place, weapon.mounts)) if with_places else ""
        rows.append(WeaponRow(weapon, weapon.count, remark=_remark(weapon, places)))
    return rows


def on_a_sheet(ship: Ship) -> list[WeaponRow]:
    """A row for each place, unless that would be too many for the page."""

    def lost_at(mount: Mount) -> int:
        return ship.prior.lost_at(mount) if ship.prior else 0

    rows = []
    for weapon in ship.weapons:
        if len(ship.mounts) <= _FEW_MOUNTS or len(weapon.mounts) == 1:
            rows += [
                WeaponRow(weapon, mount.count, _place(mount), lost=lost_at(mount), arcs=mount.arcs)
                for mount in weapon.mounts
            ]
        else:
            places = ", ".join(dict.fromkeys(section(mount.at) for mount in weapon.mounts))
            arcs = every_arc(weapon.mounts)
            rows.append(WeaponRow(weapon, weapon.count, places, lost=sum(map(lost_at, weapon.mounts)), arcs=arcs))
        rows[-1] = replace(rows[-1], remark=_remark(weapon))
    return rows


def is_short(weapons: Sequence[Weapon]) -> bool:
    return len(weapons) <= FEW_WEAPONS and sum(len(_remark(weapon)) for weapon in weapons) <= _SHORT_NOTES


def key_to_marks(weapons: Sequence[Weapon]) -> str:
    swivels, parabolic = any(weapon.swivels for weapon in weapons), any(weapon.parabolic for weapon in weapons)
    return joined(
        " ",
        # Translators: The key to a mark on a weapon that turns on its mount.
        swivels and "* " + gettext("swivels."),
        # Translators: The key to a mark on a weapon that lobs its shot.
        parabolic and "^ " + gettext("parabolic."),
    )


def _place(mount: Mount) -> str:
    return joined(", ", section(mount.at), mount.side != "center" and translated(mount.side))


def _short_rider(weapon: Weapon) -> str:
    """The words after the damage rating, if they fit beside it. Longer ones go under the row."""
    rider = riders.printed(weapon.damage)
    return rider if len(rider) <= _SHORT_RIDER else ""


def _remark(weapon: Weapon, places: str = "") -> str:
    damage = weapon.damage
    whole = ""
    if damage.rider and not _short_rider(weapon):
        figures = f"{damage.rating}{NBSP}({dice(damage.dice)}) {riders.printed(damage)}"
        # Translators: As in "Damage is Hi (1d10) plus 2Lo (2d6) fire".
        whole = gettext("Damage is %(damage)s", damage=figures)
    terms = joined(
        ", ",
        weapon.area and gettext("area attack"),
        weapon.recharge and recharge(weapon.recharge),
        # Translators: A weapon salvaged from the starfolk, an alien people. It cannot pick the part that it hits.
        weapon.starfolk and gettext("starfolk: cannot pinpoint"),
    )
    return joined(". ", whole, sentence(terms), places, card_or_game_text(weapon.notes))

"""One side's roster: each vessel, what she is worth, and where she starts."""

from cardgen.core.record import Record
from cardgen.draw.canvas import Canvas
from cardgen.draw.emblems import roundel
from cardgen.print.views import views_of
from cardgen.print.views.battle_band import Band
from cardgen.print.views.view import Figure
from cardgen.print.views.words import joined
from cardgen.rules.battlefield import Start, number_of
from cardgen.rules.fleet import Fleet
from cardgen.rules.livery import Livery


class Entry(Record):
    """What the roster adds to a vessel's card."""

    points: str
    start: str
    remark: str


class Roster(Record):
    band: Band
    livery: Livery
    story: str
    orders: str
    entries: list[Entry]
    has_points: bool

    def emblem(self, size: float) -> Canvas:
        return roundel(self.livery, size)


def roster_of(fleet: Fleet, start: Start | None, battle: str) -> Roster:
    """With no `start`, the fleet is printed by itself."""
    cells, entries = iter(start.cells if start else ()), []
    for vessel in fleet.vessels:
        card, carrier = vessel.card, vessel.carrier
        points, remark = card.stats.get("points"), ""
        if points and card.aboard:
            # So that the column adds up, and a carrier that is lost after launching costs only her own worth.
            remark = f"Her card’s {points:,} points include those that she carries."
            points = max(0, points - sum(member.card.stats["points"] for member in card.aboard))
        if carrier is not None:
            place, remark = "aboard", f"Carried by {fleet.vessels[carrier].card.name}."
        else:
            place = number_of(next(cells)) if start else ""
        entries.append(Entry("" if points is None else f"{points:,}", place, remark))
    figures = [Figure(str(fleet.size), "vessel" if fleet.size == 1 else "vessels")]
    if fleet.points is not None:
        figures.append(Figure(f"{fleet.points:,}", f"of {fleet.limit:,} points" if fleet.limit else "points"))
    orders = f"{views_of(fleet.game, fleet.rulebook).battle_words.heading(start)}." if start else ""
    band = Band(fleet.name, joined(" · ", "Roster", battle or fleet.rulebook.title), figures, has_emblem=True)
    return Roster(band, fleet.livery, fleet.briefing, orders, entries, fleet.points is not None)

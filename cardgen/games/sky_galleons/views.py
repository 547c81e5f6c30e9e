"""The flyers and reference cards of Sky Galleons, as they are printed."""

from collections.abc import Sequence

from cardgen.core.problems import counted
from cardgen.core.record import Record, as_written
from cardgen.draw.counters import CounterKind
from cardgen.games.sky_galleons import projection
from cardgen.games.sky_galleons.model import Gun, Mutiny, Result, Ship
from cardgen.games.sky_galleons.tables import DraftRules, MutinyRules, Tables
from cardgen.print.views import Views, pictures
from cardgen.print.views.view import Figure, ReferenceView, ShipView
from cardgen.print.views.words import NBSP, joined, signed
from cardgen.rules.card import REFERENCE
from cardgen.rules.looks import Mount

_COLUMN_TITLES = {"penetration": "Pen.", "damage": "Dam.", "rate": "Rate", "range": "Range", "crew": "Crew"}
_LONGEST_FIGURE, _LONGEST_RANGE = 3, 5  # characters that fit a card's column
_MOST_ROOMY_COLUMNS = 6
_SINGULARS = {"topmen": "topman"} | {
    f"{post}s": post for post in ("officer", "deckhand", "gunner", "engineer", "turncrank", "marine")
}


class Wording:
    """What a ship's card and a reference card say in the same way."""

    def on(self, faces: list[int]) -> tuple[str, bool]:
        """Faces of a die, and whether they run together and so are written as a span."""
        if len(faces) > 1 and faces == list(range(faces[0], faces[-1] + 1)):
            return f"{faces[0]}–{faces[-1]}", True
        return ", ".join(map(str, faces)) or "no roll", False

    def times(self, count: int) -> str:
        return {1: "once", 2: "twice"}.get(count, f"{count} times")

    def column_class(self, result: Result, columns: Sequence[Result]) -> str:
        """A result in words gets a wider column, while there is room."""
        return str(result.outcome).replace(" ", "-") if isinstance(result.outcome, str) and _is_roomy(columns) else ""

    def draft_kinds(self, rules: DraftRules) -> list[Result]:
        kinds = {"strong down": rules.strong_down, "down": rules.down, "up": rules.up, "strong up": rules.strong_up}
        return [Result(faces, kind) for kind, faces in kinds.items()]

    def strike_rolls(self, rules: MutinyRules) -> str:
        """The totals on which the turncranks only stop work."""
        return self.on(list(range(rules.stops_from, rules.revolts_from)))[0]

    def mutiny_modifiers(self, rules: MutinyRules) -> dict[str, str]:
        changes = {
            "per enemy boarding party": rules.per_boarding_party,
            "per critical hit": rules.per_critical_hit,
            "if outnumbered": rules.outnumbered,
            "per officer": rules.per_officer,
            "if the enemy is outnumbered": rules.enemy_outnumbered,
            "if on fire": rules.on_fire,
        }
        return {cause: signed(change) for cause, change in changes.items()}


class Post(Record):
    title: str
    track: pictures.Track


class Flyer(ShipView[Ship], Wording):
    wind_headings = 6

    @property
    def counters(self) -> dict[CounterKind, int]:
        return super().counters | {"fire": 2, "altitude": 2, "boarding": 1}

    @property
    def scenery(self) -> str:
        return "mars"

    @property
    def corner(self) -> str:
        return f"Hull {self.shown['hull_size']}"

    @property
    def subtitle_line(self) -> str:
        return f"{self.subtitle} · hull {self.shown['hull_size']} · {self.shown['tons']} tons"

    @property
    def figures(self) -> list[Figure]:
        return [Figure(self.shown[stat], stat, stat == "ceiling") for stat in ("speed", "ceiling", "lift", "armor")]

    @property
    def mounts(self) -> Sequence[Mount]:
        return [mount for gun in self.model.guns for mount in gun.mounts]

    @property
    def columns(self) -> dict[str, str]:
        return {name: _COLUMN_TITLES[name] for name in projection.gun_columns(self.model)}

    def cells(self, gun: Gun) -> dict[str, object]:
        """Its figure under each column's title, or None."""
        return {title: as_written(gun).get(name) for name, title in self.columns.items()}

    @property
    def has_long_figures(self) -> bool:
        """A narrow column would break such a figure in two, so the guns are written out instead."""
        return any(
            len(str(as_written(gun.figures).get(name, ""))) > (_LONGEST_RANGE if name == "range" else _LONGEST_FIGURE)
            for gun in self.model.guns
            for name in self.columns
        )

    @property
    def crew_title(self) -> str:
        ship = self.model
        modifier = f" ({signed(ship.quality)})" if ship.quality else ""
        aboard = ship.stats.crew and f"{self.shown['crew']} aboard"
        return joined(" · ", f"{ship.design.crew_quality.capitalize()} crew{modifier}", aboard)

    @property
    def roster(self) -> str:
        return ", ".join(map(self.post, self.model.posts))

    def post(self, name: str) -> str:
        count = self.model.posts[name]
        return f"{count}{self.dagger(name)}{NBSP}{_SINGULARS.get(name, name) if count == 1 else name}"

    def posts(self, width: float) -> list[Post]:
        return [Post(self.post(name), pictures.long_track(count, width, 3)) for name, count in self.model.posts.items()]

    def hull_track(self, width: float) -> pictures.Track | None:
        hits = self.model.design.hull_hits
        return pictures.long_track(hits, width, 4, across=40) if hits else None

    @property
    def damage_rows(self) -> list[str]:
        driven = "Rigging" if self.model.drive == "kite" else "Propeller"
        return [*([] if self.model.design.hull_hits else ["Hull"]), driven, "Rudder", "Fire, criticals"]

    def rebels(self, mutiny: Mutiny) -> str:
        whole = mutiny.parties and f"{counted(mutiny.parties, 'party', 'parties')} of {mutiny.rules.party_size}"
        return joined(" and ", whole, mutiny.left_over and f"1 party of {mutiny.left_over}") or "no parties"


class MarsReference(ReferenceView[Tables], Wording):
    @property
    def overloads(self) -> list[str]:
        """For each face of the die."""
        boiler = self._tables.boiler
        return [
            "the boiler explodes"
            if face in boiler.explodes_on
            else f"speed {signed(change)}"
            if change
            else "no change"
            for face, change in enumerate(boiler.speed_change, 1)
        ]


def _is_roomy(columns: Sequence[Result]) -> bool:
    return len(columns) <= _MOST_ROOMY_COLUMNS


VIEWS = Views({"ship": Flyer, REFERENCE: MarsReference})

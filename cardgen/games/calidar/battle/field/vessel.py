"""A ship or monster in battle: all that its record sheet would show."""

from cardgen.games.calidar.battle.field.armament import Armament
from cardgen.games.calidar.battle.field.events import Fate
from cardgen.games.calidar.battle.field.helm import Helm
from cardgen.games.calidar.battle.field.hexes import Hex
from cardgen.games.calidar.battle.field.wind import Wind
from cardgen.games.calidar.rules.model import UNHARMED, Monster, PriorDamage, Ship
from cardgen.games.calidar.rules.tables import Tables

NOT_UNTIL_ROLLED = 1_000_000  # the round in which an attack is ready, while it waits for a roll


class Vessel:
    def __init__(self, number: int, side: int, model: Ship | Monster, armament: Armament) -> None:
        self.number = number
        self.side = side
        self.model = model
        self.ship = ship = model if isinstance(model, Ship) else None
        self.swarm = model.swarm if isinstance(model, Monster) else None
        self.armament = armament
        self.needed_to_hit = model.needed_to_hit
        self.wards = model.effects.immune | model.effects.resists
        self.place: Hex = 0
        self.heading = 0
        self.is_out = False
        self.fate: Fate | None = None  # how she went out
        self.is_anchored = bool(ship and ship.design.anchored)
        self.carrier: Vessel | None = None  # until she is launched
        self.aboard: list[Vessel] = []
        self.worth = model.stats.points  # without those that she carries

        self.sr = model.stats.sr
        self.crew = ship.stats.crew if ship else 0
        self.losses = UNHARMED
        self.commander = ship.quality.boarding_for_commander if ship else 0
        sails = ship.rig if ship else None
        self.masts = [sails.sets] * sails.masts if sails else []  # standing, in each row
        self.counts = [station.count for station in armament.stations]  # weapons left
        self.ready = [0] * len(self.counts)  # the round from which each station can shoot
        self.fires: list[int] = []  # the damage of each
        self.is_broken = False  # a swarm that fights on at half its bonuses
        self.is_silenced = False  # with one row of masts left

        self.initiative = 0
        self.mv = 0  # at the start of its move
        self.has_attacked = False
        self.last_good_volley = 0  # the round, by her captain's judgement
        self.last_run = model.stats.mv  # the hexes of her last move, from which enemies guess her next
        self.has_moved = False
        self.is_busy = False  # fighting fires in this phase
        self.is_separating = False
        self.made_emergency_maneuver = False
        self.grappled: Vessel | None = None
        self.following: Vessel | None = None
        if model.prior:
            self._start_damaged(model.prior)
        self.first_sr = self.sr

    def _start_damaged(self, prior: PriorDamage) -> None:
        self.worth = prior.points
        self.sr -= prior.sr
        self.is_broken = bool(self.swarm and self.sr <= self.swarm.breaks_at)
        if self.ship:
            self.lose_crew(prior.crew)
            self.commander *= not prior.has_lost_commander
            self.masts = [standing - lost for standing, lost in zip(self.masts, prior.masts, strict=True)]
            self.is_silenced = self.ship.is_unstable_with(self.masts)
            self.counts = [station.count - prior.lost_at(station.mount) for station in self.armament.stations]

    @property
    def is_lost(self) -> bool:
        return self.is_out and self.fate != "escaped"

    @property
    def to_hit(self) -> int:
        if isinstance(self.model, Ship):
            return self.model.quality.to_hit + self.losses.to_hit
        return self.model.stats.hit_bonus // (1 + self.is_broken) + self.model.effects.to_hit

    @property
    def strength(self) -> int:
        """The life points of her crew, which set the odds of a boarding."""
        return self.crew * self.ship.crew_life if self.ship else 0

    @property
    def boarding(self) -> int:
        return self.commander + (self.ship.quality.boarding_for_crew if self.ship else 0)

    @property
    def can_steer(self) -> bool:
        if self.ship:
            return not self.is_anchored and self.ship.steers_with(self.masts)
        return self.model.movement is not None

    @property
    def can_shoot(self) -> bool:
        return any(self.counts) and not self.is_silenced

    @property
    def carries_sail(self) -> bool:
        return any(self.masts) and not self.is_silenced

    @property
    def will_move(self) -> bool:
        return not (self.has_moved or self.grappled or self.is_separating or self.is_anchored)

    def take_aboard(self, vessels: list["Vessel"]) -> None:
        self.aboard = vessels
        for vessel in vessels:
            vessel.carrier, self.worth = self, max(0, self.worth - vessel.worth)

    def lose_crew(self, lost: int) -> None:
        assert self.ship
        self.crew = max(0, self.crew - lost)
        self.losses = self.ship.thresholds.crew_loss(self.ship.stats.crew - self.crew)

    def speeds(self, strength: str) -> list[int]:
        """MV at each point of sail."""
        return self.ship.speeds_with(self.masts, strength) if self.ship else self.model.stats.mv_table[strength]

    def helm(self, wind: Wind, tables: Tables) -> Helm:
        """How she handles in this wind, from her present heading."""
        speeds, handling = self.speeds(wind.strength), tables.handling
        points = tuple([wind.point_of_sail(self.heading + turn, tables.wind.headings) for turn in range(6)])
        is_crippled = bool(self.ship and self.sr <= self.ship.thresholds.crippled_at)
        straight = self.model.stats.turn + tables.turning.crippled_hexes * is_crippled
        return Helm(
            speeds=tuple([speeds[point] for point in points]),
            points=points,
            hexes_before_a_turn=straight if self.can_steer else None,
            is_winged=bool(self.model.movement and self.model.movement.drive == "wings"),
            turn_cost=handling.turn_cost,
            tight_turn_cost=handling.tight_turn_cost,
            tight_turn_mv=handling.tight_turn_mv,
            modifier=tables.turning.modifier,
            emergency_sides=tables.turning.emergency_sides,
            climb_cost=handling.winged_climb_cost,
        )

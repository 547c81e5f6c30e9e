"""Replays a battle's log against docs/guide/playing.md and the author's rules.

It reads only the cards, the tables and the log. Its geometry and its bookkeeping are its own, and of the engine it
borrows just the events and the numbering of hexes. Each event must be the one that the rules call for next, with
just the dice that they call for.
"""

import math
import re
from collections import Counter, deque
from fractions import Fraction

from cardgen.games.calidar.battle.field import events as told
from cardgen.games.calidar.battle.field.hexes import column_and_row
from cardgen.games.calidar.battle.field.wind import Wind
from tests.games.calidar.battle.pieces import Gun, Piece, hexes_between, neighbour, off_the_bow

STRENGTHS = ["light", "moderate", "strong", "gale"]


class Foul(AssertionError):
    pass


def require(condition, rule):
    if not condition:
        raise Foul(rule)


def share(percent, whole):
    return -(-percent * whole // 100)


class Referee:
    def __init__(self, field, log=None):
        self.tables = field.tables
        self.has_prizes = any(objective.kind == "capture" for objective in field.battlefield.objectives)
        self.pieces = [Piece(vessel.number, vessel.side, vessel.model, self.tables) for vessel in field.vessels]
        self.log, self.dice = deque(field.log if log is None else log), deque()
        self.round = self.last_fought = 0
        self.melees = []  # boarders, defenders and column

    # Reading the log

    def comes(self, kind, who=None):
        return bool(self.log) and isinstance(self.log[0][0], kind) and (not who or self.log[0][0].who == who.number)

    def take(self, kind, who=None):
        require(not self.dice, "dice were rolled for nothing")
        require(self.comes(kind, who), f"{kind.__name__} was due in round {self.round}, not {list(self.log)[:1]}")
        event, dice = self.log.popleft()
        self.dice = deque(dice)
        return event

    def holds(self, event, **fields):
        for name, value in fields.items():
            require(getattr(event, name) == value, f"{name} should be {value} in round {self.round}: {event}")

    def roll(self, sides):
        require(self.dice and self.dice[0][0] == sides and 1 <= self.dice[0][1] <= sides, f"a d{sides} was due")
        return self.dice.popleft()[1]

    def one_of(self, choices):
        return choices[self.roll(len(choices)) - 1] if len(set(choices)) > 1 else choices[0]

    # Questions

    def fighting(self, side=None):
        return [piece for piece in self.pieces if not piece.is_out and side in (None, piece.side)]

    def enemies(self, piece):
        return self.fighting(1 - piece.side)

    @property
    def is_decided(self):
        return not (self.fighting(0) and self.fighting(1))

    def on_map(self, place):
        return 0 <= place[0] < self.tables.setup.columns and 0 <= place[1] < self.tables.setup.rows

    def point(self, heading):
        degrees = (60 * heading - 30 * self.source) % 360
        return self.tables.wind.headings[min(degrees, 360 - degrees) // 30] - 1

    def mv(self, piece, heading=None):
        point = self.point(piece.heading if heading is None else heading)
        whole = piece.stats.mv_table[self.strength][point]
        if not piece.rows:
            return whole
        built = piece.design.sails.sets * piece.design.sails.masts
        if not piece.has_dropped_sail and (built - sum(piece.rows)) * 100 < built * self.tables.damage.masts_percent:
            return whole
        drives = {name: table[self.strength][point] for name, table in piece.model.movement.by_drive.items()}
        sails = drives.pop("sails", whole)
        return max([sails // 2 if any(piece.rows) and not piece.has_dropped_sail else 0, *drives.values()])

    def for_crew_lost(self, piece, penalties):
        lost, stages = piece.stats.crew - piece.crew if piece.is_ship else 0, self.tables.damage.crew_lost_percent
        reached = [
            own for at, own in zip(stages, penalties, strict=True) if lost and lost * 100 >= at * piece.stats.crew
        ]
        return reached[-1] if reached else 0

    def for_swarm(self, piece, each):
        return piece.swarm * each // (2 if piece.is_broken else 1)

    def needed(self, target):
        sizes = self.tables.targets
        if target.is_ship:
            size = sizes.ships[sum(target.design.length >= feet for feet in sizes.ship_feet)]
        else:
            size = sizes.monsters[target.design.size]
        return self.tables.structure.hit_score_base + target.stats.ar - size

    def modifier(self, piece):
        if not piece.is_ship:
            return piece.effect("to_hit") + self.for_swarm(piece, self.tables.swarms.hit_percent)
        losses = self.for_crew_lost(piece, self.tables.damage.crew_to_hit)
        return piece.effect("to_hit") + self.tables.experience[piece.design.experience] + losses

    def swarms_on(self, piece):
        return [own for own in self.enemies(piece) if piece.is_ship and own.swarm and own.place == piece.place]

    def targets(self, piece):
        return self.swarms_on(piece) or self.enemies(piece)

    # The round

    def judge(self):
        setup = self.take(told.SetUp)
        headings = [self.roll(6) % 6, self.roll(6) % 6]
        self.source, self.strength = self.roll(12) % 12, self.tables.setup.wind
        self.holds(setup, wind=Wind(self.source, self.strength))
        for piece, state in zip(self.pieces, setup.vessels, strict=True):
            piece.place, piece.heading = column_and_row(state.place), headings[piece.side]
            require(self.on_map(piece.place), "set up off the map")
        self.states(setup)
        gaps = [hexes_between(a.place, b.place) for a in self.fighting(0) for b in self.fighting(1)]
        require(min(gaps) == self.tables.setup.apart, "the sides start the set distance apart")
        while not self.is_decided and self.has_rounds_left:
            self.round += 1
            self.play_round()
        self.holds(self.take(told.Ended), **self.result(), rounds=self.round)
        require(not self.log and not self.dice, "the log goes on after the end")

    @property
    def has_rounds_left(self):
        limits = self.tables.victory
        return self.round < limits.rounds and self.round - self.last_fought < limits.quiet_rounds

    def result(self):
        left = [side for side in (0, 1) if self.fighting(side)]
        return {"winner": left[0], "way": "last_side"} if len(left) == 1 else {"winner": None, "way": None}

    def end_phase(self, letter):
        """Nothing happens, unless the battle has objectives."""

    def states(self, event):
        for piece, state in zip(self.pieces, event.vessels, strict=True):
            require(column_and_row(state.place) == piece.place, f"{state} should be at {piece.place}")
            self.holds(state, heading=piece.heading, sr=piece.sr, crew=piece.crew, is_out=piece.is_out)
            self.holds(state, fires=len(piece.fires))

    def play_round(self):
        self.weather()
        order = self.initiative()
        self.holds(self.take(told.PhaseBegan), letter="C")
        self.battle_phase(order, is_last=False)
        self.end_phase("C")
        if not self.is_decided:
            self.holds(self.take(told.PhaseBegan), letter="D")
            for piece in sorted(order, key=lambda piece: (-self.mv(piece), order.index(piece))):
                if not (piece.is_out or self.is_decided):
                    self.move(piece)
            self.end_phase("D")
        if not self.is_decided:
            self.holds(self.take(told.PhaseBegan), letter="F")
            self.battle_phase(order, is_last=True)
            self.end_phase("F")
        self.states(self.take(told.RoundEnded))

    def weather(self):
        event, rules = self.take(told.RoundBegan), self.tables.weather
        shown, before = self.roll(rules.die), Wind(self.source, self.strength)
        self.source = (self.source + (shown in rules.veers_on.faces) - (shown in rules.backs_on.faces)) % 12
        step = STRENGTHS.index(self.strength) + (shown in rules.rises_on.faces) - (shown in rules.drops_on.faces)
        self.strength = STRENGTHS[min(3, max(0, step))]
        wind = Wind(self.source, self.strength)
        self.holds(event, number=self.round, wind=wind, has_shifted=wind != before)
        for piece in self.fighting():
            if mended := min(piece.effect("mends"), piece.stats.sr - piece.sr):
                piece.sr += mended
                self.holds(self.take(told.Mended, piece), amount=mended, sr_left=piece.sr)
            if self.strength == "gale" and any(piece.rows) and not piece.has_dropped_sail and not piece.is_out:
                event = self.take(told.GaleWeathered, piece)
                self.holds(
                    event, row=self.random_mast(piece.rows) if self.roll(6) in rules.gale_mast_on.faces else None
                )
                if event.row is not None:
                    self.lose_mast(piece, event.row)
                    self.settle(piece)
            for index, gun in enumerate(piece.guns):
                if gun.ready == math.inf and gun.left and not piece.is_out:
                    event = self.take(told.Recharged, piece)
                    self.holds(event, station=index, is_ready=self.roll(6) >= gun.least_roll)
                    gun.ready = self.round if event.is_ready else math.inf

    def initiative(self):
        rules, ranks = self.tables.initiative, {}
        for piece in self.fighting():
            event = self.take(told.Initiative, piece)
            total = self.roll(rules.die) - piece.commander - piece.effect("initiative")
            total += rules.emergency * piece.was_in_emergency
            self.holds(event, total=total + self.for_crew_lost(piece, self.tables.damage.crew_initiative))
            ranks[piece] = (event.total, -self.mv(piece))
            piece.was_in_emergency, piece.has_attacked, piece.may_follow = False, False, []
        return self.ranked(ranks)

    def ranked(self, ranks):
        order = []
        for rank in sorted(set(ranks.values())):
            tied = [piece for piece in ranks if ranks[piece] == rank]
            if len(tied) > 1:
                self.holds(self.take(told.TieBroken), order=tuple(piece.number for piece in tied))
                tied = self.ranked({piece: self.roll(self.tables.initiative.die) for piece in tied})
            order += tied
        return order

    def battle_phase(self, order, is_last):
        for melee in list(self.melees):
            self.open_melee(melee)
        busy = [piece for piece in order if piece.fires and not (piece.is_out or self.is_decided) and self.burn(piece)]
        for piece in order:
            if not (piece.is_out or piece.has_attacked or piece.grappled or piece.has_dropped_sail or piece in busy):
                self.attack(piece, is_last)

    # Moving

    def move(self, piece):
        if piece.grappled or piece.is_separating:
            piece.is_separating = False
            return
        event, start = self.take(told.Moved, piece), piece.place
        self.holds(event, mv=self.mv(piece))
        path, run = self.steer(piece, event.steps)
        require(path == [*map(column_and_row, event.path)], f"the steps lead along {path}: {event}")
        require(all(map(self.on_map, path)), "nobody may leave the map")
        self.holds(event, heading=piece.heading)
        if drift := self.drift(piece):
            path, run = path + drift, 0
        self.bring_followers(piece, path)
        if piece.is_ship:
            self.meet(piece, run, has_entered=piece.place != start)
        elif piece.can_steer:
            piece.may_follow = [enemy for enemy in self.enemies(piece) if enemy.place == piece.place]

    def steer(self, piece, steps):
        """Her path, and the straight run that it ends in."""
        rules, turning, path = self.tables.handling, self.tables.turning, [piece.place]
        require(piece.can_steer or set(steps) <= {"ahead"}, "she cannot turn")
        if any(step.startswith("emergency") for step in steps):
            require(len(set(steps)) == 1 and len(steps) <= turning.emergency_sides, "an emergency is the whole move")
            piece.heading = (piece.heading + len(steps) * (-1 if steps[0].endswith("port") else 1)) % 6
            piece.was_in_emergency = True
            return path, 0
        lost = piece.stats.sr - piece.sr
        is_crippled = piece.is_ship and lost * 100 >= piece.stats.sr * self.tables.damage.crippled_percent
        needed = piece.stats.turn + (turning.crippled_hexes if is_crippled else 0)
        mv, spent, run, tight_turns = self.mv(piece), 0, 0, 0
        for number, step in enumerate(steps):
            is_tight = step.startswith("tight")
            cost = 1 if step == "ahead" else rules.tight_turn_cost if is_tight else rules.turn_cost
            require(cost <= max(0, mv - spent), f"no MV is left for step {number} of {steps}")
            spent += cost
            if step == "ahead":
                piece.place, run = neighbour(piece.place, piece.heading), run + 1
                path.append(piece.place)
                continue
            require(run or not number, "turns need a hex between them")
            require(is_tight == (run < needed), f"a turn after {run} of {needed} hexes is not {step}")
            tight_turns += is_tight
            require(not is_tight or mv <= rules.tight_turn_mv, "too fast for a tight turn")
            require(tight_turns <= 1 or piece.is_winged, "only wings make several tight turns")
            before, run = self.point(piece.heading), 0
            piece.heading = (piece.heading + (-1 if step.endswith("port") else 1)) % 6
            if self.point(piece.heading) != before:
                mv = self.mv(piece) + turning.modifier
        return path, run

    def drift(self, piece):
        path = [piece.place]
        if piece.is_ship and piece.model.hull.airship and piece.design.engine and self.point(piece.heading) == 2:
            downwind = math.ceil((30 * self.source + 180) / 60) % 6
            while len(path) <= self.tables.drift[self.strength] and self.on_map(neighbour(path[-1], downwind)):
                path.append(neighbour(path[-1], downwind))
        if path[1:]:
            self.carry(piece, path, None)
        return path[1:]

    def carry(self, piece, path, leader):
        event = self.take(told.Carried, piece)
        self.holds(event, leader=leader)
        require([*map(column_and_row, event.path)] == path, f"{event} should go along {path}")
        piece.place = path[-1]

    def bring_followers(self, leader, path):
        for monster in self.enemies(leader):
            if leader in monster.may_follow and monster.place != leader.place:
                # With several enemies in its hex, it has the choice.
                if len(monster.may_follow) > 1 and not self.comes(told.Carried, monster):
                    monster.may_follow.remove(leader)
                    continue
                monster.may_follow = [leader]
                self.carry(monster, path, leader.number)
                self.bring_followers(monster, path)

    def meet(self, ship, run, has_entered):
        rules, is_deliberate = self.tables.contact, False
        here = [other for other in self.fighting() if other.is_ship and other.place == ship.place and other is not ship]
        foes = [other.number for other in here if other.side != ship.side]
        if self.comes(told.Shot, ship) and self.log[0][0].station is None:
            event, rams = self.take(told.Shot), [weapon for weapon in ship.model.weapons if weapon.ram]
            require(rams and event.target in foes and has_entered and run >= rules.ram_run, "no right to ram")
            self.shot(ship, Gun(rams[0].damage, None, 1, "ram"), event)
            if recoil := share(rules.ram_recoil_percent, event.damage or 0):
                self.holds(self.take(told.Recoiled, ship), damage=recoil)
                ship.sr -= recoil
                self.settle(ship)
            is_deliberate = True
        if self.comes(told.Grappled, ship):
            event, self.last_fought = self.take(told.Grappled), self.round
            other = self.pieces[event.other]
            require(event.other in foes and not (other.grappled or other.is_out or ship.is_out), "no right to grapple")
            require(not self.swarms_on(ship), "a swarmed crew cannot grapple")
            self.holds(event, holds=self.roll(6) in rules.grapples_on.faces)
            if event.holds:
                self.begin_melee(ship, other)
        elif here and has_entered and not is_deliberate:
            event = self.take(told.Collided, ship)
            require((other := self.pieces[event.other]) in here, "they are not in one hex")
            if self.roll(6) not in rules.collides_on.faces:
                return self.holds(event, damage=None)
            self.holds(event, other=self.one_of([own.number for own in here]))
            self.holds(event, damage=self.throw_rating(rules.collision))
            ship.sr, other.sr = ship.sr - event.damage, other.sr - event.damage
            self.settle(ship)
            self.settle(other)
        return None

    # Attacking

    def attack(self, piece, is_last):
        was_swarmed = self.swarms_on(piece)  # if so, a weapon may have had its turn before the swarm was gone
        loaded = [index for index, gun in enumerate(piece.guns) if gun.left and gun.ready <= self.round]
        fired = Counter()
        while self.comes((told.Shot, told.AreaAttack), piece):
            event = self.take(type(self.log[0][0]))
            require(event.station in loaded, f"it is destroyed or not ready: {event}")
            gun, target = piece.guns[event.station], self.pieces[event.target]
            require(target in self.targets(piece) and piece.bears(gun, target.place), f"it does not bear: {event}")
            require(isinstance(event, told.AreaAttack) == gun.is_area, "the wrong kind of attack")
            fired[event.station] += 1
            require(fired[event.station] <= gun.left * gun.shots, f"too many shots: {event}")
            gun.ready, piece.has_attacked = self.round + (gun.every or math.inf), True
            if gun.is_area:
                self.area_attack(piece, gun, event)
            elif not self.shot(piece, gun, event):
                self.stray(piece, gun, event)
        styles = {index if piece.guns[index].style == "area" else piece.guns[index].style for index in fired}
        require(len(styles) <= 1, "close attacks, or ranged ones, or one area attack")
        # No captain wastes a good shot, so one that is left over shows a rule that is held too strictly.
        targets = [enemy for enemy in self.enemies(piece) if enemy in was_swarmed or not was_swarmed]
        for index in loaded if fired or is_last else ():
            gun = piece.guns[index]
            is_allowed = not styles or styles & {index, gun.style}
            if is_allowed and any(self.is_good_shot(piece, gun, own) for own in targets if piece.bears(gun, own.place)):
                require(fired[index] == gun.left * gun.shots, f"{piece.number} spared {index} in round {self.round}")

    def is_good_shot(self, piece, gun, enemy):
        """A captain may save a weapon that recharges, and spare a swarm on a friend, a prize, or one who is immune."""
        is_on_friend = enemy.swarm and any(own.place == enemy.place for own in self.pieces if own.side == piece.side)
        is_immune = all(element in enemy.model.effects.immune for element, _ in gun.damage.parts)
        return not (gun.every != 1 or (is_on_friend and enemy.place != piece.place) or is_immune or self.has_prizes)

    def stray(self, piece, gun, miss):
        swarm = self.pieces[miss.target]
        beneath = [own.number for own in self.fighting(piece.side) if own.is_ship and own.place == swarm.place]
        if piece.is_ship and swarm.swarm and beneath and piece.number not in beneath:
            event = self.take(told.Shot, piece)
            require(event.target in beneath and event.station == miss.station, "a stray shot went elsewhere")
            self.shot(piece, gun, event, is_stray=True)

    def throw_dice(self, terms, plus):
        rolled, options = sum(self.roll(sides) for count, sides in terms for _ in range(count)), self.tables.options
        if options.plus_is_percent:
            return max(0, math.ceil(rolled + Fraction(rolled * plus * options.plus_percent, 100)))
        return max(0, rolled + plus)

    def throw_rating(self, text):
        count, rating, plus = re.fullmatch(r"(\d)(\w+)\+?(\d*)", text).groups()  # such as 3M+3
        return self.throw_dice([(int(count), self.tables.ratings[rating])], int(plus or 0))

    def throw(self, piece, damage):
        """The damage of each element."""
        extras = [self.for_swarm(piece, self.tables.swarms.damage)] + [0] * len(damage.parts)
        return {
            element: self.throw_dice(dice.terms, dice.bonus + extra)
            for (element, dice), extra in zip(damage.parts, extras, strict=False)
        }

    def taken(self, target, thrown, times=1):
        """All of it, and its fire."""
        parts = {element: target.taken(element, amount * times) for element, amount in thrown.items()}
        return sum(parts.values()), parts.get("fire", 0)

    def shot(self, piece, gun, event, is_stray=False):
        rules, target, self.last_fought = self.tables.hitting, self.pieces[event.target], self.round
        roll, modifier, needed = self.roll(100), self.modifier(piece), self.needed(target)
        is_critical, margin = roll >= rules.always_hits, roll + modifier - needed
        hits = is_critical or (margin >= 0 and roll > rules.always_fails)
        picked = self.picked(piece, margin, is_stray or gun.is_starfolk)
        has_bag = target.is_ship and target.design.hull == "dirigible" and picked != "spot"
        bounces = hits and has_bag and gun.is_parabolic and self.roll(6) in self.tables.hit_effects.bounces_on.faces
        self.holds(event, roll=roll, modifier=modifier, needed=needed, is_critical=is_critical, has_bounced=bounces)
        self.holds(event, is_stray=is_stray, distance=hexes_between(piece.place, target.place))
        if bounces or not hits:
            self.holds(event, damage=None, sr_left=target.sr)
            return hits
        options, is_located = self.tables.options, target.is_ship and gun.style != "ram"
        may_ignite = is_critical and options.critical_fires and target.is_ship and not target.has("immune", "fire")
        ignites = may_ignite and (not is_located or getattr(self.log[0][0], "part", None) == "hull")
        damage, fire = self.taken(target, self.throw(piece, gun.damage), 2 if is_critical and not ignites else 1)
        whole = damage
        if options.proportional_damage and margin < rules.full_damage:
            damage, fire = share(50, damage), share(50, fire)
        target.sr -= damage
        self.holds(event, damage=damage, sr_left=target.sr)
        if is_located and (target.sr > 0 or may_ignite):
            self.hit_effect(piece, gun, target, picked, whole)
        self.settle(target)
        if not ignites:
            self.kindle(target, fire)
        elif damage and not target.is_out:
            target.fires.append(fire + target.taken("fire", damage - fire))
            self.holds(self.take(told.Kindled, target), damage=target.fires[-1], is_critical=True)
        return True

    def area_attack(self, piece, gun, event):
        rules, target, self.last_fought = self.tables.defense, self.pieces[event.target], self.round
        thrown = self.throw(piece, gun.damage)
        damage, fire = self.taken(target, thrown)
        element = next(filter(None, thrown), "none")
        breathed = [element for own in target.guns if own.is_area for element, _ in own.damage.parts]
        if not target.is_ship and target.design.body == "dragon" and element in breathed:
            passes = True
        else:
            roll, bonus = self.roll(100), target.effect("defense") + target.commander * rules.per_commander
            is_scaled = target.is_ship and target.model.scales == element
            passes = roll + bonus > 100 - rules.check_percent or (is_scaled and roll >= rules.dragon_scales)
        if passes:
            damage, fire = (share(self.tables.monster_attacks.checked_percent, part) for part in (damage, fire))
        target.sr -= damage
        self.holds(event, is_checked=passes, damage=damage, sr_left=target.sr)
        self.holds(event, distance=hexes_between(piece.place, target.place))
        self.settle(target)
        self.kindle(target, fire)

    # Damage

    def picked(self, piece, margin, cannot_pick):
        if cannot_pick:
            return "nothing"
        if margin >= self.tables.hitting.picks_spot or not piece.is_ship:
            return "spot"
        return "section" if margin >= self.tables.hitting.picks_section else "nothing"

    def hit_effect(self, piece, gun, target, picked, damage):
        event, rules, picks = self.take(told.HitEffect, target), self.tables.hit_effects, picked == "spot"
        angle = off_the_bow(target, piece.place) if piece.place != target.place else None
        self.holds(event, picked=picked)
        if angle in (0, 180):
            self.holds(event, section="aft" if angle else "fore")
        elif picked == "nothing":
            require(self.roll(6) in self.tables.deck.hit_on[event.section].faces, f"the wrong section: {event}")
        far_side = None if gun.is_parabolic or angle in (None, 0, 180) else "port" if angle < 180 else "starboard"
        weapons = [
            index
            for index, own in enumerate(target.guns)
            for _ in range(own.left)
            if own.at == event.section and own.side != far_side
        ]
        masts = [
            0 if far_side and side == far_side else own for own, side in zip(target.rows, target.row_sides, strict=True)
        ]
        column = rules.airship if target.model.hull.airship else rules.masted if target.rows else rules.other
        has = {"crew": target.crew, "mast": any(masts), "weapon": weapons, "hull": True}
        if picks:
            require(has[event.part], f"she has no such part there: {event}")
        else:
            shown = self.roll(rules.die)
            part = next((part for part, rolls in column.items() if shown in rolls.faces), "hull")
            self.holds(event, part=part if has[part] else "hull")
        is_harmed = damage > 0 and damage >= getattr(rules.least_damage, event.part, 0)
        self.holds(event, withstands=event.part != "hull" and not is_harmed)
        if event.part == "crew" and is_harmed:
            bonus = gun.damage.total.bonus + self.for_swarm(piece, self.tables.swarms.damage)
            self.holds(event, amount=min(target.crew, max(rules.least_casualties, bonus)))
            target.crew -= event.amount
        elif event.part == "mast":
            require(masts[event.amount] if picks else event.amount == self.random_mast(masts), "the wrong mast")
            if is_harmed:
                self.lose_mast(target, event.amount)
        elif event.part == "weapon":
            require(event.amount in weapons if picks else event.amount == self.one_of(weapons), "the wrong weapon")
            target.guns[event.amount].left -= is_harmed

    def random_mast(self, rows):
        return self.one_of([row for row, standing in enumerate(rows) for _ in range(standing)])

    def lose_mast(self, ship, row):
        had_dropped_sail = ship.has_dropped_sail
        ship.rows[row] -= 1
        if ship.has_dropped_sail and not had_dropped_sail:
            event, rolls_over = (
                self.take(told.Silenced, ship),
                self.roll(6) in self.tables.hit_effects.rolls_over_on.faces,
            )
            damage = self.throw_rating(self.tables.damage.loose_cargo) if rolls_over else None
            ship.sr -= damage or 0
            self.holds(event, damage=damage, sr_left=ship.sr)

    def kindle(self, ship, fire):
        if ship.is_ship and fire > 0 and not ship.is_out:
            event = self.take(told.Kindled, ship)
            self.holds(event, damage=fire if self.roll(6) in self.tables.fire.catches_on.faces else None)
            ship.fires += [fire] if event.damage else []

    def burn(self, ship):
        """Whether her crew is busy with it."""
        is_locked = bool(ship.grappled or self.swarms_on(ship))
        is_fought = not is_locked and self.comes(told.Burned, ship) and self.log[0][0].is_fought  # her captain chooses
        for fire in list(ship.fires):
            if ship.is_out:
                break
            event = self.take(told.Burned, ship)
            if is_fought and self.roll(6) in self.tables.fire.put_out_on.faces:
                ship.fires.remove(fire)
                self.holds(event, is_fought=True, damage=None, sr_left=ship.sr)
            else:
                ship.sr -= fire
                self.holds(event, is_fought=is_fought, is_locked=is_locked, damage=fire, sr_left=ship.sr)
                self.settle(ship)
        return is_fought

    def settle(self, piece):
        can_shoot = any(gun.left for gun in piece.guns) and not piece.has_dropped_sail
        is_breaking = (piece.stats.sr - piece.sr) * 100 >= piece.stats.sr * self.tables.swarms.breaks_percent
        if piece.is_out:
            return
        if piece.sr <= 0:
            self.put_out(piece, "wrecked" if piece.is_ship else "killed")
        elif piece.is_ship and piece.stats.crew and not piece.crew:
            self.put_out(piece, "crewless")
        elif piece.is_ship and not (can_shoot or piece.can_steer or piece.grappled):
            self.put_out(piece, "struck")
        elif piece.swarm and is_breaking and self.tables.victory.swarm_flees:
            self.put_out(piece, "fled")
        elif piece.swarm and is_breaking and not piece.is_broken:
            self.take(told.Broke, piece)
            piece.is_broken = True

    def put_out(self, piece, fate):
        self.holds(self.take(told.Out, piece), fate=fate)
        piece.is_out = True
        if other := piece.grappled:
            self.separate(piece)
            if not self.is_decided:
                self.settle(other)

    # Boarding

    def begin_melee(self, boarders, defenders):
        boarders.grappled, defenders.grappled = defenders, boarders
        ratios = [Fraction(*map(int, odds.split(":"))) for odds in self.tables.melee.odds]
        own, theirs = (
            ship.crew * (ship.design.crew_life or self.tables.boarding.crew_life) for ship in (boarders, defenders)
        )
        column = sum(own < ratio * theirs for ratio in ratios[:-1])
        self.holds(
            self.take(told.MeleeBegan), crews=(boarders.crew, defenders.crew), odds=self.tables.melee.odds[column]
        )
        self.melees.append([boarders, defenders, column])

    def separate(self, ship):
        self.melees = [melee for melee in self.melees if ship not in melee]
        for own in (ship.grappled, ship):
            own.grappled, own.is_separating = None, True

    def prowess(self, ship):
        rules, heroes = self.tables.boarding, ship.design.heroes
        for_heroes = rules.epic_hero * bool(heroes.epic) + rules.adventurers * bool(heroes.adventurers)
        for_crew = self.tables.experience[ship.design.experience] * rules.per_ten_percent // 10
        return ship.commander + for_crew + for_heroes + ship.effect("boarding")

    def open_melee(self, melee):
        boarders, defenders, _ = melee
        if not self.comes(told.Withdrew, boarders):
            return self.melee(melee)
        self.holds(self.take(told.Withdrew), other=defenders.number)
        self.separate(boarders)
        return self.after_melee(boarders, defenders)

    def melee(self, melee):
        (boarders, defenders, _), table, self.last_fought = melee, self.tables.melee, self.round
        modifier, (result, *better) = self.prowess(boarders) - self.prowess(defenders), table.results.values()
        event, column = self.take(told.MeleeRolled), melee[2]
        total = self.roll(table.die) + modifier
        result = max(
            (own for own in better if own.least[column] <= total), key=lambda own: own.least[column], default=result
        )
        self.holds(event, boarders=boarders.number, defenders=defenders.number, odds=table.odds[column])
        self.holds(event, modifier=modifier, total=total, outcome=result.outcome)
        if result.outcome.startswith("shift"):
            melee[2] = min(len(table.odds) - 1, max(0, column + (1 if result.outcome == "shift right" else -1)))
            self.melee(melee)
        elif result.outcome != "locked":
            self.end_melee(boarders, defenders, result)

    def end_melee(self, boarders, defenders, result):
        rules = self.tables.boarding
        for ship, severity in ((boarders, result.boarders), (defenders, result.defenders)):
            event, lost = self.take(told.MeleeLosses, ship), share(rules.casualties_percent.get(severity, 0), ship.crew)
            falls = lost > 0 and self.roll(100) <= min(lost, rules.commander_falls_most)
            self.holds(event, lost=lost, has_lost_commander=falls)
            ship.crew, ship.commander = ship.crew - lost, 0 if falls else ship.commander
        self.separate(boarders)
        if result.outcome == "surrender":
            self.put_out(defenders, "surrendered")
        self.after_melee(boarders, defenders)

    def after_melee(self, boarders, defenders):
        self.settle(boarders)
        self.settle(defenders)
        if self.comes(told.CounterBoarded, defenders):
            require(not (boarders.is_out or defenders.is_out), "nobody is left to counter-board")
            require(not self.swarms_on(defenders), "a swarmed crew cannot board")
            self.holds(self.take(told.CounterBoarded), other=boarders.number)
            self.begin_melee(defenders, boarders)

"""A referee who also holds a battle to the objectives and the tiebreak of docs/guide/game-night.md."""

import math
from fractions import Fraction

from cardgen.games.calidar.battle.field import events as told
from tests.games.calidar.battle.referee import Referee


class ObjectiveReferee(Referee):
    def __init__(self, field, log=None):
        super().__init__(field, log)
        self.scenario = field.battlefield
        self.fates, self.met, self.runs = {}, [], [0] * len(self.scenario.objectives)

    def named(self, objective):
        return [[own for own in self.pieces if own.side == one.side][one.index] for one in objective.vessels]

    def is_lost(self, piece):
        return self.fates.get(piece, "escaped") != "escaped"

    @property
    def is_decided(self):
        return bool(self.met) or super().is_decided

    @property
    def has_rounds_left(self):
        return self.round < self.scenario.rounds

    def put_out(self, piece, fate):
        self.fates[piece] = fate
        super().put_out(piece, fate)

    def move(self, piece):
        is_free = not (piece.grappled or piece.is_separating)
        super().move(piece)
        column, row = piece.place
        edges = {"west": column == 0, "east": column == self.scenario.columns - 1}
        edges |= {"north": row == 0, "south": row == self.scenario.rows - 1}
        may_leave = any(edges.get(own.edge) and piece in self.named(own) for own in self.scenario.objectives)
        if is_free and may_leave and not (piece.is_out or piece.grappled):
            self.put_out(piece, "escaped")

    def end_phase(self, letter):
        for index, objective in enumerate(self.scenario.objectives):
            fates = [self.fates.get(piece) for piece in self.named(objective)]
            done = {
                "escape": fates.count("escaped"),
                "destroy": sum(map(self.is_lost, self.named(objective))),
                "capture": fates.count("surrendered") + fates.count("struck"),
            }
            if objective.kind == "hold" and letter == "F":
                self.count_hold(index, objective)
            if done.get(objective.kind, 0) >= objective.need or self.runs[index] == objective.rounds:
                self.met.append(index)

    def count_hold(self, index, objective):
        sides_in = [{piece.side for piece in self.fighting() if piece.place == cell} for cell in objective.cells]
        run = self.runs[index] + 1 if sides_in.count({objective.side}) >= objective.need else 0
        if run or self.runs[index]:
            self.holds(self.take(told.Held), objective=index, rounds=run)
        self.runs[index] = run

    def result(self):
        objectives, usual = self.scenario.objectives, super().result()
        met = self.met or [
            index
            for index, own in enumerate(objectives)
            if own.kind == "survive" and sum(not self.is_lost(piece) for piece in self.named(own)) >= own.need
        ]
        sides = {objectives[index].side for index in met}
        if not self.met and usual["way"] and sides <= {usual["winner"]}:
            return usual
        if len(sides) == 1:
            return {"winner": sides.pop(), "way": objectives[met[0]].kind, "met": tuple(met)}
        left = [0, 0]
        for piece in self.pieces:
            if not self.is_lost(piece):
                left[piece.side] += math.ceil(piece.stats.points * Fraction(piece.sr, piece.stats.sr))
        if not self.scenario.is_won_on_points or left[0] == left[1]:
            return {"winner": None, "way": None}
        return {"winner": left.index(max(left)), "way": "points", "points": tuple(left)}

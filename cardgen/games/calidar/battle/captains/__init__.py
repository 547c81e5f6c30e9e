"""The tactics of simulated captains. They are not rules of the game, but every figure of balance rests on them."""

from cardgen.games.calidar.battle.captains.plain import Captain
from cardgen.games.calidar.battle.captains.seasoned import SeasonedCaptain

__all__ = ["Captain", "SeasonedCaptain"]

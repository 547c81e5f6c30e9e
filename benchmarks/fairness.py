"""The figures of docs/guide/balance.md: make fairness"""

import math
import random
import sys
import tempfile
from pathlib import Path

import yaml

from benchmarks.muster import FLEET, YARDSTICK, fought, matches, muster
from benchmarks.run import report
from cardgen.core.bundled import BATTLES as BATTLES_FOLDERS
from cardgen.games.calidar.battle.batches import Arena
from cardgen.games.calidar.battle.captains import Captain, SeasonedCaptain
from cardgen.games.calidar.battle.engagement import Engagement
from cardgen.games.calidar.battle.sides import fighting_tables
from cardgen.project.loading import load_deck
from cardgen.project.lookup import Lookup
from cardgen.project.settings import Ruleset

BATTLES = 1000
UNSEEN = 300  # random vessels, none of them in the fit
PAIRS, DUELS = 400, 21
FLEETS, ACTIONS = 150, 100
ODD = {
    "As she is": {},
    "Anchored": {"anchored": True},
    "With a garrison of 120": {"marines": 120},
    "Carrying two griffons": {"carries": [{"card": "Griffon", "count": 2}]},
}
WANTED = {"Red Dragon": (25, 80), "Roc": (25, 80), "Wyvern": (10, 80)}  # percent, against the yardstick


def bundled(edition):
    deck = load_deck(rules=Ruleset(None, edition))
    cards, tables = [card for card in deck.cards if card.game == "calidar"], fighting_tables(deck.project)
    models, names = [card.model for card in cards], [card.name for card in cards]
    arena, uneven = Arena(models, tables), Arena(models, tables, (SeasonedCaptain, Captain))
    for index, card in enumerate(cards):
        if card.kind == "ship" and sum(weapon["count"] for weapon in card.weapons) >= 3:
            (tally,) = fought(arena, [((index,), (index,))], BATTLES, card.name)
            (naive,) = fought(uneven, [((index,), (index,))], BATTLES // 2, card.name)
            rounds, draws = tally.rounds(50), tally.draws / BATTLES
            figure = f"{rounds} rounds, {draws:.1%} draws; {naive.share:.0%} against a plain captain"
            yield report(f"{card.name} mirror", figure, "4–15, under 10%", 4 <= rounds <= 15 and draws < 0.1)
    for index, card in enumerate(cards):
        if card.kind == "monster":
            is_lone = card.stats["class"] in "AB" and not card.model.swarm
            least, most = WANTED.get(card.name, (0, 1.99) if is_lone else (0, 100))
            (tally,) = fought(arena, [((index,), (names.index(YARDSTICK),))], BATTLES, card.name)
            percent = 100 * tally.wins(0) / BATTLES
            yield report(f"{card.name} wins", f"{percent:.1f}%", f"{least}–{most:.0f}%", least <= percent <= most)


def unseen(edition):
    cards, arena = muster(UNSEEN, "unseen", edition)
    for stat in ("points", "sr"):
        costs, dice = [card.stats[stat] for card in cards], random.Random("unseen")
        for name, most in (("30% or more", math.inf), ("30 to 60%", 1.6)):
            duels = fought(arena, matches(PAIRS, costs, [1], (1.3, most), dice), DUELS, "duel")
            share = sum(tally.wins(0) > DUELS / 2 for tally in duels) / PAIRS
            goal = 0.9 if stat == "points" and most == math.inf else None
            yield _held(f"Dearer by {name} in {stat}, and wins most duels", share, goal)
        actions = fought(arena, matches(FLEETS, costs, FLEET, (1, 1.05), dice), ACTIONS, "fleet")
        share = sum(tally.share is not None and 0.3 <= tally.share <= 0.7 for tally in actions) / FLEETS
        yield _held(f"Fleets within 5% in {stat}, and no worse than 70–30", share, 0.7 if stat == "points" else None)


def scenarios(edition):
    rules = Ruleset(None, edition)
    deck = load_deck(BATTLES_FOLDERS, rules=rules).sound()
    for name in (own.name for own in deck.definitions if own.kind == "scenario"):
        tally = Engagement.named(Lookup(deck, [name]), [name]).tally(2 * BATTLES, seed=2)
        figure = f"{tally.share:.1%}, {tally.draws / tally.total():.1%} draws, {tally.rounds(50)} rounds"
        yield report(name, figure, "40–60%", 0.4 <= tally.share <= 0.6)


def odd_vessels(edition):
    """Each well-armed bundled ship, made odd, against the plain cards within 30% of her new points."""
    plain = load_deck(rules=Ruleset(None, edition))
    armed = [card for card in plain.cards if sum(weapon["count"] for weapon in card.weapons) >= 3]
    for case, change in ODD.items():
        with tempfile.TemporaryDirectory() as folder:
            variants = [{"name": f"Odd {card.name}", "like": card.name, "override": None} | change for card in armed]
            Path(folder, "odd.yaml").write_text(yaml.safe_dump_all(variants))
            odd = load_deck([Path(folder)], rules=Ruleset(None, edition)).sound().cards
        cards = odd + plain.cards
        costs = [card.stats["points"] for card in cards]
        pairs = [
            ((first,), (second,))
            for first in range(len(odd))
            for second in range(len(odd), len(cards))
            if 1 / 1.3 <= costs[first] / costs[second] <= 1.3
        ]
        tallies = fought(Arena([card.model for card in cards], fighting_tables(plain.project)), pairs, DUELS, case)
        share = sum(tally.wins(0) for tally in tallies) / sum(tally.decided for tally in tallies)
        yield _held(f"{case}, in {len(pairs)} pairs", share, None)


def _held(case, share, goal):
    if goal is None:
        print(f"| {case} | {share:.1%} | | |", flush=True)
        return True
    return report(case, f"{share:.1%}", f"{goal:.0%}", share >= goal)


if __name__ == "__main__":
    chosen = int(sys.argv[1])
    print("| Case | Measured | Target | |\n|---|---|---|---|")
    sys.exit(not all([*unseen(chosen), *bundled(chosen), *scenarios(chosen), *odd_vessels(chosen)]))

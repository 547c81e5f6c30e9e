"""The figures of docs/guide/balance.md: make fairness

python -m benchmarks.fairness EDITION [PART]... measures only some parts.
"""

import random
import sys
from collections import Counter

from benchmarks import conduct, prices
from benchmarks.muster import YARDSTICK, bundled, fought, loaded, matches
from benchmarks.run import report
from cardgen.core.bundled import BATTLES as BATTLES_FOLDERS
from cardgen.games.calidar.battle.captains import Captain, SeasonedCaptain
from cardgen.games.calidar.battle.odds.batches import Arena
from cardgen.games.calidar.battle.odds.engagement import Engagement
from cardgen.project.loading import load_deck
from cardgen.project.lookup import Lookup
from cardgen.project.settings import Ruleset
from cardgen.rules.battlefield import Battlefield
from cardgen.rules.odds import DEVIATIONS

BATTLES = 1000
WANTED = {"Red Dragon": (25, 80)}  # percent, against the yardstick
ARMORS = (5, 20, 30, 45, 60, 100)
ADDITIONS, ADDED_BATTLES = 40, 150


def mirrors(edition):
    cards, arena = bundled(edition)
    uneven = Arena(arena.models, arena.tables, (SeasonedCaptain, Captain))
    for index, card in enumerate(cards):
        if card.kind == "ship":
            (tally,) = fought(arena, [((index,), (index,))], BATTLES // 2, card.name)
            (naive,) = fought(uneven, [((index,), (index,))], BATTLES // 4, card.name)
            rounds, draws = tally.rounds(50), tally.draws / tally.total()
            figure = f"{rounds} rounds, {draws:.1%} draws; {naive.share:.0%} against a plain captain"
            if sum(weapon["count"] for weapon in card.weapons) >= 3:
                yield report(f"{card.name} mirror", figure, "4–15, under 10%", 4 <= rounds <= 15 and draws < 0.1)
            else:
                print(f"| {card.name} mirror, with fewer than three weapons | {figure} | | |")


def monsters(edition):
    cards, arena = bundled(edition)
    yardstick = [card.name for card in cards].index(YARDSTICK)
    for index, card in enumerate(cards):
        if card.kind == "monster":
            is_lone = card.stats["class"] in "AB" and not card.model.swarm
            least, most = WANTED.get(card.name, (0, 4.99) if is_lone else (0, 100))
            (tally,) = fought(arena, [((index,), (yardstick,))], BATTLES, card.name)
            percent = 100 * tally.wins(0) / BATTLES
            yield report(f"{card.name} wins", f"{percent:.1f}%", f"{least}–{most:.0f}%", least <= percent <= most)


def armor(edition):
    dragons = [{"name": f"Dragon {ar:03}", "like": "Red Dragon", "ar": ar} for ar in ARMORS]
    cards, arena = loaded([*dragons, {"name": "Yardstick", "like": YARDSTICK}], edition)
    tallies = fought(arena, [((index,), (len(ARMORS),)) for index in range(len(ARMORS))], BATTLES, "armor")
    for ar, card, tally in zip(ARMORS, cards, tallies, strict=False):
        print(f"| Red Dragon with AR {ar} | {card.stats['points']} points, wins {tally.wins(0) / BATTLES:.0%} | | |")
    wins = [tally.wins(0) for ar, tally in zip(ARMORS, tallies, strict=True) if ar <= 60]
    yield report("Each step of AR up to 60 wins more", wins == sorted(wins), True, wins == sorted(wins))


def scenarios(edition):
    deck = load_deck(BATTLES_FOLDERS, rules=Ruleset(None, edition)).sound()
    for name in (own.name for own in deck.definitions if own.kind == "scenario"):
        tally = Engagement.named(Lookup(deck, [name]), [name]).tally(BATTLES, seed=2)
        figure = f"{tally.share:.1%}, {tally.draws / tally.total():.1%} draws, {tally.rounds(50)} rounds"
        yield report(name, figure, "40–60%", 0.4 <= tally.share <= 0.6)


def captains(edition):
    (cards, arena), dice, found, vessels = bundled(edition), random.Random("conduct"), Counter(), 0
    for number in range(BATTLES):
        size = dice.choice((1, 1, 2, 3))
        match = tuple(tuple(dice.choices(range(len(cards)), k=size)) for _ in range(2))
        found.update(conduct.blunders(arena.fought_battle(match, "conduct", number)))
        vessels += 2 * size
    for blunder, most in conduct.MOST.items():
        yield report(
            f"A vessel {blunder}", f"{found[blunder]} of {vessels}", f"{most:.0%}", found[blunder] <= most * vessels
        )


def added_vessels(edition):
    """Even fleets fight for 10 rounds, so that many battles go to the tiebreak. One side then gets a cheap vessel."""
    (cards, plain), dice = bundled(edition), random.Random("added")
    costs, setup = [card.stats["points"] for card in cards], plain.tables.setup
    field = Battlefield(setup.columns, setup.rows, rounds=10, is_won_on_points=True)
    arena, cheap = (
        Arena(plain.models, plain.tables, battlefield=field),
        [at for at, own in enumerate(costs) if own < 60],
    )
    before = [pair[:: dice.choice((1, -1))] for pair in matches(ADDITIONS, costs, (1, 2, 3), (1, 1.15), dice)]
    after = [((*own, cheap[number % len(cheap)]), other) for number, (own, other) in enumerate(before)]
    gains, lowered = [], 0
    for old, new in zip(*(fought(arena, pairs, ADDED_BATTLES, "added") for pairs in (before, after)), strict=True):
        gains.append(gain := (new.wins(0) - old.wins(0)) / ADDED_BATTLES)
        share = (new.wins(0) + old.wins(0)) / 2 / ADDED_BATTLES
        lowered += gain < -DEVIATIONS * (2 * share * (1 - share) / ADDED_BATTLES) ** 0.5
    figure = f"{lowered} lowered; changes from {min(gains):+.0%} to {max(gains):+.0%}"
    yield report(f"An added vessel, in {ADDITIONS} battles", figure, "none lowered", not lowered)


PARTS = [
    prices.dearer_wins,
    prices.even_fleets,
    prices.changes,
    prices.steady_verdicts,
    mirrors,
    monsters,
    armor,
    scenarios,
    captains,
    added_vessels,
]

if __name__ == "__main__":
    chosen, names = int(sys.argv[1]), sys.argv[2:]
    print("| Case | Measured | Target | |\n|---|---|---|---|")
    results = [met for part in PARTS if part.__name__ in names or not names for met in part(chosen)]
    sys.exit(not all(results))

"""How well points foretell battles, on vessels and dice that the fit never saw."""

import random
import runpy
from collections import defaultdict
from pathlib import Path
from statistics import fmean

from benchmarks import fleet
from benchmarks.muster import FLEET, bundled, fought, loaded, matches, muster
from benchmarks.run import report
from cardgen.games.calidar.battle.odds.balance import Tournament
from cardgen.games.calidar.battle.odds.batches import Arena

UNSEEN = 300  # vessels from each generator
PAIRS, DUELS = 600, 21
FLEETS, ACTIONS = 100, 60
OUTSIDE = Path(__file__).parents[2] / "shared" / "benchmarks" / "make_fleet.py"
SEEDS = range(1, 6)


def _ability(**effects):
    return {"add": {"abilities": [{"name": "Gift", "effects": effects}]}}


CHANGES = {
    "No change": {},
    "Every weapon does fire damage": "fire",
    "sr: 30": _ability(sr=30),
    "ar: 10": _ability(ar=10),
    "mv: 2": _ability(mv=2),
    "turn: -1": _ability(turn=-1),
    "to_hit: 10": _ability(to_hit=10),
    "damage: 3": _ability(damage=3),
    "initiative: 10": _ability(initiative=10),
    "boarding: 3": _ability(boarding=3),
    "mends: 5": _ability(mends=5),
    "defense: 40": _ability(defense=40),
    "immune: fire": _ability(immune=["fire"]),
    "resists: fire": _ability(resists=["fire"]),
    "Anchored": {"anchored": True},
    "A garrison of 120": {"marines": 120},
    "Carries two griffons": {"carries": [{"card": "Griffon", "count": 2}]},
}


def generators(edition):
    dice = random.Random("fresh")
    yield "Ships and monsters, half of them with effects", muster(UNSEEN, "fresh", edition)
    yield (
        "Plain ships of benchmarks/fleet.py",
        loaded([fleet.design(serial, dice) for serial in range(UNSEEN)], edition),
    )
    if OUTSIDE.exists():
        ship = runpy.run_path(str(OUTSIDE))["ship"]
        yield "Plain ships of make_fleet.py", loaded([ship(serial, dice) for serial in range(UNSEEN)], edition)
    else:
        print(f"| Plain ships of make_fleet.py | skipped, since {OUTSIDE.name} is not there | | |")
    yield "The bundled cards", bundled(edition)


def dearer_wins(edition):
    for title, (cards, arena) in generators(edition):
        for stat in ("points", "sr"):
            costs = [card.stats[stat] for card in cards]
            pairs = list(dict.fromkeys(matches(PAIRS, costs, [1], (1.3, 2.5), random.Random(title))))
            wins = [tally.wins(0) > tally.wins(1) for tally in fought(arena, pairs, DUELS, "duel")]
            case = f"{title}: dearer by 30 to 150% in {stat}, and wins, in {len(pairs)} pairs"
            yield held(case, fmean(wins), 0.9 if stat == "points" else None)
            by_kinds = defaultdict(list)
            for (first, second), won in zip(pairs, wins, strict=True):
                by_kinds[" and ".join(sorted(cards[index].kind for index in first + second))].append(won)
            for kinds, own in sorted(by_kinds.items()) if stat == "points" and len(by_kinds) > 1 else ():
                yield held(f"Of those, {len(own)} pairs of {kinds}", fmean(own), None)


def even_fleets(edition):
    cards, arena = muster(UNSEEN, "fresh", edition)
    for stat in ("points", "sr"):
        pairs = matches(FLEETS, [card.stats[stat] for card in cards], FLEET, (1, 1.05), random.Random("fleets"))
        share = sum(0.3 <= (tally.share or 0) <= 0.7 for tally in fought(arena, pairs, ACTIONS, "fleet")) / FLEETS
        yield held(f"Fleets within 5% in {stat}, and no worse than 70–30", share, None)


def changes(edition):
    """Each well-armed bundled ship is changed. She fights enemies of her old points, and enemies of her new."""
    ships = [card for card in bundled(edition)[0] if sum(weapon["count"] for weapon in card.weapons) >= 3]
    enemies, field = muster(UNSEEN, "fresh", edition)
    for case, change in CHANGES.items():
        changed, _ = loaded([_variant(card, change) for card in ships], edition)
        arena = Arena([card.model for card in (*changed, *enemies)], field.tables)
        shares = []
        for priced in (ships, changed):
            pairs = [
                ((own,), (len(ships) + other,))
                for own, card in enumerate(priced)
                for other, enemy in enumerate(enemies)
                if 1 / 1.15 <= card.stats["points"] / enemy.stats["points"] <= 1.15
            ]
            tallies = fought(arena, pairs, 6, "changes")
            shares.append(sum(tally.wins(0) for tally in tallies) / sum(tally.decided for tally in tallies))
        ratio = sum(card.stats["points"] for card in changed) / sum(card.stats["points"] for card in ships)
        figure = f"points {ratio - 1:+.0%}; wins {shares[0]:.0%} at her old points, and {shares[1]:.0%} at her new"
        yield report(case, figure, "40–60% at her new", 0.4 <= shares[1] <= 0.6)


def steady_verdicts(edition):
    cards, arena = bundled(edition)
    verdicts = {card.name: set() for card in cards[::2]}
    for seed in SEEDS:
        tournament = Tournament.of(cards[::2], arena.tables, seed, None)
        tournament.hold(40, lambda _done, _total: None)
        for card in tournament.balance(40, seed, edition).cards:
            verdicts[card.name].add(card.verdict)
    flips, wavers = (sum(len(own - ignored) > 1 for own in verdicts.values()) for ignored in ({"close"}, set()))
    figure = f"{flips} flip, and {wavers - flips} more are too close to call with some seeds"
    yield report(
        f"Verdicts of balance on {len(verdicts)} cards, with {len(SEEDS)} seeds", figure, "none flips", not flips
    )


def held(case, share, goal):
    if goal is None:
        print(f"| {case} | {share:.1%} | | |", flush=True)
        return True
    return report(case, f"{share:.1%}", f"{goal:.0%}", share >= goal)


def _variant(card, change):
    if change == "fire":
        weapons = card.model.design.weapons
        change = {
            "weapons": [
                {"type": own.type, "at": own.at, "side": own.side, "count": own.count, "element": "fire"}
                for own in weapons
            ]
        }
    return {"name": f"Odd {card.name}", "like": card.name, **change}

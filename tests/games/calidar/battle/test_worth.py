"""The statistics of `balance`, on duels whose true odds are known."""

import random
from itertools import combinations
from statistics import mean

import pytest

from cardgen.games.calidar.battle.odds.balance import Appraisal, Tournament
from cardgen.games.calidar.battle.odds.comparison import compare
from cardgen.games.calidar.battle.odds.worth import Worths

POINTS = [60, 70, 80, 90, 100, 110, 125, 140]
STEEPNESS = 3


def quiet(_done, _total):
    pass


def tournament(worths, seed, points=POINTS, steepness=STEEPNESS):
    """Each battle is one roll, so two tournaments of one seed have the same dice."""

    def winners(first, second, numbers):
        chance = 1 / (1 + (worths[second] / worths[first]) ** steepness)
        dice = random.Random(f"{seed}/{first}/{second}")
        return [int(roll >= chance) for roll in [dice.random() for _ in range(numbers.stop)][numbers.start :]]

    def fight(wanted, _progress):
        return {pair: winners(*pair, numbers) for pair, numbers in wanted.items()}

    return Tournament([f"Card {own}" for own in range(len(points))], points, STEEPNESS, fight)


def held(worths, seed, battles=40, **options):
    own = tournament(worths, seed, **options)
    own.hold(battles, quiet)
    return own


def appraised(worths, seed, battles=40, **options):
    own = held(worths, seed, battles, **options)
    return own.appraisals(own.worths(), battles)


@pytest.mark.parametrize(
    ("points", "worth", "margin", "verdict"),
    [
        (100, 120, 10, "fair"),
        (100, 120, 11, "close"),
        (100, 140, 10, "close"),
        (100, 140, 9, "more"),
        (100, 70, 6, "less"),
        (100, 70, 7, "close"),
        (3, 4, 1, "fair"),
    ],
)
def test_a_verdict_needs_its_whole_margin(points, worth, margin, verdict):
    assert Appraisal("Ash", points, worth, margin, 1, 1, 0).verdict == verdict


@pytest.mark.parametrize("steepness", [3, 4.4])
def test_the_margin_holds_the_true_worth_95_times_in_100_and_is_no_wider_than_it_need_be(steepness):
    cards = [card for seed in range(40) for card in appraised(POINTS, seed, steepness=steepness)]
    misses = [abs(card.worth - card.points) for card in cards]
    assert mean(miss <= card.margin for miss, card in zip(misses, cards, strict=True)) >= 0.94
    assert mean(miss <= card.margin / 2 for miss, card in zip(misses, cards, strict=True)) < 0.85


def test_verdicts_never_contradict_each_other_even_on_the_threshold():
    """The third card is worth 1.3 times its points and the fourth double. The next two mirror them."""
    worths = [60, 70, 104, 180, 100 / 1.3, 55, 125, 140]
    runs = [appraised(worths, seed) for seed in range(12)]
    verdicts = [{card.verdict for card in same} for same in zip(*runs, strict=True)]
    assert (verdicts[3], verdicts[5]) == ({"more"}, {"less"})
    assert "close" in verdicts[2]
    assert all(len(own - {"close"}) <= 1 for own in verdicts)


def test_only_close_calls_get_extra_battles_and_at_most_as_many_again():
    assert held(POINTS, 1, 200).balance(200, 1, 2).extra_battles == 0
    own = held([60, 70, 80, 122, 100, 110, 125, 140], 1, 200)
    found = own.balance(200, 1, 2)
    assert 0 < found.extra_battles <= 200 * 28
    assert all(3 in pair for pair, winners in own.results.items() if len(winners) > 200)
    assert {card.fought for card in found.cards} == {200 * 7}


def test_one_battle_more_moves_each_worth_a_little_and_as_the_margins_assume():
    """The steepness is 4.4 here, so it is fitted too, and must not move in steps."""
    own = tournament(POINTS, 1, steepness=4.4)
    results = own.fight(dict.fromkeys(combinations(range(8), 2), range(400)), quiet)
    before = Worths.fitted(POINTS, results, STEEPNESS)
    for _ in range(30):
        results[0, 5][results[0, 5].index(1)] = 0
        after = Worths.fitted(POINTS, results, STEEPNESS)
        moves = [new - old for old, new in zip(before.logs, after.logs, strict=True)]
        assert moves == pytest.approx([slope / 400 for slope in before.slopes[0, 5]], abs=5e-6)
        before = after


def test_a_card_that_always_wins_has_a_finite_worth():
    (strong, *_) = appraised([10**9, *POINTS[1:]], 1)
    assert strong.verdict == "more"
    assert max(POINTS) < strong.worth < 1000


def test_draws_alone_give_no_verdict():
    own = Tournament(["Ash", "Birch"], [100, 2], 3, lambda wanted, _: dict.fromkeys(wanted, [None] * 10))
    own.hold(10, quiet)
    assert [card.verdict for card in own.balance(10, 1, 2).cards] == ["close", "close"]


def changes(before, after, battles=40):
    return {own.after.name: own for own in compare(before, after, range(8), battles, quiet)}


def test_rules_that_change_nothing_show_no_change():
    for own in changes(tournament(POINTS, 1), held(POINTS, 1)).values():
        assert (own.worth, own.wins, own.beyond_noise) == (0, 0, [])


def test_other_dice_alone_are_seldom_beyond_the_noise():
    runs = [changes(tournament(POINTS, seed), held(POINTS, -seed)) for seed in range(1, 41)]
    assert sum(any(own.beyond_noise for own in run.values()) for run in runs) <= 4


def test_the_same_dice_show_a_change_that_the_two_margins_would_hide():
    stronger = [*POINTS[:4], 112, *POINTS[5:]]
    found = changes(tournament(POINTS, 1), held(stronger, 1))["Card 4"]
    assert found.beyond_noise == ["worth", "wins"]
    assert found.worth < found.before.margin + found.after.margin
    assert found.worth == pytest.approx(100 * (1.12 ** (7 / 8) - 1), abs=found.worth_margin)
    assert 0 < found.wins_margin < found.wins

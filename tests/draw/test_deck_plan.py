import itertools
import random

import pytest

from cardgen.draw.deck_plan import deck_plan
from cardgen.draw.ship.kinds import NAMED_HULLS
from cardgen.rules.looks import Arc, Mount, ShipLook

CAPTIONS = ("FORE 1–2", "MID 3–4", "AFT 5–6")
PLACES = list(itertools.product(("fore", "midship", "aft"), ("port", "center", "starboard")))


def mount(number, at="fore", side="center", count=1, span=120):
    return Mount(number, at, side, count, (Arc(0, span),))


def numbers(mounts):
    return [label.text for label in deck_plan(ShipLook(), mounts, 162, 56).labels]


def test_the_bow_is_right_and_port_is_up():
    fore_port, aft_starboard = deck_plan(
        ShipLook(), [mount(1, "fore", "port"), mount(2, "aft", "starboard")], 162, 56
    ).labels
    assert fore_port.x > 108 > 54 > aft_starboard.x
    assert fore_port.y < 28 < aft_starboard.y


@pytest.mark.parametrize(
    ("mounts", "expected"),
    [
        ([], []),
        ([mount(1, count=3)], ["1", "1", "1"]),
        ([mount(1, count=50), mount(2)], ["1", "2"]),
        ([mount(number) for number in (1, 2, 3, 4, 5, 9)], ["1–5,9"]),
        ([mount(number, span=120 if number < 15 else 180) for number in range(1, 61)], ["1–14", "15–60"]),
        ([mount(number) for number in range(1, 61, 2)], ["30 mounts"]),
    ],
)
def test_a_crowded_place_says_less_but_nothing_false(mounts, expected):
    assert numbers(mounts) == expected


@pytest.mark.parametrize(("width", "height", "size"), [(162, 56, 6.5), (184, 80, 6.5), (340, 150, 9)])
def test_labels_stay_apart_and_inside(width, height, size):
    rng = random.Random(1)
    for hull, total in itertools.product(("standard", *NAMED_HULLS), (3, 10, 25, 60)):
        mounts = [mount(number + 1, *rng.choice(PLACES), rng.choice((1, 1, 2, 50))) for number in range(total)]
        boxes = []
        for label in deck_plan(ShipLook(hull), mounts, width, height, sections=CAPTIONS, text_size=size).labels:
            across = sum(0.13 if letter in ", " else 0.26 for letter in label.text) * label.size
            assert across <= label.x <= width - across
            assert label.size / 2 <= label.y <= height - label.size / 2
            boxes.append((label.x, label.y, across))
        for (x, y, across), (other_x, other_y, other_across) in itertools.combinations(boxes, 2):
            assert abs(x - other_x) >= across + other_across or abs(y - other_y) >= size

import math

import pytest

from cardgen.draw.canvas import Canvas, ellipse


@pytest.mark.parametrize("centre", [29, 29.003, 29.005])
@pytest.mark.parametrize("radius", [17.72, 17.725, 17.726, 3.338])
def test_a_circle_is_round_however_its_figures_are_rounded(centre, radius):
    canvas = Canvas(60, 60)
    canvas.path(ellipse(centre, 30, radius), "#000000")
    words = canvas.operators().decode().split()
    ends = [(float(words[at - 2]), float(words[at - 1])) for at, word in enumerate(words) if word == "c"]
    assert len(ends) >= 4
    assert [math.dist(end, (centre, 30)) for end in ends] == pytest.approx([radius] * len(ends), abs=0.02)

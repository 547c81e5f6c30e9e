"""A separating dot where a line breaks."""

from itertools import groupby

import pytest

from tests.support import monster


def lines_of(face):
    letters = face.between("SPECIAL", "From 5e").page.letters
    starts = [0, *(at for at in range(1, len(letters)) if letters[at].left < letters[at - 1].left - 20)]
    numbered = groupby(enumerate(letters), lambda pair: sum(start <= pair[0] for start in starts))
    return [[letter for _, letter in line] for _, line in numbered]


@pytest.mark.parametrize("joint", [" · ", " **·** "])
def test_no_line_starts_or_ends_in_one_and_no_word_is_lost(printed, joint):
    words = [f"w{'o' * (number % 7)}{number}" for number in range(45)]
    lines = lines_of(printed("card", monster(abilities=[{"name": "Saga", "text": joint.join(words)}]))[1])
    texts = ["".join(letter.text for letter in line) for line in lines]
    assert len(texts) > 5
    assert "·".join(texts) == "Saga." + "·".join(words)
    assert max(line[0].left for line in lines) - min(line[0].left for line in lines) < 1


def test_a_dot_that_the_author_uses_as_a_bullet_stays(printed):
    back = printed("card", monster(abilities=[{"name": "Saga", "text": "Two things ·\n· one\n· two"}]))[1]
    assert "Two things · · one · two" in back.text

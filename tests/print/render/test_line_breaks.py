import re

import pytest

from tests.support import ship

WORDS = "Donaudampfschifffahrt Luftschiffbesatzungen Enterabwehrvorrichtung Wolkenfestungsanlage " * 3


def broken_words(printed, *options):
    definition = ship(abilities=[{"name": "Lang", "text": WORDS}])
    text = "\n".join(face.text for face in printed("card", definition, *options))
    assert re.sub(r"\W", "", WORDS) in re.sub(r"\W", "", text)
    return re.findall(r"(\w+)\u2010\s*(\w+)", text)


def test_german_is_hyphenated_between_its_syllables(printed):
    syllables = "Do nau dampf schiff fahrt|Luft schiff be sat zun gen|En ter ab wehr vor rich tung"
    syllables += "|Wol ken fes tungs an la ge"
    words = [word.split() for word in syllables.split("|")]
    breaks = {("".join(word[:at]), "".join(word[at:])) for word in words for at in range(1, len(word))}
    found = broken_words(printed, "--language", "de")
    assert found
    assert set(found) <= breaks


def test_english_words_stay_whole(printed):
    assert broken_words(printed) == []


@pytest.mark.parametrize(
    ("words", "widths", "language", "first_line"),
    [
        ("<b>Go</b>, or in a strong draft hold on&nbsp;", range(84, 102, 2), "en", "Go,orinastrong"),
        ("Go or in a strong draft hold on ", range(86, 98), "en", "Goorinastrong"),
        ("<b>Eine</b> von mehreren: kein Zielen. ", range(80, 92), "de", "Einevonmehreren:"),
    ],
    ids=["hard space", "plain space", "hyphenated"],
)
def test_a_space_before_a_bold_word_leaves_no_line_nearly_empty(printed, write, words, widths, language, first_line):
    """At some of these widths, all but the last space and the bold figure fits on the first line."""
    back = "".join(f'<p style="width:{width}pt">{words}<b>1–2</b></p>' for width in widths)
    write("own/calidar/ship.html", f'{{% extends "common/card.html" %}}{{% block back %}}{back}{{% endblock %}}')
    faces = printed("card", ship(), "--templates", "own", "--language", language)
    assert sum(own.text.startswith(first_line) for face in faces for own in face.phrases()) == len(widths)

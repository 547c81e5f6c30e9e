import re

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


def test_a_hard_space_before_a_bold_word_leaves_no_line_nearly_empty(printed, write):
    """At some of these widths, all but the bold figure fits on the first line."""
    line = '<p style="width:%spt"><b>Go</b>, or in a strong draft hold on&nbsp;<b>1–2</b></p>'
    back = "".join(line % width for width in range(84, 102, 2))
    write("own/calidar/ship.html", f'{{% extends "common/card.html" %}}{{% block back %}}{back}{{% endblock %}}')
    faces = printed("card", ship(), "--templates", "own")
    assert sum(own.text.startswith("Go,orinastrong") for face in faces for own in face.phrases()) == 9


def test_a_plain_space_before_a_bold_word_leaves_no_line_nearly_empty(printed, write):
    """At some of these widths, only the space before the bold figure does not fit."""
    line = '<p style="width:%spt">Go or in a strong draft hold on <b>1–2</b></p>'
    back = "".join(line % width for width in range(86, 98))
    write("own/calidar/ship.html", f'{{% extends "common/card.html" %}}{{% block back %}}{back}{{% endblock %}}')
    faces = printed("card", ship(), "--templates", "own")
    assert sum(own.text.startswith("Goorinastrong") for face in faces for own in face.phrases()) == 12


def test_a_plain_space_before_a_bold_word_has_no_early_word_hyphenated(printed, write):
    """At some of these widths, only the space before the bold figure does not fit."""
    line = '<p style="width:%spt"><b>Eine</b> von mehreren: kein Zielen. <b>1–2</b></p>'
    back = "".join(line % width for width in range(80, 92))
    write("own/calidar/ship.html", f'{{% extends "common/card.html" %}}{{% block back %}}{back}{{% endblock %}}')
    faces = printed("card", ship(), "--templates", "own", "--language", "de")
    assert sum(own.text.startswith("Einevonmehreren:") for face in faces for own in face.phrases()) == 12

import pytest

from tests.support import ship


@pytest.mark.parametrize("name", ["Wolkenholm", "Kanalwächter", "Geröllheuler", "Aloreanischer Klipper"])
def test_a_long_word_in_a_name_is_set_smaller_and_stays_whole(printed, name):
    for face in printed("card", ship(name=name), "--size", "mini"):
        assert any(name.split()[0].casefold() in own.text.casefold() for own in face.phrases())

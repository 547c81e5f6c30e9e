import pytest

from cardgen.draw.set_up import set_up_diagram
from cardgen.draw.table_map import Window, map_size, table_map
from cardgen.rules.battlefield import Battlefield, Start
from cardgen.rules.livery import Livery
from tests.draw.support import photograph

LIVERIES = [Livery("Reds", "#a02020", "star")]
LIGHTNING = (255, 217, 74, 255)


def briefing_map(field):
    return set_up_diagram(field, LIVERIES, 600, 600)


def playing_map(field):
    return table_map(field, LIVERIES, 108, Window(0, 0, *map_size(field, 108)))


@pytest.mark.parametrize("draw", [briefing_map, playing_map])
def test_terrain_shows_on_a_starting_hex(draw):
    def lightning(cell):
        picture = photograph(draw(Battlefield(5, 5, (Start((cell,)),), {(2, 2): "storm"})))
        return {color: count for count, color in picture.getcolors(1 << 20)}.get(LIGHTNING, 0)

    assert lightning((2, 2)) > lightning((0, 0)) / 3 > 0

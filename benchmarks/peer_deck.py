"""The peer's job: COUNT distinct two-sided poker cards from protograf, nine to a Letter page.

Run it with a Python that has protograf: python peer_deck.py COUNT OUTPUT.pdf
Each front has a title, a ship of 40 shapes and 6 stats. Each back has a 4 by 4 table, 5 weapon lines and a paragraph.
"""

import sys
from itertools import product
from pathlib import Path

import protograf

DECK = 110  # the height of the deck on the card, in points


def hull(serial):
    depth = DECK + 18 + serial % 10
    outline = [(16, DECK), (164, DECK), (146 - serial % 12, depth), (34 + serial % 7, depth)]
    yield protograf.polyshape(points=outline, fill="tan", stroke="black")
    for port in range(10):
        yield protograf.circle(cx=44 + port * 10, cy=DECK + 8, radius=2.5, fill="black")


def mast(x, top):
    yield protograf.line(x=x, y=top, x1=x, y1=DECK, stroke_width=1.5)
    for yard in (top + 5, top + 30):
        corners = [(x - 10, yard), (x + 10, yard), (x + 14, yard + 21), (x - 14, yard + 21)]
        yield protograf.polyshape(points=corners, fill="linen", stroke="black")
    for foot in (-25, -17, 17, 25):
        yield protograf.line(x=x, y=top, x1=x + foot, y1=DECK, stroke_width=0.3)


def front(serial):
    yield protograf.text(text=f"Skyship {serial:04}", x=90, y=24, font_size=13)
    yield from hull(serial)
    for index, x in enumerate((50, 90, 130)):
        yield from mast(x, 36 + (serial + 4 * index) % 13)
    for box in range(8):
        shade = "gray" if serial & 1 << box else "white"
        yield protograf.rectangle(x=35 + box * 14, y=146, width=10, height=10, fill=shade)
    for index, label in enumerate(("SR", "AR", "MV", "Turn", "Crew", "Climb")):
        row, column = divmod(index, 2)
        value = 1 + serial * (index + 2) % 50
        yield protograf.text(text=f"{label} {value}", x=50 + column * 80, y=184 + row * 22, font_size=10)


def back(serial):
    for row, column in product(range(4), repeat=2):
        heading = ("Wind", "Beam", "Broad", "Run")[column] if row == 0 else ("Light", "Fresh", "Gale")[row - 1]
        label = f"{serial * row % 17 + column} " if row and column else f"{heading} "
        yield protograf.rectangle(x=12 + column * 39, y=12 + row * 16, width=39, height=16, label=label, label_size=7)
    for index, weapon in enumerate(("Scorpion", "Ballista", "Catapult", "Trebuchet", "Cannon")):
        line = f"{weapon}  midship  {1 + (serial + index) % 5}d8  range {serial + 10 * index}"
        yield protograf.text(text=line, x=12, y=95 + index * 13, font_size=8, align="left")
    paragraph = (
        f"Skyship {serial} has crossed the cloud wall {serial + 2} times with the same pilot at her wheel. In a gale "
        "she may hold her altitude without a check, once in each battle. Her crew will not sail on a night with "
        "no moon, whatever the captain offers them."
    )
    yield protograf.text(text=paragraph, x=12, y=160, width=156, height=82, wrap=True, font_size=8, align="left")


if __name__ == "__main__":
    count, output = int(sys.argv.pop(1)), Path(sys.argv.pop(1)).resolve()  # protograf reads what is left
    margins = {"margin_left": 36, "margin_right": 35, "margin_top": 18, "margin_bottom": 17}
    protograf.Create(filename=output.name, paper="letter", units="points", **margins)
    protograf.Deck(cards=count, width=180, height=252, grid_marks=True, grid_marks_length=12)
    for serial in range(1, count + 1):
        protograf.Card(serial, *front(serial))
        protograf.CardBack(serial, *back(serial))
    protograf.Save(directory=str(output.parent))

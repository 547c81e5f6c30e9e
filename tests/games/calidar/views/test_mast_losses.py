"""What a card and a sheet say of lost masts, for each kind of rig."""

import pytest

from tests.support import pdf_text, ship

GUN = [{"type": "ballista", "at": "fore"}]
RIGS = {
    "galleon": ({"sets": 3, "masts": 3}, {}, "Row of 3 lost: no turns · 5 masts: half MV · 2 rows: out"),
    "one mast to a row": ({"sets": 1, "masts": 2}, {}, "A mast lost: she surrenders"),
    "two rows": ({"sets": 3, "masts": 2}, {}, "Row of 3 lost: out · 3 masts: half MV"),
    "one row": ({"sets": 2, "masts": 1}, {}, "A mast lost: half MV · row of 2: no moves"),
    "oared": ({"sets": 1, "masts": 2}, {"oars": "light"}, "A mast lost: no sail or shots"),
    "engined": ({"sets": 1, "masts": 5}, {"engine": True}, "3 masts lost: half sail MV · 4 masts: no sail or shots"),
    "unarmed": ({"sets": 1, "masts": 5}, {"weapons": []}, "A mast lost: she surrenders"),
}


def test_a_card_gives_just_the_losses_that_matter_to_her(run, write):
    for number, (sails, fields, _) in enumerate(RIGS.values()):
        write(f"ships/{number}.yaml", ship(name=f"No {number}", **{"sails": sails, "weapons": GUN, **fields}))
    run("build", "--layout", "cards")
    lines = [part.partition("a round ")[2] for part in pdf_text("deck.pdf").split("or less:")[1:]]
    assert [line.partition(" / ")[0].rpartition(" ")[0] for line in lines] == [words for *_, words in RIGS.values()]


@pytest.mark.parametrize(("rules", "words"), [("{}", "On 1–2 of a d6, loose cargo"), ("{rolls_over_on: 0}", "")])
def test_a_sheet_gives_the_last_row_and_the_commanders_initiative(run, write, rules, words):
    write("cardgen.yaml", f"rules: {{hit_effects: {rules}}}")
    write("ships/a.yaml", ship(sails={"sets": 1, "masts": 2}, oars="light", commander="excellent", weapons=GUN))
    run("sheet")
    text = pdf_text("sheets.pdf")
    assert f"A mast lost: she drops sail, and never shoots again. {words}" in text
    assert ("loose cargo" in text) == bool(words)
    assert "−2 +0 +2 +4" in text  # at each stage of crew lost

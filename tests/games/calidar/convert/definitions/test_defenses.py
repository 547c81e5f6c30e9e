"""Immunities and resistances that become effects."""

import pytest


@pytest.mark.parametrize(
    ("field", "written", "effects", "text"),
    [
        ("damage_immunities", "fire", {"immune": ["fire"]}, None),
        ("damage_immunities", "Lightning, poison, and acid", {"immune": ["acid", "electrical"]}, "Also poison."),
        (
            "damage_resistances",
            "cold; piercing and slashing from nonmagical attacks",
            {"resists": ["cold"]},
            "Also piercing and slashing from nonmagical attacks.",
        ),
        ("damage_immunities", "poison", None, "Poison"),
        ("damage_resistances", "fire 10", None, "Fire 10"),
        ("damage_resistances", "cold, fire while in darkness", None, "Cold, fire while in darkness"),
        ("damage_vulnerabilities", "fire", None, "Fire"),
    ],
)
def test_a_plain_element_is_an_effect_and_the_rest_stays_text(convert, kite, field, written, effects, text):
    (ability,) = convert(kite(**{field: written})).monster["abilities"]
    assert (ability.get("effects"), ability.get("text")) == (effects, text)

import pytest

from tests.support import only_card


@pytest.fixture
def card_of(write):
    def card_of(definition, rules=None):
        if rules:
            write("cardgen.yaml", f"rules: {rules}")
        return only_card(write("card.yaml", definition))

    return card_of

import pytest

from tests.support import as_yaml
from tests.views.support import read_faces

COMMANDS = {"card": ["build", "--layout", "cards"], "sheet": ["sheet"], "tokens": ["tokens"]}


@pytest.fixture
def printed(run, write):
    """The pages of a definition's card, sheet or tokens."""

    def printed(form, definition, *options, rules=None):
        write("cardgen.yaml", as_yaml(title="Fleet", rules=rules))
        run(*COMMANDS[form], write("ships/a.yaml", definition), *options, "--jobs", 1, "-o", "out.pdf")
        return read_faces("out.pdf")

    return printed


@pytest.fixture
def reference(printed):
    """The text of both faces of each of a game's reference cards."""
    return lambda definition, **options: " ".join(
        face.text for face in printed("card", definition, "--reference", **options)[2:]
    )

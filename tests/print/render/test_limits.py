"""A deck's own templates cannot run for ever, or fill the machine's memory."""

import subprocess
import sys

import pytest

from cardgen.print.render import limits
from tests.support import pdf_text, ship

BACK = '{% extends "common/card.html" %}{% block back %}BODY{% endblock %}'
ENDLESS = "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}"
DOUBLING = "{% set own = namespace(x='x') %}{% for a in range(34) %}{% set own.x = own.x ~ own.x %}{% endfor %}"


@pytest.fixture(autouse=True)
def _project(write):
    write("cardgen.yaml", "templates: look\nprint: {layout: cards}\n")
    write("ships/heron.yaml", ship())


@pytest.mark.parametrize(("body", "excess"), [(ENDLESS, "takes too long"), (DOUBLING, "takes over 1,500 MB of memory")])
def test_a_template_that_takes_too_much_is_stopped_and_named(run, write, monkeypatch, body, excess):
    write("look/themes/color.css", "h2 { color: teal }")
    template = write("look/calidar/ship.html", BACK.replace("BODY", body))
    with monkeypatch.context() as impatient:
        if body == ENDLESS:
            impatient.setattr(limits, "FILLING_SECONDS", 0.5)
            limits._WATCHED.close()  # Only a new worker can inherit the shorter limit.
        assert f"{template}: error: this template {excess}" in run("build", code=1).stderr
    write(template, BACK.replace("BODY", "<p>Mended</p>"))
    run("build")
    assert "Mended" in pdf_text("deck.pdf")


@pytest.mark.parametrize(
    "script",
    [
        "cardgen.core.workers.start_method = lambda: 'spawn'\nprint('ran')\ncardgen.build()",
        "if __name__ == '__main__':\n    print('ran')\n    multiprocessing.Pool(1).apply(cardgen.build)",
    ],
    ids=["with no guard", "in a pool"],
)
def test_any_script_can_build_a_deck_that_has_templates(write, script, request):
    write("look/calidar/ship.html", BACK.replace("BODY", f"<p>{request.node.callspec.id}</p>"))
    write("script.py", f"import multiprocessing, cardgen, cardgen.core.workers\n{script}\n")
    result = subprocess.run([sys.executable, "script.py"], capture_output=True, text=True, check=False)
    assert (result.stdout, result.stderr) == ("ran\n", "")
    assert request.node.callspec.id in pdf_text("deck.pdf")

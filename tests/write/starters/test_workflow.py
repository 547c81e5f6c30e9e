"""The workflow that `init` writes, and its commands in a repository that holds other things too."""

import json
from importlib import metadata
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml

from tests.support import ship

SET_BY_THE_USER = "${{ secrets.CARDGEN_SOURCE || vars.CARDGEN_SOURCE }}"
PINNED = "git+https://example.com/us/cardgen.git@abc123"
OTHERS = {
    "mkdocs.yml": "site_name: Ours\nmarkdown_extensions:\n  - emoji: !!python/name:material.emoji\n",
    "environment.yml": "name: deck\ndependencies: [python]\n",
    "site/pubspec.yaml": "name: site\ndescription: Ours\nversion: 1.0.0\n",
    "deploy/pod.yaml": "apiVersion: v1\nkind: Pod\nmetadata: {name: {{ .Values.name }}}\n",
    "words.yaml": "- aft\n- fore\n",
}


@pytest.mark.parametrize(
    ("url", "source", "advice"),
    [
        ("https://example.com/us/cardgen.git", PINNED, None),
        ("ssh://git@example.com:2222/us/cardgen.git", SET_BY_THE_USER, PINNED),
        ("file:///home/me/cardgen", SET_BY_THE_USER, "git+ and the https address"),
    ],
)
def test_it_installs_from_an_address_that_a_runner_can_use_or_init_says_what_to_set(
    run, monkeypatch, url, source, advice
):
    origin = json.dumps({"url": url, "vcs_info": {"commit_id": "abc123"}})
    monkeypatch.setattr(metadata, "distribution", lambda _: SimpleNamespace(read_text=lambda _: origin))
    said = run("init").stderr
    workflow = yaml.safe_load(Path(".github/workflows/cards.yml").read_text())
    assert workflow["jobs"]["check"]["env"] == {"CARDGEN_SOURCE": source}
    assert f"CARDGEN_SOURCE to {advice}" in said if advice else not said


def test_other_programs_yaml_is_passed_over_and_named(run, write):
    run("init")
    for name, text in OTHERS.items():
        write(name, text)
    write("node_modules/a/ship.yaml", "kind: ship")
    result = run("check", "--strict", "--format", "github", ".")
    assert result.stdout == "Checked 2 cards: no problems.\n"
    assert [name for name in OTHERS if str(Path(name)) not in result.stderr] == []
    run("check", "environment.yml", code=1)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.yaml", "name: Egret\nlength: 90\nmagic: true\n"),
        ("a.yaml", "name: Egret\n"),
        ("a.yaml", "knid: ship\nname: Egret\nlength: 90\n"),
        ("a.yaml", "kind: shpi\nfoo: 1\nbar: 2\n"),
        ("a.yaml", "- {kind: ship, name: Egret"),
        ("a.yaml", "kind ship\nname Egret\n"),
        ("ships/b.yaml", "anything: else\n"),
    ],
)
def test_a_faulty_definition_is_never_taken_for_anothers(run, write, name, text):
    write("ships/a.yaml", ship())
    write(name, text)
    assert f"{Path(name)}:" in run("check", ".", code=1).stdout

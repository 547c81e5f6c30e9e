"""Runs the real command on invented stat blocks."""

import json
from dataclasses import dataclass
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

from cardgen.cli import main
from cardgen.project.loading import load_deck


@dataclass
class Run:
    code: int
    out: str
    err: str
    texts: dict[str, str]

    @property
    def monsters(self):
        """Read by a plain YAML 1.1 loader, by name."""
        return {monster["name"]: monster for monster in map(yaml.safe_load, self.texts.values())}

    @property
    def ship(self):
        assert self.monster["kind"] == "ship"
        return self.monster

    @property
    def weapons(self):
        return [(w["type"], w["at"], w.get("side"), w.get("count", 1)) for w in self.ship.get("weapons", [])]

    @property
    def monster(self):
        assert self.code == 0, self.err
        (monster,) = self.monsters.values()
        return monster

    @property
    def text(self):
        """The one file, with its comments unwrapped."""
        (text,) = self.texts.values()
        return text.replace("\n#   ", " ")

    @property
    def figures(self):
        return tuple(self.monster["source"].values())

    @property
    def rows(self):
        return [(row["name"], row.get("count", 1), row.get("damage")) for row in self.monster.get("attacks", [])]

    @property
    def notes(self):
        return {row["name"]: row.get("notes") for row in self.monster["attacks"]}

    @property
    def reaches(self):
        """Each attack's area, range and recharge."""
        rows = self.monster["attacks"]
        return {row["name"]: (row.get("area", False), row.get("range"), row.get("recharge")) for row in rows}

    @property
    def abilities(self):
        return {ability["name"]: ability.get("text") for ability in self.monster.get("abilities", [])}

    @property
    def effects(self):
        return [ability["effects"] for ability in self.monster.get("abilities", []) if "effects" in ability]


@pytest.fixture
def convert(tmp_path, monkeypatch):
    """Takes text, bytes, or data to save as JSON; None if the arguments name the inputs."""
    monkeypatch.chdir(tmp_path)

    def run(source, *arguments, stdin=None):
        if source is not None:
            text = json.dumps(source) if isinstance(source, dict | list) else source
            Path("source").write_bytes(text if isinstance(text, bytes) else text.encode())
            arguments = ("source", *arguments)
        result = CliRunner().invoke(main, ["convert", "-o", "out", *arguments], input=stdin, catch_exceptions=False)
        assert "a fault in cardgen" not in " ".join(result.stderr.split())
        texts = {path.name: path.read_text(encoding="utf-8") for path in sorted(Path("out").glob("*"))}
        if texts:
            assert load_deck([Path("out")]).problems == []
        return Run(result.exit_code, result.stdout, result.stderr, texts)

    return run


@pytest.fixture
def kite():
    """A flier with 6 × 10 + 12 = 72 life points, with any fields changed."""
    base = {"name": "Gale Kite", "size": "Large", "ac": 14, "hp": 45, "hit_dice": "6d10+12", "speed": "fly 60 ft."}
    return lambda **changes: base | changes

"""A working project to start from."""

import json
import os
from pathlib import Path

from cardgen.core.files import safe_name
from cardgen.core.problems import refusal
from cardgen.project.settings import Project
from cardgen.read.yaml.quoting import yaml_text
from cardgen.rules.game import NEWEST_EDITION
from cardgen.rules.registry import DEFAULT_GAME, bundled_game
from cardgen.write.disk.target import Target
from cardgen.write.json_schemas import (
    DEFINITIONS_FILE,
    SETTINGS_FILE,
    definitions_schema,
    schema_comment,
    settings_schema,
)
from cardgen.write.starters.definition import starter
from cardgen.write.starters.workflow import workflow_text

_SAMPLES = Path(__file__).parent


def write_project(folder: Path) -> list[Path]:
    """Writes nothing if any of its files is there already."""
    files = {
        "cardgen.yaml": schema_comment(SETTINGS_FILE) + settings_text(folder),
        **{
            f"{kind.folder}/{safe_name(kind.sample)}.yaml": schema_comment(f"../{DEFINITIONS_FILE}")
            + starter(DEFAULT_GAME, kind.name, kind.sample)
            for kind in bundled_game(DEFAULT_GAME).registered
            if kind.sample
        },
        ".github/workflows/cards.yml": workflow_text(),
        DEFINITIONS_FILE: json.dumps(definitions_schema(Project()), indent=1) + "\n",
        SETTINGS_FILE: json.dumps(settings_schema(Project()), indent=1) + "\n",
    }
    targets = {Target(folder / name, is_typed=folder != Path()): text for name, text in files.items()}
    paths = [target.path for target in targets]
    advice = "Nothing was written. Choose a new folder, or use cardgen new to add to this one."
    if taken := [path for path in [*paths, folder / "cardgen.yml"] if os.path.lexists(path)]:
        raise refusal(taken[0], "this file already exists", advice)
    for target in targets:
        target.check_free()
    for target, text in targets.items():
        target.create(text)
    return paths


def settings_text(folder: Path) -> str:
    title = yaml_text(folder.resolve().name.replace("-", " ").replace("_", " ").title()[:100].strip() or "My Deck")
    return _sample("settings.yaml").replace("EDITION", str(NEWEST_EDITION)).replace("TITLE", title)


def _sample(name: str) -> str:
    return (_SAMPLES / name).read_text(encoding="utf-8")

"""A starter for a card: its game's own, or else one that is made from its kind's fields."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from cardgen.core.problems import has_errors, refusal, shown
from cardgen.project.boundary import link_out, links_out
from cardgen.project.derivation import definition_rule
from cardgen.project.documents import Document
from cardgen.project.examples import examples_of
from cardgen.project.linking import read_definition
from cardgen.project.settings import Project
from cardgen.read import spelling
from cardgen.read.schema.reader import Reader
from cardgen.read.schema.rule import Rule
from cardgen.read.text import read_text
from cardgen.read.yaml.nodes import parse
from cardgen.read.yaml.quoting import yaml_text
from cardgen.rules.game import Game
from cardgen.rules.registry import DEFAULT_GAME
from cardgen.write import rewriting
from cardgen.write.starters.from_fields import field_lines, needed

_SHARES = (0, 0.5, 1)  # of each field's range, tried in turn until the card passes its checks
_COMMON = """
# subtitle: The line under the name
# art: picture.png          # A picture beside this file.
# copies: 2
"""


def card_starter(game: Game[Any], kind: str, name: str, project: Project) -> str:
    """It passes `check`, unless the user's own rules refuse every set of values that is tried."""
    rule, own = definition_rule(game, kind, project.tables(game.name)), game.kinds[kind].own
    fields = {field: rule.fields[field] for field in (own.fields if own else ()) if field != "waive"}
    if (text := _written_starter(game, kind, name)) is None:
        selectors = f"game: {game.name}\n" * (game.name != DEFAULT_GAME) + f"kind: {kind}\nname: {yaml_text(name)}\n"
        drafts = [selectors + _lines(fields, values) + _COMMON for values in _values(fields, rule, game, kind, project)]
    else:
        given = Document(parse(text, "")[0], Path())
        lacking = {
            field: own
            for field, own in fields.items()
            if field in needed(fields) and not given.field(field, *own.meta.get("aliases", ()))
        }
        if not lacking:
            return text
        drafts = [f"{text.rstrip()}\n\n{_lines(lacking, needed(lacking, share))}" for share in _SHARES]
    return next((draft for draft in drafts if _is_sound(draft, project)), drafts[0])


def _written_starter(game: Game[Any], kind: str, name: str) -> str | None:
    file = game.folder / f"starter-{kind}.yaml"
    if game.is_own and links_out(file):
        raise link_out(file)
    if not file.is_file():
        return None
    text = read_text(file)
    if not game.is_own:
        return re.sub(r"(?m)^name: .*$", lambda _: f"name: {yaml_text(name)}", text, count=1)
    if len(documents := parse(text, shown(file))) != 1 or documents[0].shape != "mapping":
        raise refusal(file, "a starter must be one definition", "Write its fields as those of any card.")
    for field, value in {"game": game.name, "kind": kind, "name": name}.items():
        if field != "kind" or kind != game.usual_kind:
            text = rewriting.set_value(text, 0, (field,), value, file=shown(file))
    return text


def _values(
    fields: dict[str, Rule], rule: Rule, game: Game[Any], kind: str, project: Project
) -> Iterator[dict[str, Any]]:
    """Those of the kind's first example, which is a real design, and then made-up ones."""
    for node, _ in examples_of(project, game.name):
        example = Document(node, Path())
        if spelling.match(example.text("kind") or game.usual_kind, [kind]) and not example.field("like"):
            yield needed(fields) | Reader(game.forms).read(node, rule)
            break
    yield from (needed(fields, share) for share in _SHARES)


def _lines(fields: dict[str, Rule], values: dict[str, Any]) -> str:
    return "".join(f"{line}\n" for line in field_lines(fields, values))


def _is_sound(text: str, project: Project) -> bool:
    return not has_errors(read_definition(parse(text, "")[0], Path("new.yaml"), project)[1])

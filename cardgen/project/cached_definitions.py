"""Definitions kept between builds, so that a file which has not changed is not worked through again."""

from functools import lru_cache
from pathlib import Path

from cardgen.core.cache import Cache, key_for
from cardgen.core.problems import shown
from cardgen.core.record import Record
from cardgen.project.settings import Project
from cardgen.rules.card import Card
from cardgen.rules.definition import Definition


class Memo(Record):
    cache: Cache
    toolchain: str  # covers cardgen's code, schemas and tables
    held: set[str] = set()  # the keys that were recalled or kept

    def key(self, file: Path, content: bytes | str, project: Project, game: str | None) -> str:
        place = (shown(file), str(file.parent.resolve()), str(project.folder))
        return key_for(self.toolchain, place, _settings(project), game, content)

    def recall(self, key: str) -> list[Definition] | None:
        if (kept := self.cache.get(key)) is None:
            return None
        self.held.add(key)
        for definition, digest in kept:
            if digest:
                vars(definition)["digest"] = digest  # which takes longer to work out than the card does to read
        return [definition for definition, _ in kept]

    def keep(self, key: str, definitions: list[Definition]) -> None:
        # Art, or a definition that it names, may change while the file does not.
        if all(found.stands_alone and not (isinstance(found, Card) and found.art) for found in definitions):
            self.cache.put(key, [(found, isinstance(found, Card) and found.digest) for found in definitions])
            self.held.add(key)

    def digest(self, keys: list[str]) -> str:
        """Of all that these files' definitions rest on. It is empty if any rests on more than its key covers."""
        return key_for(keys) if self.held.issuperset(keys) else ""


@lru_cache(maxsize=8)
def _settings(project: Project) -> str:
    trees = {game: tables.tree for game, tables in project.changed_tables.items()}
    return key_for(project.edition, project.games.digest, trees, project.language)

"""Filling templates: sandboxed, escaping users' text, and naming file and line when one fails."""

import traceback
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import jinja2
from jinja2.sandbox import ImmutableSandboxedEnvironment

from cardgen.definitions.text import read_text
from cardgen.drawing.colors import deep
from cardgen.problems import CardgenError, Location, counted, refusal, shown
from cardgen.render.measure import title_ems
from cardgen.render.parts import Filled
from cardgen.render.pictures import DRAW
from cardgen.render.shelf import Shelf
from cardgen.rules.stat import value_text


class _Compiled(jinja2.BytecodeCache):
    """Lets the preview recompile only the template that was edited. Jinja checks each entry against its source."""

    def __init__(self) -> None:
        self._kept: dict[str, bytes] = {}

    def load_bytecode(self, bucket: jinja2.bccache.Bucket) -> None:
        bucket.bytecode_from_string(self._kept.get(bucket.key, b""))

    def dump_bytecode(self, bucket: jinja2.bccache.Bucket) -> None:
        self._kept[bucket.key] = bucket.bytecode_to_string()


_COMPILED = _Compiled()


class Templates:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._loaded: set[str] = set()
        self._jinja = ImmutableSandboxedEnvironment(
            loader=jinja2.FunctionLoader(self._load),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            bytecode_cache=_COMPILED,
        )
        self._jinja.filters |= {
            "signed": _signed,
            "figure": _figure,
            "pick": _pick,
            "ems": title_ems,
            "counted": counted,
            "deep": deep,
        }
        self._jinja.globals["draw"] = DRAW

    def fill(self, name: str, context: Mapping[str, Any]) -> Filled:
        filled = Filled(line_art=context["theme"] == "ink-saver")
        try:
            template = self._jinja.get_template(name)
            filled.html = template.render(context, embed=filled.embed, share=filled.share, collage=filled.collage)
        except CardgenError:
            raise
        except jinja2.TemplateSyntaxError as error:
            where = Location(shown(Path(error.filename or name)), error.lineno)
            raise refusal(where, f"template error: {error.message}", "See the Jinja manual for its syntax.") from None
        except Exception as error:  # a template can raise anything
            cause = f"there is no template '{error}'" if isinstance(error, jinja2.TemplateNotFound) else str(error)
            advice = "Compare it with the bundled template of the same name."
            raise refusal(self._blame(error, name), f"template error: {cause}", advice) from error
        return filled

    def source(self, name: str) -> tuple[str, Path] | None:
        path = self._shelf.template(name)
        return (read_text(path), path) if path else None

    def _load(self, name: str) -> tuple[str, str, Callable[[], bool]] | None:
        if not (found := self.source(name)):
            return None
        self._loaded.add(str(found[1]))
        return found[0], str(found[1]), lambda: True

    def _blame(self, error: Exception, name: str) -> Location:
        """The innermost line of the user's own templates, or else of any."""
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename in self._loaded]
        own = self._shelf.own_templates
        frames = [frame for frame in frames if own and Path(frame.filename).is_relative_to(own.resolve())] or frames
        return Location(shown(Path(frames[-1].filename)), frames[-1].lineno or 0) if frames else Location(name)


def _signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def _figure(value: Any) -> str:
    text = value_text(value)
    return text.replace("-", "−") if isinstance(value, int | float) else text


def _pick(values: list[Any], positions: list[int]) -> list[Any]:
    """The values at these positions, counting from 1."""
    return [values[position - 1] for position in positions]

"""Filling templates: sandboxed, escaping users' text, and naming file and line when one fails."""

import traceback
from collections.abc import Callable, Mapping
from contextvars import ContextVar
from functools import lru_cache
from pathlib import Path
from typing import Any, ClassVar

import jinja2
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup, escape

from cardgen.core.cache import keep
from cardgen.core.problems import CardgenError, Location, refusal, shown
from cardgen.draw.canvas import Canvas
from cardgen.print.render.filled import FilledTemplate, Passage
from cardgen.print.render.template_files import TemplateFiles
from cardgen.print.render.translating import add_translations
from cardgen.print.views.regions import NoRoom, Region
from cardgen.print.views.vocabulary import DRAW, FILTERS, TESTS


class _Compiled(jinja2.BytecodeCache):
    """Lets the preview recompile only the template that was edited. Jinja checks each entry against its source."""

    def __init__(self) -> None:
        self._kept: dict[str, bytes] = {}

    def load_bytecode(self, bucket: jinja2.bccache.Bucket) -> None:
        bucket.bytecode_from_string(self._kept.get(bucket.key, b""))

    def dump_bytecode(self, bucket: jinja2.bccache.Bucket) -> None:
        self._kept[bucket.key] = bucket.bytecode_to_string()


class _Sandbox(ImmutableSandboxedEnvironment):
    """Jinja's verdict on an attribute rests only on its name and its owner's class, and is slow to reach."""

    _verdicts: ClassVar[dict[tuple[type, str], bool]] = {}

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        key = (type(obj), attr)
        return self._verdicts.get(key) or keep(self._verdicts, key, super().is_safe_attribute(obj, attr, value))


_COMPILED = _Compiled()
# A sheet that asks for its card's revision code has that card filled in meanwhile, and the editor has several threads.
_FILLING = ContextVar[FilledTemplate]("filling")


class Templates:
    def __init__(self, files: TemplateFiles) -> None:
        self._files = files
        self.has = lru_cache(maxsize=256)(lambda name: bool(files.template(name)))
        self._loaded: set[str] = set()
        self._jinja = _Sandbox(
            loader=jinja2.FunctionLoader(self._load),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            optimized=False,  # folding constants takes longer than it saves
            bytecode_cache=_COMPILED,
        )
        add_translations(self._jinja)
        self._jinja.filters |= {**FILTERS, "picture": self._picture, "shared": self._shared}
        self._jinja.tests |= {**TESTS, "template": lambda name: self.has(str(name))}
        self._jinja.globals["draw"] = DRAW

    def fill(self, name: str, context: Mapping[str, Any]) -> FilledTemplate:
        filled = FilledTemplate(line_art=context["theme"] == "ink-saver")
        outer = _FILLING.set(filled)
        try:
            filled.html = self._jinja.get_template(name).render(context)
        except (CardgenError, NoRoom):
            raise
        except jinja2.TemplateSyntaxError as error:
            where = Location(shown(Path(error.filename or name)), error.lineno)
            raise refusal(where, f"template error: {error.message}", "See the Jinja manual for its syntax.") from None
        except Exception as error:  # a template can raise anything
            cause = f"there is no template '{error}'" if isinstance(error, jinja2.TemplateNotFound) else str(error)
            cause = "it asks for too much memory" if isinstance(error, MemoryError) else cause
            advice = "Compare it with the bundled template of the same name."
            raise refusal(self._blame(error, name), f"template error: {cause}", advice) from error
        finally:
            _FILLING.reset(outer)
        return filled

    def _picture(self, canvas: Canvas, classes: str = "", at: Region | None = None) -> Markup:
        if not isinstance(canvas, Canvas):
            raise TypeError("the picture filter takes a drawing")
        return _FILLING.get().image(canvas, classes, at.corner if at else "")

    @jinja2.pass_context  # or Jinja would apply it once, while compiling, to HTML that has no variables
    def _shared(
        self, _: object, html: str, width: float, classes: str = "", at: Region | None = None, gap: float = 0
    ) -> Markup:
        style = at.corner if at else f"margin-left:{gap}pt" if gap else ""
        return _FILLING.get().image(Passage(str(escape(html)), float(width)), classes, style)

    def _load(self, name: str) -> tuple[str, str, Callable[[], bool]] | None:
        if not (source := self._files.source(name)):
            return None
        self._loaded.add(str(source.path))
        return source.text, str(source.path), lambda: True

    def _blame(self, error: Exception, name: str) -> Location:
        """The innermost line of the user's own templates, or else of any."""
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename in self._loaded]
        own = self._files.own_folders
        frames = [frame for frame in frames if any(map(Path(frame.filename).is_relative_to, own))] or frames
        return Location(shown(Path(frames[-1].filename)), frames[-1].lineno or 0) if frames else Location(name)

"""The `doctor` command, which tests the installation and says how to mend it."""

import os
import platform
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module, metadata
from pathlib import Path

import click

from cardgen.core import bundled
from cardgen.core.cache import Cache
from cardgen.core.problems import CardgenError, refusal
from cardgen.core.workers import in_parallel
from cardgen.print.render.pango.loading import Unusable, load_pango
from cardgen.print.render.pango.machine import Machine
from cardgen.print.render.pango.places import PANGO
from cardgen.write.disk.target import Target

# Libraries with compiled parts can be installed and still fail to load. The fonts are checked too.
_LIBRARIES = (
    "cffi",
    "pikepdf",
    "pypdfium2",
    "PIL.Image",
    "uharfbuzz",
    "fontpkg_fira_sans_condensed",
    "fontpkg_spectral",
)


@click.command()
def doctor() -> None:
    """Find out whether cardgen can draw here, and what to do if not."""
    _say("cardgen", f"{metadata.version('cardgen')} in {bundled.PACKAGE}")
    _say("Python", f"{platform.python_version()} for {Machine.here().processor}, {sys.executable}")
    _say("System", _system())
    _say("Cache", _cache())
    # Each check needs the one before it to pass.
    checks: dict[str, Callable[[], str]] = {"Libraries": _libraries, "Pango": _pango, "Drawing": _drawing}
    for name, check in checks.items():
        try:
            _say(name, check())
        except CardgenError as error:
            _say(name, f"PROBLEM: {error.problems[0].message}")
            click.echo(f"\n{error.problems[0].hint}")
            sys.exit(1)
    click.echo("\nAll is well.")


def _say(name: str, finding: str) -> None:
    click.echo(f"{name:<10} {finding}")


def _system() -> str:
    with suppress(OSError):
        if sys.platform == "linux":
            return platform.freedesktop_os_release()["PRETTY_NAME"]
    return platform.platform(terse=True)


def _cache() -> str:
    folder = Cache.of_user().folder
    assert folder
    try:
        folder.mkdir(parents=True, exist_ok=True)
        (trial := folder / f"{os.getpid()}.part").touch()
        trial.unlink()
    except OSError as error:
        return f"{folder} cannot be written ({error.strerror}), so printing is slower; set CARDGEN_CACHE_DIR to another"
    return str(folder)


def _libraries() -> str:
    for name in _LIBRARIES:
        try:
            import_module(name)
        except (ImportError, OSError) as error:
            raise refusal(
                "", f"{name} does not load ({error})", "Install cardgen afresh: see its docs/guide/install.md."
            ) from None
    return "all load"


def _pango() -> str:
    outcome = load_pango()
    if isinstance(outcome, Unusable):
        step = f"To draw cards, {outcome.step.words}" + (
            f":\n  {outcome.step.command}" if outcome.step.command else "."
        )
        raise refusal(
            "", outcome.cause, f"{step}\nCommands that draw nothing, such as check and simulate, work as it is."
        )
    if outcome.place:
        return f"{outcome.version} from {outcome.place.supplier}, {outcome.place.files(sys.platform)[PANGO]}"
    return f"{outcome.version} from the system{_mapped()}"


def _mapped() -> str:
    """The Pango file that the system loaded. Only Linux tells which it is."""
    maps = Path("/proc/self/maps")
    lines = maps.read_text(errors="replace").splitlines() if maps.exists() else []
    return next((f", {line[line.index('/') :]}" for line in lines if f"/lib{PANGO.stem}." in line), "")


def _drawing() -> str:
    """Print a test card in a worker process, so that a faulty library's crash can be reported."""
    advice = "Use the pixi route in cardgen's docs/guide/install.md. If this is that route, report what doctor printed."
    try:
        [(_, failure)] = in_parallel(_draw, [bundled.DEFINITIONS[0] / "petrel.yaml"], 1)
    except CardgenError:
        failure = "the process that drew a test card crashed"
    if failure:
        raise refusal("", failure, advice)
    return "a test card was printed to a PDF"


def _draw(file: Path) -> str:
    """Print one card, and return what went wrong, if anything."""
    try:
        from cardgen.core.printing import Printing
        from cardgen.print.products.cards import build_deck
        from cardgen.print.render.renderer import Renderer
        from cardgen.project.loading import load_deck

        with tempfile.TemporaryDirectory() as folder:
            build_deck(
                load_deck([file]), Target(Path(folder, "test.pdf")), Printing.chosen({}), Renderer(Cache(None), 1)
            )
    except Exception as error:
        return f"a test card could not be drawn ({type(error).__name__}: {' '.join(str(error).split())})"
    return ""

"""Importing WeasyPrint, or saying in one line what it lacks."""

import io
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, redirect_stderr, redirect_stdout, suppress
from importlib import import_module

from cardgen.problems import refusal

_INSTALL = {"darwin": "brew install pango", "win32": "pacman -S mingw-w64-ucrt-x86_64-pango (in MSYS2)"}
_INSTALL_ON_LINUX = "sudo apt install libpango-1.0-0 libpangoft2-1.0-0"


def require_pango() -> None:
    for searching in (_no_library_search, nullcontext):
        # WeasyPrint prints a banner without Pango, and warns without HarfBuzz-Subset, which cardgen does not need.
        with (
            suppress(OSError),
            redirect_stdout(io.StringIO()),
            redirect_stderr(io.StringIO()),
            warnings.catch_warnings(action="ignore"),
            searching(),
        ):
            import_module("weasyprint")
            return
    command = _INSTALL.get(sys.platform, _INSTALL_ON_LINUX)
    raise refusal("", f"drawing cards needs Pango, which is missing; install it with: {command}")


@contextmanager
def _no_library_search() -> Iterator[None]:
    """WeasyPrint tries Windows names first, and on Linux each miss starts a search with three subprocesses."""
    import ctypes.util

    search = ctypes.util.find_library
    if sys.platform == "linux":
        ctypes.util.find_library = lambda name: None
    try:
        yield
    finally:
        ctypes.util.find_library = search

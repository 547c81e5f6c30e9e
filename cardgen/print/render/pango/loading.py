"""Importing WeasyPrint with the Pango that was found for it. Each process does so for itself, workers too."""

import io
import os
import re
import sys
import threading
import warnings
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from cardgen.core.problems import refusal
from cardgen.core.record import Record
from cardgen.print.render.pango.faults import OLDEST, Cause, Fault, Step, fault_in_files, step_for
from cardgen.print.render.pango.machine import Machine
from cardgen.print.render.pango.places import LIBRARIES, PANGO, PANGO_FT2, Library, Place, Supplier, places

# Importing changes things that the whole process shares, and the editor draws from several threads.
_ONE_AT_A_TIME = threading.Lock()


class Loaded(Record):
    version: str
    place: Place | None  # None where the system's own search found it


class Unusable(Record):
    cause: str
    step: Step


def require_pango() -> None:
    if isinstance(outcome := load_pango(), Unusable):
        raise refusal("", f"drawing cards needs Pango, but {outcome.cause}; {outcome.step}")


def load_pango() -> Loaded | Unusable:
    with _ONE_AT_A_TIME:
        if isinstance(outcome := _load(), Unusable):
            _load.cache_clear()  # it may be installed while a page is open
        return outcome


@cache
def _load() -> Loaded | Unusable:
    if "weasyprint" in sys.modules:  # by a program that uses cardgen, so its choice stands
        return Loaded(_dotted(import_module("weasyprint.text.ffi").pango.pango_version()), None)
    machine = Machine.here()
    known, faults = places(machine), [Fault(Cause.ABSENT)]
    for place in _in_order(known, machine):
        outcome = (place and fault_in_files(place, machine)) or _import_with(place, machine)
        if isinstance(outcome, Loaded):
            return outcome
        faults.append(outcome)
        if outcome.cause is Cause.TOO_OLD:
            break  # it cannot be unloaded, and another beside it would crash
    fault = max(faults, key=lambda fault: fault.cause.value)
    return Unusable(fault.describe(machine), step_for(fault, machine, known))


def _in_order(known: list[Place], machine: Machine) -> list[Place | None]:
    """None is the system's own search. On Linux it knows best, unless this Python has a Pango of its own."""
    own = [place for place in known if place.supplier is Supplier.CONDA and place.home == machine.python]
    others = [place for place in known if place not in own]
    if machine.system == "win32":
        return [*known]
    return [*known, None] if machine.system == "darwin" else [*own, None, *others]


def _import_with(place: Place | None, machine: Machine) -> Loaded | Fault:
    import cffi  # type: ignore[import-untyped, unused-ignore]

    names = {library: library.file_names(machine.system)[0] for library in LIBRARIES}
    files = {library: str(path) for library, path in place.files(machine.system).items()} if place else names
    with ExitStack() as stack:
        if place and sys.platform == "win32":
            stack.enter_context(os.add_dll_directory(place.folders[0]))
            stack.enter_context(_dlls_only_from(str(place.folders[0])))
        stack.enter_context(_opening_only(files))
        # WeasyPrint prints a banner without Pango, and warns without HarfBuzz-Subset, which cardgen does not need.
        stack.enter_context(redirect_stdout(io.StringIO()))
        stack.enter_context(redirect_stderr(io.StringIO()))
        stack.enter_context(warnings.catch_warnings(action="ignore"))
        try:
            ffi = cffi.FFI()
            ffi.cdef("int pango_version(void);")
            # PangoFT2 needs all the others, so if it fails none is left loaded to clash with the next place's.
            _held = ffi.dlopen(names[PANGO_FT2])
            number = ffi.dlopen(names[PANGO]).pango_version()
            if divmod(number // 100, 100) < OLDEST:
                return Fault(Cause.TOO_OLD, place, _dotted(number))
            if place and sys.platform == "win32":
                _point_fontconfig_at(place.folders[0].parent / "etc/fonts/fonts.conf")
            import_module("weasyprint")
        except (OSError, AttributeError) as error:  # the second is for a function that a library lacks
            return Fault(Cause.BROKEN, place, _reason(error)) if place else Fault(Cause.ABSENT)
    return Loaded(_dotted(number), place)


def _dotted(version: int) -> str:
    return f"{version // 10000}.{version // 100 % 100}.{version % 100}"


@contextmanager
def _opening_only(files: Mapping[Library, str]) -> Iterator[None]:
    """WeasyPrint asks for each library by many names, and would take each from wherever it was first found."""
    import ctypes.util

    import cffi

    dlopen, search = cffi.FFI.dlopen, ctypes.util.find_library
    by_stem = {library.stem: library for library in LIBRARIES}

    def chosen(ffi: Any, name: Any, flags: int = 0) -> Any:
        stem = re.sub(r"^lib|(-\d)?\.dll$|(\.\d)?\.dylib$|\.so\.\d$|-\d$", "", str(name))
        if not (library := by_stem.get(stem)):
            return dlopen(ffi, name, flags)
        if library not in files:
            raise OSError(f"no {library.title}")
        return dlopen(ffi, files[library], 0x1000 if sys.platform == "win32" else flags)  # with the added folders

    # On Linux each miss would start a search with three subprocesses.
    cffi.FFI.dlopen, ctypes.util.find_library = chosen, lambda name: None
    try:
        yield
    finally:
        cffi.FFI.dlopen, ctypes.util.find_library = dlopen, search


@contextmanager
def _dlls_only_from(folder: str) -> Iterator[None]:
    """Without this WeasyPrint adds its usual folders too, and Windows picks among them as it likes."""
    before, os.environ["WEASYPRINT_DLL_DIRECTORIES"] = os.environ.get("WEASYPRINT_DLL_DIRECTORIES"), folder
    try:
        yield
    finally:
        del os.environ["WEASYPRINT_DLL_DIRECTORIES"]
        os.environ.update({} if before is None else {"WEASYPRINT_DLL_DIRECTORIES": before})


def _point_fontconfig_at(settings: Path) -> None:
    """Some Windows builds look for their settings beside Python, not beside themselves, and complain at each card."""
    if settings.exists() and "FONTCONFIG_PATH" not in os.environ:
        os.environ.setdefault("FONTCONFIG_FILE", str(settings))


def _reason(error: Exception) -> str:
    """The loader's own words, without cffi's around them."""
    words = " ".join(re.sub(r"^cannot load library '.*?': |\.\s+Additionally, .*", "", str(error), flags=re.S).split())
    windows = {
        "error 0x7e": "a DLL that it needs is missing",
        "error 0x7f": "a DLL that it needs is of another version",
    }
    return (windows | {"error 0xc1": "a DLL is damaged, or is for another processor"}).get(words, words[:300])

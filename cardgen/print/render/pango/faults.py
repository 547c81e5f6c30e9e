"""Why Pango cannot be used, and the one step that mends it on this computer."""

import re
import shlex
from enum import Enum, auto

from cardgen.core.record import Record
from cardgen.print.render.pango.machine import Machine, processors
from cardgen.print.render.pango.places import LIBRARIES, PANGO, PANGO_FT2, Place, Supplier

OLDEST = (1, 44)  # that WeasyPrint works with
# scripts/start.py leaves this file in the environment that it sets up.
_OWN_ENVIRONMENT = "cardgen-installed.txt"
_PIXI = "use the pixi route in cardgen's docs/guide/install.md, which brings its own Python and Pango"
# The commands that install and reinstall, and the packages.
_LINUX = {
    "debian": ("apt install", "apt reinstall", "libpango-1.0-0 libpangoft2-1.0-0"),
    "fedora": ("dnf install", "dnf reinstall", "pango"),
    "arch": ("pacman -S", "pacman -S", "pango"),
    "alpine": ("apk add", "apk fix", "pango"),
    "suse": ("zypper install", "zypper install -f", "libpango-1_0-0"),
}
_LIKE = {"ubuntu": "debian", "rhel": "fedora", "centos": "fedora", "opensuse": "suse"}


class Cause(Enum):
    """In the order of how near Pango came to working."""

    ABSENT = auto()
    WRONG_PROCESSOR = auto()
    INCOMPLETE = auto()
    BROKEN = auto()
    TOO_OLD = auto()


class Fault(Record):
    cause: Cause
    place: Place | None = None
    detail: str = ""  # the processor, the missing library, the loader's own words, or the version

    def describe(self, machine: Machine) -> str:
        found = self.place and self.place.files(machine.system).get(PANGO)
        which = f"the one in {found.parent}" if found else "the one found"
        return {
            Cause.ABSENT: "it is not installed",
            Cause.WRONG_PROCESSOR: f"{which} is built for {self.detail}, and this Python for {machine.processor}",
            Cause.INCOMPLETE: f"{which} lacks its part {self.detail}",
            Cause.BROKEN: f"{which} is installed and does not load ({self.detail})",
            Cause.TOO_OLD: f"{which} is version {self.detail}, older than the {OLDEST[0]}.{OLDEST[1]} that is needed",
        }[self.cause]


class Step(Record):
    words: str
    command: str = ""

    def __str__(self) -> str:
        return f"{self.words}: {self.command}" if self.command else self.words


def fault_in_files(place: Place, machine: Machine) -> Fault | None:
    """What can be told without loading anything, which cannot be undone."""
    files = place.files(machine.system)
    if PANGO not in files:
        return Fault(Cause.ABSENT)
    if (built_for := processors(files[PANGO])) and machine.processor not in built_for:
        return Fault(Cause.WRONG_PROCESSOR, place, " and ".join(built_for))
    missing = [library.title for library in LIBRARIES if library.needed and library not in files]
    return Fault(Cause.INCOMPLETE, place, missing[0]) if missing else None


def step_for(fault: Fault, machine: Machine, places: list[Place]) -> Step:
    """Only ever a step that has not been taken yet, as far as the files can show."""
    if (machine.python / _OWN_ENVIRONMENT).exists():
        return Step("delete the folder .pixi inside cardgen's folder, and start cardgen again to install it afresh")
    if fault.cause is Cause.WRONG_PROCESSOR:
        return _for_this_processor(fault, machine, places)
    if fault.place:
        return _mend(fault, fault.place, machine)
    if fault.cause is Cause.TOO_OLD:  # the system's own, which is as new as its release allows
        return Step(_PIXI)
    for place in places:
        if step := _install(place, machine):
            return step
    return Step(f"install it with your system's package manager, or {_PIXI}" if _is_unix(machine) else _PIXI)


def _for_this_processor(fault: Fault, machine: Machine, places: list[Place]) -> Step:
    """Linux and MSYS2 keep a Pango for each processor side by side. Elsewhere it is the Python that must change."""
    if fault.place and fault.place.supplier in (Supplier.SYSTEM, Supplier.MSYS2) and "32-bit" not in machine.processor:
        for place in places:
            if step := _install(place, machine):
                return step
    return Step(f"install cardgen under a Python for {fault.detail}, or {_PIXI}")


def _install(place: Place, machine: Machine) -> Step | None:
    words = "install it with"
    if place.supplier is Supplier.CONDA and place.home == machine.python:
        return Step(words, _conda(place, machine, "pango"))
    if place.supplier is Supplier.SYSTEM and (linux := _linux(machine)):
        return Step(words, _as_root(machine, f"{linux[0]} {linux[2]}"))
    if place.supplier is Supplier.HOMEBREW and not _is_for_other_processor(place, machine):
        return Step(words, "brew install pango")
    if place.supplier is Supplier.MACPORTS and machine.system == "darwin":
        return Step(words, _as_root(machine, "port install pango"))
    if place.supplier is Supplier.MSYS2 and "32-bit" not in machine.processor:
        return Step("install it in an MSYS2 window with", f"pacman -S {_msys2_package(machine)}")
    return None


def _mend(fault: Fault, place: Place, machine: Machine) -> Step:
    is_old, linux = fault.cause is Cause.TOO_OLD, _linux(machine)
    lacks_ft2 = fault.cause is Cause.INCOMPLETE and fault.detail == PANGO_FT2.title
    command = ""
    if place.supplier is Supplier.CONDA and (is_old or (lacks_ft2 and not _is_from_conda_forge(place))):
        return Step("install conda-forge's in its place with", _conda(place, machine, '"pango>=1.50"'))
    if place.supplier is Supplier.SYSTEM and linux is _LINUX["debian"] and lacks_ft2:
        return Step("install that with", _as_root(machine, "apt install libpangoft2-1.0-0"))
    if place.supplier is Supplier.SYSTEM and (lost := re.match(r"(lib\S+): cannot open shared object", fault.detail)):
        return Step(f"install or reinstall the package that holds {lost[1]}, or {_PIXI}")
    if place.supplier is Supplier.SYSTEM and linux and not is_old:
        command = _as_root(machine, f"{linux[1]} {linux[2]}")
    elif place.supplier is Supplier.HOMEBREW:
        command = "brew upgrade pango" if is_old else "brew reinstall pango glib harfbuzz fontconfig"
    elif place.supplier is Supplier.MSYS2:
        command = "pacman -Syu, in an MSYS2 window"
    # No file shows whether a repair was tried, so the way round it comes first.
    return Step(
        f"{_PIXI}, or else {'update' if is_old else 'repair'} this install with {command}" if command else _PIXI
    )


def _conda(place: Place, machine: Machine, package: str) -> str:
    if ".pixi" in place.home.parts:
        return f"pixi add {package}"
    has_conda = "CONDA_EXE" in machine.environ or "MAMBA_EXE" not in machine.environ
    home = f'"{place.home}"' if machine.system == "win32" else shlex.quote(str(place.home))
    return f"{'conda' if has_conda else 'micromamba'} install -p {home} --override-channels -c conda-forge {package}"


def _is_from_conda_forge(place: Place) -> bool:
    return any(b"conda-forge" in record.read_bytes() for record in place.home.glob("conda-meta/*pango-[0-9]*.json"))


def _is_for_other_processor(place: Place, machine: Machine) -> bool:
    """On a Mac, Homebrew's folder says which processor it builds for."""
    built_for = {"opt/homebrew": "ARM64", "usr/local": "x86-64"}
    return any(place.home == machine.root / home and built != machine.processor for home, built in built_for.items())


def _msys2_package(machine: Machine) -> str:
    return f"mingw-w64-{'clang-aarch64' if machine.processor == 'ARM64' else 'ucrt-x86_64'}-pango"


def _linux(machine: Machine) -> tuple[str, str, str] | None:
    families = (_LIKE.get(name, name) for name in machine.distribution)
    return next((_LINUX[family] for family in families if family in _LINUX), None)


def _as_root(machine: Machine, command: str) -> str:
    return command if machine.is_root else f"{'doas' if 'alpine' in machine.distribution else 'sudo'} {command}"


def _is_unix(machine: Machine) -> bool:
    return machine.system not in ("win32", "darwin")

"""Where Pango may be. Nothing here loads it."""

import os
from enum import StrEnum
from pathlib import Path

from cardgen.core.record import Record
from cardgen.print.render.pango.machine import Machine


class Supplier(StrEnum):
    CONDA = "conda"
    HOMEBREW = "Homebrew"
    MACPORTS = "MacPorts"
    MSYS2 = "MSYS2"
    SYSTEM = "the system"
    OTHER = "another program"


class Library(Record):
    title: str
    stem: str
    version: int
    needed: bool = True

    def file_names(self, system: str) -> list[str]:
        if system == "win32":  # MSYS2 adds "lib" and the version; conda-forge's builds may have neither
            return [f"lib{self.stem}-{self.version}.dll", f"{self.stem}-{self.version}.dll", f"{self.stem}.dll"]
        if system == "darwin":
            return [f"lib{self.stem}.{self.version}.dylib", f"lib{self.stem}.dylib"]
        return [f"lib{self.stem}.so.{self.version}"]


PANGO = Library("Pango", "pango-1.0", 0)
PANGO_FT2 = Library("PangoFT2", "pangoft2-1.0", 0)
LIBRARIES = (
    PANGO,
    PANGO_FT2,
    Library("GObject", "gobject-2.0", 0),
    Library("HarfBuzz", "harfbuzz", 0),
    Library("Fontconfig", "fontconfig", 1),
    Library("HarfBuzz-Subset", "harfbuzz-subset", 0, needed=False),
    Library("HarfBuzz-Vector", "harfbuzz-vector", 0, needed=False),
)
_MSYS2_ENVIRONMENTS = ("ucrt64", "mingw64", "clang64", "clangarm64", "mingw32")


class Place(Record):
    supplier: Supplier
    home: Path  # the environment, or the package manager's own folder
    folders: tuple[Path, ...]

    def files(self, system: str) -> dict[Library, Path]:
        found: dict[Library, Path] = {}
        for library in LIBRARIES:
            paths = (folder / name for folder in self.folders for name in library.file_names(system))
            if path := next(filter(_exists, paths), None):
                found[library] = path
        return found


def places(machine: Machine) -> list[Place]:
    """Those that exist, with Pango or without, the likeliest to suit this Python first."""
    own, active = _conda(machine, [machine.python]), _conda(machine, machine.folders_in("CONDA_PREFIX"))
    if machine.system == "win32":
        chosen = [_windows_folder(folder) for folder in machine.folders_in("WEASYPRINT_DLL_DIRECTORIES")]
        found = [*chosen, *own, *_windows(machine), *active, *map(_windows_folder, machine.folders_in("PATH"))]
    elif machine.system == "darwin":
        ports = machine.root / "opt/local"
        chosen = [_folder(Supplier.OTHER, folder) for folder in machine.folders_in("DYLD_FALLBACK_LIBRARY_PATH")]
        found = [*own, *_homebrew(machine), Place(Supplier.MACPORTS, ports, (ports / "lib",)), *active, *chosen]
    else:
        found = [*own, *_linux(machine), *_homebrew(machine), *active]
    return [place for place in dict.fromkeys(found) if _exists(place.home)]


def library_folders() -> list[Path]:
    """Every folder from which Pango might be loaded here."""
    machine = Machine.here()
    return [path.parent for place in places(machine) for path in place.files(machine.system).values()]


def _folder(supplier: Supplier, folder: Path) -> Place:
    return Place(supplier, folder, (folder,))


def _conda(machine: Machine, homes: list[Path]) -> list[Place]:
    folder = "Library/bin" if machine.system == "win32" else "lib"
    return [Place(Supplier.CONDA, home, (home / folder,)) for home in homes if _exists(home / "conda-meta")]


def _linux(machine: Machine) -> list[Place]:
    usr = machine.root / "usr"
    folders = [*sorted(usr.glob("lib/*-linux-*")), usr / "lib64", usr / "lib", usr / "lib32", usr / "local/lib"]
    return [_folder(Supplier.SYSTEM, folder) for folder in folders]


def _homebrew(machine: Machine) -> list[Place]:
    usual = [machine.root / home for home in ("opt/homebrew", "usr/local", "home/linuxbrew/.linuxbrew")]
    homes = [*machine.folders_in("HOMEBREW_PREFIX"), *usual, *(folder.parent for folder in machine.folders_in("PATH"))]
    # A formula that is installed but not linked is only under opt.
    folders = ("lib", "opt/pango/lib", "opt/glib/lib", "opt/harfbuzz/lib", "opt/fontconfig/lib")
    return [
        Place(Supplier.HOMEBREW, home, tuple(home / folder for folder in folders))
        for home in homes
        if _exists(home / "bin/brew")
    ]


def _windows(machine: Machine) -> list[Place]:
    homes = [machine.root / "msys64", machine.root / "tools/msys64"]
    homes += [
        user / own for user in machine.folders_in("USERPROFILE") for own in ("msys64", "scoop/apps/msys2/current")
    ]
    homes += [folder.parent.parent for folder in machine.folders_in("PATH")]
    found = [
        Place(Supplier.MSYS2, home, (home / environment / "bin",))
        for home in filter(_is_msys2, homes)
        for environment in _MSYS2_ENVIRONMENTS
    ]
    return [*found, _folder(Supplier.OTHER, machine.root / "Program Files/GTK3-Runtime Win64/bin")]


def _windows_folder(folder: Path) -> Place:
    home = folder.parent.parent
    return Place(Supplier.MSYS2, home, (folder,)) if _is_msys2(home) else _folder(Supplier.OTHER, folder)


def _is_msys2(home: Path) -> bool:
    return _exists(home / "usr/bin/pacman.exe")


def _exists(path: Path) -> bool:
    """Path.exists would raise for a folder that may not be read."""
    return os.access(path, os.F_OK)

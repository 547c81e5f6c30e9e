"""Each system is a folder of files with real headers. Loading is tried for real, in a process of its own."""

import struct
import subprocess
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

from cardgen.print.render.pango.faults import Cause, Fault, fault_in_files, step_for
from cardgen.print.render.pango.machine import Machine, processors
from cardgen.print.render.pango.places import PANGO, places

# From the ELF, PE and Mach-O specifications.
ELF_64, ELF_32 = (b"\x7fELF" + bytes(14) + struct.pack("<H", kind) for kind in (62, 3))
DLL_64, DLL_32 = (b"MZ" + bytes(58) + struct.pack("<I4sH", 64, b"PE", kind) for kind in (0x8664, 0x14C))
MAC_ARM, MAC_INTEL = (struct.pack("<II", 0xFEEDFACF, kind) for kind in (0x0100000C, 0x01000007))
MAC_BOTH = struct.pack(">II", 0xCAFEBABE, 2) + struct.pack(">I16xI16x", 0x01000007, 0x0100000C)

LINUX = "libpango-1.0.so.0 libgobject-2.0.so.0 libharfbuzz.so.0 libfontconfig.so.1 libpangoft2-1.0.so.0"
MAC = "libpango-1.0.0.dylib libgobject-2.0.0.dylib libharfbuzz.0.dylib libfontconfig.1.dylib libpangoft2-1.0.0.dylib"
MSYS2 = "libpango-1.0-0.dll libgobject-2.0-0.dll libharfbuzz-0.dll libfontconfig-1.dll libpangoft2-1.0-0.dll"
CONDA_DLLS = "pango-1.0-0.dll gobject-2.0-0.dll harfbuzz.dll fontconfig-1.dll pangoft2-1.0-0.dll"
WITHOUT_FT2 = LINUX.removesuffix(" libpangoft2-1.0.so.0")

CONDA = {"env/conda-meta": ("history", b"")}
BREW = {"opt/homebrew/bin": ("brew", b"")}
INTEL_BREW = {"usr/local/bin": ("brew", b"")}
PACMAN = {"msys64/usr/bin": ("pacman.exe", b"")}
MULTIARCH = "usr/lib/x86_64-linux-gnu"


@pytest.fixture
def computer(tmp_path):
    def computer(system, folders):
        system, *distribution = system.split()
        for folder, (names, header) in ({"usr/lib": ("", b"")} | folders).items():
            (tmp_path / folder).mkdir(parents=True, exist_ok=True)
            for name in names.split():
                (tmp_path / folder / name).write_bytes(header)
        processor = "ARM64" if system == "darwin" else "x86-64"
        return Machine(system, processor, tmp_path, tmp_path / "env", {}, tuple(distribution))

    return computer


def advice(machine, fault=None):
    known = places(machine)
    faults = [Fault(Cause.ABSENT), *(fault_in_files(place, machine) for place in known)]
    if fault:
        fault = replace(fault, place=known[faults.index(None) - 1])
    fault = fault or max(faults, key=lambda fault: fault.cause.value)
    return f"{fault.describe(machine)}; {step_for(fault, machine, known)}"


@pytest.mark.parametrize(
    ("system", "folders", "found"),
    [
        ("linux", CONDA | {"env/lib": (LINUX, ELF_64), MULTIARCH: (LINUX, ELF_64)}, "env/lib"),
        ("darwin", CONDA | BREW | {"env/lib": (MAC, MAC_ARM), "opt/homebrew/lib": (MAC, MAC_ARM)}, "env/lib"),
        (
            "darwin",
            BREW | INTEL_BREW | {"usr/local/lib": (MAC, MAC_INTEL), "opt/homebrew/lib": (MAC, MAC_ARM)},
            "opt/homebrew/lib",
        ),
        ("darwin", BREW | {"opt/homebrew/opt/pango/lib": (MAC, MAC_ARM)}, "opt/homebrew/opt/pango/lib"),
        ("darwin", {"opt/local/lib": (MAC, MAC_BOTH)}, "opt/local/lib"),
        (
            "win32",
            CONDA | PACMAN | {"env/Library/bin": (CONDA_DLLS, DLL_64), "msys64/ucrt64/bin": (MSYS2, DLL_64)},
            "env/Library/bin",
        ),
        ("win32", CONDA | PACMAN | {"msys64/clang64/bin": (MSYS2, DLL_64)}, "msys64/clang64/bin"),
    ],
)
def test_pango_is_found_with_nothing_activated(computer, system, folders, found):
    machine = computer(system, folders)
    place = next(place for place in places(machine) if not fault_in_files(place, machine))
    assert place.files(machine.system)[PANGO].parent == machine.root / found


@pytest.mark.parametrize(
    ("system", "folders", "step"),
    [
        ("linux debian", {}, "sudo apt install libpango-1.0-0 libpangoft2-1.0-0"),
        ("linux linuxmint ubuntu", {}, "sudo apt install libpango-1.0-0 libpangoft2-1.0-0"),
        ("linux fedora", {}, "sudo dnf install pango"),
        ("linux rocky rhel centos", {}, "sudo dnf install pango"),
        ("linux manjaro arch", {}, "sudo pacman -S pango"),
        ("linux alpine", {}, "doas apk add pango"),
        ("linux opensuse-leap suse opensuse", {}, "sudo zypper install libpango-1_0-0"),
        ("linux gentoo", {}, "your system's package manager"),
        ("linux debian", CONDA, "-c conda-forge pango"),
        ("darwin", BREW, "brew install pango"),
        ("darwin", {}, "not installed; use the pixi route"),
        ("darwin", INTEL_BREW, "not installed; use the pixi route"),
        ("win32", PACMAN, "pacman -S mingw-w64-ucrt-x86_64-pango"),
        ("win32", {}, "not installed; use the pixi route"),
    ],
)
def test_a_missing_pango_gets_this_systems_own_step(computer, system, folders, step):
    said = advice(computer(system, folders))
    assert said.startswith("it is not installed; ")
    assert step in said


@pytest.mark.parametrize(
    ("system", "folders", "fault", "words", "followed"),
    [
        (
            "linux debian",
            {MULTIARCH: (WITHOUT_FT2, ELF_64)},
            None,
            "PangoFT2; install that with: sudo apt install libpangoft2",
            "libpango-",
        ),
        (
            "linux debian",
            CONDA | {"env/lib": (WITHOUT_FT2, ELF_64)},
            None,
            "PangoFT2; install conda-forge's in its place",
            "apt",
        ),
        (
            "linux fedora",
            {"usr/lib": (LINUX, ELF_32)},
            None,
            "for 32-bit x86, and this Python for x86-64; install it with: sudo dnf",
            "not installed",
        ),
        ("darwin", INTEL_BREW | {"usr/local/lib": (MAC, MAC_INTEL)}, None, "under a Python for x86-64", "brew install"),
        (
            "win32",
            PACMAN | {"msys64/mingw32/bin": (MSYS2, DLL_32)},
            None,
            "pacman -S mingw-w64-ucrt-x86_64-pango",
            "not installed",
        ),
        (
            "linux fedora",
            {"usr/lib64": (LINUX, ELF_64)},
            Fault(Cause.TOO_OLD, None, "1.42.3"),
            "1.42.3, older than the 1.44 that is needed; use the pixi",
            "dnf",
        ),
        (
            "darwin",
            BREW | {"opt/homebrew/lib": (MAC, MAC_ARM)},
            Fault(Cause.TOO_OLD, None, "1.42.3"),
            "brew upgrade pango",
            "brew install",
        ),
        (
            "win32",
            PACMAN | {"msys64/ucrt64/bin": (MSYS2, DLL_64)},
            Fault(Cause.BROKEN, None, "why"),
            "installed and does not load (why)",
            "pacman -S ",
        ),
        (
            "linux",
            CONDA | {"env/lib": (LINUX, ELF_64), "env": ("cardgen-installed.txt", b"")},
            Fault(Cause.BROKEN),
            "delete the folder .pixi",
            "pixi route",
        ),
    ],
)
def test_advice_that_was_followed_is_not_given_again(computer, system, folders, fault, words, followed):
    said = advice(computer(system, folders), fault)
    assert words in said
    assert followed not in said


def test_a_file_that_is_no_library_has_no_processor(write):
    assert [processors(write("a", content)) for content in (b"", b"MZ", b"\x7fELF", b"text")] == [[]] * 4


IN_A_CONDA_ENVIRONMENT = """
import sys
from pathlib import Path
sys.base_prefix = str(Path("env").resolve())
from cardgen.cli.doctor import doctor
doctor()
"""
WITH_A_LIBRARY_GONE = """
import cffi
def dlopen(*_):
    raise OSError("cannot load library 'x': libthai.so.0: cannot open shared object file.  Additionally, ctypes")
cffi.FFI.dlopen = dlopen
from cardgen.cli.doctor import doctor
doctor()
"""


def python(script):
    source = f"import sys; sys.path.insert(0, {str(Path(__file__).parents[3])!r})\n{script}"
    return subprocess.run([sys.executable, "-c", source], capture_output=True, text=True, check=False)


def test_doctor_draws_a_card_and_passes_over_a_pango_that_does_not_load(write):
    write("env/conda-meta/history", "")
    for name in f"{LINUX} {MAC}".split():
        write(f"env/lib/{name}", "damaged")
    result = python(IN_A_CONDA_ENVIRONMENT)
    assert (result.returncode, result.stderr, result.stdout.splitlines()[-1]) == (0, "", "All is well.")
    assert str(Path("env").resolve()) not in result.stdout


def test_doctor_gives_the_loaders_own_reason():
    result = python(WITH_A_LIBRARY_GONE)
    assert result.returncode == 1
    assert "is installed and does not load (libthai.so.0: cannot open shared object file)" in result.stdout
    assert "install it with" not in result.stdout

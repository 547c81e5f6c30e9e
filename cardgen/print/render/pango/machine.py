"""What the search for Pango, and the advice on it, know of this computer."""

import os
import platform
import struct
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from cardgen.core.record import Record

_X86, _X86_64, _ARM, _ARM64 = "32-bit x86", "x86-64", "32-bit ARM", "ARM64"
_ELF = {3: _X86, 62: _X86_64, 40: _ARM, 183: _ARM64}
_WINDOWS = {0x14C: _X86, 0x8664: _X86_64, 0xAA64: _ARM64}
_MACH = {7: _X86, 0x01000007: _X86_64, 0x0100000C: _ARM64}
_NAMED = {"x86_64": _X86_64, "amd64": _X86_64, "arm64": _ARM64, "aarch64": _ARM64}


class Machine(Record):
    system: str  # as in sys.platform
    processor: str  # that this Python was built for, which may be emulated
    root: Path
    python: Path  # the prefix of this Python, or of the one under its virtual environment
    environ: Mapping[str, str]
    distribution: tuple[str, ...] = ()  # of Linux, then those that it is like
    is_root: bool = False

    @classmethod
    def here(cls) -> "Machine":
        release: Mapping[str, str] = {}
        with suppress(OSError):
            release = platform.freedesktop_os_release() if sys.platform == "linux" else {}
        built_for = processors(Path(sys.executable))
        return cls(
            sys.platform,
            built_for[0] if len(built_for) == 1 else _NAMED.get(platform.machine().lower(), platform.machine()),
            Path(os.environ.get("SYSTEMDRIVE", "C:") + "/" if os.name == "nt" else "/"),
            Path(sys.base_prefix),
            os.environ,
            tuple(f"{release.get('ID', '')} {release.get('ID_LIKE', '')}".split()),
            hasattr(os, "geteuid") and os.geteuid() == 0,
        )

    def folders_in(self, variable: str) -> list[Path]:
        parts = self.environ.get(variable, "").split(";" if self.system == "win32" else ":")
        # A relative one would load code from whatever folder the user is in.
        return [folder for part in parts if (folder := Path(part.strip('"'))).is_absolute()]


def processors(binary: Path) -> list[str]:
    """Those that a program or a library was built for, from its header. None if that cannot be told."""
    with suppress(OSError, struct.error, KeyError), binary.open("rb") as file:
        head = file.read(4096)
        if head.startswith(b"\x7fELF"):
            return [_ELF[struct.unpack_from("<H", head, 18)[0]]]
        if head.startswith(b"MZ"):
            return [_WINDOWS[struct.unpack_from("<H", head, struct.unpack_from("<I", head, 60)[0] + 4)[0]]]
        if head.startswith((b"\xcf\xfa\xed\xfe", b"\xce\xfa\xed\xfe")):
            return [_MACH[struct.unpack_from("<I", head, 4)[0]]]
        if head.startswith(b"\xca\xfe\xba\xbe"):  # several in one file
            count = struct.unpack_from(">I", head, 4)[0]
            return [_MACH[struct.unpack_from(">I", head, 8 + 20 * index)[0]] for index in range(count)]
    return []

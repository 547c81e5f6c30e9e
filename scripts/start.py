"""What pixi.toml runs: installs cardgen into pixi's Python when need be, then runs a command in the user's own folder.

pixi starts it in cardgen's folder, and STARTED_IN says where the user was. The command `pytest` runs tests instead.
"""

import hashlib
import html
import importlib.metadata
import os
import re
import subprocess
import sys
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent
PROJECT = "Skyships"  # in the user's Documents
RECEIPT = Path(sys.prefix, "cardgen-installed.txt")


def install() -> None:
    """Does nothing, and needs no network, unless this folder or what it depends on has changed."""
    lists = b"".join((SOURCE / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    wanted = hashlib.sha256(os.fsencode(SOURCE) + lists).hexdigest()
    if RECEIPT.exists() and RECEIPT.read_text() == wanted:
        return
    print("Installing cardgen. This takes a minute or two, the first time only.", file=sys.stderr)
    RECEIPT.unlink(missing_ok=True)
    # An older Mac has no build of some tested versions, and takes the newest that it can run.
    if pip("-c", constraints(), "-e", ".").returncode and (failed := pip("-e", ".")).returncode:
        sys.exit(
            f"{failed.stdout[-1500:]}\ncardgen could not be installed. The first start needs the internet: check the "
            "connection and try again.\ndocs/guide/install.md lists the systems that it runs on."
        )
    RECEIPT.write_text(wanted)
    # Python has read its list of packages already.
    importlib.invalidate_caches()
    sys.path.insert(0, str(SOURCE))


def constraints() -> str:
    """A file of the tested versions, but for the libraries that pixi installed, which pip must not replace."""
    own = {
        library.name.lower()
        for library in importlib.metadata.distributions()
        if (library.read_text("INSTALLER") or "").strip() != "pip"
    }
    lines = (SOURCE / "constraints.txt").read_text("utf-8").splitlines(keepends=True)
    file = RECEIPT.with_name("cardgen-constraints.txt")
    file.write_text("".join(line for line in lines if line.partition("==")[0].lower() not in own), "utf-8")
    return str(file)


def pip(*arguments: str) -> "subprocess.CompletedProcess[str]":
    # Users have no compiler, so a package without a ready build must not be chosen.
    command = [sys.executable, "-I", "-m", "pip", "install", "--no-input", "--no-user", "--only-binary=:all:"]
    return subprocess.run(
        [*command, *arguments],
        cwd=SOURCE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )


def follow_a_move() -> None:
    """Fontconfig was told where it was installed, and people move cardgen's folder out of Downloads."""
    settings = Path(sys.prefix, "etc/fonts/fonts.conf")
    if settings.exists():
        os.environ.setdefault("FONTCONFIG_PATH", str(settings.parent))
        os.environ.setdefault("FONTCONFIG_FILE", str(settings))
        before = settings.read_text("utf-8")
        after = re.sub(r"(?<=>)[^<>\n]*/\.pixi/envs/default", lambda _: html.escape(sys.prefix, quote=False), before)
        if after != before:
            settings.write_text(after, "utf-8")


def working_folder() -> Path:
    """Where the user is, unless that is among cardgen's own files, which an update replaces."""
    here = Path(os.environ.get("STARTED_IN", ".")).resolve()
    if not here.is_relative_to(SOURCE):
        return here
    import platformdirs

    project = platformdirs.user_documents_path() / PROJECT
    try:
        project.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        sys.exit(
            f"Cannot make the folder {project}: {error.strerror}. docs/guide/install.md says how to choose another."
        )
    print(f"Working in {project}", file=sys.stderr)
    return project


def main() -> None:
    install()
    follow_a_move()
    if sys.argv[1:2] == ["pytest"]:
        print(pip("-q", "-c", constraints(), "pytest", "hypothesis", "jsonschema").stdout, flush=True)
        sys.exit(subprocess.call([sys.executable, "-I", "-m", *sys.argv[1:]], cwd=SOURCE))
    folder = working_folder()
    os.chdir(folder)
    from cardgen.cli import main

    # Unless it is told, the editor would start a project further down if this folder held so much as a PDF.
    main(prog_name="cardgen", default_map={"edit": {"folder": "."}} if folder.name == PROJECT else None)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)

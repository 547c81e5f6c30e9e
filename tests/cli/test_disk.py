"""Full disks, links that lead in a circle, and files' permissions."""

import os
import stat
import subprocess
import sys
from pathlib import Path

import pytest

import cardgen
from cardgen.core import bundled
from tests.support import monster, ship

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Windows has no such links or permissions")
LINUX = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")


def in_a_process(*arguments, before="", **options):
    code = f"{before}\nfrom cardgen.cli import main; main()"
    environment = os.environ | {"PYTHONPATH": str(bundled.PACKAGE.parent), "PYTHONDONTWRITEBYTECODE": "1"}
    command = [sys.executable, "-c", code, *arguments]
    return subprocess.run(command, stderr=subprocess.PIPE, text=True, env=environment, check=False, **options)


@LINUX
@pytest.mark.parametrize("arguments", [["--help"], ["rules"], ["stats", "a.yaml"]])
def test_output_to_a_full_disk_is_one_message(write, arguments):
    write("a.yaml", ship())
    with Path("/dev/full").open("w") as full:
        result = in_a_process(*arguments, stdout=full)
    assert result.returncode == 1
    assert result.stderr.splitlines() == [
        "error: cannot finish: No space left on device",
        "  Make room on the disk, and run this again.",
    ]


def test_a_disk_that_fills_while_drawing_keeps_the_old_pdf(write):
    write("a.yaml", ship())
    write("deck.pdf", "the previous deck")
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))"
    result = in_a_process("build", "a.yaml", "--no-cache", "--force", before=limit)
    assert (result.returncode, "Traceback" in result.stderr, "Make room" in result.stderr) == (1, False, True)
    assert (sorted(os.listdir()), Path("deck.pdf").read_text()) == (["a.yaml", "deck.pdf"], "the previous deck")  # noqa: PTH208


@pytest.mark.parametrize(
    ("link", "call"),
    [
        ("loop", "check loop"),
        ("loop", "check loop/a.yaml"),
        ("loop", "check --rules loop"),
        ("loop", "build -o loop"),
        ("loop", "build --templates loop"),
        ("loop", "sheet --changed-since loop"),
        ("loop", "export tts -o loop"),
        ("loop", "diff loop ships"),
        ("loop", "init loop"),
        ("loop", "convert loop"),
        ("deck.pdf", "build"),
        ("png/heron-front.png", "export png"),
        ("ships/b.yaml", "check"),
        ("cardgen.yaml", "check"),
        ("cardgen.yaml", "rules"),
    ],
)
def test_a_link_to_itself_is_named(run, write, link, call):
    write("ships/a.yaml", ship())
    Path(link).parent.mkdir(exist_ok=True)
    Path(link).symlink_to(Path(link).name)
    assert "error: this link leads back to itself" in run(*call.split(), code=1).output


def test_the_api_reports_such_a_link_too(write):
    write("a.yaml", ship())
    Path("loop").symlink_to("loop")
    assert "back to itself" in cardgen.check("loop")[0].message
    assert "back to itself" in cardgen.check("a.yaml", rules="loop")[0].message
    with pytest.raises(cardgen.CardgenError, match="back to itself"):
        cardgen.build("a.yaml", "loop")


def test_settings_that_link_to_nothing_are_not_passed_over(run, write):
    write("ships/a.yaml", ship())
    Path("cardgen.yaml").symlink_to("moved.yaml")
    assert "cardgen.yaml: error: cannot read this file" in run("check", code=1).stdout


@pytest.mark.parametrize(
    ("file", "call"), [("deck.pdf", "build"), ("cards.csv", "export csv"), ("png/shrike-back.png", "export png")]
)
def test_a_private_file_stays_private_and_a_read_only_one_stays_as_it_is(run, write, file, call):
    write("monsters/a.yaml", monster())
    path = write(file, "older")
    path.chmod(0o444)
    assert "it is read-only" in run(*call.split(), code=1).stderr
    assert (path.read_text(), list(Path().rglob("*front.png"))) == ("older", [])
    path.chmod(0o600)
    run(*call.split(), "--force")
    assert (path.read_bytes() != b"older", stat.S_IMODE(path.stat().st_mode)) == (True, 0o600)

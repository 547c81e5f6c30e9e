import errno
from pathlib import Path

import pytest

from cardgen.core.problems import CardgenError
from cardgen.write.disk.folder import publish_folder
from cardgen.write.disk.target import Target

FILES = [("a.png", b"new"), ("b.png", b"new"), ("c.png", b"new")]


def write_folder(folder, files):
    return publish_folder(Target(folder, is_typed=True, force=True), files)


def contents(folder):
    return {path.name: path.is_file() and path.read_bytes() for path in folder.iterdir()}


def test_only_files_of_the_same_name_are_replaced(tmp_path):
    for name in ("a.png", "mine.txt"):
        (tmp_path / name).write_bytes(b"old")
    assert write_folder(tmp_path, FILES) == ["a.png", "b.png", "c.png"]
    assert contents(tmp_path) == {**dict(FILES), "mine.txt": b"old"}


def test_an_interruption_leaves_not_even_the_folder(tmp_path):
    def files():
        yield FILES[0]
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        write_folder(tmp_path / "new" / "deeper", files())
    assert contents(tmp_path) == {}


def test_a_file_that_cannot_be_replaced_undoes_the_rest(tmp_path, monkeypatch):
    for name in ("a.png", "c.png"):
        (tmp_path / name).write_bytes(b"old")
    replace = Path.replace

    def locked(path, target):
        if path == tmp_path / "c.png":
            raise PermissionError(errno.EACCES, "In use")
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", locked)
    monkeypatch.setattr("time.sleep", lambda _: None)
    with pytest.raises(CardgenError, match="cannot write to this folder: In use"):
        write_folder(tmp_path, FILES)
    assert contents(tmp_path) == {"a.png": b"old", "c.png": b"old"}


def test_a_folder_or_a_file_in_the_way_is_left_alone(tmp_path):
    (tmp_path / "b.png").mkdir()
    (tmp_path / "file").write_bytes(b"mine")
    for folder, reason in (("", "not an ordinary file"), ("file", "not a folder"), ("file/below", "cannot write")):
        with pytest.raises(CardgenError, match=reason):
            write_folder(tmp_path / folder, FILES)
    assert contents(tmp_path) == {"b.png": False, "file": b"mine"}

from pathlib import Path

import pytest

from cardgen.web.files.store import Change, ChangedElsewhere, Step, Store
from tests.web.client import files_in

STEP = Step("Rename", {"a.yaml": Change(b"a", b"A"), "b.yaml": Change(None, b"B"), "c.yaml": Change(b"c", None)})


@pytest.mark.parametrize("file", STEP.changes)
@pytest.mark.parametrize("way", ["commit", "undo", "redo"])
def test_an_outside_edit_to_any_file_of_a_step_leaves_all_its_files_alone(write, way, file):
    write("a.yaml", "a")
    write("c.yaml", "c")
    store = Store(Path())
    ways = {"commit": lambda: store.commit(STEP), "undo": store.undo, "redo": store.redo}
    for earlier in list(ways)[: list(ways).index(way)]:
        ways[earlier]()
    write(file, "X")
    before = files_in()
    with pytest.raises(ChangedElsewhere, match=file):
        ways[way]()
    assert files_in() == before

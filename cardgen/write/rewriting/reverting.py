"""Taking back an earlier edit in a definition that may have changed since."""

from collections.abc import Iterator
from difflib import SequenceMatcher

from cardgen.write.rewriting.documents import FileEdit


def reverted(text: str, document: int, before: str, after: str, *, file: str = "") -> Iterator[str]:
    """Texts in which the lines that an edit took from `before` to make `after` are back, the likeliest first.

    `before` and `after` are the definition alone. The lines are not parsed, so the caller must check each text.
    """
    file_edit = FileEdit(text, file)
    span = file_edit.span(document)
    old, new, now = (own.splitlines(keepends=True) for own in (before, after, file_edit.text[span.start : span.end]))
    changes = [change for change in SequenceMatcher(None, old, new, False).get_opcodes() if change[0] != "equal"]
    if not changes:
        return
    lost, (start, end) = old[changes[0][1] : changes[-1][2]], (changes[0][3], changes[-1][4])
    blocks = SequenceMatcher(None, new, now, False).get_matching_blocks()
    # Each line that survives suggests how far the edit has shifted. The lines nearest to the edit are tried first.
    shifts = [(abs(was + line - start + 0.5), at - was) for was, at, size in blocks for line in range(size)]
    for place in dict.fromkeys([*(start + shift for _, shift in sorted(shifts)), len(now)]):
        if place >= 0 and now[place : place + end - start] == new[start:end]:
            lines = [*now[:place], *lost, *now[place + end - start :]]
            whole = file_edit.text[: span.start] + "".join(lines) + file_edit.text[span.end :]
            yield whole if text.endswith("\n") else whole.removesuffix("\n")

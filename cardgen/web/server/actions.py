"""Every action that the page can ask for, by name.

Each takes the state; then the request, as the record that its annotation names; then any file that came with that.
"""

from collections.abc import Callable

from cardgen.web.actions import (
    adding,
    after_battle,
    creating,
    damage,
    editing,
    effects,
    gallery,
    house_rules,
    odds,
    overview,
    printing,
    stat_blocks,
    status,
    trash,
)

Actions = dict[str, Callable[..., object]]

_SHARED: Actions = {"wait": status.wait, "status": status.status, "task": status.task}
# A read-only server refuses all others. None of these may write a file.
READ_ONLY: Actions = _SHARED | {
    "gallery": gallery.cards,
    "in_view": gallery.draw_first,
    "working": gallery.working,
    "download": gallery.download,
}
EDITING: Actions = _SHARED | {
    "project": overview.project,
    "bundled": overview.bundled_cards,
    "open": editing.open_form,
    "check": editing.check_edits,
    "save": editing.save_edits,
    "merge": editing.merge_edits,
    "keep": editing.keep_unsaved,
    "picture": editing.add_picture,
    "crop": editing.own_picture,
    "addition": adding.open_addition,
    "try_addition": adding.try_addition,
    "save_addition": adding.save_addition,
    "undo": editing.undo,
    "redo": editing.redo,
    "create": creating.create,
    "delete": trash.delete,
    "trash": trash.contents,
    "restore": trash.restore,
    "empty": trash.empty,
    "convert": stat_blocks.review,
    "add_converted": stat_blocks.add,
    "damage": damage.damage_boxes,
    "odds": odds.start_odds,
    "evening": odds.start_evening,
    "even": odds.even,
    "after_battle": after_battle.open_page,
    "keep_results": after_battle.keep,
    "outlook": after_battle.outlook,
    "save_results": after_battle.save,
    "tables": house_rules.tables,
    "effects": effects.of_house_rules,
    "edition": effects.of_next_edition,
    "products": printing.catalogue,
    "print": printing.start,
}

"""All that a kind's formulas can name, gathered from its game.yaml, from cardgen.yaml and from a game's own Python."""

from collections.abc import Mapping
from functools import cached_property

from cardgen.core.record import Record
from cardgen.rules.data_games.parts import CardRules, Cerberus, KindParts, ListPath, SheetRules, StatRule, TrackRule

# Beside its own fields, every card has these.
COMMON_FIELDS: dict[str, Cerberus] = {name: {"type": "string"} for name in ("name", "subtitle", "color")}


def counted_table(rule: Cerberus) -> str:
    """The table whose rows a group such as {cabin: 10, vault: 1} counts. Empty for any other field."""
    return str(rule["keysrules"]["meta"]["choices"]) if rule.get("meta", {}).get("counts") else ""


def chosen_table(rule: Cerberus) -> str:
    """The same, or the table whose rows a list such as [cabin, vault] names."""
    item = rule["schema"] if rule.get("type") == "list" else {}
    return counted_table(rule) or str(item.get("meta", {}).get("choices", ""))


class KindRules(Record, eq=False, dict=True):
    parts: KindParts
    added: frozenset[str]  # the fields and stats that cardgen.yaml adds, which the game's templates know nothing of
    table_rules: dict[str, Cerberus]
    # What a kind that is written in Python has already.
    is_python: bool = False
    base_fields: dict[str, Cerberus] = {}
    base_stats: tuple[str, ...] = ()
    base_lists: Mapping[str, tuple[str, ...]] = {}  # its weapons or attacks, with the names that each has

    @property
    def fields(self) -> dict[str, Cerberus]:
        return COMMON_FIELDS | self.base_fields | self.parts.fields

    @property
    def own_name(self) -> str:
        """How a formula for an item names the whole card, as in ship.tons."""
        return self.parts.name.replace("-", "_")

    @cached_property
    def items_names(self) -> set[str]:
        """The fields and stats of its lists' items."""
        lists = (rule["schema"] for rule in self.parts.fields.values() if rule["type"] == "list")
        fields = {name for item in lists if item["type"] == "dict" for name in item.get("schema", {})}
        return fields | {stat.name for stat in self.parts.stats if stat.each}

    @cached_property
    def off_the_card(self) -> set[str]:
        """The stats that its card does not list."""
        card, stats = self.parts.card or CardRules(), self.stats_at(())
        named = {own.name for own in (card.badge, self.parts.cost, *(card.figures or ()), *(card.stats or ())) if own}
        return {name for name, stat in stats.items() if card.stats is not None or not stat.style.show} - named

    @cached_property
    def tracks(self) -> list[TrackRule]:
        """Those that its sheet and its card name."""
        card, sheet = self.parts.card or CardRules(), self.parts.sheet or SheetRules()
        return list(filter(None, (*(sheet.tracks or ()), card.diagram.track)))

    def is_tallied(self, path: ListPath) -> bool:
        """Rosters add up a cost, and players cross off a track, so each keeps the game's unit wherever it prints."""
        return any(path[: len(own)] == own for own in self._tallied)

    @cached_property
    def _tallied(self) -> list[ListPath]:
        tracked = [tuple(track.subject.split(".")) for track in self.tracks]
        return [*tracked, (self.parts.cost.name,)] if self.parts.cost else tracked

    def small_print_label(self, stat: StatRule) -> str:
        """An item's stat goes by its list, unless it has a label or cardgen.yaml has added it."""
        if not stat.each or stat.style.label != stat.name.replace("_", " ") or stat.full_name in self.added:
            return stat.style.label
        name = stat.each[0]
        if whole := self.stats_at(()).get(name):
            return whole.style.label
        return str(self.fields.get(name, {}).get("meta", {}).get("label", name.replace("_", " ")))

    def stats_at(self, each: ListPath) -> dict[str, StatRule]:
        return self._stats.get(each, {})

    @cached_property
    def _stats(self) -> dict[ListPath, dict[str, StatRule]]:
        found: dict[ListPath, dict[str, StatRule]] = {}
        for stat in self.parts.stats:
            found.setdefault(stat.each, {})[stat.name] = stat
        return found

    @cached_property
    def in_order(self) -> list[StatRule]:
        """Each stat after those that it seems to name, so that a long chain of them needs no deep recursion."""
        stats, ordered, met = self.parts.stats, list[StatRule](), set[int]()
        by_name: dict[str, list[int]] = {}
        for index, stat in enumerate(stats):
            by_name.setdefault(stat.name, []).append(index)
        waiting = [(index, False) for index in reversed(range(len(stats)))]
        while waiting:
            index, is_ready = waiting.pop()
            if is_ready:
                ordered.append(stats[index])
            elif index not in met:
                met.add(index)
                named = [name for formula in stats[index].formulas for name in formula.names]
                waiting += [(index, True), *((own, False) for name in named for own in by_name.get(name, ()))]
        return ordered

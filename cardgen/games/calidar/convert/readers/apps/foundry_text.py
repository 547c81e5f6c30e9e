"""The placeholders in Foundry's descriptions, filled in as Foundry would show them."""

import re

from cardgen.games.calidar.convert.common.values import joined, roll_text, text_at
from cardgen.games.calidar.convert.readers.apps.foundry_rolls import Item
from cardgen.read.spelling import quote, sentence

_LABEL = r"(?:\{(?P<label>[^{}]{0,200})\})?"
INLINE = re.compile(r"\[\[(?P<command>/?\w+) ?(?P<body>(?:[^\[\]]|\[[^\[\]]{0,60}\]){0,300}+)\]\]" + _LABEL)
LINK = re.compile(r"(?:@|&amp;|&)(?P<kind>[A-Z]\w{2,20})\[(?P<body>(?:[^\[\]]|\[[^\[\]]{0,99}\]){0,400}+)\]" + _LABEL)
_FLAGS = ("average", "extended", "long", "short", "lowercase", "uppercase", "capitalize")


def enriched(description: str, item: Item, warnings: list[str]) -> str:
    def shown(found: re.Match[str]) -> str:
        text = _link(found) if found.re is LINK else _inline(found, item)
        if not text:
            warnings.append(f"{item.name} has the placeholder {quote(found[0])}, which only Foundry can fill in")
        return text or "(see the source)"

    return LINK.sub(shown, INLINE.sub(shown, description))


def _link(found: re.Match[str]) -> str:
    if found["label"] or found["kind"] != "Reference":
        return found["label"] or ""
    name = re.sub(r" \w+=\S+|^\w+=", "", found["body"]).strip('"')
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)


def _inline(found: re.Match[str], item: Item) -> str:
    command, label, body = found["command"].lstrip("/"), found["label"] or "", found["body"]
    options = dict(re.findall(r"(\w+)=(\S+)", body))
    flags = [word for word in body.split() if word in _FLAGS]
    rest = [word for word in body.partition("#")[0].split() if "=" not in word and word not in _FLAGS]
    chosen = item.activities.get(options.get("activity", ""))
    if command == "lookup" and rest:
        text = _lookup(rest[0].lstrip("@"), item, chosen) or label
        return text.lower() if "lowercase" in flags else sentence(text) if "capitalize" in flags else text
    if label:
        return label
    extended = "extended" in flags or options.get("format") == "extended"
    match command:
        case "attack" if rest:
            return rest[0] if rest[0][0] in "+-" else f"+{rest[0]}"
        case "attack":
            return item.attack_text(chosen or item.activity("attack"))
        case "damage" | "heal" | "healing":
            text = _damage(rest, options, item, chosen)
            return f"Hit: {text} damage" if extended and text else text
        case "item":
            name = " ".join(rest)
            return next(
                (other.name for other in item.actor.items if f".{other.id}" == name), "" if "." in name else name
            )
        case "save" | "check" | "skill" | "concentration":
            return _test(command, rest, options, item, chosen, is_long="long" in flags or "long" in options.values())
        case "r" | "roll" | "gmr" | "br":
            return str(item.actor.roll(" ".join(rest)) or " ".join(rest))
    return ""


def _lookup(path: str, item: Item, activity: object) -> str:
    if not activity:
        return text_at(item.system, path[len("item.") :]) if path.startswith("item.") else item.actor.value(path)
    return item.save_dc(activity) if path == "save.dc.value" else text_at(activity, path)


def _damage(words: list[str], options: dict[str, str], item: Item, activity: object) -> str:
    formula = options.get("formula") or " ".join(word for word in words if not word.isalpha())
    if not formula:
        activities = [activity] if activity else item.activities.values()
        return next(filter(None, map(item.damage_text, activities)), "")
    roll = item.actor.roll(formula, item.modifier(item.main))
    kind = options.get("type") or " or ".join(word for word in words if word.isalpha())
    return joined(" ", roll_text(roll), kind) if roll else ""


def _test(command: str, words: list[str], options: dict[str, str], item: Item, activity: object, is_long: bool) -> str:
    """A saving throw or a check, such as "DC 13 Dex"."""
    difficulty = options.get("dc") or next((word for word in words if not word.isalpha()), "")
    names = [options[key] for key in ("ability", "skill") if key in options] or [w for w in words if w.isalpha()]
    if not names and command == "save":
        activity = activity or item.activity("save")
        difficulty, names = item.save_dc(activity), [text_at(activity, "save.ability")]
    number = item.actor.roll(difficulty)
    if difficulty and not number:
        return ""
    kind = ("saving throw" if command == "save" else "check") if is_long else ""
    return joined(" ", f"DC {number}" if number else "", *map(sentence, names), kind)

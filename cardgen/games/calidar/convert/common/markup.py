"""Plain words out of HTML, Markdown and text copied from a PDF. Repeats are bounded, so no input is slow."""

import html
import re
import unicodedata

_LOOKALIKES = {
    **{ligature: unicodedata.normalize("NFKC", ligature) for ligature in "ﬀﬁﬂﬃﬄﬅﬆ"},
    **dict.fromkeys("\u2010\u2011", "-"),
    **dict.fromkeys("\r\x0b\x0c\x85\u2028\u2029", "\n"),
    "′": "'",
    "″": '"',
    "⁄": "/",
}
# This also matches control characters, which YAML forbids, and invisible marks, which no card font has.
_ODD = re.compile(
    r"\x1b\[[\d;]{0,20}m|"
    f"[{''.join(_LOOKALIKES)}\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069"
    "\ud800-\udfff\ufeff\ufffe\uffff]"
)
_BREAK = re.compile(r"</?(?:p|br|div|li|tr|h[1-6]|hr|section|ul|ol|table|blockquote)\b[^<>]{0,500}>", re.I)
_CELL = re.compile(r"</t[dh]>", re.I)
_TAG = re.compile(r"</?(?:a|b|i|u|em|strong|span|sup|sub|small|font|img|t[dh]|thead|tbody)\b[^<>]{0,500}>", re.I)
_LINK = re.compile(
    r"!?\[((?:[^\[\]\n]|\[[^\[\]\n]{0,40}\]){0,200}+)\]"
    r'\((?=<|[^\s)]{0,300}[/#.])(?:<[^<>\n]{1,300}>|(?:[^()\s]|\([^()\n]{0,100}\)){1,300}+)(?: "[^"\n]{0,200}")?\)'
)
# Homebrewery's styles: {color:red}, or {wide,margin-top:10px}.
_STYLE = re.compile(r"(?<!\{)\{(?:[\w#-]{1,30},){0,5}[a-z-]{2,30}:[^{}\n]{1,200}\}")
_WIKI_LINK = re.compile(r"!?\[\[(?:[^\[\]|\n]{0,200}\|)?([^\[\]\n]{1,200})\]\]")
_ITALIC = re.compile(r"(?<![\w*])\*(?![\s*])([^*\n]{1,2000})\*|(?<!\w)_{1,3}(?![\s_])([^_\n]{1,2000})_{1,3}")
# Obsidian's Dice Roller: `dice: 2d6+4`, or `dice:2d6+4|avg|text(11)` to show other words.
_ROLLER = re.compile(r"`dice: ?([^`|\n]{1,60})(?:\|[^`\n]{0,100})?`|\bdice:([^\s|]{1,60})\|[^\s`]{0,100}[\w)]")
_ESCAPE = re.compile(r"\\([-+*_.()\[\]#])")
_DASHES = str.maketrans("−–—‒’‘”“＋", "----''\"\"+")
LIST_ITEM = re.compile(
    r"^•|(?:^|(?<=\n))(?:at will|cantrips|constant|\d ?/ ?day|\d\w\w[ -]level|\d\w\w|0)"
    r"(?: each)?(?: ?\([^()]{1,30}\))? ?(?::|—)",
    re.I,
)
# A hyphen at the end of a line belongs to the word if one of these stands before it or after it.
_COMPOUND = re.compile(
    r"(?:half|self|well|two|three|four|five|six|twenty|thirty|forty|fifty)-.*|"
    r"[a-z]*-(?:foot|feet|inch|mile|hour|minute|day|level|handed|headed|sized|size|shaped|based|like|wide|high|tall|"
    r"deep|thick|square|radius|diameter|quarters|footed|tipped|edged|humanoid|shifts?)",
    re.I,
)


def tidy(text: str) -> str:
    """Printable text with single spaces and no empty lines."""
    text = _ODD.sub(lambda odd: _LOOKALIKES.get(odd[0], ""), text)
    lines = (" ".join(line.split()) for line in text.split("\n"))
    return unicodedata.normalize("NFC", "\n".join(filter(None, lines)))


def one_line(text: str) -> str:
    return tidy(text).replace("\n", " ")


def without_html(text: str) -> str:
    if "<" in text:
        text = _TAG.sub("", _CELL.sub(" ", _BREAK.sub("\n", text)))
    return html.unescape(text) if ";" in text else text


def plain(text: str) -> str:
    """The words of a passage that may hold HTML or Markdown."""
    text = without_html(text)
    if "dice:" in text:
        text = _ROLLER.sub(_roller_text, text)
    text = text.replace("`", "")
    if "{" in text:
        text = _STYLE.sub("", text)
    if "[" in text:
        text = _LINK.sub(r"\1", _WIKI_LINK.sub(r"\1", text))
    if "*" in text or "_" in text:
        # A lone asterisk stays: it marks a footnote.
        text = _ITALIC.sub(lambda italic: italic[1] or italic[2], text.replace("**", ""))
    return tidy(_ESCAPE.sub(r"\1", text))


def _roller_text(roller: re.Match[str]) -> str:
    shown = re.search(r"\|text\(([^()]*)\)", roller[0])
    return shown[1] if shown else roller[1] or roller[2]


def has_open_bracket(text: str) -> bool:
    """Whether a bracket is still open where this line ends."""
    return text.count("(") > text.count(")")


def ascii_marks(text: str) -> str:
    """Typographic dashes and quotes as a keyboard has them. The length is unchanged, so positions carry over."""
    return text.translate(_DASHES)


def unwrap(lines: list[str]) -> str:
    """Rejoin lines that a page's width broke. An empty line parts paragraphs, unless a sentence is under way."""
    parts: list[str] = []
    parted = False
    for line in lines:
        if not line:
            parted = True
            continue
        last = parts[-1] if parts else ""
        if re.search(r"\d-$", last[-2:]) and re.match(r"(?:to|or|and|by) ", line):
            # A hyphen left hanging: "a 5- to 20-foot radius".
            parts.append(" ")
        elif broken := line[0].islower() and re.search(r"([^\s(]{1,40}?)( ?)-$", last[-42:]):
            word = f"{broken[1]}-{re.split('[^a-z]', line)[0]}"
            is_compound = not broken[1].isalpha() or (not broken[2] and _COMPOUND.fullmatch(word))
            parts[-1] = last[:-1].rstrip() + ("-" if is_compound else "")
        elif not re.search(r"\w[-–/]$|\($", last[-2:]) and line[0] not in "),;:":
            parts.append("\n" if LIST_ITEM.match(line) or (parted and not line[0].islower()) else " ")
        parts.append(line)
        parted = False
    return "".join(parts).strip()

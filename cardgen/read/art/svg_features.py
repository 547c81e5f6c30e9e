"""What an SVG may hold that resvg does not draw, so that nothing is lost without a word."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from cardgen.read.art import typefaces
from cardgen.read.art.svg import local_name, styling

_AS_PNG = "Export the picture as PNG."
_PAINTS = {"meshgradient": "a mesh gradient", "hatch": "a hatch fill", "solidcolor": "a solidColor fill"}
_CSS = {
    "CSS variables": r"\bvar\(",
    "CSS calc()": r"\bcalc\(",
    "a CSS colour function": r"\b(?:(?:ok)?l(?:ab|ch)|hwb|color|color-mix|light-dark)\(|\b(?:rgb|hsl)a?\([^)]*/",
    "a CSS transform": r"transform\s*:[^;}]*(?:\d(?:px|deg|turn|rad|em|%)|[XYZ]\((?<!skew.\()(?<!matrix\())",
    "CSS transform-box": r"transform-box\s*:\s*(?!view-box)\w",
    "a CSS clip shape": r"clip-path\s*:\s*(?:circle|ellipse|inset|polygon|path)\(",
    "a CSS background": r"(?<![\w-])background(?:-image)?\s*:\s*(?!transparent|none)[\w#]",
    "a CSS @media rule": r"@media",
    "a font of its own (@font-face)": r"@font-face",
    "a hairline or non-scaling stroke": r"vector-effect\s*:\s*non-scaling-stroke",
}
# These are sought only in CSS proper, since attributes of the same names are drawn.
_CSS_ONLY = {
    "sizes or shapes set in CSS": r"(?:^|[;{])\s*(?:c[xy]|r[xy]?|d)\s*:",
    "a CSS selector such as :nth-child": r":(?:nth-|last-|only-|first-of|not\(|is\(|where\(|has\()",
}
_FAMILIES = re.compile(r"(?<![\w-])font-family\s*:([^;}]*)")
_MOST_FONTS = 20  # each takes a search of this machine's


def shortcomings(root: Element) -> Iterator[tuple[str, str]]:
    """Each thing that will not be drawn, as words that follow the file's name, and its fix."""
    styles = ";".join(style for element in root.iter() for style in styling(element))
    features = [name for name, pattern in _CSS.items() if re.search(pattern, styles, re.IGNORECASE)]
    sheets = (element.text or "" for element in root.iter() if local_name(element.tag) == "style")
    css = ";".join([*sheets, *(element.get("style", "") for element in root.iter())])
    features += [name for name, pattern in _CSS_ONLY.items() if re.search(pattern, css)]
    painted = set(re.findall(r"""url\(\s*["']?#([^"')\s]*)""", styles))
    # In a switch, a foreignObject is followed by plain text for those who cannot draw it.
    excused = {child for parent in root.iter() if local_name(parent.tag) == "switch" for child in parent[:-1]}
    for element in root.iter():
        tag = local_name(element.tag).lower()
        links = [value.strip() for name, value in element.attrib.items() if local_name(name) == "href"]
        if tag in _PAINTS and element.get("id") in painted:
            features.append(_PAINTS[tag])
        elif tag == "foreignobject" and element not in excused and len(element):
            features.append("HTML (foreignObject)")
        elif tag not in ("image", "feimage", "a") and any(link[:1] not in "#" for link in links):
            features.append("a part of another file")
        elif "pathLength" in element.attrib and "stroke-dash" in ";".join([css, *element.attrib]):
            features.append("dashes measured by pathLength")
        elif tag == "flowroot" and _has_words(element):
            yield "has flowed text, which is left out", "In Inkscape, select it and choose Text > Convert to Text."
        elif tag == "text" and _is_wrapped(element):
            yield "has wrapped text, which prints as one line", "In Inkscape, choose Text > Convert to Text."
    for feature in features:
        yield f"uses {feature}, which cardgen cannot draw", _AS_PNG
    if has_text(root):
        for choices in list(dict.fromkeys(_FAMILIES.findall(styles)))[:_MOST_FONTS]:
            listed = typefaces.standard_names(choices.replace("!important", ""))
            names = [name.strip(" \t\n\"'") for name in listed.split(",")]
            if names[0] not in ("", "inherit") and not any(map(typefaces.is_installed, names)):
                advice = "Install it, or turn the text into shapes (in Inkscape, Path > Object to Path)."
                yield f"uses the font '{names[0][:60]}', which is not installed, so another is printed", advice


def has_text(root: Element) -> bool:
    return any(local_name(element.tag) == "text" and _has_words(element) for element in root.iter())


def _has_words(element: Element) -> bool:
    return bool("".join(element.itertext()).strip())


def _is_wrapped(text: Element) -> bool:
    """Inkscape as a rule also saves where each line goes."""
    wraps = re.search(r"shape-inside\s*:\s*url|inline-size\s*:\s*(?!0\s*(?:;|$))\d", text.get("style", ""))
    return bool(wraps) and _has_words(text) and not any("y" in line.attrib for line in text)

"""The encodings from before Unicode. No file says which it is in, so they are told apart by the words they make."""

import re
import unicodedata

# The commonest first.
ENCODINGS = {
    "cp1251": "Cyrillic (Windows-1251)",
    "cp1250": "Central European (Windows-1250)",
    "cp850": "Western (DOS 850)",
    "mac_roman": "Western (Mac)",
    "cp1253": "Greek (Windows-1253)",
    "cp1255": "Hebrew (Windows-1255)",
    "cp866": "Cyrillic (DOS 866)",
    "cp932": "Japanese (Shift JIS)",
    "gbk": "Chinese (GBK)",
    "cp949": "Korean (Windows-949)",
}
_LETTER = r"[^\W\d_²³¹¼½¾ªº]"
_FOREIGN = r"[^\x00-\x7f«»“”‘’„…]"
# What Windows-1252 makes of text in another encoding, and no Western language writes.
GARBLED = re.compile(
    rf"""\ufffd | (?<![A-Za-z])(?={_FOREIGN}{{0,3}}[ªºÀ-ÖØ-öø-ÿ]){_FOREIGN}{{4,99}}(?![A-Za-z])
    | (?<!\w)[À-ÖØ-öø-ÿ]{{3}}(?!\w) | (?<=[a-z])(?<!Mc)(?<!Mac)(?<!De)(?<!Le)(?<!La)(?<!Du)[À-ÖØ-ÞŠŒŽŸ]
    | (?<={_LETTER})[‚„ƒˆ‰‹˜¢£¤¥¦§¨¬¯¸¿¡](?!\d) | [ƒˆ˜¢£¤¥¦¨¬¯¸]{_LETTER} | (?<={_LETTER})[†‡³¹¼¾”]{_LETTER}""",
    re.VERBOSE,
)


def likeliest(data: bytes) -> str:
    """One of ENCODINGS, or "" if none makes words of this."""
    from charset_normalizer import from_bytes  # Slow to import, and seldom needed.

    # Field names and figures are the same in every encoding, and would only drown the words that differ.
    words = [word for word in re.split(rb'[\t\n\r ,;:"]+', data) if not word.isascii()][:500]
    # On a name or two, the library alone often takes an accent for a Japanese sign.
    odd = {name: sum(_is_odd(word[:200].decode(name, errors="replace")) for word in words) for name in ENCODINGS}
    fewest = min(odd.values())
    candidates = [name for name in ENCODINGS if odd[name] == fewest <= len(words) // 5]
    best = from_bytes(b" ".join(words), cp_isolation=candidates).best() if candidates else None
    return best.encoding if best and best.coherence else next(iter(candidates), "")


def _is_odd(word: str) -> bool:
    """It has a sign among its letters, letters of two scripts, or a capital where none belongs."""
    for part in re.split(r"[\x00-@\[-`{-\x7f’–—…\xa0、。]", word.strip("«»“”„‘")):
        scripts = {unicodedata.name(letter, "?").split()[0] for letter in part}
        if part and (not part.isalpha() or "HALFWIDTH" in scripts):
            return True
        if len(scripts) > 1 and not scripts <= {"CJK", "HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA"}:
            return True
        if part[1:] != part[1:].lower() and not part.isupper():
            return True
        if scripts == {"LATIN"} and len(part) > 2 and not re.search("[A-Za-z]", part):
            return True
    return False

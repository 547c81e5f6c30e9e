"""Reading a catalog as people and their editors save it."""

import pytest

from cardgen.core.language import Language
from cardgen.core.problems import CardgenError
from cardgen.language.catalog import own_catalog
from cardgen.language.messages import gettext, ngettext, speaking

HEADER = 'msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset=UTF-8\\n"\n"Plural-Forms: {}\\n"\n\n'
CREW = 'msgid "Crew"\nmsgstr "Tripulación del año"\n\n'
HEXES = 'msgid "%(num)s hex"\nmsgid_plural "%(num)s hexes"\nmsgstr[0] "%(num)s casilla"\nmsgstr[1] "%(num)s casillas"\n'
SOUND = HEADER.format("nplurals=2; plural=(n != 1);") + CREW + HEXES


def spoken(write, content, code="es"):
    with speaking(Language(code, own=(own_catalog(write(f"{code}.po", content).resolve()),))):
        return [gettext("Crew"), *(ngettext("%(num)s hex", "%(num)s hexes", count) for count in (1, 2))]


@pytest.mark.parametrize(
    "content",
    [
        *(SOUND.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252")),
        SOUND.replace("\n", "\r\n").encode(),
        SOUND.replace("\n", "\r").encode(),
        SOUND.replace("UTF-8", "ISO-8859-1"),
        SOUND.replace("ó", "o\u0301"),
        SOUND.replace('msgstr "Tripulación ', 'msgstr""\n  "Tripul"\n"ación "\n"'),
        SOUND.replace("\n\n", "\n"),
        CREW + HEXES,
        SOUND + CREW,
        SOUND + 'msgid "Crew"\nmsgid_plural "Crews"\nmsgstr[0] ""\nmsgstr[1] ""',
        'msgid ""\nmsgstr "PO-Revision-Date: today\\nLanguage: High Elvish\\n"\n' + CREW + HEXES,
        'msgid "Crew"\nmsgstr ""\n' + SOUND,
        '#-----\n#, fuzzy\n#~| msgid "Old"\n#~ msgid "Crew"\n#~ msgstr "Gente"\n' + CREW + HEXES + "# The end",
        HEADER.format("nplurals=INTEGER; plural=EXPRESSION;") + CREW + HEXES,
    ],
    ids=lambda _: "",
)
def test_the_same_words_are_read(write, capsys, content):
    assert spoken(write, content) == ["Tripulación del año", "1 casilla", "2 casillas"]
    assert capsys.readouterr() == ("", "")


def test_hard_spaces_and_soft_hyphens_are_kept(write):
    assert spoken(write, SOUND.replace("ción del", "\u00adción\u00a0del"))[0] == "Tripula\u00adción\u00a0del año"


def test_with_no_header_a_language_counts_in_its_own_way(write):
    forms = HEXES.replace("casillas", "pola").replace("casilla", "pole") + 'msgstr[2] "%(num)s pól"'
    with speaking(Language("pl", own=(own_catalog(write("pl.po", forms).resolve()),))):
        counted = [ngettext("%(num)s hex", "%(num)s hexes", count) for count in (1, 2, 5, 22)]
    assert counted == ["1 pole", "2 pola", "5 pól", "22 pola"]


@pytest.mark.parametrize(
    "content",
    [
        "",
        "#, fuzzy\n" + CREW + "#, python-format, fuzzy\n" + HEXES,
        'msgid "Crew"\nmsgstr " "\nmsgid "%(num)s hex"\nmsgstr "%(num)s casilla"',
        HEXES.replace("hexes", "%(other)s").replace("casillas", "%(other)s"),
    ],
)
def test_what_is_unfinished_is_in_english(write, content):
    assert spoken(write, content) == ["Crew", "1 hex", "2 hexes"]


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        ('msgid "Crew"\nmsgstr Gente', 2, "cannot read this line"),
        ('msgid "Crew"\nmsgstr "Gente', 2, "cannot read this line"),
        ('msgid "Crew"\nmsgstr “Gente”', 2, "cannot read this line"),
        ('msgid "Crew"\nmsgstr "La "gente""', 2, "cannot read this line"),
        ('msgid "Crew"\nmsgstr "La\\gente"', 2, "cannot read this line"),
        ('msgid "Crew"\nmsgstr ""\nGente', 3, "cannot read this line"),
        ('msgid "Crew"\nmsgstr ""\nmsgstr "Gente"', 3, "msgid must come here"),
        ('msgstr "Gente"\nmsgid "Crew"\nmsgstr ""', 1, "msgid must come here"),
        ('"Gente"', 1, "msgid must come here"),
        ('msgid "Crew"\nmsgid "Hull"\nmsgstr "Casco"', 2, "msgstr must come here"),
        ('msgid "Crew"', 1, "msgstr must come after this line"),
        ('msgid "Crew"\n# Ask Ana\nmsgstr "Gente"', 2, "msgstr must come here"),
        ('msgid "Crew"\nmsgstr[0] "Gente"', 2, "msgstr must come here"),
        ('msgid "Crew"\nmsgstr "La" "gente"', 2, "cannot read this line"),
        ('msgid "Crew"\nmsgstr "Gen\x07te"', 2, "not text"),
        (CREW + CREW.replace("año", "mes"), 4, "is also at line 1"),
        (CREW + CREW.replace("año", "mes").replace("Crew", " Crew"), 4, "is also at line 1"),
        (SOUND + HEADER.format("nplurals=2; plural=(n > 1);"), 13, "the header is also at line 1"),
        (HEXES.replace("[1]", "[0]"), 4, "msgstr[1] must come here"),
        (HEXES.rpartition("msgstr[1]")[0], 1, "has 1 of its forms filled in, and this language has 2"),
        (HEXES.replace("%(num)s casillas", ""), 1, "has 1 of its forms filled in"),
        (HEXES + 'msgstr[2] "%(num)s más"', 1, "more forms than the language has"),
        (HEXES.replace("%(num)s casillas", "%(num)999999999s casillas"), 1, "lacks %(num)s"),
        (CREW.replace("año", "%(year)s"), 1, "which the English lacks"),
        *(
            (HEADER.format(rule) + HEXES, 1, "Plural-Forms")
            for rule in (
                "nplurals=2; plural=n/0;",
                "nplurals=2; plural=1%(n-5000) > 1;",
                "nplurals=999999999; plural=n;",
                "nplurals=0; plural=0;",
                "nplurals=2; plural=n;",
                "nplurals=2; plural=0-1;",
                "nplurals=2; plural=len(n);",
                f"nplurals=2; plural={'(' * 400}n{')' * 400};",
                "two",
            )
        ),
    ],
    ids=lambda own: str(own)[-25:],
)
def test_a_slip_is_refused_at_its_line(write, capsys, content, line, cause):
    with pytest.raises(CardgenError) as caught:
        spoken(write, content)
    (problem,) = caught.value.problems
    assert (str(problem.location), cause in problem.message, bool(problem.hint)) == (f"es.po:{line}", True, True)
    assert capsys.readouterr() == ("", "")


def test_a_huge_file_is_refused(write):
    with pytest.raises(CardgenError, match="over the limit of 5 MB"):
        spoken(write, b"#\n" * 3_000_000)


@pytest.mark.parametrize(("code", "words"), [("fr", "1,5 casilla"), ("es", "1,5 casillas")])
def test_a_fraction_takes_the_form_that_its_language_gives_it(write, code, words):
    with speaking(Language(code, own=(own_catalog(write(f"{code}.po", HEXES).resolve()),))):
        assert ngettext("%(num)s hex", "%(num)s hexes", 1.5) == words

"""`cardgen translate`, and printing in what it writes."""

import subprocess
import sys
from pathlib import Path

import pytest

import cardgen
from cardgen.language.po_catalog import forms_of
from cardgen.language.po_files import read_po_file, read_translations
from tests.support import pdf_text, ship
from tests.web.own_games import GAME, GAME_FILE, GULL, SETTINGS

BUILD = ("build", "--layout", "cards", "--jobs", 1)
OWN_CARD = '{% extends "common/card.html" %}{% block back %}<p>{{ _("Hail %(who)s", who=card.name) }}</p>{% endblock %}'
HAIL = 'msgid "Hail %(who)s"\nmsgstr "{}"\n'


@pytest.fixture(autouse=True)
def _heron(write):
    write("ships/heron.yaml", ship(subtitle="Pride of the fleet", marines=12))


@pytest.fixture
def own_card(write):
    write("own/calidar/ship.html", OWN_CARD)
    write("cardgen.yaml", "templates: own\n")


def warnings_of(result):
    return [line for line in result.stderr.splitlines() if not line.startswith("Drawn")]


def fill_in(file, english, translation):
    text, blank = Path(file).read_text(), f'msgid "{english}"\nmsgstr ""'
    assert blank in text
    Path(file).write_text(text.replace(blank, f'msgid "{english}"\nmsgstr "{translation}"'))


def entries(code):
    listed = read_po_file(Path(f"locale/{code}.po")).entries
    return {(own.context or "", forms_of(own.id)[0]): own for own in listed}


def test_a_folder_with_no_settings_is_translated_and_printed(run):
    said, total = run("translate", "es").stdout, len(entries("es"))
    assert f"Wrote locale/es.po: {total:,} phrases for Spanish.\n{total:,} remain to translate" in said
    fill_in("locale/es.po", "Pride of the fleet", "Orgullo de la flota")
    fill_in("locale/es.po", "rev %(code)s", "versión %(code)s")
    assert f"{total - 2:,} remain" in run("translate", "Spanish").stdout
    run(*BUILD, "--language", "Español")
    assert [own in pdf_text("deck.pdf") for own in ("Orgullo de la flota", "versión")] == [True, True]
    assert "no problems" in run("check", "--strict").stdout


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        *{"pt-br": "pt_BR", "no": "no", "FR": "fr", "French": "fr", "francais": "fr", "Deutsch": "de"}.items(),
        *{"fr-CA": "fr_CA", "Polski": "pl", "Italian": "it", "elvish": "elvish", "High Elvish": "high-elvish"}.items(),
    ],
)
def test_a_language_is_known_however_it_is_typed(run, write, typed, code):
    write("cardgen.yaml", f"language: {typed}\n")
    run("translate", typed, "--game", "calidar")
    assert [path.name for path in Path("locale").iterdir()] == [f"{code}.po"]
    assert ("card", "Heron") in entries(code)
    assert [cardgen.load()[0].language.code, cardgen.load(language=typed)[0].language.code] == [code, code]


def test_the_titles_of_a_games_rule_cards_are_listed(run):
    run("translate", "es", "--game", "calidar")
    assert 'msgctxt "card"\nmsgid "The Battle Round"' in Path("locale/es.po").read_text(encoding="utf-8")


def test_a_region_falls_back_on_its_language(run, write, own_card):
    write("locale/fr.po", HAIL.format("Salut %(who)s"))
    assert not warnings_of(run(*BUILD, "--language", "fr-CA"))
    assert "Salut Heron" in pdf_text("deck.pdf")
    run("translate", "fr-CA")
    assert "Prints as: Salut %(who)s" in entries("fr_CA")["", "Hail %(who)s"].auto_comments
    fill_in("locale/fr_CA.po", "Hail %(who)s", "Allô %(who)s")
    run(*BUILD, "--language", "fr-CA")
    assert "Allô Heron" in pdf_text("deck.pdf")


def test_an_unknown_language_is_refused_with_the_list(run, write):
    write("locale/es.po", "")
    advice = "Choose from: en, de, fr, es. To add it, run cardgen translate pt_BR."
    assert advice in " ".join(run("build", "--language", "pt-BR", code=2).stderr.split())
    assert "there is no language 'xx'" in run("preview", "--language", "xx", "--no-open", code=2).stderr
    write("cardgen.yaml", "title: A\nlanguage: pt-BR\n")
    assert f"cardgen.yaml:2:11: error: there is no language 'pt-BR'\n  {advice}" in run("check", code=1).stdout
    for typed in ("../es", "", "x" * 300):
        assert "is not a language" in run("translate", typed, code=2).stderr
    with pytest.raises(ValueError, match="units cannot be"):
        cardgen.load(language="en", units="cubits")


def test_a_bundled_translation_is_shown_but_not_copied(run):
    run("translate", "de")
    assert "Prints as: W" in entries("de")["die", "d"].auto_comments
    assert read_translations(Path("locale/de.po")) == {}


def test_nothing_that_the_user_wrote_is_lost(run, write):
    written = [
        "# My PROJECT of the YEAR,  spaced as I like",
        '"X-Team: Los Grifos\\n"',
        '# Ask Ana\nmsgid "Gone from cardgen"\nmsgstr "Ya no está"',
        '#, fuzzy\nmsgid "Notes"\nmsgstr "Apuntes"',
        '# Too plain\n#~ msgid "Old"\n#~ msgstr "Viejo"\n\n#~ msgid "Old"\n#~ msgstr "Añejo"',
        "# To do: the monsters",
    ]
    write("locale/es.po", '{}\nmsgid ""\nmsgstr ""\n{}\n\n{}\n\n{}\n\n{}\n\n{}'.format(*written).encode("cp1252"))
    assert "1 translation is marked fuzzy" in run("translate", "es").stdout
    first = Path("locale/es.po").read_text()
    run("translate", "es", "--game", "arrrr")
    assert [own for own in written if own not in first or own not in Path("locale/es.po").read_text()] == []
    run("translate", "es")
    assert Path("locale/es.po").read_text() == first


def test_a_translation_whose_plural_has_changed_is_kept_but_not_printed(run, write):
    notes = 'msgid "Notes"\nmsgid_plural "Notes"\nmsgstr[0] "Apunte"\nmsgstr[1] "Apuntes"\n'
    write("locale/es.po", f'{notes}# Ask Ana\nmsgid "%(num)s point"\nmsgstr "%(num)s punto"')
    assert "2 translations are marked fuzzy" in run("translate", "es", "--game", "calidar").stdout
    listed = entries("es")
    kept = [(listed["", own].string, listed["", own].user_comments) for own in ("Notes", "%(num)s point")]
    assert kept == [("Apunte", ["Apuntes"]), (("%(num)s punto", ""), ["Ask Ana"])]


def test_the_comments_of_every_entry_for_a_phrase_are_kept(run, write):
    notes = '# {}\nmsgid "Notes"\nmsgstr "{}"\n'.format
    write("locale/es.po", notes("A", "") + notes("B", "Apuntes") + notes("C", ""))
    run("translate", "es", "--game", "calidar")
    entry = entries("es")["", "Notes"]
    assert (entry.string, entry.user_comments) == ("Apuntes", ["A", "B", "C"])


def test_a_long_file_name_with_spaces_can_be_read_back(run, write):
    write(f"ships/{'the egret ' * 14}.yaml", ship(name="Egret"))
    run("translate", "es", "--game", "calidar")
    assert ("card", "Egret") in entries("es")


def test_a_faulty_catalog_is_left_as_it_is(run, write):
    write("locale/es.po", text := 'msgid "Notes"\nmsgstr Apuntes\n')
    assert "locale/es.po:2: error" in run("translate", "es", code=1).stderr
    assert Path("locale/es.po").read_text() == text


@pytest.mark.parametrize("link", ["locale", "locale/es.po"])
def test_no_link_is_followed_out_of_the_project(run, write, monkeypatch, link):
    outside = write("outside/locale/es.po", text := 'msgid "Notes"\nmsgstr "Secreto"\n').resolve()
    monkeypatch.chdir(write("project/cardgen.yaml", "title: A").parent)
    write("ships/a.yaml", ship())
    Path(link).parent.mkdir(exist_ok=True)
    Path(link).symlink_to(outside.parents[1] / link)
    for command in (("translate", "es"), ("build", "--language", "es")):
        assert "link" in run(*command, code=1).stderr
    assert outside.read_text() == text
    run("check")


def test_it_lists_the_project_s_own_games_kinds_and_templates(run, write, own_card):
    write("cardgen.yaml", f"{SETTINGS}templates: own\nrules: {{weapons: {{ballista: {{crew: 3}}}}}}\n")
    write(GAME_FILE, GAME)
    write("ships/gull.yaml", GULL)
    run("translate", "fr")
    files = {english.lower(): [file for file, _ in own.locations] for (_, english), own in entries("fr").items()}
    found = [files[own] for own in ("asking price", "upkeep", "hail %(who)s", "pride of the fleet")]
    assert found == [[GAME_FILE], ["cardgen.yaml"], ["own/calidar/ship.html"], ["ships/heron.yaml"]]
    run("translate", "fr", "--game", "pirates")
    listed = {english.lower() for _, english in entries("fr")}
    assert [own in listed for own in ("asking price", "notes", "upkeep", "marines")] == [True, True, False, False]


def test_a_faulty_template_is_named(run, write, own_card):
    write("own/calidar/ship.html", "<p>\n{{ _(}}")
    assert "own/calidar/ship.html:2: error" in run("translate", "es", code=1).stderr
    assert not Path("locale").exists()


def test_a_value_that_a_template_leaves_out_is_named(run, write, own_card):
    write("own/calidar/ship.html", OWN_CARD.replace(", who=card.name", ""))
    assert "own/calidar/ship.html:1: error: template error: no value is given for %(who)s" in run(*BUILD, code=1).stderr


def test_one_warning_counts_what_the_deck_s_games_lack(run, write, own_card):
    write("cardgen.yaml", "templates: own\nlanguage: es\n")
    run("translate", "es", "--game", "calidar")
    lacking = sum(context != "card" for context, _ in entries("es"))
    for command in (BUILD, ("sheet", "--jobs", 1)):
        warning, advice = warnings_of(run(*command))
        assert warning == f"locale/es.po: warning: Spanish lacks {lacking:,} phrases that these games can print"
        assert "cardgen translate es" in advice
    assert "Hail Heron" in pdf_text("deck.pdf")
    assert "locale/fr.po: warning: French lacks 1 phrase that" in run(*BUILD, "--language", "fr").stderr
    assert not warnings_of(run(*BUILD, "--language", "en-GB"))
    run("check", "--strict")


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("ARMAMENT", 'Did you mean msgid "Armament", with no msgctxt?'),
        ("Armement", 'Did you mean msgid "Armament", with no msgctxt?'),
        ("Avaries", 'Did you mean msgctxt "that she has taken" above msgid "Damage"?'),
        ("Heron", 'Did you mean msgctxt "card" above msgid "Heron"?'),
        ("Xylophone", "No phrase has this msgid."),
    ],
)
def test_a_translation_that_never_prints_is_warned_of(run, write, typed, advice):
    sound = 'msgid "Special"\nmsgstr "Divers"\n\nmsgctxt "card"\nmsgid "A ship long gone"\nmsgstr "Parti"\n\n'
    write("locale/fr.po", f'{sound}msgid "{typed}"\nmsgstr "Armes"\n')
    warning, given = warnings_of(run("roster", "Heron", "--language", "fr"))
    assert warning == f"locale/fr.po:8: warning: the translation of '{typed}' is never printed"
    assert advice in given
    run("check", "--strict")


def test_a_roster_finds_no_fault_with_what_only_a_template_prints(run, write, own_card):
    write("cardgen.yaml", "templates: own\nlanguage: fr\nwords: {Salut: Bonjour}\n")
    write("locale/fr.po", HAIL.format("Salut %(who)s"))
    assert not warnings_of(run("roster", "Heron"))


def test_only_the_first_translations_that_never_print_are_listed(run, write):
    write("locale/fr.po", "".join(f'msgid "Gone {number}"\nmsgstr "Parti"\n' for number in range(8)))
    said = run("roster", "Heron", "--language", "fr").stderr
    assert said.count("the translation of") == 5
    assert "locale/fr.po:11: warning: 3 more translations are never printed" in said


def test_a_build_from_python_gives_the_warning_too(write, capsys):
    write("locale/es.po", "")
    cardgen.build(only="Heron", layout="cards", language="es")
    assert capsys.readouterr().err.count("Spanish lacks") == 1


def test_words_rename_a_phrase_and_a_label_from_data(run, write):
    write("cardgen.yaml", f"{SETTINGS}words: {{Marines: Sky wardens, upkeep: wages}}\n")
    for command, file in ((BUILD, "deck.pdf"), (("sheet", "--jobs", 1), "sheets.pdf")):
        assert not warnings_of(run(*command))
        text = pdf_text(file).lower()
        assert [own in text for own in ("sky wardens", "wages", "marine", "upkeep")] == [True, True, False, False]


@pytest.mark.parametrize("phrase", ["Marines", "fusiliers"])
def test_words_take_the_english_or_what_prints(run, write, phrase):
    write("own/calidar/ship.html", OWN_CARD.replace('"Hail %(who)s", who=card.name', '"Marines"'))
    write("locale/fr.po", 'msgid "Marines"\nmsgstr "Fusiliers"\n')
    write("cardgen.yaml", f"language: fr\ntemplates: own\nwords: {{{phrase}: Gardes du ciel}}\n")
    assert not warnings_of(run(*BUILD))
    assert "Gardes du ciel" in pdf_text("deck.pdf")


def test_a_word_that_renames_nothing_is_warned_of(run, write):
    write("ships/egret.yaml", ship(name="Egret"))
    write("cardgen.yaml", "words:\n  Heron: Crane\n  Marinnes: Wardens\n")
    warning = "cardgen.yaml:3:3: warning: 'marinnes' in words renames nothing\n  did you mean 'marines'?\n"
    assert run(*BUILD, "ships/egret.yaml").stderr.lower().startswith(warning)
    assert run("check").stdout.lower() == f"{warning}found 0 errors and 1 warning.\n"
    assert [own.location.line for own in cardgen.check()] == [3]


@pytest.mark.parametrize(
    "words",
    [
        "{Marines: }",
        '{Marines: " "}',
        "{Marines: [a]}",
        "{Marines: {a: b}}",
        "[a]",
        "{a: b, a: c}",
        "{a: b, c}",
        "{5: a}",
    ],
)
def test_a_faulty_word_is_an_error(write, words):
    write("cardgen.yaml", f"title: A\nwords: {words}\n")
    assert [(own.severity, own.location.line, bool(own.hint)) for own in cardgen.check()] == [("error", 2, True)]


@pytest.mark.parametrize(
    "text", ["<u>a</u> &amp; <img src=x>", "{{ 7*7 }} {% raise %}", "{who} {0.__class__}", "%999s %d 5% %(who)99s"]
)
def test_a_translation_and_a_word_are_only_text(run, write, own_card, text):
    write("locale/fr.po", HAIL.format(f"{text} %(who)s") + 'msgid "rev %(code)s"\nmsgstr "<b>%(code)s"\n')
    run(*BUILD, "--language", "fr")
    assert [own in pdf_text("deck.pdf") for own in (f"{text} Heron", "<b>")] == [True, True]
    write("cardgen.yaml", f"templates: own\nwords: {{Hail: 'A {text} %(who)s', Pride: 'B <i>'}}\n")
    run(*BUILD)
    assert [own in pdf_text("deck.pdf") for own in (f"A {text} %(who)s Heron", "B <i> of")] == [True, True]


def test_plain_english_reads_no_catalog(write):
    write("cardgen.yaml", "language: en\nunits: metric\n")
    write("locale/es.po", "not a catalog")
    program = """if True:
        import sys
        from cardgen.cli import main
        opened = []
        sys.addaudithook(lambda event, facts: event == "open" and opened.append(str(facts[0])))
        main(["build", "--jobs", "1"], standalone_mode=False)
        slow = [own for own in ("babel.messages", "cardgen.print.views") if own in sys.modules]
        print([own for own in opened if own.endswith((".pot", "es.po"))], slow)
    """
    for slow in (["cardgen.print.views"], []):  # the second build is all in the cache
        ran = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
        assert ran.stdout.startswith("Wrote deck.pdf")
        assert ran.stdout.endswith(f"[] {slow}\n")

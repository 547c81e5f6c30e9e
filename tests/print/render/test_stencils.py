"""Whatever a stylesheet says, the short cuts must print what WeasyPrint alone would."""

from contextlib import nullcontext

import pytest
from PIL import ImageChops

from cardgen.core import bundled
from cardgen.print.render import renderer
from cardgen.print.render.pango import require_pango
from tests.support import monster, page_image, read_pdf, ship

SPECTRAL = "src: url(/fonts/Spectral-Bold.ttf)"
FIRA = "src: url(/fonts/FiraSansCondensed-Regular.ttf)"
# Each rule reaches another marked line or label, so that one does not hide another.
STYLES = {
    "spacing": "h1 { letter-spacing: .05em } .stat span { word-spacing: 2pt } .label { letter-spacing: .4pt }",
    "case": ".subtitle { text-transform: uppercase } .stat span { font-variant: small-caps }"
    " .stat b { font-variant-numeric: oldstyle-nums } section b { font-feature-settings: 'onum' }",
    "first": "h1::first-letter { color: red } .corner::first-line { letter-spacing: .3pt }"
    " .stat b::before { content: 'a' } section p::after { content: ' a' }",
    "decoration": ".subtitle { text-decoration: underline } section b { background: red }"
    " h1 span { padding-left: 6pt } .corner b { border-bottom: 1pt solid red } .label { background: red }",
    "placement": "section p { text-align: right; padding-right: 5pt } .subtitle { text-indent: 9pt }"
    " h1 { text-align: center } .label { text-align: right; width: 110pt } .corner p { direction: rtl }",
    "width": "section p { display: inline-block; border: 1pt solid red } .points { table-layout: auto }"
    " .corner p { display: flex; justify-content: center } .label { line-height: 12pt }",
    "floats": "section h2 { float: right; width: 90pt; height: 20pt } .label { font-size: 6pt !important }",
    "translucency": ".face { background: linear-gradient(red, blue) } section b { color: rgb(0 0 0 / 50%) }"
    " .subtitle { opacity: .5 } .stat span { transform: rotate(5deg) }",
    "fonts": f"@font-face {{ font-family: Mixed; {FIRA} }}"
    f" @font-face {{ font-family: Mixed; {SPECTRAL}; unicode-range: U+30-39 }} section p {{ font-family: Mixed }}",
}


@pytest.fixture
def same_without_short_cuts(run, monkeypatch):
    require_pango()
    from cardgen.print.render import typesetter, weasy

    def compare(*command):
        # Another process would not see the changes below.
        monkeypatch.setattr(renderer, "within_limits", lambda attempt, jobs, *_: enumerate(map(attempt, jobs)))
        run(*command, "--no-cache", "--jobs", "1", "-o", "quick.pdf")
        monkeypatch.setattr(typesetter, "with_specimens", lambda markup, *_: (markup, {}))
        monkeypatch.setattr(typesetter.Typesetter, "_pen", lambda *_: None)
        for short_cut in ("quick_layout", "quick_text"):
            monkeypatch.setattr(weasy, short_cut, nullcontext)
        run(*command, "--no-cache", "--jobs", "1", "-o", "full.pdf")
        for quick, full in zip(read_pdf("quick.pdf"), read_pdf("full.pdf"), strict=True):
            assert [letter.text for letter in quick.letters] == [letter.text for letter in full.letters]
            for own, theirs in zip(quick.letters, full.letters, strict=True):
                assert own[1:] == pytest.approx(theirs[1:], abs=0.15), (own, quick.text[:40])
        for page in range(2):
            colors = [page_image(name, page, scale=4).reduce(8) for name in ("quick.pdf", "full.pdf")]
            assert ImageChops.difference(*colors).convert("L").getextrema()[1] < 25

    yield compare
    renderer._compositor.cache_clear()


@pytest.mark.parametrize("command", [["build", "--layout", "cards"], ["sheet"]], ids=["cards", "sheets"])
def test_bundled_lines_stand_where_weasyprint_puts_them(same_without_short_cuts, write, command):
    write("a.yaml", ship(name="Flit 7 Αργώ", length=40, sails={"masts": 1}) + "---\n" + monster(name="Office Waffle"))
    only = ["Star Phoenix", "Vagabond", "Griffon Swarm", "Flit 7 Αργώ", "Office Waffle", "Frigate", "Basalt Decree"]
    same_without_short_cuts(*command, *bundled.DEFINITIONS, "a.yaml", *(f"--only={name}" for name in only))


@pytest.mark.parametrize("css", STYLES.values(), ids=list(STYLES))
def test_a_users_styles_reach_every_line(same_without_short_cuts, write, css):
    write("own/themes/color.css", css)
    write("a.yaml", ship(name="Heron 7"))
    same_without_short_cuts("build", "a.yaml", "--layout", "cards", "--templates", "own")


def test_a_users_own_markup_in_marked_lines(same_without_short_cuts, write):
    lines = ["x <b> y</b> z", "<b> x</b>", "one<br>two", "1<sup>st</sup> <u>mate</u>", "R&amp;D &lt;", "word " * 30]
    passage = "".join(f"<p data-line>{line}</p>" for line in lines) + "<p><span data-line>in a</span> line</p>"
    back = f"{{% block back %}}{{% filter shared(text_width) %}}{passage}{{% endfilter %}}{{% endblock %}}"
    write("own/calidar/ship.html", '{% extends "common/card.html" %}' + back)
    write("a.yaml", ship())
    same_without_short_cuts("build", "a.yaml", "--layout", "cards", "--templates", "own")


@pytest.mark.parametrize(
    ("css", "layouts"),
    [("h2 { color: red }", 0), ("h1 { letter-spacing: .03em }", 2), (".band { color: rgb(0 0 0 / 50%) }", 0)],
)
def test_a_like_card_lays_out_only_its_text_and_the_lines_that_need_it(run, write, monkeypatch, css, layouts):
    require_pango()
    from cardgen.print.render.weasy import Engine

    laid_out, lay_out = [], Engine.lay_out
    monkeypatch.setattr(Engine, "lay_out", lambda *call: laid_out.append(call[1].root) or lay_out(*call))
    monkeypatch.setattr(renderer, "within_limits", lambda attempt, jobs, *_: enumerate(map(attempt, jobs)))
    write("own/themes/color.css", css)
    for name in ("Heron", "Egret"):
        laid_out.clear()
        write("a.yaml", ship(name=name))
        run("build", "a.yaml", "--layout", "cards", "--templates", "own", "--no-cache")
    assert len([root for root in laid_out if not root.find("body").get("data-sizes")]) == layouts


def test_a_style_that_weasyprint_alters_in_one_place_is_not_altered_in_another(same_without_short_cuts, write):
    """Each element has a twin with the same declarations, but other words, attributes or neighbours."""
    css = (
        "p, td, li { font-size: 6pt; margin: 0 } .ruled-table { border-collapse: collapse; margin-left: 9pt }"
        " .ruled-table td { border: var(--line, 1pt) solid red } .row { display: flex } .row p { flex: 1 }"
        " .narrow { width: 40pt; hyphens: auto; text-align: justify } [title]::after { content: attr(title) }"
    )
    twins = """
        {% for words in ("Unabhängigkeit is a word", card.name) %}
        <table class="ruled-table"><tr><td>{{ words }}</td><td style="--line: {{ loop.index }}pt">1</td></tr></table>
        <div class="row">{% for _ in range(loop.index + 1) %}<p>{{ words }}</p>{% endfor %}</div>
        <p class="narrow" lang="{{ loop.cycle('de', 'fr') }}" title="{{ words }}"><q>Unabhängigkeit</q> </p>
        <ol start="{{ loop.index }}"><li>{{ words }}</li></ol>
        {% endfor %}"""
    back = f"{{% block back %}}{twins}{{% endblock %}}"
    write("own/themes/color.css", css)
    write("own/calidar/ship.html", '{% extends "common/card.html" %}' + back)
    write("a.yaml", ship() + "---\n" + ship(name="Egret"))
    same_without_short_cuts("build", "a.yaml", "--layout", "cards", "--templates", "own")

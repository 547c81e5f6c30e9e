"""`check`, `stats` and `explain`."""

import csv
import json

from tests.support import monster, ship

DOUBTFUL = ship(hull="longship", marines=True)


def test_warnings_fail_only_a_strict_check(run, write):
    write("a.yaml", DOUBTFUL)
    assert "a.yaml:6:10: warning:" in run("check", "a.yaml").stdout
    run("check", "a.yaml", "--strict", code=1)


def test_check_as_json(run, write):
    assert json.loads(run("check", write("a.yaml", ship()), "--format", "json").stdout) == []
    write("a.yaml", ship(expect={"sr": 100}))
    assert json.loads(run("check", "a.yaml", "--format", "json", code=1).stdout) == [
        {
            "file": "a.yaml",
            "line": 5,
            "column": 16,
            "severity": "error",
            "message": "expected sr 100, but the rules give 120",
            "hint": "120 ft × 1 for the standard hull (4.3.1)",
            "card": "Heron",
            "stat": "sr",
            "claimed": 100,
            "derived": 120,
        }
    ]


def test_check_as_github_annotations(run, write):
    result = run("check", write("a,b.yaml", ship(expect={"deckhands": 1})), "--format", "github", code=1)
    assert result.stdout.splitlines()[0] == (
        "::error file=a%2Cb.yaml,line=5,col=23::a,b.yaml:5:23: expected deckhands 1, but the rules give 18"
        "%0A20%25 of (90 topfolk + 0 stokers) (5.1)"
    )


def test_stats_in_each_format(run, write):
    write("a.yaml", ship(name="=SUM(1,2) [bold]") + "---\n" + monster())
    first, second = json.loads(run("stats", "a.yaml", "--format", "json").stdout)
    assert list(first) == ["name", "kind", "game", "stats", "weapons", "attacks", "effects", "traits"]
    assert (first["stats"]["stokers"], second["stats"]["sr"]) == (0, 13)  # 91 of 660
    first, second = csv.DictReader(run("stats", "a.yaml", "--format", "csv").stdout.splitlines())
    assert (first["name"], first["crew"], second["crew"]) == ("'=SUM(1,2) [bold]", "108", "")
    assert "=SUM(1,2) [bold] 120 20 70 B 5" in " ".join(run("stats", "a.yaml").stdout.split())


def test_the_columns_of_stats_keep_their_places(run, write):
    """Users' spreadsheets find them by position, so a new column must go last."""
    released = (
        "name,kind,game,sr,ar,hit_score,class,mv,mv_table,turn,climb,topfolk,stokers,deckhands,airmen,rowers,"
        "artillerists,marines,crew,officers,points,hit_bonus,damage_bonus"
    )
    assert run("stats", "--format", "csv").stdout.startswith(released)


def test_explain_shows_arithmetic_section_and_standing(run, write):
    write("cardgen.yaml", "rules: {handling: {turn: {B: 3}}}")
    write("a.yaml", ship(override={"rowers": {"value": 4, "why": "Sweeps"}}))
    text = run("explain", "a.yaml").stdout
    for passage in (
        "sr = 120\n  120 ft × 1 for the standard hull\n  [published, section 4.3.1]",
        "ar = 20\n  20 for the standard hull\n  [house default",
        "hit_score = 70\n  50 + AR 20\n  [published, section 4.2.1; rests on ar (house default)]",
        "topfolk = 90\n  3 × 3 masts × 10 each\n  [inferred, section 5.1]",
        "for Class B\n  [house rule",
        "rowers = 4\n  overridden (Sweeps); the rules give 0: no oars\n  [override",
    ):
        assert passage in text


def test_explain_one_stat_even_under_a_failed_claim(run, write):
    result = run("explain", write("a.yaml", ship(expect={"sr": 1})), "Hit score")
    assert "structure.hit_score_base: 50 (published)" in result.stdout
    assert "topfolk" not in result.stdout
    assert "expected sr 1" in result.stderr
    assert "Did you mean 'crew'?" in run("explain", "a.yaml", "crwe", code=2).stderr


def test_explain_takes_a_name(run):
    assert "crew = 148" in run("explain", "star phoenix", "crew").stdout
    assert "no such file" in run("explain", "gone.yaml", code=1).stderr

"""The results of `balance`, as lines of text and as JSON."""

import math
from collections.abc import Sequence

from cardgen.core.record import Record
from cardgen.games.calidar.battle.odds.balance import TOLERANCE, Appraisal, Balance, Verdict
from cardgen.games.calidar.battle.odds.comparison import Change
from cardgen.language.formats import number
from cardgen.language.messages import deferred, gettext, ngettext

HEADINGS: dict[Verdict, str] = {
    # Translators: A heading over a list of cards.
    "more": deferred("Worth more than their points"),
    "less": deferred("Worth less than their points"),
    # Translators: A heading over the cards for which the battles give no clear verdict.
    "close": deferred("Too close to call"),
}
_VERDICTS = {"more": "worth more", "less": "worth less", "close": "too close to call", "fair": ""}


class Comparison(Record):
    file: str
    edition: int  # without the file
    changes: list[Change]  # empty if fewer than two cards can do without the file
    left_out: list[str]  # the cards that cannot


def all_fair() -> str:
    return gettext("Every card is worth its points, within %(tolerance)s%%.", tolerance=round(100 * (TOLERANCE - 1)))


def work_done(found: Balance) -> str:
    values = {"extra": number(found.extra_battles), "seed": str(found.seed), "edition": found.edition}
    if found.extra_battles:
        # Translators: A close call is a card whose verdict was in doubt, and which fought more battles.
        return ngettext(
            "%(num)s battle a pair and %(extra)s more for the close calls, seed %(seed)s, edition %(edition)s.",
            "%(num)s battles a pair and %(extra)s more for the close calls, seed %(seed)s, edition %(edition)s.",
            found.battles,
            **values,
        )
    # Translators: Each pair of cards fought so many. The seed is the number that picks the dice.
    return ngettext(
        "%(num)s battle a pair, seed %(seed)s, edition %(edition)s.",
        "%(num)s battles a pair, seed %(seed)s, edition %(edition)s.",
        found.battles,
        **values,
    )


def as_lines(found: Balance, comparison: Comparison | None) -> list[str]:
    rows = [
        [
            card.name,
            f"{card.points:,}",
            f"{card.worth:,}",
            f"± {card.margin:,}",
            f"{card.wins / card.fought:.0%}",
            f"{card.draws / card.fought:.0%}",
            _VERDICTS[card.verdict],
        ]
        for card in found.cards
    ]
    verdicts = [
        f"{heading}: {', '.join(card.name for card in cards)}."
        for verdict, heading in HEADINGS.items()
        if (cards := found.judged(verdict))
    ]
    return [
        *_columns([["", "Points", "Worth", "", "Wins", "Draws", ""], *rows], "<>><>><"),
        "",
        f"{work_done(found)} The margins hold 95 times in 100.",
        *(verdicts or [all_fair()]),
        *(["", *_before_and_after(comparison, found.edition)] if comparison else []),
    ]


def _before_and_after(comparison: Comparison, edition: int) -> list[str]:
    file, changes = comparison.file, comparison.changes
    names = ", ".join(comparison.left_out)
    left_out = [f"Left out of the comparison, since they have errors without {file}: {names}."] * bool(names)
    if not changes:
        return [f"Fewer than two cards can be fought without {file}, so there is nothing to compare.", *left_out]
    rows = [
        [
            own.after.name,
            f"{own.before.points:,} → {own.after.points:,}",
            f"{own.before.worth:,} → {own.after.worth:,}",
            f"{own.worth:+,} ± {own.worth_margin:,}",
            f"{own.before.wins / own.before.fought:.0%} → {own.after.wins / own.after.fought:.0%}",
            f"{100 * own.wins:+.1f} ± {math.ceil(1000 * own.wins_margin) / 10:.1f}",
            ", ".join(own.beyond_noise),
        ]
        for own in changes
    ]
    editions = f", which changes edition {comparison.edition} to {edition}" * (comparison.edition != edition)
    return [
        f"Before and after {file}{editions}, with the same dice:",
        "",
        *_columns([["", "Points", "Worth", "Change", "Wins", "Change", "Beyond the noise"], *rows], "<>>>>><"),
        "",
        "These margins all hold at once, 95 times in 100.",
        *([] if any(own.beyond_noise for own in changes) else ["No change is beyond the noise."]),
        *left_out,
    ]


def _columns(rows: Sequence[Sequence[str]], alignments: str) -> list[str]:
    styles = [
        f"{side}{max(map(len, column))}" for side, column in zip(alignments, zip(*rows, strict=True), strict=True)
    ]
    return ["  ".join(map(format, row, styles)).rstrip() for row in rows]


def as_json(found: Balance, comparison: Comparison | None) -> dict[str, object]:
    names = [card.name for card in found.cards]
    cards = [
        {
            "name": card.name,
            **_figures(card),
            # Scripts rely on there being three verdicts.
            "verdict": "fair" if card.verdict == "close" else card.verdict,
            "too_close_to_call": card.verdict == "close",
            "against": {
                name: share and round(share, 4) for name, share in zip(names, row, strict=True) if name != card.name
            },
        }
        for card, row in zip(found.cards, found.shares, strict=True)
    ]
    report = {"battles": found.battles, "extra_battles": found.extra_battles, "seed": found.seed}
    compared = {"comparison": _comparison_json(comparison)} if comparison else {}
    return {**report, "edition": found.edition, "cards": cards, **compared}


def _comparison_json(comparison: Comparison) -> dict[str, object]:
    cards = [
        {
            "name": own.after.name,
            "before": _figures(own.before),
            "after": _figures(own.after),
            "worth_margin": own.worth_margin,
            "wins_margin": round(own.wins_margin, 4),
            "beyond_noise": own.beyond_noise,
        }
        for own in comparison.changes
    ]
    return {"edition_before": comparison.edition, "cards": cards, "left_out": comparison.left_out}


def _figures(card: Appraisal) -> dict[str, int]:
    return {name: getattr(card, name) for name in ("points", "worth", "margin", "wins", "losses", "draws")}

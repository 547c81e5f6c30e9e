"""What damage does (4.3) and what boarding costs (4.3.3), in one vessel's own numbers."""

from fractions import Fraction

from cardgen.games.calidar.rules import effects
from cardgen.games.calidar.rules.model import CrewLoss, Drives, Quality, Sheet, ShipSheet, Thresholds
from cardgen.games.calidar.rules.ratings import damage_of
from cardgen.language.messages import deferred
from cardgen.rules.arithmetic import nearest, percent, round_up


def thresholds(sheet: ShipSheet, drives: Drives) -> Thresholds:
    table = sheet.tables.damage
    # Translators: In small print, the name of the SR at which a ship becomes hard to steer.
    label = deferred("crippled at")
    crippled_at, _ = sr_threshold(sheet, "crippled_at", label, sheet.rules.damage.crippled_percent)
    shares, crew = sheet.rules.damage.crew_lost_percent, sheet.stats.crew
    losses = [loss(share, crew) for share in shares]
    working = f"{', '.join(f'{share}%' for share in shares)} of {crew} crew, rounded up"
    sheet.derive("crew_losses", losses, working, label=deferred("crew losses"))
    # In a tiny crew one casualty passes several thresholds, and only the last of them counts.
    stages = {stage.lost: stage for stage in map(CrewLoss, losses, table.crew_to_hit, table.crew_initiative)}
    half_mv_at = None
    if drives.sails and not sheet.design.anchored:
        share = sheet.rules.damage.masts_percent
        working = f"{share}% of {drives.masts} masts, rounded up"
        half_mv_at = sheet.derive("mast_losses", loss(share, drives.masts), working, label=deferred("mast losses"))
    return Thresholds(
        crippled_at=crippled_at,
        sinks=table.crippled_sinks,
        crew=tuple(stages.values()),
        slow_sails_at=loss(table.slow_sails_percent, crew),
        half_mv_at=half_mv_at,
        loose_cargo=damage_of(table.loose_cargo, sheet.tables),
        rolls_over_on=sheet.tables.hit_effects.rolls_over_on,
        casualties={level: loss(share, crew) for level, share in sheet.tables.boarding.casualties_percent.items()},
    )


def sr_threshold(sheet: Sheet, name: str, label: str, share: int) -> tuple[int, int]:
    """The SR that is left once `share` percent of it is lost, and that loss."""
    sr = sheet.stats.sr
    lost = loss(share, sr)
    return sheet.derive(name, sr - lost, f"SR {sr} − {lost}, which is {share}% rounded up", label=label), lost


def quality(sheet: ShipSheet) -> Quality:
    experience, commander = sheet.design.experience, sheet.design.commander
    added, heroes, rules = effects.of(sheet.design), sheet.design.heroes, sheet.rules.boarding
    skill, working = sheet.rules.experience[experience], f"percent, for a crew that is {experience}"
    if terms := effects.terms(sheet, "to_hit"):
        working += f"; {skill} {terms}"
    to_hit = sheet.derive("to_hit", skill + added.to_hit, working, label=deferred("to hit"))
    for_crew = nearest(Fraction(sheet.rules.experience[experience] * rules.per_ten_percent, 10))
    for_commander = sheet.rules.commanders[commander]
    working = f"{for_crew:+} for the {experience} crew, {for_commander:+} for the {commander} commander"
    # Each bonus is for their presence, however many there are.
    if heroes.epic:
        for_crew, working = for_crew + rules.epic_hero, f"{working}, {rules.epic_hero:+} for an epic hero"
    if heroes.adventurers:
        for_crew, working = for_crew + rules.adventurers, f"{working}, {rules.adventurers:+} for adventurers"
    if terms := effects.terms(sheet, "boarding"):
        for_crew, working = for_crew + added.boarding, f"{working} {terms}"
    sheet.derive("boarding", for_crew + for_commander, working, label=deferred("boarding"))
    return Quality(to_hit, for_crew, for_commander)


def loss(share: int, whole: int) -> int:
    return round_up(percent(share, whole))

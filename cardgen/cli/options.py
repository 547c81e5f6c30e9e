"""Options and reporting that several commands share."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

import click

from cardgen.core.files import real_path
from cardgen.core.language import UNITS
from cardgen.core.printing import CHOICES, SIZE_HELP, Printing
from cardgen.core.problems import Problem, said_once
from cardgen.language.catalog import bundled_languages
from cardgen.project.card_files import default_paths
from cardgen.project.deck import Deck
from cardgen.project.discovery import loose_definitions
from cardgen.project.loading import load_deck
from cardgen.project.lookup import Lookup
from cardgen.project.own_games import how_to_start
from cardgen.project.settings import Project, Projects, Ruleset
from cardgen.read import spelling
from cardgen.read.schema import scalars
from cardgen.read.schema.print_forms import PRINT_FORMS
from cardgen.rules.definition import Definition
from cardgen.rules.game import EDITIONS
from cardgen.rules.registry import DEFAULT_GAME, GAMES
from cardgen.write.disk.target import Target
from cardgen.write.translations.review import printing_warnings

Command = TypeVar("Command", bound=Callable[..., Any])


class _Path(click.Path):
    """Refuses a symbolic link that leads in a circle, so that no command has to."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        real_path(Path(value))
        return super().convert(value, param, ctx)


PATH = _Path(path_type=Path, readable=False)
GAME_HELP = f"{', '.join(GAMES)}, or one of your own"


class LooseChoice(click.Choice[str]):
    """Takes `A4`, `colour` and `ink_saver`, as files do."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        choices = list(self.choices)
        return spelling.match(value, choices) or self.fail(f"'{value}'. {spelling.suggest(value, choices)}", param, ctx)


def read_by(form: scalars.Form) -> Callable[[click.Context, click.Parameter, str | None], Any]:
    """An option takes what the same setting takes in a file."""

    def read(_ctx: click.Context, _param: click.Parameter, value: str | None) -> Any:
        try:
            return None if value is None else form(value)
        except scalars.Unreadable as error:
            raise click.BadParameter(f"{error.message}. {error.hint}") from None

    return read


def ruleset(ctx: click.Context, file: Path | None = None) -> Ruleset:
    """Commands get --rules, --edition, --language and --units as one."""
    return Ruleset(file, ctx.meta.get("edition"), ctx.meta.get("language"), ctx.meta.get("units"))


def _set_aside(name: str, **how: Any) -> Callable[[Command], Command]:
    """An option that another option's callback takes in, so that no command sees it by itself."""
    return click.option(
        f"--{name}",
        is_eager=True,
        expose_value=False,
        callback=lambda ctx, _param, value: ctx.meta.update({name: value}),
        **how,
    )


def _print_choice(name: str, description: str) -> Any:
    return click.option(
        f"--{name}", type=LooseChoice(CHOICES[name]), help=f"{description} [default: {CHOICES[name][0]}]"
    )


def output(default: str | None, description: str = "The PDF to write.") -> Callable[[Command], Command]:
    """The options -o and --force, which a command gets as one `Target`, or as None if there is no path."""
    option = click.option(
        "-o", "--output", type=PATH, default=default, show_default=True, callback=as_target, help=description
    )
    return combined(option, force)


def as_target(ctx: click.Context, param: click.Parameter, path: Path | None) -> Target | None:
    is_typed = ctx.get_parameter_source(param.name or "") != click.core.ParameterSource.DEFAULT
    return Target(path, is_typed, ctx.meta["force"]) if path else None


def usual_target(name: str) -> Target:
    """The output of a command whose default name depends on its other options."""
    return Target(Path(name), force=click.get_current_context().meta["force"])


def output_format(*choices: str) -> Callable[[Command], Command]:
    return click.option("--format", "style", type=LooseChoice(choices), default=choices[0], show_default=True)


def combined(*options: Any) -> Callable[[Command], Command]:
    def apply(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return apply


rules = combined(
    click.option(
        "--rules",
        type=PATH,
        metavar="FILE",
        callback=lambda ctx, _param, file: ruleset(ctx, file),
        help="House rules to lay over those in cardgen.yaml.",
    ),
    _set_aside(
        "edition",
        type=click.IntRange(EDITIONS[0], EDITIONS[-1]),
        metavar="N",
        help="Which house defaults apply, whatever cardgen.yaml says.",
    ),
)
language = combined(
    _set_aside("language", metavar="CODE", help=f"{', '.join(bundled_languages())}, or your own. [default: en]"),
    _set_aside("units", type=LooseChoice(UNITS), help=f"For lengths and weights. [default: {UNITS[0]}]"),
)
force = combined(
    _set_aside("force", is_flag=True, help="Replace a file that cardgen did not make, or that has been changed since.")
)
game = click.option("--game", metavar="NAME", help=f"Only this game's cards: {GAME_HELP}.")
game_of_rules = click.option(
    "--game", metavar="NAME", default=DEFAULT_GAME, show_default=True, help=f"Whose rules: {GAME_HELP}."
)
deck = combined(click.argument("paths", nargs=-1, type=PATH, metavar="[PATH]..."), game, rules)
look_in = click.option("--in", "paths", type=PATH, multiple=True, metavar="PATH", help="Look for the names here.")
only = click.option("--only", multiple=True, metavar="NAME", help="Only the card of this name. Repeat it for more.")
reference = click.option("--reference", is_flag=True, help="Add rule cards.")
paper = _print_choice("paper", "The size of the paper.")
size = click.option(
    "--size", metavar="SIZE", callback=read_by(PRINT_FORMS["card_size"]), help=f"{SIZE_HELP} [default: poker]"
)
bleed = click.option(
    "--bleed", metavar="MM", callback=read_by(PRINT_FORMS["bleed"]), help="Run colour past each cut: 3mm or 1/8in."
)
gap = click.option("--gap", metavar="MM", callback=read_by(PRINT_FORMS["gap"]), help="Leave space between cards: 2mm.")
spacing = combined(bleed, gap)
layout = _print_choice("layout", "How fronts meet backs.")
back_offset = click.option(
    "--back-offset", metavar="X,Y", callback=read_by(scalars.offset), help="Move the backs right and down, in mm."
)
templates = click.option("--templates", type=PATH, metavar="DIR", help="Your own templates, in place of bundled ones.")
look = combined(_print_choice("theme", "ink-saver is black line art."), templates, language)
jobs = click.option("--jobs", type=click.IntRange(1, 64), metavar="N", help="Processes to use. [default: one a core]")
no_cache = click.option("--no-cache", is_flag=True, help="Draw everything afresh, and keep nothing.")
speed = combined(jobs, no_cache)


def open_deck(paths: Sequence[Path], rules: Ruleset, game: str | None, **how: Any) -> Deck:
    found = load_deck(paths, rules=rules, game=game, **how)
    if foreign := found.foreign_files:
        names = ", ".join(map(str, foreign[:5])) + (f" and {len(foreign) - 5:,} more" if foreign[5:] else "")
        click.echo(f"Not read, since they seem to be for other programs: {names}", err=True)
    games = found.project.games
    if found.is_bundled and found.definitions:
        notice = f"No {_listed(games.card_folders, 'or')} of your own here, so using the bundled ones."
        click.echo(" ".join([notice, *map(how_to_start, games.whole[:1])]), err=True)
    elif not paths and found.projects and (loose := set(loose_definitions(Path()))):
        folders = _listed([f"{folder}/" for folder in games.card_folders], "and")
        if names := ", ".join(sorted(map(str, loose - set(default_paths(Path(), Projects(rules))[0])))):
            click.echo(f"Not read, since they are outside {folders}: {names}", err=True)
    return found


def _listed(words: Sequence[str], joint: str) -> str:
    return f"{', '.join(words[:-1])} {joint} {words[-1]}"


def sound_deck(paths: Sequence[Path], rules: Ruleset, game: str | None, only: Sequence[str] = (), **how: Any) -> Deck:
    """A deck with no error in its cards, or in `only` these. Its other problems are shown as warnings."""
    found = open_deck(paths, rules, game, **how).sound(only)
    report(found.problems)
    return found


def lookup(paths: Sequence[Path], rules: Ruleset, names: Sequence[str]) -> Lookup:
    """Find the cards, fleets and scenarios with these names. Raises if anything that they use has an error."""
    deck = load_deck(paths, rules=rules)
    found = Lookup(deck, names)
    report(deck.sound(found.names_behind(names)).problems)
    return found


def printing(
    project: Project, printed: Sequence[Definition], choices: Mapping[str, Any], games: Iterable[str] = ()
) -> Printing:
    """How to print these definitions, or these games' pages. It warns of what their language lacks."""
    chosen = Printing.chosen(project.printing, **choices)
    report(printing_warnings(project, printed, chosen.templates, games))
    return chosen


def report(problems: Iterable[Problem]) -> None:
    for problem in said_once(problems):
        click.echo(problem, err=True)

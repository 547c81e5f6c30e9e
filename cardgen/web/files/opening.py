"""Which folder `cardgen edit` works in, and starting a project where there is none."""

from pathlib import Path

from cardgen.core import bundled
from cardgen.core.problems import refusal
from cardgen.project.boundary import GAMES_FOLDER, PROJECT_FILES, games_home, nearest_settings
from cardgen.project.card_files import games_of
from cardgen.project.discovery import loose_definitions
from cardgen.rules.registry import BUNDLED
from cardgen.write.disk.target import Target
from cardgen.write.starters.project import settings_text

NEW_FOLDER = "my-fleet"


def open_project(given: Path | None) -> tuple[Path, bool]:
    """The project's folder, and whether it was started just now."""
    folder = (given or Path()).resolve()
    try:
        if folder.exists() and not folder.is_dir():
            raise refusal(given or folder, "this is a file, not a folder", "Name the folder that holds your cards.")
        is_ours = bundled.holds(folder) or any(folder == own.parent for own in bundled.DEFINITIONS)
        if not is_ours and (found := _project_around(folder)):
            return found, False
        # Settings in a home folder would govern every deck below it.
        if given is None and (is_ours or any(folder.glob("[!.]*"))):
            return open_project(Path(NEW_FOLDER))
    except OSError as error:
        raise refusal(folder, f"cannot look here: {error.strerror}", "Check its name and permissions.") from None
    if is_ours:
        raise refusal(folder, "these are cardgen's own cards", f"Name a new folder: cardgen edit {NEW_FOLDER}")
    Target(folder / PROJECT_FILES[0]).create(settings_text(folder))
    return folder, True


def _project_around(folder: Path) -> Path | None:
    settings = nearest_settings(folder, {})
    home = settings[0].parent if settings else games_home(folder)
    if home and (home == folder or folder.relative_to(home).parts[0] in (GAMES_FOLDER, *games_of(home).kind_folders)):
        return home
    if any((folder / name).is_dir() for name in BUNDLED.kind_folders):
        return folder
    if loose_definitions(folder):
        return folder.parent if folder.name in BUNDLED.kind_folders else folder
    return None

"""The GitHub workflow of a new project, which must install cardgen on a machine that has none of the user's keys."""

import json
from importlib import metadata
from pathlib import Path
from urllib.parse import urlsplit

# An address that holds a token belongs in a secret.
_AS_THE_USER_SETS = "${{ secrets.CARDGEN_SOURCE || vars.CARDGEN_SOURCE }}"


def workflow_text() -> str:
    address, is_reachable = _source()
    text = Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8")
    return text.replace("INSTALLED_FROM", json.dumps(address) if is_reachable else _AS_THE_USER_SETS)


def workflow_advice() -> str:
    """What is left for the user to do, if anything."""
    address, is_reachable = _source()
    if is_reachable:
        return ""
    return "To have GitHub check the deck, set the repository variable CARDGEN_SOURCE to " + (
        address or "git+ and the https address of cardgen's repository"
    )


def _source() -> tuple[str, bool]:
    """The https address of this very commit of cardgen, if one is known, and whether it was installed from there."""
    origin = json.loads(metadata.distribution("cardgen").read_text("direct_url.json") or "{}")
    url = urlsplit(origin.get("url", ""))
    if "vcs_info" not in origin or not url.hostname:
        return "", False
    is_web = url.scheme in ("http", "https")
    place = f"{url.scheme}://{url.netloc.rpartition('@')[2]}" if is_web else f"https://{url.hostname}"
    return f"git+{place}{url.path}@{origin['vcs_info']['commit_id']}", is_web and not url.username

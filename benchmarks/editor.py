"""Seconds from a change in the editor's form to the redrawn card in Chromium: python -m benchmarks.editor"""

import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.fleet import launch

TURNS = 5
HERON = """\
kind: ship
name: A Heron
length: 120
sails: {sets: 3, masts: 3}
weapons: [{type: light catapult, at: fore}, {type: ballista, at: midship, side: both}]
abilities: [{name: Weatherly, text: Sails close to the wind.}]
"""
HULLS = ["Clipper", "Warship", "Ironclad", "Longship", "Dirigible"]
PLACES = ["fore port", "midship center", "aft port", "aft center", "fore center"]
# Each makes a card that has never been drawn.
CHANGES = {
    "a figure": lambda page, turn: page.get_by_label("Length").fill(str(130 + 10 * turn)),
    "the name": lambda page, turn: page.get_by_label("Name", exact=True).first.fill(f"A Heron {turn}"),
    "an ability's text": lambda page, turn: page.get_by_label("Text").fill(f"Sails {turn} points from the wind."),
    "the hull": lambda page, turn: page.get_by_role("radio", name=HULLS[turn]).check(),
    "a weapon placed": lambda page, turn: page.get_by_role("button", name=f"Place {PLACES[turn]}").click(),
}
# From the user's own event until the decoded faces are in the page. The figures and points come before them.
WATCH = """() => {
  let began;
  for (const event of ["input", "click"]) addEventListener(event, () => began ??= performance.now(), {capture: true});
  window.redrawn = new Promise(done => new MutationObserver(() => done(performance.now() - began))
    .observe(document.querySelector(".faces"), {childList: true}));
}"""


def measure(page, project, ships):
    launch(ships - 1, project / "ships")
    (project / "ships/a.yaml").write_text(HERON)
    (project / "cardgen.yaml").write_text("edition: 3\n")
    command = [sys.executable, "-m", "cardgen", "edit", str(project), "--port", "0", "--no-open"]
    environment = os.environ | {"CARDGEN_CACHE_DIR": str(project / ".cache")}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as editor:
        try:
            page.goto(re.search(r"http\S+", editor.stdout.readline())[0])
            page.get_by_role("link", name="A Heron").click()
            page.wait_for_selector(".drawing img")
            for name, change in CHANGES.items():
                seconds = []
                for turn in range(TURNS):
                    time.sleep(1.5)
                    page.evaluate(WATCH)
                    change(page, turn)
                    seconds.append(page.evaluate("redrawn") / 1000)
                median, most = statistics.median(seconds), max(seconds)
                print(f"{ships} ships, {name}: median {median:.2f} s, slowest {most:.2f} s", flush=True)
        finally:
            editor.terminate()


if __name__ == "__main__":
    with sync_playwright() as playwright:
        offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=[offline, "--disable-gpu"])
        for count, density in ((6, 1), (180, 1), (180, 2)):
            print(f"Screen density {density}×:")
            with tempfile.TemporaryDirectory() as folder, browser.new_page(device_scale_factor=density) as page:
                measure(page, Path(folder), count)

"""Seconds from a save to the redrawn card in Chromium, and the memory used: python -m benchmarks.preview"""

import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from benchmarks.fleet import launch

SHIP = "kind: ship\nname: Heron\nsails: {{sets: 3, masts: 3}}\nart: a.jpg\nlength: {}\n"
EDITS = {
    "ships/a.yaml": lambda file, turn: file.write_text(SHIP.format(100 + 10 * turn)),
    "ships/a.jpg": lambda file, turn: Image.effect_mandelbrot((1000, 700), (-2, -1, 1, 1), 20 + turn).save(
        file, "JPEG"
    ),
    "cardgen.yaml": lambda file, turn: file.write_text(f"rules: {{structure: {{hit_score_base: {51 + turn}}}}}"),
    "own/themes/color.css": lambda file, turn: file.write_text(f".subtitle {{ color: #ff{turn} }}"),
}
WATCH_THE_FIRST_CARD = """() => {
  const faces = document.querySelector("#cards .faces");
  window.redrawn = new Promise(done => new MutationObserver(() => done(Date.now())).observe(faces, {childList: true}));
}"""


def save(project, name, turn):
    EDITS[name](project / ".draft", turn)
    (project / name).parent.mkdir(parents=True, exist_ok=True)
    (project / ".draft").replace(project / name)
    return time.time()


@contextmanager
def previewing(page, project, *options):
    command = [sys.executable, "-m", "cardgen", "preview", "--port", "0", "--no-open", *options]
    environment = os.environ | {"CARDGEN_CACHE_DIR": str(project / ".cache")}
    with subprocess.Popen(command, cwd=project, env=environment, stdout=subprocess.PIPE, text=True) as preview:
        try:
            page.goto(re.search(r"http\S+", preview.stdout.readline())[0])
            page.wait_for_selector('#status:has-text("whenever")', timeout=600_000)
            yield preview
        finally:
            preview.terminate()


def measure(page, project, ships):
    launch(ships - 1, project / "ships")
    for name in EDITS:
        save(project, name, 0)
    with previewing(page, project, "--templates", "own"):
        for name in EDITS:
            seconds = []
            for turn in range(1, 6):
                time.sleep(2)
                page.evaluate(WATCH_THE_FIRST_CARD)
                saved = save(project, name, turn)
                seconds.append(page.evaluate("redrawn") / 1000 - saved)
            print(f"{ships} ships, {name}: {statistics.median(seconds):.2f} s", flush=True)


def measure_memory(page, project):
    photograph = Image.merge("RGB", [Image.effect_noise((1000, 750), 60).resize((4000, 3000)) for _ in "RGB"])

    def swap(turn):
        photograph.paste((4 * turn, 0, 0), (0, 0, 1500, 1500))
        photograph.save(project / ".draft", "JPEG", quality=85)
        (project / ".draft").replace(project / "ships/a.jpg")

    save(project, "ships/a.yaml", 0)
    swap(0)
    with previewing(page, project) as preview:
        page.click("#cards button")
        for turn in range(1, 61):
            shown = page.locator("img[src*=large]").first.get_attribute("src")
            swap(turn)
            page.wait_for_selector(f"img[src*=large]:first-child:not([src='{shown}'])")
            if turn % 15 == 0:
                kilobytes = int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(preview.pid)]))
                print(f"After {turn} swaps of a photograph: {kilobytes // 1024} MB", flush=True)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=[offline])
        for count in (6, 180):
            with tempfile.TemporaryDirectory() as folder:
                measure(browser.new_page(), Path(folder), count)
        with tempfile.TemporaryDirectory() as folder:
            measure_memory(browser.new_page(), Path(folder))

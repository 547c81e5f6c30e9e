"""Times whole cardgen processes against protograf, in one run: make bench"""

import ctypes.util
import json
import os
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

import pikepdf

from benchmarks import data_fleet
from benchmarks.fleet import launch

PEER = "protograf==0.5.2"
PEER_ENVIRONMENT = Path("build/protograf").resolve()
WORK = Path("build/bench").resolve()
CACHE = WORK / "cache"
CARDGEN = (sys.executable, "-m", "cardgen")
# The second keeps every title out of the stencils.
OWN_STYLES = ("h2 { color: #7a1f1f }", "h1 { letter-spacing: .03em }")
PARSE_ONLY = "import pathlib, yaml; [yaml.safe_load(file.read_text()) for file in pathlib.Path('1000').iterdir()]"


class Run(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float  # the peak of the largest process, workers included


def timed(*command):
    started = time.perf_counter()
    with (WORK / "log").open("w") as log:
        environment = os.environ | {"CARDGEN_CACHE_DIR": str(CACHE)}
        process = subprocess.Popen(command, cwd=WORK, env=environment, stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"{command} failed:\n{(WORK / 'log').read_text()}")
    seconds, cpu_seconds = time.perf_counter() - started, usage.ru_utime + usage.ru_stime
    return Run(seconds, cpu_seconds, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3))


def median_seconds(repeats, *command, before=lambda _repeat: None):
    runs = []
    for repeat in range(repeats):
        before(repeat)
        runs.append(timed(*command).seconds)
    return statistics.median(runs)


def empty_cache(_repeat=0):
    shutil.rmtree(CACHE, ignore_errors=True)


def edit_a_ship(repeat):
    file = WORK / "180" / f"skyship-{repeat:04}.yaml"
    file.write_text(file.read_text().replace("Old pilot", "New pilot"))


def peer_python():
    python = PEER_ENVIRONMENT / "bin" / "python"
    if not python.exists():
        subprocess.run([sys.executable, "-m", "venv", PEER_ENVIRONMENT], check=True)
    subprocess.run([python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", PEER], check=True)
    return python


def embedded_fonts(path):
    with pikepdf.open(path) as pdf:
        descriptors = [item for item in pdf.objects if isinstance(item, pikepdf.Dictionary) and "/FontFile2" in item]
        return [str(descriptor.FontName).partition("+")[2] for descriptor in descriptors]


def report(case, figure, target, met):
    print(f"| {case} | {figure} | {target} | {'met' if met else 'MISSED'} |", flush=True)
    return met


def own_styles(build):
    """Plain and styled builds take turns, so that a drift in the machine's speed touches both alike."""
    for number, css in enumerate(OWN_STYLES):
        (theme := WORK / f"own-{number}" / "themes" / "color.css").parent.mkdir(parents=True)
        theme.write_text(css)
    commands = [build, *((*build, "--templates", f"own-{number}") for number in range(len(OWN_STYLES)))]
    turns = [[median_seconds(1, *command, before=empty_cache) for command in commands] for _ in range(3)]
    for number, css in enumerate(OWN_STYLES, 1):
        ratio = statistics.median(turn[number] / turn[0] for turn in turns)
        yield report(f"Empty cache, with `{css}`", f"{ratio:.2f} × the time without", "1.3 ×", ratio < 1.3)


def data_games(build):
    """These take turns with Calidar's build too."""
    designs = {"an own game": data_fleet.own_ship, "Arrrr": data_fleet.arrrr_ship}
    for design in designs.values():
        data_fleet.launch(180, WORK / design.__name__, design)
    commands = [build, *((*CARDGEN, "build", f"{own.__name__}/ships", "-o", "data.pdf") for own in designs.values())]
    turns = [[median_seconds(1, *command, before=empty_cache) for command in commands] for _ in range(3)]
    for number, name in enumerate(designs, 1):
        ratio = statistics.median(turn[number] / turn[0] for turn in turns)
        yield report(f"Empty cache, 180 ships of {name}", f"{ratio:.2f} × the time of Calidar's", "1 ×", ratio <= 1)


def battles(cold):
    """A battle's work is its vessels times its rounds."""

    def fight(vessels, count):
        command = (*CARDGEN, "simulate", *[f"{vessels} Star Phoenix"] * 2, "--battles", str(count), "--format", "json")
        seconds, output = median_seconds(3, *command), (WORK / "log").read_text()
        return seconds, seconds / (count * vessels * json.loads(output[output.index("{") :])["rounds"]["median"])

    (duels, each), (fleets, each_in_a_fleet) = fight(1, 1000), fight(10, 100)
    yield report("1,000 mirror duels", f"{duels:.2f} s", f"the empty cache's {cold:.2f} s", duels <= cold)
    figure = f"{fleets:.2f} s, {each_in_a_fleet / each:.2f} × a duel's time for each vessel's round"
    yield report("100 battles of 10 a side", figure, "1.5 ×", each_in_a_fleet <= 1.5 * each)


def main():
    shutil.rmtree(WORK, ignore_errors=True)
    for count in (180, 1000, 1800):
        launch(count, WORK / str(count))
    peer = timed(peer_python(), Path(__file__).with_name("peer_deck.py"), "180", "peer.pdf").seconds
    subset = "with" if ctypes.util.find_library("harfbuzz-subset") else "without"
    print(f"{PEER}: {peer:.1f} s for 180 cards. {os.cpu_count()} cores, {subset} HarfBuzz-Subset.\n")
    print("| Case | Measured | Target | |\n|---|---|---|---|")

    build, results = (*CARDGEN, "build", "180", "-o", "180.pdf"), []
    cold = median_seconds(3, *build, before=empty_cache)
    edited, unchanged = median_seconds(5, *build, before=edit_a_ship), median_seconds(5, *build)
    for case, seconds, factor in (
        ("Empty cache", cold, 10),
        ("One card edited", edited, 45),
        ("Nothing changed", unchanged, 110),
    ):
        figure = f"{seconds:.2f} s, {peer / seconds:.1f} × faster"
        results.append(report(case, figure, f"{factor} ×", peer / seconds >= factor))

    megabytes, fonts = (WORK / "180.pdf").stat().st_size / 1e6, embedded_fonts(WORK / "180.pdf")
    figure = f"{megabytes:.2f} MB, {len(fonts)} font files for {len(set(fonts))} fonts"
    results.append(report("PDF size", figure, "2 MB, each font once", megabytes <= 2 and len(fonts) == len(set(fonts))))

    results += own_styles(build)
    results += data_games(build)
    results += battles(cold)

    empty_cache()
    each = timed(*CARDGEN, "sheet", "180", "--jobs", "1").cpu_seconds / 180
    results.append(report("A record sheet", f"{each:.3f} CPU s", "0.165 CPU s", each <= 0.165))

    empty_cache()
    large = timed(*CARDGEN, "build", "1800", "-o", "1800.pdf")
    figure = f"{large.seconds:.0f} s, {large.seconds / cold:.1f} × the time of 180; {large.megabytes:.0f} MB"
    results.append(report("1,800 cards", figure, "11 ×, 400 MB", large.seconds <= 11 * cold and large.megabytes < 400))

    check, parse = median_seconds(3, *CARDGEN, "check", "1000"), median_seconds(3, sys.executable, "-c", PARSE_ONLY)
    figure = f"{check:.2f} s, {check / parse:.2f} × the {parse:.2f} s of parsing"
    results.append(report("`check` on 1,000 files", figure, "4 ×", check <= 4 * parse))
    sys.exit(not all(results))


if __name__ == "__main__":
    main()

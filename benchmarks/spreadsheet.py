"""CPU time to check the same ships as YAML, CSV and a workbook: python -m benchmarks.spreadsheet [COUNT]"""

import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.fleet import launch


def cpu_seconds(*arguments, cache):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [sys.executable, "-m", "cardgen", *map(str, arguments)]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL, env=os.environ | {"CARDGEN_CACHE_DIR": str(cache)})
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main(count):
    with tempfile.TemporaryDirectory() as scratch:
        ships, cache = Path(scratch, "ships"), Path(scratch, "cache")
        launch(count, ships)
        print(f"check, YAML: {cpu_seconds('check', ships, cache=cache):.1f} s")
        for style in ("csv", "xlsx"):
            file = Path(scratch, f"fleet.{style}")
            print(f"export {style}: {cpu_seconds('export', style, ships, '-o', file, cache=cache):.1f} s")
            print(f"check, {style}: {cpu_seconds('check', file, cache=cache):.1f} s")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)

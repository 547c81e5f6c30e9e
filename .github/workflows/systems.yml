name: Systems

on:
  push:
  pull_request:
  # Users get the newest pixi and Pango, which change without any commit here.
  schedule:
    - cron: "17 5 * * 1"

permissions:
  contents: read

env:
  # The rest of the suite needs POSIX or Chromium, and runs in the job named everything.
  PORTABLE: >-
    tests/test_portable.py tests/print/render/test_pango.py tests/web/actions/test_saving.py
    tests/write tests/read tests/project tests/cli

jobs:
  pixi:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, macos-15-intel, ubuntu-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: prefix-dev/setup-pixi@v0.10.2
        with:
          run-install: false
      - run: pixi run cardgen doctor
      - run: pixi run cardgen pytest ${{ env.PORTABLE }}

  own-python:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: macos-latest
            pango: brew install pango
          - os: windows-latest
            pango: C:\msys64\usr\bin\bash -lc "pacman -Sy --noconfirm mingw-w64-ucrt-x86_64-pango"
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: ${{ matrix.pango }}
      - run: python -m pip install -c constraints.txt -e . pytest hypothesis jsonschema
      - run: cardgen doctor
      - run: python -m pytest tests/test_portable.py

  everything:
    runs-on: ubuntu-latest
    # Ubuntu has Chromium only as a snap.
    container: python:3.11-bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          package-manager-cache: false
      - run: .ci/run

name: Cards

on: [push, pull_request]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    env:
      # Where pip finds cardgen: git+ and the https address of its repository.
      CARDGEN_SOURCE: INSTALLED_FROM
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install "${CARDGEN_SOURCE:?set this repository variable to git+ and the https address of cardgen}"
      - run: cardgen check --strict --format github .
      # If you commit deck.pdf, this fails once it is out of date.
      - run: if [ -f deck.pdf ]; then cardgen diff deck.pdf .; fi

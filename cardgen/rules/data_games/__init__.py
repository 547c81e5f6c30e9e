"""Games, kinds of card and stats that are written as data, in a game.yaml or under `kinds` in cardgen.yaml.

Loading: `game_reading` makes `parts` from YAML, `vetting` checks their formulas' names, and `assembly` makes a Game.
Using: `working` works one definition out, in `scopes`, and `outlining` words what its card and sheet show.
"""

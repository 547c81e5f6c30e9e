"""The bundled games, a folder each. `rules/registry.py` loads them by these names, and the first is the default.

The first is a package. Each of the others is a game.yaml, just as a user could write.
"""

GAMES = ("calidar", "arrrr", "sky-galleons", "sword-of-terra", "earthdawn")

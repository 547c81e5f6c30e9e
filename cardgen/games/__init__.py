"""The bundled games, a package each. `rules/registry.py` loads them by these names, and the first is the default."""

GAMES = ("calidar", "arrrr", "sky-galleons", "sword-of-terra", "earthdawn")

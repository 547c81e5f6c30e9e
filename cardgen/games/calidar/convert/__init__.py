"""Monsters and ships from other games.

`readers` turns each format into one neutral `StatBlock`. `figures` and `attacks` read its words as numbers, and
`definitions` makes a definition of it. `conversion.py` joins these steps, `run.py` adds the files of the `convert`
command, and `pasted.py` serves the editor.
"""

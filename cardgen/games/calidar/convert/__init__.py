"""Monsters from other games: one reader a format, one neutral stat block, one conversion to a definition."""

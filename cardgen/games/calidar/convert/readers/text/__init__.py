"""Readers for stat blocks as books print them, one for each family of games and one for ships."""

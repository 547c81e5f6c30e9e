"""Attacks and boardings, and the damage that they do."""

"""YAML text to a tree that keeps each value as it was typed, and where."""

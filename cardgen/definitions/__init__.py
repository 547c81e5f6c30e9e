"""Bytes to validated data, with the place of every value."""

"""Listing all that can be translated, and writing catalogs for a translator to fill in."""

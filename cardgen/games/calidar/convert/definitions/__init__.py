"""A neutral stat block to a cardgen definition, and that to the text of a file."""

"""Whole tasks, from a deck to files on disk. The command line, the API and the preview all call these."""

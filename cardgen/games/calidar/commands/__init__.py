"""The commands that only Calidar has."""

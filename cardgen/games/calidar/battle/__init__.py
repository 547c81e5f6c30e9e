"""Calidar battles on a hex map, fought by the same tables that the cards and the player aid print."""

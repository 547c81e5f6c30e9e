"""Simulated battles in print: the replay of one, and the heat map of many."""

"""A ship's or a monster's stats, worked out from its definition and the tables."""

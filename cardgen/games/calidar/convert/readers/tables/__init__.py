"""The reader for tables with a creature or a ship in each row."""

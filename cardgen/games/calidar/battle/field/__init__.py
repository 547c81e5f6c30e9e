"""All that is on the table in a battle: the map, the wind, the vessels and their objectives, and the log."""

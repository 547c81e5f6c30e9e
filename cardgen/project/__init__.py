"""Files to cards: finds definitions and their project, and takes each through its game's rules."""

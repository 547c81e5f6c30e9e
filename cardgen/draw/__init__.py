"""Stats to vector pictures. Nothing here knows a game's rules."""

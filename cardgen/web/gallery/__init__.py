"""What read-only mode shows: every card, redrawn whenever a file is saved."""

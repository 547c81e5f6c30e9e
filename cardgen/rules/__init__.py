"""What every game shares: stats with their working, tables with standings, claims and overrides."""

"""Everything that changes a user's disk: the rule for writing, starters, and edits to YAML."""

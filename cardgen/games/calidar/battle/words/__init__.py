"""A battle's log in plain words."""

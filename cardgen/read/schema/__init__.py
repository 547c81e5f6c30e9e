"""A tree to clean data, guided by a Cerberus schema."""

"""Readers for the JSON, YAML and XML that other programs export."""

"""Changing the fleets of a battle in their own files, and keeping the scenarios that use them sound."""

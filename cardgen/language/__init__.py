"""Wording what is printed, in the language and the units that the user has chosen."""

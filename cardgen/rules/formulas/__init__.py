"""The formulas that users write: reading them, checking their names, and working them out exactly.

docs/guide/formulas.md describes the language.
"""

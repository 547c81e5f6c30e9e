"""What a PDF records of its cards, and what has changed since. `render/wording.py` makes the revision codes."""

"""Files to neutral stat blocks. `formats.py` chooses the reader, and every reader ends in `fields.py`."""

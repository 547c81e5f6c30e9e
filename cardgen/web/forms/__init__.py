"""Forms, which are made from the schemas, and the edits that come back from them. `layout.py` says how to add one."""

"""The project's files: reading them, noticing that they change, and writing them safely."""

"""The error that every reader of pictures raises."""


class Unreadable(Exception):
    """A picture cannot be read. `args` are the cause and the fix."""

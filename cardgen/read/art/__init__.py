"""The user's own pictures, in every format, as pixels."""

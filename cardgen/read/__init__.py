"""Users' files to checked data, with the place of every value."""

"""A stat block's life points, armor class and speed, from words to numbers."""

"""What all text has in common, whatever its game: lines, labels, paragraphs, and where each block starts."""

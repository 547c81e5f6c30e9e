"""Cards to faces, through Jinja and WeasyPrint. Only the seam imports WeasyPrint, and only when the cache misses."""

"""Cards to faces, through Jinja and WeasyPrint. Only `weasy` imports WeasyPrint, and only when the cache misses."""

"""The HTTP server: its guards, its routes, and starting it."""

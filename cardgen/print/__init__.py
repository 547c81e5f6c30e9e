"""Cards to paper: views word them, `render` sets them, `pages` places them, and `products` are the whole tasks."""

"""Pictures and long tasks, and the one thread that draws them."""

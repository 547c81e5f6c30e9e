"""The editor in the browser: a view of the user's files, with no store and no rules of its own."""

"""The web app: an editor for a project's files, with no rules of its own. `cardgen preview` is its read-only mode."""

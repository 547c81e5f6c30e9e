"""New projects and definitions, for `init`, `new` and the editor."""

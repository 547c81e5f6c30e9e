"""The one way to the user's disk. Every command and the editor write through a `Target`."""

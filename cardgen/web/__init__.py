"""The editor and the preview, in the browser."""

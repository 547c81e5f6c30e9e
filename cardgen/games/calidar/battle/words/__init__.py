"""A battle in plain words. What a page may print goes through the catalog; what only `--log` tells does not."""

"""Work that `serve` does between requests, in one process at a time."""

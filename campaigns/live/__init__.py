"""Live updates over server-sent events."""

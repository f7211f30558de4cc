"""Tells each GM which shipped rule entries an upgrade changed."""

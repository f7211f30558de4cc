"""Tag actions: 2d6 plus the tags and statuses that bear on a deed."""

"""The rules of facet conflicts, with no Django."""

"""A realm's page, its reports, its founding, and the GM's changes to it."""

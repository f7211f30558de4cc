"""Compiles each shape of query once.

Django takes several times as long to write a query's SQL as the database takes to answer it. So the
querysets of campaign rows only note what is asked of them, as a `Recipe`. The first recipe of each shape is
compiled by Django into a `Statement`, and later ones run that SQL with their own values. No row is kept.

Anything that a recipe cannot hold, such as an annotation or a date, makes an ordinary queryset.
"""

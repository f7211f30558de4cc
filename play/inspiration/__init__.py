"""Inspire me: a drawer of random people, places and troubles for a GM.

A draw is never stored. The drawer's forms carry its words: drawing is a GET, and keeping posts them.
"""

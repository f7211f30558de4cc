"""Affair files, and the three affairs that ship in that format. docs/affair-files.md describes it.

`schema` says what a file holds, and `files` reads and writes one. `exporting` makes one of a prepared
affair. `plans` fits one to a kingdom and its journal, and `moves` makes that plan's rows.
"""

"""The journal as a zip of Markdown notes, such as an Obsidian vault.

An import has four steps, and only the last holds the campaign's lock:

    reading     the zip (`unzipping`) -> a `Vault` of parsed notes (`notes`) and shrunk pictures
    staging     keeps that in a temporary file while the GM reads the preview
    planning    the vault and the journal as it is now -> the rows to make
    moves       makes them, in bulk

`exporting` writes the same format.
"""

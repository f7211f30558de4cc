"""The story: recaps, the list of game sessions, each princess's thread, the book and "Previously".

`rules` turn chronicle entries into sentences, and are pure: `reading` finds the beats in an entry, `wordings`
holds the ways to say each, and `telling` puts them in paragraphs. They read the stored lines, so they tell
game sessions from any release. A move that rewords one of those lines must keep its pattern matching.
"""

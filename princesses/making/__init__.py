"""Making a princess step by step, from a ready-made one or by chance.

Every way fills a `PrincessDraft`, which needs no kingdom. A finished draft arrives as soon as there is one:
it goes through `create_princess`, and the princess takes over its `ref`. Arriving is never the move that
finishes the draft, so an undo of the founding leaves her finished and waiting.
"""

"""How the journal's people and places hang together: homes, ties, and where each has appeared.

To show a row's ties, give its page `campaigns.world.ties.queries.TiesOf(viewer, row)`. Then, in a region that
lists its `topics`, include `campaigns/world/_ties.html` with it as `ties`.
"""

"""The kingdom's picture, and its crest.

To show one, give a template `picture_of(viewer, kingdom)` or `picture_of(viewer, kingdom, game_session)` from
`kingdoms.scenery.queries`, inside a region that lists the topics "kingdoms factions clocks journal":

    {% include "kingdoms/scenery/_picture.html" with picture=picture %}

It brings its own stylesheets. Pictures of different kingdoms or game sessions share no ids; to show the very
same one twice, add `name="anything"` to the second include. `unlinked=True` leaves out its links.

The data flows from `state` (what there is) through `layout` (where it stands) to the template, which takes
its drawings from `art` and its colours from `paints`. Only `reading` and `queries` read the database.
"""

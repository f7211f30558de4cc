"""Notes: Markdown and `[[links]]` in any long text, and the GM-only part of a row.

To draw notes, a page object calls `campaigns.notes.rendering`:

    render_notes(viewer, kingdom.notes)     # a <div> of safe HTML, or "". Pass is_secret=True for GMs' text.
    topics_for(kingdom.notes, ...)          # what its region must list, beside its own topics

A form's `Text` field suggests links by itself. `campaigns/notes/_help.html` is the fold that explains them.
Give the row's `ModelSource` `tidy=without_marks`. `links.mentions` finds links in every searched `TextField`,
so a region that shows it lists `links.mention_topics()`.

To give a model a GM-only part, call `subjects.register(Faction, "notes")` in `AppConfig.ready`. That names
the public field to which a revealed paragraph goes. Then a page object offers
`queries.GmPartPanel(viewer, row)`, which draws nothing for a player:

    {% region "gm-part" sheet.gm_part.topics %}
      {% include "campaigns/notes/_gm_part.html" with part=sheet.gm_part %}
    {% endregion %}

A move that removes such a row calls `moves.remove_gm_part(move, row)`, and one that joins two rows calls
`moves.join_gm_parts(move, row, into)`. `queries.gm_text(viewer, row)` and `gm_texts(viewer)` read the text.
"""

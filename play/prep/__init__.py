"""Affairs that a GM gets ready in secret, with their scenes, secrets and rewards.

Inside any move, the plain functions of `building` make the rows and return them. All that they make is
secret. Only `add_affair` and `add_entry` write a line in the chronicle, so a move that calls neither
says its own, with `to=GMS`.

    affair = building.add_affair(move, kingdom, "The moth queen's ball", notes="...")
    hall = building.add_entry(move, "The Lamp Hall", "place", text="...")
    queen = building.add_entry(move, "The moth queen", "person", gm_text="...", tier=2, wants="...")
    scene = building.add_scene(move, affair, "The first dance", "...", place=hall, position="controlled")
    building.add_cast(move, scene, queen, is_faced=True)    # the threat when the scene starts
    building.add_cast(move, scene, building.add_threat(move, affair, "Footmen", tier=1, scale=1))
    building.add_clock(move, affair, "Midnight", 6, scene=scene, visibility="public")
    building.add_handout(move, scene, building.add_entry(move, "The invitation", "lore", text="..."))
    building.add_secret(move, affair, "The queen is afraid of the dark.")
    building.add_reward(move, affair, "A jar of moonlight", treasure=2)

`outline.Outline(affair)` reads it all back, for GMs only:

    outline.scenes      # each has .row (name, notes, terms), .place, .cast, .clocks and .handouts
    outline.threats, outline.clocks, outline.rewards, outline.secrets

A region that shows any of it lists `outline.topics()`. The affair's own page has the URL name "prepare".
"""

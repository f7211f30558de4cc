affair_format: 1
name: The moth queen's ball
summary: Somebody has invited the moon.
notes: |
  [[The moth queen]] wants a lamp.

  Ask about [[The cellar|downstairs]], and {patron}.
scenes:
  - name: The first dance
    place: The Lamp Hall
    position: desperate
    effect: limited
    cast: [The moth queen, Footmen]
    faces: The moth queen
    clocks:
      - {name: Midnight, segments: 6, when_full: The lamps go out., visibility: name-only}
    handouts: [The invitation]
    pictures: [queen]
    notes: She leads.
  - {name: Out of the window, wilds: true, their_tier: 3, scale: -1}
people:
  - name: The moth queen
    title: Princess of Zoë's <b>Wardrobe</b> 🌸
    wants: The moon.
    tier: 2
    scale: 1
    faction: Silver Masks
    home: The cellar
    tags: [moths, "No"]
    text: She is mostly sleeves.
    gm_text: She is afraid of the dark.
    pictures:
      - {file: queen, caption: In her best dust}
places:
  - {name: The cellar, within: The Lamp Hall}
  - {name: The Lamp Hall, text: A thousand lamps.}
lore:
  - {name: The invitation, text: "Come at dusk, to [[The Lamp Hall]]."}
threats:
  - {name: The moth queen}
  - {name: Footmen, tier: tier+1, scale: 1}
clocks:
  - {name: Find the moon, segments: 8, kind: friendly}
secrets:
  - The moon has said no.
rewards:
  - {name: A jar of moonlight, treasure: 2}
pictures:
  queen: iVBORw0KGgoAAAANSUhEUgAAAAwAAAAICAIAAABChommAAAAFUlEQVR4nGP8f+A0AyHARFDFsFcEAPU2ApolCfFZAAAAAElFTkSuQmCC

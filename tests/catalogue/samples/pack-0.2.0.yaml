format: 1
entries:
- kind: ability
  slug: arcane-exploit
  name: Arcane Exploit
  summary: Zoë's <b>tale</b> 🌸
  details:
    court: caller
  modifiers:
  - target: dice
    amount: 1
    when:
    - insight
    unless:
    - recover
    offer: she knows its vulnerability
  - target: position
    amount: 1
    when:
    - insight
    unless:
    - recover
    offer: she knows its vulnerability
- kind: attribute
  slug: insight
  name: Insight
  summary: Zoë's <b>tale</b> 🌸
  also:
  - Wit
- kind: action
  slug: lofty
  name: Lofty
  summary: Zoë's <b>tale</b> 🌸
  also:
  - Airy
- kind: approach
  slug: direct
  name: Direct
  summary: Zoë's <b>tale</b> 🌸
  details:
    detail: the point of attack
- kind: obsession
  slug: overspent
  name: Overspent
  summary: Zoë's <b>tale</b> 🌸
  modifiers:
  - target: treasure_now
    amount: -1
    when:
    - taken
- kind: boon
  slug: fighting-fierce
  name: Fighting Fierce
  summary: Zoë's <b>tale</b> 🌸
  details:
    actions:
    - flash
    - swift
    - pulse
    - stylish
  modifiers:
  - target: bonus_dots
    amount: 1
- kind: companion
  slug: pet
  name: Pet
  summary: Zoë's <b>tale</b> 🌸
- kind: court
  slug: caller
  name: Caller
  summary: Zoë's <b>tale</b> 🌸
  details:
    branch: Insight
    role: lead
    dots:
      flowing: 2
      lofty: 1
- kind: facets-topic
  slug: exchange
  name: An exchange of blows
  summary: Zoë's <b>tale</b> 🌸
- kind: facets-outcome
  slug: triumph
  name: Triumph
  summary: Zoë's <b>tale</b> 🌸
  details:
    facts:
      dealt: condition
      death: mauled
- kind: facets-weapon
  slug: bare-hands
  name: Bare hands
  summary: Zoë's <b>tale</b> 🌸
  details:
    facts:
      range: close
- kind: facets-armour
  slug: clothing
  name: Clothing
  summary: Zoë's <b>tale</b> 🌸
- kind: facets-danger
  slug: bleeding
  name: Bleeding
  summary: Zoë's <b>tale</b> 🌸
  details:
    facts:
      works: drain
      ticks: scene
- kind: faction
  slug: scientific-promotion-society
  name: Scientific Promotion Society
  summary: Zoë's <b>tale</b> 🌸
  details:
    code: SCI
    tier: 4
    clocks:
    - Increased Research Funding
    - Scientific Expedition
    - Science Fair Contest
    - Commission Magic Study
- kind: focus
  slug: monster-hunters
  name: Monster Hunters
  summary: Zoë's <b>tale</b> 🌸
  details:
    triggers:
    - Beat a serious threat {threat}
    - Hunted worthy quarry
- kind: improvement
  slug: special-supplies
  name: Special Supplies
  summary: Zoë's <b>tale</b> 🌸
  modifiers:
  - target: free_item
    amount: 1
    offer: it comes from the stores
    once: affair
- kind: topic
  slug: tier
  name: Tier
  summary: Zoë's <b>tale</b> 🌸
  also:
  - Tier advancement
  details:
    section: Kingdoms
- kind: measure
  slug: expedition
  name: Expedition
  summary: Zoë's <b>tale</b> 🌸
  modifiers:
  - target: improvement_slots
    amount: -2
  - target: standing_now
    amount: 2
    when:
    - measure_ends
- kind: realm-topic
  slug: difficulty
  name: The Difficulty Phase
  summary: Zoë's <b>tale</b> 🌸
- kind: realm-difficulty
  slug: rebellion
  name: Rebellion
  summary: Zoë's <b>tale</b> 🌸
- kind: realm-terrain
  slug: meadows
  name: Meadows
  summary: Zoë's <b>tale</b> 🌸
  details:
    facts:
      economy: 1
      goods:
      - Grain
      - Honey
      - Wool
      share: 6
- kind: realm-law
  slug: market-days
  name: Market Days
  summary: Zoë's <b>tale</b> 🌸
  details:
    facts:
      economy: 2
      stability: -1
- kind: realm-discovery
  slug: foraging
  name: Foraging
  summary: Zoë's <b>tale</b> 🌸
  details:
    facts:
      economy: 1
      gather: 1
- kind: scar
  slug: arrogant
  name: Arrogant
  summary: Zoë's <b>tale</b> 🌸
- kind: school
  slug: shield
  name: Shield
  summary: Zoë's <b>tale</b> 🌸
  also:
  - Magic Shield
- kind: strength
  slug: tough
  name: Tough
  summary: Zoë's <b>tale</b> 🌸
  modifiers:
  - target: subject_healing
    amount: 1
- kind: weakness
  slug: cowardly
  name: Cowardly
  summary: Zoë's <b>tale</b> 🌸
  modifiers:
  - target: subject_dice
    amount: -1
    unless:
    - recover
    offer: they are in danger
- kind: table
  slug: inspire-hooks
  name: Affairs
  summary: Zoë's <b>tale</b> 🌸
  details:
    rows:
    - 'The Stolen Thursday: A day has gone from the week in {the kingdom}, with everyone who had plans
      for it. The villain has been looking very rested.'
    - 'A Slight Case of Two Castles: A second castle has appeared, with a second set of princesses, and
      the villain is selling tickets.'
    - 'The Bride of the Border: The villain has announced her wedding to the kingdom''s shields. They
      have started leaning her way.'
    - 'Return to Sender: Every gift that was ever sent by {the patron} is walking back. The villain is
      at the head of the column, with a flute.'
    - 'The Great Tea Drought: Every pot in the kingdom pours sand. The villain has a little tea left,
      and a list of terms.'
    - 'The Bailiffs of Spring: The villain has bought the kingdom''s debts, and has come to take away
      the season.'
    - 'The Spot Inspection: An inspector from {a faction} is due at dusk, and the villain has borrowed
      the thing that she is coming to see.'
    - 'The Runaway Road: The only road has rolled itself up and left, with {a person} still on it. The
      villain was seen whistling to it.'
    - 'A Better Offer: {the subjects} have left a nice note and gone to work for the villain. The note
      has a cry for help down its margin.'
    - 'The Egg in the Throne Room: It came in the night, with a card from the villain. Whatever laid it
      is following the smell.'
    - 'The Portrait Sitting: The villain has painted {a princess}, who is growing fainter as the picture
      dries.'
    - 'War by Teatime: A rude letter has gone to {the enemy} under the kingdom''s seal. The villain''s
      courier has an hour''s start.'
    - 'The Lullaby Tax: Nobody can sleep without paying the villain, and the kingdom is getting very silly.'
    - 'The Moon on a String: The villain has tethered the moon over her own garden. The moat has gone
      to be near it.'
    - 'An Heir to Spare: The villain has produced a small child with a good claim to {the kingdom}. The
      child would rather go home.'
    - 'The Monsters'' Petition: Forty monsters are queueing at the border to complain about the villain,
      and they have a point.'
    - 'The Borrowed Landmark: Where {a place} used to be there is a receipt, signed by the villain.'
    - 'The Feathered Legion: The villain has drilled the geese. They took {a neighbour} on Monday.'
    - 'The Unhappy Ending: The villain has a storybook about the kingdom, and whatever she writes in it
      happens. She is on the last chapter.'
    - 'The Second Helping: The villain has found out how {a trouble} began, and is making a larger one.'
    - 'The Colour Thief: Yellow went first. The villain has sent a swatch of what she will take next.'
    - 'A Duel by Proxy: The villain has challenged {a princess}, and named a landscape as her champion.'
    - 'The Kindly Siege: The villain has surrounded the castle with presents, and the wall of them is
      getting higher.'
    - 'The Missing Envoy: An envoy from {the rival} has vanished from the guest room. Only the villain
      knows that the princesses did not do it.'
    - 'Winter in a Hatbox: The villain left a parcel to be called for. Somebody peeked, and now only she
      can get it back in.'
    - 'The Prize Marrow: The villain''s entry for the village show has put down roots in the wilds, and
      is pulling the kingdom after it.'
    - 'The Name Auction: The villain has got hold of the kingdom''s name and will sell it tonight. Already
      the post is going astray.'
    - 'The Rescue Racket: The villain keeps saving {the kingdom} from perils, a little too promptly. The
      next one has got away from her.'
    - 'The Circle Line: Everyone who uses the teleportation circle now arrives in the villain''s waiting
      room, and is given a number.'
    - 'The Fairy Strike: The fairies have downed wands on the villain''s advice, and things that they
      were quietly holding up are coming down.'
- kind: tag-action
  slug: blocking-or-soaking-an-attack
  name: Blocking or Soaking an Attack
  summary: Zoë's <b>tale</b> 🌸
  details:
    facts:
      group: Battle Defense
      effects:
      - Lessen
      - Discover
      - Enhance
      - Restore
      helpful:
      - a dragon-silk parasol
      - seven quilted petticoats
      - braced-2
      hindering:
      - a cracked buckler
      - dizzy-2
      feats:
      - Ring the shield like a dinner gong
      - Shelter a duckling behind her hem
      consequences:
      - The clang travels all the way up her arm (numb-2)
      - Her tiara is knocked over her eyes (blinkered-1)
      - Her heels plough two furrows through the flower bed
- kind: tag-rule
  slug: procedure
  name: Acting with Tags
  summary: Zoë's <b>tale</b> 🌸
  also:
  - burning a tag
  - Simple action
  - Quick action
  - Detailed action
  - reaction
- kind: tarot-major
  slug: fool
  name: The Fool
  summary: Zoë's <b>tale</b> 🌸
  details:
    facts:
      question: Would anyone sensible call this folly?
      omen: A leap is taken before looking.
- kind: tarot-suit
  slug: coins
  name: Coins
  summary: Zoë's <b>tale</b> 🌸
  details:
    facts:
      omen: It concerns wealth and workmanship.
- kind: tarot-rank
  slug: ace
  name: Ace
  summary: Zoë's <b>tale</b> 🌸
  details:
    facts:
      omen: A fresh chance appears.
- kind: measure
  slug: funding
  name: Funding
  summary: A faction helps with the bills, so every project costs 2 Treasure less. The sum is only a starting
    point, and a condition can tie it to shields or Land.
  modifiers:
  - target: project_cost
    amount: -2

affair_format: 1
name: The Bridge That Went for a Walk
summary: A first outing, which teaches the rules as it goes. The kingdom's bridge has left, with an inspector on it.
about: |
  On the morning of an official inspection, the kingdom's only bridge stands up and walks off towards the border. The princesses chase it through geese and orchards, rescue the inspector, and find out that somebody has made it a better offer.

  Nobody needs to have played before. Each scene brings in one or two rules, with a line to say and where to tap.
fitted: true
notes: |
  **What is going on.** [[Old Humpback]] has carried everyone in {kingdom} across the brook without one word of thanks. Last week [[Sabeline Quill]], who works for {rival}, began leaving brochures under it. This morning it set off for the border, with [[Inspector Tansy Plumb]] halfway over. She was sent by {patron}, and she is still taking notes.

  **How to run it.** Tap **Begin**, then start each scene in turn. Allow about twenty minutes for each, and half an hour for the aftermath. Read out the quoted lines, or say them your own way. Teach only what the scene teaches.

  **Three habits.** Ask "What do you do?" Roll only if it could go wrong in an interesting way. When a roll fails, blame the goose, the mud or the weather, and never the princess.

  **Secrets** belong to no one scene. Give one away whenever somebody looks closely, asks kindly or rolls a 6.

  **It can end** with the bridge home, shared, replaced or wrestled into place. The last scene has all four.
scenes:
  - name: Where the bridge was
    place: Thimble Brook
    position: controlled
    cast: [Mungo Underfoot]
    handouts: [A damp brochure]
    notes: |
      > The bunting is up. The band has nearly learned its tune. Here is the road, here is the brook, and here are four enormous holes, slowly filling with water. In the middle of the brook sits a very small troll, still in bed.

      Go round the table: *what was your princess doing to get ready for the inspection, and what is she still holding?*

      [[Mungo Underfoot]] tells them freely that his roof got up at dawn and left, with a lady on it. The footprints lead towards the border. Whoever looks in the holes finds the brochure: show it. None of this needs a roll.

      **Teach: the engagement roll.**

      > We won't plan every step. Tell me how you go after it: Direct, Careful, Tricky, Stealthy, Social or Noble. Give me one detail, and the dice will say how well it starts.

      *On the site:* tap **Engagement roll** at the table. Choose their approach, and tick that they are on home ground, and have help if they bring Mungo. A 6 starts them Controlled, 4 or 5 Risky, and anything less Desperate. Remember which, for the geese.
  - name: The geese have taken the lane
    place: Gander Lane
    cast: [The Admiral]
    faces: The Admiral
    notes: |
      > The bridge has trodden on the goose shed. Nobody is hurt, but sixty geese are now free, and have formed a government. They hold the lane from hedge to hedge. The largest is wearing the inspector's hat.

      Set the Position that the engagement roll gave. **Controlled:** the geese are in a meeting. **Risky:** they have seen you. **Desperate:** they are behind you as well. After a critical, the geese salute: play the roll below just to win the hat.

      **Teach: an action roll, with Position and Effect.**

      > Say what you want, and how you try. That picks your Action, and its dots are your dice. Position is how much it can hurt. Effect is how much it gets you. We read the highest die: 6 is a clean success, 4 or 5 works at a price, and 1 to 3 is only the price.

      *On the site:* tap the Position and Effect chips. The player taps an Action on her princess, then **Roll**. After a poor roll, tap one of the suggested consequences.

      Let everyone try something: outrank [[The Admiral]] (Stylish), offer terms (Foxy), vault the hedge (Swift), or understand geese (Pulse). Show what the chips are for: bread makes the Effect Great, and a reasoned argument makes it Limited.

      **Prices:** level 1 Harm, *Pecked*; a shoe is taken as tax; the geese decide to come too. They get through whatever they roll. The question is who has the hat.
  - name: Through the orchards
    place: The Leaning Orchards
    their_tier: tier
    cast: [Old Humpback, Mungo Underfoot]
    clocks:
      - {name: Catch up with the bridge, segments: 6, kind: friendly, when_full: They are close enough to climb aboard.}
      - {name: The bridge reaches the border, segments: 8, when_full: It has one foot outside the shield.}
    notes: |
      > There it is, wading through the plum trees like a cow through clover. It has a washing line round one ankle. High on its back, a tiny figure is measuring the handrail.

      **Teach: clocks.**

      > Some jobs take more than one roll. Your good rolls fill this clock, and trouble fills that one. Let's see which is full first.

      *On the site:* the player aims her roll at *Catch up with the bridge*, in the roll's folds, and it ticks itself: 3 for a 6, 2 for a 4 or 5, and 1 for a 2 or 3. A 1 empties it. For a consequence, tap the next segment or two of the border clock.

      Put one thing in the way of each roll:

      - A landslide of ripe plums, with wasps riding on it.
      - Granny Damson, up a ladder whose tree has just left.
      - A wedding party that needs to cross something, for luck, and is chasing the bridge too.

      **Teach: Assist**, before the second roll.

      > Anyone can help. Tell us how, and mark 1 Stress, and she rolls one more die. Stress is there to be spent. The site will warn you before it gets dangerous.

      *On the site:* tap **More… → Assist** on the helper's princess.

      If the border clock fills first, now or later, carry on, and play the last scene as Desperate.
  - name: The inspector is slipping
    place: The Leaning Orchards
    position: desperate
    effect: limited
    their_tier: tier
    cast: [Inspector Tansy Plumb, Old Humpback]
    handouts: [The inspector's notes]
    notes: |
      > The bridge steps over the mill, and the whole road tilts. The inspector slides gently to the edge and hangs there by her tape measure. "Eleven feet," she calls. "Twelve. Thirteen." It is a twenty-foot tape.

      She will not let go of her clipboard, and the bridge will not keep still. That is why this is Desperate, with Limited Effect: a plain success saves the inspector *or* her notes.

      **Teach: Push.**

      > You can dig deep. Mark 2 Stress, and your Effect goes up a step: enough to save both. Or take my Devil's Bargain instead of the Stress: it works just the same, but whatever you shout on the way down goes in her report.

      *On the site:* tap the **Push** box above **Roll**. For the bargain, **Scene → Offer a bargain**.

      On anything but a 6, name level 2 Harm, *Flattened by a parapet*. On 1 to 3 the inspector also lands in the millpond, and is fine, and writes that down. If they roll a 6, have the bridge sneeze at whoever is boasting.

      **Teach: resisting.**

      > You can always tell me no. Resisting always works: this Harm drops a level. The dice only say what it costs, which is 6 Stress less your highest die.

      *On the site:* tap **Resist**, and choose Prowess. Point out that a Desperate roll has just earned her XP.

      If the notes were saved, show them. Either way, [[Inspector Tansy Plumb]] mentions that the bridge has been sighing.
  - name: A better offer
    place: The Edge of the Shield
    cast: [Sabeline Quill, Old Humpback, Inspector Tansy Plumb]
    faces: Sabeline Quill
    handouts: [The contract]
    clocks:
      - {name: Spoil the sales pitch, segments: 4, kind: friendly, when_full: The bridge stops to listen to the princesses.}
    notes: |
      > Just beyond the shimmer of the shield runs the loveliest river you have ever seen. It has swans. Beside it stands a young woman with a contract, and an ink pad the size of a mattress. "Any foot will do," she says.

      [[Sabeline Quill]] is a Tier above them, so the Effect has dropped to Limited by itself. Show them that, and show the contract. The river is forty yards of blue silk, shaken by two footmen. The swans are also footmen.

      **Teach: Spark.**

      > You never have to pack. You each have 5 Spark. Spend 1, and you brought just the thing, or spend 2 for a fine one, which adds to your Effect. Spark pays for spells too: 1 by touch, 2 nearby, 3 far away. So, what did you bring?

      *On the site:* tap **More… → Produce an item**, or **Spell**.

      Say yes to nearly anything: a magnifying glass for the small print (Solid), a gust of wind under the silk (Flowing), a real goose to meet the swans (Pulse). Aim the rolls at *Spoil the sales pitch*.

      **Prices:** the border clock ticks; Sabeline asks, sweetly, whether any of them knows the bridge's name; level 1 Harm, *Inked*.

      Once she is beaten she is a good sport, and leaves her card.
  - name: What the bridge wants
    place: The Edge of the Shield
    cast: [Old Humpback, Mungo Underfoot, Inspector Tansy Plumb]
    faces: Old Humpback
    handouts: [A certificate]
    notes: |
      > The bridge sits down. It takes a while. When it speaks, it sounds like a cart going over. "Everybody," it says, "is always on their way to somewhere else."

      Ask each princess: *what is something that happened to you on that bridge?* Each honest answer can be an Assist. Then one of them rolls, with Standard Effect or better if they have thanked it. If the roll fails, it still listens, but takes only the second or third way below.

      - **It comes home**, for a bench, a name plate and a birthday. Reveal the tolls, and show the certificate.
      - **It is shared.** It works weekdays, and travels at weekends, with passengers. Reveal the tolls and the walking bridge.
      - **They let it go**, to look for a real river. It sends postcards, and Mungo starts a ferry. The inspector thinks this rather fine. Reveal the grant.
      - **They drag it back** (Flash, Desperate). It works. The bridge is silent, and a little icy in all weathers. Reveal the grant, and keep the grudge for another evening.

      All four are a success. It is a failure only if the bridge signs, and then getting it back from {rival} is your next affair.

      **Teach: the aftermath.**

      > That's the affair. Now we see what the kingdom gained, how much the wild magic stirred, and what trouble comes of it. Then you each get some time off.

      *On the site:* tap **End the affair**, and tick the rewards that they earned. Read out the sums, and tap **Apply all three**. In **Free Time**, suggest that whoever has the most Stress indulges. Then follow the row of steps to **Winding Down** and **Advancement**, and end the game session.
people:
  - name: Old Humpback
    title: The bridge
    wants: To be somewhere that people go to, and not just over.
    tier: tier
    home: Thimble Brook
    text: Four stone legs, a mossy back, and a wobbly bit that everybody knows to step over. It was here before the kingdom was.
    gm_text: |
      Speak slowly, and leave gaps. It knows everyone by their feet: "Ah. Left heel. Always late."

      It is not angry, and takes great care not to tread on anyone. The goose shed is weighing on it.
  - name: Inspector Tansy Plumb
    title: Assessor of Crossings, Second Class
    wants: To finish the form. There is no box for this.
    tier: tier
    faction: "{patron}"
    text: A small, dry, unhurried person, sent by {patron}. She has a pencil behind each ear, and a third for emergencies.
    gm_text: |
      She says measurements aloud when she is frightened. She has inspected nine hundred bridges, and this is the best day of her life.

      She is really here to see how the princesses treat those who cannot make them do anything.
  - name: Sabeline Quill
    title: Princess of Small Print
    wants: One landmark, signed for, by teatime.
    tier: tier+1
    faction: "{rival}"
    text: Beautiful gloves, a warm handshake, and a voice that gets very quick and quiet at the ends of sentences. She acquires things for {rival}.
    gm_text: |
      She never says anything untrue. "A river like this has never been known to flood."

      She has already promised the bridge to her superiors, and dreads going back without it. Anyone who helps her with that has a useful friend in the wrong camp.
  - name: Mungo Underfoot
    title: Troll, by appointment
    wants: His roof back, before it rains.
    home: Thimble Brook
    text: A troll about as big as a teapot. He has been too shy to ask anyone for a toll, but people drop things, and he has kept them all in a sock.
    gm_text: He read the brochure aloud to the bridge, as a bedtime story, and is sure that this is all his fault. He owns up to the first princess who is gentle with him.
  - name: The Admiral
    title: A goose
    wants: Recognition as a foreign power.
    tier: tier
    text: The largest goose in {kingdom}, and the only one with a foreign policy.
    gm_text: She has one word, and many ways of saying it. She will trade the hat for any title that is conferred with a straight face, and will be a fierce ally against false swans.
places:
  - name: Thimble Brook
    text: Too wide to jump and too cold to wade. It runs between the half of {kingdom} that has the bakery and the half that would like some bread.
  - name: Gander Lane
    text: A deep lane between hawthorn hedges, exactly one cart wide. It smells of wet feathers.
  - name: The Leaning Orchards
    text: Plum trees that all lean away from the wild lands, like people listening to a bore. There is a mill at the far end, and a soft, deep pond.
  - name: The Edge of the Shield
    text: A meadow with a shimmer across it. On this side the daisies are white. On that side they have not made up their minds.
lore:
  - name: A damp brochure
    text: |
      **TIRED OF BEING WALKED ALL OVER?**

      Are you a mature structure, with a good arch? Do they even know your name?

      *Picture yourself over a* ***real river.***

      Swans! Sunsets! Painters, most afternoons!

      Apply in person at the border. Bring your own legs.
  - name: The inspector's notes
    text: |
      | Item | Finding |
      |---|---|
      | Length | 31 feet, more when it stretches |
      | Location | Various |
      | Handrail | Sound. Have had cause to test it |
      | Name plate | Four screw holes. Under the moss: OLD HUMPB |
      | Last painted | Never |
      | Last thanked | Asked it. It walked faster |
  - name: The contract
    text: |
      The undersigned Bridge shall belong to {rival}, and shall enjoy a position over a River¹ with Swans², in full view of an admiring Public³, for a trial period⁴.

      ¹ Or similar.

      ² Or staff.

      ³ The gravel carts, from four in the morning.

      ⁴ Of six hundred years.
  - name: A certificate
    text: |
      This is to certify, on behalf of {patron}, that {kingdom} has been inspected and found to contain

      **ONE (1) BRIDGE, much loved.**

      *T. Plumb, Assessor.* I should like to come again, if it is going anywhere.
secrets:
  - The bridge is called Old Humpback. Its name plate fell off years ago, and nobody noticed.
  - Mungo read the brochure aloud to the bridge, and thinks that this is all his fault.
  - The brochure is printed on the notepaper of {rival}, and only one copy was ever made.
  - The bridge stops for a moment whenever anyone says thank you, even to somebody else.
  - The lovely river is blue silk. The real job is over a gravel pit.
  - The inspector is here to judge the princesses' kindness. The bridge was only the excuse.
  - Sabeline has promised her superiors a landmark, and any landmark would do.
rewards:
  - {name: "Mungo's sock of tolls, gladly given", treasure: tier+2}
  - {name: "A grant for crossings, from {patron}", treasure: tier+1}
  - {name: "A bridge that will walk to where it is needed, once, if asked nicely"}

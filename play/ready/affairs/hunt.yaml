affair_format: 1
name: The Beast with Forty Shadows
summary: A hunt in the wilds. Something is stealing the kingdom's shadows, and a rival hunter means to reach it first.
about: |
  Forty shadows have gone in one night, and their owners are beginning to float. The trail runs deep into the wild lands, over a river that flows uphill and through a forest that someone has cut down. At the end is a very large animal with a very good reason.

  There is tracking, a race, a wild surge and a real fight if they want one. How noisily they hunt decides how much Chaos they bring home.
fitted: true
notes: |
  **What is going on.** [[The Gloaming Elk]] has a calf made of snow. It was safe in the dark of [[The Parasol Wood]], until woodcutters from {rival} felled the trees. Now she steals shadows, and heaps them over it. [[Captain Briar Halloo]] has been sent to bag her before anybody asks why she left the wood. [[Doctor Linnet Fenn]], of {patron}, would like her alive.

  A shadow is what holds a person down. At tomorrow's noon, those who have none will go up for good.

  **Engagement.** Roll as they cross the shield. Take a die away for the wilds and one for the rival. Add one for the doctor, and one for following Wick's shadow.

  **The two long clocks.** Tick *Noon* when they rest, go round or lose the trail. Tick *The Captain gets there first* when they are loud or she outwits them. If hers fills, the Elk is already netted when they arrive. If Noon fills, the last scene is Desperate, and the baker has to be fetched down from a cloud.

  **Keep count of the fights.** Chaos Grows will ask how they behaved in the wilds. Tell the players so before they leave, and remind them that wild magic dice are on offer out there.

  **It can end** with new shade, a guest in the ice house, a journey north, or antlers on a wall.
scenes:
  - name: A light morning
    place: Sundial Green
    position: controlled
    their_tier: tier
    cast: [Wick, Doctor Linnet Fenn]
    handouts: [A page from a field guide]
    clocks:
      - {name: Noon, segments: 8, when_full: "The sun is overhead, and the tethers begin to snap."}
    notes: |
      > It is a lovely morning, and it takes a moment to see what is wrong with it. The well has no shadow. Nor has the oak. Nor has the baker, who is bobbing against her own ceiling, and asking if somebody could take the buns out.

      Ask each player: *whom do you find floating, and what do you tie them to?* Then the oak starts to lift, with the school's swing and two pupils attached. Let them deal with it (Flash, Swift, Supple). The price is a tick of Noon.

      Each of these gives a secret, for the asking or for **Gather Information**:

      - **The hoofprints** are as wide as tea trays, and full of frost. She went for the biggest, coolest shadows, and harmed nothing.
      - **[[Wick]]** held on to his, and it stretched. It now runs from his heels, thin as a bootlace, across the green and out through the shield. He would like to come. He weighs about as much as a hat.
      - **[[Doctor Linnet Fenn]]** has come on the early coach with a book: show the page. She offers a fee from {patron} for the beast alive, and another for a good drawing.

      Ask what they do about Wick, then make the engagement roll.
  - name: The river that goes up
    place: The Upfall
    wilds: true
    cast: [Noonlings, Wick]
    faces: Noonlings
    clocks:
      - {name: Follow the trail, segments: 8, kind: friendly, when_full: They come to the Parasol Wood unseen.}
    notes: |
      > Beyond the shield, the grass turns to watch you pass. The trail climbs beside a river that is climbing too, up a cliff and away, with the fish all facing backwards. The air above the rocks is wobbling. Then it giggles.

      Open at the Position that the engagement roll gave. Give each princess one stretch of the trail to lead, aimed at *Follow the trail*:

      - **The Upfall.** Ride it (Swift), or build something that will (Supple). Getting off at the top is the hard part.
      - **A dropped shadow,** the miller's cat's, is stuck up a tree and will not come down (Pulse, Tender). Rescued, it follows that princess for ever.
      - **The noonlings,** a swarm of hot little glares, want to play with anything shiny, such as crowns. Hide (Grace), send them after something brighter (Foxy), or swat them, which counts as a fight.
      - **A fork,** where the trail goes both ways and means it (Flowing, Solid).

      **Prices:** Noon; level 1 Harm, *Dazzled*; level 2 Harm, *Fell up*; Wick's string slips.

      After the first fumble or the loudest spell, use **Scene → Roll on a table** for a local surge. If the trail's clock is not full once everyone has led, they get there late: tick Noon twice.
  - name: Supper with the competition
    place: The Captain's Camp
    wilds: true
    cast: [Captain Briar Halloo, Doctor Linnet Fenn]
    faces: Captain Briar Halloo
    handouts: [The Captain's orders]
    clocks:
      - {name: The Captain gets there first, segments: 6, when_full: Her net is over the beast.}
    notes: |
      > At dusk you smell sausages. In a hollow stand six striped tents, a bath, and a cannon loaded with a net. "Halloo!" cries someone, from inside the bath. "You'll be the amateurs! Do stay to supper."

      [[Captain Briar Halloo]] is splendid company, and proposes a wager: first to the beast keeps it, and the loser carries the bags. Her toasted thunder-mushrooms are new and delicious, which clears 1 Stress.

      Round the fire, she asks each princess: *what is the best thing that you ever let get away?* Take your time over the answers. Then the night is theirs:

      - **Read her orders** (Grace), or get her to read them out (Chatty). Show them.
      - **Spoil the cannon** (Supple), or spoil her hounds, who are three dachshunds in one long coat (Pulse). Either way she will be late, and her clock cannot fill.
      - **Plant a doubt** (Tender, Foxy). She has not asked what the timber was. If she promises to look before she shoots, she will.
      - **Leave now,** in the dark. Everyone takes level 1 Harm, *Yawning*, and Noon loses two ticks.

      **Prices:** her clock ticks; she finds Wick's shadow, and sees where it points; they wake to find the camp gone, and a nice note.
  - name: Where the wood was
    place: The Parasol Wood
    wilds: true
    their_tier: tier
    cast: [Grandmother Brolly, Noonlings, Doctor Linnet Fenn]
    handouts: [A notice on a stump]
    clocks:
      - {name: Earn the last tree's trust, segments: 4, kind: friendly, when_full: She gives them her seeds.}
    notes: |
      > The map says that this is the darkest forest in the wild lands. The doctor turns it round, and tries again. There are only stumps, thousands of them, white in the morning sun. Far off stands one tree, tightly furled.

      Show the notice. The noonlings are thick here, and crossing the open ground is one **group action**: under a cloak, from stump to stump, or at a run. **Prices:** level 2 Harm, *Sunstruck*; Noon; the Captain sees them from a mile away.

      The tree is [[Grandmother Brolly]]. She stayed shut, so the woodcutters took her for a pole, and she is ashamed. She snaps at anyone in a crown. They can water her (Flowing), mend her ribs (Supple), sit and hear the names of the other trees (Tender), or swear to make {rival} answer for it (Stylish).

      Whatever they roll, she tells them that the Elk calved here in the winter, and has gone to [[The Last Cold Hollow]].

      **If her clock fills,** she opens, with a noise like a great sigh, and down come a hundred seeds like tiny umbrellas. They grow in a minute, if they are planted in a shadow that is freely given.
  - name: The Gloaming Elk
    place: The Last Cold Hollow
    wilds: true
    position: desperate
    cast: [The Gloaming Elk, Captain Briar Halloo, Wick]
    faces: The Gloaming Elk
    clocks:
      - {name: "Bring her to a stand, by force or by kindness", segments: 8, kind: friendly, when_full: She lowers her head.}
    notes: |
      > It gets dark all at once, and the dark has legs. She is as tall as a barn. Shadows hang from her antlers like washing: a well, an oak, a baker waving both arms. She puts herself between you and the hollow, and scrapes the ground.

      Make it Risky if they filled *Follow the trail*. She is a Tier above them, so this is the time to Push, Set Up and borrow wild dice. Anyone who puts down her weapon, or speaks of the calf, has a step more Effect.

      Between rolls, she does one of these:

      - **Throws a shadow.** The well's is a real hole while it lasts. The oak's falls like an oak: level 2 Harm, *Felled*.
      - **Takes a shadow.** That princess floats. It is awkward, and could be useful.
      - **Breathes winter.** Level 2 Harm, *Frozen to the spot*.
      - **Looks behind her,** although it costs her. Let somebody notice.

      When the clock is half full, the Captain arrives with the cannon. If her own clock is full, she was here first: the Elk is netted and frantic, and the job is to calm both of them. Someone can **Protect** the Elk.

      If it all goes wrong, the Elk bolts into the hollow, and they follow. If she is struck down, she begins to come apart in a blizzard: use **Scene → An elemental explodes**.
  - name: What she was keeping
    place: The Last Cold Hollow
    wilds: true
    their_tier: tier
    cast: [Flurry, The Gloaming Elk, Captain Briar Halloo, Doctor Linnet Fenn, Wick]
    notes: |
      > Under the heap of shadows, tucked in with the greatest care, is a calf made of snow. It has Wick's shadow in its mouth, and is sucking the end. One of its ears is dripping. Overhead, the sun is very nearly at the top of the sky.

      Each shadow that they lift flies home at once, and leaves the calf a little warmer. Say so, and let them talk. Any plan takes one good roll from each princess who has a part in it. A poor roll costs something, but do not melt the calf.

      - **Grow new shade.** The seeds need a shadow, freely given. Whoever gives hers is light on her feet until it grows back in the spring. Reveal the antler and the fee.
      - **Bring them home,** to the ice house of {kingdom}, in a dash under every cloak and petticoat that they have. They gain two large guests. Reveal the fee and the antler, and add 1 Chaos.
      - **Send them north,** by cannon, net and a good deal of magic. The Captain would love to. Reveal her wager and the fee.
      - **Take the shadows, and let the Captain have the Elk.** The kingdom is saved, and the doctor carries off the calf in a flask of ice, without a word. Reveal the bounty. The calf will grow up, and it has a good memory.

      All four are a success, if the shadows get home. At home, two of them go back to the wrong people, who decide to keep them.

      Afterwards, answer truthfully about the noise in **Chaos Grows**. If they carry the notice or the orders to {patron}, tick those relations up, and those with {rival} down.
people:
  - name: The Gloaming Elk
    title: The beast with forty shadows
    wants: To keep her calf cold until winter.
    tier: tier+1
    home: The Parasol Wood
    text: An elemental of dusk and frost, as tall as a barn. Where she has stood, it stays evening for a little while.
    gm_text: She does not speak, but understands any tone of voice. She has not slept or eaten for nine days. She gave the calf her own shadow first, and has to hold on to the ground with her hooves.
  - name: Flurry
    title: A calf, mostly snow
    wants: To find out what the warm yellow thing is.
    home: The Last Cold Hollow
    text: All knees and eyelashes. When it sneezes, it snows for a yard around.
    gm_text: It is not afraid of anything, and keeps trying to wander into the sun. Use that whenever the talk goes on too long.
  - name: Captain Briar Halloo
    title: Princess of the Chase
    wants: A fair hunt, a famous trophy, and no awkward questions.
    tier: tier+1
    faction: "{rival}"
    home: The Captain's Camp
    text: She hunts for {rival}, and can be heard doing it from the next valley. She has a feather from everything that she has ever caught, including a fish.
    gm_text: |
      She calls everyone "old thing", and keeps her word even when it hurts.

      She has one rule, which is never to take a mother with young. Nobody has told her about the calf, and that was on purpose. Shown it, she changes sides on the spot.
  - name: Doctor Linnet Fenn
    title: Reader in Large Animals
    wants: To see one, just once, instead of reading about it.
    tier: tier
    faction: "{patron}"
    text: A scholar sent by {patron}, in brand-new boots. She has written four books about the wild lands, and is looking forward to visiting them.
    gm_text: She whispers, and walks towards danger with her sketchbook up. Her help is worth a die on any roll about beasts. She drew the map that the woodcutters used, and realises it among the stumps.
  - name: Wick
    title: The lamplighter's boy
    wants: His shadow back. They were in the middle of a game.
    home: Sundial Green
    text: Seven years old, and at present flown on a string. He is being very brave, and would like that noticed.
    gm_text: He can feel whatever his shadow feels, and reports it at odd moments. "It's cold." "It's on something soft." "Something's *licking* it."
  - name: Grandmother Brolly
    title: The last parasol tree
    wants: A reason to open again.
    tier: tier
    home: The Parasol Wood
    text: A tall black tree, furled tight, with a curved root like a handle.
    gm_text: She creaks, and is rude, and answers every question with "What's it to you?" before she answers it properly.
places:
  - name: Sundial Green
    text: The middle of {kingdom}, with a well, an oak, and a sundial that everyone sets their dinner by.
  - name: The Upfall
    text: A river in the wild lands that runs up a cliff. At the top is a rainbow, lying on its back.
  - name: The Captain's Camp
    text: Six striped tents, which put themselves up at the sound of a horn. One of them is only for boots.
  - name: The Parasol Wood
    text: On every map, a forest so shady that last year's snow lives there all summer.
  - name: The Last Cold Hollow
    text: A cleft on the north side of a hill, with one grey rag of snow in it. Everything drips.
lore:
  - name: A page from a field guide
    text: |
      **ELK, GLOAMING.** *Size:* yes.

      Feeds on dew and the ends of days. Shy, gentle, and never known to leave the deep shade of her wood, for any reason at all.

      Calves once in a hundred winters. The young are made of *(here there is a ring from a teacup)* and must on no account be allowed to *(the teacup again)*.

      If charged, try to have been somewhere else.
  - name: The Captain's orders
    text: |
      *From the Office of Timber and Tidying Up, on behalf of {rival}.*

      1. Catch the beast before anybody from {kingdom} does.
      2. Approach from the south. There is nothing to see to the north.
      3. It is alone. There is no need to check.
      4. If asked, the wood was like that already.
      5. Eat this.

      One corner has been nibbled, and given up on.
  - name: A notice on a stump
    text: |
      **THIS FOREST HAS BEEN IMPROVED**

      by order of {rival}.

      Its 4,000 trees are now enjoying new careers as garden umbrellas.

      A survey found that nobody lived here. *(Survey made at night, quickly.)*
threats:
  - {name: Noonlings, tier: tier-1, scale: 1}
secrets:
  - The beast took only the biggest, coolest shadows, and stepped carefully round the flower beds.
  - She has no shadow of her own. She has already given it to something.
  - Wick can feel his shadow. It is wrapped round something small, cold and breathing.
  - Woodcutters from {rival} felled the Parasol Wood, and the Captain was sent to hush it up.
  - The Captain will never hunt a mother with young, and has not been told that this is one.
  - The woodcutters found the wood by Doctor Fenn's map.
  - A parasol seed grows to a tree in a minute, if it is planted in a shadow that is freely given.
rewards:
  - {name: "The doctor's fee, from {patron}", treasure: tier+2}
  - {name: "The Captain's wager, paid with a bow", treasure: tier+1}
  - {name: "A bounty from {rival}, for saying nothing", treasure: tier+4}
  - {name: "A shed antler, which makes it dusk for ten paces around"}

affair_format: 1
name: Eleven O'Clock Again
summary: A party. Somebody has stolen midnight from a farewell ball, and it is about to be found in the princesses' present.
about: |
  A much-loved princess will give up her crown when the clock strikes twelve. It strikes eleven, and an hour later it strikes eleven again. The princesses must dance, gossip and snoop their way to the thief, while their rival arranges for them to take the blame and the small hours pile up outside.

  There is a mystery, a dance that is really a duel, and a great deal of pudding. Nobody has to fight.
fitted: true
notes: |
  **What is going on.** At midnight [[Ottoline Vesper]] retires, and her sister [[Pim Vesper]] inherits the crown. Pim is terrified, so she has taken the twelfth chime out of the clock and hidden it in the cloakroom. [[Lady Corvina Lace]], of {rival}, saw her do it, and has moved it into the present from {kingdom}. She means to have it found there in front of [[Dame Hesper Bunting]], who speaks for {patron}.

  Meanwhile it cannot get any later. One, Two and Three O'Clock have arrived on time, and are waiting in the garden. They are getting bigger.

  **Engagement.** Roll as they arrive. Add a die if they know someone here or have dressed for it, and take one away for the rival's meddling.

  **Running it.** The third and fourth scenes can come in either order. Whenever you like, strike eleven: the candles grow back, the puddings return, and the band starts the same waltz, weeping. Everyone remembers everything, and their feet still hurt.

  **The two long clocks.** Tick *Scandal* for social slips, and *The small hours get in* for delays and loud magic. If Scandal fills, go straight to the presents, at Desperate. If the other fills, go straight to the clock, with the Hours indoors.

  **It can end** with Pim crowned, Ottoline staying, the crown shared, or a ball that never stops.
scenes:
  - name: Announced at the door
    place: The Evening Palace
    position: controlled
    their_tier: tier
    cast: [Ottoline Vesper, Dame Hesper Bunting, Lady Corvina Lace, Pim Vesper]
    handouts: [An invitation edged in silver]
    clocks:
      - {name: Scandal, segments: 6, when_full: The whole room is ready to believe the worst of them.}
    notes: |
      > The staircase has two hundred steps, so that everyone has time to look at you. At the bottom, a footman with a voice like a trombone bends down and whispers, "How would you like to be announced?"

      Show the invitation. Ask each player what she is wearing, and how she is announced. Then ask them all: *what present have you brought, and how big is the box?* A footman carries it off to the cloakroom. Remember it.

      One princess rolls for the entrance (Stylish or Grace), and the others may Assist. On a success, a stranger will do them one favour tonight. The price is a tick of Scandal.

      Then let them meet everyone, briefly:

      - [[Dame Hesper Bunting]] has been telling people how promising they are. "So do nothing at all, dears, and do it beautifully."
      - [[Lady Corvina Lace]] admires their clothes. "So brave." She asks which present is theirs.
      - [[Ottoline Vesper]] knows all their names. She has her travelling boots on under her gown.
      - [[Pim Vesper]] arrives late, with oil on her cuff, and asks whether ruling is *very* hard. Let them answer. She will quote it back to them at the end.
  - name: The clock strikes
    place: The Ballroom of Long Shadows
    their_tier: tier
    cast: [Ottoline Vesper, Mr Escapement, Pim Vesper, Dame Hesper Bunting]
    handouts: [A dropped dance card]
    clocks:
      - {name: The small hours get in, segments: 6, when_full: The garden doors give way.}
      - {name: Piece it together, segments: 8, kind: friendly, when_full: "They know who took midnight, and where it is now."}
    notes: |
      > Ottoline lifts the crown from her head. Three hundred guests count along with the clock. Nine! Ten! Eleven! … Somebody coughs. The hands slide back an hour. The candles grow taller, and the pudding that you have just eaten is on your plate again, looking at you.

      Dame Hesper volunteers the princesses to sort it out, loudly. They have the run of the room. Aim each roll at *Piece it together*, and give a secret for each success.

      - **Comfort [[Mr Escapement]]** (Tender). The clock was opened with a key, and only the family have those.
      - **Work the room** (Chatty). The Princess of Draughts felt the cloakroom door open twice. The twin Princesses of Hearsay each heard it from the other.
      - **Look about** (Flowing). Under the clock is a dance card: show it. Outside, three tall shapes are standing in the flower beds.
      - **Head off a panic** (Stylish). The Princess of Early Nights has begun building a barricade of chairs.

      **Prices:** Scandal, for a question that sounds like an accusation; level 1 Harm, *Third helping*; being trapped by a duke who breeds snails.

      Move on after a roll or so each. If the clock fills early, good: knowing is the easy part.
  - name: A waltz with the enemy
    place: The Ballroom of Long Shadows
    cast: [Lady Corvina Lace, Dame Hesper Bunting]
    faces: Lady Corvina Lace
    clocks:
      - {name: Corvina misses a step, segments: 4, kind: friendly, when_full: She says more than she meant to.}
    notes: |
      > The band begins the Interrogation Waltz, in which partners change every eight bars and it is bad manners not to answer. A black lace glove is held out to you. "I do hope that nobody suspects the *new* kingdoms," says Lady Corvina. "I keep telling everyone not to."

      She dances with each princess in turn, and asks one question. Let the player answer it, and then roll: Grace to outdance her, Foxy to draw her out, or Tender to notice how tired she is.

      - "Which of your friends would you say is the weak one?"
      - "What does your patron not know yet?"
      - "Do you ever wish that you had been given somewhere nicer?"

      She is a Tier above them. Those who are not dancing can Set Up: bribe the band to speed up, wax a patch of floor, or go through her handbag, where there is a snipped end of their own ribbon.

      **If her clock fills,** she says, "I never *took* it, I only found it a better home," and hears herself. Dame Hesper is just near enough to wonder.

      **Prices:** Scandal; level 2 Harm, *Cut to the quick*. **A bargain:** she keeps your answer, and will use it another day.
  - name: Among the coats
    place: The Cloakroom
    their_tier: tier
    cast: [Pim Vesper, The coats]
    faces: The coats
    handouts: ["A speech, much crossed out"]
    notes: |
      > Three hundred coats have been left alone for too long, and are having a party of their own. A fur stole is dancing with a mackintosh. Beyond them is a hill of presents, and somewhere in it something is humming one low, round note. Somebody is crying in a wardrobe.

      The coats admit only coats. The princesses can go limp and pass as some (Foxy), creep under the hems (Grace), or wade in (Flash). **Prices:** level 1 Harm, *Buttoned*; being hung up; the small hours tick.

      In the wardrobe is [[Pim Vesper]], with an empty muff. She came to put midnight back, and it has gone. She hands over her speech rather than explain: show it. Kindness needs no roll. Persuading her to own up does (Chatty or Tender).

      The humming comes from the princesses' own present, which has been tied up again with a black lace bow. Midnight is inside: a cold, dark, heavy sound, about the size of a plum. Whoever holds it speaks in a bong, and wants to go to bed.

      Give them one minute to decide. They can take it, leave it, or move it to somebody else's box (Supple). Then the footmen come for the presents.
  - name: The opening of the presents
    place: The Ballroom of Long Shadows
    cast: [Lady Corvina Lace, Ottoline Vesper, Dame Hesper Bunting, Pim Vesper]
    faces: Lady Corvina Lace
    clocks:
      - {name: Win the room, segments: 6, kind: friendly, when_full: The guests believe the princesses.}
    notes: |
      > "Since we have so much time," says Lady Corvina, "why not open the presents? Do start with that one." Three hundred fans stop moving.

      - **If midnight is still in their box,** it rolls out across the floor. Make the Position Desperate.
      - **If they are carrying it,** Corvina is thrown for a moment, and then suggests that everyone sing. Tick *Win the room* twice.
      - **If it is in her box,** or Pim has agreed to speak, make it Controlled, and tick three times.

      Each piece of evidence is worth a step of Effect, once: the lace bow, the ribbon, the dance card, her slip in the waltz. This is a fine time for a **Flashback**.

      Cornered, Corvina plays her last card. "Then ask them who *did* take it." She looks at Pim. Stop, and let the table choose.

      - **Name Pim.** They are cleared at once, and she will be hard to reach in the last scene.
      - **Take the blame.** Fill Scandal. Both sisters know the truth, and never forget it.
      - **Let Pim speak,** or find something cleverer, and roll for it.

      If they win the room, Corvina is given the duke and his snails for the rest of the night. Then the garden doors begin to bend.
  - name: Midnight
    place: Inside the Clock
    their_tier: tier+1
    cast: [The Small Hours, Pim Vesper, Ottoline Vesper, Mr Escapement]
    faces: The Small Hours
    clocks:
      - {name: Carry midnight to the bell, segments: 6, kind: friendly, when_full: It is ready to be rung.}
    notes: |
      > One O'Clock is thin and grey. Two O'Clock is hungry. Three O'Clock knows every silly thing that you have ever said. They are as tall as poplars now, and they would like to begin.

      Somebody must climb through the works with midnight (Swift, Grace), and somebody must mend its hook (Supple). The rest must keep the Hours busy: a lullaby for One, the everlasting pudding for Two, and for Three, a friend who says that it was not as bad as all that. **Prices:** level 2 Harm, *Wide awake and sorry*; a gown in the gears; a guest falls asleep on the pendulum.

      At the top, only a Vesper can ring it. Pim repeats what they told her at the door, and asks if it was true.

      - **Pim rings it,** and is crowned, with her knees knocking. Reveal her thanks and the spare hour.
      - **The sisters talk at last,** and share the crown for a year. Reveal the same, and the purse if the princesses' name is clear.
      - **Ottoline stays,** and takes off her boots. Pim goes to see the world instead, starting with {kingdom}. Reveal the purse.
      - **Nobody rings it.** The guests leave by the windows, and the palace stays at eleven for good. It is a failure, but there is now always a party to go to.

      Afterwards, tick relations with {patron} up if they won the room, and with {rival} down if Corvina was shamed. Everyone has eaten something new, and the kingdom has been to a party: both earn XP.
people:
  - name: Ottoline Vesper
    title: Princess of Last Dances
    wants: To slip away at midnight, and see what mornings are like.
    tier: tier+2
    home: The Evening Palace
    text: She has ruled the Evening Palace for so long, and so gracefully, that nobody has thought to ask if she is tired.
    gm_text: |
      She gives whoever is speaking her whole attention, except for Pim, whom she cannot look at without crying. Pim takes this for disappointment.

      She guessed the truth at the first eleven. She was sick in an urn before her own coronation, and has never told anyone.
  - name: Pim Vesper
    title: Princess of Five More Minutes
    wants: Not to be in charge yet. Just not quite yet.
    tier: tier
    home: The Evening Palace
    text: Ottoline's younger sister, in a gown that she is expected to grow into. She is good with machinery and stands behind things.
    gm_text: |
      She took midnight. She starts sentences with "Sorry", and is a dreadful liar.

      She has been quietly running the palace's drains, accounts and bees for two years, and does not know that this is what ruling is.
  - name: Lady Corvina Lace
    title: Princess of Faint Praise
    wants: To see {kingdom} blamed, in front of its patron.
    tier: tier+1
    faction: "{rival}"
    text: She attends parties on behalf of {rival}, in the way that other people attend sieges.
    gm_text: |
      Every insult is a compliment: "I love that you don't mind how it looks." She cannot leave a bow badly tied, which is how she will be caught.

      Her own first kingdom failed, and nobody came. A sincere kindness makes her drop things.
  - name: Dame Hesper Bunting
    title: Envoy, and everybody's aunt
    wants: To be proved right about the princesses, and then to sit down.
    tier: tier+1
    faction: "{patron}"
    text: A large, hopeful woman with an ear trumpet, who speaks for {patron}. Her whisper carries across lakes.
    gm_text: Her hearing is perfect. The trumpet makes people say things twice, and they often say more the second time. She has staked her own post on {kingdom}.
  - name: Mr Escapement
    title: Keeper of the Clock
    wants: To have all twelve, as he did this morning.
    home: Inside the Clock
    text: An elderly dormouse in a leather apron. He has never been late, and does not know what one does.
    gm_text: He taught Pim everything about the clock, and recognised her neat work at once. He will take the blame himself before he says so.
  - name: The Small Hours
    title: One, Two and Three O'Clock
    wants: Their turn.
    tier: tier+1
    text: Three elementals in nightshirts. As a rule they are very small, and pass without anybody noticing.
    gm_text: They are not wicked, only overdue. Blows pass through them and take an hour to land. They shrink at once when midnight is rung, and One O'Clock apologises for the flower beds.
places:
  - name: The Evening Palace
    text: A palace of violet glass, where the lamps have always just been lit. Moths are employed to carry messages.
  - name: The Ballroom of Long Shadows
    within: The Evening Palace
    text: A floor like dark water, a band of eleven owls, and a clock three storeys high. The puddings have a table of their own, with a map.
  - name: The Cloakroom
    within: The Evening Palace
    text: It goes back much further than it should. Some of the coats at the far end have been here since the last coronation, and have had mittens.
  - name: Inside the Clock
    within: The Evening Palace
    text: Brass wheels as big as ponds, and ladders made for a dormouse. At the very top is a row of twelve hooks, where the chimes hang like bats.
lore:
  - name: An invitation edged in silver
    text: |
      **Ottoline, Princess of Last Dances,** asks the princesses of {kingdom} to her

      **Very Last Dance.**

      At midnight she will hand the crown to her sister Pim, who is delighted.

      *Presents to the cloakroom. No duels before the soup. Carriages at one.*
  - name: A dropped dance card
    text: |
      | Dance | Partner |
      |---|---|
      | The Opening Flounce | *hide* |
      | Quadrille | *see to the drains* |
      | The Owls' Gallop | *hide* |
      | Polka, ten past eleven | *Mr E. has his cocoa. Small screwdriver* |
      | The Coronation Waltz | *no no no no no* |

      There is a thumbprint on it, in clock oil. On top of that is the mark of a very sharp heel, as if someone had stood just here, watching.
  - name: A speech, much crossed out
    text: |
      ~~My loyal subjects~~

      ~~Friends~~

      ~~Sorry~~

      I know that I am not my sister. ~~Nobody is.~~ ~~She is.~~

      I promise to ~~be wise~~ ~~be taller~~ keep the gutters clear, and to find out what is wrong when somebody goes quiet.

      ~~Otti please don't go~~

      Please enjoy the pudding.
threats:
  - {name: The coats, tier: tier-1, scale: 1}
secrets:
  - Midnight was unhooked neatly, by somebody with a family key and a small screwdriver.
  - Pim took it, because at midnight she must be crowned and her sister will leave.
  - Two people went into the cloakroom before the clock struck. The second wore black lace.
  - Midnight is in the present from {kingdom}.
  - The shapes in the garden are the hours after midnight. They grow each time that it strikes eleven.
  - Pim has really been running the palace for two years. That is why Ottoline feels able to go.
  - Ottoline knows who did it, and was just as frightened at her own coronation.
  - Dame Hesper will lose her post if {kingdom} is disgraced.
rewards:
  - {name: The thanks of the Evening Palace, treasure: tier+2}
  - {name: "A purse from {patron}, for doing them credit", treasure: tier+1}
  - {name: "A spare eleven o'clock in a jar: one extra hour, whenever it is opened"}

format: 1
entries:
- kind: ability
  slug: eternal-spark
  name: Eternal Spark
  summary: Pause to gather yourself and roll Insight as if resisting, paying the usual Stress (6 minus
    the die read). You get back 3 Spark, plus 1 for each Stress that it cost, but cannot go above your
    maximum. A critical gives back 3 Spark.
  details:
    court: witch
  modifiers:
  - target: resistance_spark
    amount: 3
    when:
    - insight
    offer: she rolls to regain Spark
- kind: ability
  slug: spark-summon
  name: Spark Summon
  summary: 'For 1 Spark and a brief pause, call up a creature that you once beat, made friends with or
    researched (a Solid flashback can establish this). It offers one kind of help, at 1 more Spark per
    use: assisting an action, doing a chore that suits it, or fighting for you for one roll. Its fights
    and hard tasks use your Solid, and you are in danger only if you join in. It vanishes when you send
    it away, when it suffers any consequence or when the scene ends.'
  details:
    court: witch
  modifiers:
  - target: spark_now
    amount: -1
    when:
    - used
    offer: Summon it
  - target: spark_now
    amount: -1
    when:
    - used
    offer: Call on its aid
  - target: dice
    amount: 1
    when:
    - action_roll
    offer: her creature assists, for 1 Spark
  - target: spark_now
    amount: -1
    when:
    - action_roll
    offer: her creature assists, for 1 Spark
  - target: rating
    amount: 1
    when:
    - action_roll
    per: solid_dots
    offer: her creature does it, for 1 Spark
  - target: spark_now
    amount: -1
    when:
    - action_roll
    offer: her creature does it, for 1 Spark
- kind: ability
  slug: my-moment
  name: My Moment
  summary: Take +1d while you fight on your own, at the price of getting no Assist, Set Up, Scale bonus
    or other aid. Your friends can still hold off meddlers or tackle other foes with actions of their
    own.
  details:
    court: knight
  modifiers:
  - target: dice
    amount: 1
    when:
    - action_roll
    offer: she fights alone, with no help
  - target: blocked
    when:
    - aided
    offer: she fights alone, with no help
- kind: ability
  slug: best-friend-forever
  name: Best Friend Forever
  summary: Pick another princess on taking this ability. Any roll that you make to help or Protect her
    has +1d.
  details:
    court: dancer
    choose: princess
  modifiers:
  - target: dice
    amount: 1
    when:
    - chosen
  - target: resistance_dice
    amount: 1
    when:
    - protect
    - chosen
- kind: ability
  slug: underdog
  name: Underdog
  summary: If a threat outranks you in Tier, your Action rolls against it take +1d for each Tier that
    it has over you.
  details:
    court: wildheart
  modifiers:
  - target: dice
    amount: 1
    per: tier_gap
- kind: boon
  slug: chaos-engine
  name: Chaos Engine
  summary: The kingdom runs on wild magic. At Chaos 4 or more it counts as one Tier higher against threats
    from the wild lands, and at 8 or more those threats also count as one Tier lower (0 at the least).
    Each princess marks 1 Heart XP if Chaos Sets The Stage brings any surges, and 4 Heart XP every time
    Wild goes up.
  modifiers:
  - target: own_tier
    amount: 1
    when:
    - opposed
    - chaos_4
    offer: the threat is of the wild lands
  - target: their_tier
    amount: -1
    when:
    - opposed
    - chaos_8
    offer: the threat is of the wild lands
  - target: heart_xp_now
    amount: 1
    when:
    - stage_surge
  - target: heart_xp_now
    amount: 4
    when:
    - wild_rose
- kind: boon
  slug: fairy-circles
  name: Fairy Circles
  summary: 'Fairies move in as a subject group outside your limit, with a trait, strengths and weaknesses
    chosen as usual. They have scale 0 and quality 1, whatever your Land, Tier, Village or Township, and
    each further taking of this boon raises both by 1. Borrow Something Special comes out one step better:
    1-3 counts as a partial, a partial as a success, and a success as a critical. A Flowing or Solid roll
    to find something out gets +1d per point of their quality, if a fairy might have a useful tip.'
  details:
    takes: 0
  modifiers:
  - target: fairies
    amount: 1
  - target: borrow_result
    amount: 1
    alone: true
  - target: dice
    amount: 1
    when:
    - flowing
    offer: she is finding something out, and a fairy has a tip
  - target: dice
    amount: 1
    when:
    - solid
    offer: she is finding something out, and a fairy has a tip
- kind: improvement
  slug: workshop
  name: Workshop
  summary: Benches, tools and spare parts are always to hand. Rolls on long-term projects get +1d when
    the job is to make, mend, upgrade or alter something.
  modifiers:
  - target: dice
    amount: 1
    when:
    - project
    unless:
    - report_project
    - shield_project
    offer: it makes, mends or alters something
  - target: dice
    amount: 1
    when:
    - project
    - shield_project
- kind: improvement
  slug: tea-room
  name: Tea Room
  summary: Here is a cosy place to pour for guests and write charming letters. Free Time rolls get +1d
    when their aim is better relations with a group, which includes sending invitations to your own party.
    Take A Break also clears 1 more Stress, making 2.
  modifiers:
  - target: dice
    amount: 1
    when:
    - improve_relations
  - target: break_stress
    amount: 1
- kind: weakness
  slug: panicky
  name: Panicky
  summary: They lose their heads when things get tense. Their quality is 1 lower if their Position is
    Risky or Desperate.
  modifiers:
  - target: subject_dice
    amount: -1
    unless:
    - controlled

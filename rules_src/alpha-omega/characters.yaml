- id: characters
  kind: page
  title: Characters
  origin: public
  sources: [character-hud]
  values: {order: 20}
  prose: |
    A character has a species and seven core scores. You calculate every other score from those seven, and then add
    ranks in [[skills|skills]]. The [[alpha-omega.sheet|character sheet]] does the arithmetic for you.
  source_note: |
    The screen says nothing about making a character. This page follows reviews and two fan-made programs that agree
    with each other, so check it against your book.

- id: species
  title: Species
  origin: public
  sources: [drosi, braindump, character-hud]
  aliases: [Races, Playable species, What can I play]
  table:
    columns: {name: Species}
    rows:
      - {name: Human}
      - {name: Nephilim}
      - {name: Grigori}
      - {name: Lesser Grigori}
      - {name: Remnant}
  prose: |
    Your species gives you a starting template and sets [[development-points|how high your scores can start]]. These are
    some of the species that you can play, and the character sheet accepts any other.
  source_note: |
    Two sources name the Nephilim and the Grigori, and one names each of the others. None gives the full list or any
    template. A game that adapts the setting also lists Bio-engineered and AI characters, which we could not confirm.

- id: core-scores
  title: Core scores
  origin: public
  sources: [character-hud]
  aliases: [Core Qualities, Attributes, Stats]
  table:
    columns: {name: Core score}
    rows:
      - {name: Strength}
      - {name: Agility}
      - {name: Conditioning}
      - {name: Vitality}
      - {name: Discipline}
      - {name: Intelligence}
      - {name: Charisma}
  prose: |
    Seven core scores describe your character’s body and mind, and you calculate the [[derived-scores|derived scores]]
    from them. A score of either kind is called a Quality, and has its own [[dice-pools|dice pool]].

- id: derived-scores
  title: Derived scores
  origin: public
  sources: [character-hud]
  aliases: [Secondary Qualities, Derived attributes]
  table:
    columns: {name: Derived score, of: Average of}
    rows:
      - {name: Athleticism, of: [Strength, Agility]}
      - {name: Physical Acumen, of: [Agility, Conditioning]}
      - {name: Fitness, of: [Conditioning, Vitality]}
      - {name: Will, of: [Vitality, Discipline]}
      - {name: Wisdom, of: [Discipline, Intelligence]}
      - {name: Wit, of: [Intelligence, Charisma]}
      - {name: Presence, of: [Charisma, Strength]}
      - {name: Reaction, of: [Athleticism, Wisdom]}
  prose: |
    To find a derived score, average the two scores in its row and round up. The [[skill-list|skills]] roll these
    scores. Athleticism also sets your [[movement|movement]], and Reaction sets your [[active-segments]] and [[defense-rating]].
  examples:
    - calculator: alpha-omega.sheet
      input: &kel {scores: {strength: 25, agility: 30, conditioning: 21, vitality: 19, discipline: 20, intelligence: 19, charisma: 14}}
      when: {reply.scores.Athleticism: 28, reply.scores.Wisdom: 20, reply.scores.Reaction: 24}
      text: |
        Kel has Strength {{reply.scores.Strength}} and Agility {{reply.scores.Agility}}. Their average, rounded up, gives her
        Athleticism {{reply.scores.Athleticism}}. Her Wisdom is {{reply.scores.Wisdom}}, and averaging those two gives her
        Reaction {{reply.scores.Reaction}}.

- id: defense-rating
  title: Defense Rating
  origin: public
  sources: [character-hud]
  aliases: [Defense, Armor class, How hard to hit]
  values: {divisor: 2}
  prose: |
    Your Defense Rating measures how hard you are to hit. To find it, divide your [[derived-scores|Reaction]] by {{divisor}} and
    round up. The DR of every [[attack-roll|attack]] on you starts from this number. [[emotion|Anger]] lowers it.
  examples:
    - calculator: alpha-omega.sheet
      input: *kel
      variants: {angry: {condition: {emotion_level: -2}}}
      when: {angry.reply.defense_rating: {below: "{{reply.defense_rating}}"}}
      text: |
        Kel’s Reaction of {{reply.scores.Reaction}} gives her a Defense Rating of {{reply.defense_rating}}. While she is Angry, it
        drops to {{angry.reply.defense_rating}}.

- id: defense-follows-reaction
  kind: ruling
  title: Defense follows modified Reaction
  origin: ruling
  under: defense-rating
  prose: |
    When [[speed]] or [[thought]] changes your Reaction, calculate your [[defense-rating]] again from the new score.

- id: health
  title: Health
  origin: public
  sources: [character-hud]
  aliases: [Hit points, HP]
  values: {sum_of: [Conditioning, Vitality]}
  prose: |
    Your Health measures how much [[damage-roll|damage]] you can take. Add your {{sum_of}} to find it, and subtract
    damage from it as you are hit. What happens when it runs out is [[only-in-the-book|not covered here]].
  examples:
    - calculator: alpha-omega.sheet
      input: *kel
      when: {reply.max_health: 40}
      text: |
        With Conditioning {{reply.scores.Conditioning}} and Vitality {{reply.scores.Vitality}}, Kel has {{reply.max_health}} Health.

- id: endurance
  title: Endurance
  origin: public
  sources: [character-hud]
  values: {sum_of: [Conditioning, Discipline]}
  prose: |
    Your Endurance is the energy that you spend to [[effect-endurance|wield Effects]]. Add your {{sum_of}} to find it.
    How it recovers, and what happens when it runs out, are [[only-in-the-book|not covered here]].
  examples:
    - calculator: alpha-omega.sheet
      input: *kel
      when: {reply.endurance: 41}
      text: |
        With Conditioning {{reply.scores.Conditioning}} and Discipline {{reply.scores.Discipline}}, Kel has {{reply.endurance}} Endurance.

- id: physis
  title: Physis
  origin: public
  sources: [character-hud]
  prose: |
    Your Physis is the average of all seven [[core-scores|core scores]], rounded to the nearest whole number.
  examples:
    - calculator: alpha-omega.sheet
      input: *kel
      text: |
        Kel’s core scores are {{reply.scores.Strength}}, {{reply.scores.Agility}}, {{reply.scores.Conditioning}}, {{reply.scores.Vitality}},
        {{reply.scores.Discipline}}, {{reply.scores.Intelligence}} and {{reply.scores.Charisma}}, so her Physis is {{reply.physis}}.

- id: development-points
  title: Character Development Points
  origin: public
  sources: [drosi, braindump, rpol]
  aliases: [CDP, Character creation, Point buy, Starting scores]
  values: {points: 500, human_cap: 20, other_cap: 30}
  prose: |
    To make a character, take the template of a [[species|species]] and spend {{points}} Character Development Points to improve
    it. A human cannot start with any score above {{human_cap}}, and other species cannot start above {{other_cap}}.

- id: point-costs
  title: Point costs
  origin: book
  under: development-points
  aliases: [Cost of a score, Cost of a skill rank]
  prose: |
    You need the rulebook for what scores, ranks and abilities cost in [[development-points]]. The
    [[alpha-omega.sheet|character sheet]] records what you bought, but it does not count your points.
  source_note: |
    No public source that we found gives a cost, and none can be deduced from the characters that players have posted.

- id: only-in-the-book
  title: Rules that this site does not cover
  origin: book
  aliases: [Missing rules, Death and dying, Burst fire, Weapon list, Initiative,
    What is only in the book]
  prose: |
    Use your rulebook, or let the game master decide, for these:

    - [[point-costs|What things cost]] in character creation, and the templates of the [[species|species]]
    - The statistics of weapons and armor, and burst fire
    - Who goes first when several characters act in the same segment
    - What makes a roll a [[critical-successes|critical]]
    - What happens at zero [[health]] or [[endurance]], and how they recover
    - What [[bleeding|bleeding]] does over time, and what a material’s [[r22-resistance|Threshold]] does
    - How much damage a [[falling|fall]] does, and how much of it a successful check prevents
    - Which Quality you roll to [[wielding-check|wield an Effect]]
  source_note: |
    Neither the screen nor any public source that we found gives these rules, and we invent no numbers for them. The
    screen also omits figures 7-3, 7-5, 7-7, 7-8, 7-12, 7-17, 7-26 and 7-27.

- id: checks
  kind: page
  title: Dice pools and checks
  origin: document
  values: {order: 10}
  prose: |
    Most actions are settled in the same way. You look up the dice for one of your scores, roll them, and compare
    their total with a Difficulty Rating.

- id: quality-check
  title: Quality check
  origin: public
  sources: [drosi, braindump, character-hud]
  aliases: [Attribute check, Ability check, Stat roll, Resist check, How do I roll]
  prose: |
    Make a Quality check when a task depends on natural ability and not on training. Roll the
    [[dice-pools|dice pool]] of one score and add up the dice. You succeed if the total equals or beats the
    [[difficulty|Difficulty Rating]]. You add no ranks.

    ::calculator alpha-omega.check {}
  examples:
    - calculator: alpha-omega.check
      input: {score: 18, dr: average}
      text: |
        Mira tries to force a jammed hatch, and the game master calls it an Average task, which is DR {{reply.dr}}.
        Her Strength of {{input.score}} gives her {{reply.dice}}. She needs a total of {{reply.dr}} or more, which she
        rolls {{reply.success:percent}} of the time.

- id: skill-check
  title: Skill check
  origin: public
  sources: [drosi, character-hud]
  aliases: [Skill roll, Skill ranks, Field ranks]
  prose: |
    Make a Skill check when you use your training.

    1. Find the Quality that the [[skill-list|skill]] uses, and roll that score’s [[dice-pools|dice pool]].
    2. Add your ranks in the skill and your ranks in its [[fields|field]].
    3. You succeed if the total equals or beats the [[difficulty|Difficulty Rating]]. Skill checks have their own,
       higher DRs.

    ::calculator alpha-omega.needed {}
  source_note: |
    One review adds only the skill’s ranks. A fan-made character sheet adds the field’s ranks as well, and we follow it.
  examples:
    - calculator: alpha-omega.check
      input: {score: 28, bonus: 9, check: skill, dr: average}
      variants: {untrained: {bonus: 0}}
      text: |
        Kel sneaks past a guard. Stealth uses {{skill-list.rows.stealth.quality}}, and her score of {{input.score}} gives her
        {{reply.dice}}. Her ranks in Stealth and in its field, {{skill-list.rows.stealth.field}}, add up to {{input.bonus}}. An
        Average Skill check is DR {{reply.dr}}, so she succeeds {{reply.success:percent}} of the time. With no ranks, her chance
        would be {{untrained.reply.success:percent}}.

- id: r1-ties
  kind: ruling
  title: A tie succeeds
  origin: ruling
  under: quality-check
  aliases: [Meet or beat, Equal to the DR, R1]
  prose: |
    A total that exactly equals the [[difficulty|DR]] is a success.
  source_note: |
    The screen does not say what happens on a tie. We follow the convention of most games.

- id: difficulty
  title: Difficulty Ratings
  origin: document
  figure: "7-2"
  aliases: [Standard Difficulty Ratings, Target number, DC, How hard is it]
  table:
    columns: {name: Difficulty, skill: Skill check DR, quality: Quality or Resist check DR}
    rows:
      - {name: Simple, skill: 10, quality: 5}
      - {name: Easy, skill: 20, quality: 10}
      - {name: Average, skill: 30, quality: 15}
      - {name: Difficult, skill: 45, quality: 22}
      - {name: Formidable, skill: 60, quality: 30}
  prose: |
    The game master decides how hard a task is, and this table gives the total that you must reach. Use the first
    number for a [[skill-check|Skill check]] and the second for a [[quality-check]].

- id: r2-dr
  kind: ruling
  title: DR is the number to reach
  origin: ruling
  under: difficulty
  aliases: [What does DR mean, R2]
  prose: |
    DR always means Difficulty Rating, the total that a roll must reach. In an [[attack-roll|attack]], the DR starts from
    the target’s [[defense-rating]]. Damage Resistance is always written in full.
  source_note: |
    On the screen the letters could also stand for Defense Rating or Damage Resistance. Only Difficulty Rating fits
    every table.

- id: r8-skill-ratings
  kind: ruling
  title: Skill DRs assume ranks
  origin: ruling
  under: difficulty
  aliases: [R8]
  prose: |
    The [[difficulty|DRs]] of Skill checks are about twice those of Quality checks, because you add ranks to the roll. Most
    characters cannot reach a Formidable Skill DR with their dice alone.
  source_note: |
    Each printed Quality DR is half the Skill DR, rounded down, so Difficult is 22 and not 22.5. No pool below a
    score of 53 can reach 60. We keep both columns as printed.

- id: dice-pools
  title: Dice pools
  origin: document
  figure: "7-1"
  aliases: [Quality Scores and Associated Dice Pools, Score to dice, Dice ladder, What dice do I roll]
  table:
    columns: {score: Score, pool: Dice pool, average: Average, maximum: Maximum, segments: Active Segments}
    bands: {score: 1}
    rows:
      - {score: [1, 3], pool: 1d4, average: 2.5, maximum: 4, segments: [3]}
      - {score: [4, 5], pool: 2d4, average: 5, maximum: 8, segments: [3]}
      - {score: [6, 7], pool: 3d4, average: 7.5, maximum: 12, segments: [3]}
      - {score: [8, 9], pool: 4d4, average: 10, maximum: 16, segments: [3]}
      - {score: [10, 11], pool: 5d4, average: 12.5, maximum: 20, segments: [3]}
      - {score: [12, 13], pool: 6d4, average: 15, maximum: 24, segments: [3]}
      - {score: [14, 15], pool: 1d6+5d4, average: 16, maximum: 26, segments: [3, 6]}
      - {score: [16, 17], pool: 2d6+4d4, average: 17, maximum: 28, segments: [3, 6]}
      - {score: [18, 19], pool: 3d6+3d4, average: 18, maximum: 30, segments: [3, 6]}
      - {score: [20, 21], pool: 4d6+2d4, average: 19, maximum: 32, segments: [3, 6]}
      - {score: [22, 23], pool: 5d6+1d4, average: 20, maximum: 34, segments: [2, 4, 6]}
      - {score: [24, 25], pool: 6d6, average: 21, maximum: 36, segments: [2, 4, 6]}
      - {score: [26, 27], pool: 1d8+5d6, average: 22, maximum: 38, segments: [2, 4, 6]}
      - {score: [28, 29], pool: 2d8+4d6, average: 23, maximum: 40, segments: [2, 4, 6]}
      - {score: [30, 31], pool: 3d8+3d6, average: 24, maximum: 42, segments: [2, 4, 6]}
      - {score: [32, 33], pool: 4d8+2d6, average: 25, maximum: 44, segments: [2, 3, 5, 6]}
      - {score: [34, 35], pool: 5d8+1d6, average: 26, maximum: 46, segments: [2, 3, 5, 6]}
      - {score: [36, 37], pool: 6d8, average: 27, maximum: 48, segments: [2, 3, 5, 6]}
      - {score: [38, 40], pool: 1d10+5d8, average: 28, maximum: 50, segments: [2, 3, 5, 6]}
      - {score: [41, 43], pool: 2d10+4d8, average: 29, maximum: 52, segments: [2, 3, 5, 6]}
      - {score: [44, 46], pool: 3d10+3d8, average: 30, maximum: 54, segments: [1, 2, 4, 6]}
      - {score: [47, 49], pool: 4d10+2d8, average: 31, maximum: 56, segments: [1, 2, 4, 6]}
      - {score: [50, 52], pool: 5d10+1d8, average: 32, maximum: 58, segments: [1, 2, 4, 6]}
      - {score: [53, 55], pool: 6d10, average: 33, maximum: 60, segments: [1, 2, 4, 6]}
      - {score: [56, 58], pool: 1d12+5d10, average: 34, maximum: 62, segments: [1, 2, 4, 6]}
      - {score: [59, 61], pool: 2d12+4d10, average: 35, maximum: 64, segments: [1, 2, 3, 5, 6]}
      - {score: [62, 64], pool: 3d12+3d10, average: 36, maximum: 66, segments: [1, 2, 3, 5, 6]}
      - {score: [65, 68], pool: 4d12+2d10, average: 37, maximum: 68, segments: [1, 2, 3, 5, 6]}
      - {score: [69, 72], pool: 5d12+1d10, average: 38, maximum: 70, segments: [1, 2, 3, 5, 6]}
      - {score: [73, 76], pool: 6d12, average: 39, maximum: 72, segments: [1, 2, 3, 5, 6]}
      - {score: [77, 80], pool: 1d20+5d12, average: 43, maximum: 80, segments: [1, 2, 3, 4, 5, 6]}
      - {score: [81, 84], pool: 2d20+4d12, average: 47, maximum: 88, segments: [1, 2, 3, 4, 5, 6]}
      - {score: [85, 88], pool: 3d20+3d12, average: 51, maximum: 96, segments: [1, 2, 3, 4, 5, 6]}
      - {score: [89, 92], pool: 4d20+2d12, average: 55, maximum: 104, segments: [1, 2, 3, 4, 5, 6]}
      - {score: [93, 96], pool: 5d20+1d12, average: 59, maximum: 112, segments: [1, 2, 3, 4, 5, 6]}
      - {score: [97, 100], pool: 6d20, average: 63, maximum: 120, segments: [1, 2, 3, 4, 5, 6]}
  prose: |
    Find the row that holds your score, and roll all the dice in it. The last column matters only in a fight, where it
    gives your [[active-segments]].

    ::calculator alpha-omega.pool {}
  examples:
    - calculator: alpha-omega.pool
      input: {score: 18}
      variants: {better: {score: 24}}
      text: |
        A score of {{input.score}} gives you {{reply.pool}}, which totals {{reply.average}} on average and {{reply.maximum}} at most.
        Raise the score to {{better.input.score}} and you roll {{better.reply.pool}}, which averages {{better.reply.average}}.

- id: steps
  title: Dice pool steps
  origin: document
  aliases: [Steps, Step penalty, Step bonus]
  prose: |
    A step moves you one row along the [[dice-pools|table of dice pools]]. A bonus step gives you the next better pool,
    and a penalty step gives you the next worse one. Your score itself does not change. Steps come from
    [[states]], [[sleep|lost sleep]] and [[withdrawal|withdrawal]].
  source_note: |
    The screen counts many modifiers in steps but never defines one, so the definition is [[r3-steps|our ruling]].
  examples:
    - calculator: alpha-omega.pool
      input: {score: 24}
      variants: {scared: {fear_level: -2}}
      when: {scared.reply.steps: {below: 0}}
      text: |
        With a score of {{input.score}}, Kel normally rolls {{reply.pool}}. While she is Scared she takes
        {{scared.reply.steps:+}} steps, so she counts back that many rows and rolls {{scared.reply.pool}}.

- id: r3-steps
  kind: ruling
  title: A step is one row
  origin: ruling
  under: steps
  aliases: [R3]
  prose: |
    Add up all your steps first, and then move that many rows along the [[dice-pools|table of dice pools]]. If you
    would pass the first or the last row, stop there.
  source_note: |
    Adding the steps first means that their order never matters. Stopping at the ends means that no dice are invented.

- id: r4-score-limits
  kind: ruling
  title: Scores end with their table
  origin: ruling
  under: dice-pools
  aliases: [Highest score, Lowest score, Maximum score, R4]
  values: {lowest: 1, highest: 100}
  prose: |
    A score is a whole number from {{lowest}} to {{highest}}. If [[states]] would push Reaction past either limit, it stops at that limit.
  source_note: |
    The screen’s table has no row for any other score.

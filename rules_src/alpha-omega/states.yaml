- id: states
  kind: page
  title: States
  origin: document
  aliases: [State Components, Conditions, Status effects, Figure 7-6]
  values: {order: 40}
  prose: |
    Seven States track changes to your body and mind, such as growing, speeding up or panicking. Each is normally at
    level 0, and can move up to {{r39-stacking.farthest_level}} levels up or down. Find your level in each State’s table and apply all the
    modifiers together.

    ::calculator alpha-omega.states {}

- id: r39-stacking
  kind: ruling
  title: Different sources add up
  origin: ruling
  under: states
  aliases: [Do States stack, Immobile, R39]
  values: {farthest_level: 4}
  prose: |
    Add together the modifiers from different sources. [[fear]], [[sleep|lost sleep]] and [[withdrawal|withdrawal]] affect every dice pool,
    while every other modifier affects only what its column names. No State goes past level {{farthest_level}} in either direction.
    Immobile, Exhaustion and Can’t Coerce prevent the roll altogether.
  source_note: |
    The screen does not say how States combine. The tables for Fear, sleep and withdrawal name no kind of roll, so we
    apply them to all.

- id: size
  title: Size
  origin: document
  figure: "7-6-a"
  aliases: [Size Tracking Table, Growing, Shrinking, Miniscule]
  table:
    columns: {level: Level, name: Size, scale: Mass and height, athleticism_steps: Athleticism steps,
      acumen_steps: Physical Acumen steps}
    signed: [level, athleticism_steps, acumen_steps]
    rows:
      - {level: 4, name: Gargantuan, scale: 8×, athleticism_steps: 8, acumen_steps: -8}
      - {level: 3, name: Huge, scale: 6×, athleticism_steps: 6, acumen_steps: -6}
      - {level: 2, name: Massive, scale: 4×, athleticism_steps: 4, acumen_steps: -4}
      - {level: 1, name: Large, scale: 2×, athleticism_steps: 2, acumen_steps: -2}
      - {level: 0, name: Normal, scale: 1×, athleticism_steps: 0, acumen_steps: 0}
      - {level: -1, name: Small, scale: 1/2×, athleticism_steps: -2, acumen_steps: 2}
      - {level: -2, name: Tiny, scale: 1/4×, athleticism_steps: -4, acumen_steps: 4}
      - {level: -3, name: Diminutive, scale: 1/6×, athleticism_steps: -6, acumen_steps: 6}
      - {level: -4, name: Minuscule, scale: 1/8×, athleticism_steps: -8, acumen_steps: 8}
  prose: |
    When you grow, you gain [[steps|steps]] on Athleticism rolls and lose steps on Physical Acumen rolls. When you shrink, the
    opposite happens.
  examples:
    - calculator: alpha-omega.pool
      input: {score: 28, quality: Athleticism}
      variants: {large: {size_level: 1}}
      text: |
        An Effect makes Kel Large. Her Athleticism rolls take {{large.reply.steps:+}} steps, so her usual {{reply.pool}} becomes
        {{large.reply.pool}}.

- id: speed
  title: Speed
  origin: document
  figure: "7-6-b"
  aliases: [Speed Tracking Table, Haste, Slow]
  table:
    columns: {level: Level, name: Speed, reaction: Reaction score, athleticism_steps: Athleticism steps}
    signed: [level, reaction, athleticism_steps]
    rows:
      - {level: 4, name: Fleeting, reaction: 15, athleticism_steps: 8}
      - {level: 3, name: Swift, reaction: 12, athleticism_steps: 6}
      - {level: 2, name: Hastened, reaction: 9, athleticism_steps: 4}
      - {level: 1, name: Hurried, reaction: 6, athleticism_steps: 2}
      - {level: 0, name: Normal, reaction: 0, athleticism_steps: 0}
      - {level: -1, name: Lethargic, reaction: -6, athleticism_steps: -2}
      - {level: -2, name: Slowed, reaction: -9, athleticism_steps: -4}
      - {level: -3, name: Idle, reaction: -12, athleticism_steps: -6}
      - {level: -4, name: Held, reaction: Immobile, athleticism_steps: Immobile}
  prose: |
    Speed changes your Reaction score, which can change your [[active-segments]], and adds [[steps|steps]] to Athleticism rolls. At the
    lowest level you cannot move.

- id: fear
  title: Fear
  origin: document
  figure: "7-6-c"
  aliases: [Fear Tracking Table, Frightened, Afraid, Morale, Courage]
  table:
    columns: {level: Level, name: Fear, steps: Dice pool steps}
    signed: [level, steps]
    rows:
      - {level: 4, name: Zealous, steps: 8}
      - {level: 3, name: Valiant, steps: 6}
      - {level: 2, name: Inspired, steps: 4}
      - {level: 1, name: Confident, steps: 2}
      - {level: 0, name: Normal, steps: 0}
      - {level: -1, name: Anxious, steps: -2}
      - {level: -2, name: Scared, steps: -4}
      - {level: -3, name: Terrified, steps: -8}
      - {level: -4, name: Petrified, steps: Immobile}
  prose: |
    Courage raises this State and fright lowers it. Apply its [[steps|steps]] to every roll; at the lowest level you freeze and
    cannot act.
  examples:
    - calculator: alpha-omega.pool
      input: {score: 28, quality: Athleticism}
      variants: {both: {fear_level: -2, speed_level: 1}}
      text: |
        Kel is both Scared and Hurried when she makes an Athleticism check. The modifiers are
        {{both.reply.dice_pool.step_modifiers}}, for {{both.reply.steps:+}} steps in all. She rolls {{both.reply.pool}} in place of {{reply.pool}}.

- id: density
  title: Density
  origin: document
  figure: "7-6-d"
  aliases: [Density Tracking Table, Incorporeal, Kinetic resistance, Void damage]
  table:
    columns: {level: Level, name: Form, resistance: Damage Resistance, against: Against,
      unarmed_damage: Unarmed damage, special: Also}
    signed: [level, resistance, unarmed_damage]
    rows:
      - {level: 4, name: Adamantine, resistance: 4, against: All but Void, unarmed_damage: 8, special: null}
      - {level: 3, name: Unyielding, resistance: 3, against: All but Void, unarmed_damage: 6, special: null}
      - {level: 2, name: Stalwart, resistance: 2, against: All but Void, unarmed_damage: 4, special: null}
      - {level: 1, name: Tough, resistance: 1, against: All but Void, unarmed_damage: 2, special: null}
      - {level: 0, name: Normal, resistance: 0, against: null, unarmed_damage: 0, special: null}
      - {level: -1, name: Malleable, resistance: 2, against: Kinetic, unarmed_damage: 0, special: Takes half damage from falls}
      - {level: -2, name: Liquid, resistance: 4, against: Kinetic, unarmed_damage: 0, special: Flows like water}
      - {level: -3, name: Vaporous, resistance: 8, against: Kinetic, unarmed_damage: 0, special: Drifts like gas}
      - {level: -4, name: Ethereal, resistance: 16, against: Kinetic, unarmed_damage: 0, special: Passes through any matter}
  prose: |
    A denser body resists all [[damage-roll|damage]] except Void, and hits harder when unarmed. A less dense body resists only
    Kinetic damage, and can move in new ways.
  examples:
    - calculator: alpha-omega.damage
      input: {dice: 3d8}
      variants: {liquid: {target_density_level: -2}}
      text: |
        A shot that rolls {{input.dice}} Kinetic damage does {{reply.mean}} on average. Against a Liquid target, it does
        {{liquid.reply.mean}}.

- id: disposition
  title: Disposition
  origin: document
  figure: "7-6-e"
  aliases: [Disposition Tracking Table, Attitude, Persuasion, Coercion]
  table:
    columns: {level: Level, name: Disposition, coercion_steps: Coercion Skill steps}
    signed: [level, coercion_steps]
    rows:
      - {level: 4, name: Loving, coercion_steps: 8}
      - {level: 3, name: Trusting, coercion_steps: 6}
      - {level: 2, name: Amiable, coercion_steps: 4}
      - {level: 1, name: Friendly, coercion_steps: 2}
      - {level: 0, name: Normal, coercion_steps: 0}
      - {level: -1, name: Unfriendly, coercion_steps: -4}
      - {level: -2, name: Surly, coercion_steps: -6}
      - {level: -3, name: Belligerent, coercion_steps: -8}
      - {level: -4, name: Hateful, coercion_steps: Can’t Coerce}
  prose: |
    Disposition measures goodwill, and gives [[steps|steps]] on [[skill-kinds|Coercion Skills]]. At the lowest level, coercion is impossible.
  source_note: |
    The screen also has a table called [[target-disposition|Target Disposition]], which is about attacks and is unrelated.
  examples:
    - calculator: alpha-omega.pool
      input: {score: 20, check: mental-coercion}
      variants: {unfriendly: {disposition_level: -1}}
      text: |
        Kel normally rolls {{reply.pool}} for Negotiation. When the Disposition is Unfriendly, she takes
        {{unfriendly.reply.steps:+}} steps and rolls {{unfriendly.reply.pool}}.

- id: thought
  title: Thought
  origin: document
  figure: "7-6-f"
  aliases: [Thought Tracking Table, Clarity, Confusion]
  table:
    columns: {level: Level, name: Clarity, mental_steps: Mental Skill steps, reaction: Reaction score}
    signed: [level, mental_steps, reaction]
    rows:
      - {level: 4, name: Enlightened, mental_steps: 8, reaction: 8}
      - {level: 3, name: Incisive, mental_steps: 6, reaction: 6}
      - {level: 2, name: Perceptive, mental_steps: 4, reaction: 4}
      - {level: 1, name: Collected, mental_steps: 2, reaction: 2}
      - {level: 0, name: Normal, mental_steps: 0, reaction: 0}
      - {level: -1, name: Distracted, mental_steps: -2, reaction: -2}
      - {level: -2, name: Confused, mental_steps: -4, reaction: -4}
      - {level: -3, name: Overwhelmed, mental_steps: -6, reaction: -6}
      - {level: -4, name: Ignorant, mental_steps: -8, reaction: -8}
  prose: |
    Thinking clearly gives you [[steps|steps]] on [[skill-kinds|Mental Skills]] and raises your Reaction, which can change your
    [[active-segments]]. Confusion lowers both.
  examples:
    - calculator: alpha-omega.pool
      input: {score: 22, check: mental}
      variants: {confused: {thought_level: -2}}
      text: |
        Mira normally rolls {{reply.pool}} for Medicine, which is a Mental Skill. While she is Confused, she takes
        {{confused.reply.steps:+}} steps and rolls {{confused.reply.pool}}.

- id: emotion
  title: Emotion
  origin: document
  figure: "7-6-g"
  aliases: [Emotion Tracking Table, Rage, Anger]
  table:
    columns: {level: Level, name: Emotion, mental_bonus: Mental Skill rolls, defense: Defense Rating,
      ranged_damage: Damage per shot, melee_damage: Damage per melee strike}
    signed: [level, mental_bonus, defense, ranged_damage, melee_damage]
    rows:
      - {level: 4, name: Serene, mental_bonus: 8, defense: 0, ranged_damage: 4, melee_damage: 0}
      - {level: 3, name: Sedate, mental_bonus: 6, defense: 0, ranged_damage: 3, melee_damage: 0}
      - {level: 2, name: Tranquil, mental_bonus: 4, defense: 0, ranged_damage: 2, melee_damage: 0}
      - {level: 1, name: Calm, mental_bonus: 2, defense: 0, ranged_damage: 1, melee_damage: 0}
      - {level: 0, name: Normal, mental_bonus: 0, defense: 0, ranged_damage: 0, melee_damage: 0}
      - {level: -1, name: Agitated, mental_bonus: 0, defense: -2, ranged_damage: 0, melee_damage: 1}
      - {level: -2, name: Angry, mental_bonus: 0, defense: -4, ranged_damage: 0, melee_damage: 2}
      - {level: -3, name: Enraged, mental_bonus: 0, defense: -6, ranged_damage: 0, melee_damage: 3}
      - {level: -4, name: Berserk, mental_bonus: 0, defense: -8, ranged_damage: 0, melee_damage: 4}
  prose: |
    Calm adds to the total of your [[skill-kinds|Mental Skill]] rolls and to the [[damage-roll|damage]] of your shots. Anger adds to your melee
    damage but lowers your [[defense-rating]].
  examples:
    - calculator: alpha-omega.damage
      input: {dice: 2d6, kind: melee}
      variants: {angry: {emotion_level: -2}}
      text: |
        Kel’s knife does {{reply.lowest}} to {{reply.highest}} damage. While she is Angry, it does {{angry.reply.lowest}} to
        {{angry.reply.highest}}.

- id: r38-uneven-states
  kind: ruling
  title: Look up each level in its table
  origin: ruling
  under: states
  aliases: [R38]
  prose: |
    Always read a State’s modifier from its table, because the levels are not evenly spaced. [[fear]] and [[disposition]]
    fall faster than they rise, [[speed]] starts with a jump, and low [[density]] and [[emotion]] bring benefits.
  source_note: |
    Fear and Disposition reach the same penalty just before they block the roll, which looks deliberate, so we keep
    every value as printed. The screen also scales mass and height alike for [[size]].

- id: r40-spelling
  kind: ruling
  title: Two tables are called Disposition
  aliases: [Spelling is corrected, R40]
  origin: ruling
  under: states
  prose: |
    Two tables have similar names. The [[disposition|Disposition State]] affects coercion, and
    [[target-disposition|target disposition]] affects attacks.
  source_note: |
    We correct the screen’s slips of spelling and case, such as “Miniscule” and “Aggrivated”, and give every table its
    figure number.

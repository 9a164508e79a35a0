- id: terms
  kind: page
  title: Glossary
  origin: ruling
  values: {order: 90}
  prose: |
    These are the game’s terms, each with a link to its rule.

- id: term-dice-pool
  kind: term
  title: Dice pool
  origin: ruling
  aliases: [Pool]
  prose: |
    A dice pool is the set of up to six dice that a score lets you roll. See [[dice-pools|dice pools]].

- id: term-dr
  kind: term
  title: DR
  origin: ruling
  aliases: [Difficulty Rating]
  prose: |
    The DR, or Difficulty Rating, is the total that a roll must reach to succeed. See [[difficulty]].

- id: term-quality
  kind: term
  title: Quality
  origin: ruling
  aliases: [Score]
  prose: |
    A Quality is one of a character’s [[core-scores|core scores]] or [[derived-scores|derived scores]]. It runs from {{r4-score-limits.lowest}} to {{r4-score-limits.highest}}.

- id: term-rank
  kind: term
  title: Rank
  origin: ruling
  aliases: [Ranks]
  prose: |
    A rank is one point of training in a skill, field, Source or Intention. You add ranks to the total of a [[skill-check|Skill check]].

- id: term-field
  kind: term
  title: Field
  origin: ruling
  aliases: [Skill field]
  prose: |
    A field is a group of related skills, and its ranks add to all of them. See [[fields|fields]].

- id: term-step
  kind: term
  title: Step
  origin: ruling
  aliases: [Dice step]
  prose: |
    A step moves your dice pool one row up or down its table. See [[steps|steps]].

- id: term-segment
  kind: term
  title: Segment
  origin: ruling
  aliases: [Segments]
  prose: |
    A segment is one second of a [[combat-turn|combat turn]]. You act in your [[active-segments]].

- id: term-reaction
  kind: term
  title: Reaction
  origin: ruling
  aliases: [Reaction score]
  prose: |
    Reaction is the [[derived-scores|derived score]] that sets your [[active-segments]] and [[defense-rating]].

- id: term-state
  kind: term
  title: State
  origin: ruling
  aliases: [State Component]
  prose: |
    A State is one of seven tracks that record changes to your body and mind. See [[states]].

- id: term-mental-skill
  kind: term
  title: Mental Skill
  origin: ruling
  aliases: [Mental Skills]
  prose: |
    A Mental Skill is a skill in one of the Mental [[fields|fields]]. [[thought]] and [[emotion]] modify it.

- id: term-coercion-skill
  kind: term
  title: Coercion Skill
  origin: ruling
  aliases: [Coercion Skills]
  prose: |
    A Coercion Skill is a skill in the {{skill-kinds.coercion_field}} [[fields|field]]. [[disposition]] modifies it.

- id: term-stance
  kind: term
  title: Stance
  origin: ruling
  aliases: [Posture]
  prose: |
    Your stance is the way that you are standing or moving. It affects [[ranged-stances|shots]] and [[melee-stances|melee attacks]].

- id: term-nominal-range
  kind: term
  title: Nominal range
  origin: ruling
  aliases: [Effective range]
  prose: |
    A weapon’s nominal range is the span of distances at which it has no [[range|range]] penalty.

- id: term-damage-resistance
  kind: term
  title: Damage Resistance
  origin: ruling
  aliases: [Resistance]
  prose: |
    Damage Resistance is the amount that you subtract from the [[damage-roll|damage]] of each hit that you take.

- id: term-bleeding-rate
  kind: term
  title: Bleeding Rate
  origin: ruling
  aliases: [Bleed rate]
  prose: |
    Your Bleeding Rate measures how badly you are [[bleeding|bleeding]]. [[medicine]] lower it.

- id: term-structural-integrity
  kind: term
  title: Structural Integrity
  origin: ruling
  aliases: [SI]
  prose: |
    Structural Integrity is the amount of damage that an object can take. See [[materials|materials]].

- id: term-threshold
  kind: term
  title: Threshold
  origin: ruling
  aliases: [Damage Threshold]
  prose: |
    Threshold is a statistic of [[materials|materials]]. Its rule is [[only-in-the-book|not covered here]].

- id: term-maneuver-rating
  kind: term
  title: Maneuver Rating
  origin: ruling
  aliases: [MR]
  prose: |
    The Maneuver Rating combines a vehicle’s velocity with the difficulty of a [[maneuvers|maneuver]], and sets the driver’s DR.

- id: term-effect
  kind: term
  title: Effect
  origin: ruling
  aliases: [Wielded Effect]
  prose: |
    An Effect is a power that a wielder designs from a list of factors. See [[building-effects|building an Effect]].

- id: term-wielder
  kind: term
  title: Wielder
  origin: ruling
  aliases: [Caster]
  prose: |
    A wielder is a character who can create [[effects]].

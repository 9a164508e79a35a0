- id: effects
  kind: page
  title: Effects
  origin: document
  aliases: [Wielding, Spells, Magic, Powers, Casting]
  values: {order: 80}
  prose: |
    A wielder is a character who can create Effects, the game’s supernatural powers. You design each Effect yourself.
    The more it does, the harder it is to wield, the longer it takes and the more Endurance it costs.

- id: building-effects
  title: Building an Effect
  origin: public
  sources: [character-hud]
  figure: "7-28"
  aliases: [List of Effect DR Factors, Effect DR, Spell cost]
  prose: |
    To design an Effect, choose what it does and add up the costs.

    1. Choose a row for each factor that the Effect needs: [[effect-range|range]], [[effect-targets|targets or area]],
       [[effect-damage|damage or healing]], [[effect-structure|Structural Integrity]], [[effect-weight|weight]], a duration
       [[effect-combat-duration|in combat]] or [[effect-duration|out of combat]], and a [[effect-major|major]] or
       [[effect-minor|minor]] modifier.
    2. Add up the costs of those rows. The sum is the Effect’s DR.
    3. Look up that sum to find the [[wielding-time]], which also sets the [[effect-endurance|Endurance cost]].
    4. If you want to finish sooner, raise the DR with [[time-on-target]].

    The [[alpha-omega.effect]] adds these up as you choose, and saves your Effects.
  examples:
    - calculator: alpha-omega.effect
      input: &spark {range: 12, targets_or_area: 1, damage_or_healing: 2d4*2}
      text: |
        Mira designs a bolt of lightning. Reaching a target {{input.range}} meters away costs {{reply.reasons.0.amount}}, striking one
        person costs {{reply.reasons.1.amount}}, and {{effect-damage.rows.3.band}} damage costs {{reply.reasons.2.amount}}. The Effect is DR {{reply.dr}}.
        It takes {{reply.wielding_time:count segment}} and costs {{reply.endurance_cost}} Endurance.

- id: wielding-check
  title: Wielding an Effect
  origin: ruling
  sources: [character-hud]
  aliases: [Wielding roll, Cast a spell, How do I use an Effect, Source ranks, Intention ranks]
  prose: |
    To wield an Effect, make a check against its DR.

    1. Choose the [[wielding-sources|Source]] and the [[intentions|Intention]] that the Effect draws on.
    2. Roll a Quality’s [[dice-pools|dice pool]], and add your ranks in that Source and that Intention. Your rulebook or
       game master says which Quality to roll.
    3. Pay the [[effect-endurance|Endurance cost]].
    4. If your total reaches the DR, the Effect takes hold at the end of its [[wielding-time]].
  source_note: |
    A fan-made calculator shows the ranks of one Source and one Intention as bonuses to an Effect. It does not say
    which Quality is rolled, so the character sheet asks you. The order of these steps is our ruling.
  examples:
    - calculator: alpha-omega.effect
      input: {<<: *spark, wielder: {score: 22, bonus: 8}}
      text: |
        Mira wields her lightning with a score of {{input.wielder.score}}, which gives her {{reply.roll.dice}}. Her ranks in its
        Source and Intention add up to {{input.wielder.bonus}}. Against DR {{reply.dr}}, she succeeds {{reply.success:percent}} of the time.

- id: wielding-sources
  title: Sources of Wielding
  origin: public
  sources: [character-hud]
  aliases: [Wielding Sources, Schools of magic, Power sources]
  table:
    columns: {name: Source}
    rows:
      - {name: Elemental}
      - {name: Energy}
      - {name: Being}
      - {name: Void}
      - {name: Alpha}
      - {name: Omega}
  prose: |
    An Effect draws its power from a Source. You have separate ranks in each Source, and add those of the one that you
    use to your [[wielding-check|roll]].
  source_note: |
    The list comes from one fan-made sheet. That sheet also marks ranks as innate or spiritual, without saying what
    the difference is, so we leave it out.

- id: intentions
  title: Intentions
  origin: public
  sources: [character-hud]
  aliases: [Wielding Intentions, Intent, Bane, Chaos, Sancto]
  table:
    columns: {name: Intention, group: Group}
    rows:
      - {name: Agony, group: Bane}
      - {name: Damnation, group: Bane}
      - {name: Nihilism, group: Bane}
      - {name: Malice, group: Bane}
      - {name: Entropy, group: Chaos}
      - {name: Insanity, group: Chaos}
      - {name: Ignorance, group: Chaos}
      - {name: Anarchy, group: Chaos}
      - {name: Deliverance, group: Sancto}
      - {name: Salvation, group: Sancto}
      - {name: Creation, group: Sancto}
      - {name: Inspiration, group: Sancto}
      - {name: Constancy, group: Order}
      - {name: Clarity, group: Order}
      - {name: Insight, group: Order}
      - {name: Control, group: Order}
  prose: |
    Every Effect is wielded with an Intention. You have separate ranks in each Intention, and add those of the one
    that you use to your [[wielding-check|roll]].
  source_note: |
    The names and groups come from one fan-made sheet, which does not describe them.

- id: effect-endurance
  title: Endurance cost
  origin: public
  sources: [character-hud]
  aliases: [Mana, Spending Endurance, How tiring is an Effect, Cost of wielding]
  values: {per_segment: 1, per_saved_segment: 1}
  prose: |
    An Effect costs {{per_segment}} [[endurance]] for each segment of its full [[wielding-time]]. If you rush it with
    [[time-on-target]], you still pay for the full time, plus {{per_saved_segment}} more for each segment that you save.
  source_note: |
    The screen does not mention this cost. It comes from one fan-made Effect calculator.
  examples:
    - calculator: alpha-omega.effect
      input: *spark
      variants: {rushed: {time_on_target: 2}}
      text: |
        Mira’s lightning takes {{reply.wielding_time:count segment}}, so it costs {{reply.endurance_cost}} Endurance. If she rushes it
        by {{rushed.input.time_on_target:count segment}}, it costs {{rushed.reply.endurance_cost}}.

- id: endurance-spending
  kind: ruling
  title: A failed Effect still costs Endurance
  origin: ruling
  under: effect-endurance
  prose: |
    Pay the [[effect-endurance|Endurance cost]] when you roll, whether or not you succeed. The tracker warns you when a
    wielder has too little left, and lets the game master decide whether they can try.
  source_note: |
    No source that we found says when the cost is paid, or what happens at zero Endurance.

- id: r29-strict-limits
  kind: ruling
  title: “Less than” is strict
  origin: ruling
  under: building-effects
  aliases: [R29]
  prose: |
    A value that is exactly on a limit pays for the next row. For example, a [[effect-range|range]] of 10 meters uses the “< 20” row.
  source_note: |
    This is what the screen prints, and a fan-made calculator treats [[wielding-time]] in the same way.

- id: r31-one-of-each
  kind: ruling
  title: Each factor counts once
  origin: ruling
  under: building-effects
  aliases: [R31]
  prose: |
    A factor that you do not use costs nothing. An [[building-effects|Effect]] can have only one of the two durations, and either a
    major or a minor modifier.
  source_note: |
    The two durations share a number on the screen, and so do the two modifiers. One fan-made calculator also forbids
    combining damage with Structural Integrity, which we allow.

- id: effect-range
  title: Range to target
  origin: document
  figure: "7-28"
  aliases: [RtT, Effect range]
  table:
    columns: {band: Range (m), dr: DR}
    signed: [dr]
    rows:
      - {band: Touch, dr: 2}
      - {band: < 3, dr: 4}
      - {band: < 5, dr: 6}
      - {band: < 10, dr: 8}
      - {band: < 20, dr: 10}
      - {band: < 30, dr: 12}
      - {band: < 50, dr: 14}
      - {band: < 100, dr: 16}
      - {band: < 200, dr: 18}
      - {band: < 500, dr: 20}
      - {band: "< 1,000", dr: 22}
      - {band: "< 2,000", dr: 24}
      - {band: "< 5,000", dr: 26}
  prose: |
    Use the first row that reaches your target, and add its cost to the Effect’s DR.

- id: effect-targets
  title: Targets or area
  origin: document
  figure: "7-28"
  aliases: [Number of Targets or Area of Effect, NoT, AoE]
  table:
    columns: {band: "Targets, or area (m)", dr: DR}
    signed: [dr]
    rows:
      - {band: Self, dr: 2}
      - {band: < 3, dr: 4}
      - {band: < 5, dr: 6}
      - {band: < 10, dr: 8}
      - {band: < 20, dr: 10}
      - {band: < 30, dr: 12}
      - {band: < 50, dr: 14}
      - {band: < 100, dr: 16}
      - {band: < 200, dr: 18}
      - {band: < 500, dr: 20}
      - {band: "< 1,000", dr: 22}
      - {band: "< 2,000", dr: 24}
      - {band: "< 5,000", dr: 26}
  prose: |
    Count the targets, or measure the area, and use the first row that is large enough. An Effect on yourself alone
    uses the Self row.

- id: r30-effect-units
  kind: ruling
  title: Effects are measured in meters
  origin: ruling
  under: building-effects
  aliases: [R30]
  prose: |
    Measure an Effect’s [[effect-range|range]] and [[effect-targets|area]] in meters. A single target other than yourself uses the
    “< 3” row. Base [[effect-damage|damage]] has no dice, so the game master decides its amount.
  source_note: |
    The screen gives no unit, and we assume meters, as for [[range|weapons]]. One of its headings mentions an amount of
    Resistance, but no row prices it, so we leave it out.

- id: effect-damage
  title: Effect damage or healing
  origin: document
  figure: "7-28"
  aliases: [Healing Effect, Damage Effect]
  table:
    columns: {band: Damage or healing, dr: DR}
    signed: [dr]
    rows:
      - {band: Base, dr: 2}
      - {band: 1d4, dr: 4}
      - {band: 2d4, dr: 8}
      - {band: 2d4 × 2, dr: 12}
      - {band: 3d4 × 2, dr: 16}
      - {band: 4d4 × 2, dr: 20}
      - {band: 5d4 × 2, dr: 24}
      - {band: 6d4 × 2, dr: 28}
      - {band: 6d4 × 4, dr: 32}
      - {band: 6d4 × 8, dr: 40}
      - {band: 6d6 × 10, dr: 50}
      - {band: 6d10 × 25, dr: 62}
      - {band: 6d20 × 25, dr: 80}
  prose: |
    Choose the dice that the Effect rolls for damage or for healing, which cost the same. Roll them first and then
    [[r21-multipliers|multiply]] the total.

- id: effect-structure
  title: Effect on Structural Integrity
  origin: document
  figure: "7-28"
  aliases: [Strl Integ]
  table:
    columns: {band: Structural Integrity, dr: DR}
    signed: [dr]
    rows:
      - {band: < 10, dr: 2}
      - {band: < 20, dr: 4}
      - {band: < 50, dr: 8}
      - {band: < 100, dr: 12}
      - {band: < 200, dr: 16}
      - {band: < 500, dr: 20}
      - {band: "< 1,000", dr: 24}
      - {band: "< 2,000", dr: 28}
      - {band: "< 5,000", dr: 32}
      - {band: "< 10,000", dr: 40}
      - {band: "< 20,000", dr: 50}
      - {band: "< 40,000", dr: 62}
      - {band: "< 80,000", dr: 80}
  prose: |
    If the Effect works on an object, use the first row that is above the object’s [[materials|Structural Integrity]].
  source_note: |
    The screen prints one row of limits for this factor and for [[effect-weight|weight]].

- id: effect-weight
  title: Effect on weight
  origin: document
  figure: "7-28"
  aliases: [Weight Manipulation, Telekinesis, Lifting with an Effect]
  table:
    columns: {band: Weight (lb), dr: DR}
    signed: [dr]
    rows:
      - {band: < 10, dr: 2}
      - {band: < 20, dr: 4}
      - {band: < 50, dr: 8}
      - {band: < 100, dr: 12}
      - {band: < 200, dr: 16}
      - {band: < 500, dr: 20}
      - {band: "< 1,000", dr: 24}
      - {band: "< 2,000", dr: 28}
      - {band: "< 5,000", dr: 32}
      - {band: "< 10,000", dr: 40}
      - {band: "< 20,000", dr: 50}
      - {band: "< 40,000", dr: 62}
      - {band: "< 80,000", dr: 80}
  prose: |
    If the Effect lifts or moves something, use the first row that is above its weight in pounds.

- id: effect-combat-duration
  title: Duration in combat
  origin: document
  figure: "7-28"
  aliases: [Effect duration in combat cycles, How long an Effect lasts]
  table:
    columns: {band: Combat cycles, dr: DR}
    signed: [dr]
    rows:
      - {band: 1, dr: 1}
      - {band: 2, dr: 3}
      - {band: 3, dr: 5}
      - {band: 4, dr: 7}
      - {band: 5, dr: 9}
      - {band: 6, dr: 11}
      - {band: 7, dr: 13}
      - {band: 8, dr: 15}
      - {band: 9, dr: 17}
      - {band: 10, dr: 19}
      - {band: 11–12, dr: 21}
      - {band: 13–14, dr: 23}
      - {band: 15–20, dr: 25}
  prose: |
    If the Effect keeps working during a fight, pay for the number of combat cycles, or [[combat-turn|turns]], that it lasts.

- id: effect-duration
  title: Duration out of combat
  origin: document
  figure: "7-28"
  aliases: [Non-combat duration, Effect duration in minutes]
  table:
    columns: {band: Minutes, dr: DR}
    signed: [dr]
    rows:
      - {band: ≤ 1, dr: 0}
      - {band: < 5, dr: 1}
      - {band: < 10, dr: 2}
      - {band: < 20, dr: 3}
      - {band: < 40, dr: 4}
      - {band: < 60, dr: 5}
      - {band: < 90, dr: 6}
      - {band: < 120, dr: 8}
      - {band: < 180, dr: 10}
      - {band: < 240, dr: 12}
      - {band: < 360, dr: 15}
      - {band: < 540, dr: 20}
      - {band: < 780, dr: 25}
  prose: |
    If the Effect keeps working outside a fight, pay for the number of minutes that it lasts.

- id: r35-last-column
  kind: ruling
  title: The first minute is free, and the last band is the end
  origin: ruling
  under: effect-duration
  aliases: [R35]
  prose: |
    An Effect that lasts up to one minute pays for the first row of [[effect-duration|duration]]. No factor can go past the last row of
    its table unless the game master sets a cost.
  source_note: |
    The screen prints the first duration as a bare 1, which we read as up to one minute.

- id: effect-minor
  title: Minor modifier
  origin: document
  figure: "7-28"
  aliases: [Minor Mod, Increase or decrease modifier, Buff, Debuff]
  table:
    columns: {band: Minor modifier, dr: DR}
    signed: [dr]
    rows:
      - {band: 1, dr: 2}
      - {band: 2, dr: 4}
      - {band: 3, dr: 6}
      - {band: 4, dr: 8}
      - {band: 5, dr: 10}
      - {band: 6, dr: 12}
      - {band: 7, dr: 14}
      - {band: 8, dr: 16}
      - {band: 9, dr: 18}
      - {band: 10, dr: 20}
      - {band: 11, dr: 22}
      - {band: 12, dr: 24}
      - {band: 13, dr: 26}
  prose: |
    If the Effect raises or lowers something, pay for the size of the change. Your rulebook or game master says whether
    a change is minor or [[effect-major|major]].

- id: effect-major
  title: Major modifier
  origin: public
  sources: [character-hud]
  figure: "7-28"
  aliases: [Major Mod]
  table:
    columns: {band: Major modifier, dr: DR (unconfirmed)}
    signed: [dr]
    rows:
      - {band: 1, dr: 10}
      - {band: 2, dr: 14}
      - {band: 3, dr: 18}
      - {band: 4, dr: 22}
      - {band: 5, dr: 26}
  prose: |
    For a major change, pay for its size here in place of a [[effect-minor|minor modifier]]. These costs are
    [[r32-major-costs|unconfirmed]].

- id: r32-major-costs
  kind: ruling
  title: Major modifier costs are unconfirmed
  origin: ruling
  under: effect-major
  aliases: [R32]
  prose: |
    Check the costs of [[effect-major|major modifiers]] against your rulebook. If they differ, you can enter your own in the Effect
    builder.
  source_note: |
    Our copy of the screen does not show which of its thirteen cost columns the five sizes belong to. We use the costs
    from one fan-made calculator.

- id: wielding-time
  title: Wielding Time
  origin: document
  figure: "7-28"
  aliases: [WT, Casting time]
  table:
    columns: {band: Sum of the factors, segments: Segments}
    rows:
      - {band: < 4, segments: 1}
      - {band: < 10, segments: 2}
      - {band: < 20, segments: 3}
      - {band: < 30, segments: 4}
      - {band: < 40, segments: 5}
      - {band: < 50, segments: 6}
      - {band: < 60, segments: 7}
      - {band: < 70, segments: 8}
      - {band: < 80, segments: 9}
      - {band: < 110, segments: 10}
      - {band: < 130, segments: 11}
      - {band: < 150, segments: 12}
      - {band: < 180, segments: 13}
  prose: |
    Harder Effects take longer to wield. Find the first row that is above the sum of the Effect’s factors, and read how
    many [[combat-turn|segments]] it takes.

- id: r33-long-wielding
  kind: ruling
  title: Wielding Time ends with its table
  origin: ruling
  under: wielding-time
  aliases: [R33]
  prose: |
    If the factors add up to more than the last row of [[wielding-time]] allows, the game master decides the time and the
    Endurance cost. The DR is still their sum.
  source_note: |
    The screen’s bands widen unevenly, so there is no pattern to continue.

- id: wielding-countdown
  kind: ruling
  title: Wielding counts every segment
  origin: ruling
  under: wielding-time
  prose: |
    Spend your dice and roll when you begin an Effect. If you succeed, count every segment toward its [[wielding-time]],
    including the current one and those in which you cannot act. The Effect takes hold as the last one ends.

- id: effect-target-count
  kind: ruling
  title: The band limits an Effect’s targets
  origin: ruling
  under: effect-targets
  prose: |
    An Effect on Self affects only its wielder. Any other Effect can have as many targets as its [[effect-targets|row]] allows, or
    affects everyone in its area. An Effect that pays for no targets or area has one target at most.

- id: time-on-target
  title: Time on Target
  origin: document
  figure: "7-28"
  aliases: [ToT, Faster wielding, Quick casting]
  table:
    columns: {band: Segments saved, dr: DR}
    signed: [dr]
    rows:
      - {band: 0, dr: 0}
      - {band: 1, dr: 2}
      - {band: 2, dr: 4}
      - {band: 3, dr: 6}
      - {band: 4, dr: 8}
      - {band: 5, dr: 10}
      - {band: 6, dr: 12}
      - {band: 7, dr: 14}
      - {band: 8, dr: 16}
      - {band: 9, dr: 18}
      - {band: 10, dr: 20}
      - {band: 11, dr: 22}
      - {band: 12, dr: 24}
  prose: |
    With this advanced rule, you can rush an Effect. Choose how many segments to cut from its [[wielding-time]], and add that
    row’s cost to the DR.
  examples:
    - calculator: alpha-omega.effect
      input: *spark
      variants: {rushed: {time_on_target: 2}}
      text: |
        Mira’s lightning is DR {{reply.dr}} and takes {{reply.wielding_time:count segment}}. To finish in
        {{rushed.reply.wielding_time:count segment}}, she must reach DR {{rushed.reply.dr}}.

- id: r34-time-on-target
  kind: ruling
  title: Time on Target comes last
  origin: ruling
  under: time-on-target
  aliases: [R34]
  prose: |
    Find the [[wielding-time]] before you pay for [[time-on-target]]. The higher DR does not make the Effect take longer again,
    and an Effect always takes at least one segment.
  source_note: |
    The screen bases the time on the “other factors”. The minimum of one segment is ours.

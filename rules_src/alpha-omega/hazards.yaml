- id: hazards
  kind: page
  title: Hazards and vehicles
  origin: document
  values: {order: 70}
  prose: |
    These rules cover falling, going without sleep, withdrawing from a drug and making difficult maneuvers in a vehicle.

- id: falling
  title: Falling
  origin: document
  figure: "7-23"
  aliases: [Falling Damage Mitigation, Fall damage, Jumping down]
  table:
    columns: {meters: Fall (m), feet: Fall (ft), dr: Skill check DR}
    bands: {meters: 0.1, feet: 0.3}
    rows:
      - {meters: [5, 10], feet: [16.4, 32.8], dr: 30}
      - {meters: [10.1, 15], feet: [33.1, 49.2], dr: 45}
      - {meters: [15.1, 20], feet: [49.5, 65.6], dr: 60}
  prose: |
    When you fall, make a [[skill-check]] against the DR for the height to reduce the damage. The damage itself is
    [[only-in-the-book|not covered here]], but a Malleable [[density]] halves it.

    ::calculator alpha-omega.fall {}
  examples:
    - calculator: alpha-omega.fall
      input: {meters: 12}
      text: |
        Kel falls {{input.meters}} meters from a roof. To soften her landing, she needs a total of {{reply.dr}}.

- id: r26-fall-limits
  kind: ruling
  title: Falls outside the rows
  origin: ruling
  under: falling
  aliases: [R26]
  values: {precision: 0.1, meters_per_foot: 0.3048}
  prose: |
    Round the height of a [[falling|fall]] up to the next {{precision}} m. A fall shorter than the first row has no check, and the game
    master decides about one longer than the last row.

- id: sleep
  title: Sleep deprivation
  origin: document
  figure: "7-24"
  aliases: [Sleep Deprivation Effects, Lack of sleep, Tired, Fatigue, Exhaustion, Staying awake]
  values: {hours: {short: 4, normal: 6, long: 8}}
  table:
    columns: {days: Days, short: Short sleeper, normal: Normal sleeper, long: Long sleeper}
    signed: [short, normal, long]
    rows:
      - {days: 1, short: -2, normal: -3, long: -5}
      - {days: 2, short: -4, normal: -6, long: -8}
      - {days: 3, short: -7, normal: -9, long: -11}
      - {days: 4, short: -10, normal: -12, long: Exhaustion}
      - {days: 5, short: -13, normal: Exhaustion, long: null}
      - {days: 6, short: Exhaustion, normal: null, long: null}
  prose: |
    A short sleeper needs {{hours.short}} hours of sleep a night, a normal sleeper {{hours.normal}} and a long sleeper {{hours.long}}. Count the days in a row
    on which you have slept less than that, and apply that row’s [[steps|steps]] to every roll. Once you are exhausted, you
    must sleep for a whole day.

    ::calculator alpha-omega.sleep {}
  examples:
    - calculator: alpha-omega.pool
      input: {score: 28}
      variants: {tired: {sleepless_days: 2}}
      text: |
        Kel is a normal sleeper who has kept watch for {{tired.input.sleepless_days}} nights. She takes {{tired.reply.steps:+}} steps, so
        her usual {{reply.pool}} becomes {{tired.reply.pool}}.

- id: r37-sleep-rows
  kind: ruling
  title: Each sleepless day replaces the last
  origin: ruling
  under: sleep
  aliases: [R37]
  prose: |
    Use only the current day’s row of [[sleep|sleep deprivation]], and do not add the earlier ones. An empty cell below
    Exhaustion means that you are still exhausted.
  source_note: |
    One cell of the screen reads “-11Dice”. We take it as a missing space, meaning 11 steps.

- id: withdrawal
  title: Withdrawal
  origin: document
  figure: "7-22"
  aliases: [Addiction Withdrawal Effects, Addiction, Drugs, Cold turkey]
  table:
    columns: {hours: Hours, steps: Dice pool steps, name: Stage, signs: What it is like}
    signed: [steps]
    rows:
      - {hours: < 6, steps: -1, name: Craving, signs: "Short temper, a slight tremor"}
      - {hours: 6–12, steps: -3, name: Mild Withdrawal, signs: "Aggravated, with shaking that others notice"}
      - {hours: 12–24, steps: -5, name: Withdrawal, signs: "Nausea and vomiting, with violent shaking"}
      - {hours: 24–48, steps: -7, name: Severe Withdrawal, signs: Convulsions and bad nausea}
      - {hours: 48–72, steps: -9, name: Strung Out, signs: "Worn out, queasy and overwrought"}
      - {hours: 72–96, steps: -3, name: Recovering, signs: "Tired and short-tempered, a slight tremor"}
      - {hours: "> 96", steps: 0, name: No longer addicted, signs: Later Addiction Checks are at +5 DR}
  prose: |
    Count the hours that an addicted character has gone without the drug, and apply that row’s [[steps|steps]] to every roll.
    The penalty grows and then eases, and reaching the last row breaks the addiction.

    ::calculator alpha-omega.withdrawal {}
  examples:
    - calculator: alpha-omega.pool
      input: {score: 28}
      variants: {sick: {withdrawal_hours: 18}}
      text: |
        After {{sick.input.withdrawal_hours}} hours without a dose, a smuggler takes {{sick.reply.steps:+}} steps. His usual {{reply.pool}}
        becomes {{sick.reply.pool}}.

- id: r36-withdrawal-bands
  kind: ruling
  title: A shared hour starts the later stage
  origin: ruling
  under: withdrawal
  aliases: [R36]
  prose: |
    An hour that appears in two rows of [[withdrawal|withdrawal]] belongs to the later row. The last row is the exception: it
    begins only after its hour has passed.
  source_note: |
    The screen’s bands share their end hours. We read the smaller penalty near the end as recovery, not as a misprint.

- id: maneuvers
  title: Vehicle maneuvers
  origin: document
  figure: "7-25"
  aliases: [Maneuver Ratings, Driving, Piloting, Car chase, Stunt]
  table:
    columns: {rating: Maneuver Rating, dr: DR}
    bands: {rating: 1}
    rows:
      - {rating: [1, 2], dr: 5}
      - {rating: [3, 4], dr: 10}
      - {rating: [5, 6], dr: 15}
      - {rating: [7, 8], dr: 20}
      - {rating: [9, 10], dr: 25}
      - {rating: [11, 12], dr: 30}
      - {rating: [13, 14], dr: 35}
      - {rating: [15, 16], dr: 40}
      - {rating: [17, 18], dr: 45}
      - {rating: [19, 20], dr: 50}
      - {rating: [21, 22], dr: 55}
      - {rating: [23, 24], dr: 60}
  prose: |
    Add the modifiers for the vehicle’s [[maneuver-velocity|velocity]] and for the maneuver’s [[maneuver-difficulty|difficulty]] to get
    the Maneuver Rating. This table turns that rating into the DR of the driver’s check.

    ::calculator alpha-omega.maneuver {}
  examples:
    - calculator: alpha-omega.maneuver
      input: {velocity: 60, max_velocity: 100, difficulty: Advanced}
      text: |
        Kel tries an Advanced maneuver at a velocity of {{input.velocity}}, in a truck whose top speed is {{input.max_velocity}}. Her
        velocity adds {{reply.reasons.0.amount}} and the maneuver adds {{reply.reasons.1.amount}}, for a Maneuver Rating of
        {{reply.rating}}. Her check is DR {{reply.dr}}.

- id: maneuver-velocity
  title: Maneuver velocity
  origin: document
  figure: "7-25"
  aliases: [Current Velocity Factor, Vehicle speed]
  table:
    columns: {percent: Percent of top speed, velocity: Or a velocity of, modifier: Maneuver Rating}
    signed: [modifier]
    rows:
      - {percent: 100, velocity: null, modifier: 8}
      - {percent: < 75, velocity: null, modifier: 6}
      - {percent: < 50, velocity: null, modifier: 4}
      - {percent: < 25, velocity: null, modifier: 2}
      - {percent: null, velocity: 1, modifier: 1}
  prose: |
    Compare the vehicle’s velocity with its top speed, and add the smallest modifier that applies to the
    [[maneuvers|Maneuver Rating]].

- id: maneuver-difficulty
  title: Maneuver difficulty
  origin: document
  figure: "7-25"
  aliases: [Difficulty Factor]
  table:
    columns: {name: Maneuver, modifier: Maneuver Rating}
    signed: [modifier]
    rows:
      - {name: Simple, modifier: 4}
      - {name: Advanced, modifier: 10}
      - {name: Extreme, modifier: 16}
  prose: |
    The game master decides how difficult the maneuver is. Add that row’s modifier to the [[maneuvers|Maneuver Rating]].

- id: r27-velocity-bands
  kind: ruling
  title: The tightest velocity band counts
  origin: ruling
  under: maneuver-velocity
  aliases: [R27]
  prose: |
    When several [[maneuver-velocity|velocity rows]] apply, use the slowest. A velocity too high for any “less than” row counts as
    top speed. A vehicle at rest makes no check.
  source_note: |
    The screen’s bands lie inside one another, and none covers 75% to 99% of top speed. This reading leaves no gap.

- id: r28-high-ratings
  kind: ruling
  title: Ratings past the table are extrapolated
  origin: ruling
  under: maneuvers
  aliases: [R28]
  values: {dr: 5, ratings: 2}
  prose: |
    If other modifiers push a [[maneuvers|Maneuver Rating]] past the table, continue its pattern. The DR is {{dr}} for every {{ratings}}
    points of rating, rounded up.
  source_note: |
    The pattern fits every printed row, but the screen does not say that it continues.

- id: turns
  kind: page
  title: Turns and movement
  origin: document
  values: {order: 30}
  prose: |
    A fight is played in turns, and each turn is divided into segments. These rules tell you when you act, how many
    dice you can use, and how far you can move.

- id: combat-turn
  title: Combat turn
  origin: public
  sources: [drosi, roleplaying-tips]
  aliases: [Combat cycle, Round, Turn order, Multiple actions, Splitting the dice pool]
  values: {segments: 6}
  prose: |
    A combat turn has {{segments}} segments, and each lasts one second. You can act in each of your [[active-segments]].

    Your dice pool has to last the whole turn. Each time you act, choose some of your remaining dice and roll only
    those. You add your full ranks to every roll, and you get all your dice back when the next turn begins.

    ::calculator alpha-omega.split {}
  source_note: |
    Reviews describe how the dice are shared. They do not mention ranks, so adding them in full to each roll is our
    reading.
  examples:
    - calculator: alpha-omega.check
      input: {score: 26, bonus: 9, check: skill, dr: 21}
      variants: {first: {use_dice: [8, 6, 6]}, second: {use_dice: [6, 6, 6]}}
      text: |
        Kel shoots with {{reply.dice}} and {{input.bonus}} ranks, against DR {{reply.dr}}. If she puts every die into one shot,
        she hits {{reply.success:percent}} of the time and has no dice for the rest of the turn. She could instead fire with
        {{first.reply.dice}} now ({{first.reply.success:percent}}) and with {{second.reply.dice}} in her next Active Segment
        ({{second.reply.success:percent}}).

- id: r7-shared-dice
  kind: ruling
  title: Roll the whole pool unless you choose dice
  origin: ruling
  under: combat-turn
  aliases: [Split dice between actions, R7]
  prose: |
    The calculators roll your whole pool until you hold some dice back. If you plan to act more than once in a
    [[combat-turn|turn]], select only the dice for this action, or the chance shown will be too high.
  source_note: |
    The screen does not cover sharing dice among segments.

- id: dice-by-place
  kind: ruling
  title: Dice are spent by their place in the pool
  origin: ruling
  under: combat-turn
  prose: |
    Two actions in one [[combat-turn|turn]] may use different scores. Line up each pool from its largest die to its smallest.
    When you spend a die from one pool, the die in the same position of every other pool is spent too. An action with
    no dice fails.

- id: active-segments
  title: Active Segments
  origin: document
  aliases: [When do I act, Actions per turn, Number of actions, How many actions]
  prose: |
    Your Active Segments are the segments of each turn in which you can act. Look up your Reaction in the
    [[dice-pools|table of dice pools]] and read the last column. The slowest characters act once a turn, and the
    quickest act in every segment.

    ::calculator alpha-omega.segments {}
  examples:
    - calculator: alpha-omega.segments
      input: {reaction: 24}
      variants: {hastened: {speed_level: 2}}
      when: {hastened.reply.reaction: {above: "{{reply.reaction}}"}}
      text: |
        With Reaction {{input.reaction}}, Kel acts in segments {{reply.segments}}. If an Effect makes her Hastened, her Reaction
        rises to {{hastened.reply.reaction}} and she acts in segments {{hastened.reply.segments}}.

- id: r5-segments-score
  kind: ruling
  title: Reaction sets Active Segments
  origin: ruling
  under: active-segments
  aliases: [R5]
  values: {score: Reaction, moved_by: states}
  prose: |
    Look up your [[active-segments]] with your {{score}}, after [[speed]] and [[thought]] have modified it. [[steps|Steps]] do
    not change your segments. Under **House rules** you can ignore States, count steps as well, or use another score.
  source_note: |
    The screen does not say which score to look up, so this is unconfirmed. We chose Reaction because it is the only
    thing that States change as a score and not in steps.

- id: segment-spans
  kind: ruling
  title: Where each list of segments starts
  origin: ruling
  under: active-segments
  prose: |
    Each list of [[active-segments]] applies from the row where it first appears until the next list begins.
  source_note: |
    The screen prints each list once, across several rows, and our copy has lost the borders. This is the only reading
    that leaves no gap and no overlap.

- id: r6-four-segments
  kind: ruling
  title: Scores 44 to 58 act four times
  origin: ruling
  under: active-segments
  aliases: [R6]
  values: {scores: [44, 58]}
  prose: |
    These scores give no more [[active-segments]] than the scores just below them, but they let you act in the first segment.
  source_note: |
    This may be a misprint on the screen. We keep what is printed.

- id: movement
  title: Movement rates
  origin: document
  figure: "7-4"
  aliases: [Full Movement Action Rates, How far can I move, Running speed, Swimming, Sprinting, How fast can I run]
  table:
    columns: {athleticism: Athleticism, swim: Swim, crawl: Crawl, monkey_run: Monkey Run, walk: Walk, run: Run,
      sprint: Sprint, flying: Flying}
    bands: {athleticism: 1}
    rows:
      - {athleticism: [1, 5], swim: 0, crawl: 0, monkey_run: 0, walk: 1, run: 1, sprint: 2, flying: 2}
      - {athleticism: [6, 10], swim: 1, crawl: 1, monkey_run: 1, walk: 1, run: 2, sprint: 3, flying: 6}
      - {athleticism: [11, 15], swim: 1, crawl: 2, monkey_run: 2, walk: 2, run: 3, sprint: 6, flying: 10}
      - {athleticism: [16, 20], swim: 2, crawl: 2, monkey_run: 3, walk: 3, run: 4, sprint: 8, flying: 14}
      - {athleticism: [21, 30], swim: 2, crawl: 2, monkey_run: 4, walk: 4, run: 6, sprint: 10, flying: 16}
      - {athleticism: [31, 40], swim: 2, crawl: 3, monkey_run: 4, walk: 4, run: 6, sprint: 12, flying: 18}
      - {athleticism: [41, 50], swim: 3, crawl: 3, monkey_run: 4, walk: 4, run: 8, sprint: 16, flying: 22}
      - {athleticism: [51, 60], swim: 4, crawl: 4, monkey_run: 6, walk: 6, run: 10, sprint: 20, flying: 26}
      - {athleticism: [61, 70], swim: 4, crawl: 6, monkey_run: 6, walk: 6, run: 12, sprint: 24, flying: 30}
      - {athleticism: [71, 80], swim: 6, crawl: 6, monkey_run: 8, walk: 8, run: 14, sprint: 28, flying: 34}
      - {athleticism: [81, 90], swim: 6, crawl: 8, monkey_run: 10, walk: 10, run: 20, sprint: 32, flying: 40}
      - {athleticism: [91, 99], swim: 8, crawl: 10, monkey_run: 12, walk: 12, run: 24, sprint: 36, flying: 45}
      - {athleticism: [100, 100], swim: 12, crawl: 14, monkey_run: 16, walk: 16, run: 30, sprint: 40, flying: 50}
  prose: |
    Find the row for your [[derived-scores|Athleticism]] to see how far one full movement action takes you. The way you move is also
    your stance, which affects [[ranged-stances|shooting]] and [[melee-stances|melee]].

    ::calculator alpha-omega.movement {}
  examples:
    - calculator: alpha-omega.movement
      input: {athleticism: 28}
      text: |
        With Athleticism {{input.athleticism}}, Kel covers {{reply.walk}} at a walk, {{reply.run}} at a run and {{reply.sprint}} at a sprint.

- id: r9-movement
  kind: ruling
  title: Movement rates have no unit
  origin: ruling
  under: movement
  aliases: [R9]
  values: {hamstrung_divisor: 2}
  prose: |
    Agree at your table on the unit of the [[movement|movement rates]]. A rate of zero means that you make no progress, and
    only a character who can fly uses the Flying column. If you are [[critical-successes|hamstrung]], divide each rate by
    {{hamstrung_divisor}} and round down.
  source_note: |
    The screen names no unit, so the calculators show bare numbers.

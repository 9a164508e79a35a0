- id: rolls
  kind: page
  title: Rolling dice
  origin: public
  sources: [sr1b, itb1]
  values: {order: 10}
  prose: |
    When the outcome of an action is in doubt, you roll an attribute die and a skill die, and add them. This page
    explains that roll and what can change it.
  source_note: |
    The cheat sheet does not describe the basic roll, so this page comes from public sources and this site's rulings.

- id: basic-roll
  title: The basic roll
  origin: public
  sources: [sr1b, enw, itb1]
  aliases: [Skill check, Skill roll, How to roll, Action roll, Attribute roll, Make a check]
  prose: |
    Roll an [[attributes|attribute]] die and a [[skills|skill]] die, and add them. The game master tells you which two
    fit the action. You succeed if your total equals or beats the [[difficulty|difficulty]].

    Some rolls, such as [[initiative]], use two attribute dice and no skill.

    ::calculator serenity.roll
  examples:
    - calculator: serenity.roll
      input: {attribute: d8, skill: d6, difficulty: average}
      variants: {hard: {difficulty: hard}}
      text: |
        You climb a cargo net with Agility {{input.attribute}} and Athletics {{input.skill}}. The game master sets the
        difficulty at {{reply.difficulty:difficulty}}, so your two dice must add up to {{reply.difficulty}} or more.
        They do that {{reply.success:percent}} of the time. In a storm the climb might be
        {{hard.reply.difficulty:difficulty}}, and your chance would be {{hard.reply.success:percent}}.

- id: difficulty
  title: Difficulty
  origin: public
  sources: [enw, itb1]
  aliases: [Difficulties, Difficulty chart, Target number, DC, TN]
  prose: |
    The difficulty is the total that a roll must equal or beat. The game master chooses it.
  table:
    columns: {name: Difficulty, number: Total needed}
    rows:
      - {name: Easy, number: 3}
      - {name: Average, number: 7}
      - {name: Hard, number: 11}
      - {name: Formidable, number: 15}
      - {name: Heroic, number: 19}
      - {name: Incredible, number: 23}
      - {name: Ridiculous, number: 27}
      - {name: Impossible, number: 31}
  source_note: |
    The cheat sheet names the first four difficulties. The others come from public sources.

- id: extraordinary-success
  title: Extraordinary success
  origin: public
  sources: [itb1, rpn]
  aliases: [Critical success, Crit]
  values: {margin: 7}
  prose: |
    If your total beats the [[difficulty|difficulty]] by {{margin}} or more, you have an extraordinary success. The
    action goes better than you hoped, and the game master describes how.
  examples:
    - calculator: serenity.roll
      input: {attribute: d10, skill: d10, difficulty: average}
      text: |
        You roll {{input.attribute}} + {{input.skill}} against {{reply.difficulty:difficulty}}. You succeed
        {{reply.success:percent}} of the time, and on {{reply.extraordinary:percent}} of all rolls you beat the
        difficulty by {{extraordinary-success.margin}} or more.

- id: botch
  title: Botch
  origin: public
  sources: [itb1, ccs]
  aliases: [Fumble, Critical failure, All ones, Snake eyes]
  prose: |
    If every die that you roll shows 1, you have botched. A botched action fails, whatever its total.
  examples:
    - calculator: serenity.roll
      input: {attribute: d4, skill: d4, difficulty: easy}
      variants: {expert: {attribute: d10, skill: d10}}
      text: |
        A novice who rolls {{input.attribute}} + {{input.skill}} botches {{reply.botch:percent}} of the time. An expert
        with {{expert.input.attribute}} + {{expert.input.skill}} botches {{expert.reply.botch:percent}} of the time.
  source_note: |
    No source says what else a botched attack or defense costs you. Look that up in the published rulebook; the
    calculators add no further effect.

- id: botch-fails
  kind: ruling
  title: A botch fails even if its total is high enough
  under: botch
  origin: ruling
  prose: |
    With three or more dice, a [[botch|botch]] can add up to enough to meet a low difficulty. The action or attack still
    fails. A botched defense is different, and counts its total as usual.

    If you bought an extra die with [[plot-points]], the roll is a botch only when that die shows 1 too.

- id: steps
  title: Steps
  origin: public
  sources: [fan, fdo]
  aliases: [Step, Die steps, Step bonus, Step penalty, Dice ladder, Step up, Step down, What comes after d12]
  prose: |
    A bonus or penalty changes the size of a die: each step moves it one row in this table. Attribute steps change your
    attribute die, and skill steps change your skill die. Past d12, a second die starts to grow.
  table:
    columns: {step: Step, die: Die}
    rows:
      - {step: 1, die: d2}
      - {step: 2, die: d4}
      - {step: 3, die: d6}
      - {step: 4, die: d8}
      - {step: 5, die: d10}
      - {step: 6, die: d12}
      - {step: 7, die: d12+d2}
      - {step: 8, die: d12+d4}
      - {step: 9, die: d12+d6}
      - {step: 10, die: d12+d8}
      - {step: 11, die: d12+d10}
      - {step: 12, die: d12+d12}
  examples:
    - calculator: serenity.roll
      input: {attribute: d8, skill: d6, skill_steps: 2, difficulty: hard}
      variants: {plain: {skill_steps: 0}, expert: {skill: d12}}
      text: |
        A bonus of {{input.skill_steps:+}} skill steps turns a {{input.skill}} skill into a {{reply.pool.second.die}}.
        With a {{input.attribute}} attribute, your chance against {{reply.difficulty:difficulty}} goes from
        {{plain.reply.success:percent}} to {{reply.success:percent}}. The same bonus turns a {{expert.input.skill}}
        skill into {{expert.reply.pool.second.die}}, and you roll and add all of the dice.

- id: adding-steps
  kind: ruling
  title: Several bonuses and penalties on one roll
  under: steps
  origin: ruling
  prose: |
    Add up all of the attribute [[steps|steps]] and, separately, all of the skill steps. Then change each die once, by
    its total. A die cannot go past the last row of the table.

    When a roll uses the same attribute twice, as [[resistance]] does, a trait's steps change both dice.

- id: below-d2
  kind: ruling
  title: A die below d2
  under: steps
  origin: ruling
  sources: [itb2]
  prose: |
    If [[steps|step]] penalties take a die below d2, leave that die out and roll the rest. If no dice are left, an
    action fails and a defense totals 0.

    The rule is stricter while you have a penalty for [[actions|extra actions]]. If your skill die then ends up below
    d2, you lose the action. If the lost action was a block or a dodge, you use [[innate-defense|innate defense]]
    instead.

- id: untrained
  title: Untrained rolls
  origin: public
  sources: [sr1b, dra]
  aliases: [Unskilled, No skill, Without a skill]
  prose: |
    If you don't have the skill that an action calls for, roll your attribute die alone.
  examples:
    - calculator: serenity.roll
      input: {attribute: d8, difficulty: average}
      variants: {trained: {skill: d4}}
      text: |
        You try to pick a lock without the Covert skill, so you roll only your {{input.attribute}} of Agility. Your
        chance against {{reply.difficulty:difficulty}} is {{reply.success:percent}}. With Covert
        {{trained.input.skill}}, your chance would be {{trained.reply.success:percent}}.

- id: untrained-steps
  kind: ruling
  title: Skill steps on an untrained roll
  under: untrained
  origin: ruling
  prose: |
    An [[untrained|untrained]] skill counts as one step below d2. A bonus of one skill step therefore gives you a d2 to
    roll.

- id: opposed-roll
  title: Opposed rolls
  origin: ruling
  aliases: [Contest, Opposed action, Versus, Contested roll, Contest between characters]
  prose: |
    When another character works against you, you both roll, and their total is your [[difficulty|difficulty]]. The
    character who is attempting the action wins a tie, but fails on a [[botch|botch]].

    ::calculator serenity.opposed
  examples:
    - calculator: serenity.opposed
      input: {actor: {attribute: d8, skill: d6}, opponent: {attribute: d6, skill: d6}, actor_total: 8, opponent_total: 8}
      when: {reply.succeeded: true}
      text: |
        You sneak past a guard. Your Agility + Covert roll totals {{input.actor_total}}, and the guard's Alertness +
        Perception roll also totals {{input.opponent_total}}. You are the one attempting the action, so you win the tie
        and get past.
  source_note: |
    No source describes opposed rolls in general. This site treats one like an attack against a defense.

- id: complex-action
  title: Complex actions
  origin: public
  sources: [itb1]
  aliases: [Extended action, Extended roll, Long task, Threshold]
  values: {times: 5}
  prose: |
    A long job, such as repairing an engine, takes several rolls. Add each roll to a running total. The job is done when
    that total reaches {{times}} times the [[difficulty|difficulty]]. Each [[botch|botch]] raises the difficulty by one
    level.

    ::calculator serenity.complex
  examples:
    - calculator: serenity.complex
      input: {roll: {attribute: d8, skill: d6}, difficulty: average, rolls: 5}
      text: |
        An Average repair needs a running total of {{reply.threshold}}. A mechanic who rolls {{input.roll.attribute}} +
        {{input.roll.skill}} finishes within {{input.rolls}} rolls {{reply.finished.4:percent}} of the time.

- id: complex-botches
  kind: ruling
  title: Botches in a complex action
  under: complex-action
  origin: ruling
  prose: |
    A [[botch|botch]] adds nothing to the running total of a [[complex-action|complex action]], and raises the job to
    the next named [[difficulty|difficulty]]. A job that is already at the highest difficulty stays there.

- id: plot-points
  title: Plot Points
  origin: public
  sources: [fdo, itb3, npl, sr1p]
  aliases: [PP, Plot Point, Hero points, Spending Plot Points, Plot die]
  values: {start: 6, most: 12, kept: 6, after_roll: 1}
  prose: |
    Plot Points let you improve an important roll or reduce the damage from a hit. You start with {{start}} and can hold
    up to {{most}}. At the end of a session you keep up to {{kept}}, and the rest become
    [[advancement|Advancement Points]].

    - **Before a roll,** spend points to add an extra die. One point buys a d2, and each further point makes the die one
      [[steps|step]] bigger. If the die rolls less than the points that you spent, it counts as that many.
    - **After a roll,** each point that you spend adds {{after_roll}} to your total.
    - **When you are hit,** buy a die in the same way, roll it, and
      [[plot-points-against-damage|subtract it from the damage]].
  examples:
    - calculator: serenity.roll
      input: {attribute: d8, skill: d6, difficulty: hard, plot_points: 3}
      variants: {plain: {plot_points: 0}}
      text: |
        You need {{reply.difficulty:difficulty}} on {{input.attribute}} + {{input.skill}}, and your chance is
        {{plain.reply.success:percent}}. You spend {{input.plot_points:count Plot Point}} before rolling and add a
        {{reply.pool.plot_die}}, which counts as at least {{input.plot_points}}. Your chance is now
        {{reply.success:percent}}.
  source_note: |
    The minimum result of the extra die, and removing Wounds before Stun, come only from sources that mix in later
    Cortex rules.

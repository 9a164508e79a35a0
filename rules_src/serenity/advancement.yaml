- id: money-and-advancement
  kind: page
  title: Money and advancement
  origin: public
  sources: [joo, ulf, ccs]
  values: {order: 36}
  prose: |
    This page explains how much money a new character has, and how characters improve between sessions.
  source_note: |
    The cheat sheet covers neither subject, so this page comes from public sources and this site's rulings.

- id: money
  title: Money
  origin: public
  sources: [r20, wnc1, wnc3]
  aliases: [Credits, Platinum, Gold, Silver, Currency, Exchange rate, Cash]
  values: {platinum: 2.5, gold: 5, silver: 250}
  prose: |
    Prices are given in credits. One credit is worth {{platinum}} platinum, {{gold}} gold or {{silver}} silver.
  source_note: |
    Only one source gives the rate for silver.

- id: starting-credits
  title: Starting credits
  origin: public
  sources: [ccs, rpx]
  aliases: [Starting money, Starting cash]
  values: {credits: {greenhorn: 750, veteran: 1500}}
  prose: |
    A [[greenhorn]] starts with {{credits.greenhorn}} credits to spend on gear, and a [[veteran]] starts with
    {{credits.veteran}}. For a [[big-damn-hero]], look up the amount in the published rulebook and enter it in the
    builder. [[moneyed-individual]] increases your starting credits, and [[dead-broke]] reduces them.

- id: advancement
  title: Advancement
  origin: public
  sources: [joo, ulf]
  aliases: [Advancement Points, Experience, XP, AP, Leveling up, Improving skills, Raising an attribute]
  values: {skill_times: 1, attribute_times: 4, top: d12+d4}
  prose: |
    At the end of a session, any [[plot-points]] above {{plot-points.kept}} become Advancement Points. Between sessions,
    you can spend them to raise a die one [[steps|step]] at a time, up to {{top}}. A new skill starts at d2.

    The cost depends on the size of the new die, where a d8 has size 8 and d12+d2 has size 14.

    - A skill or a specialty costs the size × {{skill_times}}.
    - An attribute costs the size × {{attribute_times}}.
  examples:
    - calculator: serenity.sheet
      input: {skills: {Guns: {die: d4}}, advancement: [{kind: earned, points: 10}, {kind: skill, name: Guns}]}
      when: {reply.advancement_points: {at_least: 0}}
      text: |
        You have {{input.advancement.0.points}} Advancement Points. You raise Guns from {{input.skills.Guns.die}} to
        {{reply.skills.Guns.die}}, and have {{reply.advancement_points:count point}} left.

- id: buying-off
  title: Buying off a complication
  origin: public
  sources: [joo, ulf]
  aliases: [Removing a complication]
  values: {minor: 10, major: 20}
  prose: |
    You can spend [[advancement|Advancement Points]] to remove one of your [[complications|complications]]. A minor
    complication costs {{minor}} points to remove, and a major one costs {{major}}.
  examples:
    - calculator: serenity.sheet
      input:
        traits: [{name: Greedy, level: minor}]
        advancement: [{kind: earned, points: 14}, {kind: complication, name: Greedy}]
      when: {reply.advancement_points: {at_least: 0}}
      text: |
        You have {{input.advancement.0.points}} Advancement Points. You buy off [[greedy]], which is a minor
        complication, and have {{reply.advancement_points:count point}} left.

- id: talented-discount
  kind: ruling
  title: Talented saves points only in advancement
  under: advancement
  origin: ruling
  sources: [sen, ccs]
  prose: |
    The discount for major [[talented]] applies only when you spend [[advancement|Advancement Points]]. It does not
    apply when you make the character, because the specialty would then be free.

- id: slow-learner-surcharge
  kind: ruling
  title: Slow Learner costs extra only in advancement
  under: advancement
  origin: ruling
  sources: [ccs]
  prose: |
    A character with [[slow-learner]] pays the usual costs at creation, and pays extra only when spending
    [[advancement|Advancement Points]]. The trait's step penalty always applies.

- id: damage
  kind: page
  title: Calculating damage
  origin: document
  values: {order: 52}
  prose: |
    A hit does two kinds of damage. Stun is pain and fatigue, which fades within hours. Wounds are real injuries, which
    take days to heal. This page explains how much of each a hit does, and [[injury]] explains their effects.

- id: basic-damage
  title: Basic damage
  origin: document
  aliases: [Determine basic damage, Damage formula, How much damage, Calculate damage, Margin]
  prose: |
    1. Subtract the defense total from the attack total. This margin is the basic damage.
    2. Split the basic damage evenly between Stun and Wounds. If it is odd, the extra point is Stun.
    3. Roll the weapon's damage dice, and add the result to Stun or Wounds according to its
       [[damage-types|damage type]].
    4. Subtract the target's [[armor-rating|armor]].

    ::calculator serenity.damage
  examples:
    - calculator: serenity.damage
      input: {weapon: pistol, attack_total: 14, defense_total: 7, weapon_roll: 4}
      when:
        reply.hits.0.margin: {above: 0}
        reply.hits.0.damage.lines.1.stun: 0
      text: |
        Your pistol shot totals {{input.attack_total}} against a defense of {{input.defense_total}}. The margin of
        {{reply.hits.0.margin}} splits into {{reply.hits.0.damage.lines.0.stun}} Stun and
        {{reply.hits.0.damage.lines.0.wounds:count Wound}}. The pistol's die rolls {{input.weapon_roll}}, all of it
        Wounds, so the target takes {{reply.stun}} Stun and {{reply.wounds:count Wound}}.

- id: odd-point
  kind: ruling
  title: Splitting an odd margin
  under: basic-damage
  origin: ruling
  sources: [sr1c, sen]
  prose: |
    Divide the margin by two, and give the leftover point to Stun. For example, a margin of 7 is 4 Stun and 3 Wounds.
  source_note: |
    The cheat sheet says only that the even split favors Stun.

- id: damage-types
  title: Types of damage
  origin: public
  sources: [wnc1, sen]
  aliases: [W S B, Wound damage, Stun damage, What does W mean]
  prose: |
    The letter after a weapon's damage dice tells you what kind of damage those dice do.

    - **W** means that the whole roll is Wounds.
    - **S** means that the whole roll is Stun.
    - **B** means [[basic-damage|basic damage]]: half of the roll is Stun and half is Wounds, and an odd point is Stun.
      Split the weapon's roll and the margin separately, and then add the results.
  examples:
    - calculator: serenity.damage
      input: {weapon: club, attack_total: 10, defense_total: 7, weapon_roll: 5}
      when: {reply.hits.0.damage.lines.1.stun: {above: 0}}
      text: |
        A club does {{club.damage}}. You hit with a margin of {{reply.hits.0.margin}}, which is
        {{reply.hits.0.damage.lines.0.stun}} Stun and {{reply.hits.0.damage.lines.0.wounds:count Wound}}. The club's die
        rolls {{input.weapon_roll}}, which is {{reply.hits.0.damage.lines.1.stun}} Stun and
        {{reply.hits.0.damage.lines.1.wounds:count Wound}}. The target takes {{reply.stun}} Stun and
        {{reply.wounds:count Wound}} in all.

- id: stun-weapons
  kind: ruling
  title: Fists and Stun weapons
  under: damage-types
  origin: ruling
  sources: [wnc1, sen]
  prose: |
    An [[unarmed-attack|unarmed]] hit has no damage die, and its whole margin is Stun. With a [[stun-baton|stun baton]],
    both the margin and the damage die are Stun.

    Any other weapon of type S adds its damage die to Stun, but you split the margin between Stun and Wounds as usual.

- id: plot-points-against-damage
  kind: ruling
  title: Reducing damage with Plot Points
  origin: ruling
  aliases: [Reduce damage with Plot Points, Buy off damage]
  prose: |
    When you are hit, you can spend [[plot-points]] to buy a die, just as you would before a roll. Subtract armor from
    the damage first. Then roll the die, and subtract the result from the Wounds. Any points that are left over reduce
    the Stun.

    ::calculator serenity.damage {plot_points: 2, plot_roll: 3}
  examples:
    - calculator: serenity.damage
      input: {weapon: pistol, attack_total: 14, defense_total: 7, weapon_roll: 4, plot_points: 3, plot_roll: 5}
      variants: {plain: {plot_points: 0, plot_roll: null}}
      text: |
        A shot is about to do {{plain.reply.stun}} Stun and {{plain.reply.wounds:count Wound}} to you. You spend
        {{input.plot_points:count Plot Point}}, and the die that they buy rolls {{input.plot_roll}}. You take
        {{reply.stun}} Stun and {{reply.wounds:count Wound}} instead.
  edge_cases: |
    If Plot Points remove all of the damage, [[soft]] does not add its extra Stun.

- id: extraordinary-hit
  title: Extraordinary hits
  origin: public
  sources: [rpn]
  aliases: [Critical hit]
  values: {difficulty: 7}
  prose: |
    This is an optional rule. When an attack is an [[extraordinary-success|extraordinary success]], the target rolls
    [[endurance]] against {{difficulty:difficulty}}. If they fail, Stun damage knocks them out, basic damage gives them
    a disabling injury, and Wound damage makes them bleed.

    The calculators tell you when a hit is extraordinary, but do not apply these effects.
  examples:
    - calculator: serenity.damage
      input: {weapon: pistol, attack_total: 15, defense_total: 6, weapon_roll: 3}
      when: {reply.hits.0.margin: {at_least: "{{extraordinary-success.margin}}"}}
      text: |
        Your pistol shot totals {{input.attack_total}} against a defense of {{input.defense_total}}. The margin of
        {{reply.hits.0.margin}} makes it an extraordinary hit. The target takes {{reply.stun}} Stun and
        {{reply.wounds:count Wound}}, and also starts to bleed unless their Endurance roll reaches
        {{extraordinary-hit.difficulty}}.
  source_note: |
    Only one source gives this rule, and that source mixes in house rules.

- id: damage
  kind: page
  title: Damage and healing
  origin: document
  values: {order: 60}
  prose: |
    A hit lowers the target’s Health, and a heavy hit also makes them bleed. These rules cover damage to people and
    objects, and what a medic can do about it.

- id: damage-roll
  title: Rolling damage
  origin: ruling
  aliases: [Damage roll, Weapon damage, Armor, Soak]
  prose: |
    When you hit, find the damage in four steps.

    1. Roll the weapon’s damage dice, and apply any multiplier.
    2. Add any bonus, such as those from [[emotion]] and [[density]].
    3. Subtract the target’s Damage Resistance. Damage never goes below zero.
    4. The target loses that much [[health]], and may start [[bleeding|bleeding]].

    ::calculator alpha-omega.damage {}
  source_note: |
    The screen gives these parts but not their order, which is our ruling.
  examples:
    - calculator: alpha-omega.damage
      input: {dice: 3d8}
      variants: {armored: {resistance: 5}}
      text: |
        A weapon that rolls {{input.dice}} does {{reply.lowest}} to {{reply.highest}} damage, and {{reply.mean}} on average. Against
        Damage Resistance {{armored.input.resistance}}, it does {{armored.reply.lowest}} to {{armored.reply.highest}}, and
        {{armored.reply.mean}} on average.

- id: r21-multipliers
  kind: ruling
  title: Roll, then multiply
  origin: ruling
  under: damage-roll
  aliases: [R21]
  prose: |
    When damage has a multiplier, roll the dice once and multiply their total. For 5d10 × 2, roll five dice and double
    the result. Rolling 10d10 would give the same average but different odds.

- id: r22-resistance
  kind: ruling
  title: Resistance subtracts, and Threshold is only shown
  origin: ruling
  under: damage-roll
  aliases: [R22]
  prose: |
    Subtract Damage Resistance from each hit separately, down to a minimum of zero. The calculators show a
    [[materials|material’s]] Threshold but do not apply it.
  source_note: |
    The screen defines neither term. No material’s Threshold is above its Damage Resistance, so a rule that ignored
    smaller hits would change nothing. Threshold must mean something else.

- id: bleeding
  title: Bleeding
  origin: document
  figure: "7-20"
  aliases: [Damage and Bleeding, Blood loss]
  table:
    columns: {damage: Damage of at least, increase: Bleeding Rate}
    signed: [increase]
    rows:
      - {damage: 10, increase: 1}
      - {damage: 15, increase: 2}
      - {damage: 20, increase: 3}
      - {damage: 25, increase: 4}
      - {damage: 30, increase: 5}
  prose: |
    A heavy hit raises the target’s Bleeding Rate, and [[medicine|a medic]] can lower it. Take the damage after Damage
    Resistance, and use the highest row that it reaches.

    ::calculator alpha-omega.bleeding {}
  examples:
    - calculator: alpha-omega.bleeding
      input: {damage: 17}
      variants: {light: {damage: 9}}
      when: {reply.increase: {above: 0}, light.reply.increase: 0}
      text: |
        Kel takes {{input.damage}} damage from one shot, so her Bleeding Rate rises by {{reply.increase}}. A second shot does
        {{light.input.damage}} damage, which is too little to raise it further.

- id: r24-bleeding-rows
  kind: ruling
  title: Bleeding uses the highest row reached
  origin: ruling
  under: bleeding
  aliases: [R24]
  prose: |
    Look up each hit separately in the [[bleeding|bleeding table]]. A hit below the first row causes no bleeding, and a hit above
    the last row uses the last row. What the Bleeding Rate does from turn to turn is [[only-in-the-book|not covered here]].
  source_note: |
    The screen’s last row reads “30 > 5”, which we take to mean 30 or more.

- id: medicine
  title: Medicine checks
  origin: document
  figure: "7-21"
  aliases: [Medicine Skill Checks, First aid, Healing, Stop bleeding, Resuscitation, Regeneration]
  table:
    columns: {dr: Skill check DR, bleeding_decrease: Bleeding Rate falls by, resuscitation: Resuscitation,
      regeneration_steps: Regeneration Rate steps}
    signed: [regeneration_steps]
    rows:
      - {dr: 10, bleeding_decrease: 1, resuscitation: null, regeneration_steps: null}
      - {dr: 20, bleeding_decrease: 2, resuscitation: 5 or less, regeneration_steps: 1}
      - {dr: 30, bleeding_decrease: 3, resuscitation: 10 or less, regeneration_steps: 2}
      - {dr: 40, bleeding_decrease: 4, resuscitation: 20 or less, regeneration_steps: 3}
      - {dr: 60, bleeding_decrease: 5, resuscitation: 21 or more, regeneration_steps: 4}
  prose: |
    To treat someone, make a Medicine [[skill-check|Skill check]] and use the highest row that your total reaches. Read the column
    for what you are trying to do: slow their [[bleeding|bleeding]], revive them, or speed their recovery.

    ::calculator alpha-omega.medicine {}
  examples:
    - calculator: alpha-omega.medicine
      input: {total: 27}
      text: |
        Mira binds Kel’s wound, and her Medicine check totals {{input.total}}. The highest row that she reaches lowers Kel’s
        Bleeding Rate by {{reply.bleeding_rate_decrease}}.

- id: r25-medicine-rows
  kind: ruling
  title: Medicine uses the highest row reached
  origin: ruling
  under: medicine
  aliases: [R25]
  prose: |
    A total between two rows of the [[medicine|Medicine table]] uses the lower row. The game master decides what the
    Resuscitation numbers measure.
  source_note: |
    The screen has no row for 50. Its resuscitation bands overlap and have no unit, so we show them as printed.

- id: mass
  title: Damage by mass
  origin: document
  figure: "7-18"
  aliases: [Damage Caused by Mass, Falling objects, Thrown objects, Crushing, Improvised weapons, Collision]
  table:
    columns: {kg: Up to (kg), lb: Up to (lb), damage: Damage}
    rows:
      - {kg: 0.9, lb: 2, damage: 1d4}
      - {kg: 2.3, lb: 5, damage: 1d6}
      - {kg: 4.5, lb: 10, damage: 1d8}
      - {kg: 9.1, lb: 20, damage: 1d10}
      - {kg: 13.6, lb: 30, damage: 1d12}
      - {kg: 18.1, lb: 40, damage: 2d10}
      - {kg: 27.2, lb: 60, damage: 2d10}
      - {kg: 36.3, lb: 80, damage: 2d10}
      - {kg: 45.4, lb: 100, damage: 3d10}
      - {kg: 68, lb: 150, damage: 3d10}
      - {kg: 113, lb: 250, damage: 3d10}
      - {kg: 181, lb: 400, damage: 4d10}
      - {kg: 295, lb: 650, damage: 4d10}
      - {kg: 454, lb: 1000, damage: 5d10}
      - {kg: 907, lb: 2000, damage: 5d10 × 2}
      - {kg: 1588, lb: 3500, damage: 5d10 × 3}
      - {kg: 2268, lb: 5000, damage: 5d10 × 4}
      - {kg: 3175, lb: 7000, damage: 5d10 × 5}
      - {kg: 4536, lb: 10000, damage: 5d10 × 6}
      - {kg: 9072, lb: 20000, damage: 5d10 × 7}
      - {kg: 13608, lb: 30000, damage: 5d10 × 8}
      - {kg: 22680, lb: 50000, damage: 5d10 × 9}
      - {kg: 45359, lb: 100000, damage: 5d10 × 10}
      - {kg: 68039, lb: 150000, damage: 5d10 × 15}
      - {kg: 90718, lb: 200000, damage: 5d10 × 20}
  prose: |
    When a heavy object hits someone, its mass decides the [[damage-roll|damage]]. Use the first row that is at least as heavy as
    the object.

    ::calculator alpha-omega.mass {}
  examples:
    - calculator: alpha-omega.mass
      input: {amount: 75, unit: kg}
      text: |
        A {{input.amount}} kg crate falls on a raider. The first row that is heavy enough gives {{reply.damage}} damage, or
        {{reply.mean}} on average.

- id: r18-between-masses
  kind: ruling
  title: A mass between rows uses the next one up
  origin: ruling
  under: mass
  aliases: [R18]
  prose: |
    Each row of [[mass|damage by mass]] is an upper limit, so a mass between two rows uses the heavier one.
  source_note: |
    The one “<” sign in the screen’s table suggests this, and so do the weight bands of [[effect-weight|Effects]].

- id: r19-eighty-pounds
  kind: ruling
  title: The 80 lb row is like the rest
  origin: ruling
  under: mass
  aliases: [R19]
  values: {lb: 80}
  prose: |
    An object of exactly {{lb}} lb uses the {{lb}} lb row of [[mass|damage by mass]].
  source_note: |
    This is the only row that the screen prints with “<”. Its neighbors are plain values, so we treat it like them.

- id: r20-mass-limits
  kind: ruling
  title: Masses at the ends, and in either unit
  origin: ruling
  under: mass
  aliases: [R20]
  prose: |
    An object lighter than the first row of [[mass|damage by mass]] uses that row. For one heavier than the last row, the game
    master decides. Look up the mass in the unit that you have, without converting it.
  source_note: |
    The screen’s kilograms are rounded, so 250 lb would overshoot its own row if it were converted. Several rows repeat
    the same dice, and we keep them.

- id: materials
  title: Materials
  origin: document
  figure: "7-19"
  aliases: [Statistics for Common Materials, Breaking things, Break down a door, Walls, Object hit points]
  table:
    columns: {name: Object, threshold: Threshold, resistance: Damage Resistance, integrity: Structural Integrity,
      per: Per}
    rows:
      - {name: Ceramic Dish, threshold: 0, resistance: 0, integrity: 2, per: object}
      - {name: Electronics, threshold: 0, resistance: 1, integrity: 5, per: object}
      - {name: Furniture, threshold: 1, resistance: 2, integrity: 10, per: object}
      - {name: Wooden Door, threshold: 2, resistance: 3, integrity: 15, per: object}
      - {name: Standard Lock, threshold: 3, resistance: 5, integrity: 10, per: object}
      - {name: Hardened Door, threshold: 3, resistance: 6, integrity: 18, per: object}
      - {name: Hardened Lock, threshold: 5, resistance: 10, integrity: 15, per: object}
      - {name: Glass, threshold: 0, resistance: 1, integrity: 2, per: inch}
      - {name: Wood, threshold: 2, resistance: 3, integrity: 5, per: inch}
      - {name: Brick, threshold: 3, resistance: 5, integrity: 10, per: inch}
      - {name: Concrete, threshold: 4, resistance: 8, integrity: 15, per: inch}
      - {name: Ceramacrete, threshold: 4, resistance: 10, integrity: 20, per: inch}
      - {name: Stone, threshold: 4, resistance: 12, integrity: 30, per: inch}
      - {name: Steel, threshold: 5, resistance: 15, integrity: 50, per: inch}
  prose: |
    An object subtracts its Damage Resistance from each hit, and can take [[damage-roll|damage]] equal to its Structural
    Integrity. For a material that is listed per inch, multiply each number by the thickness.

    ::calculator alpha-omega.material {}
  examples:
    - calculator: alpha-omega.material
      input: {object: Brick, inches: 4}
      text: |
        A brick wall {{input.inches}} inches thick has Damage Resistance {{reply.damage_resistance}} and Structural Integrity
        {{reply.structural_integrity}}. Only the part of each hit above {{reply.damage_resistance}} counts toward breaking it.

- id: r23-thickness
  kind: ruling
  title: Thickness multiplies without rounding
  origin: ruling
  under: materials
  aliases: [R23]
  values: {cm_per_inch: 2.54}
  prose: |
    Keep any fraction when you multiply by thickness, so half an inch of a [[materials|material]] has half its numbers. An inch
    is {{cm_per_inch}} cm. Glass has no Threshold at any thickness.

- id: range-and-cover
  kind: page
  title: Range, cover and vision
  origin: public
  sources: [sr1c, itb2]
  values: {order: 46}
  prose: |
    A target is harder to hit when they are far away, behind cover or hard to see. Range changes the attacker's skill
    die, while cover and poor light add to the target's defense.
  source_note: |
    The cheat sheet gives the numbers for vision. Its other charts are missing, so those numbers come from public
    sources.

- id: range
  title: Range
  origin: public
  sources: [sr1c, est, itb2]
  aliases: [Range penalties, Range modifiers, Point blank, Long range, Distance]
  values: {point_blank: 10}
  prose: |
    The distance to your target changes your skill die. Point-blank range is {{point_blank}} ft or less, and the other
    ranges [[range-bands|depend on the weapon]].

    ::calculator serenity.attack {range: medium}
  table:
    columns: {name: Range, steps: Skill steps}
    signed: [steps]
    rows:
      - {name: Point-blank, steps: 1}
      - {name: Short, steps: 0}
      - {name: Medium, steps: -2}
      - {name: Long, steps: -4}
  examples:
    - calculator: serenity.attack
      input: {attack: {attribute: d8, skill: d10}, weapon: pistol, defense: {attribute: d6, skill: d6}, range: medium}
      variants: {close: {range: point-blank}}
      text: |
        Your Pistols die is a {{input.attack.skill}}. At point-blank range it becomes a
        {{close.reply.actions.0.pool.second.die}}, and you hit a dodging target {{close.reply.hit:percent}} of the time.
        At medium range it becomes a {{reply.actions.0.pool.second.die}}, and you hit {{reply.hit:percent}} of the time.

- id: range-bands
  title: How far each range reaches
  origin: book
  aliases: [Range increment, Maximum range]
  values: {increments: {short: null, medium: null, long: null}}
  prose: |
    Each ranged weapon has a range increment, measured in feet. Look up in the published rulebook how many increments
    make short, medium and long [[range|range]], and then choose **Range** in the calculator. If your group adds those
    numbers to its house rules, you can enter a distance instead.

- id: cover
  title: Cover
  origin: public
  sources: [sr1c, itb2]
  aliases: [Taking cover, Behind cover, Concealment, Hiding behind, Behind a wall]
  prose: |
    Cover adds to the target's [[defense-total|defense]]. Light cover hides about half of the body, and heavier cover
    hides more.

    ::calculator serenity.attack {cover: light}
  table:
    columns: {name: Cover, bonus: Defense}
    signed: [bonus]
    rows:
      - {name: Light, bonus: 4}
      - {name: Medium, bonus: 8}
      - {name: Heavy, bonus: 12}
      - {name: Near-total, bonus: 16}
  examples:
    - calculator: serenity.attack
      input: {attack: {attribute: d8, skill: d10}, weapon: pistol, defense: {attribute: d6}, defends: innate, cover: light}
      variants: {exposed: {cover: none}, medium: {cover: medium}}
      text: |
        You shoot with {{input.attack.attribute}} + {{input.attack.skill}} at a thug whose innate defense is a
        {{input.defense.attribute}}. You hit him {{exposed.reply.hit:percent}} of the time in the open,
        {{reply.hit:percent}} of the time in light cover, and {{medium.reply.hit:percent}} of the time in medium cover.

- id: vision
  title: Obscured vision
  origin: document
  aliases: [Darkness, Dim light, Smoke, Fog, Poor light, Shooting in the dark, Night, Visibility]
  prose: |
    Poor light, smoke and fog add to the target's [[defense-total|defense]], although dim conditions have no effect
    within {{range.point_blank}} ft. If you can see nothing at all, you are [[firing-blind|firing blind]].

    ::calculator serenity.attack {vision: dim}
  table:
    columns: {name: Vision, when: When, bonus: Defense}
    signed: [bonus]
    rows:
      - {name: Dim, when: "Dim light, thin smoke or fog", bonus: 4, up_close: false}
      - {name: Dark, when: "Darkness, thick smoke or fog", bonus: 8, up_close: true}
  examples:
    - calculator: serenity.attack
      input: {attack: {attribute: d8, skill: d10}, weapon: pistol, defense: {attribute: d6}, defends: innate, vision: dim}
      variants: {clear: {vision: clear}, dark: {vision: dark}}
      text: |
        A shot across a cargo bay hits {{clear.reply.hit:percent}} of the time in good light. The same shot hits
        {{reply.hit:percent}} of the time in dim light, and {{dark.reply.hit:percent}} of the time in darkness.

- id: firing-blind
  title: Firing blind
  origin: document
  aliases: [Pitch black, Blinded, Blind fire, Total darkness, Invisible target]
  values: {difficulty: 3}
  prose: |
    If you are blinded or in pitch darkness, you can attack only when you know roughly where the target is. The target
    rolls a defense against {{difficulty:difficulty}}, and is hit if that roll fails. You roll your attack only after a
    hit, to find the margin for damage.

    ::calculator serenity.attack {vision: blind, defends: innate}
  examples:
    - calculator: serenity.attack
      input: {attack: {attribute: d8, skill: d6}, weapon: pistol, defense: {attribute: d6, skill: d6}, defends: innate, vision: blind}
      text: |
        You fire at a noise in the dark. The target rolls a {{input.defense.attribute}} for innate defense and needs
        {{firing-blind.difficulty}} or more, so you hit {{reply.hit:percent}} of the time, whatever your skill.

- id: blind-damage
  kind: ruling
  title: Damage from a blind shot
  under: firing-blind
  origin: ruling
  prose: |
    When a [[firing-blind|blind shot]] hits, roll your attack against the defense total that the target just rolled. If
    your roll is lower, or is a botch, the shot still hits with a margin of 0.

    An [[easy-target|Easy target]] rolls [[innate-defense|innate defense]] against a blind shot. Against blind
    [[autofire|autofire]], the defense needs to reach only the lower of the two rules' difficulties.

- id: called-shots
  title: Called shots
  origin: public
  sources: [god]
  aliases: [Called shot, Head shot, Headshot, Hit location, Aim for the head, Shoot in the leg]
  prose: |
    You can aim for one part of the body, which adds to the target's [[defense-total|defense]]. A hit to the head also
    steps up your weapon's damage die, and is the only hit that a [[several-armors|helmet]] protects against.

    ::calculator serenity.attack {called_shot: head}
  table:
    columns: {name: Part, bonus: Defense, weapon_steps: Weapon die steps}
    signed: [bonus, weapon_steps]
    rows:
      - {name: Arm, bonus: 4, weapon_steps: 0}
      - {name: Leg, bonus: 4, weapon_steps: 0}
      - {name: Head, bonus: 8, weapon_steps: 2, head: true}
      - {name: Groin, bonus: 8, weapon_steps: 0}
      - {name: Hand, bonus: 12, weapon_steps: 0}
  examples:
    - calculator: serenity.attack
      input: {attack: {attribute: d10, skill: d10}, weapon: pistol, defense: {attribute: d6}, defends: innate, called_shot: head}
      variants: {body: {called_shot: null}, arm: {called_shot: arm}}
      text: |
        With {{input.attack.attribute}} + {{input.attack.skill}}, you hit a thug {{body.reply.hit:percent}} of the time.
        Your chance is {{arm.reply.hit:percent}} if you aim for his arm, and {{reply.hit:percent}} if you aim for his
        head.
  source_note: |
    These numbers come from one fan's expanded version of the published table.

- id: called-shot-effects
  title: What a called shot does
  under: called-shots
  origin: book
  values: {effects: {arm: null, leg: null, head: null, groin: null, hand: null}}
  prose: |
    A [[called-shots|called shot]] can have a further effect if the target fails an Endurance roll. Look up those
    effects in the published rulebook. If your group adds them to its house rules, the calculators show them beside each
    hit.

- id: stepping-weapon-dice
  kind: ruling
  title: Stepping up a weapon with several dice
  under: called-shots
  origin: ruling
  prose: |
    If a [[called-shots|called shot]] steps up a weapon whose damage dice are not in the [[steps|table of steps]], only
    the largest die gets bigger.

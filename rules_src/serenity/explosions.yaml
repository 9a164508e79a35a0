- id: explosives
  kind: page
  title: Explosions
  origin: document
  values: {order: 50}
  prose: |
    Grenades and charges damage everyone near them. The [[weapons|weapon list]] gives the damage dice and the blast
    increment of each explosive.

- id: explosions
  title: Throwing and blast
  origin: document
  aliases: [Explosion, Grenades, Throw a grenade, Blast radius, Bomb, Area damage]
  values: {difficulty: 7, dice_lost: 1}
  prose: |
    To throw an explosive at a spot, make an attack roll against {{difficulty:difficulty}}.

    Each explosive has a blast increment, measured in feet. Everyone within one increment of the blast takes all of its
    damage dice. For each further increment, the damage is {{dice_lost}} die less. Nobody rolls a defense, but armor
    applies.

    ::calculator serenity.explosion
  examples:
    - calculator: serenity.explosion
      input: {weapon: fragmentation-grenade, thrower: {attribute: d8, skill: d4}, targets: [{distance: 10}, {distance: 40}]}
      text: |
        You throw a fragmentation grenade with {{input.thrower.attribute}} + {{input.thrower.skill}}, and it lands on
        target {{reply.lands:percent}} of the time. Its blast increment is {{fragmentation-grenade.increment}} ft. A
        guard {{input.targets.0.distance}} ft from the blast takes {{reply.targets.0.dice.dice}} damage, and one
        {{input.targets.1.distance}} ft away takes {{reply.targets.1.dice.dice}}.

- id: blast-damage
  kind: ruling
  title: Damage from a blast
  under: explosions
  origin: ruling
  prose: |
    An [[explosions|explosion]] does only its damage dice. There is no defense roll, so there is no margin to add. Armor
    applies as usual.

    Someone who stands exactly on the edge of an increment counts as inside it. If the explosive has dice of different
    sizes, distance removes the smallest first.

- id: missed-throw
  kind: ruling
  title: A throw that misses
  under: explosions
  origin: ruling
  aliases: [Scatter, Grenade scatter]
  prose: |
    If the throw misses, the game master decides where the explosive lands, and you measure distances from there.

    [[range]] changes the thrower's skill die, and [[vision|poor light]] adds to the difficulty of the throw.

- id: explosion-cover
  title: Cover against explosions
  origin: book
  values: {dice: {light: null, medium: null, heavy: null, near-total: null}}
  prose: |
    [[cover]] removes dice from the damage of a blast. Look up how many in the published rulebook, and enter that number
    for each target who has cover. If your group adds the numbers to its house rules, the calculators use them
    automatically.

- id: hazards
  kind: page
  title: Hazards
  origin: document
  values: {order: 62}
  prose: |
    Falls, poison, disease and harsh surroundings can hurt you as badly as a weapon. Against most of them you make a
    [[resistance]] roll: roll your Vitality die twice, and add the results.

- id: falling
  title: Falling
  origin: document
  aliases: [Fall, Fall damage, Falling damage, Jump down, Drop from a height]
  values: {first: 3, rise: 4, feet: 10}
  prose: |
    When you fall, roll Agility + [[athletics]] to land without injury. The difficulty is {{first:difficulty}} for a
    drop of {{feet}} feet, and rises by {{rise}} for each additional {{feet}} feet. If you fail, you take
    [[falling-damage|damage]].

    ::calculator serenity.falling
  examples:
    - calculator: serenity.falling
      input: {faller: {attribute: d8, skill: d6}, feet: 20}
      text: |
        You fall {{input.feet}} feet from a catwalk, so the difficulty is {{reply.next_roll.difficulty:difficulty}}.
        With {{reply.next_roll.dice}}, you land unhurt {{reply.unhurt:percent}} of the time.

- id: part-of-a-fall
  kind: ruling
  title: Rounding the height of a fall
  under: falling
  origin: ruling
  prose: |
    The difficulty of a [[falling|fall]] rises only with each full {{falling.feet}} feet. A drop of less than
    {{falling.feet}} feet needs no roll.

- id: helpless-fall
  kind: ruling
  title: Falling when you cannot act
  under: falling
  origin: ruling
  prose: |
    You cannot roll to land from a [[falling|fall]] while you are unconscious, or in a turn that you have lost to a
    trait such as [[combat-paralysis]]. The game master decides what the fall does to you.
  source_note: |
    The cheat sheet does not say who may make the roll.

- id: falling-damage
  title: Damage from a fall
  origin: book
  prose: |
    Look up the damage for the height of the fall in the published rulebook, and enter the dice in the falling
    calculator. If your group adds the table to its house rules, the calculator uses it automatically.
  table:
    columns: {feet: Drop (ft), dice: Damage}
    bands: {feet: 1}
    rows: []
  source_note: |
    The cheat sheet gives no damage for a fall.

- id: suffocation
  title: Suffocation
  origin: document
  aliases: [Holding your breath, Hold breath, Drowning, Choking, No air, Underwater, Asphyxiation]
  values: {first: 3, rise: 4}
  prose: |
    To hold your breath, roll [[resistance]] (Vitality + Vitality) every turn. The first roll is against
    {{first:difficulty}}, and the difficulty rises by {{rise}} each turn. Once you fail, you start to take
    [[suffocation-damage|damage]].

    ::calculator serenity.suffocation
  examples:
    - calculator: serenity.suffocation
      input: {vitality: d8, turns: 3}
      text: |
        You hold your breath in a flooded compartment, rolling {{reply.next_roll.dice}}. Your chance to last is
        {{reply.holding.0:percent}} for one turn, {{reply.holding.1:percent}} for two, and {{reply.holding.2:percent}}
        for three.

- id: helpless-without-air
  kind: ruling
  title: Holding your breath when you cannot act
  under: suffocation
  origin: ruling
  prose: |
    You cannot roll to [[suffocation|hold your breath]] while you are unconscious, or in a turn that you have lost to a
    trait such as [[combat-paralysis]]. The game master decides when the damage starts.
  source_note: |
    The cheat sheet does not say who may make the roll.

- id: suffocation-damage
  title: Damage from suffocation
  origin: book
  values: {dice: null}
  prose: |
    Look up the damage for each turn without air in the published rulebook, and enter the dice in the suffocation
    calculator. If your group adds them to its house rules, the calculator uses them automatically.
  source_note: |
    The cheat sheet gives no damage for suffocation.

- id: poison
  title: Drugs and poisons
  origin: document
  aliases: [Poison, Poisoned, Drugs, Drugged, Alcohol, Drunk, Gas, Toxin, Venom, Knock-out gas]
  prose: |
    To resist a drug or a poison, roll [[resistance]] (Vitality + Vitality). The game master sets the
    [[difficulty|difficulty]], and decides what the substance does if you fail. [[heavy-tolerance]] improves this roll,
    and [[lightweight]] makes it worse.

    ::calculator serenity.poison
  examples:
    - calculator: serenity.poison
      input: {vitality: d8, difficulty: hard}
      text: |
        Someone drugs your drink, and the game master sets the difficulty at {{reply.next_roll.difficulty:difficulty}}.
        With Vitality {{input.vitality}}, you roll {{reply.next_roll.dice}} and resist {{reply.resisted:percent}} of the
        time.

- id: illness
  title: Illness
  origin: document
  aliases: [Disease, Sick, Sickness, Plague, Fever, Catch a disease]
  prose: |
    To fight off a disease, roll [[resistance]] (Vitality + Vitality) against a [[difficulty|difficulty]] that the game
    master sets. If you fail, you fall ill, and the game master may give you [[steps|step]] penalties.
    [[healthy-as-a-horse]] improves this roll, and [[lightweight]] makes it worse.

    ::calculator serenity.illness
  examples:
    - calculator: serenity.illness
      input: {vitality: d6, difficulty: average}
      text: |
        A passenger brings a fever aboard, and the game master sets the difficulty at
        {{reply.next_roll.difficulty:difficulty}}. With Vitality {{input.vitality}}, you roll {{reply.next_roll.dice}}
        and stay well {{reply.resisted:percent}} of the time.

- id: environment
  title: Environmental hazards
  origin: document
  aliases: [Exposure, Heat, Cold, Freezing, Desert, Weather, Hypothermia, Harsh environment]
  values: {stun: 1}
  prose: |
    In extreme heat, extreme cold or other harsh conditions, you take {{stun}} Stun every hour unless you have suitable
    protection.

    ::calculator serenity.environment
  examples:
    - calculator: serenity.environment
      input: {vitality: d8, willpower: d6, hours: 8}
      text: |
        You walk through a desert for {{input.hours}} hours without protection, and take {{reply.stun}} Stun. With
        {{reply.life_points}} Life Points, you would start rolling to avoid [[passing-out|passing out]] after
        {{reply.hours_until_down:count hour}}.

- id: radiation
  title: Radiation
  origin: document
  aliases: [Radiation poisoning, Reactor leak, Irradiated, Rads]
  values: {first: 3, rise: 4, stun: d2}
  prose: |
    For each hour that you are exposed to radiation, roll [[resistance]] (Vitality + Vitality). The first roll is
    against {{first:difficulty}}, and the difficulty rises by {{rise}} each hour.

    Each failure does {{stun}} Stun. Once your Stun plus Wounds has reached your [[life-points]], you take that damage
    as both Wounds and [[shock|Shock Points]] instead.

    ::calculator serenity.radiation
  examples:
    - calculator: serenity.radiation
      input: {vitality: d8, willpower: d6, hours: 3}
      text: |
        You work beside a leaking reactor for {{input.hours}} hours, and roll {{reply.next_roll.dice}} each hour. Your
        chance to make every roll is {{reply.unharmed.2:percent}}, and you take {{reply.mean_stun}} Stun on average.

- id: no-room-for-stun
  kind: ruling
  title: When you can take no more Stun
  under: radiation
  origin: ruling
  prose: |
    You can take no more Stun from [[radiation|radiation]] or an [[allergy]] once your Stun plus Wounds has reached your
    [[life-points]]. Each further point does one Wound and one [[shock|Shock Point]] instead.

    For a character with [[lightweight]], radiation and [[suffocation|suffocation]] count as environmental hazards.

- id: space
  title: Space
  origin: document
  aliases: [Vacuum, Spaced, Airlock, Decompression, Hull breach, No suit, The black]
  prose: |
    If you are exposed to vacuum without a suit, roll all of the dice that you have at the table. You take the total as
    Wounds.

    ::calculator serenity.space
  examples:
    - calculator: serenity.space
      input: {vitality: d8, willpower: d8, dice: d4+d6+d8+d10+d12}
      text: |
        Even one die of each size from d4 to d12 does {{reply.mean_wounds}} Wounds on average. A character with
        {{reply.wounds_until_dying}} Life Points is left [[dying|dying]] {{reply.dying:percent}} of the time.

- id: dice-for-space
  kind: ruling
  title: Which dice to roll for vacuum
  under: space
  origin: ruling
  prose: |
    The damage from [[space|vacuum]] depends on which dice your group has, so you enter those dice in the calculator.

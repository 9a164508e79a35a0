- id: automatic-weapons
  kind: page
  title: Gunfire
  origin: document
  aliases: [Automatic weapons, Automatic fire, Machine gun rules]
  values: {order: 48}
  prose: |
    A gun can fire single shots, and an automatic weapon can also fire bursts or spray an area. The rules for covering,
    threatening and firing into a crowd apply to any weapon.

- id: single-shot
  title: Single shot
  origin: document
  aliases: [One shot, Semi-automatic, Shoot twice]
  prose: |
    Firing one shot takes one [[actions|action]]. You can shoot again in the same turn by taking extra actions, up to
    the weapon's [[rate-of-fire|rate of fire]].

    ::calculator serenity.attack {attacks: 2}
  examples:
    - calculator: serenity.attack
      input: {attack: {attribute: d8, skill: d10}, weapon: pistol, defense: {attribute: d6}, defends: innate, attacks: 2}
      variants: {once: {attacks: 1}}
      text: |
        With Pistols {{input.attack.skill}}, one shot at a thug does {{once.reply.mean_wounds}} Wounds on average. If
        you shoot twice, you take the penalty for an extra action, but the two shots together average
        {{reply.mean_wounds}} Wounds.

- id: burst
  title: Burst
  origin: document
  aliases: [Burst fire, Three-round burst, Short burst]
  values: {shots: 3, steps: -2}
  prose: |
    A burst fires {{shots}} rounds at one target as a single [[actions|action]]. Roll a separate attack for each round,
    with a penalty of {{steps:+}} skill [[steps|steps]].

    ::calculator serenity.attack {weapon: submachine-gun, burst: true}
  examples:
    - calculator: serenity.attack
      input: {attack: {attribute: d8, skill: d10}, weapon: submachine-gun, defense: {attribute: d6, skill: d6}, burst: true}
      variants: {single: {burst: false}}
      text: |
        You fire a burst from a submachine gun. Your {{input.attack.skill}} skill becomes a
        {{reply.actions.0.pool.second.die}}, and you roll {{burst.shots}} attacks. The burst does {{reply.mean_wounds}}
        Wounds on average to a dodging target, where a single shot does {{single.reply.mean_wounds}}.

- id: burst-rolls
  kind: ruling
  title: Defense, armor and Plot Points in a burst
  under: burst
  origin: ruling
  prose: |
    The target rolls a new defense against each round of a [[burst|burst]], and their armor reduces each hit separately.

    [[plot-points|Plot Points]] buy a die for one roll only. To add a die to every attack roll or every defense roll in
    a burst, you pay the points once for each round.

- id: autofire
  title: Autofire
  origin: document
  aliases: [Auto fire, Full auto, Spray, Suppressing fire, Spray and pray]
  values: {narrowest: 5, widest: 10, attack: 3, defense: 7}
  prose: |
    Autofire sprays an area {{narrowest}} to {{widest}} ft wide. Make one attack roll against {{attack:difficulty}} to
    hit the area. If you succeed, everyone in it rolls a defense against {{defense:difficulty}}, and is hit on a
    failure.

    ::calculator serenity.autofire
  examples:
    - calculator: serenity.autofire
      input: {attack: {attribute: d8, skill: d8}, weapon: assault-rifle, targets: [{defense: {attribute: d6}}, {defense: {attribute: d8, skill: d6}}]}
      text: |
        You spray a doorway with {{input.attack.attribute}} + {{input.attack.skill}}, and hit the area
        {{reply.lands:percent}} of the time. A thug there who has only a {{input.targets.0.defense.attribute}} of innate
        defense is hit {{reply.targets.0.hit:percent}} of the time. His partner, who dodges with
        {{input.targets.1.defense.attribute}} + {{input.targets.1.defense.skill}}, is hit
        {{reply.targets.1.hit:percent}} of the time.

- id: autofire-damage
  kind: ruling
  title: Damage from autofire
  under: autofire
  origin: ruling
  prose: |
    The margin of an [[autofire|autofire]] hit is the amount by which the defense fell short of {{autofire.defense}}.
    Split that margin as [[basic-damage|basic damage]], and add the weapon's damage die.

    Cover and poor light add to each target's defense. You cannot make a [[called-shots|called shot]] with autofire.

- id: autofire-rounds
  title: Rounds used by autofire
  under: autofire
  origin: book
  values: {rounds: null}
  prose: |
    Look up in the published rulebook how many rounds [[autofire|autofire]] uses. The calculators count those rounds
    only if your group adds the number to its house rules.

- id: empty-magazine
  kind: ruling
  title: An empty magazine
  under: single-shot
  origin: ruling
  prose: |
    When a calculator gives the odds over several turns, the attacker stops firing once the [[rate-of-fire|magazine]] is
    empty, and does not reload.
  source_note: |
    No source says how long reloading takes.

- id: covering
  title: Covering
  origin: document
  aliases: [Ready action, Readied action, Overwatch, Hold an action, Covering fire]
  prose: |
    To cover a person or a place, you ready an action. You hold your attack, and make it when the thing that you are
    waiting for happens.

- id: threatening
  title: Threatening
  origin: document
  aliases: [At gunpoint, At knifepoint, Hostage, Hold up, Stick up]
  values: {steps: 2}
  prose: |
    When you hold someone at gunpoint or knifepoint and they take an action, you can attack immediately, regardless of
    [[turn-order|initiative order]]. This is a free attack, and it gains {{steps:+}} skill [[steps|steps]].

    ::calculator serenity.attack {threatening: true, range: point-blank}
  examples:
    - calculator: serenity.attack
      input: {attack: {attribute: d8, skill: d6}, weapon: pistol, defense: {attribute: d6, skill: d6}, defends: innate, threatening: true}
      text: |
        You have a pistol on a smuggler, and he reaches for his own. You shoot first, and your Guns
        {{input.attack.skill}} becomes a {{reply.actions.0.pool.second.die}}. You hit {{reply.hit:percent}} of the time.

- id: crowd
  title: Firing into a crowd
  origin: document
  aliases: [Firing into melee, Shooting into melee, Friendly fire]
  values: {steps: -2}
  prose: |
    If you shoot at someone who is in a hand-to-hand fight, your attack takes {{steps:+}} skill [[steps|steps]].

    ::calculator serenity.attack {crowd: true}
  examples:
    - calculator: serenity.attack
      input: {attack: {attribute: d8, skill: d6}, weapon: pistol, defense: {attribute: d6, skill: d6}, defends: innate, crowd: true}
      variants: {alone: {crowd: false}}
      text: |
        A thug is wrestling with your pilot. Your Guns {{input.attack.skill}} becomes a
        {{reply.actions.0.pool.second.die}}, and your chance to hit him goes from {{alone.reply.hit:percent}} to
        {{reply.hit:percent}}.

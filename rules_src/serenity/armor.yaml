- id: armor
  kind: page
  title: Armor
  origin: public
  sources: [sen, wnc2]
  aliases: [Armor list, Armor table, Protective gear, Body armor]
  values:
    order: 72
    view: table
    facts:
      rating: Rating
      agility_steps: Agility steps
      alertness_steps: Alertness steps
      cost: Credits
      weight: Weight
      availability: Sold
  prose: |
    Armor [[armor-rating|subtracts its rating from the damage of each hit]]. The heavier kinds also lower your
    Agility or Alertness by some [[steps|steps]] while you wear them.
  source_note: |
    The cheat sheet lost this list. Two fan sources agree on everything but the weights, which only one of them
    gives.

- id: ballistic-mesh
  kind: armor
  title: Ballistic mesh
  origin: public
  sources: [sen, wnc2]
  aliases: [Mesh, Bulletproof vest]
  values:
    rating: 1 W
    agility_steps: 0
    alertness_steps: 0
    cost: 46
    weight: 4
    availability: Core worlds
    bullets_to_stun: 8
  prose: |
    This light mesh is made to stop bullets, and does not slow you down. After its rating comes off a hit from an
    ordinary bullet, up to {{bullets_to_stun}} of the remaining Wounds [[wounds-to-stun|turn into Stun]].
  source_note: |
    One source converts 8 Wounds, and the other converts all of them. You can change the number in the calculators.

- id: chameleon-suit
  kind: armor
  title: Chameleon suit
  origin: public
  sources: [sen, wnc2]
  values: {rating: 1 W, agility_steps: 0, alertness_steps: 0, cost: 40, weight: 17, availability: Illegal}
  prose: |
    This camouflage suit helps its wearer to blend into the background. It gives a little protection, and does not
    slow you down.

- id: infantry-helmet
  kind: armor
  title: Infantry helmet
  origin: public
  sources: [sen, wnc2]
  aliases: ["Helmet, infantry", Helmet]
  values:
    rating: 4 W
    agility_steps: 0
    alertness_steps: -1
    cost: 16
    weight: 2
    availability: Everywhere
    head_only: true
  prose: |
    This is a common soldier's helmet. It protects you [[several-armors|only against a hit to the head]], and it
    lowers your Alertness while you wear it.

- id: squad-helmet
  kind: armor
  title: Squad helmet
  origin: public
  sources: [sen, wnc2]
  aliases: ["Helmet, squad"]
  values:
    rating: 4 W
    agility_steps: 0
    alertness_steps: -2
    cost: 35
    weight: 3
    availability: Core worlds
    head_only: true
  prose: |
    This military helmet protects as well as an [[infantry-helmet|infantry helmet]], but lowers your Alertness more.
    It counts [[several-armors|only against a hit to the head]].

- id: nbc-mask
  kind: armor
  title: NBC mask
  origin: public
  sources: [sen, wnc2]
  aliases: ["Mask, NBC", Gas mask]
  values:
    rating: 2 W
    agility_steps: 0
    alertness_steps: -3
    cost: 8
    weight: 3
    availability: Core worlds
    head_only: true
  prose: |
    This mask is made for nuclear, biological and chemical hazards, and it is hard to see or hear in. As armor, it
    counts [[several-armors|only against a hit to the head]].

- id: nbc-body-suit
  kind: armor
  title: NBC body suit
  origin: public
  sources: [sen, wnc2]
  aliases: [Hazmat suit]
  values: {rating: 2 W, agility_steps: -2, alertness_steps: -2, cost: 32, weight: 14, availability: Core worlds}
  prose: |
    This sealed suit is made for nuclear, biological and chemical hazards. It gives some protection in a fight, but
    lowers both your Agility and your Alertness.

- id: plate-vest
  kind: armor
  title: Plate vest
  origin: public
  sources: [sen, wnc2]
  values:
    rating: 4 W
    agility_steps: -1
    alertness_steps: 0
    cost: 30
    weight: 10
    availability: Everywhere
    torso_to_stun: true
  prose: |
    This vest covers your torso with rigid plates, and lowers your Agility. After its rating comes off a hit to the
    torso, the remaining Wounds [[wounds-to-stun|turn into Stun]].
  source_note: |
    Only one of the two sources turns the Wounds into Stun.

- id: riot-gear
  kind: armor
  title: Riot gear
  origin: public
  sources: [sen, wnc2]
  values:
    rating: 3 W
    agility_steps: -1
    alertness_steps: -1
    cost: 92
    weight: 24
    availability: Core worlds
    bullets_to_stun: 8
  prose: |
    Police wear this padded armor to face crowds. It lowers your Agility and your Alertness. After its rating comes
    off a hit from an ordinary bullet, up to {{bullets_to_stun}} of the remaining Wounds
    [[wounds-to-stun|turn into Stun]].
  source_note: |
    Only one of the two sources has it work like [[ballistic-mesh|ballistic mesh]] against bullets.

- id: tactical-suit
  kind: armor
  title: Tactical suit
  origin: public
  sources: [sen, wnc2]
  values: {rating: 5 W, agility_steps: -2, alertness_steps: 0, cost: 110, weight: 18, availability: Illegal}
  prose: |
    This is full military body armor. It stops a lot of damage, but its bulk lowers your Agility.

- id: vacuum-suit
  kind: armor
  title: Vacuum suit
  origin: public
  sources: [sen, wnc2]
  aliases: [Space suit, Vac suit]
  values: {rating: 2 W, agility_steps: -2, alertness_steps: -2, cost: 67, weight: 35, availability: Everywhere}
  prose: |
    This suit keeps you alive in [[space|space]]. It gives some protection in a fight, but lowers both your Agility
    and your Alertness.

- id: armor-rating
  kind: ruling
  title: What armor stops
  origin: ruling
  sources: [sr1c, wnc2]
  aliases: [Armor rating, Damage reduction, Does armor stop Stun, Soak]
  prose: |
    When you are hit, add up all the Wounds, both from the attack's margin and from the weapon's die. Then subtract
    your armor's rating. A rating that is marked W, such as 4 W, stops only Wounds. A rating with no letter, such as
    4, stops Wounds first, and any points that are left over stop Stun.

    ::calculator serenity.damage {armor: plate-vest}
  examples:
    - calculator: serenity.damage
      input: {weapon: pistol, attack_total: 13, defense_total: 7, weapon_roll: 4}
      variants: {armored: {armor: tactical-suit}}
      when:
        armored.reply.wounds: {below: "{{reply.wounds}}"}
        armored.reply.stun: "{{reply.stun}}"
      text: |
        A pistol shot would deal {{reply.stun}} Stun and {{reply.wounds:count Wound}}. A tactical suit has a rating of
        {{tactical-suit.rating}}, so its wearer takes the same Stun but only {{armored.reply.wounds:count Wound}}.

- id: several-armors
  kind: ruling
  title: Wearing several armors
  under: armor-rating
  origin: ruling
  aliases: [Stacking armor, Does armor stack, Helmets]
  prose: |
    If you wear several pieces of armor, only the best rating counts. A helmet or a mask counts only against a hit
    to the head. You take the step penalties of every piece that you wear. Armor also works against explosions.

- id: wounds-to-stun
  kind: ruling
  title: Armor that turns Wounds into Stun
  under: armor-rating
  origin: ruling
  sources: [sen, wnc2]
  prose: |
    Subtract the armor's rating first, and then turn the remaining Wounds into Stun. [[ballistic-mesh]] and
    [[riot-gear|riot gear]] do this against bullets, which include a [[shotgun|shotgun's]] pellets. A
    [[plate-vest|plate vest]] does it against any hit to the torso. Every attack hits the torso unless it is aimed
    somewhere else or is an explosion.

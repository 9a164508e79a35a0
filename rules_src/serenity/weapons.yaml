- id: weapons
  kind: page
  title: Weapons
  origin: public
  sources: [sen, wnc1, tsd, ccs]
  aliases: [Weapon list, Weapons table]
  values:
    order: 70
    view: table
    facts:
      type: Type
      damage: Damage
      increment: Increment (ft)
      rate: Rate of fire
      magazine: Magazine
      cost: Credits
      weight: Weight
      availability: Sold
  prose: |
    This list gives the damage, range and price of guns, blades and explosives. The letter after the damage dice is
    the [[damage-types|type of damage]]: W for Wounds, S for Stun, and B for Basic, which is split between the two.
    Every calculator also accepts a weapon that you type in.
  source_note: |
    The cheat sheet lost its gear list, so these numbers come from fan programs and campaign pages. None of them
    gives the unit of weight.

- id: unarmed
  kind: weapon
  title: Unarmed
  origin: document
  aliases: [Fists, Fist, Bare hands, Punch, Kick]
  values: {type: unarmed, skill: Unarmed Combat, specialty: Brawling}
  prose: |
    You fight with your fists and feet. An [[unarmed-attack|unarmed attack]] has [[stun-weapons|no damage die]], so
    the target takes only the amount by which you beat their defense, as Stun.

- id: bow
  kind: weapon
  title: Bow
  origin: public
  sources: [sen, tsd]
  aliases: [Bow and arrow]
  values:
    type: ranged
    damage: d4 W
    increment: 70
    rate: 1
    cost: 6
    weight: 6
    availability: Everywhere
    skill: Ranged Weapons
    specialty: Bows
  prose: |
    A bow shoots arrows, and is sold on every world. You roll [[ranged-weapons]] to use it.
  source_note: |
    One house-ruled table raises its damage to d6.

- id: crossbow
  kind: weapon
  title: Crossbow
  origin: public
  sources: [sen, tsd]
  values:
    type: ranged
    damage: d4 W
    increment: 150
    rate: 1
    cost: 8
    weight: 13
    availability: Everywhere
    skill: Ranged Weapons
    specialty: Crossbows
    turns_per_shot: 2
  prose: |
    A crossbow reaches farther than a [[bow|bow]], but is slow to load. You can shoot it once in every
    {{turns_per_shot}} turns.
  source_note: |
    One house-ruled table raises its damage to d6.

- id: powered-crossbow
  kind: weapon
  title: Powered crossbow
  origin: public
  sources: [sen, tsd]
  aliases: ["Crossbow, powered"]
  values:
    type: ranged
    damage: d4 W
    increment: 175
    rate: 2
    magazine: 6
    cost: 24
    weight: 15
    availability: Core worlds
    skill: Ranged Weapons
    specialty: Crossbows
  prose: |
    This crossbow draws its own string and holds {{magazine}} bolts, so you can shoot it {{rate:count time}} in a
    turn.
  source_note: |
    One house-ruled table raises its damage to d6.

- id: derringer
  kind: weapon
  title: Derringer
  origin: public
  sources: [sen, tsd]
  values:
    type: ranged
    damage: d4 W
    increment: 30
    rate: 1
    magazine: 2
    cost: 14
    weight: 1
    availability: Everywhere
    skill: Guns
    specialty: Pistols
    special: [bullets]
  prose: |
    A derringer is a pocket pistol for close range. It holds only {{magazine:count round}}.

- id: grenade-launcher
  kind: weapon
  title: Grenade launcher
  origin: public
  sources: [sen]
  values:
    type: ranged
    increment: 40
    rate: 1
    magazine: 8
    cost: 106
    weight: 12
    availability: Illegal
    skill: Guns
    specialty: Grenade launchers
    range_penalty_times: 2
  prose: |
    This gun fires grenades. It has no damage of its own: the grenade that you load makes an
    [[explosions|explosion]] where it lands. Multiply its [[range|range]] penalties by {{range_penalty_times}}.

- id: pistol
  kind: weapon
  title: Pistol
  origin: public
  sources: [sen, tsd, ccs]
  aliases: [Handgun, Revolver, Sidearm]
  values:
    type: ranged
    damage: d6 W
    increment: 100
    rate: 3
    magazine: 8
    cost: 18
    weight: 2
    availability: Everywhere
    skill: Guns
    specialty: Pistols
    special: [bullets]
  prose: |
    A pistol is the ordinary handgun that most crews carry. It holds {{magazine:count round}}, and you can fire it
    up to {{rate:count time}} in a turn.
  source_note: |
    One house-ruled table gives it 12 rounds, and one version of Character Crucible charges 22 credits.

- id: laser-pistol
  kind: weapon
  title: Laser pistol
  origin: public
  sources: [sen]
  aliases: ["Pistol, laser", Laser]
  values:
    type: ranged
    damage: d10 W
    increment: 100
    rate: 3
    magazine: 10
    cost: 330
    weight: 1.5
    availability: Illegal
    skill: Guns
    specialty: Energy weapons
    special: [burns]
  prose: |
    This costly handgun fires a beam instead of a bullet. The Wounds that it deals are [[burns|burns]], which heal
    slowly.

- id: rifle
  kind: weapon
  title: Rifle
  origin: public
  sources: [sen, tsd, ccs]
  values:
    type: ranged
    damage: d8 W
    increment: 225
    rate: 3
    magazine: 30
    cost: 30
    weight: 9
    availability: Everywhere
    skill: Guns
    specialty: Rifles
    special: [bullets]
  prose: |
    A rifle is a long gun that hits harder and reaches farther than a [[pistol|pistol]]. It holds
    {{magazine:count round}}.
  source_note: |
    One house-ruled table gives it an increment of 300 ft, and one version of Character Crucible charges 46 credits.

- id: assault-rifle
  kind: weapon
  title: Assault rifle
  origin: public
  sources: [sen, tsd]
  aliases: ["Rifle, assault"]
  values:
    type: ranged
    damage: d8 W
    increment: 150
    rate: 3
    magazine: 40
    cost: 40
    weight: 11
    availability: Illegal
    skill: Guns
    specialty: Assault rifles
    special: [bullets]
    burst: true
  prose: |
    This is an automatic military rifle. Besides single shots, it can fire a [[burst|burst]] or spray an area with
    [[autofire|autofire]].
  source_note: |
    One house-ruled table gives it an increment of 200 ft.

- id: sniper-rifle
  kind: weapon
  title: Sniper rifle
  origin: public
  sources: [sen, tsd]
  aliases: ["Rifle, sniper"]
  values:
    type: ranged
    damage: d8 W
    increment: 1000
    rate: 3
    magazine: 20
    cost: 160
    weight: 15
    availability: Core worlds
    skill: Guns
    specialty: Rifles
    special: [bullets]
  prose: |
    This rifle is built for very long shots. Its range increment is {{increment}} ft when you brace it and use the
    scope. Otherwise, use the {{rifle.increment}} ft of an ordinary [[rifle|rifle]].
  source_note: |
    One house-ruled table gives it d10 damage, a rate of 2, a magazine of 10 and an unbraced increment of 300 ft.

- id: sonic-rifle
  kind: weapon
  title: Sonic rifle
  origin: public
  sources: [sen]
  aliases: ["Rifle, sonic"]
  values:
    type: ranged
    damage: d8 S
    increment: 15
    rate: 2
    magazine: 50
    cost: 140
    weight: 6
    availability: Illegal
    skill: Guns
    specialty: Energy weapons
  prose: |
    This short-range gun knocks people down with a blast of sound. Its damage die deals Stun, but the amount by
    which you beat the defense is [[stun-weapons|still split]] between Stun and Wounds.

- id: shotgun
  kind: weapon
  title: Shotgun
  origin: public
  sources: [sen, tsd, ccs]
  values:
    type: ranged
    damage: d10 W
    increment: 10
    rate: 2
    magazine: 10
    cost: 50
    weight: 10
    availability: Everywhere
    skill: Guns
    specialty: Shotguns
    special: [bullets]
  prose: |
    A shotgun does heavy damage up close. Its range increment is only {{increment}} ft, so it soon loses accuracy
    with distance.
  source_note: |
    One house-ruled table gives it an increment of 40 ft, and one version of Character Crucible charges 42 credits.

- id: submachine-gun
  kind: weapon
  title: Submachine gun
  origin: public
  sources: [sen, tsd]
  aliases: [SMG]
  values:
    type: ranged
    damage: d6 W
    increment: 60
    rate: 3
    magazine: 35
    cost: 36
    weight: 4
    availability: Illegal
    skill: Guns
    specialty: Machine guns
    special: [bullets]
    burst: true
  prose: |
    This is a compact automatic gun. Besides single shots, it can fire a [[burst|burst]] or spray an area with
    [[autofire|autofire]].

- id: security-baton
  kind: weapon
  title: Security baton
  origin: public
  sources: [sen, wnc1]
  aliases: ["Baton, security", Baton]
  values:
    type: melee
    damage: d2 S
    cost: 1.2
    weight: 2
    availability: Everywhere
    skill: Melee Weapon Combat
    specialty: Clubs
  prose: |
    Guards carry this light stick to subdue people. Its damage die deals Stun, but the amount by which you beat the
    defense is [[stun-weapons|still split]] between Stun and Wounds.

- id: stun-baton
  kind: weapon
  title: Stun baton
  origin: public
  sources: [sen, wnc1]
  aliases: ["Baton, stun"]
  values:
    type: melee
    damage: d2 S
    cost: 12
    weight: 2
    availability: Core worlds
    skill: Melee Weapon Combat
    specialty: Clubs
    special: [all-stun]
  prose: |
    This baton delivers an electric shock. [[stun-weapons|All of its damage is Stun]], including the amount by which
    you beat the defense.

- id: brass-knuckles
  kind: weapon
  title: Brass knuckles
  origin: public
  sources: [sen, wnc1]
  aliases: [Knuckle duster]
  values: {type: melee, cost: 0.8, weight: 1, availability: Everywhere, skill: Unarmed Combat, specialty: Brawling}
  prose: |
    You wear these metal rings over your fist, and roll [[unarmed-combat]] to hit with them. They have no listed
    damage, so agree on it with your game master and type it into the calculators.
  source_note: |
    The sources mark their damage as special, and do not give the rule.

- id: club
  kind: weapon
  title: Club
  origin: public
  sources: [sen, wnc1]
  values:
    type: melee
    damage: d6 B
    cost: 0.2
    weight: 3
    availability: Everywhere
    skill: Melee Weapon Combat
    specialty: Clubs
  prose: |
    A club is any heavy stick. Its damage die deals Basic damage, which is split between Stun and Wounds.

- id: hatchet
  kind: weapon
  title: Hatchet
  origin: public
  sources: [sen, wnc1]
  aliases: [Axe]
  values: {type: melee, damage: d6 W, cost: 16, weight: 4, availability: Everywhere, skill: Melee Weapon Combat}
  prose: |
    A hatchet is a small axe that you swing with one hand. Its damage die deals Wounds.

- id: combat-knife
  kind: weapon
  title: Combat knife
  origin: public
  sources: [sen, wnc1]
  aliases: ["Knife, combat", Knife]
  values:
    type: melee
    damage: d4 W
    cost: 1.6
    weight: 1
    availability: Everywhere
    skill: Melee Weapon Combat
    specialty: Knives
  prose: |
    This knife is made for fighting, and is cheap and light. Its damage die deals Wounds.

- id: utility-knife
  kind: weapon
  title: Utility knife
  origin: public
  sources: [sen, wnc1]
  aliases: ["Knife, utility"]
  values:
    type: melee
    damage: d2 W
    cost: 0.8
    availability: Everywhere
    skill: Melee Weapon Combat
    specialty: Knives
  prose: |
    This small knife is meant as a tool. In a fight it does less damage than a [[combat-knife|combat knife]].

- id: machete
  kind: weapon
  title: Machete
  origin: public
  sources: [sen, wnc1]
  values:
    type: melee
    damage: d4 W
    cost: 3.2
    weight: 3
    availability: Everywhere
    skill: Melee Weapon Combat
    specialty: Swords
  prose: |
    A machete is a broad blade for clearing brush. You fight with it as you would with a sword.

- id: combat-sword
  kind: weapon
  title: Combat sword
  origin: public
  sources: [sen, wnc1]
  aliases: ["Sword, combat", Sword]
  values:
    type: melee
    damage: d6 W
    cost: 24
    weight: 6
    availability: Everywhere
    skill: Melee Weapon Combat
    specialty: Swords
  prose: |
    This heavy sword is made for battle. Its damage die deals Wounds.

- id: gentlemans-sword
  kind: weapon
  title: Gentleman's sword
  origin: public
  sources: [sen, wnc1]
  aliases: ["Sword, gentleman's", Rapier]
  values:
    type: melee
    damage: d4 W
    cost: 26
    weight: 1
    availability: Core worlds
    skill: Melee Weapon Combat
    specialty: Swords
  prose: |
    The wealthy wear this slim sword and duel with it. It is lighter than a [[combat-sword|combat sword]], and does
    less damage.

- id: chemplast-charge
  kind: weapon
  title: ChemPlast charge
  origin: public
  sources: [sen]
  aliases: [ChemPlast, Plastic explosive]
  values:
    type: explosive
    damage: 3d12 W
    increment: 5
    cost: 6
    weight: 1
    availability: Illegal
    skill: Heavy Weapons
    specialty: Demolitions
  prose: |
    This is a plastic explosive that you set in place. Its [[explosions|blast]] does full damage within
    {{increment}} ft.

- id: concussion-grenade
  kind: weapon
  title: Concussion grenade
  origin: public
  sources: [sen]
  aliases: ["Grenade, concussion"]
  values:
    type: explosive
    damage: 4d6 B
    increment: 10
    cost: 1.4
    weight: 1
    availability: Illegal
    skill: Ranged Weapons
    specialty: Grenade
  prose: |
    This grenade batters people with a shock wave. Everyone within {{increment}} ft takes its full Basic damage,
    which is split between Stun and Wounds.

- id: flashbang-grenade
  kind: weapon
  title: Flashbang grenade
  origin: public
  sources: [sen]
  aliases: ["Grenade, flashbang", Flashbang]
  values:
    type: explosive
    damage: 2d6 B
    increment: 5
    cost: 0.8
    weight: 1
    availability: Illegal
    skill: Ranged Weapons
    specialty: Grenade
  prose: |
    This grenade goes off with a blinding flash and a loud bang. Besides doing its damage, it dazes everyone within
    20 ft. The game master decides what being dazed does.
  source_note: |
    The source says that it stuns people within that distance, and does not give the rule.

- id: fragmentation-grenade
  kind: weapon
  title: Fragmentation grenade
  origin: public
  sources: [sen]
  aliases: ["Grenade, fragmentation", Frag grenade, Grenade]
  values:
    type: explosive
    damage: 5d6 W
    increment: 15
    cost: 1.8
    weight: 1
    availability: Illegal
    skill: Ranged Weapons
    specialty: Grenade
  prose: |
    This grenade throws metal splinters in every direction. Everyone within {{increment}} ft takes its full damage
    as Wounds.

- id: gas-grenade
  kind: weapon
  title: Gas grenade
  origin: public
  sources: [sen]
  aliases: ["Grenade, gas"]
  values:
    type: explosive
    damage: 3d6 S
    increment: 5
    cost: 1.2
    weight: 1
    availability: Illegal
    skill: Ranged Weapons
    specialty: Grenade
  prose: |
    This grenade releases a gas that knocks people out. Everyone within {{increment}} ft takes its full damage as
    Stun.

- id: smoke-grenade
  kind: weapon
  title: Smoke grenade
  origin: public
  sources: [sen]
  aliases: ["Grenade, smoke"]
  values:
    type: explosive
    damage: d4 S
    increment: 20
    cost: 0.6
    weight: 1
    availability: Core worlds
    skill: Ranged Weapons
    specialty: Grenade
  prose: |
    This grenade fills an area with smoke. It deals a little Stun, and the smoke makes targets
    [[vision|harder to hit]].

- id: mining-charge
  kind: weapon
  title: Mining charge
  origin: public
  sources: [sen]
  values:
    type: explosive
    damage: 5d10 B
    increment: 2
    cost: 20
    weight: 5
    availability: Everywhere
    skill: Heavy Weapons
    specialty: Demolitions
  prose: |
    Miners set this charge to break rock, so it is legal to buy. Its [[explosions|blast]] is powerful, but does full
    damage only within {{increment}} ft.

- id: seeker-missile
  kind: weapon
  title: Seeker missile
  origin: public
  sources: [sen]
  values:
    type: explosive
    damage: 2d8 W
    increment: 5
    cost: 95
    weight: 4
    availability: Illegal
    skill: Heavy Weapons
    specialty: Rocket launchers
  prose: |
    This small missile flies to its target and [[explosions|explodes]]. It does full damage within {{increment}} ft.

- id: squadkiller
  kind: weapon
  title: Squadkiller
  origin: public
  sources: [sen]
  values:
    type: explosive
    damage: 4d12 W
    increment: 15
    cost: 48
    weight: 8
    availability: Illegal
    skill: Heavy Weapons
    specialty: Demolitions
  prose: |
    This military explosive is set as a trap for groups of soldiers. Everyone within {{increment}} ft takes its full
    damage as Wounds.

- id: rate-of-fire
  title: Rate of fire and magazine
  origin: public
  sources: [sen]
  aliases: [ROF, Shots per turn, How many shots, Reload, Reloading]
  prose: |
    A weapon's rate of fire is the most attacks that you can make with it in one turn. Each attack is a separate
    [[actions|action]]. Its magazine is the number of rounds that it holds before you must reload.

- id: ammunition
  title: Ammunition
  origin: public
  sources: [wnc3, rpnp]
  aliases: [Ammo, Bullets, Rounds, Out of ammo]
  values: {rounds: 10, credits: 0.2}
  prose: |
    You buy ammunition separately from a gun. It costs about {{credits}} credits for {{rounds}} rounds.

- id: burst-weapons
  kind: ruling
  title: Which guns fire bursts
  under: rate-of-fire
  origin: ruling
  sources: [tsd]
  prose: |
    The [[submachine-gun|submachine gun]] and the [[assault-rifle|assault rifle]] can fire a [[burst|burst]] or use
    [[autofire|autofire]]. To let another weapon do so, change "Fires bursts" in its details.
  source_note: |
    We did not find the book's list of automatic weapons, so we follow one house-ruled table.

- id: weapon-skills
  kind: ruling
  title: The skill for each weapon
  under: weapons
  origin: ruling
  prose: |
    When a saved character attacks, the calculators roll the skill and specialty that fit the weapon best, such as
    Guns and Pistols for a [[pistol|pistol]]. You can choose another skill in the weapon's details. To punch,
    [[block|block]], [[feint|feint]] or [[grapple|grapple]], they roll the character's best fighting skill or
    specialty that fits.

    A weapon of your own rolls Melee Weapon Combat if its type is melee. If it has no type, it rolls that skill when
    its name includes a melee weapon, as "boarding axe" does. Otherwise it rolls Guns.

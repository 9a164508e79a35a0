- id: skills
  kind: page
  title: Skills
  origin: document
  values: {order: 24, facts: {area: Area, attribute: Often with}}
  prose: |
    Skills are what your character has been trained to do. Buy a [[skill-costs|general skill]] first, and then add
    [[specialty-costs|specialties]] to get bigger dice in narrow parts of it. Your game master may allow specialties
    that are not listed here.
  source_note: |
    The skills and specialties are from the cheat sheet. The area and the usual attribute of each skill are this site's
    suggestions.

- id: animal-handling
  kind: skill
  title: Animal Handling
  origin: document
  values:
    area: Outdoors
    attribute: alertness
    specialties: [Animal Training, Riding, Veterinary, Zoology]
  prose: |
    Use this skill to train, ride and treat animals. Its specialties are {{specialties}}.

- id: artistry
  kind: skill
  title: Artistry
  origin: document
  aliases: [Art]
  values:
    area: Learning
    attribute: intelligence
    specialties: [Appraisal, Cooking, Forgery, Painting, Photography, Poetry, Sculpting, Writing]
  prose: |
    Use this skill to create works of art and judge them. Its specialties are {{specialties}}.

- id: athletics
  kind: skill
  title: Athletics
  origin: document
  values:
    area: Physical
    attribute: agility
    specialties: [Climbing, Contortion, Dodge, Juggling, Jumping, Gymnastics, Riding, Running, Swimming, Weight
      Lifting]
    also: any one sport
  prose: |
    Use this skill to run, climb, swim and dodge. Its specialties are {{specialties}}, or {{also}}.

- id: covert
  kind: skill
  title: Covert
  origin: document
  values:
    area: Physical
    attribute: agility
    specialties: [Camouflage, Disable Devices, Forgery, Open Locks, Sleight of Hand, Stealth, Streetwise,
      Surveillance]
  prose: |
    Use this skill to move unseen and get past locks and guards. Its specialties are {{specialties}}.

- id: craft
  kind: skill
  title: Craft
  origin: document
  aliases: [Crafting]
  values:
    area: Technical
    attribute: intelligence
    specialties: [Architecture, Blacksmithing, Carpentry, Cooking, Leatherworking, Metal Working, Pottery, Sewing]
  prose: |
    Use this skill to make useful things by hand. Its specialties are {{specialties}}.

- id: discipline
  kind: skill
  title: Discipline
  origin: document
  values:
    area: Social
    attribute: willpower
    specialties: [Concentration, Interrogation, Intimidation, Leadership, Mental Resistance, Morale]
  prose: |
    Use this skill to keep your nerve and to command others. Its specialties are {{specialties}}.

- id: guns
  kind: skill
  title: Guns
  origin: document
  aliases: [Firearms]
  values:
    area: Combat
    attribute: agility
    specialties: [Assault Rifles, Energy Weapons, Grenade Launchers, Gunsmithing, Machine Guns, Pistols, Rifles,
      Shotguns]
  prose: |
    Use this skill to shoot and repair firearms. Its specialties are {{specialties}}.

- id: heavy-weapons
  kind: skill
  title: Heavy Weapons
  origin: document
  values:
    area: Combat
    attribute: agility
    specialties: [Artillery, Catapults, Demolitions, Mounted Guns, Repair Heavy Weapons, Rocket Launchers, Ship's
      Cannons, Siege Weapons]
  prose: |
    Use this skill to operate artillery, launchers and mounted guns. Its specialties are {{specialties}}.

- id: influence
  kind: skill
  title: Influence
  origin: document
  aliases: [Lie to someone, Talk your way out, Bluff and haggle]
  values:
    area: Social
    attribute: willpower
    specialties: [Administration, Barter, Bureaucracy, Conversation, Counseling, Interrogation, Intimidation,
      Leadership, Marketing, Persuasion, Politics, Seduction, Streetwise]
  prose: |
    Use this skill to persuade people and bargain with them. Its specialties are {{specialties}}.

- id: knowledge
  kind: skill
  title: Knowledge
  origin: document
  values:
    area: Learning
    attribute: intelligence
    specialties: [Appraisal, Cultures, History, Law, Literature, Philosophy, Religion, Sports]
  prose: |
    Use this skill to recall what you have studied. Its specialties are {{specialties}}.

- id: linguist
  kind: skill
  title: Linguist
  origin: document
  aliases: [Linguistics, Languages]
  values:
    area: Learning
    attribute: intelligence
    also: any one language
  prose: |
    Use this skill to speak and read other languages. A specialty is {{also}}.

- id: mechanical-engineering
  kind: skill
  title: Mechanical Engineering
  origin: document
  aliases: [Mech Eng, Mechanics]
  values:
    area: Technical
    attribute: intelligence
    specialties: [Create Mechanical Devices, Machinery Maintenance, Mechanical Repairs, Fix Mechanical Security
      Systems, Plumbing]
  prose: |
    Use this skill to build and repair machines. Its specialties are {{specialties}}.

- id: medical-expertise
  kind: skill
  title: Medical Expertise
  origin: document
  aliases: [Medicine, Medical]
  values:
    area: Learning
    attribute: intelligence
    specialties: [Dentistry, Forensics, General Practice, Internal Medicine, Neurology, Pharmaceuticals, Physiology,
      Psychiatry, Rehabilitation, Surgery, Toxicology, Veterinary Medicine]
  prose: |
    Use this skill to diagnose and treat illness and injury. Its specialties are {{specialties}}.

- id: melee-weapon-combat
  kind: skill
  title: Melee Weapon Combat
  origin: document
  aliases: [Melee, Melee Weapons, Melee Combat]
  values:
    area: Combat
    attribute: agility
    specialties: [Clubs, Knives, Melee Weapon Smithing, Nunchaku, Pole Arms, Swords, Whips]
  prose: |
    Use this skill to fight hand to hand with a weapon. Its specialties are {{specialties}}.

- id: perception
  kind: skill
  title: Perception
  origin: document
  values:
    area: Physical
    attribute: alertness
    specialties: [Deduction, Empathy, Gambling, Hearing, Intuition, Investigation, Read Lips, Search, Sight, Smell,
      Tactics, Taste, Tracking]
  prose: |
    Use this skill to notice things and understand what they mean. Its specialties are {{specialties}}.

- id: performance
  kind: skill
  title: Performance
  origin: document
  aliases: [Perform]
  values:
    area: Social
    attribute: willpower
    specialties: [Acting, Dancing, Costuming, Instruments, Mimicry, Oratory, Singing]
  prose: |
    Use this skill to entertain an audience. Its specialties are {{specialties}}.

- id: pilot
  kind: skill
  title: Pilot
  origin: document
  aliases: [Piloting, Fly a ship]
  values:
    area: Vehicles
    attribute: agility
    specialties: [Aerial Vehicles, Astrogation, Astronomy, Astrophysics, Space Survival]
    also: one type of ship, such as gunships or shuttles
  prose: |
    Use this skill to fly aircraft and spaceships. Its specialties are {{specialties}}, or {{also}}.

- id: planetary-vehicles
  kind: skill
  title: Planetary Vehicles
  origin: document
  aliases: [Driving]
  values:
    area: Vehicles
    attribute: agility
    specialties: [Aquatic Navigation, Cars, Equestrian, Ground Vehicle Repair, Industrial Vehicles, Land Navigation,
      Large Ground Transports]
    also: one type of boat
  prose: |
    Use this skill to drive vehicles on land and water. Its specialties are {{specialties}}, or {{also}}.

- id: ranged-weapons
  kind: skill
  title: Ranged Weapons
  origin: document
  aliases: [Ranged Weapon Combat]
  values:
    area: Combat
    attribute: agility
    specialties: [Blowgun, Bows, Crossbows, Darts, Grenade, Javelin, Ranged Weaponsmithing, Slings, Throwing Axes,
      Throwing Knives]
  prose: |
    Use this skill to attack with bows, slings and thrown weapons. Its specialties are {{specialties}}.

- id: scientific-expertise
  kind: skill
  title: Scientific Expertise
  origin: document
  aliases: [Science]
  values:
    area: Learning
    attribute: intelligence
    specialties: [Earth Sciences, Historical Sciences, Life Sciences, Mathematical Sciences]
  prose: |
    Use this skill to understand and apply the sciences. Its specialties are {{specialties}}.

- id: survival
  kind: skill
  title: Survival
  origin: document
  values:
    area: Outdoors
    attribute: alertness
    specialties: [Aerial Survival, Aquatic Survival, General Navigation, Land Survival, Nature, Space Survival,
      Tracking, Trapping]
    also: one environment or condition, such as zero-G, heat or cold
  prose: |
    Use this skill to stay alive in the wild, far from help. Its specialties are {{specialties}}, or {{also}}.

- id: technical-engineering
  kind: skill
  title: Technical Engineering
  origin: document
  aliases: [Tech Eng]
  values:
    area: Technical
    attribute: intelligence
    specialties: [Communication Systems, Computer Programming, Hacking, Create/Alter Technical Devices, Demolitions,
      Electronics, Technical Repair, Technical Security Systems]
  prose: |
    Use this skill to work with computers, electronics and communications. Its specialties are {{specialties}}.

- id: unarmed-combat
  kind: skill
  title: Unarmed Combat
  origin: document
  aliases: [Unarmed]
  values:
    area: Combat
    attribute: agility
    specialties: [Boxing, Brawling, Judo, Karate, Kung Fu, Wrestling]
  prose: |
    Use this skill to fight with punches, kicks and holds. Its specialties are {{specialties}}.

- id: usual-attributes
  kind: ruling
  title: Which attribute goes with a skill
  origin: ruling
  prose: |
    You can roll any [[attributes|attribute]] with any skill, and the game master chooses the one that fits the action.
    The builder and the play sheet start with the attribute that is most often used with each skill.

- id: trained-only
  kind: ruling
  title: Skills that need training
  under: skills
  origin: ruling
  sources: [sen]
  aliases: [Skilled only, Not usable untrained]
  values:
    applies: false
    skills: [linguist, mechanical-engineering, medical-expertise, pilot, scientific-expertise, technical-engineering]
  prose: |
    As a house rule, your group can forbid [[untrained|untrained rolls]] of [[linguist]], [[mechanical-engineering]],
    [[medical-expertise]], [[pilot]], [[scientific-expertise]] and [[technical-engineering]]. You can turn this rule on
    or off under **House rules** in the builder.
  source_note: |
    One public source has this restriction. The cheat sheet does not.

- id: combat-actions
  kind: ruling
  title: What counts as a combat action
  under: skills
  origin: ruling
  values:
    skills: [guns, heavy-weapons, melee-weapon-combat, ranged-weapons, unarmed-combat, athletics/dodge]
    but_not: [Gunsmithing, Melee Weapon Smithing, Ranged Weaponsmithing, Repair Heavy Weapons]
  prose: |
    [[coward]] and [[non-fighting-type]] put a penalty on combat actions. A combat action is a dodge, or any use of a
    fighting skill except making or repairing weapons.

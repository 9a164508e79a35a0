- id: starters
  kind: page
  title: Ready-made crew
  origin: ruling
  aliases: [Pregenerated characters, Pregens, Sample characters, Starting characters]
  values: {order: 38}
  prose: |
    These six [[greenhorn|Greenhorns]] were made for this site, and are ready to play. In the
    [[serenity.character|character builder]], choose **Ready-made** and pick one. You can change anything about them.

- id: starter-pilot
  kind: starter
  title: Wren Okafor
  origin: ruling
  values:
    role: Pilot
    character:
      concept: Washed out of flight school for flying under the bridge
      level: greenhorn
      attributes: {agility: d10, strength: d4, vitality: d6, alertness: d10, intelligence: d6, willpower: d6}
      skills:
        Athletics: {die: d6}
        Guns: {die: d6}
        Influence: {die: d4}
        Knowledge: {die: d2}
        Mechanical Engineering: {die: d4}
        Perception: {die: d6, specialties: {Sight: d8}}
        Pilot: {die: d6, specialties: {Transports: d12, Astrogation: d10}}
        Planetary Vehicles: {die: d6}
        Survival: {die: d4}
        Technical Engineering: {die: d6}
      traits:
        - {name: Talented, level: minor, kind: asset, choice: Pilot/Transports}
        - {name: Sharp Sense, level: minor, kind: asset, choice: Sight}
        - {name: Overconfident, level: minor, kind: complication}
        - {name: Superstitious, level: minor, kind: complication}
      weapons: [Pistol]
  prose: |
    **{{role}}:** {{character.concept}}.

    - Agility {{character.attributes.agility}}, Strength {{character.attributes.strength}},
      Vitality {{character.attributes.vitality}}, Alertness {{character.attributes.alertness}},
      Intelligence&nbsp;{{character.attributes.intelligence}}, Willpower&nbsp;{{character.attributes.willpower}}
    - **Best at** [[pilot]]: {{character.skills.Pilot.specialties}}
    - **Assets:** [[talented]], [[sharp-sense]]
    - **Complications:** [[overconfident]], [[superstitious]]

- id: starter-mechanic
  kind: starter
  title: Tobin Achterberg
  origin: ruling
  values:
    role: Mechanic
    character:
      concept: Talks to engines, and likes them better than people
      level: greenhorn
      attributes: {agility: d6, strength: d6, vitality: d6, alertness: d8, intelligence: d10, willpower: d6}
      skills:
        Athletics: {die: d4}
        Covert: {die: d6, specialties: {Disable Devices: d8}}
        Craft: {die: d6}
        Mechanical Engineering: {die: d6, specialties: {Mechanical Repairs: d12, Machinery Maintenance: d10}}
        Melee Weapon Combat: {die: d4}
        Perception: {die: d6}
        Planetary Vehicles: {die: d4}
        Scientific Expertise: {die: d4}
        Technical Engineering: {die: d6, specialties: {Technical Repair: d10}}
      traits:
        - {name: Math Whiz, level: minor, kind: asset}
        - {name: Heavy Tolerance, level: minor, kind: asset}
        - {name: Crude, level: minor, kind: complication}
        - {name: Dull Sense, level: minor, kind: complication, choice: Hearing}
      weapons: [Club]
  prose: |
    **{{role}}:** {{character.concept}}.

    - Agility {{character.attributes.agility}}, Strength {{character.attributes.strength}},
      Vitality {{character.attributes.vitality}}, Alertness {{character.attributes.alertness}},
      Intelligence&nbsp;{{character.attributes.intelligence}}, Willpower&nbsp;{{character.attributes.willpower}}
    - **Best at** [[mechanical-engineering]]: {{character.skills.Mechanical Engineering.specialties}}
    - **Assets:** [[math-whiz]], [[heavy-tolerance]]
    - **Complications:** [[crude]], [[dull-sense]]

- id: starter-medic
  kind: starter
  title: Imara Solheim
  origin: ruling
  values:
    role: Medic
    character:
      concept: Field surgeon who patched up both sides, and was thanked by neither
      level: greenhorn
      attributes: {agility: d6, strength: d4, vitality: d6, alertness: d8, intelligence: d10, willpower: d8}
      skills:
        Athletics: {die: d4}
        Discipline: {die: d6, specialties: {Concentration: d8}}
        Influence: {die: d6}
        Knowledge: {die: d6}
        Medical Expertise: {die: d6, specialties: {Surgery: d12, General Practice: d10, Pharmaceuticals: d8}}
        Perception: {die: d6, specialties: {Empathy: d8}}
        Scientific Expertise: {die: d6, specialties: {Life Sciences: d8}}
        Survival: {die: d4}
      traits:
        - {name: Highly Educated, level: minor, kind: asset}
        - {name: Steady Calm, level: minor, kind: asset}
        - {name: Credo, level: minor, kind: complication, choice: Treat whoever is hurt}
        - {name: Non-Fighting Type, level: minor, kind: complication}
      armor: [Ballistic mesh]
  prose: |
    **{{role}}:** {{character.concept}}.

    - Agility {{character.attributes.agility}}, Strength {{character.attributes.strength}},
      Vitality {{character.attributes.vitality}}, Alertness {{character.attributes.alertness}},
      Intelligence&nbsp;{{character.attributes.intelligence}}, Willpower&nbsp;{{character.attributes.willpower}}
    - **Best at** [[medical-expertise]]: {{character.skills.Medical Expertise.specialties}}
    - **Assets:** [[highly-educated]], [[steady-calm]]
    - **Complications:** [[credo]], [[non-fighting-type]]

- id: starter-gun-hand
  kind: starter
  title: Dace Marrow
  origin: ruling
  values:
    role: Gun hand
    character:
      concept: Paid to stand in doorways, and worth every coin
      level: greenhorn
      attributes: {agility: d10, strength: d8, vitality: d8, alertness: d6, intelligence: d4, willpower: d6}
      skills:
        Athletics: {die: d6, specialties: {Dodge: d10}}
        Covert: {die: d4}
        Discipline: {die: d6}
        Guns: {die: d6, specialties: {Pistols: d12, Rifles: d10}}
        Heavy Weapons: {die: d2}
        Melee Weapon Combat: {die: d6}
        Perception: {die: d6}
        Survival: {die: d4}
        Unarmed Combat: {die: d6, specialties: {Brawling: d8}}
      traits:
        - {name: Fighting Type, level: major, kind: asset}
        - {name: Tough as Nails, level: minor, kind: asset}
        - {name: Chip on the Shoulder, level: minor, kind: complication}
        - {name: Greedy, level: minor, kind: complication}
        - {name: Memorable, level: minor, kind: complication}
      weapons: [Pistol, Rifle, Combat knife]
      armor: [Ballistic mesh]
  prose: |
    **{{role}}:** {{character.concept}}.

    - Agility {{character.attributes.agility}}, Strength {{character.attributes.strength}},
      Vitality {{character.attributes.vitality}}, Alertness {{character.attributes.alertness}},
      Intelligence&nbsp;{{character.attributes.intelligence}}, Willpower&nbsp;{{character.attributes.willpower}}
    - **Best at** [[guns]]: {{character.skills.Guns.specialties}}
    - **Assets:** [[fighting-type]], [[tough-as-nails]]
    - **Complications:** [[chip-on-the-shoulder]], [[greedy]], [[memorable]]

- id: starter-talker
  kind: starter
  title: Lio Castellane
  origin: ruling
  values:
    role: Talker
    character:
      concept: Has a cousin on every moon, and owes most of them money
      level: greenhorn
      attributes: {agility: d6, strength: d4, vitality: d6, alertness: d8, intelligence: d8, willpower: d10}
      skills:
        Athletics: {die: d4}
        Covert: {die: d6, specialties: {Forgery: d8}}
        Discipline: {die: d4}
        Guns: {die: d4}
        Influence: {die: d6, specialties: {Persuasion: d12, Barter: d10}}
        Knowledge: {die: d4}
        Linguist: {die: d4}
        Perception: {die: d6, specialties: {Empathy: d10}}
        Performance: {die: d6, specialties: {Acting: d8}}
      traits:
        - {name: Allure, level: minor, kind: asset}
        - {name: Sweet and Cheerful, level: minor, kind: asset}
        - {name: Amorous, level: minor, kind: complication}
        - {name: Soft, level: minor, kind: complication}
      weapons: [Derringer]
  prose: |
    **{{role}}:** {{character.concept}}.

    - Agility {{character.attributes.agility}}, Strength {{character.attributes.strength}},
      Vitality {{character.attributes.vitality}}, Alertness {{character.attributes.alertness}},
      Intelligence&nbsp;{{character.attributes.intelligence}}, Willpower&nbsp;{{character.attributes.willpower}}
    - **Best at** [[influence]]: {{character.skills.Influence.specialties}}
    - **Assets:** [[allure]], [[sweet-and-cheerful]]
    - **Complications:** [[amorous]], [[soft]]

- id: starter-captain
  kind: starter
  title: Odessa Quill
  origin: ruling
  values:
    role: Captain
    character:
      concept: Lost a war and a farm, and does not mean to lose the ship
      level: greenhorn
      attributes: {agility: d8, strength: d6, vitality: d6, alertness: d8, intelligence: d6, willpower: d10}
      skills:
        Athletics: {die: d6}
        Covert: {die: d4}
        Discipline: {die: d6, specialties: {Leadership: d12}}
        Guns: {die: d6, specialties: {Pistols: d10}}
        Influence: {die: d6, specialties: {Barter: d8}}
        Perception: {die: d6, specialties: {Tactics: d8}}
        Pilot: {die: d4}
        Survival: {die: d4}
        Unarmed Combat: {die: d6}
      traits:
        - {name: Leadership, level: minor, kind: asset}
        - {name: Military Rank, level: minor, kind: asset}
        - {name: Credo, level: major, kind: complication, choice: Everyone comes home}
        - {name: Branded, level: minor, kind: complication}
      weapons: [Pistol, Utility knife]
  prose: |
    **{{role}}:** {{character.concept}}.

    - Agility {{character.attributes.agility}}, Strength {{character.attributes.strength}},
      Vitality {{character.attributes.vitality}}, Alertness {{character.attributes.alertness}},
      Intelligence&nbsp;{{character.attributes.intelligence}}, Willpower&nbsp;{{character.attributes.willpower}}
    - **Best at** [[discipline]]: {{character.skills.Discipline.specialties}}
    - **Assets:** [[leadership]], [[military-rank]]
    - **Complications:** [[credo]], [[branded]]

- id: random-characters
  title: Random characters
  origin: ruling
  aliases: [Random character, NPC generator, Quick NPC]
  values:
    given: [Abel, Bao, Calla, Dov, Edda, Farid, Greer, Hollis, Ines, Jun, Kester, Lark, Mei, Nils, Oona, Pell, Rhea, Sunil,
      Thea, Wen]
    family: [Alder, Brandt, Cheng, Duquesne, Eze, Farrow, Guo, Haldane, Ibarra, Jessop, Kwan, Lindqvist, Mbeki, Navarro,
      Oyelaran, Pruitt, Rourke, Sato, Tarrant, Xu]
  prose: |
    The [[serenity.character|character builder]] can also generate a legal character at any
    [[heroic-levels|heroic level]]. Choose **Random**. Entering the same seed number gives you the same character again.

- id: skills
  kind: page
  title: Skills
  origin: public
  sources: [character-hud]
  values: {order: 25}
  prose: |
    Skills are what your character has learned to do, and related skills are grouped into fields. You can have ranks in
    both. For a [[skill-check|Skill check]], you roll the skill’s Quality and add both kinds of rank.

- id: fields
  title: Fields
  origin: public
  sources: [character-hud]
  aliases: [Skill fields, Skill groups, Skill categories]
  table:
    columns: {name: Field, kind: Kind}
    rows:
      - {name: Military Theory, kind: Mental}
      - {name: Science, kind: Mental}
      - {name: Arts, kind: Mental}
      - {name: Survival, kind: Mental}
      - {name: Commerce, kind: Mental}
      - {name: Alertness, kind: Mental}
      - {name: Technology, kind: Mental}
      - {name: Fine Arts, kind: Mental}
      - {name: Coercion, kind: Mental}
      - {name: Nefarious, kind: Mental}
      - {name: Melee Combat, kind: Physical}
      - {name: Operate Vehicle, kind: Physical}
      - {name: Core Fitness, kind: Physical}
      - {name: Espionage, kind: Physical}
      - {name: Assault Support Weapons, kind: Physical}
      - {name: Small Arms, kind: Physical}
      - {name: Vehicle Systems, kind: Physical}
  prose: |
    Your ranks in a field add to every [[skill-list|skill]] in that field. Each field is either Mental or Physical, which
    decides [[skill-kinds|which States affect it]].
  source_note: |
    The fields come from one fan-made character sheet.
  examples:
    - calculator: alpha-omega.sheet
      input:
        scores: {strength: 25, agility: 30}
        field_ranks: {Espionage: 4}
        skills: {stealth: {listed: Stealth, ranks: 5}, escape: {listed: Escape Artist}}
      when: {reply.skill_bonuses.escape: {above: 0}}
      text: |
        Kel has {{input.field_ranks.Espionage}} ranks in the Espionage field and {{input.skills.stealth.ranks}} in Stealth, so she adds
        {{reply.skill_bonuses.stealth}} to her Stealth checks. She has no ranks in Escape Artist, but it is in the same field, so she
        still adds {{reply.skill_bonuses.escape}}.

- id: skill-kinds
  kind: ruling
  title: Mental Skills and Coercion Skills
  origin: ruling
  under: fields
  values: {coercion_field: Coercion}
  prose: |
    Every skill in a Mental [[fields|field]] is a Mental Skill, so [[thought]] and [[emotion]] modify it. Every skill in the
    {{coercion_field}} field is also a Coercion Skill, so [[disposition]] modifies it as well.
  source_note: |
    The screen modifies “Mental Skills” and “Coercion Skills” without listing them. We match those names to the fields.

- id: skill-list
  title: List of skills
  origin: public
  sources: [character-hud]
  aliases: [Skill list, All skills, Which Quality does a skill use, What do I roll for a skill, Which skill do I use]
  table:
    columns: {name: Skill, field: Field, quality: Quality rolled}
    rows:
      - {name: Tactics, field: Military Theory, quality: Wisdom}
      - {name: Leadership, field: Military Theory, quality: Presence}
      - {name: Biology, field: Science, quality: Wisdom}
      - {name: Chemistry, field: Science, quality: Wisdom}
      - {name: Genetics, field: Science, quality: Wisdom}
      - {name: Medicine, field: Science, quality: Wisdom}
      - {name: Arcane, field: Science, quality: Wisdom}
      - {name: History, field: Arts, quality: Wisdom}
      - {name: Sociology, field: Arts, quality: Wisdom}
      - {name: Theology, field: Arts, quality: Wisdom}
      - {name: Law, field: Arts, quality: Wisdom}
      - {name: Orienteering, field: Survival, quality: Wisdom}
      - {name: Tracking, field: Survival, quality: Wisdom}
      - {name: Animal Handling, field: Survival, quality: Presence}
      - {name: Living off the Land, field: Survival, quality: Will}
      - {name: Production, field: Commerce, quality: Wisdom}
      - {name: Business Administration, field: Commerce, quality: Wisdom}
      - {name: Barter, field: Commerce, quality: Presence}
      - {name: Networking, field: Commerce, quality: Wit}
      - {name: Sense Action, field: Alertness, quality: Wit}
      - {name: Read People, field: Alertness, quality: Wit}
      - {name: Concentration, field: Alertness, quality: Wit}
      - {name: Detection, field: Alertness, quality: Wit}
      - {name: Electronics, field: Technology, quality: Wisdom}
      - {name: Mechanical Technologies, field: Technology, quality: Wisdom}
      - {name: Structural Technologies, field: Technology, quality: Wisdom}
      - {name: Computer Technologies, field: Technology, quality: Wisdom}
      - {name: Visual Arts, field: Fine Arts, quality: Wisdom}
      - {name: Culinary Arts, field: Fine Arts, quality: Wisdom}
      - {name: Writing, field: Fine Arts, quality: Wit}
      - {name: Performing Arts, field: Fine Arts, quality: Wit}
      - {name: Bluff, field: Coercion, quality: Wit}
      - {name: Negotiation, field: Coercion, quality: Wisdom}
      - {name: Intimidation, field: Coercion, quality: Presence}
      - {name: Manipulation, field: Coercion, quality: Presence}
      - {name: Gather Information, field: Nefarious, quality: Wit}
      - {name: Gamble, field: Nefarious, quality: Wit}
      - {name: Sleight of Hand, field: Nefarious, quality: Will}
      - {name: Appraise, field: Nefarious, quality: Wisdom}
      - {name: Street Smarts, field: Nefarious, quality: Wisdom}
      - {name: One-Handed Melee, field: Melee Combat, quality: Athleticism}
      - {name: Two-Handed Melee, field: Melee Combat, quality: Athleticism}
      - {name: Unarmed Melee, field: Melee Combat, quality: Athleticism}
      - {name: Grapple, field: Melee Combat, quality: Athleticism}
      - {name: Ground Vehicles, field: Operate Vehicle, quality: Athleticism}
      - {name: Watercraft, field: Operate Vehicle, quality: Athleticism}
      - {name: Power Suits, field: Operate Vehicle, quality: Athleticism}
      - {name: Aircraft, field: Operate Vehicle, quality: Physical Acumen}
      - {name: Industrial Vehicles, field: Operate Vehicle, quality: Physical Acumen}
      - {name: Running, field: Core Fitness, quality: Fitness}
      - {name: Swimming, field: Core Fitness, quality: Fitness}
      - {name: Climbing, field: Core Fitness, quality: Athleticism}
      - {name: Tumble, field: Core Fitness, quality: Athleticism}
      - {name: Throwing, field: Core Fitness, quality: Physical Acumen}
      - {name: Theft, field: Espionage, quality: Physical Acumen}
      - {name: Defeat Security, field: Espionage, quality: Physical Acumen}
      - {name: Stealth, field: Espionage, quality: Athleticism}
      - {name: Escape Artist, field: Espionage, quality: Athleticism}
      - {name: Deceive, field: Espionage, quality: Presence}
      - {name: Heavy Assault Weapons, field: Assault Support Weapons, quality: Athleticism}
      - {name: Launchers and Mortars, field: Assault Support Weapons, quality: Physical Acumen}
      - {name: Explosives, field: Assault Support Weapons, quality: Physical Acumen}
      - {name: Pistols and SMGs, field: Small Arms, quality: Physical Acumen}
      - {name: Rifles and Shotguns, field: Small Arms, quality: Physical Acumen}
      - {name: Bows and Crossbows, field: Small Arms, quality: Physical Acumen}
      - {name: Navigation Systems, field: Vehicle Systems, quality: Physical Acumen}
      - {name: Weapon Systems, field: Vehicle Systems, quality: Physical Acumen}
      - {name: Sensory and Comms, field: Vehicle Systems, quality: Physical Acumen}
      - {name: Equipment Systems, field: Vehicle Systems, quality: Physical Acumen}
  prose: |
    To use a skill, roll the [[dice-pools|dice pool]] of the Quality in its row. Then add your ranks in the skill and in its
    [[fields|field]].
  source_note: |
    The list comes from one fan-made character sheet. A character file by the same author differs in three places: it
    omits Arcane, calls Two-Handed Melee “two weapon melee”, and rolls Athleticism for Industrial Vehicles. On our
    character sheet you can change the Quality of any skill.

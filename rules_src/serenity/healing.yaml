- id: healing
  kind: page
  title: Healing
  origin: document
  values: {order: 64}
  prose: |
    Stun heals within hours, through a [[second-wind]] or [[rest|rest]]. Wounds take days, and heal only once you are
    [[mending|on the mend]]. A medic can also give [[first-aid|first aid]] or [[painkillers|painkillers]], perform
    [[surgery|surgery]], and sometimes [[reviving|revive the dead]].

- id: second-wind
  title: Second Wind
  origin: document
  aliases: [Catch your breath, Shake off Stun, Recover Stun quickly]
  values: {hours: 24}
  prose: |
    Once a day, you can take a Second Wind. Roll either your Vitality die or your Willpower die, and remove that much
    Stun.

    ::calculator serenity.second-wind
  examples:
    - calculator: serenity.second-wind
      input: {vitality: d8, willpower: d6, stun: 9}
      text: |
        You have {{input.stun}} Stun, Vitality {{input.vitality}} and Willpower {{input.willpower}}. You choose the
        bigger die, the {{reply.next_roll.dice}}, and remove {{reply.mean_regained}} Stun on average.
  edge_cases: |
    When you pass time on this site, you can take another Second Wind after {{hours}} hours.

- id: rest
  title: Rest and sleep
  origin: document
  aliases: [Sleep, Resting, Heal Stun, Recover Stun, How long does Stun last, Getting Stun back]
  values: {resting: 2, sleeping: 1}
  prose: |
    It takes {{resting:count hour}} of rest, or {{sleeping:count hour}} of sleep, to heal one point of Stun. You recover
    no Stun while you have [[shock]].

    ::calculator serenity.rest
  examples:
    - calculator: serenity.rest
      input: {stun: 11, hours_resting: 4, hours_asleep: 6}
      text: |
        You end a fight with {{input.stun}} Stun. After {{input.hours_resting}} hours of rest and {{input.hours_asleep}}
        hours of sleep, you have {{reply.stun_left}} Stun left.

- id: urgent-care-first
  kind: ruling
  title: No recovery while dying or bleeding
  under: rest
  origin: ruling
  prose: |
    You cannot [[rest|rest]], [[mending|mend]] or recover from [[shock|Shock]] while you are dying or bleeding. Both
    get worse within minutes, so someone must first stabilize you with [[first-aid|first aid]] and stop the bleeding.
    For the same reason, the calculators give such a character no odds for hours of [[environment|exposure]] or
    [[radiation|radiation]].
  source_note: |
    The cheat sheet does not say whether someone who is dying or bleeding can heal.

- id: mending
  title: On the mend
  origin: document
  aliases: [Mending, Heal Wounds, Healing Wounds, Natural healing, Recovery roll, Recover from Wounds, How long to heal]
  values: {difficulty: 7, days: 2, botch_wounds: d2, wait_days: 2}
  prose: |
    Wounds do not start to heal until you succeed at an [[endurance]] roll (Vitality + Willpower) against
    {{difficulty:difficulty}}. You are then on the mend, and heal one Wound for every {{days}} days of rest. If you
    fail, you can try again in {{wait_days}} days.

    If you [[botch|botch]] the roll, your condition gets worse. Take {{botch_wounds}} more Wounds, and roll Endurance
    again to stop the decline. Then wait {{wait_days}} days before you try to mend again.

    ::calculator serenity.mending
  examples:
    - calculator: serenity.mending
      input: {vitality: d8, willpower: d6, wounds: 5, days: 14}
      text: |
        You have {{input.wounds:count Wound}} and roll {{reply.next_roll.dice}}, so your first roll puts you on the mend
        {{reply.next_roll.success:percent}} of the time. Healing then takes {{reply.fewest_days:count day}} of rest.
        Allowing for failed rolls, your chance to be fully healed in {{input.days}} days is {{reply.fit:percent}}.

- id: failing-to-mend
  kind: ruling
  title: Failing to mend
  under: mending
  origin: ruling
  prose: |
    If you fail the roll to get [[mending|on the mend]] without botching, you heal nothing, and you try again in
    {{mending.wait_days}} days.

    After a botch, the roll to stop the decline is also against {{mending.difficulty}}. If you fail it, you take another
    {{mending.botch_wounds}} Wounds, and the decline ends there.

    If you take new Wounds, you are no longer on the mend, and must make the roll again.
  source_note: |
    The cheat sheet does not say what happens after a plain failure, or after failing to stop the decline.

- id: limits-of-healing
  kind: ruling
  title: Limits on Second Wind, burns and painkillers
  under: second-wind
  origin: ruling
  prose: |
    - A [[second-wind]] cannot reduce your Stun below 0. You cannot take one while you are unconscious or have
      [[shock]].
    - [[burns]] start to heal after your other Wounds have healed.
    - [[painkillers]] last until you mark them as worn off.
  source_note: |
    The cheat sheet does not say how long painkillers last.

- id: first-aid
  title: First aid
  origin: document
  aliases: [Stabilize, Stabilise, Stabilizing, Save a dying person, Patch up, Medic, Stop someone dying]
  values: {difficulty: 11}
  prose: |
    To stabilize someone who is [[dying|dying]], roll Alertness + [[medical-expertise]] against
    {{difficulty:difficulty}}. Your [[first-aid-modifiers|supplies and surroundings]] can modify the roll. If you
    succeed, the patient stops rolling to stay alive.

    ::calculator serenity.first-aid
  examples:
    - calculator: serenity.first-aid
      input: {medic: {attribute: d8, skill: d6}}
      variants: {doctor: {medic: {attribute: d10, skill: d12}}}
      text: |
        A crewmate with Alertness {{input.medic.attribute}} and Medical Expertise {{input.medic.skill}} needs a total of
        {{reply.next_roll.difficulty}}, and stabilizes the patient {{reply.stabilized:percent}} of the time. A doctor
        who rolls {{doctor.reply.next_roll.dice}} succeeds {{doctor.reply.stabilized:percent}} of the time.

- id: first-aid-modifiers
  title: First aid modifiers
  origin: book
  sources: [jimm, rpnm]
  aliases: [Chart 5.13, Table 5.13, Medical supplies, Infirmary bonus]
  prose: |
    Look up the modifier for your supplies and surroundings in chart 5.13 of the published rulebook, and enter it in the
    first aid calculator. If your group adds the chart to its house rules, the calculators offer its rows.
  table:
    columns: {name: Conditions, steps: Skill steps, difficulty: Added difficulty}
    signed: [steps, difficulty]
    rows: []
  source_note: |
    The chart is missing from the cheat sheet. One group's house rules give −1 to −3 steps for improvised gear and +1
    for an infirmary, and another group's give −2 for makeshift supplies. Those are not the published numbers.

- id: first-aid-attribute
  kind: ruling
  title: First aid uses Alertness
  under: first-aid
  origin: ruling
  sources: [jimm]
  prose: |
    [[first-aid]] uses Alertness, even though the other medical rolls use Intelligence. A stabilized patient makes no
    more rolls against [[dying|dying]] unless they take new Wounds.
  source_note: |
    The cheat sheet prints Alertness. One group's rules use Intelligence.

- id: limits-of-first-aid
  kind: ruling
  title: Who can give first aid, and when it lasts
  under: first-aid
  origin: ruling
  prose: |
    A medic who is unconscious, or who has lost the turn, cannot give [[first-aid|first aid]] or any other treatment.

    Stop a patient's [[bleeding|bleeding]] before you stabilize them. Otherwise their next Wound leaves them dying
    again.
  source_note: |
    The cheat sheet does not cover either case.

- id: medical-specialties
  kind: ruling
  title: Which specialty a medic rolls
  under: first-aid
  origin: ruling
  values:
    specialties:
      care: [First Aid, General Practice]
      painkillers: [Pharmaceuticals]
      surgery: [Surgery]
  prose: |
    A medic rolls [[medical-expertise]], or a fitting specialty if its die is bigger. {{specialties.painkillers}} fits
    [[painkillers|painkillers]], and {{specialties.surgery}} fits [[surgery|an operation]]. These specialties fit any
    other treatment: {{specialties.care}}.
  source_note: |
    The cheat sheet names only the general skill.

- id: reviving
  title: Reviving the dead
  origin: document
  aliases: [Revive, Resuscitate, CPR, Bring back to life, Raise the dead, Resurrection]
  values: {first: 15, rise: 4}
  prose: |
    A medic can revive someone who has just died. It takes three successful rolls.

    1. The medic rolls Alertness + [[medical-expertise]] against {{first:difficulty}}, with the same modifiers as
       [[first-aid|first aid]]. The difficulty rises by {{rise}} for each minute since the patient died.
    2. The patient rolls [[endurance]] (Vitality + Willpower) against {{reviving-endurance.difficulty:difficulty}} to
       come back to life.
    3. The medic gives first aid to stabilize the patient.

    ::calculator serenity.reviving
  examples:
    - calculator: serenity.reviving
      input: {vitality: d8, willpower: d8, medic: {attribute: d10, skill: d12}}
      variants: {late: {minutes_dead: 1}}
      text: |
        A doctor who rolls {{reply.next_roll.dice}} starts at once, and needs {{reply.next_roll.difficulty}}. The chance
        that all three rolls succeed is {{reply.stable:percent}}. A minute later the doctor would need
        {{late.reply.next_roll.difficulty}}, and the chance would be {{late.reply.stable:percent}}.

- id: reviving-endurance
  kind: ruling
  title: The roll to come back to life
  under: reviving
  origin: ruling
  values: {difficulty: 3}
  prose: |
    The patient's roll to be [[reviving|revived]] is against {{difficulty:difficulty}}, like the first minute of
    [[dying|dying]]. The [[wound-penalty|wound penalty]] applies. You can choose another difficulty in the calculator.
  source_note: |
    The cheat sheet gives no difficulty for this roll.

- id: waking
  title: Waking the unconscious
  origin: document
  aliases: [Wake up, Wake someone, Rouse, Come to, Smelling salts, Regain consciousness]
  values: {difficulty: 7}
  prose: |
    When someone tries to wake you after you have passed out, roll [[endurance]] (Vitality + Willpower) against
    {{difficulty:difficulty}}. If you succeed, you wake up, but you can do only very simple things.

    ::calculator serenity.waking
  examples:
    - calculator: serenity.waking
      input: {vitality: d8, willpower: d6, wounds: 4, tries: 2}
      text: |
        A crewmate shakes you, and you roll {{reply.next_roll.dice}}. Your chance to be awake is
        {{reply.awake.0:percent}} after one attempt, and {{reply.awake.1:percent}} after two.

- id: coming-to
  kind: ruling
  title: Waking with Shock, or without help
  under: waking
  origin: ruling
  prose: |
    You cannot be [[waking|woken]] while you have [[shock]]. Once you are woken, you make no more rolls against
    [[passing-out|passing out]] until you are hurt again.

    If nobody wakes you, you recover Stun as if you were [[rest|asleep]]. You wake by yourself when you have no Shock
    Points and your Stun plus Wounds is below your [[life-points]].

- id: painkillers
  title: Painkillers
  origin: document
  aliases: [Painkiller, Pain killers, Morphine, Dosage, Remove the wound penalty, Ignore wounds]
  values: {difficulty: 3}
  prose: |
    To give the right dose of painkillers, a medic rolls Intelligence + [[medical-expertise]] against
    {{difficulty:difficulty}}. On a success, the patient ignores the [[wound-penalty|wound penalty]]. Painkillers do not
    heal any Wounds.

    ::calculator serenity.painkillers
  examples:
    - calculator: serenity.painkillers
      input: {medic: {attribute: d8, skill: d6}, vitality: d8, willpower: d6, wounds: 8}
      text: |
        A medic who rolls {{reply.next_roll.dice}} gets the dose right {{reply.dosed:percent}} of the time. The patient
        has {{input.wounds:count Wound}}, Vitality {{input.vitality}} and Willpower {{input.willpower}}. Their chance to
        get [[mending|on the mend]] is {{reply.mend_without:percent}} without painkillers, and
        {{reply.mend_with:percent}} with them.

- id: surgery
  title: Surgery
  origin: document
  aliases: [Operate, Operation, Surgeon, Remove a bullet]
  prose: |
    A surgeon rolls Intelligence + [[medical-expertise]]. The more Wounds the patient has, the higher the
    [[surgery-table|difficulty]].

    ::calculator serenity.surgery
  examples:
    - calculator: serenity.surgery
      input: {medic: {attribute: d10, skill: d10}, difficulty: hard, vitality: d8, willpower: d6, wounds: 8}
      text: |
        Suppose that the game master sets an operation at {{reply.next_roll.difficulty:difficulty}}. A surgeon with
        Intelligence {{input.medic.attribute}} and Surgery {{input.medic.skill}} succeeds {{reply.success:percent}} of
        the time.
  source_note: |
    The cheat sheet does not name the roll. Intelligence + Medical Expertise is this site's ruling.

- id: surgery-table
  title: Surgery difficulties
  origin: book
  sources: [jimm]
  aliases: [Surgery table, Surgery chart]
  prose: |
    In the published rulebook, look up the difficulty for the patient's Wounds and how many Wounds a success heals.
    Enter both in the surgery calculator. If your group adds the table to its house rules, the calculator uses it
    automatically.
  table:
    columns: {wounds: Wounds, difficulty: Difficulty, heals: Wounds healed}
    bands: {wounds: 1}
    rows: []
  source_note: |
    The table is missing from the cheat sheet. One group's house rules give −1 step with only a doctor's bag, no
    modifier in an infirmary, and +2 steps in a hospital. Those are not the published numbers.

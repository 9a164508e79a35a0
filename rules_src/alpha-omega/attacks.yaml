- id: attacks
  kind: page
  title: Attacks
  origin: document
  values: {order: 50}
  prose: |
    An attack is a Skill check. Its DR depends on how quick the target is, how they are moving, what they are hiding
    behind and how far away they are.

- id: attack-roll
  title: Making an attack
  origin: ruling
  aliases: [Attack roll, To hit, Attack Attempt, Shooting, Chance to hit]
  prose: |
    To attack, find the DR and then make a [[skill-check|Skill check]] with your weapon’s skill.

    1. Start with the target’s [[defense-rating]].
    2. For a shot, add the modifier for the target’s [[ranged-stances|stance]] or for their [[cover|cover]], whichever is
       higher, and add any [[range|range]] penalty. In melee, add only the modifier for their [[melee-stances|stance]].
    3. Lower the DR if the target is [[target-disposition|engaged, hindered or unaware]].
    4. Roll your dice, and add your ranks and the modifier for your own stance.
    5. If your total reaches the DR, you hit and roll [[damage-roll|damage]].

    ::calculator alpha-omega.attack {}
  source_note: |
    The screen lists the modifiers but not the procedure, so the way that they combine is our ruling.
  examples:
    - calculator: alpha-omega.attack
      input: {score: 26, bonus: 9, use_dice: [8, 6, 6], attacker_stance: Kneeling, defense: 12, target_stance: Running,
        range_rating: 1, meters: 12}
      text: |
        Kel kneels and fires her pistol at a raider who is running {{input.meters}} meters away. The DR is {{reply.dr}}:
        {{reply.reasons}}. She spends {{reply.dice}} on the shot. Her {{input.bonus}} ranks and her stance together add
        {{reply.bonus}}, so she hits {{reply.success:percent}} of the time.

- id: ranged-stances
  title: Ranged stances
  origin: document
  figure: "7-11"
  aliases: [Ranged Combat Stance Modifiers, Shooting while moving, Shooting a prone target, Shooting a moving target]
  table:
    columns: {name: Stance, target: "As target: DR", attacker: "As attacker: roll"}
    signed: [target, attacker]
    rows:
      - {name: Lying Prone, target: 6, attacker: 4}
      - {name: Crawling, target: 7, attacker: -5}
      - {name: Kneeling, target: 4, attacker: 2}
      - {name: Monkey Run, target: 5, attacker: -4}
      - {name: Standing, target: 0, attacker: 0}
      - {name: Walking, target: 2, attacker: -1}
      - {name: Running, target: 5, attacker: -3}
      - {name: Sprinting, target: 8, attacker: -6}
      - {name: Climbing, target: 2, attacker: -6}
      - {name: Hovering, target: 0, attacker: -1}
      - {name: Flying, target: 8, attacker: -6}
      - {name: Treading Water, target: 2, attacker: -3}
      - {name: Swimming, target: 5, attacker: -7}
  prose: |
    For a shot, add the target’s stance modifier to the DR and the shooter’s stance modifier to the roll. Moving makes
    you harder to hit but spoils your aim, while kneeling or lying still helps with both.
  examples:
    - calculator: alpha-omega.attack
      input: {score: 18, bonus: 4, defense: 16}
      variants: {moving: {attacker_stance: Running, target_stance: Running}}
      text: |
        When both stand still, a raider rolls {{reply.dice}} with a bonus of {{reply.bonus:+}} against DR {{reply.dr}}, and hits
        {{reply.success:percent}} of the time. When both are running, his bonus is {{moving.reply.bonus:+}} and the DR is
        {{moving.reply.dr}}, so he hits {{moving.reply.success:percent}} of the time.

- id: melee-stances
  title: Melee stances
  origin: document
  figure: "7-13"
  aliases: [Melee Combat Stance Modifiers, Close combat, Hand to hand]
  table:
    columns: {name: Stance, target: "As target: DR", attacker: "As attacker: roll"}
    signed: [target, attacker]
    rows:
      - {name: Lying Prone, target: -4, attacker: -4}
      - {name: Crawling, target: -3, attacker: -5}
      - {name: Kneeling, target: -2, attacker: -2}
      - {name: Monkey Run, target: -1, attacker: -3}
      - {name: Standing, target: 0, attacker: 0}
      - {name: Walking, target: 1, attacker: -1}
      - {name: Running, target: 4, attacker: -2}
      - {name: Sprinting, target: 6, attacker: -4}
      - {name: Climbing, target: -2, attacker: -4}
      - {name: Hovering, target: 0, attacker: -1}
      - {name: Flying, target: 6, attacker: -6}
      - {name: Treading Water, target: -2, attacker: -4}
      - {name: Swimming, target: -1, attacker: -6}
  prose: |
    In melee, add the target’s stance modifier to the DR and the attacker’s stance modifier to the roll. A target who is
    low to the ground is easier to hit, and you strike best when standing.

    ::calculator alpha-omega.attack {kind: melee, weapon: 2d6}
  examples:
    - calculator: alpha-omega.attack
      input: {score: 18, bonus: 4, defense: 16, kind: melee, target_stance: Lying Prone}
      variants: {shot: {kind: ranged}}
      when: {reply.dr: {below: "{{shot.reply.dr}}"}}
      text: |
        A guard with Defense Rating {{input.defense}} drops prone. Shooting him now takes a total of {{shot.reply.dr}}, but stabbing
        him takes only {{reply.dr}}.

- id: r16-own-stance
  kind: ruling
  title: Each side uses its own stance
  origin: ruling
  under: ranged-stances
  aliases: [R16]
  prose: |
    The attacker’s stance changes only the roll, and the target’s stance changes only the DR. This holds for
    [[ranged-stances|shots]] and for [[melee-stances|melee]].
  source_note: |
    The printed values are uneven. Crawling protects from shots better than lying prone, and flying hampers a strike
    more than sprinting does. Nothing suggests a misprint, so we keep them.

- id: cover
  title: Cover
  origin: document
  figure: "7-10"
  aliases: [Cover from Ranged Attack, Behind a wall, Concealment]
  table:
    columns: {name: Cover, dr: DR, when: When}
    signed: [dr]
    rows:
      - {name: No Cover, dr: 0, when: "In the open, standing or hovering"}
      - {name: Half Cover, dr: 4, when: "Standing or hovering, shielded to the waist. In the open, kneeling or treading water"}
      - {name: Full Cover, dr: 6, when: "Standing or hovering, shielded to the shoulders. Kneeling, shielded to waist height. In the open, lying prone"}
      - {name: Concealed, dr: 8, when: "Aiming around something that hides the whole body, while standing, hovering or kneeling. Aiming around anything while prone"}
      - {name: Protected, dr: null, when: Cannot be attacked}
  prose: |
    Find the row that describes the target’s position, and add its modifier to the DR of a shot. Use it in place of the
    target’s [[ranged-stances|stance]] modifier if it is higher.
  examples:
    - calculator: alpha-omega.attack
      input: {score: 18, defense: 12, cover: Half Cover}
      variants: {low: {cover: Full Cover, target_stance: Kneeling}}
      text: |
        Kel has Defense Rating {{input.defense}} and stands behind a waist-high wall. That is Half Cover, so shots at her are
        DR {{reply.dr}}. If she kneels, the same wall gives Full Cover and the DR becomes {{low.reply.dr}}.

- id: r12-stance-or-cover
  kind: ruling
  title: Stance and cover do not stack
  origin: ruling
  under: cover
  aliases: [R12]
  values: {combined: higher}
  prose: |
    Use the higher of the target’s [[ranged-stances|stance]] modifier and [[cover|cover]] modifier, and ignore the other. Under
    **House rules** you can add them instead.
  source_note: |
    Kneeling and lying prone in the open appear in both of the screen’s tables with the same values, so adding the
    two would count them twice.

- id: r13-cover-limits
  kind: ruling
  title: Treading water, Protected, and cover in melee
  origin: ruling
  under: cover
  aliases: [R13]
  values: {stance: Treading Water, counts_as: Half Cover}
  prose: |
    A target who is {{stance}} counts as having {{counts_as}}. You cannot shoot a Protected target at all. [[cover]] never
    applies in melee.
  source_note: |
    The screen’s two tables disagree about treading water, and we use the higher value. Its cover table is titled for
    ranged attacks only.

- id: range
  title: Range
  origin: document
  figure: "7-9"
  aliases: [Range Modifiers, Range Rating, Long range, Short range, Distance penalty, Point blank]
  table:
    columns: {rating: Rating, weapons: Typical weapons, short: DR per meter too close, nearest: Nominal from (m),
      farthest: Nominal to (m), increment: "Beyond: +1 every (m)"}
    signed: [short]
    rows:
      - {rating: 1, weapons: Pistols, short: null, nearest: 0, farthest: 10, increment: 1}
      - {rating: 2, weapons: Shotguns, short: null, nearest: 0, farthest: 15, increment: 2}
      - {rating: 3, weapons: SMGs, short: null, nearest: 0, farthest: 20, increment: 10}
      - {rating: 4, weapons: Assault Rifles, short: 2, nearest: 3.1, farthest: 30, increment: 20}
      - {rating: 5, weapons: ASGs, short: 3, nearest: 5.1, farthest: 40, increment: 30}
      - {rating: 6, weapons: Sniper Rifles, short: 4, nearest: 5.1, farthest: 80, increment: 50}
  prose: |
    A weapon has no penalty within the nominal range of its Range Rating. Beyond that, add 1 to the DR for each
    increment in the last column; a long gun also takes a penalty for each meter that the target is too close.

    ::calculator alpha-omega.range {}
  examples:
    - calculator: alpha-omega.range
      input: {range_rating: 2, meters: 20}
      variants: {close: {range_rating: 6, meters: 3}}
      when: {reply.dr_modifier: {above: 0}, close.reply.dr_modifier: {above: 0}}
      text: |
        A shotgun’s nominal range ends at {{range.rows.1.farthest}} meters, and the DR rises by 1 for every {{range.rows.1.increment}} meters after
        that. A shot at {{input.meters}} meters therefore adds {{reply.dr_modifier}}. A sniper rifle fired from only
        {{close.input.meters}} meters is too close, and adds {{close.reply.dr_modifier}}.

- id: r10-long-range
  kind: ruling
  title: Round long range up
  origin: ruling
  under: range
  aliases: [R10]
  prose: |
    Measure from the far end of nominal [[range|range]], and count part of an increment as a whole one. There is no maximum
    range.
  source_note: |
    The screen does not say how to round. Counting only whole increments would lower the penalty by at most 1.

- id: r11-short-range
  kind: ruling
  title: Round short range up
  origin: ruling
  under: range
  aliases: [R11]
  values: {precision: 0.1}
  prose: |
    Round the distance up to the next {{precision}} m, with a minimum of {{precision}} m. Then count each meter, or part of a meter, by
    which it falls short of nominal [[range|range]].
  source_note: |
    The screen does not say how to round. We charge for part of a meter so that every shot outside nominal range has a
    penalty.

- id: target-disposition
  title: Target disposition
  origin: document
  figure: "7-14"
  aliases: [Surprise, Flanking, Ambush, Sneak attack]
  table:
    columns: {name: Target is, dr: DR}
    signed: [dr]
    rows:
      - {name: Engaged, dr: [-2, -4]}
      - {name: Hindered, dr: [-4]}
      - {name: Unaware, dr: [-6]}
  prose: |
    A target who is busy fighting, hampered or taken by surprise is easier to hit. Apply the strongest modifier that
    fits to the DR of a shot or a melee attack.
  examples:
    - calculator: alpha-omega.attack
      input: {score: 18, defense: 16}
      variants: {ambush: {dispositions: [Unaware]}}
      text: |
        Shooting an alert sentry is DR {{reply.dr}}. If he is Unaware of you, the DR is {{ambush.reply.dr}}.

- id: r14-engaged
  kind: ruling
  title: Engaged has two values
  origin: ruling
  under: target-disposition
  aliases: [R14]
  values: {dr: -2}
  prose: |
    An [[target-disposition|Engaged]] target changes the DR by {{dr:+}}. Under **House rules** you can choose the other value when
    it suits the scene.
  source_note: |
    The screen gives two numbers without saying when each applies.

- id: r15-strongest-disposition
  kind: ruling
  title: Only the strongest disposition counts
  origin: ruling
  under: target-disposition
  aliases: [R15]
  values: {combined: strongest}
  prose: |
    If more than one [[target-disposition|disposition]] describes the target, use only the strongest. Under **House rules** you
    can add them instead.
  source_note: |
    The screen does not say whether they stack. They describe overlapping disadvantages, so we count one.

- id: critical-successes
  title: Critical successes
  origin: document
  figure: "7-15"
  aliases: [Critical Success Effects, Critical hit, Crit, Natural 20]
  table:
    columns: {roll: d8, name: Critical, effect: What happens}
    rows:
      - {roll: 1, name: Intimidated, effect: The target’s Fear goes down two levels}
      - {roll: 2, name: Equipment Damaged, effect: One item that the target carries stops working}
      - {roll: 3, name: Limb Damaged, effect: The target loses the use of an arm or a leg}
      - {roll: 4, name: Forced Disarm, effect: The target’s weapon falls from their grip}
      - {roll: 5, name: Knocked Down, effect: "The target lands prone, or on their back"}
      - {roll: 6, name: Hamstrung, effect: The target moves at half their rates}
      - {roll: 7, name: Wounded, effect: Add 3 to the target’s Bleeding Rate}
      - {roll: 8, name: Double Damage, effect: This roll does twice the damage}
  prose: |
    When an attack is a critical success, roll a d8 to see what else happens to the target. A lower [[fear]] level
    means that they are more frightened. What makes a roll critical is [[only-in-the-book|not covered here]].

    ::calculator alpha-omega.critical {table: success}
  examples:
    - calculator: alpha-omega.critical
      input: {table: success, roll: 4}
      text: |
        Kel’s shot is a critical success, and her d8 rolls {{input.roll}}. The result is {{reply.name}}.

- id: critical-failures
  title: Critical failures
  origin: document
  figure: "7-16"
  aliases: [Critical Failure Effects, Critical miss, Botch]
  table:
    columns: {roll: d8, name: Critical, effect: What happens}
    rows:
      - {roll: 1, name: Intimidated, effect: Your Fear goes down two levels}
      - {roll: 2, name: Falls Prone, effect: You land face down}
      - {roll: 3, name: Accident, effect: The attack hits the closest member of your party instead}
      - {roll: 4, name: Weapon Damaged, effect: "Roll damage as usual, but your weapon loses Structural Integrity"}
      - {roll: 5, name: Ricochet, effect: A random member of your party is hit}
      - {roll: 6, name: Dropped Weapon, effect: You have to pick up your weapon to use it again}
      - {roll: 7, name: Wound Self, effect: Add 3 to your own Bleeding Rate}
      - {roll: 8, name: Fumble, effect: "You mishandle the weapon, and make no attack"}
  prose: |
    When an attack is a critical failure, roll a d8 to see what goes wrong for the attacker.

    ::calculator alpha-omega.critical {table: failure}

- id: r17-criticals
  kind: ruling
  title: Criticals are left out of the odds
  origin: ruling
  under: critical-successes
  aliases: [R17]
  values: {double: 2}
  prose: |
    The calculators leave [[critical-successes|criticals]] out of their odds, so roll on the tables yourself when one happens. For
    Double Damage, multiply the damage by {{double}} before you subtract Damage Resistance.
  source_note: |
    The screen does not say what triggers a critical, so its chance cannot be calculated. Two of the
    [[critical-failures|failures]] hit an ally, and we keep both.

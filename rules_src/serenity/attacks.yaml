- id: attacks
  kind: page
  title: Attacks
  origin: document
  values: {order: 42}
  prose: |
    This page explains how to hit someone, and the maneuvers that you can use in a fight. To compare your options
    against one opponent, use the calculator “[[serenity.best-attack]]”.

- id: attack-roll
  title: The attack roll
  origin: public
  sources: [sr1c, blu, sen]
  aliases: [Attack, To hit, Shooting, How to attack, Shoot someone, Melee attack, Ranged attack]
  prose: |
    To attack, roll an attribute and your skill with the weapon. Use Agility for a ranged attack, and either Strength or
    Agility in hand-to-hand combat.

    You hit if your total equals or beats the target's [[defense-total|defense]]. The amount by which you beat it is
    called the margin, and a bigger margin does more [[basic-damage|damage]].

    ::calculator serenity.attack
  examples:
    - calculator: serenity.damage
      input: {weapon: pistol, attack_total: 11, defense_total: 6, weapon_roll: 3}
      when: {reply.hits.0.margin: {above: 0}}
      text: |
        You fire a pistol, and your Agility + Guns roll totals {{input.attack_total}}. The target dodges with a total of
        {{input.defense_total}}. You hit, with a margin of {{reply.hits.0.margin}}.

- id: attack-attribute
  kind: ruling
  title: The attribute for an attack
  under: attack-roll
  origin: ruling
  sources: [god]
  prose: |
    Use Agility for a ranged attack. In hand-to-hand combat, choose Strength or Agility. For a saved character, the
    calculators choose whichever gives the bigger die.
  source_note: |
    The cheat sheet does not name an attribute for attacks.

- id: ties-hit
  kind: ruling
  title: A tie hits
  under: attack-roll
  origin: ruling
  sources: [blu, sen]
  aliases: [Tie, Tied attack, Does a tie hit]
  prose: |
    An attack that exactly equals the defense hits with a margin of 0. You still roll the weapon's damage.

- id: aim
  title: Aim
  origin: document
  aliases: [Aiming, Take aim, Aimed shot]
  values: {steps: 1, most_turns: 3}
  prose: |
    You can spend a turn aiming, as long as you take no other action. Each turn of aiming gives your next attack
    {{steps:+}} skill [[steps|step]], for up to {{most_turns}} turns.

    ::calculator serenity.attack {aim: 3}
  examples:
    - calculator: serenity.attack
      input: {attack: {attribute: d8, skill: d6}, weapon: pistol, defense: {attribute: d6, skill: d6}, aim: 2}
      variants: {plain: {aim: 0}}
      text: |
        You aim for {{input.aim}} turns, so your Guns {{input.attack.skill}} becomes a
        {{reply.actions.0.pool.second.die}}. Your chance to hit a dodging target goes from {{plain.reply.hit:percent}}
        to {{reply.hit:percent}}.

- id: all-out-attack
  title: All-out attack
  origin: document
  aliases: [All-Out-Attack, All out, Reckless attack]
  values: {steps: 2}
  prose: |
    If you do nothing but attack in a turn, you can make an all-out attack. Your attacks gain {{steps:+}} skill
    [[steps|steps]], but you cannot [[block|block]] or [[dodge|dodge]] in that turn.

    ::calculator serenity.attack {all_out: true}
  examples:
    - calculator: serenity.attack
      input: {attack: {attribute: d8, skill: d6}, weapon: pistol, defense: {attribute: d6, skill: d6}, all_out: true}
      variants: {plain: {all_out: false}}
      text: |
        An all-out attack turns your Guns {{input.attack.skill}} into a {{reply.actions.0.pool.second.die}}, and your
        chance to hit goes from {{plain.reply.hit:percent}} to {{reply.hit:percent}}. If the target shoots back, you
        have only your [[innate-defense|innate defense]].

- id: first-attack
  kind: ruling
  title: How long an attack bonus lasts
  under: attack-roll
  origin: ruling
  prose: |
    The bonuses for [[aim|aiming]] and [[threatening|threatening]] apply to one attack action. A [[burst|burst]] is one
    action, so all of its shots get the bonus. A [[sneak-attack|sneak attack]] or a [[feint|feint]] helps all of your
    attacks in one turn.

    After an [[all-out-attack|all-out attack]] you still have your [[innate-defense|innate defense]], because it is not
    an action.

- id: disarm
  title: Disarm
  origin: document
  aliases: [Disarming, Shoot the gun out of his hand, Knock a weapon away]
  values: {melee_steps: -2, ranged_steps: -4, difficulty: 11}
  prose: |
    To knock a weapon out of someone's hand, attack with a penalty of {{melee_steps:+}} skill [[steps|steps]] in
    hand-to-hand combat, or {{ranged_steps:+}} at range. If you hit, the target rolls Agility + Willpower against
    {{difficulty:difficulty}}, and drops the weapon on a failure. A disarm does no damage.

    ::calculator serenity.disarm
  examples:
    - calculator: serenity.disarm
      input: {attack: {attribute: d8, skill: d10}, weapon: combat-sword, defense: {attribute: d6, skill: d4}, willpower: d6}
      text: |
        You try to disarm a thug with your sword. Your {{input.attack.skill}} skill drops to a
        {{reply.action.pool.second.die}}, and you hit {{reply.hit:percent}} of the time. After a hit, the thug keeps the
        weapon {{reply.holds_on:percent}} of the time. In all, your chance to disarm him is {{reply.disarmed:percent}}.

- id: feint
  title: Feint
  origin: document
  aliases: [Feinting, Fake out]
  prose: |
    In hand-to-hand combat, you can fake an attack to get past your opponent's guard. Make an
    [[opposed-roll|opposed roll]] of Alertness + your fighting skill against their Intelligence + Perception/Intuition.
    If you win, they can use only their [[innate-defense|innate defense]] against you.

    ::calculator serenity.feint
  examples:
    - calculator: serenity.feint
      input: {actor: {attribute: d8, skill: d8}, opponent: {attribute: d6, skill: d4}, actor_total: 9, opponent_total: 6}
      when: {reply.succeeded: true}
      text: |
        You feint with a knife and roll {{input.actor_total}}. Your opponent rolls {{input.opponent_total}} and is
        fooled, so he cannot block or dodge when you attack.

- id: grapple
  title: Grapple
  origin: document
  aliases: [Grappling, Grab, Wrestle, Hold, Pin, Restrain]
  prose: |
    To grab and hold someone, make an [[opposed-roll|opposed roll]] in which you both use Agility + Unarmed Combat, or a
    specialty of it. If you win, they are held. A held character is an
    [[easy-target|{{easy-target.difficulty:difficulty}} target]] until they [[breaking-free|break free]].

    ::calculator serenity.grapple
  examples:
    - calculator: serenity.grapple
      input: {actor: {attribute: d8, skill: d6}, opponent: {attribute: d6, skill: d6}, actor_total: 10, opponent_total: 7}
      when: {reply.succeeded: true}
      text: |
        You tackle a thief and roll {{input.actor_total}} against her {{input.opponent_total}}, so you have her held.
        Anyone who attacks her now needs a total of only {{easy-target.difficulty}}.

- id: breaking-free
  kind: ruling
  title: Breaking free
  origin: ruling
  aliases: [Escape a grapple, Break a hold, Break a grapple]
  prose: |
    To escape from a [[grapple|grapple]], make an [[opposed-roll|opposed roll]] of your Agility + Strength against the
    Agility + Strength of the character who holds you.

    ::calculator serenity.break-free
  examples:
    - calculator: serenity.break-free
      input: {actor: {attribute: d8, second_attribute: d6}, opponent: {attribute: d6, second_attribute: d10}}
      text: |
        You have Agility {{input.actor.attribute}} and Strength {{input.actor.second_attribute}}. The guard who holds
        you has Agility {{input.opponent.attribute}} and Strength {{input.opponent.second_attribute}}. Your chance to
        get free is {{reply.success:percent}} on each attempt.
  source_note: |
    The cheat sheet names the roll to escape, but not what it must beat.

- id: sneak-attack
  title: Sneak attack
  origin: document
  aliases: [Surprise attack, Ambush, Backstab, Surprise, Attack from behind]
  prose: |
    A target who doesn't know that you are there cannot defend. They are an
    [[easy-target|{{easy-target.difficulty:difficulty}} target]], so you are likely to hit with a large margin.

    ::calculator serenity.attack {defends: unaware}
  examples:
    - calculator: serenity.attack
      input: {attack: {attribute: d8, skill: d6}, weapon: pistol, defense: {attribute: d6, skill: d6}, defends: unaware}
      variants: {alert: {defends: dodge}}
      text: |
        With {{input.attack.attribute}} + {{input.attack.skill}}, you hit a dodging guard {{alert.reply.hit:percent}} of
        the time. If he hasn't noticed you, you hit {{reply.hit:percent}} of the time.

- id: thrown-weapon
  title: Thrown weapon
  origin: document
  aliases: [Throwing, Throw a knife, Throw a weapon]
  values: {least: -1, most: -4}
  prose: |
    If you throw a weapon that was not made for throwing, the game master can give the attack a penalty of {{least:+}}
    to {{most:+}} skill [[steps|steps]].

    ::calculator serenity.attack {weapon: machete, thrown: 2}
  examples:
    - calculator: serenity.attack
      input: {attack: {attribute: d8, skill: d8}, weapon: machete, defense: {attribute: d6, skill: d6}, thrown: 2}
      text: |
        You throw a machete, and the game master sets a penalty of {{input.thrown:count step}}. Your
        {{input.attack.skill}} skill becomes a {{reply.actions.0.pool.second.die}}, and you hit a dodging target
        {{reply.hit:percent}} of the time.

- id: improvised-weapon
  title: Improvised weapon
  origin: document
  aliases: [Improvised, Bar stool, Bottle, Chair, Makeshift weapon, Hit with a chair]
  values: {least: -1, most: -4}
  prose: |
    A bottle, a chair or a wrench does the damage of the [[weapons|weapon]] that it most resembles. The game master
    gives the attack a penalty of {{least:+}} to {{most:+}} skill [[steps|steps]], with a larger penalty for a bigger or
    heavier object.

    ::calculator serenity.attack {weapon: club, improvised: 2}
  examples:
    - calculator: serenity.attack
      input: {attack: {attribute: d8, skill: d6}, weapon: club, defense: {attribute: d6, skill: d6}, improvised: 2}
      text: |
        You swing a bar stool. The game master treats it as a [[club|club]] with a penalty of
        {{input.improvised:count step}}, so your {{input.attack.skill}} skill becomes a
        {{reply.actions.0.pool.second.die}}.

- id: unarmed-attack
  title: Unarmed attacks
  origin: document
  aliases: [Fist fight, Punching, Unarmed damage, Bar fight, Hand to hand]
  prose: |
    Punches and kicks use the Unarmed Combat skill. They have no damage die, and the whole margin of the hit is Stun. A
    character with [[mean-left-hook]] splits the margin between Stun and Wounds instead.

    ::calculator serenity.attack {weapon: unarmed, defends: block}
  examples:
    - calculator: serenity.damage
      input: {weapon: unarmed, attack_total: 11, defense_total: 6}
      when: {reply.wounds: 0}
      text: |
        Your punch totals {{input.attack_total}} against a block of {{input.defense_total}}. The margin is
        {{reply.hits.0.margin}}, so the target takes {{reply.stun}} Stun and no Wounds.

- id: penalties-are-skill-steps
  kind: ruling
  title: Disarm, burst and improvised penalties
  under: attack-roll
  origin: ruling
  prose: |
    The penalties for a [[disarm|disarm]], a [[burst|burst]] and an [[improvised-weapon|improvised weapon]] lower your
    skill die, not your attribute die. A disarm does no damage.
  source_note: |
    The cheat sheet does not say which die these penalties lower.

- id: defense
  kind: page
  title: Defense
  origin: document
  values: {order: 44}
  prose: |
    When someone attacks you, your defense is the total that they must reach. This page explains the ways to defend.

- id: defense-total
  kind: ruling
  title: Your defense total
  origin: ruling
  sources: [sr1c, est]
  aliases: [Defense roll, Defending, How to defend]
  prose: |
    When you are attacked, choose one defense and roll it. [[innate-defense]] is free, while a [[block|block]] or a
    [[dodge|dodge]] adds a skill die and uses an action. If you cannot defend at all, you are an
    [[easy-target|Easy target]].

    Then add any bonuses for [[cover|cover]], [[vision|poor light]] and a [[called-shots|called shot]]. A higher total
    makes you harder to hit, and also reduces the damage of an attack that does hit.
  examples:
    - calculator: serenity.damage
      input: {weapon: pistol, attack_total: 13, defense_total: 6, weapon_roll: 3, cover: light}
      variants: {exposed: {cover: none}}
      when: {reply.hits.0.margin: {at_least: 0}}
      text: |
        You roll {{input.defense_total}} to dodge a shot that totals {{input.attack_total}}. In the open, it would hit
        with a margin of {{exposed.reply.hits.0.margin}}. Light cover adds {{reply.parameters.defense_bonus}} to your
        defense, so the margin is only {{reply.hits.0.margin}}.

- id: innate-defense
  title: Innate defense
  origin: document
  aliases: [Passive defense, Free defense]
  prose: |
    Innate defense is your instinct to get out of the way. Roll your Agility die alone. It does not use an action, so
    you can use it against any number of attacks.

    ::calculator serenity.attack {defends: innate}
  examples:
    - calculator: serenity.attack
      input: {attack: {attribute: d8, skill: d6}, weapon: pistol, defense: {attribute: d6, skill: d6}, defends: innate}
      text: |
        You have Agility {{input.defense.attribute}}, and a bandit shoots at you with {{input.attack.attribute}} +
        {{input.attack.skill}}. With only your innate defense, you are hit {{reply.hit:percent}} of the time.

- id: block
  title: Block
  origin: document
  aliases: [Blocking, Parry]
  prose: |
    You can block a hand-to-hand attack. Roll Agility + your fighting skill as your defense. A block uses an
    [[actions|action]].

    ::calculator serenity.attack {defends: block, weapon: combat-knife}
  examples:
    - calculator: serenity.attack
      input: {attack: {attribute: d8, skill: d6}, weapon: combat-knife, defense: {attribute: d6, skill: d6}, defends: block}
      variants: {innate: {defends: innate}}
      text: |
        A knife fighter attacks you with {{input.attack.attribute}} + {{input.attack.skill}}, and would beat your innate
        defense {{innate.reply.hit:percent}} of the time. If you block with {{input.defense.attribute}} +
        {{input.defense.skill}}, you are hit {{reply.hit:percent}} of the time.

- id: dodge
  title: Dodge
  origin: document
  aliases: [Dodging, Evade, Duck, Dodge bullets]
  prose: |
    You can dodge a shot, a thrown weapon, or a blow that you see coming. Roll Agility + Athletics/Dodge as your
    defense. A dodge uses an [[actions|action]].

    ::calculator serenity.attack {defends: dodge}
  examples:
    - calculator: serenity.attack
      input: {attack: {attribute: d8, skill: d6}, weapon: pistol, defense: {attribute: d6, skill: d6}, defends: dodge}
      variants: {innate: {defends: innate}}
      text: |
        A bandit shoots at you with {{input.attack.attribute}} + {{input.attack.skill}}. If you dodge with Agility
        {{input.defense.attribute}} + Athletics {{input.defense.skill}}, you are hit {{reply.hit:percent}} of the time
        instead of {{innate.reply.hit:percent}}.

- id: dodge-is-an-action
  kind: ruling
  title: A dodge takes an action
  under: dodge
  origin: ruling
  sources: [jim, est, itb2]
  prose: |
    A [[dodge|dodge]] counts as one of your [[actions|actions]], just as a [[block|block]] does. You can also dodge a
    hand-to-hand attack, as long as you see it coming.
  source_note: |
    One source does not let you dodge gunfire. The cheat sheet allows it, and this site follows the cheat sheet.

- id: all-out-defense
  title: All-out defense
  origin: public
  sources: [sr1c, r20]
  aliases: [Full defense, Total defense]
  values: {steps: 2}
  prose: |
    If you do nothing but defend in a turn, each [[block|block]] or [[dodge|dodge]] that you make gains {{steps:+}}
    skill [[steps|steps]].

    ::calculator serenity.attack {all_out_defense: true}
  examples:
    - calculator: serenity.attack
      input: {attack: {attribute: d8, skill: d6}, weapon: pistol, defense: {attribute: d6, skill: d6}, defends: dodge, all_out_defense: true}
      variants: {plain: {all_out_defense: false}}
      text: |
        You give up your attack and only dodge. The bandit's chance to hit you goes from {{plain.reply.hit:percent}} to
        {{reply.hit:percent}}.

- id: easy-target
  title: Easy target
  origin: document
  sources: [sr1c, est]
  aliases: [Unaware, Unaware target, Held, Helpless, Still target, Stationary target]
  values: {difficulty: 3}
  prose: |
    A target who is [[sneak-attack|unaware]] of the attack, [[grapple|held]] or not moving does not roll a defense.
    Their defense is {{difficulty:difficulty}}.
  source_note: |
    The cheat sheet covers unaware and held targets. Public sources add targets that keep still.

- id: prone
  title: Prone
  origin: document
  aliases: [Lying down, On the ground, Knocked down, Hit the deck]
  values: {attack_steps: -2, cover: light}
  prose: |
    While you are lying on the ground, your attacks take {{attack_steps:+}} attribute [[steps|steps]]. In return, you
    count as being in {{cover}} [[cover|cover]].

    ::calculator serenity.attack {target_prone: true}
  examples:
    - calculator: serenity.attack
      input: {attack: {attribute: d8, skill: d6}, weapon: pistol, defense: {attribute: d6, skill: d6}, defends: innate, target_prone: true}
      variants: {standing: {target_prone: false}}
      text: |
        You drop flat as a bandit fires with {{input.attack.attribute}} + {{input.attack.skill}}. His chance to beat
        your innate defense goes from {{standing.reply.hit:percent}} to {{reply.hit:percent}}.

- id: prone-steps
  kind: ruling
  title: Lying prone behind cover
  under: prone
  origin: ruling
  sources: [itb2]
  prose: |
    Being [[prone|prone]] is a kind of [[cover|cover]], so it does not add to other cover. Use whichever bonus is
    higher. The penalty for attacking while prone lowers your attribute die, not your skill die.

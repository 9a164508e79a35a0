- id: running-a-fight
  kind: page
  title: Running a fight
  origin: ruling
  aliases: [Game master, GM tools, Combat tracker, Initiative tracker]
  values: {order: 56}
  prose: |
    This page is for the game master. It lists the steps of a fight, plays one through as an example, and gives you some
    ready-made opponents. The [[serenity.encounter|encounter page]] can track the turns and the damage for you.

- id: fight-steps
  title: The steps of a fight
  origin: ruling
  aliases: [How to run combat, Combat sequence]
  prose: |
    1. **Set the scene.** Say how far apart the sides are, what [[cover|cover]] there is, and whether anyone is
       [[sneak-attack|unaware]] of the danger. For opponents, you can use the extras on this page. They have no
       [[plot-points]].
    2. **Roll [[initiative|initiative]]** for everyone, and list the combatants from the highest total to the lowest.
    3. **Ask each combatant in order what they do.** Have them declare all of their [[actions|actions]], including any
       dodges, because each extra action adds a penalty.
    4. **Resolve each attack.** The target chooses a [[defense-total|defense]] and rolls it, and then the attacker
       makes the [[attack-roll|attack roll]]. On a hit, [[basic-damage|calculate the damage]], and give the target a
       chance to [[plot-points-against-damage|reduce it with Plot Points]].
    5. **Compare the damage with Life Points.** Check whether the target now has the [[wound-penalty|wound penalty]],
       must roll to avoid [[passing-out|passing out]], or is [[dying|dying]].
    6. **Start the next turn** when everyone has acted, and keep the same order.
    7. **Treat the injured** when the fight is over. Give [[first-aid|first aid]] to anyone who is dying, and then let
       the crew [[rest|rest]] and [[mending|mend]].

- id: worked-fight
  title: A fight, turn by turn
  origin: ruling
  aliases: [Example of combat, Sample fight, Example of play]
  prose: |
    A [[extra-thug|thug]] confronts [[starter-captain|the crew's captain]] behind a warehouse. He is crouched behind some
    crates, which give him light [[cover|cover]], and she is in the open. Both have [[pistol|pistols]], and they are at
    short [[range|range]].
  fight:
    encounter:
      combatants:
        captain: {from: starter-captain, crew: true}
        thug: {from: extra-thug, cover: light}
    steps:
      - do: [start-fight]
        dice: [3, 4, 5, 4]
        when: {after.acting: thug}
        text: |
          Both roll [[initiative|initiative]], which is Agility + Alertness. The captain rolls {{dice.0.die}} +
          {{dice.1.die}}, and the thug rolls {{dice.2.die}} + {{dice.3.die}}. His total is higher, so he acts first in
          every turn.
      - do:
          - select-target: {target_id: captain}
          - set:
              combatants.captain.planned_attacks: 1
              combatants.captain.planned_others: 1
              action.targets.captain.defends: dodge
              action.targets.captain.rolls.1.plot_points: 2
          - roll-attack
          - apply-attack
        dice: [2, 2, 5, 4, 4, 3]
        when:
          events.0.outcomes.0.result.hits.0.margin: {above: 0}
          events.0.outcomes.0.result.hits.0.damage.lines.1.stun: 0
          dice.1.die: d4
        text: |
          The thug fires. The captain declares two [[actions|actions]] for this turn, a [[dodge|dodge]] and a shot, so
          her skill dice take {{actions.steps_each:+}} step. She dodges with Agility {{dice.0.die}} + Athletics
          {{dice.1.die}}, and rolls {{dice.0.face}} + {{dice.1.face}}. He rolls {{dice.2.face}} + {{dice.3.face}} on
          Agility {{dice.2.die}} + Guns {{dice.3.die}}, and hits.

          The margin of {{events.0.outcomes.0.result.hits.0.margin}} [[basic-damage|splits]] into
          {{events.0.outcomes.0.result.hits.0.damage.lines.0.stun}} Stun and
          {{events.0.outcomes.0.result.hits.0.damage.lines.0.wounds:count Wound}}, and the pistol's {{dice.4.die}} adds
          {{dice.4.face:count Wound}}. She spends {{events.0.outcomes.0.plot_points:count Plot Point}} to
          [[plot-points-against-damage|reduce the damage]]. They buy a {{dice.5.die}}, which removes
          {{dice.5.face:count Wound}}.
      - do:
          - advance-initiative
          - select-target: {target_id: thug}
          - roll-attack
          - apply-attack
        dice: [4, 3, 4]
        when: {after.combatants.thug.injuries.wounds: 0, dice.2.die: d8}
        text: |
          The captain shoots back. The thug uses his [[innate-defense|innate defense]], and rolls {{dice.0.face}} on his
          Agility {{dice.0.die}}. His cover adds {{cover.rows.0.bonus}}. Her extra action has lowered her Pistols die to a
          {{dice.2.die}}. She rolls {{dice.1.face}} + {{dice.2.face}}, and the bullet hits a crate.
      - do: [advance-initiative]
      - do:
          - select-target: {target_id: captain}
          - set: {action.targets.captain.defends: innate}
          - roll-attack
          - apply-attack
        dice: [7, 2, 3]
        when: {events.0.outcomes.0.result.hits.0.margin: null}
        text: |
          The thug fires again. This time the captain wants her full skill for her own shot, so she relies on innate
          defense, which uses no action. Her {{dice.0.die}} rolls {{dice.0.face}}, and he misses.
      - do:
          - advance-initiative
          - select-target: {target_id: thug}
          - set: {action.plot_points: 2}
          - roll-attack
          - apply-attack
        dice: [3, 5, 6, 2, 4]
        when: {actors.thug.has_wound_penalty: true}
        text: |
          With only one action, the captain rolls Agility {{dice.1.die}} + Pistols {{dice.2.die}}. Before rolling, she
          spends [[plot-points]] to add a {{dice.3.die}}. She rolls {{dice.1.face}} + {{dice.2.face}} + {{dice.3.face}},
          and hits with a margin of {{events.0.outcomes.0.result.hits.0.margin}}. Her pistol's die rolls {{dice.4.face}}.

          The thug's Wounds have now reached {{wound-penalty.percent}}% of his Life Points, so he takes the
          [[wound-penalty|wound penalty]].
      - do: [advance-initiative]
      - do:
          - select-target: {target_id: captain}
          - set: {action.targets.captain.defends: innate}
          - roll-attack
          - apply-attack
        dice: [5, 1, 3]
        when: {events.0.outcomes.0.result.hits.0.margin: null}
        text: |
          The wound penalty has lowered the thug's Agility to a {{dice.1.die}}. He rolls {{dice.1.face}} +
          {{dice.2.face}} against the captain's innate defense of {{dice.0.face}}, and misses.
      - do:
          - advance-initiative
          - select-target: {target_id: thug}
          - roll-attack
          - apply-attack
        dice: [2, 4, 4, 2]
        when: {events.0.outcomes.0.result.hits.0.margin: {at_least: 0}}
        text: |
          The thug's innate defense is also only a {{dice.0.die}} now. The captain rolls {{dice.1.face}} +
          {{dice.2.face}}, and hits with a margin of {{events.0.outcomes.0.result.hits.0.margin}}. Her pistol's die rolls
          {{dice.3.face}}.
      - do: [roll-all-checks]
        dice: [2, 1]
        when:
          after.combatants.thug.injuries.unconscious: true
          after.combatants.thug.injuries.wounds: {below: "{{actors.thug.life_points}}"}
        text: |
          The thug's Stun and Wounds together have reached his {{actors.thug.life_points}} Life Points, so he must roll
          [[endurance]] to avoid [[passing-out|passing out]]. With the wound penalty he has only {{dice.0.die}} +
          {{dice.1.die}}, and he fails. He is not [[dying|dying]], because his Wounds alone are still below his Life Points.
      - do:
          - end-fight
          - take-second-wind: {combatant_id: captain, attribute: willpower}
        dice: [6]
        when: {after.combatants.captain.injuries.stun: 0, after.combatants.captain.injuries.wounds: {above: 0}}
        text: |
          The fight is over. The captain takes a [[second-wind]] with her Willpower {{dice.0.die}}, which removes all of
          her Stun. Her {{after.combatants.captain.injuries.wounds:count Wound}} will not heal until she gets
          [[mending|on the mend]].

- id: keeping-turns
  kind: ruling
  title: How the encounter page counts turns and time
  under: fight-steps
  origin: ruling
  prose: |
    - [[initiative]] is rolled once for the whole fight. On a tie, the combatant who was added first acts first.
    - A turn ends when everyone has acted. [[bleeding]] and an [[allergy]] do their damage then, and everyone's count of
      [[actions|actions]] goes back to zero.
    - Actions that you declare in advance count toward your penalty from the start of the turn. Any others count from
      the moment that you take them.
    - After an [[all-out-attack|all-out attack]], you have only your [[innate-defense|innate defense]] until the turn
      ends.
    - A character who is losing turns to [[combat-paralysis]] or [[traumatic-flashes]] also has only innate defense. If
      a flash starts after you have acted, your next turn is the first one lost.
    - A [[disarm|disarm]], a [[feint|feint]] and a [[grapple|grapple]] each count as an attack. [[breaking-free]] counts
      as an action that is not an attack. Resisting a feint or a grapple takes no action.
    - A feint lasts until the end of the turn in which the character who feinted next attacks that target. A disarm does
      no damage.
    - A grapple ends when the holder can no longer act, or leaves the fight.
    - When you skip ahead one minute, the page makes every roll to [[passing-out|stay awake]] that is due in that
      minute.
    - When you pass time, the page skips a roll to [[mending|mend]] that cannot succeed, because it could only botch.
    - When you pass time, unconscious characters count as asleep. Time spent active heals nothing, but it counts toward
      your next roll to [[mending|mend]] and your next [[second-wind]].

- id: extra-thug
  kind: extra
  title: Thug
  origin: ruling
  aliases: [Goon, Mook, Brawler, Henchman, Minion, Tough]
  values:
    character:
      attributes: {agility: d6, strength: d8, vitality: d6, alertness: d6, intelligence: d4, willpower: d6}
      skills: {Athletics: {die: d4}, Guns: {die: d4}, Melee Weapon Combat: {die: d6}, Unarmed Combat: {die: d6}}
      weapons: [pistol, club]
  prose: |
    A thug is hired for size, and is better with a [[club|club]] than with a [[pistol|pistol]].

    - Agility {{character.attributes.agility}}, Strength {{character.attributes.strength}},
      Vitality {{character.attributes.vitality}}, Alertness {{character.attributes.alertness}},
      Intelligence {{character.attributes.intelligence}}, Willpower {{character.attributes.willpower}}
    - Athletics {{character.skills.Athletics.die}}, Guns {{character.skills.Guns.die}},
      Melee Weapon Combat {{character.skills.Melee Weapon Combat.die}}, Unarmed Combat {{character.skills.Unarmed Combat.die}}

- id: extra-bandit
  kind: extra
  title: Bandit
  origin: ruling
  aliases: [Gunman, Gun hand, Outlaw, Pirate, Raider, Mercenary, Deputy]
  values:
    character:
      attributes: {agility: d8, strength: d6, vitality: d6, alertness: d8, intelligence: d6, willpower: d6}
      skills:
        Athletics: {die: d6}
        Guns: {die: d6, specialties: {Rifles: d8}}
        Melee Weapon Combat: {die: d4}
        Unarmed Combat: {die: d4}
      weapons: [rifle, pistol, combat-knife]
  prose: |
    A bandit is a good shot with a [[rifle|rifle]], also carries a [[pistol|pistol]] and a
    [[combat-knife|combat knife]], and wears no armor.

    - Agility {{character.attributes.agility}}, Strength {{character.attributes.strength}},
      Vitality {{character.attributes.vitality}}, Alertness {{character.attributes.alertness}},
      Intelligence {{character.attributes.intelligence}}, Willpower {{character.attributes.willpower}}
    - Athletics {{character.skills.Athletics.die}}, Guns {{character.skills.Guns.die}},
      Rifles {{character.skills.Guns.specialties.Rifles}}, Melee Weapon Combat {{character.skills.Melee Weapon Combat.die}},
      Unarmed Combat {{character.skills.Unarmed Combat.die}}

- id: extra-soldier
  kind: extra
  title: Soldier
  origin: ruling
  aliases: [Trooper, Marine, Guard, Fed]
  values:
    character:
      attributes: {agility: d8, strength: d8, vitality: d8, alertness: d8, intelligence: d6, willpower: d8}
      skills:
        Athletics: {die: d6}
        Discipline: {die: d6}
        Guns: {die: d6, specialties: {Assault Rifles: d10}}
        Melee Weapon Combat: {die: d4}
        Ranged Weapons: {die: d4}
        Unarmed Combat: {die: d6}
      weapons: [assault-rifle, fragmentation-grenade, combat-knife]
      armor: [ballistic-mesh, infantry-helmet]
  prose: |
    A soldier wears [[ballistic-mesh|ballistic mesh]] and an [[infantry-helmet|infantry helmet]], and carries an
    [[assault-rifle|assault rifle]], a [[fragmentation-grenade|fragmentation grenade]] and a
    [[combat-knife|combat knife]]. A few soldiers are a match for a whole crew.

    - Agility {{character.attributes.agility}}, Strength {{character.attributes.strength}},
      Vitality {{character.attributes.vitality}}, Alertness {{character.attributes.alertness}},
      Intelligence {{character.attributes.intelligence}}, Willpower {{character.attributes.willpower}}
    - Athletics {{character.skills.Athletics.die}}, Discipline {{character.skills.Discipline.die}},
      Guns {{character.skills.Guns.die}}, Assault Rifles {{character.skills.Guns.specialties.Assault Rifles}},
      Melee Weapon Combat {{character.skills.Melee Weapon Combat.die}}, Ranged Weapons {{character.skills.Ranged Weapons.die}},
      Unarmed Combat {{character.skills.Unarmed Combat.die}}

- id: extra-bystander
  kind: extra
  title: Bystander
  origin: ruling
  aliases: [Civilian, Settler, Hostage, Passenger, Farmer]
  values:
    character:
      attributes: {agility: d6, strength: d6, vitality: d6, alertness: d6, intelligence: d6, willpower: d6}
      skills: {Athletics: {die: d2}}
  prose: |
    A bystander is an ordinary, unarmed person who is caught in the fight.

    - Agility {{character.attributes.agility}}, Strength {{character.attributes.strength}},
      Vitality {{character.attributes.vitality}}, Alertness {{character.attributes.alertness}},
      Intelligence {{character.attributes.intelligence}}, Willpower {{character.attributes.willpower}}
    - Athletics {{character.skills.Athletics.die}}

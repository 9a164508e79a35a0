- id: fights
  kind: page
  title: Running a fight
  origin: ruling
  values: {order: 65}
  prose: |
    This page puts the rules for turns, attacks, damage and Effects together. The [[alpha-omega.tracker]] follows the same
    steps and does the arithmetic for you.

- id: running-a-fight
  title: The steps of a fight
  origin: ruling
  aliases: [How does combat work, Combat sequence, Order of play, How to run combat, Who goes first]
  prose: |
    Before the fight, note each combatant’s [[active-segments]], [[defense-rating]] and [[health]]. Then play
    each turn like this:

    1. Call out the segments in order, from 1 to {{combat-turn.segments}}.
    2. Everyone who is active in the segment may act. If several are, the game master chooses their order.
    3. A character who acts chooses some of their remaining dice, and [[attack-roll|attacks]], begins to
       [[wielding-check|wield an Effect]] or makes another check. Those dice are spent for the rest of the turn.
    4. After a hit, roll [[damage-roll|damage]] and check for [[bleeding|bleeding]].
    5. At the end of the segment, any Effect whose [[wielding-time]] has run out takes hold.
    6. After the last segment, everyone gets their dice back and a new turn begins.
  source_note: |
    Reviews describe the segments and the sharing of dice. No source that we found gives the order within a segment, so
    check your book for it. The rest of this sequence is our ruling.

- id: worked-fight
  title: A fight, turn by turn
  origin: ruling
  aliases: [Example of combat, Sample fight, Example of play]
  prose: |
    Kel, a scout with a pistol, and Mira, a wielder, run into a raider who is standing behind a low wall. These
    characters and their weapons are made up for the example.
  fight:
    encounter:
      combatants:
        kel:
          name: Kel
          reaction: 24
          max_health: 40
          moves: {pistol: {name: Pistol, score: 26, bonus: 9, damage: 3d8, range_rating: 1}}
        mira:
          name: Mira
          reaction: 20
          max_health: 30
          endurance: 36
          moves: {wielding: {name: Wielding, score: 22, bonus: 8}}
        raider:
          name: Raider
          reaction: 15
          max_health: 30
          resistance: 2
          cover: Half Cover
          moves: {rifle: {name: Rifle, score: 18, bonus: 4, damage: 2d10, range_rating: 4}}
    steps:
      - text: |
          Kel has Reaction {{before.combatants.kel.reaction}}, Mira has {{before.combatants.mira.reaction}} and the raider has
          {{before.combatants.raider.reaction}}. None of them is quick enough to act in the first segment.
      - do: [advance-segment]
      - do:
          - begin-action: {actor_id: kel}
          - set: {action.target: raider, action.meters: 12, action.held: [3, 4, 5]}
          - resolve-action
        dice: [5, 3, 2, 6, 5, 3]
        when: {events.0.check.is_success: true, actors.raider.bleeding_rate: {above: 0}}
        text: |
          Kel acts first. She wants to shoot again this turn, so she spends only {{events.0.check.dice}} and adds her
          {{before.combatants.kel.moves.pistol.bonus}} ranks. The raider’s Defense Rating, his cover and the long range for a pistol make the DR
          {{events.0.check.dr}}. She hits, and his armor takes {{before.combatants.raider.resistance}} off the damage. The rest is enough to make him bleed.
      - do: [advance-segment]
      - do:
          - begin-action: {actor_id: raider}
          - set: {action.target: kel, action.meters: 12, action.held: [4, 5]}
          - resolve-action
        dice: [5, 4, 3, 2, 6, 3]
        when: {events.0.check.is_success: true, actors.kel.bleeding_rate: 0}
        text: |
          The raider and Mira are both active, and the game master lets the raider go first. Kel is standing in the open, so
          the DR is just her Defense Rating of {{events.0.check.dr}}. He spends {{events.0.check.dice}} and hits, but too lightly to cause bleeding.
      - do:
          - begin-action: {actor_id: mira}
          - set:
              action.deed: effect
              action.effect: {name: Lightning, range: 12, targets_or_area: 1, damage_or_healing: 2d4*2}
              action.targets: [raider]
          - resolve-action
        dice: [4, 3, 5, 2, 4, 2, 3, 3]
        when: {events.0.check.is_success: true, after.combatants.mira.wielding.left: 4}
        text: |
          Mira puts her whole pool into a bolt of lightning. She rolls against the Effect’s own DR of {{events.0.check.dr}}, and
          pays its Endurance cost. She succeeds, but the bolt needs {{after.combatants.mira.wielding.left:count segment}}, counting this one.
      - do: [advance-segment]
      - do:
          - begin-action: {actor_id: kel}
          - set: {combatants.kel.stance: Kneeling, action.target: raider, action.meters: 12, action.held: [5]}
          - resolve-action
        dice: [1, 1]
        when: {events.0.check.is_success: false}
        text: |
          Kel kneels, which adds {{ranged-stances.rows.kneeling.attacker}} to her shots and makes her harder to hit. She fires with
          {{events.0.check.dice}}, rolls {{dice.*.face}}, and misses. Those dice are spent all the same.
      - do: [advance-segment, advance-segment]
      - do:
          - begin-action: {actor_id: raider}
          - set: {action.target: kel, action.meters: 12}
          - resolve-action
        dice: [4, 3]
        when: {events.0.check.is_success: false}
        text: |
          The raider has only {{events.0.check.dice}} left, and Kel’s stance has raised the DR to {{events.0.check.dr}}. He rolls well and
          still misses. Kel does not bother with her last die, and Mira has none left.
      - do: [advance-segment]
        when: {events.0.effect_name: Lightning}
        text: |
          As the segment ends, Mira’s Wielding Time runs out and the lightning strikes. The turn is over, so everyone gets
          their dice back.
      - do: [advance-segment]
      - do:
          - begin-action: {actor_id: kel}
          - set: {action.target: raider, action.meters: 12}
          - resolve-action
        dice: [6, 4, 3, 3, 2, 1, 4, 4, 3]
        when: {actors.raider.health: {at_most: 0}}
        text: |
          Kel is again the first to act. This time she spends her whole pool, {{events.0.check.dice}}, to make sure of the shot.
          The raider has no Health left, and the game master rules that the fight is over.

- id: actions-and-movement
  kind: page
  title: Actions and movement
  origin: document
  values: {order: 40}
  prose: |
    A fight is played in turns. This page explains who goes first, how far you can move, and how much you can do in one
    turn.

- id: turn
  title: The combat turn
  origin: public
  sources: [npl, itb2]
  aliases: [Round, Combat round, How long is a turn, How combat works]
  values: {seconds: 3}
  prose: |
    A fight is played in turns of {{seconds}} seconds each, which are also called rounds.

    1. At the start of the fight, everyone rolls [[initiative|initiative]] to decide [[turn-order|who goes first]].
    2. When it is your time to act, you can [[movement|move]] and take one or more [[actions|actions]].
    3. To hit someone, make an [[attack-roll|attack roll]] against their [[defense-total|defense]].
    4. If you hit, [[basic-damage|calculate the damage]] in Stun and Wounds.
    5. When everyone has acted, the next turn begins.

    To see all of this in play, read [[worked-fight|a fight, turn by turn]].

- id: turn-order
  kind: ruling
  title: Who goes first
  origin: ruling
  aliases: [Initiative order, Turn order, Order of combat]
  prose: |
    Everyone rolls [[initiative|initiative]], which is Agility + Alertness. The highest total acts first, and the others
    follow from highest to lowest.

    ::calculator serenity.opposed {actor: {attribute: d8, second_attribute: d8}, opponent: {attribute: d6, second_attribute: d8}}
  examples:
    - calculator: serenity.opposed
      input: {actor: {attribute: d8, second_attribute: d8}, opponent: {attribute: d6, second_attribute: d8}}
      text: |
        You roll {{input.actor.attribute}} + {{input.actor.second_attribute}} for initiative, and a bandit rolls
        {{input.opponent.attribute}} + {{input.opponent.second_attribute}}. You match or beat the bandit about
        {{reply.success:percent}} of the time.
  source_note: |
    The cheat sheet names the initiative roll, but does not say how to use the totals.

- id: actions
  title: Extra actions
  origin: document
  aliases: [Actions, Multiple actions, Multiple action penalty, Two actions, Second action]
  values: {steps_each: -1}
  prose: |
    You can take more than one action in a turn, but each action after the first adds a penalty of {{steps_each:+}}
    skill [[steps|step]]. The penalty applies to {{extra-actions-order.penalized}}. If it takes your skill die
    [[below-d2|below d2]], you lose that action.

    Each attack, [[block|block]] and [[dodge|dodge]] is one action.

    ::calculator serenity.roll {actions: 2}
  examples:
    - calculator: serenity.roll
      input: {attribute: d8, skill: d10, actions: 3, difficulty: average}
      variants: {two: {actions: 2}, one: {actions: 1}}
      text: |
        Your Pistols die is a {{input.skill}}. If you take {{two.input.actions}} actions it drops to a
        {{two.reply.pool.second.die}}, and if you take {{input.actions}} it drops to a {{reply.pool.second.die}}. Your
        attribute die stays a {{reply.pool.first.die}}.

- id: extra-actions-order
  kind: ruling
  title: Which actions take the penalty
  under: actions
  origin: ruling
  sources: [sr1c, r20, npl, itb2]
  values: {penalized: all}
  labels: {all: every action that you take in that turn, in-order: "each action in order, counting only the actions before it"}
  prose: |
    Groups apply the penalty for [[actions|extra actions]] in two ways. In one, you declare your actions first, and all
    of them take the full penalty. In the other, the first action has no penalty, the second takes it once, and the
    third takes it twice.

    On this site the penalty applies to {{penalized}}. You can change that under **House rules** for a character or a
    fight.
  source_note: |
    Two sources put the full penalty on every action, and two apply it in order.

- id: counting-actions
  kind: ruling
  title: Counting a turn's actions
  under: actions
  origin: ruling
  prose: |
    Each attack, [[burst|burst]], [[block|block]] and [[dodge|dodge]] is one action. A character with [[fighting-type]]
    does not count one action that is not an attack.

    When a calculator gives the odds for several attacks, the target uses the same defense against each one. Include all
    of the target's dodges in their number of actions.

- id: movement
  title: Movement
  origin: document
  aliases: [Move, Walk, Walking, Speed, How far can I move]
  values: {walk: 15}
  prose: |
    You can walk {{walk}} ft in a turn without using an action. To go farther you must [[running|run]], and a roll
    decides how far you get.

    ::calculator serenity.movement

- id: running
  title: Running
  origin: public
  sources: [sr1c, itb2]
  aliases: [Run, Sprint, Hustle, Chase]
  values: {base: 30, actions: 2, hustle: 30}
  prose: |
    Running uses {{actions}} [[actions|actions]]. Roll an attribute (usually Agility) + Athletics/Running, and move
    {{base}} ft plus your total.
  examples:
    - calculator: serenity.movement
      input: {runner: {attribute: d8, skill: d6}, distance: 38, total: 9}
      when: {reply.covered: {at_least: "{{input.distance}}"}}
      text: |
        A hatch is {{input.distance}} ft away. You run for it, and your roll totals {{input.total}}. You cover
        {{running.base}} + {{input.total}} = {{reply.covered}} ft, so you reach the hatch this turn.
  edge_cases: |
    Some groups also let you hustle {{hustle}} ft for one action, with no roll. The calculator asks for a roll at any
    speed above a [[movement|walk]].
  source_note: |
    Hustling comes from the public sources. The cheat sheet requires a roll for anything faster than a walk, so the
    calculator follows it.

- id: running-roll
  kind: ruling
  title: Penalties and botches when you run
  under: running
  origin: ruling
  prose: |
    The actions that you spend on [[running|running]] put a penalty on your other actions, but not on the running roll.
    A saved character rolls Agility. If you [[botch|botch]], you move only as far as a walk.

    A trait that changes your speed changes your walk and your run by the same number of feet.

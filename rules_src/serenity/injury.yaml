- id: injury
  kind: page
  title: Getting hurt
  origin: document
  values: {order: 60}
  prose: |
    Keep separate totals of the Stun and the Wounds that you have taken, and compare them with your [[life-points]].

    1. When your **Wounds** reach {{wound-penalty.percent}}% of your Life Points, you take the
       [[wound-penalty|wound penalty]].
    2. When your **Stun and Wounds together** reach your Life Points, you roll every turn to avoid
       [[passing-out|passing out]].
    3. When your **Wounds alone** reach your Life Points, you are [[dying|dying]].

- id: wound-penalty
  title: Wound penalty
  origin: document
  aliases: [Seriously wounded, Serious wounds, Wounded, Half Life Points]
  values: {percent: 50, steps: -2}
  prose: |
    When your Wounds reach {{percent}}% of your [[life-points]], all of your attributes take {{steps:+}}
    [[steps|steps]]. Stun does not count toward this penalty, and [[painkillers|painkillers]] remove it.
  examples:
    - calculator: serenity.roll
      input: {attribute: d8, skill: d6, wounded: true, difficulty: average}
      variants: {healthy: {wounded: false}}
      text: |
        With the wound penalty, your Agility {{input.attribute}} becomes a {{reply.pool.first.die}}, while your skill
        stays a {{reply.pool.second.die}}. Your chance against {{reply.difficulty:difficulty}} goes from
        {{healthy.reply.success:percent}} to {{reply.success:percent}}.

- id: half-life-points
  kind: ruling
  title: Half of an odd number of Life Points
  under: wound-penalty
  origin: ruling
  sources: [r20]
  prose: |
    A character built by the rules always has an even number of [[life-points]]. If you enter an odd number, round
    {{wound-penalty.percent}}% of it up to find how many Wounds cause the [[wound-penalty|wound penalty]].

- id: wounds-on-two-attributes
  kind: ruling
  title: The wound penalty on two-attribute rolls
  under: wound-penalty
  origin: ruling
  sources: [sr1a]
  values: {lowered: both}
  labels: {both: both dice, smaller: only the smaller die}
  prose: |
    On a roll of two attributes, such as [[endurance]], the [[wound-penalty|wound penalty]] lowers {{lowered}}. You can
    choose between lowering both dice and lowering only the smaller one under **House rules** for a character or a
    fight.

    The choice affects healing. With both dice lowered, a character with Vitality d6 and Willpower d6 cannot succeed at
    an Average Endurance roll. That character cannot start to [[mending|mend]] without [[painkillers|painkillers]],
    [[surgery|surgery]] or [[plot-points]].
  source_note: |
    The cheat sheet applies the penalty to every attribute. One public source lowers only the smaller die.

- id: passing-out
  title: Passing out
  origin: document
  aliases: [Pass out, Knocked out, Unconscious, Stay awake, Stay conscious, KO, Out of Life Points, Zero hit points, Faint]
  values: {first: 7, rise: 4}
  prose: |
    When your Stun and Wounds together reach your [[life-points]], roll [[endurance]] (Vitality + Willpower) against
    {{first:difficulty}}. If you fail, you fall unconscious.

    If you succeed, you stay awake, but you must roll again every turn, and the difficulty rises by {{rise}} each
    time. The rolls stop when your Stun and Wounds total less than your Life Points.

    ::calculator serenity.passing-out
  examples:
    - calculator: serenity.passing-out
      input: {vitality: d10, willpower: d8, stun: 12, wounds: 6, turns: 2}
      variants: {second: {rolls_made: 1}}
      when: {reply.room: 0}
      text: |
        You have taken {{input.stun}} Stun and {{input.wounds:count Wound}}, which together reach your Life Points. You
        roll {{reply.next_roll.dice}} against {{reply.next_roll.difficulty}}, and stay awake
        {{reply.next_roll.success:percent}} of the time. Next turn you need {{second.reply.next_roll.difficulty}}. Your
        chance to make both rolls is {{reply.awake.1:percent}}.

- id: when-to-pass-out
  kind: ruling
  title: When the rolls to stay awake start and stop
  under: passing-out
  origin: ruling
  sources: [sen, sr1c]
  prose: |
    You start rolling to avoid [[passing-out|passing out]] when your Stun plus Wounds equals or exceeds your
    [[life-points]], and you roll on every turn. The rolls stop as soon as the total is lower. If it reaches your Life
    Points again, you start over at the first difficulty.
  source_note: |
    One source starts the rolls only when the total is above Life Points, and asks for a roll only on turns when you
    act.

- id: shock
  title: Shock Points
  origin: document
  aliases: [Shock, Coma, Stun while unconscious, Hit while unconscious, Recover from Shock]
  values: {difficulty: 7}
  prose: |
    Any Stun that you take after [[passing-out|passing out]] is recorded as Shock Points instead. You stay unconscious
    while you have Shock Points, and none of your Stun heals until they are gone.

    After each hour, roll [[endurance]] (Vitality + Willpower) against {{difficulty:difficulty}}. Each success removes
    one Shock Point.

    ::calculator serenity.shock
  examples:
    - calculator: serenity.shock
      input: {vitality: d8, willpower: d6, wounds: 4, shock: 3, hours: 6}
      text: |
        You are unconscious with {{input.shock:count Shock Point}}. Each hour you roll {{reply.next_roll.dice}}, and
        remove a point {{reply.next_roll.success:percent}} of the time. On average, it takes {{reply.mean_hours}} hours
        to remove them all.

- id: shock-by-the-hour
  kind: ruling
  title: Gaining and removing Shock Points
  under: shock
  origin: ruling
  sources: [sr1c]
  prose: |
    You gain [[shock|Shock Points]] from Stun that you take while unconscious. You also gain them from an [[allergy]] or
    [[radiation|radiation]] once your Stun plus Wounds has reached your [[life-points]]. You get one roll every hour,
    and each success removes one point.
  source_note: |
    One source turns the removed Shock Point into a point of Stun.

- id: treating-shock
  title: Treating Shock
  origin: document
  aliases: [Medical treatment, Cure Shock, Remove Shock Points]
  values: {first: 3, rise: 4}
  prose: |
    A medic can remove a [[shock|Shock Point]] by rolling Intelligence + [[medical-expertise]]. The difficulty is
    {{first:difficulty}} if the patient has one Shock Point, and rises by {{rise}} for each additional point.

    ::calculator serenity.treating-shock
  examples:
    - calculator: serenity.treating-shock
      input: {medic: {attribute: d8, skill: d6}, shock: 2}
      variants: {last: {shock: 1}}
      text: |
        A patient has {{input.shock:count Shock Point}}, so the medic rolls {{reply.next_roll.dice}} against
        {{reply.next_roll.difficulty:difficulty}}. A success removes one point, and the roll for the last point is
        against {{last.reply.next_roll.difficulty:difficulty}}.

- id: treating-shock-by-the-point
  kind: ruling
  title: Treatment removes one Shock Point at a time
  under: treating-shock
  origin: ruling
  prose: |
    The difficulty of [[treating-shock|treating Shock]] depends on how many points the patient has now, and a success
    removes one point. The first roll is therefore the hardest. The game master decides how often the medic can try.

- id: dying
  title: Dying
  origin: document
  aliases: [Death, Die, Death save, Stay alive, Mortally wounded, Am I dead, Killed]
  values: {first: 3, rise: 4}
  prose: |
    When your Wounds alone reach your [[life-points]], you are dying. Once a minute, roll [[endurance]] (Vitality +
    Willpower), and if you fail, you die. The difficulty is {{first:difficulty}} for the first minute, and rises by
    {{rise}} each minute after that. The rolls stop when someone stabilizes you with [[first-aid|first aid]].

    ::calculator serenity.dying
  examples:
    - calculator: serenity.dying
      input: {vitality: d10, willpower: d10, minutes: 3}
      text: |
        You are dying, with Vitality {{input.vitality}} and Willpower {{input.willpower}}. After the
        [[wound-penalty|wound penalty]], you roll {{reply.next_roll.dice}}. Without help, your chance to be alive is
        {{reply.by_minute.0:percent}} after one minute, {{reply.by_minute.1:percent}} after two, and
        {{reply.by_minute.2:percent}} after three.

- id: when-to-die
  kind: ruling
  title: When the rolls to stay alive start
  under: dying
  origin: ruling
  sources: [sen, sr1a]
  prose: |
    You are [[dying|dying]] when your Wounds equal or exceed your [[life-points]]. You roll at the end of each minute,
    so if a medic takes three minutes to arrive, you must survive three rolls.
  source_note: |
    The cheat sheet says "more than" Life Points in one place and "equal or greater" in another. Public sources also
    disagree.

- id: bleeding
  title: Bleeding
  origin: document
  aliases: [Bleed, Bleeding out, Stop the bleeding, Blood loss]
  values: {wounds: 1, difficulty: 11}
  prose: |
    A character with the [[bleeder]] complication starts to bleed whenever they take Wounds, and then takes {{wounds}}
    more at the end of every turn. To stop the bleeding, someone must spend an action and roll Intelligence +
    [[medical-expertise]] against {{difficulty:difficulty}}.

    ::calculator serenity.bleeding
  examples:
    - calculator: serenity.bleeding
      input: {vitality: d6, willpower: d8, wounds: 5, medic: {attribute: d8, skill: d6}}
      text: |
        A Bleeder with {{input.wounds:count Wound}} will be [[dying|dying]] in {{reply.turns_to_dying:count turn}}. A
        medic who rolls {{reply.next_roll.dice}} succeeds on {{reply.next_roll.success:percent}} of attempts. If the
        medic starts at once and tries every turn, the chance to stop the bleeding before then is
        {{reply.before_dying:percent}}.

- id: only-past-armor
  kind: ruling
  title: When Soft and Bleeder apply
  under: bleeding
  origin: ruling
  prose: |
    If armor stops all of a hit's damage, neither [[soft]] nor [[bleeder]] applies.

    Soft adds its Stun once for each hit, fall or exposure to a hazard. It adds nothing for bleeding or a botched
    recovery roll, because those are not new injuries.

    [[bleeding]] starts with a hit, and does its damage at the end of each turn. A medic who stops it during a turn
    prevents that turn's Wound.

- id: burns
  title: Burns
  origin: document
  aliases: [Burn, Fire damage, Laser wounds, Burned, Set on fire, Catching fire]
  values: {times_slower: 2}
  prose: |
    Wounds from burns take {{times_slower}} times as long to [[mending|heal]] as other Wounds.

    ::calculator serenity.burns
  examples:
    - calculator: serenity.burns
      input: {vitality: d8, willpower: d8, wounds: 3, burns: 3, on_the_mend: true}
      variants: {cuts: {burns: 0}}
      text: |
        Once you are on the mend, {{input.wounds:count Wound}} from a knife heal in
        {{cuts.reply.fewest_days:count day}}. The same Wounds from a fire take {{reply.fewest_days:count day}}.

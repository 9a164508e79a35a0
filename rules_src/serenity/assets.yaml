- id: assets
  kind: page
  title: Assets
  origin: document
  aliases: [Advantages, Perks, Edges]
  values: {order: 28, facts: {levels: Level, cost: Cost, modifies: Modifies}}
  prose: |
    An asset is a talent or an advantage that your character has. You [[trait-costs|buy it]] with attribute points
    when you make the character. Most assets add [[steps|steps]] to certain rolls, which makes a die bigger. A major
    asset also does [[major-includes-minor|everything that its minor level does]].
  source_note: |
    The cheat sheet describes 24 assets. The other 12, and the major levels that it drops, come from three fan
    programs that were each made from the book.

- id: allure
  kind: asset
  title: Allure
  origin: document
  sources: [sen, ccs, r20]
  values:
    levels: [minor, major]
    book_levels: []
    cost: ["{{trait-costs.minor}}", "{{trait-costs.major}}"]
    modifies: [Any skill, Plot Points]
    opposes: [ugly-as-sin]
    effects:
      looks: {kind: steps, target: skill, amount: 2, situation: Your looks matter}
    major_effects:
      plot: {kind: plot-point-bonus, amount: 2, situation: Your looks matter}
  prose: |
    You are strikingly good-looking. Add {{effects.looks.amount}} skill steps to any roll where your looks matter.

    **Major:** Plot Points that you spend on such a roll also
    [[plot-point-bonus|count as {{major_effects.plot.amount}} more]].
  source_note: |
    The minor level is from the cheat sheet. All three fan programs give the major level.

- id: athlete
  kind: asset
  title: Athlete
  origin: document
  sources: [sen, ccs, r20]
  values:
    levels: [minor, major]
    book_levels: []
    cost: ["{{trait-costs.minor}}", "{{trait-costs.major}}"]
    modifies: [Athletics, Plot Points]
    choice: {label: Specialty, of: specialty, skill: athletics}
    effects:
      push: {kind: steps, target: skill-per-stun, amount: 1, chosen: true}
    major_effects:
      plot: {kind: plot-point-bonus, amount: 2, skills: [athletics]}
      exertion:
        kind: plot-point-bonus
        amount: "{{athlete.major_effects.plot.amount}}"
        attributes: [agility, strength, vitality]
        except_skills: [athletics]
        situation: The roll is physical activity
  prose: |
    You can push your body past its limits. Choose one specialty of [[athletics]]. When you roll it, you may take
    Stun to add skill steps: each point of Stun adds {{effects.push.amount:count step}}. You can do this for as long
    as you stay conscious.

    **Major:** Plot Points that you spend on physical activity also
    [[plot-point-bonus|count as {{major_effects.plot.amount}} more]].
  edge_cases: |
    We count every Athletics roll as physical activity. The game master decides about other rolls of Agility,
    Strength or Vitality. The major level improves Plot Points only, and not the Stun that you take.
  source_note: |
    We follow the cheat sheet, where Stun buys skill steps. In two fan programs it buys an extra die, as Plot Points
    do. All three programs give the major level.

- id: born-behind-the-wheel
  kind: asset
  title: Born Behind the Wheel
  origin: public
  sources: [sen, ccs, r20]
  values:
    levels: [minor, major]
    cost: ["{{trait-costs.minor}}", "{{trait-costs.major}}"]
    modifies: [Agility, Plot Points]
    choice: {label: Vehicles, options: [Land, Air and space]}
    replaceable: true
    effects:
      driving:
        kind: steps
        target: attribute
        amount: 2
        attributes: [agility]
        skills: [pilot, planetary-vehicles]
        situation: Handling your kind of vehicle
    major_effects:
      plot:
        kind: plot-point-bonus
        amount: 2
        skills: [pilot, planetary-vehicles]
        situation: Handling your kind of vehicle
  prose: |
    You grew up at the controls. Choose land vehicles, or aircraft and spacecraft. Add {{effects.driving.amount}}
    steps to your [[agility]] while you drive or fly that kind of vehicle.

    **Major:** Plot Points that you spend on rolls with that kind of vehicle also
    [[plot-point-bonus|count as {{major_effects.plot.amount}} more]].

- id: fighting-type
  kind: asset
  title: Fighting Type
  origin: document
  aliases: [Fightin' Type]
  values:
    levels: [major]
    cost: ["{{trait-costs.major}}"]
    modifies: [Actions]
    opposes: [non-fighting-type]
    effects:
      free: {kind: free-action, amount: 1}
  prose: |
    You are at home in a fight. In each turn, you may take {{effects.free.amount:count action}} other than an attack
    without adding to the penalty for [[actions|extra actions]].

- id: friends-in-high-places
  kind: asset
  title: Friends in High Places
  origin: public
  sources: [sen, ccs, r20]
  values:
    levels: [minor]
    cost: ["{{trait-costs.minor}}"]
    modifies: [Uses a session, Plot Points]
    effects:
      uses: {kind: limited-uses, amount: 1, prices: [1, 2, 3, 4, 5, 6], situation: Ask a favor}
  prose: |
    You know people with money or authority. You can ask them for {{effects.uses.amount:count favor}} each session,
    and you pay for it with [[plot-points]]. A bigger favor or loan costs more points.
  table:
    columns: {points: Plot Points, loan: Largest loan (credits), favor: Or a favor such as}
    bands: {points: 1}
    rows:
      - {points: [1, 2], loan: 500, favor: The use of a small piece of equipment}
      - {points: [3, 4], loan: 5000, favor: "An invitation, or the release of your grounded ship"}
      - {points: [5, 6], loan: 10000, favor: "An official clearance, or the use of a ship"}

- id: friends-in-low-places
  kind: asset
  title: Friends in Low Places
  origin: public
  sources: [sen, ccs, r20]
  values:
    levels: [minor]
    cost: ["{{trait-costs.minor}}"]
    modifies: [Uses a session, Plot Points]
    effects:
      uses: {kind: limited-uses, amount: 1, prices: [1, 2, 3, 4, 5, 6], situation: Ask a favor}
  prose: |
    You know people in the underworld. You can ask them for {{effects.uses.amount:count favor}} each session, and
    you pay for it with [[plot-points]]. A bigger favor or loan costs more points, and these friends charge interest
    on a loan.
  table:
    columns: {points: Plot Points, loan: Largest loan (credits), favor: Or a favor such as}
    bands: {points: 1}
    rows:
      - {points: [1, 2], loan: 500, favor: "A tip, or the chance to buy marked goods"}
      - {points: [3, 4], loan: 5000, favor: A cut of a smuggling job}
      - {points: [5, 6], loan: 10000, favor: A crime boss's protection}

- id: good-name
  kind: asset
  title: Good Name
  origin: document
  values:
    levels: [minor, major]
    cost: ["{{trait-costs.minor}}", "{{trait-costs.major}}"]
    modifies: [Social rolls]
    effects:
      name: {kind: steps, target: skill, amount: 2, rolls: [social], situation: Your reputation counts}
    major_effects:
      name: {kind: steps, target: skill, amount: 2, rolls: [social], situation: Your reputation counts, usually: true}
  prose: |
    People have heard good things about you. Add {{effects.name.amount}} skill steps to a
    [[social-rolls|social roll]] when your reputation counts.

    **Major:** You are known everywhere, so your reputation nearly always counts.

- id: healthy-as-a-horse
  kind: asset
  title: Healthy as a Horse
  origin: document
  sources: [sen, ccs, r20]
  values:
    levels: [minor, major]
    book_levels: []
    cost: ["{{trait-costs.minor}}", "{{trait-costs.major}}"]
    modifies: [Vitality, Plot Points, Healing]
    effects:
      health:
        kind: steps
        target: attribute
        amount: 2
        attributes: [vitality]
        hazards: [illness]
        situation: Resisting illness or infection
    major_effects:
      plot:
        kind: plot-point-bonus
        amount: 2
        attributes: [vitality]
        hazards: [illness]
        situation: Resisting illness or infection
      healing: {kind: healing-rate, amount: 2}
  prose: |
    You seldom get sick. Add {{effects.health.amount}} steps to your [[vitality]] when you roll against
    [[illness|illness]] or infection.

    **Major:** Plot Points that you spend on such a roll also
    [[plot-point-bonus|count as {{major_effects.plot.amount}} more]], and your Stun and Wounds heal
    {{major_effects.healing.amount}} times as fast.
  edge_cases: |
    Faster healing shortens the time that [[rest|rest]] and [[mending|mending]] take. It does not change a Second
    Wind, the hourly roll against Shock, or the wait after a failed roll to mend.
  source_note: |
    The minor level is from the cheat sheet. Two fan programs give the major level, and one of them says that it
    speeds up both Stun and Wounds.

- id: heavy-tolerance
  kind: asset
  title: Heavy Tolerance
  origin: document
  values:
    levels: [minor]
    cost: ["{{trait-costs.minor}}"]
    modifies: [Vitality]
    opposes: [lightweight]
    effects:
      tolerance:
        kind: steps
        target: attribute
        amount: 2
        attributes: [vitality]
        hazards: [poison]
        situation: "Resisting drink, drugs, gas or poison"
  prose: |
    It takes a lot to put you under the table. Add {{effects.tolerance.amount}} steps to your [[vitality]] when you
    resist drink, drugs, poison, or a gas that would knock you out or kill you.

- id: highly-educated
  kind: asset
  title: Highly Educated
  origin: document
  values:
    levels: [minor]
    cost: ["{{trait-costs.minor}}"]
    modifies: [Intelligence]
    effects:
      schooling:
        kind: steps
        target: attribute
        amount: 2
        attributes: [intelligence]
        skills: [knowledge]
        situation: Recalling information
  prose: |
    You had a thorough schooling. Add {{effects.schooling.amount}} steps to your [[intelligence]] when you roll
    [[knowledge]] to remember something.

- id: intimidating-manner
  kind: asset
  title: Intimidating Manner
  origin: document
  sources: [sen, ccs]
  aliases: [Intimidatin' Manner]
  values:
    levels: [minor]
    cost: ["{{trait-costs.minor}}"]
    modifies: [Willpower]
    effects:
      menace:
        kind: steps
        target: attribute
        amount: 2
        attributes: [willpower]
        situation: "Threatening, grilling or scaring someone"
  prose: |
    People find you frightening. Add {{effects.menace.amount}} steps to your [[willpower]] when you threaten,
    question, bully or scare someone.
  source_note: |
    We follow the cheat sheet. In two fan programs the bonus also helps you to resist intimidation.

- id: leadership
  kind: asset
  title: Leadership
  origin: document
  sources: [sen, ccs, r20]
  values:
    levels: [minor, major]
    book_levels: []
    cost: ["{{trait-costs.minor}}", "{{trait-costs.major}}"]
    modifies: [Any skill, Others' rolls, Uses a session, Plot Points]
    effects:
      task: {kind: steps, target: skill, amount: 2, situation: Working on the task that you named}
      led: {kind: steps, target: others, amount: "{{leadership.effects.task.amount}}"}
      uses: {kind: limited-uses, amount: 1, situation: Name a task}
    major_effects:
      share: {kind: paid-use, prices: [1], situation: Help someone with the task}
  prose: |
    People do their best when you are in charge. Each session you may name {{effects.uses.amount:count task}}.
    Everyone who works on it adds {{effects.task.amount}} skill steps to one action that bears directly on it.

    **Major:** You may also spend your own [[plot-points]] on other people's rolls for that task.
  edge_cases: |
    The other person must use your Plot Points at once, and cannot save them. Take the points off your own total,
    and add them to theirs for that roll.
  source_note: |
    The minor level is from the cheat sheet. All three fan programs give the major level. One has the points used at
    once, and one by the next turn.

- id: lightning-reflexes
  kind: asset
  title: Lightning Reflexes
  origin: document
  aliases: [Lightnin' Reflexes]
  values:
    levels: [major]
    cost: ["{{trait-costs.major}}"]
    modifies: [Agility, Initiative]
    effects:
      quick: {kind: steps, target: attribute, amount: 2, attributes: [agility], rolls: [initiative]}
  prose: |
    You react before other people do. Add {{effects.quick.amount}} steps to your [[agility]] whenever you roll
    [[initiative]].

- id: math-whiz
  kind: asset
  title: Math Whiz
  origin: document
  values:
    levels: [minor]
    cost: ["{{trait-costs.minor}}"]
    modifies: [Intelligence]
    effects:
      figures:
        kind: steps
        target: attribute
        amount: 2
        attributes: [intelligence]
        situation: "Accounting, engineering or navigation"
  prose: |
    You are quick with numbers. Add {{effects.figures.amount}} steps to your [[intelligence]] when you keep
    accounts, do engineering or plot a course.

- id: mean-left-hook
  kind: asset
  title: Mean Left Hook
  origin: document
  values:
    levels: [minor]
    cost: ["{{trait-costs.minor}}"]
    modifies: [Damage]
    effects:
      hook: {kind: damage, target: unarmed-basic}
  prose: |
    You hit hard enough to break bones. Your [[unarmed-attack|unarmed attacks]] do Basic damage, which is split
    between Stun and Wounds. Without this asset, they do only Stun.

- id: mechanical-empathy
  kind: asset
  title: Mechanical Empathy
  origin: public
  sources: [sen, ccs, r20]
  values:
    levels: [minor]
    cost: ["{{trait-costs.minor}}"]
    modifies: [Mechanical Engineering, Plot Points]
    replaceable: true
    effects:
      diagnosis: {kind: paid-use, prices: [1, 2, 3, 4, 5, 6], situation: Sense a fault}
      repair:
        kind: steps
        target: skill
        amount: 2
        skills: [mechanical-engineering]
        situation: Repairing a fault that you sensed
  prose: |
    You can sense what ails a machine. Pay [[plot-points]], and the game master tells you what is wrong with it. A
    worse fault costs more points. You then add {{effects.repair.amount}} skill steps to [[mechanical-engineering]]
    to repair that fault.
  table:
    columns: {points: Plot Points, fault: Fault}
    bands: {points: 1}
    rows:
      - {points: [1, 2], fault: Small}
      - {points: [3, 4], fault: Moderate}
      - {points: [5, 6], fault: Serious}
  source_note: |
    All three fan programs give the effect. Only Character Crucible gives the prices.

- id: military-rank
  kind: asset
  title: Military Rank
  origin: document
  sources: [sen, ccs]
  values:
    levels: [minor]
    cost: ["{{trait-costs.minor}}"]
    modifies: [Willpower]
    effects:
      drill: {kind: steps, target: attribute, amount: 2, attributes: [willpower], skills: [discipline]}
  prose: |
    You have served in an army, and the training stayed with you. Add {{effects.drill.amount}} steps to your
    [[willpower]] whenever you roll it with [[discipline]].
  source_note: |
    We follow the cheat sheet. In two fan programs an officer has the bonus with [[influence]] instead.

- id: moneyed-individual
  kind: asset
  title: Moneyed Individual
  origin: public
  sources: [sen, ccs, r20]
  aliases: [Moneyed]
  values:
    levels: [major]
    cost: ["{{trait-costs.major}}"]
    modifies: [Credits, Uses a session]
    opposes: [dead-broke]
    effects:
      credits: {kind: credits, amount: 150}
      uses: {kind: limited-uses, amount: 1, situation: Charge a purchase}
      fund:
        kind: difficulty
        target: check
        amount: 3
        attributes: [intelligence]
        skills: [influence]
        situation: Draw on your fortune
    numbers: {band: 2000, harder: 4}
  prose: |
    You are rich. You begin with {{effects.credits.amount}}% of the usual [[starting-credits|starting credits]].

    You can also try to charge {{effects.uses.amount:count purchase}} each session to your fortune. Roll
    [[intelligence]] + [[influence]] against {{effects.fund.amount:difficulty}} for a price of up to
    {{numbers.band}} credits. Add {{numbers.harder}} to the difficulty for each further {{numbers.band}} credits or
    part of that sum. You may spend Plot Points on the roll.
  edge_cases: |
    We let the difficulty go on rising at the same rate for any price. The game master may refuse a purchase that is
    too large.
  source_note: |
    The fan programs list difficulties only for prices of up to 10,000 credits.

- id: natural-linguist
  kind: asset
  title: Natural Linguist
  origin: document
  values:
    levels: [minor]
    cost: ["{{trait-costs.minor}}"]
    modifies: [Costs, Influence, Performance]
    effects:
      languages: {kind: cost, target: specialty-percent, amount: 50, skills: [linguist]}
      accent: {kind: steps, target: skill, amount: 2, skills: [influence, performance], situation: Posing as a local}
  prose: |
    You pick up languages easily. Specialties of [[linguist]] cost you {{effects.languages.amount}}% of the usual
    price. You can also recognize an accent and copy it: add {{effects.accent.amount}} skill steps to [[influence]]
    and [[performance]] while you pose as a local.

- id: nature-lover
  kind: asset
  title: Nature Lover
  origin: document
  values:
    levels: [minor]
    cost: ["{{trait-costs.minor}}"]
    modifies: [Alertness, Survival]
    effects:
      outdoors:
        kind: steps
        target: attribute
        amount: 2
        attributes: [alertness]
        lasting: true
        situation: Out of doors
      wilds: {kind: steps, target: skill, amount: 2, skills: [survival], situation: In natural surroundings}
  prose: |
    You are at your best in the open air. Add {{effects.outdoors.amount}} steps to your [[alertness]] while you are
    outdoors. In natural surroundings, also add {{effects.wilds.amount}} skill steps to [[survival]].

- id: nose-for-trouble
  kind: asset
  title: Nose for Trouble
  origin: public
  sources: [sen, ccs, r20]
  values:
    levels: [minor, major]
    cost: ["{{trait-costs.minor}}", "{{trait-costs.major}}"]
    modifies: [Alertness, Intelligence, Plot Points]
    replaceable: true
    effects:
      warning:
        kind: steps
        target: attribute
        amount: 2
        attributes: [alertness, intelligence]
        situation: Sensing trouble
    major_effects:
      ready: {kind: paid-use, prices: [1], situation: Avoid surprise}
  prose: |
    You can tell when something is about to go wrong. You may roll to sense trouble even when nobody else would get
    a roll, and you add {{effects.warning.amount}} steps to your [[intelligence]] or [[alertness]] to sense it.

    **Major:** When you would be taken by surprise, you may spend {{major_effects.ready.prices.0:count Plot Point}}
    to be ready instead.

- id: reader
  kind: asset
  title: Reader
  origin: public
  sources: [sen, ccs, r20]
  values:
    levels: [minor, major]
    cost: ["{{trait-costs.minor}}", "{{trait-costs.major}}"]
    modifies: [Alertness, Uses a session, Plot Points]
    replaceable: true
    needs_consent: true
    effects:
      reading: {kind: steps, target: attribute, amount: 2, attributes: [alertness], situation: Reading a person}
    major_effects:
      reading: {kind: steps, target: attribute, amount: 4, attributes: [alertness], situation: Reading a person}
      uses: {kind: limited-uses, amount: 1, prices: [1, 2, 3, 4, 5, 6], situation: Read a clue}
  prose: |
    You pick up what other people think and feel. Add {{effects.reading.amount}} steps to your [[alertness]] when
    you size someone up or try to catch a lie. You need the game master's consent to take this asset.

    **Major:** Add {{major_effects.reading.amount}} steps instead. Each session you may also pay [[plot-points]] for
    {{major_effects.uses.amount:count clue}} from someone's mind. A deeper secret costs more points.
  table:
    columns: {points: Plot Points, clue: A major Reader learns}
    bands: {points: 1}
    rows:
      - {points: [1, 2], clue: A passing thought}
      - {points: [3, 4], clue: A private matter}
      - {points: [5, 6], clue: A guarded secret}
  source_note: |
    All three fan programs give the effects. Only Character Crucible gives the prices, and asks for the game
    master's consent.

- id: registered-companion
  kind: asset
  title: Registered Companion
  origin: public
  sources: [sen, ccs, r20]
  aliases: [Companion]
  values:
    levels: [minor]
    cost: ["{{trait-costs.minor}}"]
    modifies: [Influence]
    replaceable: true
    needs_consent: true
    effects:
      standing: {kind: steps, target: skill, amount: 2, skills: [influence], situation: They respect Companions}
  prose: |
    You are a licensed Companion, a trained courtesan with a high place in society. Add {{effects.standing.amount}}
    skill steps to [[influence]] with people who respect your profession. You need the game master's consent to take
    this asset.
  source_note: |
    All three fan programs give the bonus. Only Character Crucible says that it moves the skill die, and asks for
    the game master's consent.

- id: religiosity
  kind: asset
  title: Religiosity
  origin: public
  sources: [sen, ccs, r20]
  values:
    levels: [minor, major]
    cost: ["{{trait-costs.minor}}", "{{trait-costs.major}}"]
    modifies: [Willpower, Uses a session, Plot Points]
    replaceable: true
    effects:
      faith: {kind: steps, target: attribute, amount: 2, attributes: [willpower], situation: Calling on your faith}
      uses: {kind: limited-uses, amount: 1, situation: Call on your faith}
    major_effects:
      plot: {kind: plot-point-bonus, amount: 2, skills: [influence], situation: They respect your office}
  prose: |
    Your faith gives you strength. On {{effects.uses.amount:count action}} each session, you may add
    {{effects.faith.amount}} steps to your [[willpower]].

    **Major:** You are ordained. When you roll [[influence]] with people who respect your office, the Plot Points
    that you spend [[plot-point-bonus|count as {{major_effects.plot.amount}} more]].

- id: sharp-sense
  kind: asset
  title: Sharp Sense
  origin: document
  values:
    levels: [minor]
    cost: ["{{trait-costs.minor}}"]
    modifies: [Alertness]
    choice: {label: Sense, options: [Sight, Hearing, Smell, Taste, Touch]}
    repeats: true
    opposes: [dull-sense]
    effects:
      sense: {kind: steps, target: attribute, amount: 2, attributes: [alertness], situation: Using that sense}
  prose: |
    One of your five senses is unusually keen. Choose which, and add {{effects.sense.amount}} steps to your
    [[alertness]] whenever you rely on it. You can take this asset again [[repeated-traits|for another sense]].

- id: specter
  kind: asset
  title: Specter
  origin: document
  aliases: [Cortex Specter, Spectre, Cortex Spectre]
  values:
    levels: [minor, major]
    cost: ["{{trait-costs.minor}}", "{{trait-costs.major}}"]
    modifies: [Others' rolls]
    effects:
      search: {kind: difficulty, target: search, amount: 8}
  prose: |
    The official records hold almost nothing about you. Anyone who searches for information on you adds
    {{effects.search.amount}} to the [[difficulty|difficulty]].

    **Major:** The records hold nothing about you at all.

    ::calculator serenity.roll {attribute: d10, skill: d10, others_traits: [Specter]}

- id: steady-calm
  kind: asset
  title: Steady Calm
  origin: document
  values:
    levels: [minor, major]
    cost: ["{{trait-costs.minor}}", "{{trait-costs.major}}"]
    modifies: [Willpower]
    effects:
      calm: {kind: steps, target: attribute, amount: 2, attributes: [willpower], situation: Keeping your nerve}
  prose: |
    You keep your head when others lose theirs. Add {{effects.calm.amount}} steps to your [[willpower]] when
    something would shake, scare or startle you.

    **Major:** Only something extreme or bizarre can rattle you at all.

- id: sweet-and-cheerful
  kind: asset
  title: Sweet and Cheerful
  origin: document
  values:
    levels: [minor]
    cost: ["{{trait-costs.minor}}"]
    modifies: [Any skill]
    effects:
      charm: {kind: steps, target: skill, amount: 2, situation: Being likable helps}
  prose: |
    People can't help liking you. Add {{effects.charm.amount}} skill steps to any roll where being liked would help.

- id: talented
  kind: asset
  title: Talented
  origin: document
  values:
    levels: [minor, major]
    cost: ["{{trait-costs.minor}}", "{{trait-costs.major}}"]
    modifies: [A chosen skill, Costs]
    choice: {label: Specialty, of: specialty}
    effects:
      talent: {kind: steps, target: skill, amount: 2, chosen: true}
    major_effects:
      discount: {kind: cost, target: advancement, amount: -2, chosen: true}
  prose: |
    You have a gift for one specialty, which you choose. Add {{effects.talent.amount}} skill steps whenever you roll
    it.

    **Major:** That specialty is also cheaper to [[talented-discount|improve]]. The price of each step changes by
    {{major_effects.discount.amount:+}} Advancement Points.

- id: things-go-smooth
  kind: asset
  title: Things Go Smooth
  origin: public
  sources: [sen, ccs, r20]
  values:
    levels: [minor, major]
    cost: ["{{trait-costs.minor}}", "{{trait-costs.major}}"]
    opposes: [things-dont-go-smooth]
    modifies: [Uses a session]
    effects:
      uses: {kind: limited-uses, target: reroll-better, amount: 1, situation: Reroll and keep the better}
    major_effects:
      uses: {kind: limited-uses, target: reroll-better, amount: 2, botches: true, situation: Reroll and keep the better}
  prose: |
    Luck is on your side. Each session you may roll {{effects.uses.amount:count action}} again and keep the better
    result. You cannot reroll a [[botch|botch]].

    **Major:** You may reroll {{major_effects.uses.amount:count action}} each session, even after a botch.

    ::calculator serenity.roll {reroll: minor}

- id: total-recall
  kind: asset
  title: Total Recall
  origin: document
  sources: [sen, ccs, r20]
  values:
    levels: [major]
    cost: ["{{trait-costs.major}}"]
    modifies: [Any skill, Plot Points]
    replaceable: true
    effects:
      memory: {kind: steps, target: skill, amount: 2, situation: A good memory helps}
      replay: {kind: paid-use, prices: [1], situation: Recall an event exactly}
  prose: |
    You forget almost nothing that you have seen or heard. Add {{effects.memory.amount}} skill steps to any roll
    where a good memory helps. You may also spend {{effects.replay.prices.0:count Plot Point}} to remember an event
    in every detail.
  source_note: |
    The cheat sheet gives no numbers. The bonus and the use of a Plot Point are from all three fan programs,
    although Roll20's sheet limits the bonus to [[knowledge]].

- id: tough-as-nails
  kind: asset
  title: Tough as Nails
  origin: document
  aliases: [Tough as Nail]
  values:
    levels: [minor, major]
    cost: ["{{trait-costs.minor}}", "{{trait-costs.major}}"]
    modifies: [Life Points]
    effects:
      life: {kind: life-points, amount: 2}
    major_effects:
      life: {kind: life-points, amount: 4}
  prose: |
    You can take more punishment than most people. Add {{effects.life.amount}} to your [[life-points]].

    **Major:** Add {{major_effects.life.amount}} instead.

- id: trustworthy-gut
  kind: asset
  title: Trustworthy Gut
  origin: document
  sources: [sen, ccs]
  values:
    levels: [minor, major]
    cost: ["{{trait-costs.minor}}", "{{trait-costs.major}}"]
    modifies: [Alertness, Intelligence, Willpower, Uses a session]
    effects:
      hunch:
        kind: steps
        target: attribute
        amount: 2
        attributes: [alertness, intelligence, willpower]
        situation: Going by a hunch
    major_effects:
      uses: {kind: limited-uses, amount: 1, situation: Ask a yes-or-no question}
  prose: |
    Your hunches tend to be right. When you act on one, add {{effects.hunch.amount}} steps to the
    [[physical-and-mental|mental attribute]] that you roll.

    **Major:** Each session, the game master also answers {{major_effects.uses.amount:count yes-or-no question}}
    about a hunch of yours.
  source_note: |
    We follow the cheat sheet. Two fan programs set no limit for a session, and charge 1, 2 and then 3 Plot Points
    for the questions.

- id: two-fisted
  kind: asset
  title: Two-Fisted
  origin: public
  sources: [sen, ccs, r20]
  aliases: [Ambidextrous, Off hand]
  values:
    levels: [major]
    cost: ["{{trait-costs.major}}"]
  prose: |
    You are equally skilled with both hands. You take no penalty when you use a weapon or a tool in your off hand.
  edge_cases: |
    The game master sets the penalty that other characters take with their off hand. Enter it as skill steps on the
    roll.
  source_note: |
    No source that we found gives the size of the off-hand penalty.

- id: walking-timepiece
  kind: asset
  title: Walking Timepiece
  origin: document
  values:
    levels: [minor]
    cost: ["{{trait-costs.minor}}"]
    effects:
      reset:
        kind: difficulty
        target: check
        amount: 7
        attributes: [intelligence, alertness]
        situation: Reset your inner clock
  prose: |
    You always know the time, and how long something took, without a clock. You lose track if you are knocked out.
    To get your bearings again, spend a whole turn and roll [[intelligence]] + [[alertness]] against
    {{effects.reset.amount:difficulty}}.

- id: wears-a-badge
  kind: asset
  title: Wears a Badge
  origin: public
  sources: [sen, ccs, r20]
  values:
    levels: [minor, major]
    cost: ["{{trait-costs.minor}}", "{{trait-costs.major}}"]
    modifies: [Influence]
    replaceable: true
    effects:
      badge: {kind: steps, target: skill, amount: 2, skills: [influence], situation: They respect your badge}
  prose: |
    You are an officer of the law on one planet or in one region. While you are there, add {{effects.badge.amount}}
    skill steps to [[influence]] with people who respect the badge.

    **Major:** Your authority, and the bonus, reach across most of the system.

- id: talented-without-specialty
  kind: ruling
  title: Talented without the specialty
  under: talented
  origin: ruling
  prose: |
    You can be [[talented]] at a specialty that you have not bought. Add the steps to whichever die you roll for it.

- id: linguist-discount
  kind: ruling
  title: Natural Linguist at creation
  under: natural-linguist
  origin: ruling
  sources: [sen, ccs]
  prose: |
    A [[natural-linguist]] gets the discount when the character is made, as well as later. It applies only to
    specialties, so the general skill is full price. You may be left with an odd skill point, which is allowed.

- id: better-reroll
  kind: ruling
  title: Which result stands after a lucky reroll
  under: things-go-smooth
  origin: ruling
  prose: |
    You keep the better of the two results, just as [[things-dont-go-smooth]] makes you keep the worse. Any total is
    better than a botch. The odds calculator assumes that you reroll only after a failure.
  source_note: |
    No source says which of the two results stands.

- id: own-trait-effects
  kind: ruling
  title: Your own step effects on a listed trait
  under: assets
  origin: ruling
  prose: |
    You can give any trait step effects of your own in the builder. They normally add to the listed ones. Some
    traits, such as [[twitchy]] and [[reader]], tell you that your steps count instead. On a roll that one of your
    own bonuses can apply to, that trait's listed bonuses are left out, and the same goes for penalties. Remove your
    effect to use the listed one.
  source_note: |
    This applies to the traits whose steps come from public sources. A player may already have copied those steps
    from the book, and they must not count twice.

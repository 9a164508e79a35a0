- id: complications
  kind: page
  title: Complications
  origin: document
  aliases: [Disadvantages, Flaws, Hindrances]
  values: {order: 32, facts: {levels: Level, cost: Points gained, modifies: Modifies}}
  prose: |
    A complication is a flaw or a burden that makes your character's life harder. Taking one
    [[trait-costs|gives you]] extra attribute points, and playing it can
    [[earning-plot-points|earn you Plot Points]]. Many complications subtract [[steps|steps]] from certain rolls,
    which makes a die smaller.
  source_note: |
    The cheat sheet describes 31 complications. The other 15, and the major level that it drops, come from three fan
    programs that were each made from the book.

- id: allergy
  kind: complication
  title: Allergy
  origin: document
  sources: [sen, ccs, r20]
  values:
    levels: [minor, major]
    cost: ["{{trait-costs.minor}}", "{{trait-costs.major}}"]
    modifies: [Agility, Strength, Vitality, Damage]
    choice: {label: Allergen}
    effects:
      reaction:
        kind: steps
        target: attribute
        amount: -2
        attributes: [agility, strength, vitality]
        lasting: true
        situation: Near the allergen
    major_effects:
      attack: {kind: recurring-damage, target: stun, dice: d2, situation: Near the allergen}
    numbers: {injection_turns: d4}
  prose: |
    Choose something that you are allergic to. While you are near it, your
    [[physical-and-mental|physical attributes]] take {{effects.reaction.amount:+}} steps.

    **Major:** You also take {{major_effects.attack.dice}} Stun in each turn that you are near it. Once you can take
    no more Stun, you take both Wounds and Shock Points instead. An emergency injection stops the damage after
    {{numbers.injection_turns}} turns.
  source_note: |
    The injection is not on the cheat sheet. All three fan programs give it.

- id: amorous
  kind: complication
  title: Amorous
  origin: document
  values:
    levels: [minor]
    cost: ["{{trait-costs.minor}}"]
    modifies: [Influence, Willpower]
    effects:
      offense: {kind: steps, target: skill, amount: -2, skills: [influence], situation: You have offended them}
      weakness: {kind: steps, target: attribute, amount: -2, attributes: [willpower], situation: Resisting your type}
  prose: |
    You flirt with nearly everyone who attracts you. Your [[influence]] takes {{effects.offense.amount:+}} skill
    steps with anyone whom you have offended that way. Your [[willpower]] takes {{effects.weakness.amount:+}} steps
    when you try to say no to someone who is your type.

- id: amputee
  kind: complication
  title: Amputee
  origin: document
  sources: [sen, ccs, r20]
  values:
    levels: [minor]
    cost: ["{{trait-costs.minor}}"]
    modifies: [Any skill, Speed]
    choice: {label: Missing limb, options: [Arm, Leg]}
    effects:
      arm: {kind: steps, target: skill, amount: -2, if_choice: Arm, situation: It usually takes two hands}
      leg: {kind: speed, amount: -5, if_choice: Leg}
  prose: |
    You have lost an arm or a leg.

    **Arm:** You cannot do anything that needs two hands. An action that is usually done with two takes
    {{effects.arm.amount:+}} skill steps.

    **Leg:** Your [[movement|speed]] changes by {{effects.leg.amount:+}} feet, and you need a crutch, a cane or a
    false leg to get around.
  source_note: |
    We follow the cheat sheet. In all three fan programs, a missing leg lowers your speed *to* 5 feet, and movement
    takes a penalty of four steps.

- id: bleeder
  kind: complication
  title: Bleeder
  origin: document
  values:
    levels: [major]
    cost: ["{{trait-costs.major}}"]
    modifies: [Damage]
    effects:
      bleeding: {kind: recurring-damage, target: wounds}
  prose: |
    Your blood does not clot well. Any Wound starts you [[bleeding|bleeding]], and you then take
    {{bleeding.wounds:count more Wound}} every turn. To stop it, someone must roll [[intelligence]] +
    [[medical-expertise]] against {{bleeding.difficulty:difficulty}}.

- id: blind
  kind: complication
  title: Blind
  origin: public
  sources: [sen, ccs, r20]
  values:
    levels: [major]
    cost: ["{{trait-costs.major}}"]
    modifies: [Any skill, Combat rolls, Costs]
    replaceable: true
    free_traits: [{trait: sharp-sense, choice: Touch}, {trait: sharp-sense, choice: Hearing}]
    effects:
      sight: {kind: steps, target: skill, amount: -4, except_rolls: [combat, ranged], situation: The action needs sight}
      fighting: {kind: steps, target: skill, amount: "{{blind.effects.sight.amount}}", rolls: [combat], except_rolls: [ranged]}
      ranged: {kind: steps, target: skill, amount: -8, rolls: [ranged]}
  prose: |
    You cannot see. Any action that needs sight takes {{effects.sight.amount:+}} skill steps, and a
    [[ranged-rolls|ranged attack]] takes {{effects.ranged.amount:+}} instead. Your other senses make up for some of
    the loss: you get [[sharp-sense]] for touch and for hearing at no cost.
  edge_cases: |
    - We treat every [[combat-actions|combat action]] as one that needs sight.
    - The penalty on a ranged attack stands in for [[vision|darkness]] and for [[firing-blind|firing blind]], so
      leave the light as clear when you attack.
    - The two free assets do not count toward the [[trait-limits|most assets that you may have]].

- id: branded
  kind: complication
  title: Branded
  origin: document
  values:
    levels: [minor, major]
    cost: ["{{trait-costs.minor}}", "{{trait-costs.major}}"]
    modifies: [Social rolls]
    effects:
      past: {kind: steps, target: skill, amount: -2, rolls: [social], situation: They know your past}
    major_effects:
      past: {kind: steps, target: skill, amount: -2, rolls: [social]}
  prose: |
    You have a bad name. Your [[social-rolls|social rolls]] take {{effects.past.amount:+}} skill steps with people
    who know your past.

    **Major:** Everybody knows your past, so the penalty always applies.

- id: chip-on-the-shoulder
  kind: complication
  title: Chip on the Shoulder
  origin: document
  values:
    levels: [minor, major]
    cost: ["{{trait-costs.minor}}", "{{trait-costs.major}}"]
    modifies: [Social rolls, Actions]
    effects:
      temper:
        kind: steps
        target: skill
        amount: -2
        rolls: [social]
        situation: Keeping the peace when things are tense
    major_effects:
      rage: {kind: lost-turns, target: rage, after_wound: true, situation: Go after whoever dealt the Wound}
  prose: |
    It takes next to nothing to start you fighting. When a situation is at all tense, your peaceful
    [[social-rolls|social rolls]] take {{effects.temper.amount:+}} skill steps.

    **Major:** A Wound sends you into a rage. You go after the person who dealt it, and nobody else, until someone
    else hits you.

- id: combat-paralysis
  kind: complication
  title: Combat Paralysis
  origin: document
  sources: [sen, ccs, r20]
  values:
    levels: [minor, major]
    cost: ["{{trait-costs.minor}}", "{{trait-costs.major}}"]
    modifies: [Actions]
    effects:
      freeze: {kind: lost-turns, target: combat-start, dice: d2}
      recover: {kind: paid-use, target: lost-turn, prices: [1], situation: Shake off a frozen turn}
    major_effects:
      freeze: {kind: lost-turns, target: combat-start, dice: d4}
      recover: {kind: paid-use, target: lost-turn, prices: []}
  prose: |
    You freeze when a fight starts, and can do nothing for {{effects.freeze.dice}} turns. You may spend
    {{effects.recover.prices.0:count Plot Point}} for each of those turns that you want to act in.

    **Major:** You are helpless for {{major_effects.freeze.dice}} turns, and Plot Points cannot shorten that time.
  source_note: |
    The use of Plot Points is not on the cheat sheet. All three fan programs allow it at the minor level, and two
    forbid it at the major level.

- id: coward
  kind: complication
  title: Coward
  origin: document
  values:
    levels: [minor]
    cost: ["{{trait-costs.minor}}"]
    modifies: [Combat rolls, Willpower]
    effects:
      danger: {kind: steps, target: skill, amount: -2, rolls: [combat], lasting: true, situation: In danger}
      fear:
        kind: steps
        target: attribute
        amount: -2
        attributes: [willpower]
        situation: "Resisting fear, threats or torture"
  prose: |
    You are easily frightened. While you are in danger, your [[combat-actions|combat actions]] take
    {{effects.danger.amount:+}} skill steps. Your [[willpower]] takes {{effects.fear.amount:+}} steps when you
    resist fear, threats, intimidation or torture.

- id: credo
  kind: complication
  title: Credo
  origin: document
  values:
    levels: [minor, major]
    cost: ["{{trait-costs.minor}}", "{{trait-costs.major}}"]
    choice: {label: Credo}
  prose: |
    You live by a code, which you choose, and you never break it. A minor code, such as chivalry, gets you into
    small scrapes.

    **Major:** Your code is bound to put you in danger, as refusing to leave anyone behind would.

- id: crude
  kind: complication
  title: Crude
  origin: document
  values:
    levels: [minor]
    cost: ["{{trait-costs.minor}}"]
    modifies: [Influence]
    effects:
      manners: {kind: steps, target: skill, amount: -2, skills: [influence], situation: Good manners are expected}
  prose: |
    You are rough-spoken and have no manners. Your [[influence]] takes {{effects.manners.amount:+}} skill steps
    wherever polite behavior is expected.

- id: dead-broke
  kind: complication
  title: Dead Broke
  origin: public
  sources: [sen, ccs, r20]
  values:
    levels: [minor]
    cost: ["{{trait-costs.minor}}"]
    modifies: [Credits]
    effects:
      credits: {kind: credits, amount: 50}
    numbers: {lost_percent: 50}
  prose: |
    You cannot hold on to money. You begin with {{effects.credits.amount}}% of the usual
    [[starting-credits|starting credits]], and must spend them all at once. On your first day in any port or town,
    you lose {{numbers.lost_percent}}% of what you have earned.

- id: deadly-enemy
  kind: complication
  title: Deadly Enemy
  origin: public
  sources: [sen, ccs]
  values:
    levels: [minor]
    cost: ["{{trait-costs.minor}}"]
    numbers: {fewest_adventures: 3, most_adventures: 5}
  prose: |
    Someone dangerous wants you dead. None of your rolls change, but your enemy strikes at you once in every
    {{numbers.fewest_adventures}} to {{numbers.most_adventures}} adventures. The threat ends only when you
    [[buying-off|buy off this complication]].

- id: deaf
  kind: complication
  title: Deaf
  origin: public
  sources: [sen, ccs, r20]
  values:
    levels: [major]
    cost: ["{{trait-costs.major}}"]
    modifies: [Alertness, Perception]
    replaceable: true
    effects:
      lips: {kind: steps, target: skill, amount: 2, skills: [perception], situation: Reading lips}
  prose: |
    You cannot hear, so you fail any [[alertness]] roll that depends on hearing. Sonic attacks that work through the
    ears do not affect you. Add {{effects.lips.amount}} skill steps to [[perception]] when you read lips.
  edge_cases: |
    We put the bonus for reading lips on the skill die. The game master decides whether a weapon works through the
    ears, so the calculators do not reduce the damage of a [[sonic-rifle|sonic rifle]].

- id: dull-sense
  kind: complication
  title: Dull Sense
  origin: document
  values:
    levels: [minor]
    cost: ["{{trait-costs.minor}}"]
    modifies: [Alertness]
    choice: {label: Sense, options: [Sight, Hearing, Smell, Taste, Touch]}
    repeats: true
    effects:
      sense: {kind: steps, target: attribute, amount: -2, attributes: [alertness], situation: Using that sense}
  prose: |
    One of your five senses is weak. Choose which: your [[alertness]] takes {{effects.sense.amount:+}} steps
    whenever you rely on it. You can take this complication again [[repeated-traits|for another sense]].

- id: easy-mark
  kind: complication
  title: Easy Mark
  origin: document
  sources: [sen, ccs]
  values:
    levels: [major]
    cost: ["{{trait-costs.major}}"]
    modifies: [Alertness, Intelligence, Willpower]
    effects:
      trust:
        kind: steps
        target: attribute
        amount: -4
        attributes: [alertness, intelligence, willpower]
        situation: Telling truth from lies
  prose: |
    You take people at their word. Your [[physical-and-mental|mental attributes]] take {{effects.trust.amount:+}}
    steps when you try to spot a lie. You [[earning-plot-points|earn Plot Points]] for playing along when someone
    fools your character.
  source_note: |
    The Plot Points are not on the cheat sheet. Two fan programs give them.

- id: ego-signature
  kind: complication
  title: Ego Signature
  origin: public
  sources: [sen, ccs, r20]
  values:
    levels: [minor]
    cost: ["{{trait-costs.minor}}"]
  prose: |
    You want credit for your work, so you leave a personal mark at the scene of every job. None of your rolls
    change, but the mark lets people connect your jobs and trace them to you.

- id: filcher
  kind: complication
  title: Filcher
  origin: public
  sources: [sen, ccs, r20]
  values:
    levels: [minor]
    cost: ["{{trait-costs.minor}}"]
  prose: |
    You cannot resist stealing things, whether or not you need them. None of your rolls change, but the habit gets
    you and your crew into trouble.

- id: forked-tongue
  kind: complication
  title: Forked Tongue
  origin: public
  sources: [sen, ccs, r20]
  values:
    levels: [minor]
    cost: ["{{trait-costs.minor}}"]
    modifies: [Influence]
    replaceable: true
    effects:
      liar: {kind: steps, target: skill, amount: -4, skills: [influence], situation: They know that you lie}
  prose: |
    You lie out of habit. Your [[influence]] takes {{effects.liar.amount:+}} skill steps with people who know that
    you are a liar.

- id: greedy
  kind: complication
  title: Greedy
  origin: document
  values:
    levels: [minor]
    cost: ["{{trait-costs.minor}}"]
  prose: |
    You seldom pass up a chance to make money, and you bend your principles to take it. None of your rolls change.

- id: hero-worship
  kind: complication
  title: Hero Worship
  origin: public
  sources: [sen, ccs, r20]
  values:
    levels: [minor]
    cost: ["{{trait-costs.minor}}"]
    modifies: [Influence]
    replaceable: true
    effects:
      idol: {kind: steps, target: skill, amount: -2, skills: [influence], situation: They do not admire your hero}
  prose: |
    You idolize someone, and you let everybody know it. Your [[influence]] takes {{effects.idol.amount:+}} skill
    steps with people who do not admire your hero.

- id: hooked
  kind: complication
  title: Hooked
  origin: document
  values:
    levels: [minor, major]
    cost: ["{{trait-costs.minor}}", "{{trait-costs.major}}"]
    modifies: [Every attribute]
    choice: {label: Habit}
    effects:
      withdrawal: {kind: steps, target: attribute, amount: -2, lasting: true, weeks: 1, situation: In withdrawal}
    major_effects:
      withdrawal: {kind: steps, target: attribute, amount: -4, lasting: true, weeks: 2, situation: In withdrawal}
  prose: |
    You depend on a habit that will not kill you soon, such as tobacco. If you miss a day, all your attributes take
    {{effects.withdrawal.amount:+}} steps until you get your fix or {{effects.withdrawal.weeks:count week}} goes by.
    You can quit only by [[buying-off|buying off this complication]].

    **Major:** You depend on a dangerous drug, or drink very heavily. In withdrawal, your attributes take
    {{major_effects.withdrawal.amount:+}} steps for up to {{major_effects.withdrawal.weeks:count week}}.

- id: leaky-brainpan
  kind: complication
  title: Leaky Brainpan
  origin: document
  values:
    levels: [minor, major]
    cost: ["{{trait-costs.minor}}", "{{trait-costs.major}}"]
    modifies: [Influence]
    effects:
      strange: {kind: steps, target: skill, amount: -2, skills: [influence]}
    major_effects:
      strange: {kind: steps, target: skill, amount: -4, skills: [influence]}
  prose: |
    Now and then you see things that are not there, or lash out for no reason. Your [[influence]] takes
    {{effects.strange.amount:+}} skill steps.

    **Major:** You have lost your mind, and the penalty is {{major_effects.strange.amount:+}} skill steps.

- id: lightweight
  kind: complication
  title: Lightweight
  origin: document
  values:
    levels: [minor]
    cost: ["{{trait-costs.minor}}"]
    modifies: [Vitality]
    effects:
      frail:
        kind: steps
        target: attribute
        amount: -2
        attributes: [vitality]
        hazards: [poison, illness, environment]
        situation: "Resisting drink, disease, poison or the elements"
  prose: |
    Your constitution is delicate. Your [[vitality]] takes {{effects.frail.amount:+}} steps when you resist drink,
    disease, poison or harsh surroundings.

- id: little-person
  kind: complication
  title: Little Person
  origin: public
  sources: [sen, ccs, r20]
  values:
    levels: [minor]
    cost: ["{{trait-costs.minor}}"]
    modifies: [Speed, Athletics, Others' rolls]
    replaceable: true
    effects:
      speed: {kind: speed, target: base, amount: 8}
      stride: {kind: steps, target: skill, amount: -2, rolls: [movement]}
      moving:
        kind: steps
        target: skill
        amount: "{{little-person.effects.stride.amount}}"
        skills: [athletics]
        except_rolls: [movement, combat]
        situation: "Running, climbing, jumping or swimming"
      small: {kind: difficulty, target: ranged-attack, amount: 4, beyond: 10}
  prose: |
    You are much shorter than most adults. You [[set-speed|walk]] {{effects.speed.amount}} feet in a turn, and your
    [[movement-rolls|movement rolls]] take {{effects.stride.amount:+}} skill steps. You are also a small target: a
    ranged attack on you from more than {{effects.small.beyond}} feet away is {{effects.small.amount}} harder.
  edge_cases: |
    Being a small target adds to your defense total, as [[cover|cover]] does, and stacks with it. The calculators apply it to
    every ranged attack unless you give a short enough distance or point-blank range. It does not help against an
    explosion.

- id: loyal
  kind: complication
  title: Loyal
  origin: document
  values:
    levels: [minor]
    cost: ["{{trait-costs.minor}}"]
    choice: {label: Loyal to}
  prose: |
    Choose the people who rely on you. You will do anything to help them and to keep them safe. None of your rolls
    change.

- id: memorable
  kind: complication
  title: Memorable
  origin: document
  values:
    levels: [minor]
    cost: ["{{trait-costs.minor}}"]
    modifies: [Others' rolls]
    effects:
      noticed: {kind: steps, target: others, amount: 2, attributes: [alertness]}
  prose: |
    You stand out in a crowd. Anyone who tries to spot or recognize you adds {{effects.noticed.amount}} steps to
    their [[alertness]].

    ::calculator serenity.roll {others_traits: [Memorable]}

- id: mute
  kind: complication
  title: Mute
  origin: public
  sources: [sen, ccs]
  values:
    levels: [major]
    cost: ["{{trait-costs.major}}"]
  prose: |
    You cannot speak, so you must sign, gesture or write. None of your rolls change. You
    [[earning-plot-points|earn Plot Points]] when being unable to speak causes you real trouble.

- id: non-fighting-type
  kind: complication
  title: Non-Fighting Type
  origin: document
  aliases: [Non-Fightin' Type]
  values:
    levels: [minor]
    cost: ["{{trait-costs.minor}}"]
    modifies: [Combat rolls]
    effects:
      peace: {kind: steps, target: skill, amount: -2, rolls: [combat]}
  prose: |
    You fight only to stay alive, or when there is no other way. All your [[combat-actions|combat actions]] take
    {{effects.peace.amount:+}} skill steps.

- id: overconfident
  kind: complication
  title: Overconfident
  origin: document
  values:
    levels: [minor]
    cost: ["{{trait-costs.minor}}"]
  prose: |
    You never turn down a challenge, and you will try something dangerous with no training in it at all. None of
    your rolls change.

- id: paralyzed
  kind: complication
  title: Paralyzed
  origin: public
  sources: [sen, ccs, r20]
  aliases: [Paralysed]
  values:
    levels: [major]
    cost: ["{{trait-costs.major}}"]
    modifies: [Speed, Athletics, Combat rolls]
    choice: {label: Gets around, options: [Unaided, Manual wheelchair, Powered wheelchair]}
    replaceable: true
    effects:
      melee: {kind: steps, target: skill, amount: -4, rolls: [melee]}
      unaided: {kind: speed, target: base, amount: 2}
      manual: {kind: speed, target: base, amount: 5, if_choice: Manual wheelchair}
      powered: {kind: speed, target: base, amount: "{{movement.walk}}", if_choice: Powered wheelchair}
      wheeling: {kind: steps, target: skill, amount: -4, rolls: [movement], if_choice: Manual wheelchair}
      moving:
        kind: steps
        target: skill
        amount: "{{paralyzed.effects.wheeling.amount}}"
        skills: [athletics]
        except_rolls: [movement, combat]
        if_choice: Manual wheelchair
        situation: Moving in your wheelchair
  prose: |
    You cannot use your legs. Your [[melee-rolls|hand-to-hand rolls]] take {{effects.melee.amount:+}} skill steps,
    and your [[set-speed|speed]] depends on how you get around.

    - Without a wheelchair, you move {{effects.unaided.amount}} feet in a turn.
    - In a manual wheelchair, you move {{effects.manual.amount}} feet, and your [[movement-rolls|movement rolls]]
      take {{effects.wheeling.amount:+}} skill steps.
    - In a powered wheelchair, you move at the normal speed.
  edge_cases: |
    We put both penalties on the skill die. Until you choose how you get around, you have no wheelchair.
  source_note: |
    All three fan programs give the numbers. None says which die the penalties move.

- id: phobia
  kind: complication
  title: Phobia
  origin: document
  values:
    levels: [minor]
    cost: ["{{trait-costs.minor}}"]
    modifies: [Every attribute]
    choice: {label: Fear of}
    effects:
      fear: {kind: steps, target: attribute, amount: -2, lasting: true, situation: Near what you fear}
  prose: |
    Choose something that terrifies you. While it is near, you are shaken, and all your attributes take
    {{effects.fear.amount:+}} steps.

- id: portly
  kind: complication
  title: Portly
  origin: public
  sources: [sen, ccs, r20]
  values:
    levels: [minor, major]
    cost: ["{{trait-costs.minor}}", "{{trait-costs.major}}"]
    opposes: [scrawny]
    modifies: [Athletics, Influence, Covert, Speed]
    replaceable: true
    effects:
      bulk: {kind: steps, target: attribute, amount: -2, skills: [athletics], except_skills: [athletics/swimming]}
      build: {kind: steps, target: attribute, amount: -2, skills: [influence], situation: Fitness or looks count}
    major_effects:
      bulk: {kind: steps, target: attribute, amount: -4, skills: [athletics], except_skills: [athletics/swimming]}
      build: {kind: steps, target: attribute, amount: -4, skills: [influence], situation: Fitness or looks count}
      speed: {kind: speed, target: base, amount: 5}
      hiding: {kind: steps, target: skill, amount: -2, skills: [covert], situation: Hiding or in disguise}
  prose: |
    You are overweight. The attribute that you roll with [[athletics]] takes {{effects.bulk.amount:+}} steps, unless
    you are swimming. So does the attribute that you roll with [[influence]], when fitness or looks count.

    **Major:** Both penalties are {{major_effects.bulk.amount:+}} steps, and you [[set-speed|walk]] only
    {{major_effects.speed.amount}} feet in a turn. Your [[covert]] also takes {{major_effects.hiding.amount:+}}
    skill steps when you hide or wear a disguise.
  edge_cases: |
    A [[dodge|dodge]] is an Athletics roll, so it takes the penalty. Innate defense does not. To swim without the
    Swimming specialty, add the steps back under "Attribute steps".

- id: prejudice
  kind: complication
  title: Prejudice
  origin: document
  sources: [sen, ccs, r20]
  values:
    levels: [minor]
    cost: ["{{trait-costs.minor}}"]
    modifies: [Influence]
    choice: {label: Against}
    effects:
      scorn: {kind: steps, target: skill, amount: -2, skills: [influence], situation: Dealing with that group}
  prose: |
    Choose a group of people that you look down on. You avoid them when you can, and you let your scorn show when
    you cannot. Your [[influence]] takes {{effects.scorn.amount:+}} skill steps with them.
  source_note: |
    One fan program also allows a major level. The cheat sheet and the other two programs do not, so we keep it
    minor.

- id: sadistic
  kind: complication
  title: Sadistic
  origin: public
  sources: [sen, ccs]
  values:
    levels: [major]
    cost: ["{{trait-costs.major}}"]
    needs_consent: true
  prose: |
    You enjoy causing pain, and you look for chances to do it. None of your rolls change. This complication is meant
    for villains.
  edge_cases: |
    Because it is meant for villains, we ask a player to get the game master's consent before taking it.

- id: scrawny
  kind: complication
  title: Scrawny
  origin: document
  values:
    levels: [minor]
    cost: ["{{trait-costs.minor}}"]
    modifies: [Strength, Influence]
    effects:
      weak: {kind: steps, target: attribute, amount: -2, attributes: [strength], skills: [athletics]}
      build: {kind: steps, target: skill, amount: -2, skills: [influence], situation: Your build or fitness matters}
  prose: |
    You are thin and weak-looking. Your [[strength]] takes {{effects.weak.amount:+}} steps whenever you roll it with
    [[athletics]]. Your [[influence]] takes {{effects.build.amount:+}} skill steps when your build or fitness
    matters.

- id: slow-learner
  kind: complication
  title: Slow Learner
  origin: document
  values:
    levels: [minor]
    cost: ["{{trait-costs.minor}}"]
    modifies: [A chosen skill, Costs]
    choice: {label: Skill, of: skill}
    effects:
      slow: {kind: steps, target: skill, amount: -2, chosen: true}
      surcharge: {kind: cost, target: advancement, amount: 2, chosen: true}
  prose: |
    Choose one general skill that you struggle with. It takes {{effects.slow.amount:+}} skill steps whenever you
    roll it. [[slow-learner-surcharge|Improving it]], or one of its specialties, costs you
    {{effects.surcharge.amount}} more Advancement Points.

- id: soft
  kind: complication
  title: Soft
  origin: document
  values:
    levels: [minor]
    cost: ["{{trait-costs.minor}}"]
    modifies: [Damage]
    effects:
      tender: {kind: damage, target: stun-taken, amount: 1}
      tears:
        kind: difficulty
        target: check
        amount: 7
        attributes: [willpower]
        skills: [discipline]
        after_wound: true
        situation: Keep from crying after a Wound
  prose: |
    You cannot stand pain. Whenever you take damage, you take {{effects.tender.amount}} more Stun. After a Wound,
    roll [[willpower]] + [[discipline]] against {{effects.tears.amount:difficulty}}. If you fail, you cry and howl.

- id: stingy
  kind: complication
  title: Stingy
  origin: public
  sources: [sen, ccs, r20]
  values:
    levels: [minor]
    cost: ["{{trait-costs.minor}}"]
  prose: |
    You hate to part with money, and you avoid spending it whenever you can. None of your rolls change.

- id: straight-shooter
  kind: complication
  title: Straight Shooter
  origin: document
  values:
    levels: [minor]
    cost: ["{{trait-costs.minor}}"]
    modifies: [Influence]
    effects:
      lying: {kind: steps, target: skill, amount: -2, skills: [influence], situation: Lying}
  prose: |
    You tell the truth, no matter whom it hurts or where you are. Only a real emergency makes you lie, and your
    [[influence]] then takes {{effects.lying.amount:+}} skill steps.

- id: superstitious
  kind: complication
  title: Superstitious
  origin: document
  sources: [sen, ccs]
  values:
    levels: [minor]
    cost: ["{{trait-costs.minor}}"]
    modifies: [Every attribute]
    effects:
      omen: {kind: steps, target: attribute, amount: -2, lasting: true, situation: After a bad omen}
  prose: |
    You believe in signs and omens. After a bad omen, all your attributes take {{effects.omen.amount:+}} steps.
  source_note: |
    We follow the cheat sheet. In two fan programs a good omen also gives a bonus of two steps.

- id: things-dont-go-smooth
  kind: complication
  title: Things Don't Go Smooth
  origin: document
  values:
    levels: [minor, major]
    cost: ["{{trait-costs.minor}}", "{{trait-costs.major}}"]
    modifies: [Uses a session]
    effects:
      uses: {kind: limited-uses, target: reroll, amount: 1, situation: Reroll and keep the worse}
    major_effects:
      uses: {kind: limited-uses, target: reroll, amount: 2, situation: Reroll and keep the worse}
  prose: |
    Bad luck follows you. Each session, the game master may make you roll {{effects.uses.amount:count action}} again
    and keep the worse result.

    **Major:** The game master may do this to {{major_effects.uses.amount:count action}} each session.

    ::calculator serenity.roll {worse_of_two: true}

- id: traumatic-flashes
  kind: complication
  title: Traumatic Flashes
  origin: document
  values:
    levels: [minor, major]
    cost: ["{{trait-costs.minor}}", "{{trait-costs.major}}"]
    modifies: [Uses a session, Actions, Every attribute]
    effects:
      uses: {kind: limited-uses, amount: 1, situation: Have a flash}
      flash: {kind: lost-turns, target: flash, dice: d2}
      shaken: {kind: steps, target: attribute, amount: -2, lasting: true, minutes: 10, situation: Shaken by a flash}
    major_effects:
      uses: {kind: limited-uses, amount: 2, situation: Have a flash}
  prose: |
    Terrible memories overwhelm you. Each session you have {{effects.uses.amount:count flashback}}, which leaves you
    trembling, screaming and making no sense. You lose {{effects.flash.dice}} turns, and all your attributes take
    {{effects.shaken.amount:+}} steps for the next {{effects.shaken.minutes:count minute}}.

    **Major:** You have {{major_effects.uses.amount:count flashback}} each session.

- id: twitchy
  kind: complication
  title: Twitchy
  origin: public
  sources: [sen, ccs, r20]
  values:
    levels: [minor]
    cost: ["{{trait-costs.minor}}"]
    modifies: [Influence]
    replaceable: true
    effects:
      nerves: {kind: steps, target: skill, amount: -2, skills: [influence]}
  prose: |
    You are jumpy and suspicious, and it puts people on edge. Your [[influence]] takes {{effects.nerves.amount:+}}
    skill steps in social situations.
  edge_cases: |
    We count every Influence roll as a social situation, as we do for [[leaky-brainpan]].

- id: ugly-as-sin
  kind: complication
  title: Ugly as Sin
  origin: document
  sources: [sen, ccs, r20]
  values:
    levels: [minor, major]
    book_levels: []
    cost: ["{{trait-costs.minor}}", "{{trait-costs.major}}"]
    modifies: [Any skill, Plot Points]
    effects:
      looks: {kind: steps, target: skill, amount: -2, situation: Your looks matter}
    major_effects:
      plot: {kind: plot-point-cost, amount: 2, situation: Your looks matter}
  prose: |
    You are hard to look at. Any roll where your looks matter takes {{effects.looks.amount:+}} skill steps.

    **Major:** Plot Points also [[plot-point-cost|cost {{major_effects.plot.amount}} times as much]] on such a roll.
  source_note: |
    The minor level is from the cheat sheet. All three fan programs give the major level.

- id: weak-stomach
  kind: complication
  title: Weak Stomach
  origin: document
  values:
    levels: [minor, major]
    cost: ["{{trait-costs.minor}}", "{{trait-costs.major}}"]
    modifies: [Every attribute, Actions]
    effects:
      queasy: {kind: steps, target: attribute, amount: -2, lasting: true, situation: Near something sickening}
    major_effects:
      faint:
        kind: difficulty
        target: check
        amount: 7
        attributes: [vitality, willpower]
        minutes: 5
        situation: Keep from fainting
      out: {kind: lost-turns, target: faint-minutes, dice: 2d4}
  prose: |
    Blood and gore make you sick. Until you get away from the cause, all your attributes take
    {{effects.queasy.amount:+}} steps.

    **Major:** For every {{major_effects.faint.minutes:count minute}} that you stay near it, roll [[vitality]] +
    [[willpower]] against {{major_effects.faint.amount:difficulty}}. If you fail, you faint for
    {{major_effects.out.dice}} minutes.

- id: unnamed-steps
  kind: ruling
  title: A trait's bare number is steps
  under: complications
  origin: ruling
  prose: |
    Every bonus or penalty that a trait gives to your roll is a number of [[steps|steps]]. The penalties for a
    missing arm, and for giving offense when you are [[amorous]], move the skill die.
  source_note: |
    The cheat sheet leaves out the word “step” for [[intimidating-manner]], [[amputee]], major [[hooked]] and
    [[superstitious]]. It names no die for a missing arm or for giving offense.

- id: social-rolls
  kind: ruling
  title: What counts as a social roll
  under: complications
  origin: ruling
  values:
    skills: [influence, performance, discipline/interrogation, discipline/intimidation, discipline/leadership, covert/streetwise]
  prose: |
    Traits such as [[branded]] and [[good-name]] change social rolls. A social roll is any roll of [[influence]] or
    [[performance]]. So is a roll of [[discipline]] to question, frighten or lead someone, and a roll of [[covert]]
    to get information on the street.

- id: melee-rolls
  kind: ruling
  title: What counts as a hand-to-hand roll
  under: paralyzed
  origin: ruling
  values:
    skills: [melee-weapon-combat, unarmed-combat]
    but_not: [Melee Weapon Smithing]
  prose: |
    A hand-to-hand roll is any use of [[melee-weapon-combat]] or [[unarmed-combat]] to fight, which includes a
    block, a feint and a grapple. Throwing a weapon is a [[ranged-rolls|ranged attack]] instead.

- id: ranged-rolls
  kind: ruling
  title: What counts as a ranged attack
  under: blind
  origin: ruling
  values:
    skills: [guns, heavy-weapons, ranged-weapons]
    but_not: [Gunsmithing, Ranged Weaponsmithing, Repair Heavy Weapons, Demolitions]
  prose: |
    A ranged attack is any attack that you shoot or throw. Making or repairing a weapon is not one, and neither is
    setting a charge.

- id: movement-rolls
  kind: ruling
  title: What counts as a movement roll
  under: complications
  origin: ruling
  values:
    skills: [athletics/climbing, athletics/jumping, athletics/running, athletics/swimming]
  prose: |
    For [[little-person]] and [[paralyzed]], a movement roll is a roll of [[athletics]] to run, climb, jump or swim.
    A dodge is not one.

- id: set-speed
  kind: ruling
  title: Traits that set your speed
  under: complications
  origin: ruling
  prose: |
    [[little-person]], [[paralyzed]] and major [[portly]] replace your [[movement|walking speed]]. If you have more
    than one of them, use the lowest speed. The fixed part of a [[running|run]] shrinks in the same proportion as
    your walk, and you add the roll to it as usual. Apply a missing leg's change after that.
  source_note: |
    The sources give a speed for each of these traits, and do not say how far such a character runs.

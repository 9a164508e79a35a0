- id: characters
  kind: page
  title: Making a character
  origin: document
  values: {order: 20}
  prose: |
    To make a character, follow these steps.

    1. Agree on a [[heroic-levels|heroic level]] with your group. It sets how many points you have.
    2. Choose your [[trait-costs|traits]]. Assets cost attribute points, and complications give you more.
    3. Spend your attribute points on a die for each of the six [[attributes|attributes]].
    4. Spend your [[skill-points|skill points]] on [[skills|skills]] and [[specialty-costs|specialties]].
    5. Calculate your [[life-points]], and buy gear with your [[starting-credits|starting credits]].

    The [[serenity.character|character builder]] keeps count of your points. You can also play one of the
    [[starters|ready-made crew]].

- id: heroic-levels
  title: Heroic levels
  origin: document
  aliases: [Attribute points, Character creation, Starting points, Point buy, Power level]
  prose: |
    Your heroic level sets how many attribute points you have, and the biggest attribute die that you can buy. A
    [[greenhorn]] has {{greenhorn.points}} points, a [[veteran]] has {{veteran.points}}, and a [[big-damn-hero]] has
    {{big-damn-hero.points}}.

- id: greenhorn
  kind: heroic-level
  title: Greenhorn
  origin: document
  values: {points: 42, top: d12}
  prose: |
    A Greenhorn is new to the life. You have {{points}} attribute points, and no attribute can start above {{top}}.

- id: veteran
  kind: heroic-level
  title: Veteran
  origin: document
  aliases: [Vet]
  values: {points: 48, top: d12+d2}
  prose: |
    A Veteran has years of experience. You have {{points}} attribute points, and no attribute can start above {{top}}.

- id: big-damn-hero
  kind: heroic-level
  title: Big Damn Hero
  origin: document
  aliases: [BDH, Big Damn Heroes]
  values: {points: 54, top: d12+d4}
  prose: |
    A Big Damn Hero is someone people tell stories about. You have {{points}} attribute points, and no attribute can
    start above {{top}}.

- id: attributes
  title: Attributes
  origin: document
  aliases: [Stats, Abilities]
  prose: |
    Attributes are your natural abilities. Every character has six, and each is rated with a die. The physical
    attributes are [[agility]], [[strength]] and [[vitality]]. The mental attributes are [[alertness]], [[intelligence]]
    and [[willpower]].

- id: agility
  kind: attribute
  title: Agility
  origin: document
  aliases: [Agi, Agl]
  prose: |
    Agility measures your speed and coordination. You use it to shoot and to dodge.

- id: strength
  kind: attribute
  title: Strength
  origin: document
  aliases: [Str]
  prose: |
    Strength measures your muscle power. You use it to lift, push and hit.

- id: vitality
  kind: attribute
  title: Vitality
  origin: document
  aliases: [Vit]
  prose: |
    Vitality measures your toughness and health. You use it to resist poison and disease.

- id: alertness
  kind: attribute
  title: Alertness
  origin: document
  aliases: [Ale, Alt, Alert]
  prose: |
    Alertness measures how well you notice things, and how good your hunches are.

- id: intelligence
  kind: attribute
  title: Intelligence
  origin: document
  aliases: [Int, Intel]
  prose: |
    Intelligence measures what you have learned, and how well you solve problems.

- id: willpower
  kind: attribute
  title: Willpower
  origin: document
  aliases: [Wil, Will]
  prose: |
    Willpower measures your determination and the strength of your personality.

- id: physical-and-mental
  kind: ruling
  title: Physical and mental attributes
  under: attributes
  origin: ruling
  aliases: [Physical attributes, Mental attributes]
  prose: |
    Some traits affect only physical or only mental attributes. [[agility]], [[strength]] and [[vitality]] are physical,
    and [[alertness]], [[intelligence]] and [[willpower]] are mental.
  source_note: |
    The cheat sheet uses both terms, but does not list the attributes in each group.

- id: attribute-costs
  title: Attribute costs
  origin: document
  aliases: [Buying attributes]
  prose: |
    Buy a die for each attribute with your attribute points. Your [[heroic-levels|heroic level]] sets the biggest die
    that you can buy.
  table:
    columns: {die: Die, points: Points}
    rows:
      - {die: d4, points: 4}
      - {die: d6, points: 6}
      - {die: d8, points: 8}
      - {die: d10, points: 10}
      - {die: d12, points: 12}
      - {die: d12+d2, points: 14}
      - {die: d12+d4, points: 16}
  examples:
    - calculator: serenity.character
      input: {level: greenhorn, attributes: {agility: d8, strength: d6, vitality: d6, alertness: d8, intelligence: d6, willpower: d8}}
      when: {reply.attribute_points_left: {at_least: 0}}
      text: |
        A Greenhorn has {{greenhorn.points}} attribute points. You buy a {{input.attributes.agility}} in Agility,
        Alertness and Willpower, and a {{input.attributes.strength}} in the other three attributes. That leaves
        {{reply.attribute_points_left:count point}}.

- id: lowest-attribute
  kind: ruling
  title: The lowest attribute
  under: attribute-costs
  origin: ruling
  sources: [gor, r20]
  prose: |
    Every attribute must start at or above the smallest die in the [[attribute-costs|table of attribute costs]].

- id: skill-points
  title: Skill points
  origin: document
  values: {extra: 20}
  prose: |
    You buy skills with a separate pool of skill points. It equals the attribute points for your
    [[heroic-levels|heroic level]], plus {{extra}}.

- id: skill-pool
  kind: ruling
  title: Traits do not change your skill points
  under: skill-points
  origin: ruling
  sources: [ccs, rpx, gor]
  prose: |
    Calculate your [[skill-points|skill points]] from the attribute points for your [[heroic-levels|heroic level]],
    before you pay for assets or add points for complications.

- id: skill-costs
  title: General skill costs
  origin: document
  aliases: [Skill costs, Buying skills]
  prose: |
    A general [[skills|skill]] covers a broad field, and can go no higher than the last die in this table. To get a
    bigger die, buy a [[specialty-costs|specialty]].
  table:
    columns: {die: Die, points: Points}
    rows:
      - {die: d2, points: 2}
      - {die: d4, points: 4}
      - {die: d6, points: 6}

- id: specialty-costs
  title: Specialty costs
  origin: document
  aliases: [Specialties, Specialty, Speciality, Specialization]
  prose: |
    A specialty is a narrow part of a skill, such as Pistols within Guns. Buy the [[skill-costs|general skill]] up to
    its highest die first, and then pay this additional cost for each specialty.
  table:
    columns: {die: Die, points: Points}
    rows:
      - {die: d8, points: 2}
      - {die: d10, points: 4}
      - {die: d12, points: 6}
      - {die: d12+d2, points: 8}
      - {die: d12+d4, points: 10}
  examples:
    - calculator: serenity.character
      input: {level: greenhorn, skills: {Guns: {die: d6, specialties: {Pistols: d10}}}}
      variants: {unspent: {skills: {}}, general: {skills: {Guns: {die: d6}}}}
      text: |
        A Greenhorn has {{unspent.reply.skill_points_left}} skill points. Buying Guns {{input.skills.Guns.die}} leaves
        {{general.reply.skill_points_left}}, and adding Pistols {{input.skills.Guns.specialties.Pistols}} leaves
        {{reply.skill_points_left}}. You now roll a {{input.skills.Guns.specialties.Pistols}} with a pistol, and a
        {{input.skills.Guns.die}} with any other gun.

- id: specialty-prerequisite
  kind: ruling
  title: A specialty needs the full general skill
  under: specialty-costs
  origin: ruling
  sources: [gor, rpx, jim]
  prose: |
    You must have the [[skill-costs|general skill]] at its highest die before you buy a [[specialty-costs|specialty]].
    You pay for the general skill only once, however many specialties you add. When none of your specialties fits an
    action, roll the general skill.

- id: skill-cap
  kind: ruling
  title: The biggest starting specialty
  under: specialty-costs
  origin: ruling
  sources: [ccs, gor]
  aliases: [Max skill die, Maximum skill die]
  values: {applies: true}
  prose: |
    A new character's [[specialty-costs|specialties]] can be no bigger than the biggest attribute die for their
    [[heroic-levels|heroic level]]. You can turn this limit on or off under **House rules** in the builder.
  source_note: |
    The cheat sheet gives no limit for skills.

- id: trait-costs
  title: Trait costs
  origin: document
  aliases: [Traits, Assets and complications, Minor trait, Major trait]
  values: {minor: 2, major: 4}
  prose: |
    Traits are the talents and flaws that set your character apart. Each one is minor or major.

    [[assets]] help you. A minor asset costs {{minor}} attribute points, and a major asset costs {{major}}.
    [[complications]] cause you trouble, and give you the same numbers of attribute points to spend.
  examples:
    - calculator: serenity.character
      input: {level: greenhorn, attributes: {agility: d8, strength: d6, vitality: d6, alertness: d8, intelligence: d6, willpower: d8}, traits: [{name: Allure, level: minor}, {name: Credo, level: major}]}
      variants: {plain: {traits: []}}
      text: |
        You have {{plain.reply.attribute_points_left}} attribute points left. You take minor [[allure]], which is an
        asset, and major [[credo]], which is a complication. You now have {{reply.attribute_points_left:count point}} to
        spend.

- id: traits-in-dice
  title: Traits rated in dice
  under: trait-costs
  origin: public
  sources: [pig]
  aliases: [Later Cortex games]
  prose: |
    Later Cortex games rate each trait with a die, and some Serenity groups write their characters that way. On this
    site a trait is [[trait-costs|minor or major]], and changes dice by [[steps|steps]]. If you paste a character whose
    traits have dice, the builder keeps each die as a note, and asks for the level when the trait has two.

- id: trait-pool
  kind: ruling
  title: Traits use attribute points
  under: trait-costs
  origin: ruling
  sources: [gor, rpx, bro]
  prose: |
    You pay the [[trait-costs|cost of an asset]] from your attribute points, and a complication adds to your attribute
    points.

- id: trait-limits
  kind: ruling
  title: How many traits
  origin: ruling
  sources: [gor, rpx, ccs]
  values: {applies: true, fewest: 1, most: 5}
  prose: |
    A new character has {{fewest}} to {{most}} [[assets|assets]], and {{fewest}} to {{most}}
    [[complications|complications]]. You can turn this limit on or off under **House rules** in the builder.

- id: repeated-traits
  kind: ruling
  title: Taking a trait twice
  under: trait-limits
  origin: ruling
  sources: [sen, ccs]
  prose: |
    You can take [[sharp-sense]] and [[dull-sense]] once for each sense, and each one counts toward your
    [[trait-limits|limit on traits]]. You can take any other trait only once.

- id: opposed-traits
  kind: ruling
  title: Traits that contradict each other
  under: trait-limits
  origin: ruling
  prose: |
    You can take two traits that contradict each other, such as [[heavy-tolerance]] and [[lightweight]]. The builder
    shows a reminder, but the character is still legal.

- id: major-includes-minor
  kind: ruling
  title: A major trait includes the minor one
  under: trait-costs
  origin: ruling
  sources: [sen, ccs]
  prose: |
    The major level of a trait also has the effects of the minor level. If the major level gives a new number, it
    replaces the minor one. For example, major [[tough-as-nails]] adds {{tough-as-nails.major_effects.life.amount}} Life
    Points in total.

- id: unspent-points
  kind: ruling
  title: Leftover points and unlisted choices
  under: skill-points
  origin: ruling
  prose: |
    You can leave points unspent, but you cannot move them between attributes and skills. A
    [[specialty-costs|specialty]] can be anything that your game master accepts.

    If you take a trait at a level that it doesn't have, the builder charges for that level and marks the character as
    not legal. A specialty smaller than the first die in its table costs nothing, and is also not legal.

- id: life-points
  title: Life Points
  origin: document
  aliases: [LP, Hit points, HP, Health]
  values: {attributes: [vitality, willpower]}
  prose: |
    Life Points measure how much damage you can take. Add the number of sides on your [[vitality]] die to the number of
    sides on your [[willpower]] die.
  examples:
    - calculator: serenity.sheet
      input: {attributes: {vitality: d8, willpower: d6}}
      text: |
        A character with Vitality {{input.attributes.vitality}} and Willpower {{input.attributes.willpower}} has
        {{reply.life_points}} Life Points.

- id: life-points-sum
  kind: ruling
  title: Life Points are a fixed number
  under: life-points
  origin: ruling
  sources: [r20, ccs]
  prose: |
    [[life-points]] are not rolled. Add the sizes of the dice, counting d12+d2 as 14, and then add any bonus for
    [[tough-as-nails]]. Step penalties never change your Life Points.

- id: derived-rolls
  title: Derived rolls
  origin: document
  aliases: [Derived attributes, Attribute rolls]
  prose: |
    A derived roll adds two attribute dice, and uses no skill. The derived rolls are [[initiative]], [[endurance]],
    [[resistance]], [[burst-of-strength]], [[get-out-of-harms-way]], [[long-haul]], [[memorize]] and [[recall]].
  source_note: |
    Memorize and Recall come from one public source. The others are on the cheat sheet.

- id: initiative
  kind: derived-roll
  title: Initiative
  origin: document
  aliases: [Init, Turn order, Who goes first]
  values: {first: agility, second: alertness}
  prose: Roll [[agility]] + [[alertness]] to see who acts first.

- id: endurance
  kind: derived-roll
  title: Endurance
  origin: document
  values: {first: vitality, second: willpower}
  prose: |
    Roll [[vitality]] + [[willpower]] to stay awake, to stay alive or to start healing when you are badly hurt.

- id: resistance
  kind: derived-roll
  title: Resistance
  origin: document
  aliases: [Double Vitality]
  values: {first: vitality, second: vitality}
  prose: |
    Roll [[vitality]] twice and add the results to resist poison, disease, radiation or lack of air.

- id: burst-of-strength
  kind: derived-roll
  title: Burst of Strength
  origin: document
  values: {first: strength, second: strength}
  prose: |
    Roll [[strength]] twice and add the results for one brief effort, such as forcing a door.

- id: get-out-of-harms-way
  kind: derived-roll
  title: Get Out of Harm’s Way
  origin: document
  values: {first: agility, second: alertness}
  prose: |
    Roll [[agility]] + [[alertness]] to avoid a danger that comes without warning.

- id: long-haul
  kind: derived-roll
  title: Long Haul
  origin: document
  values: {first: strength, second: vitality}
  prose: Roll [[strength]] + [[vitality]] to keep up heavy work for a long time.

- id: memorize
  kind: derived-roll
  title: Memorize
  origin: public
  sources: [sr1a]
  values: {first: intelligence, second: alertness}
  prose: |
    Roll [[intelligence]] + [[alertness]] to commit something to memory.

- id: recall
  kind: derived-roll
  title: Recall
  origin: public
  sources: [sr1a]
  values: {first: intelligence, second: willpower}
  prose: |
    Roll [[intelligence]] + [[willpower]] to remember something that you once knew.

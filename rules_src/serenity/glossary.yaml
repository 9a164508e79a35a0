- id: glossary
  kind: page
  title: Glossary
  origin: ruling
  prose: |
    These are the game's terms, with a link from each to its full rule.

- id: term-advancement-points
  kind: term
  title: Advancement Points
  origin: ruling
  prose: |
    You spend Advancement Points between sessions to improve your character. See [[advancement]].

- id: term-asset
  kind: term
  title: Asset
  origin: ruling
  prose: |
    An asset is a trait that helps you, and costs attribute points. See [[assets]].

- id: term-attribute
  kind: term
  title: Attribute
  origin: ruling
  prose: |
    An attribute is one of your six natural abilities, and is rated with a die. See [[attributes]].

- id: term-basic-damage
  kind: term
  title: Basic damage
  origin: ruling
  prose: |
    Basic damage is damage that is split between Stun and Wounds. See [[basic-damage]].

- id: term-botch
  kind: term
  title: Botch
  origin: ruling
  prose: |
    A botch is a roll in which every die shows 1. See [[botch]].

- id: term-complex-action
  kind: term
  title: Complex action
  origin: ruling
  prose: |
    A complex action is a long job that you finish by adding up several rolls. See [[complex-action]].

- id: term-complication
  kind: term
  title: Complication
  origin: ruling
  prose: |
    A complication is a trait that hinders you, and gives you attribute points. See [[complications]].

- id: term-credit
  kind: term
  title: Credit
  origin: ruling
  prose: |
    The credit is the unit of money in which prices are given. See [[money]].

- id: term-derived-roll
  kind: term
  title: Derived roll
  origin: ruling
  prose: |
    A derived roll, such as [[initiative]], adds two attribute dice and no skill. See [[derived-rolls]].

- id: term-difficulty
  kind: term
  title: Difficulty
  origin: ruling
  prose: |
    The difficulty is the total that a roll must equal or beat. See [[difficulty]].

- id: term-extraordinary-success
  kind: term
  title: Extraordinary success
  origin: ruling
  prose: |
    An extraordinary success is a roll that beats its difficulty by {{extraordinary-success.margin}} or more. See [[extraordinary-success]].

- id: term-game-master
  kind: term
  title: Game master
  origin: ruling
  aliases: [GM]
  prose: |
    The game master describes the world, plays everyone outside the crew, and sets each [[difficulty|difficulty]].

- id: term-general-skill
  kind: term
  title: General skill
  origin: ruling
  prose: |
    A general skill is a broad field of training, such as Guns. See [[skills]].

- id: term-heroic-level
  kind: term
  title: Heroic level
  origin: ruling
  prose: |
    The heroic level sets how many points a new character has to spend. See [[heroic-levels]].

- id: term-innate-defense
  kind: term
  title: Innate defense
  origin: ruling
  prose: |
    Innate defense is a roll of your Agility die alone, and uses no action. See [[innate-defense]].

- id: term-life-points
  kind: term
  title: Life Points
  origin: ruling
  prose: |
    Life Points measure how much damage you can take. See [[life-points]].

- id: term-plot-points
  kind: term
  title: Plot Points
  origin: ruling
  prose: |
    You spend Plot Points to improve a roll or to reduce damage. See [[plot-points]].

- id: term-range-increment
  kind: term
  title: Range increment
  origin: ruling
  prose: |
    A range increment is the distance in feet that a weapon's ranges are measured in. See [[range]].

- id: term-shock-points
  kind: term
  title: Shock Points
  origin: ruling
  prose: |
    Shock Points are Stun that you take after you have passed out. See [[shock]].

- id: term-specialty
  kind: term
  title: Specialty
  origin: ruling
  prose: |
    A specialty is a narrow part of a general skill, and has a bigger die. See [[specialty-costs]].

- id: term-step
  kind: term
  title: Step
  origin: ruling
  prose: |
    A step changes a die to the next bigger or smaller size. See [[steps]].

- id: term-stun
  kind: term
  title: Stun
  origin: ruling
  prose: |
    Stun is damage from bruises, pain and fatigue. It heals quickly, but too much of it makes you [[passing-out|pass out]].

- id: term-trait
  kind: term
  title: Trait
  origin: ruling
  prose: |
    A trait is an [[assets|asset]] or a [[complications|complication]]. Each trait is minor or major.

- id: term-turn
  kind: term
  title: Turn
  origin: ruling
  prose: |
    A turn is the few seconds of a fight in which everyone acts once. See [[turn]].

- id: term-wounds
  kind: term
  title: Wounds
  origin: ruling
  prose: |
    Wounds are real injuries. They heal slowly, can cause a [[wound-penalty|penalty]], and can leave you [[dying|dying]].

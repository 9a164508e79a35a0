- id: game
  kind: game
  title: Alpha Omega
  origin: public
  sources: [drosi, braindump, roleplaying-tips]
  aliases: [The Beginning and the End, 6-6 System, How to play Alpha Omega]
  values:
    short: Alpha Omega
    tagline: Six dice, six segments. The Beginning and the End, 2008.
    credit: "Alpha Omega: The Beginning and the End and the 6-6 System belong to Mind Storm Labs."
    document: the game master’s screen
    order: 2
    build: alpha-omega.sheet
    fight: alpha-omega.tracker
    screen: [difficulty, ranged-stances, melee-stances, target-disposition, cover, bleeding, range,
      critical-successes, critical-failures, fear, dice-pools, alpha-omega.check]
  prose: |
    The game master describes a dangerous world, and you say what your character does. When the outcome is in doubt,
    you roll up to six dice and add them.

    1. **Your score decides which dice you roll.** Scores run from {{r4-score-limits.lowest}} to {{r4-score-limits.highest}}. Each one gives a
       [[dice-pools|dice pool]], and a higher score gives bigger dice.
    2. **You succeed if your total reaches the [[difficulty|Difficulty Rating]], or DR.** When you use a
       [[skills|skill]], you add your ranks to the dice.
    3. **Your condition changes your dice.** Fear, lost sleep and other [[states]] move your pool up or down by
       [[steps|steps]].
    4. **In a fight, one pool has to last the whole turn.** A [[combat-turn|turn]] has {{combat-turn.segments}} segments. Quick characters act
       in more of them, but they must share their dice among those actions.
    5. **Wielders design their own powers.** You choose the range, size and strength of an [[effects|Effect]], and each
       choice makes it harder, slower and more tiring to wield.

    To see these rules in play, read [[worked-fight|a fight, turn by turn]]. [[only-in-the-book|A few rules]] are not
    covered on this site.
  source_note: |
    The tables come from the game master’s screen, which explains none of them. Public reviews and a fan-made
    character sheet supply the procedures. Where they leave a gap we make a ruling, and each calculator lists the
    rulings that it used.

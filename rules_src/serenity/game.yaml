- id: game
  kind: game
  title: Serenity RPG
  origin: public
  sources: [sr1b, fan]
  values:
    short: Serenity
    tagline: Find a crew, find a job, keep flying. Cortex Classic, 2005.
    credit: The Serenity Role Playing Game is by Margaret Weis Productions, and Serenity belongs to Universal Studios.
    document: the cheat sheet
    order: 1
    build: serenity.character
    fight: serenity.encounter
    screen: [difficulty, roll-summary, injury-summary, attack-summary, defense-summary, called-shots, range, cover,
      vision, basic-damage]
  prose: |
    You play one of a ship's crew, scraping a living at the edge of settled space. The game master describes the
    situation, you say what your character does, and you roll dice when the outcome is in doubt.

    1. **Your abilities are dice.** A bigger die is better: d4 is poor, d8 is good, and d12 is superb. You
       [[characters|make a character]] by spending points on attributes and skills, and by choosing a few assets and
       complications.
    2. **[[basic-roll|To do something]], roll an attribute die and a skill die,** and add them. You succeed if the total
       equals or beats the [[difficulty|difficulty]].
    3. **Bonuses and penalties are [[steps|steps]].** Each step replaces a die with the next bigger or smaller one.
    4. **To hit someone, equal or beat their [[defense-total|defense]].** The more you beat it by, the more damage you
       do. Stun damage heals in hours, and Wounds take days. [[worked-fight|A fight, turn by turn]] shows how it all
       fits together.
    5. **You can spend [[plot-points]]** to improve a roll that really matters.

- id: sources
  kind: page
  title: Sources
  origin: ruling
  values: {order: 95}
  prose: |
    The game master’s printed screen is our authority on Alpha Omega. The copy that we used names no game, so we
    identified it by its dice pools and its Effect costs. The public pages below fill some of its gaps, and where one
    of them differs from the screen, we follow the screen. We have not seen the rulebook, and we could read only the
    opening of the reviews and the forum post.

- id: drosi
  kind: source
  title: DROSI’s description of Alpha Omega
  origin: public
  sources: [drosi]
  values: {url: "https://drosi.de/systeme/alpha_omega.html"}
  prose: |
    This German page describes the dice pools, skill checks, segments, starting points and some of the species.

- id: braindump
  kind: source
  title: RPG Brain Dump’s review
  origin: public
  sources: [braindump]
  values: {url: "https://rpgbraindump.wordpress.com/2009/06/07/reviews-004-alpha-omega/"}
  prose: |
    This review describes the dice pools and the limits on starting scores.

- id: roleplaying-tips
  kind: source
  title: Roleplaying Tips’ review
  origin: public
  sources: [roleplaying-tips]
  values: {url: "http://www.roleplayingtips.com/articles/reviews/alpha-omega-reviewed.html"}
  prose: |
    This review explains how six dice are shared among six segments.

- id: rpgnet
  kind: source
  title: RPGnet’s review
  origin: public
  sources: [rpgnet]
  values: {url: "http://www.rpg.net/reviews/view-printable.phtml?reviewNumber=13648"}
  prose: |
    This review gives the game’s title and its authors, David Carter and Earl Fischl.

- id: character-hud
  kind: source
  title: characterHUD
  origin: public
  sources: [character-hud]
  values: {url: "https://github.com/damanar/characterHUD"}
  prose: |
    This fan-made character sheet has the derived scores, the fields and skills, the Sources and Intentions, and an Effect
    calculator. At high scores its dice pools differ from the screen’s.

- id: rpol
  kind: source
  title: A game on RPoL
  origin: public
  sources: [rpol]
  values: {url: "http://rpol.net/display.cgi?gi=69737&ti=1&date=1497633605"}
  prose: |
    This forum post gives the points that a new character can spend.

- id: sources
  kind: page
  title: Sources
  origin: ruling
  values: {order: 95}
  prose: |
    A fan-made cheat sheet is this site's authority on Serenity. It lacks the book's charts and gear list, so
    these public fan pages and programs fill the gaps. Where one differs from the cheat sheet, the cheat sheet
    decides. We have not seen the book, and of most pages only the opening was read.

- id: sen
  kind: source
  title: "Serenity RPG Assistant"
  origin: public
  sources: [sen]
  values: {url: "https://github.com/FremwiseTheSleepy/senrp_assistant"}

- id: ccs
  kind: source
  title: "Character Crucible"
  origin: public
  sources: [ccs]
  values: {url: "https://github.com/RVSwebmaster/CC--Serenity"}

- id: zum
  kind: source
  title: "Zumega’s character sheet"
  origin: public
  sources: [zum]
  values: {url: "https://github.com/Zumega/character-sheet"}

- id: r20
  kind: source
  title: "Roll20’s Serenity sheet"
  origin: public
  sources: [r20]
  values: {url: "https://github.com/Roll20/roll20-character-sheets/blob/0418cecfc468633e44ae74e53c99fa18c9530ab0/Serenity/serenity.html"}

- id: sr1a
  kind: source
  title: "Serenity RPG wiki: attribute rolls"
  origin: public
  sources: [sr1a]
  values: {url: "https://serenity-rpg-1.obsidianportal.com/wiki_pages/attribute-rolls"}

- id: sr1b
  kind: source
  title: "Serenity RPG wiki: basics"
  origin: public
  sources: [sr1b]
  values: {url: "https://serenity-rpg-1.obsidianportal.com/wikis/serenity-rpg-basics-of-playing"}

- id: sr1c
  kind: source
  title: "Serenity RPG wiki: combat"
  origin: public
  sources: [sr1c]
  values: {url: "https://serenity-rpg-1.obsidianportal.com/wiki_pages/combat"}

- id: sr1p
  kind: source
  title: "Serenity RPG wiki: Plot Points"
  origin: public
  sources: [sr1p]
  values: {url: "https://serenity-rpg-1.obsidianportal.com/wikis/plot-points"}

- id: itb1
  kind: source
  title: "In the Black: actions"
  origin: public
  sources: [itb1]
  values: {url: "http://in-the-black.obsidianportal.com/wikis/how-to-do-stuff-non-fighty-stuff"}
  prose: This page mixes in house rules or rules from later Cortex games.

- id: itb2
  kind: source
  title: "In the Black: fights"
  origin: public
  sources: [itb2]
  values: {url: "https://in-the-black.obsidianportal.com/wikis/how-to-do-fighty-stuff"}
  prose: This page mixes in house rules or rules from later Cortex games.

- id: itb3
  kind: source
  title: "In the Black: Plot Points"
  origin: public
  sources: [itb3]
  values: {url: "http://in-the-black.obsidianportal.com/wikis/how-to-use-plot-points"}
  prose: This page mixes in house rules or rules from later Cortex games.

- id: wnc1
  kind: source
  title: "WNC Firefly: hand weapons"
  origin: public
  sources: [wnc1]
  values: {url: "https://wncfirefly.obsidianportal.com/wikis/hand-to-hand-weapons"}

- id: wnc2
  kind: source
  title: "WNC Firefly: protective gear"
  origin: public
  sources: [wnc2]
  values: {url: "http://wncfirefly.obsidianportal.com/wikis/protective-and-emergency-gear"}

- id: wnc3
  kind: source
  title: "WNC Firefly: ammunition"
  origin: public
  sources: [wnc3]
  values: {url: "http://wncfirefly.obsidianportal.com/wikis/ammunition"}

- id: npl
  kind: source
  title: "No Place Like Home: rules summary"
  origin: public
  sources: [npl]
  values: {url: "http://no-place-like-home.obsidianportal.com/wikis/rules-summary"}

- id: dra
  kind: source
  title: "Dragonfly: rules"
  origin: public
  sources: [dra]
  values: {url: "https://dragonfly-we-do-crime.obsidianportal.com/wikis/rules"}

- id: joo
  kind: source
  title: "Serenity Joon: advancement"
  origin: public
  sources: [joo]
  values: {url: "http://serenityjoon.obsidianportal.com/wikis/character-advancement"}

- id: ulf
  kind: source
  title: "Ulfric209: advancement"
  origin: public
  sources: [ulf]
  values: {url: "https://ulfric209.obsidianportal.com/wiki_pages/advancement-rules"}

- id: gor
  kind: source
  title: "Gorram Gamers: character guide"
  origin: public
  sources: [gor]
  values: {url: "http://gorramgamers.com/crew/bdhguide.shtml"}

- id: rpx
  kind: source
  title: "RPG Crossing thread"
  origin: public
  sources: [rpx]
  values: {url: "https://www.rpgcrossing.com/showthread.php?p=9269932"}

- id: bro
  kind: source
  title: "Browncoat board: first lesson"
  origin: public
  sources: [bro]
  values: {url: "http://browncoat.board-directory.net/t2-lesson-one-intro"}

- id: enw
  kind: source
  title: "EN World thread"
  origin: public
  sources: [enw]
  values: {url: "https://www.enworld.org/threads/serenity-rpg-across-the-verse-ooc.269837/post-5040733"}

- id: fdo
  kind: source
  title: "Serenity character creation handout"
  origin: public
  sources: [fdo]
  values: {url: "https://fdocuments.us/document/serenity-character-creation.html"}

- id: fan
  kind: source
  title: "Firefly wiki: Cortex System"
  origin: public
  sources: [fan]
  values: {url: "https://firefly.fandom.com/wiki/Cortex_System"}

- id: est
  kind: source
  title: "Cortex difficulty question (Portuguese)"
  origin: public
  sources: [est]
  values: {url: "https://estamoscuriosos.me/questions/96608/no-sistema-cortex-o-que-e-um-numero-de-dificuldade"}

- id: blu
  kind: source
  title: "Blutschwerter thread (German)"
  origin: public
  sources: [blu]
  values: {url: "https://blutschwerter.de/thema/serenity-kampfsystem.23765/post-922958"}

- id: jim
  kind: source
  title: "Jim’s Gaming: introduction"
  origin: public
  sources: [jim]
  values: {url: "http://jimsgaming.wikidot.com/rules-introduction"}

- id: jimm
  kind: source
  title: "Jim’s Gaming: medical bonuses"
  origin: public
  sources: [jimm]
  values: {url: "http://jimsgaming.wikidot.com/medical-bonuses"}
  prose: This page mixes in house rules or rules from later Cortex games.

- id: god
  kind: source
  title: "GoD Productions: Cortex rules"
  origin: public
  sources: [god]
  values: {url: "https://godproductions.org/games_serenity_cortexrules.html"}
  prose: This page mixes in house rules or rules from later Cortex games.

- id: tsd
  kind: source
  title: "The Shadow Depository: gear"
  origin: public
  sources: [tsd]
  values: {url: "http://theshadowdepository.co.uk/rpg/serenityrpg/gear.htm"}
  prose: This page mixes in house rules or rules from later Cortex games.

- id: rpn
  kind: source
  title: "RPGnet wiki: rules"
  origin: public
  sources: [rpn]
  values: {url: "https://wiki.rpg.net/index.php?action=edit&section=8&title=RULES"}
  prose: This page mixes in house rules or rules from later Cortex games.

- id: rpnp
  kind: source
  title: "RPGnet wiki: prices"
  origin: public
  sources: [rpnp]
  values: {url: "https://wiki.rpg.net/index.php?title=RULES&oldid=179769"}
  prose: This page mixes in house rules or rules from later Cortex games.

- id: rpnm
  kind: source
  title: "RPGnet wiki: medicine"
  origin: public
  sources: [rpnm]
  values: {url: "https://wiki.rpg.net/index.php?action=edit&title=RULES&undo=200004&undoafter=188580"}
  prose: This page mixes in house rules or rules from later Cortex games.

- id: pig
  kind: source
  title: "Article on the Supernatural RPG"
  origin: public
  sources: [pig]
  values: {url: "http://piglix.com/piglix/Supernatural_Role_Playing_Game"}
  prose: This page mixes in house rules or rules from later Cortex games.

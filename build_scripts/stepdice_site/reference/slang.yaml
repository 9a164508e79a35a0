# What players say, under the word that rules use for it. A query is also searched with these replaced.
# A name for one rule belongs among that entry's aliases, and a situation that it covers in topics.yaml.

# Short forms
agility: [agi, dex, dexterity]
alertness: [ale, awareness]
attack: [atk, att, swing, stab, slash]
character: [char, pc, toon]
character creation: [chargen, char gen, roll up]
critical: [crit]
critical failure: [nat 1, nat one, natural 1, natural one, crit miss]
critical success: [nat 20, nat twenty, natural twenty]
damage: [dmg, dam]
defense: [def, ac]
difficulty: [diff]
game master: [gm, dm, referee]
hit points: [hp, hitpoints]
intelligence: [int, smarts]
maximum: [max]
modifier: [mod]
strength: [str]
vitality: [vit, con, constitution, stamina]
weapon: [wpn]
willpower: [wil]

# Units, as table headings write them
ft: [feet, foot]
kg: [kilo, kilogram]
lb: [lbs, pound]
m: [meter]

# Synonyms
armor: [damage reduction, dmg reduction, bulletproof, kevlar]
asset: [perk, advantage]
asset complication: [trait]
complication: [flaw, disadvantage, drawback]
cost: [price, buy, purchase, shop]
effect: [spell, magic]
fist fight: [fistfight]
gun fight: [gunfight, firefight, shootout]
persuasion: [convince, persuade, negotiate]
me: [my character, my char, my pc]
pistol: [handgun, revolver, sidearm]
wound: [injury, injured, hurt, stabbed]

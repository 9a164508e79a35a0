# The situations that players ask about, under the ids of the entries that cover them in any game.
# Cues are separated by commas. A cue matches a query that has each of its parts, which "+" separates, in any order.
# A part is one of the phrases that "/" separates, or one in the list that "$name" stands for.
# Verb forms, plurals, articles and pronouns make no difference, so "knock out" matches "knocking him out".

lists:
  attack: attack/hit/shoot/fire/swing/strike/stab/punch/slash/atk
  gun: gun/pistol/rifle/shotgun/revolver/firearm/weapon/smg
  heal: heal/recover/recovery/regain/get back/come back/go away/wear off/get rid/remove/cure/restore/gone/fix/treat
  many: twice/two/three/2/3/multiple/several/more than one/more than once/second/extra/another/again/how many/both
  not: not/no/dont/doesnt/didnt/cant/cannot/never/without/lack/havent/hasnt/isnt/untrained
  spell: spell/magic/power/effect/cast/wield/wielder/psionic/psychic/sorcery
  stat: stat/attribute/score/quality/ability/strength/agility/vitality/alertness/intelligence/willpower
  vehicle: vehicle/car/truck/bike/motorcycle/van/jeep/helicopter/plane/boat/mule/hovercraft
  wound: wound/injury/injured/hurt/damage

topics:
  # Turns and movement
  initiative turn-order combat-turn active-segments: >-
    who + first/before/next/start/order, go first, act first, goes before, order + turn/combat/fight/act/action, ini,
    whose turn, quick draw, draw first, when + act/go/my turn, faster + act/go, start + fight/combat
  turn combat-turn: >-
    round/turn/segment/cycle + long/seconds/last/length/work, combat/fight + work/sequence/flow/structure,
    what + do + turn
  actions active-segments combat-turn: >-
    $many + action/act/thing/attack/shoot/hit/swing/dodge/times, same turn, same round, at once, same time, multitask,
    free action, an action + count/cost/take/is
  r7-shared-dice: dice/pool + split/divide/share/spread/between/every action/each action/all/run out/left/refresh
  movement: >-
    how far/how fast/how quick/distance + move/walk/run/go/travel/crawl/swim/climb/jump/sprint, move + attack/shoot/turn,
    how fast + character/am, walk, crawl, jog, cross + room/street
  running: run + away/fast/far/shoot/attack/faster, flee, retreat, dash, outrun, sprint, chase, catch up, get away, pursue

  # Rolls
  basic-roll skill-check quality-check: >-
    how + roll/check/test + work/make/do, which dice, what dice, dice + add/together/roll, core mechanic,
    basic + mechanic/rule, succeed, use skill
  skill-check: rank/field + add/roll/bonus/work
  quality-check: $stat + check/roll/test/raw, resist, saving throw
  dice-pools: how many dice, which dice, what dice, $stat + dice/roll/pool
  difficulty: >-
    number + beat/need/reach/target/hit/roll, how hard/how difficult + task/check/roll/something/it/should, how high,
    need to roll, have to roll, have to beat, set + difficulty/dr
  r1-ties ties-hit: tie, exactly, equal + dr/difficulty/defense/roll, same + number/total/as, meet, match
  extraordinary-success critical-successes extraordinary-hit: >-
    really/very/super/way/extremely + well/good/high/over/above, by a lot, great/amazing/huge/big/lucky + roll/success/hit,
    max/maximum + roll, crit, beat + by
  botch critical-failures: >-
    all/both/double/two/only/every + ones/1/1s, roll/came up + 1s/ones, roll 1, really/very/horribly + bad/badly/low/wrong,
    roll + badly/terribly/horribly/poorly,
    terrible/awful/worst + roll, jam, misfire, mess up, screw up, crit/critical + fail/miss
  steps: >-
    step, die/dice + bigger/smaller/larger/go up/go down/below/above/past/beyond/higher than/lower than/upgrade/shift,
    bonus/penalty/modifier + work/apply/mean
  untrained untrained-steps: $not + skill/trained/training/learn/rank/know how/proficient, unskilled, default + skill
  opposed-roll: >-
    against + player/another/each other/person/character/npc/else, each other, compete, competition, arm wrestle, race,
    tug of war, both + roll/want/try, vs, pvp, head to head
  complex-action: >-
    long/big/lengthy/extended + task/job/project/repair, take + hours/days/while/long time, several rolls, multiple rolls,
    over time, progress
  plot-points: >-
    reroll, re roll, roll again, bennies, benny, fate point, luck point, drama point, inspiration,
    add/extra/bonus/buy + die, boost/improve/help/change/save + roll, change + story
  plot-points-against-damage: plot point/pp + $wound/stun/survive/die, reduce/soak/less/avoid + damage

  # Attacks and defense
  attack-roll: >-
    how/what + $attack + roll/work/need/know/resolve, how do $attack, how to $attack, roll to $attack, need to hit, if i hit,
    land + blow/shot/hit
  attack-attribute: $stat + $attack/sword/melee/knife
  aim: line up, steady + shot/gun/aim, take time + $attack, careful + $attack, accurate, accuracy, scope, sniper
  all-out-attack: all in, everything + $attack, reckless, berserk, wild + $attack, charge, give up + defense, power attack
  disarm: $gun/knife/sword + away/out of hand/from/knock/snatch/grab/drop/wrest
  feint: trick/fake/fool/distract/misdirect/bluff/deceive + opponent/enemy/fight/$attack/combat
  grapple: >-
    tackle, headlock, chokehold, bear hug, hold down, pin, subdue, grab, wrestle, restrain, strangle, hold + still/onto/cant move
  breaking-free: get loose, get free, break free, wriggle, escape/get out/break out/break + grab/hold/grapple/pin/grip
  sneak-attack easy-target target-disposition: >-
    $not + notice/aware/expect/know im/see me/see coming/seen me/looking/spotted, backstab, sucker punch, off guard, from behind,
    in back, unsuspecting, unaware, sneak up, get drop on, surprise, ambush, assassinate,
    sleeping/asleep/hiding/stealth + $attack
  easy-target: $not + move/defend/dodge, tied up, stand still, sitting duck, inanimate
  target-disposition: gang up, outnumber, surround, flank, distracted, busy, two on one
  thrown-weapon: throw/toss/chuck/hurl/lob/fling + knife/rock/axe/weapon/spear/bottle/at/far
  improvised-weapon: >-
    chair/stool/bottle/pipe/wrench/table leg/pan/crowbar/plank/shovel/furniture/brick/cue + $attack/smash/weapon/bash/club/fight,
    as weapon, pistol whip, whatever + hand
  unarmed-attack: bare hand, barehanded, fist, kick, punch, brawl, headbutt, martial art, $not + weapon
  single-shot rate-of-fire: shoot/fire + $many, double tap, how fast + shoot/fire
  burst: three/3/few + bullet/round/shot + fire/shoot/burst
  autofire: >-
    machine gun, automatic, hose, whole/entire/full/dump + magazine/mag/clip, hold + trigger, suppress, strafe, mow down, sweep
  covering: wait + $attack/until/for, ready + $attack/action, hold + fire/action/turn, delay, interrupt, watch + door, cover me
  threatening: $gun/knife + to head/to throat/point at/pointed/to back, gunpoint, hostage, standoff, hands up, surrender
  crowd: >-
    bystander, innocent, stray, civilian, wrong + person/target/guy, friend/ally/teammate/crewmate + $attack,
    accident/accidentally + $attack, into + melee/brawl/fight + shoot/fire
  ammunition rate-of-fire: clip, mag, magazine, $gun + empty/hold/load, reload, run out + bullet/ammo/shot, how many bullet
  two-fisted: dual wield, akimbo, two/both/each + $gun/hand/knife/sword, off hand, left hand, ambidextrous
  defense defense-rating: >-
    avoid/stop/keep from/not get/not be + $attack, defend, protect myself, being attacked, get attacked, shot at, attacks me,
    shoots at me, hard/harder + hit me
  dodge: out of way, sidestep, evade, avoid + $attack/bullet, duck, dive
  block: parry, deflect, shield, stop/catch + punch/sword/blow/blade/knife
  all-out-defense: whole/entire/only/just/nothing but/focus/full + defend/defense/dodge, defensive, turtle
  prone ranged-stances melee-stances: >-
    lying/lie/lay/flat + down/floor/ground/belly, on floor, on ground, trip, knock down, knock over, stand up, get up,
    crouch, kneel, on knees
  ranged-stances: shoot/fire + run/move/walk/sprint/swim/crawl/fly/jump
  cover: >-
    behind + wall/door/table/crate/car/rock/tree/bar/barrel/counter/something/box/pillar/hide/duck/crouch/shoot/is,
    through + door/wall/window + $attack, corner, barricade, hunker, peek, doorway, obstacle, shelter,
    partly/partially/half + hidden/visible/exposed
  range: >-
    far away, too far, too close, up close, next to, close range, long shot, distant, snipe, sniper,
    far/close/distance/feet/ft/m/meter/yard/yd/reach + $attack/$gun/target
  vision firing-blind: >-
    dark, light + out/off/low/bad/dim, $not + see/light, mist, haze, gloom, dust, blindfold, invisible, flashlight, at night
  called-shots called-shot-effects: >-
    head/leg/arm/hand/knee/kneecap/eye/foot/heart/groin/throat/limb/chest/face/vitals + $attack/aim/target, body part,
    specific + part/spot/location, weak spot, gap + armor
  explosions: blow up, dynamite, shrapnel, detonate, explode, blast, grenade, frag, mine, explosive
  missed-throw: grenade/bomb/throw + miss/land/scatter/bounce
  explosion-cover: grenade/blast/explosion/bomb + dive/dodge/cover/hide/behind/away/avoid/escape/duck

  # Damage and healing
  basic-damage damage-roll: >-
    damage/dmg + calculate/figure/work/compute/determine/deal/how much/add/split/roll, hit + now what/then what/after/what next,
    how bad + hit/shot/stab, got shot, got hit, got stabbed
  damage-types: letter/w/b/s + damage/mean/weapon, stun + wound + difference/vs/versus/or, nonlethal, non lethal, lethal
  armor armor-rating damage-roll: armor/vest/helmet + work/reduce/stop/protect/absorb/do/help/block/subtract
  several-armors: armor/vest/helmet + stack/together/layer/two/both/combine/over
  life-points health: how much + punishment/health/can take, how many hits, how tough + am/character, hit point, hp, health
  wound-penalty: $wound/pain + penalty/affect/worse/harder/minus/slow/half/badly/seriously/modifier
  passing-out: >-
    stun + too much/max/full/exceed/over/more than/equal/reach/lot/fill/all/high/limit, too much damage, black out, out cold,
    knockout, knock out, downed, collapse, conscious, consciousness, unconscious, keel over, stay on feet, keep fighting,
    stay standing, zero/0/run out/out of + hp/life/health/hit point
  shock: stun/hit/damage + unconscious/already out/passed out/knocked out, stun + too much/extra/overflow
  dying only-in-the-book: >-
    when/will/do/can/about to/going to/before + i die/character die/he die/you die/they die/to die, dead, death, fatal, perish,
    mortal, kill, survive + $wound, wound + equal/exceed/reach/more than/too many/max
  bleeding: blood, hemorrhage, tourniquet, bleed, artery, gash
  burns: flame, on fire, catch fire, scorch, scald, acid, blaze, flamethrower, burning
  second-wind: breather, catch breath, shake off, shrug off, stun + $heal + fight/combat/quick/fast/now
  rest: stun + $heal, nap, night + sleep/rest, take break
  mending: $wound + $heal, bed rest, infection, infected, recuperate, convalesce, days/weeks + $heal, naturally
  first-aid medicine: >-
    medkit, med kit, bandage, stitch, patch, doctor, doc, medic, stabilize, treat + $wound,
    save/help/heal/keep alive + dying/friend/ally/buddy/teammate/crewmate/wounded/another, friend/ally/buddy + dying/down/shot
  reviving medicine: >-
    revive, resurrect, rez, defibrillator, flatline, heart + stop/restart, bring back, back to life, back from dead,
    just died, already dead
  waking: wake, awake + slap/shake/get, come round, come around, how long + unconscious/out cold/knocked out
  painkillers: pain, numb, anesthetic, meds, pills
  surgery: bullet/shrapnel + dig/out/remove/extract, operate, operating, hospital, infirmary
  mass: >-
    drop/fall/land/throw + on someone/on top/on him/on me/onto/heavy/boulder/rock/object/piano/crate, crush, run over, ram,
    hit by/crash + $vehicle, weigh/weight/heavy/kg/lb/lbs/kilo/pound/ton + damage/throw/drop/hit
  materials: >-
    break/smash/kick/destroy/bash/cut/through/blow/tough/strong/thick/sturdy/breach +
    door/wall/window/lock/glass/steel/wood/concrete/metal/brick/object/stone/floor

  # Hazards and states
  falling: >-
    cliff, ledge, plummet, roof, catwalk, balcony, ladder, pit, height, story/storey/floor + fall/drop/jump,
    jump/push/throw/thrown/knock/shove/leap + off/out of window/out window, jump down, fall + off/from/down/far/feet/m/meter
  suffocation: >-
    under water, underwater, breathe, breath + hold, oxygen, air + $not/out/run, strangle, choke, smother, drown, suffocate
  poison: spike + drink, booze, whiskey, liquor, beer, drinking, drank, sedative, tranquilizer, toxic, snake bite, overdose, dart
  illness: flu, virus, infection, infected, contagious, germ, ill, epidemic, catch cold
  environment: blizzard, snow, hot, heatstroke, frostbite, temperature, thirst, starve, hunger, dehydration, storm, freeze, sun
  radiation: radioactive, nuclear, fallout, reactor
  space: suit + hole/tear/leak/puncture/$not, outside + ship, hull + hole/breach, depressurize, spacewalk, eva, vacuum
  sleep: awake, insomnia, all nighter, sleepless, all night, stay up, $not/skip/miss/little + sleep/rest, sleepy, exhausted
  withdrawal hooked: addict, hooked, detox, narcotic, junkie, craving, need fix, miss + dose, quit, habit, alcoholic
  maneuvers: $vehicle, swerve, drive, steer, drift, sharp turn, pilot, crash, ramp
  size: bigger, smaller, larger, giant, huge, tiny, grow, shrink, enlarge, tall
  speed: slow down, speed up, sped up, hasted, sluggish, slowed
  fear: panic, terror, terrified, spooked, horror, scared, scary, frighten, brave, nerve
  density: ghost, intangible, phase, insubstantial, solid, ethereal, walk through
  disposition: like me, friendly, hostile, charm, convince, persuade, negotiate, intimidate, befriend, trust, win over, hate
  thought: dazed, think, confused, foggy, muddled, concentrate, focus, clear head
  emotion: furious, angry, mad, enraged, berserk, calm, temper, upset, mood, frenzy
  r39-stacking: condition/state + stack/add up/combine/together/$many

  # Effects
  effects building-effects: $spell + work/make/create/build/design/own/custom/new/how hard/difficulty/dr, fireball
  effect-range: $spell + far/reach/distance/away/range/touch
  effect-targets: $spell + several/multiple/many/group/area/radius/everyone/more than one/enemies/people
  effect-damage: $spell + heal/damage/hurt/harm/dmg, fireball
  effect-structure: $spell + wall/door/object/break/repair/building
  effect-weight: $spell/mind + lift/move/push/heavy/weigh, levitate
  effect-duration effect-combat-duration: $spell + last/longer/duration/sustain/maintain/keep/wear off/permanent
  effect-minor effect-major: $spell + boost/bonus/penalty/weaken/strengthen/enhance/raise/lower/curse
  wielding-time: $spell + how long/segment/time/take/go off
  time-on-target: $spell + rush/faster/quicker/quick/hurry/speed up/instant/sooner

  # Characters
  characters heroic-levels development-points: >-
    make/create/build/new/start/generate/first + character/char/pc, how many/starting + point
  attributes core-scores: what/which/main/list/basic/six/seven + stat/attribute/quality
  derived-scores: derived, secondary, calculate/figure/average/come from + athleticism/reaction/fitness/will/score/acumen
  attribute-costs point-costs: $stat + cost/buy/price/point/spend
  skill-costs specialty-costs point-costs: skill/specialty + cost/buy/price/point/spend
  specialty-costs skill-cap: skill + above/past/higher/beyond/cap/max/limit/highest, specialize
  trait-costs trait-limits: trait/asset/complication/flaw/perk + how many/have to/must/need/limit/cost/point/required/max
  repeated-traits: trait/asset/complication/flaw/perk + twice/again/same/more than once
  advancement: >-
    get better, level up, improve/raise/increase/upgrade/learn/train + skill/$stat/character, between sessions, after session,
    xp, experience
  buying-off: complication/flaw + get rid/remove/lose/overcome/drop/buy off
  money: worth, coin, dollar, currency, pay, wage
  starting-credits: money/credit/cash/rich/afford/budget/funds + start/begin/new/initial
  starters: premade, pre made, prebuilt, ready made, character + right now/ready/sample/example/quick
  random-characters: npc, mook, goon, minion, bad guy, henchman, villain, thug
  weapons: $gun + list/buy/best/available/which/compare/table/cheapest/price/cost/most damage
  gear: item/stuff/supplies/equipment/gear + buy/cost/price/list/carry, shop, store

  # Skills and traits
  athletics: climb, swim, jump + across/gap/over/far/skill, leap, acrobatics, balance, tumble
  covert: sneak, sneaky, stealth, hide, pickpocket, pick + lock/pocket, steal, disguise, forge, break in, smuggle, unseen
  influence: >-
    convince, persuade, negotiate, charm, intimidate, seduce, bribe, haggle, barter, bluff, lie to, talk + into/out/past/down,
    flirt, con, sweet talk, fast talk, diplomacy, social
  perception: spot, notice, listen, hear, search, look for, clue, investigate, tell/detect/know + lying/lie, gamble, poker
  discipline: interrogate, torture, willpower + resist, resist + fear/interrogation, keep cool, morale, concentrate
  animal-handling: horse, ride, cattle, tame, dog, herd, animal
  technical-engineering: hack, computer, electronics, program, security system, cortex
  mechanical-engineering: repair/fix/jury rig + engine/ship/machine/$vehicle
  pilot: fly, land + ship/shuttle, helm, navigate
  planetary-vehicles: $vehicle, drive
  survival: track + through/wild/animal/trail/woods, forage, wilderness, woods, camp, hunt
  linguist: speak, translate, chinese, language
  burst-of-strength: lift, heave, force/pry/kick/break + door/open, bend + bar
  recall: remember
  things-go-smooth: lucky, good luck
  things-dont-go-smooth: unlucky, bad luck, jinx
  phobia coward: afraid, scared, terrified
  amputee: missing/lose/one + arm/leg/limb, prosthetic
  branded deadly-enemy: wanted, fugitive, bounty, outlaw, nemesis, bad reputation
  reader: psychic, telepath, read mind, mind reading
  allure: attractive, pretty, handsome, good looking, beautiful
  moneyed-individual: rich, wealthy

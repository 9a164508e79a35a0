# Everyday words that suggest a rule, under the ids of its entries in any game. Search indexes them as a field of
# the entry, where a word that several entries have counts for less. A combination of words belongs in topics.yaml.

# Turns and movement
initiative turn-order:
  first before next order sequence faster quicker quickest reflexes react draw start round tie reroll sooner
turn combat-turn: round seconds time long combat fight structure sequence phase cycle order start
actions counting-actions:
  multiple several twice again more many three things penalty free talk draw reload count turn round extra
active-segments:
  when go act turn often many times fast quick slow reaction more first actions attacks speed initiative moves round
  turns skip wait
r7-shared-dice:
  split divide share save spend left later remaining reuse refresh dice pool actions turn use all first second attack
  run out
movement:
  far fast quick feet meters yards distance speed pace walk run sprint crawl swim climb jump travel cross turn round
  step move get there across room close gap approach closer
running: far fast feet flee escape chase pursue dash sprint outrun race catch away faster distance

# Rolls
basic-roll skill-check:
  roll check test dice attempt try succeed success fail add total skill attribute together use rank untrained
quality-check: roll check test raw attribute stat strength resist save willpower without skill
dice-pools: dice many roll score stat pool biggest largest smallest size convert lookup chart
difficulty: number target beat need reach hard easy tough tricky impossible task set pick choose gm succeed threshold
extraordinary-success extraordinary-hit critical-successes:
  crit critical great amazing exceptional high well beat exceed margin lot extra bonus double lucky best way more over
  above needed spectacular overkill
botch critical-failures:
  fumble fail failure bad badly terrible worst horribly ones disaster mishap wrong jam backfire low miss
steps: bonus penalty modifier plus minus bigger smaller higher lower raise drop shift die size ladder d2 d12 pool up down change
untrained untrained-steps: skill training trained learned know never without lack missing try attempt anyway default
opposed-roll:
  against versus contest compete opponent other both two people player rival resist winner win tie struggle pull lookout
  beats higher compare
complex-action:
  long lengthy extended task job project hours minutes days time repair build research crack progress several accumulate
plot-points:
  luck fate hero token chip spend save boost improve extra die reroll earn gain award keep hold cap give share story

# Attacks and defense
attack-roll:
  hit shoot fire swing stab strike miss land roll enemy opponent target weapon gun sword knife melee attack combat
  succeed connect
aim: line steady careful accurate accuracy bonus time turn sight scope sniper bead wait
all-out-attack: reckless wild everything berserk charge aggressive offense harder bonus forgo sacrifice defense
disarm: weapon gun knife hand away knock take snatch grab drop wrest grip
feint: trick fake fool distract bluff misdirect deceive opening
grapple breaking-free:
  grab hold pin wrestle tackle choke restrain subdue shove push drag struggle escape loose free grip armlock headlock
  lock clinch hug throw takedown tie cuff caught squirm
sneak-attack:
  surprise unaware behind back ambush unseen hidden stealth sneak notice guard assassinate jump before sees catch sucker
  knife silent
easy-target: unaware surprise helpless asleep tied still stationary object defenseless dodging moving
target-disposition:
  surprise unaware behind back ambush backstab sneak flank surround outnumber busy distracted already fighting engaged
  notice before sees unseen stab catch guard gang ally helpless tied restrained
thrown-weapon: throw toss hurl chuck lob knife axe rock spear far
improvised-weapon:
  chair bottle pipe wrench stool furniture object random grab smash club tool makeshift shovel pan crowbar plank stick
  rock hammer broom cue lamp mug
unarmed-attack: punch kick fist bare hands brawl elbow knee headbutt slap shove beat weaponless
single-shot rate-of-fire: shoot fire shots many twice again times turn round trigger reload clip hold capacity
burst: three bullets shots short automatic fire one target
autofire:
  spray automatic machine smg gun gunfire bullets group several multiple targets enemies area room suppress pin magazine
  submachine full empty hose sweep crowd mob
covering:
  wait hold ready prepare delay interrupt react watch until trigger shot moves appears door overwatch keep trained aimed
  pointed guard doorway hatch corridor ambush comes lookout first
threatening: hostage gunpoint point head throat captive prisoner surrender threaten standoff
crowd: bystander innocent friend ally buddy stray miss accident wrong melee brawl wrestling people shoot hit civilians
ammunition: bullets ammo rounds clip magazine empty reload buy box run
defense defense-rating:
  avoid defend protect hit attacked shot enemy need target harder evade swinging coming incoming options respond react
  against being getting
innate-defense: passive automatic free without action dodging already acted default defend agility
dodge: avoid evade duck dive sidestep bullet shot attack away
block: parry deflect stop catch shield sword punch blow melee
all-out-defense: defend only whole turn defensive turtle survive protect bonus
prone: lie lying ground floor flat down knocked trip stand crawl drop dive deck belly dirt fall
ranged-stances: shoot prone lying kneel crouch stand run move walk posture position harder
melee-stances: sword punch prone lying kneel crouch stand posture position ground
cover:
  behind hide hidden wall door table crate box barrel car rock tree pillar window corner protect protection shield duck
  peek exposed partial half obstacle barrier through sandbags counter bar vehicle hatch doorway partly showing sticking
  safe
range range-bands:
  far distance distant away close near long short feet meters yards reach beyond maximum penalty shoot fire gun rifle
  pistol across street field canyon valley rooftop sniper snipe adjacent blank farther
vision firing-blind: dark darkness night light dim see sight blind smoke fog mist rain dust visibility shadow invisible
called-shots called-shot-effects:
  head leg arm hand knee eye heart limb body part specific spot location vital aim cripple bypass armor
explosions blast-damage: grenade bomb dynamite blast explode radius area nearby throw shrapnel boom

# Damage and healing
basic-damage damage-roll: damage hurt harm deal inflict hit much calculate weapon split margin add strength after
damage-types: stun wound lethal nonlethal letter kind type difference bruise knock alive capture subdue
armor armor-rating:
  vest helmet protect protection absorb reduce stop soak wear heavy slow penalty bulletproof punches bullets knife stun
  wounds rating points
life-points health: health hp damage take punishment tough toughness survive total maximum many hits
wound-penalty:
  hurt injured injury pain half health penalty minus worse weaker affect badly seriously wounded limp hinder start
passing-out:
  stun total exceed past over limit full max much unconscious conscious faint collapse drop down stay standing awake
  beating knocked zero
shock: stun unconscious out coma extra overflow beyond keep hit kick beating already
dying:
  die death dead kill killed fatal mortal survive wounds exceed zero last live alive roll keep chance permanently gone
bleeding: blood bleed lose losing open wound cut gash turn ongoing
burns: fire flame burn burning heat scald laser acid scar
second-wind:
  stun recover quick breather breath fight middle rally shake once back combat during instant immediately some
rest: stun recover heal sleep nap night hours break back away wear fast overnight evening morning
mending:
  wound injury heal recover recovery long days weeks time bed laid natural slow rest infection better shot overnight
  wait fully return normal worse
first-aid: help save dying friend stabilize bandage stitch patch treat medic doctor kit wound emergency field
medicine: heal help save treat doctor medic bandage stitch patch close wound stop bleeding revive dead kit
reviving: dead died death back life heart restart cpr resuscitate save
waking coming-to:
  wake unconscious knocked out up conscious long rouse slap shake bring round around water splash revive cold stay
painkillers: pain drug pill meds numb dose ignore penalty
surgery: doctor operate operation bullet remove hospital infirmary serious wound
mass: heavy weight object boulder rock crush drop fall land throw car collision ram crash
materials:
  door wall window lock glass wood steel metal concrete object thing break smash destroy hole through hit points tough
  thick durability

# Hazards and states
falling falling-damage:
  fall drop jump leap height high cliff roof ledge building land ground feet meters pushed train window ladder stairs
  story tree shaft
suffocation:
  air oxygen breath breathe drown water underwater choke strangle smother life support smoke trapped flood sink buried
  gasp lungs hang
poison:
  drug drink drunk wasted alcohol booze gas toxin venom sedative dose resist snake bite sting spider dart needle spike
  chemical fumes food antidote sleeping
illness: sick disease infection virus fever catch germ plague flu ill contagious cough vaccine
environment: cold hot heat freeze snow desert weather temperature thirst hunger starve food water exposure stranded
space: vacuum airlock suit outside hull breach pressure void blown sucked thrown black float helmet
sleep: tired awake night days rest exhausted fatigue without march watch
withdrawal: drug addict addiction fix dose quit craving without
maneuvers maneuver-difficulty:
  drive car vehicle bike truck pilot fly steer turn swerve brake handbrake skid stunt chase crash control barrel loop
  drift jump ramp dodge helicopter plane boat motorcycle flip spin speed
size: big small giant tiny large grow shrink tall
fear: scare afraid terror panic monster horror brave flee frozen freeze run terrified
density: ghost solid intangible pass through phase
disposition: npc like feel attitude friendly hostile trust persuade convince charm social opinion
endurance effect-endurance: tire tired stamina fatigue energy mana cast spell cost drain

# Effects
effects building-effects: spell magic power cast psychic ability make create design difficult hard
effect-range: spell power far distance reach away
effect-targets: spell power many several group room whole area radius cover everyone people
effect-damage: spell power damage hurt heal blast
effect-duration effect-combat-duration:
  spell power last long duration keep sustain buff stay active expire end wear minutes rounds
wielding-time time-on-target: spell power cast long time quick fast slow

# Characters
characters heroic-levels development-points: make create build new character start points budget spend level power begin
attributes core-scores: stats abilities characteristics main basic strength agility mean
derived-scores: calculate average formula secondary come reaction athleticism
skill-costs specialty-costs: buy cost price points raise skill specialize general cap above d6
trait-costs trait-limits: asset complication flaw perk points back refund many limit minor major required
advancement: improve raise increase upgrade bump better grow level experience learn new session reward spend later
money starting-credits: cash coin currency rich afford pay worth start
weapons: gun best strongest hardest damage buy list compare cheapest

# Skills, traits and running the game
athletics: climb swim jump leap run balance lift sport
covert: sneak hide steal pickpocket lock safe crack disguise forge cheat thief burglar infiltrate
influence: talk persuade convince lie bluff charm flirt seduce intimidate threaten bribe haggle negotiate lead
perception:
  notice spot see hear listen search find clue track gamble cards cheat read liar ambush aware alert danger lying smell
performance: sing dance act play music instrument guitar entertain costume
artistry craft: cook paint write sew carve make build
discipline: resist willpower calm concentrate interrogate torture fear
knowledge: know history law lore culture recall
mechanical-engineering: repair fix engine machine mechanic rig patch hull weld
technical-engineering: hack computer electronics program wire security
survival: wilderness forage camp hunt track trap shelter
talented: good gifted natural expert one skill
tough-as-nails: more extra life points health tougher hardy
filcher: steal thief kleptomaniac
lightning-reflexes: fast quick initiative draw
hooked: addict drug alcoholic habit
radiation: reactor core engine leak nuclear exposed glow contaminated
emotion: rage angry furious calm berserk temper mood
thought: dazed confused think mind focus stunned
speed: slow slowed haste faster quick
running-a-fight: track keep manage run battle combat everyone gm enemies encounter
random-characters: npc stats quick random guard thug enemy stranger generate improvise
starters: premade pregen ready sample example quick play
skill-points: many start budget spend skills
buying-off: remove rid lose overcome flaw complication
animal-handling: horse ride cattle dog tame herd train
pilot: fly land ship shuttle helm navigate dock
planetary-vehicles: drive car truck mule hovercraft boat bike
guns: pistol rifle shotgun shoot firearm
heavy-weapons: cannon rocket artillery turret mounted demolition launcher
ranged-weapons: bow crossbow sling throwing darts
melee-weapon-combat: sword knife club axe blade
medical-expertise: doctor diagnose treat surgery
scientific-expertise: science chemistry physics biology research analyze
linguist: language speak translate chinese
resistance: resist poison disease drug alcohol
burst-of-strength: lift heavy force push pry bend break
allure: attractive pretty handsome beautiful looks
athlete: fit sporty runner push
born-behind-the-wheel: natural pilot driver controls ace
fighting-type: extra action combat fighter warrior
friends-in-high-places friends-in-low-places: contacts connections favor allies know people underworld
good-name: reputation famous respected
healthy-as-a-horse: heal faster sick healthy
heavy-tolerance: drink liquor alcohol drugs hold
intimidating-manner: scary menacing frighten
leadership: captain inspire command leader
mean-left-hook: punch harder boxer fists
mechanical-empathy: mechanic engine machines knack
moneyed-individual: rich wealthy money extra
nose-for-trouble: danger sense sixth ambush
reader: psychic telepath mind thoughts
steady-calm: fearless cool unshakable
things-go-smooth: lucky luck reroll
total-recall: photographic memory remember
two-fisted: ambidextrous dual hand both two
trustworthy-gut: hunch intuition instinct
amputee: missing arm leg limb prosthetic
bleeder: hemophilia clot
branded: reputation notorious wanted outlaw
chip-on-the-shoulder: temper angry hothead
combat-paralysis: freeze fight start
coward: afraid scared run
dead-broke: poor debt owe money penniless
deadly-enemy: hunted nemesis wanted bounty
easy-mark: gullible naive
forked-tongue: liar compulsive
leaky-brainpan: crazy insane mad unstable
lightweight: drunk easily
non-fighting-type: pacifist violence
paralyzed: wheelchair walk
phobia: afraid fear scared spiders heights
portly: fat overweight
scrawny: thin skinny weak
soft: pain wimp fragile
straight-shooter: honest lie truth
things-dont-go-smooth: unlucky luck jinx
traumatic-flashes: ptsd flashback nightmares war
twitchy: paranoid nervous
weak-stomach: squeamish blood faint

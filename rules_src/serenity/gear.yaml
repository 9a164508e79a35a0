- id: gear
  kind: page
  title: Gear
  origin: public
  sources: [sen, ccs]
  aliases: [Equipment, General gear, Gear list, Price list, Shopping]
  values:
    order: 74
    view: table
    facts: {category: Category, cost: Credits, unit: Price for, weight: Weight, availability: Sold}
  prose: |
    These are the tools, food, electronics and other goods that a crew buys with [[money|credits]]. [[weapons]] and
    [[armor|armor]] have their own lists. The calculators add nothing to a roll for these items. The game master decides
    when having the right one, or lacking it, is worth a [[steps|step]].
  source_note: |
    The cheat sheet lost its gear list. Most of these items come from Serenity RPG Assistant, which gives no unit
    for its weights. Where an item also names Character Crucible as a source, the two agree on its price. The items
    that only Character Crucible lists have no weight or availability, and it credits most of their prices to the
    supplement Six-Shooters & Spaceships.

- id: fire-jelly
  kind: gear
  title: Fire jelly
  origin: public
  sources: [sen, ccs]
  values: {category: Tools, cost: 0.2, weight: 2, availability: Everywhere}
  prose: This fuel gives you the heat to cook a meal.

- id: garden-bunk
  kind: gear
  title: Garden bunk
  origin: public
  sources: [sen]
  values: {category: Tools, cost: 18, weight: 45, availability: Core worlds}
  prose: It lets you grow a few plants aboard a ship.

- id: gun-vac-case
  kind: gear
  title: Gun vac case
  origin: public
  sources: [sen]
  aliases: [Vacuum gun case]
  values: {category: Tools, cost: 2.6, weight: 4, availability: Core worlds}
  prose: A gun sealed in this case can fire where there is no air.

- id: gun-cleaning-kit
  kind: gear
  title: Gun cleaning kit
  origin: public
  sources: [sen]
  values: {category: Tools, cost: 2.4, weight: 4, availability: Everywhere}
  prose: It holds what you need to look after guns and blades.

- id: multiband
  kind: gear
  title: Multiband
  origin: public
  sources: [sen, ccs]
  aliases: [Wristwatch]
  values: {category: Tools, cost: 4.8, availability: Core worlds}
  prose: This watch does several jobs besides telling the time.

- id: patch-tape
  kind: gear
  title: Patch tape
  origin: public
  sources: [sen, ccs]
  values: {category: Tools, cost: 1.2, weight: 3, availability: Everywhere, unit: 10 yards}
  prose: This cloth tape seals a leak against air.

- id: purification-crystals
  kind: gear
  title: Purification crystals
  origin: public
  sources: [sen, ccs]
  aliases: [Water purifier]
  values: {category: Tools, cost: 0.4, availability: Everywhere}
  prose: They make water safe to drink.

- id: trash-incinerator
  kind: gear
  title: Trash incinerator
  origin: public
  sources: [sen]
  values: {category: Tools, cost: 7.4, weight: 20, availability: Everywhere}
  prose: It burns up food scraps and similar waste.

- id: grappler
  kind: gear
  title: Grappler
  origin: public
  sources: [ccs]
  aliases: [Grappling hook]
  values: {category: Tools, cost: 8}
  prose: You use it to fix a line to a place that you cannot reach.

- id: multi-tool
  kind: gear
  title: Multi-tool
  origin: public
  sources: [ccs]
  values: {category: Tools, cost: 2}
  prose: It folds several small tools into one handle.

- id: forensics-kit
  kind: gear
  title: Forensics kit
  origin: public
  sources: [ccs]
  values: {category: Tools, cost: 20}
  prose: You use it to collect and examine evidence.

- id: sewing-kit
  kind: gear
  title: Sewing kit
  origin: public
  sources: [ccs]
  values: {category: Tools, cost: 0.8}
  prose: You use it to mend clothes.

- id: cookset
  kind: gear
  title: Cookset
  origin: public
  sources: [ccs]
  values: {category: Tools, cost: 4}
  prose: It holds the pots and pans for cooking in camp.

- id: gas-mask
  kind: gear
  title: Gas mask
  origin: public
  sources: [ccs]
  values: {category: Tools, cost: 4}
  prose: It filters the air that you breathe. For a mask that also counts as armor, see the [[nbc-mask]].

- id: binoculars
  kind: gear
  title: Binoculars
  origin: public
  sources: [ccs]
  values: {category: Tools, cost: 6}
  prose: They give you a closer look at distant things.

- id: radiation-detector
  kind: gear
  title: Radiation detector
  origin: public
  sources: [ccs]
  values: {category: Tools, cost: 8}
  prose: It warns you of [[radiation|radiation]].

- id: rucksack
  kind: gear
  title: Rucksack
  origin: public
  sources: [ccs]
  aliases: [Backpack]
  values: {category: Tools, cost: 2}
  prose: You carry your gear in it.

- id: crop-supplements
  kind: gear
  title: Crop supplements
  origin: public
  sources: [sen]
  aliases: [Fertilizer]
  values: {category: Food, cost: 300, availability: Core worlds}
  prose: Farmers spread them to make a crop grow faster.

- id: fine-wine
  kind: gear
  title: Fine wine
  origin: public
  sources: [sen]
  aliases: ["Drink, Fine Wine", Wine]
  values: {category: Food, cost: 6.4, availability: Core worlds, unit: a case}
  prose: This is wine good enough for a gift or a rich guest.

- id: good-whiskey
  kind: gear
  title: Good whiskey
  origin: public
  sources: [sen]
  aliases: ["Drink, Good Whiskey", Whiskey, Whisky]
  values: {category: Food, cost: 5.6, availability: Core worlds, unit: a decanter}
  prose: This is a better drink than most bars pour.

- id: canned-food
  kind: gear
  title: Canned food
  origin: public
  sources: [sen]
  aliases: ["Foodstuffs, Canned"]
  values: {category: Food, cost: 5, availability: Everywhere, unit: a week for one person}
  prose: This is real food that keeps on a long trip.

- id: fresh-food
  kind: gear
  title: Fresh food
  origin: public
  sources: [sen]
  aliases: ["Foodstuffs, Fresh"]
  values: {category: Food, cost: 8, availability: Everywhere, unit: a week for one person}
  prose: This is the most costly way to feed a crew from day to day.

- id: luxury-food
  kind: gear
  title: Luxury food
  origin: public
  sources: [sen]
  aliases: ["Foodstuffs, Luxury"]
  values: {category: Food, cost: 2, availability: Core worlds}
  prose: This is a single treat, and does not replace meals.

- id: nutrient-bars
  kind: gear
  title: Nutrient bars
  origin: public
  sources: [sen]
  aliases: ["Foodstuffs, Nutrient Bars"]
  values: {category: Food, cost: 570, availability: Core worlds, unit: a case of 100}
  prose: These bars are concentrated food.

- id: protein-packs
  kind: gear
  title: Protein packs
  origin: public
  sources: [sen]
  aliases: ["Foodstuffs, Protein Packs", Rations]
  values: {category: Food, cost: 2.5, availability: Everywhere, unit: a week for one person}
  prose: This is the cheapest way to feed a crew.

- id: common-spices
  kind: gear
  title: Common spices
  origin: public
  sources: [sen]
  aliases: ["Spices, Common"]
  values: {category: Food, cost: 2, availability: Core worlds, unit: half a pound}
  prose: These are everyday seasonings for the galley.

- id: rare-spices
  kind: gear
  title: Rare spices
  origin: public
  sources: [sen]
  aliases: ["Spices, Rare"]
  values: {category: Food, cost: 5, availability: Core worlds, unit: 5 ounces}
  prose: These seasonings are costly and come in small packets.

- id: black-box-cortex-terminal
  kind: gear
  title: Black box Cortex terminal
  origin: public
  sources: [sen]
  aliases: ["Cortex Terminal, Black Box"]
  values: {category: Computers, cost: 747.2, weight: 20, availability: Illegal}
  prose: This unlawful terminal connects you to the Cortex, the network that links the worlds.

- id: personal-cortex-terminal
  kind: gear
  title: Personal Cortex terminal
  origin: public
  sources: [sen]
  aliases: ["Cortex Terminal, Personal Access"]
  values: {category: Computers, cost: 100, weight: 15, availability: Core worlds}
  prose: You use this private terminal to reach the data that you keep on the Cortex.

- id: public-cortex-terminal
  kind: gear
  title: Public Cortex terminal
  origin: public
  sources: [sen]
  aliases: ["Cortex Terminal, Public Access"]
  values: {category: Computers, cost: 52, weight: 15, availability: Everywhere}
  prose: This shared terminal lets its users reach their data on the Cortex.

- id: standard-data-library
  kind: gear
  title: Standard data-library
  origin: public
  sources: [sen]
  aliases: ["Data-library, Standard"]
  values: {category: Computers, cost: 22.8, availability: Everywhere}
  prose: This is a general reference collection, which you renew each year.

- id: professional-data-library
  kind: gear
  title: Professional data-library
  origin: public
  sources: [sen]
  aliases: ["Data-library, Professional"]
  values: {category: Computers, cost: 92, availability: Core worlds}
  prose: This is a reference collection for one profession. The seller may ask to see your credentials.

- id: databook
  kind: gear
  title: DataBook
  origin: public
  sources: [sen]
  values: {category: Computers, cost: 30, weight: 2, availability: Everywhere}
  prose: This small reader shows what is on a [[data-disc|data disc]], and plugs into a Cortex terminal.

- id: data-disc
  kind: gear
  title: Data disc
  origin: public
  sources: [sen]
  aliases: [Data disk]
  values: {category: Computers, cost: 0.2, availability: Everywhere}
  prose: You keep files or recordings on it.

- id: dedicated-sourcebox
  kind: gear
  title: Dedicated sourcebox
  origin: public
  sources: [sen]
  aliases: [Sourcebox]
  values: {category: Computers, cost: 154, weight: 30, availability: Core worlds}
  prose: This computer connects to the Cortex, and serves its data to other machines nearby.

- id: encyclopedia
  kind: gear
  title: Encyclopedia
  origin: public
  sources: [sen]
  values: {category: Computers, cost: 60, weight: 2, availability: Core worlds}
  prose: This device holds the official reference library.

- id: holo-image-development-suite
  kind: gear
  title: Holo-image development suite
  origin: public
  sources: [sen]
  values: {category: Computers, cost: 64, weight: 5, availability: Core worlds}
  prose: You make holograms with these programs and their equipment.

- id: subkelvin
  kind: gear
  title: SubKelvin
  origin: public
  sources: [sen]
  values: {category: Computers, cost: 80, availability: Illegal}
  prose: This program attacks a computer's defenses.

- id: xero-security
  kind: gear
  title: XerO Security
  origin: public
  sources: [sen]
  values: {category: Computers, cost: 7.2, availability: Core worlds}
  prose: This program defends a computer, for a yearly fee.

- id: barrier-field
  kind: gear
  title: Barrier field
  origin: public
  sources: [sen]
  aliases: [Force fence]
  values: {category: Comms and security, cost: 1062, weight: 450, availability: Core worlds}
  prose: It puts up a fence made of a force field.

- id: long-range-commpack
  kind: gear
  title: Long-range commpack
  origin: public
  sources: [sen, ccs]
  aliases: ["Commpack, Long Range"]
  values: {category: Comms and security, cost: 37.8, weight: 10, availability: Core worlds, miles: 300}
  prose: This radio reaches {{miles}} miles.

- id: short-range-commpack
  kind: gear
  title: Short-range commpack
  origin: public
  sources: [sen, ccs]
  aliases: ["Commpack, Short Range"]
  values: {category: Comms and security, cost: 22.4, weight: 7, availability: Everywhere, miles: 20}
  prose: This radio reaches {{miles}} miles.

- id: distress-beacon
  kind: gear
  title: Distress beacon
  origin: public
  sources: [sen, ccs]
  values: {category: Comms and security, cost: 31, weight: 14, availability: Core worlds, miles: 750}
  prose: It calls for help by itself, and can be heard {{miles}} miles away.

- id: emergency-signal-ring
  kind: gear
  title: Emergency signal ring
  origin: public
  sources: [sen, ccs]
  values: {category: Comms and security, cost: 300, availability: Core worlds}
  prose: This ring hides a tiny beacon that calls for help.

- id: fedband-scanner
  kind: gear
  title: Fedband scanner
  origin: public
  sources: [sen, ccs]
  values: {category: Comms and security, cost: 19.8, weight: 3, availability: Illegal}
  prose: It lets you listen in on government radio.

- id: gunscanner
  kind: gear
  title: Gunscanner
  origin: public
  sources: [sen]
  values: {category: Comms and security, cost: 132.8, weight: 220, availability: Core worlds}
  prose: Guards use it to check visitors for weapons.

- id: micro-transmitter
  kind: gear
  title: Micro transmitter
  origin: public
  sources: [sen]
  values: {category: Comms and security, cost: 8, availability: Core worlds}
  prose: This radio is small enough to wear.

- id: motion-sensor-array
  kind: gear
  title: Motion sensor array
  origin: public
  sources: [sen]
  values: {category: Comms and security, cost: 22, weight: 12, availability: Core worlds}
  prose: These portable sensors warn you when something moves nearby.

- id: ship-linked-handset
  kind: gear
  title: Ship-linked handset
  origin: public
  sources: [sen]
  aliases: [Handset, Walkie-talkie]
  values: {category: Comms and security, cost: 3.2, weight: 1, availability: Everywhere, miles: 10}
  prose: It lets you talk to your ship from up to {{miles}} miles away.

- id: surveyors-box
  kind: gear
  title: Surveyor's box
  origin: public
  sources: [sen]
  values: {category: Comms and security, cost: 230, weight: 65, availability: Core worlds}
  prose: Miners use its instruments to plan where to dig.

- id: transmission-station
  kind: gear
  title: Transmission station
  origin: public
  sources: [sen]
  values: {category: Comms and security, cost: 2200, weight: 3000, availability: Core worlds}
  prose: This station relays calls and Cortex traffic. Its owner needs a license.

- id: jabberwocky-signal-blocker
  kind: gear
  title: Jabberwocky signal blocker
  origin: public
  sources: [sen]
  aliases: [Jammer, Signal blocker]
  values: {category: Comms and security, cost: 13.3, weight: 10, availability: Illegal}
  prose: It jams the radios around it.

- id: blastomere-organs
  kind: gear
  title: Blastomere organs
  origin: public
  sources: [sen]
  values: {category: Medical, cost: 18000, weight: 5, availability: Illegal}
  prose: A surgeon implants these artificial organs, which can lengthen a life.

- id: cryo-chamber
  kind: gear
  title: Cryo chamber
  origin: public
  sources: [sen]
  values: {category: Medical, cost: 1300, weight: 275, availability: Illegal}
  prose: It keeps one person alive in frozen sleep.

- id: dermal-mender
  kind: gear
  title: Dermal mender
  origin: public
  sources: [sen]
  values: {category: Medical, cost: 800, weight: 15, availability: Core worlds}
  prose: This advanced instrument closes cuts.

- id: doctors-bag
  kind: gear
  title: Doctor's bag
  origin: public
  sources: [sen, ccs]
  aliases: [Medical bag]
  values: {category: Medical, cost: 27.4, weight: 7, availability: Rim worlds}
  prose: It holds a frontier doctor's basic instruments and medicines.

- id: medacad-doctors-bag
  kind: gear
  title: MedAcad doctor's bag
  origin: public
  sources: [sen]
  aliases: [Doctor's Bag (MedAcad)]
  values: {category: Medical, cost: 210, weight: 8, availability: Core worlds}
  prose: It holds everything that a doctor trained in the Core would carry.

- id: first-aid-kit
  kind: gear
  title: First-aid kit
  origin: public
  sources: [sen]
  aliases: [Medkit]
  values: {category: Medical, cost: 0.6, weight: 3, availability: Everywhere}
  prose: It holds simple supplies for giving [[first-aid|first aid]].

- id: immunization-packet
  kind: gear
  title: Immunization packet
  origin: public
  sources: [sen]
  values: {category: Medical, cost: 3, availability: Core worlds}
  prose: For a short time, it protects you from ordinary diseases.

- id: medcomp
  kind: gear
  title: MedComp
  origin: public
  sources: [sen]
  values: {category: Medical, cost: 312, weight: 23, availability: Core worlds}
  prose: This computer monitors a patient and helps to find what is wrong.

- id: emergency-medical-supplies
  kind: gear
  title: Emergency medical supplies
  origin: public
  sources: [sen]
  aliases: ["Medical Supplies, Emergency"]
  values: {category: Medical, cost: 110, weight: 20, availability: Core worlds, unit: a month}
  prose: They stock an infirmary for treating serious injuries.

- id: standard-medical-supplies
  kind: gear
  title: Standard medical supplies
  origin: public
  sources: [sen]
  aliases: ["Medical Supplies, Standard", Medical supplies]
  values: {category: Medical, cost: 46, weight: 15, availability: Core worlds, unit: a month}
  prose: They stock an infirmary for everyday care.

- id: modular-operating-theater
  kind: gear
  title: Modular operating theater
  origin: public
  sources: [sen]
  aliases: ["Operating Theatre, Modular", Operating theater]
  values: {category: Medical, cost: 346, weight: 1250, availability: Core worlds}
  prose: It gives a ship or a camp a room for [[surgery|surgery]].

- id: cad-board
  kind: gear
  title: CAD board
  origin: public
  sources: [sen, ccs]
  values: {category: Engineering, cost: 27.2, weight: 5, availability: Core worlds}
  prose: You draw and read technical plans on this tablet.

- id: cutting-torch
  kind: gear
  title: Cutting torch
  origin: public
  sources: [sen]
  values: {category: Engineering, cost: 4, weight: 8, availability: Everywhere}
  prose: You use its flame to cut metal apart.

- id: gravcart
  kind: gear
  title: Gravcart
  origin: public
  sources: [sen]
  values: {category: Engineering, cost: 485, weight: 150, availability: Core worlds, tons: 1}
  prose: This floating cart moves a load of up to {{tons}} ton.

- id: scrapware
  kind: gear
  title: Scrapware
  origin: public
  sources: [sen]
  aliases: [Scrap parts]
  values: {category: Engineering, cost: 5, weight: 50, availability: Everywhere}
  prose: A mechanic picks through this salvage for spare parts.

- id: sticky-scrappers-gel
  kind: gear
  title: Sticky scrapper's gel
  origin: public
  sources: [sen]
  aliases: [Scrapper's gel]
  values: {category: Engineering, cost: 2, weight: 2, availability: Core worlds, unit: 10 yards}
  prose: You lay a line of it on a metal wall or plate to cut through.

- id: basic-tool-kit
  kind: gear
  title: Basic tool kit
  origin: public
  sources: [sen, ccs]
  aliases: ["Tool Kit, Basic", Tool kit, Toolbox]
  values: {category: Engineering, cost: 14.4, weight: 15, availability: Everywhere}
  prose: It holds the hand tools for ordinary repairs.

- id: electronic-tool-set
  kind: gear
  title: Electronic tool set
  origin: public
  sources: [sen, ccs]
  aliases: ["Tool Set, Electronic"]
  values: {category: Engineering, cost: 138, weight: 45, availability: Core worlds}
  prose: It holds the tools for repairing circuits and computers.

- id: mechanics-tool-set
  kind: gear
  title: Mechanic's tool set
  origin: public
  sources: [sen, ccs]
  aliases: ["Tool Set, Mechanic's"]
  values: {category: Engineering, cost: 284, weight: 130, availability: Everywhere}
  prose: It holds enough tools to fit out a workshop.

- id: fusion-torch
  kind: gear
  title: Fusion torch
  origin: public
  sources: [ccs]
  values: {category: Engineering, cost: 2.2}
  prose: You use this torch to work metal.

- id: portable-generator
  kind: gear
  title: Portable generator
  origin: public
  sources: [ccs]
  values: {category: Engineering, cost: 12}
  prose: It supplies power away from the ship.

- id: debugger
  kind: gear
  title: Debugger
  origin: public
  sources: [sen, ccs]
  values: {category: Covert, cost: 20, weight: 1, availability: Core worlds}
  prose: It scrambles any listening device close to it.

- id: disguise-kit
  kind: gear
  title: Disguise kit
  origin: public
  sources: [sen]
  values: {category: Covert, cost: 65.6, weight: 5, availability: Core worlds}
  prose: You use it to change your appearance.

- id: eavesdrops
  kind: gear
  title: Eavesdrops
  origin: public
  sources: [sen]
  aliases: [Listening devices]
  values: {category: Covert, cost: 47.2, weight: 3, availability: Illegal}
  prose: You hide these microphones, and listen through their receiver.

- id: fake-identcard
  kind: gear
  title: Fake IdentCard
  origin: public
  sources: [sen, ccs]
  aliases: [Fake ID]
  values: {category: Covert, cost: 4000, availability: Illegal}
  prose: This forged card lets you pass as someone else. Sellers are rare.

- id: laserlight-mist
  kind: gear
  title: Laserlight mist
  origin: public
  sources: [sen]
  values: {category: Covert, cost: 1.8, weight: 1, availability: Core worlds, unit: a can}
  prose: You spray it into the air to show up laser beams.

- id: lock-picks
  kind: gear
  title: Lock picks
  origin: public
  sources: [sen, ccs]
  values: {category: Covert, cost: 14, availability: Illegal}
  prose: You need them to pick a mechanical lock.

- id: electronic-lock-picks
  kind: gear
  title: Electronic lock picks
  origin: public
  sources: [sen, ccs]
  aliases: ["Lock Picks, Electronic"]
  values: {category: Covert, cost: 35.4, weight: 1, availability: Illegal}
  prose: You need them to defeat an electronic lock.

- id: mag-charge
  kind: gear
  title: Mag charge
  origin: public
  sources: [sen]
  values: {category: Covert, cost: 27, weight: 1, availability: Illegal}
  prose: It burns out the electronics that it is used on.

- id: optical-bomb
  kind: gear
  title: Optical bomb
  origin: public
  sources: [sen]
  values: {category: Covert, cost: 16, weight: 1, availability: Illegal}
  prose: Its flash can blind security cameras.

- id: kortine
  kind: gear
  title: Kortine
  origin: public
  sources: [sen]
  aliases: ["Poison, Kortine (Debilitating)", "Poison, Kortine", Kortine poison]
  values: {category: Covert, cost: 11, availability: Illegal, unit: a dose}
  prose: This [[poison|poison]] weakens its victim.

- id: cyanol
  kind: gear
  title: Cyanol
  origin: public
  sources: [sen]
  aliases: ["Poison, Cyanol (Lethal)", "Poison, Cyanol", Cyanol poison]
  values: {category: Covert, cost: 12.6, availability: Illegal, unit: a dose}
  prose: This [[poison|poison]] is meant to kill.

- id: forgery-kit
  kind: gear
  title: Forgery kit
  origin: public
  sources: [ccs]
  values: {category: Covert, cost: 40}
  prose: You use it to make false papers.

- id: agricultivator
  kind: gear
  title: AgriCultivator
  origin: public
  sources: [sen]
  values: {category: Robots, cost: 2240, weight: 1300, availability: Core worlds}
  prose: This robot works a farm's fields.

- id: automated-secretary
  kind: gear
  title: Automated secretary
  origin: public
  sources: [sen]
  values: {category: Robots, cost: 1600, weight: 100, availability: Core worlds}
  prose: This robot answers calls and receives guests.

- id: lovebot
  kind: gear
  title: LoveBot
  origin: public
  sources: [sen]
  values: {category: Robots, cost: 1960, weight: 120, availability: Black market}
  prose: This robot is built for intimate company. Companions shun anyone who owns one.

- id: excavator
  kind: gear
  title: Excavator
  origin: public
  sources: [sen]
  values: {category: Robots, cost: 2350, weight: 950, availability: Rim worlds}
  prose: This robot digs mines and trenches.

- id: household-assistant
  kind: gear
  title: Household assistant
  origin: public
  sources: [sen]
  values: {category: Robots, cost: 1344, weight: 55, availability: Core worlds}
  prose: This robot does the cleaning.

- id: scout-drone
  kind: gear
  title: Scout drone
  origin: public
  sources: [sen]
  values: {category: Robots, cost: 640, weight: 12, availability: Illegal}
  prose: Armies send this robot ahead to look around.

- id: laser-sight
  kind: gear
  title: Laser sight
  origin: public
  sources: [ccs]
  values: {category: Gun accessories, cost: 3.6}
  prose: It marks the spot that your gun points at.

- id: silencer
  kind: gear
  title: Silencer
  origin: public
  sources: [ccs]
  values: {category: Gun accessories, cost: 5.2}
  prose: It makes your gun quieter.

- id: night-scope
  kind: gear
  title: Night scope
  origin: public
  sources: [ccs]
  values: {category: Gun accessories, cost: 32}
  prose: This gun sight works in the dark.

- id: horse
  kind: gear
  title: Horse
  origin: public
  sources: [ccs]
  values: {category: Animals, cost: 50}
  prose: You can ride it, or have it carry a load.

- id: cow
  kind: gear
  title: Cow
  origin: public
  sources: [ccs]
  aliases: [Cattle]
  values: {category: Animals, cost: 30}
  prose: Settlers keep it for milk and meat.

- id: dog
  kind: gear
  title: Dog
  origin: public
  sources: [ccs]
  values: {category: Animals, cost: 6}
  prose: It can guard, herd or keep you company.

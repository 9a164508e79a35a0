- id: quick-reference
  kind: page
  title: Quick reference
  origin: ruling
  aliases: [Summary tables]
  values: {order: 90}
  prose: These tables give the numbers that come up most in play. Each row links to its whole rule.

- id: roll-summary
  kind: summary
  title: Rolls at a glance
  origin: ruling
  table:
    columns: {name: Rule, effect: In short}
    rows:
      - {name: "[[steps|Step]]", effect: The next die up or down}
      - {name: "[[extraordinary-success|Extraordinary]]", effect: "Beat the difficulty by {{extraordinary-success.margin}}"}
      - {name: "[[botch|Botch]]", effect: Every die shows 1}
      - {name: "[[actions|Extra action]]", effect: "{{actions.steps_each:+}} skill step each"}
      - {name: "[[initiative|Initiative]]", effect: "{{initiative.first:title}} + {{initiative.second:title}}"}
      - {name: "[[endurance|Endurance]]", effect: "{{endurance.first:title}} + {{endurance.second:title}}"}
      - {name: "[[movement|Walking]]", effect: "{{movement.walk}} ft, no action"}
      - {name: "[[plot-points|Plot Point]]", effect: "A step of an extra die, or {{plot-points.after_roll:+}} after the roll"}

- id: attack-summary
  kind: summary
  title: Attacks at a glance
  origin: ruling
  table:
    columns: {name: Attack, effect: Skill steps}
    rows:
      - {name: "[[aim|Aim]]", effect: "{{aim.steps:+}} a turn, for up to {{aim.most_turns}}"}
      - {name: "[[all-out-attack|All-out]]", effect: "{{all-out-attack.steps:+}}, no block or dodge"}
      - {name: "[[threatening|Threatening]]", effect: "{{threatening.steps:+}}, a free attack"}
      - {name: "[[burst|Burst]]", effect: "{{burst.steps:+}} on {{burst.shots}} shots"}
      - {name: "[[crowd|Into a crowd]]", effect: "{{crowd.steps:+}}"}
      - {name: "[[disarm|Disarm]]", effect: "{{disarm.melee_steps:+}}, or {{disarm.ranged_steps:+}} at range"}

- id: defense-summary
  kind: summary
  title: Defenses at a glance
  origin: ruling
  table:
    columns: {name: Defense, effect: Total}
    rows:
      - {name: "[[easy-target|Unaware]]", effect: "{{easy-target.difficulty:difficulty}}"}
      - {name: "[[innate-defense|Innate]]", effect: "Agility alone, no action"}
      - {name: "[[block|Block]]", effect: Agility + a fighting skill}
      - {name: "[[dodge|Dodge]]", effect: Agility + Athletics/Dodge}
      - {name: "[[all-out-defense|All-out]]", effect: "{{all-out-defense.steps:+}} skill steps"}

- id: injury-summary
  kind: summary
  title: Injuries at a glance
  origin: ruling
  table:
    columns: {name: Rule, effect: In short}
    rows:
      - name: "[[wound-penalty|Wound penalty]]"
        effect: "Wounds at {{wound-penalty.percent}}% of Life Points: {{wound-penalty.steps:+}} attribute steps"
      - name: "[[passing-out|Passing out]]"
        effect: >-
          Stun + Wounds at Life Points: Endurance against {{passing-out.first}}, {{passing-out.rise:+}} each turn
      - name: "[[dying|Dying]]"
        effect: "Wounds at Life Points: Endurance against {{dying.first}}, {{dying.rise:+}} each minute"
      - name: "[[first-aid|First aid]]"
        effect: Alertness + Medical Expertise against {{first-aid.difficulty}}
      - name: "[[second-wind|Second Wind]]"
        effect: Heal Stun with Vitality or Willpower, once in {{second-wind.hours}} hours

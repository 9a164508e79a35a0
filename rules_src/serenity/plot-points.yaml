- id: plot-points-in-play
  kind: page
  title: Plot Points in play
  origin: public
  sources: [sr1p, sen, ccs, r20]
  values: {order: 12}
  prose: |
    [[plot-points]] let you improve a roll or soften a hit. This page explains how you earn more of them, and how
    some traits change what they are worth.

- id: earning-plot-points
  title: Earning Plot Points
  origin: public
  sources: [sr1p]
  aliases: [Gaining Plot Points, Awarding Plot Points, Get more Plot Points, Plot Point rewards, Earn PP]
  prose: |
    The game master hands out [[plot-points]] during play. You can earn them in four ways.

    - You play your character well.
    - You come up with a good idea.
    - You reach a goal, whether it is your own or the crew's.
    - One of your [[complications|complications]] makes trouble for you, and you play it out.

    The game master decides how many points each award is worth. You can hold up to {{plot-points.most}} at a time.
  source_note: |
    No source that we found says how many points an award is worth.

- id: plot-point-bonus
  title: Plot Points that count as more
  origin: public
  sources: [sen, ccs, r20]
  aliases: [Plot Point bonus, Plot Point boost]
  prose: |
    Some major assets make your Plot Points go further on certain rolls. Spend points as usual, and then count them
    as if you had spent more: major [[allure]], for example, adds {{allure.major_effects.plot.amount}}. Before the
    roll, that buys a bigger die. After the roll, it adds more to the total.

    Major [[athlete]], [[born-behind-the-wheel]], [[healthy-as-a-horse]] and [[religiosity]] work in the same way.
  examples:
    - calculator: serenity.roll
      input: {attribute: d8, skill: d6, difficulty: hard, plot_points: 2}
      variants: {boosted: {plot_point_trait: Allure}}
      when:
        boosted.reply.success: {above: "{{reply.success}}"}
      text: |
        You roll {{input.attribute}} + {{input.skill}} against {{reply.difficulty:difficulty}} and spend
        {{input.plot_points:count Plot Point}}. They would normally buy a {{reply.pool.plot_die}}, for a
        {{reply.success:percent}} chance. With major Allure they count as {{boosted.reply.pool.plot_value}} and buy a
        {{boosted.reply.pool.plot_die}}, which raises your chance to {{boosted.reply.success:percent}}.

- id: plot-point-bonus-limits
  kind: ruling
  title: Limits of the Plot Point bonus
  under: plot-point-bonus
  origin: ruling
  prose: |
    - You must spend at least one point to get the bonus.
    - You get it once for each roll. If you bought a die before the roll, points that you spend afterward have their
      usual worth.
    - If two assets apply to the same roll, you get only one bonus.
    - The die stops growing at the top of the [[steps|ladder]]. Its lowest result is the number that your points
      count as.
    - The bonus does not apply to Plot Points that you spend against damage.
  source_note: |
    The sources do not settle any of these cases.

- id: plot-point-cost
  title: Plot Points that cost double
  origin: public
  sources: [sen, ccs, r20]
  aliases: [Double cost Plot Points]
  prose: |
    Major [[ugly-as-sin]] makes Plot Points cost more on a roll where your looks matter. You must spend
    {{ugly-as-sin.major_effects.plot.amount}} points to get the effect of one, whether you spend them before the
    roll or after it.
  examples:
    - calculator: serenity.roll
      input: {attribute: d8, skill: d6, difficulty: hard, plot_points: 4}
      variants: {costly: {plot_point_trait: Ugly as Sin}}
      when:
        costly.reply.success: {below: "{{reply.success}}"}
      text: |
        Spending {{input.plot_points:count Plot Point}} would normally buy a {{reply.pool.plot_die}}. With major Ugly as
        Sin they count as {{costly.reply.pool.plot_value}}, and buy only a {{costly.reply.pool.plot_die}}.

- id: odd-plot-point
  kind: ruling
  title: An odd Plot Point at double cost
  under: plot-point-cost
  origin: ruling
  prose: |
    An odd point buys nothing, so spend your points in pairs. If a [[plot-point-bonus|bonus]] applies to the same
    roll, apply the higher cost first, and then add the bonus.
  source_note: |
    The sources do not say what an odd point buys.

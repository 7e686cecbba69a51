suite: Static abilities about costs
cards:
  - {name: Snare, mana_cost: "{3}{W}", type_line: Instant, oracle_text: "This spell costs {3} less to cast if it targets a tapped creature.\nDestroy target creature."}
  - {name: Slow Law, mana_cost: "{1}{W}", type_line: Enchantment, oracle_text: "Noncreature spells your opponents cast cost {1} more to cast."}
  - {name: Open Gate, mana_cost: "{1}", type_line: Artifact, oracle_text: You may cast creature spells as though they had flash.}
scenarios:
  - name: a reduction depends on the target
    cites: [601.2c, 601.2f]
    given:
      alice: {battlefield: [Plains], hand: [Snare]}
      bob: {battlefield: [Gray Ogre, {card: Grizzly Bears, tapped: true}]}
    steps:
      - cannot: {cast: Snare, targets: [Gray Ogre]}
      - can: {cast: Snare, targets: [Grizzly Bears]}

  - name: an increase is for some spells of some players
    cites: [601.2f]
    given:
      alice: {battlefield: [Mountain], hand: [Shock, Raging Goblin]}
      bob: {battlefield: [Slow Law, Mountain], hand: [Lightning Bolt]}
    steps:
      - cannot: {cast: Shock}
      - can: {cast: Raging Goblin}
      - can: {cast: Lightning Bolt, by: bob}

  - name: as though they had flash
    cites: [609.4, 702.8a]
    start: {step: upkeep}
    given: {alice: {battlefield: [Open Gate], hand: [Ornithopter, Lotus Petal]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - can: {cast: Ornithopter}
      - cannot: {cast: Lotus Petal}

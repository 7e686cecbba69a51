suite: Moments, conditions and limits of triggers
cards:
  - {name: Dawn Bell, mana_cost: "{1}", type_line: Artifact, oracle_text: "At the beginning of your upkeep, if you control a creature, you gain 1 life."}
  - {name: Shy Host, mana_cost: "{W}", type_line: Creature — Cleric, power: 1, toughness: 1, oracle_text: "Whenever another creature enters, you gain 1 life. This ability triggers only once each turn."}
  - {name: Island Fish, mana_cost: "{U}", type_line: Creature — Fish, power: 3, toughness: 3, oracle_text: "When you control no Islands, sacrifice this creature."}
scenarios:
  - name: an intervening "if" is checked twice
    cites: [603.4, 608.2a]
    start: {step: untap}
    given: {alice: {battlefield: [Dawn Bell, Grizzly Bears]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - goto: upkeep
      - {move: [Grizzly Bears], to: hand}
      - goto: {turn: 3, step: main1}
      - expect: {alice: {life: 20}, triggered: {Dawn Bell: 1}}

  - name: once each turn, even for simultaneous events
    cites: [603.2c]
    given:
      alice: {battlefield: [Shy Host], hand: [Grizzly Bears, Hill Giant, Llanowar Elves]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - {move: [Grizzly Bears, Hill Giant], to: battlefield}
      - goto: upkeep
      - {move: [Llanowar Elves], to: battlefield}
      - resolve: all
      - expect: {alice: {life: 22}}

  - name: a state triggers once
    cites: [603.8]
    given: {alice: {battlefield: [Island Fish, Island]}, bob: {battlefield: [Island]}}
    steps:
      - {move: [{card: Island, of: alice}], to: hand}
      - expect: {stack: 1}
      - resolve: all
      - expect: {alice: {graveyard: [Island Fish]}}

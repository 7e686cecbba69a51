suite: The parts of a cost
cards:
  - {name: Bone Altar, mana_cost: "{1}", type_line: Artifact, oracle_text: "{1}, Sacrifice a creature, Pay 2 life: You gain life equal to the sacrificed creature's power."}
  - {name: Dynamo, mana_cost: "{1}", type_line: Artifact, oracle_text: "Pay {E}{E}, Remove a charge counter from this artifact: Draw a card."}
  - {name: War Drum, mana_cost: "{1}", type_line: Artifact, oracle_text: "Tap two untapped creatures you control, Return a land you control to its owner's hand: You gain 1 life."}
scenarios:
  - name: mana, a sacrifice and life together
    cites: [118.3, 602.2b]
    given: {alice: {battlefield: [Bone Altar, Wastes, Craw Wurm]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - activate: Bone Altar
      - expect: {alice: {life: 18, graveyard: [Craw Wurm]}}
      - resolve: all
      - expect: {alice: {life: 24}}

  - name: energy and a counter
    cites: [107.14, 118.3]
    given:
      alice: {counters: {energy: 3}, battlefield: [{card: Dynamo, counters: {charge: 2}}]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - activate: Dynamo
      - cannot: {activate: Dynamo}
      - expect: {alice: {counters: {energy: 1}}, objects: [{card: Dynamo, counters: {charge: 1}}]}

  - name: tapping and returning other permanents
    cites: [118.3, 302.6]
    given:
      alice: {battlefield: [War Drum, 2 Forest, Grizzly Bears, {card: Hill Giant, sick: true}]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - activate: War Drum
      - cannot: {activate: War Drum}
      - expect: {alice: {hand: [Forest]}, objects: [{card: Hill Giant, tapped: true}]}

suite: Exact descriptions, and where abilities function
scenarios:
  - name: Bloodbraid Marauder cascades with delirium
    cites: [702.85a]
    given:
      alice: {battlefield: [2 Mountain], hand: [Bloodbraid Marauder], graveyard: [Forest, Shock, Ornithopter], library: [Island, Raging Goblin]}
    steps:
      - cast: Bloodbraid Marauder
      - resolve: all
      - expect: {alice: {battlefield: {Bloodbraid Marauder: 1, Raging Goblin: 1}}}

  - name: Slimefoot and Squee returns from the graveyard with another creature
    cites: [113.6m]
    given:
      alice: {battlefield: [2 Swamp, Mountain, Forest, {token: 1/1 green Saproling creature}], graveyard: [Slimefoot and Squee, Hill Giant, Gray Ogre]}
    steps:
      - {activate: Slimefoot and Squee, targets: [Hill Giant]}
      - resolve: all
      - expect: {alice: {graveyard: [Gray Ogre]}}

  - name: Lucky Clover does not copy an ordinary sorcery
    cites: [205.3k]
    given: {alice: {battlefield: [Lucky Clover, Mountain], hand: [Lava Spike]}}
    steps:
      - {cast: Lava Spike, targets: [bob]}
      - resolve: all
      - expect: {bob: {life: 17}}

  - name: Martyr of Sands reveals as many cards as the X that was announced
    cites: [107.3a]
    given: {alice: {battlefield: [Martyr of Sands, Plains], hand: [3 Silvercoat Lion, Shock]}}
    steps:
      - cannot: {activate: Martyr of Sands, x: 4}
      - {activate: Martyr of Sands, x: 3}
      - resolve: all
      - expect: {alice: {life: 29}}

  - name: Yixlid Jailer does not stop a card that dies along with it
    cites: [603.6c, "603.10"]
    given:
      alice: {battlefield: ["Emrakul, the Aeons Torn", 4 Plains], hand: [Wrath of God]}
      bob: {battlefield: [Yixlid Jailer]}
    steps:
      - cast: Wrath of God
      - resolve: all
      - expect: {alice: {graveyard: 0}, bob: {graveyard: [Yixlid Jailer]}}

  - name: Meriadoc Brandybuck triggers for each player attacked
    cites: [508.3e]
    players: [alice, bob, carol]
    given: {alice: {battlefield: [Meriadoc Brandybuck, Changeling Outcast, Gray Ogre]}}
    steps:
      - attack: [{with: Meriadoc Brandybuck, at: bob}, {with: Changeling Outcast, at: carol}]
      - resolve: all
      - expect: {alice: {battlefield: {Food: 2}}}

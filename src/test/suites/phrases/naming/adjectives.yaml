suite: Words before a noun
cards:
  - {name: Purge, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Destroy all nonartifact, nongreen creatures."}
  - {name: Reap Idle, mana_cost: "{0}", type_line: Sorcery, oracle_text: Destroy all tapped nontoken creatures.}
  - {name: Prize, mana_cost: "{0}", type_line: Sorcery, oracle_text: Destroy target multicolored creature.}
  - {name: Moss Knight, mana_cost: "{G}{W}", type_line: Creature — Knight, power: 2, toughness: 2}
scenarios:
  - name: every negated adjective must hold
    cites: [105.2, 205.2a]
    given:
      alice: {battlefield: [Grizzly Bears, Ornithopter, Soul Warden, Moss Knight], hand: [Purge]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - cast: Purge
      - resolve: all
      - expect: {battlefield: [Grizzly Bears, Ornithopter, Moss Knight]}

  - name: a status and being no token
    cites: [110.5, 111.1]
    given:
      alice: {battlefield: [{card: Grizzly Bears, tapped: true}, {token: 1/1 white Soldier creature, tapped: true}], hand: [Reap Idle]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - cast: Reap Idle
      - resolve: all
      - expect: {battlefield: [Soldier, Gray Ogre]}

  - name: multicolored is two colors or more
    cites: [105.2b]
    given: {alice: {battlefield: [Ornithopter, Moss Knight], hand: [Prize]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cannot: {cast: Prize, targets: [Gray Ogre]}
      - cannot: {cast: Prize, targets: [Ornithopter]}
      - can: {cast: Prize, targets: [Moss Knight]}

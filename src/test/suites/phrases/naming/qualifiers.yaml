suite: Words after a noun
cards:
  - {name: Cull, mana_cost: "{0}", type_line: Sorcery, oracle_text: Destroy each creature you don't control with mana value 2 or less.}
  - {name: Quake, mana_cost: "{0}", type_line: Sorcery, oracle_text: Quake deals 2 damage to each creature without flying.}
  - {name: Topple, mana_cost: "{0}", type_line: Sorcery, oracle_text: Each opponent sacrifices a creature with the greatest power among creatures they control.}
scenarios:
  - name: a controller and a mana value
    cites: [202.3]
    given:
      alice: {battlefield: [Llanowar Elves], hand: [Cull]}
      bob: {battlefield: [Gray Ogre, Grizzly Bears, {token: 3/3 green Beast creature}]}
    steps:
      - cast: Cull
      - resolve: all
      - expect: {battlefield: [Llanowar Elves, Gray Ogre]}

  - name: without a keyword
    cites: [702.9a]
    given: {alice: {battlefield: [Ornithopter], hand: [Quake]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cast: Quake
      - resolve: all
      - expect: {battlefield: [Ornithopter]}

  - name: the greatest among each player's own
    cites: [701.21a]
    players: [alice, bob, carol]
    given:
      alice: {battlefield: [Craw Wurm], hand: [Topple]}
      bob: {battlefield: [Gray Ogre, Hill Giant]}
      carol: {battlefield: [Llanowar Elves, Grizzly Bears]}
    steps:
      - cast: Topple
      - resolve: all
      - expect: {battlefield: [Craw Wurm, Gray Ogre, Llanowar Elves]}

suite: What may be true of the game
cards:
  - {name: Grave Bear, mana_cost: "{G}", type_line: Creature — Bear, power: 1, toughness: 1, oracle_text: This creature gets +2/+2 as long as there are four or more card types among cards in your graveyard.}
  - {name: Wake, mana_cost: "{0}", type_line: Instant, oracle_text: "If a creature died this turn, you gain 3 life."}
  - {name: Sun Pup, mana_cost: "{1}", type_line: Creature — Dog, power: 1, toughness: 1, oracle_text: "When this creature enters, if {W} was spent to cast it, you gain 2 life."}
scenarios:
  - name: card types in a graveyard
    cites: [611.3a, 205.2b]
    given:
      alice: {battlefield: [Grave Bear], graveyard: [Ornithopter, 2 Shock], hand: [Forest]}
      bob: {graveyard: [Lava Spike]}
    steps:
      - expect: {objects: [{card: Grave Bear, pt: 1/1}]}
      - {move: [Forest], to: graveyard}
      - expect: {objects: [{card: Grave Bear, pt: 3/3}]}

  - name: a death this turn, not an exile and not last turn
    cites: [700.4]
    given: {alice: {battlefield: [Grizzly Bears], hand: [3 Wake]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {move: [Grizzly Bears], to: exile}
      - cast: Wake
      - resolve: all
      - {move: [Gray Ogre], to: graveyard}
      - cast: Wake
      - goto: upkeep
      - {cast: Wake, by: alice}
      - resolve: all
      - expect: {alice: {life: 23}}

  - name: the mana that was spent
    cites: [603.4, 601.2h]
    given: {alice: {battlefield: [Plains, Forest], hand: [2 Sun Pup]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {cast: Sun Pup, pay: [Forest]}
      - resolve: all
      - expect: {alice: {life: 20}}
      - cast: Sun Pup
      - resolve: all
      - expect: {alice: {life: 22}}

suite: Keywords that act in a hand or a graveyard
cards:
  - {name: Stubborn Elk, mana_cost: "{G}", type_line: Creature — Elk, power: 2, toughness: 2, oracle_text: Persist}
  - {name: Restless Elk, mana_cost: "{G}", type_line: Creature — Elk, power: 2, toughness: 2, oracle_text: Undying}
  - {name: Elder Ghost, mana_cost: "{3}{W}", type_line: Creature — Spirit, power: 2, toughness: 2, oracle_text: "Soulshift 2, afterlife 1"}
  - {name: Small Ghost, mana_cost: "{1}{W}", type_line: Creature — Spirit, power: 1, toughness: 1}
  - {name: Grave Moss, mana_cost: "{G}", type_line: Creature — Plant, power: 1, toughness: 1, oracle_text: Dredge 2}
  - {name: Think, mana_cost: "{0}", type_line: Instant, oracle_text: Draw a card.}
  - {name: Key Wisp, mana_cost: "{1}{U}", type_line: Creature — Spirit, power: 1, toughness: 1, oracle_text: "Transmute {0}\nReinforce 2—{0}"}
  - {name: Bone Dog, mana_cost: "{B}", type_line: Creature — Dog, power: 2, toughness: 1, oracle_text: "Unearth {0}"}
  - {name: Rot Beast, mana_cost: "{G}", type_line: Creature — Beast, power: 3, toughness: 3, oracle_text: "Scavenge {0}"}
  - {name: Tomb Cat, mana_cost: "{1}{R}", type_line: Creature — Cat, power: 1, toughness: 1, oracle_text: "Embalm {0}"}
  - {name: Tomb Lion, mana_cost: "{1}{R}", type_line: Creature — Cat, power: 1, toughness: 1, oracle_text: "Eternalize {0}"}
  - {name: Old Trick, mana_cost: "{0}", type_line: Sorcery, oracle_text: "You gain 1 life.\nRetrace"}
  - {name: New Trick, mana_cost: "{0}", type_line: Sorcery, oracle_text: "You gain 2 life.\nJump-start"}
scenarios:
  - name: persist and undying return a creature once
    cites: [702.79a, 702.93a]
    given: {alice: {battlefield: [Stubborn Elk, Restless Elk]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {move: [Stubborn Elk, Restless Elk], to: graveyard}
      - resolve: all
      - expect: {objects: [{card: Stubborn Elk, pt: 1/1}, {card: Restless Elk, pt: 3/3}]}
      - {move: [Stubborn Elk, Restless Elk], to: graveyard}
      - expect: {stack: 0}

  - name: soulshift returns a small Spirit, and afterlife leaves one
    cites: [702.46a, 702.135a]
    given:
      alice: {battlefield: [Elder Ghost], graveyard: [Grizzly Bears, Small Ghost]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - {move: [Elder Ghost], to: graveyard}
      - resolve: all
      - expect: {alice: {hand: [Small Ghost]}, objects: [{card: Spirit, is: [white, black], has: flying}]}

  - name: dredge replaces a draw, if the library is deep enough
    cites: [702.52a, 702.52b]
    given:
      alice: {graveyard: [2 Grave Moss], hand: [2 Think], library: [Forest, Island, Swamp]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - cast: Think
      - resolve: all
      - cast: Think
      - resolve: all
      - expect: {alice: {hand: [Grave Moss, Swamp]}}

  - name: transmute and reinforce discard the card
    cites: [702.53a, 702.77a]
    given: {alice: {hand: [2 Key Wisp], library: [Hill Giant, Grizzly Bears]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {activate: Key Wisp, ability: transmute}
      - resolve: all
      - {activate: Key Wisp, ability: reinforce, targets: [Gray Ogre]}
      - resolve: all
      - expect: {alice: {hand: [Grizzly Bears]}, objects: [{card: Gray Ogre, pt: 4/4}]}

  - name: an unearthed creature is exiled however it leaves
    cites: [702.84a]
    given: {alice: {graveyard: [2 Bone Dog]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - activate: Bone Dog
      - resolve: all
      - expect: {objects: [{card: Bone Dog, has: haste}]}
      - {move: [{card: Bone Dog, in: battlefield}], to: hand}
      - activate: Bone Dog
      - goto: end
      - resolve: all
      - expect: {alice: {exile: [2 Bone Dog]}}

  - name: scavenge gives counters for the card's power
    cites: [702.97a]
    given: {alice: {graveyard: [Rot Beast]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {activate: Rot Beast, targets: [Gray Ogre]}
      - resolve: all
      - expect: {alice: {exile: [Rot Beast]}, objects: [{card: Gray Ogre, pt: 5/5}]}

  - name: embalm and eternalize make changed copies
    cites: [702.128a, 702.129a]
    given: {alice: {graveyard: [Tomb Cat, Tomb Lion]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - activate: Tomb Cat
      - resolve: all
      - activate: Tomb Lion
      - resolve: all
      - expect: {objects: [{card: Tomb Cat, is: [white, Zombie, Cat], is-not: red, pt: 1/1, mana-value: 0}, {card: Tomb Lion, is: black, pt: 4/4}]}

  - name: retrace takes a land each time, and jump-start any card once
    cites: [702.81a, 702.133a]
    given: {alice: {graveyard: [Old Trick, New Trick], hand: [Forest, Shock]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {cast: Old Trick, with: [retrace]}
      - resolve: all
      - cannot: {cast: Old Trick}
      - {cast: New Trick, with: [jump-start]}
      - resolve: all
      - expect: {alice: {life: 23, hand: 0, exile: [New Trick]}}

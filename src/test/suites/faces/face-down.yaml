suite: Face-down spells and permanents
cards:
  - {name: Masked Bear, mana_cost: "{3}{G}", type_line: Creature — Bear, power: 4, toughness: 4, oracle_text: "Morph {G}\nWhen this creature enters, draw a card.\nWhen this creature is turned face up, you gain 2 life."}
  - {name: Masked Drake, mana_cost: "{3}{U}", type_line: Creature — Drake, power: 2, toughness: 1, oracle_text: "Flying\nMegamorph {U}"}
  - {name: Masked Spy, mana_cost: "{3}{U}", type_line: Creature — Rogue, power: 3, toughness: 3, oracle_text: "Disguise {U}"}
  - {name: Conjure Shape, mana_cost: "{0}", type_line: Sorcery, oracle_text: Manifest the top card of your library.}
  - {name: Conjure Spy, mana_cost: "{0}", type_line: Sorcery, oracle_text: Cloak the top card of your library.}
  - {name: Unmask, mana_cost: "{0}", type_line: Instant, oracle_text: Turn target face-down creature face up.}
  - {name: Mask, mana_cost: "{0}", type_line: Instant, oracle_text: Turn target creature face down.}
scenarios:
  - name: a morph is a nameless 2/2 that turns face up at once, without entering
    cites: [702.37a, 702.37e, 708.2, 708.8, 116.2b]
    given: {alice: {battlefield: [4 Forest], hand: [{card: Masked Bear, as: it}]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {cast: it, with: [morph]}
      - expect: {objects: [{card: it, in: stack, is: colorless, mana-value: 0}]}
      - resolve: all
      - expect: {objects: [{card: it, pt: 2/2, is: face-down, is-not: Bear}]}
      - {activate: it, ability: morph}
      - expect: {objects: [{card: Masked Bear, pt: 4/4}]}
      - resolve: all
      - expect: {alice: {life: 22, hand: 0}}

  - name: megamorph adds a counter only if its cost turned the permanent up
    cites: [702.37b]
    given:
      alice: {battlefield: [Island, {card: Masked Drake, face-down: true, as: paid}, {card: Masked Drake, face-down: true, as: free}], hand: [Unmask]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - {activate: paid, ability: megamorph}
      - {cast: Unmask, targets: [free]}
      - resolve: all
      - expect: {objects: [{card: paid, pt: 3/2, has: flying}, {card: free, pt: 2/1}]}

  - name: a disguised creature has ward
    cites: [702.168a, 702.168d]
    given:
      alice: {battlefield: [4 Island], hand: [{card: Masked Spy, as: it}]}
      bob: {battlefield: [Mountain], hand: [Shock]}
    steps:
      - {cast: it, with: [disguise]}
      - resolve: all
      - {cast: Shock, by: bob, targets: [it]}
      - resolve: all
      - {activate: it, ability: disguise}
      - expect: {objects: [{card: Masked Spy, damage: 0, lacks: ward}]}

  - name: a manifested creature card turns up for its mana cost
    cites: [701.40a, 701.40b]
    given:
      alice: {battlefield: [4 Mountain], hand: [Conjure Shape], library: [{card: Hill Giant, as: it}]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - cast: Conjure Shape
      - resolve: all
      - expect: {objects: [{card: it, pt: 2/2, is: face-down}]}
      - activate: it
      - expect: {objects: [{card: Hill Giant, pt: 3/3}, {card: Mountain, tapped: true, count: 4}]}

  - name: a cloaked instant stays face down
    cites: [701.58a, 701.40g, 701.58b]
    given:
      alice: {battlefield: [Mountain], hand: [Conjure Spy, Unmask], library: [{card: Shock, as: it}]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - cast: Conjure Spy
      - resolve: all
      - cannot: {activate: it}
      - {cast: Unmask, targets: [it]}
      - resolve: all
      - expect: {objects: [{card: it, is: face-down, has: ward}]}

  - name: a creature that is turned face down keeps its counters, and is itself in the graveyard
    cites: [708.2a, 708.9]
    given:
      alice: {battlefield: [{card: Craw Wurm, as: it, counters: {+1/+1: 1}}], hand: [Mask]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - {cast: Mask, targets: [it]}
      - resolve: all
      - expect: {objects: [{card: it, pt: 3/3, is: colorless}]}
      - {move: [it], to: graveyard}
      - expect: {alice: {graveyard: [Mask, Craw Wurm]}}

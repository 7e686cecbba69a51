suite: Split cards, Adventures, Omens and Rooms
cards:
  - name: Flick // Ponder On
    layout: split
    card_faces:
      - {name: Flick, mana_cost: "{R}", type_line: Instant, oracle_text: Flick deals 2 damage to any target.}
      - {name: Ponder On, mana_cost: "{2}{U}", type_line: Sorcery, oracle_text: Draw a card.}
  - name: Grow // Glow
    layout: split
    card_faces:
      - {name: Grow, mana_cost: "{G}", type_line: Instant, oracle_text: "Put a +1/+1 counter on target creature.\nFuse"}
      - {name: Glow, mana_cost: "{W}", type_line: Instant, oracle_text: "You gain life equal to the greatest power among creatures you control.\nFuse"}
  - name: Sow // Reap
    layout: split
    card_faces:
      - {name: Sow, mana_cost: "{G}", type_line: Sorcery, oracle_text: You gain 1 life.}
      - {name: Reap, mana_cost: "{B}", type_line: Sorcery, oracle_text: "Aftermath\nDraw a card."}
  - name: Hill Squire // Errand
    layout: adventure
    card_faces:
      - {name: Hill Squire, mana_cost: "{1}{W}", type_line: Creature — Knight, power: 2, toughness: 2}
      - {name: Errand, mana_cost: "{W}", type_line: Instant — Adventure, oracle_text: Target creature gets +1/+1 until end of turn.}
  - name: Storm Drake // Portent Wind
    layout: adventure
    card_faces:
      - {name: Storm Drake, mana_cost: "{4}{U}", type_line: Creature — Dragon, power: 4, toughness: 4}
      - {name: Portent Wind, mana_cost: "{U}", type_line: Sorcery — Omen, oracle_text: You gain 2 life.}
  - name: Pantry // Armory
    layout: split
    card_faces:
      - {name: Pantry, mana_cost: "{W}", type_line: Enchantment — Room, oracle_text: "When you unlock this door, you gain 3 life."}
      - {name: Armory, mana_cost: "{2}{W}", type_line: Enchantment — Room, oracle_text: Creatures you control get +1/+0.}
scenarios:
  - name: a split card is both halves in a hand and one on the stack
    cites: [709.3, 709.3b, 709.4, 709.4b]
    start: {step: upkeep}
    given: {alice: {battlefield: [Mountain, 3 Island], hand: [Flick // Ponder On]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - expect: {objects: [{card: Flick // Ponder On, in: hand, is: [red, blue, Instant, Sorcery], mana-value: 4}]}
      - cannot: {cast: Ponder On}
      - {cast: Flick, targets: [bob]}
      - expect: {objects: [{card: Flick, in: stack, is-not: [blue, Sorcery], mana-value: 1}]}

  - name: a fused spell costs both halves and does the left one first
    cites: [702.102a, 702.102d]
    given:
      alice: {battlefield: [Forest, Plains, Grizzly Bears], hand: [Grow // Glow]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - {cast: Grow // Glow, with: [fuse], targets: [Grizzly Bears]}
      - resolve: all
      - expect: {alice: {life: 23}, objects: [{card: Plains, tapped: true}, {card: Forest, tapped: true}]}

  - name: an aftermath half is cast only from the graveyard
    cites: [702.127a]
    given: {alice: {battlefield: [2 Forest, Swamp], hand: [Sow // Reap]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cannot: {cast: Reap}
      - cast: Sow
      - resolve: all
      - cannot: {cast: Sow}
      - cast: Reap
      - resolve: all
      - expect: {alice: {life: 21, hand: 1, exile: [Sow // Reap]}}

  - name: after its Adventure a card is cast from exile, but not as the Adventure
    cites: [715.3, 715.3d, 715.4]
    given: {alice: {battlefield: [3 Plains, Grizzly Bears], hand: [Hill Squire]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {cast: Errand, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {objects: [{card: Hill Squire, in: exile, is: Creature, is-not: Instant}]}
      - cannot: {cast: Errand}
      - cast: Hill Squire
      - resolve: all
      - expect: {battlefield: {Hill Squire: 1}}

  - name: an Adventure that does not resolve goes to the graveyard
    cites: [715.3d, 608.2b]
    given: {alice: {battlefield: [3 Plains, Grizzly Bears], hand: [Hill Squire]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {cast: Errand, targets: [Grizzly Bears]}
      - {move: [Grizzly Bears], to: hand}
      - resolve: all
      - expect: {alice: {graveyard: [Hill Squire]}}
      - cannot: {cast: Hill Squire}

  - name: an Omen is shuffled into the library
    cites: [720.3d, 701.24a]
    given:
      alice: {battlefield: [Island], hand: [Storm Drake], library: [2 Forest]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - cast: Portent Wind
      - resolve: all
      - expect: {alice: {life: 22, graveyard: 0, library: [2 Forest, Storm Drake]}}

  - name: a Room enters with the half that was cast, and the other is unlocked as a special action
    cites: [709.5, 709.5d, 709.5e, 709.5h, 116.2m]
    given:
      alice: {battlefield: [4 Plains, Grizzly Bears], hand: [{card: Pantry // Armory, as: room}]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - cast: Pantry
      - resolve: all
      - expect: {alice: {life: 23}, objects: [{card: room, mana-value: 1}, {card: Grizzly Bears, pt: 2/2}]}
      - activate: room
      - expect: {stack: 0, objects: [{card: room, mana-value: 4}, {card: Grizzly Bears, pt: 3/2}, {card: Gray Ogre, pt: 2/2}]}

  - name: a Room that was not cast is locked
    cites: [709.5d, 709.5e]
    start: {step: upkeep}
    given:
      alice: {battlefield: [4 Plains], hand: [{card: Pantry // Armory, as: room}]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - {move: [room], to: battlefield}
      - expect: {stack: 0, objects: [{card: room, mana-value: 0}]}
      - cannot: {activate: room, ability: Pantry}
      - goto: main1
      - {activate: room, ability: Pantry}
      - resolve: all
      - expect: {alice: {life: 23}}

suite: First strike, trample and other ways to assign combat damage
cards:
  - {name: Knight, mana_cost: "{0}", type_line: Creature — Beast, power: "2", toughness: "2", oracle_text: "First strike"}
  - {name: Champion, mana_cost: "{0}", type_line: Creature — Beast, power: "2", toughness: "2", oracle_text: "Double strike"}
  - {name: Rhino, mana_cost: "{0}", type_line: Creature — Beast, power: "6", toughness: "6", oracle_text: "Trample"}
  - {name: Calf, mana_cost: "{0}", type_line: Creature — Beast, power: "3", toughness: "3", oracle_text: "Trample"}
  - {name: Wyrm, mana_cost: "{0}", type_line: Creature — Beast, power: "4", toughness: "4", oracle_text: "Trample, deathtouch"}
  - {name: Juggler, mana_cost: "{0}", type_line: Creature — Beast, power: "3", toughness: "3",
     oracle_text: "Double strike, trample"}
  - {name: Vampire, mana_cost: "{0}", type_line: Creature — Beast, power: "3", toughness: "3", oracle_text: "Lifelink"}
  - {name: Guard, mana_cost: "{0}", type_line: Creature — Beast, power: "2", toughness: "2",
     oracle_text: "This creature can block an additional creature each combat."}
  - {name: Paladin, mana_cost: "{0}", type_line: Creature — Beast, power: "2", toughness: "2",
     oracle_text: "Protection from creatures"}
  - {name: Treefolk, mana_cost: "{0}", type_line: Creature — Beast, power: "0", toughness: "5",
     oracle_text: "Each creature assigns combat damage equal to its toughness rather than its power."}
  - {name: Thorn, mana_cost: "{0}", type_line: Creature — Beast, power: "4", toughness: "4",
     oracle_text: "You may have this creature assign its combat damage as though it weren't blocked."}
  - {name: Quicken, mana_cost: "{0}", type_line: Instant, oracle_text: "Target creature gains first strike until end of turn."}
  - {name: Recall, mana_cost: "{0}", type_line: Instant, oracle_text: "Remove target attacking creature from combat."}
  - {name: Trinket, mana_cost: "{0}", type_line: Artifact}
  - {name: Awakening, mana_cost: "{0}", type_line: Enchantment — Aura,
     oracle_text: "Enchant artifact\nEnchanted artifact is a creature with base power and toughness 5/5 in addition to its other types."}
  - {name: Still, mana_cost: "{0}", type_line: Instant, oracle_text: "Target creature loses all abilities until end of turn."}
scenarios:
  - name: first strike kills before the blocker deals damage
    cites: ["510.4", 702.7b]
    given:
      alice: {battlefield: [Knight, Grizzly Bears]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - attack: [Knight, Grizzly Bears]
      - block: [{with: Gray Ogre, at: Knight}]
      - goto: first-strike-damage
      - expect: {step: first-strike-damage, bob: {life: 20, graveyard: [Gray Ogre]}}
      - goto: main2
      - expect: {bob: {life: 18}, objects: [{card: Knight, damage: 0}]}

  - name: without a first striker in combat there is one damage step
    cites: ["510.4"]
    given:
      alice: {battlefield: [Knight, Grizzly Bears]}
    steps:
      - attack: [Grizzly Bears]
      - goto: first-strike-damage
      - expect: {step: damage, bob: {life: 18}}

  - name: gaining or losing first strike between the steps changes nothing, but losing double strike does
    cites: [702.7c, 702.4c]
    given:
      alice: {battlefield: [Knight, Champion, Hill Giant], hand: [Quicken, 2 Still]}
    steps:
      - attack: [Knight, Champion, Hill Giant]
      - goto: first-strike-damage
      - expect: {bob: {life: 16}}
      - {cast: Quicken, targets: [Hill Giant]}
      - {cast: Still, targets: [Knight]}
      - {cast: Still, targets: [Champion]}
      - goto: main2
      - expect: {bob: {life: 13}}

  - name: double strike with trample goes on to the player once the blocker is dead
    cites: [702.4b, 702.19d]
    given:
      alice: {battlefield: [Juggler]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - attack: [Juggler]
      - block: [{with: Gray Ogre, at: Juggler}]
      - goto: main2
      - expect: {bob: {life: 16, graveyard: [Gray Ogre]}}

  - name: trample counts marked damage, and ignores prevention
    cites: [702.19b]
    given:
      alice: {battlefield: [Rhino]}
      bob: {battlefield: [Paladin, {card: Hill Giant, damage: 2}]}
    steps:
      - attack: [Rhino]
      - block: [{with: Paladin, at: Rhino}, {with: Hill Giant, at: Rhino}]
      - goto: main2
      - expect: {bob: {life: 17, battlefield: [Paladin]}}

  - name: trample reaches the player only past lethal damage to every blocker
    cites: [702.19b]
    answering: loose
    given:
      alice: {battlefield: [Rhino]}
      bob: {battlefield: [Gray Ogre, Hill Giant]}
    steps:
      - attack: [Rhino]
      - block: [{with: Gray Ogre, at: Rhino}, {with: Hill Giant, at: Rhino}]
      - goto: main2
        answers:
          - divide: [{target: Gray Ogre, amount: 2}, {target: Hill Giant, amount: 2}, {target: bob, amount: 2}]
          - divide: [{target: Gray Ogre, amount: 6}]
      - expect: {bob: {life: 20, graveyard: [Gray Ogre]}, objects: [{card: Hill Giant, damage: 0}]}

  - name: trample counts what another attacker assigns to the same blocker
    cites: [702.19b]
    given:
      alice: {battlefield: [Calf, Raging Goblin]}
      bob: {battlefield: [Guard]}
    steps:
      - attack: [Calf, Raging Goblin]
      - block: [{with: Guard, at: Calf}, {with: Guard, at: Raging Goblin}]
      - goto: main2
      - expect: {bob: {life: 18, graveyard: [Guard]}}

  - name: with deathtouch one damage is lethal
    cites: [702.2c, 704.5h]
    given:
      alice: {battlefield: [Wyrm]}
      bob: {battlefield: [Craw Wurm]}
    steps:
      - attack: [Wyrm]
      - block: [{with: Craw Wurm, at: Wyrm}]
      - goto: main2
      - expect: {bob: {life: 17, graveyard: [Craw Wurm]}}

  - name: a blocker's lifelink saves its controller from damage dealt at the same time
    cites: [702.15b, "510.2"]
    given:
      alice: {battlefield: [Grizzly Bears, Hill Giant]}
      bob: {life: 2, battlefield: [Vampire]}
    steps:
      - attack: [Grizzly Bears, Hill Giant]
      - block: [{with: Vampire, at: Grizzly Bears}]
      - goto: main2
      - expect: {bob: {life: 2, lost: false}}

  - name: effects change how damage is assigned
    cites: [510.1a]
    given:
      alice: {battlefield: [Treefolk, Thorn]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - attack: [Treefolk, Thorn]
      - block: [{with: Gray Ogre, at: Thorn}]
      - goto: main2
      - expect: {bob: {life: 11}, objects: [{card: Gray Ogre, damage: 0}, {card: Thorn, damage: 2}]}

  - name: a creature that is removed from combat deals and is dealt no damage
    cites: ["506.4", 510.1d]
    given:
      alice: {battlefield: [Hill Giant], hand: [Recall]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - attack: [Hill Giant]
      - block: [{with: Gray Ogre, at: Hill Giant}]
      - {cast: Recall, targets: [Hill Giant]}
      - goto: damage
      - expect: {objects: [{card: Gray Ogre, is: blocking, damage: 0}, {card: Hill Giant, is-not: attacking, tapped: true, damage: 0}]}

  - name: an attacker that stops being a creature leaves combat
    cites: ["506.4"]
    given:
      alice: {battlefield: [Trinket, {card: Awakening, attached-to: Trinket}, Grizzly Bears]}
    steps:
      - attack: [Trinket, Grizzly Bears]
      - {move: [Awakening], to: graveyard}
      - expect: {objects: [{card: Trinket, is-not: attacking}, {card: Grizzly Bears, is: attacking}]}

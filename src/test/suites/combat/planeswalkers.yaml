suite: Planeswalkers and battles
cards:
  - {name: Mage, mana_cost: "{0}", type_line: Legendary Planeswalker — Jace, loyalty: "3",
     oracle_text: "+1: You gain 1 life.\n−X: You gain X life.\n−4: You get an emblem with \"Creatures you control get +1/+1.\""}
  - {name: Rhino, mana_cost: "{0}", type_line: Creature — Beast, power: "6", toughness: "6", oracle_text: "Trample"}
  - {name: Titan, mana_cost: "{0}", type_line: Creature — Beast, power: "7", toughness: "7",
     oracle_text: "Trample over planeswalkers"}
  - {name: Old Realm, mana_cost: "{0}", type_line: World Enchantment}
  - {name: New Realm, mana_cost: "{0}", type_line: World Enchantment}
  - {name: Far Realm, mana_cost: "{0}", type_line: World Enchantment}
  - {name: Restore the Realms, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: "Return all enchantment cards from your graveyard to the battlefield."}
  - {name: Skirmish, mana_cost: "{0}", type_line: Battle, defense: "2"}
  - name: Raid // Raider
    layout: transform
    card_faces:
      - {name: Raid, mana_cost: "{0}", type_line: Battle — Siege, defense: "3"}
      - {name: Raider, type_line: Creature — Orc, power: "4", toughness: "4"}
scenarios:
  - name: a planeswalker enters with its loyalty and uses one ability a turn, as a sorcery
    cites: [306.5b, "606.3", "606.6"]
    given:
      alice: {hand: [Mage]}
    steps:
      - cast: Mage
      - resolve: all
      - cannot: {activate: Mage, ability: "-4"}
      - {activate: Mage, ability: "+1"}
      - expect: {objects: [{card: Mage, counters: {loyalty: 4}}]}
      - resolve: all
      - cannot: {activate: Mage, ability: "-4", because: "606.3"}
      - goto: {turn: 3, step: upkeep}
      - cannot: {activate: Mage, ability: "-4", because: "606.3"}
      - goto: main1
      - can: {activate: Mage, ability: "-4"}
      - cannot: {activate: Mage, ability: "-X", x: 5}
      - {activate: Mage, ability: "-X", x: 3}
      - resolve: all
      - expect: {alice: {life: 24}, objects: [{card: Mage, counters: {loyalty: 1}}]}

  - name: an emblem outlasts the planeswalker that paid its last loyalty
    cites: ["114.2", "114.4", 704.5i]
    given:
      alice: {battlefield: [{card: Mage, counters: {loyalty: 4}}, Grizzly Bears]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - {activate: Mage, ability: "-4"}
      - expect: {alice: {graveyard: [Mage]}}
      - resolve: all
      - expect: {objects: [{card: Grizzly Bears, pt: 3/3}, {card: Gray Ogre, pt: 2/2}]}

  - name: damage removes loyalty, and trample does not go past a planeswalker
    cites: [120.3c, 702.19f]
    given:
      alice: {battlefield: [Rhino, Mountain], hand: [Shock]}
      bob: {battlefield: [Mage]}
    steps:
      - {cast: Shock, targets: [Mage]}
      - resolve: all
      - expect: {objects: [{card: Mage, counters: {loyalty: 1}}]}
      - attack: [{with: Rhino, at: Mage}]
      - goto: main2
      - expect: {bob: {life: 20, graveyard: [Mage]}}

  - name: trample over planeswalkers counts the damage of other attackers
    cites: [702.19c]
    given:
      alice: {battlefield: [Titan, Raging Goblin]}
      bob: {battlefield: [Mage]}
    steps:
      - attack: [{with: Titan, at: Mage}, {with: Raging Goblin, at: Mage}]
      - goto: main2
      - expect: {bob: {life: 15, graveyard: [Mage]}}

  - name: a creature whose planeswalker has left combat may be blocked, and otherwise deals no damage
    cites: [506.4c, 510.1b]
    given:
      alice: {battlefield: [Hill Giant]}
      bob: {battlefield: [Mage, Gray Ogre]}
    steps:
      - attack: [{with: Hill Giant, at: Mage}]
      - {give: Mage, to: alice}
      - can: {block: [{with: Gray Ogre, at: Hill Giant}]}
      - goto: main2
      - expect: {bob: {life: 20}, objects: [{card: Mage, counters: {loyalty: 3}}]}

  - name: a Siege is attacked by its controller, defended by its protector, and cast transformed when defeated
    cites: [310.4b, "310.6", 310.9b, 310.12a, 310.12b, 704.5v]
    players: [alice, bob, carol]
    given:
      alice: {battlefield: [Grizzly Bears, Hill Giant], hand: [Raid]}
      bob: {battlefield: [Gray Ogre]}
      carol: {battlefield: [Craw Wurm]}
    steps:
      - cast: Raid
      - {resolve: all, answers: [{choose: alice, refused: true}, {choose: carol}]}
      - expect: {objects: [{card: Raid, protector: carol, counters: {defense: 3}}]}
      - attack: [{with: Grizzly Bears, at: Raid}, {with: Hill Giant, at: Raid}]
      - cannot: {block: [{with: Gray Ogre, at: Hill Giant}]}
      - can: {block: [{with: Craw Wurm, at: Hill Giant}]}
      - goto: damage
      - expect: {stack: 1, battlefield: {Raid: 1}}
      - resolve: all
      - expect: {alice: {battlefield: [Grizzly Bears, Hill Giant, Raider]}}

  - name: a protector cannot attack their battle, and is replaced on gaining control of it
    cites: [310.9b, 704.5y]
    start: {active: bob}
    given:
      alice: {battlefield: [Raid]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - cannot: {attack: [{with: Gray Ogre, at: Raid}], because: 310.9b}
      - {give: Raid, to: bob}
      - expect: {objects: [{card: Raid, protector: alice}]}

  - name: a battle with no type is protected by its controller, and goes to the graveyard when defeated
    cites: [310.9a, 704.5w]
    given:
      alice: {battlefield: [Grizzly Bears]}
      bob: {battlefield: [Skirmish]}
    steps:
      - attack: [{with: Grizzly Bears, at: Skirmish}]
      - goto: damage
      - expect: {stack: 0, bob: {life: 20, graveyard: [Skirmish]}}

  - name: the newest world permanent stays
    cites: [704.5k]
    given:
      alice: {hand: [New Realm]}
      bob: {battlefield: [Old Realm, Blood Moon]}
    steps:
      - cast: New Realm
      - resolve: all
      - expect: {alice: {battlefield: [New Realm]}, bob: {battlefield: [Blood Moon]}}

  - name: world permanents that enter together all go, and so does an older one
    cites: [704.5k]
    given:
      alice: {hand: [Restore the Realms], graveyard: [New Realm, Far Realm]}
      bob: {battlefield: [Old Realm, Blood Moon]}
    steps:
      - cast: Restore the Realms
      - resolve: all
      - expect:
          alice: {battlefield: [], graveyard: [Restore the Realms, New Realm, Far Realm]}
          bob: {battlefield: [Blood Moon], graveyard: [Old Realm]}

  - name: a world permanent that enters beside another enchantment is not tied with it
    cites: [704.5k]
    given:
      alice: {hand: [Restore the Realms], graveyard: [New Realm, Blood Moon]}
      bob: {battlefield: [Old Realm]}
    steps:
      - cast: Restore the Realms
      - resolve: all
      - expect: {alice: {battlefield: [New Realm, Blood Moon]}, bob: {battlefield: [], graveyard: [Old Realm]}}

suite: Abilities that trigger on attacks, blocks and damage
cards:
  - {name: Drum, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Whenever you attack, you gain 1 life."}
  - {name: Horn, mana_cost: "{0}", type_line: Enchantment,
     oracle_text: "Whenever a creature you control attacks, you gain 1 life."}
  - {name: Snare, mana_cost: "{0}", type_line: Enchantment,
     oracle_text: "Whenever a creature attacks you, its controller loses 1 life."}
  - {name: Raider, mana_cost: "{0}", type_line: Creature — Beast, power: "1", toughness: "1",
     oracle_text: "Whenever this creature attacks, defending player loses 1 life."}
  - {name: Guard, mana_cost: "{0}", type_line: Creature — Beast, power: "0", toughness: "9",
     oracle_text: "This creature can block an additional creature each combat.\nWhenever this creature blocks, you gain 1 life.\nWhenever this creature blocks a creature, you gain 10 life."}
  - {name: Boar, mana_cost: "{0}", type_line: Creature — Beast, power: "0", toughness: "9",
     oracle_text: "Whenever this creature becomes blocked, you gain 1 life.\nWhenever this creature becomes blocked by a creature, you gain 10 life."}
  - {name: Thief, mana_cost: "{0}", type_line: Creature — Beast, power: "0", toughness: "1",
     oracle_text: "Whenever this creature attacks and isn't blocked, you gain 1 life."}
  - {name: Basilisk, mana_cost: "{0}", type_line: Creature — Beast, power: "0", toughness: "9",
     oracle_text: "Whenever this creature blocks or becomes blocked by a creature, destroy that creature at end of combat."}
  - {name: Angel, mana_cost: "{0}", type_line: Creature — Beast, power: "5", toughness: "5",
     oracle_text: "Trample\nWhenever this creature deals damage, you gain that much life."}
  - {name: Raptor, mana_cost: "{0}", type_line: Creature — Beast, power: "0", toughness: "9",
     oracle_text: "Whenever this creature is dealt damage, you gain that much life."}
  - {name: Ledger, mana_cost: "{0}", type_line: Enchantment,
     oracle_text: "Whenever one or more creatures you control deal combat damage to a player, draw a card."}
  - {name: Specter, mana_cost: "{0}", type_line: Creature — Beast, power: "2", toughness: "2",
     oracle_text: "Whenever this creature deals combat damage to a player, that player discards a card."}
  - {name: Vampire, mana_cost: "{0}", type_line: Creature — Beast, power: "4", toughness: "4",
     oracle_text: "Whenever a creature dealt damage by this creature this turn dies, put a +1/+1 counter on this creature."}
  - {name: Captain, mana_cost: "{0}", type_line: Creature — Beast, power: "2", toughness: "2",
     oracle_text: "Whenever this creature attacks, create a 1/1 white Soldier creature token that's tapped and attacking."}
  - {name: Crown, mana_cost: "{0}", type_line: Sorcery, oracle_text: "You become the monarch."}
scenarios:
  - name: whenever you attack triggers once, and whenever a creature attacks for each
    cites: [508.3a, 508.3d, "508.5"]
    players: [alice, bob, carol]
    given:
      alice: {battlefield: [Drum, Horn, Raider, Grizzly Bears, Hill Giant]}
      bob: {battlefield: [Snare]}
    steps:
      - attack: [{with: Raider, at: carol}, Grizzly Bears, Hill Giant]
      - {move: [Raider], to: graveyard}
      - resolve: all
      - expect: {triggered: {Drum: 1, Horn: 3, Snare: 2}, alice: {life: 22}, bob: {life: 20}, carol: {life: 19}}

  - name: a creature that enters attacking never attacked, and its controller chooses what it attacks
    cites: ["508.4", 508.3a]
    players: [alice, bob, carol]
    given:
      alice: {battlefield: [Horn, Captain]}
    steps:
      - attack: [Captain]
      - {goto: main2, answers: [{choose: carol}]}
      - expect: {triggered: {Horn: 1}, bob: {life: 18}, carol: {life: 19}, objects: [{card: Soldier, tapped: true}]}

  - name: blocks and becomes blocked trigger once, but for each creature if they name one
    cites: [509.3a, 509.3b, 509.3c, 509.3d, 509.3g]
    given:
      alice: {battlefield: [Boar, 2 Thief]}
      bob: {battlefield: [Guard, Gray Ogre]}
    steps:
      - attack: [Boar, Thief, Thief]
      - block: [{with: Guard, at: Boar}, {with: Guard, at: Thief}, {with: Gray Ogre, at: Boar}]
      - resolve: all
      - expect: {alice: {life: 42}, bob: {life: 41}, triggered: {Thief: 1}}

  - name: that creature is the other one, whichever blocks
    cites: [509.3b, 509.3d, "511.2"]
    given:
      alice: {battlefield: [Basilisk, Grizzly Bears]}
      bob: {battlefield: [{card: Basilisk, as: theirs}, Gray Ogre]}
    steps:
      - attack: [Basilisk, Grizzly Bears]
      - block: [{with: theirs, at: Grizzly Bears}, {with: Gray Ogre, at: Basilisk}]
      - goto: damage
      - expect: {graveyard: 0}
      - goto: main2
      - expect: {graveyard: [Grizzly Bears, Gray Ogre]}

  - name: damage dealt at once to several, or by several, triggers once with the total
    cites: ["510.2", 603.2c]
    given:
      alice: {battlefield: [Angel, Raptor]}
      bob: {battlefield: [Gray Ogre, Grizzly Bears, Hill Giant]}
    steps:
      - attack: [Angel, Raptor]
      - block: [{with: Gray Ogre, at: Angel}, {with: Grizzly Bears, at: Raptor}, {with: Hill Giant, at: Raptor}]
      - goto: main2
      - expect: {triggered: {Angel: 1, Raptor: 1}, alice: {life: 30}, bob: {life: 17}}

  - name: one or more creatures dealing combat damage to a player triggers for each player
    cites: [603.2c]
    players: [alice, bob, carol]
    given:
      alice: {battlefield: [Ledger, Specter, Grizzly Bears, Hill Giant]}
      bob: {hand: [Forest]}
      carol: {hand: [Island]}
    steps:
      - attack: [{with: Specter, at: carol}, Grizzly Bears, Hill Giant]
      - goto: main2
      - expect: {alice: {hand: 2}, bob: {hand: 1}, carol: {hand: 0}}

  - name: a creature remembers what dealt damage to it
    cites: [603.10a]
    given:
      alice: {battlefield: [Vampire, Hill Giant]}
      bob: {battlefield: [Gray Ogre, Grizzly Bears]}
    steps:
      - attack: [Vampire, Hill Giant]
      - block: [{with: Gray Ogre, at: Vampire}, {with: Grizzly Bears, at: Hill Giant}]
      - goto: main2
      - expect: {objects: [{card: Vampire, pt: 5/5}]}

  - name: the monarch draws at their end step, and loses the crown to combat damage
    cites: ["725.2", "725.3"]
    given:
      alice: {hand: [Crown]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - cast: Crown
      - goto: {turn: 2, step: main1}
      - expect: {alice: {hand: 1}, bob: {hand: 1}}
      - attack: [Gray Ogre]
      - goto: {turn: 4, step: upkeep}
      - expect: {alice: {hand: 2}, bob: {hand: 2}}

  - name: when the monarch leaves the game, the active player becomes the monarch
    cites: ["725.4"]
    players: [alice, bob, carol]
    given:
      alice: {life: 2, hand: [Crown]}
      carol: {battlefield: [Mountain], hand: [Shock]}
    steps:
      - cast: Crown
      - goto: {turn: 2, step: main1}
      - {cast: Shock, by: carol, targets: [alice]}
      - goto: {turn: 3, step: upkeep}
      - expect: {bob: {hand: 2}, carol: {hand: 0}}

  - name: the Ring gives its bearer one more ability with each temptation
    cites: [701.54c]
    given:
      alice: {battlefield: [Grizzly Bears, 4 Island], hand: [4 Birthday Escape]}
      bob: {battlefield: [Hill Giant, Ornithopter]}
    steps:
      - cast: Birthday Escape
      - resolve: all
      - cast: Birthday Escape
      - resolve: all
      - cast: Birthday Escape
      - resolve: all
      - attack: [Grizzly Bears]
      - {resolve: all, answers: [{choose: Wastes}]}
      - expect: {alice: {hand: 4, graveyard: {Wastes: 1}}}
      - cannot: {block: [{with: Hill Giant, at: Grizzly Bears}], because: 701.54c}
      - block: [{with: Ornithopter, at: Grizzly Bears}]
      - expect: {stack: 1}
      - goto: {turn: 3, step: main1}
      - cast: Birthday Escape
      - resolve: all
      - attack: [Grizzly Bears]
      - goto: main2
      - expect: {bob: {life: 15}}

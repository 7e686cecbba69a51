suite: Terms that DRL teaches are used as built-in ones are
rules: [taught.drl]
cards:
  - {name: Imp, mana_cost: "{0}", type_line: Creature — Voidling, power: 1, toughness: 1, oracle_text: "Haste, kindle 2"}
  - {name: Gleaner, mana_cost: "{0}", type_line: Creature — Elf, power: 1, toughness: 1, oracle_text: Glean 1}
  - {name: Kite, mana_cost: "{0}", type_line: Creature — Bird, power: 1, toughness: 1, oracle_text: Skyborn}
  - {name: Shard Imp, mana_cost: "{0}", type_line: Creature — Imp, power: 1, toughness: 1, oracle_text: Splinter 1}
  - {name: Tide, mana_cost: "{0}", type_line: Creature — Fish, power: 1, toughness: 1, oracle_text: "Ebb—Pay 3 life.\nTemper 2—{1}"}
  - {name: Monk, mana_cost: "{0}", type_line: Creature — Monk, power: 1, toughness: 1, oracle_text: Tithe—Discard a card.}
  - {name: Rider, mana_cost: "{3}", type_line: Creature — Knight, power: 3, toughness: 3, oracle_text: "Rush {R}"}
  - {name: Lizard, mana_cost: "{0}", type_line: Creature — Lizard, power: 1, toughness: 1, oracle_text: "Bask 3\nLofty 2"}
  - {name: Pyre Lord, mana_cost: "{0}", type_line: Creature — Elf, power: 1, toughness: 1, oracle_text: "Kindle X, where X is the number of Elves you control."}
  - {name: Shapeless, mana_cost: "{0}", type_line: Creature — Shapeshifter, power: 1, toughness: 1, oracle_text: Changeling}
  - {name: Elk Herd, mana_cost: "{0}", type_line: Creature — Moose, power: 1, toughness: 1, oracle_text: Other Moose you control get +1/+1.}
  - {name: Banner, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Creatures you control with kindle get +1/+0.\nElves you control have kindle 1."}
  - {name: Void Crown, mana_cost: "{0}", type_line: Artifact, oracle_text: "Voidlings you control get +2/+2.\nNon-Voidling creatures have vigilance."}
  - {name: Standard, mana_cost: "{0}", type_line: Artifact, oracle_text: "As this artifact enters, choose a creature type.\nCreatures of the chosen type get +1/+1."}
  - {name: Freeze Over, mana_cost: "{0}", type_line: Instant, oracle_text: Target land becomes a Glacier in addition to its other types.}
  - {name: Ignite, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature gains kindle 1 until end of turn.}
  - {name: Douse, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature loses kindle and skyborn until end of turn.}
  - {name: End, mana_cost: "{0}", type_line: Instant, oracle_text: "Destroy target creature.\nAfterglow 2"}
  - {name: Call, mana_cost: "{0}", type_line: Instant, oracle_text: "Create a 1/1 red Voidling creature token with kindle 1. Create a Void Spawn token."}
  - {name: Blaze Up, mana_cost: "{X}", type_line: Instant, oracle_text: Scorch X.}
  - {name: Swarm Fire, mana_cost: "{0}", type_line: Instant, oracle_text: "Scorch X, where X is the number of creatures you control."}
  - {name: Ember Seer, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Emberfall — Whenever you scorch, create a Cinder token.\nSacrifice a Cinder: Focus. Activate only if you've scorched this turn."}
  - {name: Tap and Zap, mana_cost: "{0}", type_line: Instant, oracle_text: Tap target creature. Zap 2.}
  - {name: Bury, mana_cost: "{0}", type_line: Instant, oracle_text: Entomb up to two target creatures.}
  - {name: Sexton, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Whenever you entomb a creature, it gets -1/-0 until end of turn.\nWhenever a creature smolders, you gain that much life."}
  - {name: Stoke, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature smolders 3.}
  - {name: Levy, mana_cost: "{0}", type_line: Instant, oracle_text: Tax each opponent 2. Target player focuses.}
scenarios:
  - name: a keyword with a number is printed, granted and asked for
    given:
      alice: {battlefield: [Imp, Llanowar Elves, Grizzly Bears, Banner]}
    steps:
      - attack: [Imp, Llanowar Elves, Grizzly Bears]
      - resolve: all
      - expect:
          bob: {life: 17}
          objects:
            - {card: Imp, pt: 2/1, has: [kindle, kindle 2], lacks: [kindle 1]}
            - {card: Llanowar Elves, pt: 2/1, has: [kindle 1]}
            - {card: Grizzly Bears, pt: 2/2, lacks: [kindle]}

  - name: it is gained and lost, with the keywords that it includes
    given: {alice: {battlefield: [Imp, Grizzly Bears, {card: Kite, as: low}, {card: Kite, as: high}], hand: [Ignite, 2 Douse]}}
    steps:
      - expect: {objects: [{card: Kite, pt: 2/1, has: [skyborn, flying, ward], count: 2}]}
      - {cast: Ignite, targets: [Grizzly Bears]}
      - {cast: Douse, targets: [Imp]}
      - {cast: Douse, targets: [low]}
      - resolve: all
      - attack: [Imp, Grizzly Bears]
      - resolve: all
      - expect:
          bob: {life: 19}
          objects: [{card: low, pt: 1/1, lacks: [skyborn, flying, ward]}, {card: high, pt: 1/1, has: [flying]}]

  - name: its number may be an X that the text defines
    given: {alice: {battlefield: [Pyre Lord, 2 Llanowar Elves, Grizzly Bears]}}
    steps:
      - attack: [Pyre Lord]
      - resolve: all
      - expect: {bob: {life: 17}}

  - name: a keyword has several abilities, names a token, and may be an instruction
    given: {alice: {hand: [Gleaner, End], library: [3 Forest]}}
    steps:
      - cast: Gleaner
      - resolve: all
      - {cast: End, targets: [Gleaner]}
      - resolve: all
      - expect: {alice: {life: 22, library: 2, battlefield: [Cinder]}}
      - activate: Cinder
      - expect: {alice: {battlefield: []}}

  - name: a keyword makes a token that has it
    given: {alice: {battlefield: [Shard Imp], hand: [2 End]}}
    steps:
      - {cast: End, targets: [Shard Imp]}
      - resolve: all
      - {cast: End, targets: [Voidling]}
      - resolve: all
      - expect: {objects: [{card: Voidling, has: [splinter 1], count: 1}]}

  - name: a cost is mana or anything else
    given: {alice: {battlefield: [Tide, Forest], hand: [Monk, Island], library: [Plains]}}
    steps:
      - {activate: Tide, ability: temper}
      - resolve: all
      - expect: {objects: [{card: Tide, pt: 3/3}]}
      - {activate: Tide, ability: ebb}
      - resolve: all
      - cast: Monk
      - {resolve: all, answers: [{may: yes}, {choose: Island}]}
      - expect: {alice: {life: 17, hand: [Tide, Plains], graveyard: [Island]}}

  - name: an alternative cost goes by its keyword
    given: {alice: {battlefield: [Mountain, 3 Forest], hand: [2 Rider]}}
    steps:
      - {cast: Rider, with: rush}
      - resolve: all
      - cast: Rider
      - resolve: all
      - expect: {alice: {life: 18}, objects: [{card: Rider, count: 2}]}

  - name: effects or a rule give the meaning
    given:
      alice: {battlefield: [Lizard], hand: [Lizard]}
      bob: {battlefield: [Grizzly Bears, Hill Giant]}
    steps:
      - attack: [Lizard]
      - cannot: {block: [{with: Grizzly Bears, at: Lizard}]}
      - block: [{with: Hill Giant, at: Lizard}]
      - goto: main2
      - cast: Lizard
      - resolve: all
      - expect: {alice: {life: 23}}

  - name: tokens and DRL cards have the terms
    given:
      alice:
        battlefield: [{token: 4/4 red Voidling creature with kindle 2, as: given}, {token: Void Spawn, as: spawn}]
        hand: [Call]
    steps:
      - cast: Call
      - resolve: all
      - attack: [given, spawn]
      - resolve: all
      - expect:
          bob: {life: 17}
          objects: [{card: Void Spawn, pt: 2/2, is: [Voidling, black], count: 2}, {card: Voidling, pt: 1/1, has: [kindle 1]}]

  - name: a DRL card names them
    given: {alice: {battlefield: [Swamp], hand: [Handmade Caller]}}
    steps:
      - cast: Handmade Caller
      - resolve: all
      - expect:
          objects:
            - {card: Handmade Caller, has: [kindle, kindle 3]}
            - {card: Cinder, is: [artifact, Cinder]}
            - {card: Voidling, pt: 3/3}

  - name: a changeling has a new creature type, and a player may choose it
    given: {alice: {battlefield: [Shapeless, Imp, Grizzly Bears, Void Crown, 2 Elk Herd], hand: [Standard]}}
    steps:
      - cast: Standard
      - {resolve: all, answers: [{choose: Voidling}]}
      - expect:
          objects:
            - {card: Shapeless, pt: 6/6, is: [Voidling, Moose], is-not: [Glacier]}
            - {card: Imp, pt: 4/4}
            - {card: Elk Herd, pt: 2/2, count: 2}
            - {card: Grizzly Bears, pt: 2/2}

  - name: a land type belongs to lands
    given: {alice: {battlefield: [Forest], hand: [Freeze Over]}}
    steps:
      - {cast: Freeze Over, targets: [Forest]}
      - resolve: all
      - expect: {objects: [{card: Forest, is: [Glacier, Forest]}]}

  - name: an action has a number, triggers abilities and is remembered
    given:
      alice: {battlefield: [Ember Seer, {token: Cinder}, 3 Forest, 2 Grizzly Bears], hand: [Blaze Up, Swarm Fire], library: [2 Island]}
    steps:
      - cannot: {activate: Ember Seer}
      - {cast: Blaze Up, x: 3, pay: [3 Forest]}
      - cast: Swarm Fire
      - resolve: all
      - expect: {alice: {life: 25}, bob: {life: 15}, objects: [{card: Cinder, count: 3}]}
      - can: {activate: Ember Seer}

  - name: an action's targets come after the card's own
    given:
      alice: {hand: [Tap and Zap]}
      bob: {battlefield: [Grizzly Bears, Hill Giant]}
    steps:
      - {cast: Tap and Zap, targets: [Hill Giant, Grizzly Bears]}
      - resolve: all
      - expect: {bob: {graveyard: [Grizzly Bears]}, objects: [{card: Hill Giant, tapped: true, damage: 0}]}

  - name: an action is done to creatures, or by one
    given:
      alice: {battlefield: [Sexton], hand: [Bury, Stoke]}
      bob: {battlefield: [Grizzly Bears, Hill Giant, Llanowar Elves]}
    steps:
      - {cast: Bury, targets: [Grizzly Bears, Hill Giant]}
      - {cast: Stoke, targets: [Llanowar Elves]}
      - resolve: all
      - expect:
          alice: {life: 23}
          bob: {life: 19}
          objects:
            - {card: Grizzly Bears, tapped: true, counters: {frost: 1}, pt: 1/2}
            - {card: Hill Giant, tapped: true, counters: {frost: 1}, pt: 2/3}
            - {card: Llanowar Elves, tapped: false, pt: 4/4}

  - name: an action is done to a player, or by another
    given:
      alice: {hand: [Levy], library: [Forest]}
      bob: {library: [2 Island]}
    steps:
      - {cast: Levy, targets: [bob]}
      - {resolve: all, answers: [{choose: []}]}
      - expect: {alice: {life: 20, hand: []}, bob: {life: 18, hand: [Island]}}

suite: Moves that do not happen, and cards that are seen
cards:
  - {name: Loyal Titan, mana_cost: "{9}", type_line: Artifact Creature — Golem, power: 9, toughness: 9, oracle_text: "If Loyal Titan would be put into a graveyard from anywhere, reveal Loyal Titan and shuffle it into its owner's library instead."}
  - {name: Erode, mana_cost: "{0}", type_line: Sorcery, oracle_text: Target player mills two cards.}
  - {name: Hush, mana_cost: "{0}", type_line: Instant, oracle_text: Counter target activated or triggered ability.}
  - {name: Summons, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Choose target creature. If you control a Swamp, exile it. Put it onto the battlefield under your control."}
  - {name: Seer Stone, mana_cost: "{2}", type_line: Artifact, oracle_text: "Play with the top card of your library revealed.\nYou may play lands from the top of your library.\nYou may play an additional land on each of your turns."}
  - {name: Parting Gift, mana_cost: "{0}", type_line: Sorcery, oracle_text: Exile target creature. Return it to the battlefield under target opponent's control at the beginning of the next end step.}
  - {name: Old Sage, mana_cost: "{2}{U}", type_line: Legendary Planeswalker — Sage, loyalty: 3, oracle_text: "+1: Draw a card."}
  - {name: Petrify, mana_cost: "{0}", type_line: Instant, oracle_text: Target planeswalker becomes an artifact until end of turn.}
  - {name: Ring Call, mana_cost: "{0}", type_line: Sorcery, oracle_text: The Ring tempts you.}
  - {name: Short Fury, mana_cost: "{1}{R}", type_line: Creature — Goblin, power: 1, toughness: 1, oracle_text: "Whenever this creature attacks, it gets +2/+0 until end of combat."}
  - {name: Border Siege, mana_cost: "{2}", type_line: Battle — Siege, defense: 3}
scenarios:
  - name: an instant does not enter the battlefield, nor does a permanent that is there
    cites: [400.4a, 400.7]
    given:
      alice: {battlefield: [Soul Warden, {card: Grizzly Bears, tapped: true}], hand: [Shock, Summons]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - {move: [Shock], to: battlefield}
      - {cast: Summons, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {alice: {life: 20, hand: [Shock]}, objects: [{card: Grizzly Bears, tapped: true}]}

  - name: a card's own replacement effect works in the library
    cites: [614.1, 113.6b, 701.20a]
    given: {alice: {hand: [Erode], library: [Loyal Titan, 3 Forest]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {cast: Erode, targets: [alice]}
      - resolve: all
      - expect: {alice: {graveyard: [Forest, Erode], library: [Loyal Titan, 2 Forest]}}

  - name: a countered ability does nothing, and its source stays
    cites: [701.6a]
    given: {alice: {battlefield: [Soul Warden], hand: [Ornithopter]}, bob: {battlefield: [Gray Ogre], hand: [Hush]}}
    steps:
      - cast: Ornithopter
      - resolve: 1
      - {cast: Hush, by: bob, targets: [{ability-of: Soul Warden}]}
      - resolve: all
      - expect: {alice: {life: 20, battlefield: [Soul Warden, Ornithopter]}}

  - name: lands are played from the top of a library, as many as effects allow
    cites: [305.2, 401.5]
    given: {alice: {battlefield: [Seer Stone], library: [Forest, Island, Swamp]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cannot: {play: Island}
      - play: Forest
      - play: Island
      - cannot: {play: Swamp}

  - name: nothing enters under the control of a player who has left
    cites: [800.4b]
    players: [alice, bob, carol]
    given: {alice: {battlefield: [Grizzly Bears], hand: [Parting Gift]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {cast: Parting Gift, targets: [Grizzly Bears, carol]}
      - resolve: all
      - concede: carol
      - goto: end
      - resolve: all
      - expect: {alice: {exile: [Grizzly Bears]}}
      - {move: [Grizzly Bears], to: battlefield, under: carol}
      - expect: {alice: {exile: [Grizzly Bears]}}

  - name: a planeswalker that stops being one is no longer attacked
    cites: [506.4, 506.4c]
    given: {alice: {battlefield: [Grizzly Bears], hand: [Petrify]}, bob: {battlefield: [Gray Ogre, Old Sage]}}
    steps:
      - attack: [{with: Grizzly Bears, at: Old Sage}]
      - {cast: Petrify, targets: [Old Sage]}
      - resolve: all
      - expect: {objects: [{card: Grizzly Bears, is: attacking}]}
      - goto: main2
      - expect: {bob: {life: 20}, objects: [{card: Old Sage, counters: {loyalty: 3}}]}

  - name: a Ring-bearer that changes control is one no more
    cites: [701.54a]
    given: {alice: {battlefield: [Grizzly Bears], hand: [Ring Call]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cast: Ring Call
      - resolve: all
      - expect: {objects: [{card: Grizzly Bears, is: Legendary}]}
      - {give: Grizzly Bears, to: bob}
      - {give: Grizzly Bears, to: alice}
      - expect: {objects: [{card: Grizzly Bears, is-not: Legendary}]}

  - name: an effect that lasts until end of combat is over by the next main phase
    cites: [500.5a, 511.2]
    given: {alice: {battlefield: [Short Fury]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - attack: [Short Fury]
      - goto: end-combat
      - expect: {objects: [{card: Short Fury, pt: 3/1}]}
      - goto: main2
      - expect: {bob: {life: 17}, objects: [{card: Short Fury, pt: 1/1}]}

  - name: a battle whose protector has left gets another
    cites: [704.5x]
    players: [alice, bob, carol]
    given: {alice: {battlefield: [{card: Border Siege, protector: bob}]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - concede: bob
      - expect: {objects: [{card: Border Siege, protector: carol}]}

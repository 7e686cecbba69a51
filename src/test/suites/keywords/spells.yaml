suite: Keywords of spells
cards:
  - {name: Chain Rite, mana_cost: "{2}{G}", type_line: Sorcery, oracle_text: "Cascade\nYou gain 1 life."}
  - {name: Twice Blessed, mana_cost: "{0}", type_line: Instant, oracle_text: "You gain 2 life.\nRebound"}
  - {name: Sudden Grace, mana_cost: "{5}{W}", type_line: Sorcery, oracle_text: "You gain 5 life.\nMiracle {W}"}
  - {name: Think, mana_cost: "{0}", type_line: Instant, oracle_text: Draw a card.}
  - {name: Plot Twist, mana_cost: "{G}", type_line: Sorcery, oracle_text: "You gain 2 life.\nConspire"}
  - {name: Dark Favor, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Casualty 3\nYou gain 2 life."}
  - {name: Deep Horror, mana_cost: "{8}", type_line: Creature — Eldrazi, power: 5, toughness: 5, oracle_text: "Emerge {5}"}
  - {name: Three Gifts, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Escalate {1}\nChoose one or more —\n• You gain 1 life.\n• You gain 2 life.\n• You gain 4 life."}
  - {name: Heist, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Spree\n+ {1} — You gain 1 life.\n+ {2} — Draw a card."}
  - {name: Follow Up, mana_cost: "{4}", type_line: Sorcery, oracle_text: "Surge {0}\nYou gain 1 life."}
  - {name: Stir Earth, mana_cost: "{0}", type_line: Sorcery, oracle_text: "You gain 1 life.\nAwaken 3—{1}"}
  - {name: Reckless Imp, mana_cost: "{4}{R}", type_line: Creature — Imp, power: 2, toughness: 2, oracle_text: "Blitz {0}"}
  - {name: Star Imp, mana_cost: "{4}{R}", type_line: Creature — Imp, power: 2, toughness: 2, oracle_text: "Warp {0}"}
  - {name: Patient Imp, mana_cost: "{4}{R}", type_line: Creature — Imp, power: 2, toughness: 2, oracle_text: "Plot {0}"}
  - {name: Troop, mana_cost: "{0}", type_line: Creature — Soldier, power: 2, toughness: 2, oracle_text: "Squad {1}"}
  - {name: Mother Hen, mana_cost: "{0}", type_line: Creature — Bird, power: 3, toughness: 3, oracle_text: "Offspring {1}"}
  - {name: Slow Tyrant, mana_cost: "{9}", type_line: Enchantment Creature — Avatar, power: 6, toughness: 6, oracle_text: "Impending 1—{0}"}
  - {name: Kind Word, mana_cost: "{0}", type_line: Instant, oracle_text: "Gift a card\nYou gain 1 life. If the gift was promised, you gain 3 life instead."}
  - {name: Hard Deal, mana_cost: "{0}", type_line: Instant, oracle_text: "Bargain\nIf this spell was bargained, draw a card."}
  - {name: Collector, mana_cost: "{W}", type_line: Creature — Cleric, power: 1, toughness: 1, oracle_text: Extort}
scenarios:
  - name: cascade finds a cheaper spell, which resolves first
    cites: [702.85a]
    given:
      alice: {battlefield: [3 Forest], hand: [Chain Rite], library: [Forest, Centaur Courser, Grizzly Bears, Island]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - cast: Chain Rite
      - resolve: 1
      - expect: {stack: {top: [Grizzly Bears, Chain Rite]}, alice: {exile: 0, library: {top: [Island]}}}

  - name: rebound casts it once more
    cites: [702.88a]
    given: {alice: {hand: [Twice Blessed]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cast: Twice Blessed
      - resolve: all
      - expect: {alice: {exile: 1}}
      - goto: {turn: 3, step: draw}
      - expect: {alice: {life: 24, graveyard: [Twice Blessed]}}

  - name: only the first card of a turn is a miracle
    cites: [702.94a]
    given:
      alice: {battlefield: [2 Plains], hand: [2 Think], library: [2 Sudden Grace, Forest]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - cast: Think
      - resolve: all
      - cast: Think
      - resolve: all
      - expect: {alice: {life: 25, hand: [Sudden Grace]}}

  - name: conspire needs creatures of its color, and casualty one that is strong enough
    cites: [702.78a, 702.153a]
    given:
      alice: {battlefield: [Forest, Hill Giant, 2 Grizzly Bears], hand: [Plot Twist, Dark Favor]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - {cast: Plot Twist, with: [conspire]}
      - resolve: all
      - {cast: Dark Favor, with: [casualty]}
      - resolve: all
      - expect: {alice: {life: 28, graveyard: {Hill Giant: 1}}, objects: [{card: Grizzly Bears, tapped: true, count: 2}]}

  - name: emerge takes off the mana value of the sacrifice
    cites: [702.119a]
    given:
      alice: {battlefield: [Wastes, Grizzly Bears, Hill Giant], hand: [Deep Horror]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - {cast: Deep Horror, with: [emerge]}
      - resolve: all
      - expect: {alice: {graveyard: [Hill Giant], battlefield: {Deep Horror: 1}}}

  - name: escalate and spree charge for modes
    cites: [702.120a, 702.172a]
    given: {alice: {battlefield: [3 Wastes], hand: [Three Gifts, Heist]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {cast: Three Gifts, modes: [1, 3]}
      - resolve: all
      - cannot: {cast: Heist, modes: [1, 2]}
      - {cast: Heist, modes: [2]}
      - resolve: all
      - expect: {alice: {life: 25, hand: 1}}

  - name: surge follows another spell, and awaken adds a target
    cites: [702.117a, 702.113a]
    given: {alice: {battlefield: [Forest], hand: [Follow Up, Stir Earth]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cannot: {cast: Follow Up}
      - {cast: Stir Earth, with: [awaken], targets: [Forest]}
      - resolve: all
      - expect: {objects: [{card: Forest, pt: 3/3, has: haste}]}
      - can: {cast: Follow Up, with: [surge]}

  - name: at the end step blitz sacrifices and warp exiles
    cites: [702.152a, 702.185a]
    given: {alice: {battlefield: [5 Mountain], hand: [Reckless Imp, Star Imp]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {cast: Reckless Imp, with: [blitz]}
      - resolve: all
      - {cast: Star Imp, with: [warp]}
      - goto: end
      - resolve: all
      - expect: {alice: {hand: 1, graveyard: [Reckless Imp], exile: [Star Imp]}}
      - goto: {turn: 3, step: main1}
      - can: {cast: Star Imp}

  - name: a plotted card is free in a later turn
    cites: [702.170a, 702.170d]
    given: {alice: {hand: [Patient Imp]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {activate: Patient Imp, ability: plot}
      - cannot: {cast: Patient Imp}
      - goto: {turn: 3, step: main1}
      - {cast: Patient Imp, with: [plot]}
      - expect: {stack: [Patient Imp]}

  - name: the copies from squad and offspring make no more
    cites: [702.157a, 702.175a]
    given: {alice: {battlefield: [3 Wastes], hand: [Troop, Mother Hen]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {cast: Troop, with: [squad, squad]}
      - resolve: all
      - {cast: Mother Hen, with: [offspring]}
      - resolve: all
      - expect: {battlefield: {Troop: 3, Mother Hen: 2}, objects: [{card: Mother Hen, is: token, pt: 1/1}]}

  - name: an impending permanent is no creature until its counters are gone
    cites: [702.176a]
    given: {alice: {hand: [Slow Tyrant]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {cast: Slow Tyrant, with: [impending]}
      - resolve: all
      - expect: {objects: [{card: Slow Tyrant, is-not: Creature}]}
      - goto: end
      - resolve: all
      - expect: {objects: [{card: Slow Tyrant, pt: 6/6, is: Creature}]}

  - name: a gift and a bargain change what a spell does
    cites: [702.174b, 702.166a]
    given:
      alice: {battlefield: [Grizzly Bears, Ornithopter], hand: [Kind Word, Hard Deal]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - {cast: Kind Word, with: [gift]}
      - {cast: Hard Deal, with: [bargain]}
      - resolve: all
      - expect: {alice: {life: 23, hand: 1, battlefield: [Grizzly Bears]}, bob: {hand: 1}}

  - name: extort drains each opponent
    cites: [702.101a]
    players: [alice, bob, carol]
    given: {alice: {battlefield: [Collector, Swamp], hand: [Ornithopter]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cast: Ornithopter
      - resolve: all
      - expect: {alice: {life: 22}, bob: {life: 19}, carol: {life: 19}}

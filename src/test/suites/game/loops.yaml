suite: Loops in which numbers change
rules: [loops.drl]
cards:
  - {name: Spark, mana_cost: "{0}", type_line: Instant, oracle_text: Target player loses 1 life.}
  - {name: Sip, mana_cost: "{0}", type_line: Instant, oracle_text: You gain 1 life.}
  - {name: Thirst, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Whenever an opponent loses life, you gain that much life."}
  - {name: Spite, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Whenever you gain life, each opponent loses that much life."}
  - {name: Ward Stone, mana_cost: "{0}", type_line: Artifact, oracle_text: You can't lose the game.}
  - {name: Slow Cure, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Whenever you gain life, if you have 400 or less life, you gain 1 life."}
  - {name: Glutton, mana_cost: "{0}", type_line: Creature — Ooze, power: 1, toughness: 1,
     oracle_text: "Whenever you gain life, put a +1/+1 counter on this creature. You gain 1 life."}
  - {name: Hourglass, mana_cost: "{0}", type_line: Artifact,
     oracle_text: "Whenever you gain life, remove a time counter from this artifact. If you do, you gain 1 life."}
  - {name: Martyr, mana_cost: "{0}", type_line: Creature — Wall, power: 0, toughness: 300,
     oracle_text: "Whenever you gain life, this creature deals 1 damage to itself. You gain 1 life."}
  - {name: Hatchery, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Whenever a creature you control enters, create a 1/1 green Insect creature token."}
  - {name: Plague Bell, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Whenever a creature you control enters, each opponent loses 1 life. Create a 1/1 green Insect creature token."}
  - {name: Lucky Number, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Whenever you gain life, you gain 1 life. Then if you have exactly 333 life, you win the game."}
  - {name: Hive Crown, mana_cost: "{0}", type_line: Enchantment,
     oracle_text: "Whenever a creature you control enters, create a 1/1 green Insect creature token. Then if you control 200 or more creatures, you win the game."}
scenarios:
  - name: life that drains for ever from a player who can't lose is a draw
    cites: [104.4b, 732.4]
    given: {alice: {battlefield: [Thirst, Spite, Gray Ogre], hand: [Spark]}, bob: {life: 1000, battlefield: [Ward Stone]}}
    steps:
      - {cast: Spark, targets: [bob]}
      - resolve: all
      - expect: {draw: true}

  - name: the same loop wins against a player who can lose, however long it takes
    cites: [104.4b]
    given: {alice: {battlefield: [Thirst, Spite, Ward Stone], hand: [Spark]}, bob: {life: 300}}
    steps:
      - {cast: Spark, targets: [bob]}
      - resolve: all
      - expect: {alice: {won: true}, bob: {life: 0}}

  - name: life that rises to a bound is no loop
    cites: [104.4b]
    given: {alice: {battlefield: [Slow Cure], hand: [Sip]}}
    steps:
      - cast: Sip
      - resolve: all
      - expect: {draw: false, alice: {life: 401}}

  - name: counters that pile up for ever are a draw
    cites: [104.4b, 732.4]
    given: {alice: {battlefield: [Glutton], hand: [Sip]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cast: Sip
      - resolve: all
      - expect: {draw: true}

  - name: counters that run out are no loop
    cites: [104.4b]
    given: {alice: {battlefield: [{card: Hourglass, counters: {time: 300}}], hand: [Sip]}}
    steps:
      - cast: Sip
      - resolve: all
      - expect: {draw: false, alice: {life: 321}}

  - name: damage that will be lethal is no loop
    cites: [104.4b]
    given: {alice: {battlefield: [Martyr], hand: [Sip]}}
    steps:
      - cast: Sip
      - resolve: all
      - expect: {draw: false, alice: {graveyard: [Sip, Martyr]}}

  - name: tokens that make tokens for ever are a draw
    cites: [104.4b, 732.4]
    given: {alice: {battlefield: [Hatchery], hand: [Ornithopter]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cast: Ornithopter
      - resolve: all
      - expect: {draw: true}

  - name: tokens that make tokens and drain a player win
    cites: [104.4b]
    given: {alice: {battlefield: [Plague Bell], hand: [Ornithopter]}, bob: {life: 150}}
    steps:
      - cast: Ornithopter
      - resolve: all
      - expect: {alice: {won: true}}

  - name: a long run of resolutions is no loop, however many rules fire in all
    cites: [104.4b]
    given: {alice: {battlefield: [Thirst, Spite, Busy Bee], hand: [Spark]}, bob: {life: 270}}
    steps:
      - {cast: Spark, targets: [bob]}
      - resolve: all
      - expect: {alice: {won: true}}

  - name: a loop that ends at one exact number is no draw
    cites: [104.4b, 104.2b]
    given: {alice: {battlefield: [Lucky Number, Gray Ogre], hand: [Sip]}}
    steps:
      - cast: Sip
      - resolve: all
      - expect: {alice: {won: true, life: 333}}

  - name: nor is one that ends at a great number of tokens
    cites: [104.4b, 104.2b]
    given: {alice: {battlefield: [Hive Crown], hand: [Gray Ogre]}, bob: {battlefield: [Hill Giant]}}
    steps:
      - {move: [{card: Gray Ogre, in: hand}], to: battlefield}
      - resolve: all
      - expect: {alice: {won: true, battlefield: {Insect: 199}}}

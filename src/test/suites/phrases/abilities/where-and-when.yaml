suite: Where an ability functions, and which events are its own
cards:
  - {name: Compost Pair, mana_cost: "{0}", type_line: Creature — Fungus, power: 1, toughness: 1, oracle_text: "{0}: Return this card and target land card from your graveyard to the battlefield tapped."}
  - {name: Wild Rider, mana_cost: "{0}", type_line: Creature — Human, power: 1, toughness: 1, oracle_text: "This spell has lifelink as long as you control a Forest.\nWhen you cast this spell, it deals 2 damage to each opponent."}
  - {name: Sand Lurker, mana_cost: "{0}", type_line: Creature — Wurm, power: 3, toughness: 3, oracle_text: "Sand Lurker has flash as long as you control a Forest."}
  - {name: Quick Eye, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Whenever you cast a spell that has flash, you gain 2 life."}
  - {name: Token Fan, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Whenever you create a token, you gain 2 life."}
  - {name: Twin Cast, mana_cost: "{0}", type_line: Instant, oracle_text: "Copy target creature spell you control."}
  - {name: Muster, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Create a 1/1 white Soldier creature token."}
  - {name: Drill Master, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Whenever you put one or more +1/+1 counters on one or more creatures you control, you gain 2 life."}
  - {name: Drill Clerk, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Whenever one or more +1/+1 counters are put on one or more creatures you control, you gain 10 life."}
  - {name: Drill, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Put a +1/+1 counter on each creature you control."}
  - {name: Long Shadow, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Whenever you play a land or cast a spell from anywhere other than your hand, you gain 2 life."}
  - {name: Old Fields, mana_cost: "{0}", type_line: Enchantment, oracle_text: "You may play lands from your graveyard.\nYou may play an additional land on each of your turns."}
  - {name: Old Lesson, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Draw a card.\nFlashback {0}"}
  - {name: Lucky Charm, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Whenever you win a coin flip, you gain 10 life."}
  - {name: Toss, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Flip a coin. If it comes up heads, you gain 1 life. If it comes up tails, you lose 1 life."}
  - {name: Wager, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Flip a coin. If you win the flip, you gain 1 life."}
  - {name: Pace Car, mana_cost: "{0}", type_line: Artifact, oracle_text: "Start your engines!"}
  - {name: Second Lap, mana_cost: "{0}", type_line: Artifact, oracle_text: "Max speed — You may cast this card from your graveyard."}
  - {name: Jab, mana_cost: "{0}", type_line: Instant, oracle_text: "Target opponent loses 1 life."}
scenarios:
  - name: this card and another return from the graveyard, so it is activated there
    cites: [113.6m]
    given: {alice: {battlefield: [{card: Compost Pair, as: alive}], graveyard: [{card: Compost Pair, as: dead}, Forest, Island]}}
    steps:
      - cannot: {activate: alive, targets: [Forest]}
      - {activate: dead, targets: [Forest]}
      - resolve: all
      - expect: {alice: {battlefield: [2 Compost Pair, Forest], graveyard: [Island]}}

  - name: what this spell has, it has on the stack and not as a permanent
    cites: [113.6b]
    given: {alice: {battlefield: [Forest], hand: [Wild Rider]}}
    steps:
      - cast: Wild Rider
      - resolve: all
      - expect: {alice: {life: 22}, bob: {life: 18}}
      - goto: {turn: 3, step: main1}
      - attack: [Wild Rider]
      - goto: main2
      - expect: {alice: {life: 22}, bob: {life: 17}}

  - name: a card that has flash on a condition is cast with it
    cites: [113.6e, 601.3d]
    given: {alice: {hand: [{card: Sand Lurker, as: hers}]}, bob: {battlefield: [Forest, Quick Eye], hand: [{card: Sand Lurker, as: his}]}}
    steps:
      - goto: end
      - cannot: {cast: hers}
      - {cast: his, by: bob}
      - resolve: all
      - expect: {bob: {life: 22, battlefield: {Sand Lurker: 1}}}

  - name: a copy of a permanent spell is not created
    cites: ["111.13"]
    given: {alice: {battlefield: [Token Fan], hand: [Ornithopter, Twin Cast, Muster]}}
    steps:
      - cast: Ornithopter
      - {cast: Twin Cast, targets: [Ornithopter]}
      - resolve: all
      - expect: {alice: {life: 20, battlefield: {Ornithopter: 2}}}
      - cast: Muster
      - resolve: all
      - expect: {alice: {life: 22}}

  - name: counters on one or more creatures trigger once
    cites: [603.2c]
    given: {alice: {battlefield: [Drill Master, Drill Clerk, Gray Ogre, Hill Giant], hand: [Drill]}}
    steps:
      - cast: Drill
      - resolve: all
      - expect: {alice: {life: 32}}

  - name: the place is that of the land as well as the spell
    cites: ["603.2"]
    given: {alice: {battlefield: [Long Shadow, Old Fields], hand: [Forest, Old Lesson], graveyard: [Island]}}
    steps:
      - play: Forest
      - resolve: all
      - cast: Old Lesson
      - resolve: all
      - expect: {alice: {life: 20}}
      - play: Island
      - resolve: all
      - {cast: Old Lesson, with: [flashback]}
      - resolve: all
      - expect: {alice: {life: 24}}

  - name: nobody wins a flip for heads or tails
    cites: ["705.2"]
    given: {alice: {battlefield: [Lucky Charm], hand: [Toss, Wager]}}
    steps:
      - cast: Toss
      - {resolve: all, answers: [{coin: win}]}
      - expect: {alice: {life: 21}}
      - cast: Wager
      - {resolve: all, answers: [{coin: win}]}
      - expect: {alice: {life: 32}}

  - name: max speed functions where the ability that it grants does
    cites: [702.178b]
    given: {alice: {battlefield: [Pace Car], hand: [3 Jab], graveyard: [Second Lap]}}
    steps:
      - {cast: Jab, targets: [bob]}
      - resolve: all
      - goto: {turn: 3, step: main1}
      - {cast: Jab, targets: [bob]}
      - resolve: all
      - cannot: {cast: Second Lap}
      - goto: {turn: 5, step: main1}
      - {cast: Jab, targets: [bob]}
      - resolve: all
      - cast: Second Lap
      - resolve: all
      - expect: {alice: {battlefield: [Pace Car, Second Lap]}}

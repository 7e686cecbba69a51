suite: Words that bear on an earlier or later instruction
cards:
  - {name: Bone Guard, mana_cost: "{0}", type_line: Creature — Skeleton, power: "1", toughness: "1", oracle_text: "{0}: Regenerate this creature."}
  - {name: Final Word, mana_cost: "{0}", type_line: Instant, oracle_text: "Destroy target creature and it can't be regenerated."}
  - {name: Last Word, mana_cost: "{0}", type_line: Instant, oracle_text: "Destroy target creature. The creature can't be regenerated."}
  - {name: Rethink, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Draw cards equal to the number of cards in your hand, then discard that many cards."}
  - {name: Hungry Slime, mana_cost: "{0}", type_line: Enchantment, oracle_text: "{0}: You may pay {X}, where X is the number of Islands you control. If you don't, you lose X life."}
  - {name: Prisoner Swap, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Return target creature card in an opponent's graveyard to the battlefield under their control. When that creature enters, return up to one target creature card with equal or lesser mana value from your graveyard to the battlefield."}
  - {name: Deep Grind, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Target player reveals cards from the top of their library until they reveal two land cards, then puts those cards into their graveyard."}
  - {name: Land Call, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Reveal cards from the top of your library until you reveal two land cards. Put those cards onto the battlefield, then shuffle the rest of the revealed cards into your library."}
  - {name: Risky Wings, mana_cost: "{0}", type_line: Instant, oracle_text: "Target creature gains flying until end of turn. Flip a coin at the beginning of the next end step. If you lose the flip, sacrifice that creature."}
  - {name: Loot Raider, mana_cost: "{0}", type_line: Creature — Rogue, power: "3", toughness: "3", oracle_text: "Whenever this creature deals combat damage to a player, draw a card, then you gain life equal to that damage."}
  - {name: Late Ward, mana_cost: "{0}", type_line: Instant, oracle_text: "You gain 1 life. If you control an Island, choose a color. Creatures you control gain protection from the chosen color until end of turn. Draw a card."}
scenarios:
  - name: Final Word allows no regeneration
    cites: [701.19c]
    given: {alice: {hand: [Final Word], battlefield: [Bone Guard, Gray Ogre]}}
    steps:
      - activate: Bone Guard
      - resolve: all
      - {cast: Final Word, targets: [Bone Guard]}
      - resolve: all
      - expect: {alice: {battlefield: [Gray Ogre]}}

  - name: Last Word allows no regeneration
    cites: [701.19c]
    given: {alice: {hand: [Last Word], battlefield: [Bone Guard, Gray Ogre]}}
    steps:
      - activate: Bone Guard
      - resolve: all
      - {cast: Last Word, targets: [Bone Guard]}
      - resolve: all
      - expect: {alice: {battlefield: [Gray Ogre]}}

  - name: an amount is what it was when it was used
    cites: [608.2h]
    given: {alice: {hand: [Rethink, 2 Forest]}}
    steps:
      - cast: Rethink
      - resolve: all
      - expect: {alice: {hand: 2, graveyard: 3}}

  - name: a defined X is paid in full
    cites: [107.3c]
    given: {alice: {battlefield: [Hungry Slime, 2 Island, Forest]}}
    steps:
      - activate: Hungry Slime
      - resolve: all
      - expect: {alice: {life: 20}, objects: [{is: [Land], tapped: true, count: 2}]}

  - name: a defined X that cannot be paid is not
    cites: [107.3c]
    given: {alice: {battlefield: [Hungry Slime, Island, {card: Island, tapped: true}]}}
    steps:
      - activate: Hungry Slime
      - resolve: all
      - expect: {alice: {life: 18}}

  - name: an ability about what has just entered triggers
    cites: [603.12]
    given: {alice: {hand: [Prisoner Swap], graveyard: [Craw Wurm, Gray Ogre]}, bob: {graveyard: [Hill Giant]}}
    steps:
      - {cast: Prisoner Swap, targets: [Hill Giant]}
      - resolve: all
      - expect: {alice: {battlefield: [Gray Ogre]}, bob: {battlefield: [Hill Giant]}}

  - name: those cards are all that were revealed
    cites: [608.2c]
    given: {alice: {hand: [Deep Grind]}, bob: {library: [Shock, Forest, Gray Ogre, Island, Plains]}}
    steps:
      - {cast: Deep Grind, targets: [bob]}
      - resolve: all
      - expect: {bob: {graveyard: 4, library: [Plains]}}

  - name: beside the rest, those cards are the ones sought
    cites: [608.2c]
    given: {alice: {hand: [Land Call], library: [Shock, Forest, Gray Ogre, Island, Plains]}}
    steps:
      - cast: Land Call
      - resolve: all
      - expect: {alice: {battlefield: [Forest, Island], library: 3}}

  - name: a delayed flip that you lose
    cites: [603.7]
    given: {alice: {hand: [Risky Wings], battlefield: [Hill Giant, Gray Ogre]}}
    steps:
      - {cast: Risky Wings, targets: [Gray Ogre]}
      - resolve: all
      - goto: end
      - {resolve: all, answers: [{coin: lose}]}
      - expect: {alice: {battlefield: [Hill Giant]}}

  - name: a delayed flip that you win
    cites: [603.7]
    given: {alice: {hand: [Risky Wings], battlefield: [Hill Giant, Gray Ogre]}}
    steps:
      - {cast: Risky Wings, targets: [Gray Ogre]}
      - resolve: all
      - goto: end
      - {resolve: all, answers: [{coin: win}]}
      - expect: {alice: {battlefield: [Hill Giant, Gray Ogre]}}

  - name: that damage is not the card drawn since
    cites: [608.2c]
    given: {alice: {battlefield: [Loot Raider]}}
    steps:
      - attack: [Loot Raider]
      - goto: main2
      - expect: {alice: {life: 23}}

  - name: what is said of a conditional choice is conditional
    cites: [608.2c]
    given: {alice: {hand: [Late Ward], battlefield: [Gray Ogre, Island]}}
    steps:
      - cast: Late Ward
      - {resolve: all, answers: [{choose: red}]}
      - expect: {objects: [{card: Gray Ogre, has: [protection]}]}

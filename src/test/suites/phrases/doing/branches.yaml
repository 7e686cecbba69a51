suite: What one branch knows of another
cards:
  - {name: Sort Notes, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Exile the top card of your library. If it's a land card, put it into your hand. Otherwise, put a study counter on it."}
  - {name: Wild Ride, mana_cost: "{0}", type_line: Sorcery, oracle_text: "You lose 3 life if you control a Swamp. Otherwise, each opponent loses that much life."}
  - {name: Cast Line, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Exile the top card of your library. If it's a land card, you may put it onto the battlefield. If you don't, you gain 2 life."}
  - {name: Open Crate, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Reveal the top card of your library. If it's a land card, you may put it onto the battlefield. Otherwise, put it into your hand."}
  - {name: Herd Call, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Reveal the top card of your library. If it's a Bear card, put it onto the battlefield. If it's a creature card, put it into your hand."}
  - {name: Undertow, mana_cost: "{0}", type_line: Instant, oracle_text: "Return target creature to its owner's hand. If that creature is red, you may put it on top of its owner's library instead."}
  - {name: Deep Look, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Look at the top two cards of your library. If you control an Island, look at the top four cards of your library instead. Put one of them into your hand and the rest into your graveyard."}
  - {name: Wider Pick, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Look at the top three cards of your library. Put one of those cards into your hand. If you control an Island, put two of those cards into your hand instead. Put the rest into your graveyard."}
  - {name: Test of Growth, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Draw a card if target creature has a +1/+1 counter on it. If it doesn't, put a +1/+1 counter on it."}
  - {name: Backfire, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Backfire deals X damage to target creature and X damage to you, where X is the number of Mountains you control."}
  - {name: Toll and Gift, mana_cost: "{0}", type_line: Sorcery, oracle_text: "You may discard a card. Target opponent loses 1 life. If you do, you gain 5 life."}
  - {name: Stand Guard, mana_cost: "{0}", type_line: Instant, oracle_text: "Choose target creature. If it's attacking, it can't be blocked this turn. If it's untapped, prevent all damage that would be dealt to it this turn."}
  - {name: Lucky Theft, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Exile the top card of your library, then roll a d20.\n1—14 | You may cast the exiled card this turn.\n15+ | You may cast the exiled card without paying its mana cost this turn."}
  - {name: Mirror Guard, mana_cost: "{0}", type_line: Instant, oracle_text: "The next time target creature would deal damage to you this turn, that creature deals that damage to itself instead."}
  - {name: Lucky Find, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Reveal the top card of your library. If it's a land card, you may put it onto the battlefield. Otherwise, you gain 2 life."}
scenarios:
  - name: the card that was not moved is still the exiled card
    cites: [608.2c]
    given: {alice: {hand: [Sort Notes], library: [Gray Ogre, Forest], exile: [Hill Giant]}}
    steps:
      - cast: Sort Notes
      - resolve: all
      - expect: {objects: [{card: Gray Ogre, in: exile, counters: {study: 1}}, {card: Hill Giant, in: exile, counters: {study: 0}}]}

  - name: '"that much" is what the other branch states'
    cites: [608.2c]
    given: {alice: {hand: [Wild Ride]}}
    steps:
      - cast: Wild Ride
      - resolve: all
      - expect: {alice: {life: 20}, bob: {life: 17}}

  - name: what could not be chosen was not done
    cites: [608.2c]
    given: {alice: {hand: [Cast Line], library: [Shock, Forest]}}
    steps:
      - cast: Cast Line
      - resolve: all
      - expect: {alice: {life: 22}}

  - name: '"otherwise" takes a card that was left where it is'
    cites: [608.2c]
    given: {alice: {hand: [Open Crate], library: [Forest, Island]}}
    steps:
      - cast: Open Crate
      - {resolve: all, answers: [{may: no}]}
      - expect: {alice: {hand: [Forest], battlefield: 0}}

  - name: but "otherwise" that does something else is about the condition alone
    cites: [608.2c]
    given: {alice: {hand: [Lucky Find], library: [Forest, Island]}}
    steps:
      - cast: Lucky Find
      - {resolve: all, answers: [{may: no}]}
      - expect: {alice: {life: 20, battlefield: 0}}

  - name: a later case does not move the permanent that an earlier one made
    cites: [400.7]
    given: {alice: {hand: [Herd Call], library: [Grizzly Bears, Island]}}
    steps:
      - cast: Herd Call
      - resolve: all
      - expect: {alice: {hand: 0, battlefield: [Grizzly Bears]}}

  - name: declining what may be done instead leaves the usual instruction
    cites: [608.2d]
    given: {alice: {hand: [Undertow]}, bob: {battlefield: [Gray Ogre, Hill Giant]}}
    steps:
      - {cast: Undertow, targets: [Gray Ogre]}
      - {resolve: all, answers: [{may: no}]}
      - expect: {bob: {hand: [Gray Ogre], battlefield: [Hill Giant]}}

  - name: '"them" is whichever cards were looked at'
    cites: [608.2c]
    given: {alice: {hand: [Deep Look]}}
    steps:
      - cast: Deep Look
      - resolve: all
      - expect: {alice: {hand: 1, graveyard: 2, library: 38}}

  - name: what is picked instead is picked from all the cards
    cites: [608.2c, 614.15]
    given: {alice: {battlefield: [Island], hand: [Wider Pick]}}
    steps:
      - cast: Wider Pick
      - resolve: all
      - expect: {alice: {hand: 2, graveyard: 2, library: 37}}

  - name: "\"if it doesn't\" is about the condition"
    cites: [608.2c]
    given: {alice: {battlefield: [Gray Ogre, Hill Giant], hand: [Test of Growth]}}
    steps:
      - {cast: Test of Growth, targets: [Gray Ogre]}
      - resolve: all
      - expect: {alice: {hand: 0}, objects: [{card: Gray Ogre, pt: 3/3}]}

  - name: damage that is dealt at once has one X
    cites: [608.2h]
    given: {alice: {battlefield: [2 Mountain], hand: [Backfire]}, bob: {battlefield: [Hill Giant]}}
    steps:
      - {cast: Backfire, targets: [Hill Giant]}
      - resolve: all
      - expect: {alice: {life: 18}, objects: [{card: Hill Giant, damage: 2}]}

  - name: '"if you do" is not about what another player did'
    cites: [608.2c]
    given: {alice: {hand: [Toll and Gift, Forest]}}
    steps:
      - {cast: Toll and Gift, targets: [bob]}
      - {resolve: all, answers: [{may: no}]}
      - expect: {alice: {life: 20}, bob: {life: 19}}

  - name: a second condition sees the target though the first was false
    cites: [608.2c, 615.1a]
    given: {alice: {battlefield: [Gray Ogre, Mountain], hand: [Stand Guard, Shock]}}
    steps:
      - {cast: Stand Guard, targets: [Gray Ogre]}
      - resolve: all
      - {cast: Shock, targets: [Gray Ogre]}
      - resolve: all
      - expect: {alice: {battlefield: [Gray Ogre, Mountain]}}

  - name: each row of a table sees the exiled card
    cites: [706.3a]
    given: {alice: {hand: [Lucky Theft], library: [Hill Giant, Forest]}}
    steps:
      - cast: Lucky Theft
      - {resolve: all, answers: [{die: 20}]}
      - can: {cast: Hill Giant}

  - name: '"itself" is the source of the damage'
    cites: ['614.9']
    given: {alice: {battlefield: [Hill Giant]}, bob: {hand: [Mirror Guard], battlefield: [Gray Ogre]}}
    steps:
      - attack: [Hill Giant]
      - {cast: Mirror Guard, by: bob, targets: [Hill Giant]}
      - resolve: all
      - goto: main2
      - expect: {alice: {graveyard: [Hill Giant]}, bob: {life: 20}}

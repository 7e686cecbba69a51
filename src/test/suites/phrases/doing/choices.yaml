suite: Choices, coins and dice
cards:
  - {name: Fair Split, mana_cost: "{0}", type_line: Instant, oracle_text: Reveal the top three cards of your library. An opponent separates those cards into two piles. Put one pile into your hand and the other into your graveyard.}
  - {name: Gamble, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Flip a coin. If you win the flip, you gain 3 life. If you lose the flip, you lose 3 life."}
  - {name: Tribal Bane, mana_cost: "{0}", type_line: Sorcery, oracle_text: Choose a creature type. Destroy all creatures that aren't of the chosen type.}
  - {name: Long Odds, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Roll a d20.\n1—9 | You gain 1 life.\n10—20 | Draw a card."}
  - {name: Bold Split, mana_cost: "{0}", type_line: Instant, oracle_text: Reveal the top three cards of your library and separate them into two piles. An opponent chooses one of those piles. Put that pile into your hand and the other into your graveyard.}
scenarios:
  - name: one player makes two piles and the other takes one
    cites: [700.3, 700.3a]
    given: {alice: {hand: [Fair Split], library: [Forest, Island, Swamp, Plains]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cast: Fair Split
      - {resolve: all, answers: [{choose: [Island], by: bob}, {choose: second pile, by: alice}]}
      - expect: {alice: {hand: [Forest, Swamp], graveyard: [Island, Fair Split]}}

  - name: a pile may be empty, and the caster says which opponent picks
    cites: [700.3, 700.3d]
    players: [alice, bob, carol]
    given: {alice: {hand: [Bold Split], library: [Forest, Island, Swamp, Plains]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cast: Bold Split
      - {resolve: all, answers: [{choose: carol}, {choose: [], by: alice}, {choose: first pile, by: carol}]}
      - expect: {alice: {hand: 0, graveyard: 4, library: [Plains]}}

  - name: a coin and a die
    cites: [705.2, 706.3a]
    given: {alice: {hand: [Gamble, Long Odds]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cast: Gamble
      - {resolve: all, answers: [{coin: lose}]}
      - cast: Long Odds
      - {resolve: all, answers: [{die: 10}]}
      - expect: {alice: {life: 17, hand: 1}}

  - name: a chosen type
    cites: [608.2d, 205.3m]
    given:
      alice: {battlefield: [Grizzly Bears, Llanowar Elves], hand: [Tribal Bane]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - cast: Tribal Bane
      - {resolve: all, answers: [{choose: Elf}]}
      - expect: {battlefield: [Llanowar Elves]}

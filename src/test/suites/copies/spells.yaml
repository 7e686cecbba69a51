suite: Copies of spells and abilities
cards:
  - {name: Echo Back, mana_cost: "{0}", type_line: Instant, oracle_text: Copy target instant or sorcery spell. You may choose new targets for the copy.}
  - {name: Echo Body, mana_cost: "{0}", type_line: Instant, oracle_text: Copy target creature spell you control.}
  - {name: Echo Engine, mana_cost: "{2}", type_line: Artifact, oracle_text: "{T}: Copy target activated or triggered ability you control. You may choose new targets for the copy."}
  - {name: Wild Surge, mana_cost: "{X}{R}", type_line: Sorcery, oracle_text: Wild Surge deals X damage to any target.}
  - {name: Two Roads, mana_cost: "{0}", type_line: Instant, oracle_text: "Kicker {0}\nChoose one —\n• Draw a card.\n• You gain 1 life. If this spell was kicked, you gain 4 life instead."}
  - {name: Watcher, mana_cost: "{1}", type_line: Creature — Monk, power: 1, toughness: 1, oracle_text: Prowess}
  - {name: Hail, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Hail deals 1 damage to any target.\nStorm"}
  - {name: Recall, mana_cost: "{0}", type_line: Instant, oracle_text: Return target spell to its owner's hand.}
  - {name: Replay, mana_cost: "{0}", type_line: Sorcery, oracle_text: Exile target instant card from your graveyard. Copy it. You may cast the copy without paying its mana cost.}
  - {name: Growing Ooze, mana_cost: "{G}", type_line: Creature — Ooze, power: 1, toughness: 1, oracle_text: "{0}: Put a +1/+1 counter on this creature."}
scenarios:
  - name: a copy keeps X, belongs to whoever made it, and may be aimed anew
    cites: [707.10, 707.10c]
    given:
      alice: {battlefield: [4 Mountain], hand: [Wild Surge]}
      bob: {battlefield: [Gray Ogre], hand: [Echo Back]}
    steps:
      - {cast: Wild Surge, x: 3, targets: [bob]}
      - {cast: Echo Back, by: bob, targets: [Wild Surge]}
      - {resolve: 1, answers: [{may: yes}, {choose: alice}]}
      - expect: {objects: [{card: Wild Surge, in: stack, of: bob, targets: [alice]}]}
      - resolve: all
      - expect: {alice: {life: 17, graveyard: [Wild Surge]}, bob: {life: 17, graveyard: [Echo Back]}}

  - name: a copy keeps the mode and the kicker, and is not cast
    cites: [707.10, 702.108a]
    given: {alice: {battlefield: [Watcher], hand: [Two Roads, Echo Back]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {cast: Two Roads, with: [kicker], modes: [2]}
      - {cast: Echo Back, targets: [Two Roads]}
      - resolve: all
      - expect: {alice: {life: 28, hand: 0}, objects: [{card: Watcher, pt: 3/3}]}

  - name: a copy that leaves the stack ceases to exist
    cites: [707.10a, 704.5e]
    given: {alice: {battlefield: [Mountain], hand: [Shock, Echo Back, Recall]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {cast: Shock, targets: [bob]}
      - {cast: Echo Back, targets: [Shock]}
      - {resolve: 1, answers: [{may: no}]}
      - {cast: Recall, targets: [{card: Shock, in: stack, nth: 2}]}
      - resolve: all
      - expect: {alice: {hand: 0, graveyard: 3}, bob: {life: 18}}

  - name: a copy of a permanent spell becomes a token
    cites: [707.10f, 608.3f]
    given: {alice: {battlefield: [2 Forest], hand: [Grizzly Bears, Echo Body]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cast: Grizzly Bears
      - {cast: Echo Body, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {objects: [{card: Grizzly Bears, is: token, count: 1}, {card: Grizzly Bears, is-not: token, count: 1}]}

  - name: a copy of an ability has the same source
    cites: [707.10b]
    given:
      alice: {battlefield: [Growing Ooze, {card: Growing Ooze, as: second}, Echo Engine]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - activate: second
      - {activate: Echo Engine, targets: [{ability-of: second}]}
      - resolve: all
      - expect: {objects: [{card: second, pt: 3/3}, {card: Growing Ooze, pt: 1/1}]}

  - name: storm counts every player's earlier spells
    cites: [702.40a]
    given: {alice: {hand: [Ornithopter, Hail]}, bob: {battlefield: [Gray Ogre], hand: [Two Roads]}}
    steps:
      - cast: Ornithopter
      - {cast: Two Roads, by: bob, modes: [1]}
      - resolve: all
      - {cast: Hail, targets: [bob]}
      - {resolve: all, answers: [{may: no}, {may: no}]}
      - expect: {bob: {life: 17}}

  - name: a copy of a card is cast
    cites: [707.12]
    given: {alice: {battlefield: [Watcher], graveyard: [Shock], hand: [Replay]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {cast: Replay, targets: [Shock]}
      - {resolve: all, answers: [{cast: Shock, targets: [bob]}]}
      - expect: {alice: {exile: [Shock], graveyard: [Replay]}, bob: {life: 18}, triggered: {Watcher: 2}}

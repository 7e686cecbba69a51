suite: What is replaced, how often, and what comes of it
cards:
  - {name: Scaled Beast, mana_cost: "{0}", type_line: Creature — Beast, power: "0", toughness: "1", oracle_text: "If a creature would deal combat damage to this creature, prevent that damage and put a +1/+1 counter on this creature."}
  - {name: Long Study, mana_cost: "{0}", type_line: Enchantment, oracle_text: "If you would draw a card, you may put a study counter on this enchantment instead."}
  - {name: Two Thoughts, mana_cost: "{0}", type_line: Sorcery, oracle_text: Draw two cards.}
  - {name: Pinning Bow, mana_cost: "{0}", type_line: Artifact, oracle_text: "{0}: This artifact deals 1 damage to any target. A creature dealt damage this way can't block this turn."}
  - {name: Loyal Shield, mana_cost: "{0}", type_line: Creature — Wall, power: "0", toughness: "4", oracle_text: All damage that would be dealt to you is dealt to this creature instead.}
scenarios:
  - name: a prevention that speaks of a source is followed up for each source
    cites: ["615.5"]
    given: {alice: {battlefield: [Scaled Beast]}, bob: {battlefield: [Hill Giant, Gray Ogre, Grizzly Bears]}}
    steps:
      - attack: [Scaled Beast]
      - block: [{with: Hill Giant, at: Scaled Beast}, {with: Gray Ogre, at: Scaled Beast}]
      - goto: main2
      - expect: {objects: [{card: Scaled Beast, pt: 2/3}]}

  - name: a draw happens if its optional replacement is declined
    cites: [614.1a]
    given: {alice: {battlefield: [Long Study], hand: [Two Thoughts], library: [Forest, Plains]}}
    steps:
      - cast: Two Thoughts
      - resolve: all
        answers: [{may: true}, {may: false}]
      - expect: {alice: {hand: {Forest: 1, Plains: 0}}, objects: [{card: Long Study, counters: {study: 1}}]}

  - name: the creature dealt damage this way is the one that the damage ended up on
    cites: ["614.9"]
    given: {alice: {battlefield: [Pinning Bow, Hill Giant]}, bob: {battlefield: [Loyal Shield, Gray Ogre]}}
    steps:
      - {activate: Pinning Bow, targets: [bob]}
      - resolve: all
      - attack: [Hill Giant]
      - cannot: {block: [{with: Loyal Shield, at: Hill Giant}]}
      - can: {block: [{with: Gray Ogre, at: Hill Giant}]}

suite: Counters, and events of no size
cards:
  - {name: Fatal Word, mana_cost: "{0}", type_line: Instant, oracle_text: Destroy target creature.}
  - {name: Empty Rite, mana_cost: "{X}", type_line: Sorcery, oracle_text: You gain X life. Target player loses X life. Put X +1/+1 counters on target creature.}
  - {name: Empty Blast, mana_cost: "{X}", type_line: Instant, oracle_text: Empty Blast deals X damage to any target.}
  - {name: Drain Charge, mana_cost: "{X}", type_line: Instant, oracle_text: Remove X charge counters from target permanent.}
  - {name: Tally Keeper, mana_cost: "{1}", type_line: Enchantment, oracle_text: "Whenever you gain life, draw a card.\nWhenever an opponent loses life, draw a card.\nWhenever one or more +1/+1 counters are put on a creature, draw a card.\nWhenever a creature is dealt damage, draw a card."}
  - {name: Fading Spark, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature becomes an artifact until end of turn. Fading Spark deals 2 damage to it.}
scenarios:
  - name: a keyword counter gives its keyword
    cites: [122.1b]
    given:
      alice: {battlefield: [{card: Grizzly Bears, counters: {flying: 1}}, Hill Giant]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - attack: [Grizzly Bears, Hill Giant]
      - cannot: {block: [{with: Gray Ogre, at: Grizzly Bears}]}
      - can: {block: [{with: Gray Ogre, at: Hill Giant}]}

  - name: a shield counter stops one destruction or one damage
    cites: [122.1c, 704.5g]
    given:
      alice: {battlefield: [2 Mountain], hand: [Fatal Word, 2 Shock]}
      bob: {battlefield: [Gray Ogre, {card: Grizzly Bears, counters: {shield: 2}}]}
    steps:
      - {cast: Fatal Word, targets: [Grizzly Bears]}
      - resolve: all
      - {cast: Shock, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {objects: [{card: Grizzly Bears, damage: 0, counters: {shield: 0}}]}
      - {cast: Shock, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {bob: {graveyard: [Grizzly Bears]}}

  - name: with X at 0, no life changes hands and no counter is put
    cites: [119.9, 614.7]
    given: {alice: {battlefield: [Tally Keeper, Wastes], hand: [2 Empty Rite]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {cast: Empty Rite, x: 0, targets: [bob, Gray Ogre]}
      - resolve: all
      - expect: {triggered: {Tally Keeper: 0}}
      - {cast: Empty Rite, x: 1, targets: [bob, Gray Ogre]}
      - resolve: all
      - expect: {triggered: {Tally Keeper: 3}}

  - name: 0 damage is no damage, and no counters are removed for 0
    cites: [120.8]
    given:
      alice: {battlefield: [Tally Keeper, Vivid Grove], hand: [Empty Blast, Drain Charge]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - {cast: Empty Blast, x: 0, targets: [Gray Ogre]}
      - {cast: Drain Charge, x: 0, targets: [Vivid Grove]}
      - resolve: all
      - expect: {triggered: {Tally Keeper: 0}, objects: [{card: Vivid Grove, counters: {charge: 2}}]}

  - name: what is no longer a creature is dealt no damage
    cites: [120.1a]
    given: {alice: {hand: [Fading Spark]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {cast: Fading Spark, targets: [Gray Ogre]}
      - resolve: all
      - expect: {objects: [{card: Gray Ogre, damage: 0}]}

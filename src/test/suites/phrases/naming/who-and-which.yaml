suite: Who puts counters, and which creature blocks
cards:
  - {name: Forced Growth, mana_cost: "{0}", type_line: Sorcery, oracle_text: Target opponent puts a +1/+1 counter on each creature you control.}
  - {name: Proud Gardener, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Whenever you put one or more +1/+1 counters on a creature, you gain 2 life."}
  - {name: Stout Defense, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Whenever a creature blocks a red creature, the blocking creature gets +1/+1 until end of turn."}
scenarios:
  - name: the player who is told to put counters is the one who puts them
    cites: ["122.6"]
    given:
      alice: {battlefield: [Proud Gardener, Hill Giant], hand: [Forced Growth]}
      bob: {battlefield: [Proud Gardener, Gray Ogre]}
    steps:
      - {cast: Forced Growth, targets: [bob]}
      - resolve: all
      - expect: {alice: {life: 20}, bob: {life: 22}, objects: [{card: Hill Giant, pt: 4/4}, {card: Gray Ogre, pt: 2/2}]}

  - name: the blocking creature is not the one that was named last
    cites: [509.1g]
    given: {alice: {battlefield: [Hill Giant]}, bob: {battlefield: [Stout Defense, Gray Ogre, Grizzly Bears]}}
    steps:
      - attack: [Hill Giant]
      - block: [{with: Gray Ogre, at: Hill Giant}]
      - resolve: all
      - expect: {objects: [{card: Gray Ogre, pt: 3/3}, {card: Hill Giant, pt: 3/3}, {card: Grizzly Bears, pt: 2/2}]}

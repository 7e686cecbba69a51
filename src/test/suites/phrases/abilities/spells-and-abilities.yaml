suite: What is said of spells is not said of abilities, and the other way round
cards:
  - {name: Slippery Elk, mana_cost: "{0}", type_line: Creature — Elk, power: 2, toughness: 2, oracle_text: This creature can't be the target of spells.}
  - {name: Looming Horror, mana_cost: "{0}", type_line: Creature — Horror, power: 2, toughness: 2, oracle_text: "When you cast this spell, exile target creature."}
  - {name: Banish, mana_cost: "{0}", type_line: Instant, oracle_text: Exile target creature.}
  - {name: Tinker's Lamp, mana_cost: "{0}", type_line: Artifact, oracle_text: "{T}: Add {C}. Spend this mana only to activate abilities."}
  - {name: Gift of Care, mana_cost: "{0}", type_line: Enchantment, oracle_text: 'Creatures you control have "{1}: You gain 1 life."'}
  - {name: Toll, mana_cost: "{0}", type_line: Instant, oracle_text: "You lose 3 life unless you pay {1}."}
scenarios:
  - name: the ability of a spell may target what spells cannot
    cites: [113.7, 115.1d]
    given: {alice: {hand: [Banish, Looming Horror]}, bob: {battlefield: [Slippery Elk, Gray Ogre, Hill Giant]}}
    steps:
      - cannot: {cast: Banish, targets: [Slippery Elk]}
      - {cast: Looming Horror, answers: [{choose: Slippery Elk}]}
      - resolve: all
      - expect: {bob: {exile: [Slippery Elk]}}

  - name: mana for abilities pays for that of a nameless permanent, and for no other cost
    cites: [106.6, 708.2a]
    given: {alice: {battlefield: [Tinker's Lamp, Gift of Care, {card: Gray Ogre, face-down: true, as: it}], hand: [Toll]}}
    steps:
      - cast: Toll
      - resolve: all
      - expect: {alice: {life: 17}}
      - activate: it
      - resolve: all
      - expect: {alice: {life: 18}}

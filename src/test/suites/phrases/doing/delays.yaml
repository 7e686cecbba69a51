suite: Durations, and delayed and reflexive triggers
cards:
  - {name: Long Guard, mana_cost: "{0}", type_line: Instant, oracle_text: "Until your next turn, target creature gets +0/+3."}
  - {name: Cell, mana_cost: "{0}", type_line: Enchantment, oracle_text: "When this enchantment enters, exile target creature until this enchantment leaves the battlefield."}
  - {name: Hurl, mana_cost: "{0}", type_line: Sorcery, oracle_text: "You may sacrifice a creature. When you do, Hurl deals 2 damage to any target."}
scenarios:
  - name: until your next turn
    cites: [611.2a]
    given: {alice: {hand: [Long Guard]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {cast: Long Guard, targets: [Gray Ogre]}
      - goto: {turn: 2, step: end}
      - expect: {objects: [{card: Gray Ogre, pt: 2/5}]}
      - goto: upkeep
      - expect: {objects: [{card: Gray Ogre, pt: 2/2}]}

  - name: an exile that would end at once does not happen
    cites: [610.3b]
    given: {alice: {hand: [Cell]}, bob: {battlefield: [{card: Gray Ogre, tapped: true}]}}
    steps:
      - cast: Cell
      - resolve: 1
      - {move: [Cell], to: graveyard}
      - resolve: all
      - expect: {objects: [{card: Gray Ogre, tapped: true}]}

  - name: "\"when you do\" is a trigger of its own"
    cites: [603.12]
    given: {alice: {battlefield: [Grizzly Bears], hand: [Hurl]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cast: Hurl
      - {resolve: 1, answers: [{choose: bob}]}
      - expect: {stack: 1, alice: {battlefield: 0}, bob: {life: 20}}
      - resolve: all
      - expect: {bob: {life: 18}}

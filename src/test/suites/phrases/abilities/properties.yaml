suite: What objects get, lose and become
cards:
  - {name: Toadify, mana_cost: "{0}", type_line: Instant, oracle_text: "Until end of turn, target creature loses all abilities and becomes a blue Frog with base power and toughness 1/1."}
  - {name: Living Field, type_line: Land, oracle_text: "{0}: This land becomes a 3/3 green Elemental creature with trample until end of turn. It's still a land."}
  - {name: Knack, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature gains your choice of flying or lifelink until end of turn.}
scenarios:
  - name: abilities, color, type and size are replaced, and counters stay
    cites: [613.1d, 613.1e, 613.1f, 613.4b]
    given:
      alice: {battlefield: [{card: Ornithopter, counters: {+1/+1: 1}}], hand: [Toadify]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - {cast: Toadify, targets: [Ornithopter]}
      - resolve: all
      - expect: {objects: [{card: Ornithopter, pt: 2/2, is: [blue, Frog, Artifact], is-not: Thopter, lacks: flying}]}

  - name: a land becomes a creature as well
    cites: [205.1b]
    given: {alice: {battlefield: [Living Field]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - activate: Living Field
      - resolve: all
      - expect: {objects: [{card: Living Field, pt: 3/3, is: [Land, Elemental, green], has: trample}]}

  - name: one of two keywords
    cites: [608.2d]
    given: {alice: {hand: [Knack]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {cast: Knack, targets: [Gray Ogre]}
      - {resolve: all, answers: [{choose: lifelink}]}
      - expect: {objects: [{card: Gray Ogre, has: lifelink, lacks: flying}]}

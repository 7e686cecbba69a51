suite: Mana of an undefined type
scenarios:
  - name: Meteor Crater makes nothing without a colored permanent
    cites: [106.5]
    given:
      alice: {battlefield: [Meteor Crater, Ornithopter, Forest]}
      bob: {battlefield: [Grizzly Bears]}
    steps:
      - tap: Meteor Crater
      - expect:
          alice: {pool: none}
          objects: [{card: Meteor Crater, tapped: true}]

  - name: one colored permanent defines the type
    cites: [106.5]
    given:
      alice: {battlefield: [Meteor Crater, Ornithopter, Gray Ogre]}
      bob: {battlefield: [Grizzly Bears]}
    steps:
      - cannot: {tap: Meteor Crater, mana: G}
      - tap: Meteor Crater
      - expect: {alice: {pool: R}}

  - name: no mana is not doubled, not turned black, and triggers nothing
    cites: [106.5, 106.12a, 106.12b]
    given:
      alice: {battlefield: [Meteor Crater]}
      bob: {battlefield: [Contamination, Mana Reflection, Mana Flare, Manabarbs]}
    steps:
      - tap: Meteor Crater
      - expect:
          alice: {pool: none}
          stack: 0

  - name: a Fellwar Stone that faces only colorless lands pays for nothing
    cites: [106.5]
    given:
      alice: {battlefield: [Fellwar Stone], hand: [Bonesplitter]}
      bob: {battlefield: [Wastes, Radiant Fountain, Llanowar Elves]}
    steps:
      - cannot: {cast: Bonesplitter}
      - tap: Fellwar Stone
      - expect: {alice: {pool: none}}

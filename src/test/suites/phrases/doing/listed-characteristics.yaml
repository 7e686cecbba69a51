suite: What an effect says that a permanent is, or is without, as it comes to be
cards:
  - {name: Hollow Rite, mana_cost: "{0}", type_line: Sorcery, oracle_text: Return target creature card from your graveyard to the battlefield. It loses all abilities and gains flying.}
  - {name: Drowsy Healer, mana_cost: "{0}", type_line: Creature — Cleric, power: 1, toughness: 1, oracle_text: "Vigilance\nThis creature enters tapped.\nWhen this creature enters, you gain 5 life."}
  - {name: Stubborn Imp, mana_cost: "{0}", type_line: Creature — Imp, power: 1, toughness: 1, oracle_text: "When this creature enters, you gain 5 life.\nWhen this creature dies, return it to the battlefield under its owner's control and it loses all abilities."}
  - {name: Sky Watch, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Whenever a creature with flying enters, you gain 1 life."}
  - {name: Planting, mana_cost: "{0}", type_line: Sorcery, oracle_text: Return target creature card from your graveyard to the battlefield face down. It's a Forest land.}
  - {name: Refit, mana_cost: "{0}", type_line: Instant, oracle_text: Turn target creature face down. It's a 1/4 Robot artifact creature.}
  - {name: Unmask, mana_cost: "{0}", type_line: Instant, oracle_text: Turn target face-down permanent face up.}
  - {name: Mask, mana_cost: "{0}", type_line: Instant, oracle_text: Turn target creature face down.}
  - {name: Twin, mana_cost: "{0}", type_line: Instant, oracle_text: Create a token that's a copy of target permanent.}
  - {name: Brood, mana_cost: "{0}", type_line: Instant, oracle_text: 'Create two 1/1 colorless Scion creature tokens. Those tokens have "When this token enters, you gain 1 life."'}
  - {name: Everything, mana_cost: "{0}", type_line: Creature — Illusion, power: 1, toughness: 1, oracle_text: Everything is every creature type.}
  - {name: Goblin Call, mana_cost: "{0}", type_line: Sorcery, oracle_text: Return all Goblin cards from your graveyard to your hand.}
scenarios:
  - name: it enters without the abilities that it loses, and gains others afterwards
    cites: [611.2e, 614.12]
    given: {alice: {hand: [Hollow Rite], battlefield: [Sky Watch, Hill Giant], graveyard: [Drowsy Healer]}}
    steps:
      - {cast: Hollow Rite, targets: [Drowsy Healer]}
      - resolve: all
      - expect: {alice: {life: 20}, objects: [{card: Drowsy Healer, tapped: false, has: flying, lacks: vigilance}, {card: Hill Giant, lacks: flying}]}

  - name: so does a creature that returns itself
    cites: [611.2e]
    given: {alice: {battlefield: [Stubborn Imp, Hill Giant]}}
    steps:
      - {move: Stubborn Imp, to: graveyard}
      - resolve: all
      - expect: {alice: {life: 20}, battlefield: {Stubborn Imp: 1}}

  - name: what it is put face down as is all that it is, until it is turned face up
    cites: [708.2, 708.8, 305.6]
    given: {alice: {hand: [Planting, Unmask, Mask], battlefield: [Hill Giant], graveyard: [{card: Gray Ogre, as: it}]}}
    steps:
      - {cast: Planting, targets: [it]}
      - resolve: all
      - expect: {objects: [{card: it, is: [Forest, Land, face-down], is-not: Creature}]}
      - {activate: it}
      - expect: {alice: {pool: G}}
      - {cast: Unmask, targets: [it]}
      - resolve: all
      - expect: {objects: [{card: it, is: Ogre, is-not: Land}]}
      - {cast: Mask, targets: [it]}
      - resolve: all
      - expect: {objects: [{card: it, pt: 2/2, is-not: Land}]}

  - name: what it is turned face down as is copied, and ends when it is turned face up
    cites: [708.2, 707.2, 708.8]
    given: {alice: {hand: [Refit, Twin, Unmask], battlefield: [{card: Hill Giant, as: it}, Gray Ogre]}}
    steps:
      - {cast: Refit, targets: [it]}
      - resolve: all
      - {cast: Twin, targets: [it]}
      - resolve: all
      - {cast: Unmask, targets: [it]}
      - resolve: all
      - expect: {objects: [{card: it, pt: 3/3, is-not: Artifact}, {pt: 1/4, is: [token, Robot, Artifact], is-not: face-down}]}

  - name: what is face down already stays as it is
    cites: [708.2b]
    given: {alice: {hand: [Refit], battlefield: [{card: Hill Giant, face-down: true, as: it}, Gray Ogre]}}
    steps:
      - {cast: Refit, targets: [it]}
      - resolve: all
      - expect: {objects: [{card: it, pt: 2/2, is-not: Artifact}]}

  - name: what "those tokens" have is copied
    cites: [111.3]
    given: {alice: {hand: [Brood, Twin], battlefield: [Gray Ogre]}}
    steps:
      - cast: Brood
      - resolve: all
      - {cast: Twin, targets: [Scion]}
      - resolve: all
      - expect: {alice: {life: 23}}

  - name: a card that is every creature type is so in every zone
    cites: [604.3]
    given: {alice: {hand: [Goblin Call], graveyard: [Everything, Gray Ogre]}}
    steps:
      - cast: Goblin Call
      - resolve: all
      - expect: {alice: {hand: [Everything]}}

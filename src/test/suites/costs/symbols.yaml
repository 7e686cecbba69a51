suite: Hybrid, Phyrexian and snow mana, and mana with strings attached
cards:
  - {name: Moss Knight, mana_cost: "{G/W}{G/W}", type_line: Creature — Knight, power: 2, toughness: 2}
  - {name: Dear Lesson, mana_cost: "{2/B}{2/B}", type_line: Sorcery, oracle_text: Draw a card.}
  - {name: Oil Hound, mana_cost: "{1}{B/P}{B/P}", type_line: Artifact Creature — Dog, power: 3, toughness: 3}
  - {name: Oil Sprite, mana_cost: "{G/U/P}", type_line: Creature — Faerie, power: 1, toughness: 1}
  - {name: Frost Idol, mana_cost: "{S}", type_line: Artifact}
  - {name: Frozen Wood, type_line: Snow Land, oracle_text: "{T}: Add {G}."}
  - {name: Tinker, mana_cost: "{1}", type_line: Creature — Gnome, power: 1, toughness: 1, oracle_text: "Artifact spells you cast cost {1} less to cast."}
  - {name: Void Mite, mana_cost: "{C}", type_line: Creature — Eldrazi, power: 1, toughness: 1}
  - {name: Workbench, type_line: Land, oracle_text: "{T}: Add {C}{C}. Spend this mana only to cast artifact spells."}
  - {name: Deep Well, mana_cost: "{1}{G}", type_line: Enchantment, oracle_text: You don't lose unspent green mana as steps and phases end.}
scenarios:
  - name: a hybrid symbol takes either color, and the card is both
    cites: [107.4e]
    given: {alice: {battlefield: [Forest, Plains, Island], hand: [Moss Knight]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cannot: {cast: Moss Knight, pay: [Forest, Island]}
      - cast: Moss Knight
      - resolve: all
      - expect: {objects: [{card: Moss Knight, is: [green, white], mana-value: 2}, {card: Island, tapped: false}]}

  - name: a monocolored hybrid symbol takes its color or two of anything
    cites: [107.4e, 202.3f]
    given: {alice: {battlefield: [Swamp, 2 Forest], hand: [Dear Lesson]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cannot: {cast: Dear Lesson, pay: [Swamp, Forest]}
      - cast: Dear Lesson
      - expect: {objects: [{card: Dear Lesson, in: stack, mana-value: 4}, {card: Forest, tapped: true, count: 2}]}

  - name: each Phyrexian symbol takes its color or 2 life
    cites: [107.4f, 202.3g]
    given: {alice: {battlefield: [3 Swamp], hand: [2 Oil Hound]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {cast: Oil Hound, life: 2}
      - resolve: all
      - expect: {alice: {life: 16}, objects: [{card: Swamp, tapped: true, count: 1}, {card: Oil Hound, is: black, mana-value: 3}]}
      - cast: Oil Hound
      - expect: {alice: {life: 14}}

  - name: life that a player does not have pays for nothing
    cites: [107.4f, 119.4]
    given: {alice: {life: 3, battlefield: [Wastes], hand: [Oil Hound, Oil Sprite]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cannot: {cast: Oil Hound}
      - cast: Oil Sprite
      - resolve: all
      - expect: {alice: {life: 1}, objects: [{card: Oil Sprite, is: [green, blue]}]}

  - name: a snow symbol needs a snow source, and is not reduced
    cites: [107.4h]
    given: {alice: {battlefield: [Tinker, Forest], hand: [Frost Idol, Frozen Wood]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cannot: {cast: Frost Idol}
      - play: Frozen Wood
      - cast: Frost Idol
      - expect: {objects: [{card: Frozen Wood, tapped: true}, {card: Forest, tapped: false}]}

  - name: a colorless symbol takes no colored mana
    cites: [107.4c]
    given: {alice: {battlefield: [Forest], hand: [Void Mite, Wastes]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cannot: {cast: Void Mite}
      - play: Wastes
      - can: {cast: Void Mite}

  - name: restricted mana pays only for what it names, even when doubled
    cites: [106.6, 106.6a]
    given:
      alice: {battlefield: [Workbench, Mana Reflection], hand: [Void Mite, Walking Ballista]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - tap: Workbench
      - expect: {alice: {pool: CCCC}}
      - cannot: {cast: Void Mite}
      - {cast: Walking Ballista, x: 2}
      - resolve: all
      - cannot: {activate: Walking Ballista, ability: "{4}"}
      - expect: {objects: [{card: Walking Ballista, pt: 2/2}]}

  - name: an effect keeps one color of mana from step to step
    cites: [106.4, 500.5]
    given: {alice: {pool: GGR, battlefield: [Deep Well]}, bob: {pool: G}}
    steps:
      - goto: end
      - expect: {alice: {pool: GG}, bob: {pool: none}}

suite: What a permanent could produce
scenarios:
  - name: Exotic Orchard offers the colors of an opponent's lands
    cites: [106.7]
    given:
      alice: {battlefield: [Exotic Orchard, Plains]}
      bob: {battlefield: [Island, Mountain, Wastes, Llanowar Elves]}
    steps:
      - expect: {objects: [{card: Exotic Orchard, could-produce: UR}]}
      - cannot: {tap: Exotic Orchard, mana: G}
      - tap: Exotic Orchard
        mana: R
      - expect: {alice: {pool: R}}

  - name: colorless is a type for Reflecting Pool, but no color for Fellwar Stone
    cites: [106.7, 106.1b]
    given:
      alice: {battlefield: [Reflecting Pool, Wastes, Swamp]}
      bob: {battlefield: [Fellwar Stone]}
    steps:
      - expect:
          objects:
            - {card: Reflecting Pool, could-produce: BC}
            - {card: Fellwar Stone, could-produce: B}

  - name: costs are ignored, even one that cannot be paid
    cites: [106.7]
    given:
      alice: {battlefield: [Reflecting Pool, {card: Vivid Grove, tapped: true, counters: {charge: 0}}]}
    steps:
      - expect: {objects: [{card: Reflecting Pool, could-produce: WUBRG}]}
      - tap: Reflecting Pool
        mana: U
      - expect: {alice: {pool: U}}

  - name: a restriction on spending is not passed on
    cites: [106.7, 106.6]
    given:
      alice: {battlefield: [Reflecting Pool, Ancient Ziggurat], hand: [Lightning Bolt]}
    steps:
      - cannot: {cast: Lightning Bolt, targets: [bob], pay: [Ancient Ziggurat]}
      - cast: Lightning Bolt
        targets: [bob]
        pay: [{tap: Reflecting Pool, mana: R}]
      - resolve: all
      - expect: {bob: {life: 17}}

  - name: only what the ability would make right now counts
    cites: [106.7]
    given:
      alice: {battlefield: [River of Tears], hand: [Wastes]}
      bob: {battlefield: [Exotic Orchard]}
    steps:
      - expect: {objects: [{card: Exotic Orchard, could-produce: U}]}
      - play: Wastes
      - expect: {objects: [{card: Exotic Orchard, could-produce: B}]}

  - name: a Cradle with no creatures could produce nothing
    cites: [106.7]
    given:
      alice: {battlefield: [Gaea's Cradle, Reflecting Pool], hand: [Ornithopter]}
      bob: {battlefield: [Grizzly Bears]}
    steps:
      - expect: {objects: [{card: Reflecting Pool, could-produce: none}]}
      - cast: Ornithopter
      - resolve: all
      - expect: {objects: [{card: Reflecting Pool, could-produce: G}]}

  - name: lands that only refer to each other make nothing
    cites: [106.7]
    given:
      alice: {battlefield: [Exotic Orchard, Llanowar Elves]}
      bob: {battlefield: [Exotic Orchard, 2 Reflecting Pool]}
    steps:
      - expect:
          objects:
            - {card: Exotic Orchard, could-produce: none, count: 2}
            - {card: Reflecting Pool, could-produce: none, count: 2}
      - tap: {card: Exotic Orchard, of: alice}
      - expect: {alice: {pool: none}}

  - name: one Forest feeds the whole circle, and stops when it leaves
    cites: [106.7]
    given:
      alice: {battlefield: [Exotic Orchard, Forest]}
      bob: {battlefield: [Exotic Orchard, Reflecting Pool]}
    steps:
      - expect:
          objects:
            - {card: Exotic Orchard, could-produce: G, count: 2}
            - {card: Reflecting Pool, could-produce: G}
      - move: [Forest]
        to: hand
      - expect:
          objects:
            - {card: Exotic Orchard, could-produce: none, count: 2}
            - {card: Reflecting Pool, could-produce: none}

  - name: a replacement effect changes what a land could produce
    cites: [106.7, 106.12b]
    given:
      alice: {battlefield: [Fellwar Stone, Contamination]}
      bob: {battlefield: [Forest, Island]}
    steps:
      - tap: Fellwar Stone
      - expect:
          alice: {pool: B}
          objects: [{card: Forest, could-produce: B}]

  - name: replacement effects count in every order
    cites: [106.7, 616.1]
    given:
      alice: {battlefield: [Fellwar Stone, Contamination, Naked Singularity, Ritual of Subdual]}
      bob: {battlefield: [Plains]}
    steps:
      - expect:
          objects:
            - {card: Plains, could-produce: BRC}
            - {card: Fellwar Stone, could-produce: BR}

  - name: a replacement effect does not start a circle that makes nothing
    cites: [106.7, 106.12b]
    given:
      alice: {battlefield: [2 Reflecting Pool, Contamination]}
    steps:
      - expect: {objects: [{card: Reflecting Pool, could-produce: none, count: 2}]}

  - name: a triggered bonus is not the land's mana
    cites: [106.7]
    given:
      alice: {battlefield: [Exotic Orchard]}
      bob: {battlefield: [Island, {card: Wild Growth, attached-to: Island}]}
    steps:
      - expect:
          objects:
            - {card: Island, could-produce: U}
            - {card: Exotic Orchard, could-produce: U}

  - name: land types that effects give and take count
    cites: [106.7, 305.7]
    given:
      alice: {battlefield: [Fellwar Stone], hand: [Blood Moon]}
      bob: {battlefield: ["Urborg, Tomb of Yawgmoth", Island]}
    steps:
      - expect: {objects: [{card: Fellwar Stone, could-produce: UB}]}
      - move: [Blood Moon]
        to: battlefield
      - expect: {objects: [{card: Fellwar Stone, could-produce: UR}]}

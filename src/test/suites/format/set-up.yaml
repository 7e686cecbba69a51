suite: "Format: setting up and naming"
rules: [props.drl]
scenarios:
  - name: the defaults
    steps:
      - expect:
          turn: 1
          step: main1
          active: alice
          stack: 0
          draw: false
          alice: {life: 20, pool: none, hand: 0, library: [40 Wastes], lost: false, won: false}
  - name: what players are given
    players: [ann, ben]
    start: {turn: 4, step: main2, active: ben}
    given:
      ben: {life: 7, pool: "{C}{G}{G}", counters: {poison: 2}, lands-played: 1, hand: [Forest], library: [Cub, 2 Zap]}
    steps:
      - expect:
          turn: 4
          step: main2
          active: ben
          ben: {life: 7, pool: GGC, counters: {poison: 2, energy: 0}, library: {top: [Cub, Zap]}}
      - cannot: {play: Forest}
  - name: how permanents stand
    given:
      alice:
        battlefield:
          - {card: Cub, as: worn, tapped: true, damage: 1, counters: {+1/+1: 1}, owner: bob}
          - {card: Blade, attached-to: worn}
          - {card: Dawn, face: Dusk}
    steps:
      - expect:
          objects:
            - {card: worn, of: alice, pt: 4/3, tapped: true, damage: 1, is: [Creature, bear, green], is-not: [token, red]}
            - {card: Blade, attached-to: Cub, tapped: false, mana-value: 1}
            - {card: Dusk, could-produce: B}
      - {move: [worn], to: graveyard}
      - expect: {bob: {graveyard: [worn]}, alice: {battlefield: {Dawn: 0, Dawn // Dusk: 1}}}
  - name: permanents enter with their counters and choices, and trigger nothing
    given:
      answers: [{choose: red}]
      alice: {battlefield: [Greeter, Banner, Seedling, {card: Seedling, counters: {+1/+1: 5}}]}
    steps:
      - tap: Banner
      - expect:
          alice: {pool: R}
          triggered: {Greeter: 0}
          objects: [{card: Seedling, nth: 1, pt: 2/3}, {card: Seedling, nth: 2, pt: 5/6}]
  - name: state-based actions follow the set-up
    given:
      alice: {battlefield: [{card: Cub, damage: 2}, Cub]}
    steps:
      - expect: {alice: {battlefield: 1, graveyard: [Cub]}}
  - name: a token answers to two names, and a card not to its subtype
    given:
      alice:
        battlefield: [Cub, {card: Cub, token: true}, {token: 1/1 white Soldier creature with lifelink, count: 2}, {token: Treasure}]
    steps:
      - expect:
          battlefield: {Soldier: 2, soldier token: 2, Treasure: 1, CUB: 2, Bear: 0}
          objects: [{card: Soldier, has: [lifelink], lacks: [flying], is: [token, white], count: 2}, {card: Cub, is: [token], count: 1}]
  - name: a name means the oldest object for which the step is legal
    given:
      bob: {battlefield: [Forest]}
      alice:
        hand: [Forest]
        battlefield: [{card: Forest, tapped: true}, {card: Forest, as: second}, {card: Forest, as: third}]
    steps:
      - tap: Forest
      - expect: {objects: [{card: second, tapped: true}, {card: third, tapped: false}, {of: bob, tapped: false}]}
      - play: Forest
      - expect: {alice: {battlefield: 4}}
  - name: a permanent is older than the cards in other zones
    given:
      alice: {hand: [Cub], battlefield: [Cub]}
    steps:
      - {move: [Cub], to: graveyard}
      - expect: {alice: {hand: 1, battlefield: 0}}
  - name: a reference map narrows a name down
    given:
      alice: {battlefield: [Cub, Mountain], hand: [Zap]}
      bob: {battlefield: [Cub, {card: Cub, as: meant}, Cub]}
    steps:
      - {cast: Zap, targets: [{card: Cub, of: bob, in: battlefield, nth: 2}]}
      - expect: {objects: [{card: Zap, in: stack, targets: [meant]}]}
  - name: a label in another letter case does not hide the card's name
    given:
      alice: {battlefield: [{card: Forest, as: forest}, Forest]}
    steps:
      - expect: {battlefield: {Forest: 2, forest: 1}}
  - name: an ability on the stack goes by its source, and ability-of is the topmost
    given:
      alice: {battlefield: [Dial], pool: CCC, hand: [Charm]}
    steps:
      - {activate: Dial, ability: GAIN 1}
      - {activate: Dial, ability: "{2}"}
      - cast: Charm
      - expect: {stack: [2 Dial, Charm]}
      - expect: {stack: {top: [Charm, {ability-of: Dial}, Dial]}}
      - resolve: 2
      - expect: {alice: {life: 23, hand: 1}}
  - name: a name with a comma needs no quotes
    given:
      alice: {hand: [Hawk, the Swift, Cub], pool: WW}
    steps:
      - {cast: Hawk, the Swift}
      - expect: {stack: {Hawk, the Swift: 1}, alice: {hand: [Cub]}}

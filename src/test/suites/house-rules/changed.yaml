suite: House rules in place of built-in ones
rules: [changed.drl]
cards:
  - {name: Big Shelf, mana_cost: "{0}", type_line: Artifact, oracle_text: You have no maximum hand size.}
  - {name: Brief Might, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature gets +1/+1 until end of turn.}
scenarios:
  - name: starting life, the opening hand and a free mulligan
    start: {turn: 0}
    given:
      answers: [{may: no, by: alice}, {may: no, by: bob}, {may: no, by: bob}]
    steps:
      - expect: {alice: {life: 30, hand: 6}, bob: {life: 30, hand: 5}}

  - name: a life total that the position states is kept
    start: {turn: 0}
    given: {bob: {life: 12}}
    steps:
      - expect: {alice: {life: 30}, bob: {life: 12}}

  - name: cards read the starting life total, also in a game that is under way
    given: {alice: {hand: [Life Gauge]}}
    steps:
      - cast: Life Gauge
      - resolve: all
      - expect: {alice: {life: 50}}

  - name: two cards a turn and a hand of nine, which effects still change
    given:
      alice: {hand: [11 Forest]}
      bob: {hand: [11 Island], battlefield: [Big Shelf]}
    steps:
      - goto: {turn: 3, step: upkeep}
      - expect: {alice: {hand: 9, graveyard: 2}, bob: {hand: 13}}

  - name: twelve poison counters do not lose, and fifteen do
    players: [alice, bob, carol]
    given: {bob: {counters: {poison: 12}}, carol: {counters: {poison: 15}}}
    steps:
      - expect: {bob: {lost: false}, carol: {lost: true}}

  - name: an empty library costs life once for each check
    given: {bob: {library: []}}
    steps:
      - goto: {turn: 2, step: end}
      - expect: {bob: {life: 15, lost: false}}
      - goto: {turn: 4, step: end}
      - expect: {bob: {life: 10, lost: false}}

  - name: no legend rule, commander tax or commander damage
    given:
      alice:
        battlefield: [Plains, "Isamaru, Hound of Konda"]
        command: [{card: "Isamaru, Hound of Konda", commander: true, times-cast: 2, as: chief}]
      bob: {commander-damage: {chief: 21}}
    steps:
      - cast: chief
      - resolve: all
      - expect: {alice: {battlefield: 3}, bob: {lost: false}}

  - name: a tapped creature blocks, and damage stays while effects end
    given:
      alice: {battlefield: [Grizzly Bears], hand: [Brief Might]}
      bob: {battlefield: [{card: Craw Wurm, tapped: true}, {card: Gray Ogre, damage: 1}]}
    steps:
      - {cast: Brief Might, targets: [Craw Wurm]}
      - resolve: all
      - attack: [Grizzly Bears]
      - block: [{with: Craw Wurm, at: Grizzly Bears}]
      - goto: {turn: 2, step: main1}
      - expect: {objects: [{card: Craw Wurm, damage: 2, pt: 6/4}, {card: Gray Ogre, damage: 0}]}

  - name: a creature card is played as the land for the turn
    given: {alice: {hand: [Craw Wurm, Forest]}}
    steps:
      - play: Craw Wurm
      - cannot: {play: Forest, because: 305.2}

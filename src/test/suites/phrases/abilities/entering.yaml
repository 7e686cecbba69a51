suite: How permanents enter
cards:
  - {name: Border Camp, type_line: Land, oracle_text: "This land enters tapped unless you control a Forest.\n{T}: Add {W}."}
  - {name: Costly Ford, type_line: Land, oracle_text: "As this land enters, you may pay 2 life. If you don't, it enters tapped.\n{T}: Add {U}."}
  - {name: Gatekeeper, mana_cost: "{W}", type_line: Creature — Soldier, power: 1, toughness: 1, oracle_text: "Creatures your opponents control enter tapped.\nEach other creature you control enters with an additional +1/+1 counter on it."}
scenarios:
  - name: a land that enters at the same time does not count
    cites: [614.12, 614.1d]
    given:
      alice: {hand: [Forest, {card: Border Camp, as: early}, {card: Border Camp, as: late}]}
      bob: {battlefield: [Forest]}
    steps:
      - {move: [{card: Forest, in: hand}, early], to: battlefield}
      - play: late
      - expect: {objects: [{card: early, tapped: true}, {card: late, tapped: false}]}

  - name: a payment as it enters
    cites: [614.1c, 119.4]
    given: {alice: {life: 3, hand: [2 Costly Ford]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - play: Costly Ford
      - {move: [Costly Ford], to: battlefield}
      - expect: {alice: {life: 1}, objects: [{card: Costly Ford, tapped: true, count: 1}]}

  - name: one permanent changes how others enter
    cites: [614.1d]
    given: {alice: {battlefield: [Gatekeeper], hand: [Grizzly Bears]}, bob: {hand: [Hill Giant]}}
    steps:
      - {move: [Grizzly Bears, Hill Giant], to: battlefield}
      - expect: {objects: [{card: Grizzly Bears, pt: 3/3, tapped: false}, {card: Hill Giant, pt: 3/3, tapped: true}]}

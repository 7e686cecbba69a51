suite: The word "target"
cards:
  - {name: Lull, mana_cost: "{0}", type_line: Instant, oracle_text: Tap up to two target creatures.}
  - {name: Tip Scales, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature gets +1/+1 until end of turn. Another target creature gets -1/-1 until end of turn.}
  - {name: Jab, mana_cost: "{0}", type_line: Instant, oracle_text: Jab deals 1 damage to target opponent or planeswalker.}
scenarios:
  - name: "\"up to two\" allows none, but not the same one twice"
    cites: [115.3, 115.6]
    given: {alice: {battlefield: [Grizzly Bears, Hill Giant], hand: [Lull]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - can: {cast: Lull, targets: []}
      - cannot: {cast: Lull, targets: [Gray Ogre, Gray Ogre]}
      - {cast: Lull, targets: [Gray Ogre, Grizzly Bears]}
      - resolve: all
      - expect: {objects: [{tapped: true, count: 2}]}

  - name: "\"another target\" differs, and one legal target is enough to resolve"
    cites: [115.3, 608.2b]
    given: {alice: {battlefield: [Grizzly Bears], hand: [Tip Scales]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cannot: {cast: Tip Scales, targets: [Grizzly Bears, Grizzly Bears]}
      - {cast: Tip Scales, targets: [Grizzly Bears, Gray Ogre]}
      - {move: [Grizzly Bears], to: hand}
      - resolve: all
      - expect: {objects: [{card: Gray Ogre, pt: 1/1}]}

  - name: a player of a kind
    cites: [115.1]
    given: {alice: {hand: [Jab]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cannot: {cast: Jab, targets: [alice]}
      - cannot: {cast: Jab, targets: [Gray Ogre]}
      - can: {cast: Jab, targets: [bob]}

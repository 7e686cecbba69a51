suite: The built-in cards that change how often abilities trigger
scenarios:
  - name: Panharmonicon doubles for artifacts and creatures that enter, and nothing else
    cites: [603.2d]
    given:
      alice: {battlefield: [Panharmonicon], hand: [Thragtusk, Ichor Wellspring, Radiant Fountain]}
    steps:
      - {move: [Thragtusk, Ichor Wellspring, Radiant Fountain], to: battlefield}
      - expect: {triggered: {Thragtusk: 2, Ichor Wellspring: 2, Radiant Fountain: 1}}
      - {move: [Thragtusk], to: graveyard}
      - expect: {triggered: {Thragtusk: 3}}

  - name: Yarok doubles for any permanent that enters, for its controller only
    cites: [603.2d]
    given:
      alice: {battlefield: ["Yarok, the Desecrated"], hand: [Rest in Peace]}
      bob: {hand: [Radiant Fountain]}
    steps:
      - {move: [Rest in Peace, Radiant Fountain], to: battlefield}
      - expect: {triggered: {Rest in Peace: 2, Radiant Fountain: 1}}

  - name: Elesh Norn doubles yours and stops theirs, but not their replacement effects
    cites: [603.2d]
    given:
      alice: {battlefield: ["Elesh Norn, Mother of Machines", Soul Warden]}
      bob: {battlefield: [Soul Warden, Panharmonicon], hand: [Thragtusk, Vivid Grove]}
    steps:
      - {move: [Thragtusk, Vivid Grove], to: battlefield}
      - resolve: all
      - expect: {alice: {life: 22}, bob: {life: 20}, objects: [{card: Vivid Grove, counters: {charge: 2}}]}
      - {move: [Thragtusk], to: hand}
      - expect: {stack: [Thragtusk]}

  - name: Teysa doubles for a creature that dies, not for one that is exiled or an artifact
    cites: [603.2d, 700.4]
    given:
      alice: {battlefield: [Teysa Karlov, Thragtusk, Circuit Mender, Ichor Wellspring]}
    steps:
      - {move: [Thragtusk, Ichor Wellspring], to: graveyard}
      - {move: [Circuit Mender], to: exile}
      - expect: {triggered: {Thragtusk: 2, Ichor Wellspring: 1, Circuit Mender: 1}}

  - name: Teysa gives your creature tokens vigilance and lifelink
    cites: [613.1f]
    given:
      alice: {battlefield: [Teysa Karlov, {token: 1/1 white Soldier creature}, {token: Treasure}]}
      bob: {battlefield: [{token: 3/3 green Beast creature}]}
    steps:
      - expect: {objects: [{card: Soldier, has: [vigilance, lifelink]}, {has: lifelink, count: 1}]}

  - name: Torpor Orb stops what creatures entering would trigger, landfall too
    cites: [603.2]
    given:
      alice: {battlefield: [Jaddi Offshoot, Soul Warden], hand: [Dryad Arbor, Forest]}
      bob: {battlefield: [Torpor Orb]}
    steps:
      - {move: [Dryad Arbor], to: battlefield}
      - expect: {stack: 0}
      - play: Forest
      - expect: {stack: [Jaddi Offshoot]}

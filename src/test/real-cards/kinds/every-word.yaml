suite: Words that are easily passed over
scenarios:
  - name: a spell from an opponent's graveyard is not from yours
    cites: ["400.3"]
    given:
      alice: {battlefield: [Secrets of the Dead, 4 Island], hand: [Memory Plunder]}
      bob: {graveyard: [Raise the Alarm]}
    steps:
      - {cast: Memory Plunder, targets: [Raise the Alarm]}
      - {resolve: all, answers: [{choose: Raise the Alarm}]}
      - expect: {alice: {hand: 0}, objects: [{card: Soldier, count: 2}]}

  - name: a creature from an opponent's graveyard does not enter from yours
    cites: ["400.3"]
    given:
      alice: {battlefield: [Flayer of the Hatebound, Swamp], hand: [Reanimate]}
      bob: {graveyard: [Gray Ogre]}
    steps:
      - {cast: Reanimate, targets: [Gray Ogre]}
      - resolve: 1
      - expect: {stack: [], alice: {life: 17}}

  - name: Aetherflame Wall with shadow cannot block a creature with shadow
    cites: [702.28b]
    given:
      alice: {battlefield: [Soltari Foot Soldier]}
      bob: {battlefield: [{card: Aetherflame Wall, counters: {shadow: 1}}, Heartwood Dryad]}
    steps:
      - attack: [Soltari Foot Soldier]
      - cannot: {block: [{with: Aetherflame Wall, at: Soltari Foot Soldier}]}
      - can: {block: [{with: Heartwood Dryad, at: Soltari Foot Soldier}]}

  - name: Minthara's ward costs as much as you have experience
    cites: [702.21b]
    given:
      alice: {battlefield: [4 Mountain], hand: [Lightning Bolt]}
      bob: {counters: {experience: 2}, battlefield: ["Minthara, Merciless Soul"]}
    steps:
      - {cast: Lightning Bolt, targets: ["Minthara, Merciless Soul"]}
      - {resolve: all, answers: [{may: yes}]}
      - expect: {bob: {graveyard: ["Minthara, Merciless Soul"]}, objects: [{card: Mountain, tapped: true, count: 3}]}

  - name: Righteous Indignation helps the blocker
    cites: [509.1g]
    given: {alice: {battlefield: [Hill Giant]}, bob: {battlefield: [Righteous Indignation, Grizzly Bears]}}
    steps:
      - attack: [Hill Giant]
      - block: [{with: Grizzly Bears, at: Hill Giant}]
      - resolve: all
      - expect: {objects: [{card: Grizzly Bears, pt: 3/3}, {card: Hill Giant, pt: 3/3}]}

  - name: each opponent who is tempted puts their own counters
    cites: ["122.6"]
    given:
      alice: {battlefield: [6 Plains, Hill Giant], hand: [Tempt with Glory]}
      bob: {battlefield: [Gray Ogre, Stocking the Pantry]}
    steps:
      - cast: Tempt with Glory
      - {resolve: all, answers: [{may: yes}]}
      - expect:
          objects: [{card: Hill Giant, pt: 5/5}, {card: Gray Ogre, pt: 3/3}, {card: Stocking the Pantry, counters: {supply: 1}}]

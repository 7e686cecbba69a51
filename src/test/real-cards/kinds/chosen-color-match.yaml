suite: A target compared with a permanent that is chosen on resolution
scenarios:
  - name: Guard Dogs stops an attacker that shares a color with the chosen permanent
    cites: ['615.1', 608.2c]
    start: {active: bob}
    given: {alice: {battlefield: [Guard Dogs, 3 Plains, Grizzly Bears, Gray Ogre]}, bob: {battlefield: [Hill Giant, Craw Wurm]}}
    steps:
      - attack: [Hill Giant, Craw Wurm]
      - {activate: Guard Dogs, by: alice, targets: [Hill Giant]}
      - {resolve: all, answers: [{choose: Gray Ogre}]}
      - goto: main2
      - expect: {alice: {life: 14}}

  - name: Guard Dogs does nothing if the chosen permanent has other colors
    cites: ['615.1', 608.2c]
    start: {active: bob}
    given: {alice: {battlefield: [Guard Dogs, 3 Plains, Grizzly Bears, Gray Ogre]}, bob: {battlefield: [Hill Giant, Craw Wurm]}}
    steps:
      - attack: [Hill Giant, Craw Wurm]
      - {activate: Guard Dogs, by: alice, targets: [Hill Giant]}
      - {resolve: all, answers: [{choose: Grizzly Bears}]}
      - goto: main2
      - expect: {alice: {life: 11}}

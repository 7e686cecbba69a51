suite: No summoning sickness
rules: [no-summoning-sickness.drl]
scenarios:
  - name: a creature attacks in the turn in which it is cast
    given:
      alice: {battlefield: [2 Forest], hand: [Grizzly Bears]}
    steps:
      - cast: Grizzly Bears
      - resolve: all
      - attack: [Grizzly Bears]
      - goto: main2
      - expect: {bob: {life: 18}, objects: [{card: Grizzly Bears, lacks: [haste]}]}

  - name: a creature is tapped for mana at once
    given:
      alice: {battlefield: [2 Forest], hand: [Llanowar Elves, Grizzly Bears]}
    steps:
      - cast: Llanowar Elves
      - resolve: all
      - cast: Grizzly Bears
      - expect: {stack: 1, objects: [{card: Llanowar Elves, tapped: true}]}

  - name: a tapped creature still cannot attack
    given:
      alice: {battlefield: [{card: Grizzly Bears, sick: true, tapped: true}, Hill Giant]}
    steps:
      - cannot: {attack: [Grizzly Bears], because: 508.1a}

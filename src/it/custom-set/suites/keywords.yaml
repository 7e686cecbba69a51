suite: The set's keywords, creature type and token
scenarios:
  - name: undertow mills the defending player
    given:
      alice: {battlefield: [Fog Skimmer]}
    steps:
      - attack: [Fog Skimmer]
      - resolve: all
      - expect: {alice: {graveyard: 0}, bob: {graveyard: 2}}

  - name: each instance of undertow triggers, and only a Brinekin gets Ysa's
    given:
      alice: {battlefield: [Tidecaller Ysa, Brinekin Scout, Fog Skimmer]}
    steps:
      - attack: [Brinekin Scout, Fog Skimmer]
      - resolve: all
      - expect:
          bob: {graveyard: 4}
          objects: [{card: Brinekin Scout, pt: 2/2}, {card: Fog Skimmer, pt: 2/2}, {card: Tidecaller Ysa, lacks: [undertow]}]

  - name: tokens have undertow
    given:
      alice: {battlefield: [4 Island], hand: [Call the School]}
    steps:
      - cast: Call the School
      - resolve: all
      - expect: {objects: [{card: Brinekin, count: 2, pt: 1/1, is: [blue, Brinekin], has: [undertow]}]}

  - name: molt adds a counter, as a sorcery
    given:
      alice: {battlefield: [Mudback Turtle, 8 Forest]}
    steps:
      - expect: {objects: [{card: Mudback Turtle, lacks: [trample]}]}
      - activate: Mudback Turtle
        ability: molt
      - cannot: {activate: Mudback Turtle, ability: molt}
      - resolve: all
      - expect: {objects: [{card: Mudback Turtle, pt: 3/5, has: [trample]}, {card: Forest, tapped: true, count: 4}]}

  - name: creatures with molt
    given:
      alice: {battlefield: [Mangrove Elder, Marsh Crab]}
    steps:
      - expect: {objects: [{card: Marsh Crab, has: [vigilance]}, {card: Mangrove Elder, lacks: [vigilance]}]}

  - name: a Pearl is made, counted and sacrificed
    given:
      alice: {battlefield: [Brood Mother, Drowned Idol, Forest, Island]}
    steps:
      - activate: Brood Mother
      - resolve: all
      - expect: {objects: [{card: Drowned Idol, pt: 4/4}]}
      - activate: Pearl
      - resolve: all
      - expect: {alice: {life: 22}, objects: [{card: Drowned Idol, pt: 3/3}]}

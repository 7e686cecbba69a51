suite: Cards that ask for a keyword which has a number or a cost
scenarios:
  - name: level counters go only on creatures with level up
    cites: [702.87a]
    given:
      alice: {pool: UUU, hand: [Venerated Teacher], battlefield: [Student of Warfare, Grizzly Bears]}
    steps:
      - cast: Venerated Teacher
      - resolve: all
      - expect: {objects: [{card: Student of Warfare, pt: 3/3}, {card: Grizzly Bears, counters: {level: 0}}]}

  - name: a card with awaken comes back, and no other
    cites: [702.113a]
    given:
      alice: {pool: UUU, hand: [Halimar Tidecaller], graveyard: [Lightning Bolt, Coastal Discovery]}
    steps:
      - cast: Halimar Tidecaller
      - {resolve: all, answers: [{may: yes}]}
      - expect: {alice: {hand: [Coastal Discovery], graveyard: [Lightning Bolt]}}

  - name: toxic with any number is toxic
    cites: [702.164a]
    given:
      alice: {pool: RR, hand: [2 Hexgold Slash]}
      bob: {battlefield: [Branchblight Stalker, Hill Giant, Paladin of Predation]}
    steps:
      - {cast: Hexgold Slash, targets: [Hill Giant]}
      - resolve: all
      - {cast: Hexgold Slash, targets: [Paladin of Predation]}
      - resolve: all
      - expect: {objects: [{card: Hill Giant, damage: 2}, {card: Paladin of Predation, damage: 4}]}

  - name: fade counters go only on permanents with fading
    cites: [702.32a]
    given:
      alice: {pool: C, battlefield: [Parallax Inhibitor, {card: Blastoderm, counters: {fade: 1}}, Grizzly Bears]}
    steps:
      - activate: Parallax Inhibitor
      - resolve: all
      - expect: {objects: [{card: Blastoderm, counters: {fade: 2}}, {card: Grizzly Bears, counters: {fade: 0}}]}

suite: Levels, Classes and Cases
cards:
  - {name: Squire, mana_cost: "{W}", type_line: Creature — Knight, power: 1, toughness: 1, oracle_text: "Level up {0}\nLEVEL 1-2\n2/2\nVigilance\nLEVEL 3+\n4/4\nFlying"}
  - {name: Drill Class, mana_cost: "{W}", type_line: Enchantment — Class, oracle_text: "Creatures you control get +1/+0.\n{0}: Level 2\nCreatures you control have vigilance.\n{0}: Level 3\nWhen this Class becomes level 3, you gain 3 life."}
  - {name: Small Case, mana_cost: "{W}", type_line: Enchantment — Case, oracle_text: "To solve — You control two or more creatures.\nSolved — Creatures you control get +1/+1."}
scenarios:
  - name: a leveler has the abilities of one band
    cites: [711.2a, 711.2b, 702.87a]
    given: {alice: {battlefield: [{card: Squire, counters: {level: 1}}]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - activate: Squire
      - resolve: all
      - expect: {objects: [{card: Squire, pt: 2/2, has: vigilance}]}
      - activate: Squire
      - resolve: all
      - expect: {objects: [{card: Squire, pt: 4/4, has: flying, lacks: vigilance}]}

  - name: a Class gains its levels in order, and keeps them
    cites: [716.2a]
    given: {alice: {battlefield: [Drill Class, Grizzly Bears]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cannot: {activate: Drill Class, ability: Level 3}
      - activate: Drill Class
      - resolve: all
      - activate: Drill Class
      - resolve: all
      - expect: {alice: {life: 23}, objects: [{card: Grizzly Bears, pt: 3/2, has: vigilance}]}

  - name: a Case is solved at the end step, for good
    cites: [719.3a, 719.3b]
    given: {alice: {battlefield: [Small Case, Grizzly Bears, Hill Giant]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - expect: {objects: [{card: Grizzly Bears, pt: 2/2}]}
      - goto: end
      - resolve: all
      - {move: [Hill Giant], to: hand}
      - expect: {objects: [{card: Grizzly Bears, pt: 3/3}]}

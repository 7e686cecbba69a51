suite: Static abilities
cards:
  - {name: Elf Lord, mana_cost: "{1}{G}", type_line: Creature — Elf, power: 2, toughness: 2, oracle_text: Other Elves you control get +1/+1 and have reach.}
  - {name: Day Duelist, mana_cost: "{R}", type_line: Creature — Warrior, power: 2, toughness: 1, oracle_text: "During your turn, this creature has first strike."}
  - {name: Land Spirit, mana_cost: "{G}", type_line: Creature — Spirit, power: "*", toughness: "*", oracle_text: Land Spirit's power and toughness are each equal to the number of lands you control.}
scenarios:
  - name: others of a kind
    cites: [611.3a]
    given: {alice: {battlefield: [Elf Lord, Llanowar Elves, Grizzly Bears]}, bob: {battlefield: [Heritage Druid]}}
    steps:
      - expect: {objects: [{card: Llanowar Elves, pt: 2/2, has: reach}, {card: Elf Lord, pt: 2/2}, {card: Grizzly Bears, pt: 2/2}, {card: Heritage Druid, pt: 1/1}]}

  - name: only at some times
    cites: [604.1]
    given: {alice: {battlefield: [Day Duelist]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - expect: {objects: [{card: Day Duelist, has: first strike}]}
      - goto: upkeep
      - expect: {objects: [{card: Day Duelist, lacks: first strike}]}

  - name: a size is defined in every zone
    cites: [604.3]
    given: {alice: {battlefield: [3 Forest], graveyard: [Land Spirit]}, bob: {battlefield: [Island]}}
    steps:
      - expect: {objects: [{card: Land Spirit, in: graveyard, pt: 3/3}]}

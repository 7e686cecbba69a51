suite: Keywords that act as a permanent enters
cards:
  - {name: Brief Beast, mana_cost: "{0}", type_line: Creature — Beast, power: 3, toughness: 3, oracle_text: Fading 1}
  - {name: Brief Wisp, mana_cost: "{0}", type_line: Creature — Spirit, power: 1, toughness: 1, oracle_text: Vanishing 1}
  - {name: Bear Chief, mana_cost: "{0}", type_line: Creature — Bear, power: 1, toughness: 1, oracle_text: Amplify 2}
  - {name: Prism Golem, mana_cost: "{3}", type_line: Artifact Creature — Golem, power: 0, toughness: 0, oracle_text: Sunburst}
  - {name: Gore Imp, mana_cost: "{0}", type_line: Creature — Imp, power: 1, toughness: 1, oracle_text: Bloodthirst 2}
  - {name: Seedling, mana_cost: "{0}", type_line: Creature — Plant, power: 0, toughness: 0, oracle_text: Graft 2}
  - {name: Glutton, mana_cost: "{0}", type_line: Creature — Beast, power: 1, toughness: 1, oracle_text: Devour 2}
  - {name: Germ Blade, mana_cost: "{0}", type_line: Artifact — Equipment, oracle_text: "Living weapon\nEquipped creature gets +2/+2."}
  - {name: Climber, mana_cost: "{0}", type_line: Creature — Lizard, power: 1, toughness: 2, oracle_text: Evolve}
  - {name: Proud Bull, mana_cost: "{0}", type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: "Tribute 2\nWhen this creature enters, if tribute wasn't paid, you gain 3 life."}
  - {name: Butcher, mana_cost: "{0}", type_line: Creature — Zombie, power: 2, toughness: 2, oracle_text: "Exploit\nWhen this creature exploits a creature, draw a card."}
  - {name: Smith, mana_cost: "{0}", type_line: Creature — Dwarf, power: 1, toughness: 1, oracle_text: Fabricate 2}
  - {name: Brawler, mana_cost: "{0}", type_line: Creature — Goblin, power: 1, toughness: 1, oracle_text: Riot}
  - {name: Swarm Beast, mana_cost: "{X}", type_line: Creature — Beast, power: 0, toughness: 0, oracle_text: Ravenous}
  - {name: Wing Tutor, mana_cost: "{0}", type_line: Creature — Bird, power: 1, toughness: 1, oracle_text: "Backup 1\nFlying"}
  - {name: Blank Shape, mana_cost: "{U}", type_line: Creature — Shapeshifter, power: 1, toughness: 1, oracle_text: "Changeling, devoid"}
scenarios:
  - name: fading lasts one upkeep longer than vanishing
    cites: [702.32a, 702.63a]
    given: {alice: {battlefield: [Brief Beast, Brief Wisp]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - goto: {turn: 3, step: draw}
      - expect: {alice: {battlefield: [Brief Beast]}}
      - goto: {turn: 5, step: draw}
      - expect: {alice: {battlefield: 0}}

  - name: amplify counts revealed cards of its type
    cites: [702.38a]
    given: {alice: {hand: [Bear Chief, 2 Grizzly Bears, Hill Giant]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cast: Bear Chief
      - resolve: all
      - expect: {objects: [{card: Bear Chief, pt: 5/5}]}

  - name: sunburst counts colors
    cites: [702.44a]
    given: {alice: {battlefield: [Forest, Island, Wastes], hand: [Prism Golem]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cast: Prism Golem
      - resolve: all
      - expect: {objects: [{card: Prism Golem, pt: 2/2}]}

  - name: bloodthirst needs an opponent to have been dealt damage
    cites: [702.54a]
    given: {alice: {battlefield: [Mountain], hand: [2 Gore Imp, Shock]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cast: Gore Imp
      - resolve: all
      - {cast: Shock, targets: [bob]}
      - resolve: all
      - cast: Gore Imp
      - resolve: all
      - expect: {objects: [{card: Gore Imp, pt: 1/1}, {card: Gore Imp, pt: 3/3}]}

  - name: graft gives its counters away
    cites: [702.58a]
    given: {alice: {battlefield: [Seedling], hand: [Grizzly Bears, Hill Giant]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {move: [Grizzly Bears, Hill Giant], to: battlefield}
      - resolve: all
      - expect: {alice: {graveyard: [Seedling]}, objects: [{card: Grizzly Bears, pt: 3/3}, {card: Hill Giant, pt: 4/4}]}

  - name: evolve checks again as it resolves
    cites: [702.100a, 603.4]
    given: {alice: {battlefield: [Climber], hand: [2 Grizzly Bears]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {move: [2 Grizzly Bears], to: battlefield}
      - expect: {stack: 2}
      - resolve: all
      - expect: {objects: [{card: Climber, pt: 2/3}]}

  - name: devour eats the chosen creatures
    cites: [702.82a]
    given:
      alice: {battlefield: [Grizzly Bears, Llanowar Elves, Hill Giant], hand: [Glutton]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - cast: Glutton
      - {resolve: all, answers: [{choose: [Grizzly Bears, Llanowar Elves]}]}
      - expect: {alice: {graveyard: 2}, objects: [{card: Glutton, pt: 5/5}]}

  - name: a living weapon's Germ is equipped in time
    cites: [702.92a]
    given: {alice: {hand: [Germ Blade]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cast: Germ Blade
      - resolve: all
      - expect: {objects: [{is: Germ, pt: 2/2}]}

  - name: an opponent decides on tribute
    cites: [702.104a, 702.104b]
    given: {alice: {hand: [2 Proud Bull]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cast: Proud Bull
      - {resolve: all, answers: [{may: yes, by: bob}]}
      - expect: {alice: {life: 20}, objects: [{card: Proud Bull, pt: 3/3}]}
      - cast: Proud Bull
      - {resolve: all, answers: [{may: no, by: bob}]}
      - expect: {alice: {life: 23}}

  - name: a creature may exploit itself
    cites: [702.110a, 702.110b]
    given: {alice: {battlefield: [Grizzly Bears], hand: [Butcher]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cast: Butcher
      - {resolve: all, answers: [{choose: Butcher}]}
      - expect: {alice: {hand: 1, graveyard: [Butcher]}}

  - name: fabricate and riot each have another way
    cites: [702.123a, 702.136a]
    given: {alice: {hand: [Smith, Brawler]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cast: Smith
      - {resolve: all, answers: [{may: no}]}
      - cast: Brawler
      - {resolve: all, answers: [{may: no}]}
      - expect: {battlefield: {Servo: 2}, objects: [{card: Smith, pt: 1/1}, {card: Brawler, pt: 1/1, has: haste}]}

  - name: ravenous draws for an X of 5
    cites: [702.156a]
    given: {alice: {battlefield: [9 Wastes], hand: [2 Swarm Beast]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {cast: Swarm Beast, x: 4}
      - resolve: all
      - {cast: Swarm Beast, x: 5}
      - resolve: all
      - expect: {alice: {hand: [Wastes]}, objects: [{card: Swarm Beast, pt: 5/5}]}

  - name: backup lends its abilities for a turn
    cites: [702.165a]
    given: {alice: {battlefield: [Grizzly Bears], hand: [Wing Tutor]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cast: Wing Tutor
      - {resolve: all, answers: [{choose: Grizzly Bears}]}
      - expect: {objects: [{card: Grizzly Bears, pt: 3/3, has: flying}]}
      - goto: upkeep
      - expect: {objects: [{card: Grizzly Bears, pt: 3/3, lacks: flying}]}

  - name: changeling and devoid work in any zone
    cites: [702.73a, 702.114a]
    given: {alice: {graveyard: [Blank Shape]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - expect: {objects: [{card: Blank Shape, in: graveyard, is: [Elf, Goblin, colorless], is-not: Forest}]}

suite: One thing compared with another
cards:
  - {name: Name Curse, mana_cost: "{0}", type_line: Sorcery, oracle_text: Destroy target creature and all other creatures with the same name as that creature.}
  - {name: Kin Caller, mana_cost: "{G}", type_line: Creature — Elf, power: 1, toughness: 1, oracle_text: "Whenever another creature you control enters, if it shares a creature type with this creature, you gain 1 life."}
  - {name: Bully, mana_cost: "{2}{R}", type_line: Creature — Ogre, power: 3, toughness: 3, oracle_text: "{0}: Tap target creature with power less than this creature's power."}
scenarios:
  - name: the same name
    cites: [201.2a]
    given: {alice: {battlefield: [Gray Ogre, Grizzly Bears], hand: [Name Curse]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {cast: Name Curse, targets: [{card: Gray Ogre, of: bob}]}
      - resolve: all
      - expect: {battlefield: [Grizzly Bears]}

  - name: a shared creature type
    cites: [205.3m, 603.4]
    given:
      alice: {battlefield: [Kin Caller], hand: [Llanowar Elves, Grizzly Bears]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - {move: [Llanowar Elves, Grizzly Bears], to: battlefield}
      - resolve: all
      - expect: {alice: {life: 21}}

  - name: less power than the source, checked again on resolving
    cites: [608.2b]
    given:
      alice: {battlefield: [Bully, Hill Giant, Grizzly Bears], hand: [Gauntlet of Power]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - cannot: {activate: Bully, targets: [Hill Giant]}
      - {activate: Bully, targets: [Gray Ogre]}
      - resolve: all
      - {activate: Bully, targets: [Grizzly Bears]}
      - {move: [Gauntlet of Power], to: battlefield, answers: [{choose: green}]}
      - resolve: all
      - expect: {objects: [{card: Gray Ogre, tapped: true}, {card: Grizzly Bears, tapped: false}]}

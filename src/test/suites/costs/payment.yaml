suite: Finding a payment
cards:
  - {name: Tide Filter, type_line: Land, oracle_text: "{1}, {T}: Add {W}{U}."}
  - {name: Prism, mana_cost: "{2}", type_line: Artifact, oracle_text: "{1}, {T}: Add one mana of any color."}
  - {name: Sky Judge, mana_cost: "{W}{U}", type_line: Creature — Bird, power: 2, toughness: 2}
  - {name: Twin Grove, type_line: Land, oracle_text: "{T}: Add {G} or {W}."}
  - {name: Twin Marsh, type_line: Land, oracle_text: "{T}: Add {U} or {B}."}
  - {name: Twin Crag, type_line: Land, oracle_text: "{T}: Add {R} or {G}."}
  - {name: Rainbow Titan, mana_cost: "{W}{W}{U}{U}{B}{B}{R}{R}{G}{G}", type_line: Creature — Giant, power: 9, toughness: 9}
  - {name: Wild Surge, mana_cost: "{X}{R}", type_line: Sorcery, oracle_text: Wild Surge deals X damage to any target.}
  - {name: Rally Beast, mana_cost: "{3}{G}{G}", type_line: Creature — Beast, power: 5, toughness: 5, oracle_text: Convoke}
  - {name: Grave Thought, mana_cost: "{4}{U}", type_line: Sorcery, oracle_text: "Delve\nDraw a card."}
  - {name: Gear Thought, mana_cost: "{2}{U}", type_line: Sorcery, oracle_text: "Improvise\nDraw a card."}
  - {name: Toll Gate, mana_cost: "{2}{W}", type_line: Enchantment, oracle_text: "Creatures can't attack you unless their controller pays {2} for each creature they control that's attacking you."}
  - {name: Toll Road, mana_cost: "{2}{W}", type_line: Enchantment, oracle_text: "Creatures can't block unless their controller pays {1} for each of those creatures."}
scenarios:
  - name: a filter is fed by another source
    cites: [601.2g, 605.3a]
    given: {alice: {battlefield: [Tide Filter, Forest], hand: [Sky Judge]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cast: Sky Judge
      - expect: {alice: {pool: none}, objects: [{card: Forest, tapped: true}, {card: Tide Filter, tapped: true}]}

  - name: filters cannot feed each other from nothing
    cites: [601.2g, 602.2b]
    given: {alice: {battlefield: [2 Tide Filter, Prism], hand: [Sky Judge]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cannot: {cast: Sky Judge}

  - name: one filter feeds the next
    cites: [601.2g, 605.3a]
    given:
      alice: {battlefield: [Prism, Tide Filter, Wastes], hand: [Grizzly Bears]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - cast: Grizzly Bears
      - expect: {alice: {pool: none}, stack: [Grizzly Bears]}

  - name: doubled mana is counted on
    cites: [601.2g, 106.12b]
    given:
      alice: {battlefield: [Mana Reflection, Mana Flare, 3 Forest], hand: [Craw Wurm]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - cast: Craw Wurm
      - expect: {alice: {pool: none}, objects: [{card: Forest, tapped: true, count: 2}]}

  - name: lands that ask what others could produce give the missing colors
    cites: [601.2g, 106.7]
    given:
      alice: {battlefield: [Exotic Orchard, Reflecting Pool], hand: [Sky Judge, Grizzly Bears]}
      bob: {battlefield: [Plains, Island]}
    steps:
      - cannot: {cast: Grizzly Bears}
      - cast: Sky Judge
      - expect: {stack: [Sky Judge]}

  - name: among thirty sources, the scarce colors are kept for their symbols
    cites: [601.2g, 601.2h]
    given:
      alice: {battlefield: [2 Twin Grove, 4 Twin Marsh, 4 Twin Crag, 20 Wastes], hand: [Rainbow Titan]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - cast: Rainbow Titan
      - expect: {objects: [{card: Wastes, tapped: false, count: 20}, {card: Twin Crag, tapped: true, count: 4}]}

  - name: thirty sources that are one color short pay nothing
    cites: [601.2h]
    given:
      alice: {battlefield: [Twin Grove, 14 Twin Marsh, 15 Twin Crag], hand: [Rainbow Titan, Wild Surge]}
      bob: {life: 40}
    steps:
      - cannot: {cast: Rainbow Titan}
      - cannot: {cast: Wild Surge, x: 30}
      - {cast: Wild Surge, x: 29, targets: [bob]}
      - resolve: all
      - expect: {bob: {life: 11}}

  - name: convoke taps the chosen creatures, even new ones, for their colors or for generic mana
    cites: [702.51a]
    given:
      alice: {battlefield: [{card: Grizzly Bears, sick: true}, Hill Giant, Centaur Courser, Forest, 2 Wastes], hand: [Rally Beast]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - {cast: Rally Beast, pay: [Forest, 2 Wastes], answers: [{choose: [Grizzly Bears, Hill Giant]}]}
      - expect: {objects: [{card: Grizzly Bears, tapped: true}, {card: Hill Giant, tapped: true}, {card: Centaur Courser, tapped: false}, {card: Gray Ogre, tapped: false}]}

  - name: a creature does not both convoke and make mana, nor convoke a color that it lacks
    cites: [702.51a]
    given:
      alice: {battlefield: [Llanowar Elves, 3 Hill Giant, 2 Wastes], hand: [Rally Beast]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - cannot: {cast: Rally Beast}

  - name: left to itself, convoke taps only what mana cannot pay for
    cites: [702.51a, 702.51b]
    given: {alice: {battlefield: [3 Grizzly Bears, 4 Forest], hand: [Rally Beast]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cast: Rally Beast
      - expect: {objects: [{card: Grizzly Bears, tapped: true, count: 1}]}

  - name: delve exiles cards for generic mana only
    cites: [702.66a]
    given:
      alice: {graveyard: [4 Shock, Grizzly Bears], hand: [Grave Thought, Island]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - cannot: {cast: Grave Thought}
      - play: Island
      - {cast: Grave Thought, answers: [{choose: [3 Shock, Grizzly Bears]}]}
      - expect: {alice: {graveyard: [Shock], exile: 4}}

  - name: improvise taps artifacts for generic mana
    cites: [702.126a]
    given:
      alice: {battlefield: [Ornithopter, Bonesplitter, Grizzly Bears, Island], hand: [Gear Thought]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - cast: Gear Thought
      - expect: {objects: [{card: Ornithopter, tapped: true}, {card: Bonesplitter, tapped: true}, {card: Grizzly Bears, tapped: false}]}

  - name: a cost to attack is paid from the sources that are named
    cites: [508.1h, 508.1i, 508.1j]
    given: {alice: {battlefield: [Grizzly Bears, 2 Forest, 2 Island]}, bob: {battlefield: [Toll Gate]}}
    steps:
      - cannot: {attack: [Grizzly Bears], pay: [Island]}
      - cannot: {attack: [], pay: [Island]}
      - {attack: [Grizzly Bears], pay: [2 Island]}
      - expect: {objects: [{card: Island, tapped: true, count: 2}, {card: Forest, tapped: false, count: 2}]}

  - name: and so is a cost to block
    cites: [509.1d, 509.1e, 509.1f]
    given: {alice: {battlefield: [Grizzly Bears, Toll Road]}, bob: {battlefield: [Gray Ogre, Forest, Island]}}
    steps:
      - attack: [Grizzly Bears]
      - cannot: {block: [{with: Gray Ogre, at: Grizzly Bears}], pay: []}
      - {block: [{with: Gray Ogre, at: Grizzly Bears}], pay: [Island]}
      - expect: {objects: [{card: Island, tapped: true}, {card: Forest, tapped: false}]}

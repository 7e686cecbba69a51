suite: Keywords about attacking and blocking
cards:
  - {name: Flier, mana_cost: "{0}", type_line: Creature — Beast, power: "1", toughness: "1", oracle_text: "Flying"}
  - {name: Spider, mana_cost: "{0}", type_line: Creature — Beast, power: "1", toughness: "4", oracle_text: "Reach"}
  - {name: Wall, mana_cost: "{0}", type_line: Creature — Beast, power: "0", toughness: "4", oracle_text: "Defender"}
  - {name: Sentry, mana_cost: "{0}", type_line: Creature — Beast, power: "2", toughness: "2", oracle_text: "Vigilance"}
  - {name: Brute, mana_cost: "{0}", type_line: Creature — Beast, power: "2", toughness: "2", oracle_text: "Menace"}
  - {name: Horror, mana_cost: "{0}", type_line: Creature — Beast, power: "2", toughness: "2", oracle_text: "Fear"}
  - {name: Bully, mana_cost: "{R}", type_line: Creature — Beast, power: "2", toughness: "2", oracle_text: "Intimidate"}
  - {name: Shade, mana_cost: "{B}", type_line: Creature — Beast, power: "1", toughness: "1", oracle_text: "Shadow"}
  - {name: Rider, mana_cost: "{0}", type_line: Creature — Beast, power: "2", toughness: "2", oracle_text: "Horsemanship"}
  - {name: Sneak, mana_cost: "{0}", type_line: Creature — Beast, power: "2", toughness: "2", oracle_text: "Skulk"}
  - {name: Wader, mana_cost: "{0}", type_line: Creature — Beast, power: "2", toughness: "2", oracle_text: "Swampwalk"}
  - {name: Dryad, mana_cost: "{0}", type_line: Creature — Beast, power: "2", toughness: "2", oracle_text: "Nonbasic landwalk"}
  - {name: Ghost Hunter, mana_cost: "{0}", type_line: Creature — Beast, power: "1", toughness: "1",
     oracle_text: "This creature can block creatures with shadow as though it had shadow."}
  - {name: Waking Wall, mana_cost: "{0}", type_line: Creature — Beast, power: "3", toughness: "3",
     oracle_text: "Defender\n{0}: This creature can attack this turn as though it didn't have defender."}
scenarios:
  - name: flying is blocked by flying and reach, and blocks anything
    cites: [702.9b, 702.17b]
    given:
      alice: {battlefield: [Flier, Grizzly Bears]}
      bob: {battlefield: [Ornithopter, Spider, Gray Ogre]}
    steps:
      - attack: [Flier, Grizzly Bears]
      - cannot: {block: [{with: Gray Ogre, at: Flier}], because: 702.9b}
      - can: {block: [{with: Spider, at: Flier}, {with: Ornithopter, at: Flier}]}
      - can: {block: [{with: Ornithopter, at: Grizzly Bears}]}

  - name: a defender cannot attack, and vigilance does not tap
    cites: [702.3b, 702.20b, "609.4"]
    given:
      alice: {battlefield: [Wall, Sentry, Waking Wall]}
    steps:
      - cannot: {attack: [Waking Wall], because: 702.3b}
      - activate: Waking Wall
      - resolve: all
      - cannot: {attack: [Wall], because: 702.3b}
      - attack: [Sentry, Waking Wall]
      - expect: {objects: [{card: Sentry, tapped: false, is: attacking}, {card: Waking Wall, tapped: true}]}

  - name: menace needs two blockers
    cites: [702.111b]
    given:
      alice: {battlefield: [Brute, Grizzly Bears]}
      bob: {battlefield: [Gray Ogre, Hill Giant]}
    steps:
      - attack: [Brute, Grizzly Bears]
      - cannot: {block: [{with: Gray Ogre, at: Brute}], because: 702.111b}
      - cannot: {block: [{with: Gray Ogre, at: Brute}, {with: Hill Giant, at: Grizzly Bears}], because: 702.111b}
      - can: {block: [{with: Gray Ogre, at: Brute}, {with: Hill Giant, at: Brute}]}
      - can: {block: [{with: Gray Ogre, at: Grizzly Bears}]}

  - name: a lone creature is told why it cannot block menace
    cites: [702.111b]
    given:
      alice: {battlefield: [Brute]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - attack: [Brute]
      - cannot: {block: [{with: Gray Ogre, at: Brute}], because: 702.111b}

  - name: fear and intimidate let artifact creatures and one color through
    cites: [702.36b, 702.13b]
    given:
      alice: {battlefield: [Horror, Bully]}
      bob: {battlefield: [Ornithopter, Gray Ogre, Grizzly Bears]}
    steps:
      - attack: [Horror, Bully]
      - cannot: {block: [{with: Gray Ogre, at: Horror}], because: 702.36b}
      - cannot: {block: [{with: Grizzly Bears, at: Bully}], because: 702.13b}
      - can: {block: [{with: Ornithopter, at: Horror}, {with: Gray Ogre, at: Bully}]}
      - can: {block: [{with: Ornithopter, at: Bully}]}

  - name: shadow works both ways, horsemanship one way
    cites: [702.28b, 702.31b]
    given:
      alice: {battlefield: [{card: Shade, as: ours}, {card: Rider, as: lancer}, Grizzly Bears]}
      bob: {battlefield: [{card: Shade, as: theirs}, {card: Rider, as: guard}, Gray Ogre, Ghost Hunter]}
    steps:
      - attack: [ours, lancer, Grizzly Bears]
      - cannot: {block: [{with: Gray Ogre, at: ours}], because: 702.28b}
      - cannot: {block: [{with: theirs, at: Grizzly Bears}], because: 702.28b}
      - cannot: {block: [{with: Gray Ogre, at: lancer}], because: 702.31b}
      - can: {block: [{with: theirs, at: ours}, {with: Ghost Hunter, at: ours}, {with: guard, at: lancer}]}
      - can: {block: [{with: guard, at: Grizzly Bears}, {with: Ghost Hunter, at: Grizzly Bears}]}

  - name: skulk and landwalk
    cites: [702.118b, 702.14c]
    given:
      alice: {battlefield: [Sneak, Wader, Dryad, Radiant Fountain]}
      bob: {battlefield: [Gray Ogre, Hill Giant, Swamp]}
    steps:
      - attack: [Sneak, Wader, Dryad]
      - cannot: {block: [{with: Hill Giant, at: Sneak}], because: 702.118b}
      - cannot: {block: [{with: Hill Giant, at: Wader}], because: 702.14c}
      - can: {block: [{with: Gray Ogre, at: Sneak}, {with: Hill Giant, at: Dryad}]}
      - {give: Radiant Fountain, to: bob}
      - cannot: {block: [{with: Hill Giant, at: Dryad}], because: 702.14c}

suite: Attacking, blocking and combat damage
cards:
  - {name: Ogre, mana_cost: "{2}{R}", type_line: Creature — Ogre, power: "3", toughness: "3"}
scenarios:
  - name: an unblocked attacker taps and deals its damage to the player
    cites: [508.1f, 508.1k, 510.1b, "511.3"]
    given:
      alice: {battlefield: [Grizzly Bears, Hill Giant]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - attack: [Grizzly Bears]
      - expect: {objects: [{card: Grizzly Bears, tapped: true, is: attacking}, {card: Hill Giant, tapped: false, is-not: attacking}]}
      - goto: end-combat
      - expect: {bob: {life: 18}, objects: [{card: Grizzly Bears, is: attacking}]}
      - goto: main2
      - expect: {objects: [{card: Grizzly Bears, is-not: attacking}]}

  - name: tapped and summoning-sick creatures cannot attack, but one with haste can
    cites: [508.1a, "302.6", 702.10b]
    given:
      alice: {battlefield: [{card: Grizzly Bears, tapped: true}, {card: Hill Giant, sick: true}, {card: Raging Goblin, sick: true}, Forest]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - cannot: {attack: [Grizzly Bears], because: 508.1a}
      - cannot: {attack: [Hill Giant], because: "302.6"}
      - cannot: {attack: [Forest], because: "506.3"}
      - cannot: {attack: [Gray Ogre], because: 508.1a, by: alice}
      - cannot: {attack: [{with: Raging Goblin, at: Gray Ogre}], because: "506.3"}
      - cannot: {attack: [{with: Raging Goblin, at: alice}], because: "506.2"}
      - can: {attack: [Raging Goblin]}

  - name: a blocker must be untapped and blocks one attacker, and summoning sickness does not matter
    cites: [509.1a, 702.9b]
    given:
      alice: {battlefield: [Grizzly Bears, Hill Giant, Ornithopter, Craw Wurm]}
      bob: {battlefield: [{card: Gray Ogre, sick: true}, {card: Centaur Courser, tapped: true}]}
    steps:
      - attack: [Grizzly Bears, Hill Giant, Ornithopter]
      - cannot: {block: [{with: Centaur Courser, at: Hill Giant}], because: 509.1a}
      - cannot: {block: [{with: Gray Ogre, at: Hill Giant}, {with: Gray Ogre, at: Grizzly Bears}], because: 509.1a}
      - cannot: {block: [{with: Gray Ogre, at: Craw Wurm}], because: 509.1a}
      - cannot: {block: [{with: Gray Ogre, at: Ornithopter}], because: 702.9b}
      - block: [{with: Gray Ogre, at: Grizzly Bears}]
      - goto: main2
      - expect: {alice: {graveyard: [Grizzly Bears]}, bob: {life: 17, graveyard: [Gray Ogre]}}

  - name: damage is lethal to each blocker in turn unless it is divided otherwise
    cites: [510.1c]
    given:
      alice: {battlefield: [Ogre]}
      bob: {battlefield: [Grizzly Bears, Gray Ogre]}
    steps:
      - attack: [Ogre]
      - block: [{with: Grizzly Bears, at: Ogre}, {with: Gray Ogre, at: Ogre}]
      - goto: main2
      - expect: {alice: {graveyard: [Ogre]}, bob: {life: 20, graveyard: [Grizzly Bears]}, objects: [{card: Gray Ogre, damage: 1}]}

  - name: damage may be divided so that no blocker gets lethal damage
    cites: [510.1c]
    given:
      alice: {battlefield: [Grizzly Bears]}
      bob: {battlefield: [Hill Giant, Gray Ogre]}
    steps:
      - attack: [Grizzly Bears]
      - block: [{with: Hill Giant, at: Grizzly Bears}, {with: Gray Ogre, at: Grizzly Bears}]
      - goto: main2
        answers: [{divide: [{target: Hill Giant, amount: 1}, {target: Gray Ogre, amount: 1}]}]
      - expect: {objects: [{card: Gray Ogre, damage: 1}, {card: Hill Giant, damage: 1}]}

  - name: an attacker stays blocked when its blocker is gone
    cites: [509.1h, 510.1c]
    given:
      alice: {battlefield: [Hill Giant, Mountain], hand: [Shock]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - attack: [Hill Giant]
      - block: [{with: Gray Ogre, at: Hill Giant}]
      - {cast: Shock, targets: [Gray Ogre]}
      - goto: main2
      - expect: {bob: {life: 20}, objects: [{card: Hill Giant, damage: 0}]}

  - name: the later steps are skipped only if nothing attacked
    cites: ["508.8", "506.4"]
    given:
      alice: {battlefield: [Hill Giant]}
    steps:
      - attack: [Hill Giant]
      - {give: Hill Giant, to: bob}
      - expect: {objects: [{card: Hill Giant, is-not: attacking}]}
      - goto: blockers
      - expect: {step: blockers}
      - goto: {turn: 2, step: blockers}
      - expect: {step: end-combat, bob: {life: 20}}

  - name: each defending player blocks only what attacks them
    cites: ["802.3", 802.4a]
    players: [alice, bob, carol]
    given:
      alice: {battlefield: [Hill Giant, Craw Wurm]}
      bob: {battlefield: [Gray Ogre]}
      carol: {battlefield: [Grizzly Bears]}
    steps:
      - attack: [Hill Giant, {with: Craw Wurm, at: carol}]
      - cannot: {block: [{with: Gray Ogre, at: Craw Wurm}], because: 802.4a}
      - block: [{with: Grizzly Bears, at: Craw Wurm}]
      - goto: main2
      - expect: {bob: {life: 17}, carol: {life: 20, graveyard: [Grizzly Bears]}}

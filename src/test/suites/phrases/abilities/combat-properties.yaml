suite: What creatures can and must do in combat
cards:
  - {name: Timid Ox, mana_cost: "{G}", type_line: Creature — Ox, power: 3, toughness: 3, oracle_text: This creature can't attack or block alone.}
  - {name: Siren, mana_cost: "{G}", type_line: Creature — Siren, power: 1, toughness: 1, oracle_text: All creatures able to block this creature do so.}
  - {name: Eel, mana_cost: "{U}", type_line: Creature — Fish, power: 1, toughness: 1, oracle_text: This creature can't be blocked by creatures with power 3 or greater.}
scenarios:
  - name: not alone
    cites: [508.1c, 506.5]
    given: {alice: {battlefield: [Timid Ox, Grizzly Bears]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cannot: {attack: [Timid Ox]}
      - can: {attack: [Timid Ox, Grizzly Bears]}

  - name: all must block that can
    cites: [509.1c]
    given:
      alice: {battlefield: [Siren, Grizzly Bears]}
      bob: {battlefield: [Gray Ogre, Hill Giant, {card: Llanowar Elves, tapped: true}]}
    steps:
      - attack: [Siren, Grizzly Bears]
      - cannot: {block: [{with: Gray Ogre, at: Siren}, {with: Hill Giant, at: Grizzly Bears}]}
      - can: {block: [{with: Gray Ogre, at: Siren}, {with: Hill Giant, at: Siren}]}

  - name: some cannot block it
    cites: [509.1b]
    given: {alice: {battlefield: [Eel]}, bob: {battlefield: [Gray Ogre, Hill Giant]}}
    steps:
      - attack: [Eel]
      - cannot: {block: [{with: Hill Giant, at: Eel}]}
      - can: {block: [{with: Gray Ogre, at: Eel}]}

suite: Keyword actions within longer text
cards:
  - {name: Case Load, mana_cost: "{0}", type_line: Sorcery, oracle_text: Investigate twice. Then each opponent blights 1.}
  - {name: Horde, mana_cost: "{0}", type_line: Sorcery, oracle_text: Amass Orcs 2. Then the amassed Army deals damage equal to its power to target creature.}
scenarios:
  - name: an action is repeated, or done by others
    cites: [701.16a, 701.68a]
    given: {alice: {battlefield: [Grizzly Bears], hand: [Case Load]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cast: Case Load
      - resolve: all
      - expect: {alice: {battlefield: [Grizzly Bears, 2 Clue]}, objects: [{card: Gray Ogre, pt: 1/1}, {card: Grizzly Bears, pt: 2/2}]}

  - name: later words speak of its result
    cites: [701.47a, 701.47c]
    given: {alice: {hand: [Horde]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {cast: Horde, targets: [Gray Ogre]}
      - resolve: all
      - expect: {bob: {graveyard: [Gray Ogre]}}

suite: Lethal damage and excess damage
cards:
  - {name: Calf, mana_cost: "{0}", type_line: Creature — Beast, power: 3, toughness: 3, oracle_text: Trample}
  - {name: Adder, mana_cost: "{0}", type_line: Creature — Snake, power: 1, toughness: 1, oracle_text: Deathtouch}
  - {name: Keep, mana_cost: "{0}", type_line: Creature — Wall, power: 0, toughness: 6,
     oracle_text: This creature can block an additional creature each combat.}
  - {name: Overkill, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Overkill deals 5 damage to any target. You gain life equal to the amount of excess damage dealt this way."}
  - {name: Venom, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Deathtouch\nVenom deals 5 damage to target creature. You gain life equal to the amount of excess damage dealt this way."}
  - {name: Rot, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Wither\nRot deals 5 damage to target creature. You gain life equal to the amount of excess damage dealt this way."}
  - {name: Double Tap, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Double Tap deals 3 damage to target creature and 3 damage to target creature. You gain life equal to the amount of excess damage dealt this way."}
  - {name: Drifter, mana_cost: "{0}", type_line: Planeswalker — Jace, loyalty: 3}
scenarios:
  - name: trample needs nothing more for a blocker that another attacker assigns damage with deathtouch
    cites: [702.19b, 702.2c]
    given: {alice: {battlefield: [Calf, Adder]}, bob: {battlefield: [Keep, Gray Ogre]}}
    steps:
      - attack: [Calf, Adder]
      - block: [{with: Keep, at: Calf}, {with: Keep, at: Adder}]
      - goto: main2
      - expect: {bob: {life: 17, graveyard: [Keep]}}

  - name: trample counts the damage that is already marked
    cites: [702.19b, 120.6]
    given: {alice: {battlefield: [Calf]}, bob: {battlefield: [{card: Keep, damage: 4}, Gray Ogre]}}
    steps:
      - attack: [Calf]
      - block: [{with: Keep, at: Calf}]
      - goto: main2
      - expect: {bob: {life: 19, graveyard: [Keep]}}

  - name: excess damage counts the damage that is already marked, whether or not more is marked
    cites: [120.10, 120.6]
    given:
      alice: {hand: [Overkill, Rot]}
      bob: {battlefield: [{card: Hill Giant, damage: 1}, {card: Craw Wurm, damage: 3}, Gray Ogre]}
    steps:
      - {cast: Overkill, targets: [Hill Giant]}
      - resolve: all
      - expect: {alice: {life: 23}}
      - {cast: Rot, targets: [Craw Wurm]}
      - resolve: all
      - expect: {alice: {life: 27}}

  - name: with deathtouch all but one damage is excess
    cites: [120.4a, 702.2c]
    given: {alice: {hand: [Venom]}, bob: {battlefield: [Keep, Gray Ogre]}}
    steps:
      - {cast: Venom, targets: [Keep]}
      - resolve: all
      - expect: {alice: {life: 24}}

  - name: damage that is dealt to one creature at once is counted together
    cites: [120.10]
    given: {alice: {hand: [Double Tap]}, bob: {battlefield: [Grizzly Bears, Gray Ogre]}}
    steps:
      - {cast: Double Tap, targets: [Grizzly Bears, Grizzly Bears]}
      - resolve: all
      - expect: {alice: {life: 24}}

  - name: damage beyond a planeswalker's loyalty is excess, and none to a player is
    cites: [120.10]
    given: {alice: {hand: [2 Overkill]}, bob: {battlefield: [Drifter, Gray Ogre]}}
    steps:
      - {cast: Overkill, targets: [Drifter]}
      - {cast: Overkill, targets: [bob]}
      - resolve: all
      - expect: {alice: {life: 22}}

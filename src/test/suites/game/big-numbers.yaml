suite: Numbers that reach the limit stay there
cards:
  - {name: Swell, mana_cost: "{0}", type_line: Instant, oracle_text: Double target creature's power until end of turn.}
  - {name: Multiply, mana_cost: "{0}", type_line: Instant, oracle_text: Double the number of +1/+1 counters on target creature.}
  - {name: Wither Away, mana_cost: "{0}", type_line: Instant, oracle_text: "Target creature gets -X/-0 until end of turn, where X is your life total."}
  - {name: Muster, mana_cost: "{0}", type_line: Instant, oracle_text: You gain life equal to the total power of creatures you control.}
  - {name: Wagon, mana_cost: "{0}", type_line: Artifact — Vehicle, power: 3, toughness: 3, oracle_text: Crew 3}
  - {name: Tithe, mana_cost: "{0}", type_line: Instant, oracle_text: Each opponent loses life equal to your life total. You gain life equal to the life lost this way.}
  - {name: Toll, mana_cost: "{0}", type_line: Artifact, oracle_text: "Spells cost {1} more to cast for each charge counter on this artifact."}
scenarios:
  - name: power that is doubled past the limit still kills
    cites: [107.1]
    given:
      alice: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 2000000000}}, Gray Ogre], hand: [Swell]}
    steps:
      - {cast: Swell, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {objects: [{card: Grizzly Bears, pt: 2147483647/2000000002}, {card: Gray Ogre, pt: 2/2}]}
      - attack: [Grizzly Bears, Gray Ogre]
      - goto: main2
      - expect: {bob: {lost: true}}

  - name: counters that are doubled past the limit leave the creature alive
    cites: [107.1, 122.1a]
    given:
      alice: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 2000000000}}, Gray Ogre], hand: [Multiply]}
    steps:
      - {cast: Multiply, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {objects: [{card: Grizzly Bears, pt: 2147483647/2147483647, counters: {+1/+1: 2147483647}}]}

  - name: power that falls past the limit stays negative
    cites: [107.1b]
    given: {alice: {life: 2000000000, hand: [2 Wither Away]}, bob: {battlefield: [Grizzly Bears, Gray Ogre]}}
    steps:
      - {cast: Wither Away, targets: [Grizzly Bears]}
      - {cast: Wither Away, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {objects: [{card: Grizzly Bears, pt: -2147483647/2}]}

  - name: a total of powers, and the life that it gains
    cites: [107.1]
    given:
      alice:
        battlefield: [{card: Grizzly Bears, counters: {+1/+1: 2000000000}}, {card: Gray Ogre, counters: {+1/+1: 2000000000}}]
        hand: [Muster]
    steps:
      - cast: Muster
      - resolve: all
      - expect: {alice: {life: 2147483647}, bob: {life: 20}}

  - name: a total of life lost
    cites: [107.1]
    players: [alice, bob, carol]
    given: {alice: {life: 2000000000, hand: [Tithe]}, bob: {life: 2000000001}, carol: {life: 2000000002}}
    steps:
      - cast: Tithe
      - resolve: all
      - expect: {alice: {life: 2147483647}, bob: {life: 1}, carol: {life: 2}}

  - name: huge creatures crew together
    cites: [702.122a]
    given:
      alice:
        battlefield: [Wagon, {card: Grizzly Bears, counters: {+1/+1: 2000000000}}, {card: Gray Ogre, counters: {+1/+1: 2000000000}}]
    steps:
      - {activate: Wagon, answers: [{choose: [Grizzly Bears, Gray Ogre]}]}
      - resolve: all
      - can: {attack: [Wagon]}

  - name: a cost that is raised past the limit is not free
    cites: [601.2f]
    given:
      alice: {battlefield: [3 Forest], hand: [Grizzly Bears]}
      bob: {battlefield: [{card: Toll, counters: {charge: 2000000000}}, {card: Toll, counters: {charge: 2000000000}}]}
    steps:
      - cannot: {cast: Grizzly Bears}

suite: A replacement effect applies once
scenarios:
  - name: counters from two sources on an entering creature get one bonus
    cites: ["614.5"]
    given:
      alice: {battlefield: [Hardened Scales, "Grumgully, the Generous"], hand: [Arcbound Worker]}
    steps:
      - {move: [Arcbound Worker], to: battlefield}
      - resolve: all
      - expect: {objects: [{card: Arcbound Worker, counters: {+1/+1: 3}}]}

  - name: two draw doublers make four
    cites: ["614.5"]
    given:
      alice: {battlefield: [2 Thought Reflection, Island], hand: [Reach Through Mists]}
    steps:
      - cast: Reach Through Mists
      - resolve: all
      - expect: {alice: {hand: 4}}

  - name: two redirections do not loop
    cites: ["614.5"]
    given:
      alice: {battlefield: [2 Palisade Giant]}
      bob: {hand: [Lightning Bolt], battlefield: [Mountain]}
    steps:
      - {cast: Lightning Bolt, targets: [alice], by: bob}
      - resolve: all
      - expect: {alice: {life: 20}, objects: [{card: Palisade Giant, damage: 3, count: 1}]}

  - name: doubled damage that is redirected is not doubled again
    cites: ["614.5"]
    given:
      alice: {battlefield: [Furnace of Rath, Palisade Giant]}
      bob: {hand: [Lightning Bolt], battlefield: [Mountain]}
    steps:
      - {cast: Lightning Bolt, targets: [alice], by: bob}
      - resolve: all
      - expect: {objects: [{card: Palisade Giant, damage: 6}]}

  - name: doubled tokens each get doubled counters, once
    cites: ["614.5"]
    given:
      alice: {battlefield: [Doubling Season, "Grumgully, the Generous", Wastes, Plains], hand: [Raise the Alarm]}
    steps:
      - cast: Raise the Alarm
      - resolve: all
      - expect: {objects: [{card: Soldier, pt: 3/3, count: 4}]}

  - name: a loyalty cost is not doubled but starting loyalty is
    cites: ["614.16"]
    given:
      alice: {battlefield: [Doubling Season, Wastes, Island, Forest], hand: ["Oko, Thief of Crowns"]}
    steps:
      - cast: "Oko, Thief of Crowns"
      - resolve: all
      - {activate: "Oko, Thief of Crowns", ability: "+2"}
      - resolve: all
      - expect: {alice: {battlefield: {Food: 2}}, objects: [{card: "Oko, Thief of Crowns", counters: {loyalty: 10}}]}

suite: Permanents that can't have more than so many counters
rules: [counter-limits.drl]
cards:
  - {name: Lull, mana_cost: "{0}", type_line: Instant, oracle_text: Put three dream counters on each creature.}
  - {name: Watcher, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Whenever one or more dream counters are put on a creature you control, you gain that much life."}
scenarios:
  - name: those beyond the limit are removed, of that kind and from that permanent alone
    cites: [704.5r, 122.4]
    given:
      alice: {battlefield: [{card: Dreamer, counters: {dream: 9, charge: 9}}, {card: Gray Ogre, counters: {dream: 9}}]}
    steps:
      - expect: {objects: [{card: Dreamer, counters: {dream: 7, charge: 9}}, {card: Gray Ogre, counters: {dream: 9}}]}

  - name: of two limits that a permanent gains, the lower holds
    cites: [704.5r]
    given: {alice: {battlefield: [Night Cap, {card: Gray Ogre, counters: {dream: 9}}, {card: Hill Giant, counters: {dream: 9}}]}}
    steps:
      - {activate: Night Cap, targets: [Gray Ogre]}
      - resolve: all
      - expect: {objects: [{card: Gray Ogre, counters: {dream: 5}}, {card: Hill Giant, counters: {dream: 9}}]}

  - name: only as many are put on it as fit
    cites: [122.4, 101.2]
    given: {alice: {battlefield: [Watcher, {card: Dreamer, counters: {dream: 5}}], hand: [2 Lull]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cast: Lull
      - resolve: all
      - cast: Lull
      - resolve: all
      - expect: {alice: {life: 22}, objects: [{card: Dreamer, counters: {dream: 7}}, {card: Gray Ogre, counters: {dream: 6}}]}

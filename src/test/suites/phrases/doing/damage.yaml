suite: Damage, fights and life
cards:
  - {name: Rising Flame, mana_cost: "{0}", type_line: Instant, oracle_text: "Rising Flame deals 1 damage to any target. If you control a Bear, it deals 3 damage instead."}
  - {name: Twin Flame, mana_cost: "{0}", type_line: Instant, oracle_text: Twin Flame deals 1 damage to target creature. It deals 2 damage to that creature's controller.}
  - {name: Goad On, mana_cost: "{0}", type_line: Instant, oracle_text: Goad On deals 1 damage to target creature. That creature deals damage equal to its power to its controller.}
  - {name: Leech, mana_cost: "{B}", type_line: Creature — Leech, power: 2, toughness: 5, oracle_text: Lifelink}
  - {name: Scatter, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Scatter deals 3 damage divided as you choose among one, two, or three targets."}
  - {name: Even Out, mana_cost: "{0}", type_line: Sorcery, oracle_text: Each player's life total becomes 10.}
scenarios:
  - name: in "it deals" after damage, the source is the same
    cites: [614.15, 120.2b]
    given: {alice: {battlefield: [Grizzly Bears], hand: [2 Rising Flame, Twin Flame]}, bob: {battlefield: [Leech]}}
    steps:
      - {cast: Rising Flame, targets: [bob]}
      - {cast: Rising Flame, targets: [Leech]}
      - {cast: Twin Flame, targets: [Leech]}
      - resolve: all
      - expect: {bob: {life: 15}, objects: [{card: Leech, damage: 4}]}

  - name: but "that creature deals" is what was dealt damage
    cites: [120.2b, 702.15b]
    given: {alice: {hand: [Goad On]}, bob: {battlefield: [Leech]}}
    steps:
      - {cast: Goad On, targets: [Leech]}
      - resolve: all
      - expect: {bob: {life: 20}, objects: [{card: Leech, damage: 1}]}

  - name: a division is fixed as the spell is cast
    cites: [601.2d, 608.2b]
    given: {alice: {hand: [Scatter]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {cast: Scatter, targets: [{target: bob, amount: 1}, {target: Gray Ogre, amount: 2}]}
      - {move: [Gray Ogre], to: hand}
      - resolve: all
      - expect: {bob: {life: 19}}

  - name: a life total is set
    cites: [119.5]
    given: {alice: {life: 3, hand: [Even Out]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cast: Even Out
      - resolve: all
      - expect: {alice: {life: 10}, bob: {life: 10}}

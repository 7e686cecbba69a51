suite: Lines in DRL that ask whether something is a creature
cards:
  - {name: Hauntwoods Shrieker, mana_cost: "{0}", type_line: Creature — Beast, power: 3, toughness: 3, oracle_text: "Reach\n{1}{G}: Reveal target face-down permanent, and turn up a creature card."}
  - {name: Scorching Lava, mana_cost: "{0}", type_line: Instant, oracle_text: "Kicker {0}\nIt deals 2 damage, and if kicked exiles a creature that would die."}
  - {name: Young Sage, mana_cost: "{0}", type_line: Legendary Planeswalker — Sage, loyalty: 2, oracle_text: "+1: You gain 1 life."}
scenarios:
  - name: Hauntwoods Shrieker turns up only a creature card
    cites: ["708.2"]
    given:
      alice:
        battlefield: [Hauntwoods Shrieker, 4 Forest, {card: Island, face-down: true, as: land}, {card: Hill Giant, face-down: true, as: giant}]
    steps:
      - {activate: Hauntwoods Shrieker, targets: [land]}
      - resolve: all
      - {activate: Hauntwoods Shrieker, targets: [giant]}
      - resolve: all
      - expect: {objects: [{card: land, pt: 2/2}, {card: giant, pt: 3/3}]}

  - name: Scorching Lava exiles only a creature, and only if kicked
    cites: [614.1a, 702.33d]
    given: {alice: {hand: [3 Scorching Lava]}, bob: {battlefield: [Young Sage, Gray Ogre, Grizzly Bears]}}
    steps:
      - {cast: Scorching Lava, with: [kicker], targets: [Young Sage]}
      - {cast: Scorching Lava, with: [kicker], targets: [Gray Ogre]}
      - {cast: Scorching Lava, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {bob: {graveyard: [Young Sage, Grizzly Bears], exile: [Gray Ogre]}}

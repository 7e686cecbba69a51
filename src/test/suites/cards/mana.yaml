suite: The built-in cards that make or change mana
scenarios:
  - name: Contamination is kept by sacrificing a creature, and goes when there is none
    cites: [118.12a]
    start: {step: untap}
    given:
      alice: {battlefield: [Contamination, Grizzly Bears]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - goto: main1
      - expect: {graveyard: [Grizzly Bears]}
      - goto: {turn: 3, step: main1}
      - expect: {graveyard: [Grizzly Bears, Contamination]}

  - name: Naked Singularity changes each basic land type, and leaves Wastes alone
    cites: [106.12b]
    given:
      alice: {battlefield: [Naked Singularity, Plains, Island, Swamp, Mountain, Forest, Wastes]}
    steps:
      - expect:
          objects:
            - {card: Plains, could-produce: R}
            - {card: Island, could-produce: G}
            - {card: Swamp, could-produce: W}
            - {card: Mountain, could-produce: U}
            - {card: Forest, could-produce: B}
            - {card: Wastes, could-produce: C}

  - name: under Naked Singularity a land with two basic types makes either color
    cites: [106.12b]
    given:
      alice: {battlefield: [Naked Singularity, "Urborg, Tomb of Yawgmoth", Island]}
    steps:
      - expect: {objects: [{card: Island, could-produce: WG}]}

  - name: Naked Singularity's upkeep costs three and then six
    cites: [702.24a]
    start: {step: untap}
    given:
      alice: {battlefield: [Naked Singularity, 5 Wastes]}
    steps:
      - goto: main1
      - expect: {objects: [{card: Naked Singularity, counters: {age: 1}}, {card: Wastes, tapped: true, count: 3}]}
      - goto: {turn: 3, step: main1}
      - expect: {graveyard: [Naked Singularity], objects: [{tapped: true, count: 0}]}

  - name: Ritual of Subdual keeps the amount, and goes when its upkeep is declined
    cites: [106.12b, 702.24a]
    start: {turn: 2, active: bob}
    given:
      alice: {battlefield: [Ritual of Subdual, 2 Forest]}
      bob: {battlefield: [Gaea's Cradle, 2 Grizzly Bears]}
    steps:
      - tap: Gaea's Cradle
      - expect: {bob: {pool: CC}}
      - {goto: {turn: 3, step: main1}, answers: [{may: no}]}
      - expect: {graveyard: [Ritual of Subdual]}

  - name: Damping Sphere taxes each further spell of the same player, counting those before it
    cites: [601.2f]
    given:
      alice: {battlefield: [4 Wastes], hand: [2 Ornithopter, Damping Sphere]}
      bob: {battlefield: [Mountain], hand: [Shock]}
    steps:
      - cast: Ornithopter
      - resolve: all
      - cast: Damping Sphere
      - resolve: all
      - cast: Ornithopter
      - expect: {objects: [{card: Wastes, tapped: true, count: 4}]}
      - can: {cast: Shock, by: bob}

  - name: Forsaken Monument pumps your colorless creatures and rewards your colorless spells
    cites: [613.4c]
    given:
      alice: {pool: G, battlefield: [Forsaken Monument], hand: [Ornithopter, Llanowar Elves]}
      bob: {battlefield: [Pili-Pala, Wastes]}
    steps:
      - cast: Ornithopter
      - resolve: all
      - cast: Llanowar Elves
      - resolve: all
      - {tap: Wastes, by: bob}
      - expect:
          alice: {life: 22, pool: none}
          bob: {pool: C}
          objects: [{card: Ornithopter, pt: 2/4}, {card: Llanowar Elves, pt: 1/1}, {card: Pili-Pala, pt: 1/1}]

  - name: Gauntlet of Power helps every player, but only basic lands
    cites: [106.12a, 607.2d]
    given:
      answers: [{choose: green}]
      alice: {battlefield: [Gauntlet of Power, Dryad Arbor]}
      bob: {battlefield: [Forest, Grizzly Bears]}
    steps:
      - tap: Dryad Arbor
      - {tap: Forest, by: bob}
      - expect: {alice: {pool: G}, bob: {pool: GG}, objects: [{card: Grizzly Bears, pt: 3/3}]}

  - name: Wild Growth is cast on a land and helps that land's controller
    cites: [303.4a, 106.12a]
    given:
      alice: {pool: G, battlefield: [Grizzly Bears], hand: [Wild Growth]}
      bob: {battlefield: [Island, Swamp]}
    steps:
      - cannot: {cast: Wild Growth, targets: [Grizzly Bears]}
      - {cast: Wild Growth, targets: [Island]}
      - resolve: all
      - {tap: Island, by: bob}
      - {tap: Swamp, by: bob}
      - expect: {alice: {pool: none}, bob: {pool: UBG}}

  - name: Mana Flare adds one mana however much the land made
    cites: [106.12a]
    given:
      alice: {battlefield: [Mana Flare, Gaea's Cradle, 2 Llanowar Elves]}
    steps:
      - tap: Gaea's Cradle
      - tap: Llanowar Elves
      - expect: {alice: {pool: GGGG}}

  - name: Vivid Grove spends a counter for any color, and none for green
    cites: [602.2b]
    given:
      alice: {battlefield: [{card: Vivid Grove, as: first}, {card: Vivid Grove, as: second}]}
    steps:
      - {tap: first, mana: R}
      - {tap: second, ability: "Add {G}"}
      - expect: {alice: {pool: RG}, objects: [{card: first, counters: {charge: 1}}, {card: second, counters: {charge: 2}}]}

  - name: River of Tears makes black the turn it is played, but not when it is put there
    cites: [305.4]
    given:
      alice: {hand: [{card: River of Tears, as: put}, {card: River of Tears, as: played}]}
    steps:
      - {move: [put], to: battlefield}
      - tap: put
      - play: played
      - tap: played
      - expect: {alice: {pool: UB}}

  - name: the lands that enter tapped make their mana next turn
    cites: [614.1d]
    given:
      alice: {battlefield: [Exploration, Radiant Fountain], hand: [Tranquil Thicket, Bala Ged Recovery]}
    steps:
      - play: Tranquil Thicket
      - play: Bala Ged Sanctuary
      - expect: {objects: [{tapped: true, count: 2}]}
      - goto: {turn: 3, step: main1}
      - tap: Tranquil Thicket
      - tap: Bala Ged Sanctuary
      - tap: Radiant Fountain
      - expect: {alice: {pool: GGC}}

  - name: Ancient Ziggurat pays for a creature spell but not for an ability
    cites: [106.6]
    given:
      alice: {battlefield: [Ancient Ziggurat, Bonesplitter, Ornithopter], hand: [Raging Goblin]}
    steps:
      - cannot: {activate: Bonesplitter}
      - can: {cast: Raging Goblin}

  - name: Heritage Druid may tap Elves that have just arrived, but needs three
    cites: [302.6, 118.3]
    given:
      alice: {battlefield: [{card: Heritage Druid, sick: true}, Llanowar Elves, Grizzly Bears], hand: [Llanowar Elves]}
    steps:
      - cannot: {activate: Heritage Druid}
      - {move: [{card: Llanowar Elves, in: hand}], to: battlefield}
      - can: {activate: Heritage Druid}

  - name: Millikin cannot mill an empty library as a cost
    cites: [701.17b]
    given:
      alice: {battlefield: [Millikin], library: []}
    steps:
      - cannot: {activate: Millikin}

  - name: Deathrite Shaman drains for an instant and gains life for a creature
    cites: [602.2]
    given:
      alice: {pool: BG, battlefield: [2 Deathrite Shaman]}
      bob: {graveyard: [Shock, Gray Ogre]}
    steps:
      - {activate: Deathrite Shaman, ability: instant or sorcery, targets: [Shock]}
      - {activate: Deathrite Shaman, ability: creature card, targets: [Gray Ogre]}
      - resolve: all
      - expect: {alice: {life: 22}, bob: {life: 18, exile: 2}}

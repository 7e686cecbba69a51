suite: How often an ability triggers
scenarios:
  - name: a doubled trigger makes artifacts whose arrival is doubled in turn
    cites: [603.2d]
    given:
      alice: {battlefield: [Panharmonicon, Reckless Fireweaver], hand: [Thraben Inspector]}
    steps:
      - {move: [Thraben Inspector], to: battlefield}
      - resolve: all
      - expect: {alice: {battlefield: {Clue: 2}}, bob: {life: 16}}

  - name: two different doublers add one each
    cites: [603.2d]
    given:
      alice: {battlefield: [Panharmonicon, "Yarok, the Desecrated", Soul Warden], hand: [Grizzly Bears]}
    steps:
      - {move: [Grizzly Bears], to: battlefield}
      - resolve: all
      - expect: {alice: {life: 23}}

  - name: a token made by a doubled dies trigger enters under another doubler
    cites: [603.2d]
    given:
      alice: {battlefield: [Teysa Karlov, Panharmonicon, Soul Warden, Doomed Traveler]}
    steps:
      - {move: [Doomed Traveler], to: graveyard}
      - resolve: all
      - expect: {alice: {battlefield: {Spirit: 2}, life: 24}}

  - name: a doubler of artifacts and creatures sees a land that is a creature
    cites: [603.2d]
    given:
      alice: {battlefield: [Panharmonicon, Ruin Crab], hand: [Dryad Arbor, Forest]}
    steps:
      - {move: [Dryad Arbor], to: battlefield}
      - resolve: all
      - expect: {bob: {graveyard: 6}}
      - {move: [Forest], to: battlefield}
      - resolve: all
      - expect: {bob: {graveyard: 9}}

  - name: one or more cards entering together trigger twice, not once for each
    cites: [603.2c, 603.2d]
    given:
      alice: {battlefield: [Panharmonicon, Ingenious Artillerist], hand: [3 Ornithopter]}
    steps:
      - {move: [Ornithopter, Ornithopter, Ornithopter], to: battlefield}
      - resolve: all
      - expect: {bob: {life: 14}, triggered: {Ingenious Artillerist: 2}}

  - name: one or more deaths are doubled as one
    cites: [603.2c, 603.2d]
    given:
      alice: {battlefield: [Teysa Karlov, Vengeful Townsfolk, 2 Grizzly Bears]}
    steps:
      - {move: [Grizzly Bears, Grizzly Bears], to: graveyard}
      - resolve: all
      - expect: {objects: [{card: Vengeful Townsfolk, counters: {+1/+1: 2}}]}

  - name: an attack with several creatures is doubled as one
    cites: [603.2d]
    given:
      alice: {battlefield: ["Isshin, Two Heavens as One", "Anim Pakal, Thousandth Moon", 2 Grizzly Bears]}
    steps:
      - attack: [Grizzly Bears, Grizzly Bears]
      - resolve: all
      - expect: {alice: {battlefield: {Gnome: 3}}}

  - name: a once-each-turn ability on one or more creatures is not doubled
    cites: [603.2d]
    given:
      alice: {battlefield: [Panharmonicon, Welcoming Vampire], hand: [2 Grizzly Bears]}
    steps:
      - {move: [Grizzly Bears, Grizzly Bears], to: battlefield}
      - resolve: all
      - expect: {alice: {hand: 1}}

  - name: a once-each-turn dies trigger is not doubled
    cites: [603.2d]
    given:
      alice: {battlefield: [Teysa Karlov, Morbid Opportunist, 2 Grizzly Bears]}
    steps:
      - {move: [Grizzly Bears], to: graveyard}
      - resolve: all
      - {move: [Grizzly Bears], to: graveyard}
      - resolve: all
      - expect: {alice: {hand: 1}}

  - name: a once-each-turn limit starts again for a new object
    cites: ["400.7"]
    given:
      alice: {battlefield: [Morbid Opportunist, 2 Grizzly Bears, Plains], hand: [Cloudshift]}
    steps:
      - {move: [Grizzly Bears], to: graveyard}
      - resolve: all
      - {cast: Cloudshift, targets: [Morbid Opportunist]}
      - resolve: all
      - {move: [Grizzly Bears], to: graveyard}
      - resolve: all
      - expect: {alice: {hand: 2}}

  - name: a suppressed trigger does not use up its once each turn
    cites: ["603.2"]
    given:
      alice: {battlefield: [Welcoming Vampire, Torpor Orb], hand: [2 Grizzly Bears]}
    steps:
      - {move: [Grizzly Bears], to: battlefield}
      - resolve: all
      - {move: [Torpor Orb], to: graveyard}
      - resolve: all
      - {move: [{card: Grizzly Bears, in: hand}], to: battlefield}
      - resolve: all
      - expect: {alice: {hand: 1}}

  - name: a landfall ability in the graveyard is neither suppressed nor doubled
    cites: [603.2d]
    given:
      alice: {battlefield: ["Yarok, the Desecrated"], graveyard: [Bloodghast], hand: [Swamp]}
      bob: {battlefield: ["Elesh Norn, Mother of Machines"]}
    steps:
      - play: Swamp
      - resolve: all
      - expect: {triggered: {Bloodghast: 1}, alice: {battlefield: {Bloodghast: 1}}}

  - name: suppressing all entering triggers reaches the graveyard too
    cites: ["603.2"]
    given:
      alice: {battlefield: [Torpor Orb], graveyard: [Sword of the Meek], hand: [Llanowar Elves]}
    steps:
      - {move: [Llanowar Elves], to: battlefield}
      - resolve: all
      - expect: {alice: {graveyard: [Sword of the Meek]}}

  - name: a dying creature silences a graveyard's trigger under Hushbringer
    cites: [603.10a]
    given:
      alice: {battlefield: [Hushbringer, Grizzly Bears], graveyard: [Bridge from Below]}
    steps:
      - {move: [Grizzly Bears], to: graveyard}
      - resolve: all
      - expect: {alice: {battlefield: {Zombie: 0}}}

  - name: a sacrifice trigger survives Hushbringer
    cites: [603.10a]
    given:
      alice: {battlefield: [Hushbringer, Mayhem Devil, Viscera Seer, Thragtusk]}
    steps:
      - {activate: Viscera Seer, answers: [{choose: Thragtusk}, {choose: bob}]}
      - resolve: all
      - expect: {bob: {life: 19}, alice: {battlefield: {Beast: 0}}}

  - name: a delayed trigger is no ability of a permanent and is not doubled
    cites: [603.2d, "603.7"]
    given:
      alice: {battlefield: [Teysa Karlov], hand: [Massacre Girl]}
      bob: {battlefield: [Llanowar Elves, Craw Wurm]}
    steps:
      - {move: [Massacre Girl], to: battlefield}
      - resolve: all
      - expect: {objects: [{card: Craw Wurm, pt: 4/2}]}

  - name: a chosen mode is free again after a blink
    cites: ["700.2", "400.7"]
    given:
      alice: {battlefield: [Gala Greeters, Plains], hand: [2 Grizzly Bears, Cloudshift]}
    steps:
      - {move: [Grizzly Bears], to: battlefield, answers: [{mode: 3}]}
      - resolve: all
      - {cast: Cloudshift, targets: [Gala Greeters]}
      - resolve: all
      - {move: [{card: Grizzly Bears, in: hand}], to: battlefield, answers: [{mode: 3}]}
      - resolve: all
      - expect: {alice: {life: 24}}

  - name: modes are free again in the opponent's turn
    cites: ["700.2"]
    given:
      alice: {battlefield: [Gala Greeters], hand: [2 Grizzly Bears]}
    steps:
      - {move: [Grizzly Bears], to: battlefield, answers: [{mode: 3}]}
      - resolve: all
      - goto: {turn: 2, step: upkeep}
      - {move: [{card: Grizzly Bears, in: hand}], to: battlefield, answers: [{mode: 3}]}
      - resolve: all
      - expect: {alice: {life: 24}}

  - name: a countered trigger has still used its mode
    cites: ["700.2"]
    given:
      alice: {battlefield: [Gala Greeters, Island], hand: [2 Grizzly Bears, Stifle]}
    steps:
      - {move: [Grizzly Bears], to: battlefield, answers: [{mode: 1}]}
      - {cast: Stifle, targets: [{ability-of: Gala Greeters}]}
      - resolve: all
      - {move: [{card: Grizzly Bears, in: hand}], to: battlefield}
      - resolve: all
      - expect: {alice: {battlefield: {Treasure: 1}}, objects: [{card: Gala Greeters, pt: 1/1}]}

  - name: a copied modal trigger repeats its mode and uses up no other
    cites: ["707.10"]
    given:
      alice: {battlefield: [Gala Greeters, Strionic Resonator, 2 Wastes], hand: [2 Grizzly Bears]}
    steps:
      - {move: [Grizzly Bears], to: battlefield, answers: [{mode: 1}]}
      - {activate: Strionic Resonator, targets: [{ability-of: Gala Greeters}]}
      - resolve: all
      - {move: [{card: Grizzly Bears, in: hand}], to: battlefield}
      - resolve: all
      - expect: {alice: {battlefield: {Treasure: 1}}, objects: [{card: Gala Greeters, pt: 3/3}]}

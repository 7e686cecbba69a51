suite: One event or several
scenarios:
  - name: a token made after a wipe is not seen by what the wipe destroyed
    cites: [608.2c]
    given:
      alice: {battlefield: [Soul Warden, 5 Wastes, 2 Plains], hand: [Martial Coup]}
    steps:
      - {cast: Martial Coup, x: 5}
      - resolve: all
      - expect: {alice: {life: 25, battlefield: {Soldier: 5}}}

  - name: a token made after its maker's victim is gone is not seen by it
    cites: [608.2c]
    given:
      alice: {hand: [Beast Within], battlefield: [2 Wastes, Forest]}
      bob: {battlefield: [Soul Warden, Grizzly Bears]}
    steps:
      - {cast: Beast Within, targets: [Soul Warden]}
      - resolve: all
      - expect: {bob: {life: 20, battlefield: {Beast: 1}}}

  - name: a blink is two events, and a replacement that left does not apply to the return
    cites: [608.2c]
    given:
      alice: {battlefield: ["Grumgully, the Generous", Grizzly Bears, Sol Ring, 2 Wastes, Island], hand: [Ghostly Flicker]}
    steps:
      - {cast: Ghostly Flicker, targets: ["Grumgully, the Generous", Grizzly Bears]}
      - resolve: all
      - expect: {objects: [{card: Grizzly Bears, pt: 2/2}]}

  - name: a search that follows exile is free of the exiled creature's effect
    cites: [608.2c]
    given:
      alice: {hand: [Beast Within], battlefield: [2 Wastes, Forest]}
      bob: {battlefield: ["Mondrak, Glory Dominus"]}
    steps:
      - {cast: Beast Within, targets: ["Mondrak, Glory Dominus"]}
      - resolve: all
      - expect: {bob: {battlefield: {Beast: 1}}}

  - name: one verb with several objects is one event
    cites: [608.2c]
    given:
      alice: {hand: [Casualties of War], battlefield: [2 Wastes, 2 Swamp, 2 Forest]}
      bob: {battlefield: [Blood Artist, Sol Ring, Ornithopter]}
    steps:
      - {cast: Casualties of War, targets: [Ornithopter, Blood Artist], modes: [1, 2]}
      - resolve: all
      - expect: {triggered: {Blood Artist: 2}}

  - name: modes of one spell happen one after another
    cites: [608.2c]
    given:
      alice: {hand: [Austere Command], battlefield: [4 Wastes, 2 Plains]}
      bob: {battlefield: [Blood Artist, Craw Wurm, Grizzly Bears]}
    steps:
      - {cast: Austere Command, modes: [3, 4]}
      - resolve: all
      - expect: {triggered: {Blood Artist: 2}, bob: {graveyard: 3}}

  - name: exile replacement ends before the spell that destroyed it is put away
    cites: [608.2n]
    given:
      alice: {hand: [Disenchant], battlefield: [Wastes, Plains]}
      bob: {battlefield: [Rest in Peace]}
    steps:
      - {cast: Disenchant, targets: [Rest in Peace]}
      - resolve: all
      - expect: {alice: {graveyard: [Disenchant]}, bob: {exile: [Rest in Peace]}}

  - name: a creature dealt lethal damage is still there as the spell is put away
    cites: ["704.3"]
    given:
      alice: {hand: [Lightning Bolt], battlefield: [Mountain]}
      bob: {battlefield: [Dryad Militant]}
    steps:
      - {cast: Lightning Bolt, targets: [Dryad Militant]}
      - resolve: all
      - expect: {alice: {exile: [Lightning Bolt]}}

suite: Spells whose targets random games do not supply
scenarios:
  - name: Backslide and Break Open turn a morph down and up again
    cites: [708.2, 708.8]
    given: {alice: {battlefield: [2 Island, 2 Mountain], hand: [Backslide, Break Open]}, bob: {battlefield: [{card: Daru Lancer, as: it}, Hill Giant]}}
    steps:
      - cannot: {cast: Backslide, targets: [Hill Giant]}
      - {cast: Backslide, targets: [it], pay: [2 Island]}
      - resolve: all
      - expect: {objects: [{card: it, pt: 2/2}]}
      - {cast: Break Open, targets: [it]}
      - resolve: all
      - expect: {objects: [{card: it, pt: 3/4}]}

  - name: Blazing Hope and Rend Spirit
    cites: [115.1]
    given: {alice: {life: 3, pool: WBBB, hand: [Blazing Hope, Rend Spirit]}, bob: {battlefield: [Hill Giant, Gray Ogre, Kami of Old Stone]}}
    steps:
      - cannot: {cast: Blazing Hope, targets: [Gray Ogre]}
      - {cast: Blazing Hope, targets: [Hill Giant]}
      - {cast: Rend Spirit, targets: [Kami of Old Stone]}
      - resolve: all
      - expect: {bob: {exile: [Hill Giant], graveyard: [Kami of Old Stone], battlefield: [Gray Ogre]}}

  - name: Decoy Ploy
    cites: [700.2a]
    given: {alice: {pool: BB, hand: [Decoy Ploy], graveyard: [Madame Hydra, Gray Ogre]}}
    steps:
      - {cast: Decoy Ploy, modes: [1], targets: [Madame Hydra]}
      - resolve: all
      - expect: {alice: {hand: [Madame Hydra]}}

  - name: Echoes of Eternity
    cites: [707.10]
    given: {alice: {pool: CCCCCC, hand: [Echoes of Eternity, Ornithopter]}}
    steps:
      - cast: Echoes of Eternity
      - resolve: all
      - cast: Ornithopter
      - resolve: all
      - expect: {alice: {battlefield: {Ornithopter: 2}}}

  - name: For the Common Good
    cites: [707.2]
    given: {alice: {pool: GGGGG, hand: [For the Common Good], battlefield: [{token: Treasure}, Gray Ogre]}}
    steps:
      - {cast: For the Common Good, x: 2, targets: [Treasure]}
      - resolve: all
      - expect: {alice: {life: 23, battlefield: 4}}

  - name: Giant's Grasp
    cites: [611.2b]
    given: {alice: {pool: UUUU, hand: [Giant's Grasp], battlefield: [Hill Giant]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {cast: Giant's Grasp, targets: [Hill Giant]}
      - {resolve: all, answers: [{choose: Gray Ogre}]}
      - expect: {alice: {battlefield: {Gray Ogre: 1}}}

  - name: Mutant's Prey
    cites: [701.14a]
    given: {alice: {pool: G, hand: [Mutant's Prey], battlefield: [{card: Hill Giant, counters: {+1/+1: 1}}]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {cast: Mutant's Prey, targets: [Hill Giant, Gray Ogre]}
      - resolve: all
      - expect: {bob: {graveyard: [Gray Ogre]}, objects: [{card: Hill Giant, damage: 2}]}

  - name: Resounding Silence
    cites: [506.4]
    given: {alice: {battlefield: [Hill Giant, Gray Ogre]}, bob: {battlefield: [4 Plains], hand: [Resounding Silence]}}
    steps:
      - attack: [Hill Giant]
      - {cast: Resounding Silence, by: bob, targets: [Hill Giant]}
      - goto: main2
      - expect: {exile: [Hill Giant], bob: {life: 20}}

  - name: Time Lord Regeneration
    cites: [603.10a]
    given: {alice: {pool: U, hand: [Time Lord Regeneration], battlefield: [Romana II], library: [Gray Ogre, "Jenny, Generated Anomaly"]}}
    steps:
      - {cast: Time Lord Regeneration, targets: [Romana II]}
      - resolve: all
      - {move: [Romana II], to: graveyard}
      - resolve: all
      - expect: {alice: {battlefield: ["Jenny, Generated Anomaly"], library: [Gray Ogre]}}

suite: What an instruction moved, before and after
scenarios:
  - name: Zero Point Ballad returns one of the creatures that it destroyed
    cites: [400.7j]
    given:
      alice: {hand: [Zero Point Ballad], pool: BBBBBBB, graveyard: [Craw Wurm]}
      bob: {battlefield: [Hill Giant]}
    steps:
      - {cast: Zero Point Ballad, x: 6}
      - resolve: all
      - expect: {alice: {life: 14, battlefield: [Hill Giant]}}

  - name: Wave of Vitriol lets each player search once for each land
    cites: [608.2h]
    given:
      alice: {hand: [Wave of Vitriol], pool: GGGGGGG, battlefield: [Mutavault, Sol Ring], library: [3 Forest]}
      bob: {battlefield: [2 Mutavault], library: [3 Island]}
    steps:
      - cast: Wave of Vitriol
      - resolve: all
      - expect: {alice: {battlefield: [Forest]}, bob: {battlefield: [2 Island]}}

  - name: Curse of the Swine gives each Boar to the player who controlled the creature
    cites: [608.2h]
    given:
      alice: {hand: [Curse of the Swine], pool: UUUU, battlefield: [{card: Gray Ogre, owner: bob}]}
      bob: {battlefield: [Hill Giant, Craw Wurm]}
    steps:
      - {cast: Curse of the Swine, x: 2, targets: [Gray Ogre, Hill Giant]}
      - resolve: all
      - expect: {alice: {battlefield: {Boar: 1}}, bob: {battlefield: {Boar: 1, Craw Wurm: 1}}}

  - name: Seeds of Innocence counts an artifact that it could not destroy
    cites: [608.2c]
    given:
      alice: {hand: [Seeds of Innocence], pool: GGG}
      bob: {battlefield: [Darksteel Myr, Sol Ring, Hill Giant]}
    steps:
      - cast: Seeds of Innocence
      - resolve: all
      - expect: {alice: {life: 20}, bob: {life: 24}}

  - name: Deadly Brew returns an older card, and not the one that was sacrificed
    cites: [608.2c]
    given:
      alice: {hand: [Deadly Brew], pool: BG, battlefield: [Gray Ogre], graveyard: [Craw Wurm]}
    steps:
      - cast: Deadly Brew
      - resolve: all
      - expect: {alice: {hand: [Craw Wurm]}}

  - name: Into the Fire draws one card more than it put away
    cites: [608.2c]
    given:
      alice: {hand: [Into the Fire, Shock, Forest, Plains], pool: RRR, library: [5 Island]}
    steps:
      - {cast: Into the Fire, modes: [2]}
      - {resolve: all, answers: [{choose: [Shock, Forest]}]}
      - expect: {alice: {hand: [Plains, 3 Island]}}

  - name: Dubious Challenge shares out only the exiled cards
    cites: [608.2c]
    given:
      alice: {hand: [Dubious Challenge], pool: GGGG, library: [Hill Giant, Craw Wurm, Gray Ogre, 2 Forest]}
    steps:
      - {cast: Dubious Challenge, targets: [bob]}
      - {resolve: all, answers: [{choose: [Hill Giant, Craw Wurm]}, {choose: Craw Wurm, by: bob}]}
      - expect: {alice: {battlefield: [Hill Giant], library: 3}, bob: {battlefield: [Craw Wurm]}}

  - name: Cryptic Pursuit exiles a manifested instant, to be cast
    cites: [400.7e]
    given:
      alice: {battlefield: [Cryptic Pursuit], hand: [2 Shock], pool: RRR, library: [Lightning Bolt, Gray Ogre, Forest]}
    steps:
      - {cast: Shock, targets: [bob]}
      - resolve: all
      - {move: [Lightning Bolt], to: graveyard}
      - resolve: all
      - expect: {alice: {exile: [Lightning Bolt]}}
      - {cast: Lightning Bolt, targets: [bob]}
      - resolve: all
      - expect: {bob: {life: 15}}

  - name: an artifact that Scholar of the Lost Trove cast goes back to the graveyard if it is countered
    cites: [614.1a]
    given:
      alice: {hand: [Scholar of the Lost Trove], graveyard: [Sol Ring]}
      bob: {hand: [Counterspell], pool: UU}
    steps:
      - {move: [Scholar of the Lost Trove], to: battlefield}
      - resolve: 1
      - {cast: Counterspell, by: bob, targets: [Sol Ring]}
      - resolve: all
      - expect: {alice: {graveyard: [Sol Ring], exile: 0}}

  - name: Rhuk takes the Equipment of a creature that has died
    cites: [608.2h]
    given:
      alice: {battlefield: ["Rhuk, Hexgold Nabber", Gray Ogre, {card: Bonesplitter, attached-to: Gray Ogre}, Short Sword]}
    steps:
      - {move: [Gray Ogre], to: graveyard}
      - resolve: all
      - expect: {objects: [{card: "Rhuk, Hexgold Nabber", pt: 4/2}]}

  - name: Mirror of Life Trapping returns the card that it exiled before
    cites: [607.2a]
    given:
      alice: {battlefield: [Mirror of Life Trapping], hand: [Memnite, Ornithopter]}
    steps:
      - cast: Memnite
      - resolve: all
      - cast: Ornithopter
      - resolve: all
      - expect: {alice: {battlefield: {Memnite: 1}, exile: [Ornithopter]}}

  - name: Ixalan's Binding knows the card that it holds
    cites: [607.2a]
    given:
      alice: {hand: [Ixalan's Binding], pool: WWWW}
      bob: {battlefield: [Ambush Viper], hand: [Ambush Viper], pool: GGG}
    steps:
      - cast: Ixalan's Binding
      - resolve: all
      - cannot: {cast: Ambush Viper, by: bob}

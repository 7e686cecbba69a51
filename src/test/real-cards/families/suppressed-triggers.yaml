suite: Suppressed triggers
scenarios:
  - name: Hushbringer silences what a creature's entering causes for both players, but not a land's
    cites: [603.2, 603.6a]
    given:
      alice: {battlefield: [Hushbringer, Soul Warden, Altar of the Brood], hand: [Elvish Visionary, Forest]}
      bob: {battlefield: [Soul's Attendant]}
    steps: &silences-what-creature
      - {move: [Elvish Visionary], to: battlefield}
      - expect: {stack: 0}
      - play: Forest
      - expect: {triggered: {Altar of the Brood: 1}}

  - name: Hushwing Gryff silences what a creature's entering causes for both players, but not a land's
    cites: [603.2, 603.6a]
    given:
      alice: {battlefield: [Hushwing Gryff, Soul Warden, Altar of the Brood], hand: [Elvish Visionary, Forest]}
      bob: {battlefield: [Soul's Attendant]}
    steps: *silences-what-creature

  - name: Tocatli Honor Guard silences what a creature's entering causes for both players, but not a land's
    cites: [603.2, 603.6a]
    given:
      alice: {battlefield: [Tocatli Honor Guard, Soul Warden, Altar of the Brood], hand: [Elvish Visionary, Forest]}
      bob: {battlefield: [Soul's Attendant]}
    steps: *silences-what-creature

  - name: Torpor Orb silences what a creature's entering causes for both players, but not a land's
    cites: [603.2, 603.6a]
    given:
      alice: {battlefield: [Torpor Orb, Soul Warden, Altar of the Brood], hand: [Elvish Visionary, Forest]}
      bob: {battlefield: [Soul's Attendant]}
    steps: *silences-what-creature

  - name: Doorkeeper Thrull silences what a creature's entering causes for both players, but not a land's
    cites: [603.2, 603.6a]
    given:
      alice: {battlefield: [Doorkeeper Thrull, Soul Warden, Altar of the Brood], hand: [Elvish Visionary, Forest]}
      bob: {battlefield: [Soul's Attendant]}
    steps: *silences-what-creature

  - name: Hushbringer leaves entering tapped, with counters or as a copy alone
    cites: [614.1c, 614.1d, 614.12a]
    given:
      alice: {battlefield: [Hushbringer, Grizzly Bears], hand: [Star Pupil, Diregraf Ghoul, Clone]}
    steps: &leaves-entering-tapped
      - {move: [Star Pupil, Diregraf Ghoul], to: battlefield}
      - {move: [Clone], to: battlefield, answers: [{choose: Grizzly Bears}]}
      - expect: {objects: [{card: Star Pupil, pt: 1/1}, {card: Diregraf Ghoul, tapped: true}, {card: Grizzly Bears, count: 2}]}

  - name: Hushwing Gryff leaves entering tapped, with counters or as a copy alone
    cites: [614.1c, 614.1d, 614.12a]
    given:
      alice: {battlefield: [Hushwing Gryff, Grizzly Bears], hand: [Star Pupil, Diregraf Ghoul, Clone]}
    steps: *leaves-entering-tapped

  - name: Tocatli Honor Guard leaves entering tapped, with counters or as a copy alone
    cites: [614.1c, 614.1d, 614.12a]
    given:
      alice: {battlefield: [Tocatli Honor Guard, Grizzly Bears], hand: [Star Pupil, Diregraf Ghoul, Clone]}
    steps: *leaves-entering-tapped

  - name: Torpor Orb leaves entering tapped, with counters or as a copy alone
    cites: [614.1c, 614.1d, 614.12a]
    given:
      alice: {battlefield: [Torpor Orb, Grizzly Bears], hand: [Star Pupil, Diregraf Ghoul, Clone]}
    steps: *leaves-entering-tapped

  - name: Doorkeeper Thrull leaves entering tapped, with counters or as a copy alone
    cites: [614.1c, 614.1d, 614.12a]
    given:
      alice: {battlefield: [Doorkeeper Thrull, Grizzly Bears], hand: [Star Pupil, Diregraf Ghoul, Clone]}
    steps: *leaves-entering-tapped

  - name: Hushwing Gryff silences Amulet of Vigor for a creature, but not for a land
    cites: [603.6a]
    given:
      alice: {battlefield: [Hushwing Gryff, Amulet of Vigor], hand: [Diregraf Ghoul, Azorius Guildgate]}
    steps: &silences-amulet-vigor
      - {move: [Diregraf Ghoul, Azorius Guildgate], to: battlefield}
      - resolve: all
      - expect: {objects: [{card: Diregraf Ghoul, tapped: true}, {card: Azorius Guildgate, tapped: false}]}

  - name: Torpor Orb silences Amulet of Vigor for a creature, but not for a land
    cites: [603.6a]
    given:
      alice: {battlefield: [Torpor Orb, Amulet of Vigor], hand: [Diregraf Ghoul, Azorius Guildgate]}
    steps: *silences-amulet-vigor

  - name: Tocatli Honor Guard silences an artifact trigger only for an artifact creature
    cites: [603.6a]
    given:
      alice: {battlefield: [Tocatli Honor Guard, Contraband Kingpin], hand: [Ornithopter, Sol Ring]}
    steps:
      - {move: [Ornithopter], to: battlefield}
      - expect: {stack: 0}
      - {move: [Sol Ring], to: battlefield}
      - expect: {stack: 1}

  - name: Doorkeeper Thrull silences landfall for an artifact land and a creature land
    cites: [603.6a]
    given:
      alice: {battlefield: [Doorkeeper Thrull, Tireless Tracker], hand: [Seat of the Synod, Dryad Arbor, Forest]}
    steps:
      - {move: [Seat of the Synod, Dryad Arbor], to: battlefield}
      - expect: {stack: 0}
      - {move: [Forest], to: battlefield}
      - expect: {stack: 1}

  - name: Hushbringer sees a land as the creature that it is on the battlefield
    cites: [603.6b]
    given:
      alice: {battlefield: [Hushbringer, Living Lands, Altar of the Brood], hand: [Forest, Island]}
    steps: &sees-land-as
      - {move: [Forest], to: battlefield}
      - expect: {stack: 0}
      - {move: [Island], to: battlefield}
      - expect: {stack: 1}

  - name: Hushwing Gryff sees a land as the creature that it is on the battlefield
    cites: [603.6b]
    given:
      alice: {battlefield: [Hushwing Gryff, Living Lands, Altar of the Brood], hand: [Forest, Island]}
    steps: *sees-land-as

  - name: Tocatli Honor Guard sees a land as the creature that it is on the battlefield
    cites: [603.6b]
    given:
      alice: {battlefield: [Tocatli Honor Guard, Living Lands, Altar of the Brood], hand: [Forest, Island]}
    steps: *sees-land-as

  - name: Doorkeeper Thrull sees a land as the creature that it is on the battlefield
    cites: [603.6b]
    given:
      alice: {battlefield: [Doorkeeper Thrull, Living Lands, Altar of the Brood], hand: [Forest, Island]}
    steps: *sees-land-as

  - name: Torpor Orb silences its own entering when it is a creature
    cites: [603.6b]
    given:
      alice: {battlefield: [March of the Machines, Soul Warden], hand: [Torpor Orb]}
    steps:
      - {move: [Torpor Orb], to: battlefield}
      - expect: {stack: 0}

  - name: Hushbringer silences a creature that enters with it
    cites: [603.6a]
    given:
      alice: {battlefield: [Soul Warden], hand: [{card: Hushbringer, as: it}, Elvish Visionary]}
    steps: &silences-creature-enters
      - {move: [it, Elvish Visionary], to: battlefield}
      - expect: {stack: 0}

  - name: Hushwing Gryff silences a creature that enters with it
    cites: [603.6a]
    given:
      alice: {battlefield: [Soul Warden], hand: [{card: Hushwing Gryff, as: it}, Elvish Visionary]}
    steps: *silences-creature-enters

  - name: Tocatli Honor Guard silences a creature that enters with it
    cites: [603.6a]
    given:
      alice: {battlefield: [Soul Warden], hand: [{card: Tocatli Honor Guard, as: it}, Elvish Visionary]}
    steps: *silences-creature-enters

  - name: Torpor Orb silences a creature that enters with it
    cites: [603.6a]
    given:
      alice: {battlefield: [Soul Warden], hand: [{card: Torpor Orb, as: it}, Elvish Visionary]}
    steps: *silences-creature-enters

  - name: Doorkeeper Thrull silences a creature that enters with it
    cites: [603.6a]
    given:
      alice: {battlefield: [Soul Warden], hand: [{card: Doorkeeper Thrull, as: it}, Elvish Visionary]}
    steps: *silences-creature-enters

  - name: Hushbringer silences what a death causes, however the ability is worded
    cites: [603.10a, 700.4]
    given:
      alice: {battlefield: [Hushbringer, Blood Artist, Disciple of the Vault, Ornithopter, Sol Ring, {card: Thragtusk, as: one}, {card: Thragtusk, as: two}]}
    steps:
      - {move: [Ornithopter, one], to: graveyard}
      - expect: {stack: 0}
      - {move: [Sol Ring], to: graveyard}
      - {move: [two], to: exile}
      - expect: {triggered: {Disciple of the Vault: 1, Thragtusk: 1, Blood Artist: 0}}

  - name: Hushbringer silences its own death and those beside it
    cites: [603.10a]
    given:
      alice: {battlefield: [Hushbringer, Blood Artist, Grizzly Bears, Hill Giant]}
    steps:
      - {move: [Hushbringer, Grizzly Bears], to: graveyard}
      - expect: {stack: 0}
      - {move: [Hill Giant], to: graveyard}
      - expect: {stack: 1}

  - name: Hushbringer does not stop Leyline of the Void
    cites: [614.1a]
    given:
      alice: {battlefield: [Hushbringer, Leyline of the Void]}
      bob: {battlefield: [Grizzly Bears]}
    steps:
      - {move: [Grizzly Bears], to: graveyard}
      - expect: {bob: {exile: [Grizzly Bears]}}

  - name: Hushbringer does not silence the sacrifice
    cites: [701.21a]
    given:
      alice: {battlefield: [Hushbringer, Mayhem Devil, Blood Artist, Blood Pet]}
    steps:
      - activate: Blood Pet
      - expect: {triggered: {Mayhem Devil: 1, Blood Artist: 0}}

  - name: Hushbringer silences a card's leaving the graveyard if it enters as a creature
    cites: [603.10a]
    given:
      alice: {battlefield: [Hushbringer, "Syr Konrad, the Grim"], graveyard: [Grizzly Bears, Hill Giant]}
    steps:
      - {move: [Grizzly Bears], to: battlefield}
      - expect: {stack: 0}
      - {move: [Hill Giant], to: exile}
      - expect: {stack: 1}

  - name: Hushbringer silences the death of a land that was a creature
    cites: [603.10a]
    given:
      alice: {battlefield: [Hushbringer, Living Lands, Dingus Egg, Forest, Island]}
    steps:
      - {move: [Forest], to: graveyard}
      - expect: {stack: 0}
      - {move: [Island], to: graveyard}
      - expect: {stack: 1}

  - name: Hushbringer does not silence the dead card's own from-anywhere trigger
    cites: [603.6c]
    given:
      alice: {battlefield: [Hushbringer, Serra Avatar, Blood Artist]}
    steps:
      - {move: [Serra Avatar], to: graveyard}
      - expect: {triggered: {Serra Avatar: 1, Blood Artist: 0}}

  - name: Hushbringer silences a watcher's from-anywhere trigger only while it stays
    cites: [603.6c]
    given:
      alice: {battlefield: [Hushbringer, Grizzly Bears, Hill Giant]}
      bob: {battlefield: [Profane Memento]}
    steps:
      - {move: [Grizzly Bears], to: graveyard}
      - expect: {stack: 0}
      - {move: [Hushbringer, Hill Giant], to: graveyard}
      - resolve: all
      - expect: {bob: {life: 22}}

  - name: Elesh Norn, Mother of Machines repeats our triggers and silences an opponent's, whoever's permanent enters
    cites: [603.2d, 603.6a]
    given:
      alice: {battlefield: ["Elesh Norn, Mother of Machines", Soul Warden, Blood Artist], hand: [Grizzly Bears]}
      bob: {battlefield: [Soul's Attendant, Zulaport Cutthroat], hand: [Elvish Visionary]}
    steps:
      - {move: [Grizzly Bears, Elvish Visionary], to: battlefield}
      - resolve: all
      - expect: {triggered: {Soul Warden: 4, Soul's Attendant: 0, Elvish Visionary: 0}}
      - {move: [Elvish Visionary], to: graveyard}
      - expect: {triggered: {Blood Artist: 1, Zulaport Cutthroat: 1}}

  - name: Elesh Norn, Mother of Machines on each side leaves nothing to repeat
    cites: [603.2d, 101.2]
    given:
      alice: {battlefield: ["Elesh Norn, Mother of Machines", Soul Warden], hand: [Grizzly Bears]}
      bob: {battlefield: ["Elesh Norn, Mother of Machines", Soul's Attendant]}
    steps:
      - {move: [Grizzly Bears], to: battlefield}
      - expect: {stack: 0}

  - name: Torpor Orb keeps an evoked creature
    cites: [702.74a]
    given:
      alice: {battlefield: [Torpor Orb], hand: [Mulldrifter], pool: UUU}
    steps:
      - {cast: Mulldrifter, with: [evoke]}
      - resolve: all
      - expect: {alice: {hand: 0, battlefield: [Torpor Orb, Mulldrifter]}}

  - name: Hushbringer silences undying and a delayed trigger that waits for a death
    cites: [603.7, 702.93a]
    given:
      alice: {battlefield: [Hushbringer, Young Wolf, Grizzly Bears], hand: [Graceful Reprieve], pool: WW}
    steps:
      - {cast: Graceful Reprieve, targets: [Grizzly Bears]}
      - resolve: all
      - {move: [Young Wolf, Grizzly Bears], to: graveyard}
      - resolve: all
      - expect: {alice: {battlefield: [Hushbringer]}}

  - name: Elesh Norn, Mother of Machines does not silence an opponent's card in the graveyard
    cites: [603.6a, 109.2]
    given:
      alice: {battlefield: ["Elesh Norn, Mother of Machines"]}
      bob: {battlefield: [Lotus Cobra], graveyard: [Bloodghast], hand: [Swamp]}
    steps:
      - {move: [Swamp], to: battlefield}
      - resolve: all
      - expect: {triggered: {Bloodghast: 1, Lotus Cobra: 0}}

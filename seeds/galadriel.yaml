suite: Galadriel, Light of Valinor
scenarios:
  # With every mode used, the trigger is removed from the stack.
  - name: the fourth trigger of a turn has no mode left
    cites: [603.3c]
    given:
      alice: {battlefield: ["Galadriel, Light of Valinor"], hand: [4 Ornithopter]}
    steps:
      - cast: Ornithopter
      - {resolve: all, answers: [{mode: 2}]}
      - cast: Ornithopter
      - {resolve: all, answers: [{mode: 1}]}
      - cast: Ornithopter
      - {resolve: all, answers: [{mode: 3}]}
      - cast: Ornithopter
      - resolve: 1
      - expect:
          stack: 0
          triggered: {"Galadriel, Light of Valinor": 4}
          alice: {pool: GGG, hand: 1}
          objects: [{card: "Galadriel, Light of Valinor", pt: 4/4}]

  - name: with one mode left, that one is chosen
    cites: [603.3c, 700.2b]
    given:
      alice: {battlefield: ["Galadriel, Light of Valinor"], hand: [3 Ornithopter]}
    steps:
      - cast: Ornithopter
      - {resolve: all, answers: [{mode: 1}]}
      - cast: Ornithopter
      - {resolve: all, answers: [{mode: 1, refused: true}, {mode: 3}]}
      - cast: Ornithopter
      - resolve: 1
      - expect: {objects: [{card: "Galadriel, Light of Valinor", in: stack, modes: [2]}]}

  - name: the removed trigger leaves other triggers alone
    cites: [603.3c]
    given:
      alice: {battlefield: ["Galadriel, Light of Valinor", Soul Warden], hand: [4 Ornithopter]}
    steps:
      - {move: [Ornithopter, Ornithopter, Ornithopter], to: battlefield}
      - resolve: all
      - cast: Ornithopter
      - resolve: 1
      - expect: {stack: [Soul Warden]}

  # Used modes stay used when another player takes her.
  - name: her new controller cannot repeat a mode
    cites: [700.2b]
    given:
      alice: {battlefield: ["Galadriel, Light of Valinor"], hand: [Ornithopter]}
      bob: {hand: [Grizzly Bears]}
    steps:
      - cast: Ornithopter
      - {resolve: all, answers: [{mode: 1}]}
      - {give: "Galadriel, Light of Valinor", to: bob}
      - move: [Grizzly Bears]
        to: battlefield
        answers: [{mode: 1, refused: true}, {mode: 2, by: bob}]
      - resolve: all
      - expect: {bob: {pool: none}, objects: [{card: Grizzly Bears, pt: 3/3}, {card: Ornithopter, pt: 0/2}]}

  - name: her new controller may use a mode of an earlier turn
    cites: [700.2b]
    given:
      alice: {battlefield: ["Galadriel, Light of Valinor"], hand: [Ornithopter]}
      bob: {battlefield: [3 Mountain], hand: [Act of Treason, Ornithopter]}
    steps:
      - cast: Ornithopter
      - {resolve: all, answers: [{mode: 1}]}
      - goto: {turn: 2, step: main1}
      - {cast: Act of Treason, targets: ["Galadriel, Light of Valinor"]}
      - resolve: all
      - cast: Ornithopter
      - {resolve: all, answers: [{mode: 1}]}
      - expect: {bob: {pool: GGG}}

  - name: stolen with every mode used, she gives nothing
    cites: [603.3c]
    given:
      alice: {pool: RRR, hand: [Act of Treason, Ornithopter]}
      bob: {battlefield: ["Galadriel, Light of Valinor"], hand: [3 Grizzly Bears]}
    steps:
      - {move: [Grizzly Bears, Grizzly Bears, Grizzly Bears], to: battlefield}
      - resolve: all
      - {cast: Act of Treason, targets: ["Galadriel, Light of Valinor"]}
      - resolve: all
      - cast: Ornithopter
      - resolve: 1
      - expect: {stack: 0, triggered: {"Galadriel, Light of Valinor": 4}}

  # They belong to that one object.
  - name: a flickered Galadriel starts fresh
    cites: [400.7]
    given:
      alice: {pool: W, battlefield: ["Galadriel, Light of Valinor"], hand: [2 Ornithopter, Cloudshift]}
    steps:
      - cast: Ornithopter
      - {resolve: all, answers: [{mode: 1}]}
      - {cast: Cloudshift, targets: ["Galadriel, Light of Valinor"]}
      - resolve: all
      - cast: Ornithopter
      - {resolve: all, answers: [{mode: 1}]}
      - expect: {alice: {pool: GGGGGG}}

  - name: flickering another creature frees nothing
    cites: [400.7]
    given:
      alice: {pool: W, battlefield: ["Galadriel, Light of Valinor"], hand: [Ornithopter, Cloudshift]}
    steps:
      - cast: Ornithopter
      - {resolve: all, answers: [{mode: 1}]}
      - {cast: Cloudshift, targets: [Ornithopter]}
      - {resolve: all, answers: [{mode: 1, refused: true}, {mode: 2}]}
      - expect: {alice: {pool: GGG}, objects: [{card: Ornithopter, pt: 1/3}]}

  - name: a second Galadriel and Gala Greeters each keep their own count
    cites: [700.2b]
    given:
      alice: {battlefield: [Mirror Gallery, "Galadriel, Light of Valinor", "Galadriel, Light of Valinor", Gala Greeters], hand: [Ornithopter]}
    steps:
      - cast: Ornithopter
      - {resolve: all, answers: [{mode: 1}, {mode: 1}, {mode: 1}]}
      - expect: {alice: {pool: GGGGGG}, objects: [{card: Gala Greeters, pt: 2/2}]}

  # Simultaneous triggers must differ in mode, and a new turn frees them all.
  - name: two triggers at once must differ, though neither has resolved
    cites: [603.3c, 700.2b]
    given:
      alice: {pool: WW, battlefield: ["Galadriel, Light of Valinor"], hand: [Raise the Alarm]}
    steps:
      - cast: Raise the Alarm
      - {resolve: 1, answers: [{mode: 2}, {mode: 2, refused: true}, {mode: 1}]}
      - expect: {stack: 2}
      - resolve: all
      - expect: {alice: {pool: GGG}, objects: [{card: Soldier, pt: 2/2, count: 2}]}

  - name: of five triggers at once, only three get a mode
    cites: [603.3c]
    given:
      alice: {battlefield: ["Galadriel, Light of Valinor"], hand: [5 Ornithopter]}
    steps:
      - {move: [Ornithopter, Ornithopter, Ornithopter, Ornithopter, Ornithopter], to: battlefield}
      - expect: {stack: 3, triggered: {"Galadriel, Light of Valinor": 5}}
      - resolve: all
      - expect: {alice: {pool: GGG, hand: 1}, objects: [{card: Ornithopter, pt: 1/3, count: 5}]}

  - name: doubled triggers must differ too
    cites: [603.3c, 603.2d]
    given:
      alice: {battlefield: ["Galadriel, Light of Valinor", Gandalf the White], hand: [2 Ornithopter]}
    steps:
      - {move: [Ornithopter, Ornithopter], to: battlefield}
      - expect: {stack: 3, triggered: {"Galadriel, Light of Valinor": 4}}

  - name: any player's new turn frees every mode
    cites: [700.2b]
    given:
      alice: {battlefield: ["Galadriel, Light of Valinor", 2 Plains], hand: [3 Ornithopter, Raise the Alarm]}
    steps:
      - {move: [Ornithopter, Ornithopter, Ornithopter], to: battlefield}
      - resolve: all
      - goto: {turn: 2, step: upkeep}
      - {cast: Raise the Alarm, by: alice}
      - {resolve: all, answers: [{mode: 1}, {mode: 2}]}
      - expect: {alice: {pool: GGG}, objects: [{card: "Galadriel, Light of Valinor", pt: 5/5}]}

  - name: a new turn frees nothing for Demonic Pact, which does not say "this turn"
    cites: [700.2b]
    start: {turn: 3, step: untap}
    given:
      alice: {battlefield: [Demonic Pact]}
    steps:
      - {goto: draw, answers: [{mode: 3}]}
      - goto: {turn: 5, step: upkeep}
        answers: [{mode: 3, refused: true}, {mode: 1}, {choose: bob}]
      - resolve: all
      - expect: {alice: {life: 24, hand: 3}, bob: {life: 16}}

suite: Gandalf the White
scenarios:
  # Replacement effects happen once.
  - name: an artifact enters with its counters once
    cites: [603.2d, 614.1c]
    given:
      alice: {pool: CCCC, battlefield: [Gandalf the White], hand: [Walking Ballista]}
    steps:
      - {cast: Walking Ballista, x: 2}
      - resolve: all
      - expect: {objects: [{card: Walking Ballista, counters: {+1/+1: 2}}]}

  - name: counters from a trigger do come twice
    cites: [603.2d]
    given:
      alice: {battlefield: [Gandalf the White, Retreat to Kazandu], hand: [Gaea's Cradle]}
    steps:
      - {play: Gaea's Cradle, answers: [{mode: 1}, {mode: 1}]}
      - resolve: all
      - expect: {objects: [{card: Gandalf the White, counters: {+1/+1: 2}}]}

  - name: the same entering is replaced once and triggers twice
    cites: [603.2d, 614.1c]
    given:
      alice: {pool: CC, battlefield: [Gandalf the White, Soul Warden], hand: [Walking Ballista]}
    steps:
      - {cast: Walking Ballista, x: 1}
      - resolve: all
      - expect: {alice: {life: 22}, objects: [{card: Walking Ballista, pt: 1/1}]}

  # So do "as it enters" choices.
  - name: an artifact's color is chosen once
    cites: [603.2d, 614.12a]
    answering: strict
    given:
      alice: {pool: CCCCC, battlefield: [Gandalf the White, Grizzly Bears], hand: [Gauntlet of Power]}
    steps:
      - cast: Gauntlet of Power
      - {resolve: 1, answers: [{choose: green}]}
      - expect: {stack: 0, objects: [{card: Grizzly Bears, pt: 3/3}, {card: Gandalf the White, pt: 4/5}]}

  - name: a color that a trigger asks for is chosen twice
    cites: [603.2d]
    given:
      alice: {battlefield: [Gandalf the White, Lotus Cobra], hand: [Gaea's Cradle]}
    steps:
      - play: Gaea's Cradle
      - {resolve: all, answers: [{choose: red}, {choose: blue}]}
      - expect: {alice: {pool: UR}}

  - name: Panharmonicon beside him adds no choice either
    cites: [603.2d, 614.12a]
    answering: strict
    given:
      alice: {battlefield: [Gandalf the White, Panharmonicon, Plains], hand: [Gauntlet of Power]}
    steps:
      - {move: [Gauntlet of Power], to: battlefield, answers: [{choose: white}]}
      - tap: Plains
      - expect: {alice: {pool: WW}, objects: [{card: Gandalf the White, pt: 5/6}]}

  # The extra trigger is no copy.
  - name: each instance has its own target
    cites: [603.2d, 603.3d]
    given:
      alice: {battlefield: [Gandalf the White, Blood Artist, Ornithopter]}
    steps:
      - {move: [Ornithopter], to: graveyard, answers: [{choose: bob}, {choose: alice}]}
      - resolve: all
      - expect: {alice: {life: 21}, bob: {life: 19}}

  - name: each instance has its own mode
    cites: [603.2d, 603.3c]
    given:
      alice: {battlefield: [Gandalf the White, Gala Greeters], hand: [Ornithopter]}
    steps:
      - cast: Ornithopter
      - {resolve: all, answers: [{mode: 2}, {mode: 3}]}
      - expect: {alice: {life: 22, battlefield: {Treasure: 1}}, objects: [{card: Gala Greeters, pt: 1/1}]}

  - name: each instance has its own choice on resolution
    cites: [603.2d, 603.5]
    given:
      alice: {battlefield: [Gandalf the White, Disciple of the Vault, Lotus Petal]}
    steps:
      - {tap: Lotus Petal, mana: B}
      - {resolve: all, answers: [{may: no}, {may: yes}]}
      - expect: {bob: {life: 19}, triggered: {Disciple of the Vault: 2}}

  - name: a plain creature gives one instance, with one mode
    cites: [603.2d]
    given:
      alice: {pool: GG, battlefield: [Gandalf the White, Gala Greeters], hand: [Grizzly Bears]}
    steps:
      - cast: Grizzly Bears
      - {resolve: all, answers: [{mode: 3}]}
      - expect: {alice: {life: 22}, triggered: {Gala Greeters: 1}}

  # Doublers add, and leave delayed and reflexive triggers alone.
  - name: two Gandalfs make three triggers
    cites: [603.2d]
    given:
      alice: {battlefield: [Mirror Gallery, 2 Gandalf the White, Soul Warden], hand: [Ornithopter]}
    steps:
      - cast: Ornithopter
      - resolve: 1
      - expect: {stack: 3}

  - name: with Panharmonicon and Yarok there are four
    cites: [603.2d]
    given:
      alice:
        battlefield: [Gandalf the White, Panharmonicon, "Yarok, the Desecrated", Teysa Karlov, Soul Warden]
        hand: [Ornithopter]
    steps:
      - cast: Ornithopter
      - resolve: all
      - expect: {alice: {life: 24}}

  - name: a permanent that is both legendary and an artifact adds only one
    cites: [603.2d]
    given:
      alice: {battlefield: [Gandalf the White, Disciple of the Vault, Forsaken Monument]}
    steps:
      - {move: [Forsaken Monument], to: graveyard}
      - expect: {stack: 2}

  - name: a delayed trigger is not doubled
    cites: [603.2d, 603.7]
    given:
      alice: {battlefield: [Gandalf the White, Adarkar Valkyrie, Blood Artist]}
      bob: {battlefield: ["Isamaru, Hound of Konda"]}
    steps:
      - {activate: Adarkar Valkyrie, targets: ["Isamaru, Hound of Konda"]}
      - resolve: all
      - {move: ["Isamaru, Hound of Konda"], to: graveyard}
      - expect: {stack: [Adarkar Valkyrie, Blood Artist, Blood Artist]}
      - resolve: all
      - expect: {objects: [{card: "Isamaru, Hound of Konda", of: alice}]}

  - name: a reflexive trigger is not doubled
    cites: [603.2d, 603.12]
    given:
      alice: {battlefield: [Gandalf the White], hand: [Ambulatory Edifice]}
      bob: {battlefield: [Hill Giant]}
    steps:
      - {move: [Ambulatory Edifice], to: battlefield}
      - expect: {stack: 2}
      - {resolve: all, answers: [{may: yes}, {choose: Hill Giant}, {may: no}]}
      - expect: {alice: {life: 18}, objects: [{card: Hill Giant, pt: 2/2}]}

  - name: no trigger and an additional one is still none
    cites: [603.2d]
    given:
      alice: {battlefield: [Gandalf the White, Soul Warden], hand: [Circuit Mender]}
      bob: {battlefield: [Torpor Orb]}
    steps:
      - {move: [Circuit Mender], to: battlefield}
      - expect: {stack: 0}

  # It covers the permanent's own triggers and those of watchers.
  - name: an artifact's own triggers are doubled, coming and going
    cites: [603.2d, 603.10a]
    given:
      alice: {pool: CC, battlefield: [Gandalf the White], hand: [Ichor Wellspring]}
    steps:
      - cast: Ichor Wellspring
      - resolve: all
      - expect: {alice: {hand: 2}}
      - {move: [Ichor Wellspring], to: graveyard}
      - resolve: all
      - expect: {alice: {hand: 4}}

  - name: a creature that is neither legendary nor an artifact triggers once
    cites: [603.2d]
    given:
      alice: {pool: W, battlefield: [Gandalf the White, Soul Warden, Thragtusk], hand: [Cloudshift]}
    steps:
      - {cast: Cloudshift, targets: [Thragtusk]}
      - resolve: all
      - expect: {alice: {life: 27, battlefield: {Beast: 1}}, triggered: {Thragtusk: 2, Soul Warden: 2}}

  - name: a flickered artifact doubles its own triggers and the watcher's
    cites: [603.2d]
    given:
      alice: {pool: W, battlefield: [Gandalf the White, Soul Warden, Circuit Mender], hand: [Cloudshift]}
    steps:
      - {cast: Cloudshift, targets: [Circuit Mender]}
      - resolve: all
      - expect: {alice: {life: 26, hand: 2}}

  # The trigger's wording does not matter.
  - name: a creature-dies trigger is doubled when the creature is an artifact
    cites: [603.2d]
    given:
      alice: {pool: R, battlefield: [Gandalf the White, Blood Artist, Ornithopter, Grizzly Bears], hand: [Shock]}
    steps:
      - {cast: Shock, targets: [Ornithopter]}
      - resolve: 1
      - expect: {stack: 2}
      - resolve: all
      - {move: [Grizzly Bears], to: graveyard}
      - expect: {stack: 1}

  - name: a trigger on casting an artifact is not caused by its entering
    cites: [603.2d]
    given:
      alice: {battlefield: [Gandalf the White, Forsaken Monument], hand: [Ornithopter]}
    steps:
      - cast: Ornithopter
      - resolve: all
      - expect: {alice: {life: 22}}

  - name: landfall is doubled when the land is legendary
    cites: [603.2d]
    given:
      alice: {battlefield: [Gandalf the White, Jaddi Offshoot, Exploration], hand: [Gaea's Cradle, Forest]}
    steps:
      - play: Gaea's Cradle
      - resolve: all
      - expect: {alice: {life: 22}}
      - play: Forest
      - resolve: all
      - expect: {alice: {life: 23}}

  # It applies to what enters or leaves together with him, and to himself.
  - name: his own entering triggers twice
    cites: [603.2d, 603.6a]
    given:
      alice: {pool: WWWWW, battlefield: [Soul Warden], hand: [Gandalf the White]}
    steps:
      - cast: Gandalf the White
      - resolve: all
      - expect: {alice: {life: 22}}

  - name: what enters with him triggers twice
    cites: [603.2d, 603.6a]
    given:
      alice: {graveyard: [Circuit Mender, Thragtusk, Gandalf the White]}
    steps:
      - {move: [Circuit Mender, Thragtusk, Gandalf the White], to: battlefield}
      - expect: {stack: [Circuit Mender, Circuit Mender, Thragtusk]}

  - name: he doubles his own death and those that come with it
    cites: [603.2d, 603.10a]
    given:
      alice: {pool: WWWW, battlefield: [Gandalf the White, Blood Artist, Circuit Mender], hand: [Wrath of God]}
    steps:
      - cast: Wrath of God
      - resolve: 1
      - expect: {triggered: {Blood Artist: 5, Circuit Mender: 2}}

  - name: what leaves after him, or entered before him, triggers once
    cites: [603.2d]
    given:
      alice: {hand: [Circuit Mender, Gandalf the White]}
    steps:
      - {move: [Circuit Mender], to: battlefield}
      - {move: [Gandalf the White], to: battlefield}
      - expect: {stack: 1}
      - {move: [Gandalf the White], to: exile}
      - {move: [Circuit Mender], to: exile}
      - expect: {stack: 2}

  - name: a second Gandalf lost to the legend rule dies under both
    cites: [603.2d, 704.5j]
    given:
      alice: {battlefield: [Gandalf the White, Blood Artist], hand: [Gandalf the White]}
    steps:
      - {move: [{card: Gandalf the White, in: hand}], to: battlefield}
      - expect: {stack: 3, graveyard: [Gandalf the White]}

  # Types are as they are on the battlefield.
  - name: a Ring-bearer leaves as a legend
    cites: [603.2d, 701.54c]
    given:
      alice: {pool: U, battlefield: [Gandalf the White, Thragtusk], hand: [Birthday Escape]}
    steps:
      - cast: Birthday Escape
      - {resolve: all, answers: [{choose: Thragtusk}]}
      - {move: [Thragtusk], to: graveyard}
      - resolve: all
      - expect: {battlefield: {Beast: 2}}

  - name: a flickered Ring-bearer comes back as no legend
    cites: [603.2d, 400.7]
    given:
      alice: {pool: UW, battlefield: [Gandalf the White, Thragtusk], hand: [Birthday Escape, Cloudshift]}
    steps:
      - cast: Birthday Escape
      - {resolve: all, answers: [{choose: Thragtusk}]}
      - {cast: Cloudshift, targets: [Thragtusk]}
      - resolve: all
      - expect: {alice: {life: 25, battlefield: {Beast: 2}}}

  - name: a creature that an effect made an artifact leaves as one
    cites: [603.2d, 603.10a]
    given:
      alice: {battlefield: [Gandalf the White, Liquimetal Coating, Disciple of the Vault, Thragtusk]}
    steps:
      - {activate: Liquimetal Coating, targets: [Thragtusk]}
      - resolve: all
      - {move: [Thragtusk], to: graveyard}
      - resolve: all
      - expect: {bob: {life: 18}, battlefield: {Beast: 2}}

  # Only the permanent with the trigger has to be yours.
  - name: an opponent's legend triggers your permanent twice
    cites: [603.2d]
    given:
      alice: {pool: W, hand: ["Isamaru, Hound of Konda"]}
      bob: {battlefield: [Gandalf the White, Soul Warden]}
    steps:
      - cast: "Isamaru, Hound of Konda"
      - resolve: all
      - expect: {bob: {life: 22}}

  - name: your artifact triggers an opponent's permanent once
    cites: [603.2d]
    given:
      alice: {battlefield: [Gandalf the White], hand: [Ornithopter]}
      bob: {battlefield: [Soul Warden]}
    steps:
      - cast: Ornithopter
      - resolve: all
      - expect: {bob: {life: 21}}

  - name: an opponent's dying artifact triggers itself once and your watcher twice
    cites: [603.2d]
    given:
      alice: {battlefield: [Gandalf the White, Disciple of the Vault]}
      bob: {battlefield: [Ichor Wellspring]}
    steps:
      - {move: [Ichor Wellspring], to: graveyard}
      - resolve: all
      - expect: {bob: {life: 18, hand: 1}}

  # His flash is for casting.
  - name: legends and artifacts may be cast in an opponent's turn, and nothing else
    cites: [702.8a, 609.4]
    start: {turn: 2, step: upkeep, active: bob}
    given:
      alice: {battlefield: [Gandalf the White, 2 Plains], hand: ["Isamaru, Hound of Konda", Bonesplitter, Soul Warden]}
      bob: {hand: [Ornithopter]}
    steps:
      - can: {cast: "Isamaru, Hound of Konda", by: alice}
      - can: {cast: Bonesplitter, by: alice}
      - cannot: {cast: Soul Warden, by: alice}
      - cannot: {cast: Ornithopter, by: bob}

  - name: an Equipment cast at instant speed still equips only as a sorcery
    cites: [602.5d, 702.6a]
    start: {step: end}
    given:
      alice: {battlefield: [Gandalf the White, 2 Plains], hand: [Bonesplitter]}
    steps:
      - cast: Bonesplitter
      - resolve: all
      - cannot: {activate: Bonesplitter, because: 602.5d}

  - name: a legendary land is not cast, so it keeps its timing
    cites: [305.1, 305.9]
    start: {step: upkeep}
    given:
      alice: {battlefield: [Gandalf the White, Ancient Greenwarden], hand: [Gaea's Cradle]}
    steps:
      - cannot: {play: Gaea's Cradle, because: 305.1}
      - cannot: {cast: Gaea's Cradle}
      - goto: main1
      - can: {play: Gaea's Cradle}

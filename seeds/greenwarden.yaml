suite: Ancient Greenwarden
scenarios:
  # Replacement effects happen once.
  - name: a land enters with its counters once
    cites: [603.2d, 614.1c]
    given:
      alice: {battlefield: [Ancient Greenwarden], hand: [Vivid Grove]}
    steps:
      - play: Vivid Grove
      - expect: {stack: 0, objects: [{card: Vivid Grove, tapped: true, counters: {charge: 2}}]}

  - name: counters from a trigger do come twice
    cites: [603.2d]
    given:
      alice: {battlefield: [Ancient Greenwarden, Retreat to Kazandu], hand: [Forest]}
    steps:
      - {play: Forest, answers: [{mode: 1}, {mode: 1}]}
      - resolve: all
      - expect: {objects: [{card: Ancient Greenwarden, counters: {+1/+1: 2}}]}

  - name: a creature that Ashaya makes a land is replaced once and triggers twice
    cites: [603.2d, 614.1c]
    given:
      alice:
        pool: CCCC
        battlefield: [Ancient Greenwarden, "Ashaya, Soul of the Wild", Jaddi Offshoot]
        hand: [Walking Ballista]
    steps:
      - {cast: Walking Ballista, x: 2}
      - resolve: all
      - expect: {alice: {life: 22}, objects: [{card: Walking Ballista, pt: 2/2}]}

  # So do "as it enters" choices.
  - name: a land's color is chosen once
    cites: [603.2d, 614.12a]
    given:
      alice: {battlefield: [Ancient Greenwarden], hand: [Uncharted Haven]}
    steps:
      - {play: Uncharted Haven, answers: [{choose: red}]}
      - expect: {stack: 0, objects: [{card: Uncharted Haven, tapped: true, could-produce: R}]}

  - name: a color that a trigger asks for is chosen twice
    cites: [603.2d]
    given:
      alice: {battlefield: [Ancient Greenwarden, Lotus Cobra], hand: [Forest]}
    steps:
      - play: Forest
      - {resolve: all, answers: [{choose: black}, {choose: white}]}
      - expect: {alice: {pool: WB}}

  - name: the land takes one color and Lotus Cobra the next two
    cites: [603.2d, 614.12a]
    given:
      alice: {battlefield: [Ancient Greenwarden, Lotus Cobra], graveyard: [Uncharted Haven]}
    steps:
      - {play: Uncharted Haven, answers: [{choose: red}, {choose: blue}, {choose: green}]}
      - resolve: all
      - expect: {alice: {pool: UG}, objects: [{card: Uncharted Haven, could-produce: R}]}

  # The extra trigger is no copy.
  - name: each instance has its own mode
    cites: [603.2d, 603.3c]
    given:
      alice: {battlefield: [Ancient Greenwarden, Retreat to Kazandu], hand: [Forest]}
    steps:
      - {play: Forest, answers: [{mode: 1}, {mode: 2}]}
      - resolve: all
      - expect: {alice: {life: 22}, objects: [{card: Ancient Greenwarden, pt: 6/8}]}

  - name: each instance has its own target, and one that loses it leaves the other alone
    cites: [603.2d, 603.3d, 608.2b]
    given:
      alice: {battlefield: [Ancient Greenwarden, Retreat to Kazandu, Grizzly Bears, Gray Ogre], hand: [Forest]}
    steps:
      - {play: Forest, answers: [{mode: 1}, {choose: Grizzly Bears}, {mode: 1}, {choose: Gray Ogre}]}
      - {move: [Gray Ogre], to: hand}
      - resolve: all
      - expect: {objects: [{card: Grizzly Bears, pt: 3/3}, {card: Ancient Greenwarden, pt: 5/7}]}

  - name: a creature that is no land gives one instance, with one mode
    cites: [603.2d]
    given:
      alice: {battlefield: [Ancient Greenwarden, Gala Greeters], hand: [Ornithopter]}
    steps:
      - cast: Ornithopter
      - {resolve: all, answers: [{mode: 3}]}
      - expect: {alice: {life: 22}, triggered: {Gala Greeters: 1}}

  # Doublers add, and leave delayed and reflexive triggers alone.
  - name: two Greenwardens make three triggers, and three make four
    cites: [603.2d]
    given:
      alice: {battlefield: [2 Ancient Greenwarden, Jaddi Offshoot], hand: [Ancient Greenwarden, Forest, Island]}
    steps:
      - play: Forest
      - expect: {stack: 3}
      - resolve: all
      - {move: [{card: Ancient Greenwarden, in: hand}], to: battlefield}
      - {move: [Island], to: battlefield}
      - expect: {stack: 4}

  - name: only the doublers that fit the land add to it
    cites: [603.2d]
    given:
      alice: {battlefield: [Ancient Greenwarden, Gandalf the White, Panharmonicon, Jaddi Offshoot], hand: [Gaea's Cradle]}
      bob: {battlefield: [Ancient Greenwarden]}
    steps:
      - play: Gaea's Cradle
      - expect: {stack: 3}

  - name: a reflexive trigger is not doubled
    cites: [603.2d, 603.12]
    given:
      alice: {battlefield: [Ancient Greenwarden, "Ashaya, Soul of the Wild"], hand: [Ambulatory Edifice]}
      bob: {battlefield: [Hill Giant]}
    steps:
      - {move: [Ambulatory Edifice], to: battlefield}
      - expect: {stack: 2}
      - {resolve: all, answers: [{may: yes}, {choose: Hill Giant}, {may: no}]}
      - expect: {alice: {life: 18}, objects: [{card: Hill Giant, pt: 2/2}]}

  - name: a delayed trigger comes once, though the land that it returns triggers twice
    cites: [603.2d, 603.7]
    given:
      alice: {battlefield: [Ancient Greenwarden, Adarkar Valkyrie, Jaddi Offshoot, Dryad Arbor]}
    steps:
      - {activate: Adarkar Valkyrie, targets: [Dryad Arbor]}
      - resolve: all
      - {move: [Dryad Arbor], to: graveyard}
      - expect: {stack: 1}
      - resolve: 1
      - expect: {stack: [Jaddi Offshoot, Jaddi Offshoot]}

  # It covers the land's own triggers and those of watchers.
  - name: a land's own trigger is doubled
    cites: [603.2d]
    given:
      alice: {battlefield: [Ancient Greenwarden], hand: [Radiant Fountain]}
    steps:
      - play: Radiant Fountain
      - resolve: all
      - expect: {alice: {life: 24}}

  - name: a land that leaves triggers once
    cites: [603.2d]
    given:
      alice: {battlefield: [Ancient Greenwarden, Blood Artist, Dryad Arbor]}
    steps:
      - {move: [Dryad Arbor], to: graveyard}
      - expect: {stack: 1}

  - name: the land's trigger and each watcher's are doubled together
    cites: [603.2d]
    given:
      alice: {battlefield: [Ancient Greenwarden, Jaddi Offshoot, Lotus Cobra, Soul Warden], hand: [Radiant Fountain]}
    steps:
      - play: Radiant Fountain
      - expect: {triggered: {Radiant Fountain: 2, Jaddi Offshoot: 2, Lotus Cobra: 2, Soul Warden: 0}}

  # The trigger's wording does not matter.
  - name: a creature trigger is doubled when the creature is a land
    cites: [603.2d]
    given:
      alice: {battlefield: [Ancient Greenwarden, Soul Warden], hand: [Dryad Arbor]}
    steps:
      - play: Dryad Arbor
      - resolve: all
      - expect: {alice: {life: 22}}

  - name: a creature that enters beside a land triggers once
    cites: [603.2d]
    given:
      alice: {battlefield: [Ancient Greenwarden, Soul Warden], hand: [Grizzly Bears, Forest]}
    steps:
      - {move: [Grizzly Bears, Forest], to: battlefield}
      - expect: {stack: 1}

  - name: Dryad Arbor gives Galadriel two modes
    cites: [603.2d, 700.2b]
    given:
      alice: {battlefield: [Ancient Greenwarden, "Galadriel, Light of Valinor"], hand: [Dryad Arbor]}
    steps:
      - {play: Dryad Arbor, answers: [{mode: 1}, {mode: 1, refused: true}, {mode: 2}]}
      - resolve: all
      - expect: {alice: {pool: GGG}, objects: [{card: Dryad Arbor, pt: 2/2}]}

  # It applies to what enters together with it, and to itself only as a land.
  - name: a land that enters with it triggers twice
    cites: [603.2d, 603.6a]
    given:
      alice: {graveyard: [Radiant Fountain, Ancient Greenwarden]}
    steps:
      - {move: [Radiant Fountain, Ancient Greenwarden], to: battlefield}
      - resolve: all
      - expect: {alice: {life: 24}}

  - name: its own entering triggers once
    cites: [603.2d]
    given:
      alice: {battlefield: [Soul Warden, 6 Forest], hand: [Ancient Greenwarden]}
    steps:
      - cast: Ancient Greenwarden
      - resolve: all
      - expect: {alice: {life: 21}}

  - name: as one of Ashaya's lands, its own entering triggers twice
    cites: [603.2d, 603.6b]
    given:
      alice: {pool: GGGGGG, battlefield: ["Ashaya, Soul of the Wild", Soul Warden, Jaddi Offshoot], hand: [Ancient Greenwarden]}
    steps:
      - cast: Ancient Greenwarden
      - resolve: all
      - expect: {alice: {life: 24}}

  # Types are as they are on the battlefield.
  - name: Ashaya's creatures enter as lands
    cites: [603.2d, 603.6b]
    given:
      alice: {battlefield: [Ancient Greenwarden, "Ashaya, Soul of the Wild"], hand: [Thragtusk]}
    steps:
      - {move: [Thragtusk], to: battlefield}
      - resolve: all
      - expect: {alice: {life: 30}}

  - name: her tokens do not, nor an opponent's creatures
    cites: [603.2d, 603.6b]
    given:
      alice: {pool: WW, battlefield: [Ancient Greenwarden, "Ashaya, Soul of the Wild", Soul Warden], hand: [Raise the Alarm]}
      bob: {hand: [Grizzly Bears]}
    steps:
      - cast: Raise the Alarm
      - resolve: all
      - {move: [Grizzly Bears], to: battlefield}
      - resolve: all
      - expect: {alice: {life: 23}}

  - name: Ashaya makes a land of herself and of what enters with her
    cites: [603.2d, 603.6b]
    given:
      alice: {battlefield: [Ancient Greenwarden, Jaddi Offshoot], hand: [Grizzly Bears, "Ashaya, Soul of the Wild"]}
    steps:
      - {move: [Grizzly Bears, "Ashaya, Soul of the Wild"], to: battlefield}
      - expect: {stack: 4}

  # Only the permanent with the trigger has to be yours.
  - name: an opponent's land triggers your permanent twice
    cites: [603.2d]
    given:
      alice: {hand: [Dryad Arbor]}
      bob: {battlefield: [Ancient Greenwarden, Soul Warden]}
    steps:
      - play: Dryad Arbor
      - resolve: all
      - expect: {bob: {life: 22}}

  - name: an opponent's land triggers itself once
    cites: [603.2d]
    given:
      alice: {hand: [Radiant Fountain]}
      bob: {battlefield: [Ancient Greenwarden]}
    steps:
      - play: Radiant Fountain
      - resolve: all
      - expect: {alice: {life: 22}}

  - name: one land triggers your Soul Warden twice and theirs once
    cites: [603.2d]
    given:
      alice: {battlefield: [Ancient Greenwarden, Soul Warden], hand: [Dryad Arbor]}
      bob: {battlefield: [Soul Warden]}
    steps:
      - play: Dryad Arbor
      - resolve: all
      - expect: {alice: {life: 22}, bob: {life: 21}}

  # Modal double-faced cards in the graveyard.
  - name: the land face may be played from the graveyard
    cites: [712.12]
    given:
      alice: {battlefield: [Ancient Greenwarden, Jaddi Offshoot], graveyard: [Bala Ged Recovery]}
    steps:
      - {play: Bala Ged Recovery, face: Bala Ged Sanctuary}
      - resolve: all
      - expect: {alice: {life: 22, graveyard: 0}, objects: [{card: Bala Ged Sanctuary, tapped: true}]}

  - name: the other face may not be cast from there
    cites: [601.3]
    given:
      alice: {battlefield: [Ancient Greenwarden, 3 Forest], graveyard: [Bala Ged Recovery, Shock]}
    steps:
      - cannot: {cast: Bala Ged Recovery, because: 601.3}

  - name: it opens only its controller's graveyard, and only to them
    cites: [305.1]
    given:
      alice: {graveyard: [Bala Ged Recovery]}
      bob: {battlefield: [Ancient Greenwarden], graveyard: [Forest]}
    steps:
      - cannot: {play: Bala Ged Sanctuary}
      - cannot: {play: Forest, by: alice}
      - goto: {turn: 2, step: main1}
      - cannot: {play: Bala Ged Sanctuary, by: bob}
      - can: {play: Forest}

  # It changes neither when you may play a land nor how many.
  - name: a land from the graveyard is the turn's land
    cites: [305.2]
    given:
      alice: {battlefield: [2 Ancient Greenwarden], hand: [Plains], graveyard: [Forest, Island]}
    steps:
      - play: Forest
      - cannot: {play: Island, because: 305.2}
      - cannot: {play: Plains, because: 305.2}

  - name: it is played only in your main phase with the stack empty
    cites: [305.1, 305.3]
    start: {step: upkeep}
    given:
      alice: {battlefield: [Ancient Greenwarden], hand: [Ornithopter], graveyard: [Forest]}
    steps:
      - cannot: {play: Forest, because: 305.1}
      - goto: main1
      - can: {play: Forest}
      - cast: Ornithopter
      - cannot: {play: Forest, because: 305.1}
      - goto: {turn: 2, step: main1}
      - cannot: {play: Forest, by: alice, because: 305.3}

  - name: Exploration's second land may come from the graveyard too
    cites: [305.2]
    given:
      alice: {battlefield: [Ancient Greenwarden, Exploration], graveyard: [Forest, Island, Swamp]}
    steps:
      - play: Forest
      - play: Island
      - cannot: {play: Swamp, because: 305.2}

  # It does not let you activate abilities in the graveyard.
  - name: a land in the graveyard cannot be cycled
    cites: [702.29a, 113.6j]
    given:
      alice: {battlefield: [Ancient Greenwarden, Forest], graveyard: [Tranquil Thicket]}
    steps:
      - cannot: {activate: Tranquil Thicket, ability: cycling}

  - name: a land cycled from the hand can then be played
    cites: [702.29a, 305.1]
    given:
      alice: {battlefield: [Ancient Greenwarden, Forest], hand: [Tranquil Thicket]}
    steps:
      - {activate: Tranquil Thicket, ability: cycling}
      - resolve: all
      - play: Tranquil Thicket
      - expect: {alice: {hand: [Wastes], graveyard: 0, battlefield: {Tranquil Thicket: 1}}}

  - name: a land in the graveyard makes no mana, not even for Reflecting Pool
    cites: [113.6, 106.7]
    given:
      alice: {battlefield: [Ancient Greenwarden, Reflecting Pool], graveyard: [Wastes], hand: [Bonesplitter]}
    steps:
      - cannot: {tap: {card: Wastes, in: graveyard}}
      - cannot: {cast: Bonesplitter}

  # Triggers on playing a land are not doubled.
  - name: Horn of Greed draws one card
    cites: [603.2d, 305.1]
    given:
      alice: {battlefield: [Ancient Greenwarden, Horn of Greed], graveyard: [Forest]}
    steps:
      - play: Forest
      - resolve: all
      - expect: {alice: {hand: 1}}

  - name: a land that is put onto the battlefield was not played
    cites: [305.4]
    given:
      alice: {battlefield: [Ancient Greenwarden, Horn of Greed, Jaddi Offshoot], graveyard: [Forest]}
    steps:
      - {move: [Forest], to: battlefield}
      - expect: {stack: [Jaddi Offshoot, Jaddi Offshoot]}

  - name: one land play triggers the Horn once and landfall for each doubler
    cites: [603.2d]
    given:
      alice:
        battlefield: [Ancient Greenwarden, "Yarok, the Desecrated", Horn of Greed, Jaddi Offshoot]
        hand: [Forest]
    steps:
      - play: Forest
      - expect: {triggered: {Horn of Greed: 1, Jaddi Offshoot: 3}}

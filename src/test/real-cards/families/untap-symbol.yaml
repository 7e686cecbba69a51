suite: The untap symbol
scenarios:
  - name: Duergar Mine-Captain needs to be tapped and past summoning sickness, and untaps as a cost
    cites: [107.6, 302.6, 602.2b]
    given:
      alice:
        battlefield: [{card: Duergar Mine-Captain, as: ready}, {card: Duergar Mine-Captain, as: new, tapped: true, sick: true}, Mirror Gallery, Grizzly Bears]
        hand: [Fervor, Forest]
        graveyard: [Llanowar Elves]
        pool: WWUUBRRGG
    steps: &needs-be-tapped
      - cannot: {activate: ready}
      - cannot: {activate: new, because: 302.6}
      - {move: [Fervor], to: battlefield}
      - activate: new
      - expect: {stack: 1, objects: [{card: new, tapped: false}]}

  - name: Farmstead Gleaner needs to be tapped and past summoning sickness, and untaps as a cost
    cites: [107.6, 302.6, 602.2b]
    given:
      alice:
        battlefield: [{card: Farmstead Gleaner, as: ready}, {card: Farmstead Gleaner, as: new, tapped: true, sick: true}, Mirror Gallery, Grizzly Bears]
        hand: [Fervor, Forest]
        graveyard: [Llanowar Elves]
        pool: WWUUBRRGG
    steps: *needs-be-tapped

  - name: Gilder Bairn needs to be tapped and past summoning sickness, and untaps as a cost
    cites: [107.6, 302.6, 602.2b]
    given:
      alice:
        battlefield: [{card: Gilder Bairn, as: ready}, {card: Gilder Bairn, as: new, tapped: true, sick: true}, Mirror Gallery, Grizzly Bears]
        hand: [Fervor, Forest]
        graveyard: [Llanowar Elves]
        pool: WWUUBRRGG
    steps: *needs-be-tapped

  - name: Hateflayer needs to be tapped and past summoning sickness, and untaps as a cost
    cites: [107.6, 302.6, 602.2b]
    given:
      alice:
        battlefield: [{card: Hateflayer, as: ready}, {card: Hateflayer, as: new, tapped: true, sick: true}, Mirror Gallery, Grizzly Bears]
        hand: [Fervor, Forest]
        graveyard: [Llanowar Elves]
        pool: WWUUBRRGG
    steps: *needs-be-tapped

  - name: Knacksaw Clique needs to be tapped and past summoning sickness, and untaps as a cost
    cites: [107.6, 302.6, 602.2b]
    given:
      alice:
        battlefield: [{card: Knacksaw Clique, as: ready}, {card: Knacksaw Clique, as: new, tapped: true, sick: true}, Mirror Gallery, Grizzly Bears]
        hand: [Fervor, Forest]
        graveyard: [Llanowar Elves]
        pool: WWUUBRRGG
    steps: *needs-be-tapped

  - name: Leech Bonder needs to be tapped and past summoning sickness, and untaps as a cost
    cites: [107.6, 302.6, 602.2b]
    given:
      alice:
        battlefield: [{card: Leech Bonder, as: ready}, {card: Leech Bonder, as: new, tapped: true, sick: true}, Mirror Gallery, Grizzly Bears]
        hand: [Fervor, Forest]
        graveyard: [Llanowar Elves]
        pool: WWUUBRRGG
    steps: *needs-be-tapped

  - name: Merrow Grimeblotter needs to be tapped and past summoning sickness, and untaps as a cost
    cites: [107.6, 302.6, 602.2b]
    given:
      alice:
        battlefield: [{card: Merrow Grimeblotter, as: ready}, {card: Merrow Grimeblotter, as: new, tapped: true, sick: true}, Mirror Gallery, Grizzly Bears]
        hand: [Fervor, Forest]
        graveyard: [Llanowar Elves]
        pool: WWUUBRRGG
    steps: *needs-be-tapped

  - name: Merrow Wavebreakers needs to be tapped and past summoning sickness, and untaps as a cost
    cites: [107.6, 302.6, 602.2b]
    given:
      alice:
        battlefield: [{card: Merrow Wavebreakers, as: ready}, {card: Merrow Wavebreakers, as: new, tapped: true, sick: true}, Mirror Gallery, Grizzly Bears]
        hand: [Fervor, Forest]
        graveyard: [Llanowar Elves]
        pool: WWUUBRRGG
    steps: *needs-be-tapped

  - name: Order of Whiteclay needs to be tapped and past summoning sickness, and untaps as a cost
    cites: [107.6, 302.6, 602.2b]
    given:
      alice:
        battlefield: [{card: Order of Whiteclay, as: ready}, {card: Order of Whiteclay, as: new, tapped: true, sick: true}, Mirror Gallery, Grizzly Bears]
        hand: [Fervor, Forest]
        graveyard: [Llanowar Elves]
        pool: WWUUBRRGG
    steps: *needs-be-tapped

  - name: Pale Wayfarer needs to be tapped and past summoning sickness, and untaps as a cost
    cites: [107.6, 302.6, 602.2b]
    given:
      alice:
        battlefield: [{card: Pale Wayfarer, as: ready}, {card: Pale Wayfarer, as: new, tapped: true, sick: true}, Mirror Gallery, Grizzly Bears]
        hand: [Fervor, Forest]
        graveyard: [Llanowar Elves]
        pool: WWUUBRRGG
    steps: *needs-be-tapped

  - name: Patrol Signaler needs to be tapped and past summoning sickness, and untaps as a cost
    cites: [107.6, 302.6, 602.2b]
    given:
      alice:
        battlefield: [{card: Patrol Signaler, as: ready}, {card: Patrol Signaler, as: new, tapped: true, sick: true}, Mirror Gallery, Grizzly Bears]
        hand: [Fervor, Forest]
        graveyard: [Llanowar Elves]
        pool: WWUUBRRGG
    steps: *needs-be-tapped

  - name: Puresight Merrow needs to be tapped and past summoning sickness, and untaps as a cost
    cites: [107.6, 302.6, 602.2b]
    given:
      alice:
        battlefield: [{card: Puresight Merrow, as: ready}, {card: Puresight Merrow, as: new, tapped: true, sick: true}, Mirror Gallery, Grizzly Bears]
        hand: [Fervor, Forest]
        graveyard: [Llanowar Elves]
        pool: WWUUBRRGG
    steps: *needs-be-tapped

  - name: Safehold Sentry needs to be tapped and past summoning sickness, and untaps as a cost
    cites: [107.6, 302.6, 602.2b]
    given:
      alice:
        battlefield: [{card: Safehold Sentry, as: ready}, {card: Safehold Sentry, as: new, tapped: true, sick: true}, Mirror Gallery, Grizzly Bears]
        hand: [Fervor, Forest]
        graveyard: [Llanowar Elves]
        pool: WWUUBRRGG
    steps: *needs-be-tapped

  - name: Silkbind Faerie needs to be tapped and past summoning sickness, and untaps as a cost
    cites: [107.6, 302.6, 602.2b]
    given:
      alice:
        battlefield: [{card: Silkbind Faerie, as: ready}, {card: Silkbind Faerie, as: new, tapped: true, sick: true}, Mirror Gallery, Grizzly Bears]
        hand: [Fervor, Forest]
        graveyard: [Llanowar Elves]
        pool: WWUUBRRGG
    steps: *needs-be-tapped

  - name: Vikya, Scorching Stalwart needs to be tapped and past summoning sickness, and untaps as a cost
    cites: [107.6, 302.6, 602.2b]
    given:
      alice:
        battlefield: [{card: "Vikya, Scorching Stalwart", as: ready}, {card: "Vikya, Scorching Stalwart", as: new, tapped: true, sick: true}, Mirror Gallery, Grizzly Bears]
        hand: [Fervor, Forest]
        graveyard: [Llanowar Elves]
        pool: WWUUBRRGG
    steps: *needs-be-tapped

  - name: Crackleburr untaps itself and two other blue creatures, which may be new
    cites: [107.6, 302.6]
    given:
      alice:
        battlefield: [{card: Crackleburr, as: it}, {card: Crackleburr, as: new, tapped: true, sick: true}, {card: Storm Crow, tapped: true, sick: true}, {card: Grizzly Bears, tapped: true}]
        pool: UU
        hand: [Twiddle]
      bob: {battlefield: [Hill Giant, Icy Manipulator, Forest]}
    steps:
      - cannot: {activate: it, ability: Return}
      - {activate: Icy Manipulator, by: bob, targets: [it]}
      - resolve: all
      - cannot: {activate: new, ability: Return}
      - {activate: it, ability: Return, targets: [Hill Giant]}
      - expect: {objects: [{of: alice, tapped: false, count: 3}, {card: Grizzly Bears, tapped: true}]}
      - resolve: all
      - expect: {bob: {hand: [Hill Giant]}}

  - name: Crackleburr cannot be one of its own two creatures
    cites: [107.6, 118.3]
    given:
      alice:
        battlefield: [{card: Crackleburr, tapped: true}, {card: Storm Crow, tapped: true}, {card: Grizzly Bears, tapped: true}]
        pool: UU
    steps:
      - cannot: {activate: Crackleburr, ability: Return}

  - name: Duergar Mine-Captain untaps from its attack to pump only those attacking
    cites: [107.6, 611.2c]
    given:
      alice: {battlefield: [Duergar Mine-Captain, Grizzly Bears, Hill Giant, 2 Mountain]}
    steps:
      - attack: [Duergar Mine-Captain, Grizzly Bears]
      - activate: Duergar Mine-Captain
      - resolve: all
      - expect: {objects: [{card: Duergar Mine-Captain, pt: 3/1, tapped: false}, {card: Grizzly Bears, pt: 3/2}, {card: Hill Giant, pt: 3/3}]}

  - name: Duergar Mine-Captain does nothing for creatures that attack later
    cites: [611.2c]
    given:
      alice: {battlefield: [{card: Duergar Mine-Captain, tapped: true}, Grizzly Bears, 2 Mountain]}
    steps:
      - activate: Duergar Mine-Captain
      - resolve: all
      - attack: [Grizzly Bears]
      - expect: {objects: [{card: Grizzly Bears, pt: 2/2}]}

  - name: Farmstead Gleaner stays in combat when it untaps
    cites: [107.6, 506.4b]
    given:
      alice: {battlefield: [Farmstead Gleaner, Grizzly Bears, 2 Forest]}
    steps:
      - attack: [Farmstead Gleaner]
      - activate: Farmstead Gleaner
      - goto: main2
      - expect: {bob: {life: 17}, objects: [{card: Farmstead Gleaner, tapped: false}]}

  - name: Gilder Bairn doubles every kind of counter on its target
    cites: [107.6, 701.10e]
    given:
      alice:
        battlefield: [{card: Gilder Bairn, tapped: true}, {card: Grizzly Bears, counters: {+1/+1: 2, charge: 3}}, Vivid Crag]
        pool: GGG
    steps:
      - {activate: Gilder Bairn, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {objects: [{card: Grizzly Bears, counters: {+1/+1: 4, charge: 6}}, {card: Vivid Crag, counters: {charge: 2}}]}

  - name: Hateflayer withers with its ability
    cites: [107.6, 702.80a]
    given:
      alice: {battlefield: [{card: Hateflayer, tapped: true}], pool: RRR}
      bob: {battlefield: [Colossal Dreadmaw, Grizzly Bears]}
    steps:
      - {activate: Hateflayer, targets: [Colossal Dreadmaw]}
      - resolve: all
      - expect: {objects: [{card: Colossal Dreadmaw, pt: 1/1, damage: 0}]}

  - name: Knacksaw Clique lets the card be cast for its cost at its usual time
    cites: [107.6, 601.3]
    given:
      alice: {battlefield: [Knacksaw Clique, 2 Island], hand: [Mox Emerald, Sol Ring]}
      bob: {library: [Grizzly Bears, Forest]}
    steps:
      - attack: [Knacksaw Clique]
      - activate: Knacksaw Clique
      - resolve: all
      - goto: main2
      - cannot: {cast: Grizzly Bears, by: alice}
      - {move: [Mox Emerald, Sol Ring], to: battlefield}
      - can: {cast: Grizzly Bears}
      - goto: end
      - cannot: {cast: Grizzly Bears, by: alice}

  - name: Knacksaw Clique gives no extra land play, and only this turn
    cites: [107.6, 305.2]
    given:
      alice: {battlefield: [{card: Knacksaw Clique, tapped: true}], pool: UU, lands-played: 1}
      bob: {library: [Forest, 3 Island]}
    steps:
      - activate: Knacksaw Clique
      - resolve: all
      - cannot: {play: Forest, by: alice}
      - goto: {turn: 3, step: main1}
      - cannot: {play: Forest, by: alice}
      - expect: {bob: {exile: [Forest]}}

  - name: Leech Bonder moves any kind of counter, however useless
    cites: [107.6, 122.5]
    given:
      alice: {battlefield: [{card: Leech Bonder, tapped: true}, {card: Grizzly Bears, counters: {age: 2}}, Hill Giant], pool: U}
    steps:
      - can: {activate: Leech Bonder, targets: [Hill Giant, Grizzly Bears]}
      - {activate: Leech Bonder, targets: [Grizzly Bears, Hill Giant]}
      - resolve: all
      - goto: {turn: 3, step: main1}
      - expect: {objects: [{card: Grizzly Bears, counters: {age: 1}}, {card: Hill Giant, counters: {age: 1}, pt: 3/3}]}

  - name: Leech Bonder moves nothing if a target is gone
    cites: [122.5, 608.2b]
    given:
      alice: {battlefield: [{card: Leech Bonder, tapped: true}, Grizzly Bears], pool: U}
    steps:
      - {activate: Leech Bonder, targets: [Leech Bonder, Grizzly Bears]}
      - {move: [Grizzly Bears], to: graveyard}
      - resolve: all
      - expect: {objects: [{card: Leech Bonder, counters: {-1/-1: 2}}]}

  - name: Merrow Grimeblotter untaps to shrink its target
    cites: [107.6]
    given:
      alice: {battlefield: [{card: Merrow Grimeblotter, tapped: true}], pool: UU}
      bob: {battlefield: [Hill Giant, Grizzly Bears]}
    steps:
      - {activate: Merrow Grimeblotter, targets: [Hill Giant]}
      - resolve: all
      - expect: {objects: [{card: Hill Giant, pt: 1/3}, {card: Grizzly Bears, pt: 2/2}]}

  - name: Merrow Wavebreakers untaps from its attack to fly over a blocker
    cites: [107.6, 506.4b]
    given:
      alice: {battlefield: [Merrow Wavebreakers, 2 Island]}
      bob: {battlefield: [Grizzly Bears]}
    steps:
      - attack: [Merrow Wavebreakers]
      - activate: Merrow Wavebreakers
      - resolve: all
      - cannot: {block: [{with: Grizzly Bears, at: Merrow Wavebreakers}]}
      - goto: main2
      - expect: {bob: {life: 17}}

  - name: Order of Whiteclay untaps to return a small creature
    cites: [107.6]
    given:
      alice: {battlefield: [{card: Order of Whiteclay, tapped: true}], pool: WWW, graveyard: [Grizzly Bears, Hill Giant]}
    steps:
      - cannot: {activate: Order of Whiteclay, targets: [Hill Giant]}
      - {activate: Order of Whiteclay, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {alice: {graveyard: [Hill Giant]}}

  - name: Pale Wayfarer untaps to let the target's controller choose the color
    cites: [107.6, 702.16b]
    given:
      alice: {battlefield: [{card: Pale Wayfarer, tapped: true}, Mountain], pool: WWWW, hand: [Lightning Bolt]}
      bob: {battlefield: [Grizzly Bears]}
    steps:
      - {activate: Pale Wayfarer, targets: [Grizzly Bears]}
      - {resolve: all, answers: [{choose: red, by: bob}]}
      - cannot: {cast: Lightning Bolt, targets: [Grizzly Bears]}
      - can: {cast: Lightning Bolt, targets: [Pale Wayfarer]}

  - name: Patrol Signaler untaps to make a token
    cites: [107.6]
    given:
      alice: {battlefield: [{card: Patrol Signaler, tapped: true}, {card: Grizzly Bears, tapped: true}], pool: WW}
    steps:
      - activate: Patrol Signaler
      - resolve: all
      - expect: {objects: [{is: [token, Kithkin, Soldier], pt: 1/1}, {card: Grizzly Bears, tapped: true}]}

  - name: Pili-Pala untaps for mana at once, which is not tapping for mana
    cites: [107.6, 605.3b, 106.12]
    given:
      alice:
        battlefield: [{card: Pili-Pala, as: it}, {card: Pili-Pala, as: new, tapped: true, sick: true}, {card: Pili-Pala, as: ready, tapped: true}, Mana Reflection]
        pool: CC
    steps:
      - cannot: {activate: it}
      - cannot: {activate: new}
      - {activate: ready, answers: [{choose: blue}]}
      - expect: {stack: 0, alice: {pool: U}}

  - name: Puresight Merrow untaps to exile the top card
    cites: [107.6]
    given:
      alice: {battlefield: [{card: Puresight Merrow, tapped: true}], pool: U, library: [Forest, Island]}
    steps:
      - activate: Puresight Merrow
      - resolve: all
      - expect: {alice: {exile: [Forest], library: [Island]}}

  - name: Safehold Sentry untaps to toughen itself
    cites: [107.6]
    given:
      alice: {battlefield: [{card: Safehold Sentry, tapped: true}, Grizzly Bears], pool: WWW}
    steps:
      - activate: Safehold Sentry
      - resolve: all
      - expect: {objects: [{card: Safehold Sentry, pt: 2/4}, {card: Grizzly Bears, pt: 2/2}]}

  - name: Silkbind Faerie untaps to tap its target
    cites: [107.6]
    given:
      alice: {battlefield: [{card: Silkbind Faerie, tapped: true}], pool: WW}
      bob: {battlefield: [Grizzly Bears, Hill Giant]}
    steps:
      - {activate: Silkbind Faerie, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {objects: [{card: Grizzly Bears, tapped: true}, {card: Hill Giant, tapped: false}]}

  - name: Umbral Mantle gives an ability that needs a tapped creature past summoning sickness
    cites: [107.6, 302.6]
    given:
      alice:
        battlefield: [{card: Umbral Mantle, attached-to: Hill Giant}, Hill Giant, {card: Grizzly Bears, tapped: true, sick: true}]
        pool: CCCCCC
        hand: [Fervor]
    steps:
      - cannot: {activate: Hill Giant}
      - {activate: Umbral Mantle, targets: [Grizzly Bears]}
      - resolve: all
      - cannot: {activate: Grizzly Bears}
      - {move: [Fervor], to: battlefield}
      - activate: Grizzly Bears
      - expect: {objects: [{card: Grizzly Bears, tapped: false, pt: 2/2}]}
      - resolve: all
      - expect: {objects: [{card: Grizzly Bears, pt: 4/4}]}

  - name: Vikya, Scorching Stalwart untaps to kill Llanowar Elves and draws 1
    cites: [107.6, 120.10]
    given:
      alice: {battlefield: [{card: "Vikya, Scorching Stalwart", tapped: true}], pool: RRRRR, hand: [Forest]}
      bob: {battlefield: [Llanowar Elves, Grizzly Bears]}
    steps:
      - {activate: "Vikya, Scorching Stalwart", targets: [Llanowar Elves]}
      - resolve: all
      - expect: {alice: {hand: 1}, bob: {graveyard: [Llanowar Elves]}}

  - name: Vikya, Scorching Stalwart untaps to kill Grizzly Bears and draws 0
    cites: [107.6, 120.10]
    given:
      alice: {battlefield: [{card: "Vikya, Scorching Stalwart", tapped: true}], pool: RRRRR, hand: [Forest]}
      bob: {battlefield: [Llanowar Elves, Grizzly Bears]}
    steps:
      - {activate: "Vikya, Scorching Stalwart", targets: [Grizzly Bears]}
      - resolve: all
      - expect: {alice: {hand: 0}, bob: {graveyard: [Grizzly Bears]}}

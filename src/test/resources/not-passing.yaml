# None of these may pass. Each one's tag is its status, and its note is what its message must contain, with | between
# the parts. Runs of spaces and line breaks in the message count as one space.
rules: [../suites/format/props.drl]
cards:
  - {name: Riddle, mana_cost: "{1}", type_line: Artifact, oracle_text: Nobody can read me.}
scenarios:
  - name: every kind of expectation of a player
    tags: [failed]
    note: >-
      alice's life, in the step on line | expected: 21 found: 20 | alice's pool | expected: GG found: G
      | poison counters | expected: 2 found: 1 | from the commander Cub | expected: 4 found: 3
      | has lost | has won | expected: true found: false
    given:
      alice: {pool: G, counters: {poison: 1}, commander-damage: {Cub: 3}}
      bob: {command: [{card: Cub, commander: true}]}
    steps:
      - expect:
          alice: {life: 21, pool: GG, counters: {poison: 2}, commander-damage: {Cub: 4}, lost: true, won: true}
  - name: every kind of expectation of the game
    tags: [failed]
    note: >-
      the turn expected: 2 found: 1 | expected: end found: main1 | expected: bob found: alice | is a draw
      | how often Greeter triggered expected: 1 found: 0
    steps:
      - expect: {turn: 2, step: end, active: bob, draw: true, triggered: {Greeter: 1}}
  - name: every way of stating a zone
    tags: [failed]
    note: >-
      the size of alice's hand | expected: 1 found: 2, of [2 Cub] | Cub in the graveyard | expected: 0 found: 1
      | expected: [2 Cub] found: [Cub, Zap] | expected: [Zap] found: [2 Zap] | the top of alice's library
      | expected: [Zap, Cub] found: [Cub, Zap] | the top of the stack | found: []
    given:
      alice: {hand: [2 Cub], exile: [Cub, Zap], library: [Cub, Zap]}
      bob: {graveyard: [Cub], exile: [2 Zap]}
    steps:
      - expect:
          alice: {hand: 1, exile: [Cub, Cub], library: {top: [Zap, Cub]}}
          bob: {exile: [Zap]}
          graveyard: {Cub: 0}
          stack: {top: [Zap]}
  - name: every trait of a description
    tags: [failed]
    note: >-
      found: 1 with pt: 2/2 | found: 1 with tapped: false | found: 1 with damage: 0 | found: 1 with counters: {+1/+1: 0}
      | found: 1 with is-not: token | found: 1 with is: Bear | found: 1 with is-not: attacking | found: 1 with is-not: face-down
      | found: 1 with lacks: flying | found: 1 with has: haste | found: 1 with attached-to: nothing
      | found: 1 with mana-value: 1 | found: 1 with targets: [bob] | found: 1 with modes: []
      | found: 1 with could-produce: WUR | found: 1 with protector: nobody | expected: exactly 2 found: 1
      | {card: Cub, of: bob, in: battlefield} | no such object
    given:
      alice: {battlefield: [Cub, "Hawk, the Swift", Prism], hand: [Zap]}
    steps:
      - {cast: Zap, targets: [bob]}
      - expect:
          objects:
            - {card: Cub, pt: 2/3}
            - {card: Cub, tapped: true}
            - {card: Cub, damage: 1}
            - {card: Cub, counters: {+1/+1: 1}}
            - {card: Cub, is: [token]}
            - {card: Cub, is-not: [Bear]}
            - {card: Cub, is: [attacking]}
            - {card: Cub, is: [face-down]}
            - {card: Cub, has: [flying]}
            - {card: "Hawk, the Swift", lacks: [haste]}
            - {card: Cub, attached-to: bob}
            - {card: Cub, mana-value: 2}
            - {card: Zap, in: stack, targets: [alice]}
            - {card: Zap, in: stack, modes: [1]}
            - {card: Prism, could-produce: WU}
            - {card: Cub, protector: bob}
            - {card: Cub, count: 2}
            - {card: Cub, of: bob}
  - name: one object must have all the traits
    tags: [failed]
    note: "found: 1 with tapped: true, damage: 0; 1 with tapped: false, damage: 1"
    given: {alice: {battlefield: [{card: Cub, tapped: true}, {card: Cub, damage: 1}]}}
    steps: [{expect: {objects: [{card: Cub, tapped: true, damage: 1}]}}]
  - name: an illegal action cites its rule
    tags: [failed]
    note: "tap Forest expected: legal found: illegal: | 107.5"
    given: {alice: {battlefield: [{card: Forest, tapped: true}]}}
    steps: [{tap: Forest}, {expect: {turn: 1}}]
  - name: an illegal target
    tags: [failed]
    note: "cast Zap | 601.2c"
    given: {alice: {battlefield: [Mountain], hand: [Zap]}}
    steps: [{cast: Zap, targets: [Mountain]}, {expect: {turn: 1}}]
  - name: a payment that is not enough is not topped up
    tags: [failed]
    note: "cast Blast | illegal"
    given: {alice: {battlefield: [3 Mountain], hand: [Blast]}}
    steps: [{cast: Blast, x: 2, pay: [2 Mountain]}, {expect: {turn: 1}}]
  - name: a key that the spell has no use for
    tags: [failed]
    note: it has no X to choose
    given: {alice: {hand: [Trinket]}}
    steps: [{cast: Trinket, x: 2}, {expect: {turn: 1}}]
  - name: an action with a card that is not there
    tags: [failed]
    note: there is no Trinket in the game
    steps: [{cast: Trinket}, {expect: {turn: 1}}]
  - name: can, when it cannot
    tags: [failed]
    note: "can cast Cub expected: legal found: illegal"
    given: {alice: {hand: [Cub]}}
    steps: [{can: {cast: Cub}}]
  - name: cannot, when only the last choice is legal
    tags: [failed]
    note: "cannot activate Dial expected: illegal found: legal"
    given: {alice: {battlefield: [Dial]}}
    steps: [{cannot: {activate: Dial}}]
  - name: cannot, for another reason
    tags: [failed]
    note: "expected: illegal because of 302.6 | (107.5)"
    given: {alice: {battlefield: [{card: Forest, tapped: true}]}}
    steps: [{cannot: {tap: Forest, because: 302.6}}]
  - name: resolving more than there is
    tags: [failed]
    note: the stack is empty after 1
    given: {alice: {hand: [Trinket]}}
    steps: [{cast: Trinket}, {resolve: 2}, {expect: {turn: 1}}]
  - name: going back in time
    tags: [failed]
    note: already in main1 of turn 1
    steps: [{goto: {turn: 1, step: upkeep}}, {expect: {turn: 1}}]
  - name: moving more than there is
    tags: [failed]
    note: too few outside the exile
    given: {alice: {hand: [Cub], exile: [Cub]}}
    steps: [{move: [Cub, Cub], to: exile}, {expect: {turn: 1}}]
  - name: an answer is left over
    tags: [failed]
    note: "the answer {may: no, by: bob} expected: used found: left over"
    given: {alice: {battlefield: [Greeter], hand: [Cub]}}
    steps: [{move: [Cub], to: battlefield}, {resolve: all, answers: [{may: no, by: bob}]}, {expect: {turn: 1}}]
  - name: the game's own questions have no source
    tags: [failed]
    note: left over
    given: {alice: {hand: [7 Cub, Trinket]}}
    steps: [{goto: cleanup, answers: [{choose: Trinket, for: Trinket}]}, {expect: {turn: 1}}]
  - name: strict needs an answer
    tags: [failed]
    note: "answering: strict | Pyre asks alice | [2 Cub]"
    answering: strict
    given: {alice: {battlefield: [Pyre, Cub, {card: Cub, tapped: true}]}}
    steps: [{activate: Pyre}, {expect: {turn: 1}}]
  - name: strict needs an answer to may
    tags: [failed]
    note: "answering: strict | [yes, no]"
    answering: strict
    given: {alice: {battlefield: [Greeter], hand: [Cub]}}
    steps: [{move: [Cub], to: battlefield}, {resolve: all}, {expect: {turn: 1}}]
  - name: a refused mode is on offer
    tags: [failed]
    note: "expected: not on offer | mode 2"
    answering: loose
    given: {alice: {battlefield: [Oracle], hand: [Trinket]}}
    steps: [{move: [Trinket], to: battlefield, answers: [{mode: 2, refused: true}]}, {expect: {turn: 1}}]
  - name: every finds the path that the defaults miss
    tags: [failed]
    note: "expected: 21 found: 30 | answered: [mode 2]"
    answering: every
    given: {alice: {battlefield: [Oracle], hand: [Trinket]}}
    steps: [{move: [Trinket], to: battlefield}, {resolve: all}, {expect: {alice: {life: 21}}}]

  - name: a card with text that cannot be played
    tags: [unsupported]
    note: 'Riddle has text that cannot be played: Nobody can read me. | manarete new "Riddle"'
    given: {bob: {library: [Riddle]}}
    steps: [{expect: {turn: 1}}]

  - name: nothing is checked
    tags: [error]
    note: checks nothing
    steps: [{goto: end}, {expect: {}}]
  - name: an unknown card is given
    tags: [error]
    note: 'unknown card "Trinkit" Did you mean "Trinket"?'
    given: {alice: {hand: [Trinkit]}}
    steps: [{expect: {turn: 1}}]
  - name: an unknown face
    tags: [error]
    note: 'Did you mean "Dusk"?'
    given: {alice: {battlefield: [{card: Dawn, face: Dust}]}}
    steps: [{expect: {turn: 1}}]
  - name: a token that is none
    tags: [error]
    note: cannot read the token "a big thing"
    given: {alice: {battlefield: [{token: a big thing}]}}
    steps: [{expect: {turn: 1}}]
  - name: a typo inside cannot
    tags: [error]
    note: '"Trinkt" is no label, card or token Did you mean "Trinket"?'
    given: {alice: {hand: [Trinket]}}
    steps: [{cannot: {cast: Trinkt}}]
  - name: a typo in a target inside cannot
    tags: [error]
    note: 'Did you mean "bob"?'
    steps: [{cannot: {cast: Zap, targets: [bbo]}}]
  - name: a typo in an ability inside cannot
    tags: [error]
    note: 'has "drwa" in its text | {2}: Draw a card.'
    given: {alice: {battlefield: [Dial]}}
    steps: [{cannot: {activate: Dial, ability: drwa}}]
  - name: a typo in a cost inside cannot
    tags: [error]
    note: 'Did you mean "kicker"?'
    steps: [{cannot: {cast: Zap, with: [kiker]}}]
  - name: a typo beside a count of 0
    tags: [error]
    note: '"Soldeir Token" is no label, card or token'
    steps: [{expect: {battlefield: {Soldeir Token: 0}}}]
  - name: a typo in a label beside a count of 0
    tags: [error]
    note: 'Did you mean "runt"?'
    given: {alice: {hand: [{card: Cub, as: runt}]}}
    steps: [{expect: {objects: [{card: rnut, count: 0}]}}]
  - name: a typo in what an object is not
    tags: [error]
    note: 'Did you mean "artifact"?'
    given: {alice: {battlefield: [Cub]}}
    steps: [{expect: {objects: [{card: Cub, is-not: [Artefact]}]}}]
  - name: a typo in what an object lacks
    tags: [error]
    note: 'Did you mean "flying"?'
    given: {alice: {battlefield: [Cub]}}
    steps: [{expect: {objects: [{card: Cub, lacks: [flyng]}]}}]
  - name: a typo in a loose answer
    tags: [error]
    note: '"purple" is no'
    answering: loose
    steps: [{expect: {turn: 1}, answers: [{choose: purple}]}]
  - name: a typo comes before the failure that it may have caused
    tags: [error]
    note: '"Cbu" is no'
    steps: [{expect: {turn: 2}}, {expect: {triggered: {Cbu: 0}}}]
  - name: two abilities could be meant
    tags: [error]
    note: several abilities of Dial could be meant
    given: {alice: {battlefield: [Dial], pool: CC}}
    steps: [{activate: Dial}, {expect: {turn: 1}}]
  - name: a game that never comes to rest
    tags: [error]
    note: does not come to rest | kept firing
    given: {alice: {battlefield: [Echo], hand: [Charm]}}
    steps: [{cast: Charm}, {resolve: all}, {expect: {turn: 1}}]
  - name: every kind of expectation of what has happened
    tags: [failed]
    note: >-
      how often alice has shuffled | what alice has revealed | the hidden cards that bob knows
      | the damage dealt by Zap to bob | expected: 3 found: 2 | the instances of combat damage dealt
    given: {alice: {battlefield: [Mountain], hand: [Zap, Cub]}}
    steps:
      - {cast: Zap, targets: [bob]}
      - resolve: all
      - expect:
          alice: {shuffled: 1, revealed: [Zap]}
          bob: {knows: {Cub: 1}}
          damage-dealt: [{from: Zap, to: bob, amount: 3}, {combat: true, times: 1}]
  - name: a wrong first player
    tags: [failed]
    note: "the active player | expected: alice found: bob"
    start: {turn: 0, choose-first: true}
    given: {answers: {choose: bob}}
    steps: {expect: {active: alice}}

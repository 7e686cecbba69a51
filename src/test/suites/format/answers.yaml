suite: "Format: answers"
rules: [props.drl]
scenarios:
  - name: the defaults are yes, players first, the lowest mode and the oldest source first
    given:
      alice: {battlefield: [Sniper, Oracle, Greeter], hand: [Trinket, Cub]}
    steps:
      - {move: [Trinket, Cub], to: battlefield}
      - expect: {stack: {top: [Greeter, Oracle, Sniper]}, objects: [{in: stack, targets: [alice]}, {in: stack, modes: [1]}]}
      - resolve: 1
      - expect: {alice: {life: 21}}
  - name: answers wait in the queue, and are passed over until they fit
    given:
      alice: {battlefield: [Sniper, Greeter], hand: [Trinket, Cub, Zap], pool: G}
    steps:
      - {cast: Trinket, answers: [{may: no}, {choose: Cub}, {choose: bob}]}
      - resolve: all
      - cast: Cub
      - resolve: all
      - {move: [Trinket], to: exile}
      - {move: [Trinket], to: battlefield}
      - resolve: all
      - expect: {alice: {life: 20}, bob: {life: 19}, objects: [{card: Cub, damage: 1}]}
  - name: by and for pick the question
    given:
      alice: {battlefield: [{card: Greeter, as: first}, Greeter], hand: [Cub]}
      bob: {battlefield: [Greeter]}
    steps:
      - {move: [Cub], to: battlefield, answers: [{may: no, for: first}, {may: no, by: alice, for: Greeter}]}
      - resolve: all
      - expect: {alice: {life: 20}, bob: {life: 21}}
  - name: stack orders some triggers, and the rest follow
    given:
      alice: {battlefield: [Sniper, Twin Bells, Oracle], hand: [Trinket]}
    steps:
      - {move: [Trinket], to: battlefield, answers: [{stack: [Twin Bells, Oracle, {of: Twin Bells, ability: gain}]}]}
      - expect: {stack: {top: [Sniper, Twin Bells, Oracle, Twin Bells]}}
      - resolve: 2
      - expect: {alice: {hand: 0, life: 20}}
  - name: single answers in a row meet a question that wants several
    answering: strict
    given:
      alice: {hand: [Purge, Trinket, Cub, Zap]}
    steps:
      - cast: Purge
      - {resolve: all, answers: [{choose: Zap}, {choose: Cub}]}
      - expect: {alice: {hand: [Trinket]}}
  - name: a list is never split
    answering: loose
    given:
      alice: {battlefield: [2 Sniper], hand: [Trinket]}
    steps:
      - {move: [Trinket], to: battlefield, answers: [{choose: [bob, bob]}]}
      - resolve: all
      - expect: {alice: {life: 18}, bob: {life: 20}}
  - name: scry lists what leaves the top, and an order is top first
    given:
      alice: {hand: [2 Peek], library: [Cub, Zap, Trinket, Forest]}
    steps:
      - cast: Peek
      - {resolve: all, answers: [{choose: []}, {choose: [Trinket, Cub, Zap]}]}
      - expect: {alice: {library: {top: [Trinket, Cub, Zap, Forest]}}}
      - cast: Peek
      - {resolve: all, answers: [{choose: [Cub]}, {choose: [Zap, Trinket]}]}
      - expect: {alice: {library: {top: [Zap, Trinket, Forest, Cub]}}}
  - name: a refused answer is used up by the question that reaches it
    answering: strict
    given:
      alice: {battlefield: [Oracle], hand: [2 Trinket]}
    steps:
      - move: [2 Trinket]
        to: battlefield
        answers: [{mode: 3}, {mode: 3, refused: true}, {mode: 2}]
      - resolve: all
      - expect: {alice: {life: 130}}
  - name: a question with one legal answer uses up one that fits
    given:
      alice: {battlefield: [Pyre, Cub]}
    steps:
      - {activate: Pyre, answers: [{choose: Pyre, refused: true}, {choose: Cub}]}
      - expect: {graveyard: [Cub]}
  - name: strict needs no answer where the options are interchangeable
    answering: strict
    given:
      alice: {battlefield: [Pyre, 3 Cub]}
    steps:
      - activate: Pyre
      - expect: {graveyard: [Cub]}
  - name: yes pays, with the mana abilities beside it
    start: {step: untap}
    given:
      alice: {battlefield: [2 Tollgate, Forest, Island]}
    steps:
      - {goto: main1, answers: [{may: yes, pay: [Island]}, {may: no}]}
      - expect: {alice: {life: 17}, objects: [{card: Island, tapped: true}, {card: Forest, tapped: false}]}
  - name: the legend rule's choice is the one that stays
    given:
      answers: [{choose: younger}]
      alice: {battlefield: [{card: "Hawk, the Swift", as: older}, {card: "Hawk, the Swift", as: younger}]}
    steps:
      - expect: {battlefield: [younger], graveyard: [older]}
  - name: an answer beside can is not left over
    given:
      alice: {battlefield: [Pyre, Cub]}
    steps:
      - {can: {activate: Pyre}, answers: [{choose: Cub}]}
      - expect: {battlefield: {Cub: 1}}
  - name: every holds on all paths
    answering: every
    given:
      alice: {battlefield: [Oracle], hand: [3 Trinket]}
    steps:
      - {move: [3 Trinket], to: battlefield}
      - resolve: all
      - expect: {alice: {life: 131}}

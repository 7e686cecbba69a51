suite: "Format: steps"
rules: [props.drl]
scenarios:
  - name: the others pass to the actor, and nothing resolves until a step says so
    given:
      alice: {battlefield: [2 Mountain], hand: [2 Zap]}
      bob: {battlefield: [Mountain], hand: [Zap]}
    steps:
      - {cast: Zap, targets: [bob]}
      - {cast: Zap, by: bob, targets: [alice]}
      - {cast: Zap, targets: [bob]}
      - expect: {stack: 3, bob: {life: 20, stack: [Zap]}}
      - resolve: 2
      - expect: {stack: 1, alice: {life: 18}, bob: {life: 18}}
      - resolve: all
      - resolve: all
      - expect: {step: main1, bob: {life: 16}}
  - name: a spell with no legal target left counts as resolved
    given:
      alice: {battlefield: [Cub], pool: RRR, hand: [3 Zap]}
    steps:
      - {cast: Zap, targets: [bob]}
      - {cast: Zap, targets: [Cub]}
      - {cast: Zap, targets: [Cub]}
      - resolve: 2
      - expect: {stack: 1, bob: {life: 20}}
  - name: flat targets are dealt out so that every word has its share
    given:
      alice: {battlefield: [{card: Cub, as: a}, {card: Cub, as: b}], hand: [3 Lull]}
    steps:
      - {cast: Lull, targets: [a]}
      - resolve: all
      - expect: {objects: [{card: a, pt: 3/3}, {tapped: true, count: 0}]}
      - {cast: Lull, targets: [a, b]}
      - resolve: all
      - expect: {objects: [{card: a, tapped: true}, {card: b, tapped: false, pt: 3/3}]}
      - {cast: Lull, targets: [Cub, Cub, Cub]}
      - expect: {objects: [{in: stack, targets: [a, b, a]}]}
  - name: amounts beside targets divide
    given:
      alice: {hand: [Spray]}
      bob: {battlefield: [Cub]}
    steps:
      - cannot: {cast: Spray, targets: [{target: Cub, amount: 2}, {target: bob, amount: 2}], because: 601.2d}
      - {cast: Spray, targets: [{target: Cub, amount: 2}, {target: bob, amount: 1}]}
      - expect: {objects: [{card: Spray, in: stack, targets: [{target: Cub, amount: 2}, bob]}]}
      - resolve: all
      - expect: {bob: {life: 19, graveyard: [Cub]}}
  - name: modes and X
    given:
      alice: {battlefield: [Trinket, 4 Mountain], hand: [Charm, Blast]}
    steps:
      - cannot: {cast: Blast, x: 4}
      - {cast: Blast, x: 3, targets: [bob]}
      - {cast: Charm, modes: [2], targets: [Trinket]}
      - expect: {objects: [{card: Charm, in: stack, modes: [2]}, {card: Blast, in: stack, mana-value: 4}]}
      - resolve: all
      - expect: {bob: {life: 17}, alice: {life: 20, battlefield: {Trinket: 0}}}
  - name: life pays for Phyrexian symbols
    given:
      alice: {battlefield: [2 Mountain], hand: [Ache]}
    steps:
      - {cast: Ache, life: 1}
      - expect: {alice: {life: 18}, objects: [{card: Mountain, tapped: true, count: 1}]}
  - name: pay activates exactly what it lists, after the pool
    given:
      alice: {battlefield: [{card: Mountain, tapped: true}, 3 Mountain, Prism, Well], pool: C, hand: [Blast]}
    steps:
      - cannot: {cast: Blast, x: 0, pay: []}
      - cannot: {cast: Blast, x: 4, pay: [4 Mountain]}
      - {cast: Blast, x: 5, targets: [bob], pay: [2 Mountain, {tap: Prism, mana: U}, 2 Well]}
      - expect: {alice: {life: 18, pool: none}, objects: [{card: Mountain, tapped: false, count: 1}, {card: Prism, tapped: true}]}
  - name: tap chooses its mana, and needs the tap symbol
    given:
      alice: {battlefield: [3 Prism, Well]}
    steps:
      - {tap: Prism, mana: R}
      - {tap: Prism, answers: [{choose: blue}]}
      - cannot: {tap: Prism, mana: G}
      - tap: Prism
      - cannot: {tap: Prism, because: 107.5}
      - cannot: {tap: Well, because: 106.12}
      - activate: Well
      - expect: {alice: {pool: WURC}}
  - name: ability may be left out where only one is legal
    given:
      alice: {battlefield: [{card: Dial, tapped: true}, Cub, Blade], pool: CC}
    steps:
      - {activate: Blade, ability: equip, targets: [Cub]}
      - activate: Dial
      - resolve: all
      - expect: {alice: {life: 21}, objects: [{card: Cub, pt: 3/2}]}
  - name: faces
    given:
      alice: {battlefield: [Plains], hand: [2 Dawn // Dusk]}
    steps:
      - cannot: {cast: Dusk}
      - cannot: {play: Dawn, face: Dawn}
      - can: {play: Dusk}
      - play: Dawn
      - cast: Dawn // Dusk
      - expect: {battlefield: {Dusk: 1}, stack: [Dawn]}
  - name: can tries what is left open, and changes nothing
    given:
      alice: {battlefield: [Sniper], hand: [Trinket]}
      bob: {battlefield: [Mountain], hand: [Zap, Ache, Cub]}
    steps:
      - can: {cast: Trinket}
      - can: {cast: Zap, by: bob}
      - can: {cast: Ache, by: bob}
      - cannot: {cast: Zap, by: alice}
      - cannot: {cast: Cub, by: bob}
      - cannot: {cast: Zap, by: bob, targets: [Sniper], because: 601.2c}
      - cannot: {cast: Zap, by: bob, targets: []}
      - cannot: {cast: Zap, by: bob, targets: [alice, bob]}
      - cannot: {cast: Zap, by: bob, with: [kicker]}
      - expect: {stack: 0, bob: {life: 20, hand: 3}, objects: [{card: Mountain, tapped: false}]}
      - cast: Trinket
      - expect: {step: main1, stack: [Trinket]}
  - name: can counts no triggers
    given:
      alice: {battlefield: [Twin Bells], hand: [Dusk]}
      bob: {battlefield: [Greeter]}
    steps:
      - can: {play: Dusk}
      - expect: {triggered: {Twin Bells: 0, Greeter: 0}, alice: {hand: 1}}
  - name: goto stops with the step's triggers on the stack
    start: {step: untap}
    given:
      alice: {battlefield: [Tollgate, {card: Cub, tapped: true}]}
    steps:
      - goto: untap
      - expect: {turn: 1, step: untap, objects: [{card: Cub, tapped: false}]}
      - goto: upkeep
      - goto: upkeep
      - expect: {turn: 1, stack: [Tollgate]}
      - goto: main1
      - expect: {alice: {life: 17, hand: 0}}
      - goto: upkeep
      - expect: {turn: 2, active: bob, bob: {hand: 0}}
      - goto: {turn: 4, step: draw}
      - expect: {alice: {hand: 1}, bob: {hand: 2}}
  - name: goto a skipped step stops in the next that is not
    start: {step: upkeep}
    steps:
      - goto: draw
      - expect: {turn: 1, step: main1}
      - goto: blockers
      - expect: {turn: 1, step: end-combat}
      - goto: {turn: 2, step: damage}
      - expect: {turn: 2, step: end-combat}
  - name: goto cleanup stops after its turn-based actions, and an action goes on from there
    given:
      alice: {hand: [7 Cub, Trinket], battlefield: [{card: Cub, damage: 1}]}
      bob: {hand: [Charm]}
    steps:
      - {goto: cleanup, answers: [{choose: Trinket}]}
      - expect: {turn: 1, step: cleanup, graveyard: [Trinket], objects: [{card: Cub, damage: 0}]}
      - cast: Charm
      - expect: {turn: 2, step: upkeep}
  - name: move is one event, and what it triggers goes on the stack
    given:
      alice: {battlefield: [Greeter], hand: [2 Cub, Zap], graveyard: [Trinket]}
    steps:
      - {move: [Cub, Cub], to: battlefield, under: bob}
      - expect: {bob: {battlefield: [2 Cub]}, stack: {Greeter: 2}, triggered: {Greeter: 2}}
      - {move: [Zap], to: library}
      - {move: [Trinket], to: library, position: bottom}
      - expect: {alice: {library: {top: [Zap, 40 Wastes, Trinket]}}}
  - name: give has no end
    given:
      alice: {battlefield: [Cub]}
      bob: {battlefield: [Cub]}
    steps:
      - {give: Cub, to: alice}
      - goto: {turn: 3, step: main1}
      - expect: {alice: {battlefield: [2 Cub]}}
  - name: once the game is over, nothing can be done
    given:
      alice: {pool: R, hand: [Zap, Trinket]}
    steps:
      - {cast: Zap, targets: [bob]}
      - concede: bob
      - cannot: {cast: Trinket, because: 104.1}
      - expect: {step: main1, draw: false, alice: {won: true, lost: false}, bob: {won: false, lost: true}}
  - name: a draw
    given:
      alice: {hand: [Doom]}
    steps:
      - cast: Doom
      - resolve: all
      - expect: {draw: true, alice: {won: false}}

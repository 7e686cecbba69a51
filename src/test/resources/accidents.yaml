# Each one's tag says whether it is an error, has one warning or is sound. Its note is what the message must contain.
rules: [../suites/format/props.drl, accidents.drl]
scenarios:
  - name: a misspelt counter that is expected to be absent
    tags: [error]
    note: '"+1/+l" counters'
    given: &board {alice: {battlefield: [Cub, Mountain], hand: [Zap]}, bob: {hand: [Spray]}}
    steps: [{expect: {objects: {card: Cub, counters: {+1/+l: 0}}}}]
  - name: a player's misspelt counter
    tags: [error]
    note: 'Did you mean "poison"'
    given: *board
    steps: [{expect: {alice: {life: 20, counters: {posion: 0}}}}]
  - name: a misspelt counter that is given
    tags: [warning]
    note: '"+1+1" counters, so these do nothing'
    given: {alice: {battlefield: {card: Cub, counters: {"+1+1": 2}}}}
    steps: [{expect: {objects: {card: Cub, pt: 2/2, counters: {"+1+1": 2}}}}]
  - name: counters of real cards, of keywords and of a designer's card
    tags: [sound]
    given: {alice: {battlefield: [Kiln, {card: Cub, counters: {charge: 1, flying: 1, +0/+1: 1}}]}}
    steps: [{expect: {objects: {card: Kiln, counters: {glaze: 0}}}}]
  - name: a token's misspelt keyword
    tags: [warning]
    note: '"flyng" is no keyword'
    given: {alice: {battlefield: [{token: 1/1 white Soldier creature with flyng}, {token: Treasure}]}}
    steps: [{expect: {battlefield: 2}}]
  - name: cannot cast a card that is not in the game
    tags: [error]
    note: 'nobody is given Dawn'
    given: *board
    steps: [{cannot: {cast: Dawn}}, {expect: {turn: 1}}]
  - name: cannot target a card that is not in the game
    tags: [error]
    note: 'nobody is given Seedling'
    given: *board
    steps: [{cannot: {cast: Zap, targets: Seedling}}]
  - name: cannot attack with a card that is not in the game
    tags: [error]
    note: 'nobody is given Seedling'
    given: *board
    steps: [{cannot: {attack: Seedling}}]
  - name: cannot cast a card from where it is not
    tags: [warning]
    note: 'there is no {card: Zap, in: graveyard} just now'
    given: *board
    steps: [{cannot: {cast: {card: Zap, in: graveyard}}}]
  - name: a forgotten by
    tags: [warning]
    note: 'it is alice who cannot cast Spray'
    given: *board
    steps: [{cannot: {cast: Spray}}]
  - name: another's card, on purpose
    tags: [sound]
    given: *board
    steps: [{cannot: {cast: Spray, by: alice}}]
  - name: an X that the spell does not have
    tags: [warning]
    note: 'it has no X to choose'
    given: *board
    steps: [{cannot: {cast: Zap, x: 3}}]
  - name: a true refusal
    tags: [sound]
    given: *board
    steps: [{cannot: {cast: Zap, targets: Mountain}}, {cannot: {cast: Zap, x: 3, because: 107.3}}]
  - name: because of nothing
    tags: [warning]
    note: 'names no rule'
    given: *board
    steps: [{cannot: {cast: Zap, targets: Mountain, because: null}}]
  - name: an empty top and nothing else
    tags: [error]
    note: 'an empty "top"'
    given: *board
    steps: [{expect: {alice: {library: {top: []}}}}]
  - name: none of an absent card, beside a true check
    tags: [warning]
    note: 'nobody is given Dawn'
    given: *board
    steps: [{expect: {graveyard: {Dawn: 0, Zap: 0}}}]
  - name: no damage from an absent card
    tags: [warning]
    note: 'nobody is given Dawn'
    given: *board
    steps: [{expect: {turn: 1, damage-dealt: {from: Dawn, amount: 0}}}]
  - name: an empty expect
    tags: [warning]
    note: 'this "expect" checks nothing'
    given: *board
    steps: [{expect: {alice: }}, {expect: {turn: 1}}]
  - name: the size of a land
    tags: [warning]
    note: 'is no creature'
    given: *board
    steps: [{expect: {objects: {card: Mountain, pt: 0/0}}}]
  - name: a rule that does not exist
    tags: [warning]
    note: 'there is no rule 603.2zz'
    cites: [603.2d, 603, CR 603.10, 603.2zz]
    given: *board
    steps: [{expect: {turn: 1}}]
  - name: a step after the end
    tags: [warning]
    note: 'the game is over, so this step does nothing'
    given: *board
    steps: [{cast: Zap, targets: bob}, {concede: bob}, {resolve: 5}, {expect: {bob: {life: 20}}}]
  - name: a goto after the end
    tags: [warning]
    note: 'the game is over, so this step does nothing'
    steps: [{concede: bob}, {goto: end}, {expect: {step: main1}}]
  - name: a refusal after the end
    tags: [warning]
    note: 'only because the game is over'
    given: *board
    steps: [{concede: bob}, {cannot: {cast: Zap}}]
  - name: an end on the way that nobody expects
    tags: [warning]
    note: 'the game ends before it gets there'
    given: {bob: {library: []}}
    steps: [{goto: {turn: 3}}, {expect: {alice: {life: 20}}}]
  - name: an end on the way that is expected
    tags: [sound]
    given: {bob: {library: []}}
    steps: [{goto: {turn: 3}}, {expect: {bob: {lost: true}}}]

suite: Winning, losing and leaving the game
rules: [props.drl]
scenarios:
  - name: players who lose at once draw
    cites: [104.4a, 704.5a]
    given: {alice: {life: 5, battlefield: [Verdict]}, bob: {life: 3}}
    steps:
      - {activate: Verdict, ability: quake}
      - resolve: all
      - expect: {draw: true, alice: {won: false}, bob: {won: false}}

  - name: drawing from an empty library loses
    cites: [704.5b, 104.2a]
    given: {bob: {library: []}}
    steps:
      - goto: {turn: 2, step: main1}
      - expect: {step: draw, bob: {lost: true}, alice: {won: true}}

  - name: ten poison counters lose, and nine do not
    cites: [704.5c]
    given: {alice: {counters: {poison: 9}}, bob: {counters: {poison: 10}}}
    steps: [{expect: {bob: {lost: true}, alice: {won: true}}}]

  - name: an effect that wins ends a game of three
    cites: [104.2b]
    players: [alice, bob, carol]
    given: {alice: {battlefield: [Verdict]}}
    steps:
      - {activate: Verdict, ability: win}
      - resolve: all
      - expect: {alice: {won: true}, carol: {won: false}}

  - name: a player who can't lose outlives no life and effects, until that ends
    cites: [101.2, 704.5a]
    given: {alice: {battlefield: [Verdict]}, bob: {life: 2, battlefield: [Halo]}}
    steps:
      - {activate: Verdict, ability: quake}
      - {activate: Verdict, ability: win}
      - {activate: Verdict, ability: lose, targets: [bob]}
      - resolve: all
      - expect: {bob: {life: -3, lost: false}, alice: {won: false}}
      - {move: [Halo], to: graveyard}
      - expect: {bob: {lost: true}}

  - name: a failed draw that did not lose the game is forgotten
    cites: [704.5b]
    given: {bob: {battlefield: [Halo], library: []}}
    steps:
      - goto: {turn: 2, step: main1}
      - {move: [Halo], to: graveyard}
      - expect: {bob: {lost: false}}

  - name: nothing stops a concession, nor the win that follows
    cites: [104.3a, 104.2a]
    given: {bob: {battlefield: [Halo]}}
    steps:
      - concede: bob
      - expect: {bob: {lost: true}, alice: {won: true}}

  - name: a loop of mandatory actions is a draw, though a player could have broken it
    cites: [104.4b, 732.5]
    given: {alice: {battlefield: [Metronome]}, bob: {battlefield: [Verdict]}}
    steps:
      - activate: Metronome
      - resolve: all
      - expect: {draw: true}

  - name: a loop with an optional action is no draw
    cites: [104.4b]
    given: {alice: {battlefield: [Hesitant Metronome]}}
    steps:
      - activate: Hesitant Metronome
      - resolve: 400
      - {resolve: all, answers: [{may: no}]}
      - expect: {draw: false, stack: 0}

  - name: a long chain of mandatory actions that gets somewhere is no loop
    cites: [104.4b]
    given: {alice: {battlefield: [Drip, Verdict]}, bob: {life: 300}}
    steps:
      - {activate: Verdict, ability: quake}
      - resolve: all
      - expect: {alice: {won: true}, bob: {life: 0}}

  - name: a player who leaves takes all that they own, and only permanents are seen to leave
    cites: [800.4a, 603.6c]
    players: [alice, bob, carol]
    given:
      alice: {battlefield: [Mourner, {card: Gray Ogre, owner: bob}, Grizzly Bears, Rest in Peace]}
      bob: {battlefield: [Hill Giant, Mountain, Verdict], hand: [Shock, Forest], graveyard: [Craw Wurm]}
    steps:
      - {cast: Shock, by: bob, targets: [alice]}
      - {activate: Verdict, by: bob, ability: win}
      - concede: bob
      - resolve: all
      - expect:
          battlefield: [Mourner, Grizzly Bears, Rest in Peace]
          exile: 0
          alice: {life: 22}
          bob: {hand: 0, library: 0, graveyard: 0, won: false}

  - name: what they had gained control of goes back, and what entered under their control is exiled
    cites: [800.4a]
    players: [alice, bob, carol]
    given: {alice: {battlefield: [Hill Giant], graveyard: [Gray Ogre]}}
    steps:
      - {give: Hill Giant, to: bob}
      - {move: [Gray Ogre], to: battlefield, under: bob}
      - concede: bob
      - expect: {alice: {battlefield: [Hill Giant], exile: [Gray Ogre]}}

  - name: what would go back to a player who has left is exiled
    cites: [800.4c]
    players: [alice, bob, carol]
    given: {alice: {battlefield: [Verdict]}, bob: {battlefield: [{card: Hill Giant, owner: carol}]}}
    steps:
      - {activate: Verdict, ability: borrow, targets: [Hill Giant]}
      - resolve: all
      - concede: bob
      - expect: {alice: {battlefield: [Verdict, Hill Giant]}}
      - goto: {turn: 2, step: upkeep}
      - expect: {carol: {exile: [Hill Giant]}}

  - name: the turn of a player who leaves goes on, and their effects last until their next would have begun
    cites: [800.4j, 800.4k, 800.4m]
    players: [alice, bob, carol]
    given: {alice: {battlefield: [Clock]}, bob: {battlefield: [Grizzly Bears, Mountain], hand: [Shock]}}
    steps:
      - {activate: Clock, ability: grow}
      - resolve: all
      - concede: alice
      - {cast: Shock, by: bob, targets: [carol]}
      - resolve: all
      - expect: {turn: 1, carol: {life: 18}}
      - goto: {turn: 3, step: end}
      - expect: {active: carol, objects: [{card: Grizzly Bears, pt: 3/3}]}
      - goto: {turn: 4, step: upkeep}
      - expect: {active: bob, objects: [{card: Grizzly Bears, pt: 2/2}]}

  - name: six players take turns in order, and all of them draw
    cites: [103.8c, 800.4k]
    players: [alice, bob, carol, dave, erin, frank]
    start: {step: untap}
    given: {carol: {life: 0}}
    steps:
      - goto: {turn: 5, step: main1}
      - expect: {active: frank, alice: {hand: 1}, dave: {hand: 1}, carol: {lost: true}}

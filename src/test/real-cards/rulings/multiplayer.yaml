suite: Three players
scenarios:
  - name: a jailer's owner leaving frees the prisoner
    cites: [800.4a]
    players: [alice, bob, carol]
    given:
      alice: {hand: [Banisher Priest], life: 3}
      bob: {battlefield: [Grizzly Bears, Mountain], hand: [Lightning Bolt]}
      carol: {battlefield: [Hill Giant]}
    steps:
      - {move: [Banisher Priest], to: battlefield, answers: [{choose: Grizzly Bears}]}
      - resolve: all
      - {cast: Lightning Bolt, targets: [alice], by: bob}
      - resolve: all
      - expect: {bob: {battlefield: {Grizzly Bears: 1}}}

  - name: Oblivion Ring's owner leaving frees nobody
    cites: [800.4d]
    players: [alice, bob, carol]
    given:
      alice: {hand: [Oblivion Ring], life: 3}
      bob: {battlefield: [Grizzly Bears, Mountain], hand: [Lightning Bolt]}
      carol: {battlefield: [Hill Giant]}
    steps:
      - {move: [Oblivion Ring], to: battlefield, answers: [{choose: Grizzly Bears}]}
      - resolve: all
      - {cast: Lightning Bolt, targets: [alice], by: bob}
      - resolve: all
      - expect: {bob: {exile: [Grizzly Bears]}}

  - name: a reanimated creature is exiled when its controller leaves
    cites: [800.4a]
    players: [alice, bob, carol]
    given:
      alice: {hand: [Reanimate], life: 5, battlefield: [Swamp]}
      bob: {graveyard: [Grizzly Bears], hand: [Lightning Bolt], battlefield: [Mountain]}
      carol: {battlefield: [Hill Giant]}
    steps:
      - {cast: Reanimate, targets: [Grizzly Bears]}
      - resolve: all
      - {cast: Lightning Bolt, targets: [alice], by: bob}
      - resolve: all
      - expect: {bob: {exile: [Grizzly Bears]}}

  - name: a creature that leaves with its owner is seen to leave but not to die
    cites: [603.6c]
    players: [alice, bob, carol]
    given:
      alice: {battlefield: [Blood Artist, 2 Wastes, 2 Mountain], hand: [Lightning Bolt, Act of Treason]}
      bob: {battlefield: [Thragtusk], life: 3}
      carol: {battlefield: [Hill Giant]}
    steps:
      - {cast: Act of Treason, targets: [Thragtusk]}
      - resolve: all
      - {cast: Lightning Bolt, targets: [bob]}
      - resolve: all
      - expect: {alice: {battlefield: {Beast: 1}}, triggered: {Blood Artist: 0}}

  - name: Grasp of Fate takes one from each opponent
    cites: [601.2c]
    players: [alice, bob, carol]
    given:
      alice: {hand: [Grasp of Fate]}
      bob: {battlefield: [Grizzly Bears]}
      carol: {battlefield: [Hill Giant]}
    steps:
      - {move: [Grasp of Fate], to: battlefield}
      - resolve: all
      - expect: {exile: 2}
      - {move: [Grasp of Fate], to: graveyard}
      - resolve: all
      - expect: {bob: {battlefield: [Grizzly Bears]}, carol: {battlefield: [Hill Giant]}}

  - name: Gray Merchant gains what all opponents lost
    cites: [608.2c]
    players: [alice, bob, carol]
    given:
      alice: {hand: [Gray Merchant of Asphodel]}
      carol: {life: 20}
    steps:
      - {move: [Gray Merchant of Asphodel], to: battlefield}
      - resolve: all
      - expect: {alice: {life: 24}, bob: {life: 18}, carol: {life: 18}}

  - name: a Clone put in by Show and Tell cannot copy what comes with it
    cites: ["101.4"]
    players: [alice, bob, carol]
    given:
      alice: {hand: [Show and Tell, Clone], battlefield: [2 Wastes, Island]}
      bob: {hand: [Serra Angel]}
      carol: {hand: [Craw Wurm]}
    steps:
      - cast: Show and Tell
      - resolve: all
      - expect: {alice: {graveyard: {Clone: 1}}, bob: {battlefield: [Serra Angel]}, carol: {battlefield: [Craw Wurm]}}

  - name: each player's sacrifice happens at once
    cites: ["101.4"]
    players: [alice, bob, carol]
    given:
      alice: {hand: [Innocent Blood], battlefield: [Swamp]}
      bob: {battlefield: [Blood Artist]}
      carol: {battlefield: [Grizzly Bears]}
    steps:
      - cast: Innocent Blood
      - resolve: all
      - expect: {triggered: {Blood Artist: 2}}

  - name: Browbeat is offered to the rest after a player takes the damage
    cites: ["101.4"]
    players: [alice, bob, carol]
    given:
      alice: {hand: [Browbeat], battlefield: [2 Wastes, Mountain]}
      carol: {life: 20}
    steps:
      - {cast: Browbeat, targets: [alice], answers: [{may: no, by: alice}, {may: yes, by: bob}, {may: no, by: carol}]}
      - resolve: all
      - expect: {bob: {life: 15}, carol: {life: 20}, alice: {hand: 0}}

  - name: Ghostly Prison taxes only attacks on its controller
    cites: [508.1h]
    players: [alice, bob, carol]
    given:
      alice: {battlefield: [Grizzly Bears]}
      bob: {battlefield: [Ghostly Prison, Garruk Wildspeaker]}
      carol: {life: 20}
    steps:
      - cannot: {attack: [{with: Grizzly Bears, at: bob}]}
      - can: {attack: [{with: Grizzly Bears, at: carol}]}
      - can: {attack: [{with: Grizzly Bears, at: Garruk Wildspeaker}]}

  - name: an effect until a departed player's turn ends when it would have begun
    cites: [800.4m]
    players: [alice, bob, carol]
    given:
      alice: {battlefield: ["Liliana, the Last Hope"], life: 3}
      bob: {battlefield: [Craw Wurm, Mountain], hand: [Lightning Bolt]}
      carol: {life: 20}
    steps:
      - {activate: "Liliana, the Last Hope", targets: [Craw Wurm], ability: "+1"}
      - resolve: all
      - {cast: Lightning Bolt, targets: [alice], by: bob}
      - resolve: all
      - goto: {turn: 3, step: end}
      - expect: {objects: [{card: Craw Wurm, pt: 4/3}]}
      - goto: upkeep
      - expect: {objects: [{card: Craw Wurm, pt: 6/4}]}

suite: What happens at once, and what depends on what
scenarios:
  - name: every opponent may feed Desecration Demon, which grows once
    players: [alice, bob, carol]
    given:
      alice: {battlefield: [Desecration Demon]}
      bob: {battlefield: [Grizzly Bears]}
      carol: {battlefield: [Gray Ogre]}
    steps:
      - goto: begin-combat
      - resolve: all
      - expect: {graveyard: 2, objects: [{card: Desecration Demon, pt: 7/7}]}

  - name: Egon leaves a lone card in the graveyard
    cites: [118.3]
    start: {step: untap}
    given: {alice: {battlefield: ["Egon, God of Death"], graveyard: [Forest]}}
    steps:
      - goto: upkeep
      - resolve: all
      - expect: {alice: {exile: 0, battlefield: 0, hand: 1}}

  - name: Suffer the Past gains life once
    given:
      alice: {hand: [Suffer the Past], battlefield: [Ajani's Pridemate, 3 Swamp]}
      bob: {graveyard: [Forest, Island]}
    steps:
      - {cast: Suffer the Past, x: 2, targets: [bob, Forest, Island]}
      - resolve: all
      - expect: {alice: {life: 22}, bob: {life: 18}, triggered: {Ajani's Pridemate: 1}}

  - name: Deicide has nobody shuffle for an enchantment that is no God
    given:
      alice: {hand: [Deicide], battlefield: [2 Plains, Cosi's Trickster]}
      bob: {battlefield: [Glorious Anthem]}
    steps:
      - {cast: Deicide, targets: [Glorious Anthem]}
      - resolve: all
      - expect: {exile: 1, triggered: {Cosi's Trickster: 0}}

  - name: Breath of Fury gives nothing if its bearer has changed sides
    cites: [118.12]
    given: {alice: {battlefield: [Hill Giant, {card: Gray Ogre, tapped: true}, {card: Breath of Fury, attached-to: Hill Giant}]}}
    steps:
      - attack: [Hill Giant]
      - goto: damage
      - {give: Hill Giant, to: bob}
      - resolve: all
      - expect: {objects: [{card: Gray Ogre, tapped: true}]}

  - name: Evershrike is exiled if no Aura in hand could enchant it
    given: {alice: {graveyard: [Evershrike], hand: [Wild Growth], battlefield: [3 Plains]}}
    steps:
      - {activate: Evershrike, x: 1}
      - resolve: all
      - expect: {alice: {exile: [Evershrike], hand: [Wild Growth]}}

  - name: Tempt with Glory's counters come one opponent at a time
    players: [alice, bob, carol]
    given: {alice: {hand: [Tempt with Glory], battlefield: [Hardened Scales, Grizzly Bears, 6 Plains]}}
    steps:
      - cast: Tempt with Glory
      - resolve: all
      - expect: {objects: [{card: Grizzly Bears, pt: 8/8}]}

  - name: Etrata casts a face-down instant, which cannot be turned face up
    cites: [701.40g]
    given: {alice: {battlefield: ["Etrata, Deadly Fugitive", {card: Shock, face-down: true, as: hidden}, 2 Island, 2 Swamp]}}
    steps:
      - activate: hidden
      - {resolve: all, answers: [{cast: Shock, targets: [bob]}]}
      - expect: {alice: {graveyard: [Shock]}, bob: {life: 18}}

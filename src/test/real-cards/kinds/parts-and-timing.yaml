suite: Parts of costs, of abilities and of effects
scenarios:
  - name: Jarad needs two lands
    cites: [118.3]
    given: {alice: {graveyard: ["Jarad, Golgari Lich Lord"], battlefield: [Overgrown Tomb, Island]}}
    steps:
      - cannot: {activate: "Jarad, Golgari Lich Lord", ability: Swamp}

  - name: a Herald may be one of its three
    cites: [118.3]
    answering: every
    given: {alice: {battlefield: [Angel's Herald, Rhox War Monk, Grizzly Bears], pool: WWW}}
    steps:
      - activate: Angel's Herald
      - expect: {alice: {battlefield: 0}}

  - name: Foil takes two cards
    cites: [118.3]
    given: {alice: {hand: [Foil, Island, Shock], pool: R}}
    steps:
      - {cast: Shock, targets: [bob]}
      - cannot: {cast: Foil, with: alternative}

  - name: Emrakul's Evangel takes any number
    cites: [118.3]
    given: {alice: {battlefield: [Emrakul's Evangel, 2 Grizzly Bears, Hill Giant]}}
    steps:
      - {activate: Emrakul's Evangel, answers: [{choose: [2 Grizzly Bears]}]}
      - resolve: all
      - expect: {alice: {battlefield: {Eldrazi Horror: 3, Hill Giant: 1}}}

  - name: Release takes as many as it can
    cites: [609.3]
    answering: every
    given: {alice: {hand: [Catch // Release], pool: RRRWWW}, bob: {battlefield: [Memnite, Seat of the Synod, Sol Ring]}}
    steps:
      - cast: Release
      - resolve: all
      - expect: {bob: {battlefield: 0}}

  - name: Soldevi Machinist does not pay for a card in a hand
    cites: [109.2]
    given: {alice: {battlefield: [Soldevi Machinist], hand: [Indatha Crystal]}}
    steps:
      - cannot: {activate: Indatha Crystal, ability: cycling}

  - name: Valkyrie's Call returns an Angel
    cites: [611.2e]
    given: {alice: {battlefield: [Valkyrie's Call, Bishop of Wings, Grizzly Bears]}}
    steps:
      - {move: [Grizzly Bears], to: graveyard}
      - resolve: all
      - expect: {alice: {life: 24}}

  - name: Vile Redeemer's Scions make mana
    cites: [111.3]
    given: {alice: {battlefield: [Grizzly Bears], hand: [Vile Redeemer], pool: GCCC}}
    steps:
      - {move: [Grizzly Bears], to: graveyard}
      - {cast: Vile Redeemer}
      - resolve: all
      - can: {activate: Eldrazi Scion}

  - name: Knight of the Mists allows no regeneration
    cites: [701.19c]
    given: {alice: {hand: [Knight of the Mists, Death Ward], pool: W, battlefield: [White Knight]}}
    steps:
      - {cast: Death Ward, targets: [White Knight]}
      - resolve: all
      - {move: [Knight of the Mists], to: battlefield, answers: [{choose: White Knight}]}
      - resolve: all
      - expect: {alice: {battlefield: [Knight of the Mists]}}

  - name: MACH-1 triggers once for both its events
    cites: [603.2]
    given: {alice: {hand: ["MACH-1, Swooping Scoundrel"], battlefield: [Soul Warden]}}
    steps:
      - {move: ["MACH-1, Swooping Scoundrel"], to: battlefield}
      - resolve: all
      - expect: {alice: {life: 21}, triggered: {"MACH-1, Swooping Scoundrel": 1}}

  - name: Goblin Kites sacrifices after a lost flip
    cites: [603.7]
    given: {alice: {battlefield: [Goblin Kites, Memnite, Grizzly Bears], pool: R}}
    steps:
      - {activate: Goblin Kites, targets: [Grizzly Bears]}
      - resolve: all
      - goto: end
      - {resolve: all, answers: [{coin: lose}]}
      - expect: {alice: {graveyard: [Grizzly Bears]}}

  - name: Vexing Puzzlebox counts its roll
    cites: [706.2]
    given: {alice: {battlefield: [Vexing Puzzlebox]}}
    steps:
      - {tap: Vexing Puzzlebox, mana: G, answers: [{die: 7}]}
      - resolve: all
      - expect: {objects: [{card: Vexing Puzzlebox, counters: {charge: 7}}]}

  - name: Skeletal Swarming counts the others
    cites: [611.3a]
    given: {alice: {battlefield: [Skeletal Swarming, 3 Drudge Skeletons]}}
    steps:
      - expect: {objects: [{card: Drudge Skeletons, pt: 3/1, count: 3}]}

  - name: Buster Sword goes by the damage
    cites: [608.2c]
    given: {alice: {battlefield: [Memnite, {card: Buster Sword, attached-to: Memnite}], hand: [Hill Giant]}}
    steps:
      - attack: [Memnite]
      - {goto: main2, answers: [{cast: Hill Giant}]}
      - expect: {alice: {battlefield: {Hill Giant: 1}}}

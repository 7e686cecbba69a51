suite: Sagas
cards:
  - {name: Short Tale, mana_cost: "{0}", type_line: Enchantment — Saga, oracle_text: "I — You gain 1 life.\nII, III — Draw a card."}
  - {name: Skimmed Tale, mana_cost: "{0}", type_line: Enchantment — Saga, oracle_text: "Read ahead\nI — You gain 1 life.\nII — You gain 2 life.\nIII — You gain 4 life."}
  - {name: Skimmer, mana_cost: "{0}", type_line: Enchantment, oracle_text: Sagas you control have read ahead.}
  - {name: Hurry, mana_cost: "{0}", type_line: Instant, oracle_text: Put two lore counters on target Saga.}
  - name: Hero Tale // Tale Hero
    layout: transform
    card_faces:
      - {name: Hero Tale, mana_cost: "{0}", type_line: Enchantment — Saga, oracle_text: "I — You gain 1 life.\nII — Exile this Saga, then return it to the battlefield transformed under your control."}
      - {name: Tale Hero, type_line: Enchantment Creature — Human, power: 3, toughness: 3}
scenarios:
  - name: a Saga gets a chapter as it enters and in each of its controller's turns
    cites: [714.3a, 714.3c, 505.4]
    given: {alice: {hand: [Short Tale]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cast: Short Tale
      - resolve: all
      - goto: {turn: 3, step: draw}
      - expect: {alice: {life: 21, hand: 1}, objects: [{card: Short Tale, counters: {lore: 1}}]}
      - goto: main1
      - resolve: all
      - expect: {alice: {hand: 2}, objects: [{card: Short Tale, counters: {lore: 2}}]}

  - name: every chapter that is passed triggers, and the Saga waits for the last
    cites: [714.2b, 714.4, 704.5s]
    given: {alice: {battlefield: [Short Tale], hand: [Hurry]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {cast: Hurry, targets: [Short Tale]}
      - resolve: 1
      - expect: {stack: 2}
      - resolve: 1
      - expect: {battlefield: {Short Tale: 1}}
      - resolve: 1
      - expect: {alice: {hand: 2, graveyard: [Hurry, Short Tale]}}

  - name: read ahead skips the earlier chapters
    cites: [702.155a, 714.3b]
    given: {alice: {hand: [Skimmed Tale]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cast: Skimmed Tale
      - {resolve: all, answers: [{number: 2}]}
      - expect: {alice: {life: 22}, objects: [{card: Skimmed Tale, counters: {lore: 2}}]}

  - name: read ahead skips to one chosen chapter, however many instances there are
    cites: [702.155c]
    given: {alice: {battlefield: [2 Skimmer], hand: [Skimmed Tale]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cast: Skimmed Tale
      - {resolve: all, answers: [{number: 2}]}
      - expect: {alice: {life: 22}, objects: [{card: Skimmed Tale, counters: {lore: 2}}]}

  - name: read ahead skips chapters in the turn that its own Saga entered, and no others
    cites: [702.155a]
    given:
      alice: {battlefield: [{card: Skimmed Tale, as: old}], hand: [{card: Skimmed Tale, as: new}, 2 Hurry]}
      bob: {battlefield: [Gray Ogre]}
      answers: [{number: 1}]
    steps:
      - cast: new
      - {resolve: all, answers: [{number: 1}]}
      - {cast: Hurry, targets: [new]}
      - resolve: all
      - expect: {alice: {life: 25}}
      - {cast: Hurry, targets: [old]}
      - resolve: all
      - expect: {alice: {life: 31}}

  - name: a Saga that returns transformed is a new permanent
    cites: [712.14a, 400.7]
    start: {step: upkeep}
    given: {alice: {battlefield: [Hero Tale]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - goto: main1
      - resolve: all
      - expect: {objects: [{card: Tale Hero, pt: 3/3, counters: {lore: 0}}]}
      - cannot: {attack: [Tale Hero]}

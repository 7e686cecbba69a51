suite: Double-faced cards, day and night
cards:
  - name: Pup // Dire Wolf
    layout: transform
    card_faces:
      - {name: Pup, mana_cost: "{1}{G}", type_line: Creature — Wolf, power: 1, toughness: 1}
      - {name: Dire Wolf, type_line: Creature — Wolf, power: 5, toughness: 5, oracle_text: Trample}
  - name: Old Map // Lost Vale
    layout: transform
    card_faces:
      - {name: Old Map, mana_cost: "{1}", type_line: Artifact}
      - {name: Lost Vale, type_line: Land, oracle_text: "{T}: Add {G}."}
  - name: Day Monk // Night Blade
    layout: modal_dfc
    card_faces:
      - {name: Day Monk, mana_cost: "{W}", type_line: Creature — Monk, power: 1, toughness: 1}
      - {name: Night Blade, mana_cost: "{1}{B}", type_line: Artifact — Equipment, oracle_text: "Equip {1}"}
  - name: Woodsman // Moon Beast
    layout: transform
    card_faces:
      - {name: Woodsman, mana_cost: "{0}", type_line: Creature — Human Werewolf, power: 2, toughness: 2, oracle_text: Daybound}
      - {name: Moon Beast, type_line: Creature — Werewolf, power: 4, toughness: 4, oracle_text: Nightbound}
  - name: Old Miller // Mill Ghost
    layout: transform
    card_faces:
      - {name: Old Miller, mana_cost: "{W}", type_line: Creature — Human, power: 1, toughness: 1, oracle_text: "Disturb {U}"}
      - {name: Mill Ghost, type_line: Creature — Spirit, power: 2, toughness: 2, oracle_text: "If Mill Ghost would be put into a graveyard from anywhere, exile it instead."}
  - {name: Turn Over, mana_cost: "{0}", type_line: Instant, oracle_text: Transform target creature.}
  - {name: Rebirth, mana_cost: "{0}", type_line: Instant, oracle_text: "Exile target creature you control, then return it to the battlefield transformed under its owner's control."}
scenarios:
  - name: a permanent that transforms is the same object, and its card shows the front elsewhere
    cites: [701.27a, 712.18, 712.8a, 712.8e]
    given:
      alice: {battlefield: [{card: Pup, tapped: true, counters: {+1/+1: 1}}, Soul Warden], hand: [Turn Over]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - {cast: Turn Over, targets: [Pup]}
      - resolve: all
      - expect: {alice: {life: 20}, objects: [{card: Dire Wolf, pt: 6/6, tapped: true, has: trample, mana-value: 2}]}
      - {move: [Dire Wolf], to: graveyard}
      - expect: {objects: [{card: Pup, in: graveyard, lacks: trample}]}

  - name: a card with one face neither transforms nor enters transformed
    cites: [701.27c, 712.14a]
    given: {alice: {battlefield: [Grizzly Bears], hand: [Turn Over, Rebirth]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {cast: Turn Over, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {objects: [{card: Grizzly Bears, pt: 2/2}]}
      - {cast: Rebirth, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {alice: {exile: [Grizzly Bears]}}

  - name: only a modal card is played with its back face up
    cites: [712.11, 712.11b, 712.12, 712.8f]
    given:
      alice: {battlefield: [2 Swamp, 2 Forest], hand: [Pup, Old Map, Day Monk]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - cannot: {cast: Pup, face: Dire Wolf}
      - cannot: {play: Old Map, face: Lost Vale}
      - {cast: Day Monk, face: Night Blade}
      - resolve: all
      - expect: {objects: [{card: Night Blade, mana-value: 2, is: black, is-not: Creature}]}

  - name: disturb casts the back face from the graveyard
    cites: [702.146a]
    given: {alice: {battlefield: [Island], graveyard: [Old Miller]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {cast: Old Miller, with: [disturb]}
      - resolve: all
      - expect: {objects: [{card: Mill Ghost, pt: 2/2, mana-value: 1}]}
      - {move: [Mill Ghost], to: graveyard}
      - expect: {alice: {exile: [Old Miller]}}

  - name: a turn with no spell brings night, and one with two brings day
    cites: [702.145b, 702.145c, 702.145d, 702.145f, 731.1, 731.2a, 731.2b, 502.2]
    given: {alice: {hand: [2 Woodsman, Ornithopter]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cast: Woodsman
      - resolve: all
      - goto: {turn: 2, step: main1}
      - expect: {battlefield: {Woodsman: 1}}
      - goto: {turn: 3, step: main1}
      - expect: {battlefield: {Moon Beast: 1}}
      - cast: Woodsman
      - resolve: all
      - expect: {battlefield: {Moon Beast: 2}}
      - cast: Ornithopter
      - goto: {turn: 4, step: upkeep}
      - expect: {battlefield: {Woodsman: 2}}

  - name: nothing else transforms a daybound permanent
    cites: [702.145b]
    given: {alice: {battlefield: [Woodsman], hand: [Turn Over]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {cast: Turn Over, targets: [Woodsman]}
      - resolve: all
      - expect: {battlefield: {Woodsman: 1}}

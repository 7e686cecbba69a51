suite: Copies of permanents
cards:
  - {name: Mimic, mana_cost: "{0}", type_line: Creature — Shapeshifter, power: 0, toughness: 0, oracle_text: You may have this creature enter as a copy of any creature on the battlefield.}
  - {name: Iron Mimic, mana_cost: "{0}", type_line: Artifact Creature — Shapeshifter, power: 0, toughness: 0, oracle_text: "You may have this creature enter as a copy of any creature on the battlefield, except it's an artifact in addition to its other types."}
  - {name: Giant Mimic, mana_cost: "{0}", type_line: Creature — Shapeshifter, power: 7, toughness: 7, oracle_text: "You may have this creature enter as a copy of any creature on the battlefield, except it's 7/7."}
  - {name: Hand Horror, mana_cost: "{2}{B}", type_line: Creature — Horror, power: "*", toughness: "*", oracle_text: Hand Horror's power and toughness are each equal to the number of cards in your hand.}
  - {name: Reshape, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature you control becomes a copy of another target creature until end of turn.}
  - {name: Twin, mana_cost: "{0}", type_line: Sorcery, oracle_text: Create a token that's a copy of target creature.}
  - {name: Swell, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature gets +3/+3 until end of turn.}
  - {name: Waking Stone, mana_cost: "{2}", type_line: Artifact, oracle_text: "{0}: This artifact becomes a 4/4 Golem artifact creature until end of turn."}
  - {name: Sleepy Sage, mana_cost: "{2}{U}", type_line: Creature — Wizard, power: 1, toughness: 1, oracle_text: "This creature enters tapped.\nWhen this creature enters, draw a card."}
  - {name: Dye Elf, mana_cost: "{G}", type_line: Creature — Elf, power: 1, toughness: 1, oracle_text: "As this creature enters, choose a color.\n{T}: Add one mana of the chosen color."}
  - {name: Masked Bear, mana_cost: "{3}{G}", type_line: Creature — Bear, power: 4, toughness: 4, oracle_text: "Morph {0}"}
  - name: Pup // Dire Wolf
    layout: transform
    card_faces:
      - {name: Pup, mana_cost: "{1}{G}", type_line: Creature — Wolf, power: 1, toughness: 1}
      - {name: Dire Wolf, type_line: Creature — Wolf, power: 5, toughness: 5}
scenarios:
  - name: counters, status and other effects are not copied
    cites: [707.2]
    given:
      alice: {hand: [Mimic, Swell]}
      bob: {battlefield: [Gray Ogre, {card: Grizzly Bears, tapped: true, counters: {+1/+1: 1}}]}
    steps:
      - {cast: Swell, targets: [Grizzly Bears]}
      - resolve: all
      - cast: Mimic
      - {resolve: all, answers: [{choose: Grizzly Bears}]}
      - expect: {objects: [{card: Grizzly Bears, of: alice, pt: 2/2, tapped: false, is: green, mana-value: 2}]}

  - name: a copy of an animated artifact is no creature
    cites: [707.2]
    given: {alice: {battlefield: [Waking Stone], hand: [{card: Mimic, as: copy}]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - activate: Waking Stone
      - resolve: all
      - cast: Mimic
      - {resolve: all, answers: [{choose: Waking Stone}]}
      - expect: {objects: [{card: copy, is: Artifact, is-not: Creature}]}

  - name: a copy enters as the original would, and triggers
    cites: [707.5]
    given: {alice: {hand: [Mimic]}, bob: {battlefield: [Gray Ogre, Sleepy Sage]}}
    steps:
      - cast: Mimic
      - {resolve: all, answers: [{choose: Sleepy Sage}]}
      - expect: {alice: {hand: 1}, objects: [{card: Sleepy Sage, of: alice, tapped: true}]}

  - name: a copy makes its own choices
    cites: [707.6]
    given:
      alice: {hand: [{card: Mimic, as: copy}]}
      bob: {battlefield: [Gray Ogre, Dye Elf]}
      answers: [{choose: red}]
    steps:
      - cast: Mimic
      - {resolve: all, answers: [{choose: Dye Elf}, {choose: blue}]}
      - expect: {objects: [{card: copy, could-produce: U}, {card: Dye Elf, of: bob, could-produce: R}]}

  - name: an exception is copied along with the rest
    cites: [707.3, 707.9b]
    given: {alice: {hand: [{card: Iron Mimic, as: first}, Twin]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cast: Iron Mimic
      - resolve: all
      - {cast: Twin, targets: [first]}
      - resolve: all
      - expect: {objects: [{card: Gray Ogre, is: [token, Artifact], pt: 2/2}, {card: Gray Ogre, of: bob, is-not: Artifact}]}

  - name: an exception for size leaves out the ability that defines it
    cites: [707.9d]
    given: {alice: {hand: [Giant Mimic, Forest]}, bob: {battlefield: [Hand Horror], hand: [2 Forest]}}
    steps:
      - cast: Giant Mimic
      - resolve: all
      - expect: {objects: [{card: Hand Horror, of: alice, pt: 7/7}]}

  - name: becoming a copy keeps other effects, triggers nothing, and ends
    cites: [707.4, 613.1a]
    given:
      alice: {battlefield: [Grizzly Bears, Soul Warden], hand: [Swell, Reshape]}
      bob: {battlefield: [Sleepy Sage]}
    steps:
      - {cast: Swell, targets: [Grizzly Bears]}
      - resolve: all
      - {cast: Reshape, targets: [Grizzly Bears, Sleepy Sage]}
      - resolve: all
      - expect: {alice: {life: 20, hand: 0}, objects: [{card: Sleepy Sage, of: alice, pt: 4/4}]}
      - goto: upkeep
      - expect: {objects: [{card: Grizzly Bears, pt: 2/2}]}

  - name: a copy of a face-down creature is a face-up 2/2 with no text
    cites: [707.2, 708.2]
    given: {alice: {hand: [{card: Mimic, as: copy}]}, bob: {battlefield: [{card: Masked Bear, face-down: true}]}}
    steps:
      - cast: Mimic
      - resolve: all
      - expect: {objects: [{card: copy, pt: 2/2, is: colorless, is-not: [face-down, Bear], mana-value: 0}]}

  - name: a copy of a back face has mana value 0
    cites: [707.8, 712.8e]
    given: {alice: {hand: [Mimic]}, bob: {battlefield: [Dire Wolf]}}
    steps:
      - cast: Mimic
      - resolve: all
      - expect: {objects: [{card: Dire Wolf, of: alice, pt: 5/5, mana-value: 0}, {card: Dire Wolf, of: bob, mana-value: 2}]}

  - name: a copy is itself again in the graveyard, and one of nothing dies
    cites: [400.7, 704.5f]
    given: {alice: {hand: [2 Mimic]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cast: Mimic
      - resolve: all
      - {move: [{card: Gray Ogre, of: alice}], to: graveyard}
      - cast: Mimic
      - {resolve: all, answers: [{may: no}]}
      - expect: {alice: {graveyard: [2 Mimic]}}

suite: Copying and changing targets
cards:
  - {name: Deflect, mana_cost: "{0}", type_line: Instant, oracle_text: Change the target of target spell with a single target.}
  - {name: Fleeting Twin, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Create a token that's a copy of target creature you control, except it isn't legendary and it has haste. Sacrifice it at the beginning of the next end step."}
scenarios:
  - name: a changed target
    cites: [115.7a]
    given:
      alice: {battlefield: [Mountain, Grizzly Bears], hand: [Shock]}
      bob: {battlefield: [Gray Ogre], hand: [Deflect]}
    steps:
      - {cast: Shock, targets: [Gray Ogre]}
      - {cast: Deflect, by: bob, targets: [Shock]}
      - {resolve: all, answers: [{choose: Grizzly Bears}]}
      - expect: {battlefield: [Mountain, Gray Ogre]}

  - name: a token copy with exceptions, which alone is sacrificed
    cites: [707.9a, 707.9b]
    given:
      alice: {battlefield: [{card: "Isamaru, Hound of Konda", as: dog}], hand: [Fleeting Twin]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - {cast: Fleeting Twin, targets: [dog]}
      - resolve: all
      - expect: {objects: [{is: token, is-not: Legendary, has: haste, pt: 2/2}]}
      - goto: end
      - resolve: all
      - expect: {objects: [{card: dog}, {is: token, count: 0}]}

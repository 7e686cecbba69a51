suite: Where objects are put
cards:
  - {name: Bury Deep, mana_cost: "{0}", type_line: Instant, oracle_text: Put target creature into its owner's library third from the top.}
  - {name: Raise, mana_cost: "{0}", type_line: Sorcery, oracle_text: Put target creature card from a graveyard onto the battlefield tapped under your control with two +1/+1 counters on it.}
  - {name: Either End, mana_cost: "{0}", type_line: Instant, oracle_text: The owner of target creature puts it on their choice of the top or bottom of their library.}
scenarios:
  - name: a place in a library
    cites: [401.7]
    given: {alice: {hand: [Bury Deep]}, bob: {battlefield: [Gray Ogre], library: [Forest, Island, Swamp]}}
    steps:
      - {cast: Bury Deep, targets: [Gray Ogre]}
      - resolve: all
      - expect: {bob: {library: {top: [Forest, Island, Gray Ogre, Swamp]}}}

  - name: tapped, under another's control and with counters
    cites: [110.2a, 122.6]
    given: {alice: {hand: [Raise]}, bob: {graveyard: [Grizzly Bears]}}
    steps:
      - {cast: Raise, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {objects: [{card: Grizzly Bears, of: alice, tapped: true, pt: 4/4}]}

  - name: the owner picks the top or the bottom
    cites: [608.2d]
    given: {alice: {hand: [Either End]}, bob: {battlefield: [Gray Ogre], library: [Forest]}}
    steps:
      - {cast: Either End, targets: [Gray Ogre]}
      - {resolve: all, answers: [{choose: bottom, by: bob}]}
      - expect: {bob: {library: {top: [Forest, Gray Ogre]}}}

suite: Looking, revealing and searching
cards:
  - {name: Skim, mana_cost: "{0}", type_line: Sorcery, oracle_text: Look at the top three cards of your library. You may reveal a creature card from among them and put it into your hand. Put the rest on the bottom of your library in any order.}
  - {name: Wander, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Search your library for up to two basic land cards, put them onto the battlefield tapped, then shuffle."}
  - {name: Dredge Up, mana_cost: "{0}", type_line: Sorcery, oracle_text: Reveal cards from the top of your library until you reveal a land card. Put that card into your hand and the rest into your graveyard.}
scenarios:
  - name: one of the top cards, and the rest
    cites: [701.20e, 401.4]
    given:
      alice: {hand: [Skim], library: [Forest, Grizzly Bears, Shock, Hill Giant]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - cast: Skim
      - resolve: all
      - expect: {alice: {hand: [Grizzly Bears], library: {top: [Hill Giant]}}}

  - name: a search may find fewer than it could
    cites: [701.23a, 701.23b]
    given: {alice: {hand: [Wander], library: [Dryad Arbor, Forest, Island]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cast: Wander
      - {resolve: all, answers: [{choose: Dryad Arbor, refused: true}, {choose: [Island]}]}
      - expect: {alice: {battlefield: [Island]}, objects: [{card: Island, tapped: true}]}

  - name: revealing until a card is found
    cites: [701.20a]
    given:
      alice: {hand: [Dredge Up], library: [Shock, Grizzly Bears, Forest, Island]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - cast: Dredge Up
      - resolve: all
      - expect: {alice: {hand: [Forest], graveyard: [Shock, Grizzly Bears, Dredge Up], library: [Island]}}

suite: Who is in combat
cards:
  - {name: Lone Shot, mana_cost: "{0}", type_line: Instant, oracle_text: Destroy target creature that's attacking alone.}
  - {name: Volley, mana_cost: "{0}", type_line: Instant, oracle_text: Volley deals 2 damage to each attacking or blocking creature.}
  - {name: Spoils, mana_cost: "{0}", type_line: Sorcery, oracle_text: "If you attacked this turn, draw a card."}
scenarios:
  - name: attacking alone
    cites: [506.5]
    given: {alice: {battlefield: [Grizzly Bears, Hill Giant], hand: [Lone Shot]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - attack: [Grizzly Bears, Hill Giant]
      - cannot: {cast: Lone Shot}
      - {move: [Hill Giant], to: hand}
      - can: {cast: Lone Shot, targets: [Grizzly Bears]}

  - name: attacking or blocking
    cites: [508.1k, 509.1g]
    given:
      alice: {battlefield: [Grizzly Bears, Llanowar Elves], hand: [Volley]}
      bob: {battlefield: [Gray Ogre, Soul Warden]}
    steps:
      - attack: [Grizzly Bears]
      - block: [{with: Gray Ogre, at: Grizzly Bears}]
      - cast: Volley
      - resolve: all
      - expect: {battlefield: [Llanowar Elves, Soul Warden]}

  - name: having attacked this turn
    cites: [508.1]
    given: {alice: {battlefield: [Grizzly Bears], hand: [2 Spoils]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cast: Spoils
      - resolve: all
      - attack: [Grizzly Bears]
      - goto: main2
      - cast: Spoils
      - resolve: all
      - expect: {alice: {hand: [Wastes]}}

suite: Fine points of wording
cards:
  - {name: Tithe of Rot, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Each opponent discards a card. For each opponent who can't, you gain 2 life."}
  - {name: Glad Monk, type_line: Creature — Monk, power: 1, toughness: 1, oracle_text: "Whenever you gain life, put a +1/+1 counter on this creature."}
  - {name: Uproot Kin, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Exile target creature. Search its controller's graveyard, hand, and library for all cards with the same name as that creature and exile them. Then that player shuffles."}
  - {name: Dwindle Down, mana_cost: "{0}", type_line: Instant, oracle_text: "Target creature has base power and toughness 0/1 until end of turn."}
  - {name: Earthen Might, mana_cost: "{0}", type_line: Instant, oracle_text: "Until end of turn, target creature gains \"This creature's power and toughness are each equal to the number of lands you control.\""}
  - {name: Hasty Archive, type_line: Artifact, oracle_text: "You may cast legendary spells and artifact spells as though they had flash."}
  - {name: Prism Shrine, type_line: Land, oracle_text: "{T}: Choose a color. Add one mana of the chosen color."}
scenarios:
  - name: the mana that is wanted settles a color that the ability has its controller choose
    cites: [605.3b]
    given: {alice: {battlefield: [2 Prism Shrine], hand: [Shock]}}
    steps:
      - {cast: Shock, targets: [bob]}
      - {tap: Prism Shrine, mana: G}
      - expect: {alice: {pool: G}, stack: 1}
  - name: for each of several players is one event
    cites: [608.2f]
    players: [alice, bob, carol, dave]
    given: {alice: {battlefield: [Glad Monk], hand: [Tithe of Rot]}, dave: {hand: [Forest]}}
    steps:
      - cast: Tithe of Rot
      - resolve: all
      - expect: {alice: {life: 24}, triggered: {Glad Monk: 1}}

  - name: a search for all cards cannot pass over those in a graveyard
    cites: [701.23b]
    given:
      alice: {hand: [Uproot Kin]}
      bob: {battlefield: [Gray Ogre], hand: [{card: Gray Ogre, as: held}], graveyard: [Gray Ogre, Shock], library: [Gray Ogre]}
    steps:
      - {cast: Uproot Kin, targets: [Gray Ogre]}
      - {resolve: all, answers: [{choose: [held]}]}
      - expect: {bob: {exile: 3, graveyard: [Shock], library: [Gray Ogre]}}

  - name: a granted ability sets power and toughness by timestamp, and does not define them
    cites: [604.3a, 613.4b]
    given: {alice: {battlefield: [Gray Ogre, 4 Forest], hand: [Dwindle Down, Earthen Might]}}
    steps:
      - {cast: Dwindle Down, targets: [Gray Ogre]}
      - resolve: all
      - {cast: Earthen Might, targets: [Gray Ogre]}
      - resolve: all
      - expect: {objects: [{card: Gray Ogre, pt: 4/4}]}

  - name: an adjective stays with its own noun where the noun is repeated
    cites: [702.8a]
    start: {step: upkeep}
    given: {alice: {battlefield: [Hasty Archive, 3 Mountain], hand: [Ornithopter, Gray Ogre]}}
    steps:
      - can: {cast: Ornithopter}
      - cannot: {cast: Gray Ogre}

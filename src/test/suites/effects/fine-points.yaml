suite: Fine points of wording
cards:
  - {name: Tithe of Rot, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Each opponent discards a card. For each opponent who can't, you gain 2 life."}
  - {name: Glad Monk, type_line: Creature — Monk, power: 1, toughness: 1, oracle_text: "Whenever you gain life, put a +1/+1 counter on this creature."}
  - {name: Uproot Kin, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Exile target creature. Search its controller's graveyard, hand, and library for all cards with the same name as that creature and exile them. Then that player shuffles."}
  - {name: Dwindle Down, mana_cost: "{0}", type_line: Instant, oracle_text: "Target creature has base power and toughness 0/1 until end of turn."}
  - {name: Earthen Might, mana_cost: "{0}", type_line: Instant, oracle_text: "Until end of turn, target creature gains \"This creature's power and toughness are each equal to the number of lands you control.\""}
  - {name: Hasty Archive, type_line: Artifact, oracle_text: "You may cast legendary spells and artifact spells as though they had flash."}
  - {name: Prism Shrine, type_line: Land, oracle_text: "{T}: Choose a color. Add one mana of the chosen color."}
  - {name: Keen Mentor, mana_cost: "{0}", type_line: Creature — Monk, power: 1, toughness: 1, oracle_text: "When this creature enters, you may pay 1 life. When you do, put a +1/+1 counter on target creature. It gains flying until end of turn."}
  - {name: Scrap Broker, mana_cost: "{0}", type_line: Artifact, oracle_text: "When this artifact enters, you may pay {1} and sacrifice a creature. If you do, you gain 5 life."}
  - {name: Second Look, mana_cost: "{0}", type_line: Instant, oracle_text: "You may cast target instant card from your graveyard this turn. If that spell would be put into your graveyard, exile it instead."}
  - {name: Twin Barbs, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Twin Barbs deals 2 damage to target creature and 3 damage to another target creature. If a creature dealt damage this way would die this turn, exile it instead."}
  - {name: Heavy Toll, mana_cost: "{0}", type_line: Sorcery, oracle_text: "For each creature, its controller sacrifices it unless they pay {1}."}
  - {name: Blue Wash, type_line: Enchantment, oracle_text: "If a land is tapped for mana, it produces {U} instead of any other type."}
  - {name: Sudden Quake, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Kicker {R}\nIf this spell was kicked, it has split second.\nYou gain 1 life."}
  - {name: Tithe Gate, type_line: Artifact, oracle_text: "Creatures can't attack you unless their controller pays {W/P} for each of those creatures."}
scenarios:
  - name: a cost to attack is paid with life as far as the mana falls short
    cites: [107.4f, 508.1h]
    given: {alice: {battlefield: [Plains, 2 Gray Ogre]}, bob: {battlefield: [Tithe Gate]}}
    steps:
      - attack: [Gray Ogre, Gray Ogre]
      - goto: main2
      - expect: {alice: {life: 18}, bob: {life: 16}}
  - name: what a kicked spell has, it has while it is on the stack
    cites: [702.61a]
    given: {alice: {pool: R, hand: [2 Sudden Quake]}, bob: {battlefield: [Mountain], hand: [Shock]}}
    steps:
      - cast: Sudden Quake
      - can: {cast: Shock, by: bob}
      - resolve: all
      - {cast: Sudden Quake, with: [kicker]}
      - cannot: {cast: Shock, by: bob}
  - name: one land pays for only one of several creatures
    cites: [118.3]
    given: {alice: {hand: [Heavy Toll]}, bob: {battlefield: [Forest, 2 Gray Ogre]}}
    steps:
      - cast: Heavy Toll
      - resolve: all
      - expect: {bob: {battlefield: [Forest, Gray Ogre]}}

  - name: thirty like replacement effects are not tried in every combination
    cites: [106.7, 616.1]
    given: {alice: {battlefield: [30 Blue Wash, Forest, Reflecting Pool]}}
    steps:
      - expect: {objects: [{card: Reflecting Pool, could-produce: U}]}
  - name: the sentences after a reflexive trigger belong to it
    cites: [603.12]
    given: {alice: {battlefield: [Gray Ogre], hand: [Keen Mentor]}}
    steps:
      - cast: Keen Mentor
      - {resolve: all, answers: [{choose: Gray Ogre}]}
      - expect: {objects: [{card: Gray Ogre, pt: 3/3, has: flying}, {card: Keen Mentor, lacks: flying}]}

  - name: an optional payment of two parts is made whole or not at all
    cites: [118.12]
    given: {alice: {battlefield: [Gray Ogre], hand: [Scrap Broker]}}
    steps:
      - cast: Scrap Broker
      - resolve: all
      - expect: {alice: {life: 20, graveyard: 0}}

  - name: a permission that exiles the spell afterwards leaves its cost alone
    cites: [601.2f]
    given: {alice: {battlefield: [Forest], hand: [Second Look, Mountain], graveyard: [Shock]}}
    steps:
      - {cast: Second Look, targets: [Shock]}
      - resolve: all
      - cannot: {cast: Shock}
      - play: Mountain
      - {cast: Shock, targets: [bob]}
      - resolve: all
      - expect: {exile: [Shock]}

  - name: each creature that a spell damaged was dealt damage this way
    cites: [614.1a]
    given: {alice: {hand: [Twin Barbs]}, bob: {battlefield: [Gray Ogre, Hill Giant, Grizzly Bears]}}
    steps:
      - {cast: Twin Barbs, targets: [Gray Ogre, Hill Giant]}
      - resolve: all
      - expect: {bob: {exile: [Gray Ogre, Hill Giant], battlefield: [Grizzly Bears]}}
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

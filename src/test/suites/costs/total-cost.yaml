suite: Additional, alternative, raised and reduced costs
cards:
  - {name: Grim Bargain, mana_cost: "{1}{B}", type_line: Instant, oracle_text: "As an additional cost to cast this spell, sacrifice a creature.\nDraw two cards."}
  - {name: Dusk Servant, mana_cost: "{1}{B}", type_line: Creature — Zombie, power: 1, toughness: 1, oracle_text: "Black spells you cast cost {1} less to cast."}
  - {name: Toll Stone, mana_cost: "{2}", type_line: Artifact, oracle_text: "Spells cost {1} more to cast."}
  - {name: Floor Stone, mana_cost: "{3}", type_line: Artifact, oracle_text: "As long as this artifact is untapped, each spell that would cost less than three mana to cast costs three mana to cast."}
  - {name: Red Charm, mana_cost: "{2}", type_line: Artifact, oracle_text: "Red spells you cast cost {R}{R} less to cast."}
  - {name: Ember Rush, mana_cost: "{4}{R}{R}", type_line: Instant, oracle_text: "You may sacrifice two Mountains rather than pay this spell's mana cost.\nEmber Rush deals 4 damage to any target."}
  - {name: Spark Volley, mana_cost: "{R}", type_line: Instant, oracle_text: "Kicker {2}\nSpark Volley deals 1 damage to any target. If this spell was kicked, it deals 3 damage instead."}
  - {name: Swelling Cub, mana_cost: "{G}", type_line: Creature — Beast, power: 1, toughness: 1, oracle_text: "Multikicker {G}\nThis creature enters with a +1/+1 counter on it for each time it was kicked."}
  - {name: Open Mind, mana_cost: "{9}", type_line: Enchantment, oracle_text: You may cast spells from your hand without paying their mana costs.}
  - {name: Costless Idea, type_line: Sorcery, oracle_text: Draw a card.}
  - {name: Wild Surge, mana_cost: "{X}{R}", type_line: Sorcery, oracle_text: Wild Surge deals X damage to any target.}
  - {name: Blood Price, mana_cost: "{B}", type_line: Sorcery, oracle_text: "As an additional cost to cast this spell, pay 5 life.\nDraw a card."}
  - {name: Scrap Hulk, mana_cost: "{4}", type_line: Artifact Creature — Golem, power: 3, toughness: 3, oracle_text: Affinity for artifacts}
  - {name: Hard Choice, mana_cost: "{B}", type_line: Sorcery, oracle_text: "As an additional cost to cast this spell, discard a card or pay 3 life.\nDestroy target creature."}
  - {name: Drill Hall, mana_cost: "{2}", type_line: Artifact, oracle_text: "Activated abilities of creatures you control cost {2} less to activate."}
scenarios:
  - name: the total cost is locked in before the creature that reduces it is sacrificed
    cites: [601.2f, 601.2h, 118.8]
    given:
      alice: {battlefield: [Dusk Servant, Grizzly Bears, Swamp], hand: [Grim Bargain]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - {cast: Grim Bargain, answers: [{choose: Dusk Servant}]}
      - expect: {alice: {graveyard: [Dusk Servant]}, stack: 1}
      - resolve: all
      - expect: {alice: {hand: 2, battlefield: [Grizzly Bears, Swamp]}}

  - name: an additional cost that cannot be paid stops the spell
    cites: [118.8, 601.2h, 119.4]
    given:
      alice: {life: 4, battlefield: [2 Swamp], hand: [Grim Bargain, Blood Price]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - cannot: {cast: Grim Bargain}
      - cannot: {cast: Blood Price}
      - expect: {alice: {life: 4}, objects: [{card: Swamp, tapped: false, count: 2}]}

  - name: a generic reduction leaves colored mana alone
    cites: [118.7a]
    given:
      alice: {battlefield: [2 Dusk Servant, Wastes], hand: [Blood Price, Swamp]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - cannot: {cast: Blood Price}
      - play: Swamp
      - cast: Blood Price
      - expect: {alice: {life: 15}, objects: [{card: Wastes, tapped: false}]}

  - name: increases come before reductions
    cites: [601.2f]
    given: {alice: {battlefield: [Dusk Servant, Swamp], hand: [Blood Price]}, bob: {battlefield: [Toll Stone]}}
    steps:
      - cast: Blood Price
      - expect: {stack: [Blood Price]}

  - name: a colored reduction that is too large reduces generic mana
    cites: [118.7c]
    given: {alice: {battlefield: [Red Charm, 2 Wastes], hand: [Hill Giant]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cannot: {cast: Hill Giant, pay: [Wastes]}
      - {cast: Hill Giant, pay: [2 Wastes]}
      - expect: {objects: [{card: Hill Giant, in: stack, mana-value: 4}]}

  - name: a least cost is applied after every reduction
    cites: [601.2f]
    given: {alice: {battlefield: [Dusk Servant, 3 Swamp], hand: [Blood Price]}, bob: {battlefield: [Floor Stone]}}
    steps:
      - cannot: {cast: Blood Price, pay: [2 Swamp]}
      - cast: Blood Price
      - expect: {objects: [{card: Swamp, tapped: true, count: 3}]}

  - name: an alternative cost is raised like any other, and leaves the mana value alone
    cites: [118.9, 118.9c, 118.9d]
    given:
      alice: {battlefield: [{card: Mountain, count: 2, tapped: true}], hand: [Ember Rush, Forest]}
      bob: {battlefield: [Toll Stone]}
    steps:
      - cannot: {cast: Ember Rush}
      - play: Forest
      - {cast: Ember Rush, with: [alternative], targets: [bob]}
      - expect: {alice: {graveyard: [2 Mountain]}, objects: [{card: Ember Rush, in: stack, mana-value: 6}, {card: Forest, tapped: true}]}

  - name: a kicker is still paid for a spell that is cast for nothing
    cites: [118.9d, 702.33a]
    given: {alice: {battlefield: [Open Mind, 2 Wastes], hand: [2 Spark Volley]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {cast: Spark Volley, with: [alternative, kicker], targets: [bob]}
      - resolve: all
      - cannot: {cast: Spark Volley, with: [alternative, kicker]}
      - {cast: Spark Volley, with: [alternative], targets: [bob]}
      - resolve: all
      - expect: {bob: {life: 16}}

  - name: a multikicker is paid any number of times
    cites: [702.33c, 118.8a]
    given: {alice: {battlefield: [3 Forest], hand: [Swelling Cub]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cannot: {cast: Swelling Cub, with: [kicker, kicker, kicker]}
      - {cast: Swelling Cub, with: [kicker, kicker]}
      - resolve: all
      - expect: {objects: [{card: Swelling Cub, pt: 3/3}]}

  - name: a card with no mana cost is cast only for an alternative cost
    cites: [118.6, 118.6a]
    given: {alice: {battlefield: [Island], hand: [Costless Idea, Open Mind]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cannot: {cast: Costless Idea, because: 118.6}
      - {move: [Open Mind], to: battlefield}
      - {cast: Costless Idea, with: [alternative]}
      - resolve: all
      - expect: {alice: {hand: [Wastes]}}

  - name: X is 0 in a spell that is cast without paying
    cites: [107.3b]
    given: {alice: {battlefield: [Open Mind, 3 Mountain], hand: [Wild Surge]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cannot: {cast: Wild Surge, with: [alternative], x: 2, because: 107.3}
      - can: {cast: Wild Surge, with: [alternative], x: 0}
      - {cast: Wild Surge, x: 2, targets: [bob]}
      - resolve: all
      - expect: {bob: {life: 18}}

  - name: affinity counts only its controller's artifacts
    cites: [702.41a]
    given: {alice: {battlefield: [2 Ornithopter, 2 Wastes], hand: [Scrap Hulk]}, bob: {battlefield: [Ornithopter]}}
    steps:
      - cannot: {cast: Scrap Hulk, pay: [Wastes]}
      - cast: Scrap Hulk
      - expect: {objects: [{card: Wastes, tapped: true, count: 2}]}

  - name: of two costs, either one is paid
    cites: [601.2b, 118.8]
    given:
      alice: {battlefield: [2 Swamp], hand: [2 Hard Choice, Forest]}
      bob: {battlefield: [Gray Ogre, Grizzly Bears]}
    steps:
      - {cast: Hard Choice, targets: [Gray Ogre], answers: [{choose: pay 3 life}]}
      - resolve: all
      - expect: {alice: {life: 17, hand: 2}}
      - {cast: Hard Choice, targets: [Grizzly Bears], answers: [{choose: discard a card}]}
      - expect: {alice: {life: 17, hand: 0}}

  - name: an effect reduces the cost of an activated ability
    cites: [602.2b, 118.7]
    given:
      alice: {battlefield: [Drill Hall, {card: Walking Ballista, counters: {+1/+1: 1}}, 2 Wastes]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - {activate: Walking Ballista, ability: "{4}"}
      - resolve: all
      - expect: {objects: [{card: Walking Ballista, pt: 2/2}]}

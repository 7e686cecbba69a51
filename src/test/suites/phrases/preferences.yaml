suite: Words that can be read in more than one way
cards:
  - {name: Swaddle, mana_cost: "{0}", type_line: Enchantment — Aura, oracle_text: "Enchant creature\nPrevent all damage that would be dealt to enchanted creature."}
  - {name: Ribbon, mana_cost: "{0}", type_line: Enchantment — Aura, oracle_text: Enchant creature}
  - {name: Parry, mana_cost: "{0}", type_line: Instant, oracle_text: Counter target spell that targets a creature you control.}
  - {name: Zap, mana_cost: "{0}", type_line: Instant, oracle_text: Zap deals 2 damage to target creature.}
  - {name: Muster, mana_cost: "{0}", type_line: Enchantment, oracle_text: Bears and Ogres you control get +1/+1.}
  - {name: Reconsider, mana_cost: "{0}", type_line: Sorcery, oracle_text: You may discard your hand and draw two cards.}
  - {name: Inter, mana_cost: "{0}", type_line: Sorcery, oracle_text: Destroy target creature. It can't be regenerated.}
  - {name: Mend, mana_cost: "{0}", type_line: Instant, oracle_text: Regenerate target creature.}
  - {name: Bribe, mana_cost: "{0}", type_line: Sorcery, oracle_text: "You may pay 2 life. When you do, draw a card. You gain 5 life."}
  - {name: Grave Toll, mana_cost: "{0}", type_line: Sorcery, oracle_text: "You may pay 2 life. When you do, return target creature card from your graveyard to the battlefield. It's a Zombie in addition to its other types."}
  - {name: Bear Shrine, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Whenever you cast a spell, if you control a Bear, you gain 1 life."}
  - {name: Double Tap, mana_cost: "{0}", type_line: Instant, oracle_text: "Kicker {1}\nTap target creature. If this spell was kicked, destroy target artifact."}
  - {name: Tally, mana_cost: "{2}", type_line: Instant, oracle_text: "This spell costs {1} less to cast for each creature that attacked this turn.\nYou gain 1 life."}
  - {name: Encore Charge, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Untap all creatures. After this main phase, there is an additional combat phase followed by an additional main phase."}
  - {name: Net Post, mana_cost: "{0}", type_line: Artifact, oracle_text: "{1}: Tap target creature. This ability costs {1} less to activate if it targets a Bear."}
  - {name: Time Capsule, mana_cost: "{0}", type_line: Sorcery, oracle_text: Exile target creature card from a graveyard with a memory counter on it.}
  - {name: Erode All, mana_cost: "{0}", type_line: Sorcery, oracle_text: Any number of target players each mill cards equal to the number of cards in their graveyard.}
  - {name: Dig and Strike, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Choose target creature. Mill two cards, then destroy that creature if its mana value is less than or equal to the number of cards in your graveyard."}
  - {name: Loan, mana_cost: "{0}", type_line: Sorcery, oracle_text: "You gain 3 life, then sacrifice a creature unless you pay {1}."}
  - {name: Drifter, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Whenever you cycle this card or cycle another card while this enchantment is on the battlefield, you gain 1 life.\nCycling {0}"}
  - {name: Bad Dream, mana_cost: "{0}", type_line: Sorcery, oracle_text: Destroy target enchanted creature or enchantment creature.}
  - {name: Dream Elk, mana_cost: "{0}", type_line: Enchantment Creature — Elk, power: 1, toughness: 1}
  - {name: Disarm All, mana_cost: "{0}", type_line: Sorcery, oracle_text: Destroy each equipped creature and Equipment.}
  - {name: "Ogre, Lone Wolf", mana_cost: "{0}", type_line: Legendary Creature — Human, power: 1, toughness: 1, oracle_text: Ogre has flying.}
  - {name: Banner Pole, mana_cost: "{0}", type_line: Artifact, oracle_text: "As this artifact enters, choose Bear or Ogre.\nCreatures of the chosen type get +1/+1."}
  - {name: Aura Seer, mana_cost: "{0}", type_line: Enchantment, oracle_text: You may cast Aura spells with enchant creature as though they had flash.}
  - {name: Fence, mana_cost: "{0}", type_line: Enchantment — Aura, oracle_text: Enchant land}
  - {name: Twice Warded, mana_cost: "{0}", type_line: Creature — Knight, power: 1, toughness: 1, oracle_text: Protection from black and from red}
  - {name: Snitch, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature loses protection from black until end of turn.}
  - {name: Black Dart, mana_cost: "{B}", type_line: Instant, oracle_text: Destroy target creature.}
  - {name: Tidy Desk, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Whenever you discard a card, exile that card from your graveyard."}
scenarios:
  - name: enchanted creature is the host, and no other with an Aura
    cites: [303.4m]
    given:
      alice: {battlefield: [Grizzly Bears, {card: Swaddle, attached-to: Grizzly Bears}], hand: [2 Zap]}
      bob: {battlefield: [Gray Ogre, {card: Ribbon, attached-to: Gray Ogre}]}
    steps:
      - {cast: Zap, targets: [Gray Ogre]}
      - {cast: Zap, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {battlefield: [Grizzly Bears, Swaddle]}

  - name: a qualifier is that of the nearest noun
    tags: [nearest-phrase]
    given:
      alice: {battlefield: [Gray Ogre], hand: [{card: Zap, as: at-bears}, {card: Zap, as: at-ogre}]}
      bob: {battlefield: [Grizzly Bears], hand: [Parry]}
    steps:
      - {cast: at-bears, targets: [Grizzly Bears]}
      - {cast: at-ogre, targets: [Gray Ogre]}
      - cannot: {cast: Parry, by: bob, targets: [at-ogre]}
      - can: {cast: Parry, by: bob, targets: [at-bears]}

  - name: a qualifier after a list serves all its members
    tags: [shared-by-list]
    given:
      alice: {battlefield: [Muster, {card: Grizzly Bears, as: mine}, Gray Ogre]}
      bob: {battlefield: [{card: Grizzly Bears, as: theirs}]}
    steps:
      - expect: {objects: [{card: mine, pt: 3/3}, {card: Gray Ogre, pt: 3/3}, {card: theirs, pt: 2/2}]}

  - name: may covers all that is joined to its clause
    tags: [clause-goes-on]
    given: {alice: {hand: [Reconsider, Forest]}}
    steps:
      - cast: Reconsider
      - {resolve: all, answers: [{may: no}]}
      - expect: {alice: {hand: [Forest]}}

  - name: a sentence amends the one before it
    tags: [continues-last-sentence]
    cites: [608.2c]
    given: {alice: {hand: [Inter, Mend]}, bob: {battlefield: [Grizzly Bears, Gray Ogre]}}
    steps:
      - {cast: Inter, targets: [Grizzly Bears]}
      - {cast: Mend, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {battlefield: [Gray Ogre]}

  - name: a reflexive trigger takes in the next sentence
    tags: [continues-last-sentence]
    cites: [603.12]
    given: {alice: {hand: [Bribe]}}
    steps:
      - cast: Bribe
      - {resolve: 1, answers: [{may: yes}]}
      - expect: {alice: {life: 18, hand: []}}
      - resolve: all
      - expect: {alice: {life: 23, hand: [Wastes]}}

  - name: and a sentence that amends its last
    tags: [continues-last-sentence]
    cites: [603.12]
    given: {alice: {hand: [Grave Toll], graveyard: [Grizzly Bears], battlefield: [Gray Ogre]}}
    steps:
      - cast: Grave Toll
      - {resolve: all, answers: [{may: yes}]}
      - expect: {objects: [{card: Grizzly Bears, is: [Zombie, Bear]}, {card: Gray Ogre, is-not: [Zombie]}]}

  - name: an if after a trigger condition keeps the ability from triggering
    tags: [intervening-if]
    cites: [603.4]
    given: {alice: {battlefield: [Bear Shrine, Gray Ogre], hand: [Mend]}, bob: {battlefield: [Grizzly Bears]}}
    steps:
      - {cast: Mend, targets: [Gray Ogre]}
      - expect: {triggered: {Bear Shrine: 0}}

  - name: what a kicker adds needs its target only if it is kicked
    tags: [set-phrase]
    cites: [702.33g]
    given: {alice: {hand: [Double Tap], pool: C}, bob: {battlefield: [Grizzly Bears]}}
    steps:
      - cannot: {cast: Double Tap, with: [kicker]}
      - {cast: Double Tap, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {objects: [{card: Grizzly Bears, tapped: true}]}

  - name: creatures that attacked this turn include one that has died
    given: {alice: {battlefield: [Grizzly Bears, Gray Ogre], hand: [Tally, Zap]}}
    steps:
      - attack: [Grizzly Bears, Gray Ogre]
      - {cast: Zap, targets: [Gray Ogre]}
      - resolve: all
      - can: {cast: Tally}

  - name: a creature that attacked twice is one creature
    given: {alice: {battlefield: [Grizzly Bears, Gray Ogre], hand: [Tally, Encore Charge]}}
    steps:
      - attack: [Grizzly Bears]
      - goto: main2
      - cast: Encore Charge
      - resolve: all
      - attack: [Grizzly Bears]
      - cannot: {cast: Tally}

  - name: an ability that costs less if it targets something is about its own target
    cites: [602.2b]
    given: {alice: {battlefield: [Net Post]}, bob: {battlefield: [Grizzly Bears, Gray Ogre]}}
    steps:
      - cannot: {activate: Net Post, targets: [Gray Ogre]}
      - can: {activate: Net Post, targets: [Grizzly Bears]}

  - name: a card from a graveyard gets its counter in exile
    cites: [122.2]
    given: {alice: {hand: [Time Capsule]}, bob: {graveyard: [Grizzly Bears, Gray Ogre]}}
    steps:
      - {cast: Time Capsule, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {bob: {exile: [Grizzly Bears]}, objects: [{card: Grizzly Bears, in: exile, counters: {memory: 1}}]}

  - name: players who each do something each count their own
    given: {alice: {hand: [Erode All], graveyard: [Forest]}, bob: {graveyard: [2 Island]}}
    steps:
      - {cast: Erode All, targets: [alice, bob]}
      - resolve: all
      - expect: {alice: {graveyard: [Forest, Wastes, Erode All]}, bob: {graveyard: [2 Island, 2 Wastes]}}

  - name: a trailing if does not reach back past then
    cites: [608.2c]
    given: {alice: {hand: [Dig and Strike]}, bob: {battlefield: [Grizzly Bears, Gray Ogre]}}
    steps:
      - {cast: Dig and Strike, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {alice: {graveyard: 3}, battlefield: [Gray Ogre]}

  - name: nor does unless
    cites: [608.2c]
    given: {alice: {hand: [Loan], battlefield: [Grizzly Bears], pool: C}}
    steps:
      - cast: Loan
      - {resolve: all, answers: [{may: yes}]}
      - expect: {alice: {life: 23, battlefield: [Grizzly Bears]}}

  - name: being on the battlefield is no condition of being cycled
    cites: [702.29c]
    given: {alice: {hand: [2 Drifter]}}
    steps:
      - {activate: Drifter, ability: cycling}
      - resolve: all
      - expect: {alice: {life: 21}}

  - name: a repeated noun does not share the adjective before it
    given: {alice: {hand: [Bad Dream]}, bob: {battlefield: [Dream Elk, Gray Ogre, Grizzly Bears, {card: Ribbon, attached-to: Gray Ogre}]}}
    steps:
      - can: {cast: Bad Dream, targets: [Dream Elk]}
      - can: {cast: Bad Dream, targets: [Gray Ogre]}
      - cannot: {cast: Bad Dream, targets: [Grizzly Bears]}

  - name: Equipment need not be equipped
    cites: [301.5]
    given: {alice: {hand: [Disarm All]}, bob: {battlefield: [Gray Ogre, Grizzly Bears, {card: Bonesplitter, attached-to: Gray Ogre}]}}
    steps:
      - cast: Disarm All
      - resolve: all
      - expect: {battlefield: [Grizzly Bears]}

  - name: a short name that is also a creature type means the card
    cites: [201.5c]
    given: {alice: {battlefield: [{card: "Ogre, Lone Wolf", as: legend}, Gray Ogre]}}
    steps:
      - expect: {objects: [{card: legend, has: [flying]}, {card: Gray Ogre, lacks: [flying]}]}

  - name: types without an article are words to choose from
    given: {alice: {hand: [Banner Pole], battlefield: [Grizzly Bears, Gray Ogre]}}
    steps:
      - cast: Banner Pole
      - {resolve: all, answers: [{choose: Ogre}]}
      - expect: {objects: [{card: Gray Ogre, pt: 3/3}, {card: Grizzly Bears, pt: 2/2}]}

  - name: with enchant creature is not with any enchant ability
    cites: [702.5a]
    given: {alice: {battlefield: [Aura Seer, Grizzly Bears, Forest], hand: [Ribbon, Fence]}}
    steps:
      - goto: end
      - can: {cast: Ribbon}
      - cannot: {cast: Fence}

  - name: losing one protection leaves another
    cites: [702.16g]
    given: {alice: {hand: [Snitch, Black Dart, Shock], pool: BR}, bob: {battlefield: [Twice Warded]}}
    steps:
      - cannot: {cast: Black Dart, targets: [Twice Warded]}
      - {cast: Snitch, targets: [Twice Warded]}
      - resolve: all
      - can: {cast: Black Dart, targets: [Twice Warded]}
      - cannot: {cast: Shock, targets: [Twice Warded]}

  - name: that card from your graveyard
    given: {alice: {battlefield: [Tidy Desk], hand: [Reconsider, Forest], graveyard: [Island]}}
    steps:
      - cast: Reconsider
      - {resolve: all, answers: [{may: yes}]}
      - expect: {alice: {exile: [Forest], graveyard: [Island, Reconsider]}}

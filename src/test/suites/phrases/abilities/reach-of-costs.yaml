suite: How far a cost, a choice or a permission reaches
cards:
  - {name: Sure Shot, mana_cost: "{0}", type_line: Artifact, oracle_text: "{1}, {T}, Sacrifice a creature or discard a card: You gain 2 life."}
  - {name: Grave Picker, mana_cost: "{0}", type_line: Sorcery, oracle_text: Exile two target cards from an opponent's graveyard.}
  - {name: Eager Squire, mana_cost: "{0}", type_line: Creature — Human, power: "1", toughness: "1", oracle_text: "Activated abilities of Equipment you control that target this creature cost {1} less to activate."}
  - {name: Tin Sword, mana_cost: "{0}", type_line: Artifact — Equipment, oracle_text: "Equipped creature gets +1/+0.\nEquip {2}"}
  - {name: Toy Chest, mana_cost: "{0}", type_line: Artifact, oracle_text: "{0}: Exile the top card of your library.\n{T}: Until end of turn, you may play cards you own exiled with Toy Chest."}
  - {name: Mixed Harvest, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Add {R} or {G} for each creature you control."}
  - {name: Twofold Gift, mana_cost: "{R}{G}", type_line: Sorcery, oracle_text: You gain 2 life.}
  - {name: Echo Tower, mana_cost: "{0}", type_line: Artifact, oracle_text: "Each sorcery spell you cast has replicate {2}."}
  - {name: Small Comfort, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Replicate {1}\nYou gain 1 life."}
  - {name: Lend to the Sky, mana_cost: "{0}", type_line: Instant, oracle_text: "Exile target creature. For as long as that card remains exiled, its owner may cast it without paying its mana cost."}
  - {name: Giant's Hunch, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Exile the top card of your library. For as long as that card remains exiled, you may play it if you control a Giant."}
  - {name: Young Giant, mana_cost: "{0}", type_line: Creature — Giant, power: "1", toughness: "1"}
  - {name: Late Cheer, mana_cost: "{0}", type_line: Instant, oracle_text: "Cast this spell only during combat after blockers are declared.\nYou gain 1 life."}
  - {name: Second Charge, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Untap all creatures. After this main phase, there is an additional combat phase followed by an additional main phase."}
scenarios:
  - name: the symbols before a choice of two costs are paid with either
    cites: [602.1a]
    given: {alice: {battlefield: [Sure Shot], hand: [Mountain, Hill Giant]}}
    steps:
      - cannot: {activate: Sure Shot}
      - play: Mountain
      - activate: Sure Shot
      - resolve: all
      - expect:
          alice: {life: 22, graveyard: {Hill Giant: 1}}
          objects: [{card: Sure Shot, tapped: true}, {card: Mountain, tapped: true}]

  - name: cards from an opponent's graveyard are all from the same one
    cites: [601.2c]
    players: [alice, bob, carol]
    given:
      alice: {hand: [Grave Picker], library: [Plains]}
      bob: {graveyard: [Hill Giant, Gray Ogre]}
      carol: {graveyard: [Grizzly Bears, Forest]}
    steps:
      - cannot: {cast: Grave Picker, targets: [Hill Giant, Grizzly Bears]}
      - {cast: Grave Picker, targets: [Forest, Grizzly Bears]}
      - resolve: all
      - expect: {exile: {Forest: 1, Grizzly Bears: 1}, bob: {graveyard: {Hill Giant: 1, Gray Ogre: 1}}}

  - name: one card in each of two graveyards is not enough
    cites: [601.2c]
    players: [alice, bob, carol]
    given:
      alice: {hand: [Grave Picker], library: [Plains]}
      bob: {graveyard: [Hill Giant]}
      carol: {graveyard: [Grizzly Bears]}
    steps:
      - cannot: {cast: Grave Picker}

  - name: it is the ability that must target the creature
    cites: [601.2f]
    given: {alice: {battlefield: [Eager Squire, Hill Giant, Tin Sword, Mountain]}}
    steps:
      - cannot: {activate: Tin Sword, targets: [Hill Giant]}
      - {activate: Tin Sword, targets: [Eager Squire]}
      - resolve: all
      - expect: {objects: [{card: Eager Squire, pt: 2/1}]}

  - name: a permission covers cards that are exiled after it begins
    cites: [611.2c]
    given: {alice: {battlefield: [Toy Chest], library: [Forest, Plains], exile: [Mountain]}}
    steps:
      - {activate: Toy Chest, ability: Until end of turn}
      - resolve: all
      - {activate: Toy Chest, ability: Exile the top}
      - resolve: all
      - cannot: {play: Mountain}
      - play: Forest
      - expect: {alice: {battlefield: {Forest: 1}}}

  - name: each mana of one color or another is chosen by itself
    cites: [608.2d]
    given: {alice: {battlefield: [Hill Giant, Gray Ogre], hand: [Mixed Harvest, Twofold Gift]}}
    steps:
      - cast: Mixed Harvest
      - resolve: all
        answers: [{choose: RG}]
      - cast: Twofold Gift
      - resolve: all
      - expect: {alice: {life: 22}}

  - name: each instance of replicate counts only its own payments
    cites: [702.56b]
    given: {alice: {battlefield: [Echo Tower, Mountain], hand: [Small Comfort]}}
    steps:
      - {cast: Small Comfort, with: ["replicate {1}"]}
      - resolve: all
      - expect: {alice: {life: 22}}

  - name: the owner of an exiled permanent may still cast it in a later turn
    cites: [608.2h]
    given:
      alice: {hand: [Lend to the Sky]}
      bob: {battlefield: [Grizzly Bears, Hill Giant], library: [Forest]}
    steps:
      - {cast: Lend to the Sky, targets: [Grizzly Bears]}
      - resolve: all
      - cannot: {cast: Grizzly Bears, by: alice}
      - goto: {turn: 2, step: main1}
      - {cast: Grizzly Bears, with: [alternative]}
      - resolve: all
      - expect: {bob: {battlefield: {Grizzly Bears: 1}}}

  - name: the condition of a lasting permission is tested when the card is played
    cites: [611.2c]
    given: {alice: {hand: [Giant's Hunch, Young Giant], library: [Forest, Plains]}, bob: {battlefield: [Hill Giant]}}
    steps:
      - cast: Giant's Hunch
      - resolve: all
      - cannot: {play: Forest}
      - cast: Young Giant
      - resolve: all
      - can: {play: Forest}

  - name: after blockers are declared is judged anew in each combat
    cites: [506.7c, 506.7f]
    given: {alice: {battlefield: [Hill Giant], hand: [Late Cheer, Second Charge]}}
    steps:
      - attack: [Hill Giant]
      - cannot: {cast: Late Cheer}
      - goto: end-combat
      - can: {cast: Late Cheer}
      - goto: main2
      - cast: Second Charge
      - resolve: all
      - goto: begin-combat
      - cannot: {cast: Late Cheer}
      - goto: end-combat
      - cannot: {cast: Late Cheer}

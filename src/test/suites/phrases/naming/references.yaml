suite: Pronouns and groups
cards:
  - {name: Rouse, mana_cost: "{0}", type_line: Instant, oracle_text: Creatures you control get +1/+1 until end of turn. Untap them.}
  - {name: Jailer, mana_cost: "{W}", type_line: Creature — Human, power: 1, toughness: 1, oracle_text: "When this creature enters, exile target artifact.\nWhen this creature leaves the battlefield, return the exiled card to the battlefield under its owner's control."}
  - {name: Greeter, mana_cost: "{R}", type_line: Creature — Goblin, power: 1, toughness: 1, oracle_text: "Whenever another creature enters, this creature deals 1 damage to it."}
  - {name: Cat Shrine, mana_cost: "{2}{W}", type_line: Enchantment, oracle_text: "Whenever another enchantment you control enters, create a 2/2 white Cat creature token. If that enchantment is an Aura, you may attach it to the token."}
  - {name: Holy Vigor, mana_cost: "{0}", type_line: Enchantment — Aura, oracle_text: "Enchant creature\nEnchanted creature gets +1/+2."}
  - {name: Pounce, mana_cost: "{0}", type_line: Sorcery, oracle_text: Choose target creature you control and target creature an opponent controls. The creature you control deals damage equal to its power to the creature an opponent controls.}
scenarios:
  - name: "\"that enchantment\" passes over a creature token"
    cites: [608.2c, 701.3a]
    given: {alice: {battlefield: [Cat Shrine], hand: [Holy Vigor]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {cast: Holy Vigor, targets: [Gray Ogre]}
      - resolve: all
      - expect: {objects: [{card: Cat, pt: 3/4}, {card: Gray Ogre, pt: 2/2}]}

  - name: "\"the creature you control\" is one of two targets"
    cites: [608.2c]
    given: {alice: {battlefield: [Hill Giant], hand: [Pounce]}, bob: {battlefield: [Gray Ogre, Craw Wurm]}}
    steps:
      - {cast: Pounce, targets: [Hill Giant, Craw Wurm]}
      - resolve: all
      - expect: {objects: [{card: Hill Giant, damage: 0}, {card: Craw Wurm, damage: 3}]}

  - name: "\"them\" is the group just named"
    cites: [608.2c]
    given:
      alice: {battlefield: [{card: Grizzly Bears, tapped: true}], hand: [Rouse]}
      bob: {battlefield: [{card: Gray Ogre, tapped: true}]}
    steps:
      - cast: Rouse
      - resolve: all
      - expect: {objects: [{card: Grizzly Bears, pt: 3/3, tapped: false}, {card: Gray Ogre, pt: 2/2, tapped: true}]}

  - name: "\"the exiled card\" is the one of the linked ability"
    cites: [607.2a]
    given: {alice: {hand: [Jailer]}, bob: {battlefield: [Ornithopter], exile: [Bonesplitter]}}
    steps:
      - {move: [Jailer], to: battlefield}
      - resolve: all
      - expect: {bob: {exile: 2}}
      - {move: [Jailer], to: hand}
      - resolve: all
      - expect: {bob: {battlefield: [Ornithopter], exile: [Bonesplitter]}}

  - name: "\"it\" is what triggered the ability"
    cites: [603.2]
    given: {alice: {battlefield: [Greeter], hand: [Grizzly Bears]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {move: [Grizzly Bears], to: battlefield}
      - resolve: all
      - expect: {objects: [{card: Grizzly Bears, damage: 1}, {card: Greeter, damage: 0}]}

suite: Which of several things a pronoun means
cards:
  - {name: Shared Vigor, mana_cost: "{0}", type_line: Instant, oracle_text: Tap target creature. Shared Vigor deals 1 damage to you. Put a +1/+1 counter on it.}
  - {name: Costly Ruin, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Destroy target creature. You may discard a card. If you do, its controller loses 3 life."}
  - {name: Fickle Omen, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Choose target creature. Reveal the top card of your library. If that card is a land card, tap that creature. Otherwise, it gets +3/+3 until end of turn."}
  - {name: Last Throw, mana_cost: "{0}", type_line: Sorcery, oracle_text: Target creature you control deals 1 damage to target creature an opponent controls. Then tap it.}
  - {name: First Throw, mana_cost: "{0}", type_line: Sorcery, oracle_text: Target creature you control deals 1 damage to target creature an opponent controls. Then tap that creature.}
  - {name: Set Upon, mana_cost: "{0}", type_line: Sorcery, oracle_text: Tap target creature an opponent controls. Target creature you control deals 1 damage to that creature.}
  - {name: Kindred Shield, mana_cost: "{0}", type_line: Sorcery, oracle_text: Choose a permanent you control. Tap target creature if it shares a color with that permanent.}
  - {name: Stray Spark, mana_cost: "{0}", type_line: Sorcery, oracle_text: Tap target creature. Stray Spark deals 1 damage to any target. Put a +1/+1 counter on that creature.}
  - {name: Odd Pouch, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Reveal the top card of your library. If it's a creature card, create a 1/1 green Saproling creature token. If it's a land card, put it onto the battlefield. Otherwise, you gain 2 life."}
  - {name: Twice Over, mana_cost: "{0}", type_line: Sorcery, oracle_text: Tap target artifact. Tap target creature. Put a charge counter on it.}
  - {name: Understudy, mana_cost: "{0}", type_line: Sorcery, oracle_text: Create a token that's a copy of target creature. Put a +1/+1 counter on it.}
  - {name: Shy Wisp, mana_cost: "{0}", type_line: Creature — Spirit, power: 1, toughness: 4, oracle_text: "Whenever this creature becomes the target of a spell, put a +1/+1 counter on it."}
  - {name: Echo Shrine, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Whenever an artifact you control becomes tapped, create a token that's a copy of target creature. Put a charge counter on that artifact."}
  - {name: Hand Down, mana_cost: "{0}", type_line: Sorcery, oracle_text: Tap target creature. Move a +1/+1 counter from target creature you control onto it.}
scenarios:
  - name: a spell is not "it" where something else can be
    cites: [608.2c]
    given: {alice: {battlefield: [Hill Giant, Gray Ogre], hand: [Shared Vigor]}}
    steps:
      - {cast: Shared Vigor, targets: [Hill Giant]}
      - resolve: all
      - expect: {objects: [{card: Hill Giant, pt: 4/4}, {card: Gray Ogre, pt: 2/2}]}

  - name: a card in a graveyard has no controller to be "its controller"
    cites: [108.4, 608.2h]
    given: {alice: {hand: [Costly Ruin, Forest]}, bob: {battlefield: [Hill Giant, Gray Ogre]}}
    steps:
      - {cast: Costly Ruin, targets: [Hill Giant]}
      - resolve: all
      - expect: {alice: {life: 20, hand: 0}, bob: {life: 17}}

  - name: what gets +3/+3 is the creature and not the revealed card
    cites: [608.2c]
    given: {alice: {battlefield: [Hill Giant, Gray Ogre], hand: [Fickle Omen], library: [Grizzly Bears, Forest]}}
    steps:
      - {cast: Fickle Omen, targets: [Hill Giant]}
      - resolve: all
      - expect: {objects: [{card: Hill Giant, pt: 6/6, tapped: false}, {card: Gray Ogre, pt: 2/2}]}

  - name: '"it" goes on with the subject of the last clause'
    cites: [608.2c]
    given: {alice: {battlefield: [Hill Giant], hand: [Last Throw]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {cast: Last Throw, targets: [Hill Giant, Gray Ogre]}
      - resolve: all
      - expect: {objects: [{card: Hill Giant, tapped: true}, {card: Gray Ogre, tapped: false, damage: 1}]}

  - name: '"that creature" turns to the other one'
    cites: [608.2c]
    given: {alice: {battlefield: [Hill Giant], hand: [First Throw]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {cast: First Throw, targets: [Hill Giant, Gray Ogre]}
      - resolve: all
      - expect: {objects: [{card: Hill Giant, tapped: false}, {card: Gray Ogre, tapped: true}]}

  - name: '"that creature" is not the subject of its own clause'
    cites: [608.2c]
    given: {alice: {battlefield: [Hill Giant], hand: [Set Upon]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {cast: Set Upon, targets: [Gray Ogre, Hill Giant]}
      - resolve: all
      - expect: {objects: [{card: Hill Giant, damage: 0}, {card: Gray Ogre, damage: 1}]}

  - name: nothing is compared with itself
    cites: [608.2c]
    given: {alice: {battlefield: [Grizzly Bears], hand: [Kindred Shield]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {cast: Kindred Shield, targets: [Gray Ogre]}
      - resolve: all
      - expect: {objects: [{card: Gray Ogre, tapped: false}]}

  - name: '"that creature" passes over an "any target"'
    cites: [608.2c, 115.4]
    given: {alice: {battlefield: [Hill Giant], hand: [Stray Spark]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {cast: Stray Spark, targets: [Hill Giant, Gray Ogre]}
      - resolve: all
      - expect: {objects: [{card: Hill Giant, pt: 4/4}, {card: Gray Ogre, pt: 2/2}]}

  - name: '"that artifact" passes over a token that could be one'
    cites: [608.2c]
    given: {alice: {battlefield: [Echo Shrine, Ornithopter, Gray Ogre], hand: [Shared Vigor]}}
    steps:
      - {cast: Shared Vigor, targets: [Ornithopter]}
      - {resolve: all, answers: [{choose: Gray Ogre}]}
      - expect: {objects: [{card: Ornithopter, counters: {charge: 1}}, {card: Gray Ogre, counters: {charge: 0}, count: 2}]}

  - name: '"it" is not what its own clause has just named'
    cites: [608.2c, '122.5']
    given: {alice: {battlefield: [{card: Hill Giant, counters: {+1/+1: 1}}, Gray Ogre], hand: [Hand Down]}}
    steps:
      - {cast: Hand Down, targets: [Gray Ogre, Hill Giant]}
      - resolve: all
      - expect: {objects: [{card: Gray Ogre, pt: 3/3}, {card: Hill Giant, pt: 3/3}]}

  - name: a second case is about the same card as the first
    cites: [608.2c]
    given: {alice: {hand: [Odd Pouch], library: [Forest, Island]}}
    steps:
      - cast: Odd Pouch
      - resolve: all
      - expect: {alice: {battlefield: [Forest], life: 20}}

  - name: '"otherwise" is none of the cases'
    cites: [608.2c]
    given: {alice: {hand: [Odd Pouch], library: [Gray Ogre, Island]}}
    steps:
      - cast: Odd Pouch
      - resolve: all
      - expect: {alice: {battlefield: [Saproling], life: 20}}

  - name: '"it" is of the nearest clause'
    cites: [608.2c]
    given: {alice: {battlefield: [Bonesplitter, Gray Ogre], hand: [Twice Over]}}
    steps:
      - {cast: Twice Over, targets: [Bonesplitter, Gray Ogre]}
      - resolve: all
      - expect: {objects: [{card: Gray Ogre, counters: {charge: 1}}, {card: Bonesplitter, counters: {charge: 0}}]}

  - name: '"it" is what the clause made, and not what that was made from'
    cites: [608.2c]
    given: {alice: {hand: [Understudy]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {cast: Understudy, targets: [Gray Ogre]}
      - resolve: all
      - expect: {objects: [{card: Gray Ogre, of: alice, pt: 3/3}, {card: Gray Ogre, of: bob, pt: 2/2}]}

  - name: '"it" is the subject of the trigger condition, and not the spell'
    cites: [603.2]
    given: {alice: {battlefield: [Shy Wisp, Mountain], hand: [Shock]}}
    steps:
      - {cast: Shock, targets: [Shy Wisp]}
      - resolve: all
      - expect: {objects: [{card: Shy Wisp, pt: 2/5}]}

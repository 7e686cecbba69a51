suite: Continuous effects and layers
rules: [cards.drl]
scenarios:
  - name: a change of color in layer 5 decides a bonus in layer 7
    cites: [613.5, 611.3a]
    given: {alice: {battlefield: [Banner, Grizzly Bears, Hill Giant], hand: [Bleach, Redden]}}
    steps:
      - {cast: Bleach, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {objects: [{card: Grizzly Bears, pt: 3/3}, {card: Hill Giant, pt: 3/3}]}
      - {cast: Redden, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {objects: [{card: Grizzly Bears, pt: 2/2, is: red, is-not: white}]}

  - name: setting power and toughness comes before older bonuses and counters
    cites: [613.4b, 613.4c]
    given: {alice: {battlefield: [{card: Gray Ogre, counters: {+1/+1: 1}}], hand: [Swell, Shrink]}}
    steps:
      - {cast: Swell, targets: [Gray Ogre]}
      - resolve: all
      - {cast: Shrink, targets: [Gray Ogre]}
      - resolve: all
      - expect: {objects: [{card: Gray Ogre, pt: 5/6}]}
      - goto: {turn: 2, step: upkeep}
      - expect: {objects: [{card: Gray Ogre, pt: 3/3}]}

  - name: a switch comes after later bonuses, and two switches cancel
    cites: [613.4d]
    given: {alice: {battlefield: [Craw Wurm], hand: [2 Invert, Sharpen]}}
    steps:
      - {cast: Invert, targets: [Craw Wurm]}
      - resolve: all
      - {cast: Sharpen, targets: [Craw Wurm]}
      - resolve: all
      - expect: {objects: [{card: Craw Wurm, pt: 4/11}]}
      - {cast: Invert, targets: [Craw Wurm]}
      - resolve: all
      - expect: {objects: [{card: Craw Wurm, pt: 11/4}]}

  - name: a resolved spell keeps to the objects that it first affected
    cites: [611.2c]
    given: {alice: {battlefield: [Grizzly Bears], hand: [Rally, Redden, Centaur Courser]}}
    steps:
      - cast: Rally
      - resolve: all
      - {cast: Redden, targets: [Grizzly Bears]}
      - resolve: all
      - {move: [Centaur Courser], to: battlefield}
      - expect: {objects: [{card: Grizzly Bears, pt: 3/3}, {card: Centaur Courser, pt: 3/3}]}

  - name: an effect that has begun to apply goes on although its ability is lost
    cites: [613.6, 613.7]
    given: {alice: {battlefield: [Awakening, Meekness, Banner, Craw Wurm]}}
    steps:
      - expect: {objects: [{card: Meekness, pt: 1/1}, {card: Banner, pt: 1/1}, {card: Craw Wurm, pt: 1/1}, {card: Awakening, is-not: creature}]}

  - name: of two effects that set power and toughness, the later wins
    cites: [613.7, 613.4b]
    given: {alice: {battlefield: [Meekness, Awakening, Craw Wurm]}}
    steps:
      - expect: {objects: [{card: Meekness, pt: 4/4}, {card: Craw Wurm, pt: 1/1}]}

  - name: an effect keeps its objects when they no longer fit its description
    cites: [613.6]
    given: {alice: {battlefield: [Golem March, Lotus Petal, Ornithopter]}}
    steps:
      - expect: {objects: [{card: Lotus Petal, pt: 2/2, is: creature}, {card: Ornithopter, pt: 0/2}]}

  - name: an older effect waits for one that changes what it applies to
    cites: [613.8a, 613.8b]
    given: {alice: {battlefield: [Golem March, Gilding, Forest]}}
    steps:
      - expect: {objects: [{card: Forest, pt: 2/2, is: [artifact, creature, land]}]}

  - name: an older effect waits for one that ends its existence
    cites: [613.8a, 305.7]
    given: {alice: {battlefield: ["Urborg, Tomb of Yawgmoth", Blood Moon, Forest]}}
    steps:
      - expect: {objects: [{card: Forest, is-not: Swamp}, {card: "Urborg, Tomb of Yawgmoth", is: Mountain, is-not: Swamp, could-produce: R}]}

  - name: effects that depend on each other apply in timestamp order
    cites: [613.8b]
    given: {alice: {battlefield: [Elves Are Goblins, Goblins Are Elves, Llanowar Elves, Raging Goblin]}}
    steps:
      - expect: {objects: [{card: Llanowar Elves, is: Elf, is-not: Goblin}, {card: Raging Goblin, is: Elf, is-not: Goblin}]}

  - name: a grant to creatures with flying waits for a later grant of flying
    cites: [613.8a]
    given: {alice: {battlefield: [Sky Lord, Gray Ogre, Hill Giant, {card: Wings, attached-to: Gray Ogre}]}}
    steps:
      - expect: {objects: [{card: Gray Ogre, has: [flying, vigilance]}, {card: Hill Giant, lacks: vigilance}]}

  - name: an Equipment gets a new timestamp when it is attached
    cites: [613.7e]
    given: {alice: {battlefield: [Gray Ogre, Hill Giant, {card: Wings, attached-to: Gray Ogre}, Gravity]}}
    steps:
      - expect: {objects: [{card: Gray Ogre, lacks: flying}]}
      - {activate: Wings, targets: [Hill Giant]}
      - resolve: all
      - expect: {objects: [{card: Hill Giant, has: flying}]}

  - name: a defining ability works in every zone, until it is lost or overruled
    cites: [604.3, 613.4a]
    given:
      alice: {battlefield: [Land Spirit, 3 Forest], graveyard: [Land Spirit], library: [Land Spirit], hand: [Meekness]}
      bob: {battlefield: [Island]}
    steps:
      - expect: {objects: [{card: Land Spirit, pt: 3/3}, {card: Land Spirit, in: library, pt: 3/3}]}
      - {move: [Meekness], to: battlefield}
      - {move: [Forest], to: exile}
      - expect: {objects: [{card: Land Spirit, pt: 1/1}, {card: Land Spirit, in: graveyard, pt: 2/2}, {card: Land Spirit, in: library, pt: 2/2}]}

  - name: whoever controls an Aura that steals controls what it enchants
    cites: [613.1b, 613.8a]
    given:
      alice: {battlefield: [Gray Ogre], hand: [{card: Leash, as: second}]}
      bob: {battlefield: [{card: Leash, as: first, attached-to: Gray Ogre}]}
    steps:
      - expect: {bob: {battlefield: [Gray Ogre, first]}}
      - {cast: second, targets: [first]}
      - resolve: all
      - expect: {alice: {battlefield: [Gray Ogre, first, second]}}

  - name: an effect whose duration is over before it begins does nothing
    cites: [611.2b]
    given:
      alice: {hand: [Captor]}
      bob: {battlefield: [Lotus Petal]}
    steps:
      - {move: [Captor], to: battlefield}
      - {move: [Captor], to: exile}
      - {move: [Captor], to: hand}
      - resolve: all
      - expect: {bob: {battlefield: [Lotus Petal]}}
      - {move: [Captor], to: battlefield}
      - resolve: all
      - expect: {bob: {battlefield: 0}}
      - {move: [Captor], to: graveyard}
      - expect: {bob: {battlefield: [Lotus Petal]}}

  - name: an Aura on something that it can no longer enchant goes to the graveyard
    cites: [704.5m]
    given: {alice: {battlefield: [Gray Ogre, Hill Giant, {card: Red Halo, attached-to: Gray Ogre}, {card: Red Halo, attached-to: Hill Giant}], hand: [Bleach]}}
    steps:
      - {cast: Bleach, targets: [Gray Ogre]}
      - resolve: all
      - expect: {graveyard: [Bleach, Red Halo], objects: [{card: Red Halo, attached-to: Hill Giant}]}

  - name: an Equipment that becomes a creature becomes unattached
    cites: [704.5p]
    given: {alice: {battlefield: [Gray Ogre, {card: Wings, attached-to: Gray Ogre}], hand: [Golem March]}}
    steps:
      - {move: [Golem March], to: battlefield}
      - expect: {objects: [{card: Gray Ogre, lacks: flying}, {card: Wings, pt: 2/2}]}

  - name: a token ceases to exist in a hand, and cannot come back from exile
    cites: [704.5d, 111.8]
    given: {alice: {battlefield: [{token: 1/1 white Soldier creature}, {token: 2/2 black Zombie creature}, Gray Ogre], hand: [Blink Back, Unsummon All]}}
    steps:
      - {cast: Blink Back, targets: [Zombie]}
      - resolve: all
      - expect: {battlefield: [Soldier, Gray Ogre], exile: 0}
      - cast: Unsummon All
      - resolve: all
      - expect: {alice: {hand: [Gray Ogre]}}

  - name: opposite counters cancel, but a creature that dies at once still had them
    cites: [704.5q, 704.8]
    given: {alice: {battlefield: [{card: Tallyman, counters: {+1/+1: 2}}, {card: Craw Wurm, counters: {+1/+1: 1}}], hand: [2 Wither]}}
    steps:
      - {cast: Wither, targets: [Craw Wurm]}
      - {cast: Wither, targets: [Tallyman]}
      - resolve: all
      - expect: {alice: {life: 22}, objects: [{card: Craw Wurm, pt: 4/2, counters: {+1/+1: 0, -1/-1: 2}}]}

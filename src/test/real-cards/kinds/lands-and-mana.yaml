suite: Lands that enter, and what they make
scenarios:
  - name: a shock land under Blood Moon enters untapped for nothing
    cites: ["614.12", "305.7"]
    given:
      alice: {battlefield: [Blood Moon], hand: [Watery Grave]}
    steps:
      - play: Watery Grave
      - resolve: all
      - expect: {alice: {life: 20}, objects: [{card: Watery Grave, tapped: false, is: [Mountain], is-not: [Island]}]}

  - name: a bounce land under Blood Moon neither taps nor triggers
    cites: ["614.12"]
    given:
      alice: {battlefield: [Blood Moon, Forest], hand: [Gruul Turf]}
    steps:
      - play: Gruul Turf
      - resolve: all
      - expect: {alice: {hand: 0}, objects: [{card: Gruul Turf, tapped: false}]}

  - name: Vesuva under Blood Moon copies nothing
    cites: ["614.12"]
    given:
      alice: {battlefield: [Blood Moon, Forest], hand: [Vesuva]}
    steps:
      - play: Vesuva
      - resolve: all
      - expect: {objects: [{card: Vesuva, tapped: false, is: [Mountain]}]}

  - name: a creature under Humility enters without its counters
    cites: ["614.12"]
    given:
      alice: {battlefield: [Humility], hand: [Phantom Centaur, {card: Clone, as: k}]}
    steps:
      - {move: [Phantom Centaur, k], to: battlefield}
      - resolve: all
      - expect: {objects: [{card: Phantom Centaur, pt: 1/1}, {card: Clone, pt: 1/1}]}

  - name: Arixmethes gets its counters under Blood Moon
    cites: ["614.12"]
    given:
      alice: {battlefield: [Blood Moon], hand: ["Arixmethes, Slumbering Isle"]}
    steps:
      - {move: ["Arixmethes, Slumbering Isle"], to: battlefield}
      - resolve: all
      - expect: {objects: [{card: "Arixmethes, Slumbering Isle", counters: {slumber: 5}, tapped: true, is: [Mountain]}]}

  - name: a land that is bounced at once has been played
    cites: ["305.2"]
    given:
      alice: {hand: [Gruul Turf]}
    steps:
      - play: Gruul Turf
      - resolve: all
      - expect: {alice: {hand: 1}}
      - cannot: {play: Gruul Turf}

  - name: a land put onto the battlefield is not played
    cites: ["305.4"]
    given:
      alice: {hand: [Growth Spiral, 2 Swamp], battlefield: [Island, Forest]}
    steps:
      - {cast: Growth Spiral, answers: [{choose: Swamp}]}
      - resolve: all
      - can: {play: Swamp}

  - name: an extra land play is used up though its source is replaced by another
    cites: ["305.2"]
    given:
      alice: {battlefield: [{card: Exploration, as: one}], hand: [3 Swamp, {card: Exploration, as: two}]}
    steps:
      - play: Swamp
      - play: Swamp
      - {move: [one], to: graveyard}
      - {move: [two], to: battlefield}
      - cannot: {play: Swamp}

  - name: a land exiled instead of arriving has been played
    cites: ["305.2"]
    given:
      alice: {battlefield: [Rest in Peace], hand: [Lotus Vale, Swamp]}
    steps:
      - play: Lotus Vale
      - resolve: all
      - expect: {alice: {exile: [Lotus Vale]}}
      - cannot: {play: Swamp}

  - name: the back of a modal card uses the land play
    cites: ["712.12"]
    given:
      alice: {hand: [Bala Ged Recovery, Swamp]}
    steps:
      - {play: Bala Ged Recovery, face: Bala Ged Sanctuary}
      - cannot: {play: Swamp}

  - name: could produce follows a land type given for the turn
    cites: ["106.7"]
    given:
      alice: {battlefield: [Exotic Orchard, Tidal Warrior]}
      bob: {battlefield: [Forest]}
    steps:
      - {activate: Tidal Warrior, targets: [Forest]}
      - resolve: all
      - expect: {objects: [{card: Exotic Orchard, could-produce: U}]}
      - goto: {turn: 2, step: upkeep}
      - expect: {objects: [{card: Exotic Orchard, could-produce: G}]}

  - name: could produce follows Contamination
    cites: ["106.7"]
    given:
      alice: {battlefield: [Fellwar Stone]}
      bob: {battlefield: [Forest, Contamination]}
    steps:
      - expect: {objects: [{card: Fellwar Stone, could-produce: B}]}

  - name: mana from a land that copies a restricted one is unrestricted
    cites: ["106.7"]
    given:
      alice: {battlefield: [Exotic Orchard], hand: [Lightning Bolt]}
      bob: {battlefield: [Ancient Ziggurat]}
    steps:
      - {cast: Lightning Bolt, targets: [bob]}
      - resolve: all
      - expect: {bob: {life: 17}}

  - name: mana from Reflecting Pool beside a Workshop pays for anything
    cites: ["106.7"]
    given:
      alice: {battlefield: [Reflecting Pool, {card: Mishra's Workshop, tapped: true}, Mountain], hand: [Goblin Piker]}
    steps:
      - cast: Goblin Piker
      - resolve: all
      - expect: {alice: {battlefield: {Goblin Piker: 1}}}

  - name: Fellwar Stone takes no side effects with the colour
    cites: ["106.7"]
    given:
      alice: {battlefield: [Fellwar Stone]}
      bob: {battlefield: [Shivan Reef]}
    steps:
      - {tap: Fellwar Stone, mana: U}
      - expect: {alice: {life: 20, pool: U}}

  - name: an empty Cradle triggers no Manabarbs
    cites: [106.12a]
    given:
      alice: {battlefield: [Gaea's Cradle, Manabarbs, Forest]}
    steps:
      - tap: Gaea's Cradle
      - resolve: all
      - expect: {alice: {life: 20}}
      - tap: Forest
      - resolve: all
      - expect: {alice: {life: 19}}

  - name: a lone Reflecting Pool gets nothing from Mana Flare
    cites: [106.12a]
    given:
      alice: {battlefield: [Reflecting Pool, Mana Flare]}
    steps:
      - tap: Reflecting Pool
      - resolve: all
      - expect: {alice: {pool: none}}

  - name: an empty Cradle gets nothing from Mirari's Wake
    cites: [106.12a]
    given:
      alice: {battlefield: [Gaea's Cradle, Mirari's Wake]}
    steps:
      - tap: Gaea's Cradle
      - resolve: all
      - expect: {alice: {pool: none}}

  - name: a land tapped by an effect makes no bonus mana
    cites: [106.12a]
    given:
      alice: {battlefield: [Forest, {card: Wild Growth, attached-to: Forest}, Icy Manipulator, Wastes]}
    steps:
      - {activate: Icy Manipulator, targets: [Forest], pay: [Wastes]}
      - resolve: all
      - expect: {alice: {pool: none}}

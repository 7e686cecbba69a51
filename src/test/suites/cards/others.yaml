suite: The other built-in permanents and spells
scenarios:
  - name: Walking Ballista grows, shoots, and dies with its last counter
    cites: [602.2, 704.5f]
    given:
      alice: {pool: CCCC, battlefield: [{card: Walking Ballista, counters: {+1/+1: 1}}]}
      bob: {battlefield: [Grizzly Bears]}
    steps:
      - {activate: Walking Ballista, ability: "{4}"}
      - resolve: all
      - {activate: Walking Ballista, ability: deals 1 damage, targets: [Grizzly Bears]}
      - {activate: Walking Ballista, ability: deals 1 damage, targets: [Grizzly Bears]}
      - expect: {graveyard: [Walking Ballista]}
      - resolve: all
      - expect: {battlefield: 0}

  - name: Order of Whiteclay returns only your own small creatures
    cites: [601.2c]
    given:
      alice: {pool: WWW, battlefield: [{card: Order of Whiteclay, tapped: true}], graveyard: [Hill Giant, Gray Ogre, Forest]}
      bob: {graveyard: [Grizzly Bears]}
    steps:
      - cannot: {activate: Order of Whiteclay, targets: [Hill Giant]}
      - cannot: {activate: Order of Whiteclay, targets: [Forest]}
      - cannot: {activate: Order of Whiteclay, targets: [Grizzly Bears]}
      - can: {activate: Order of Whiteclay, targets: [Gray Ogre]}

  - name: Rest in Peace exiles the graveyards, and then nothing dies
    cites: [614.1a, 700.4]
    given:
      alice: {pool: WWR, battlefield: [Blood Artist], hand: [Rest in Peace, Lightning Bolt], graveyard: [Forest]}
      bob: {battlefield: [Thragtusk], graveyard: [Island]}
    steps:
      - {cast: Rest in Peace}
      - resolve: all
      - {cast: Lightning Bolt, targets: [Thragtusk]}
      - resolve: all
      - expect:
          graveyard: 0
          exile: [Forest, Island, Lightning Bolt, Thragtusk]
          triggered: {Blood Artist: 0}
          objects: [{card: Beast, of: bob, pt: 3/3, is: [green, token]}]

  - name: Horn of Greed draws for whoever plays the land
    cites: [305.1]
    given:
      alice: {hand: [Forest]}
      bob: {battlefield: [Horn of Greed]}
    steps:
      - play: Forest
      - resolve: all
      - expect: {alice: {hand: 1}, bob: {hand: 0}}

  - name: landfall ignores an opponent's land
    cites: [603.6a]
    given:
      alice: {hand: [Forest]}
      bob: {battlefield: [Lotus Cobra, Jaddi Offshoot, Retreat to Kazandu, Exploration]}
    steps:
      - play: Forest
      - expect: {stack: 0}

  - name: Farmer Cotton's Food is eaten for 3 life
    cites: [111.10b]
    given:
      alice: {battlefield: [Forest, 4 Plains], hand: [Farmer Cotton]}
    steps:
      - {cast: Farmer Cotton, x: 1}
      - resolve: all
      - activate: Food
      - resolve: all
      - expect: {alice: {life: 23, battlefield: {Food: 0}}, objects: [{card: Halfling, pt: 1/1, is: white}]}

  - name: Gala Greeters' Treasure arrives tapped
    cites: [111.10a]
    given:
      alice: {battlefield: [Gala Greeters], hand: [Ornithopter]}
      bob: {battlefield: [Gala Greeters]}
    steps:
      - cast: Ornithopter
      - {resolve: all, answers: [{mode: 2}]}
      - expect: {triggered: {Gala Greeters: 1}, objects: [{card: Treasure, tapped: true, could-produce: WUBRG}]}

  - name: Galadriel's third mode scries before it draws
    cites: [701.22a]
    given:
      alice: {battlefield: ["Galadriel, Light of Valinor"], hand: [Ornithopter], library: [Forest, Island, Swamp]}
    steps:
      - cast: Ornithopter
      - {resolve: all, answers: [{mode: 3}, {choose: [Forest]}]}
      - expect: {alice: {hand: [Island], library: {top: [Swamp, Forest]}}}

  - name: Demonic Pact comes due on the fourth upkeep
    cites: [700.2b, 104.3e]
    start: {step: untap}
    given:
      alice: {battlefield: [Demonic Pact]}
      bob: {battlefield: [Craw Wurm], hand: [3 Island]}
    steps:
      - {goto: main1, answers: [{mode: 2}]}
      - expect: {bob: {hand: 1, graveyard: 2}}
      - {goto: {turn: 3, step: main1}, answers: [{mode: 1}, {choose: Craw Wurm}]}
      - expect: {alice: {life: 24}, bob: {battlefield: 0}}
      - {goto: {turn: 5, step: main1}, answers: [{mode: 3}]}
      - expect: {alice: {hand: 4}}
      - goto: {turn: 7, step: main1}
      - expect: {alice: {lost: true}, bob: {won: true}}

  - name: Act of Treason's control and haste end with the turn
    cites: [514.2]
    given:
      alice: {pool: RRR, hand: [Act of Treason]}
      bob: {battlefield: [{card: Grizzly Bears, tapped: true}]}
    steps:
      - {cast: Act of Treason, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {objects: [{card: Grizzly Bears, of: alice, tapped: false, has: haste}]}
      - goto: {turn: 2, step: upkeep}
      - expect: {objects: [{card: Grizzly Bears, of: bob, lacks: haste}]}

  - name: Cloudshift keeps a stolen creature for good
    cites: [110.2a, 400.7]
    given:
      alice: {battlefield: [3 Mountain, Plains], hand: [Act of Treason, Cloudshift]}
      bob: {battlefield: [Grizzly Bears]}
    steps:
      - cannot: {cast: Cloudshift}
      - {cast: Act of Treason, targets: [Grizzly Bears], pay: [3 Mountain]}
      - resolve: all
      - {cast: Cloudshift, targets: [Grizzly Bears]}
      - goto: {turn: 2, step: upkeep}
      - expect: {objects: [{card: Grizzly Bears, of: alice}]}

  - name: Ashaya counts lands in every zone, and herself on the battlefield
    cites: [604.3, 613.4a]
    given:
      alice: {battlefield: [2 Forest, Grizzly Bears], graveyard: ["Ashaya, Soul of the Wild"]}
      bob: {battlefield: [Island]}
    steps:
      - expect: {objects: [{card: "Ashaya, Soul of the Wild", in: graveyard, pt: 2/2}]}
      - {move: ["Ashaya, Soul of the Wild"], to: battlefield}
      - expect: {objects: [{card: "Ashaya, Soul of the Wild", pt: 4/4}, {card: Grizzly Bears, could-produce: G}]}

  - name: Bonesplitter moves from one of your creatures to another
    cites: [702.6a]
    given:
      alice: {pool: C, battlefield: [Grizzly Bears, Ornithopter, {card: Bonesplitter, attached-to: Grizzly Bears}]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - expect: {objects: [{card: Grizzly Bears, pt: 4/2}]}
      - cannot: {activate: Bonesplitter, targets: [Gray Ogre]}
      - {activate: Bonesplitter, targets: [Ornithopter]}
      - resolve: all
      - expect: {objects: [{card: Grizzly Bears, pt: 2/2}, {card: Ornithopter, pt: 2/2}]}

  - name: Liquimetal Coating lasts for the turn
    cites: [205.1b]
    given:
      alice: {battlefield: [Liquimetal Coating, Forest]}
    steps:
      - {activate: Liquimetal Coating, targets: [Forest]}
      - resolve: all
      - expect: {objects: [{card: Forest, is: [artifact, land, Forest]}]}
      - goto: {turn: 2, step: upkeep}
      - expect: {objects: [{card: Forest, is-not: artifact}]}

  - name: Birthday Escape draws a card and makes a legend
    cites: [701.54a]
    given:
      alice: {pool: U, battlefield: [Grizzly Bears, Gray Ogre], hand: [Birthday Escape]}
    steps:
      - cast: Birthday Escape
      - {resolve: all, answers: [{choose: Gray Ogre}]}
      - expect: {alice: {hand: 1}, objects: [{card: Gray Ogre, is: legendary}, {card: Grizzly Bears, is-not: legendary}]}

  - name: Bala Ged Recovery returns a card of yours
    cites: [712.11b]
    given:
      alice: {pool: GGG, hand: [Bala Ged Recovery], graveyard: [Shock]}
      bob: {graveyard: [Island]}
    steps:
      - cannot: {cast: Bala Ged Recovery, targets: [Island]}
      - {cast: Bala Ged Recovery, targets: [Shock]}
      - resolve: all
      - expect: {alice: {hand: [Shock], graveyard: [Bala Ged Recovery]}}

  - name: the burn spells deal their damage, and Lava Spike not to creatures
    cites: [115.4]
    given:
      alice: {pool: RRR, hand: [Lava Spike, Shock, Lightning Bolt]}
      bob: {battlefield: [Craw Wurm, Forest]}
    steps:
      - cannot: {cast: Lava Spike, targets: [Craw Wurm]}
      - cannot: {cast: Shock, targets: [Forest]}
      - {cast: Lava Spike, targets: [bob]}
      - {cast: Shock, targets: [bob]}
      - {cast: Lightning Bolt, targets: [Craw Wurm]}
      - resolve: all
      - expect: {bob: {life: 15}, objects: [{card: Craw Wurm, damage: 3}]}

  - name: Wrath of God takes every creature and nothing else
    cites: [701.8a]
    given:
      alice: {pool: WWWW, battlefield: [Ornithopter, Bonesplitter], hand: [Wrath of God]}
      bob: {battlefield: [Dryad Arbor, Forest]}
    steps:
      - cast: Wrath of God
      - resolve: all
      - expect: {battlefield: [Bonesplitter, Forest]}

  - name: Adarkar Valkyrie cannot watch herself, and watches only for the turn
    cites: [603.7b]
    given:
      alice: {battlefield: [Adarkar Valkyrie, Grizzly Bears]}
    steps:
      - cannot: {activate: Adarkar Valkyrie, targets: [Adarkar Valkyrie]}
      - {activate: Adarkar Valkyrie, targets: [Grizzly Bears]}
      - goto: {turn: 2, step: upkeep}
      - {move: [Grizzly Bears], to: graveyard}
      - expect: {stack: 0}

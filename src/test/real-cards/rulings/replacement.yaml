suite: Replacing draws, deaths and entering
scenarios:
  - name: a draw that cannot happen is not dredged
    cites: [614.17c]
    given:
      alice: {battlefield: [Spirit of the Labyrinth, 2 Wastes, Island], hand: [Divination], graveyard: [Stinkweed Imp]}
    steps:
      - {cast: Divination, answers: [{may: no}]}
      - resolve: all
      - expect: {alice: {hand: [Wastes], graveyard: 2}}

  - name: a dredged draw leaves the one draw free
    cites: ["121.6"]
    given:
      alice: {battlefield: [Spirit of the Labyrinth, 2 Wastes, Island], hand: [Divination], graveyard: [Stinkweed Imp]}
    steps:
      - cast: Divination
      - resolve: all
      - expect: {alice: {hand: [Stinkweed Imp, Wastes]}}

  - name: Underrealm Lich does not draw from an empty library
    cites: ["614.11"]
    given:
      alice:
        battlefield: [Underrealm Lich, "Sheoldred, the Apocalypse", 2 Wastes, Island]
        hand: [Divination]
        library: [Grizzly Bears]
    steps:
      - cast: Divination
      - resolve: all
      - expect: {alice: {hand: [Grizzly Bears], life: 20, lost: false}}

  - name: Laboratory Maniac against Platinum Angel neither wins nor loses
    cites: ["614.11"]
    given:
      alice: {battlefield: [Laboratory Maniac, 2 Wastes, Island], hand: [Divination], library: []}
      bob: {battlefield: [Platinum Angel]}
    steps:
      - cast: Divination
      - resolve: all
      - expect: {alice: {lost: false}, bob: {lost: false}}

  - name: Hullbreacher spares only the first draw of the draw step
    cites: [614.1a]
    given:
      alice: {battlefield: [Howling Mine, Hullbreacher]}
    steps:
      - goto: {turn: 2, step: draw}
      - resolve: all
      - expect: {bob: {hand: 1}, alice: {battlefield: {Treasure: 1}}}

  - name: an exiled creature does not die for undying or Blood Artist
    cites: ["700.4"]
    given:
      alice: {battlefield: [Young Wolf, Blood Artist]}
      bob: {battlefield: [Leyline of the Void]}
    steps:
      - {move: [Young Wolf], to: graveyard}
      - resolve: all
      - expect: {alice: {exile: [Young Wolf]}, triggered: {Blood Artist: 0}}

  - name: a token dies under Leyline of the Void and not under Rest in Peace
    cites: ["111.1"]
    given:
      alice:
        battlefield: [Blood Artist, {card: Grizzly Bears, token: true}, {card: Hill Giant, token: true}]
        hand: [Rest in Peace]
      bob: {battlefield: [Leyline of the Void]}
    steps:
      - {move: [Grizzly Bears], to: graveyard}
      - resolve: all
      - expect: {triggered: {Blood Artist: 1}}
      - {move: [Rest in Peace], to: battlefield}
      - resolve: all
      - {move: [Hill Giant], to: graveyard}
      - resolve: all
      - expect: {triggered: {Blood Artist: 1}}

  - name: the owner picks between exile and shuffling
    cites: ["616.1"]
    given:
      alice: {battlefield: [Darksteel Colossus]}
      bob: {battlefield: [Rest in Peace]}
    steps:
      - {move: [Darksteel Colossus], to: graveyard, answers: [{replace: Darksteel Colossus}]}
      - resolve: all
      - expect: {alice: {library: 41}}

  - name: a Colossus without abilities dies
    cites: ["614.12"]
    given:
      alice: {battlefield: [Darksteel Colossus, Humility]}
    steps:
      - {move: [Darksteel Colossus], to: graveyard}
      - resolve: all
      - expect: {alice: {graveyard: [Darksteel Colossus]}}

  - name: a milled Colossus is shuffled back
    cites: [113.6b]
    given:
      alice: {hand: [Tome Scour], library: [Darksteel Colossus, 9 Forest], battlefield: [Island]}
    steps:
      - {cast: Tome Scour, targets: [alice]}
      - resolve: all
      - expect: {alice: {library: 6, graveyard: {Darksteel Colossus: 0}}}

  - name: a replacement that enters with a creature does not apply to it
    cites: ["614.12"]
    given:
      alice: {hand: ["Grumgully, the Generous", Grizzly Bears]}
    steps:
      - {move: ["Grumgully, the Generous", Grizzly Bears], to: battlefield}
      - resolve: all
      - expect: {objects: [{card: Grizzly Bears, pt: 2/2}]}

  - name: persist with Grumgully leaves no counter
    cites: [704.5q]
    given:
      alice: {battlefield: ["Grumgully, the Generous", Kitchen Finks]}
    steps:
      - {move: [Kitchen Finks], to: graveyard}
      - resolve: all
      - {move: [Kitchen Finks], to: graveyard}
      - resolve: all
      - expect: {alice: {life: 24}, objects: [{card: Kitchen Finks, pt: 3/2}]}

  - name: undying sees the counter that was about to cancel
    cites: ["704.8"]
    given:
      alice: {battlefield: [{card: Young Wolf, counters: {+1/+1: 1}}], hand: [Grim Affliction, Scar]}
      bob: {hand: [Splendid Agony], battlefield: [2 Wastes, Swamp]}
    steps:
      - {cast: Splendid Agony, targets: [{target: Young Wolf, amount: 2}], by: bob}
      - resolve: all
      - expect: {alice: {graveyard: [Young Wolf]}}

  - name: riot twice gives two choices
    cites: [702.136b]
    given:
      alice: {battlefield: [Rhythm of the Wild], hand: [Zhur-Taa Goblin]}
    steps:
      - {move: [Zhur-Taa Goblin], to: battlefield, answers: [{may: yes}, {may: yes}]}
      - resolve: all
      - expect: {objects: [{card: Zhur-Taa Goblin, pt: 4/4}]}

  - name: Aura returning with its would-be host cannot enchant it
    cites: [303.4f]
    given:
      alice:
        battlefield: [Grizzly Bears, {card: Rancor, as: r, attached-to: Grizzly Bears}, {card: Holy Strength, attached-to: Grizzly Bears}, 3 Wastes, Plains]
        hand: [Faith's Reward]
    steps:
      - {move: [Grizzly Bears], to: graveyard}
      - resolve: all
      - cast: Faith's Reward
      - resolve: all
      - expect: {alice: {battlefield: {Grizzly Bears: 1}, graveyard: {Holy Strength: 1}}}

  - name: setting a life total is a gain that is doubled
    cites: ["119.5"]
    given:
      alice: {battlefield: [Boon Reflection, 7 Wastes, 2 Plains], hand: [Blessed Wind], life: 15}
    steps:
      - {cast: Blessed Wind, targets: [alice]}
      - resolve: all
      - expect: {alice: {life: 25}}

  - name: Fumigate counts only what was destroyed, exiled or not
    cites: [701.8b]
    given:
      alice:
        battlefield: [Rest in Peace, Darksteel Myr, Grizzly Bears, {card: Hill Giant, token: true}, 3 Wastes, 2 Plains]
        hand: [Fumigate]
    steps:
      - cast: Fumigate
      - resolve: all
      - expect: {alice: {life: 22}}

  - name: Swords gains life for an exiled commander and for a token
    cites: [608.2h]
    given:
      alice: {hand: [2 Swords to Plowshares], battlefield: [2 Plains]}
      bob: {battlefield: [{card: "Isamaru, Hound of Konda", commander: true}, {card: Hill Giant, token: true}]}
    steps:
      - {cast: Swords to Plowshares, targets: ["Isamaru, Hound of Konda"]}
      - resolve: all
      - {cast: Swords to Plowshares, targets: [Hill Giant]}
      - resolve: all
      - expect: {bob: {life: 25, command: ["Isamaru, Hound of Konda"]}}

  - name: Academy Rector needs to be exiled
    cites: ["118.12"]
    given:
      alice: {battlefield: [Academy Rector], library: [Glorious Anthem, Forest]}
    steps:
      - {move: [Academy Rector], to: graveyard}
      - {move: [Academy Rector], to: hand}
      - resolve: all
      - expect: {alice: {battlefield: 0}}

  - name: Blind Obedience taps a Clone of a land's animated form only if it is a creature
    cites: ["614.12"]
    given:
      alice: {battlefield: [Mutavault, Wastes], hand: [{card: Clone, as: k}]}
      bob: {battlefield: [Blind Obedience]}
    steps:
      - {activate: Mutavault, pay: [Wastes]}
      - resolve: all
      - {move: [k], to: battlefield}
      - resolve: all
      - expect: {objects: [{card: k, tapped: false, is-not: [creature]}]}

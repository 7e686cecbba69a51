suite: Last known information, and looking back
scenarios:
  - name: a creature that dies as a copy has the copy's dies trigger
    cites: [603.10a]
    given:
      alice: {battlefield: [Thragtusk, 3 Wastes, Island], hand: [{card: Clone, as: k}]}
    steps:
      - cast: k
      - resolve: all
      - {move: [k], to: graveyard}
      - resolve: all
      - expect: {alice: {battlefield: {Beast: 1}}}

  - name: an animated land that dies is a creature dying
    cites: [603.10a]
    given:
      alice: {battlefield: [Mutavault, Blood Artist, Wastes]}
    steps:
      - {activate: Mutavault, pay: [Wastes]}
      - resolve: all
      - {move: [Mutavault], to: graveyard}
      - resolve: all
      - expect: {triggered: {Blood Artist: 1}}

  - name: a creature card put into a graveyard is judged in the graveyard
    cites: [603.6c]
    given:
      alice: {battlefield: [Mutavault, Soulcipher Board, Grizzly Bears, Wastes]}
    steps:
      - {activate: Mutavault, pay: [Wastes]}
      - resolve: all
      - {move: [Mutavault], to: graveyard}
      - resolve: all
      - expect: {triggered: {Soulcipher Board: 0}}
      - {move: [Grizzly Bears], to: graveyard}
      - resolve: all
      - expect: {triggered: {Soulcipher Board: 1}}

  - name: an Equipment that dies with its bearer still triggers
    cites: [603.10a]
    given:
      alice: {battlefield: [Grizzly Bears, {card: Skullclamp, attached-to: Grizzly Bears}]}
    steps:
      - {move: [Grizzly Bears, Skullclamp], to: graveyard}
      - resolve: all
      - expect: {alice: {hand: 2}}

  - name: an Aura that is destroyed with its creature returns by its own ability
    cites: [603.10a]
    given:
      alice:
        battlefield: [Grizzly Bears, {card: Rancor, attached-to: Grizzly Bears}, {card: Angelic Destiny, attached-to: Grizzly Bears}]
    steps:
      - {move: [Grizzly Bears, Rancor, Angelic Destiny], to: graveyard}
      - resolve: all
      - expect: {alice: {hand: {Rancor: 1}}}

  - name: Angelic Destiny returns after its creature dies
    cites: [400.7f]
    given:
      alice: {battlefield: [Grizzly Bears, {card: Angelic Destiny, attached-to: Grizzly Bears}]}
    steps:
      - {move: [Grizzly Bears], to: graveyard}
      - resolve: all
      - expect: {alice: {hand: [Angelic Destiny]}}

  - name: a lord that dies with a creature still counts for its power
    cites: [608.2h]
    given:
      alice: {battlefield: [Conclave Mentor, Benalish Marshal]}
    steps:
      - {move: [Conclave Mentor, Benalish Marshal], to: graveyard}
      - resolve: all
      - expect: {alice: {life: 23}}

  - name: a creature that dies of its lord's death is measured without it
    cites: ["704.3"]
    given:
      alice: {battlefield: [{card: Conclave Mentor, damage: 2}, Benalish Marshal]}
    steps:
      - {move: [Benalish Marshal], to: graveyard}
      - resolve: all
      - expect: {alice: {life: 22}}

  - name: Swords reads negative power as nothing
    cites: [107.1b]
    given:
      alice: {hand: [Swords to Plowshares, Hydrosurge], battlefield: [Plains, Island]}
      bob: {battlefield: [Grizzly Bears]}
    steps:
      - {cast: Hydrosurge, targets: [Grizzly Bears]}
      - resolve: all
      - {cast: Swords to Plowshares, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {bob: {life: 20}}

  - name: Lightning Helix gains nothing if its target is gone
    cites: [608.2b]
    given:
      alice: {hand: [Lightning Helix], battlefield: [Plains, Mountain]}
      bob: {battlefield: [Grizzly Bears]}
    steps:
      - {cast: Lightning Helix, targets: [Grizzly Bears]}
      - {move: [Grizzly Bears], to: graveyard}
      - resolve: all
      - expect: {alice: {life: 20}}

  - name: Tarmogoyf survives the Bolt that grows it
    cites: ["704.3"]
    given:
      alice: {hand: [Lightning Bolt], graveyard: [Forest, Divination], battlefield: [Mountain]}
      bob: {battlefield: [Tarmogoyf]}
    steps:
      - {cast: Lightning Bolt, targets: [Tarmogoyf]}
      - resolve: all
      - expect: {objects: [{card: Tarmogoyf, pt: 3/4, damage: 3}]}

  - name: Fling uses the size that Tarmogoyf had on the battlefield
    cites: [608.2h]
    given:
      alice: {battlefield: [Tarmogoyf, Wastes, Mountain], hand: [Fling], graveyard: [Forest]}
    steps:
      - {cast: Fling, targets: [bob]}
      - resolve: all
      - expect: {bob: {life: 19}}

  - name: an Explosives that was sacrificed remembers its counters
    cites: [608.2h]
    given:
      alice: {battlefield: [{card: Engineered Explosives, counters: {charge: 2}}, 2 Wastes]}
      bob: {battlefield: [Grizzly Bears, Llanowar Elves, {card: Hill Giant, token: true}]}
    steps:
      - activate: Engineered Explosives
      - resolve: all
      - expect: {bob: {graveyard: [Grizzly Bears]}}

  - name: Aether Vial counts its counters as it resolves, or as it last had them
    cites: [608.2h]
    given:
      alice: {battlefield: [{card: Aether Vial, counters: {charge: 2}}], hand: [Grizzly Bears, Llanowar Elves]}
    steps:
      - activate: Aether Vial
      - {move: [Aether Vial], to: graveyard}
      - resolve: all
      - expect: {alice: {battlefield: [Grizzly Bears]}}

  - name: a stolen source's ability stays with who activated it
    cites: ["113.8"]
    given:
      alice: {battlefield: [Vampire Nighthawk, Prodigal Pyromancer, {card: Basilisk Collar, attached-to: Prodigal Pyromancer}]}
    steps:
      - {activate: Prodigal Pyromancer, targets: [bob]}
      - {give: Prodigal Pyromancer, to: bob}
      - resolve: all
      - expect: {bob: {life: 20}, alice: {life: 20}}

  - name: an ability uses the colour that its source has now
    cites: [608.2b]
    given:
      alice: {battlefield: [Prodigal Pyromancer, Island], hand: [Cerulean Wisps]}
      bob: {battlefield: [Llanowar Elves, Plains], hand: [Gods Willing]}
    steps:
      - {activate: Prodigal Pyromancer, targets: [Llanowar Elves]}
      - {cast: Gods Willing, targets: [Llanowar Elves], by: bob, answers: [{choose: red}]}
      - resolve: 1
      - {cast: Cerulean Wisps, targets: [Prodigal Pyromancer]}
      - resolve: all
      - expect: {bob: {graveyard: {Llanowar Elves: 1}}}

  - name: morbid sees a token that died
    cites: ["700.4"]
    given:
      alice: {battlefield: [{card: Grizzly Bears, token: true}, Swamp], hand: [Tragic Slip]}
      bob: {battlefield: [Craw Wurm]}
    steps:
      - {move: [Grizzly Bears], to: graveyard}
      - resolve: all
      - {cast: Tragic Slip, targets: [Craw Wurm]}
      - resolve: all
      - expect: {bob: {graveyard: [Craw Wurm]}}

  - name: Reveillark may return what died with it
    cites: [603.3d]
    given:
      alice: {battlefield: [Reveillark, Grizzly Bears, Hill Giant, Glorious Anthem]}
    steps:
      - {move: [Reveillark, Grizzly Bears, Hill Giant], to: graveyard}
      - resolve: all
      - expect: {alice: {battlefield: {Grizzly Bears: 1}, graveyard: {Hill Giant: 1}}}

  - name: Body Double of Reveillark may return itself
    cites: [603.10a]
    given:
      alice: {graveyard: [Reveillark], hand: [{card: Body Double, as: d}]}
    steps:
      - {move: [d], to: battlefield}
      - resolve: all
      - {move: [d], to: graveyard}
      - resolve: 1
      - expect: {alice: {battlefield: {Reveillark: 1}}}

  - name: Worldgorger Dragon's Aura cannot go back on what returns with it
    cites: [303.4f]
    given:
      alice: {battlefield: [Grizzly Bears, {card: Holy Strength, attached-to: Grizzly Bears}], hand: [Worldgorger Dragon]}
    steps:
      - {move: [Worldgorger Dragon], to: battlefield}
      - resolve: all
      - {move: [Worldgorger Dragon], to: graveyard}
      - resolve: all
      - expect: {alice: {exile: [Holy Strength], battlefield: [Grizzly Bears]}}

  - name: Detention Sphere takes tokens of the name, not faces that are down
    cites: ["201.2"]
    given:
      alice: {hand: [Detention Sphere]}
      bob: {battlefield: [Grizzly Bears, {card: Grizzly Bears, token: true}, Hill Giant]}
    steps:
      - {move: [Detention Sphere], to: battlefield, answers: [{choose: Grizzly Bears}]}
      - resolve: all
      - {move: [Detention Sphere], to: graveyard}
      - resolve: all
      - expect: {bob: {battlefield: [Grizzly Bears, Hill Giant]}}

  - name: a Grave Pact that goes with the creatures still triggers for each
    cites: [603.10a]
    given:
      alice: {battlefield: [Grave Pact, 2 Grizzly Bears]}
      bob: {battlefield: [3 Hill Giant]}
    steps:
      - {move: [Grave Pact, Grizzly Bears, Grizzly Bears], to: graveyard}
      - resolve: all
      - expect: {bob: {battlefield: 1}}

  - name: a creature that an opponent's sweeper shrinks is seen by Massacre Wurm
    cites: ["704.3"]
    given:
      alice: {hand: [Massacre Wurm]}
      bob: {battlefield: [Grizzly Bears, Hill Giant, Benalish Marshal]}
    steps:
      - {move: [Massacre Wurm], to: battlefield}
      - resolve: all
      - expect: {bob: {life: 20}}
      - {move: [Benalish Marshal], to: graveyard}
      - resolve: all
      - expect: {bob: {life: 16}}

  - name: Sun Titan's Aura needs no target
    cites: [303.4f]
    given:
      alice: {hand: [Sun Titan], graveyard: [Pacifism]}
      bob: {battlefield: [Gladecover Scout]}
    steps:
      - {move: [Sun Titan], to: battlefield, answers: [{choose: Pacifism}, {choose: Gladecover Scout}]}
      - resolve: all
      - expect: {objects: [{card: Pacifism, attached-to: Gladecover Scout}]}

  - name: a Faerie enchantment counts for a Sprite
    cites: ["308.2"]
    given:
      alice: {hand: [Grizzly Bears], battlefield: [Wastes, Forest]}
      bob: {battlefield: [Bitterblossom, Wastes, Island], hand: [Spellstutter Sprite]}
    steps:
      - cast: Grizzly Bears
      - {cast: Spellstutter Sprite, by: bob}
      - resolve: all
      - expect: {alice: {graveyard: [Grizzly Bears]}}

  - name: a Saga that is doubled reads two chapters at once
    cites: [714.2b]
    given:
      alice: {battlefield: [Doubling Season, Wastes, 2 Plains], hand: [History of Benalia]}
    steps:
      - cast: History of Benalia
      - resolve: all
      - expect: {alice: {battlefield: {Knight: 4}}, objects: [{card: History of Benalia, counters: {lore: 2}}]}

  - name: a face-down creature that leaves has no dies trigger
    cites: ["708.2"]
    given:
      alice: {hand: [Soul Summons], library: [{card: Doomed Traveler, as: d}, Forest], battlefield: [Wastes, Plains]}
    steps:
      - cast: Soul Summons
      - resolve: all
      - {move: [d], to: graveyard}
      - resolve: all
      - expect: {alice: {battlefield: {Spirit: 0}}}

  - name: a manifested Clone turned up copies nothing
    cites: ["708.8"]
    given:
      alice:
        battlefield: [Grizzly Bears, 4 Wastes, Plains, Island]
        hand: [Soul Summons]
        library: [{card: Clone, as: k}, Forest]
    steps:
      - {cast: Soul Summons, pay: [Wastes, Plains]}
      - resolve: all
      - activate: k
      - resolve: all
      - expect: {alice: {graveyard: {Clone: 1}}}

  - name: a face-down creature that becomes a copy stays a 2/2 and has the copy's morph
    cites: ["708.10"]
    given:
      alice:
        battlefield: [Exalted Angel, 4 Wastes, 3 Plains, Island, Forest]
        hand: [Soul Summons, Cytoshape]
        library: [{card: Grizzly Bears, as: g}, Forest]
    steps:
      - {cast: Soul Summons, pay: [Wastes, Plains]}
      - resolve: all
      - {cast: Cytoshape, targets: [g], pay: [Wastes, Forest, Island], answers: [{choose: Exalted Angel}]}
      - resolve: all
      - expect: {objects: [{card: g, pt: 2/2}]}
      - {activate: g, ability: morph}
      - resolve: all
      - expect: {objects: [{card: g, pt: 4/5}]}

  - name: a double-faced card that is a copy transforms underneath
    cites: ["712.9"]
    given:
      alice:
        battlefield: [{card: Huntmaster of the Fells, as: h}, Elite Vanguard, 2 Wastes, Island, 2 Forest]
        hand: [Cytoshape, Moonmist]
    steps:
      - {cast: Cytoshape, targets: [h], answers: [{choose: Elite Vanguard}]}
      - resolve: all
      - cast: Moonmist
      - resolve: all
      - expect: {objects: [{card: h, pt: 2/1}]}
      - goto: {turn: 2, step: upkeep}
      - expect: {objects: [{card: h, pt: 4/4}]}

  - name: a modal card that is blinked comes back on its front, or not at all
    cites: ["712.14"]
    given:
      alice: {battlefield: [{card: Bala Ged Recovery, face: Bala Ged Sanctuary}], hand: [Flickerwisp]}
    steps:
      - {move: [Flickerwisp], to: battlefield}
      - resolve: all
      - goto: end
      - resolve: all
      - expect: {alice: {exile: 1}}

  - name: Gideon's emblem works again with another Gideon
    cites: ["114.4"]
    given:
      alice: {battlefield: [Gideon of the Trials], life: 3}
      bob: {hand: [Lightning Bolt], battlefield: [Mountain]}
    steps:
      - {activate: Gideon of the Trials, ability: emblem}
      - resolve: all
      - {cast: Lightning Bolt, targets: [alice], by: bob}
      - resolve: all
      - expect: {alice: {lost: false}}
      - {move: [Gideon of the Trials], to: graveyard}
      - expect: {alice: {lost: true}}

  - name: a player at no life may pay none
    cites: ["119.4"]
    given:
      alice: {battlefield: [Platinum Angel, "Erebos, God of the Dead", Wastes, Swamp], life: 1}
    steps:
      - cannot: {activate: "Erebos, God of the Dead"}

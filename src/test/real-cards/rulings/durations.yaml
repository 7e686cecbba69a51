suite: Delayed triggers, durations and phasing
scenarios:
  - name: Banishing Light that has left exiles nothing
    cites: [610.3a]
    given:
      alice: {hand: [Banishing Light]}
      bob: {battlefield: [Grizzly Bears]}
    steps:
      - {move: [Banishing Light], to: battlefield}
      - {move: [Banishing Light], to: graveyard}
      - resolve: all
      - expect: {bob: {battlefield: [Grizzly Bears]}}

  - name: Oblivion Ring that has left exiles for good
    cites: [603.6c]
    given:
      alice: {hand: [Oblivion Ring]}
      bob: {battlefield: [Grizzly Bears]}
    steps:
      - {move: [Oblivion Ring], to: battlefield}
      - {move: [Oblivion Ring], to: graveyard}
      - resolve: all
      - expect: {bob: {exile: [Grizzly Bears]}}

  - name: a Clone that returns cannot copy its jailer
    cites: ["610.3"]
    given:
      alice: {hand: [Banisher Priest]}
      bob: {battlefield: [Grizzly Bears], hand: [{card: Clone, as: k}]}
    steps:
      - {move: [k], to: battlefield, answers: [{choose: Grizzly Bears}]}
      - resolve: all
      - {move: [Banisher Priest], to: battlefield, answers: [{choose: k}]}
      - resolve: all
      - {move: [Banisher Priest], to: graveyard, answers: [{choose: Banisher Priest, refused: true}, {choose: Grizzly Bears}]}
      - resolve: all
      - expect: {bob: {battlefield: {Grizzly Bears: 2}}}

  - name: a creature that returns from a wipe's victim is not hit by the wipe
    cites: ["610.3"]
    given:
      alice: {hand: [Banisher Priest, Wrath of God], battlefield: [2 Wastes, 2 Plains]}
      bob: {battlefield: [Grizzly Bears]}
    steps:
      - {move: [Banisher Priest], to: battlefield}
      - resolve: all
      - cast: Wrath of God
      - resolve: all
      - expect: {bob: {battlefield: [Grizzly Bears]}}

  - name: Flickerwisp in the end step returns its card a turn later
    cites: ["603.7"]
    given:
      alice: {hand: [Flickerwisp]}
      bob: {battlefield: [Grizzly Bears]}
    steps:
      - goto: end
      - {move: [Flickerwisp], to: battlefield}
      - resolve: all
      - goto: {turn: 2, step: main2}
      - expect: {bob: {exile: [Grizzly Bears]}}
      - goto: end
      - resolve: all
      - expect: {bob: {battlefield: [Grizzly Bears]}}

  - name: ending the turn with the trigger on the stack keeps the creature
    cites: [724.1b]
    given:
      alice: {battlefield: [Sneak Attack, Sundial of the Infinite, Wastes, Mountain], hand: [Craw Wurm]}
    steps:
      - {activate: Sneak Attack, pay: [Mountain]}
      - resolve: all
      - goto: end
      - activate: Sundial of the Infinite
      - resolve: all
      - goto: {turn: 2, step: end}
      - resolve: all
      - expect: {alice: {battlefield: {Craw Wurm: 1}}}

  - name: ending the turn before the end step only puts the trigger off
    cites: [724.1d]
    given:
      alice: {battlefield: [Sneak Attack, Sundial of the Infinite, Wastes, Mountain], hand: [Craw Wurm]}
    steps:
      - {activate: Sneak Attack, pay: [Mountain]}
      - resolve: all
      - activate: Sundial of the Infinite
      - resolve: all
      - goto: {turn: 2, step: main1}
      - expect: {alice: {battlefield: {Craw Wurm: 1}}}
      - goto: end
      - resolve: all
      - expect: {alice: {graveyard: [Craw Wurm]}}

  - name: Day's Undoing drops the triggers of its draws and is exiled
    cites: [724.1a]
    given:
      alice: {hand: [Day's Undoing], battlefield: [2 Wastes, Island]}
      bob: {battlefield: ["Sheoldred, the Apocalypse"]}
    steps:
      - cast: Day's Undoing
      - resolve: all
      - expect: {alice: {life: 20, exile: [Day's Undoing]}, bob: {life: 20}}

  - name: a phased-out creature misses its delayed sacrifice for good
    cites: [702.26b]
    given:
      alice: {battlefield: [Sneak Attack, Wastes, Island, Mountain], hand: [Craw Wurm, Reality Ripple]}
    steps:
      - {activate: Sneak Attack, pay: [Mountain], answers: [{choose: Craw Wurm}]}
      - resolve: all
      - {cast: Reality Ripple, targets: [Craw Wurm]}
      - resolve: all
      - goto: {turn: 3, step: end}
      - resolve: all
      - expect: {alice: {battlefield: {Craw Wurm: 1}}}

  - name: a token phases back in with its Aura
    cites: [702.26g]
    given:
      alice:
        battlefield: [{card: Grizzly Bears, token: true}, {card: Rancor, attached-to: Grizzly Bears}, Wastes, Island]
        hand: [Reality Ripple]
    steps:
      - {cast: Reality Ripple, targets: [Grizzly Bears]}
      - resolve: all
      - goto: {turn: 3, step: upkeep}
      - expect: {objects: [{card: Grizzly Bears, pt: 4/2}]}

  - name: phasing out ends a Sower's hold
    cites: [702.26f]
    given:
      alice: {hand: [Sower of Temptation, Reality Ripple], battlefield: [Wastes, Island]}
      bob: {battlefield: [Grizzly Bears]}
    steps:
      - {move: [Sower of Temptation], to: battlefield, answers: [{choose: Grizzly Bears}]}
      - resolve: all
      - {cast: Reality Ripple, targets: [Sower of Temptation]}
      - resolve: all
      - goto: {turn: 3, step: upkeep}
      - expect: {bob: {battlefield: [Grizzly Bears]}}

  - name: a borrowed creature phases in on the borrower's turn under its owner
    cites: [702.26d]
    given:
      alice: {hand: [Act of Treason, Reality Ripple], battlefield: [3 Wastes, Island, Mountain]}
      bob: {battlefield: [Grizzly Bears]}
    steps:
      - {cast: Act of Treason, targets: [Grizzly Bears]}
      - resolve: all
      - {cast: Reality Ripple, targets: [Grizzly Bears]}
      - resolve: all
      - goto: {turn: 2, step: upkeep}
      - expect: {battlefield: {Grizzly Bears: 0}}
      - goto: {turn: 3, step: upkeep}
      - expect: {bob: {battlefield: [Grizzly Bears]}}

  - name: Avacyn transforms once for two deaths
    cites: [701.27f]
    given:
      alice: {battlefield: [Archangel Avacyn, 2 Grizzly Bears]}
    steps:
      - {move: [Grizzly Bears, Grizzly Bears], to: graveyard}
      - resolve: all
      - goto: {turn: 2, step: upkeep}
      - resolve: all
      - expect: {bob: {life: 17}, objects: [{card: "Avacyn, the Purifier", pt: 6/5}]}

  - name: Thing in the Ice transforms once for two triggers
    cites: [701.27f]
    given:
      alice: {battlefield: [{card: Thing in the Ice, counters: {ice: 1}}, 2 Mountain], hand: [2 Lightning Bolt]}
    steps:
      - {cast: Lightning Bolt, targets: [bob]}
      - {cast: Lightning Bolt, targets: [bob]}
      - resolve: all
      - expect: {objects: [{card: Awoken Horror, pt: 7/8}]}

  - name: Liliana makes one Zombie for two deaths
    cites: ["400.7"]
    given:
      alice: {battlefield: ["Liliana, Heretical Healer", 2 Grizzly Bears]}
    steps:
      - {move: [Grizzly Bears, Grizzly Bears], to: graveyard}
      - resolve: all
      - expect: {alice: {battlefield: {Zombie: 1}}, objects: [{card: "Liliana, Defiant Necromancer", counters: {loyalty: 3}}]}

  - name: a Clone of a Saga that returns transformed stays in exile
    cites: [712.14a]
    given:
      alice:
        battlefield: [{card: Fable of the Mirror-Breaker, counters: {lore: 1}}, 2 Wastes, Island]
        hand: [{card: Copy Enchantment, as: k}]
    steps:
      - cast: k
      - resolve: all
      - {move: [Fable of the Mirror-Breaker], to: graveyard}
      - resolve: all
      - goto: {turn: 3, step: main1}
      - resolve: all
      - goto: {turn: 5, step: main1}
      - resolve: all
      - expect: {alice: {exile: [Copy Enchantment]}}

  - name: Garruk has used his ability for the turn after he transforms
    cites: ["606.3"]
    given:
      alice: {battlefield: [Garruk Relentless]}
      bob: {battlefield: [Grizzly Bears]}
    steps:
      - {activate: Garruk Relentless, targets: [Grizzly Bears], ability: deals 3}
      - resolve: all
      - expect: {objects: [{card: "Garruk, the Veil-Cursed", counters: {loyalty: 1}}]}
      - cannot: {activate: "Garruk, the Veil-Cursed"}

  - name: Sorin's bonus misses creatures that come later and lasts through the next turn
    cites: [611.2c]
    given:
      alice: {battlefield: ["Sorin, Solemn Visitor", Grizzly Bears], hand: [Hill Giant]}
    steps:
      - {activate: "Sorin, Solemn Visitor", ability: "+1"}
      - resolve: all
      - {move: [Hill Giant], to: battlefield}
      - goto: {turn: 2, step: end}
      - expect: {objects: [{card: Grizzly Bears, pt: 3/2}, {card: Hill Giant, pt: 3/3}]}
      - goto: {turn: 3, step: upkeep}
      - expect: {objects: [{card: Grizzly Bears, pt: 2/2}]}

  - name: Vines of Vastwood on an opponent's creature keeps them off it
    cites: ["109.5"]
    given:
      alice: {hand: [Vines of Vastwood, Lightning Bolt], battlefield: [Mountain, Forest]}
      bob: {battlefield: [Grizzly Bears, Forest], hand: [Giant Growth]}
    steps:
      - {cast: Vines of Vastwood, targets: [Grizzly Bears]}
      - resolve: all
      - cannot: {cast: Giant Growth, targets: [Grizzly Bears], by: bob}
      - can: {cast: Lightning Bolt, targets: [Grizzly Bears]}

  - name: a Ravine activated twice grows twice
    cites: [113.2c]
    given:
      alice: {battlefield: [Raging Ravine, 4 Wastes, 2 Mountain, 2 Forest]}
    steps:
      - {activate: Raging Ravine, pay: [2 Wastes, Mountain, Forest]}
      - resolve: all
      - {activate: Raging Ravine, pay: [2 Wastes, Mountain, Forest]}
      - resolve: all
      - attack: [Raging Ravine]
      - resolve: all
      - expect: {objects: [{card: Raging Ravine, pt: 5/5}]}

  - name: Enduring Curiosity comes back once
    cites: ["603.4"]
    given:
      alice: {battlefield: [Enduring Curiosity, Soul Warden]}
    steps:
      - {move: [Enduring Curiosity], to: graveyard}
      - resolve: all
      - expect: {alice: {life: 20}, objects: [{card: Enduring Curiosity, is-not: [creature]}]}
      - {move: [Enduring Curiosity], to: graveyard}
      - resolve: all
      - expect: {alice: {graveyard: [Enduring Curiosity]}}

  - name: Gift of Immortality stays if its creature has left again
    cites: [303.4i]
    given:
      alice: {battlefield: [Grizzly Bears, Hill Giant, {card: Gift of Immortality, attached-to: Grizzly Bears}]}
    steps:
      - {move: [Grizzly Bears], to: graveyard}
      - resolve: all
      - {move: [Grizzly Bears], to: graveyard}
      - resolve: all
      - goto: end
      - resolve: all
      - expect: {alice: {graveyard: [Grizzly Bears, Gift of Immortality]}}

  - name: Massacre Girl's chain goes on without her
    cites: ["603.7"]
    given:
      alice: {hand: [Massacre Girl]}
      bob: {battlefield: [Llanowar Elves, Grizzly Bears, Hill Giant, Wall of Stone]}
    steps:
      - {move: [Massacre Girl], to: battlefield}
      - {move: [Massacre Girl], to: graveyard}
      - resolve: all
      - expect: {bob: {battlefield: [Wall of Stone]}, objects: [{card: Wall of Stone, pt: -4/4}]}

  - name: Wound Reflections add up
    cites: [608.2h]
    given:
      alice: {battlefield: [2 Wound Reflection, Mountain], hand: [Shock]}
    steps:
      - {cast: Shock, targets: [bob]}
      - resolve: all
      - goto: end
      - resolve: all
      - expect: {bob: {life: 12}}

  - name: a champion that left before its trigger exiles for good
    cites: [702.72a]
    given:
      alice: {battlefield: [Grizzly Bears], hand: [Changeling Hero]}
    steps:
      - {move: [Changeling Hero], to: battlefield}
      - {move: [Changeling Hero], to: graveyard}
      - resolve: all
      - expect: {alice: {exile: [Grizzly Bears]}}

  - name: Ashcloud Phoenix that dies face down stays dead
    cites: ["708.2"]
    given:
      alice: {battlefield: [{card: Ashcloud Phoenix, as: p}]}
    steps:
      - {move: [p], to: graveyard}
      - resolve: all
      - expect: {objects: [{card: p, pt: 2/2}]}
      - {move: [p], to: graveyard}
      - resolve: all
      - expect: {alice: {graveyard: [Ashcloud Phoenix]}}

  - name: a manifested sorcery that is blinked stays in exile
    cites: [400.4a]
    given:
      alice: {hand: [Soul Summons, Cloudshift], library: [{card: Divination, as: d}, Forest], battlefield: [Wastes, 2 Plains]}
    steps:
      - cast: Soul Summons
      - resolve: all
      - {cast: Cloudshift, targets: [d]}
      - resolve: all
      - expect: {alice: {exile: [Divination]}}

  - name: Bile Blight on a face-down creature hits no other
    cites: [201.2a]
    given:
      alice:
        hand: [2 Soul Summons, Bile Blight]
        library: [{card: Grizzly Bears, as: one}, {card: Grizzly Bears, as: two}, Forest]
        battlefield: [2 Wastes, 2 Plains, 2 Swamp]
    steps:
      - cast: Soul Summons
      - resolve: all
      - cast: Soul Summons
      - resolve: all
      - {cast: Bile Blight, targets: [one]}
      - resolve: all
      - expect: {alice: {graveyard: {Grizzly Bears: 1}}, objects: [{card: two, pt: 2/2}]}

  - name: Humility keeps a morph face down
    cites: [702.37e]
    given:
      alice: {hand: [{card: Exalted Angel, as: e}, Humility], battlefield: [5 Wastes, 2 Plains]}
    steps:
      - {cast: e, with: [morph], pay: [3 Wastes]}
      - resolve: all
      - {move: [Humility], to: battlefield}
      - cannot: {activate: e, ability: morph}

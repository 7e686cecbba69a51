suite: Spells and abilities on the stack
scenarios:
  - name: a copy of a bestowed spell is an Aura token, and then a creature
    cites: [702.103c]
    given:
      alice: {battlefield: [Grizzly Bears, 7 Wastes, 2 Forest], hand: [Boon Satyr, Lithoform Engine]}
    steps:
      - {move: [Lithoform Engine], to: battlefield}
      - {cast: Boon Satyr, targets: [Grizzly Bears], with: [bestow]}
      - {activate: Lithoform Engine, targets: [Boon Satyr], ability: permanent spell}
      - resolve: all
      - expect: {objects: [{card: Grizzly Bears, pt: 10/6}]}
      - {move: [Grizzly Bears], to: graveyard}
      - resolve: all
      - expect: {objects: [{card: Boon Satyr, pt: 4/2, count: 2}]}

  - name: a bestowed spell whose target is gone enters as a creature and is seen
    cites: [702.103e]
    given:
      alice: {battlefield: [Grizzly Bears, Soul Warden, 3 Wastes, 2 Forest], hand: [Boon Satyr]}
    steps:
      - {cast: Boon Satyr, targets: [Grizzly Bears], with: [bestow]}
      - {move: [Grizzly Bears], to: graveyard}
      - resolve: all
      - expect: {alice: {life: 21, graveyard: [Grizzly Bears]}, objects: [{card: Boon Satyr, pt: 4/2}]}

  - name: a bestowed Aura falls off to protection and stays
    cites: [702.103f]
    given:
      alice: {battlefield: [Grizzly Bears, 3 Wastes, Plains, 2 Forest], hand: [Boon Satyr, Gods Willing]}
    steps:
      - {cast: Boon Satyr, targets: [Grizzly Bears], with: [bestow]}
      - resolve: all
      - {cast: Gods Willing, targets: [Grizzly Bears], answers: [{choose: green}]}
      - resolve: all
      - expect: {objects: [{card: Boon Satyr, pt: 4/2}, {card: Grizzly Bears, pt: 2/2}]}

  - name: a copy of a face-down spell is a 2/2
    cites: ["707.2"]
    given:
      alice: {hand: [{card: Exalted Angel, as: e}, Double Major], battlefield: [3 Wastes, Island, Forest]}
    steps:
      - {cast: e, with: [morph], pay: [3 Wastes]}
      - {cast: Double Major, targets: [e]}
      - resolve: all
      - expect: {alice: {battlefield: 7}}

  - name: a copy of an Adventure leaves nothing to cast
    cites: [715.3d]
    given:
      alice: {hand: [Bonecrusher Giant, Twincast], battlefield: [Wastes, 2 Island, Mountain]}
    steps:
      - {cast: Bonecrusher Giant, targets: [bob], face: Stomp}
      - {cast: Twincast, targets: [Stomp], answers: [{may: no}]}
      - resolve: all
      - expect: {bob: {life: 16}, alice: {exile: 1}}

  - name: a copy of an overloaded spell is overloaded
    cites: ["707.10"]
    given:
      alice: {hand: [Mizzium Mortars, Twincast], battlefield: [3 Wastes, 2 Island, 3 Mountain]}
      bob: {battlefield: [Craw Wurm, Wall of Stone]}
    steps:
      - {cast: Mizzium Mortars, with: [overload]}
      - {cast: Twincast, targets: [Mizzium Mortars]}
      - resolve: all
      - expect: {bob: {battlefield: 0}}

  - name: a copy of an evoked spell is sacrificed too
    cites: ["707.10"]
    given:
      alice: {hand: [Mulldrifter, Double Major], battlefield: [2 Wastes, 2 Island, Forest]}
    steps:
      - {cast: Mulldrifter, with: [evoke]}
      - {cast: Double Major, targets: [Mulldrifter]}
      - resolve: all
      - expect: {alice: {hand: 4, battlefield: {Mulldrifter: 0}}}

  - name: a copy of a dashed spell has haste and goes away
    cites: ["707.10"]
    given:
      alice: {hand: [Lightning Berserker, Double Major], battlefield: [Island, Mountain, Forest]}
    steps:
      - {cast: Lightning Berserker, with: [dash]}
      - {cast: Double Major, targets: [Lightning Berserker]}
      - resolve: all
      - expect: {objects: [{card: Lightning Berserker, has: [haste], count: 2}]}
      - goto: end
      - resolve: all
      - expect: {alice: {battlefield: {Lightning Berserker: 0}}}

  - name: a copy of a permanent spell is not a created token
    cites: [707.10f]
    given:
      alice: {battlefield: [Doubling Season, Wastes, Island, 2 Forest], hand: [Grizzly Bears, Double Major]}
    steps:
      - cast: Grizzly Bears
      - {cast: Double Major, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {alice: {battlefield: {Grizzly Bears: 2}}}

  - name: a copy of a sunburst spell has no colours spent
    cites: ["707.10"]
    given:
      alice: {hand: [Skyreach Manta, Double Major], battlefield: [2 Wastes, 3 Island, 2 Forest]}
    steps:
      - {cast: Skyreach Manta, pay: [2 Wastes, Forest, 2 Island]}
      - {cast: Double Major, targets: [Skyreach Manta]}
      - resolve: all
      - expect: {alice: {battlefield: {Skyreach Manta: 1}}}

  - name: a copy of a disturbed spell is its back face
    cites: [707.10g]
    given:
      alice: {graveyard: [Lunarch Veteran], hand: [Double Major], battlefield: [Wastes, Plains, Island, Forest]}
    steps:
      - {cast: Lunarch Veteran, with: [disturb]}
      - {cast: Double Major, targets: [Luminous Phantom]}
      - resolve: all
      - expect: {objects: [{card: Luminous Phantom, has: [flying], count: 2}]}

  - name: a divided spell loses the share of a target that left
    cites: [608.2b]
    given:
      alice: {hand: [Electrolyze], battlefield: [Wastes, Island, Mountain]}
      bob: {battlefield: [Grizzly Bears, Llanowar Elves]}
    steps:
      - {cast: Electrolyze, targets: [{target: Grizzly Bears, amount: 1}, {target: Llanowar Elves, amount: 1}]}
      - {move: [Llanowar Elves], to: graveyard}
      - resolve: all
      - expect: {alice: {hand: 1}, objects: [{card: Grizzly Bears, damage: 1}]}

  - name: Cryptic Command with its only target gone draws nothing
    cites: [608.2b]
    given:
      alice: {hand: [Cryptic Command], battlefield: [Wastes, 3 Island]}
      bob: {battlefield: [Grizzly Bears]}
    steps:
      - {cast: Cryptic Command, targets: [Grizzly Bears], modes: [2, 4]}
      - {move: [Grizzly Bears], to: graveyard}
      - resolve: all
      - expect: {alice: {hand: 0}}

  - name: Searing Blaze hits the creature though the player has become illegal
    cites: [608.2b]
    given:
      alice: {hand: [Searing Blaze], battlefield: [2 Mountain]}
      bob: {battlefield: [Grizzly Bears], hand: [Leyline of Sanctity]}
    steps:
      - {cast: Searing Blaze, targets: [bob, Grizzly Bears]}
      - {move: [Leyline of Sanctity], to: battlefield}
      - resolve: all
      - expect: {bob: {life: 20}, objects: [{card: Grizzly Bears, damage: 1}]}

  - name: Arc Trail's targets cannot be changed to the same one
    cites: ["115.7"]
    given:
      alice: {hand: [Arc Trail], battlefield: [Wastes, Mountain]}
      bob: {battlefield: [Grizzly Bears, Hill Giant, 2 Island], hand: [Redirect]}
    steps:
      - {cast: Arc Trail, targets: [Grizzly Bears, Hill Giant]}
      - {cast: Redirect, targets: [Arc Trail], by: bob, answers: [{may: yes}, {choose: alice}, {choose: alice, refused: true}]}
      - resolve: all
      - expect: {alice: {life: 18}}

  - name: a copy's new target triggers ward and not heroic
    cites: [707.10c]
    given:
      alice: {battlefield: [Akroan Skyguard, 2 Island, Forest], hand: [Giant Growth, Twincast]}
      bob: {battlefield: [Grizzly Bears]}
    steps:
      - {cast: Giant Growth, targets: [Grizzly Bears]}
      - {cast: Twincast, targets: [Giant Growth], answers: [{may: yes}, {choose: Akroan Skyguard}]}
      - resolve: all
      - expect: {objects: [{card: Akroan Skyguard, pt: 4/4}]}

  - name: Kira counters the first and lets the second through
    cites: ["603.2"]
    given:
      alice: {hand: [2 Shock], battlefield: [2 Mountain]}
      bob: {battlefield: ["Kira, Great Glass-Spinner", Grizzly Bears]}
    steps:
      - {cast: Shock, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {bob: {graveyard: 0}}
      - {cast: Shock, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {bob: {graveyard: [Grizzly Bears]}}

  - name: Kira does not count afresh for a creature targeted before she came
    cites: ["603.2"]
    given:
      alice: {hand: [2 Shock], battlefield: [2 Mountain]}
      bob: {battlefield: [Hill Giant], hand: ["Kira, Great Glass-Spinner"]}
    steps:
      - {cast: Shock, targets: [Hill Giant]}
      - resolve: all
      - {move: ["Kira, Great Glass-Spinner"], to: battlefield}
      - {cast: Shock, targets: [Hill Giant]}
      - resolve: all
      - expect: {bob: {graveyard: [Hill Giant]}}

  - name: Reality Smasher cannot counter what cannot be countered
    cites: ["101.2"]
    given:
      alice: {hand: [Combust, Rending Volley], battlefield: [Wastes, Mountain]}
      bob: {battlefield: [Reality Smasher, Serra Angel]}
    steps:
      - {cast: Combust, targets: [Serra Angel]}
      - resolve: all
      - expect: {bob: {graveyard: [Serra Angel]}}

  - name: Bonecrusher Giant triggers once for a spell that targets it twice
    cites: ["603.2"]
    given:
      alice: {battlefield: [Bonecrusher Giant, Plains, Forest], hand: [Seeds of Strength]}
    steps:
      - {cast: Seeds of Strength, targets: [Bonecrusher Giant, Bonecrusher Giant, Bonecrusher Giant]}
      - resolve: all
      - expect: {alice: {life: 18}, objects: [{card: Bonecrusher Giant, pt: 7/6}]}

  - name: Stifle on a storm trigger leaves the one spell
    cites: [702.40a]
    given:
      alice: {hand: [Ornithopter, Grapeshot], battlefield: [Wastes, Mountain]}
      bob: {hand: [Stifle], battlefield: [Island]}
    steps:
      - cast: Ornithopter
      - resolve: all
      - {cast: Grapeshot, targets: [bob]}
      - {cast: Stifle, targets: [{ability-of: Grapeshot}], by: bob}
      - resolve: all
      - expect: {bob: {life: 19}}

  - name: a state trigger that is countered triggers again
    cites: ["603.8"]
    given:
      alice: {hand: [Phylactery Lich, Stifle], battlefield: [Island]}
    steps:
      - {move: [Phylactery Lich], to: battlefield}
      - {cast: Stifle, targets: [{ability-of: Phylactery Lich}]}
      - resolve: all
      - expect: {alice: {graveyard: {Phylactery Lich: 1}}, triggered: {Phylactery Lich: 2}}

  - name: a suspended card whose last trigger is countered stays in exile
    cites: [702.62a]
    start: {step: untap}
    given:
      alice: {exile: [{card: Rift Bolt, counters: {time: 1}}], hand: [Stifle], battlefield: [Island]}
    steps:
      - goto: upkeep
      - resolve: 1
      - {cast: Stifle, targets: [{ability-of: Rift Bolt}]}
      - resolve: all
      - goto: {turn: 3, step: main1}
      - resolve: all
      - expect: {alice: {exile: [Rift Bolt]}, bob: {life: 20}}

  - name: a card that could not be cast cannot be suspended
    cites: [702.62c]
    given:
      alice: {battlefield: [Rule of Law, Mountain], hand: [Ornithopter, Rift Bolt]}
    steps:
      - cast: Ornithopter
      - resolve: all
      - cannot: {activate: Rift Bolt, ability: suspend}

  - name: a card that may be cast as though it had flash may be suspended then
    cites: [702.62c]
    given:
      alice: {battlefield: [Vedalken Orrery, Mountain], hand: [Rift Bolt]}
    steps:
      - goto: {turn: 2, step: upkeep}
      - can: {activate: Rift Bolt, by: alice, ability: suspend}

  - name: split second stops suspending
    cites: [702.62c]
    given:
      alice: {hand: [Sudden Shock, Suspended Sentence], battlefield: [2 Wastes, Swamp, Mountain]}
      bob: {battlefield: [Grizzly Bears]}
    steps:
      - {cast: Sudden Shock, targets: [bob]}
      - cannot: {activate: Suspended Sentence, ability: suspend}

  - name: Victimize returns the one card that is left
    cites: [608.2b]
    given:
      alice: {battlefield: [Llanowar Elves, 2 Wastes, Swamp], graveyard: [Grizzly Bears, Hill Giant], hand: [Victimize]}
    steps:
      - {cast: Victimize, targets: [Grizzly Bears, Hill Giant]}
      - {move: [Grizzly Bears], to: exile}
      - resolve: all
      - expect: {alice: {graveyard: {Llanowar Elves: 1}}, objects: [{card: Hill Giant, tapped: true}]}

  - name: Eldritch Evolution counts a transformed creature's front
    cites: [712.8e]
    given:
      alice:
        battlefield: [{card: Huntmaster of the Fells, face: Ravager of the Fells}, Wastes, 2 Forest]
        hand: [Eldritch Evolution]
        library: [Craw Wurm, Forest]
    steps:
      - cast: Eldritch Evolution
      - resolve: all
      - expect: {alice: {battlefield: {Craw Wurm: 1}}}

  - name: Narset's Reversal on a flashed-back spell exiles it
    cites: [702.34a]
    given:
      alice: {graveyard: [Lingering Souls], battlefield: [Wastes, Swamp]}
      bob: {hand: [Narset's Reversal], battlefield: [2 Island]}
    steps:
      - {cast: Lingering Souls, with: [flashback]}
      - {cast: Narset's Reversal, targets: [Lingering Souls], by: bob}
      - resolve: all
      - expect: {alice: {exile: [Lingering Souls]}, bob: {battlefield: {Spirit: 2}}}

  - name: Sudden Substitution gives a creature for a spell
    cites: [701.12a]
    given:
      alice: {hand: [Divination], battlefield: [2 Wastes, Island]}
      bob: {battlefield: [Grizzly Bears, 2 Wastes, 2 Island], hand: [Sudden Substitution]}
    steps:
      - cast: Divination
      - {cast: Sudden Substitution, targets: [Divination, Grizzly Bears], by: bob}
      - resolve: all
      - expect: {bob: {hand: 2}, alice: {battlefield: {Grizzly Bears: 1}, graveyard: [Divination]}}

  - name: a stolen Aura spell enters under its new controller
    cites: [110.2b]
    given:
      alice: {battlefield: [Grizzly Bears, 3 Wastes, 2 Island], hand: [Mind Control]}
      bob: {battlefield: [Hill Giant, 5 Wastes, 2 Island], hand: [Commandeer]}
    steps:
      - {cast: Mind Control, targets: [Hill Giant]}
      - {cast: Commandeer, targets: [Mind Control], by: bob, answers: [{may: yes}, {choose: Grizzly Bears}]}
      - resolve: all
      - expect: {bob: {battlefield: {Grizzly Bears: 1, Hill Giant: 1}}}

  - name: a stolen permanent spell was not cast by its new controller
    cites: ["603.4"]
    given:
      alice: {hand: [The One Ring, Lightning Bolt], battlefield: [4 Wastes, Mountain]}
      bob: {hand: [Commandeer], battlefield: [5 Wastes, 2 Island]}
    steps:
      - cast: The One Ring
      - {cast: Commandeer, targets: [The One Ring], by: bob}
      - resolve: all
      - {cast: Lightning Bolt, targets: [bob]}
      - resolve: all
      - expect: {bob: {life: 17}}

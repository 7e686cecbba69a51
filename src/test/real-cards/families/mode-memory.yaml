suite: Modes that have not been chosen
scenarios:
  - name: Breeches, Eager Pillager has three modes for four Pirates and none for a Bear, and has them again next turn
    cites: [700.2b, 603.3c]
    given:
      alice: {battlefield: ["Breeches, Eager Pillager", 3 Swab Goblin, Grizzly Bears]}
    steps:
      - {attack: ["Breeches, Eager Pillager", Swab Goblin, Swab Goblin, Swab Goblin, Grizzly Bears], answers: [{mode: 1}, {mode: 1, refused: true}, {mode: 2}]}
      - expect: {stack: 3, triggered: {"Breeches, Eager Pillager": 4}}
      - resolve: all
      - expect: {alice: {exile: 1, battlefield: {Treasure: 1}}}
      - goto: {turn: 3, step: main1}
      - {attack: ["Breeches, Eager Pillager"], answers: [{mode: 1}]}
      - resolve: all
      - expect: {alice: {battlefield: {Treasure: 2}}}

  - name: Breeches, Eager Pillager lets the exiled land be played only at the usual time
    cites: [305.1, 700.2b]
    given:
      alice: {battlefield: ["Breeches, Eager Pillager", Grizzly Bears], library: [Forest, Island]}
    steps:
      - {attack: ["Breeches, Eager Pillager"], answers: [{mode: 3}]}
      - resolve: all
      - cannot: {play: Forest}
      - goto: main2
      - play: Forest
      - expect: {alice: {battlefield: {Forest: 1}}}

  - name: Breeches, Eager Pillager remembers apart from a second Breeches
    cites: [700.2b]
    given:
      alice: {battlefield: [Mirror Gallery, {card: "Breeches, Eager Pillager", count: 2}]}
    steps:
      - {attack: ["Breeches, Eager Pillager"], answers: [{mode: 1}, {mode: 1}]}
      - resolve: all
      - expect: {alice: {battlefield: {Treasure: 2}}}

  - name: Captive Audience goes through its modes for the opponent, and then stays with nothing to do
    cites: [700.2b, 119.5]
    given:
      alice: {battlefield: [Exquisite Blood], hand: [Captive Audience]}
    steps:
      - {move: [Captive Audience], to: battlefield}
      - {goto: {turn: 2, step: upkeep}, answers: [{mode: 2, by: bob}]}
      - resolve: all
      - {goto: {turn: 4, step: upkeep}, answers: [{mode: 2, refused: true}, {mode: 1}]}
      - resolve: all
      - expect: {alice: {life: 36}, bob: {life: 4}}
      - goto: {turn: 6, step: upkeep}
      - resolve: all
      - expect: {alice: {battlefield: {Zombie: 5}}}
      - goto: {turn: 8, step: upkeep}
      - expect: {stack: 0, bob: {battlefield: [Captive Audience]}}

  - name: Captive Audience makes a player at 1 life gain 3
    cites: [119.5]
    start: {step: untap}
    given:
      alice: {battlefield: [Captive Audience, Ajani's Pridemate], life: 1}
    steps:
      - {goto: upkeep, answers: [{mode: 1}]}
      - resolve: all
      - expect: {alice: {life: 4}, triggered: {Ajani's Pridemate: 1}}

  - name: Captive Audience may set a life total of 4 to 4
    cites: [119.5, 700.2b]
    start: {step: untap}
    given:
      alice: {battlefield: [Captive Audience, Ajani's Pridemate], life: 4}
    steps:
      - {goto: upkeep, answers: [{mode: 1}]}
      - resolve: all
      - expect: {alice: {life: 4}, triggered: {Ajani's Pridemate: 0}}

  - name: Captive Audience is exiled when its controller leaves the game
    cites: [800.4a]
    players: [alice, bob, carol]
    given:
      alice: {battlefield: [Grizzly Bears], hand: [Captive Audience, Lightning Bolt], pool: R}
      bob: {life: 3}
    steps:
      - {move: [Captive Audience], to: battlefield, answers: [{choose: bob}]}
      - {cast: Lightning Bolt, targets: [bob]}
      - resolve: all
      - expect: {alice: {exile: [Captive Audience], battlefield: [Grizzly Bears]}}

  - name: Captive Audience leaves the game with its owner
    cites: [800.4a]
    players: [alice, bob, carol]
    given:
      alice: {hand: [Captive Audience, Lightning Bolt], pool: R, life: 3}
      bob: {battlefield: [Grizzly Bears]}
    steps:
      - {move: [Captive Audience], to: battlefield, answers: [{choose: bob}]}
      - {cast: Lightning Bolt, targets: [alice]}
      - resolve: all
      - expect: {exile: 0, bob: {battlefield: [Grizzly Bears]}}

  - name: Demonic Pact leaves losing the game for last
    cites: [700.2b, 104.3e]
    start: {step: untap}
    given:
      alice: {battlefield: [Demonic Pact]}
      bob: {battlefield: [Grizzly Bears], hand: [3 Forest]}
    steps:
      - {goto: upkeep, answers: [{mode: 2}]}
      - resolve: all
      - expect: {bob: {hand: 1}}
      - {goto: {turn: 3, step: upkeep}, answers: [{mode: 2, refused: true}, {mode: 1}, {choose: bob}]}
      - resolve: all
      - {goto: {turn: 5, step: upkeep}, answers: [{mode: 3}]}
      - resolve: all
      - expect: {alice: {life: 24, lost: false}}
      - goto: {turn: 7, step: upkeep}
      - resolve: all
      - expect: {alice: {lost: true}}

  - name: Demonic Pact offers no mode that has no target
    cites: [603.3c]
    start: {step: untap}
    given:
      alice: {battlefield: [Demonic Pact]}
      bob: {battlefield: [Leyline of Sanctity]}
    steps:
      - {goto: upkeep, answers: [{mode: 2, refused: true}, {mode: 3}]}
      - resolve: all
      - expect: {alice: {hand: 2}}

  - name: Demonic Pact remembers a countered mode, also for a new controller
    cites: [700.2b, 701.6a]
    start: {step: untap}
    given:
      alice: {battlefield: [Demonic Pact]}
      bob: {battlefield: [Island], hand: [Stifle]}
    steps:
      - {goto: upkeep, answers: [{mode: 3}]}
      - {cast: Stifle, by: bob, targets: [{ability-of: Demonic Pact}]}
      - resolve: all
      - expect: {alice: {hand: 0}}
      - {give: Demonic Pact, to: bob}
      - {goto: {turn: 2, step: upkeep}, answers: [{mode: 3, refused: true}, {mode: 1}, {choose: alice}]}
      - resolve: all
      - expect: {alice: {life: 16}}

  - name: Demonic Pact does not bind a second Pact
    cites: [700.2b, 400.7]
    start: {step: untap}
    given:
      alice: {battlefield: [Demonic Pact], hand: [{card: Demonic Pact, as: it}]}
    steps:
      - {goto: upkeep, answers: [{mode: 3}]}
      - resolve: all
      - {move: [Demonic Pact], to: graveyard}
      - {move: [it], to: battlefield}
      - {goto: {turn: 3, step: upkeep}, answers: [{mode: 3}]}
      - resolve: all
      - expect: {alice: {hand: 4}}

  - name: Demonic Pact does nothing when the one mode left has no target
    cites: [603.3c]
    start: {step: untap}
    given:
      alice: {battlefield: [Demonic Pact, Platinum Angel]}
      bob: {battlefield: [Leyline of Sanctity]}
    steps:
      - {goto: upkeep, answers: [{mode: 4}]}
      - {goto: {turn: 3, step: upkeep}, answers: [{mode: 3}]}
      - {goto: {turn: 5, step: upkeep}, answers: [{mode: 1}, {choose: alice}]}
      - goto: {turn: 7, step: upkeep}
      - expect: {stack: 0, triggered: {Demonic Pact: 4}}

  - name: Gala Greeters has three modes for four creatures, none for an opponent's, and all again next turn
    cites: [700.2b, 603.3c]
    given:
      alice: {battlefield: [{card: Gala Greeters, as: it}], hand: [Ornithopter, Memnite, Grizzly Bears, Hill Giant, Storm Crow]}
      bob: {hand: [Llanowar Elves]}
    steps: &has-three-modes
      - {move: [Llanowar Elves], to: battlefield}
      - expect: {stack: 0}
      - {move: [Ornithopter, Memnite, Grizzly Bears, Hill Giant], to: battlefield, answers: [{mode: 2}, {mode: 2, refused: true}, {mode: 1}]}
      - expect: {stack: 3}
      - resolve: all
      - expect: {objects: [{card: it, counters: {+1/+1: 1}}]}
      - goto: {turn: 2, step: main1}
      - {move: [Storm Crow], to: battlefield, answers: [{mode: 2}]}
      - expect: {stack: 1}

  - name: Galadriel, Light of Valinor has three modes for four creatures, none for an opponent's, and all again next turn
    cites: [700.2b, 603.3c]
    given:
      alice:
        battlefield: [{card: "Galadriel, Light of Valinor", as: it}]
        hand: [Ornithopter, Memnite, Grizzly Bears, Hill Giant, Storm Crow]
      bob: {hand: [Llanowar Elves]}
    steps: *has-three-modes

  - name: Lita, Little Orphan Amphibian has three modes for four creatures, none for an opponent's, and all again next turn
    cites: [700.2b, 603.3c]
    given:
      alice:
        battlefield: [{card: "Lita, Little Orphan Amphibian", as: it}]
        hand: [Ornithopter, Memnite, Grizzly Bears, Hill Giant, Storm Crow]
      bob: {hand: [Llanowar Elves]}
    steps: *has-three-modes

  - name: Gandalf the Grey remembers across turns, and ignores creature spells
    cites: [700.2b]
    given:
      alice: {battlefield: [Gandalf the Grey, 2 Island], hand: [2 Opt, Ornithopter]}
    steps:
      - cast: Ornithopter
      - expect: {stack: 1}
      - resolve: all
      - {cast: Opt, answers: [{mode: 2}]}
      - resolve: all
      - expect: {bob: {life: 17}}
      - goto: {turn: 3, step: main1}
      - {cast: Opt, answers: [{mode: 2, refused: true}, {mode: 4}]}
      - resolve: 1
      - expect: {alice: {library: {top: [Gandalf the Grey]}}}

  - name: Genku, Future Shaper makes each token once a turn, and nothing for a token
    cites: [700.2b, 603.10a]
    given:
      alice: {battlefield: ["Genku, Future Shaper", 4 Forest, Island]}
    steps:
      - {move: [Forest, Forest, Forest, Forest], to: graveyard}
      - resolve: all
      - expect: {alice: {battlefield: ["Genku, Future Shaper", Island, Fox, Moonfolk, Rat]}}
      - goto: {turn: 2, step: main1}
      - {move: [Rat], to: graveyard}
      - expect: {stack: 0}
      - {move: [Island], to: graveyard, answers: [{mode: 1}]}
      - resolve: all
      - expect: {alice: {battlefield: {Fox: 2}}}

  - name: Henrika Domnathi // Henrika, Infernal Seer remembers across turns, and is silent on an opponent's
    cites: [700.2b, 701.27a]
    given:
      alice: {battlefield: [Henrika Domnathi, Grizzly Bears]}
    steps:
      - {goto: begin-combat, answers: [{mode: 2}]}
      - resolve: all
      - expect: {alice: {life: 19, hand: 1}}
      - {goto: {turn: 3, step: begin-combat}, answers: [{mode: 2, refused: true}, {mode: 3}]}
      - resolve: all
      - expect: {triggered: {Henrika Domnathi: 2}, objects: [{card: "Henrika, Infernal Seer", pt: 3/4}, {card: Grizzly Bears}]}

  - name: Kargan Intimidator remembers for each Intimidator, until the turn ends
    cites: [700.2a, 602.2b]
    given:
      alice: {battlefield: [{card: Kargan Intimidator, as: it}, {card: Kargan Intimidator, as: other}, 4 Mountain]}
    steps:
      - {activate: it, modes: [1]}
      - cannot: {activate: it, modes: [1]}
      - {activate: other, modes: [1]}
      - resolve: all
      - expect: {objects: [{card: Kargan Intimidator, pt: 4/2, count: 2}]}
      - goto: {turn: 2, step: main1}
      - can: {activate: it, modes: [1], by: alice}

  - name: Kargan Intimidator does not undo a block by making a Coward
    cites: [509.1b, 509.1h]
    given:
      alice: {battlefield: [Kargan Intimidator, Mountain]}
      bob: {battlefield: [Grizzly Bears]}
    steps:
      - attack: [Kargan Intimidator]
      - block: [{with: Grizzly Bears, at: Kargan Intimidator}]
      - {activate: Kargan Intimidator, modes: [2], targets: [Grizzly Bears]}
      - goto: main2
      - expect: {bob: {life: 20, graveyard: [Grizzly Bears]}}

  - name: Monument to Endurance has nothing left for a fourth discard
    cites: [700.2b, 603.3c]
    given:
      alice: {battlefield: [Monument to Endurance, Putrid Imp], hand: [4 Forest]}
    steps:
      - {activate: Putrid Imp, answers: [{mode: 3}]}
      - {activate: Putrid Imp, answers: [{mode: 3, refused: true}, {mode: 2}]}
      - activate: Putrid Imp
      - activate: Putrid Imp
      - resolve: all
      - expect: {triggered: {Monument to Endurance: 4}, alice: {hand: 1, battlefield: {Treasure: 1}}, bob: {life: 17}}

  - name: Parapet Thrasher takes a different mode for each opponent that Dragons hit
    cites: [700.2b, 603.2c]
    players: [alice, bob, carol]
    given:
      alice: {battlefield: [Parapet Thrasher, Shivan Dragon, Grizzly Bears]}
    steps:
      - attack: [{with: Parapet Thrasher, at: bob}, {with: Shivan Dragon, at: carol}, {with: Grizzly Bears, at: bob}]
      - {goto: damage, answers: [{mode: 3}, {mode: 3, refused: true}, {mode: 2}]}
      - resolve: all
      - expect: {triggered: {Parapet Thrasher: 2}, alice: {exile: 1}}

  - name: Silent Hallcreeper remembers across turns
    cites: [700.2b]
    given:
      alice: {battlefield: [Silent Hallcreeper, Grizzly Bears]}
    steps:
      - attack: [Silent Hallcreeper, Grizzly Bears]
      - {goto: main2, answers: [{mode: 1}]}
      - goto: {turn: 3, step: main1}
      - attack: [Silent Hallcreeper]
      - {goto: main2, answers: [{mode: 1, refused: true}, {mode: 3}]}
      - expect: {objects: [{card: Grizzly Bears, pt: 4/4}, {card: Grizzly Bears, pt: 2/2}]}

  - name: Sol'Kanar the Tainted remembers across turns, and forgets on coming back for the opponent
    cites: [700.2b, 400.7]
    given:
      alice: {battlefield: [Sol'Kanar the Tainted, Grizzly Bears]}
    steps:
      - {goto: end, answers: [{mode: 2}]}
      - resolve: all
      - expect: {alice: {life: 22}}
      - {goto: {turn: 3, step: end}, answers: [{mode: 2, refused: true}, {mode: 4}]}
      - resolve: all
      - {goto: {turn: 4, step: end}, answers: [{mode: 2, by: bob}]}
      - resolve: all
      - expect: {alice: {life: 20}, bob: {life: 20, battlefield: [Sol'Kanar the Tainted]}}

  - name: Zuko, Conflicted costs life for each mode, and forgets on coming back for the opponent
    cites: [700.2b, 400.7]
    start: {step: untap}
    given:
      alice: {battlefield: ["Zuko, Conflicted", Grizzly Bears]}
    steps:
      - {goto: main1, answers: [{mode: 3}]}
      - resolve: all
      - expect: {alice: {life: 18, pool: R}}
      - {goto: {turn: 3, step: main1}, answers: [{mode: 3, refused: true}, {mode: 4}]}
      - resolve: all
      - {goto: {turn: 4, step: main1}, answers: [{mode: 3, by: bob}]}
      - resolve: all
      - expect: {alice: {life: 16}, bob: {life: 18, pool: R}}

  - name: Survivor's Med Kit remembers across turns
    cites: [700.2a, 602.2b]
    given:
      alice: {battlefield: [Survivor's Med Kit, Forest]}
    steps:
      - {activate: Survivor's Med Kit, modes: [2]}
      - resolve: all
      - goto: {turn: 3, step: main1}
      - cannot: {activate: Survivor's Med Kit, modes: [2]}
      - {activate: Survivor's Med Kit, modes: [1]}
      - resolve: all
      - expect: {alice: {hand: 2, battlefield: {Food: 1}}}

  - name: Three Bowls of Porridge remembers across turns
    cites: [700.2a, 602.2b]
    given:
      alice: {battlefield: [Three Bowls of Porridge, 2 Forest]}
      bob: {battlefield: [Grizzly Bears, Hill Giant]}
    steps:
      - {activate: Three Bowls of Porridge, modes: [1], targets: [Grizzly Bears]}
      - resolve: all
      - goto: {turn: 3, step: main1}
      - cannot: {activate: Three Bowls of Porridge, modes: [1]}
      - {activate: Three Bowls of Porridge, modes: [3]}
      - resolve: all
      - expect: {alice: {life: 23, graveyard: [Three Bowls of Porridge]}, bob: {battlefield: [Hill Giant]}}

  - name: Teval's Judgment takes a new mode for each batch that leaves our graveyard
    cites: [700.2b, 603.2c]
    given:
      alice: {battlefield: [Teval's Judgment], graveyard: [Forest, Island, Swamp]}
      bob: {graveyard: [Plains]}
    steps:
      - {move: [Plains], to: exile}
      - expect: {stack: 0}
      - {move: [Forest, Island], to: exile, answers: [{mode: 2}]}
      - resolve: all
      - {move: [Swamp], to: exile, answers: [{mode: 2, refused: true}, {mode: 1}]}
      - resolve: all
      - expect: {alice: {hand: 1, battlefield: [Teval's Judgment, Treasure]}}

  - name: The Vision takes a new mode for each noncreature spell
    cites: [700.2b]
    given:
      alice: {battlefield: [The Vision], hand: [Ornithopter, 2 Lotus Petal]}
    steps:
      - cast: Ornithopter
      - expect: {stack: 1}
      - resolve: all
      - {cast: Lotus Petal, answers: [{mode: 1}]}
      - resolve: all
      - {cast: Lotus Petal, answers: [{mode: 1, refused: true}, {mode: 2}]}
      - resolve: all
      - expect: {objects: [{card: The Vision, has: [double strike, indestructible]}]}

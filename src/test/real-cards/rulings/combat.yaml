suite: Combat
scenarios:
  - name: a blocked attacker with no blocker left deals no damage, unless it tramples
    cites: [509.1h]
    given:
      alice: {battlefield: [Hill Giant, Colossal Dreadmaw]}
      bob: {battlefield: [Grizzly Bears, Llanowar Elves]}
    steps:
      - attack: [Hill Giant, Colossal Dreadmaw]
      - block: [{with: Grizzly Bears, at: Hill Giant}, {with: Llanowar Elves, at: Colossal Dreadmaw}]
      - {move: [Grizzly Bears, Llanowar Elves], to: graveyard}
      - resolve: all
      - goto: main2
      - expect: {bob: {life: 14}}

  - name: a God that loses devotion leaves combat for good
    cites: ["506.4"]
    given:
      alice: {battlefield: ["Erebos, God of the Dead", 2 Black Knight], hand: [Vampire Nighthawk]}
    steps:
      - attack: ["Erebos, God of the Dead"]
      - {move: [Black Knight], to: graveyard}
      - resolve: all
      - {move: [Vampire Nighthawk], to: battlefield}
      - goto: main2
      - expect: {bob: {life: 20}}

  - name: regenerating after first strike takes the blocker out of combat
    cites: [701.19a]
    given:
      alice: {battlefield: [White Knight]}
      bob: {battlefield: [River Boa, Forest]}
    steps:
      - attack: [White Knight]
      - block: [{with: River Boa, at: White Knight}]
      - {activate: River Boa, by: bob}
      - resolve: all
      - goto: main2
      - expect: {objects: [{card: White Knight, damage: 0}, {card: River Boa, tapped: true}]}

  - name: first strike gained after the first step gives no second hit
    cites: [702.7c]
    given:
      alice: {battlefield: [Youthful Knight, Grizzly Bears, Mountain], hand: [Kindled Fury]}
    steps:
      - attack: [Youthful Knight, Grizzly Bears]
      - goto: first-strike-damage
      - {cast: Kindled Fury, targets: [Grizzly Bears]}
      - resolve: all
      - goto: main2
      - expect: {bob: {life: 15}}

  - name: a token that enters attacking pays no tax and triggers no attack ability
    cites: ["508.4"]
    given:
      alice: {battlefield: [Geist of Saint Traft, Hellrider, 2 Wastes]}
      bob: {battlefield: [Ghostly Prison]}
    steps:
      - attack: [Geist of Saint Traft]
      - resolve: all
      - goto: main2
      - resolve: all
      - expect: {bob: {life: 13}, alice: {battlefield: {Angel: 0}}}

  - name: exalted stays though a token joins the attack
    cites: [702.83b]
    given:
      alice: {battlefield: [Geist of Saint Traft, Noble Hierarch]}
    steps:
      - attack: [Geist of Saint Traft]
      - resolve: all
      - goto: main2
      - resolve: all
      - expect: {bob: {life: 13}}

  - name: ninjutsu after first-strike damage hits again
    cites: [702.49a]
    given:
      alice: {battlefield: [Youthful Knight, Wastes, Island], hand: [Ninja of the Deep Hours]}
    steps:
      - attack: [Youthful Knight]
      - goto: first-strike-damage
      - activate: Ninja of the Deep Hours
      - resolve: all
      - goto: damage
      - resolve: all
      - expect: {bob: {life: 16}, alice: {hand: 2}}

  - name: Lure with menace needs both blockers
    cites: [509.1c]
    given:
      alice: {battlefield: [Boggart Brute, {card: Lure, attached-to: Boggart Brute}, Grizzly Bears]}
      bob: {battlefield: [2 Hill Giant]}
    steps:
      - attack: [Boggart Brute, Grizzly Bears]
      - cannot: {block: [{with: Hill Giant, at: Grizzly Bears}]}
      - can: {block: [{with: Hill Giant, at: Boggart Brute}, {with: Hill Giant, at: Boggart Brute}]}

  - name: Silent Arbiter lets one of two that must attack do so
    cites: [508.1d]
    given:
      alice: {battlefield: [2 Juggernaut, Grizzly Bears]}
      bob: {battlefield: [Silent Arbiter]}
    steps:
      - cannot: {attack: [Grizzly Bears]}
      - can: {attack: [Juggernaut]}

  - name: a creature that must attack need not pay to
    cites: [508.1d]
    given:
      alice: {battlefield: [Juggernaut, 2 Wastes]}
      bob: {battlefield: [Ghostly Prison]}
    steps:
      - goto: main2
      - expect: {bob: {life: 20}, objects: [{card: Juggernaut, tapped: false}]}

  - name: trample counts damage already marked and ignores protection
    cites: [702.19b]
    given:
      alice: {battlefield: [Colossal Dreadmaw, Mountain], hand: [Shock]}
      bob: {battlefield: [Hill Giant]}
    steps:
      - {cast: Shock, targets: [Hill Giant]}
      - resolve: all
      - attack: [Colossal Dreadmaw]
      - block: [{with: Hill Giant, at: Colossal Dreadmaw}]
      - goto: main2
      - expect: {bob: {life: 15}}

  - name: an attacker whose planeswalker is gone deals no damage
    cites: [506.4c]
    given:
      alice: {battlefield: [Colossal Dreadmaw]}
      bob: {battlefield: [Garruk Wildspeaker]}
    steps:
      - attack: [{with: Colossal Dreadmaw, at: Garruk Wildspeaker}]
      - {move: [Garruk Wildspeaker], to: graveyard}
      - resolve: all
      - goto: main2
      - expect: {bob: {life: 20}}

  - name: annihilator still knows its defender after the attacker leaves
    cites: ["508.5"]
    players: [alice, bob, carol]
    given:
      alice: {battlefield: [Ulamog's Crusher]}
      bob: {battlefield: [3 Forest]}
      carol: {battlefield: [3 Island]}
    steps:
      - attack: [{with: Ulamog's Crusher, at: carol}]
      - {move: [Ulamog's Crusher], to: graveyard}
      - resolve: all
      - expect: {carol: {battlefield: 1}, bob: {battlefield: 3}}

  - name: Doran's damage goes by toughness but a fight goes by power
    cites: [510.1a]
    given:
      alice: {battlefield: ["Doran, the Siege Tower", Forest], hand: [Prey Upon]}
      bob: {battlefield: [Llanowar Elves]}
    steps:
      - {cast: Prey Upon, targets: ["Doran, the Siege Tower", Llanowar Elves]}
      - resolve: all
      - attack: ["Doran, the Siege Tower"]
      - goto: main2
      - expect: {bob: {life: 15, battlefield: [Llanowar Elves]}}

  - name: Glorybringer exerted by a thief untaps for its owner
    cites: [701.43a]
    given:
      alice: {battlefield: [Grizzly Bears, 2 Wastes, Mountain], hand: [Act of Treason]}
      bob: {battlefield: [Glorybringer, Hill Giant]}
    steps:
      - {cast: Act of Treason, targets: [Glorybringer]}
      - resolve: all
      - attack: [Glorybringer]
      - resolve: all
      - goto: {turn: 2, step: upkeep}
      - expect: {bob: {graveyard: [Hill Giant]}, objects: [{card: Glorybringer, tapped: false}]}

  - name: a crewed Vehicle's copy is no creature
    cites: ["707.2"]
    given:
      alice: {battlefield: [Smuggler's Copter, Grizzly Bears, 3 Wastes, Island], hand: [{card: Clone, as: k}]}
    steps:
      - activate: Smuggler's Copter
      - resolve: all
      - {cast: k, answers: [{choose: Smuggler's Copter}]}
      - resolve: all
      - expect: {objects: [{card: k, is-not: [creature]}]}

  - name: Relentless Assault untaps only those that attacked
    cites: ["500.8"]
    given:
      alice: {battlefield: [Grizzly Bears, {card: Hill Giant, tapped: true}, 2 Wastes, 2 Mountain], hand: [Relentless Assault]}
    steps:
      - attack: [Grizzly Bears]
      - goto: main2
      - cast: Relentless Assault
      - resolve: all
      - expect: {objects: [{card: Grizzly Bears, tapped: false}, {card: Hill Giant, tapped: true}]}
      - attack: [Grizzly Bears]
      - goto: end
      - expect: {bob: {life: 16}}

  - name: soulbond's bonus ends when the partner is stolen
    cites: [702.95e]
    given:
      alice: {battlefield: [Grizzly Bears], hand: [Wolfir Silverheart]}
    steps:
      - {move: [Wolfir Silverheart], to: battlefield}
      - resolve: all
      - expect: {objects: [{card: Grizzly Bears, pt: 6/6}]}
      - {give: Grizzly Bears, to: bob}
      - expect: {objects: [{card: Grizzly Bears, pt: 2/2}, {card: Wolfir Silverheart, pt: 4/4}]}

  - name: evolve checks again for the second of two creatures
    cites: [702.100a]
    given:
      alice: {battlefield: [Experiment One], hand: [2 Grizzly Bears]}
    steps:
      - {move: [Grizzly Bears, Grizzly Bears], to: battlefield}
      - resolve: all
      - expect: {objects: [{card: Experiment One, pt: 2/2}]}

  - name: modular counts counters that were about to cancel
    cites: ["704.8"]
    given:
      alice: {battlefield: [Arcbound Worker, Ornithopter, Swamp], hand: [Scar]}
    steps:
      - {cast: Scar, targets: [Arcbound Worker]}
      - resolve: all
      - expect: {objects: [{card: Ornithopter, pt: 1/3}]}

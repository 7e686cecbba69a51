suite: Preventing and redirecting damage
scenarios:
  - name: a Phantom loses one counter to two blockers at once
    cites: ["615.5"]
    given:
      alice: {battlefield: [Phantom Centaur]}
      bob: {battlefield: [2 Grizzly Bears]}
    steps:
      - attack: [Phantom Centaur]
      - block: [{with: Grizzly Bears, at: Phantom Centaur}, {with: Grizzly Bears, at: Phantom Centaur}]
      - goto: main2
      - expect: {objects: [{card: Phantom Centaur, counters: {+1/+1: 2}, damage: 0}]}

  - name: a Phantom loses a counter to unpreventable damage too
    cites: ["615.12"]
    given:
      alice: {battlefield: [Phantom Nishoba, Leyline of Punishment, Mountain], hand: [Shock]}
    steps:
      - {cast: Shock, targets: [Phantom Nishoba]}
      - resolve: all
      - expect: {objects: [{card: Phantom Nishoba, pt: 6/6, damage: 2}]}

  - name: Harm's Way moves only two of a sweeper's damage
    cites: ["614.9"]
    given:
      alice: {hand: [Pyroclasm], battlefield: [Wastes, Mountain]}
      bob: {battlefield: [2 Hill Giant, Plains], hand: [Harm's Way]}
    steps:
      - cast: Pyroclasm
      - {cast: Harm's Way, targets: [alice], by: bob, answers: [{choose: Pyroclasm}]}
      - resolve: all
      - expect: {alice: {life: 18}, objects: [{card: Hill Giant, damage: 2, count: 1}]}

  - name: the damaged player orders doubling and a shield
    cites: ["616.1"]
    given:
      alice: {battlefield: [Furnace of Rath, 4 Wastes, Mountain], hand: [Lava Axe]}
      bob: {hand: [Mending Hands], battlefield: [Plains]}
    steps:
      - {cast: Mending Hands, targets: [bob], by: bob}
      - resolve: all
      - {cast: Lava Axe, targets: [bob], answers: [{replace: Mending Hands}]}
      - resolve: all
      - expect: {bob: {life: 18}}

  - name: trample is assigned before Torbran adds to each part
    cites: [702.19b]
    given:
      alice: {battlefield: ["Torbran, Thane of Red Fell", Ball Lightning]}
      bob: {battlefield: [Grizzly Bears]}
    steps:
      - attack: [Ball Lightning]
      - block: [{with: Grizzly Bears, at: Ball Lightning}]
      - goto: end-combat
      - expect: {bob: {life: 14}}

  - name: redirected combat damage is still combat damage from the attacker
    cites: ["614.9"]
    given:
      alice: {battlefield: [Grizzly Bears, {card: Umezawa's Jitte, attached-to: Grizzly Bears}]}
      bob: {battlefield: [Empyrial Archangel]}
    steps:
      - attack: [Grizzly Bears]
      - goto: damage
      - resolve: all
      - expect: {bob: {life: 20}, objects: [{card: Umezawa's Jitte, counters: {charge: 2}}, {card: Empyrial Archangel, damage: 2}]}

  - name: Jitte triggers once for damage to a blocker and a player
    cites: ["510.2"]
    given:
      alice: {battlefield: [Colossal Dreadmaw, {card: Umezawa's Jitte, attached-to: Colossal Dreadmaw}]}
      bob: {battlefield: [Grizzly Bears]}
    steps:
      - attack: [Colossal Dreadmaw]
      - block: [{with: Grizzly Bears, at: Colossal Dreadmaw}]
      - goto: damage
      - resolve: all
      - expect: {objects: [{card: Umezawa's Jitte, counters: {charge: 2}}]}

  - name: Jitte pumps its last bearer after it has left
    cites: [608.2h]
    given:
      alice: {battlefield: [Grizzly Bears, {card: Umezawa's Jitte, attached-to: Grizzly Bears, counters: {charge: 1}}]}
    steps:
      - {activate: Umezawa's Jitte, ability: Remove, modes: [1]}
      - {move: [Umezawa's Jitte], to: graveyard}
      - resolve: all
      - expect: {objects: [{card: Grizzly Bears, pt: 4/4}]}

  - name: damage is not redirected to a creature that has left
    cites: ["614.9"]
    given:
      alice: {battlefield: [Nomads en-Kor, Grizzly Bears, Mountain], hand: [Shock]}
    steps:
      - {activate: Nomads en-Kor, targets: [Grizzly Bears]}
      - resolve: all
      - {move: [Grizzly Bears], to: graveyard}
      - {cast: Shock, targets: [Nomads en-Kor]}
      - resolve: all
      - expect: {alice: {graveyard: {Nomads en-Kor: 1}}}

  - name: Hallow follows a creature spell onto the battlefield
    cites: [400.7c]
    given:
      alice: {hand: [Flametongue Kavu], battlefield: [3 Wastes, Mountain]}
      bob: {battlefield: [Craw Wurm, Plains], hand: [Hallow]}
    steps:
      - cast: Flametongue Kavu
      - {cast: Hallow, targets: [Flametongue Kavu], by: bob, answers: [{choose: Craw Wurm}]}
      - resolve: all
      - expect: {bob: {life: 24, battlefield: {Craw Wurm: 1}}}

  - name: Awe Strike stops all of one trample hit
    cites: ["615.8"]
    given:
      alice: {battlefield: [Colossal Dreadmaw]}
      bob: {battlefield: [Grizzly Bears, Plains], hand: [Awe Strike]}
    steps:
      - attack: [Colossal Dreadmaw]
      - block: [{with: Grizzly Bears, at: Colossal Dreadmaw}]
      - {cast: Awe Strike, targets: [Colossal Dreadmaw], by: bob}
      - resolve: all
      - goto: main2
      - expect: {bob: {life: 26, battlefield: {Grizzly Bears: 1}}}

  - name: Boros Reckoner triggers once for two blockers
    cites: ["510.2"]
    given:
      alice: {battlefield: [Boros Reckoner]}
      bob: {battlefield: [2 Grizzly Bears]}
    steps:
      - attack: [Boros Reckoner]
      - block: [{with: Grizzly Bears, at: Boros Reckoner}, {with: Grizzly Bears, at: Boros Reckoner}]
      - {goto: damage, answers: [{choose: bob}]}
      - resolve: all
      - expect: {bob: {life: 16}, triggered: {Boros Reckoner: 1}}

  - name: a dead source deals damage with the lifelink that it had
    cites: [608.2h]
    given:
      alice: {battlefield: [Prodigal Pyromancer, {card: Basilisk Collar, attached-to: Prodigal Pyromancer}]}
      bob: {battlefield: [Craw Wurm]}
    steps:
      - {activate: Prodigal Pyromancer, targets: [Craw Wurm]}
      - {move: [Prodigal Pyromancer], to: graveyard}
      - resolve: all
      - expect: {alice: {life: 21}, bob: {graveyard: [Craw Wurm]}}

  - name: a creature that dies with lifelink gains life from its dies trigger
    cites: [608.2h]
    given:
      alice: {battlefield: [Dreadhorde Butcher, {card: Basilisk Collar, attached-to: Dreadhorde Butcher}]}
    steps:
      - {move: [Dreadhorde Butcher], to: graveyard, answers: [{choose: bob}]}
      - resolve: all
      - expect: {alice: {life: 21}, bob: {life: 19}}

  - name: Stomp gets through protection
    cites: ["615.12"]
    given:
      alice: {hand: [Bonecrusher Giant, Pyroclasm], battlefield: [2 Wastes, 2 Mountain]}
      bob: {battlefield: [Kor Firewalker]}
    steps:
      - {cast: Bonecrusher Giant, targets: [bob], face: Stomp}
      - resolve: all
      - cast: Pyroclasm
      - resolve: all
      - expect: {bob: {graveyard: [Kor Firewalker]}}

  - name: Anger of the Gods does not exile a creature whose damage was prevented
    cites: ["615.6"]
    given:
      alice: {hand: [Anger of the Gods], battlefield: [Wastes, 2 Mountain]}
      bob: {battlefield: [Kor Firewalker, Craw Wurm, Grizzly Bears]}
    steps:
      - cast: Anger of the Gods
      - resolve: all
      - {move: [Kor Firewalker, Craw Wurm], to: graveyard}
      - resolve: all
      - expect: {bob: {exile: [Craw Wurm, Grizzly Bears], graveyard: [Kor Firewalker]}}

  - name: Arcbond strikes back though the creature dies
    cites: ["603.7"]
    given:
      alice: {battlefield: [Grizzly Bears, 2 Wastes, 2 Mountain], hand: [Arcbond, Lightning Bolt]}
      bob: {battlefield: [Hill Giant]}
    steps:
      - {cast: Arcbond, targets: [Grizzly Bears]}
      - resolve: all
      - {cast: Lightning Bolt, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {alice: {life: 17}, bob: {life: 17, graveyard: [Hill Giant]}}

  - name: Temple Altisaur lets one through from each source
    cites: ["615.10"]
    given:
      alice: {battlefield: [Temple Altisaur, Colossal Dreadmaw]}
      bob: {battlefield: [2 Hill Giant]}
    steps:
      - attack: [Colossal Dreadmaw]
      - block: [{with: Hill Giant, at: Colossal Dreadmaw}, {with: Hill Giant, at: Colossal Dreadmaw}]
      - goto: main2
      - expect: {objects: [{card: Colossal Dreadmaw, damage: 2}]}

  - name: lifelink saves a player from damage dealt at the same time
    cites: [120.3f]
    given:
      alice: {battlefield: [2 Hill Giant]}
      bob: {battlefield: [Vampire Nighthawk], life: 3}
    steps:
      - attack: [Hill Giant, Hill Giant]
      - block: [{with: Vampire Nighthawk, at: Hill Giant}]
      - goto: main2
      - expect: {bob: {life: 2}}

  - name: two lifelinkers are two gains and one with two blockers is one
    cites: [702.15e]
    given:
      alice: {battlefield: [Ajani's Pridemate, Child of Night, Serra Ascendant]}
      bob: {battlefield: [2 Ornithopter]}
    steps:
      - attack: [Child of Night, Serra Ascendant]
      - block: [{with: Ornithopter, at: Child of Night}, {with: Ornithopter, at: Child of Night}]
      - goto: damage
      - resolve: all
      - expect: {objects: [{card: Ajani's Pridemate, pt: 4/4}]}

  - name: a fight with one illegal target deals no damage
    cites: [701.14b]
    given:
      alice: {battlefield: [Hill Giant, Forest], hand: [Prey Upon]}
      bob: {battlefield: [Grizzly Bears, Forest], hand: [Ranger's Guile]}
    steps:
      - {cast: Prey Upon, targets: [Hill Giant, Grizzly Bears]}
      - {cast: Ranger's Guile, targets: [Grizzly Bears], by: bob}
      - resolve: all
      - expect: {objects: [{card: Hill Giant, damage: 0}, {card: Grizzly Bears, damage: 0}]}

  - name: a bite whose biter is gone deals no damage
    cites: [608.2b]
    given:
      alice: {battlefield: [Hill Giant, Wastes, Forest], hand: [Rabid Bite]}
      bob: {battlefield: [Grizzly Bears]}
    steps:
      - {cast: Rabid Bite, targets: [Hill Giant, Grizzly Bears]}
      - {move: [Hill Giant], to: graveyard}
      - resolve: all
      - expect: {objects: [{card: Grizzly Bears, damage: 0}]}

  - name: Polukranos is hit back by each target
    cites: [701.37a]
    given:
      alice: {battlefield: ["Polukranos, World Eater", 4 Wastes, Forest]}
      bob: {battlefield: [Grizzly Bears, Llanowar Elves]}
    steps:
      - {activate: "Polukranos, World Eater", x: 2, answers: [{choose: [Grizzly Bears, Llanowar Elves]}]}
      - resolve: all
      - expect: {bob: {graveyard: [Llanowar Elves]}, objects: [{card: "Polukranos, World Eater", pt: 7/7, damage: 3}]}

  - name: Mirror Strike turns an attacker on its controller
    cites: ["614.9"]
    given:
      alice: {battlefield: [Hill Giant, Grizzly Bears]}
      bob: {hand: [Mirror Strike], battlefield: [3 Wastes, Plains]}
    steps:
      - attack: [Hill Giant, Grizzly Bears]
      - goto: blockers
      - {cast: Mirror Strike, targets: [Hill Giant], by: bob}
      - resolve: all
      - goto: main2
      - expect: {alice: {life: 17}, bob: {life: 18}}

  - name: The One Ring keeps damage off but not loss of life
    cites: [702.16j]
    given:
      alice: {battlefield: [Grizzly Bears, 4 Wastes], hand: [The One Ring]}
      bob: {hand: [Flame Rift, Lightning Bolt], battlefield: [Wastes, 2 Mountain]}
    steps:
      - cast: The One Ring
      - resolve: all
      - goto: {turn: 2, step: main1}
      - cannot: {cast: Lightning Bolt, targets: [alice], by: bob}
      - {cast: Flame Rift, by: bob}
      - resolve: all
      - expect: {alice: {life: 20}, bob: {life: 16}}

  - name: Vexing Devil is sacrificed though its damage is prevented
    cites: ["118.12"]
    given:
      alice: {hand: [Vexing Devil], battlefield: [Mountain]}
      bob: {battlefield: [Empyrial Archangel]}
    steps:
      - cast: Vexing Devil
      - resolve: all
      - expect: {bob: {life: 20}, alice: {graveyard: [Vexing Devil]}}

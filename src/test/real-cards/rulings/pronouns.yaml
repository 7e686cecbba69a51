suite: What "it" and "that card" mean
cards:
  # Only its name matters here.
  - {name: Bogbrew Witch, type_line: Creature, power: "1", toughness: "3"}
scenarios:
  - name: a kicked burn spell deals the larger damage itself
    cites: ["614.15"]
    given:
      alice: {hand: [Burst Lightning, Shivan Fire], battlefield: [8 Wastes, 2 Mountain]}
      bob: {battlefield: [Vampire Nighthawk, Craw Wurm]}
    steps:
      - {cast: Burst Lightning, targets: [bob], with: [kicker]}
      - resolve: all
      - {cast: Shivan Fire, targets: [Vampire Nighthawk], with: [kicker]}
      - resolve: all
      - expect: {bob: {life: 16, battlefield: [Craw Wurm]}}

  - name: Frost Bite with three snow permanents is still a red spell's damage
    cites: ["614.15"]
    given:
      alice: {battlefield: [3 Snow-Covered Mountain, "Torbran, Thane of Red Fell"], hand: [Frost Bite]}
      bob: {battlefield: [Wall of Stone]}
    steps:
      - {cast: Frost Bite, targets: [Wall of Stone]}
      - resolve: all
      - expect: {objects: [{card: Wall of Stone, damage: 5}]}

  - name: Court of Ire deals seven to a player for the monarch
    cites: ["614.15"]
    given:
      alice: {hand: [Court of Ire], battlefield: [3 Wastes, 2 Mountain]}
    steps:
      - cast: Court of Ire
      - resolve: all
      - {goto: {turn: 3, step: upkeep}, answers: [{choose: bob}]}
      - resolve: all
      - expect: {bob: {life: 13}}

  - name: Aether Flash burns the creature that enters
    cites: ["603.2"]
    given:
      alice: {battlefield: [Aether Flash], hand: [Grizzly Bears, Hill Giant]}
    steps:
      - {move: [Grizzly Bears, Hill Giant], to: battlefield}
      - resolve: all
      - expect: {alice: {graveyard: [Grizzly Bears]}, objects: [{card: Hill Giant, damage: 2}]}

  - name: Caltrops hurts each attacker
    cites: ["603.2"]
    given:
      alice: {battlefield: [Llanowar Elves, Hill Giant, Grizzly Bears]}
      bob: {battlefield: [Caltrops]}
    steps:
      - attack: [Llanowar Elves, Hill Giant]
      - resolve: all
      - expect: {alice: {graveyard: [Llanowar Elves]}, objects: [{card: Hill Giant, damage: 1}, {card: Grizzly Bears, damage: 0}]}

  - name: Powerstone Minefield hurts attackers and blockers
    cites: ["603.2"]
    given:
      alice: {battlefield: [Hill Giant]}
      bob: {battlefield: [Powerstone Minefield, Grizzly Bears]}
    steps:
      - attack: [Hill Giant]
      - resolve: all
      - block: [{with: Grizzly Bears, at: Hill Giant}]
      - resolve: all
      - expect: {bob: {graveyard: [Grizzly Bears]}, objects: [{card: Hill Giant, damage: 2}]}

  - name: Hellrider hurts what each creature attacks, though it stays home
    cites: [508.1b]
    given:
      alice: {battlefield: [Hellrider, Grizzly Bears, Hill Giant]}
      bob: {battlefield: [Garruk Wildspeaker]}
    steps:
      - attack: [{with: Grizzly Bears, at: bob}, {with: Hill Giant, at: Garruk Wildspeaker}]
      - resolve: all
      - expect: {bob: {life: 19}, objects: [{card: Garruk Wildspeaker, counters: {loyalty: 2}}]}

  - name: Hellrider follows attackers to different players
    cites: [508.1b]
    players: [alice, bob, carol]
    given:
      alice: {battlefield: [Hellrider, Grizzly Bears, Hill Giant]}
      carol: {life: 20}
    steps:
      - attack: [{with: Hellrider, at: bob}, {with: Grizzly Bears, at: carol}, {with: Hill Giant, at: carol}]
      - resolve: all
      - expect: {bob: {life: 19}, carol: {life: 18}}

  - name: radiance spreads by the target's colour
    cites: [608.2c]
    given:
      alice: {battlefield: [Wojek Embermage, Raging Goblin]}
      bob: {battlefield: [Grizzly Bears, Llanowar Elves, Savannah Lions]}
    steps:
      - {activate: Wojek Embermage, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {bob: {graveyard: [Llanowar Elves]}, alice: {graveyard: 0}, objects: [{card: Grizzly Bears, damage: 1}]}

  - name: a Crown spreads by the enchanted creature's types
    cites: [608.2h]
    given:
      alice:
        battlefield: [Llanowar Elves, Elvish Visionary, Grizzly Bears, {card: Crown of Vigor, attached-to: Llanowar Elves}]
    steps:
      - activate: Crown of Vigor
      - resolve: all
      - expect: {objects: [{card: Elvish Visionary, pt: 2/2}, {card: Grizzly Bears, pt: 2/2}]}

  - name: Ajani's Chosen may move the Aura to the token
    cites: [701.3a]
    given:
      alice: {battlefield: [Ajani's Chosen, Grizzly Bears, Plains], hand: [Holy Strength]}
    steps:
      - {cast: Holy Strength, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {objects: [{card: Cat, pt: 3/4}, {card: Grizzly Bears, pt: 2/2}]}

  - name: Reanimate costs the card's mana value, not the copy's
    cites: [608.2h]
    given:
      alice: {battlefield: [Craw Wurm, Swamp], graveyard: [Clone], hand: [Reanimate]}
    steps:
      - {cast: Reanimate, targets: [Clone]}
      - resolve: all
      - expect: {alice: {life: 16, battlefield: {Craw Wurm: 2}}}

  - name: Breach the Multiverse returns only the cards chosen
    cites: [608.2c]
    given:
      alice: {hand: [Breach the Multiverse], graveyard: [Grizzly Bears, Hill Giant], battlefield: [5 Wastes, 2 Swamp]}
      bob: {graveyard: [Serra Angel]}
    steps:
      - {cast: Breach the Multiverse, answers: [{choose: Hill Giant}]}
      - resolve: all
      - expect: {alice: {battlefield: {Hill Giant: 1, Serra Angel: 1}, graveyard: {Grizzly Bears: 1, Wastes: 10}}, bob: {graveyard: 10}}

  - name: Dreams of Steel and Oil exiles both chosen cards
    cites: [608.2c]
    given:
      alice: {hand: [Dreams of Steel and Oil], battlefield: [Swamp]}
      bob: {hand: [Grizzly Bears, Lightning Bolt], graveyard: [Hill Giant]}
    steps:
      - {cast: Dreams of Steel and Oil, targets: [bob]}
      - resolve: all
      - expect: {bob: {exile: [Grizzly Bears, Hill Giant]}}

  - name: a reflexive trigger goes on into the next sentence
    cites: ["603.12"]
    given:
      alice: {battlefield: [Guide of Souls, Grizzly Bears], counters: {energy: 3}}
    steps:
      - attack: [Grizzly Bears]
      - resolve: all
      - expect: {objects: [{card: Grizzly Bears, pt: 4/4, is: [Angel], has: [flying]}, {card: Guide of Souls, is-not: [Angel]}]}

  - name: Spined Tyrranax gives trample along with the counter
    cites: ["603.12"]
    given:
      alice: {battlefield: [Spined Tyrranax, Grizzly Bears, 2 Wastes, Forest]}
    steps:
      - {goto: begin-combat, answers: [{choose: Grizzly Bears}]}
      - resolve: all
      - expect: {objects: [{card: Grizzly Bears, pt: 3/3, has: [trample]}]}

  - name: Saheeli's reflexive copy is sacrificed at the end
    cites: ["603.12"]
    given:
      alice: {battlefield: ["Saheeli, Radiant Creator", Grizzly Bears], counters: {energy: 3}}
    steps:
      - {goto: begin-combat, answers: [{choose: Grizzly Bears}]}
      - resolve: all
      - expect: {alice: {battlefield: {Grizzly Bears: 2}}}
      - goto: end
      - resolve: all
      - expect: {alice: {battlefield: {Grizzly Bears: 1}}}

  - name: a delayed trigger goes on into its "if you don't"
    cites: ["603.7"]
    given:
      alice: {hand: ["Koya, Death from Above"]}
      bob: {battlefield: [Grizzly Bears]}
    steps:
      - {move: ["Koya, Death from Above"], to: battlefield, answers: [{choose: Grizzly Bears}]}
      - resolve: all
      - expect: {bob: {exile: [Grizzly Bears]}}
      - goto: end
      - resolve: all
      - expect: {bob: {battlefield: [Grizzly Bears]}}

  - name: Matter Reshaper's card goes to the hand if it is declined
    cites: [608.2c]
    given:
      alice: {battlefield: [Matter Reshaper], library: [Grizzly Bears, Forest]}
    steps:
      - {move: [Matter Reshaper], to: graveyard, answers: [{may: no}]}
      - resolve: all
      - expect: {alice: {hand: [Grizzly Bears]}}

  - name: Matter Reshaper's card goes to the hand if it is too big
    cites: [608.2c]
    given:
      alice: {battlefield: [Matter Reshaper], library: [Craw Wurm, Forest]}
    steps:
      - {move: [Matter Reshaper], to: graveyard}
      - resolve: all
      - expect: {alice: {hand: [Craw Wurm]}}

  - name: Matter Reshaper's card stays on the battlefield if it is taken
    cites: [608.2c]
    given:
      alice: {battlefield: [Matter Reshaper], library: [Grizzly Bears, Forest]}
    steps:
      - {move: [Matter Reshaper], to: graveyard}
      - resolve: all
      - expect: {alice: {hand: 0, battlefield: [Grizzly Bears]}}

  - name: Vivien's exiled card may be cast only as a creature spell
    cites: [601.3e]
    given:
      alice: {battlefield: ["Vivien, Champion of the Wilds", 3 Wastes, 2 Mountain], library: [Bonecrusher Giant, Forest, Forest]}
    steps:
      - {activate: "Vivien, Champion of the Wilds", ability: "-2", answers: [{choose: Bonecrusher Giant}]}
      - resolve: all
      - cannot: {cast: Bonecrusher Giant, targets: [bob], face: Stomp}
      - {cast: Bonecrusher Giant, face: Bonecrusher Giant}
      - resolve: all
      - expect: {alice: {battlefield: {Bonecrusher Giant: 1}}}

  - name: Galvanoth casts an Adventure from the top
    cites: [601.3e]
    start: {step: untap}
    given:
      alice: {battlefield: [Galvanoth], library: [Bonecrusher Giant, Forest]}
    steps:
      - goto: upkeep
      - resolve: all
      - expect: {alice: {exile: [Bonecrusher Giant]}}

  - name: Mission Briefing does not change which mana is needed
    cites: [601.2g]
    given:
      alice: {battlefield: [2 Island, Forest], hand: [Mission Briefing], graveyard: [Lightning Bolt]}
    steps:
      - {cast: Mission Briefing, answers: [{choose: []}, {choose: Lightning Bolt}]}
      - resolve: all
      - cannot: {cast: Lightning Bolt, targets: [bob]}

  - name: Sword of Forge and Frontier does not change which mana is needed
    cites: [601.2g]
    given:
      alice:
        battlefield: [Grizzly Bears, {card: Sword of Forge and Frontier, attached-to: Grizzly Bears}, Forest]
        library: [Lightning Bolt, Island, Island]
    steps:
      - attack: [Grizzly Bears]
      - goto: damage
      - resolve: all
      - cannot: {cast: Lightning Bolt, targets: [bob]}
      - goto: main2
      - can: {play: Island}

  - name: Shirei returns the creature while it stays
    cites: ["603.7"]
    given:
      alice: {battlefield: ["Shirei, Shizo's Caretaker", Llanowar Elves]}
    steps:
      - {move: [Llanowar Elves], to: graveyard}
      - resolve: all
      - expect: {alice: {graveyard: [Llanowar Elves]}}
      - goto: end
      - resolve: all
      - expect: {alice: {battlefield: {Llanowar Elves: 1}}}

  - name: "\"the creature you control\" is only one of two chosen together"
    cites: [608.2c]
    given:
      alice: {battlefield: [Grizzly Bears, Forest], hand: [Tail Swipe]}
      bob: {battlefield: [Runeclaw Bear]}
    steps:
      - {cast: Tail Swipe, targets: [Grizzly Bears, Runeclaw Bear]}
      - resolve: all
      - expect: {bob: {graveyard: [Runeclaw Bear]}, objects: [{card: Grizzly Bears, pt: 3/3, damage: 2}]}

  - name: Joust asks whether your own creature is a Knight
    cites: [608.2c]
    given:
      alice: {battlefield: [Knight Errant, Wastes, Mountain], hand: [Joust]}
      bob: {battlefield: [Hill Giant]}
    steps:
      - {cast: Joust, targets: [Knight Errant, Hill Giant]}
      - resolve: all
      - expect: {bob: {graveyard: [Hill Giant]}}

  - name: a creature that must block "it" blocks the attacker
    cites: [509.1c]
    given:
      alice: {battlefield: [Avalanche Tusker, Grizzly Bears]}
      bob: {battlefield: [Hill Giant]}
    steps:
      - attack: [Avalanche Tusker, Grizzly Bears]
      - resolve: all
      - cannot: {block: [{with: Hill Giant, at: Grizzly Bears}]}
      - can: {block: [{with: Hill Giant, at: Avalanche Tusker}]}

  - name: Feral Contest makes its second target block its first
    cites: [509.1c]
    given:
      alice: {battlefield: [Grizzly Bears, Llanowar Elves, 3 Wastes, Forest], hand: [Feral Contest]}
      bob: {battlefield: [Hill Giant]}
    steps:
      - {cast: Feral Contest, targets: [Grizzly Bears, Hill Giant]}
      - resolve: all
      - attack: [Grizzly Bears, Llanowar Elves]
      - cannot: {block: [{with: Hill Giant, at: Llanowar Elves}]}
      - can: {block: [{with: Hill Giant, at: Grizzly Bears}]}

  - name: Sarkhan becomes a copy of the Dragon
    cites: ["707.2"]
    given:
      alice: {battlefield: [{card: "Sarkhan, Soul Aflame", as: s}], hand: [Shivan Dragon]}
    steps:
      - {move: [Shivan Dragon], to: battlefield}
      - resolve: all
      - expect: {objects: [{card: s, pt: 5/5, has: [flying]}]}

  - name: Hawkeye draws for a creature that he shot
    cites: ["603.4"]
    given:
      alice: {battlefield: ["Hawkeye, Avenging Archer"]}
      bob: {battlefield: [Llanowar Elves, Grizzly Bears]}
    steps:
      - {move: [Grizzly Bears], to: graveyard}
      - resolve: all
      - expect: {alice: {hand: 0}}
      - {activate: "Hawkeye, Avenging Archer", targets: [Llanowar Elves]}
      - resolve: all
      - expect: {alice: {hand: 1}}

  - name: Daredevil lets the exiled card be played
    cites: ["601.3"]
    given:
      alice: {battlefield: ["Daredevil, Fearless Fighter"], library: [Forest, Island]}
    steps:
      - attack: ["Daredevil, Fearless Fighter"]
      - resolve: all
      - goto: main2
      - can: {play: Forest}

  - name: an "instead" with no duration keeps that of what it replaces
    cites: ["614.15"]
    given:
      alice: {battlefield: [Festering Newt, Bogbrew Witch]}
      bob: {battlefield: [Wall of Stone]}
    steps:
      - {move: [Festering Newt], to: graveyard}
      - resolve: all
      - expect: {objects: [{card: Wall of Stone, pt: -4/4}]}
      - goto: {turn: 2, step: upkeep}
      - expect: {objects: [{card: Wall of Stone, pt: 0/8}]}

  - name: Emiel's Unicorn gets nothing unless the cost is paid
    cites: ["118.12"]
    given:
      alice: {battlefield: [Emiel the Blessed, Forest], hand: [2 Pearled Unicorn]}
    steps:
      - {move: [Pearled Unicorn], to: battlefield, answers: [{may: no}]}
      - resolve: all
      - {move: [{card: Pearled Unicorn, in: hand}], to: battlefield}
      - resolve: all
      - expect: {objects: [{card: Pearled Unicorn, pt: 2/2}, {card: Pearled Unicorn, pt: 4/4}]}

  - name: the other players are those besides the caster
    cites: [608.2c]
    given:
      alice: {battlefield: [Zenith Chronicler], hand: [Watchwolf]}
      bob: {hand: [Lightning Helix], battlefield: [Plains, Mountain]}
    steps:
      - {cast: Lightning Helix, targets: [alice], by: bob}
      - resolve: all
      - expect: {alice: {hand: 2}, bob: {hand: 0}}

  - name: Farrel's Mantle stops the attacker's damage
    cites: [510.1a]
    given:
      alice: {battlefield: [Grizzly Bears, {card: Farrel's Mantle, attached-to: Grizzly Bears}]}
      bob: {battlefield: [Serra Angel]}
    steps:
      - attack: [Grizzly Bears]
      - goto: blockers
      - resolve: all
      - goto: main2
      - expect: {bob: {life: 20, graveyard: [Serra Angel]}}

  - name: each opponent's chosen card comes back
    cites: ["101.4"]
    players: [alice, bob, carol]
    given:
      alice: {hand: [Dredge the Mire], graveyard: [Llanowar Elves], battlefield: [3 Wastes, Swamp]}
      bob: {graveyard: [Grizzly Bears, Serra Angel]}
      carol: {graveyard: [Hill Giant]}
    steps:
      - {cast: Dredge the Mire, answers: [{choose: Serra Angel}]}
      - resolve: all
      - expect: {alice: {battlefield: {Serra Angel: 1, Hill Giant: 1}}, bob: {graveyard: [Grizzly Bears]}}

  - name: the greatest among a player's creatures is one of theirs
    cites: [608.2d]
    given:
      alice: {battlefield: [Hill Giant], hand: [Highcliff Felidar]}
      bob: {battlefield: [Centaur Courser, Grizzly Bears]}
    steps:
      - {move: [Highcliff Felidar], to: battlefield}
      - resolve: all
      - expect: {alice: {graveyard: 0}, bob: {graveyard: [Centaur Courser]}}

  - name: Chaos Defiler destroys one of what was chosen
    cites: [608.2d]
    given:
      alice: {hand: [Chaos Defiler]}
      bob: {battlefield: [Grizzly Bears, Forest]}
    steps:
      - {move: [Chaos Defiler], to: battlefield}
      - resolve: all
      - expect: {bob: {graveyard: [Grizzly Bears]}}

  - name: Minsc & Boo deals the sacrificed creature's power
    cites: ["603.12"]
    given:
      alice: {battlefield: ["Minsc & Boo, Timeless Heroes", Craw Wurm]}
    steps:
      - {activate: "Minsc & Boo, Timeless Heroes", ability: "-2", answers: [{choose: bob}]}
      - resolve: all
      - expect: {bob: {life: 14}, alice: {hand: 0}}

  - name: a trailing "if" of a delayed trigger is checked when it resolves
    cites: ["603.7"]
    given:
      alice: {battlefield: ["Angrath, the Flame-Chained"]}
      bob: {battlefield: [Grizzly Bears, Craw Wurm]}
    steps:
      - {activate: "Angrath, the Flame-Chained", targets: [Grizzly Bears], ability: "-3"}
      - resolve: all
      - goto: end
      - resolve: all
      - expect: {bob: {graveyard: [Grizzly Bears]}}

  - name: a face-down permanent that is turned face up is seen though it is face up by then
    cites: ["603.2"]
    given:
      alice: {battlefield: [Sumala Sentry, 4 Wastes, Island], hand: [{card: Willbender, as: w}]}
    steps:
      - {cast: w, with: [morph], pay: [3 Wastes]}
      - resolve: all
      - {activate: w, ability: morph}
      - resolve: all
      - expect: {objects: [{card: w, pt: 2/3}]}

  - name: Blackmail picks one of the cards that were revealed
    cites: [701.20a]
    given:
      alice: {hand: [Blackmail], battlefield: [Swamp]}
      bob: {hand: [Grizzly Bears, Hill Giant, Lightning Bolt, Serra Angel]}
    steps:
      - {cast: Blackmail, targets: [bob], answers: [{choose: [Grizzly Bears, Hill Giant, Lightning Bolt]}, {choose: Hill Giant}]}
      - resolve: all
      - expect: {bob: {graveyard: [Hill Giant], hand: 3}}

  - name: a trailing condition reads the card before it is returned
    cites: [608.2c]
    given:
      alice: {battlefield: [Agadeem Occultist]}
      bob: {graveyard: [Craw Wurm, Llanowar Elves]}
    steps:
      - {activate: Agadeem Occultist, targets: [Craw Wurm]}
      - resolve: all
      - expect: {bob: {graveyard: 2}}
      - goto: {turn: 3, step: main1}
      - {activate: Agadeem Occultist, targets: [Llanowar Elves]}
      - resolve: all
      - expect: {alice: {battlefield: {Llanowar Elves: 1}}}

  - name: a price for not being sacrificed is paid from the permanent
    cites: ["118.12"]
    start: {step: untap}
    given:
      alice: {battlefield: [Junk Golem]}
    steps:
      - goto: upkeep
      - resolve: all
      - expect: {objects: [{card: Junk Golem, pt: 2/2}]}

  - name: another target differs from one that a lasting effect is about
    cites: [601.2c]
    given:
      alice: {battlefield: [Grizzly Bears, Llanowar Elves, 6 Wastes, 2 Forest], hand: [Feral Contest]}
    steps:
      - cannot: {cast: Feral Contest, targets: [Grizzly Bears, Grizzly Bears]}
      - can: {cast: Feral Contest, targets: [Grizzly Bears, Llanowar Elves]}

  - name: a reflexive trigger's target may depend on what its source did
    cites: ["603.12"]
    given:
      alice: {hand: ["Grishnákh, Brash Instigator"]}
      bob: {battlefield: [Llanowar Elves, Hill Giant]}
    steps:
      - {move: ["Grishnákh, Brash Instigator"], to: battlefield, answers: [{choose: Hill Giant, refused: true}, {choose: Llanowar Elves}]}
      - resolve: all
      - expect: {objects: [{card: Llanowar Elves, of: alice, has: [haste]}]}

suite: Keyword actions
cards:
  - {name: Inquiry, mana_cost: "{0}", type_line: Sorcery, oracle_text: Investigate.}
  - {name: Foresight, mana_cost: "{0}", type_line: Sorcery, oracle_text: Surveil 2.}
  - {name: Duel of Wits, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Clash with an opponent. If you win, you gain 3 life."}
  - {name: Spread, mana_cost: "{0}", type_line: Sorcery, oracle_text: Proliferate.}
  - {name: Arrest Order, mana_cost: "{0}", type_line: Sorcery, oracle_text: Detain target creature.}
  - {name: Breed, mana_cost: "{0}", type_line: Sorcery, oracle_text: Populate.}
  - {name: Sleeping Hydra, mana_cost: "{G}", type_line: Creature — Hydra, power: 1, toughness: 1, oracle_text: "{0}: Monstrosity 2.\nWhen this creature becomes monstrous, you gain 1 life."}
  - {name: Changing Eel, mana_cost: "{U}", type_line: Creature — Fish, power: 1, toughness: 1, oracle_text: "{0}: Adapt 2."}
  - {name: Hearten, mana_cost: "{0}", type_line: Sorcery, oracle_text: Bolster 2.}
  - {name: Back Up, mana_cost: "{0}", type_line: Sorcery, oracle_text: Support 2.}
  - {name: Eager Lion, mana_cost: "{W}", type_line: Creature — Cat, power: 2, toughness: 2, oracle_text: "You may exert this creature as it attacks. When you do, it gets +2/+2 until end of turn."}
  - {name: Pathfinder, mana_cost: "{G}", type_line: Creature — Scout, power: 1, toughness: 1, oracle_text: "{0}: This creature explores."}
  - {name: Schemer, mana_cost: "{U}", type_line: Creature — Rogue, power: 1, toughness: 1, oracle_text: "{0}: This creature connives."}
  - {name: Stout Monk, mana_cost: "{W}", type_line: Creature — Monk, power: 1, toughness: 1, oracle_text: "{0}: This creature endures 2."}
  - {name: Muster, mana_cost: "{0}", type_line: Sorcery, oracle_text: Amass Zombies 2.}
  - {name: Hatchery, mana_cost: "{0}", type_line: Sorcery, oracle_text: Incubate 2.}
  - {name: Dig Up, mana_cost: "{0}", type_line: Sorcery, oracle_text: Discover 2.}
  - {name: Accuse, mana_cost: "{0}", type_line: Sorcery, oracle_text: Suspect target creature.}
  - {name: Bad Dream, mana_cost: "{0}", type_line: Sorcery, oracle_text: Manifest dread.}
  - {name: Sleuth, mana_cost: "{U}", type_line: Creature — Detective, power: 1, toughness: 1, oracle_text: "Collect evidence 5: You gain 1 life.\nForage: Draw a card."}
  - {name: Gust, mana_cost: "{0}", type_line: Instant, oracle_text: Airbend target creature.}
  - {name: Tremor Form, mana_cost: "{0}", type_line: Sorcery, oracle_text: Earthbend 2.}
  - {name: Tide Caller, mana_cost: "{U}", type_line: Creature — Wizard, power: 1, toughness: 1, oracle_text: "Waterbend {2}: You gain 1 life.\nBlight 1: Draw a card."}
  - {name: Enlistment, mana_cost: "{0}", type_line: Sorcery, oracle_text: Recruit.}
  - {name: Study, mana_cost: "{0}", type_line: Sorcery, oracle_text: Learn.}
  - {name: Twofold, mana_cost: "{0}", type_line: Sorcery, oracle_text: Double the power of target creature until end of turn. Double the number of +1/+1 counters on it.}
  - {name: Swap, mana_cost: "{0}", type_line: Sorcery, oracle_text: Exchange control of two target creatures.}
  - {name: Ill Omen, mana_cost: "{0}", type_line: Sorcery, oracle_text: Fateseal 2.}
  - {name: Bear Lore, mana_cost: "{0}", type_line: Sorcery, oracle_text: "As an additional cost to cast this spell, behold a Bear.\nYou gain 1 life."}
scenarios:
  - name: fateseal rearranges an opponent's library
    cites: [701.29a]
    given: {alice: {hand: [Ill Omen]}, bob: {library: [Forest, Island, Swamp]}}
    steps:
      - cast: Ill Omen
      - {resolve: all, answers: [{choose: [Forest], by: alice}]}
      - expect: {bob: {library: {top: [Island, Swamp, Forest]}}}

  - name: to behold takes a card in hand or a permanent of one's own
    cites: [701.4a]
    given:
      alice: {battlefield: [Hill Giant], hand: [Bear Lore], graveyard: [{card: Grizzly Bears, as: mine}]}
      bob: {battlefield: [Grizzly Bears]}
    steps:
      - cannot: {cast: Bear Lore}
      - {move: [mine], to: hand}
      - cast: Bear Lore
      - expect: {alice: {hand: [Grizzly Bears]}}

  - name: investigate makes a Clue
    cites: [701.16a, 111.10f]
    given: {alice: {battlefield: [2 Wastes], hand: [Inquiry]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cast: Inquiry
      - resolve: all
      - activate: Clue
      - resolve: all
      - expect: {alice: {hand: 1, battlefield: [2 Wastes]}}

  - name: surveil puts the chosen cards into the graveyard
    cites: [701.25a]
    given: {alice: {hand: [Foresight], library: [Forest, Island, Swamp]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cast: Foresight
      - {resolve: all, answers: [{choose: [Forest]}]}
      - expect: {alice: {graveyard: [Forest, Foresight], library: {top: [Island, Swamp]}}}

  - name: a clash is won by the higher mana value, and a tie by nobody
    cites: [701.30a, 701.30d]
    given: {alice: {hand: [2 Duel of Wits], library: [Grizzly Bears, Forest]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cast: Duel of Wits
      - resolve: all
      - expect: {alice: {life: 23, library: {top: [Forest]}}}
      - cast: Duel of Wits
      - resolve: all
      - expect: {alice: {life: 23}}

  - name: proliferate adds one of each kind to those chosen
    cites: [701.34a]
    given:
      alice: {counters: {poison: 1}, battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1, stun: 1}}], hand: [Spread]}
      bob: {counters: {poison: 1}, battlefield: [Gray Ogre]}
    steps:
      - cast: Spread
      - {resolve: all, answers: [{choose: [bob, Grizzly Bears]}]}
      - expect: {alice: {counters: {poison: 1}}, bob: {counters: {poison: 2}}, objects: [{card: Grizzly Bears, counters: {+1/+1: 2, stun: 2}}]}

  - name: a detained creature does nothing until its detainer's next turn
    cites: [701.35a]
    given: {alice: {hand: [Arrest Order]}, bob: {battlefield: [Gray Ogre, Llanowar Elves]}}
    steps:
      - {cast: Arrest Order, targets: [Llanowar Elves]}
      - goto: {turn: 2, step: main1}
      - cannot: {tap: Llanowar Elves}
      - cannot: {attack: [Llanowar Elves]}
      - goto: {turn: 3, step: upkeep}
      - can: {tap: Llanowar Elves, by: bob}

  - name: populate copies one's own creature token
    cites: [701.36a]
    given:
      alice: {battlefield: [Grizzly Bears, {token: 1/1 white Soldier creature}], hand: [Breed]}
      bob: {battlefield: [{token: 3/3 green Beast creature}]}
    steps:
      - cast: Breed
      - resolve: all
      - expect: {alice: {battlefield: [Grizzly Bears, 2 Soldier]}}

  - name: monstrosity works once, and adapt only with no counters
    cites: [701.37a, 701.37b, 701.46a]
    given: {alice: {battlefield: [Sleeping Hydra, Changing Eel]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - activate: Sleeping Hydra
      - activate: Sleeping Hydra
      - activate: Changing Eel
      - activate: Changing Eel
      - resolve: all
      - expect: {alice: {life: 21}, objects: [{card: Sleeping Hydra, pt: 3/3}, {card: Changing Eel, pt: 3/3}]}

  - name: bolster finds the least toughness, and support has targets
    cites: [701.39a, 701.41a]
    given:
      alice: {battlefield: [Hill Giant, Grizzly Bears], hand: [Hearten, Back Up]}
      bob: {battlefield: [Llanowar Elves]}
    steps:
      - cast: Hearten
      - resolve: all
      - {cast: Back Up, targets: [Hill Giant, Llanowar Elves]}
      - resolve: all
      - expect: {objects: [{card: Grizzly Bears, pt: 4/4}, {card: Hill Giant, pt: 4/4}, {card: Llanowar Elves, pt: 2/2}]}

  - name: an exerted creature misses one untap step
    cites: [701.43a]
    given: {alice: {battlefield: [Eager Lion, Grizzly Bears]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - attack: [Eager Lion, Grizzly Bears]
      - goto: {turn: 3, step: upkeep}
      - expect: {bob: {life: 14}, objects: [{card: Eager Lion, tapped: true}, {card: Grizzly Bears, tapped: false}]}

  - name: exploring takes a land, or grows
    cites: [701.44a]
    given: {alice: {battlefield: [Pathfinder], library: [Forest, Shock, Island]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - activate: Pathfinder
      - activate: Pathfinder
      - resolve: all
      - expect: {alice: {hand: [Forest], graveyard: [Shock]}, objects: [{card: Pathfinder, pt: 2/2}]}

  - name: conniving and recruiting reward a nonland discard
    cites: [701.50a, 701.70a]
    given:
      alice: {battlefield: [Schemer], hand: [Enlistment], library: [Shock, Forest, Grizzly Bears]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - cast: Enlistment
      - resolve: all
      - activate: Schemer
      - activate: Schemer
      - resolve: all
      - expect: {alice: {hand: 0}, objects: [{card: Schemer, pt: 2/2}, {is: [token, Human, Soldier], count: 1}]}

  - name: enduring gives counters or a Spirit
    cites: [701.63a]
    given: {alice: {battlefield: [Stout Monk]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - activate: Stout Monk
      - activate: Stout Monk
      - {resolve: all, answers: [{may: yes}, {may: no}]}
      - expect: {objects: [{card: Stout Monk, pt: 3/3}, {card: Spirit, pt: 2/2, is: white}]}

  - name: amass grows one Army
    cites: [701.47a]
    given: {alice: {hand: [2 Muster]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cast: Muster
      - resolve: all
      - cast: Muster
      - resolve: all
      - expect: {objects: [{is: [Zombie, Army], count: 1}, {is: Army, pt: 4/4}]}

  - name: an Incubator transforms with its counters
    cites: [701.53a, 111.10i]
    given: {alice: {battlefield: [2 Wastes], hand: [Hatchery]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cast: Hatchery
      - resolve: all
      - activate: Incubator
      - resolve: all
      - expect: {objects: [{is: [Phyrexian, Artifact, Creature], pt: 2/2}]}

  - name: discover skips lands and dearer cards
    cites: [701.57a]
    given:
      alice: {hand: [Dig Up], library: [Forest, Hill Giant, Grizzly Bears, Island]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - cast: Dig Up
      - resolve: all
      - expect: {alice: {battlefield: [Grizzly Bears], exile: 0, library: {top: [Island]}}}

  - name: a suspected creature has menace and cannot block
    cites: [701.60c]
    given: {alice: {battlefield: [Grizzly Bears], hand: [Accuse]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {cast: Accuse, targets: [Gray Ogre]}
      - resolve: all
      - expect: {objects: [{card: Gray Ogre, has: menace}]}
      - attack: [Grizzly Bears]
      - cannot: {block: [{with: Gray Ogre, at: Grizzly Bears}]}

  - name: manifest dread keeps one of two
    cites: [701.62a, 701.20e]
    given:
      alice: {hand: [Bad Dream], library: [Forest, {card: Grizzly Bears, as: it}, Island]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - cast: Bad Dream
      - {resolve: all, answers: [{choose: it}]}
      - expect: {alice: {graveyard: [Forest, Bad Dream]}, objects: [{card: it, is: face-down}]}

  - name: evidence is counted by mana value, and forage by cards
    cites: [701.59a, 701.61a]
    given:
      alice: {battlefield: [Sleuth], graveyard: [Hill Giant, Shock, Grizzly Bears, 2 Forest]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - {activate: Sleuth, ability: collect, answers: [{choose: [Hill Giant, Shock]}]}
      - cannot: {activate: Sleuth, ability: collect}
      - {activate: Sleuth, ability: forage}
      - resolve: all
      - expect: {alice: {life: 21, hand: 1, graveyard: 0}}

  - name: an airbent card is cast again for two mana
    cites: [701.65a]
    given: {alice: {battlefield: [Craw Wurm, 2 Wastes], hand: [Gust]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {cast: Gust, targets: [Craw Wurm]}
      - resolve: all
      - {cast: Craw Wurm, with: [airbend]}
      - resolve: all
      - expect: {objects: [{card: Craw Wurm}, {card: Wastes, tapped: true, count: 2}]}

  - name: an earthbent land comes back when it dies
    cites: [701.66a]
    given: {alice: {battlefield: [Forest], hand: [Tremor Form]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {cast: Tremor Form, targets: [Forest]}
      - resolve: all
      - expect: {objects: [{card: Forest, pt: 2/2, has: haste}]}
      - {move: [Forest], to: graveyard}
      - resolve: all
      - expect: {objects: [{card: Forest, tapped: true, is-not: Creature}]}

  - name: waterbend taps permanents, and blight shrinks one
    cites: [701.67a, 701.68a]
    given: {alice: {battlefield: [Tide Caller, Ornithopter]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {activate: Tide Caller, ability: waterbend}
      - {activate: Tide Caller, ability: blight, answers: [{choose: Ornithopter}]}
      - resolve: all
      - expect: {alice: {life: 21, hand: 1}, objects: [{card: Ornithopter, tapped: true, counters: {-1/-1: 1}}]}

  - name: learning may trade a card for another
    cites: [701.48a]
    given: {alice: {hand: [Study, Forest]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cast: Study
      - resolve: all
      - expect: {alice: {hand: [Wastes], graveyard: [Forest, Study]}}

  - name: doubling reads the present value
    cites: [701.10b, 701.10e]
    given:
      alice: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1}}], hand: [Twofold]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - {cast: Twofold, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {objects: [{card: Grizzly Bears, pt: 7/4}]}

  - name: an exchange happens whole or not at all
    cites: [701.12a, 701.12b]
    given: {alice: {battlefield: [Grizzly Bears, Hill Giant], hand: [2 Swap]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {cast: Swap, targets: [Hill Giant, Gray Ogre]}
      - {move: [Hill Giant], to: graveyard}
      - resolve: all
      - expect: {bob: {battlefield: [Gray Ogre]}}
      - {cast: Swap, targets: [Grizzly Bears, Gray Ogre]}
      - resolve: all
      - expect: {alice: {battlefield: [Gray Ogre]}, bob: {battlefield: [Grizzly Bears]}}

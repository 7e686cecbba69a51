suite: Costs, and casting from other zones
scenarios:
  - name: a flashed-back spell that is Remanded is exiled
    cites: [702.34a]
    given:
      alice: {graveyard: [Lingering Souls], battlefield: [Wastes, Swamp]}
      bob: {hand: [Remand], battlefield: [Wastes, Island]}
    steps:
      - {cast: Lingering Souls, with: [flashback]}
      - {cast: Remand, targets: [Lingering Souls], by: bob}
      - resolve: all
      - expect: {alice: {exile: [Lingering Souls]}, bob: {hand: 1}}

  - name: Snapcaster's flashback costs the half that is cast
    cites: [702.34a]
    given:
      alice: {hand: [Snapcaster Mage], graveyard: [Boom], battlefield: [2 Wastes, Island, Mountain]}
      bob: {battlefield: [Forest]}
    steps:
      - cast: Snapcaster Mage
      - resolve: all
      - cannot: {cast: Boom, face: Bust, with: [flashback]}
      - can: {cast: Boom, face: Boom, with: [flashback]}

  - name: flashback cannot be joined with overload
    cites: [118.9a]
    given:
      alice: {hand: [Snapcaster Mage], graveyard: [Mizzium Mortars], battlefield: [4 Wastes, Island, 3 Mountain]}
      bob: {battlefield: [Grizzly Bears]}
    steps:
      - cast: Snapcaster Mage
      - resolve: all
      - cannot: {cast: Mizzium Mortars, with: [flashback, overload]}
      - can: {cast: Mizzium Mortars, targets: [Grizzly Bears], with: [flashback]}

  - name: Snapcaster cannot pay a mana cost that is not there
    cites: ["118.6"]
    given:
      alice: {hand: [Snapcaster Mage], graveyard: [Ancestral Vision], battlefield: [Wastes, 2 Island]}
    steps:
      - cast: Snapcaster Mage
      - resolve: all
      - cannot: {cast: Ancestral Vision, targets: [alice]}

  - name: a flashed-back X spell has its X
    cites: [107.3a]
    given:
      alice: {hand: [Snapcaster Mage], graveyard: [Blaze], battlefield: [4 Wastes, Island, Mountain]}
    steps:
      - cast: Snapcaster Mage
      - resolve: all
      - {cast: Blaze, targets: [bob], with: [flashback], x: 3}
      - resolve: all
      - expect: {bob: {life: 17}, alice: {exile: [Blaze]}}

  - name: Thalia taxes a free spell
    cites: [601.2f]
    given:
      alice: {battlefield: [Omniscience, "Thalia, Guardian of Thraben"], hand: [Lightning Bolt]}
    steps:
      - cannot: {cast: Lightning Bolt, targets: [bob]}

  - name: a cascade spell must pay Thalia or stay
    cites: [601.2f]
    given:
      alice:
        battlefield: ["Thalia, Guardian of Thraben", 2 Wastes, Mountain, Forest]
        hand: [Bloodbraid Elf]
        library: [Lightning Bolt, Forest]
    steps:
      - cast: Bloodbraid Elf
      - resolve: all
      - expect: {bob: {life: 20}, alice: {library: 2}}

  - name: Rule of Law stops cascade
    cites: ["601.3"]
    given:
      alice: {battlefield: [Rule of Law, 2 Wastes, Mountain, Forest], hand: [Bloodbraid Elf], library: [Grizzly Bears, Forest]}
    steps:
      - cast: Bloodbraid Elf
      - resolve: all
      - expect: {alice: {battlefield: {Grizzly Bears: 0}, library: 2}}

  - name: cascade passes over a split card by its combined mana value
    cites: [709.4b]
    given:
      alice: {hand: [Bloodbraid Elf], library: [Fire, Grizzly Bears, Forest], battlefield: [2 Wastes, Mountain, Forest]}
    steps:
      - cast: Bloodbraid Elf
      - resolve: all
      - expect: {alice: {battlefield: {Grizzly Bears: 1}}}

  - name: a cost is locked in before the reducer is sacrificed for it
    cites: [601.2f]
    given:
      alice: {battlefield: [Goblin Electromancer, Swamp], hand: [Altar's Reap]}
    steps:
      - cast: Altar's Reap
      - resolve: all
      - expect: {alice: {hand: 2}}

  - name: Chalice on zero counters a morph and not a free spell
    cites: ["202.3"]
    given:
      alice: {battlefield: [Chalice of the Void, 3 Wastes, 2 Mountain], hand: [Exalted Angel, Fireblast]}
    steps:
      - {cast: Exalted Angel, with: [morph]}
      - resolve: all
      - {cast: Fireblast, targets: [bob], with: [alternative]}
      - resolve: all
      - expect: {alice: {graveyard: {Exalted Angel: 1}}, bob: {life: 16}}

  - name: Spell Snare counts X
    cites: [202.3e]
    given:
      alice: {hand: [2 Blaze], battlefield: [3 Wastes, 2 Mountain]}
      bob: {hand: [Spell Snare], battlefield: [2 Island]}
    steps:
      - {cast: Blaze, targets: [bob], x: 1}
      - {cast: Spell Snare, targets: [Blaze], by: bob}
      - resolve: all
      - {cast: Blaze, targets: [bob], x: 2}
      - cannot: {cast: Spell Snare, targets: [Blaze], by: bob}
      - expect: {bob: {life: 20}}

  - name: madness under Rest in Peace may still be cast
    cites: [702.35a]
    given:
      alice: {battlefield: [Rest in Peace, Putrid Imp, Mountain], hand: [Fiery Temper]}
    steps:
      - {activate: Putrid Imp, answers: [{replace: Fiery Temper}, {cast: Fiery Temper, targets: [bob]}]}
      - resolve: all
      - expect: {bob: {life: 17}}

  - name: buyback may beat Yawgmoth's Will
    cites: ["616.1"]
    given:
      alice: {hand: [Yawgmoth's Will], graveyard: [Whispers of the Muse], battlefield: [7 Wastes, Island, Swamp]}
    steps:
      - cast: Yawgmoth's Will
      - resolve: all
      - {cast: Whispers of the Muse, with: [buyback], answers: [{replace: Whispers of the Muse}]}
      - resolve: all
      - expect: {alice: {hand: {Whispers of the Muse: 1}, exile: [Yawgmoth's Will]}}

  - name: a spell that shuffles itself away does not rebound
    cites: [702.88a]
    given:
      alice: {battlefield: [Cast Through Time, 3 Wastes, 2 Mountain], hand: [Beacon of Destruction]}
    steps:
      - {cast: Beacon of Destruction, targets: [bob]}
      - resolve: all
      - expect: {alice: {exile: 0, library: 41}}

  - name: a spell with rebound whose target is gone does not rebound
    cites: [608.2b]
    given:
      alice: {battlefield: [Grizzly Bears, Plains], hand: [Ephemerate]}
    steps:
      - {cast: Ephemerate, targets: [Grizzly Bears]}
      - {move: [Grizzly Bears], to: graveyard}
      - resolve: all
      - expect: {alice: {graveyard: {Ephemerate: 1}}}

  - name: an Adventure whose target is gone goes to the graveyard
    cites: [715.3d]
    given:
      alice: {hand: [Bonecrusher Giant], battlefield: [Wastes, Mountain]}
      bob: {battlefield: [Grizzly Bears]}
    steps:
      - {cast: Bonecrusher Giant, targets: [Grizzly Bears], face: Stomp}
      - {move: [Grizzly Bears], to: graveyard}
      - resolve: all
      - expect: {alice: {graveyard: [Bonecrusher Giant]}}

  - name: Spell Queller gives a sorcery back at instant speed with X of 0
    cites: [107.3b]
    given:
      alice: {hand: [Blaze], battlefield: [3 Wastes, Mountain]}
      bob: {hand: [Spell Queller], battlefield: [Wastes, Plains, Island]}
    steps:
      - {cast: Blaze, targets: [bob], x: 3}
      - {cast: Spell Queller, by: bob}
      - resolve: all
      - {move: [Spell Queller], to: graveyard, answers: [{cast: Blaze, targets: [bob]}]}
      - resolve: all
      - expect: {bob: {life: 20}, alice: {graveyard: [Blaze]}}

  - name: Dark-Dwellers exiles its spell even if that is countered
    cites: [614.1a]
    given:
      alice: {hand: [Goblin Dark-Dwellers], graveyard: [Lightning Bolt]}
      bob: {hand: [Counterspell], battlefield: [2 Island]}
    steps:
      - {move: [Goblin Dark-Dwellers], to: battlefield}
      - {resolve: 1, answers: [{cast: Lightning Bolt, targets: [bob]}]}
      - {cast: Counterspell, targets: [Lightning Bolt], by: bob}
      - resolve: all
      - expect: {alice: {exile: [Lightning Bolt]}}

  - name: an unearthed creature that is blinked comes back for good
    cites: [702.84a]
    given:
      alice: {graveyard: [Dregscape Zombie], hand: [Cloudshift], battlefield: [Plains, Swamp]}
    steps:
      - activate: Dregscape Zombie
      - resolve: all
      - {cast: Cloudshift, targets: [Dregscape Zombie]}
      - resolve: all
      - goto: end
      - resolve: all
      - expect: {alice: {battlefield: {Dregscape Zombie: 1}}}

  - name: an unearthed creature that lost its abilities is still exiled
    cites: [702.84a]
    given:
      alice: {battlefield: [Humility, Island, Swamp], graveyard: [Dregscape Zombie], hand: [Unsummon]}
    steps:
      - activate: Dregscape Zombie
      - resolve: all
      - {cast: Unsummon, targets: [Dregscape Zombie]}
      - resolve: all
      - expect: {alice: {exile: [Dregscape Zombie]}}

  - name: an evoked creature that is blinked stays
    cites: [702.74a]
    given:
      alice: {hand: [Mulldrifter, Cloudshift], battlefield: [2 Wastes, Plains, Island]}
    steps:
      - {cast: Mulldrifter, with: [evoke], pay: [2 Wastes, Island]}
      - resolve: 1
      - {cast: Cloudshift, targets: [Mulldrifter]}
      - resolve: all
      - expect: {alice: {hand: 4, battlefield: {Mulldrifter: 1}}}

  - name: a Clone of a dashed or kicked creature is neither
    cites: ["707.2"]
    given:
      alice: {hand: [Zurgo Bellstriker, Goblin Bushwhacker, {card: Clone, as: k}], battlefield: [3 Wastes, Island, 2 Mountain]}
    steps:
      - {cast: Goblin Bushwhacker, with: [kicker]}
      - resolve: all
      - cast: k
      - resolve: all
      - expect: {objects: [{card: k, pt: 1/1, lacks: [haste]}]}

  - name: a dashed creature goes to its owner's hand from a thief
    cites: [702.109a]
    given:
      alice: {hand: [Lightning Berserker], battlefield: [Mountain]}
    steps:
      - {cast: Lightning Berserker, with: [dash]}
      - resolve: all
      - {give: Lightning Berserker, to: bob}
      - goto: end
      - resolve: all
      - expect: {alice: {hand: [Lightning Berserker]}}

  - name: a bestowed spell is no creature spell for Thalia or Essence Scatter
    cites: [702.103b]
    given:
      alice: {battlefield: [Grizzly Bears, 3 Wastes, 2 Forest], hand: [Boon Satyr]}
      bob: {hand: [Essence Scatter], battlefield: [Wastes, Island]}
    steps:
      - {cast: Boon Satyr, targets: [Grizzly Bears], with: [bestow]}
      - cannot: {cast: Essence Scatter, targets: [Boon Satyr], by: bob}
      - {move: [Grizzly Bears], to: graveyard}
      - resolve: all
      - expect: {objects: [{card: Boon Satyr, pt: 4/2}]}

  - name: a prototype keeps its size in a copy and loses it in a blink
    cites: [718.3b]
    given:
      alice:
        hand: [Phyrexian Fleshgorger, Cackling Counterpart, Cloudshift]
        battlefield: [2 Wastes, Plains, 2 Island, 2 Swamp]
    steps:
      - {cast: Phyrexian Fleshgorger, with: [prototype]}
      - resolve: all
      - {cast: Cackling Counterpart, targets: [Phyrexian Fleshgorger]}
      - resolve: all
      - {cast: Cloudshift, targets: [Phyrexian Fleshgorger]}
      - resolve: all
      - expect: {objects: [{card: Phyrexian Fleshgorger, pt: 3/3, is: [token, black]}, {card: Phyrexian Fleshgorger, pt: 7/5}]}

  - name: Kozilek's Return deals its damage from exile
    cites: [608.2h]
    given:
      alice: {battlefield: [Omniscience], hand: [World Breaker], graveyard: [Kozilek's Return]}
      bob: {battlefield: [Serra Angel, Kor Firewalker]}
    steps:
      - {cast: World Breaker, with: [alternative], answers: [{choose: Omniscience}]}
      - resolve: all
      - expect: {bob: {graveyard: 2}, alice: {exile: {Kozilek's Return: 1}}}

  - name: Grave-Troll counts itself when it returns from the graveyard
    cites: ["614.12"]
    given:
      alice: {graveyard: [Golgari Grave-Troll, Grizzly Bears], hand: [Zombify], battlefield: [3 Wastes, Swamp]}
    steps:
      - {cast: Zombify, targets: [Golgari Grave-Troll]}
      - resolve: all
      - expect: {objects: [{card: Golgari Grave-Troll, pt: 2/2}]}

  - name: Pithing Needle stops cycling but not mana
    cites: ["602.5"]
    given:
      answers: [{choose: Forgotten Cave}]
      alice: {battlefield: [Pithing Needle, {card: Forgotten Cave, as: in}, Mountain], hand: [{card: Forgotten Cave, as: out}]}
    steps:
      - cannot: {activate: out}
      - can: {tap: in}

  - name: split second lets a morph turn up and change the target
    cites: [702.61b]
    start: {active: bob}
    given:
      alice: {hand: [Sudden Shock], battlefield: [Wastes, Mountain]}
      bob: {hand: [{card: Willbender, as: w}], battlefield: [4 Wastes, Island]}
    steps:
      - {cast: w, by: bob, with: [morph], pay: [3 Wastes]}
      - resolve: all
      - {cast: Sudden Shock, targets: [bob], by: alice}
      - {activate: w, by: bob, ability: morph, answers: [{choose: alice}]}
      - resolve: all
      - expect: {alice: {life: 18}, bob: {life: 20}}

  - name: Misdirection aims a counterspell at itself
    cites: ["115.7"]
    given:
      alice: {hand: [Grizzly Bears, Misdirection], battlefield: [4 Wastes, 2 Island, Forest]}
      bob: {hand: [Counterspell], battlefield: [2 Island]}
    steps:
      - cast: Grizzly Bears
      - {cast: Counterspell, targets: [Grizzly Bears], by: bob}
      - {cast: Misdirection, targets: [Counterspell], answers: [{choose: Misdirection}]}
      - resolve: all
      - expect: {alice: {battlefield: {Grizzly Bears: 1}}}

  - name: storm counts countered spells and the opponent's
    cites: [702.40a]
    given:
      alice: {hand: [Ornithopter, Empty the Warrens], battlefield: [3 Wastes, Mountain]}
      bob: {hand: [Counterspell], battlefield: [2 Island]}
    steps:
      - cast: Ornithopter
      - {cast: Counterspell, targets: [Ornithopter], by: bob}
      - resolve: all
      - cast: Empty the Warrens
      - resolve: all
      - expect: {alice: {battlefield: {Goblin: 6}}}

  - name: Possibility Storm twice still digs for an exiled spell
    cites: [608.2h]
    given:
      alice: {battlefield: [2 Possibility Storm], hand: [Ornithopter], library: [Grizzly Bears, Forest]}
    steps:
      - cast: Ornithopter
      - resolve: all
      - expect: {alice: {battlefield: {Grizzly Bears: 1, Ornithopter: 1}}}

  - name: Ghalta's cost is locked before mana creatures are sacrificed
    cites: [601.2f]
    given:
      alice: {battlefield: [2 Craw Wurm, Forest, Forest], hand: ["Ghalta, Primal Hunger"]}
    steps:
      - cast: "Ghalta, Primal Hunger"
      - resolve: all
      - expect: {alice: {battlefield: {"Ghalta, Primal Hunger": 1}}}

  - name: Esper Sentinel asks for its last power
    cites: [608.2h]
    given:
      alice: {battlefield: [Mountain, Wastes], hand: [Lightning Bolt]}
      bob: {battlefield: [{card: Esper Sentinel, counters: {+1/+1: 1}}]}
    steps:
      - {cast: Lightning Bolt, targets: [bob], pay: [Mountain]}
      - {move: [Esper Sentinel], to: graveyard}
      - resolve: all
      - expect: {bob: {hand: 1}}

  - name: Ledger Shredder counts a spell cast before it arrived
    cites: ["603.2"]
    given:
      alice: {hand: [Ledger Shredder, Lightning Bolt], battlefield: [Wastes, Island, Mountain]}
    steps:
      - cast: Ledger Shredder
      - resolve: all
      - {cast: Lightning Bolt, targets: [bob]}
      - resolve: all
      - expect: {triggered: {Ledger Shredder: 1}}

  - name: Spellstutter Sprite that is gone no longer reaches its target
    cites: [608.2b]
    given:
      alice: {hand: [Lightning Bolt], battlefield: [Mountain]}
      bob: {hand: [Spellstutter Sprite], battlefield: [Wastes, Island]}
    steps:
      - {cast: Lightning Bolt, targets: [bob]}
      - {cast: Spellstutter Sprite, by: bob}
      - resolve: 1
      - {move: [Spellstutter Sprite], to: graveyard}
      - resolve: all
      - expect: {bob: {life: 17}}

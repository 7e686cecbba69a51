suite: Copies and clones
scenarios:
  - name: a copy of a face-down creature is a face-up nameless 2/2
    cites: ["707.2", "708.2"]
    given:
      alice: {hand: [Exalted Angel, {card: Clone, as: k}], battlefield: [6 Wastes, Island]}
    steps:
      - {cast: Exalted Angel, with: [morph]}
      - resolve: all
      - cast: Clone
      - resolve: all
      - expect: {objects: [{card: k, pt: 2/2, lacks: [flying], mana-value: 0}]}
      - cannot: {activate: k, ability: morph}

  - name: a copy of a back face has mana value 0 and does not transform
    cites: [712.8e, 701.27c]
    given:
      alice:
        battlefield: [{card: Huntmaster of the Fells, face: Ravager of the Fells}, 3 Wastes, Island]
        hand: [{card: Clone, as: k}]
    steps:
      - cast: Clone
      - resolve: all
      - expect: {objects: [{card: k, pt: 4/4, mana-value: 0}, {card: Ravager of the Fells, mana-value: 4}]}

  - name: a token copy of a transforming card can transform
    cites: [707.8a]
    given:
      alice: {battlefield: [Huntmaster of the Fells, Wastes, 2 Island], hand: [Cackling Counterpart]}
    steps:
      - {cast: Cackling Counterpart, targets: [Huntmaster of the Fells]}
      - resolve: all
      - goto: {turn: 3, step: upkeep}
      - resolve: all
      - expect: {alice: {battlefield: {Ravager of the Fells: 2}}}

  - name: Volrath keeps its size when it copies a creature whose size is defined
    cites: [707.9d]
    given:
      alice: {battlefield: [{card: "Volrath, the Shapestealer", as: v}, {card: Tarmogoyf, counters: {+1/+1: 1}}, Wastes]}
    steps:
      - {activate: v, targets: [Tarmogoyf]}
      - resolve: all
      - expect: {objects: [{card: v, pt: 7/5}]}
      - goto: {turn: 3, step: upkeep}
      - expect: {alice: {battlefield: {"Volrath, the Shapestealer": 1}}}

  - name: a Nightmare token copies the creature as it last was, and is 1/1
    cites: [707.9d, 608.2h]
    given:
      alice:
        battlefield: [Nightmare Shepherd, Tarmogoyf, 3 Wastes, Island]
        hand: [{card: Clone, as: k}]
        graveyard: [Lightning Bolt]
    steps:
      - {cast: Clone, answers: [{choose: Tarmogoyf}]}
      - resolve: all
      - {move: [k], to: graveyard}
      - resolve: all
      - expect: {alice: {exile: [Clone]}, objects: [{card: Tarmogoyf, pt: 1/1, is: [token, Nightmare]}]}

  - name: Lazav copies the Clone card, not what it was on the battlefield
    cites: ["707.2"]
    given:
      alice: {battlefield: ["Lazav, Dimir Mastermind", Glorious Anthem]}
      bob: {battlefield: [Serra Angel], hand: [{card: Clone, as: k}]}
    steps:
      - {move: [k], to: battlefield, answers: [{choose: Serra Angel}]}
      - resolve: all
      - {move: [k], to: graveyard}
      - resolve: all
      - expect: {objects: [{card: "Lazav, Dimir Mastermind", pt: 1/1, lacks: [flying], has: [hexproof]}]}

  - name: Essence of the Wild overrides a Clone and a creature's own way of entering
    cites: [616.1c]
    given:
      alice:
        battlefield: [Essence of the Wild, Grizzly Bears]
        hand: [Clone, Phantom Centaur, Diregraf Ghoul, Elvish Visionary]
    steps:
      - {move: [Clone], to: battlefield}
      - resolve: all
      - {move: [Phantom Centaur, Diregraf Ghoul, Elvish Visionary], to: battlefield}
      - resolve: all
      - expect: {alice: {hand: 0}, objects: [{card: Essence of the Wild, pt: 6/6, tapped: false, count: 6}]}

  - name: Mirrorweave on an animated land leaves lands
    cites: ["707.2"]
    given:
      alice: {battlefield: [{card: Mutavault, as: m}, {card: Grizzly Bears, as: g}, 3 Wastes, 2 Plains], hand: [Mirrorweave]}
    steps:
      - {activate: m, pay: [Wastes]}
      - resolve: all
      - {cast: Mirrorweave, targets: [m]}
      - resolve: all
      - expect: {objects: [{card: g, is: [land], is-not: [creature]}]}

  - name: a Mirage Mirror that was an Equipment falls off
    cites: [704.5p]
    given:
      alice: {battlefield: [{card: Mirage Mirror, as: m}, Bonesplitter, Grizzly Bears, 3 Wastes]}
    steps:
      - {activate: m, targets: [Bonesplitter]}
      - resolve: all
      - {activate: m, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {objects: [{card: Grizzly Bears, pt: 4/2}]}
      - goto: {turn: 2, step: upkeep}
      - expect: {objects: [{card: Grizzly Bears, pt: 2/2}, {card: m}, {card: Mirage Mirror, attached-to: Grizzly Bears, count: 0}]}

  - name: Thespian's Stage copies Dark Depths without counters
    cites: ["707.2", "603.8"]
    given:
      alice: {battlefield: [{card: Thespian's Stage, as: s}, Dark Depths, 2 Wastes]}
    steps:
      - {activate: s, targets: [Dark Depths], ability: copy, answers: [{choose: s}]}
      - resolve: all
      - expect: {alice: {battlefield: {Marit Lage: 1}, graveyard: 2}}

  - name: a choice made for the original is not made for what becomes a copy
    cites: ["707.6"]
    given:
      answers: [{choose: Bear}]
      alice:
        battlefield: [Adaptive Automaton, Grizzly Bears, {card: Hill Giant, as: h}, Wastes, Island, Forest]
        hand: [Cytoshape]
    steps:
      - {cast: Cytoshape, targets: [Hill Giant], answers: [{choose: Adaptive Automaton}]}
      - resolve: all
      - expect: {objects: [{card: Grizzly Bears, pt: 3/3}, {card: h, pt: 2/2}]}

  - name: only the original Progenitor Mimic makes tokens
    cites: [707.9a]
    given:
      alice: {battlefield: [Grizzly Bears, 4 Wastes, Island, Forest], hand: [Progenitor Mimic]}
    steps:
      - cast: Progenitor Mimic
      - resolve: all
      - goto: {turn: 5, step: upkeep}
      - resolve: all
      - expect: {alice: {battlefield: {Grizzly Bears: 4}}}

  - name: a Clone of Phantasmal Image has its weakness
    cites: [707.9a]
    given:
      alice:
        battlefield: [Grizzly Bears, Prodigal Pyromancer, 4 Wastes, 2 Island]
        hand: [{card: Phantasmal Image, as: i}, {card: Clone, as: k}]
    steps:
      - {cast: i, answers: [{choose: Grizzly Bears}]}
      - resolve: all
      - {cast: k, answers: [{choose: i}]}
      - resolve: all
      - {activate: Prodigal Pyromancer, targets: [k]}
      - resolve: all
      - expect: {alice: {graveyard: [Clone]}}

  - name: a Clone of a Kiki token has haste and stays
    cites: [707.9a, 603.7c]
    given:
      alice: {battlefield: ["Kiki-Jiki, Mirror Breaker", Grizzly Bears, 3 Wastes, Island], hand: [{card: Clone, as: k}]}
    steps:
      - {activate: "Kiki-Jiki, Mirror Breaker", targets: [Grizzly Bears]}
      - resolve: all
      - {move: [Grizzly Bears], to: graveyard}
      - resolve: all
      - {cast: k, answers: [{choose: Grizzly Bears}]}
      - resolve: all
      - goto: end
      - resolve: all
      - expect: {alice: {battlefield: {Grizzly Bears: 1}}, objects: [{card: k, has: [haste]}]}

  - name: both of a doubled Splinter Twin's tokens are exiled
    cites: [603.7c]
    given:
      alice: {battlefield: [Doubling Season, Grizzly Bears, {card: Splinter Twin, attached-to: Grizzly Bears}]}
    steps:
      - activate: Grizzly Bears
      - resolve: all
      - expect: {alice: {battlefield: {Grizzly Bears: 3}}}
      - goto: end
      - resolve: all
      - expect: {alice: {battlefield: {Grizzly Bears: 1}}}

  - name: a Helm that has left copies the creature that it last equipped
    cites: [608.2h]
    given:
      alice: {battlefield: [Grizzly Bears, Hill Giant, {card: Helm of the Host, attached-to: Grizzly Bears}]}
    steps:
      - goto: begin-combat
      - {move: [Helm of the Host], to: graveyard}
      - resolve: all
      - expect: {alice: {battlefield: {Grizzly Bears: 2}}}

  - name: a Helm whose creature has left copies nothing
    cites: [608.2h]
    given:
      alice: {battlefield: [Grizzly Bears, Hill Giant, {card: Helm of the Host, attached-to: Grizzly Bears}]}
    steps:
      - goto: begin-combat
      - {move: [Grizzly Bears], to: graveyard}
      - resolve: all
      - expect: {alice: {battlefield: {Grizzly Bears: 0}}}

  - name: a Helm copies the creature as it last was when the Helm left first
    cites: [608.2h]
    given:
      alice: {battlefield: [Grizzly Bears, Hill Giant, {card: Helm of the Host, attached-to: Grizzly Bears}]}
    steps:
      - goto: begin-combat
      - {move: [Helm of the Host], to: graveyard}
      - {move: [Grizzly Bears], to: graveyard}
      - resolve: all
      - expect: {alice: {battlefield: {Grizzly Bears: 1}}}

  - name: Krark copies a spell that was countered
    cites: ["707.10", 608.2h]
    given:
      alice: {battlefield: ["Krark, the Thumbless", Mountain], hand: [Lightning Bolt]}
      bob: {hand: [Counterspell], battlefield: [2 Island]}
    steps:
      - {cast: Lightning Bolt, targets: [bob]}
      - {cast: Counterspell, targets: [Lightning Bolt], by: bob, answers: [{coin: win}, {may: no}]}
      - resolve: all
      - expect: {bob: {life: 17}}

  - name: Krark does not return a spell that was countered
    cites: ["400.7"]
    given:
      alice: {battlefield: ["Krark, the Thumbless", Mountain], hand: [Lightning Bolt]}
      bob: {hand: [Counterspell], battlefield: [2 Island]}
    steps:
      - {cast: Lightning Bolt, targets: [bob]}
      - {cast: Counterspell, targets: [Lightning Bolt], by: bob, answers: [{coin: lose}]}
      - resolve: all
      - expect: {alice: {graveyard: [Lightning Bolt]}}

  - name: Kalamax grows for each storm copy and not for a copied card
    cites: ["707.10", "707.12"]
    given:
      alice:
        battlefield: ["Kalamax, the Stormsire", 5 Wastes, Island]
        hand: [2 Ornithopter, Brain Freeze, Isochron Scepter, Lightning Bolt]
    steps:
      - cast: Ornithopter
      - resolve: all
      - cast: Ornithopter
      - resolve: all
      - {cast: Brain Freeze, targets: [bob]}
      - resolve: all
      - expect: {objects: [{card: "Kalamax, the Stormsire", pt: 6/6}]}
      - {cast: Isochron Scepter, answers: [{choose: Lightning Bolt}]}
      - resolve: all
      - activate: Isochron Scepter
      - resolve: all
      - expect: {objects: [{card: "Kalamax, the Stormsire", pt: 6/6}]}

  - name: a copied exile trigger is linked to the same return
    cites: ["607.3"]
    given:
      alice: {battlefield: [Strionic Resonator, 2 Wastes], hand: [Fiend Hunter]}
      bob: {battlefield: [Grizzly Bears, Hill Giant]}
    steps:
      - {move: [Fiend Hunter], to: battlefield, answers: [{choose: Grizzly Bears}]}
      - {activate: Strionic Resonator, targets: [{ability-of: Fiend Hunter}], answers: [{may: yes}, {choose: Hill Giant}]}
      - resolve: all
      - expect: {bob: {exile: 2}}
      - {move: [Fiend Hunter], to: graveyard}
      - resolve: all
      - expect: {bob: {battlefield: [Grizzly Bears, Hill Giant]}}

  - name: Skyclave Apparition makes one token for the sum of two exiled cards
    cites: ["607.3"]
    given:
      alice: {battlefield: [Panharmonicon], hand: [Skyclave Apparition]}
      bob: {battlefield: [Grizzly Bears, Hill Giant]}
    steps:
      - {move: [Skyclave Apparition], to: battlefield, answers: [{choose: Grizzly Bears}, {choose: Hill Giant}]}
      - resolve: all
      - {move: [Skyclave Apparition], to: graveyard}
      - resolve: all
      - expect: {bob: {battlefield: 1}, objects: [{card: Illusion, of: bob, pt: 6/6, count: 1}]}

  - name: Skyclave Apparition makes no token when nothing was exiled
    cites: [607.2a]
    given:
      alice: {battlefield: [Soul Warden], hand: [Skyclave Apparition]}
      bob: {battlefield: [Grizzly Bears]}
    steps:
      - {move: [Skyclave Apparition], to: battlefield, answers: [{choose: Grizzly Bears}]}
      - {move: [Skyclave Apparition], to: graveyard}
      - resolve: all
      - expect: {bob: {exile: 1}, alice: {life: 21}}

  - name: the Scepter copies its card after it has left
    cites: [608.2h, 607.2a]
    given:
      alice: {hand: [Isochron Scepter, Lightning Bolt], battlefield: [4 Wastes]}
    steps:
      - cast: Isochron Scepter
      - resolve: all
      - activate: Isochron Scepter
      - {move: [Isochron Scepter], to: graveyard, answers: [{choose: bob}]}
      - resolve: all
      - expect: {bob: {life: 17}}

  - name: a copy of Fling deals the same damage
    cites: ["707.10"]
    given:
      alice: {battlefield: [Craw Wurm, Wastes, 2 Island, Mountain], hand: [Fling, Twincast]}
    steps:
      - {cast: Fling, targets: [bob]}
      - {cast: Twincast, targets: [Fling], answers: [{may: no}]}
      - resolve: all
      - expect: {bob: {life: 8}}

  - name: a copy of a flashed-back Increasing Vengeance copies once
    cites: ["707.10"]
    given:
      alice: {hand: [Lightning Bolt, Twincast], graveyard: [Increasing Vengeance], battlefield: [3 Wastes, 2 Island, 3 Mountain]}
    steps:
      - {cast: Lightning Bolt, targets: [bob]}
      - {cast: Increasing Vengeance, targets: [Lightning Bolt], with: [flashback]}
      - {cast: Twincast, targets: [Increasing Vengeance], answers: [{may: no}, {may: no}, {may: no}, {may: no}]}
      - resolve: all
      - expect: {bob: {life: 8}}

  - name: a copy of a kicked spell is kicked
    cites: ["707.10"]
    given:
      alice: {hand: [Burst Lightning, Twincast], battlefield: [4 Wastes, 2 Island, Mountain]}
    steps:
      - {cast: Burst Lightning, targets: [bob], with: [kicker]}
      - {cast: Twincast, targets: [Burst Lightning], answers: [{may: no}]}
      - resolve: all
      - expect: {bob: {life: 12}}

  - name: Chain Lightning's copy belongs to the player who paid
    cites: ["707.10"]
    given:
      alice: {hand: [Chain Lightning], battlefield: [Mountain]}
      bob: {battlefield: [2 Mountain]}
    steps:
      - {cast: Chain Lightning, targets: [bob], answers: [{may: yes}, {may: yes}, {choose: alice}]}
      - resolve: all
      - expect: {alice: {life: 17}, bob: {life: 17}}

  - name: Brudiclad turns a Treasure into a Myr
    cites: ["707.2"]
    given:
      alice: {battlefield: ["Brudiclad, Telchor Engineer", {token: Treasure}]}
    steps:
      - {goto: begin-combat, answers: [{choose: Phyrexian Myr}]}
      - resolve: all
      - expect: {alice: {battlefield: {Phyrexian Myr: 2, Treasure: 0}}}

  - name: Identity Thief stays a copy as its victim returns
    cites: ["707.2"]
    given:
      alice: {battlefield: [{card: Identity Thief, as: t}]}
      bob: {battlefield: [{card: Serra Angel, as: s, counters: {+1/+1: 1}}]}
    steps:
      - attack: [t]
      - resolve: all
      - goto: end
      - resolve: all
      - expect: {bob: {life: 16}, objects: [{card: t, pt: 4/4}, {card: s, pt: 4/4}]}

  - name: a Metamorph of Arixmethes is no artifact while it slumbers
    cites: [613.1d]
    given:
      alice: {hand: [{card: Phyrexian Metamorph, as: m}]}
      bob: {battlefield: [{card: "Arixmethes, Slumbering Isle", counters: {slumber: 0}}]}
    steps:
      - {move: [m], to: battlefield}
      - resolve: all
      - expect: {objects: [{card: m, is: [land], is-not: [artifact, creature], tapped: true}]}

  - name: Clones that enter together cannot copy each other's models arriving with them
    cites: ["614.12"]
    given:
      alice: {hand: [Clone, Serra Angel]}
    steps:
      - {move: [Clone, Serra Angel], to: battlefield}
      - resolve: all
      - expect: {alice: {graveyard: [Clone]}}

  - name: Cemetery Puca copies the creature as it died
    cites: [608.2h]
    given:
      alice: {battlefield: [{card: Cemetery Puca, as: p}, Wastes]}
      bob: {battlefield: [{card: Serra Angel, counters: {+1/+1: 1}}, Grizzly Bears]}
    steps:
      - {move: [Serra Angel], to: graveyard}
      - resolve: all
      - expect: {objects: [{card: p, pt: 4/4, has: [flying]}]}

  - name: Dimir Doppelganger copies the card that it exiled
    cites: [608.2h]
    given:
      alice: {battlefield: [{card: Dimir Doppelganger, as: d}, Wastes, Island, Swamp]}
      bob: {graveyard: [Craw Wurm, Grizzly Bears]}
    steps:
      - {activate: d, targets: [Craw Wurm]}
      - resolve: all
      - expect: {bob: {exile: [Craw Wurm]}, objects: [{card: d, pt: 6/4}]}

  - name: Scion of the Ur-Dragon copies the card that it buried
    cites: [608.2h]
    given:
      alice: {battlefield: [{card: Scion of the Ur-Dragon, as: s}, 2 Wastes], library: [Shivan Dragon, Forest]}
    steps:
      - activate: s
      - resolve: all
      - expect: {alice: {graveyard: [Shivan Dragon]}, objects: [{card: s, pt: 5/5}]}

  - name: Renegade Doppelganger copies a creature that has left again
    cites: [608.2h]
    given:
      alice: {battlefield: [{card: Renegade Doppelganger, as: r}], hand: [Craw Wurm]}
    steps:
      - {move: [Craw Wurm], to: battlefield}
      - {move: [Craw Wurm], to: graveyard}
      - resolve: all
      - expect: {objects: [{card: r, pt: 6/4}]}

  - name: Increasing Vengeance cast from the hand may aim its copy anew
    cites: [707.10c]
    given:
      alice: {hand: [Lightning Bolt, Increasing Vengeance], battlefield: [3 Mountain]}
      bob: {battlefield: [Hill Giant]}
    steps:
      - {cast: Lightning Bolt, targets: [bob]}
      - {cast: Increasing Vengeance, targets: [Lightning Bolt], answers: [{may: yes}, {choose: Hill Giant}]}
      - resolve: all
      - expect: {bob: {life: 17, graveyard: [Hill Giant]}}

suite: Changes of control
scenarios:
  - name: Perplexing Chimera trades itself for a creature spell
    cites: [701.12a]
    given:
      alice: {hand: [Grizzly Bears], battlefield: [Wastes, Forest]}
      bob: {battlefield: [Perplexing Chimera]}
    steps:
      - cast: Grizzly Bears
      - resolve: all
      - expect: {alice: {battlefield: {Perplexing Chimera: 1}}, bob: {battlefield: {Grizzly Bears: 1}}}

  - name: a commandeered buyback spell returns to its owner
    cites: [702.27a]
    given:
      alice: {hand: [Whispers of the Muse], battlefield: [5 Wastes, Island]}
      bob: {hand: [Commandeer], battlefield: [5 Wastes, 2 Island]}
    steps:
      - {cast: Whispers of the Muse, with: [buyback]}
      - {cast: Commandeer, targets: [Whispers of the Muse], by: bob}
      - resolve: all
      - expect: {alice: {hand: [Whispers of the Muse]}, bob: {hand: 1}}

  - name: a commandeered spell does not rebound
    cites: [702.88a]
    given:
      alice: {hand: [Staggershock], battlefield: [2 Wastes, Mountain]}
      bob: {hand: [Commandeer], battlefield: [5 Wastes, 2 Island]}
    steps:
      - {cast: Staggershock, targets: [bob]}
      - {cast: Commandeer, targets: [Staggershock], by: bob, answers: [{may: yes}, {choose: alice}]}
      - resolve: all
      - expect: {alice: {life: 18, graveyard: [Staggershock]}}

  - name: Sower of Temptation that is gone takes nothing
    cites: [611.2b]
    given:
      alice: {battlefield: [Soul Warden], hand: [Sower of Temptation]}
      bob: {battlefield: [Grizzly Bears]}
    steps:
      - {move: [Sower of Temptation], to: battlefield, answers: [{choose: Grizzly Bears}]}
      - {move: [Sower of Temptation], to: graveyard}
      - resolve: all
      - expect: {bob: {battlefield: [Grizzly Bears]}}

  - name: Willbreaker's effect does not come back with it
    cites: [611.2b]
    given:
      alice: {battlefield: [Willbreaker, Prodigal Pyromancer]}
      bob: {battlefield: [Hill Giant]}
    steps:
      - {activate: Prodigal Pyromancer, targets: [Hill Giant]}
      - resolve: all
      - expect: {alice: {battlefield: {Hill Giant: 1}}}
      - {give: Willbreaker, to: bob}
      - {give: Willbreaker, to: alice}
      - expect: {bob: {battlefield: [Hill Giant]}}

  - name: a stolen creature cannot be sacrificed by its old controller's delayed trigger
    cites: [701.21a]
    given:
      alice: {battlefield: [Sneak Attack, Mountain], hand: [Craw Wurm]}
    steps:
      - {activate: Sneak Attack, answers: [{choose: Craw Wurm}]}
      - resolve: all
      - {give: Craw Wurm, to: bob}
      - goto: end
      - resolve: all
      - expect: {bob: {battlefield: [Craw Wurm]}}

  - name: a stolen creature with persist triggers for the thief and returns to its owner
    cites: [702.79a]
    given:
      alice: {hand: [Act of Treason], battlefield: [2 Wastes, Mountain]}
      bob: {battlefield: [Kitchen Finks]}
    steps:
      - {cast: Act of Treason, targets: [Kitchen Finks]}
      - resolve: all
      - {move: [Kitchen Finks], to: graveyard}
      - resolve: all
      - expect: {bob: {life: 22, battlefield: [Kitchen Finks]}, alice: {life: 20}}

  - name: Cloudshift keeps a borrowed creature and Ephemerate gives it back
    cites: [110.2a]
    given:
      alice: {hand: [2 Act of Treason, Cloudshift, Ephemerate], battlefield: [4 Wastes, 2 Plains, 2 Mountain]}
      bob: {battlefield: [Grizzly Bears, Hill Giant]}
    steps:
      - {cast: Act of Treason, targets: [Grizzly Bears]}
      - resolve: all
      - {cast: Act of Treason, targets: [Hill Giant]}
      - resolve: all
      - {cast: Cloudshift, targets: [Grizzly Bears]}
      - resolve: all
      - {cast: Ephemerate, targets: [Hill Giant]}
      - resolve: all
      - goto: {turn: 2, step: upkeep}
      - expect: {bob: {battlefield: [Hill Giant]}, alice: {battlefield: {Grizzly Bears: 1}}}

  - name: stealing a Mind Control steals the creature
    cites: [613.8a]
    given:
      alice: {battlefield: [Grizzly Bears, 2 Island], hand: [Steal Enchantment]}
      bob: {battlefield: [{card: Mind Control, attached-to: Grizzly Bears}]}
    steps:
      - expect: {bob: {battlefield: {Grizzly Bears: 1}}}
      - {cast: Steal Enchantment, targets: [Mind Control]}
      - resolve: all
      - expect: {alice: {battlefield: {Grizzly Bears: 1}}}

  - name: an exchange with one illegal target does nothing
    cites: [701.12a]
    given:
      alice: {battlefield: [Grizzly Bears, 4 Wastes, Island], hand: [Switcheroo]}
      bob: {battlefield: [Hill Giant, Serra Angel, Forest], hand: [Ranger's Guile]}
    steps:
      - {cast: Switcheroo, targets: [Grizzly Bears, Hill Giant]}
      - {cast: Ranger's Guile, targets: [Hill Giant], by: bob}
      - resolve: all
      - expect: {alice: {battlefield: {Grizzly Bears: 1}}, bob: {battlefield: {Hill Giant: 1}}}

  - name: Athreos watches what its controller owns
    cites: ["108.3"]
    given:
      alice: {battlefield: ["Athreos, God of Passage"]}
      bob: {battlefield: [{card: Grizzly Bears, owner: alice}], life: 2}
    steps:
      - {move: [Grizzly Bears], to: graveyard}
      - resolve: all
      - expect: {alice: {hand: [Grizzly Bears]}}

  - name: Bridge from Below goes by graveyard and not by controller
    cites: ["404.1"]
    given:
      alice: {graveyard: [Bridge from Below]}
      bob: {battlefield: [{card: Grizzly Bears, owner: alice}]}
    steps:
      - {move: [Grizzly Bears], to: graveyard}
      - resolve: all
      - expect: {alice: {battlefield: {Zombie: 1}, exile: 0}}

  - name: a token of Xantcha cannot attack the player who made it
    cites: ["111.2"]
    given:
      alice: {hand: ["Xantcha, Sleeper Agent"], battlefield: [4 Wastes, Swamp, Mountain]}
    steps:
      - cast: "Xantcha, Sleeper Agent"
      - resolve: all
      - activate: "Xantcha, Sleeper Agent"
      - resolve: all
      - expect: {bob: {life: 18}, alice: {hand: 1}}
      - goto: {turn: 2, step: main1}
      - cannot: {attack: ["Xantcha, Sleeper Agent"]}

  - name: Marchesa keeps a borrowed creature that died with a counter
    cites: ["603.7"]
    given:
      alice: {battlefield: ["Marchesa, the Black Rose", 2 Wastes, Mountain], hand: [Act of Treason]}
      bob: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1}}]}
    steps:
      - {cast: Act of Treason, targets: [Grizzly Bears]}
      - resolve: all
      - {move: [Grizzly Bears, "Marchesa, the Black Rose"], to: graveyard}
      - resolve: all
      - goto: end
      - resolve: all
      - expect: {objects: [{card: Grizzly Bears, of: alice, pt: 2/2}]}

  - name: The Wretched takes its blockers until it leaves
    cites: [611.2b]
    given:
      alice: {battlefield: [The Wretched]}
      bob: {battlefield: [Wall of Stone, Grizzly Bears]}
    steps:
      - attack: [The Wretched]
      - block: [{with: Wall of Stone, at: The Wretched}]
      - goto: end-combat
      - resolve: all
      - expect: {alice: {battlefield: {Wall of Stone: 1}}, bob: {battlefield: {Grizzly Bears: 1}}}
      - {move: [The Wretched], to: graveyard}
      - resolve: all
      - expect: {bob: {battlefield: {Wall of Stone: 1}}}

  - name: It That Betrays takes a fetch land
    cites: [701.21a]
    given:
      alice: {battlefield: [It That Betrays]}
      bob: {battlefield: [Evolving Wilds]}
    steps:
      - {activate: Evolving Wilds, by: bob}
      - resolve: all
      - expect: {alice: {battlefield: {Evolving Wilds: 1}}}

  - name: Hostage Taker's card stays with its caster
    cites: ["610.3"]
    given:
      alice: {hand: [Hostage Taker], battlefield: [22 Wastes, Island, Swamp]}
      bob: {battlefield: [Grizzly Bears]}
    steps:
      - cast: Hostage Taker
      - resolve: all
      - cast: Grizzly Bears
      - resolve: all
      - {move: [Hostage Taker], to: graveyard}
      - resolve: all
      - expect: {alice: {battlefield: {Grizzly Bears: 1}}}

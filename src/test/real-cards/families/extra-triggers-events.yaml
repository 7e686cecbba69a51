suite: Extra triggers from dying, attacking and other events
scenarios:
  - name: Teysa Karlov repeats what dying causes, but not entering, nor for an opponent
    cites: [603.2d, 700.4]
    given:
      alice: {battlefield: [Teysa Karlov, Zulaport Cutthroat, Soul Warden, Doomed Traveler]}
      bob: {battlefield: [Blood Artist]}
    steps: &repeats-what-dying
      - {move: [Doomed Traveler], to: graveyard}
      - resolve: all
      - expect: {triggered: {Doomed Traveler: 2, Zulaport Cutthroat: 2, Blood Artist: 1, Soul Warden: 2}}

  - name: Drivnod, Carnage Dominus repeats what dying causes, but not entering, nor for an opponent
    cites: [603.2d, 700.4]
    given:
      alice: {battlefield: ["Drivnod, Carnage Dominus", Zulaport Cutthroat, Soul Warden, Doomed Traveler]}
      bob: {battlefield: [Blood Artist]}
    steps: *repeats-what-dying

  - name: Teysa Karlov counts an artifact creature but no other artifact, with a choice for each instance
    cites: [603.2d, 603.5]
    given:
      alice: {battlefield: [Teysa Karlov, Disciple of the Vault, Ornithopter, Sol Ring]}
    steps:
      - {move: [Ornithopter], to: graveyard}
      - {resolve: all, answers: [{may: no}, {may: yes}]}
      - expect: {bob: {life: 19}}
      - {move: [Sol Ring], to: graveyard}
      - expect: {triggered: {Disciple of the Vault: 3}}

  - name: Teysa Karlov repeats a leaves trigger only if the creature died
    cites: [603.2d, 603.6c]
    given:
      alice: {battlefield: [Teysa Karlov, {card: Thragtusk, as: one}, {card: Thragtusk, as: two}]}
    steps:
      - {move: [one], to: graveyard}
      - resolve: all
      - expect: {alice: {battlefield: {Beast: 2}}}
      - {move: [two], to: exile}
      - resolve: all
      - expect: {alice: {battlefield: {Beast: 3}}}

  - name: Teysa Karlov does not repeat what the sacrifice causes
    cites: [603.2d, 701.21a]
    given:
      alice: {battlefield: [Teysa Karlov, Mayhem Devil, Blood Artist, Blood Pet]}
    steps:
      - activate: Blood Pet
      - expect: {triggered: {Mayhem Devil: 1, Blood Artist: 2}}

  - name: Teysa Karlov counts a land that is a creature as it dies
    cites: [603.2d, 603.10a]
    given:
      alice: {battlefield: [Teysa Karlov, Dingus Egg, Mutavault, Forest], pool: C}
    steps:
      - {activate: Mutavault, ability: becomes}
      - resolve: all
      - {move: [Mutavault], to: graveyard}
      - expect: {triggered: {Dingus Egg: 2}}
      - resolve: all
      - {move: [Forest], to: graveyard}
      - expect: {triggered: {Dingus Egg: 3}}

  - name: Teysa Karlov repeats the trigger of a permanent that leaves at the same time
    cites: [603.2d, 603.10a]
    given:
      alice: {battlefield: [Teysa Karlov, Bastion of Remembrance, Grizzly Bears]}
    steps:
      - {move: [Bastion of Remembrance, Grizzly Bears], to: graveyard}
      - resolve: all
      - expect: {bob: {life: 18}}

  - name: Teysa Karlov counts her own death and those beside it
    cites: [603.2d, 603.10a]
    given:
      alice: {battlefield: [Teysa Karlov, Zulaport Cutthroat, Grizzly Bears]}
    steps:
      - {move: [Teysa Karlov, Grizzly Bears], to: graveyard}
      - resolve: all
      - expect: {bob: {life: 16}}

  - name: Teysa Karlov makes three triggers of a death by the legend rule
    cites: [603.2d, 704.5j]
    given:
      alice: {battlefield: [Teysa Karlov, Zulaport Cutthroat], hand: [{card: Teysa Karlov, as: it}]}
    steps:
      - {move: [it], to: battlefield}
      - resolve: all
      - expect: {bob: {life: 17}}

  - name: Teysa Karlov repeats a from-anywhere trigger only if she is still there afterwards
    cites: [603.2d, 603.6c]
    given:
      alice: {battlefield: [Teysa Karlov, Profane Memento]}
      bob: {battlefield: [Grizzly Bears, Hill Giant]}
    steps:
      - {move: [Grizzly Bears], to: graveyard}
      - resolve: all
      - expect: {alice: {life: 22}}
      - {move: [Teysa Karlov, Hill Giant], to: graveyard}
      - resolve: all
      - expect: {alice: {life: 23}}

  - name: The Masamune repeats the bearer's death trigger with new targets, but not another creature's
    cites: [603.2d, 603.3d]
    given:
      alice: {battlefield: [Blood Artist, {card: The Masamune, attached-to: Blood Artist}, Zulaport Cutthroat, Grizzly Bears]}
    steps:
      - {move: [Grizzly Bears], to: graveyard, answers: [{choose: bob}, {choose: alice}]}
      - resolve: all
      - expect: {triggered: {Blood Artist: 2, Zulaport Cutthroat: 1}, alice: {life: 22}, bob: {life: 18}}

  - name: The Masamune does not repeat what the sacrifice causes
    cites: [603.2d, 701.21a]
    given:
      alice: {battlefield: [Mayhem Devil, {card: The Masamune, attached-to: Mayhem Devil}, Blood Pet]}
    steps:
      - activate: Blood Pet
      - expect: {triggered: {Mayhem Devil: 1}}

  - name: The Masamune repeats the bearer's leaves trigger when it dies
    cites: [603.2d, 603.10a]
    given:
      alice: {battlefield: [Thragtusk, {card: The Masamune, attached-to: Thragtusk}, Grizzly Bears]}
    steps:
      - {move: [Thragtusk], to: graveyard}
      - resolve: all
      - expect: {alice: {battlefield: {Beast: 2}}}

  - name: The Masamune twice over makes an emblem trigger three times
    cites: [603.2d, 114.4]
    given:
      alice: {battlefield: [Mirror Gallery, Grizzly Bears, Hill Giant, {card: The Masamune, attached-to: Grizzly Bears}, {card: The Masamune, attached-to: Hill Giant}, {card: "Liliana, Heretical Healer", face: "Liliana, Defiant Necromancer", as: liliana, counters: {loyalty: 9}}]}
      bob: {battlefield: [Ornithopter]}
    steps:
      - {activate: liliana, ability: emblem}
      - resolve: all
      - {move: [Ornithopter], to: graveyard}
      - expect: {stack: 3}

  - name: Isshin, Two Heavens as One repeats attack triggers, but not one for becoming tapped
    cites: [603.2d, 508.1m]
    given:
      alice: {battlefield: ["Isshin, Two Heavens as One", Campaign of Vengeance, Night Market Lookout]}
    steps: &repeats-attack-triggers
      - attack: [Night Market Lookout]
      - resolve: all
      - expect: {triggered: {Campaign of Vengeance: 2, Night Market Lookout: 1}}

  - name: Wulfgar of Icewind Dale repeats attack triggers, but not one for becoming tapped
    cites: [603.2d, 508.1m]
    given:
      alice: {battlefield: [Wulfgar of Icewind Dale, Campaign of Vengeance, Night Market Lookout]}
    steps: *repeats-attack-triggers

  - name: Isshin, Two Heavens as One lets each instance have its own target
    cites: [603.2d, 603.3d]
    given:
      alice: {battlefield: ["Isshin, Two Heavens as One", Grizzly Bears, {card: Argentum Armor, attached-to: Grizzly Bears}]}
      bob: {battlefield: [Forest, Island, Swamp]}
    steps:
      - {attack: [Grizzly Bears], answers: [{choose: Forest}, {choose: Swamp}]}
      - resolve: all
      - expect: {bob: {battlefield: [Island]}}

  - name: Isshin, Two Heavens as One counts an opponent's attacker
    cites: [603.2d]
    start: {active: bob}
    given:
      alice: {battlefield: ["Isshin, Two Heavens as One", Revenge of Ravens]}
      bob: {battlefield: [Grizzly Bears]}
    steps:
      - attack: [Grizzly Bears]
      - expect: {triggered: {Revenge of Ravens: 2}}

  - name: Wulfgar of Icewind Dale ignores an opponent's attacker
    cites: [603.2d]
    start: {active: bob}
    given:
      alice: {battlefield: [Wulfgar of Icewind Dale, Revenge of Ravens]}
      bob: {battlefield: [Grizzly Bears]}
    steps:
      - attack: [Grizzly Bears]
      - expect: {triggered: {Revenge of Ravens: 1}}

  - name: Isshin, Two Heavens as One repeats a trigger for attacking with one or more creatures, once for them all
    cites: [603.2d, 603.2c]
    given:
      alice: {battlefield: ["Isshin, Two Heavens as One", Military Intelligence, Grizzly Bears, Hill Giant]}
    steps: &repeats-trigger-attacking
      - attack: [Grizzly Bears, Hill Giant]
      - resolve: all
      - expect: {alice: {hand: 2}}

  - name: Wulfgar of Icewind Dale repeats a trigger for attacking with one or more creatures, once for them all
    cites: [603.2d, 603.2c]
    given:
      alice: {battlefield: [Wulfgar of Icewind Dale, Military Intelligence, Grizzly Bears, Hill Giant]}
    steps: *repeats-trigger-attacking

  - name: Wulfgar of Icewind Dale repeats his own melee
    cites: [603.2d, 702.121a]
    given:
      alice: {battlefield: [Wulfgar of Icewind Dale, Grizzly Bears]}
    steps:
      - attack: [Wulfgar of Icewind Dale, Grizzly Bears]
      - resolve: all
      - expect: {objects: [{card: Wulfgar of Icewind Dale, pt: 6/6}, {card: Grizzly Bears, pt: 2/2}]}

  - name: Windcrag Siege as Mardu leaves 2 on the stack for an attack
    cites: [603.2d, 614.12c]
    given:
      alice: {battlefield: [Windcrag Siege, Campaign of Vengeance, Grizzly Bears]}
      answers: [{choose: Mardu}]
    steps:
      - attack: [Grizzly Bears]
      - expect: {stack: 2}

  - name: Windcrag Siege as Jeskai leaves 1 on the stack for an attack
    cites: [603.2d, 614.12c]
    given:
      alice: {battlefield: [Windcrag Siege, Campaign of Vengeance, Grizzly Bears]}
      answers: [{choose: Jeskai}]
    steps:
      - attack: [Grizzly Bears]
      - expect: {stack: 1}

  - name: Windcrag Siege has neither ability where no word was chosen
    cites: [607.5a, 614.12c]
    given:
      alice: {battlefield: [Mirage Mirror, Campaign of Vengeance, Grizzly Bears], pool: CC}
      bob: {battlefield: [Windcrag Siege]}
      answers: [{choose: Mardu}]
    steps:
      - {activate: Mirage Mirror, targets: [Windcrag Siege]}
      - resolve: all
      - attack: [Grizzly Bears]
      - expect: {triggered: {Campaign of Vengeance: 1}, alice: {battlefield: {Windcrag Siege: 1}}}

  - name: Felix Five-Boots repeats what combat damage to a player causes, but not the attack or other damage
    cites: [603.2d, 510.2]
    given:
      alice: {battlefield: [Felix Five-Boots, Scroll Thief, Campaign of Vengeance, Thieving Magpie, {card: Hermetic Study, attached-to: Thieving Magpie}]}
    steps:
      - {activate: Thieving Magpie, targets: [bob]}
      - resolve: all
      - attack: [Scroll Thief]
      - goto: main2
      - expect: {triggered: {Scroll Thief: 2, Campaign of Vengeance: 1, Thieving Magpie: 1}}

  - name: Krang, the All-Powerful repeats what any player's draw causes, its own trigger too
    cites: [603.2d, 121.2]
    given:
      alice: {battlefield: ["Krang, the All-Powerful", Underworld Dreams, Guttersnipe], hand: [Inspiration], pool: UUUU}
    steps:
      - {cast: Inspiration, targets: [bob]}
      - resolve: all
      - expect: {triggered: {Underworld Dreams: 4, Guttersnipe: 1}, objects: [{card: "Krang, the All-Powerful", pt: 5/5}]}

  - name: Panoptic Projektor repeats what turning face up causes, but not entering
    cites: [603.2d, 708.8]
    given:
      alice: {battlefield: [Panoptic Projektor, Secret Plans, Soul Warden], hand: [{card: Daru Mender, as: mender}], pool: W}
    steps:
      - activate: Panoptic Projektor
      - resolve: all
      - {cast: mender, with: [morph]}
      - resolve: all
      - {activate: mender, ability: morph}
      - resolve: all
      - expect: {triggered: {Secret Plans: 2, Daru Mender: 2, Soul Warden: 1}}

  - name: Veyran, Voice of Duality repeats every magecraft ability of ours, but not for a creature spell
    cites: [603.2d, 207.2c]
    given:
      alice:
        battlefield: ["Veyran, Voice of Duality", Archmage Emeritus, Witherbloom Apprentice, Beast Whisperer]
        hand: [Giant Growth, Ornithopter]
        pool: G
    steps:
      - {cast: Giant Growth, targets: [Beast Whisperer]}
      - resolve: all
      - expect: {alice: {life: 22, hand: 3}, objects: [{card: "Veyran, Voice of Duality", pt: 4/4}]}
      - cast: Ornithopter
      - expect: {triggered: {Beast Whisperer: 1}}

  - name: Veyran, Voice of Duality lets each instance have its own target
    cites: [603.2d, 603.3d]
    given:
      alice: {battlefield: ["Veyran, Voice of Duality", Goblinslide, Niblis of Frost], hand: [Opt], pool: UC}
      bob: {battlefield: [Grizzly Bears, Hill Giant, Ornithopter]}
    steps:
      - {cast: Opt, answers: [{choose: Grizzly Bears}, {choose: Hill Giant}]}
      - {resolve: all, answers: [{may: no, for: Goblinslide}, {may: yes, for: Goblinslide}]}
      - expect: {alice: {battlefield: {Goblin: 1}}, objects: [{card: Grizzly Bears, tapped: true}, {card: Hill Giant, tapped: true}, {card: Ornithopter, tapped: false}]}

  - name: Veyran, Voice of Duality adds one instance for each copy of her
    cites: [603.2d]
    given:
      alice: {battlefield: [Mirror Gallery, {card: "Veyran, Voice of Duality", count: 2}, Guttersnipe], hand: [Opt], pool: U}
    steps:
      - cast: Opt
      - expect: {triggered: {Guttersnipe: 3}}

  - name: Veyran, Voice of Duality counts each copy that storm makes
    cites: [603.2d, 702.40a, 707.10]
    given:
      alice:
        battlefield: ["Veyran, Voice of Duality", Witherbloom Apprentice, Guttersnipe]
        hand: [2 Ornithopter, Grapeshot]
        pool: RR
    steps:
      - cast: Ornithopter
      - resolve: all
      - cast: Ornithopter
      - resolve: all
      - {cast: Grapeshot, targets: [bob]}
      - resolve: all
      - expect: {triggered: {Witherbloom Apprentice: 6, Guttersnipe: 2, Grapeshot: 1}}

  - name: Veyran, Voice of Duality counts a copied card only when the copy is cast
    cites: [603.2d, 707.12]
    given:
      alice:
        battlefield: ["Veyran, Voice of Duality", Witherbloom Apprentice]
        hand: [Isochron Scepter, Lightning Bolt]
        pool: CC
    steps:
      - {move: [Isochron Scepter], to: battlefield}
      - resolve: all
      - activate: Isochron Scepter
      - {resolve: all, answers: [{cast: Lightning Bolt, targets: [bob]}]}
      - expect: {triggered: {Witherbloom Apprentice: 2}}

  - name: Wayta, Trainer Prodigy repeats what damage to our creature causes, but not damage to another's
    cites: [603.2d, 120.3]
    given:
      alice: {battlefield: ["Wayta, Trainer Prodigy", Repercussion, Raptor Hatchling], hand: [2 Shock], pool: RR}
      bob: {battlefield: [Hill Giant]}
    steps:
      - {cast: Shock, targets: [Raptor Hatchling]}
      - resolve: all
      - expect: {alice: {life: 16, battlefield: {Dinosaur: 2}}}
      - {cast: Shock, targets: [Hill Giant]}
      - resolve: all
      - expect: {bob: {life: 18}}

  - name: Felix Five-Boots does not repeat what combat damage to a planeswalker causes
    cites: [603.2d]
    given:
      alice: {battlefield: [Felix Five-Boots, {card: Spirit Link, attached-to: Grizzly Bears}, Grizzly Bears, Hill Giant, {card: Spirit Link, attached-to: Hill Giant}]}
      bob: {battlefield: [Jace Beleren]}
    steps:
      - attack: [{with: Grizzly Bears, at: Jace Beleren}, {with: Hill Giant, at: bob}]
      - goto: main2
      - expect: {alice: {life: 28}}

  - name: Wayta, Trainer Prodigy repeats once for two blockers' damage at the same time
    cites: [603.2d, 510.2]
    given:
      alice: {battlefield: ["Wayta, Trainer Prodigy", Ripjaw Raptor]}
      bob: {battlefield: [Grizzly Bears, Llanowar Elves]}
    steps:
      - attack: [Ripjaw Raptor]
      - block: [{with: Grizzly Bears, at: Ripjaw Raptor}, {with: Llanowar Elves, at: Ripjaw Raptor}]
      - goto: main2
      - expect: {alice: {hand: 2}}

  - name: Wayta, Trainer Prodigy repeats the trigger of a lifelinker's victim, not of the life gained
    cites: [603.2d]
    given:
      alice: {battlefield: ["Wayta, Trainer Prodigy", Ajani's Pridemate, Prodigal Pyromancer, {card: Basilisk Collar, attached-to: Prodigal Pyromancer}, Raptor Hatchling]}
    steps:
      - {activate: Prodigal Pyromancer, targets: [Raptor Hatchling]}
      - resolve: all
      - expect: {triggered: {Raptor Hatchling: 2, Ajani's Pridemate: 1}}

  - name: Isshin, Two Heavens as One repeats a trigger for attacking alone, and one for attacking at all
    cites: [603.2d, 702.83a]
    given:
      alice: {battlefield: ["Isshin, Two Heavens as One", Akrasan Squire, "Raffine, Scheming Seer", Grizzly Bears]}
    steps:
      - attack: [Grizzly Bears]
      - expect: {triggered: {Akrasan Squire: 2, "Raffine, Scheming Seer": 2}}

  - name: Isshin, Two Heavens as One does not repeat a trigger for attacking unblocked
    cites: [603.2d, 509.3g]
    given:
      alice: {battlefield: ["Isshin, Two Heavens as One", Abyssal Nightstalker]}
    steps:
      - attack: [Abyssal Nightstalker]
      - goto: main2
      - expect: {triggered: {Abyssal Nightstalker: 1}}

  - name: Teysa Karlov repeats undying, which returns the creature once
    cites: [603.2d, 702.93a]
    given:
      alice: {battlefield: [Teysa Karlov, Young Wolf, Soul Warden]}
    steps:
      - {move: [Young Wolf], to: graveyard}
      - resolve: all
      - expect: {triggered: {Young Wolf: 2, Soul Warden: 1}, objects: [{card: Young Wolf, pt: 2/2}]}

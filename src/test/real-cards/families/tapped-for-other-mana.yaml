suite: Tapped for different mana
scenarios:
  - name: Mana Reflection multiplies our {T} abilities, but no other, no trigger's and no opponent's
    cites: [106.12, 106.12b]
    given:
      alice: {battlefield: [Mana Reflection, Forest, {card: Wild Growth, attached-to: Forest}, Mox Sapphire, Blood Pet]}
      bob: {battlefield: [Swamp]}
    steps:
      - tap: Forest
      - tap: Mox Sapphire
      - activate: Blood Pet
      - expect: {alice: {pool: GGGUUB}}
      - {tap: Swamp, by: bob}
      - expect: {bob: {pool: B}}

  - name: Nyxbloom Ancient multiplies our {T} abilities, but no other, no trigger's and no opponent's
    cites: [106.12, 106.12b]
    given:
      alice: {battlefield: [Nyxbloom Ancient, Forest, {card: Wild Growth, attached-to: Forest}, Mox Sapphire, Blood Pet]}
      bob: {battlefield: [Swamp]}
    steps:
      - tap: Forest
      - tap: Mox Sapphire
      - activate: Blood Pet
      - expect: {alice: {pool: GGGGUUUB}}
      - {tap: Swamp, by: bob}
      - expect: {bob: {pool: B}}

  - name: Mana Reflection keeps the restriction on all the mana
    cites: [106.6a]
    given:
      alice: {battlefield: [Mana Reflection, Ancient Ziggurat], hand: [Giant Growth, Grizzly Bears], pool: none}
      bob: {battlefield: [Hill Giant]}
    steps: &keeps-restriction-on
      - {tap: Ancient Ziggurat, mana: G}
      - cannot: {cast: Giant Growth}
      - can: {cast: Grizzly Bears}

  - name: Nyxbloom Ancient keeps the restriction on all the mana
    cites: [106.6a]
    given:
      alice: {battlefield: [Nyxbloom Ancient, Ancient Ziggurat], hand: [Giant Growth, Grizzly Bears], pool: none}
      bob: {battlefield: [Hill Giant]}
    steps: *keeps-restriction-on

  - name: Mana Reflection compounds with a second copy
    cites: [106.12b, 616.1f]
    given:
      alice: {battlefield: [2 Mana Reflection, Forest]}
    steps:
      - tap: Forest
      - expect: {alice: {pool: GGGG}}

  - name: Nyxbloom Ancient compounds with a second copy
    cites: [106.12b, 616.1f]
    given:
      alice: {battlefield: [2 Nyxbloom Ancient, Forest]}
    steps: &compounds-with-second
      - tap: Forest
      - expect: {alice: {pool: GGGGGGGGG}}

  - name: Virtue of Strength // Garenbrig Growth compounds with a second copy
    cites: [106.12b, 616.1f]
    given:
      alice: {battlefield: [2 Virtue of Strength, Forest]}
    steps: *compounds-with-second

  - name: Virtue of Strength // Garenbrig Growth triples a basic land, but no other and no trigger's mana
    cites: [106.12b, 305.6]
    given:
      alice: {battlefield: [Virtue of Strength, Island, {card: Wild Growth, attached-to: Island}, Taiga, Squandered Resources]}
    steps:
      - tap: Island
      - {tap: Taiga, mana: R}
      - expect: {alice: {pool: UUUGR}}
      - {activate: Squandered Resources, answers: [{choose: Island}]}
      - expect: {alice: {pool: UUUUGR}}

  - name: Virtue of Strength // Garenbrig Growth leaves the land the source of all the mana
    cites: [106.3, 107.4h]
    given:
      alice: {battlefield: [Virtue of Strength, Snow-Covered Forest], hand: [2 Icehide Golem]}
    steps:
      - tap: Snow-Covered Forest
      - cast: Icehide Golem
      - resolve: all
      - cast: Icehide Golem
      - expect: {alice: {pool: G}}

  - name: Chaos Moon adds red with an odd number of permanents and takes it away with an even one
    cites: [106.12a, 106.12b]
    start: {step: untap}
    given:
      alice: {battlefield: [Chaos Moon, Mountain, Hill Giant, Island, Taiga], hand: [Forest]}
    steps:
      - goto: main1
      - tap: Mountain
      - tap: Island
      - expect: {alice: {pool: RRU}, objects: [{card: Hill Giant, pt: 4/4}]}
      - play: Forest
      - goto: {turn: 2, step: main1}
      - {tap: Taiga, by: alice, mana: G}
      - {tap: Forest, by: alice}
      - expect: {alice: {pool: CG}, objects: [{card: Hill Giant, pt: 2/2}]}

  - name: Contamination makes any land give one black, and leaves triggers their own mana
    cites: [106.12b]
    given:
      alice: {battlefield: [Contamination, Gruul Turf, {card: Wild Growth, attached-to: Gruul Turf}, Mox Ruby]}
      bob: {battlefield: [Island]}
    steps:
      - tap: Gruul Turf
      - tap: Mox Ruby
      - expect: {stack: 0, alice: {pool: BGR}}
      - {tap: Island, by: bob}
      - expect: {bob: {pool: B}}

  - name: Contamination asks for the creature on resolution, and is safe under a new controller
    cites: [118.12a, 701.21a]
    start: {step: untap}
    given:
      alice: {battlefield: [Contamination, Grizzly Bears]}
    steps:
      - goto: upkeep
      - {give: Contamination, to: bob}
      - {resolve: all, answers: [{may: no}]}
      - expect: {alice: {battlefield: [Grizzly Bears]}, bob: {battlefield: [Contamination]}}

  - name: Damping Sphere turns two or more mana from a land into one colorless
    cites: [106.12b]
    given:
      alice: {battlefield: [Damping Sphere, Gruul Turf, Island, {card: Wild Growth, attached-to: Island}, Sol Ring]}
    steps:
      - tap: Gruul Turf
      - expect: {alice: {pool: C}}
      - tap: Island
      - tap: Sol Ring
      - expect: {alice: {pool: CCCUG}}

  - name: Damping Sphere and Mana Reflection give CC if Damping Sphere applies first
    cites: [616.1, 616.1f, 614.5]
    given:
      alice: {battlefield: [Damping Sphere, Mana Reflection, Gruul Turf]}
    steps:
      - {tap: Gruul Turf, answers: [{replace: Damping Sphere}]}
      - expect: {alice: {pool: CC}}

  - name: Damping Sphere and Mana Reflection give C if Mana Reflection applies first
    cites: [616.1, 616.1f, 614.5]
    given:
      alice: {battlefield: [Damping Sphere, Mana Reflection, Gruul Turf]}
    steps:
      - {tap: Gruul Turf, answers: [{replace: Mana Reflection}]}
      - expect: {alice: {pool: C}}

  - name: Damping Sphere counts spells from before it entered, ahead of reductions
    cites: [601.2f, 202.3]
    given:
      alice: {battlefield: [Foundry Inspector], hand: [Ornithopter, Damping Sphere, Memnite], pool: CCCC}
    steps:
      - cast: Ornithopter
      - resolve: all
      - cast: Damping Sphere
      - resolve: all
      - expect: {alice: {pool: CCC}}
      - cast: Memnite
      - expect: {alice: {pool: CC}, objects: [{card: Memnite, in: stack, mana-value: 0}]}

  - name: Deep Water turns our lands' mana blue in the same amount, new lands too
    cites: [106.12b]
    given:
      alice: {battlefield: [Deep Water, Gruul Turf], pool: U, hand: [Forest]}
      bob: {battlefield: [Swamp]}
    steps:
      - activate: Deep Water
      - resolve: all
      - play: Forest
      - tap: Forest
      - tap: Gruul Turf
      - expect: {alice: {pool: UUU}}
      - {tap: Swamp, by: bob}
      - expect: {bob: {pool: B}}
      - goto: {turn: 3, step: main1}
      - tap: Forest
      - expect: {alice: {pool: G}}

  - name: Hall of Gemstone changes colors but neither colorless nor restrictions
    cites: [106.12b, 106.6]
    start: {step: untap}
    given:
      alice: {battlefield: [Hall of Gemstone, Ancient Ziggurat, Wastes, Maze of Ith, Mox Emerald], hand: [Lightning Bolt]}
      bob: {battlefield: [Island]}
    steps:
      - {goto: main1, answers: [{choose: red}]}
      - {tap: Ancient Ziggurat, mana: W}
      - tap: Wastes
      - tap: Mox Emerald
      - expect: {alice: {pool: RCG}}
      - cannot: {cast: Lightning Bolt}
      - cannot: {tap: Maze of Ith}
      - {goto: {turn: 2, step: main1}, answers: [{choose: black, by: bob}]}
      - tap: Island
      - expect: {bob: {pool: B}}

  - name: Harvest Mage makes each of our lands give one mana of any color
    cites: [106.12b]
    given:
      alice: {battlefield: [Harvest Mage, Gruul Turf, Sol Ring], pool: G, hand: [Plains]}
      bob: {battlefield: [Swamp]}
    steps:
      - activate: Harvest Mage
      - resolve: all
      - {tap: Gruul Turf, answers: [{choose: blue}]}
      - tap: Sol Ring
      - expect: {alice: {pool: UCC}}
      - {tap: Swamp, by: bob}
      - expect: {bob: {pool: B}}

  - name: Infernal Darkness changes the type of any land's mana, but not the amount
    cites: [106.12b]
    given:
      alice: {battlefield: [Infernal Darkness, Gruul Turf, Mox Ruby]}
      bob: {battlefield: [Island]}
    steps:
      - tap: Gruul Turf
      - tap: Mox Ruby
      - expect: {alice: {pool: BBR}}
      - {tap: Island, by: bob}
      - expect: {bob: {pool: B}}

  - name: Ritual of Subdual changes the type of any land's mana, but not the amount
    cites: [106.12b]
    given:
      alice: {battlefield: [Ritual of Subdual, Gruul Turf, Mox Ruby]}
      bob: {battlefield: [Island]}
    steps:
      - tap: Gruul Turf
      - tap: Mox Ruby
      - expect: {alice: {pool: CCR}}
      - {tap: Island, by: bob}
      - expect: {bob: {pool: C}}

  - name: Naked Singularity changes each basic land type's mana, at once, and no other land's
    cites: [106.12b]
    given:
      alice: {battlefield: [Naked Singularity, Plains, Island, Swamp, Mountain, Forest, Wastes]}
    steps:
      - tap: Plains
      - expect: {alice: {pool: R}}
      - tap: Swamp
      - expect: {alice: {pool: RW}}
      - tap: Island
      - tap: Mountain
      - tap: Forest
      - tap: Wastes
      - expect: {stack: 0, alice: {pool: RGWUBC}}

  - name: Reality Twist changes each basic land type's mana, at once, and no other land's
    cites: [106.12b]
    given:
      alice: {battlefield: [Reality Twist, Plains, Island, Swamp, Mountain, Forest, Wastes]}
    steps:
      - tap: Plains
      - expect: {alice: {pool: R}}
      - tap: Swamp
      - expect: {alice: {pool: RG}}
      - tap: Island
      - tap: Mountain
      - tap: Forest
      - tap: Wastes
      - expect: {stack: 0, alice: {pool: RUGWBC}}

  - name: Naked Singularity lets a land of two types give either color, but not a mix
    cites: [106.12b, 616.1]
    answering: every
    given:
      alice: {battlefield: [Naked Singularity, Savannah, Mana Reflection], hand: [Terminate]}
      bob: {battlefield: [Grizzly Bears]}
    steps: &lets-land-two
      - {tap: Savannah, mana: G}
      - cannot: {cast: Terminate}

  - name: Reality Twist lets a land of two types give either color, but not a mix
    cites: [106.12b, 616.1]
    answering: every
    given:
      alice: {battlefield: [Reality Twist, Savannah, Mana Reflection], hand: [Terminate]}
      bob: {battlefield: [Grizzly Bears]}
    steps: *lets-land-two

  - name: Naked Singularity lets the player choose the color of a land of two types
    cites: [106.12b, 616.1]
    given:
      alice: {battlefield: [Naked Singularity, 2 Savannah], hand: [Terminate]}
      bob: {battlefield: [Grizzly Bears]}
    steps: &lets-player-choose
      - {cast: Terminate, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {bob: {graveyard: [Grizzly Bears]}}

  - name: Reality Twist lets the player choose the color of a land of two types
    cites: [106.12b, 616.1]
    given:
      alice: {battlefield: [Reality Twist, 2 Savannah], hand: [Terminate]}
      bob: {battlefield: [Grizzly Bears]}
    steps: *lets-player-choose

  - name: Pale Moon makes nonbasic lands give as much colorless, for a turn
    cites: [106.12b]
    given:
      alice: {battlefield: [Gruul Turf, Island], hand: [Pale Moon], pool: UU}
    steps:
      - cast: Pale Moon
      - resolve: all
      - tap: Gruul Turf
      - tap: Island
      - expect: {alice: {pool: CCU}}
      - goto: {turn: 3, step: main1}
      - tap: Gruul Turf
      - expect: {alice: {pool: RG}}

  - name: Pulse of Llanowar lets each basic land give any one color in the same amount
    cites: [106.12b]
    given:
      alice: {battlefield: [Pulse of Llanowar, 2 Forest, Taiga, Mana Reflection]}
    steps:
      - {tap: Forest, answers: [{choose: blue}]}
      - {tap: Forest, answers: [{choose: green}]}
      - {tap: Taiga, mana: R}
      - expect: {alice: {pool: UUGGRR}}

  - name: Quarum Trench Gnomes changes only the white mana of one Plains, for good
    cites: [106.12b, 611.2a]
    given:
      alice: {battlefield: [Quarum Trench Gnomes, {card: Plains, as: it}, {card: Plains, as: other}, Joiner Adept]}
    steps:
      - {activate: Quarum Trench Gnomes, targets: [it]}
      - resolve: all
      - {tap: it, mana: U}
      - expect: {alice: {pool: U}}
      - goto: {turn: 3, step: main1}
      - {tap: it, mana: W}
      - {tap: other, mana: W}
      - expect: {alice: {pool: CW}}

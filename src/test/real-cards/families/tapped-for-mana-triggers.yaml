suite: Tapping for mana triggers abilities that use the stack
scenarios:
  - name: Burning Earth triggers for each nonbasic land tapped for mana, and for no other tapping
    cites: [106.12a, 605.5a]
    given:
      alice: {battlefield: [Taiga, Gruul Turf, Forest, Gaea's Cradle, Evolving Wilds]}
      bob: {battlefield: [Burning Earth]}
    steps:
      - {tap: Taiga, mana: G}
      - tap: Gruul Turf
      - tap: Forest
      - tap: Gaea's Cradle
      - expect: {stack: 2}
      - resolve: all
      - activate: Evolving Wilds
      - resolve: all
      - expect: {alice: {life: 18}}

  - name: Manabarbs triggers for each land, whoever's, and not for an artifact
    cites: [106.12a, 605.5a]
    given:
      alice: {battlefield: [Manabarbs, Forest, Gruul Turf, Sol Ring]}
      bob: {battlefield: [Island]}
    steps:
      - tap: Forest
      - tap: Gruul Turf
      - tap: Sol Ring
      - expect: {stack: 2, alice: {life: 20}}
      - resolve: all
      - {tap: Island, by: bob}
      - resolve: all
      - expect: {alice: {life: 18}, bob: {life: 19}}

  - name: Burning Earth resolves before the spell that the land paid for
    cites: [603.3, 601.2g]
    given:
      alice: {battlefield: [Burning Earth, Taiga], hand: [Lightning Bolt]}
    steps: &resolves-before-spell
      - {cast: Lightning Bolt, targets: [bob]}
      - resolve: 1
      - expect: {stack: [Lightning Bolt], alice: {life: 19}}

  - name: Manabarbs resolves before the spell that the land paid for
    cites: [603.3, 601.2g]
    given:
      alice: {battlefield: [Manabarbs, Taiga], hand: [Lightning Bolt]}
    steps: *resolves-before-spell

  - name: Burning Earth resolves after a spell cast in response with that mana
    cites: [603.3, 605.5a]
    given:
      alice: {battlefield: [Burning Earth, Taiga], hand: [Lightning Bolt]}
    steps: &resolves-after-spell
      - {tap: Taiga, mana: R}
      - {cast: Lightning Bolt, targets: [bob]}
      - resolve: 1
      - expect: {stack: 1, alice: {life: 20}, bob: {life: 17}}

  - name: Manabarbs resolves after a spell cast in response with that mana
    cites: [603.3, 605.5a]
    given:
      alice: {battlefield: [Manabarbs, Taiga], hand: [Lightning Bolt]}
    steps: *resolves-after-spell

  - name: C.A.M.P. adds a counter, and Junk only if the mana shares a color with the creature
    cites: [106.12a, 702.67a]
    given:
      alice: {battlefield: [Taiga, {card: C.A.M.P., attached-to: Taiga}, Grizzly Bears, Forest]}
    steps:
      - tap: Forest
      - expect: {stack: 0}
      - {tap: Taiga, mana: R}
      - resolve: all
      - expect: {alice: {battlefield: 4}}
      - goto: {turn: 3, step: main1}
      - {tap: Taiga, mana: G}
      - resolve: all
      - expect: {alice: {battlefield: {Junk: 1}}, objects: [{card: Grizzly Bears, pt: 4/4}]}

  - name: Desolation takes one land for each copy from a player who tapped one earlier
    cites: [106.12, 608.2h]
    given:
      alice: {battlefield: [3 Plains], hand: [2 Desolation]}
      bob: {battlefield: [Island, Mox Ruby]}
    steps:
      - tap: Plains
      - tap: Plains
      - {tap: Mox Ruby, by: bob}
      - {move: [Desolation, Desolation], to: battlefield}
      - goto: end
      - resolve: all
      - expect: {alice: {life: 16, graveyard: [Plains, Plains]}, bob: {life: 20, graveyard: 0}}

  - name: Forbidden Orchard gives a Spirit when tapped for mana, and not when tapped otherwise
    cites: [106.12a, 605.5a]
    given:
      alice: {battlefield: [{card: Forbidden Orchard, as: it}, {card: Forbidden Orchard, as: other}, Icy Manipulator]}
    steps:
      - {tap: it, mana: U}
      - expect: {stack: 1}
      - {activate: Icy Manipulator, targets: [other]}
      - resolve: all
      - expect: {bob: {battlefield: [Spirit]}}

  - name: Price of Glory destroys a land tapped on another player's turn
    cites: [106.12a, 603.4]
    given:
      alice: {battlefield: [Price of Glory, Forest]}
      bob: {battlefield: [Island, Swamp]}
    steps:
      - tap: Forest
      - expect: {stack: 0}
      - {tap: Island, by: bob}
      - resolve: all
      - expect: {bob: {pool: U, battlefield: [Swamp]}}

  - name: Sanctimony may gain life for an opponent's Mountain
    cites: [106.12a, 603.5]
    given:
      alice: {battlefield: [Taiga, Mountain, Island]}
      bob: {battlefield: [Sanctimony, Badlands]}
    steps:
      - {tap: Taiga, mana: G}
      - tap: Mountain
      - tap: Island
      - {tap: Badlands, by: bob, mana: R}
      - expect: {stack: 2}
      - {resolve: all, answers: [{may: no}, {may: yes}]}
      - expect: {bob: {life: 21}}

  - name: Savage Firecat shrinks for each land of ours
    cites: [106.12a]
    given:
      alice: {battlefield: [Savage Firecat, Gruul Turf, Sol Ring]}
      bob: {battlefield: [Island]}
    steps:
      - tap: Gruul Turf
      - tap: Sol Ring
      - {tap: Island, by: bob}
      - resolve: all
      - expect: {objects: [{card: Savage Firecat, pt: 6/6}]}

  - name: Scald burns for an Island, whatever it is tapped for
    cites: [106.12a]
    given:
      alice: {battlefield: [Scald, Tropical Island, Forest]}
      bob: {battlefield: [Island]}
    steps:
      - {tap: Tropical Island, mana: G}
      - tap: Forest
      - {tap: Island, by: bob}
      - resolve: all
      - expect: {alice: {life: 19}, bob: {life: 19}}

  - name: Storm Cauldron returns a land by a trigger, unless it was sacrificed
    cites: [106.12a, 400.7]
    given:
      alice: {battlefield: [Storm Cauldron, Forest, Crystal Vein, Island]}
    steps:
      - tap: Forest
      - expect: {stack: 1, alice: {hand: 0}}
      - {tap: Crystal Vein, ability: Sacrifice}
      - resolve: all
      - expect: {alice: {pool: GCC, hand: [Forest], graveyard: [Crystal Vein]}}

  - name: Storm Cauldron gives a land play for each copy
    cites: [305.2]
    given:
      alice: {battlefield: [Storm Cauldron], hand: [4 Forest]}
      bob: {battlefield: [Storm Cauldron]}
    steps:
      - play: Forest
      - play: Forest
      - play: Forest
      - cannot: {play: Forest}

  - name: Treasure Nabber takes an artifact tapped for mana, still tapped, but none that improvised or left
    cites: [106.12, 400.7]
    given:
      alice: {battlefield: [Sol Ring, Lotus Petal, Bonesplitter, Island], hand: [Reverse Engineer]}
      bob: {battlefield: [Treasure Nabber]}
    steps:
      - tap: Sol Ring
      - {tap: Lotus Petal, mana: U}
      - tap: Island
      - resolve: all
      - cast: Reverse Engineer
      - resolve: all
      - expect: {bob: {battlefield: [Treasure Nabber, Sol Ring]}, objects: [{card: Sol Ring, tapped: true}, {card: Bonesplitter, tapped: true}]}

  - name: Treasure Nabber keeps what it takes on our turn until our next turn ends, however many there are
    cites: [611.2a]
    given:
      alice: {battlefield: [2 Treasure Nabber]}
      bob: {battlefield: [Sol Ring, Island]}
    steps:
      - {tap: Sol Ring, by: bob}
      - {tap: Island, by: bob}
      - resolve: all
      - goto: {turn: 3, step: end}
      - expect: {bob: {battlefield: [Island]}}
      - goto: {turn: 4, step: main1}
      - expect: {bob: {battlefield: [Sol Ring, Island]}}

  - name: Treasure Nabber hands the artifact round when two opponents have one
    cites: [603.3b, 613.7]
    players: [alice, bob, carol]
    given:
      alice: {battlefield: [Sol Ring]}
      bob: {battlefield: [Treasure Nabber]}
      carol: {battlefield: [Treasure Nabber]}
    steps:
      - tap: Sol Ring
      - resolve: all
      - goto: {turn: 2, step: main1}
      - expect: {objects: [{card: Sol Ring, of: bob}]}
      - goto: {turn: 3, step: main1}
      - expect: {objects: [{card: Sol Ring, of: carol}]}
      - goto: {turn: 4, step: main1}
      - expect: {objects: [{card: Sol Ring, of: alice}]}

  - name: Treasure Nabber gives the artifact back when its controller leaves the game
    cites: [800.4a]
    players: [alice, bob, carol]
    given:
      alice: {battlefield: [Mox Ruby], hand: [Lightning Bolt]}
      bob: {battlefield: [Treasure Nabber], life: 3}
    steps:
      - {cast: Lightning Bolt, targets: [bob]}
      - resolve: 1
      - expect: {objects: [{card: Mox Ruby, of: bob}]}
      - resolve: all
      - expect: {battlefield: [Mox Ruby], alice: {battlefield: 1}}

  - name: War's Toll taps an opponent's other lands, and not ours
    cites: [106.12a]
    given:
      alice: {battlefield: [Forest, Island, Sol Ring]}
      bob: {battlefield: [War's Toll, Swamp, Plains]}
    steps:
      - tap: Forest
      - {tap: Swamp, by: bob}
      - resolve: all
      - expect: {objects: [{card: Island, tapped: true}, {card: Sol Ring, tapped: false}, {card: Plains, tapped: false}]}

  - name: Zhur-Taa Druid deals its damage from the stack, before the spell it paid for
    cites: [605.5a, 603.3]
    given:
      alice: {battlefield: [Zhur-Taa Druid, Llanowar Elves], hand: [Grizzly Bears]}
    steps:
      - cast: Grizzly Bears
      - expect: {stack: 2, bob: {life: 20}}
      - resolve: 1
      - expect: {stack: [Grizzly Bears], bob: {life: 19}}

  - name: Zhur-Taa Druid triggers for a mana ability that it gains, but not for attacking
    cites: [106.12a]
    given:
      alice: {battlefield: [{card: Zhur-Taa Druid, as: it}, {card: Zhur-Taa Druid, as: other}, Cryptolith Rite]}
    steps:
      - {tap: it, mana: U}
      - resolve: all
      - attack: [other]
      - expect: {triggered: {Zhur-Taa Druid: 1}}

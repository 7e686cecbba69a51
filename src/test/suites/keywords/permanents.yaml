suite: Keywords of permanents
cards:
  - {name: Wagon, mana_cost: "{2}", type_line: Artifact — Vehicle, power: 4, toughness: 4, oracle_text: Crew 3}
  - {name: Pack Mule, mana_cost: "{1}", type_line: Creature — Mount, power: 1, toughness: 1, oracle_text: "Whenever this creature attacks while saddled, you gain 2 life.\nSaddle 2"}
  - {name: Plague Rat, mana_cost: "{B}", type_line: Creature — Rat, power: 2, toughness: 2, oracle_text: Infect}
  - {name: Blight Cat, mana_cost: "{B}", type_line: Creature — Cat, power: 1, toughness: 4, oracle_text: Wither}
  - {name: Venom Mite, mana_cost: "{B}", type_line: Creature — Mite, power: 1, toughness: 1, oracle_text: Toxic 2}
  - {name: Hired Ogre, mana_cost: "{R}", type_line: Creature — Ogre, power: 3, toughness: 3, oracle_text: "Echo {1}"}
  - {name: Wing Mate, mana_cost: "{U}", type_line: Creature — Human, power: 1, toughness: 1, oracle_text: "Soulbond\nAs long as this creature is paired with another creature, both creatures have flying."}
  - {name: Petrify, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature becomes an artifact until end of turn.}
  - {name: City Guard, mana_cost: "{W}", type_line: Creature — Soldier, power: 1, toughness: 1, oracle_text: "Ascend\nThis creature gets +2/+2 as long as you have the city's blessing."}
  - {name: Racer, mana_cost: "{R}", type_line: Creature — Goblin, power: 1, toughness: 1, oracle_text: "Start your engines!\nMax speed — This creature gets +3/+3."}
  - {name: Mad Dog, mana_cost: "{0}", type_line: Creature — Dog, power: 1, toughness: 1, oracle_text: Unleash}
  - {name: Young Hero, mana_cost: "{1}{G}", type_line: Creature — Hero, power: 1, toughness: 1, oracle_text: "Power-up — {3}{G}: Put two +1/+1 counters on this creature."}
  - {name: Mist Drake, mana_cost: "{U}", type_line: Creature — Drake, power: 2, toughness: 2, oracle_text: Phasing}
  - {name: Slip Away, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature phases out.}
scenarios:
  - name: crew taps other creatures of enough power, however new
    cites: [702.122a, 301.7a, 301.7b]
    given:
      alice: {battlefield: [Wagon, {card: Grizzly Bears, sick: true}], hand: [Llanowar Elves]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - cannot: {activate: Wagon}
      - {move: [Llanowar Elves], to: battlefield}
      - activate: Wagon
      - resolve: all
      - attack: [Wagon]
      - goto: {turn: 2, step: upkeep}
      - expect: {bob: {life: 16}, objects: [{card: Wagon, is-not: Creature}, {card: Grizzly Bears, tapped: true}]}

  - name: a Vehicle that has just arrived cannot attack
    cites: [302.6, 702.122a]
    given: {alice: {battlefield: [{card: Wagon, sick: true}, Hill Giant]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - activate: Wagon
      - resolve: all
      - expect: {objects: [{card: Wagon, pt: 4/4, is: [Artifact, Creature]}]}
      - cannot: {attack: [Wagon]}
      - cannot: {activate: Wagon}

  - name: a Mount is saddled for one turn
    cites: [702.171a, 702.171b]
    given: {alice: {battlefield: [Pack Mule, Grizzly Bears]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - activate: Pack Mule
      - resolve: all
      - attack: [Pack Mule]
      - goto: {turn: 3, step: main1}
      - attack: [Pack Mule]
      - resolve: all
      - expect: {alice: {life: 22}}

  - name: infect, wither and toxic change what damage does
    cites: [702.90b, 702.90c, 702.80a, 702.164c, 120.3b, 120.3d, 120.3g]
    given: {alice: {battlefield: [Plague Rat, Blight Cat, Venom Mite]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - attack: [Plague Rat, Blight Cat, Venom Mite]
      - block: [{with: Gray Ogre, at: Blight Cat}]
      - goto: main2
      - expect: {bob: {life: 19, counters: {poison: 4}}, objects: [{card: Gray Ogre, pt: 1/1, damage: 0}]}

  - name: echo is owed once, and again by a new controller
    cites: [702.30a]
    given: {alice: {battlefield: [Mountain], hand: [Hired Ogre]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cast: Hired Ogre
      - goto: {turn: 3, step: main1}
      - expect: {objects: [{card: Mountain, tapped: true}]}
      - goto: {turn: 5, step: main1}
      - expect: {triggered: {Hired Ogre: 1}}
      - {give: Hired Ogre, to: bob}
      - goto: {turn: 6, step: main1}
      - expect: {alice: {graveyard: [Hired Ogre]}}

  - name: a pair breaks up for good when one changes control
    cites: [702.95a, 702.95e]
    given: {alice: {battlefield: [Island, Grizzly Bears], hand: [Wing Mate]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cast: Wing Mate
      - resolve: all
      - expect: {objects: [{card: Grizzly Bears, has: flying}, {card: Wing Mate, has: flying}]}
      - {give: Grizzly Bears, to: bob}
      - {give: Grizzly Bears, to: alice}
      - expect: {objects: [{card: Grizzly Bears, lacks: flying}, {card: Wing Mate, lacks: flying}]}

  - name: or when one stops being a creature
    cites: [702.95e]
    given:
      alice: {battlefield: [Island, Grizzly Bears], hand: [Wing Mate, Petrify]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - cast: Wing Mate
      - resolve: all
      - {cast: Petrify, targets: [Grizzly Bears]}
      - goto: upkeep
      - expect: {objects: [{card: Grizzly Bears, lacks: flying}, {card: Wing Mate, lacks: flying}]}

  - name: the city's blessing comes with the tenth permanent, and stays
    cites: [702.131b, 702.131c]
    given: {alice: {battlefield: [City Guard, 8 Plains], hand: [Forest]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - expect: {objects: [{card: City Guard, pt: 1/1}]}
      - play: Forest
      - {move: [Forest], to: graveyard}
      - expect: {objects: [{card: City Guard, pt: 3/3}]}

  - name: speed starts at 1 and grows once a turn
    cites: [702.179a, 702.179d, 702.178a]
    given: {alice: {battlefield: [Racer, 2 Mountain], hand: [4 Shock]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {cast: Shock, targets: [bob]}
      - resolve: all
      - {cast: Shock, targets: [bob]}
      - goto: {turn: 3, step: main1}
      - {cast: Shock, targets: [bob]}
      - goto: {turn: 5, step: main1}
      - expect: {objects: [{card: Racer, pt: 1/1}]}
      - {cast: Shock, targets: [bob]}
      - resolve: all
      - expect: {objects: [{card: Racer, pt: 4/4}]}

  - name: an unleashed creature cannot block
    cites: [702.98a]
    given: {alice: {hand: [{card: Mad Dog, as: wild}, {card: Mad Dog, as: tame}]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cast: wild
      - resolve: all
      - cast: tame
      - {resolve: all, answers: [{may: no}]}
      - goto: {turn: 2, step: main1}
      - attack: [Gray Ogre]
      - cannot: {block: [{with: wild, at: Gray Ogre}], because: 702.98a}
      - can: {block: [{with: tame, at: Gray Ogre}]}

  - name: power-up is cheaper in the turn of entering, and works once
    cites: [702.193a]
    given: {alice: {battlefield: [4 Forest], hand: [Young Hero]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cast: Young Hero
      - resolve: all
      - activate: Young Hero
      - resolve: all
      - expect: {objects: [{card: Young Hero, pt: 3/3}]}
      - goto: {turn: 3, step: main1}
      - cannot: {activate: Young Hero}

  - name: phasing takes a permanent out every other turn, and triggers nothing
    cites: [702.26a, 702.26d, 502.1]
    start: {step: untap}
    given:
      alice: {battlefield: [Soul Warden, {card: Mist Drake, counters: {+1/+1: 1}}]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - goto: main1
      - expect: {alice: {battlefield: [Soul Warden]}}
      - goto: {turn: 3, step: main1}
      - expect: {alice: {life: 20}, objects: [{card: Mist Drake, pt: 3/3}]}

  - name: a creature phases out with its Equipment, and is out of harm's way
    cites: [702.26b, 702.26c, 702.26g]
    given:
      alice: {battlefield: [4 Plains, Grizzly Bears, {card: Bonesplitter, attached-to: Grizzly Bears}], hand: [Slip Away, Wrath of God]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - {cast: Slip Away, targets: [Grizzly Bears]}
      - resolve: all
      - cast: Wrath of God
      - resolve: all
      - expect: {alice: {battlefield: [4 Plains]}, bob: {graveyard: [Gray Ogre]}}
      - goto: {turn: 3, step: upkeep}
      - expect: {objects: [{card: Grizzly Bears, pt: 4/2}]}

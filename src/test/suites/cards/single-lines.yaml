suite: Cards that have one line in DRL
cards:
  - {name: Dungeon Delver, mana_cost: "{1}{U}", type_line: Enchantment, oracle_text: Room abilities trigger an additional time.}
  - {name: "Hama Pashar, Ruin Seeker", mana_cost: "{1}{W}{U}", type_line: Creature — Wizard, power: 2, toughness: 3, oracle_text: Room abilities trigger an additional time.}
  - {name: "Wayta, Trainer Prodigy", mana_cost: "{R}{G}{W}", type_line: Creature — Warrior, power: 1, toughness: 5, oracle_text: "Haste\n{2}{G}, {T}: Target creature you control fights another."}
  - {name: "Genku, Future Shaper", mana_cost: "{2}{W}{U}", type_line: Creature — Wizard, power: 2, toughness: 5, oracle_text: "Whenever another nontoken permanent you control leaves the battlefield, choose one."}
  - {name: "Alania, Divergent Storm", mana_cost: "{3}{U}{R}", type_line: Creature — Otter, power: 3, toughness: 5, oracle_text: "Whenever you cast a spell, copy the first of its kind."}
  - {name: Creepy Puppeteer, mana_cost: "{3}{R}", type_line: Creature — Rogue, power: 4, toughness: 3, oracle_text: "Haste\nWhenever this creature attacks, a lone companion becomes 4/3."}
  - {name: Monstrous Emergence, mana_cost: "{1}{G}", type_line: Sorcery, oracle_text: "As an additional cost, choose or reveal a creature.\nIt deals damage equal to that power."}
  - {name: Standard Bearer, mana_cost: "{1}{W}", type_line: Creature — Flagbearer, power: 1, toughness: 1, oracle_text: "While targeting, that player must choose at least one Flagbearer if able."}
  - {name: C.A.M.P., mana_cost: "{3}", type_line: Artifact — Fortification, oracle_text: "Whenever fortified land is tapped for mana, put a +1/+1 counter on target creature.\nFortify {3}"}
  - {name: War's Toll, mana_cost: "{3}{R}", type_line: Enchantment, oracle_text: "Whenever an opponent taps a land for mana, tap all lands that player controls.\nIf one attacks, all attack."}
  - {name: "Minthara, Merciless Soul", mana_cost: "{2}{W}{B}", type_line: Legendary Creature — Elf Cleric, power: 2, toughness: 2, oracle_text: "Minthara has ward {X}, where X is the number of experience counters you have."}
scenarios:
  - name: doubling the rooms of dungeons leaves other triggers alone
    cites: [603.2d]
    given:
      alice: {battlefield: [Dungeon Delver, "Hama Pashar, Ruin Seeker", {card: Soul Warden, commander: true}], hand: [Ornithopter]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - cast: Ornithopter
      - resolve: all
      - expect: {triggered: {Soul Warden: 1}}

  - name: Wayta's fight is cheaper between two of one's own
    cites: [601.2f, 701.14a]
    given:
      alice: {battlefield: [{card: "Wayta, Trainer Prodigy", as: wayta}, Grizzly Bears, Hill Giant, Forest]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - cannot: {activate: wayta, targets: [Hill Giant, Gray Ogre]}
      - {activate: wayta, targets: [Hill Giant, Grizzly Bears]}
      - resolve: all
      - expect: {alice: {graveyard: [Grizzly Bears]}}

  - name: Genku makes a different token each time in a turn
    cites: [700.2]
    given: {alice: {battlefield: ["Genku, Future Shaper", 2 Forest]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {move: [2 Forest], to: graveyard}
      - resolve: all
      - expect: {battlefield: {Fox: 1, Moonfolk: 1, Rat: 0}}

  - name: Alania copies only the first instant
    cites: [603.4, 707.10]
    given:
      alice: {battlefield: ["Alania, Divergent Storm", 2 Mountain], hand: [2 Shock]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - {cast: Shock, targets: [bob]}
      - {resolve: all, answers: [{may: yes}, {may: no}]}
      - {cast: Shock, targets: [bob]}
      - resolve: all
      - expect: {bob: {life: 14, hand: 1}}

  - name: Creepy Puppeteer resizes a lone companion
    cites: [603.4, 613.4b]
    given: {alice: {battlefield: [Creepy Puppeteer, Llanowar Elves, Grizzly Bears]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - attack: [Creepy Puppeteer, Llanowar Elves]
      - resolve: all
      - expect: {objects: [{card: Llanowar Elves, pt: 4/3}, {card: Grizzly Bears, pt: 2/2}]}

  - name: Monstrous Emergence uses the power of a revealed card
    cites: [118.8]
    given:
      alice: {battlefield: [2 Forest, Llanowar Elves], hand: [Monstrous Emergence, Hill Giant]}
      bob: {battlefield: [Craw Wurm]}
    steps:
      - {cast: Monstrous Emergence, targets: [Craw Wurm], answers: [{choose: Hill Giant}]}
      - resolve: all
      - expect: {alice: {hand: [Hill Giant]}, objects: [{card: Craw Wurm, damage: 3}]}

  - name: an opponent must aim at Standard Bearer if they can
    cites: [601.2c]
    given:
      alice: {battlefield: [Mountain], hand: [Shock, Lava Spike]}
      bob: {battlefield: [Gray Ogre, Standard Bearer, Mountain], hand: [Lightning Bolt]}
    steps:
      - cannot: {cast: Shock, targets: [Gray Ogre], because: 601.2c}
      - can: {cast: Shock, targets: [Standard Bearer]}
      - can: {cast: Lava Spike, targets: [bob]}
      - can: {cast: Lightning Bolt, by: bob, targets: [alice]}

  - name: C.A.M.P. makes Junk for a creature of the mana's color
    cites: [106.12a]
    given:
      alice: {battlefield: [Forest, {card: C.A.M.P., attached-to: Forest}, Grizzly Bears]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - tap: Forest
      - resolve: all
      - expect: {battlefield: {Junk: 1}, objects: [{card: Grizzly Bears, pt: 3/3}]}

  - name: under War's Toll all attack or none
    cites: [508.1d]
    given: {alice: {battlefield: [Grizzly Bears, Hill Giant]}, bob: {battlefield: [War's Toll]}}
    steps:
      - cannot: {attack: [Grizzly Bears]}
      - can: {attack: []}
      - can: {attack: [Grizzly Bears, Hill Giant]}

  - name: Minthara's ward counts its controller's experience
    cites: [702.21b]
    given:
      alice: {counters: {experience: 1}, battlefield: [4 Mountain], hand: [Lightning Bolt]}
      bob: {counters: {experience: 2}, battlefield: ["Minthara, Merciless Soul", Gray Ogre]}
    steps:
      - {cast: Lightning Bolt, targets: ["Minthara, Merciless Soul"]}
      - {resolve: all, answers: [{may: yes}]}
      - expect: {bob: {battlefield: [Gray Ogre]}, objects: [{card: Mountain, tapped: true, count: 3}]}

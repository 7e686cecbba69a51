suite: Restrictions, requirements and costs
cards:
  - {name: Coward, mana_cost: "{0}", type_line: Creature — Beast, power: "2", toughness: "2",
     oracle_text: "This creature can't attack or block alone."}
  - {name: Berserker, mana_cost: "{0}", type_line: Creature — Beast, power: "2", toughness: "2",
     oracle_text: "This creature attacks each combat if able."}
  - {name: Guardian, mana_cost: "{0}", type_line: Creature — Beast, power: "2", toughness: "2",
     oracle_text: "This creature blocks each combat if able."}
  - {name: Brute, mana_cost: "{0}", type_line: Creature — Beast, power: "2", toughness: "2", oracle_text: "Menace"}
  - {name: Siren, mana_cost: "{0}", type_line: Creature — Beast, power: "1", toughness: "1",
     oracle_text: "All creatures able to block this creature do so."}
  - {name: Taunter, mana_cost: "{0}", type_line: Creature — Beast, power: "1", toughness: "1",
     oracle_text: "This creature must be blocked if able."}
  - {name: Duelist, mana_cost: "{0}", type_line: Creature — Beast, power: "3", toughness: "3",
     oracle_text: "This creature can't be blocked by more than one creature."}
  - {name: Serpent, mana_cost: "{0}", type_line: Creature — Beast, power: "5", toughness: "5",
     oracle_text: "This creature can't attack unless defending player controls an Island."}
  - {name: Cloud, mana_cost: "{0}", type_line: Creature — Beast, power: "3", toughness: "3",
     oracle_text: "Flying\nThis creature can block only creatures with flying."}
  - {name: Mouse, mana_cost: "{0}", type_line: Creature — Beast, power: "1", toughness: "1",
     oracle_text: "This creature can't be blocked by creatures with power 3 or greater."}
  - {name: Giant Spider, mana_cost: "{0}", type_line: Creature — Beast, power: "2", toughness: "4",
     oracle_text: "This creature can block an additional creature each combat."}
  - {name: Narrow Pass, mana_cost: "{0}", type_line: Enchantment,
     oracle_text: "No more than one creature can attack each combat."}
  - {name: Toll Gate, mana_cost: "{0}", type_line: Enchantment,
     oracle_text: "Creatures can't attack you unless their controller pays {2} for each creature they control that's attacking you."}
  - {name: Timid Ox, mana_cost: "{0}", type_line: Creature — Beast, power: "3", toughness: "3",
     oracle_text: "This creature can't attack or block unless you pay {2}."}
  - {name: Chains, mana_cost: "{0}", type_line: Enchantment — Aura,
     oracle_text: "Enchant creature\nEnchanted creature can't attack or block."}
  - {name: Tremor, mana_cost: "{0}", type_line: Instant, oracle_text: "Creatures without flying can't block this turn."}
  - {name: Slip, mana_cost: "{0}", type_line: Instant, oracle_text: "Target creature can't be blocked this turn."}
  - {name: Jeer, mana_cost: "{0}", type_line: Instant, oracle_text: "Goad target creature."}
scenarios:
  - name: two creatures that cannot attack alone can attack together
    cites: [508.1c]
    given:
      alice: {battlefield: [2 Coward]}
    steps:
      - cannot: {attack: [Coward], because: 508.1c}
      - can: {attack: [Coward, Coward]}
      - can: {attack: []}

  - name: with one attacker allowed, it is the one that must attack
    cites: [508.1d]
    given:
      alice: {battlefield: [Grizzly Bears, Berserker]}
      bob: {battlefield: [Narrow Pass]}
    steps:
      - cannot: {attack: [], because: 508.1d}
      - cannot: {attack: [Grizzly Bears], because: 508.1d}
      - cannot: {attack: [Grizzly Bears, Berserker]}
      - goto: main2
      - expect: {bob: {life: 18}, objects: [{card: Berserker, tapped: true}, {card: Grizzly Bears, tapped: false}]}

  - name: a creature that must block drags another in against menace
    cites: [509.1c]
    given:
      alice: {battlefield: [Brute]}
      bob: {battlefield: [Guardian, Gray Ogre]}
    steps:
      - attack: [Brute]
      - cannot: {block: [], because: 509.1c}
      - cannot: {block: [{with: Guardian, at: Brute}], because: 702.111b}
      - cannot: {block: [{with: Gray Ogre, at: Brute}]}
      - can: {block: [{with: Guardian, at: Brute}, {with: Gray Ogre, at: Brute}]}

  - name: every creature that is able blocks a lure
    cites: [509.1c]
    given:
      alice: {battlefield: [Siren, Grizzly Bears]}
      bob: {battlefield: [Gray Ogre, Hill Giant, {card: Craw Wurm, tapped: true}]}
    steps:
      - attack: [Siren, Grizzly Bears]
      - cannot: {block: [{with: Gray Ogre, at: Siren}], because: 509.1c}
      - cannot: {block: [{with: Gray Ogre, at: Siren}, {with: Hill Giant, at: Grizzly Bears}], because: 509.1c}
      - can: {block: [{with: Gray Ogre, at: Siren}, {with: Hill Giant, at: Siren}]}

  - name: one blocker is enough for a creature that must be blocked
    cites: [509.1b, 509.1c]
    given:
      alice: {battlefield: [Taunter, Duelist]}
      bob: {battlefield: [Gray Ogre, Hill Giant, Craw Wurm]}
    steps:
      - attack: [Taunter, Duelist]
      - cannot: {block: [{with: Gray Ogre, at: Duelist}], because: 509.1c}
      - cannot: {block: [{with: Gray Ogre, at: Taunter}, {with: Hill Giant, at: Duelist}, {with: Craw Wurm, at: Duelist}], because: 509.1b}
      - can: {block: [{with: Gray Ogre, at: Taunter}, {with: Hill Giant, at: Duelist}]}

  - name: each attack has its own defending player
    cites: [508.1c, 508.5a]
    players: [alice, bob, carol]
    given:
      alice: {battlefield: [Serpent, Island]}
      carol: {battlefield: [Island]}
    steps:
      - cannot: {attack: [{with: Serpent, at: bob}], because: 508.1c}
      - can: {attack: [{with: Serpent, at: carol}]}

  - name: restrictions on who blocks whom
    cites: [509.1b]
    given:
      alice: {battlefield: [Mouse, Ornithopter, Grizzly Bears]}
      bob: {battlefield: [Cloud, Hill Giant, Gray Ogre]}
    steps:
      - attack: [Mouse, Ornithopter, Grizzly Bears]
      - cannot: {block: [{with: Cloud, at: Grizzly Bears}], because: 509.1b}
      - cannot: {block: [{with: Hill Giant, at: Mouse}], because: 509.1b}
      - can: {block: [{with: Cloud, at: Ornithopter}, {with: Gray Ogre, at: Mouse}, {with: Hill Giant, at: Grizzly Bears}]}

  - name: a restriction beats a requirement
    cites: [508.1c, 508.1d]
    given:
      alice: {battlefield: [Berserker, Grizzly Bears]}
      bob: {battlefield: [{card: Chains, attached-to: Berserker}]}
    steps:
      - cannot: {attack: [Berserker], because: 508.1c}
      - can: {attack: []}
      - can: {attack: [Grizzly Bears]}

  - name: a creature that blocks two divides its damage
    cites: [509.1a, 510.1d]
    given:
      alice: {battlefield: [Raging Goblin, Llanowar Elves, Grizzly Bears]}
      bob: {battlefield: [Giant Spider]}
    steps:
      - attack: [Raging Goblin, Llanowar Elves, Grizzly Bears]
      - cannot:
          block: [{with: Giant Spider, at: Raging Goblin}, {with: Giant Spider, at: Llanowar Elves}, {with: Giant Spider, at: Grizzly Bears}]
          because: 509.1a
      - block: [{with: Giant Spider, at: Raging Goblin}, {with: Giant Spider, at: Llanowar Elves}]
      - goto: main2
      - expect: {alice: {graveyard: [Raging Goblin, Llanowar Elves]}, bob: {life: 18}, objects: [{card: Giant Spider, damage: 2}]}

  - name: a cost to attack is paid for each attacker, and is never required
    cites: [508.1d, 508.1h, 508.1j]
    given:
      alice: {battlefield: [Berserker, Grizzly Bears, 3 Forest]}
      bob: {battlefield: [Toll Gate]}
    steps:
      - can: {attack: []}
      - cannot: {attack: [Berserker, Grizzly Bears], because: 508.1j}
      - attack: [Grizzly Bears]
      - expect: {objects: [{card: Forest, tapped: true, count: 2}, {card: Grizzly Bears, is: attacking}]}

  - name: an attacker is tapped before the cost is paid, so it cannot make the mana
    cites: [508.1f, 508.1i]
    given:
      alice: {battlefield: [Llanowar Elves, Grizzly Bears, Forest]}
      bob: {battlefield: [Toll Gate]}
    steps:
      - cannot: {attack: [Llanowar Elves], because: 508.1j}
      - can: {attack: [Grizzly Bears]}

  - name: a cost to block is paid by the defending player
    cites: [509.1d, 509.1f]
    given:
      alice: {battlefield: [Grizzly Bears, 2 Forest]}
      bob: {battlefield: [2 Timid Ox, 2 Mountain]}
    steps:
      - attack: [Grizzly Bears]
      - cannot: {block: [{with: Timid Ox, at: Grizzly Bears}, {with: Timid Ox, at: Grizzly Bears}], because: 509.1f}
      - block: [{with: Timid Ox, at: Grizzly Bears}]
      - expect: {objects: [{card: Mountain, tapped: true, count: 2}, {card: Forest, tapped: false, count: 2}]}

  - name: an effect that changes the rules also holds for creatures that come later, until the turn ends
    cites: [611.2c, "514.2"]
    given:
      alice: {battlefield: [Grizzly Bears], hand: [Tremor]}
      bob: {battlefield: [Ornithopter], hand: [Gray Ogre]}
    steps:
      - cast: Tremor
      - resolve: all
      - {move: [Gray Ogre], to: battlefield}
      - attack: [Grizzly Bears]
      - cannot: {block: [{with: Gray Ogre, at: Grizzly Bears}], because: 509.1b}
      - can: {block: [{with: Ornithopter, at: Grizzly Bears}]}
      - goto: {turn: 3, step: main1}
      - attack: [Grizzly Bears]
      - can: {block: [{with: Gray Ogre, at: Grizzly Bears}]}

  - name: only the target cannot be blocked
    cites: [509.1b]
    given:
      alice: {battlefield: [Grizzly Bears, Hill Giant], hand: [Slip]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - {cast: Slip, targets: [Hill Giant]}
      - attack: [Grizzly Bears, Hill Giant]
      - cannot: {block: [{with: Gray Ogre, at: Hill Giant}], because: 509.1b}
      - can: {block: [{with: Gray Ogre, at: Grizzly Bears}]}

  - name: a goaded creature attacks another player, until its goader's next turn
    cites: [701.15a, 701.15b]
    players: [alice, bob, carol]
    given:
      alice: {hand: [Jeer]}
      bob: {battlefield: [Gray Ogre, Hill Giant]}
    steps:
      - {cast: Jeer, targets: [Gray Ogre]}
      - goto: {turn: 2, step: main1}
      - cannot: {attack: [], because: 701.15b}
      - cannot: {attack: [{with: Gray Ogre, at: alice}], because: 701.15b}
      - attack: [{with: Gray Ogre, at: carol}, {with: Hill Giant, at: alice}]
      - goto: {turn: 5, step: main1}
      - can: {attack: []}

  - name: with no other player to attack, a goaded creature attacks its goader
    cites: [701.15b]
    given:
      alice: {hand: [Jeer]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - {cast: Jeer, targets: [Gray Ogre]}
      - goto: {turn: 2, step: main2}
      - expect: {alice: {life: 18}}

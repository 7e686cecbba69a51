suite: Hexproof, protection, ward, indestructible and regeneration
cards:
  - {name: Troll, mana_cost: "{0}", type_line: Creature — Beast, power: "2", toughness: "2", oracle_text: "Hexproof"}
  - {name: Wisp, mana_cost: "{0}", type_line: Creature — Beast, power: "2", toughness: "2", oracle_text: "Shroud"}
  - {name: Knight, mana_cost: "{0}", type_line: Creature — Beast, power: "2", toughness: "2", oracle_text: "Hexproof from red"}
  - {name: Paladin, mana_cost: "{0}", type_line: Creature — Beast, power: "2", toughness: "2",
     oracle_text: "Protection from red"}
  - {name: Warden, mana_cost: "{0}", type_line: Creature — Beast, power: "2", toughness: "2", oracle_text: "Ward {2}"}
  - {name: Martyr, mana_cost: "{0}", type_line: Creature — Beast, power: "2", toughness: "2", oracle_text: "Ward—Pay 3 life."}
  - {name: Colossus, mana_cost: "{0}", type_line: Creature — Beast, power: "2", toughness: "2", oracle_text: "Indestructible"}
  - {name: Skeleton, mana_cost: "{0}", type_line: Creature — Beast, power: "1", toughness: "1",
     oracle_text: "{0}: Regenerate this creature."}
  - {name: Leyline, mana_cost: "{0}", type_line: Enchantment, oracle_text: "You have hexproof."}
  - {name: Spotlight, mana_cost: "{0}", type_line: Artifact,
     oracle_text: "Creatures your opponents control with hexproof can be the targets of spells and abilities you control as though they didn't have hexproof."}
  - {name: Hermit, mana_cost: "{0}", type_line: Creature — Beast, power: "2", toughness: "2",
     oracle_text: "This creature can't be the target of red spells or abilities from red sources.\nThis creature can't be equipped."}
  - {name: Slay, mana_cost: "{0}", type_line: Instant, oracle_text: "Destroy target creature."}
  - {name: Char, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Char deals 3 damage to target creature. It can't be regenerated this turn."}
  - {name: Quake, mana_cost: "{R}", type_line: Sorcery, oracle_text: "Quake deals 2 damage to each creature."}
  - {name: Blessing, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Target creature gains protection from the color of your choice until end of turn."}
  - {name: Firebreath, mana_cost: "{R}", type_line: Enchantment — Aura, oracle_text: "Enchant creature"}
  - {name: White Ward, mana_cost: "{W}", type_line: Enchantment — Aura,
     oracle_text: "Enchant creature\nEnchanted creature has protection from white. This effect doesn't remove this Aura."}
  - {name: Umbra, mana_cost: "{0}", type_line: Enchantment — Aura, oracle_text: "Enchant creature\nUmbra armor"}
scenarios:
  - name: hexproof stops opponents, and shroud everybody
    cites: [702.11b, 702.18a]
    given:
      alice: {battlefield: [{card: Troll, as: ours}, Wisp], hand: [Slay]}
      bob: {battlefield: [{card: Troll, as: theirs}]}
    steps:
      - cannot: {cast: Slay, targets: [theirs], because: 702.11b}
      - cannot: {cast: Slay, targets: [Wisp], because: 702.18a}
      - can: {cast: Slay, targets: [ours]}

  - name: hexproof from a color, and on a player
    cites: [702.11c, 702.11d]
    given:
      alice: {battlefield: [Mountain], hand: [Slay, Shock]}
      bob: {battlefield: [Knight, Leyline, Gray Ogre, Mountain], hand: [Lightning Bolt]}
    steps:
      - cannot: {cast: Shock, targets: [Knight], because: 702.11d}
      - cannot: {cast: Shock, targets: [bob], because: 702.11c}
      - can: {cast: Slay, targets: [Knight]}
      - can: {cast: Shock, targets: [Gray Ogre]}
      - can: {cast: Lightning Bolt, by: bob, targets: [bob]}

  - name: an effect lets hexproof be ignored, but not shroud
    cites: [702.11e]
    given:
      alice: {battlefield: [Spotlight], hand: [Slay]}
      bob: {battlefield: [Troll, Wisp]}
    steps:
      - cannot: {cast: Slay, targets: [Wisp], because: 702.18a}
      - {cast: Slay, targets: [Troll]}
      - resolve: all
      - expect: {bob: {graveyard: [Troll]}}

  - name: an effect says what cannot target a creature or be attached to it
    cites: ["101.2"]
    given:
      alice: {battlefield: [Hermit, Bonesplitter, Mountain], hand: [Slay, Shock]}
    steps:
      - cannot: {cast: Shock, targets: [Hermit]}
      - can: {cast: Slay, targets: [Hermit]}
      - {activate: Bonesplitter, targets: [Hermit]}
      - resolve: all
      - expect: {objects: [{card: Hermit, pt: 2/2}]}

  - name: protection stops targeting, damage and blocking, but not destruction
    cites: [702.16b, 702.16e, 702.16f]
    given:
      alice: {battlefield: [Paladin, Mountain], hand: [Quake, Shock, Slay]}
      bob: {battlefield: [Hill Giant, Centaur Courser]}
    steps:
      - cannot: {cast: Shock, targets: [Paladin], because: 702.16b}
      - cast: Quake
      - resolve: all
      - expect: {objects: [{card: Paladin, damage: 0}, {card: Hill Giant, damage: 2}]}
      - attack: [Paladin]
      - cannot: {block: [{with: Hill Giant, at: Paladin}], because: 702.16f}
      - can: {block: [{with: Centaur Courser, at: Paladin}]}
      - can: {cast: Slay, targets: [Paladin]}

  - name: protection from a chosen color counters a spell and removes an Aura
    cites: [702.16c, 608.2b]
    given:
      alice: {battlefield: [Grizzly Bears, {card: Firebreath, attached-to: Grizzly Bears}, Mountain], hand: [Shock, Blessing]}
    steps:
      - {cast: Shock, targets: [Grizzly Bears]}
      - {cast: Blessing, targets: [Grizzly Bears]}
      - {resolve: all, answers: [{choose: red}]}
      - expect: {alice: {graveyard: [Firebreath, Shock, Blessing]}}

  - name: an Aura may say that its protection does not remove it
    cites: [702.16n]
    given:
      alice: {battlefield: [Grizzly Bears, {card: White Ward, attached-to: Grizzly Bears}, Plains], hand: [Cloudshift]}
    steps:
      - expect: {alice: {graveyard: []}}
      - cannot: {cast: Cloudshift, targets: [Grizzly Bears], because: 702.16b}

  - name: ward counters an opponent's spell unless they pay
    cites: [702.21a]
    given:
      alice: {battlefield: [Mountain], hand: [2 Slay]}
      bob: {battlefield: [Warden, Martyr], hand: [Char]}
    steps:
      - {cast: Slay, targets: [Warden]}
      - resolve: all
      - {cast: Slay, targets: [Martyr]}
      - resolve: all
      - expect: {alice: {life: 17}, bob: {battlefield: [Warden]}}
      - {cast: Char, by: bob, targets: [Warden]}
      - expect: {stack: 1}

  - name: indestructible survives destruction and lethal damage
    cites: [702.12b]
    given:
      alice: {battlefield: [Colossus], hand: [Slay, Char]}
    steps:
      - {cast: Slay, targets: [Colossus]}
      - {cast: Char, targets: [Colossus]}
      - resolve: all
      - expect: {objects: [{card: Colossus, damage: 3}]}

  - name: a regeneration shield heals, taps and removes from combat, once
    cites: [701.19a]
    given:
      alice: {battlefield: [Hill Giant, Mountain], hand: [Shock, Slay]}
      bob: {battlefield: [Skeleton]}
    steps:
      - attack: [Hill Giant]
      - block: [{with: Skeleton, at: Hill Giant}]
      - {cast: Shock, targets: [Skeleton]}
      - {activate: Skeleton, by: bob}
      - resolve: all
      - expect: {objects: [{card: Skeleton, tapped: true, damage: 0, is-not: blocking}]}
      - goto: main2
      - {cast: Slay, targets: [Skeleton]}
      - resolve: all
      - expect: {bob: {life: 20, graveyard: [Skeleton]}}

  - name: a shield does not apply to a creature that cannot be regenerated
    cites: [701.19c]
    given:
      alice: {battlefield: [Skeleton], hand: [Char]}
    steps:
      - {cast: Char, targets: [Skeleton]}
      - activate: Skeleton
      - resolve: all
      - expect: {alice: {graveyard: [Char, Skeleton]}}

  - name: umbra armor is destroyed in place of its creature
    cites: [702.89a]
    given:
      alice: {battlefield: [Grizzly Bears, {card: Umbra, attached-to: Grizzly Bears}, Gray Ogre, Mountain], hand: [Quake]}
    steps:
      - cast: Quake
      - resolve: all
      - expect: {alice: {graveyard: [Quake, Umbra, Gray Ogre]}, objects: [{card: Grizzly Bears, damage: 0, tapped: false}]}

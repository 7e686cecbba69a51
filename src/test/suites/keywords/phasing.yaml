suite: Phasing
cards:
  - {name: Mist Drake, mana_cost: "{U}", type_line: Creature — Drake, power: 2, toughness: 2, oracle_text: Phasing}
  - {name: Slip Away, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature phases out.}
  - {name: Mist Cloak, mana_cost: "{0}", type_line: Enchantment — Aura, oracle_text: "Enchant creature\nPhasing"}
  - {name: Mourning Bell, mana_cost: "{0}", type_line: Artifact, oracle_text: "Whenever a creature leaves the battlefield, you gain 1 life."}
  - {name: Great Fog, mana_cost: "{0}", type_line: Instant, oracle_text: Each nonland permanent phases out.}
  - {name: Jailer, mana_cost: "{0}", type_line: Creature — Human, power: 2, toughness: 2,
     oracle_text: "When this creature enters, exile target creature an opponent controls until this creature leaves the battlefield."}
scenarios:
  - name: only the active player's permanents phase, and only those with phasing
    cites: [702.26a]
    start: {step: untap}
    given:
      alice: {battlefield: [Mist Drake, Grizzly Bears], hand: [Mist Drake]}
      bob: {battlefield: [Mist Drake, Gray Ogre]}
    steps:
      - goto: upkeep
      - expect: {alice: {battlefield: [Grizzly Bears], hand: [Mist Drake]}, bob: {battlefield: [Mist Drake, Gray Ogre]}}
      - goto: {turn: 2, step: upkeep}
      - expect: {battlefield: [Grizzly Bears, Gray Ogre]}
      - goto: {turn: 3, step: upkeep}
      - expect: {alice: {battlefield: [Mist Drake, Grizzly Bears]}, bob: {battlefield: [Gray Ogre]}}

  - name: an Aura that phases out both ways returns with its creature, not in its own controller's turn
    cites: [702.26g, 702.26h]
    given:
      alice: {battlefield: [Grizzly Bears], hand: [Great Fog]}
      bob: {battlefield: [{card: Mist Cloak, attached-to: Grizzly Bears}, Gray Ogre]}
    steps:
      - cast: Great Fog
      - resolve: all
      - goto: {turn: 2, step: upkeep}
      - expect: {battlefield: [Gray Ogre]}
      - goto: {turn: 3, step: upkeep}
      - expect: {objects: [{card: Mist Cloak, attached-to: Grizzly Bears}]}

  - name: it returns undamaged and able to attack, and what it exiled until it leaves stays exiled
    cites: [702.26d, 302.6, 514.2, 610.3]
    given:
      alice: {battlefield: [{card: Hill Giant, damage: 2}], hand: [Jailer, Great Fog]}
      bob: {battlefield: [Gray Ogre, Craw Wurm]}
    steps:
      - cast: Jailer
      - {resolve: all, answers: [{choose: Craw Wurm}]}
      - cast: Great Fog
      - resolve: all
      - expect: {battlefield: 0, exile: [Craw Wurm]}
      - goto: {turn: 3, step: main1}
      - expect: {exile: [Craw Wurm], objects: [{card: Hill Giant, damage: 0}]}
      - can: {attack: [Jailer]}

  - name: what phased out under a player who has left waits until their turn would have begun
    cites: [702.26n]
    players: [alice, bob, carol, dave]
    given:
      alice: {battlefield: [Grizzly Bears], hand: [Slip Away]}
      dave: {battlefield: [Gray Ogre]}
    steps:
      - {give: Grizzly Bears, to: carol}
      - {cast: Slip Away, targets: [Grizzly Bears]}
      - resolve: all
      - concede: carol
      - goto: {turn: 2, step: upkeep}
      - expect: {battlefield: [Gray Ogre], exile: 0}
      - goto: {turn: 3, step: upkeep}
      - expect: {alice: {battlefield: [Grizzly Bears]}}

  - name: what entered under a player who leaves is exiled though it is phased out, and nothing sees it go
    cites: [800.4a, 702.26n, 702.26b]
    players: [alice, bob, carol]
    given:
      alice: {battlefield: [Mourning Bell, Hill Giant], hand: [2 Slip Away]}
      carol: {battlefield: [{card: Grizzly Bears, owner: alice}]}
    steps:
      - {cast: Slip Away, targets: [Grizzly Bears]}
      - {cast: Slip Away, targets: [Hill Giant]}
      - resolve: all
      - concede: carol
      - expect: {stack: 0, alice: {life: 20, exile: [Grizzly Bears]}}
      - goto: {turn: 3, step: upkeep}
      - expect: {battlefield: [Mourning Bell, Hill Giant]}

  - name: what phased out under a player who leaves is not exiled if an effect gives it to another
    cites: [800.4a, 702.26n]
    players: [alice, bob, carol]
    given:
      alice: {hand: [Slip Away]}
      carol: {battlefield: [{card: Grizzly Bears, owner: alice}]}
    steps:
      - {give: Grizzly Bears, to: bob}
      - {give: Grizzly Bears, to: carol}
      - {cast: Slip Away, targets: [Grizzly Bears]}
      - resolve: all
      - concede: carol
      - goto: {turn: 3, step: upkeep}
      - expect: {exile: 0, bob: {battlefield: [Grizzly Bears]}}

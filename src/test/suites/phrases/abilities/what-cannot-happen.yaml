suite: What cannot happen is neither paid with nor chosen
cards:
  - {name: Iron Oath, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Red creatures you control have \"This creature can't be sacrificed.\""}
  - {name: Willing Imp, mana_cost: "{R}", type_line: Creature — Imp, power: "1", toughness: "1", oracle_text: "Sacrifice this creature: You gain 1 life."}
  - {name: Hungry Altar, mana_cost: "{0}", type_line: Artifact, oracle_text: "Sacrifice a creature: You gain 2 life."}
  - {name: Harsh Decree, mana_cost: "{0}", type_line: Sorcery, oracle_text: Each player sacrifices a creature of their choice.}
  - {name: Slick Kite, mana_cost: "{0}", type_line: Artifact Creature — Scarecrow, power: "2", toughness: "2", oracle_text: "This creature can't have counters put on it.\nUndying"}
  - {name: Plain Kite, mana_cost: "{0}", type_line: Artifact Creature — Scarecrow, power: "2", toughness: "2", oracle_text: Undying}
  - {name: Scarring Rite, mana_cost: "{0}", type_line: Sorcery, oracle_text: "As an additional cost to cast this spell, put a -1/-1 counter on a creature you control.\nYou gain 3 life."}
  - {name: Blighting Rite, mana_cost: "{0}", type_line: Sorcery, oracle_text: "As an additional cost to cast this spell, blight 1.\nYou gain 3 life."}
  - {name: Great Purge, mana_cost: "{0}", type_line: Sorcery, oracle_text: Destroy all creatures.}
  - {name: Dry Spell Stone, mana_cost: "{0}", type_line: Artifact, oracle_text: Players can't gain life.}
  - {name: Kind Offer, mana_cost: "{0}", type_line: Sorcery, oracle_text: "As an additional cost to cast this spell, gain 3 life.\nScry 1."}
scenarios:
  - name: a permanent that can't be sacrificed pays no cost
    cites: [614.17b]
    given:
      alice: {battlefield: [Iron Oath, Willing Imp, Hungry Altar]}
      bob: {battlefield: [Grizzly Bears]}
    steps:
      - cannot: {activate: Willing Imp}
      - cannot: {activate: Hungry Altar}

  - name: another permanent pays in its place
    cites: [614.17b]
    given: {alice: {battlefield: [Iron Oath, Hill Giant, Grizzly Bears, Hungry Altar]}}
    steps:
      - activate: Hungry Altar
      - resolve: all
      - expect: {alice: {life: 22, battlefield: {Hill Giant: 1, Grizzly Bears: 0}}}

  - name: a player who must sacrifice picks among what can be sacrificed
    cites: [608.2d]
    given:
      alice: {battlefield: [Gray Ogre], hand: [Harsh Decree]}
      bob: {battlefield: [Iron Oath, Hill Giant, Grizzly Bears]}
    steps:
      - cast: Harsh Decree
      - resolve: all
      - expect: {alice: {graveyard: {Gray Ogre: 1}}, bob: {battlefield: {Hill Giant: 1, Grizzly Bears: 0}}}

  - name: counters are not paid onto what can't have them
    cites: [614.17b]
    given:
      alice: {battlefield: [Slick Kite], hand: [Scarring Rite, Blighting Rite]}
      bob: {battlefield: [Grizzly Bears]}
    steps:
      - cannot: {cast: Scarring Rite}
      - cannot: {cast: Blighting Rite}

  - name: they go on the creature that can have them
    cites: [614.17b]
    given: {alice: {battlefield: [Slick Kite, Hill Giant], hand: [Scarring Rite, Blighting Rite]}}
    steps:
      - cast: Scarring Rite
      - resolve: all
      - cast: Blighting Rite
      - resolve: all
      - expect: {alice: {life: 26}, objects: [{card: Hill Giant, pt: 1/1}, {card: Slick Kite, pt: 2/2}]}

  - name: a creature that can't have counters enters without them, and those that enter with it get theirs
    cites: [614.17d]
    given: {alice: {battlefield: [Slick Kite, Plain Kite], hand: [Great Purge]}}
    steps:
      - cast: Great Purge
      - resolve: all
      - expect: {objects: [{card: Slick Kite, pt: 2/2}, {card: Plain Kite, pt: 3/3}]}

  - name: life that can't be gained pays no cost
    cites: ["119.7"]
    given: {alice: {hand: [Kind Offer, Dry Spell Stone]}}
    steps:
      - can: {cast: Kind Offer}
      - cast: Dry Spell Stone
      - resolve: all
      - cannot: {cast: Kind Offer}

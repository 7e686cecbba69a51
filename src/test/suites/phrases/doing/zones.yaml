suite: Moving objects
cards:
  - {name: Pry, mana_cost: "{0}", type_line: Sorcery, oracle_text: Target opponent reveals their hand. You choose a nonland card from it. That player discards that card.}
  - {name: Harvest, mana_cost: "{0}", type_line: Sorcery, oracle_text: Destroy all creatures. You gain 1 life for each creature destroyed this way.}
  - {name: Iron Ox, mana_cost: "{3}", type_line: Artifact Creature — Ox, power: 1, toughness: 1, oracle_text: Indestructible}
  - {name: Banish Spell, mana_cost: "{0}", type_line: Instant, oracle_text: "Counter target spell. If that spell is countered this way, exile it instead of putting it into its owner's graveyard."}
scenarios:
  - name: another player chooses the discard
    cites: [701.9b]
    given: {alice: {hand: [Pry]}, bob: {hand: [Forest, Shock, Grizzly Bears]}}
    steps:
      - {cast: Pry, targets: [bob]}
      - {resolve: all, answers: [{choose: Forest, refused: true}, {choose: Grizzly Bears, by: alice}]}
      - expect: {bob: {graveyard: [Grizzly Bears]}}

  - name: only what was destroyed counts
    cites: [701.8a, 702.12b]
    given: {alice: {battlefield: [Grizzly Bears, Iron Ox], hand: [Harvest]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cast: Harvest
      - resolve: all
      - expect: {alice: {life: 22}}

  - name: a countered spell goes elsewhere
    cites: [701.6a, 614.15]
    given: {alice: {hand: [Ornithopter]}, bob: {hand: [Banish Spell]}}
    steps:
      - cast: Ornithopter
      - {cast: Banish Spell, by: bob, targets: [Ornithopter]}
      - resolve: all
      - expect: {alice: {exile: [Ornithopter], graveyard: 0}}

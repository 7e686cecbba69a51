suite: Costs that reveal a card from the hand
rules: [revealing-costs.drl]
cards:
  - {name: Keen Watcher, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Whenever a player reveals a card, you gain 1 life."}
  - {name: Bear Witness, mana_cost: "{0}", type_line: Sorcery, oracle_text: "As an additional cost to cast this spell, behold a Bear.\nYou gain 3 life."}
  - {name: Quiet Cutter, mana_cost: "{3}", type_line: Creature — Ninja, power: "1", toughness: "1", oracle_text: "Ninjutsu {0}"}
scenarios:
  - name: a card that is beheld is revealed
    cites: [701.4a]
    given: {alice: {hand: [Bear Witness, Grizzly Bears, Hill Giant]}, bob: {battlefield: [Keen Watcher]}}
    steps:
      - cast: Bear Witness
      - resolve: all
      - expect: {alice: {life: 23}, bob: {life: 21}}

  - name: a permanent that is beheld is only chosen
    cites: [701.4a]
    given: {alice: {battlefield: [Grizzly Bears], hand: [Bear Witness, Hill Giant]}, bob: {battlefield: [Keen Watcher]}}
    steps:
      - cast: Bear Witness
      - resolve: all
      - expect: {alice: {life: 23}, bob: {life: 20}}

  - name: ninjutsu reveals its card
    cites: [702.49a]
    given: {alice: {battlefield: [Hill Giant], hand: [Quiet Cutter, Gray Ogre]}, bob: {battlefield: [Keen Watcher]}}
    steps:
      - attack: [Hill Giant]
      - goto: blockers
      - activate: Quiet Cutter
      - resolve: all
      - expect: {alice: {battlefield: [Quiet Cutter]}, bob: {life: 21}}

suite: Replacing the mana of a permanent
cards:
  - {name: Triple Spring, mana_cost: "{5}", type_line: Enchantment, oracle_text: "If you tap a permanent for mana, it produces three times as much of that mana instead."}
  - {name: Grey Sky, mana_cost: "{3}", type_line: Enchantment, oracle_text: "If a land is tapped for mana, it produces {B} instead of any other type."}
scenarios:
  - name: more of the same
    cites: [106.12b]
    given: {alice: {battlefield: [Triple Spring, Llanowar Elves]}, bob: {battlefield: [Island]}}
    steps:
      - tap: Llanowar Elves
      - {tap: Island, by: bob}
      - expect: {alice: {pool: GGG}, bob: {pool: U}}

  - name: another type, which is then what it could produce
    cites: [106.12b, 106.7]
    given: {alice: {battlefield: [Grey Sky, Forest, Llanowar Elves]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - expect: {objects: [{card: Forest, could-produce: B}]}
      - tap: Forest
      - tap: Llanowar Elves
      - expect: {alice: {pool: BG}}

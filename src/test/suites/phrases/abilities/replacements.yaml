suite: If something would happen
cards:
  - {name: Bellows, mana_cost: "{3}", type_line: Enchantment, oracle_text: "If a red source you control would deal damage to an opponent, it deals that much damage plus 1 instead."}
  - {name: Rich Harvest, mana_cost: "{3}", type_line: Enchantment, oracle_text: "If one or more tokens would be created under your control, twice that many of those tokens are created instead."}
  - {name: Void Gate, mana_cost: "{3}", type_line: Enchantment, oracle_text: "If a creature an opponent controls would die, exile it instead."}
scenarios:
  - name: more damage, to some
    cites: [614.1a]
    given: {alice: {battlefield: [Bellows, 2 Mountain], hand: [2 Shock]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {cast: Shock, targets: [bob]}
      - {cast: Shock, targets: [alice]}
      - resolve: all
      - expect: {alice: {life: 18}, bob: {life: 17}}

  - name: each doubler applies once
    cites: [614.5]
    given:
      alice: {battlefield: [2 Rich Harvest, 2 Plains], hand: [Raise the Alarm]}
      bob: {battlefield: [Rich Harvest]}
    steps:
      - cast: Raise the Alarm
      - resolve: all
      - expect: {battlefield: {Soldier: 8}}

  - name: a death that is replaced triggers nothing
    cites: [614.6]
    given: {alice: {battlefield: [Void Gate, Blood Artist, Grizzly Bears]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {move: [Gray Ogre, Grizzly Bears], to: graveyard}
      - expect: {bob: {exile: [Gray Ogre]}, triggered: {Blood Artist: 1}}

suite: Triggering again, or not at all
cards:
  - {name: War Horn, mana_cost: "{3}", type_line: Artifact, oracle_text: "If a creature attacking causes a triggered ability of a permanent you control to trigger, that ability triggers an additional time."}
  - {name: Herald, mana_cost: "{W}", type_line: Creature — Soldier, power: 1, toughness: 1, oracle_text: "Whenever this creature attacks, you gain 1 life."}
  - {name: Quiet Bell, mana_cost: "{2}", type_line: Artifact, oracle_text: Creatures entering or dying don't cause abilities to trigger.}
scenarios:
  - name: only the cause that is named adds a trigger
    cites: [603.2d]
    given:
      alice: {battlefield: [War Horn, Herald, Soul Warden], hand: [Ornithopter]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - cast: Ornithopter
      - resolve: all
      - attack: [Herald]
      - resolve: all
      - expect: {triggered: {Herald: 2, Soul Warden: 1}}

  - name: two causes are silenced, and a third is not
    cites: [603.2]
    given:
      alice: {battlefield: [Quiet Bell, Herald, Soul Warden, Blood Artist], hand: [Ornithopter]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - cast: Ornithopter
      - resolve: all
      - {move: [Gray Ogre], to: graveyard}
      - attack: [Herald]
      - resolve: all
      - expect: {triggered: {Herald: 1, Soul Warden: 0, Blood Artist: 0}}

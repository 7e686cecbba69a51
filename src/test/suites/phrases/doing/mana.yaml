suite: Adding mana
cards:
  - {name: Elf Chief, mana_cost: "{G}", type_line: Creature — Elf, power: 1, toughness: 1, oracle_text: "{T}: Add {G} for each Elf you control."}
  - {name: Mixing Bowl, mana_cost: "{2}", type_line: Artifact, oracle_text: "{T}: Add two mana in any combination of colors."}
  - {name: Pure Bowl, mana_cost: "{2}", type_line: Artifact, oracle_text: "{T}: Add two mana of any one color. Spend this mana only to activate abilities."}
scenarios:
  - name: an amount of mana
    cites: [106.4]
    given: {alice: {battlefield: [Elf Chief, Llanowar Elves, Grizzly Bears]}, bob: {battlefield: [Llanowar Elves]}}
    steps:
      - tap: Elf Chief
      - expect: {alice: {pool: GG}}

  - name: any combination, or any one color
    cites: [106.1a, 106.6]
    given: {alice: {battlefield: [Mixing Bowl, Pure Bowl], hand: [Grizzly Bears]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cannot: {tap: Pure Bowl, mana: WU}
      - {tap: Mixing Bowl, mana: WU}
      - {tap: Pure Bowl, mana: GG}
      - expect: {alice: {pool: WUGG}}
      - cannot: {cast: Grizzly Bears}

suite: Adding mana
cards:
  - {name: Elf Chief, mana_cost: "{G}", type_line: Creature — Elf, power: 1, toughness: 1, oracle_text: "{T}: Add {G} for each Elf you control."}
  - {name: Mixing Bowl, mana_cost: "{2}", type_line: Artifact, oracle_text: "{T}: Add two mana in any combination of colors."}
  - {name: Pure Bowl, mana_cost: "{2}", type_line: Artifact, oracle_text: "{T}: Add two mana of any one color. Spend this mana only to activate abilities."}
  - {name: Deep Bowl, mana_cost: "{2}", type_line: Land, oracle_text: "{T}: Add four mana in any combination of colors."}
  - {name: Green Echo, mana_cost: "{2}", type_line: Enchantment, oracle_text: "Whenever you tap a land for mana, add one mana of any type that land produced."}
  - {name: Motley Ox, mana_cost: "{W}{U}{U}{U}{U}", type_line: Creature — Ox, power: 1, toughness: 1}
  - {name: Rainbow Ox, mana_cost: "{W}{U}{B}{R}{G}", type_line: Creature — Ox, power: 1, toughness: 1}
scenarios:
  - name: a payment finds the combination that it needs, with the mana that this triggers
    cites: [106.1a, 605.1b, 605.4a]
    given: {alice: {battlefield: [Deep Bowl, Green Echo], hand: [Motley Ox, Rainbow Ox]}}
    steps:
      - cannot: {cast: Rainbow Ox}
      - cast: Motley Ox
      - expect: {stack: 1}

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

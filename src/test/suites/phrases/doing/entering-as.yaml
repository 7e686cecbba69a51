suite: What a permanent is said to be, it enters as
cards:
  - {name: Zombie Watch, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Whenever a Zombie enters, you gain 1 life."}
  - {name: Plain Relic, mana_cost: "{0}", type_line: Artifact, oracle_text: ""}
  - {name: Rich Rite, mana_cost: "{X}", type_line: Sorcery, oracle_text: "Return target permanent card from your graveyard to the battlefield. If X is 2 or more, that permanent is a 4/4 Zombie creature in addition to its other types."}
  - {name: Slow Rite, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Return target creature card from your graveyard to the battlefield. Put a +1/+1 counter on it. It has flying and is a Zombie in addition to its other types."}
  - {name: Picky Rite, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Return target permanent card from your graveyard to the battlefield. If it's a creature, it's a Zombie in addition to its other creature types."}
  - {name: Late Rite, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Return target creature card from your graveyard to the battlefield. It becomes a Zombie in addition to its other types."}
  - {name: Crowded Rite, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Create a 1/1 white Soldier creature token, then return target creature card from your graveyard to the battlefield and it's a Zombie in addition to its other types."}
scenarios:
  - name: under a condition that holds
    cites: [611.2e]
    given: {alice: {hand: [Rich Rite], pool: CC, battlefield: [Zombie Watch, Hill Giant], graveyard: [Plain Relic]}}
    steps:
      - {cast: Rich Rite, x: 2, targets: [Plain Relic]}
      - resolve: all
      - expect: {alice: {life: 21}, objects: [{card: Plain Relic, pt: 4/4}]}

  - name: under a condition that fails
    cites: [611.2e]
    given: {alice: {hand: [Rich Rite], pool: CC, battlefield: [Zombie Watch, Hill Giant], graveyard: [Plain Relic]}}
    steps:
      - {cast: Rich Rite, x: 1, targets: [Plain Relic]}
      - resolve: all
      - expect: {alice: {life: 20}, objects: [{card: Plain Relic, is-not: [Creature]}]}

  - name: with another instruction between
    cites: [611.2e]
    given: {alice: {hand: [Slow Rite], battlefield: [Zombie Watch, Hill Giant], graveyard: [Gray Ogre]}}
    steps:
      - {cast: Slow Rite, targets: [Gray Ogre]}
      - resolve: all
      - expect: {alice: {life: 21}, objects: [{card: Gray Ogre, pt: 3/3, has: [flying]}]}

  - name: under a condition that it meets
    cites: [611.2e]
    given: {alice: {hand: [Picky Rite], battlefield: [Zombie Watch, Hill Giant], graveyard: [Gray Ogre]}}
    steps:
      - {cast: Picky Rite, targets: [Gray Ogre]}
      - resolve: all
      - expect: {alice: {life: 21}, objects: [{card: Gray Ogre, is: [Ogre, Zombie]}]}

  - name: under a condition that it does not meet
    cites: [611.2e]
    given: {alice: {hand: [Picky Rite], battlefield: [Zombie Watch, Hill Giant], graveyard: [Plain Relic]}}
    steps:
      - {cast: Picky Rite, targets: [Plain Relic]}
      - resolve: all
      - expect: {alice: {life: 20}, objects: [{card: Plain Relic, is-not: [Zombie]}]}

  - name: what it becomes comes afterwards
    cites: [611.2e]
    given: {alice: {hand: [Late Rite], battlefield: [Zombie Watch, Hill Giant], graveyard: [Gray Ogre]}}
    steps:
      - {cast: Late Rite, targets: [Gray Ogre]}
      - resolve: all
      - expect: {alice: {life: 20}, objects: [{card: Gray Ogre, is: [Zombie]}]}

  - name: what else the sentence brings is left alone
    cites: [611.2e]
    given: {alice: {hand: [Crowded Rite], battlefield: [Zombie Watch, Hill Giant], graveyard: [Gray Ogre]}}
    steps:
      - {cast: Crowded Rite, targets: [Gray Ogre]}
      - resolve: all
      - expect: {alice: {life: 21}, objects: [{card: Soldier, is-not: [Zombie]}]}

suite: What is printed on the built-in cards
scenarios:
  - name: each basic land makes its own mana
    cites: [305.6]
    given:
      alice: {battlefield: [Plains, Island, Swamp, Mountain, Forest, Wastes]}
    steps:
      - expect:
          objects:
            - {card: Plains, could-produce: W}
            - {card: Island, could-produce: U}
            - {card: Swamp, could-produce: B}
            - {card: Mountain, could-produce: R}
            - {card: Forest, could-produce: G}
            - {card: Wastes, could-produce: C}
            - {is: [basic, land], count: 6}

  - name: sizes, types and keywords of the creatures
    cites: [109.3]
    given:
      alice:
        battlefield: [Centaur Courser, Craw Wurm, Gray Ogre, Grizzly Bears, Hill Giant, "Isamaru, Hound of Konda",
          Ornithopter, Raging Goblin, Pili-Pala, Jaddi Offshoot, Dryad Arbor, Ancient Greenwarden, Gandalf the White,
          "Elesh Norn, Mother of Machines", "Yarok, the Desecrated", Adarkar Valkyrie]
    steps:
      - expect:
          objects:
            - {card: Centaur Courser, pt: 3/3, mana-value: 3, is: [green, Centaur, Warrior]}
            - {card: Craw Wurm, pt: 6/4, mana-value: 6, is: [green, Wurm]}
            - {card: Gray Ogre, pt: 2/2, mana-value: 3, is: [red, Ogre]}
            - {card: Grizzly Bears, pt: 2/2, mana-value: 2, is: [green, Bear]}
            - {card: Hill Giant, pt: 3/3, mana-value: 4, is: [red, Giant]}
            - {card: "Isamaru, Hound of Konda", pt: 2/2, mana-value: 1, is: [white, legendary, Dog]}
            - {card: Ornithopter, pt: 0/2, is: [artifact, Thopter], has: flying}
            - {card: Raging Goblin, pt: 1/1, has: haste}
            - {card: Pili-Pala, pt: 1/1, has: flying}
            - {card: Jaddi Offshoot, pt: 0/3, has: defender}
            - {card: Dryad Arbor, pt: 1/1, is: [green, land, creature], could-produce: G}
            - {card: Ancient Greenwarden, pt: 5/7, has: reach}
            - {card: Gandalf the White, pt: 4/5, has: flash}
            - {card: "Elesh Norn, Mother of Machines", pt: 4/7, has: vigilance}
            - {card: "Yarok, the Desecrated", pt: 3/5, has: [deathtouch, lifelink]}
            - {card: Adarkar Valkyrie, pt: 4/5, is: snow, has: [flying, vigilance]}

  - name: Gandalf has flash himself, but grants none from the hand
    cites: [702.8a, 113.6]
    start: {step: end}
    given:
      alice: {battlefield: [5 Plains], hand: [Gandalf the White, Ornithopter]}
    steps:
      - can: {cast: Gandalf the White}
      - cannot: {cast: Ornithopter}

suite: What happens as permanents enter, and in which order
cards:
  - {name: Glutton, mana_cost: "{0}", type_line: Creature — Beast, power: 1, toughness: 1, oracle_text: Devour 2}
  - {name: Tyrant, mana_cost: "{0}", type_line: Creature — Demon, power: 1, toughness: 1, oracle_text: "As this creature enters, sacrifice any number of permanents. This creature enters with that many +1/+1 counters on it."}
  - {name: Trainer, mana_cost: "{0}", type_line: Creature — Human, power: 1, toughness: 1, oracle_text: Each other creature you control enters with an additional +1/+1 counter on it.}
  - {name: Herd Beast, mana_cost: "{0}", type_line: Creature — Beast, power: 5, toughness: 5, oracle_text: "When you control no other creatures, sacrifice this creature."}
  - {name: Greeter, mana_cost: "{0}", type_line: Creature — Cleric, power: 1, toughness: 1, oracle_text: "Whenever another creature enters, you gain 1 life."}
  - {name: Mourner, mana_cost: "{0}", type_line: Creature — Cleric, power: 1, toughness: 1, oracle_text: "When this creature dies, you gain 3 life."}
  - {name: Toll Road, type_line: Land, oracle_text: "As this land enters, you may pay 2 life. If you don't, it enters tapped."}
  - {name: Last Inn, type_line: Land, oracle_text: This land enters tapped unless a player has 13 or less life.}
  - {name: Sinkhole Vale, type_line: Land, oracle_text: "If this land would enter, sacrifice a Forest instead. If you do, put this land onto the battlefield. If you don't, put it into its owner's graveyard."}
  - {name: Grave Eater, mana_cost: "{0}", type_line: Creature — Horror, power: 1, toughness: 1, oracle_text: "As this creature enters, exile a creature card from a graveyard."}
  - {name: Mimic, mana_cost: "{0}", type_line: Creature — Shapeshifter, power: 1, toughness: 1, oracle_text: You may have this creature enter as a copy of any creature on the battlefield.}
  - {name: Sleepy Mimic, mana_cost: "{0}", type_line: Creature — Shapeshifter, power: 1, toughness: 1, oracle_text: You may have this creature enter tapped as a copy of any creature on the battlefield.}
  - {name: Pattern Beast, mana_cost: "{0}", type_line: Creature — Avatar, power: 6, toughness: 6, oracle_text: Creatures you control enter as a copy of this creature.}
  - {name: Sluggard, mana_cost: "{0}", type_line: Creature — Zombie, power: 2, toughness: 2, oracle_text: This creature enters tapped.}
  - {name: Rebuff, mana_cost: "{0}", type_line: Instant, oracle_text: "Counter target spell. If that spell is countered this way, put it into its owner's hand instead of into that player's graveyard."}
  - {name: Empty Tomb, mana_cost: "{0}", type_line: Enchantment, oracle_text: "If a card or token would be put into a graveyard from anywhere, exile it instead."}
  - {name: Recall, mana_cost: "{0}", type_line: Sorcery, oracle_text: Return target creature card from your graveyard to the battlefield. Put a flying counter on it.}
  - {name: Encore, mana_cost: "{0}", type_line: Instant, oracle_text: "You gain 1 life.\nFlashback {0}"}
  - name: Late Riser // Night Runner
    layout: transform
    card_faces:
      - {name: Late Riser, mana_cost: "{0}", type_line: Creature — Werewolf, power: 1, toughness: 1, oracle_text: "This creature enters tapped.\nDaybound"}
      - {name: Night Runner, type_line: Creature — Werewolf, power: 4, toughness: 4, oracle_text: Nightbound}
  - {name: Dusk, mana_cost: "{0}", type_line: Instant, oracle_text: It becomes night.}
scenarios:
  - name: a devoured creature still changes how its devourer enters, in either order
    cites: ['614.12', 702.82a]
    answering: every
    given: {alice: {battlefield: [Trainer, Gray Ogre], hand: [Glutton]}}
    steps:
      - cast: Glutton
      - {resolve: all, answers: [{choose: [Trainer]}]}
      - expect: {alice: {graveyard: [Trainer]}, objects: [{card: Glutton, counters: {+1/+1: 3}}]}

  - name: the devoured leave as the devourer enters, with no moment between
    cites: [702.82a, '603.8']
    given: {alice: {battlefield: [Herd Beast, Greeter, Mourner], hand: [Glutton]}}
    steps:
      - cast: Glutton
      - {resolve: all, answers: [{choose: [Greeter, Mourner]}]}
      - expect: {triggered: {Herd Beast: 0, Greeter: 0, Mourner: 1}, alice: {life: 23, graveyard: [Greeter, Mourner]}}

  - name: what is sacrificed is counted, even if it is exiled instead
    cites: ['614.13']
    given: {alice: {battlefield: [Empty Tomb, Gray Ogre, Forest, Hill Giant], hand: [Tyrant]}}
    steps:
      - cast: Tyrant
      - {resolve: all, answers: [{choose: [Gray Ogre, Forest]}]}
      - expect: {alice: {exile: [Gray Ogre, Forest]}, objects: [{card: Tyrant, counters: {+1/+1: 2}}]}

  - name: the effect that returns a devourer goes on to speak of the devourer
    cites: ['614.13']
    given: {alice: {battlefield: [Gray Ogre, Hill Giant], hand: [Recall], graveyard: [Glutton]}}
    steps:
      - {cast: Recall, targets: [Glutton]}
      - {resolve: all, answers: [{choose: [Gray Ogre]}]}
      - expect: {objects: [{card: Glutton, counters: {+1/+1: 2, flying: 1}}, {card: Gray Ogre, in: graveyard, counters: {flying: 0}}]}

  - name: one Forest pays for only one of two lands that enter together
    cites: [614.13b]
    given: {alice: {battlefield: [Forest, Island], hand: [2 Sinkhole Vale]}}
    steps:
      - {move: [2 Sinkhole Vale], to: battlefield}
      - expect: {alice: {battlefield: [Island, Sinkhole Vale], graveyard: [Forest, Sinkhole Vale]}}

  - name: a card that is entering cannot be exiled for another that enters with it
    cites: [614.13a]
    answering: every
    given: {alice: {graveyard: [Grave Eater, Gray Ogre, Hill Giant]}}
    steps:
      - {move: [Grave Eater, Gray Ogre], to: battlefield}
      - expect: {alice: {battlefield: [Grave Eater, Gray Ogre], exile: [Hill Giant]}}

  - name: life paid for one land is not yet gone for another that enters with it
    cites: ['614.12']
    given: {alice: {life: 14, hand: [Toll Road, Last Inn]}}
    steps:
      - {move: [Toll Road, Last Inn], to: battlefield, answers: [{may: yes}]}
      - expect: {alice: {life: 12}, objects: [{card: Last Inn, tapped: true}, {card: Toll Road, tapped: false}]}

  - name: the same life does not pay for two lands
    cites: [614.12b]
    given: {alice: {life: 3, hand: [2 Toll Road]}}
    steps:
      - {move: [2 Toll Road], to: battlefield, answers: [{may: yes}]}
      - expect: {alice: {life: 1}, objects: [{card: Toll Road, tapped: true, count: 1}]}

  - name: a copy of an uncopied shapeshifter may copy again, and the first copy effect no longer taps it
    cites: ['707.5', 707.9e]
    given:
      answers: [{may: no}]
      alice: {battlefield: [Gray Ogre, Hill Giant, {card: Sleepy Mimic, as: blank}], hand: [{card: Sleepy Mimic, as: same}, {card: Sleepy Mimic, as: other}]}
    steps:
      - cast: same
      - {resolve: all, answers: [{choose: blank}, {choose: Hill Giant}]}
      - expect: {objects: [{card: same, pt: 3/3, tapped: true}]}
      - {cast: other}
      - {resolve: all, answers: [{may: yes}, {choose: blank}, {may: no}]}
      - expect: {objects: [{card: other, pt: 1/1, tapped: true}]}

  - name: a later copy effect undoes what an earlier one added
    cites: [707.9e]
    given:
      answers: [{may: no}]
      alice: {battlefield: [Gray Ogre, Hill Giant, Mimic], hand: [{card: Sleepy Mimic, as: new}]}
    steps:
      - cast: new
      - {resolve: all, answers: [{choose: Mimic}, {choose: Hill Giant}]}
      - expect: {objects: [{card: new, pt: 3/3, tapped: false}]}

  - name: copying the only other shapeshifter over and over comes to an end
    cites: ['707.5']
    given:
      answers: [{may: no}]
      alice: {battlefield: [Mimic], hand: [Mimic]}
    steps:
      - cast: Mimic
      - resolve: all
      - expect: {alice: {battlefield: {Mimic: 2}}}

  - name: another permanent's copy effect comes before a creature's own way of entering
    cites: [616.1c]
    answering: every
    given: {alice: {battlefield: [Pattern Beast, Gray Ogre], hand: [{card: Sluggard, as: new}]}}
    steps:
      - cast: new
      - resolve: all
      - expect: {objects: [{card: new, pt: 6/6, tapped: false}]}

  - name: a counterspell's own replacement comes before any other
    cites: ['614.15', 616.1a]
    answering: every
    given: {alice: {hand: [Mourner]}, bob: {battlefield: [Empty Tomb], hand: [Rebuff]}}
    steps:
      - cast: Mourner
      - {cast: Rebuff, by: bob, targets: [Mourner]}
      - resolve: all
      - expect: {alice: {hand: [Mourner], exile: 0}, bob: {exile: [Rebuff]}}

  - name: flashback still applies after a self-replacement
    cites: [616.1a, 616.1f, 702.34a]
    answering: every
    given: {alice: {graveyard: [Encore]}, bob: {hand: [Rebuff]}}
    steps:
      - {cast: Encore, with: flashback}
      - {cast: Rebuff, by: bob, targets: [Encore]}
      - resolve: all
      - expect: {alice: {hand: 0, exile: [Encore], life: 20}}

  - name: entering with the back face up comes before the front face's own way of entering
    cites: [616.1d]
    answering: every
    given: {alice: {battlefield: [Gray Ogre], hand: [Dusk, Late Riser]}}
    steps:
      - cast: Dusk
      - resolve: all
      - {move: [Late Riser], to: battlefield}
      - expect: {objects: [{card: Night Runner, tapped: false}]}

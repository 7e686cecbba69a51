suite: The objects that an instruction moved, before and after
cards:
  - {name: Grim Harvest Moon, mana_cost: "{0}", type_line: Sorcery, oracle_text: Destroy all creatures. Return each card put into a graveyard this way to the battlefield under your control.}
  - {name: Own Roots, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Destroy all creatures, then return all cards in your graveyard destroyed this way to the battlefield."}
  - {name: Replanting, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Destroy all creatures. For each creature destroyed this way, its controller may search their library for a basic land card and put it onto the battlefield. Then each player who searched their library this way shuffles."}
  - {name: Fair Price, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Destroy all creatures. For each of those creatures, its controller gains 1 life."}
  - {name: Stone Idol, mana_cost: "{0}", type_line: Creature — Golem, power: 1, toughness: 1, oracle_text: Indestructible}
  - {name: Round of Exile, mana_cost: "{0}", type_line: Sorcery, oracle_text: "For each player, exile up to one target creature that player controls. For each creature exiled this way, its controller gains 2 life."}
  - {name: Common Loss, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Each player discards a card. If you discarded a card this way, you gain 3 life."}
  - {name: Bad Trade, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Each player sacrifices a creature of their choice. If you sacrificed a creature this way, return another creature card from your graveyard to your hand."}
  - {name: Fresh Start, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Put any number of cards from your hand on the bottom of your library, then you gain that much life."}
  - {name: Armory Ghost, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Whenever a creature dies, if it was equipped, you gain 2 life."}
  - {name: Plain Club, mana_cost: "{0}", type_line: Artifact — Equipment, oracle_text: "Equip {0}"}
  - {name: Mortuary Clerk, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Whenever a creature dies, you gain 1 life if it's a Goblin card."}
  - {name: Goblin Mask, mana_cost: "{0}", type_line: Enchantment, oracle_text: Creatures you control are Goblins in addition to their other types.}
  - {name: Plain Goblin, mana_cost: "{0}", type_line: Creature — Goblin, power: 1, toughness: 1}
  - {name: Sore Loser, mana_cost: "{0}", type_line: Creature — Bird, power: 0, toughness: 1, oracle_text: "When this creature dies, destroy each creature that dealt damage to this creature this turn."}
  - {name: Deep Well, mana_cost: "{0}", type_line: Artifact, oracle_text: "{0}: Exile cards from the top of your library until you exile a creature card. You gain 1 life for each card exiled with this artifact."}
  - {name: Swap Jar, mana_cost: "{0}", type_line: Artifact, oracle_text: "{0}: Exile all cards from your hand. Put all other cards exiled with this artifact into your hand."}
  - {name: Trophy Case, mana_cost: "{0}", type_line: Artifact, oracle_text: "When this artifact enters, exile target creature until this artifact leaves the battlefield.\n{0}: You gain life equal to the exiled card's power."}
  - {name: Short List, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Look at the top three cards of your library and exile two creature cards from among them. Put one of the exiled cards into your hand."}
  - {name: Second Thoughts Purge, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Destroy all creatures. If you control a Forest, instead destroy all creatures, then you gain 1 life for each creature destroyed this way."}
scenarios:
  - name: a card put into a graveyard this way is the new object
    cites: [400.7j]
    given: {alice: {hand: [Grim Harvest Moon]}, bob: {battlefield: [Hill Giant, Stone Idol], graveyard: [Gray Ogre]}}
    steps:
      - cast: Grim Harvest Moon
      - resolve: all
      - expect: {alice: {battlefield: [Hill Giant]}, bob: {battlefield: [Stone Idol], graveyard: [Gray Ogre]}}

  - name: cards in your graveyard destroyed this way are only yours
    cites: [400.7j]
    given: {alice: {hand: [Own Roots], battlefield: [Hill Giant], graveyard: [Grizzly Bears]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cast: Own Roots
      - resolve: all
      - expect: {alice: {battlefield: [Hill Giant]}, bob: {graveyard: [Gray Ogre]}}

  - name: the last controller of each destroyed creature is asked
    cites: [608.2h]
    given:
      alice: {hand: [Replanting], battlefield: [{card: Hill Giant, owner: bob}], library: [3 Forest]}
      bob: {battlefield: [2 Gray Ogre, Stone Idol], library: [4 Island]}
    steps:
      - cast: Replanting
      - resolve: all
      - expect: {alice: {battlefield: [Forest]}, bob: {battlefield: [2 Island, Stone Idol]}}

  - name: '"those creatures" are the permanents, destroyed or not'
    cites: [608.2c, 608.2h]
    given: {alice: {hand: [Fair Price], battlefield: [{card: Hill Giant, owner: bob}]}, bob: {battlefield: [Gray Ogre, Stone Idol, Forest]}}
    steps:
      - cast: Fair Price
      - resolve: all
      - expect: {alice: {life: 21}, bob: {life: 22}}

  - name: '"this way" covers what was done for every player'
    cites: [608.2c]
    given: {alice: {hand: [Round of Exile], battlefield: [Hill Giant]}, bob: {battlefield: [Gray Ogre, Grizzly Bears]}}
    steps:
      - {cast: Round of Exile, targets: [Hill Giant, Gray Ogre]}
      - resolve: all
      - expect: {alice: {life: 22}, bob: {life: 22}}

  - name: what an opponent discarded is not what you discarded
    cites: [608.2c]
    given: {alice: {hand: [Common Loss]}, bob: {hand: [Forest]}}
    steps:
      - cast: Common Loss
      - resolve: all
      - expect: {alice: {life: 20}, bob: {hand: 0}}

  - name: what you discarded counts
    cites: [608.2c]
    given: {alice: {hand: [Common Loss, Forest]}}
    steps:
      - cast: Common Loss
      - resolve: all
      - expect: {alice: {life: 23}}

  - name: what an opponent sacrificed is not what you sacrificed
    cites: [608.2c]
    given: {alice: {hand: [Bad Trade], graveyard: [Hill Giant]}, bob: {battlefield: [{card: Gray Ogre, owner: alice}]}}
    steps:
      - cast: Bad Trade
      - resolve: all
      - expect: {alice: {hand: 0}, bob: {battlefield: 0}}

  - name: '"another card" is not the one that was just sacrificed'
    cites: [608.2c]
    given: {alice: {hand: [Bad Trade], battlefield: [Gray Ogre]}}
    steps:
      - cast: Bad Trade
      - resolve: all
      - expect: {alice: {hand: 0, battlefield: 0}}

  - name: cards that are put into a library can be counted
    cites: [608.2c]
    given: {alice: {hand: [Fresh Start, Forest, Island, Plains]}}
    steps:
      - cast: Fresh Start
      - {resolve: all, answers: [{choose: [Forest, Island]}]}
      - expect: {alice: {life: 22, hand: [Plains]}}

  - name: a creature that died is still known to have been equipped
    cites: [603.4, 608.2h]
    given: {alice: {battlefield: [Armory Ghost, Hill Giant, Gray Ogre, {card: Plain Club, attached-to: Hill Giant}]}}
    steps:
      - {move: [Hill Giant, Gray Ogre], to: graveyard}
      - resolve: all
      - expect: {alice: {life: 22}}

  - name: '"a Goblin card" asks about the card and not about the creature that it was'
    cites: [400.7e]
    given: {alice: {battlefield: [Mortuary Clerk, Goblin Mask, Hill Giant, Plain Goblin]}}
    steps:
      - {move: [Hill Giant, Plain Goblin], to: graveyard}
      - resolve: all
      - expect: {alice: {life: 21}}

  - name: damage was dealt to the creature and not to the card that it became
    cites: [608.2h]
    given: {alice: {battlefield: [Hill Giant, Gray Ogre]}, bob: {battlefield: [Sore Loser]}}
    steps:
      - attack: [Hill Giant, Gray Ogre]
      - block: [{with: Sore Loser, at: Hill Giant}]
      - goto: main2
      - expect: {alice: {battlefield: [Gray Ogre]}}

  - name: cards exiled until one is found are linked, as are those of an earlier time
    cites: [607.2a]
    given: {alice: {battlefield: [Deep Well], library: [Forest, Hill Giant, Gray Ogre, Island], exile: [Plains]}}
    steps:
      - activate: Deep Well
      - resolve: all
      - expect: {alice: {life: 22}}
      - activate: Deep Well
      - resolve: all
      - expect: {alice: {life: 25}}

  - name: the "other" linked cards are those of an earlier time
    cites: [607.2a]
    given: {alice: {battlefield: [Swap Jar], hand: [Forest], graveyard: [Island]}}
    steps:
      - activate: Swap Jar
      - resolve: all
      - {move: [Island], to: hand}
      - activate: Swap Jar
      - resolve: all
      - expect: {alice: {hand: [Forest], exile: [Island]}}

  - name: a card exiled for a time is linked, but only while it is in exile
    cites: [607.2a]
    given: {alice: {hand: [Trophy Case]}, bob: {battlefield: [Hill Giant, Gray Ogre]}}
    steps:
      - cast: Trophy Case
      - {resolve: all, answers: [{choose: Hill Giant}]}
      - activate: Trophy Case
      - resolve: all
      - expect: {alice: {life: 23}}
      - {move: [Hill Giant], to: graveyard}
      - activate: Trophy Case
      - resolve: all
      - expect: {alice: {life: 23}}

  - name: '"the exiled cards" are not those that they were picked from'
    cites: [608.2c]
    given: {alice: {hand: [Short List], library: [Forest, Hill Giant, Gray Ogre]}}
    steps:
      - cast: Short List
      - {resolve: all, answers: [{choose: Gray Ogre}]}
      - expect: {alice: {hand: [Gray Ogre], exile: [Hill Giant], library: [Forest]}}

  - name: '"this way" after "instead" is about the instruction that was followed'
    cites: [608.2c]
    given: {alice: {hand: [Second Thoughts Purge], battlefield: [Forest, Hill Giant]}, bob: {battlefield: [Gray Ogre, Stone Idol]}}
    steps:
      - cast: Second Thoughts Purge
      - resolve: all
      - expect: {alice: {life: 22}}

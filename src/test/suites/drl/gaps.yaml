suite: Conditions on static abilities, groups, tokens, commanders, and delve beside pay
rules: [gaps.drl]
cards:
  - {name: Blink of Life, mana_cost: "{0}", type_line: Instant, oracle_text: You gain 1 life.}
  - {name: Old King, mana_cost: "{3}", type_line: Legendary Creature — Human, power: "1", toughness: "1"}
  - {name: Deep Thought, mana_cost: "{3}{U}", type_line: Sorcery, oracle_text: "Delve\nYou gain 1 life."}
  - {name: Shared Song, mana_cost: "{1}{G}", type_line: Sorcery, oracle_text: "Convoke\nYou gain 1 life."}
scenarios:
  - name: a permission holds while its condition does, once
    cites: [601.3]
    given: &crypts
      alice: {battlefield: [Daytime Crypt], graveyard: [2 Blink of Life]}
      bob: {battlefield: [Daytime Crypt], graveyard: [Blink of Life]}
    steps:
      - cast: {card: Blink of Life, of: alice}
      - resolve: all
      - expect: {alice: {life: 21}}
      - cannot: {cast: {card: Blink of Life, of: alice}}
      - cannot: {cast: {card: Blink of Life, of: bob}, by: bob}
  - name: a replacement effect applies while its condition holds
    cites: [614.1a]
    given: {alice: {battlefield: [Daytime Pyre, Grizzly Bears]}}
    steps:
      - {move: [Grizzly Bears], to: graveyard}
      - expect: {alice: {exile: [Grizzly Bears]}}
  - name: a replacement effect does not apply while its condition fails
    cites: [614.1a]
    given: {bob: {battlefield: [Daytime Pyre, Grizzly Bears]}}
    steps:
      - {move: [Grizzly Bears], to: graveyard}
      - expect: {bob: {graveyard: [Grizzly Bears]}}
  - name: a change to the rules applies only while its condition holds
    cites: [704.5j]
    given:
      alice: {battlefield: [Daytime Mirror, Old King], hand: [{card: Old King, as: hers}]}
      bob: {battlefield: [Daytime Mirror, {card: Old King, as: old}], hand: [{card: Old King, as: his}]}
    steps:
      - {move: [hers, his], to: battlefield, answers: [{choose: old}]}
      - expect: {alice: {graveyard: 0}, bob: {graveyard: [Old King]}}
  - name: a search refuses a group that fails its condition
    cites: [701.23a]
    given: {alice: {hand: [Twin Search], library: [Gray Ogre, 2 Grizzly Bears]}}
    steps:
      - cast: Twin Search
      - {resolve: all, answers: [{choose: [Gray Ogre, Grizzly Bears]}, {choose: Grizzly Bears}]}
      - expect: {alice: {hand: [Grizzly Bears]}}
  - name: tokens that replace tapped ones are tapped
    cites: [614.1a]
    given: {alice: {battlefield: [Angel Mould], hand: [Sleepy Levy]}}
    steps:
      - cast: Sleepy Levy
      - resolve: all
      - expect: {objects: [{card: Angel, tapped: true, count: 2}]}
  - name: your commander is found in a library, and another player's is not
    cites: [903.3e]
    given:
      alice: {hand: [Royal Toast], library: [{card: Old King, commander: true}], life: 20}
      bob: {battlefield: [{card: Old King, commander: true}]}
    steps:
      - cast: Royal Toast
      - resolve: all
      - expect: {alice: {life: 23}}
  - name: gather keeps only what is chosen
    cites: [608.2d]
    given: {alice: {hand: [Two Picks], graveyard: [Grizzly Bears, Gray Ogre, Forest, Island]}}
    steps:
      - cast: Two Picks
      - {resolve: all, answers: [{choose: Gray Ogre}, {choose: Island}]}
      - expect: {alice: {hand: [Gray Ogre, Island]}}
  - name: delve pays what the listed mana does not
    cites: [702.66a]
    given: {alice: {battlefield: [4 Island], hand: [Deep Thought], graveyard: [Grizzly Bears, Gray Ogre, 2 Forest]}}
    steps:
      - cannot: {cast: Deep Thought, pay: []}
      - {cast: Deep Thought, pay: [2 Island]}
      - expect: {alice: {exile: 2, graveyard: 2}, objects: [{card: Island, tapped: true, count: 2}]}
  - name: convoke pays with the creature whose color is needed
    cites: [702.51a]
    given: {alice: {battlefield: [Island, Forest, Gray Ogre, Grizzly Bears], hand: [Shared Song]}}
    steps:
      - {cast: Shared Song, pay: [Island]}
      - expect: {objects: [{card: Grizzly Bears, tapped: true}, {card: Gray Ogre, tapped: false}]}

suite: A keyword is defined once
rules: [defined.drl]
cards:
  - {name: Glow Moth, mana_cost: "{0}", type_line: Creature — Insect, power: 1, toughness: 1, oracle_text: "Flying, inner glow"}
  - {name: Old Moth, mana_cost: "{0}", type_line: Creature — Insect, power: 1, toughness: 1, oracle_text: Afterglow}
  - {name: Slow Slug, mana_cost: "{0}", type_line: Creature — Slug, power: 1, toughness: 1, oracle_text: Sluggish}
  - {name: Odd Monk, mana_cost: "{0}", type_line: Creature — Monk, power: 1, toughness: 1, oracle_text: "Reach\nPreen"}
  - {name: Moth Queen, mana_cost: "{0}", type_line: Enchantment, oracle_text: Creatures you control with inner glow get +2/+0.}
  - {name: Light Up, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature gains inner glow until end of turn.}
  - {name: Snuff, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature loses inner glow until end of turn.}
  - {name: Brand, mana_cost: "{0}", type_line: Instant, oracle_text: Put an inner glow counter and an ember counter on target creature.}
  - {name: Hatch, mana_cost: "{0}", type_line: Instant, oracle_text: Create a 1/1 white Insect creature token with haste and inner glow.}
  - {name: Blink, mana_cost: "{0}", type_line: Instant, oracle_text: You gain 1 life.}
scenarios:
  - name: it is printed, under either of its names, and cards ask for it
    given:
      alice: {battlefield: [Glow Moth, Old Moth, Grizzly Bears, Moth Queen]}
      bob: {battlefield: [Glow Moth]}
    steps:
      - attack: [{card: Glow Moth, of: alice}, Old Moth, Grizzly Bears]
      - resolve: all
      - expect:
          alice: {life: 24}
          bob: {life: 20}
          objects: [{card: Old Moth, pt: 3/1, has: [inner glow]}, {card: Grizzly Bears, pt: 2/2, lacks: [inner glow, unused]}]

  - name: it is gained and lost
    given: {alice: {battlefield: [Glow Moth, Grizzly Bears, Hill Giant], hand: [2 Light Up, Snuff]}}
    steps:
      - {cast: Light Up, targets: [Grizzly Bears]}
      - {cast: Light Up, targets: [Grizzly Bears]}
      - {cast: Snuff, targets: [Glow Moth]}
      - resolve: all
      - attack: [Glow Moth, Grizzly Bears, Hill Giant]
      - resolve: all
      - expect: {alice: {life: 24}, objects: [{card: Glow Moth, has: [flying], lacks: [inner glow]}]}

  - name: tokens have it, whether a card or a suite describes them
    given: {alice: {battlefield: [{token: 2/2 green Bear creature with inner glow}, Hill Giant], hand: [Hatch]}}
    steps:
      - cast: Hatch
      - resolve: all
      - attack: [Bear, Insect, Hill Giant]
      - resolve: all
      - expect: {alice: {life: 24}}

  - name: a counter gives it only if it is defined as a keyword counter
    cites: [122.1b]
    given: {alice: {battlefield: [Grizzly Bears, Hill Giant], hand: [Brand]}}
    steps:
      - {cast: Brand, targets: [Grizzly Bears]}
      - resolve: all
      - attack: [Grizzly Bears, Hill Giant]
      - resolve: all
      - expect: {alice: {life: 22}, objects: [{card: Grizzly Bears, counters: {inner glow: 1, ember: 1}, lacks: [ember]}]}

  - name: it may have a rule of its own as well as abilities
    given: {alice: {battlefield: [Slow Slug, Grizzly Bears]}}
    steps:
      - cannot: {attack: [Slow Slug]}
      - goto: {turn: 2, step: upkeep}
      - expect: {alice: {life: 21}}

  - name: DRL names it on a card, on a line, on a token and in a grant
    cites: [702.108a]
    given:
      alice: {battlefield: [Named Monk, Called Monk, Odd Monk, Monastery, Grizzly Bears, Hill Giant], hand: [Blink]}
      bob: {battlefield: [{card: Called Monk, as: theirs}]}
    steps:
      - {activate: Monastery, ability: Recruit}
      - {activate: Monastery, ability: Teach, targets: [Grizzly Bears]}
      - resolve: all
      - cast: Blink
      - expect: {stack: 6}
      - resolve: all
      - expect:
          objects:
            - {card: Named Monk, pt: 2/2}
            - {card: Odd Monk, pt: 2/2}
            - {card: Monk Token, pt: 2/2}
            - {card: Grizzly Bears, pt: 3/3}
            - {card: Hill Giant, pt: 3/3}
            - {card: theirs, pt: 1/1}

  - name: a keyword's ability takes a limit, a condition or a speed like any other
    given: {alice: {battlefield: [Called Monk, Tired Monk, Shy Monk, Quick Hull], hand: [2 Blink]}}
    steps:
      - cast: Blink
      - {activate: Quick Hull, answers: [{choose: Shy Monk}]}
      - resolve: all
      - cast: Blink
      - resolve: all
      - expect:
          objects:
            - {card: Called Monk, pt: 3/3}
            - {card: Tired Monk, pt: 2/2}
            - {card: Shy Monk, pt: 1/1}
            - {card: Quick Hull, counters: {charge: 1}}

  - name: what DRL names functions in other zones, and in a lasting effect
    cites: [702.51a, 702.73a, 702.83a]
    given: {alice: {battlefield: [Grizzly Bears, Gray Ogre, Hill Giant, Monastery], hand: [Joint Effort], graveyard: [Shapeless]}}
    steps:
      - {cast: Joint Effort, answers: [{choose: [Grizzly Bears, Gray Ogre]}]}
      - {activate: Monastery, ability: Pray}
      - resolve: all
      - attack: [Hill Giant]
      - resolve: all
      - expect: {alice: {life: 23}, objects: [{card: Shapeless, in: graveyard, is: [Elf]}, {card: Hill Giant, pt: 4/4}]}

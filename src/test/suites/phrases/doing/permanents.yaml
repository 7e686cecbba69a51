suite: Tapping, counters and control
cards:
  - {name: Fiddle, mana_cost: "{0}", type_line: Instant, oracle_text: Tap or untap target permanent.}
  - {name: Chill, mana_cost: "{0}", type_line: Instant, oracle_text: Tap target creature. It doesn't untap during its controller's next untap step.}
  - {name: Shift, mana_cost: "{0}", type_line: Instant, oracle_text: Move a +1/+1 counter from target creature onto another target creature.}
scenarios:
  - name: an either-or choice is made on resolving
    cites: [608.2d, 701.26b]
    given:
      alice: {battlefield: [{card: Grizzly Bears, tapped: true}], hand: [Fiddle]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - {cast: Fiddle, targets: [Grizzly Bears]}
      - {resolve: all, answers: [{choose: untap}]}
      - expect: {objects: [{card: Grizzly Bears, tapped: false}]}

  - name: one untap step is missed
    cites: [502.3, 701.26a]
    given: {alice: {hand: [Chill]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - {cast: Chill, targets: [Gray Ogre]}
      - goto: {turn: 2, step: upkeep}
      - expect: {objects: [{card: Gray Ogre, tapped: true}]}
      - goto: {turn: 4, step: upkeep}
      - expect: {objects: [{card: Gray Ogre, tapped: false}]}

  - name: a counter moves only if it can both leave and arrive
    cites: [122.5]
    given:
      alice: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 2}}, Hill Giant], hand: [2 Shift]}
      bob: {battlefield: [Gray Ogre]}
    steps:
      - {cast: Shift, targets: [Grizzly Bears, Gray Ogre]}
      - {move: [Gray Ogre], to: hand}
      - resolve: all
      - {cast: Shift, targets: [Grizzly Bears, Hill Giant]}
      - resolve: all
      - expect: {objects: [{card: Grizzly Bears, pt: 3/3}, {card: Hill Giant, pt: 4/4}]}

suite: What pronouns and "other" stand for on real cards
scenarios:
  - name: Jilt is the source of its damage
    cites: [608.2c]
    given: {alice: {hand: [Jilt], pool: UURR}, bob: {battlefield: [Vampire Nighthawk, Hill Giant]}}
    steps:
      - {cast: Jilt, with: [kicker], targets: [Vampire Nighthawk, Hill Giant]}
      - resolve: all
      - expect: {bob: {life: 20}, objects: [{card: Hill Giant, damage: 2}]}

  - name: Fabled Hero gets the counter
    cites: [608.2c]
    given: {alice: {battlefield: [Fabled Hero, Hill Giant], hand: [Giant Growth], pool: G}}
    steps:
      - {cast: Giant Growth, targets: [Fabled Hero]}
      - resolve: all
      - expect: {objects: [{card: Fabled Hero, pt: 6/6}]}

  - name: Toxrill shrinks each creature by its own counters
    cites: [611.3a]
    given: {alice: {battlefield: ["Toxrill, the Corrosive"]}, bob: {battlefield: [{card: Hill Giant, counters: {slime: 2}}, Gray Ogre]}}
    steps:
      - expect: {objects: [{card: Hill Giant, pt: 1/1}, {card: Gray Ogre, pt: 2/2}]}

  - name: Phyrexian Obliterator punishes whoever controlled the spell
    cites: [608.2h]
    given: {alice: {battlefield: [3 Mountain], hand: [Shock], pool: R}, bob: {battlefield: [Phyrexian Obliterator, 2 Swamp]}}
    steps:
      - {cast: Shock, targets: [Phyrexian Obliterator], pay: []}
      - {resolve: all, answers: [{choose: [Mountain, Mountain], by: alice}]}
      - expect: {alice: {battlefield: [Mountain]}, bob: {battlefield: 3}}

  - name: Tephraderm strikes back once at a spell's controller
    cites: [608.2h]
    given: {alice: {hand: [Shock], pool: R}, bob: {battlefield: [Tephraderm]}}
    steps:
      - {cast: Shock, targets: [Tephraderm]}
      - resolve: all
      - expect: {alice: {life: 18}, bob: {life: 20}}

  - name: Bloom Tender pays with one mana of each color
    cites: [106.1a]
    given: {alice: {battlefield: [Bloom Tender, Hill Giant], hand: [Grizzly Bears]}}
    steps:
      - cast: Grizzly Bears
      - resolve: all
      - expect: {alice: {hand: 0, pool: none}}

  - name: Decoy Gambit's caster draws for one opponent and returns the creature of another
    cites: [109.5]
    players: [alice, bob, carol]
    given: {alice: {hand: [Decoy Gambit], pool: UUU, library: [2 Forest]}, bob: {battlefield: [Hill Giant]}, carol: {battlefield: [Gray Ogre]}}
    steps:
      - {cast: Decoy Gambit, targets: [Hill Giant, Gray Ogre]}
      - {resolve: all, answers: [{may: yes, by: bob}, {may: no, by: carol}]}
      - expect: {alice: {hand: [Forest]}, bob: {hand: 0}, carol: {hand: [Gray Ogre]}}

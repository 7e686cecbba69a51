suite: Lands from the graveyard
scenarios:
  - name: Ancient Greenwarden allows one land of ours at the usual time, and no cycling
    cites: [305.1, 305.2, 702.29a]
    given:
      alice: {battlefield: [Ancient Greenwarden], graveyard: [Forest, Tranquil Thicket], hand: [Opt], pool: GU}
      bob: {graveyard: [Island]}
    steps: &allows-one-land
      - cannot: {play: Island, by: alice}
      - cannot: {activate: Tranquil Thicket, ability: cycling}
      - cast: Opt
      - cannot: {play: Forest}
      - resolve: all
      - play: Forest
      - resolve: all
      - cannot: {play: Tranquil Thicket}
      - goto: {turn: 2, step: main1}
      - cannot: {play: Island}
      - cannot: {play: Tranquil Thicket, by: alice}
      - goto: {turn: 3, step: upkeep}
      - cannot: {play: Tranquil Thicket}
      - goto: main1
      - can: {play: Tranquil Thicket}

  - name: Conduit of Worlds allows one land of ours at the usual time, and no cycling
    cites: [305.1, 305.2, 702.29a]
    given:
      alice: {battlefield: [Conduit of Worlds], graveyard: [Forest, Tranquil Thicket], hand: [Opt], pool: GU}
      bob: {graveyard: [Island]}
    steps: *allows-one-land

  - name: Crucible of Worlds allows one land of ours at the usual time, and no cycling
    cites: [305.1, 305.2, 702.29a]
    given:
      alice: {battlefield: [Crucible of Worlds], graveyard: [Forest, Tranquil Thicket], hand: [Opt], pool: GU}
      bob: {graveyard: [Island]}
    steps: *allows-one-land

  - name: Mole Man, Moloid Master allows one land of ours at the usual time, and no cycling
    cites: [305.1, 305.2, 702.29a]
    given:
      alice: {battlefield: ["Mole Man, Moloid Master"], graveyard: [Forest, Tranquil Thicket], hand: [Opt], pool: GU}
      bob: {graveyard: [Island]}
    steps: *allows-one-land

  - name: Perennial Behemoth allows one land of ours at the usual time, and no cycling
    cites: [305.1, 305.2, 702.29a]
    given:
      alice: {battlefield: [Perennial Behemoth], graveyard: [Forest, Tranquil Thicket], hand: [Opt], pool: GU}
      bob: {graveyard: [Island]}
    steps: *allows-one-land

  - name: Ramunap Excavator allows one land of ours at the usual time, and no cycling
    cites: [305.1, 305.2, 702.29a]
    given:
      alice: {battlefield: [Ramunap Excavator], graveyard: [Forest, Tranquil Thicket], hand: [Opt], pool: GU}
      bob: {graveyard: [Island]}
    steps: *allows-one-land

  - name: Szarel, Genesis Shepherd allows one land of ours at the usual time, and no cycling
    cites: [305.1, 305.2, 702.29a]
    given:
      alice: {battlefield: ["Szarel, Genesis Shepherd"], graveyard: [Forest, Tranquil Thicket], hand: [Opt], pool: GU}
      bob: {graveyard: [Island]}
    steps: *allows-one-land

  - name: Glacierwood Siege as Sultai allows one land of ours at the usual time, and no cycling
    cites: [305.1, 305.2, 614.12c]
    given:
      alice: {battlefield: [Glacierwood Siege], graveyard: [Forest, Tranquil Thicket], hand: [Opt], pool: GU}
      bob: {graveyard: [Island]}
      answers: [{choose: Sultai}]
    steps: *allows-one-land

  - name: Glacierwood Siege as Temur allows no land
    cites: [614.12c]
    given:
      alice: {battlefield: [Glacierwood Siege], graveyard: [Forest]}
      answers: [{choose: Temur}]
    steps:
      - cannot: {play: Forest}

  - name: Glacierwood Siege has neither ability where no word was chosen
    cites: [607.5a, 614.12c]
    given:
      alice: {battlefield: [Mirage Mirror], pool: CCU, graveyard: [Forest], hand: [Opt]}
      bob: {battlefield: [Glacierwood Siege]}
      answers: [{choose: Sultai}]
    steps:
      - {activate: Mirage Mirror, targets: [Glacierwood Siege], pay: []}
      - resolve: all
      - expect: {alice: {battlefield: [Glacierwood Siege]}}
      - cannot: {play: Forest}
      - cast: Opt
      - expect: {stack: 1}

  - name: Ancient Greenwarden allows the land face of a modal card, and not the other
    cites: [305.1, 712.12]
    given:
      alice: {battlefield: [Ancient Greenwarden], graveyard: [Bala Ged Recovery, Grizzly Bears], pool: GGG}
    steps:
      - cannot: {cast: Bala Ged Recovery}
      - {play: Bala Ged Recovery, face: Bala Ged Sanctuary}
      - expect: {objects: [{card: Bala Ged Sanctuary, tapped: true}]}

  - name: Icetill Explorer allows two lands, one of them just milled
    cites: [305.1, 305.2]
    given:
      alice: {battlefield: [Icetill Explorer], graveyard: [Forest], library: [Island, Swamp, Plains]}
    steps:
      - play: Forest
      - resolve: all
      - play: Island
      - resolve: all
      - cannot: {play: Swamp}
      - expect: {alice: {graveyard: [Swamp]}}

  - name: Walk-In Closet // Forgotten Cellar allows a land only with that door unlocked
    cites: [305.1, 709.5]
    given:
      alice: {hand: [Walk-In Closet], graveyard: [Forest], pool: GGGGGGGG}
    steps:
      - {cast: Walk-In Closet, face: Forgotten Cellar}
      - resolve: all
      - cannot: {play: Forest}
      - {activate: Forgotten Cellar, ability: Walk-In Closet}
      - play: Forest
      - expect: {alice: {graveyard: 0}}

  - name: Perennial Behemoth is unearthed without being cast, and exiled at the end even with no abilities
    cites: [702.84a]
    given:
      alice: {battlefield: [Beast Whisperer], graveyard: [Perennial Behemoth, Forest], pool: GG, hand: [Humility]}
    steps:
      - cannot: {play: Forest}
      - activate: Perennial Behemoth
      - resolve: all
      - expect: {triggered: {Beast Whisperer: 0}, objects: [{card: Perennial Behemoth, has: [haste]}]}
      - play: Forest
      - {move: [Humility], to: battlefield}
      - goto: end
      - resolve: all
      - expect: {alice: {exile: [Perennial Behemoth]}}

  - name: Perennial Behemoth stays if the end step trigger is countered, and is still exiled when it leaves
    cites: [702.84a, 603.7b]
    given:
      alice: {battlefield: [Island], graveyard: [Perennial Behemoth], pool: GG, hand: [Stifle]}
    steps:
      - activate: Perennial Behemoth
      - resolve: all
      - goto: end
      - {cast: Stifle, targets: [{ability-of: Perennial Behemoth}]}
      - goto: {turn: 3, step: main1}
      - expect: {alice: {battlefield: {Perennial Behemoth: 1}}}
      - {move: [Perennial Behemoth], to: hand}
      - expect: {alice: {exile: [Perennial Behemoth]}}

  - name: Perennial Behemoth is free of unearth after being exiled and returned
    cites: [702.84a, 400.7]
    given:
      alice: {battlefield: [Plains], graveyard: [Perennial Behemoth], pool: GG, hand: [Cloudshift]}
    steps:
      - activate: Perennial Behemoth
      - resolve: all
      - {cast: Cloudshift, targets: [Perennial Behemoth]}
      - goto: {turn: 2, step: main1}
      - {move: [Perennial Behemoth], to: graveyard}
      - expect: {alice: {graveyard: {Perennial Behemoth: 1}}}

  - name: Perennial Behemoth is not unearthed once it has left the graveyard
    cites: [702.84a, 400.7]
    given:
      alice: {graveyard: [Perennial Behemoth], pool: GG}
      bob: {battlefield: [Tormod's Crypt]}
    steps:
      - activate: Perennial Behemoth
      - {activate: Tormod's Crypt, by: bob, targets: [alice]}
      - resolve: all
      - expect: {alice: {exile: [Perennial Behemoth], battlefield: 0}}

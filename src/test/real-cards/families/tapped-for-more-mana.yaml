suite: Tapped for additional mana
cards:
  # No printed card makes an Aura that is already attached a copy of another.
  - {name: Graft Aura, mana_cost: "{U}", type_line: Instant, oracle_text: Target enchantment becomes a copy of another target enchantment.}
scenarios:
  - name: Dictate of Karametra adds what any player's land produced, at once, and nothing for an artifact
    cites: [106.12a, 605.1b, 605.4a]
    given:
      alice: {battlefield: [Dictate of Karametra, Tropical Island, Wastes, Mox Ruby]}
      bob: {battlefield: [Swamp]}
    steps: &adds-what-any
      - {tap: Tropical Island, mana: U}
      - tap: Wastes
      - tap: Mox Ruby
      - expect: {stack: 0, alice: {pool: UUCCR}}
      - {tap: Swamp, by: bob}
      - expect: {bob: {pool: BB}}

  - name: Heartbeat of Spring adds what any player's land produced, at once, and nothing for an artifact
    cites: [106.12a, 605.1b, 605.4a]
    given:
      alice: {battlefield: [Heartbeat of Spring, Tropical Island, Wastes, Mox Ruby]}
      bob: {battlefield: [Swamp]}
    steps: *adds-what-any

  - name: Mana Flare adds what any player's land produced, at once, and nothing for an artifact
    cites: [106.12a, 605.1b, 605.4a]
    given:
      alice: {battlefield: [Mana Flare, Tropical Island, Wastes, Mox Ruby]}
      bob: {battlefield: [Swamp]}
    steps: *adds-what-any

  - name: Zhur-Taa Ancient adds what any player's land produced, at once, and nothing for an artifact
    cites: [106.12a, 605.1b, 605.4a]
    given:
      alice: {battlefield: [Zhur-Taa Ancient, Tropical Island, Wastes, Mox Ruby]}
      bob: {battlefield: [Swamp]}
    steps: *adds-what-any

  - name: Mirari's Wake adds what our land produced, and nothing for an artifact or an opponent
    cites: [106.12a, 605.1b, 605.4a]
    given:
      alice: {battlefield: [Mirari's Wake, Tropical Island, Wastes, Mox Ruby]}
      bob: {battlefield: [Swamp]}
    steps: &adds-what-our
      - {tap: Tropical Island, mana: U}
      - tap: Wastes
      - tap: Mox Ruby
      - expect: {stack: 0, alice: {pool: UUCCR}}
      - {tap: Swamp, by: bob}
      - expect: {bob: {pool: B}}

  - name: Nikya of the Old Ways adds what our land produced, and nothing for an artifact or an opponent
    cites: [106.12a, 605.1b, 605.4a]
    given:
      alice: {battlefield: [Nikya of the Old Ways, Tropical Island, Wastes, Mox Ruby]}
      bob: {battlefield: [Swamp]}
    steps: *adds-what-our

  - name: Vorinclex, Voice of Hunger adds what our land produced, and nothing for an artifact or an opponent
    cites: [106.12a, 605.1b, 605.4a]
    given:
      alice: {battlefield: ["Vorinclex, Voice of Hunger", Tropical Island, Wastes, Mox Ruby]}
      bob: {battlefield: [Swamp]}
    steps: *adds-what-our

  - name: Zendikar Resurgent adds what our land produced, and nothing for an artifact or an opponent
    cites: [106.12a, 605.1b, 605.4a]
    given:
      alice: {battlefield: [Zendikar Resurgent, Tropical Island, Wastes, Mox Ruby]}
      bob: {battlefield: [Swamp]}
    steps: *adds-what-our

  - name: Heartbeat of Spring adds one mana, of a type that we choose, for a land that made two
    cites: [106.12a]
    given:
      alice: {battlefield: [Heartbeat of Spring, Gruul Turf]}
    steps: &adds-one-mana
      - {tap: Gruul Turf, answers: [{choose: blue, refused: true}, {choose: green}]}
      - expect: {alice: {pool: RGG}}

  - name: Mana Flare adds one mana, of a type that we choose, for a land that made two
    cites: [106.12a]
    given:
      alice: {battlefield: [Mana Flare, Gruul Turf]}
    steps: *adds-one-mana

  - name: Mirari's Wake adds one mana, of a type that we choose, for a land that made two
    cites: [106.12a]
    given:
      alice: {battlefield: [Mirari's Wake, Gruul Turf]}
    steps: *adds-one-mana

  - name: Nikya of the Old Ways adds one mana, of a type that we choose, for a land that made two
    cites: [106.12a]
    given:
      alice: {battlefield: [Nikya of the Old Ways, Gruul Turf]}
    steps: *adds-one-mana

  - name: Vorinclex, Voice of Hunger adds one mana, of a type that we choose, for a land that made two
    cites: [106.12a]
    given:
      alice: {battlefield: ["Vorinclex, Voice of Hunger", Gruul Turf]}
    steps: *adds-one-mana

  - name: Zendikar Resurgent adds one mana, of a type that we choose, for a land that made two
    cites: [106.12a]
    given:
      alice: {battlefield: [Zendikar Resurgent, Gruul Turf]}
    steps: *adds-one-mana

  - name: Heartbeat of Spring adds mana free of the land's restriction
    cites: [106.6, 106.12a]
    given:
      alice: {battlefield: [Heartbeat of Spring, Pillar of the Paruns], hand: [2 Llanowar Elves]}
    steps: &adds-mana-free
      - {tap: Pillar of the Paruns, mana: G}
      - cast: Llanowar Elves
      - resolve: all
      - expect: {alice: {pool: G}}
      - cannot: {cast: Llanowar Elves}

  - name: Mana Flare adds mana free of the land's restriction
    cites: [106.6, 106.12a]
    given:
      alice: {battlefield: [Mana Flare, Pillar of the Paruns], hand: [2 Llanowar Elves]}
    steps: *adds-mana-free

  - name: Mirari's Wake adds mana free of the land's restriction
    cites: [106.6, 106.12a]
    given:
      alice: {battlefield: [Mirari's Wake, Pillar of the Paruns], hand: [2 Llanowar Elves]}
    steps: *adds-mana-free

  - name: Nikya of the Old Ways adds mana free of the land's restriction
    cites: [106.6, 106.12a]
    given:
      alice: {battlefield: [Nikya of the Old Ways, Pillar of the Paruns], hand: [2 Llanowar Elves]}
    steps: *adds-mana-free

  - name: Mana Flare adds nothing for a land that an effect taps
    cites: [106.12]
    given:
      alice: {battlefield: [Mana Flare, Forest, Icy Manipulator], pool: C}
    steps:
      - {activate: Icy Manipulator, targets: [Forest]}
      - resolve: all
      - expect: {alice: {pool: none}}

  - name: Mana Flare adds the type that was produced after replacement
    cites: [106.12b]
    given:
      alice: {battlefield: [Mana Flare, Forest, Contamination]}
    steps:
      - tap: Forest
      - expect: {alice: {pool: BB}}

  - name: Mirari's Wake leaves damage lethal when it goes
    cites: [704.5g]
    given:
      alice: {battlefield: [Mirari's Wake, {card: Grizzly Bears, damage: 2}, Hill Giant]}
    steps:
      - expect: {objects: [{card: Grizzly Bears, pt: 3/3}]}
      - {move: [Mirari's Wake], to: graveyard}
      - expect: {alice: {battlefield: [Hill Giant]}}

  - name: Vorinclex, Voice of Hunger keeps an opponent's land tapped even after he is gone
    cites: [106.12a, 113.7a]
    given:
      alice: {battlefield: [Forest, {card: Island, tapped: true}]}
      bob: {battlefield: ["Vorinclex, Voice of Hunger"]}
    steps:
      - tap: Forest
      - {move: ["Vorinclex, Voice of Hunger"], to: graveyard}
      - resolve: all
      - goto: {turn: 3, step: main1}
      - expect: {objects: [{card: Forest, tapped: true}, {card: Island, tapped: false}]}
      - goto: {turn: 5, step: main1}
      - expect: {objects: [{card: Forest, tapped: false}]}

  - name: Zendikar Resurgent draws before the creature resolves
    cites: [603.3]
    given:
      alice: {battlefield: [Zendikar Resurgent, Forest], hand: [Grizzly Bears]}
    steps:
      - cast: Grizzly Bears
      - resolve: 1
      - expect: {stack: [Grizzly Bears], alice: {hand: 1}}

  - name: Wild Growth adds G at once for the enchanted land only
    cites: [106.12a, 605.4a]
    given:
      alice: {battlefield: [Island, {card: Wild Growth, attached-to: Island}, Swamp, Llanowar Elves]}
      bob: {battlefield: [Elvish Visionary]}
    steps: &adds-at-once
      - tap: Swamp
      - tap: Island
      - expect: {stack: 0, alice: {pool: BUG}}

  - name: Wolfwillow Haven adds G at once for the enchanted land only
    cites: [106.12a, 605.4a]
    given:
      alice: {battlefield: [Island, {card: Wolfwillow Haven, attached-to: Island}, Swamp, Llanowar Elves]}
      bob: {battlefield: [Elvish Visionary]}
    steps: *adds-at-once

  - name: Overgrowth adds GG at once for the enchanted land only
    cites: [106.12a, 605.4a]
    given:
      alice: {battlefield: [Island, {card: Overgrowth, attached-to: Island}, Swamp, Llanowar Elves]}
      bob: {battlefield: [Elvish Visionary]}
    steps: &adds-at-once-enchanted
      - tap: Swamp
      - tap: Island
      - expect: {stack: 0, alice: {pool: BUGG}}

  - name: Elvish Guidance adds GG at once for the enchanted land only
    cites: [106.12a, 605.4a]
    given:
      alice: {battlefield: [Island, {card: Elvish Guidance, attached-to: Island}, Swamp, Llanowar Elves]}
      bob: {battlefield: [Elvish Visionary]}
    steps: *adds-at-once-enchanted

  - name: Blighted Burgeoning adds a color that the land's controller chooses, for that land only
    cites: [106.12a, 605.4a]
    given:
      alice: {battlefield: [Island, Swamp]}
      bob: {battlefield: [{card: Blighted Burgeoning, attached-to: Island}]}
    steps: &adds-color-land
      - tap: Swamp
      - {tap: Island, answers: [{choose: red, by: alice}]}
      - expect: {stack: 0, alice: {pool: UBR}, bob: {pool: none}}

  - name: Buried in the Garden adds a color that the land's controller chooses, for that land only
    cites: [106.12a, 605.4a]
    given:
      alice: {battlefield: [Island, Swamp]}
      bob: {battlefield: [{card: Buried in the Garden, attached-to: Island}]}
    steps: *adds-color-land

  - name: Fertile Ground adds a color that the land's controller chooses, for that land only
    cites: [106.12a, 605.4a]
    given:
      alice: {battlefield: [Island, Swamp]}
      bob: {battlefield: [{card: Fertile Ground, attached-to: Island}]}
    steps: *adds-color-land

  - name: Glittering Frost adds a color that the land's controller chooses, for that land only
    cites: [106.12a, 605.4a]
    given:
      alice: {battlefield: [Island, Swamp]}
      bob: {battlefield: [{card: Glittering Frost, attached-to: Island}]}
    steps: *adds-color-land

  - name: Trace of Abundance adds a color that the land's controller chooses, for that land only
    cites: [106.12a, 605.4a]
    given:
      alice: {battlefield: [Island, Swamp]}
      bob: {battlefield: [{card: Trace of Abundance, attached-to: Island}]}
    steps: *adds-color-land

  - name: Verdant Haven adds a color that the land's controller chooses, for that land only
    cites: [106.12a, 605.4a]
    given:
      alice: {battlefield: [Island, Swamp]}
      bob: {battlefield: [{card: Verdant Haven, attached-to: Island}]}
    steps: *adds-color-land

  - name: Dawn's Reflection adds two colors that the land's controller chooses, for that land only
    cites: [106.12a, 605.4a]
    given:
      alice: {battlefield: [Island, Swamp]}
      bob: {battlefield: [{card: Dawn's Reflection, attached-to: Island}]}
    steps: &adds-two-colors
      - tap: Swamp
      - {tap: Island, answers: [{choose: red, by: alice}, {choose: white, by: alice}]}
      - expect: {stack: 0, alice: {pool: WUBR}, bob: {pool: none}}

  - name: Market Festival adds two colors that the land's controller chooses, for that land only
    cites: [106.12a, 605.4a]
    given:
      alice: {battlefield: [Island, Swamp]}
      bob: {battlefield: [{card: Market Festival, attached-to: Island}]}
    steps: *adds-two-colors

  - name: Utopia Sprawl adds the color chosen as it entered, for that land only
    cites: [106.12a, 605.4a, 607.2d]
    given:
      alice: {battlefield: [Forest, {card: Utopia Sprawl, attached-to: Forest}, Swamp]}
      answers: [{choose: red}]
    steps: &adds-color-chosen
      - tap: Swamp
      - tap: Forest
      - expect: {stack: 0, alice: {pool: BGR}}

  - name: Shimmerwilds Growth adds the color chosen as it entered, for that land only
    cites: [106.12a, 605.4a, 607.2d]
    given:
      alice: {battlefield: [Forest, {card: Shimmerwilds Growth, attached-to: Forest}, Swamp]}
      answers: [{choose: red}]
    steps: *adds-color-chosen

  - name: Shimmerwilds Growth adds nothing where no color was chosen
    cites: [607.5a]
    given:
      alice: {battlefield: [Forest, {card: Wild Growth, attached-to: Forest}], hand: [Graft Aura], pool: U}
      bob: {battlefield: [Swamp, {card: Shimmerwilds Growth, attached-to: Swamp}]}
      answers: [{choose: red}]
    steps:
      - {cast: Graft Aura, targets: [Wild Growth, Shimmerwilds Growth]}
      - resolve: all
      - tap: Forest
      - expect: {alice: {pool: G}}

  - name: Wild Growth adds nothing to what the land could produce
    cites: [106.7]
    given:
      alice: {battlefield: [Island, {card: Wild Growth, attached-to: Island}, Reflecting Pool]}
    steps:
      - expect: {objects: [{card: Island, could-produce: U}]}
      - cannot: {tap: Reflecting Pool, mana: G}

  - name: Buried in the Garden exiles nothing if it has left first
    cites: [610.3b]
    given:
      alice: {battlefield: [Forest], hand: [Buried in the Garden], pool: GGWW}
      bob: {battlefield: [Grizzly Bears]}
    steps:
      - {cast: Buried in the Garden, targets: [Forest]}
      - resolve: 1
      - {move: [Buried in the Garden], to: graveyard}
      - resolve: all
      - expect: {bob: {battlefield: [Grizzly Bears]}}

  - name: Buried in the Garden returns a new object, without counters or attachments
    cites: [610.3, 400.7, 704.5m, 704.5n]
    given:
      alice: {battlefield: [Forest], hand: [Buried in the Garden], pool: GGWW}
      bob: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1}}, {card: Holy Strength, attached-to: Grizzly Bears}, {card: Bonesplitter, attached-to: Grizzly Bears}]}
    steps:
      - {cast: Buried in the Garden, targets: [Forest]}
      - {resolve: all, answers: [{choose: Grizzly Bears}]}
      - expect: {bob: {battlefield: [Bonesplitter], graveyard: [Holy Strength]}}
      - {move: [Buried in the Garden], to: graveyard}
      - expect: {objects: [{card: Grizzly Bears, pt: 2/2}]}

  - name: Buried in the Garden does not return a token
    cites: [111.8]
    given:
      alice: {battlefield: [Forest], hand: [Buried in the Garden], pool: GGWW}
      bob: {battlefield: [{token: Treasure}, Island]}
    steps:
      - {cast: Buried in the Garden, targets: [Forest]}
      - resolve: all
      - {move: [Buried in the Garden], to: graveyard}
      - expect: {bob: {battlefield: [Island], exile: 0}}

  - name: Verdant Haven gains no life if its land is gone
    cites: [608.3b]
    given:
      alice: {battlefield: [Forest, Island], hand: [Verdant Haven], pool: GGG}
    steps:
      - {cast: Verdant Haven, targets: [Forest]}
      - {move: [Forest], to: graveyard}
      - resolve: all
      - expect: {alice: {life: 20, graveyard: [Forest, Verdant Haven]}}

  - name: Glittering Frost makes a snow source of a land that keeps its other types
    cites: [107.4h, 205.4g]
    given:
      alice: {battlefield: [Island, {card: Glittering Frost, attached-to: Island}, Forest], hand: [Icehide Golem]}
    steps:
      - expect: {objects: [{card: Island, is: [snow, basic, Island]}]}
      - cannot: {cast: Icehide Golem, pay: [Forest]}
      - {cast: Icehide Golem, pay: [Island]}
      - expect: {stack: 1}

  - name: Glittering Frost is needed for {S}, which no reduction pays
    cites: [107.4h, 118.7a]
    given:
      alice: {battlefield: [Island, Foundry Inspector], hand: [Icehide Golem, Glittering Frost], pool: GGG}
    steps: &needed-which-no
      - cannot: {cast: Icehide Golem}
      - {cast: Glittering Frost, targets: [Island], pay: []}
      - resolve: all
      - can: {cast: Icehide Golem}

  - name: Badgermole Cub adds for a creature's own {T} ability, not for one tapped as another cost
    cites: [106.12, 106.12a]
    given:
      alice: {battlefield: [Badgermole Cub, Birds of Paradise, Springleaf Drum, Grizzly Bears, Heritage Druid, 2 Elvish Visionary, Island]}
    steps: &adds-creature-own
      - {tap: Birds of Paradise, mana: R}
      - tap: Island
      - expect: {stack: 0, alice: {pool: RGU}}
      - {tap: Springleaf Drum, mana: W, answers: [{choose: Grizzly Bears}]}
      - activate: Heritage Druid
      - expect: {alice: {pool: WURGGGG}}

  - name: Leyline of Abundance adds for a creature's own {T} ability, not for one tapped as another cost
    cites: [106.12, 106.12a]
    given:
      alice: {battlefield: [Leyline of Abundance, Birds of Paradise, Springleaf Drum, Grizzly Bears, Heritage Druid, 2 Elvish Visionary, Island]}
    steps: *adds-creature-own

  - name: Barbflare Gremlin adds mana and deals damage only while it is tapped
    cites: [603.4, 605.1b]
    given:
      alice: {battlefield: [Barbflare Gremlin, Forest, Island]}
    steps:
      - tap: Forest
      - expect: {alice: {pool: G, life: 20}}
      - attack: [Barbflare Gremlin]
      - tap: Island
      - expect: {stack: 0, alice: {pool: UU, life: 19}}

  - name: Bubbling Muck adds for every land of the type this turn, whoever's and however new
    cites: [603.7b, 605.1b]
    given:
      alice: {battlefield: [Mountain], hand: [Bubbling Muck, Bayou], pool: B}
      bob: {battlefield: [Swamp]}
    steps:
      - cast: Bubbling Muck
      - resolve: all
      - play: Bayou
      - {tap: Bayou, mana: G}
      - tap: Mountain
      - expect: {stack: 0, alice: {pool: RGB}}
      - {tap: Swamp, by: bob}
      - expect: {bob: {pool: BB}}
      - goto: {turn: 2, step: main1}
      - tap: Swamp
      - expect: {bob: {pool: B}}

  - name: High Tide adds for every land of the type this turn, whoever's and however new
    cites: [603.7b, 605.1b]
    given:
      alice: {battlefield: [Mountain], hand: [High Tide, Tropical Island], pool: U}
      bob: {battlefield: [Island]}
    steps:
      - cast: High Tide
      - resolve: all
      - play: Tropical Island
      - {tap: Tropical Island, mana: G}
      - tap: Mountain
      - expect: {stack: 0, alice: {pool: RGU}}
      - {tap: Island, by: bob}
      - expect: {bob: {pool: UU}}
      - goto: {turn: 2, step: main1}
      - tap: Island
      - expect: {bob: {pool: U}}

  - name: Crypt Ghast adds for our Swamps only
    cites: [106.12a]
    given:
      alice: {battlefield: [Crypt Ghast, Bayou, Island]}
      bob: {battlefield: [Swamp]}
    steps: &adds-our-swamps
      - {tap: Bayou, mana: G}
      - tap: Island
      - expect: {stack: 0, alice: {pool: GBU}}
      - {tap: Swamp, by: bob}
      - expect: {bob: {pool: B}}

  - name: Nirkana Revenant adds for our Swamps only
    cites: [106.12a]
    given:
      alice: {battlefield: [Nirkana Revenant, Bayou, Island]}
      bob: {battlefield: [Swamp]}
    steps: *adds-our-swamps

  - name: Crypt Ghast extorts once a spell, without targeting, and gains what was lost
    cites: [702.101a]
    players: [alice, bob, carol]
    given:
      alice: {battlefield: [Crypt Ghast, Swamp], hand: [Ornithopter]}
      bob: {battlefield: [Leyline of Sanctity]}
    steps:
      - cast: Ornithopter
      - resolve: all
      - expect: {alice: {life: 22, pool: B}, bob: {life: 19}, carol: {life: 19}}

  - name: Extraplanar Lens adds for any player's land with the exiled card's name
    cites: [106.12a, 607.2a]
    given:
      alice: {battlefield: [{card: Forest, as: gone}, Forest, Snow-Covered Forest], hand: [Extraplanar Lens]}
      bob: {battlefield: [{card: Forest, as: theirs}]}
    steps:
      - {move: [Extraplanar Lens], to: battlefield, answers: [{choose: gone}]}
      - resolve: all
      - tap: Forest
      - tap: Snow-Covered Forest
      - expect: {alice: {pool: GGG}}
      - {tap: theirs, by: bob}
      - expect: {bob: {pool: GG}}

  - name: Forsaken Monument adds one for a permanent tapped for colorless, and none otherwise
    cites: [106.12a]
    given:
      alice: {battlefield: [Forsaken Monument, Sol Ring, Brushland, Ashnod's Altar, Grizzly Bears]}
    steps:
      - tap: Sol Ring
      - expect: {alice: {pool: CCC}}
      - {tap: Brushland, mana: G}
      - activate: Ashnod's Altar
      - expect: {alice: {pool: GCCCCC}}

  - name: Forsaken Monument rewards a countered colorless spell but no land, and pumps a land creature
    cites: [603.3, 105.2c]
    given:
      alice: {battlefield: [Forsaken Monument, Living Lands], hand: [Ornithopter, Forest]}
      bob: {hand: [Counterspell], pool: UU}
    steps:
      - cast: Ornithopter
      - {cast: Counterspell, by: bob, targets: [Ornithopter]}
      - resolve: all
      - play: Forest
      - resolve: all
      - expect: {alice: {life: 22}, objects: [{card: Forest, pt: 3/3}]}

  - name: Gauntlet of Might adds for any player's Mountain, whatever it is tapped for
    cites: [106.12a]
    given:
      alice: {battlefield: [Gauntlet of Might, Taiga, Island]}
      bob: {battlefield: [Mountain]}
    steps:
      - {tap: Taiga, mana: G}
      - tap: Island
      - expect: {alice: {pool: GRU}}
      - {tap: Mountain, by: bob}
      - expect: {bob: {pool: RR}}

  - name: Gauntlet of Power adds for a basic land of its color, and leaves damage lethal when it goes
    cites: [106.12a, 704.5g]
    given:
      alice: {battlefield: [Gauntlet of Power, Forest, Taiga, Island, {card: Grizzly Bears, damage: 2}]}
      answers: [{choose: green}]
    steps:
      - tap: Forest
      - {tap: Taiga, mana: G}
      - tap: Island
      - expect: {alice: {pool: GGGU}}
      - {move: [Gauntlet of Power], to: graveyard}
      - expect: {alice: {graveyard: [Gauntlet of Power, Grizzly Bears]}}

  - name: Gauntlet of Power does nothing where no color was chosen
    cites: [607.5a]
    given:
      alice: {battlefield: [Mirage Mirror, Wastes, Forest, Ornithopter], pool: CC}
      bob: {battlefield: [Gauntlet of Power]}
      answers: [{choose: green}]
    steps:
      - {activate: Mirage Mirror, targets: [Gauntlet of Power]}
      - resolve: all
      - {move: [{card: Gauntlet of Power, of: bob}], to: graveyard}
      - tap: Wastes
      - tap: Forest
      - expect: {alice: {pool: CG}, objects: [{card: Ornithopter, pt: 0/2}]}

  - name: Groundchuck & Dirtbag adds green for our lands only
    cites: [106.12a]
    given:
      alice: {battlefield: [Groundchuck & Dirtbag, Island, Mox Ruby]}
      bob: {battlefield: [Swamp]}
    steps:
      - tap: Island
      - tap: Mox Ruby
      - expect: {stack: 0, alice: {pool: UGR}}
      - {tap: Swamp, by: bob}
      - expect: {bob: {pool: B}}

  - name: Keeper of Progenitus adds once for a land of its three types
    cites: [106.12a]
    given:
      alice: {battlefield: [Keeper of Progenitus, Taiga, Island]}
      bob: {battlefield: [Plains]}
    steps:
      - {tap: Taiga, mana: R}
      - tap: Island
      - expect: {alice: {pool: RRU}}
      - {tap: Plains, by: bob}
      - expect: {bob: {pool: WW}}

  - name: Kinnan, Bonder Prodigy adds one for a nonland permanent's {T} ability only
    cites: [106.12, 106.12a]
    given:
      alice: {battlefield: ["Kinnan, Bonder Prodigy", Sol Ring, Forest, Blood Pet]}
    steps:
      - tap: Sol Ring
      - tap: Forest
      - activate: Blood Pet
      - expect: {stack: 0, alice: {pool: CCCGB}}

  - name: Kinnan, Bonder Prodigy is the source of his mana, so it is not snow
    cites: [106.3, 107.4h]
    given:
      alice: {battlefield: ["Kinnan, Bonder Prodigy", Boreal Druid], hand: [2 Icehide Golem]}
    steps:
      - tap: Boreal Druid
      - cast: Icehide Golem
      - resolve: all
      - expect: {alice: {pool: C}}
      - cannot: {cast: Icehide Golem}

  - name: Kinnan, Bonder Prodigy adds mana free of the permanent's restriction
    cites: [106.6]
    given:
      alice: {battlefield: ["Kinnan, Bonder Prodigy", Somberwald Sage], hand: [2 Giant Growth]}
    steps:
      - {tap: Somberwald Sage, mana: G}
      - {cast: Giant Growth, targets: ["Kinnan, Bonder Prodigy"]}
      - expect: {alice: {pool: GGG}}
      - cannot: {cast: Giant Growth}

  - name: Lavaleaper adds for any player's basic land
    cites: [106.12a]
    given:
      alice: {battlefield: [Lavaleaper, Island, Taiga]}
      bob: {battlefield: [Plains]}
    steps:
      - {tap: Taiga, mana: R}
      - tap: Island
      - expect: {alice: {pool: RUU}}
      - {tap: Plains, by: bob}
      - expect: {bob: {pool: WW}}

  - name: Nissa, Who Shakes the World adds for our Forests, also one that she has animated for good
    cites: [106.12a, 611.2a]
    given:
      alice: {battlefield: ["Nissa, Who Shakes the World", Taiga, Island]}
      bob: {battlefield: [Forest]}
    steps:
      - {activate: "Nissa, Who Shakes the World", ability: "+1", targets: [Taiga]}
      - goto: {turn: 3, step: main1}
      - expect: {objects: [{card: Taiga, pt: 3/3}]}
      - {tap: Taiga, mana: R}
      - tap: Island
      - expect: {alice: {pool: RGU}}
      - {tap: Forest, by: bob}
      - expect: {bob: {pool: G}}

  - name: Overabundance adds mana and deals damage with no chance to respond
    cites: [605.1b, 605.4a]
    given:
      alice: {battlefield: [Overabundance, Forest, Mox Ruby]}
    steps:
      - tap: Forest
      - tap: Mox Ruby
      - expect: {stack: 0, alice: {pool: GGR, life: 19}}

  - name: Overabundance does not trigger for a land that produces nothing
    cites: [106.12a]
    note: A ruling from before 106.12a says otherwise.
    given:
      alice: {battlefield: [Overabundance, Gaea's Cradle]}
    steps:
      - tap: Gaea's Cradle
      - expect: {alice: {pool: none, life: 20}}

  - name: Regal Behemoth adds mana at once, only while we are the monarch
    cites: [605.4a, 725.1]
    given:
      alice: {battlefield: [Regal Behemoth, Forest, Island], hand: [{card: Palace Sentinels, as: ours}]}
      bob: {hand: [{card: Palace Sentinels, as: theirs}]}
    steps:
      - tap: Forest
      - expect: {alice: {pool: G}}
      - {move: [ours], to: battlefield}
      - resolve: all
      - {tap: Island, answers: [{choose: red}]}
      - expect: {stack: 0, alice: {pool: GUR}}
      - {move: [theirs], to: battlefield}
      - resolve: all
      - goto: {turn: 3, step: main1}
      - tap: Forest
      - expect: {alice: {pool: G}}

  - name: Regal Behemoth still draws the monarch's card if the crown moves in response
    cites: [725.2]
    given:
      alice: {hand: [Regal Behemoth]}
      bob: {hand: [Palace Sentinels]}
    steps:
      - {move: [Regal Behemoth], to: battlefield}
      - resolve: all
      - goto: end
      - {move: [Palace Sentinels], to: battlefield}
      - resolve: all
      - expect: {alice: {hand: 1}, bob: {hand: 0}}

  - name: Roxanne, Starfall Savant adds for an artifact token's {T} ability only
    cites: [106.12, 106.12a]
    given:
      alice: {battlefield: ["Roxanne, Starfall Savant", {token: Treasure}, {token: Gold}, Mox Ruby]}
    steps:
      - {tap: Treasure, mana: U}
      - {activate: Gold, answers: [{choose: white}]}
      - tap: Mox Ruby
      - expect: {stack: 0, alice: {pool: UUWR}}

  - name: Roxanne, Starfall Savant is the source of her mana, so it is not snow
    cites: [106.3, 107.4h]
    given:
      alice: {battlefield: ["Roxanne, Starfall Savant", {card: Coldsteel Heart, token: true}], hand: [2 Icehide Golem]}
      answers: [{choose: green}]
    steps:
      - tap: Coldsteel Heart
      - cast: Icehide Golem
      - resolve: all
      - expect: {alice: {pool: G}}
      - cannot: {cast: Icehide Golem}

  - name: Sasaya, Orochi Ascendant // Sasaya's Essence flips at once and then adds one for each namesake of the land
    cites: [710.2, 605.4a]
    given:
      alice: {battlefield: [{card: "Sasaya, Orochi Ascendant", sick: true}, 4 Forest, Island], hand: [7 Plains]}
      bob: {battlefield: [Forest]}
    steps:
      - activate: "Sasaya, Orochi Ascendant"
      - resolve: all
      - tap: Forest
      - tap: Island
      - expect: {stack: 0, alice: {pool: GGGGU}}

  - name: Sasaya, Orochi Ascendant // Sasaya's Essence counts the lands in hand as the ability resolves
    cites: [608.2c]
    given:
      alice: {battlefield: ["Sasaya, Orochi Ascendant", 2 Forest], hand: [6 Plains], graveyard: [Swamp]}
    steps:
      - activate: "Sasaya, Orochi Ascendant"
      - resolve: all
      - expect: {objects: [{card: "Sasaya, Orochi Ascendant", pt: 2/3}]}
      - activate: "Sasaya, Orochi Ascendant"
      - {move: [Swamp], to: hand}
      - resolve: all
      - expect: {objects: [{card: Sasaya's Essence, is: [legendary, enchantment]}]}

  - name: Sasaya, Orochi Ascendant // Sasaya's Essence lets each additional mana be of either type produced
    cites: [106.12a]
    given:
      alice: {battlefield: ["Sasaya, Orochi Ascendant", 4 Mossfire Valley], hand: [7 Plains], pool: C}
    steps:
      - activate: "Sasaya, Orochi Ascendant"
      - resolve: all
      - {tap: Mossfire Valley, answers: [{choose: red}, {choose: green}, {choose: green}]}
      - expect: {alice: {pool: RRGGG}}

  - name: Sasaya, Orochi Ascendant // Sasaya's Essence adds only the type that the land did produce
    cites: [106.12a]
    given:
      alice: {battlefield: ["Sasaya, Orochi Ascendant", 2 Brushland], hand: [7 Plains]}
    steps:
      - activate: "Sasaya, Orochi Ascendant"
      - resolve: all
      - {tap: Brushland, mana: W}
      - expect: {alice: {pool: WW}}

  - name: Sasaya, Orochi Ascendant // Sasaya's Essence is found by a search for a legendary creature
    cites: [710.2]
    given:
      alice: {hand: [Time of Need], pool: GG, library: [Grizzly Bears, "Sasaya, Orochi Ascendant"]}
    steps:
      - cast: Time of Need
      - resolve: all
      - expect: {alice: {library: [Grizzly Bears], hand: 1}}

  - name: Snowfall adds blue, twice for snow, that pays for no spell
    cites: [106.6, 106.12a]
    given:
      alice: {battlefield: [Snowfall, Tropical Island, Snow-Covered Island, Swamp], hand: [2 Opt]}
    steps:
      - {tap: Tropical Island, mana: G}
      - tap: Swamp
      - expect: {alice: {pool: GUB}}
      - tap: Snow-Covered Island
      - expect: {alice: {pool: GUUUUB}}
      - cast: Opt
      - cannot: {cast: Opt}

  - name: Snowfall pays cumulative upkeep with its mana
    cites: [106.6, 702.24a]
    start: {step: untap}
    given:
      alice: {battlefield: [{card: Snowfall, counters: {age: 1}}, Island]}
    steps:
      - goto: upkeep
      - tap: Island
      - resolve: all
      - expect: {alice: {pool: none}, objects: [{card: Snowfall, counters: {age: 2}}]}

  - name: Ultima, Origin of Oblivion blights a land, which keeps its other types and then makes two
    cites: [106.12a, 605.4a, 205.1a]
    given:
      alice: {battlefield: ["Ultima, Origin of Oblivion", Seat of the Synod, Forest]}
    steps:
      - {attack: ["Ultima, Origin of Oblivion"], answers: [{choose: Seat of the Synod}]}
      - resolve: all
      - tap: Seat of the Synod
      - tap: Forest
      - expect: {stack: 0, alice: {pool: CCG}}
      - expect: {objects: [{card: Seat of the Synod, is: [artifact, land], could-produce: C}]}

  - name: Vernal Bloom adds at once for any player's Forest
    cites: [106.12a, 605.4a]
    given:
      alice: {battlefield: [Vernal Bloom, Taiga, Island]}
      bob: {battlefield: [Forest]}
    steps:
      - {tap: Taiga, mana: R}
      - tap: Island
      - expect: {stack: 0, alice: {pool: RGU}}
      - {tap: Forest, by: bob}
      - expect: {bob: {pool: GG}}

  - name: Winter's Night adds for a snow land, and holds it for one untap step only
    cites: [106.12a, 502.3]
    given:
      alice: {battlefield: [Winter's Night, Snow-Covered Forest, Snow-Covered Island, Swamp], hand: [Twiddle]}
    steps:
      - tap: Snow-Covered Forest
      - tap: Snow-Covered Island
      - tap: Swamp
      - expect: {stack: 0, alice: {pool: GGUUB}}
      - {cast: Twiddle, targets: [Snow-Covered Island]}
      - resolve: all
      - expect: {objects: [{card: Snow-Covered Island, tapped: false}]}
      - goto: {turn: 3, step: main1}
      - expect: {objects: [{card: Snow-Covered Forest, tapped: true}, {card: Swamp, tapped: false}]}

  - name: Winter's Night holds the land in its new controller's untap step
    cites: [502.3]
    given:
      alice: {battlefield: [Winter's Night, Snow-Covered Forest, {card: Swamp, tapped: true}]}
    steps:
      - tap: Snow-Covered Forest
      - {give: Snow-Covered Forest, to: bob}
      - {give: Swamp, to: bob}
      - goto: {turn: 2, step: main1}
      - expect: {objects: [{card: Snow-Covered Forest, tapped: true}, {card: Swamp, tapped: false}]}
      - goto: {turn: 4, step: main1}
      - expect: {objects: [{card: Snow-Covered Forest, tapped: false}]}

  - name: Winter's Night gives way to a newer world, and goes with one that enters beside it
    cites: [704.5k]
    given:
      alice: {battlefield: [{card: Winter's Night, as: it}, Fervor], hand: [Concordant Crossroads]}
    steps: &gives-way-newer
      - {move: [Concordant Crossroads], to: battlefield}
      - expect: {objects: [{card: it, in: graveyard}]}
      - {move: [Concordant Crossroads], to: exile}
      - {move: [it, Concordant Crossroads], to: battlefield}
      - expect: {alice: {battlefield: [Fervor]}}

  - name: Hall of Gemstone gives way to a newer world, and goes with one that enters beside it
    cites: [704.5k]
    given:
      alice: {battlefield: [{card: Hall of Gemstone, as: it}, Fervor], hand: [Concordant Crossroads]}
    steps: *gives-way-newer

  - name: Glittering Frost is needed for {S} even where mana may be spent as any type
    cites: [107.4h, 609.4b]
    given:
      alice: {battlefield: ["Vizier of the Menagerie", Island, Forest], hand: [Icehide Golem, Glittering Frost], pool: GGG}
    steps: *needed-which-no

  - name: Sasaya, Orochi Ascendant // Sasaya's Essence pays for a spell with a mix of its mana
    cites: [106.12a, 601.2g]
    given:
      alice: {battlefield: ["Sasaya, Orochi Ascendant", 3 Gruul Turf], hand: [7 Plains, Leatherback Baloth]}
    steps:
      - activate: "Sasaya, Orochi Ascendant"
      - resolve: all
      - {cast: Leatherback Baloth, pay: [Gruul Turf]}
      - expect: {alice: {pool: R}}

  - name: Regal Behemoth does not crown a monarch twice
    cites: [725.3]
    given:
      alice: {hand: [2 Regal Behemoth], library: [2 Forest]}
    steps:
      - {move: [Regal Behemoth], to: battlefield}
      - resolve: all
      - {move: [{card: Regal Behemoth, in: hand}], to: battlefield}
      - resolve: all
      - goto: end
      - resolve: all
      - expect: {alice: {hand: 1}}

  - name: Extraplanar Lens adds once for either of two exiled names
    cites: [607.3, 106.12a]
    given:
      alice:
        battlefield: [Panharmonicon, {card: Forest, as: one}, {card: Island, as: two}, Forest, Island, Swamp]
        hand: [Extraplanar Lens]
    steps:
      - {move: [Extraplanar Lens], to: battlefield, answers: [{choose: one}, {choose: two}]}
      - resolve: all
      - tap: Forest
      - tap: Island
      - tap: Swamp
      - expect: {alice: {pool: GGUUB}}

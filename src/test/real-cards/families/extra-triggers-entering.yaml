suite: Extra triggers from entering
scenarios:
  - name: Panharmonicon repeats a creature's own trigger and a watcher's, but not an opponent's
    cites: [603.2d, 603.6a]
    given:
      alice: {battlefield: [Panharmonicon, Soul Warden], hand: [Elvish Visionary]}
      bob: {battlefield: [Soul's Attendant]}
    steps: &repeats-creature-own
      - {move: [Elvish Visionary], to: battlefield}
      - resolve: all
      - expect: {alice: {life: 22, hand: 2}, bob: {life: 21}}

  - name: Yarok, the Desecrated repeats a creature's own trigger and a watcher's, but not an opponent's
    cites: [603.2d, 603.6a]
    given:
      alice: {battlefield: ["Yarok, the Desecrated", Soul Warden], hand: [Elvish Visionary]}
      bob: {battlefield: [Soul's Attendant]}
    steps: *repeats-creature-own

  - name: Starfield Vocalist repeats a creature's own trigger and a watcher's, but not an opponent's
    cites: [603.2d, 603.6a]
    given:
      alice: {battlefield: [Starfield Vocalist, Soul Warden], hand: [Elvish Visionary]}
      bob: {battlefield: [Soul's Attendant]}
    steps: *repeats-creature-own

  - name: Virtue of Knowledge // Vantress Visions repeats a creature's own trigger and a watcher's, but not an opponent's
    cites: [603.2d, 603.6a]
    given:
      alice: {battlefield: [Virtue of Knowledge, Soul Warden], hand: [Elvish Visionary]}
      bob: {battlefield: [Soul's Attendant]}
    steps: *repeats-creature-own

  - name: Panharmonicon ignores a land and an enchantment, and counts an artifact
    cites: [603.2d]
    given:
      alice: {battlefield: [Panharmonicon, Altar of the Brood], hand: [Forest, Fervor, Sol Ring]}
    steps:
      - {move: [Forest, Fervor], to: battlefield}
      - resolve: all
      - expect: {bob: {graveyard: 2}}
      - {move: [Sol Ring], to: battlefield}
      - resolve: all
      - expect: {bob: {graveyard: 4}}

  - name: Yarok, the Desecrated counts a land and an enchantment entering, and nothing leaving
    cites: [603.2d]
    given:
      alice: {battlefield: ["Yarok, the Desecrated", Altar of the Brood, Blood Artist, Grizzly Bears], hand: [Forest, Fervor]}
    steps: &counts-land-enchantment
      - {move: [Forest, Fervor], to: battlefield}
      - resolve: all
      - expect: {bob: {graveyard: 4}}
      - {move: [Grizzly Bears], to: graveyard}
      - expect: {triggered: {Blood Artist: 1}}

  - name: Starfield Vocalist counts a land and an enchantment entering, and nothing leaving
    cites: [603.2d]
    given:
      alice: {battlefield: [Starfield Vocalist, Altar of the Brood, Blood Artist, Grizzly Bears], hand: [Forest, Fervor]}
    steps: *counts-land-enchantment

  - name: Virtue of Knowledge // Vantress Visions counts a land and an enchantment entering, and nothing leaving
    cites: [603.2d]
    given:
      alice: {battlefield: [Virtue of Knowledge, Altar of the Brood, Blood Artist, Grizzly Bears], hand: [Forest, Fervor]}
    steps: *counts-land-enchantment

  - name: Elesh Norn, Mother of Machines counts a land and an enchantment entering, and nothing leaving
    cites: [603.2d]
    given:
      alice:
        battlefield: ["Elesh Norn, Mother of Machines", Altar of the Brood, Blood Artist, Grizzly Bears]
        hand: [Forest, Fervor]
    steps: *counts-land-enchantment

  - name: Panharmonicon adds no counter and no choice to how a permanent enters
    cites: [603.2d, 614.1c, 614.12a]
    answering: strict
    given:
      alice: {battlefield: [Panharmonicon], hand: [Star Pupil, Diamond Knight, Lightning Bolt, Giant Growth], pool: RG}
    steps: &adds-no-counter
      - {move: [Star Pupil], to: battlefield}
      - {move: [Diamond Knight], to: battlefield, answers: [{choose: red}]}
      - {cast: Lightning Bolt, targets: [bob]}
      - resolve: all
      - {cast: Giant Growth, targets: [Star Pupil]}
      - resolve: all
      - expect: {objects: [{card: Star Pupil, counters: {+1/+1: 1}}, {card: Diamond Knight, counters: {+1/+1: 1}}]}

  - name: Yarok, the Desecrated adds no counter and no choice to how a permanent enters
    cites: [603.2d, 614.1c, 614.12a]
    answering: strict
    given:
      alice: {battlefield: ["Yarok, the Desecrated"], hand: [Star Pupil, Diamond Knight, Lightning Bolt, Giant Growth], pool: RG}
    steps: *adds-no-counter

  - name: Starfield Vocalist adds no counter and no choice to how a permanent enters
    cites: [603.2d, 614.1c, 614.12a]
    answering: strict
    given:
      alice: {battlefield: [Starfield Vocalist], hand: [Star Pupil, Diamond Knight, Lightning Bolt, Giant Growth], pool: RG}
    steps: *adds-no-counter

  - name: Virtue of Knowledge // Vantress Visions adds no counter and no choice to how a permanent enters
    cites: [603.2d, 614.1c, 614.12a]
    answering: strict
    given:
      alice: {battlefield: [Virtue of Knowledge], hand: [Star Pupil, Diamond Knight, Lightning Bolt, Giant Growth], pool: RG}
    steps: *adds-no-counter

  - name: Panharmonicon works when the creature enters for an opponent
    cites: [603.2d]
    given:
      alice: {battlefield: [Panharmonicon, Soul Warden]}
      bob: {hand: [Elvish Visionary]}
    steps: &works-when-creature
      - {move: [Elvish Visionary], to: battlefield}
      - resolve: all
      - expect: {alice: {life: 22}, bob: {hand: 1}}

  - name: Yarok, the Desecrated works when the creature enters for an opponent
    cites: [603.2d]
    given:
      alice: {battlefield: ["Yarok, the Desecrated", Soul Warden]}
      bob: {hand: [Elvish Visionary]}
    steps: *works-when-creature

  - name: Panharmonicon lets each instance have its own target and its own may
    cites: [603.2d, 603.3d, 603.5]
    given:
      alice: {battlefield: [Panharmonicon, Soul's Attendant], hand: [Aether Adept]}
      bob: {battlefield: [Grizzly Bears, Hill Giant, Ornithopter]}
    steps: &lets-each-instance
      - {move: [Aether Adept], to: battlefield, answers: [{choose: Grizzly Bears}, {choose: Hill Giant}]}
      - {resolve: all, answers: [{may: no}, {may: yes}]}
      - expect: {alice: {life: 21}, bob: {hand: [Grizzly Bears, Hill Giant], battlefield: [Ornithopter]}}

  - name: Yarok, the Desecrated lets each instance have its own target and its own may
    cites: [603.2d, 603.3d, 603.5]
    given:
      alice: {battlefield: ["Yarok, the Desecrated", Soul's Attendant], hand: [Aether Adept]}
      bob: {battlefield: [Grizzly Bears, Hill Giant, Ornithopter]}
    steps: *lets-each-instance

  - name: Starfield Vocalist lets each instance have its own target and its own may
    cites: [603.2d, 603.3d, 603.5]
    given:
      alice: {battlefield: [Starfield Vocalist, Soul's Attendant], hand: [Aether Adept]}
      bob: {battlefield: [Grizzly Bears, Hill Giant, Ornithopter]}
    steps: *lets-each-instance

  - name: Virtue of Knowledge // Vantress Visions lets each instance have its own target and its own may
    cites: [603.2d, 603.3d, 603.5]
    given:
      alice: {battlefield: [Virtue of Knowledge, Soul's Attendant], hand: [Aether Adept]}
      bob: {battlefield: [Grizzly Bears, Hill Giant, Ornithopter]}
    steps: *lets-each-instance

  - name: Naban, Dean of Iteration lets each instance have its own target and its own may
    cites: [603.2d, 603.3d, 603.5]
    given:
      alice: {battlefield: ["Naban, Dean of Iteration", Soul's Attendant], hand: [Aether Adept]}
      bob: {battlefield: [Grizzly Bears, Hill Giant, Ornithopter]}
    steps: *lets-each-instance

  - name: Panharmonicon adds one instance for each copy of it
    cites: [603.2d]
    given:
      alice:
        battlefield: [Mirror Gallery, 2 Panharmonicon, Impact Tremors]
        hand: [{card: Panharmonicon, as: it}, 2 Fugitive Wizard]
    steps: &adds-one-instance
      - {move: [Fugitive Wizard], to: battlefield}
      - expect: {stack: 3}
      - resolve: all
      - {move: [it], to: battlefield}
      - resolve: all
      - {move: [{card: Fugitive Wizard, in: hand}], to: battlefield}
      - expect: {stack: 4}

  - name: Yarok, the Desecrated adds one instance for each copy of it
    cites: [603.2d]
    given:
      alice:
        battlefield: [Mirror Gallery, {card: "Yarok, the Desecrated", count: 2}, Impact Tremors]
        hand: [{card: "Yarok, the Desecrated", as: it}, 2 Fugitive Wizard]
    steps: *adds-one-instance

  - name: Starfield Vocalist adds one instance for each copy of it
    cites: [603.2d]
    given:
      alice:
        battlefield: [Mirror Gallery, 2 Starfield Vocalist, Impact Tremors]
        hand: [{card: Starfield Vocalist, as: it}, 2 Fugitive Wizard]
    steps: *adds-one-instance

  - name: Virtue of Knowledge // Vantress Visions adds one instance for each copy of it
    cites: [603.2d]
    given:
      alice:
        battlefield: [Mirror Gallery, 2 Virtue of Knowledge, Impact Tremors]
        hand: [{card: Virtue of Knowledge, as: it}, 2 Fugitive Wizard]
    steps: *adds-one-instance

  - name: Naban, Dean of Iteration adds one instance for each copy of it
    cites: [603.2d]
    given:
      alice:
        battlefield: [Mirror Gallery, {card: "Naban, Dean of Iteration", count: 2}, Impact Tremors]
        hand: [{card: "Naban, Dean of Iteration", as: it}, 2 Fugitive Wizard]
    steps: *adds-one-instance

  - name: Panharmonicon counts for itself and for what enters with it
    cites: [603.2d, 603.6a]
    given:
      alice: {battlefield: [Altar of the Brood], hand: [{card: Panharmonicon, as: it}, Fugitive Wizard]}
    steps: &counts-itself-what
      - {move: [it, Fugitive Wizard], to: battlefield}
      - resolve: all
      - expect: {bob: {graveyard: 4}}

  - name: Yarok, the Desecrated counts for itself and for what enters with it
    cites: [603.2d, 603.6a]
    given:
      alice: {battlefield: [Altar of the Brood], hand: [{card: "Yarok, the Desecrated", as: it}, Fugitive Wizard]}
    steps: *counts-itself-what

  - name: Starfield Vocalist counts for itself and for what enters with it
    cites: [603.2d, 603.6a]
    given:
      alice: {battlefield: [Altar of the Brood], hand: [{card: Starfield Vocalist, as: it}, Fugitive Wizard]}
    steps: *counts-itself-what

  - name: Virtue of Knowledge // Vantress Visions counts for itself and for what enters with it
    cites: [603.2d, 603.6a]
    given:
      alice: {battlefield: [Altar of the Brood], hand: [{card: Virtue of Knowledge, as: it}, Fugitive Wizard]}
    steps: *counts-itself-what

  - name: Naban, Dean of Iteration counts for itself and for what enters with it
    cites: [603.2d, 603.6a]
    given:
      alice: {battlefield: [Altar of the Brood], hand: [{card: "Naban, Dean of Iteration", as: it}, Fugitive Wizard]}
    steps: *counts-itself-what

  - name: Panharmonicon links both exiled cards to the ability that returns them
    cites: [603.2d, 607.3]
    given:
      alice: {battlefield: [Panharmonicon], hand: [Faceless Butcher]}
      bob: {battlefield: [Grizzly Bears, Hill Giant, Ornithopter]}
    steps: &links-both-exiled
      - {move: [Faceless Butcher], to: battlefield, answers: [{choose: Grizzly Bears}, {choose: Hill Giant}]}
      - resolve: all
      - expect: {bob: {exile: [Grizzly Bears, Hill Giant]}}
      - {move: [Faceless Butcher], to: graveyard}
      - resolve: all
      - expect: {bob: {exile: 0, battlefield: [Grizzly Bears, Hill Giant, Ornithopter]}}

  - name: Yarok, the Desecrated links both exiled cards to the ability that returns them
    cites: [603.2d, 607.3]
    given:
      alice: {battlefield: ["Yarok, the Desecrated"], hand: [Faceless Butcher]}
      bob: {battlefield: [Grizzly Bears, Hill Giant, Ornithopter]}
    steps: *links-both-exiled

  - name: Panharmonicon lets Isochron Scepter copy and cast both cards it exiled
    cites: [603.2d, 607.3, 707.12]
    given:
      alice: {battlefield: [Panharmonicon], hand: [Isochron Scepter, Lightning Bolt, Shock, Opt], pool: CC}
    steps: &lets-isochron-scepter
      - {move: [Isochron Scepter], to: battlefield}
      - {resolve: all, answers: [{choose: Lightning Bolt}, {choose: Shock}]}
      - activate: Isochron Scepter
      - {resolve: all, answers: [{cast: Lightning Bolt, targets: [bob]}, {cast: Shock, targets: [bob]}]}
      - expect: {bob: {life: 15}, alice: {exile: [Lightning Bolt, Shock], hand: [Opt]}}

  - name: Yarok, the Desecrated lets Isochron Scepter copy and cast both cards it exiled
    cites: [603.2d, 607.3, 707.12]
    given:
      alice: {battlefield: ["Yarok, the Desecrated"], hand: [Isochron Scepter, Lightning Bolt, Shock, Opt], pool: CC}
    steps: *lets-isochron-scepter

  - name: Naban, Dean of Iteration repeats what a Wizard of ours causes, but not a Bear or another player's Wizard
    cites: [603.2d]
    given:
      alice: {battlefield: ["Naban, Dean of Iteration", Soul Warden], hand: [Elite Guardmage, Grizzly Bears]}
      bob: {hand: [Fugitive Wizard]}
    steps:
      - {move: [Elite Guardmage], to: battlefield}
      - resolve: all
      - expect: {triggered: {Soul Warden: 2, Elite Guardmage: 2}}
      - {move: [Grizzly Bears, Fugitive Wizard], to: battlefield}
      - expect: {triggered: {Soul Warden: 4}}

  - name: Naban, Dean of Iteration sees a creature that Xenograft makes a Wizard, and leaves its way of entering alone
    cites: [603.2d, 603.6b, 614.1c]
    answering: strict
    given:
      alice: {battlefield: ["Naban, Dean of Iteration", Xenograft, Soul Warden], hand: [Diamond Knight, Star Pupil]}
      answers: [{choose: Wizard}]
    steps:
      - {move: [Diamond Knight], to: battlefield, answers: [{choose: red}]}
      - resolve: all
      - expect: {alice: {life: 22}}
      - {move: [Star Pupil], to: battlefield}
      - resolve: all
      - expect: {objects: [{card: Star Pupil, counters: {+1/+1: 1}}]}

  - name: Naban, Dean of Iteration links both exiled cards to the ability that returns them
    cites: [603.2d, 607.3]
    given:
      alice: {battlefield: ["Naban, Dean of Iteration", Xenograft], hand: [Faceless Butcher]}
      bob: {battlefield: [Grizzly Bears, Hill Giant, Ornithopter]}
      answers: [{choose: Wizard}]
    steps: *links-both-exiled

  - name: Naban, Dean of Iteration lets an animated Isochron Scepter cast both cards it exiled
    cites: [603.2d, 607.3, 707.12]
    given:
      alice:
        battlefield: ["Naban, Dean of Iteration", Xenograft, March of the Machines, Fervor]
        hand: [Isochron Scepter, Lightning Bolt, Shock, Opt]
        pool: CC
      answers: [{choose: Wizard}]
    steps: *lets-isochron-scepter

  - name: Virtue of Knowledge // Vantress Visions as an Adventure copies an ability with the same source, and is later cast from exile
    cites: [707.10b, 715.3d]
    given:
      alice:
        battlefield: [Vampire Nighthawk, Prodigal Pyromancer, {card: Basilisk Collar, attached-to: Prodigal Pyromancer}]
        hand: [Virtue of Knowledge]
        pool: UUUUUUU
    steps:
      - {activate: Prodigal Pyromancer, targets: [bob]}
      - {cast: Virtue of Knowledge, face: Vantress Visions, targets: [{ability-of: Prodigal Pyromancer}]}
      - {resolve: all, answers: [{may: no}]}
      - expect: {alice: {life: 22, exile: 1}, bob: {life: 18}}
      - cannot: {cast: Virtue of Knowledge, face: Vantress Visions}
      - {cast: Virtue of Knowledge, face: Virtue of Knowledge}
      - resolve: all
      - expect: {objects: [{card: Virtue of Knowledge}]}

  - name: Virtue of Knowledge // Vantress Visions as an Adventure copies the mode too
    cites: [707.10, 700.2g]
    given:
      alice: {battlefield: [Retreat to Kazandu, Grizzly Bears], hand: [Virtue of Knowledge, Forest], pool: UU}
    steps:
      - {play: Forest, answers: [{mode: 2}]}
      - {cast: Virtue of Knowledge, face: Vantress Visions, targets: [{ability-of: Retreat to Kazandu}]}
      - resolve: all
      - expect: {alice: {life: 24}, objects: [{card: Grizzly Bears, pt: 2/2}]}

  - name: Ancient Greenwarden repeats what a land's entering causes, but not what playing it does
    cites: [603.2d, 305.1]
    given:
      alice: {battlefield: [Ancient Greenwarden, Soul Warden, City of Traitors], hand: [Dryad Arbor, Grizzly Bears]}
    steps:
      - play: Dryad Arbor
      - resolve: all
      - expect: {triggered: {Soul Warden: 2, City of Traitors: 1}}
      - {move: [Grizzly Bears], to: battlefield}
      - expect: {triggered: {Soul Warden: 3}}

  - name: Ancient Greenwarden has modes chosen for each instance, and adds no counters to a land
    cites: [603.2d, 603.3c, 614.1c]
    given:
      alice: {battlefield: [Ancient Greenwarden, Retreat to Kazandu], hand: [Vivid Crag]}
    steps:
      - {play: Vivid Crag, answers: [{mode: 1}, {mode: 2}]}
      - resolve: all
      - expect: {alice: {life: 22}, objects: [{card: Ancient Greenwarden, pt: 6/8}, {card: Vivid Crag, counters: {charge: 2}}]}

  - name: Ancient Greenwarden counts its own entering when Ashaya makes it a land
    cites: [603.2d, 603.6a]
    given:
      alice:
        battlefield: [Ancient Greenwarden, "Ashaya, Soul of the Wild", Soul Warden]
        hand: [{card: Ancient Greenwarden, as: it}]
    steps:
      - {move: [it], to: battlefield}
      - expect: {triggered: {Soul Warden: 3}}

  - name: Gandalf the White repeats what an artifact or a legend causes, coming or going, but not a Bear
    cites: [603.2d, 603.10a]
    given:
      alice:
        battlefield: [Gandalf the White, Soul Warden, Blood Artist]
        hand: [Ornithopter, Grizzly Bears, "Isamaru, Hound of Konda"]
    steps:
      - {move: [Ornithopter, Grizzly Bears, "Isamaru, Hound of Konda"], to: battlefield}
      - resolve: all
      - expect: {triggered: {Soul Warden: 5}}
      - {move: [Ornithopter, Grizzly Bears, "Isamaru, Hound of Konda"], to: graveyard}
      - expect: {triggered: {Blood Artist: 5}}

  - name: Traveling Chocobo counts our lands and Birds, but not a Bear or another player's Bird
    cites: [603.2d]
    given:
      alice: {battlefield: [Traveling Chocobo, Soul Warden], hand: [Dryad Arbor, Storm Crow, Grizzly Bears]}
      bob: {hand: [Birds of Paradise]}
    steps:
      - {move: [Dryad Arbor], to: battlefield}
      - resolve: all
      - expect: {alice: {life: 22}}
      - {move: [Storm Crow], to: battlefield}
      - resolve: all
      - expect: {alice: {life: 24}}
      - {move: [Grizzly Bears, Birds of Paradise], to: battlefield}
      - resolve: all
      - expect: {alice: {life: 26}}

  - name: Panharmonicon repeats what a creature card's leaving the graveyard causes only if it enters
    cites: [603.2d, 603.10a]
    given:
      alice: {battlefield: [Panharmonicon, Desecrated Tomb], graveyard: [Grizzly Bears, Hill Giant]}
    steps:
      - {move: [Grizzly Bears], to: battlefield}
      - resolve: all
      - expect: {triggered: {Desecrated Tomb: 2}}
      - {move: [Hill Giant], to: exile}
      - expect: {triggered: {Desecrated Tomb: 3}}

suite: Playing cards by an effect
cards:
  - {name: Impulse Fire, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Exile the top two cards of your library. Until the end of your next turn, you may play those cards."}
  - {name: Free Hand, mana_cost: "{0}", type_line: Instant, oracle_text: You may cast a creature spell with mana value 3 or less from your hand without paying its mana cost.}
  - {name: Hush Now, mana_cost: "{0}", type_line: Instant, oracle_text: Your opponents can't cast spells this turn.}
scenarios:
  - name: a permission lasts as long as it says
    cites: [601.3, 611.2a]
    given: {alice: {hand: [Impulse Fire], library: [Forest, Ornithopter, 5 Island]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cast: Impulse Fire
      - resolve: all
      - play: Forest
      - goto: {turn: 3, step: main1}
      - can: {cast: Ornithopter}
      - goto: {turn: 5, step: main1}
      - cannot: {cast: Ornithopter}

  - name: a spell is cast during a resolution, whatever the time
    cites: [608.2g]
    start: {step: upkeep}
    given: {alice: {hand: [Free Hand, Hill Giant, Grizzly Bears]}, bob: {battlefield: [Gray Ogre]}}
    steps:
      - cast: Free Hand
      - resolve: all
      - expect: {alice: {battlefield: [Grizzly Bears], hand: [Hill Giant]}}

  - name: a prohibition lasts for the turn
    cites: [101.2]
    given: {alice: {hand: [Hush Now, Ornithopter]}, bob: {battlefield: [Mountain], hand: [Shock]}}
    steps:
      - cast: Hush Now
      - resolve: all
      - cannot: {cast: Shock, by: bob}
      - can: {cast: Ornithopter}
      - goto: upkeep
      - can: {cast: Shock}

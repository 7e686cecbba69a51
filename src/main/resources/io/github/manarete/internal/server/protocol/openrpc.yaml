# What rpc.discover returns. The server takes the names and the order of parameters from here, and fills in the agents.
openrpc: 1.3.2
info:
  title: Manarete
  version: 1.0.0
  description: >-
    Plays games of Magic: The Gathering. Later versions add methods, parameters and properties, and keep those that are here.
    Limits: a message has at most 32 MB and 1,000,000 tokens, nested 50 deep, and a batch 1,000 requests. At most 1,000 games
    are open, each with its last 1,000 moves and checkpoints. Opponents give at most 20,000 answers in one request.
methods:
  - name: rpc.discover
    summary: This document.
    params: []
    result: {name: document, schema: {type: object}}
  - name: game.new
    summary: Starts a game from decks or from a position, and plays on until the client is asked.
    params:
      - name: decks
        description: In turn order. Their players get the ids 1, 2 and so on.
        schema: {type: array, minItems: 2, maxItems: 6, items: {$ref: "#/components/schemas/Deck"}}
      - {name: position, description: In place of decks., schema: {$ref: "#/components/schemas/Position"}}
      - &seed {name: seed, description: The same seed gives the same result., schema: {type: integer, default: 0}}
      - name: first
        description: With decks, the player who takes the first turn. Otherwise a random player chooses who does.
        schema: {type: integer, minimum: 1, maximum: 6}
      - &opponents
        name: opponents
        description: The built-in agents that play, by the ids of their players. The client answers for the others.
        schema: {type: object, additionalProperties: {$ref: "#/components/schemas/Agent"}}
      - &autoPass
        name: autoPass
        description: When the client's players pass without being asked. Give one word for all, or words by their ids.
        schema:
          oneOf:
            - {$ref: "#/components/schemas/AutoPass"}
            - {type: object, additionalProperties: {$ref: "#/components/schemas/AutoPass"}}
    result: &status {name: status, schema: {$ref: "#/components/schemas/Status"}}
    errors: [&failure {$ref: "#/components/errors/GameFailure"}, &limit {$ref: "#/components/errors/Limit"}]
  - name: game.status
    summary: The pending question, or the winner.
    params: [&game {name: game, description: The id of an open game., required: true, schema: &int {type: integer}}]
    result: *status
  - name: game.answer
    summary: Answers the pending question, and plays on until the client is asked again. That is one move.
    params:
      - *game
      - &answer {name: answer, required: true, schema: {$ref: "#/components/schemas/Answer"}}
      - {name: move, description: The request fails unless this is the number of the last move., schema: *int}
    result: *status
    errors: [&refused {$ref: "#/components/errors/Refused"}, *failure]
  - name: game.legalAnswers
    summary: Legal answers to a question of any shape, the smallest first; all of them if there are few enough.
    params:
      - *game
      - {name: most, schema: {type: integer, minimum: 1, maximum: 10000, default: 1000}}
      - name: manaAbilities
        description: Whether a player with priority is offered these too. Paying a cost needs none of them.
        schema: {type: boolean, default: false}
    result: {name: answers, schema: {type: array, items: &label {$ref: "#/components/schemas/Label"}}}
    errors: [*refused]
  - name: game.isLegal
    summary: Whether an answer is legal, and leaves a way to finish the action that it is part of.
    params: [*game, *answer]
    result: {name: legal, schema: &bool {type: boolean}}
    errors: [*refused]
  - name: game.picksAfter
    summary: The options that may be picked after these, to build a large answer one pick at a time.
    params: [*game, {name: picked, description: Ids of options., schema: &strings {type: array, items: &string {type: string}}}]
    result:
      name: stage
      schema:
        type: object
        required: [more, enough]
        properties:
          more: *strings
          enough: {type: boolean, description: Whether the picks so far are a legal answer.}
    errors: [*refused]
  - name: game.suggest
    summary: The answer that a built-in agent would give. The game does not change.
    params: [*game, {name: agent, required: true, schema: {$ref: "#/components/schemas/Agent"}}, *seed]
    result: {name: answer, schema: *label}
    errors: [*refused]
  - name: game.view
    summary: What one player may know.
    params:
      - *game
      - &player {name: player, description: "A player's id, or 0 for a spectator.", required: true, schema: *int}
    result: &view {name: view, schema: {$ref: "#/components/schemas/View"}}
  - name: game.board
    summary: The whole game, with nothing hidden.
    params: [*game]
    result: *view
  - name: game.events
    summary: What has happened, as one player saw it.
    params:
      - *game
      - *player
      - &from {name: from, description: The first move to tell of. By default only the last is told., schema: *int}
    result: {name: events, schema: {type: array, items: &event {$ref: "#/components/schemas/Event"}}}
  - name: game.explain
    summary: What has happened and why, with rule numbers and nothing hidden.
    params: [*game, *from]
    result: {name: explanations, schema: &explanations {type: array, items: {$ref: "#/components/schemas/Explanation"}}}
  - name: game.configure
    summary: Replaces the opponents or automatic passing, whichever is given, and plays on until the client is asked.
    params: [*game, *opponents, *autoPass]
    result: *status
    errors: [*failure]
  - name: game.undo
    summary: Takes back the last move, with what the opponents did in it.
    params: [*game]
    result: *status
  - name: game.redo
    summary: Puts back the move that was last undone, unless another was made since.
    params: [*game]
    result: *status
  - name: game.checkpoint
    summary: Marks the game as it is, to go back to.
    params: [*game]
    result: {name: checkpoint, schema: *int}
  - name: game.restore
    summary: Goes back to a checkpoint, with nothing to undo.
    params: [*game, {name: checkpoint, required: true, schema: *int}]
    result: *status
  - name: game.fork
    summary: Opens an exact copy, with the same opponents, moves and checkpoints.
    params: [*game]
    result: *status
    errors: [*limit]
  - name: game.forkFor
    summary: Opens a game that the player could not tell from this one, with the cards that they have not seen dealt afresh.
    params: [*game, *player, *seed, *opponents, *autoPass]
    result: *status
    errors: [*failure, *limit]
  - name: game.save
    summary: The text of a saved game, hidden cards and all. It has no opponents, automatic passing or earlier moves.
    params: [*game]
    result: {name: saved, schema: *string}
  - name: game.load
    summary: Opens a saved game. The seed is that of its opponents.
    params: [{name: saved, required: true, schema: *string}, *seed, *opponents, *autoPass]
    result: *status
    errors: [*failure, *limit]
  - name: game.digest
    summary: Sixteen hexadecimal digits that tell positions apart, hidden cards included.
    params: [*game]
    result: {name: digest, schema: *string}
  - name: game.list
    summary: The ids of the open games.
    params: []
    result: {name: games, schema: &ints {type: array, items: *int}}
  - name: game.close
    summary: Frees a game. Its id is not used again.
    params: [*game]
    result: {name: closed, schema: *bool}
  - name: cards.get
    summary: A card that can be played, by its name or that of a face.
    params: [{name: name, required: true, schema: *string}]
    result: {name: card, schema: {$ref: "#/components/schemas/Card"}}
  - name: cards.search
    summary: The names of the cards that have this text in them, playable or not. Those that begin with it come first.
    params:
      - {name: text, required: true, schema: *string}
      - {name: most, schema: {type: integer, minimum: 1, maximum: 1000, default: 20}}
    result: {name: names, schema: *strings}
components:
  errors:
    Refused: {code: -32001, message: "The rules do not allow the answer, or the game is over. See data.refusals."}
    GameFailure: {code: -32002, message: "A rule failed, or the game went past a limit of the engine."}
    Limit: {code: -32003, message: Too many games are open.}
  schemas:
    Agent: {type: string, description: A built-in player.}
    AutoPass:
      type: string
      enum: [never, discreet, always]
      default: never
      description: >-
        With "always", a player passes whenever nothing else is legal, so the others can tell from a stop that there is
        something. With "discreet", only if they also know no hidden card, which gives nothing away.
    Deck:
      description: The text of a deck list, such as "20 Mountain\n40 Lightning Bolt"; or that with its player's name.
      oneOf:
        - *string
        - {type: object, required: [list], properties: {player: {type: string, maxLength: 100}, list: *string}}
    Position:
      type: object
      description: These keys of a scenario, without "answers", "opening-hand" and "paired-with".
      properties:
        players: {type: array, items: *string, default: [alice, bob]}
        start: {type: object, description: 'Such as {"turn": 3, "step": "main1", "active": "bob"}.'}
        given: {type: object, description: 'Such as {"alice": {"life": 5, "battlefield": ["2 Mountain"]}}.'}
    Answer:
      oneOf:
        - {type: string, description: 'The id of an action, an option or a listed answer; or "name:" and a card''s name.'}
        - {type: array, items: *string, description: "The ids of the options that are picked, or of mana abilities that pay."}
        - {type: integer, description: A number.}
        - {type: object, additionalProperties: *int, description: The shares of a division by the ids of its options.}
    Label: {type: object, required: [id, text], properties: {id: *string, text: *string}}
    Status:
      type: object
      required: [game, move, over, winner, question]
      properties:
        game: *int
        move: {type: integer, description: The number of the last move. Opening the game is move 0.}
        over: *bool
        winner: {type: [integer, "null"], description: Null while the game goes on; 0 after a draw.}
        question: {oneOf: [{$ref: "#/components/schemas/Question"}, {type: "null"}]}
        done: {type: boolean, description: Whether there was a move to undo or redo.}
    Question:
      type: object
      description: It tells only what its decider may know.
      required: [id, text, kind, shape, player, decider, min, max, announcing, namesCard, options, actions]
      properties:
        id: {type: string, description: What is asked and by which object. A question that comes again has the same id.}
        text: *string
        kind:
          type: string
          description: Later versions may add kinds, but each has one of the shapes.
          examples: [priority, pay, way, optional-cost, x, phyrexian-life, modes, targets, choose, card-order, may, cast, face,
            number, divide, stack-order, replacement, mana, attackers, blockers]
        shape: {type: string, enum: [action, payment, subset, order, number, division]}
        player: {type: integer, description: Whose choice it is.}
        decider: {type: integer, description: "Who makes it: that player, or whoever controls them."}
        source: &reference {$ref: "#/components/schemas/Reference"}
        min: {type: integer, description: "The fewest picks, the lowest number, or the amount to divide."}
        max: {type: integer, description: "The most picks, the highest number, or the amount to divide."}
        announcing: {type: boolean, description: Whether it is part of casting a spell or activating an ability.}
        namesCard: {type: boolean, description: Whether any card's name may be given in place of an option.}
        options: &options {type: array, items: {$ref: "#/components/schemas/Option"}}
        actions:
          type: array
          description: The legal actions with passing first, or the automatic payment. Empty for the other shapes.
          items: {$ref: "#/components/schemas/Option"}
        suggestion: {type: string, description: "The id of the usual answer, if there is one."}
    Option:
      type: object
      required: [id, text]
      properties:
        id: *string
        text: *string
        entity: {type: integer, description: The player or object that it is about.}
        at: {type: integer, description: What that creature would attack or block.}
        least: {type: integer, description: The smallest share that it may get.}
    Reference:
      type: object
      description: A player, or an object with its zone. A card that is out of sight has the id 0, and no name unless it is known.
      required: [id, name]
      properties:
        id: *int
        name: *string
        zone: {type: string, enum: [library, hand, battlefield, graveyard, stack, exile, command, nowhere, sideboard]}
        controller: *int
    View:
      type: object
      required: [turn, active, step, waitingFor, players, battlefield, phasedOut, stack, effects]
      properties:
        viewer: {type: integer, description: "A player's id, or 0 for a spectator. The whole board has none."}
        turn: {type: integer, description: 0 before the first turn.}
        active: *int
        step:
          type: string
          enum: [untap, upkeep, draw, main1, begin-combat, attackers, blockers, first-strike-damage, damage, end-combat, main2, end,
            cleanup]
        waitingFor: {type: integer, description: The player who must answer; 0 once the game is over.}
        winner: {type: integer, description: Only once the game is over; 0 after a draw.}
        monarch: *int
        initiative: *int
        daylight: {type: string, enum: [day, night]}
        players: {type: array, items: {$ref: "#/components/schemas/Player"}}
        battlefield: &objects {type: array, items: &object {$ref: "#/components/schemas/Object"}}
        phasedOut: *objects
        stack: {type: array, description: The last is on top., items: {$ref: "#/components/schemas/StackObject"}}
        effects:
          type: array
          description: What spells and abilities have left in force.
          items:
            type: object
            required: [source, controller, until]
            properties: {source: *reference, controller: *int, until: *string}
        earlierChoices:
          type: array
          description: What others have just picked in a choice that the viewer is now making too.
          items: {type: object, required: [player, picked], properties: {player: *int, picked: *options}}
    Player:
      type: object
      description: The lists of hidden zones hold only the cards that the viewer knows.
      required: [id, name, life, lost, landsPlayed, pool, handSize, librarySize, sideboardSize, hand, graveyard, exile, command,
        sideboard, library]
      properties:
        id: *int
        name: *string
        life: *int
        lost: *bool
        landsPlayed: *int
        pool: &mana {type: string, pattern: "^[WUBRGC]*$"}
        handSize: *int
        librarySize: *int
        sideboardSize: *int
        hand: *objects
        graveyard: *objects
        exile: *objects
        command: *objects
        sideboard: *objects
        library: *objects
        counters: &counts {type: object, additionalProperties: *int}
        designations: *counts
        chosen: &chosen {type: object, description: 'Such as {"color": "red"}.', additionalProperties: *string}
        commanderDamage:
          type: array
          items: {type: object, required: [amount], properties: {amount: *int, commander: *reference}}
        temptations: {type: integer, description: How often the Ring has tempted them.}
        ringBearer: *int
        room: {type: string, description: Where their venture marker is.}
    Object:
      type: object
      description: An object as it is now. An optional property that is false, 0 or empty is left out, but for power and toughness.
      required: [id, kind, card, owner, controller, manaValue, name, manaCost, typeLine, colors, types, abilities]
      properties:
        id: {type: integer, description: It changes when the object changes zone.}
        kind: {type: string, enum: [card, token, copy, emblem, ability, dungeon]}
        card: {type: string, description: The name of the card itself; empty if the viewer may not look at it.}
        owner: *int
        controller: *int
        manaValue: *int
        name: *string
        manaCost: *string
        typeLine: *string
        colors: &colors {type: array, items: {type: string, enum: [white, blue, black, red, green]}}
        types: *strings
        abilities: &abilities
          type: array
          description: In the places that the ids of actions give.
          items: {type: object, required: [text], properties: {text: *string, keyword: *string, activated: *bool, mana: *bool}}
        power: &size {type: integer, description: Only for a creature.}
        toughness: *size
        loyalty: &printed {type: integer, description: What it enters with. See its counters.}
        defense: *printed
        faceDown: *bool
        commander: *bool
        timesCast: {type: integer, description: How often this commander was cast from the command zone.}
        position: {type: integer, description: "In a library, its place from the top, which is 0. Always given there."}
        counters: *counts
        designations: *counts
        chosen: *chosen
        tapped: *bool
        sick: {type: boolean, description: Whether it came under its controller's control since their last turn began.}
        damage: *int
        attachedTo: *int
        attacking: {type: integer, description: The player or permanent that it attacks.}
        blocked: *bool
        blocking: *ints
        protector: *int
        couldProduce: *mana
    StackObject:
      type: object
      required: [id, kind, controller, text, source, modes, targets]
      properties:
        id: *int
        kind: {type: string, enum: [spell, activated, triggered]}
        controller: *int
        text: *string
        source: *reference
        spell: *object
        modes: *ints
        targets: *ints
        shares: {type: array, items: *int, description: What is divided among its targets.}
        x: *int
    Event:
      type: object
      required: [kind, text, player, amount, details]
      properties:
        kind: {type: string, description: As in the reference of events., examples: [Damage, ZoneChange, Cast]}
        text: *string
        player: {type: integer, description: The player that it is about.}
        amount: {type: integer, description: "How much or how many, where that has a meaning; otherwise 0."}
        object: *reference
        details:
          type: object
          description: Its other components, by their names in the reference.
          additionalProperties:
            anyOf:
              - {type: [integer, string, boolean]}
              - *reference
              - {type: array, items: {anyOf: [*reference, *event]}}
    Explanation:
      type: object
      required: [text, ruleNumbers, ruleNames, reasons]
      properties:
        text: *string
        ruleNumbers: *strings
        ruleNames: *strings
        event: *event
        reasons: *explanations
    Card:
      type: object
      required: [name, layout, faces]
      properties:
        name: *string
        layout: *string
        faces:
          type: array
          items:
            type: object
            required: [name, manaCost, typeLine, colors, types, abilities]
            properties: {name: *string, manaCost: *string, typeLine: *string, colors: *colors, types: *strings,
              abilities: *abilities, power: *size, toughness: *size, loyalty: *int, defense: *int}

package io.github.manarete.internal.host.kie;

import io.github.manarete.fact.Ability;
import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Action;
import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.Card;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.Cards;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.Fact;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.GameOver;
import io.github.manarete.fact.GameSeed;
import io.github.manarete.fact.HostRequest;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Position;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.Refusal;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.attempt.StateBasedCheck;
import io.github.manarete.internal.cards.catalogue.Catalogue;
import io.github.manarete.internal.cards.catalogue.UnplayableCardException;
import io.github.manarete.internal.drools.consult.RuleSession;
import io.github.manarete.internal.drools.rulebase.HostRules;
import io.github.manarete.internal.files.CardNames;
import io.github.manarete.internal.game.choices.Conceding;
import io.github.manarete.internal.game.choices.DeadEnds;
import io.github.manarete.internal.game.engine.Batch;
import io.github.manarete.internal.game.engine.CardReference;
import io.github.manarete.internal.game.engine.Driver;
import io.github.manarete.internal.game.engine.GameControls;
import io.github.manarete.internal.game.engine.IllegalAnswerException;
import io.github.manarete.internal.game.engine.Progress;
import io.github.manarete.internal.game.engine.Snapshot;
import io.github.manarete.internal.game.referee.Definitions;
import io.github.manarete.internal.game.turn.Priority;
import io.github.manarete.internal.game.turn.SetUp;
import io.github.manarete.internal.host.rulebook.DungeonRules;
import io.github.manarete.internal.host.rulebook.GameSession;
import io.github.manarete.internal.host.rulebook.GlossaryRules;
import io.github.manarete.internal.host.rulebook.Rulebook;
import io.github.manarete.internal.model.state.Glossary;
import io.github.manarete.internal.model.state.Rewriter;
import io.github.manarete.internal.model.state.State;
import io.github.manarete.internal.model.state.States;
import io.github.manarete.internal.model.state.TermDefinition;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.KieRuntime;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.ObjectFilter;
import org.kie.api.runtime.rule.FactHandle;

/** The control fact of a plain KIE session, which the rules of {@code driver.drl} match and call. */
public final class HostedGame {
    /** The key under which a session's environment has the cards of the engine that made it. */
    private static final String CATALOGUE = Catalogue.class.getName();

    private final KieSession session;
    private final HostRules rules;
    private final HostChanges changes;
    private final @Nullable Catalogue catalogue;
    private final Map<String, CardDefinition> cards = new HashMap<>();
    private final QueryFacts results;
    private Driver driver;
    private OwnGame own = OwnGame.NEW;

    /** Null while the host keeps its own game. */
    private @Nullable StartingRules wholeGame;

    private HostedGame(KieSession session) {
        this.session = session;
        this.rules = new HostRules(session.getKieBase());
        this.changes = new HostChanges(session);
        this.catalogue = (Catalogue) session.getEnvironment().get(CATALOGUE);
        this.results = new QueryFacts(session);
        this.driver = new Driver(new RuleSession(rules, session), Glossary.EMPTY);
    }

    /** A plain session that knows a rulebook's card data too. */
    public static KieSession newSession(Rulebook rulebook) {
        KieSession session = rulebook.rules().kieBase().newKieSession();
        session.getEnvironment().set(CATALOGUE, rulebook.catalogue());
        return session;
    }

    /** A session that KIE made has no card data, and keeps no secrets from its host. */
    private CardReference knownCards(Board board) {
        if (catalogue != null) {
            return catalogue;
        }
        Stream<CardDefinition> inGame = Stream.concat(
                        board.all(GameObject.class).stream(), board.in(Zone.LIBRARY).stream())
                .map(GameObject::card)
                .filter(card -> card.kind() == Card.Kind.CARD)
                .map(Card::definition);
        return CardReference.of(
                Stream.concat(inGame, new TreeMap<>(cards).values().stream()).toList());
    }

    public static void boot(KieRuntime runtime) {
        HostedGame game = new HostedGame((KieSession) runtime);
        game.changes.whilePlaying(game::listCards);
        game.session.insert(game);
        game.changes.listen();
    }

    private void listCards() {
        Map<Boolean, List<CardDefinition>> byBuiltIn = Map.of(true, new ArrayList<>(), false, new ArrayList<>());
        GlossaryRules keywords = new GlossaryRules();
        DungeonRules dungeons = new DungeonRules();
        GameSession.setGlobals(session, driver, new Definitions() {
            @Override
            public void card(CardDefinition card) {
                Objects.requireNonNull(byBuiltIn.get(driver.rules().rule().builtIn()))
                        .add(card);
            }

            @Override
            public void keyword(String name, List<AbilityDefinition> abilities) {
                keywords.define(name, abilities, driver.rules().rule());
            }

            @Override
            public void term(TermDefinition term) {
                keywords.define(term, driver.rules().rule());
            }

            @Override
            public void keywordCounter(String keyword) {
                keywords.defineCounter(keyword, driver.rules().rule());
            }

            @Override
            public void dungeon(CardDefinition dungeon) {
                dungeons.define(dungeon, driver.rules().rule());
            }
        });
        driver.consult(AgendaGroup.CARDS, List.of(new Cards()));
        driver = driverIn(session, keywords.glossary(notice -> {}).withDungeons(dungeons.inForce(notice -> {})));
        for (CardDefinition card : Stream.of(true, false)
                .map(byBuiltIn::get)
                .flatMap(List::stream)
                .map(driver.glossary()::resolve)
                .toList()) {
            cards.put(CardNames.normalize(card.name()), card);
            card.faces().forEach(face -> cards.putIfAbsent(CardNames.normalize(face.name()), card));
        }
    }

    private Driver driverIn(KieSession where, Glossary glossary) {
        Driver made = new Driver(new RuleSession(rules, where), glossary);
        made.referTo(() -> knownCards(made));
        made.rules()
                .filter(match -> (wholeGame == null || wholeGame.has(match.getRule()))
                        && changes.filter().accept(match));
        GameSession.setGlobals(where, made, Definitions.IGNORED);
        return made;
    }

    /** Works on a game in a session of its own, which has the host's own globals and facts for the host's rules. */
    private <T> T inCopy(Snapshot snapshot, Function<GameControls, T> work) {
        KieSession other = session.getKieBase().newKieSession();
        try {
            other.getGlobals().setDelegate(session.getGlobals());
            Driver copy = driverIn(other, driver.glossary());
            session.getObjects(HostedGame::isHostsOwn).forEach(other::insert);
            copy.restore(snapshot);
            return work.apply(copy);
        } finally {
            other.dispose();
        }
    }

    private static boolean isHostsOwn(Object fact) {
        return !HostChanges.isOfTheGame(fact)
                && !HostChanges.isInput(fact)
                && !(fact instanceof Ability || fact instanceof Question)
                && !fact.getClass().getPackageName().equals(HostedGame.class.getPackageName());
    }

    /** The card of this name that the session's rules define, or that its engine can play, if any. */
    public List<CardDefinition> cardsNamed(String name) {
        CardDefinition defined = cards.get(CardNames.normalize(name));
        if (defined != null || catalogue == null) {
            return Stream.ofNullable(defined).toList();
        }
        try {
            return catalogue.find(name).stream().toList();
        } catch (UnplayableCardException e) {
            return List.of();
        }
    }

    /**
     * Acts on all that the host has done since the last call, and plays on until a player must decide or nothing is
     * left to do.
     */
    public void catchUp() {
        changes.whilePlaying(this::act);
    }

    private void act() {
        List<Position> positions = take(Position.class);
        List<Answer> answers = take(Answer.class);
        List<Event> events = take(Event.class);
        List<HostRequest> requests = new ArrayList<>();
        take(StateBasedCheck.class).forEach(check -> requests.add(HostRequest.STATE_BASED_ACTIONS));
        requests.addAll(take(HostRequest.class));
        List<Object> attempts = find(Attempts::isSubject);
        attempts.forEach(this::delete);
        boolean given = Stream.of(positions, answers, events, requests, attempts, find(Position.Deck.class))
                .anyMatch(inputs -> !inputs.isEmpty());
        if (!takeUpFacts() && !given) {
            return;
        }
        List<Refusal> refusals = List.of();
        List<QueryFacts.Forbidden> forbidden = new ArrayList<>();
        try {
            start(Stream.concat(positions.stream(), fromDecks().stream()).toList());
            requireStartingRules();
            answers.forEach(this::answer);
            propose(events);
            requests.forEach(this::request);
            for (Object attempt : attempts) {
                Attempts.refusals(driver, attempt)
                        .forEach(refusal -> forbidden.add(new QueryFacts.Forbidden(attempt, refusal)));
            }
        } catch (IllegalAnswerException e) {
            refusals = e.refusals();
        } finally {
            driver.rules().show(driver.state());
        }
        results.show(driver, refusals, forbidden, this::inCopy);
    }

    private void requireStartingRules() {
        List<String> lost = wholeGame == null ? List.of() : wholeGame.lost();
        if (!lost.isEmpty()) {
            throw refusal("this game began with the rule \"" + lost.get(0) + "\", which has since been changed in its"
                    + " KieBase or removed. Give each release a KieContainer of its own, in place of updateToVersion");
        }
    }

    /** Whether the host has changed any. */
    private boolean takeUpFacts() {
        List<Fact> given = find(Fact.class);
        Set<Fact> ours = Collections.newSetFromMap(new IdentityHashMap<>());
        ours.addAll(States.facts(driver.state()));
        if (given.size() == ours.size() && ours.containsAll(given)) {
            return false;
        }
        State state = HostFacts.completed(HostFacts.tidied(States.of(given), driver.state()));
        Progress old = driver.snapshot().progress();
        ours.clear();
        ours.addAll(States.facts(state));
        given.stream().filter(fact -> !ours.contains(fact)).forEach(this::delete);
        take(Ability.class);

        // The new driver inserts every fact, which leaves those that are there already, and their handles, as they are.
        driver = driverIn(session, driver.glossary());
        driver.observe(results);
        driver.restore(new Snapshot(
                state,
                new Progress(old.tasks(), old.answers(), old.plan(), HostFacts.nextId(state, old.nextId())),
                null,
                null));
        // Shown first, so that the handle of a fact that changes here stays the host's.
        driver.rules().show(state);
        HostFacts.withKeywordsResolved(state, driver.glossary()).forEach(driver::put);
        if (!driver.all(Player.class).isEmpty()) {
            play(false, () -> SetUp.configure(driver, false));
        }
        return true;
    }

    /** One deck stays in the session until another comes. */
    private Optional<Position> fromDecks() {
        if (find(Position.Deck.class).size() < 2) {
            return Optional.empty();
        }
        List<Position.Deck> decks = take(Position.Deck.class);
        List<GameSeed> seeds = take(GameSeed.class);
        if (decks.size() > Position.MOST_PLAYERS) {
            throw refusal("a game takes 2 to " + Position.MOST_PLAYERS + " decks, not " + decks.size());
        }
        if (seeds.size() > 1) {
            throw refusal("a game takes one GameSeed, not " + seeds.size());
        }
        return Optional.of(
                Position.fromDecks(decks, 0, seeds.isEmpty() ? 0 : seeds.get(0).value()));
    }

    private void start(List<Position> positions) {
        if (positions.size() > 1) {
            throw refusal("a session holds one game at a time: give each of these a session of its own");
        }
        if (positions.isEmpty()) {
            if (driver.all(Player.class).isEmpty() && !find(Position.Deck.class).isEmpty()) {
                throw refusal("a game takes at least 2 decks: insert another");
            }
            return;
        }
        StartingRules before = wholeGame;
        wholeGame = new StartingRules(session.getKieBase());
        driver.observe(results);
        try {
            play(true, () -> SetUp.start(driver, positions.get(0), SetUp.Extras.NONE, false));
        } catch (RuntimeException e) {
            wholeGame = before;
            throw e;
        }
    }

    private void answer(Answer answer) {
        play(answer instanceof Action, () -> {
            if (driver.question() == null && driver.all(GameOver.class).isEmpty()) {
                int actor = OwnGame.actor(driver, answer).orElseThrow(() -> refusal("nothing is being asked"));
                own = own.givePriority(driver, actor);
            }
            Snapshot before = driver.snapshot();
            if (answer instanceof Action.Concede concede) {
                Conceding.concede(driver, concede.player());
            } else {
                driver.answer(answer);
            }
            IllegalAnswerException.refuse(DeadEnds.why(driver, before, answer));
        });
    }

    private void request(HostRequest request) {
        requireGame("a request");
        Question question = driver.question();
        if (question == null) {
            play(false, () -> own = own.request(driver, request));
        } else if (question.kind() != Question.Kind.PRIORITY) {
            throw unanswered(question);
        } else if (request == HostRequest.RESOLVE_TOP || request == HostRequest.RESOLVE_STACK) {
            throw new IllegalAnswerException(
                    "117.4", "in a whole game, the stack resolves when all players pass: insert Action.PASS");
        } else {
            play(false, () -> driver.interrupt(Priority.of(question.player())));
        }
    }

    private void requireGame(String what) {
        if (driver.all(Player.class).isEmpty()) {
            throw refusal(what + " needs a game: insert its Player facts too");
        }
        if (!driver.all(GameOver.class).isEmpty()) {
            throw new IllegalAnswerException("104.1", "the game is over");
        }
    }

    private void propose(List<Event> given) {
        if (given.isEmpty()) {
            return;
        }
        requireGame("an event");
        IllegalAnswerException.refuse(given.stream()
                .flatMap(event -> MissingEntities.in(event, driver).stream())
                .toList());
        // The host's copies of objects may be from before continuous effects applied.
        List<Event> events = Rewriter.ofObjects(driver::latest).rewrite(given);
        Question question = driver.question();
        if (question == null) {
            play(true, () -> driver.push(Batch.of(events)));
        } else if (question.kind() == Question.Kind.PRIORITY) {
            play(true, () -> driver.interrupt(Batch.of(events), Priority.of(question.player())));
        } else {
            throw unanswered(question);
        }
    }

    private static IllegalAnswerException unanswered(Question question) {
        return refusal("'" + question.prompt() + "' must be answered first");
    }

    private static IllegalAnswerException refusal(String reason) {
        return new IllegalAnswerException(List.of(new Refusal(List.of(), reason)));
    }

    /** If the step or what follows from it fails, the game is as it was. */
    private void play(boolean afresh, Runnable step) {
        Snapshot before = driver.snapshot();
        OwnGame ownBefore = own;
        driver.forgetFirings();
        try {
            results.during(afresh, () -> {
                step.run();
                driver.run();
                own = wholeGame == null ? own.atRest(driver) : OwnGame.NEW;
            });
        } catch (RuntimeException e) {
            driver.restore(before);
            own = ownBefore;
            throw e;
        }
    }

    /** Removes the facts of a type from the session, and returns them. */
    private <T> List<T> take(Class<T> type) {
        List<T> found = find(type);
        found.forEach(this::delete);
        return found;
    }

    private <T> List<T> find(Class<T> type) {
        return find(type::isInstance).stream().map(type::cast).toList();
    }

    /** In the order in which they were inserted. */
    private List<Object> find(ObjectFilter wanted) {
        return session.getFactHandles(wanted).stream()
                .sorted(Comparator.comparingLong(FactHandle::getId))
                .map(session::getObject)
                .toList();
    }

    private void delete(Object fact) {
        session.delete(session.getFactHandle(fact));
    }
}

package io.github.manarete.internal.host.kie;

import io.github.manarete.fact.Ability;
import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Action;
import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Card;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.Cards;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.Fact;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.GameOver;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Position;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.Refusal;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.drools.consult.RuleSession;
import io.github.manarete.internal.drools.rulebase.HostRules;
import io.github.manarete.internal.files.CardNames;
import io.github.manarete.internal.game.choices.Conceding;
import io.github.manarete.internal.game.engine.Batch;
import io.github.manarete.internal.game.engine.CardReference;
import io.github.manarete.internal.game.engine.Driver;
import io.github.manarete.internal.game.engine.IllegalAnswerException;
import io.github.manarete.internal.game.engine.Progress;
import io.github.manarete.internal.game.engine.Snapshot;
import io.github.manarete.internal.game.engine.WaitingTriggers;
import io.github.manarete.internal.game.referee.Definitions;
import io.github.manarete.internal.game.turn.Priority;
import io.github.manarete.internal.game.turn.SetUp;
import io.github.manarete.internal.host.rulebook.DungeonRules;
import io.github.manarete.internal.host.rulebook.GameSession;
import io.github.manarete.internal.host.rulebook.GlossaryRules;
import io.github.manarete.internal.model.state.Chain;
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
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.kie.api.runtime.KieRuntime;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.rule.FactHandle;

/** The control fact of a plain KIE session, which the rules of {@code driver.drl} match and call. */
public final class HostedGame {
    private final KieSession session;
    private final HostRules rules;
    private final Map<String, CardDefinition> cards = new HashMap<>();
    private final QueryFacts results;
    private Driver driver;
    private boolean takesTurns;

    private HostedGame(KieSession session) {
        this.session = session;
        this.rules = new HostRules(session.getKieBase());
        this.results = new QueryFacts(session);
        this.driver = new Driver(new RuleSession(rules, session), Glossary.EMPTY);
    }

    /** A plain session has no card data, and keeps no secrets from its host. */
    private CardReference knownCards() {
        Stream<CardDefinition> inGame = Stream.concat(
                        driver.all(GameObject.class).stream(), driver.in(Zone.LIBRARY).stream())
                .map(GameObject::card)
                .filter(card -> card.kind() == Card.Kind.CARD)
                .map(Card::definition);
        return CardReference.of(
                Stream.concat(inGame, new TreeMap<>(cards).values().stream()).toList());
    }

    public static void boot(KieRuntime runtime) {
        HostedGame game = new HostedGame((KieSession) runtime);
        game.listCards();
        game.session.insert(game);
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
        driver = new Driver(
                driver.rules(), keywords.glossary(notice -> {}).withDungeons(dungeons.inForce(notice -> {})));
        driver.referTo(this::knownCards);
        GameSession.setGlobals(session, driver, Definitions.IGNORED);
        for (CardDefinition card : Stream.of(true, false)
                .map(byBuiltIn::get)
                .flatMap(List::stream)
                .map(driver.glossary()::resolve)
                .toList()) {
            cards.put(CardNames.normalize(card.name()), card);
            card.faces().forEach(face -> cards.putIfAbsent(CardNames.normalize(face.name()), card));
        }
    }

    /** The card of this name that the session's rules define, if any. */
    public List<CardDefinition> cardsNamed(String name) {
        return Stream.ofNullable(cards.get(CardNames.normalize(name))).toList();
    }

    /**
     * Acts on all that the host has done since the last call, and plays on until a player must decide or nothing is
     * left to do.
     */
    public void catchUp() {
        List<Position> positions = take(Position.class);
        List<Answer> answers = take(Answer.class);
        List<Event> events = take(Event.class);
        if (!takeUpFacts() && positions.isEmpty() && answers.isEmpty() && events.isEmpty()) {
            return;
        }
        List<Refusal> refusals = List.of();
        try {
            positions.forEach(this::start);
            answers.forEach(this::answer);
            propose(events);
        } catch (IllegalAnswerException e) {
            refusals = e.refusals();
        } finally {
            if (!takesTurns) {
                // A host that keeps its own game puts them on its own stack.
                driver.remove(new WaitingTriggers(Chain.empty()));
            }
            driver.rules().show(driver.state());
        }
        results.show(driver, refusals);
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
        driver = new Driver(new RuleSession(rules, session), driver.glossary());
        driver.referTo(this::knownCards);
        GameSession.setGlobals(session, driver, Definitions.IGNORED);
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

    private void start(Position position) {
        GameSession.setGlobals(session, driver, Definitions.IGNORED);
        driver.observe(results);
        play(true, () -> SetUp.start(driver, position, SetUp.Extras.NONE, false));
        takesTurns = true;
    }

    private void answer(Answer answer) {
        if (driver.question() == null && driver.all(GameOver.class).isEmpty()) {
            throw refusal("nothing is being asked");
        }
        Runnable step = answer instanceof Action.Concede concede
                ? () -> Conceding.concede(driver, concede.player())
                : () -> driver.answer(answer);
        play(answer instanceof Action, step);
    }

    private void propose(List<Event> given) {
        if (given.isEmpty()) {
            return;
        }
        if (driver.all(Player.class).isEmpty()) {
            throw refusal("an event needs a game: insert its Player facts too");
        }
        if (!driver.all(GameOver.class).isEmpty()) {
            throw new IllegalAnswerException("104.1", "the game is over");
        }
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
            throw refusal("'" + question.prompt() + "' must be answered first");
        }
    }

    private static IllegalAnswerException refusal(String reason) {
        return new IllegalAnswerException(List.of(new Refusal(List.of(), reason)));
    }

    /** If the step or what follows from it fails, the game is as it was. */
    private void play(boolean afresh, Runnable step) {
        Snapshot before = driver.snapshot();
        driver.forgetFirings();
        try {
            results.during(afresh, () -> {
                step.run();
                driver.run();
            });
        } catch (RuntimeException e) {
            driver.restore(before);
            throw e;
        }
    }

    /** Removes the facts of a type from the session, and returns them. */
    private <T> List<T> take(Class<T> type) {
        List<T> found = find(type);
        found.forEach(this::delete);
        return found;
    }

    /** In the order in which they were inserted. */
    private <T> List<T> find(Class<T> type) {
        return session.getFactHandles(type::isInstance).stream()
                .sorted(Comparator.comparingLong(FactHandle::getId))
                .map(handle -> type.cast(session.getObject(handle)))
                .toList();
    }

    private void delete(Object fact) {
        session.delete(session.getFactHandle(fact));
    }
}

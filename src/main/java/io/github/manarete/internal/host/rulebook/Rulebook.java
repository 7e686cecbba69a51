package io.github.manarete.internal.host.rulebook;

import io.github.manarete.fact.Position;
import io.github.manarete.internal.cards.catalogue.Catalogue;
import io.github.manarete.internal.cards.data.CardSource;
import io.github.manarete.internal.drools.consult.RuleFailure;
import io.github.manarete.internal.drools.rulebase.RuleBase;
import io.github.manarete.internal.game.engine.Observer;
import io.github.manarete.internal.game.engine.Snapshot;
import io.github.manarete.internal.game.turn.SetUp;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Rules and the cards that they define. Immutable and safe to share between threads. */
public final class Rulebook {
    private final RuleBase rules;
    private final SessionPool sessions;
    private final Catalogue catalogue;
    private final List<String> notices;

    /** @throws InputException if a card is defined twice, or a rule matches an ability key that no card has */
    public Rulebook(RuleBase base) {
        this(base, CardSource.of(List.of()));
    }

    /** The same, over card data. */
    public Rulebook(RuleBase base, CardSource data) {
        CardRules cards = new CardRules(base, data);
        cards.checkKeys();
        this.rules = cards.rulesInForce();
        this.sessions = new SessionPool(rules);
        this.catalogue = cards.catalogue();
        this.notices = Stream.concat(base.houseRules().notices().stream(), cards.notices().stream())
                .toList();
    }

    /** These rules with a user's DRL files or folders on top. */
    public Rulebook with(List<Path> drl) {
        return drl.isEmpty() ? this : new Rulebook(rules.with(drl), catalogue.data());
    }

    public RuleBase rules() {
        return rules;
    }

    public Catalogue catalogue() {
        return catalogue;
    }

    /** What a user should be told about their rules: which built-in cards they replace. */
    public List<String> notices() {
        return notices;
    }

    /**
     * Starts a game and plays it to its first question.
     *
     * @param askAlways whether questions with only one answer, and those of chance, are asked too
     */
    public GameSession start(Position position, Observer observer, boolean askAlways) {
        return start(position, SetUp.Extras.NONE, observer, askAlways);
    }

    /** The same, with what only a scenario can ask for. */
    public GameSession start(Position position, SetUp.Extras extras, Observer observer, boolean askAlways) {
        GameSession game =
                new GameSession(sessions, catalogue, catalogue.compiler().glossary());
        try {
            game.observe(observer);
            SetUp.start(game.controls(), position, extras, askAlways);
            game.controls().run();
            return game;
        } catch (RuntimeException e) {
            game.close();
            throw RuleFailure.explaining(e, rules);
        }
    }

    /** A game of its own that goes on from a snapshot of another. */
    public GameSession resume(Snapshot snapshot) {
        GameSession game =
                new GameSession(sessions, catalogue, catalogue.compiler().glossary());
        game.restore(snapshot);
        return game;
    }
}

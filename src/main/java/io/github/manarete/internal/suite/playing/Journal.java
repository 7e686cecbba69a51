package io.github.manarete.internal.suite.playing;

import static java.util.stream.Collectors.joining;

import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Refusal;
import io.github.manarete.fact.StackObject;
import io.github.manarete.fact.Trigger;
import io.github.manarete.fact.event.Damage;
import io.github.manarete.fact.event.Reveal;
import io.github.manarete.fact.event.Shuffle;
import io.github.manarete.internal.drools.consult.Finding;
import io.github.manarete.internal.drools.consult.Findings;
import io.github.manarete.internal.drools.consult.RuleFailure;
import io.github.manarete.internal.drools.rulebase.RuleInfo;
import io.github.manarete.internal.game.engine.ApplicableReplacement;
import io.github.manarete.internal.game.engine.CouldProduce;
import io.github.manarete.internal.game.engine.Observer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.rule.Match;

/** What the runner keeps count of as the engine plays, and passes on to the witness unless that is not to hear. */
final class Journal implements Observer {
    /** So many spells and abilities may resolve in one step of a scenario. */
    private static final int MOST_RESOLVED = 25_000;

    private static final int WATCHED = 200;
    private static final int NAMED = 5;

    private final List<GameObject> triggered = new ArrayList<>();
    private final List<Event> events = new ArrayList<>();
    private final Map<String, Integer> resolvedLately = new HashMap<>();
    private final Map<RuleInfo, Integer> firedLately = new HashMap<>();
    private final Observer ofTries;
    private Witness witness;
    private int resolved;

    Journal(Witness witness) {
        this.witness = witness;
        this.ofTries = witness.imagining();
    }

    Witness witness() {
        return witness;
    }

    void passOnTo(Witness value) {
        witness = value;
    }

    /** The source of each ability that has triggered, once for each time. */
    List<GameObject> triggered() {
        return triggered;
    }

    /** The damage, shuffles and reveals so far, which the game itself keeps only for a turn. */
    List<Event> events() {
        return events;
    }

    /** How many objects have resolved in this step. */
    int resolved() {
        return resolved;
    }

    void beginStep() {
        resolved = 0;
        resolvedLately.clear();
        firedLately.clear();
    }

    void rewind(int triggers, int happened, int resolutions) {
        events.subList(happened, events.size()).clear();
        triggered.subList(triggers, triggered.size()).clear();
        resolved = resolutions;
    }

    /** A loop that gives priority each time round looks to the engine like a long game, so it is stopped here. */
    void stopIfEndless() {
        if (resolved > MOST_RESOLVED) {
            throw new RuleFailure(
                    "the game does not come to rest: " + MOST_RESOLVED + " spells and abilities resolved in one step."
                            + " These kept resolving:" + commonest(resolvedLately, text -> false, text -> text)
                            + "\nThese rules kept firing:" + commonest(firedLately, RuleInfo::builtIn, Journal::located)
                            + "\nIf the loop is meant, resolve a number of objects and not all.",
                    null);
        }
    }

    private static String located(RuleInfo rule) {
        return '"' + rule.name() + "\" (" + rule.file() + ":" + rule.line() + ")";
    }

    private static <T> String commonest(Map<T, Integer> counts, Predicate<T> last, Function<T, String> shown) {
        return counts.keySet().stream()
                .sorted(Comparator.<T, Boolean>comparing(last::test)
                        .thenComparing(counts::get, Comparator.reverseOrder())
                        .thenComparing(shown))
                .limit(NAMED)
                .map(each -> "\n  " + shown.apply(each))
                .collect(joining());
    }

    private Observer hearer() {
        return witness.equals(Witness.NONE) ? ofTries : witness;
    }

    @Override
    public void watching(Board board) {
        hearer().watching(board);
    }

    @Override
    public Observer imagining() {
        return ofTries;
    }

    @Override
    public void found(Object subject, Finding<?> finding) {
        hearer().found(subject, finding);
    }

    @Override
    public void consulted(AgendaGroup group, List<?> subjects, Findings findings, KieSession session) {
        hearer().consulted(group, subjects, findings, session);
    }

    @Override
    public void triggered(Trigger trigger, int times) {
        triggered.addAll(Collections.nCopies(times, trigger.source()));
        hearer().triggered(trigger, times);
    }

    @Override
    public void resolved(StackObject object) {
        if (++resolved > MOST_RESOLVED - WATCHED) {
            resolvedLately.merge(object.source().name() + ": " + object.text(), 1, Integer::sum);
        }
        hearer().resolved(object);
    }

    @Override
    public void fired(RuleInfo rule, Match match) {
        if (resolved > MOST_RESOLVED - WATCHED) {
            firedLately.merge(rule, 1, Integer::sum);
        }
        hearer().fired(rule, match);
    }

    @Override
    public void removed(StackObject object, List<Refusal> why) {
        hearer().removed(object, why);
    }

    @Override
    public void replacing(Event event, ApplicableReplacement offer) {
        hearer().replacing(event, offer);
    }

    @Override
    public void happened(List<Event> batch) {
        batch.stream()
                .filter(event -> event instanceof Damage || event instanceof Shuffle || event instanceof Reveal)
                .forEach(events::add);
        hearer().happened(batch);
    }

    @Override
    public void askedWhatItCouldProduce(int permanent, CouldProduce search) {
        hearer().askedWhatItCouldProduce(permanent, search);
    }

    @Override
    public boolean looksIntoSession() {
        return !witness.equals(Witness.NONE);
    }
}

package io.github.manarete.internal.suite.playing;

import static java.util.stream.Collectors.joining;

import io.github.manarete.fact.Refusal;
import io.github.manarete.internal.game.engine.IllegalAnswerException;
import io.github.manarete.internal.suite.answers.AnswerQueue;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Tries what a step leaves open, oldest first, until the engine accepts it. */
final class LegalWaySearch {
    private static final int MOST_TRIES = 20_000;

    private LegalWaySearch() {}

    /**
     * Whether any try was accepted.
     *
     * @param refusals why not: every distinct reason, those of the tries that got furthest first
     * @param nearest how many of those came from the tries that got furthest
     */
    record Verdict(boolean legal, List<Refusal> refusals, int nearest) {
        private static final int MOST_SHOWN = 3;

        /** Passes a refusal on to whatever this search was a part of. */
        void require() {
            if (!legal) {
                throw new IllegalAnswerException(refusals);
            }
        }

        boolean cites(String rule) {
            return refusals.stream().anyMatch(refusal -> refusal.rules().contains(rule));
        }

        String reasons() {
            return refusals.stream()
                    .limit(Math.min(nearest, MOST_SHOWN))
                    .map(Refusal::toString)
                    .collect(joining("; "));
        }
    }

    /**
     * Leaves the game after the first try that is accepted, or as it was. A try ends by {@link IllegalAnswerException}.
     */
    static Verdict play(ScenarioGame table, Consumer<ChoiceWalk> attempt) {
        return table.rehearsed(() -> search(table, attempt));
    }

    /** Leaves the game as it was. An answer that the legal try used has served, though it stays in the queue. */
    static Verdict judge(ScenarioGame table, Consumer<ChoiceWalk> attempt) {
        return table.rehearsed(() -> {
            ScenarioGame.Mark start = table.mark();
            Verdict verdict = search(table, attempt);
            AnswerQueue left = table.queue();
            table.rewind(start);
            table.queue(start.queue().served(answer -> !left.has(answer)));
            return verdict;
        });
    }

    private static Verdict search(ScenarioGame table, Consumer<ChoiceWalk> attempt) {
        ScenarioGame.Mark start = table.mark();
        ChoiceWalk trail = new ChoiceWalk();
        Map<Refusal, Integer> depths = new LinkedHashMap<>();
        int tries = 0;
        do {
            if (++tries > MOST_TRIES) {
                throw table.error(
                        "over the limit of " + MOST_TRIES + " ways to try this, none of them legal",
                        "State more of it: its targets, modes or payment.");
            }
            try {
                attempt.accept(trail);
                return new Verdict(true, List.of(), 0);
            } catch (IllegalAnswerException e) {
                e.refusals()
                        .forEach(refusal ->
                                depths.merge(refusal, table.decisions().size(), Math::max));
                table.rewind(start);
            }
        } while (trail.advance());
        int furthest = depths.values().stream().max(Integer::compare).orElse(0);
        return new Verdict(
                false,
                depths.entrySet().stream()
                        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                        .map(Map.Entry::getKey)
                        .toList(),
                Collections.frequency(depths.values(), furthest));
    }
}

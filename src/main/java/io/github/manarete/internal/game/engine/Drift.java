package io.github.manarete.internal.game.engine;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.Card;
import io.github.manarete.fact.Counters;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.LastingEffect;
import io.github.manarete.fact.Player;
import io.github.manarete.internal.drools.consult.RuleFailure;
import io.github.manarete.internal.model.numbers.Saturating;
import io.github.manarete.internal.model.records.SavedAs;
import io.github.manarete.internal.model.state.Rewriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/**
 * A position, with the numbers apart that a loop may change each time round and still never end (104.4b): life,
 * counters, damage, and how many there are of each token.
 *
 * @param rest the digest of all else
 * @param numbers the values of its gauges
 * @param tokens how many tokens there are of each description
 */
@SavedAs("engine.Drift")
public record Drift(String rest, List<Integer> numbers, List<Integer> tokens) {
    /** Effects that count tokens have had their chance to end a loop that has made so many. */
    private static final int ENOUGH_TOKENS = 100;

    /** Abilities state such numbers only to mean "any number". */
    private static final int NO_LIMIT = 1_000_000;

    /** One number, and how to set it. One that cannot fall for ever is not {@code bottomless}. */
    private record Gauge(int value, boolean bottomless, BiConsumer<BoardEditor, Integer> setter) {}

    static Drift of(Board board) {
        SortedMap<String, Integer> tokens = new TreeMap<>();
        String rest = Digest.withoutNumbers(board, tokens);
        return new Drift(rest, gauges(board).stream().map(Gauge::value).toList(), List.copyOf(tokens.values()));
    }

    /**
     * Whether the game, which has come from here to the same {@link #rest}, would go round so for ever. The numbers
     * that have moved are taken in imagination to where they are heading, and it must go round once more there.
     *
     * @param priority gives the active player priority
     * @param period how many objects have resolved since
     */
    boolean goesOnForEver(TaskContext game, Drift now, Task priority, int period) {
        List<Gauge> gauges = gauges(game);
        boolean runsOut = IntStream.range(0, gauges.size())
                .anyMatch(place -> !gauges.get(place).bottomless && gauges.get(place).value < numbers.get(place));
        if (runsOut || !tokensOnlyPileUp(game, now) || hasANumberAhead(game, now)) {
            return false;
        }
        try {
            return game.imagine(() -> {
                LoopWatch.end(game);
                for (int place = 0; place < gauges.size(); place++) {
                    int heading = Integer.compare(gauges.get(place).value, numbers.get(place));
                    if (heading != 0) {
                        gauges.get(place).setter.accept(game, heading * Saturating.MOST);
                    }
                }
                return game.afterPassing(priority, period * game.players().size(), () -> of(game).rest
                        .equals(rest));
            });
        } catch (RuleFailure pastALimit) {
            // Nothing is known of such a game, so the real one goes on.
            return false;
        }
    }

    /**
     * Whether something that moves has yet to pass a number that an ability states, or one that stands still. The loop
     * could end just there, so it is judged again later.
     */
    private boolean hasANumberAhead(Board board, Drift now) {
        Set<Integer> marks = statedNumbers(board);
        IntStream.range(0, numbers.size())
                .filter(place -> numbers.get(place).equals(now.numbers.get(place)))
                .forEach(place -> marks.add(numbers.get(place)));
        marks.removeIf(mark -> mark >= NO_LIMIT);
        return isHeadingFor(marks, numbers, now.numbers) || isHeadingFor(marks, tokens, now.tokens);
    }

    private static boolean isHeadingFor(Set<Integer> marks, List<Integer> before, List<Integer> now) {
        return IntStream.range(0, now.size()).anyMatch(place -> {
            int heading = Integer.compare(now.get(place), before.get(place));
            return heading != 0 && marks.stream().anyMatch(mark -> Integer.compare(mark, now.get(place)) != -heading);
        });
    }

    private static Set<Integer> statedNumbers(Board board) {
        Set<Integer> stated = new HashSet<>();
        Rewriter reader = new Rewriter(record -> {
            if (record instanceof Amount.Fixed fixed) {
                stated.add(fixed.number());
            }
            return record;
        });
        board.all(GameObject.class)
                .forEach(object -> reader.rewrite(object.characteristics().abilities()));
        board.all(LastingEffect.class).forEach(effect -> reader.rewrite(effect.definition()));
        return stated;
    }

    /** Tokens cannot be imagined without number. New ones must outnumber all else, so that no comparison can turn. */
    private boolean tokensOnlyPileUp(Board board, Drift now) {
        int piled = 0;
        for (int place = 0; place < tokens.size(); place++) {
            int more = now.tokens.get(place) - tokens.get(place);
            if (more < 0) {
                return false;
            }
            piled += more > 0 ? now.tokens.get(place) : 0;
        }
        return piled == 0
                || (piled >= ENOUGH_TOKENS
                        && 2L * piled
                                > board.all(GameObject.class).stream()
                                        .filter(GameObject::permanent)
                                        .count());
    }

    private static List<Gauge> gauges(Board board) {
        List<Gauge> gauges = new ArrayList<>();
        for (Player player : board.all(Player.class)) {
            gauges.add(new Gauge(player.life(), true, (game, life) -> game.put(player.withLife(life))));
            addCounters(gauges, board.counters(player.id()));
        }
        for (GameObject object : board.all(GameObject.class)) {
            int id = object.id();
            if (object.card().kind() != Card.Kind.TOKEN) {
                gauges.add(new Gauge(
                        board.status(id).damage(),
                        false,
                        (game, damage) -> game.put(game.status(id).withDamage(damage))));
                // Toughness follows from the other numbers.
                gauges.add(new Gauge(object.permanent() ? object.toughness() : 0, false, (game, toughness) -> {}));
                addCounters(gauges, board.counters(id));
            }
        }
        return gauges;
    }

    private static void addCounters(List<Gauge> gauges, Counters counters) {
        counters.piles().stream()
                .sorted(Comparator.comparing(Counters.Pile::kind))
                .forEach(pile -> gauges.add(new Gauge(
                        pile.count(),
                        false,
                        (game, count) -> game.put(game.counters(counters.id())
                                .plus(pile.kind(), count - pile.count(), pile.timestamp())))));
    }
}

package io.github.manarete.internal.host.sensible;

import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Color;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Option;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.game.choices.Choices;
import io.github.manarete.internal.game.engine.Answers;
import io.github.manarete.internal.game.engine.GameControls;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * The few answers that are worth trying for a question, the likeliest first. They have the right form, but may prove
 * illegal. Only what the asked player may know is read.
 */
final class Shortlist {
    private static final int MOST = 8;

    /** Of a number that nothing limits, more than this is of no use. */
    private static final int LARGE = 20;

    private final GameControls game;
    private final Question question;
    private final int player;

    private Shortlist(GameControls game, Question question) {
        this.game = game;
        this.question = question;
        this.player = game.decidingFor(question.player());
    }

    /** For the pending question, which is not one of priority. */
    static List<Answer> of(GameControls game, Question question) {
        return new Shortlist(game, question).answers().distinct().limit(MOST).toList();
    }

    private Stream<Answer> answers() {
        return switch (question.kind()) {
            case PRIORITY, PAY, STACK_ORDER, REPLACEMENT, ATTACKERS, BLOCKERS, COIN, DIE, CONTINUE ->
                inOrder().limit(1);
            case CARD_ORDER -> Stream.of(new Answer.Picks(ranked()));
            case DIVIDE -> divisions();
            case MANA ->
                question.suggestion() == null
                        ? Stream.of(picks(ranked(), question.min()))
                        : inOrder().limit(1);
            default -> question.kind().shape() == Question.Shape.NUMBER ? numbers() : subsets();
        };
    }

    private Stream<Answer> inOrder() {
        return StreamSupport.stream(Answers.all(question).spliterator(), false);
    }

    private Stream<Answer> numbers() {
        int[] legal = new Choices(game).numbers().limit(LARGE + 1).toArray();
        int last = legal.length - 1;
        return legal.length == 0
                ? Stream.of(new Answer.Quantity(question.min()))
                : IntStream.of(last, 0, last / 2, Math.min(last, 1), Math.min(last, 3))
                        .mapToObj(place -> new Answer.Quantity(legal[place]));
    }

    private Stream<Answer> subsets() {
        List<Integer> ranked = ranked();
        if (ranked.isEmpty() || question.options().get(0) instanceof Option.Mode) {
            // More modes do more, so the largest come first.
            return inOrder().limit(4L * MOST).sorted(Comparator.comparingInt(answer -> -((Answer.Picks) answer)
                    .places()
                    .size()));
        }
        if (question.options().get(0) instanceof Option.Thing) {
            return things(ranked);
        }
        return question.max() == 1
                ? Stream.concat(
                        ranked.stream().limit(ranked.size() > MOST ? 1 : MOST).map(Answer::pick),
                        Stream.of(picks(ranked, question.min())))
                : Stream.of(picks(ranked, question.max()), picks(ranked, question.min()));
    }

    /** Nothing says whether to be chosen is good or bad, so the best and the worst of each side are all tried. */
    private Stream<Answer> things(List<Integer> ranked) {
        List<Integer> own = ranked.stream().filter(this::isOwn).toList();
        List<Integer> others = ranked.stream().filter(place -> !isOwn(place)).toList();
        List<Integer> ownWorst = new ArrayList<>(own);
        Collections.reverse(ownWorst);
        // What is asked of a player by another's card or by the game is seldom to their good.
        boolean imposed = question.source().id() == 0 || question.source().controller() != player;
        List<List<Integer>> orders = imposed ? List.of(others, ownWorst, own) : List.of(others, own, ownWorst);
        List<Answer> answers = new ArrayList<>();
        for (List<Integer> order : orders) {
            if (!order.isEmpty()) {
                List<Integer> whole = Stream.concat(order.stream(), ranked.stream())
                        .distinct()
                        .toList();
                answers.add(picks(whole, Math.max(question.min(), Math.min(order.size(), question.max()))));
            }
        }
        if (question.min() == 0) {
            answers.add(imposed ? 0 : answers.size(), Answer.pick());
        }
        if (question.min() <= 1 && question.max() >= 1) {
            Set<Object> seen = new HashSet<>();
            // A player comes before the lesser permanents, so that one is always tried.
            Stream.of(
                            ranked.stream().filter(place -> entity(place) instanceof Player && !isOwn(place)),
                            others.stream(),
                            own.stream())
                    .flatMap(Function.identity())
                    .filter(place -> seen.add(likeness(place)))
                    .limit(MOST)
                    .forEach(place -> answers.add(Answer.pick(place)));
        }
        // Costs such as crew need some number that is not told.
        for (int count = Math.max(2, question.min()); count < Math.min(question.max(), 4); count++) {
            answers.add(picks(ranked, count));
        }
        Set<Object> seen = new HashSet<>();
        return Stream.concat(answers.stream(), Stream.ofNullable(question.suggestion()))
                .filter(answer -> seen.add(((Answer.Picks) answer)
                        .places().stream().map(this::likeness).toList()));
    }

    /** Lethal damage to the best creatures first; or else all to one. */
    private Stream<Answer> divisions() {
        List<Integer> least = question.options().stream()
                .map(option -> ((Option.Share) option).least())
                .toList();
        int spare = question.max() - least.stream().mapToInt(Integer::intValue).sum();
        List<Integer> ranked = ranked();
        List<Integer> amounts = new ArrayList<>(least);
        int left = spare;
        for (int place : ranked) {
            if (entity(place) instanceof GameObject creature && creature.creature()) {
                int lethal = question.source().has("deathtouch")
                        ? 1
                        : Fighter.of(game, creature).toughness();
                int more = Math.max(0, lethal - least.get(place));
                amounts.set(place, least.get(place) + (more <= left ? more : 0));
                left -= more <= left ? more : 0;
            }
        }
        int rest = ranked.stream()
                .filter(place -> entity(place) instanceof Player)
                .findFirst()
                .orElse(ranked.get(0));
        amounts.set(rest, amounts.get(rest) + left);
        Stream<Answer> others = question.suggestion() != null
                ? Stream.of(question.suggestion())
                : ranked.stream()
                        .map(one -> new Answer.Shares(IntStream.range(0, least.size())
                                .mapToObj(place -> least.get(place) + (place == one ? spare : 0))
                                .toList()));
        return Stream.concat(Stream.of(new Answer.Shares(amounts)), others);
    }

    private static Answer picks(List<Integer> order, int count) {
        return new Answer.Picks(order.subList(0, count));
    }

    /** The places of the options, the weightiest first. */
    private List<Integer> ranked() {
        int lands = Worth.lands(game, player);
        Map<String, Integer> words = question.options().stream()
                        .anyMatch(option -> option instanceof Option.Word || option instanceof Option.OfMana)
                ? words()
                : Map.of();
        double[] weights = IntStream.range(0, question.options().size())
                .mapToDouble(place -> weight(place, lands, words))
                .toArray();
        return IntStream.range(0, weights.length)
                .boxed()
                .sorted(Comparator.comparingDouble(place -> -weights[place]))
                .toList();
    }

    private double weight(int place, int lands, Map<String, Integer> words) {
        Option option = question.options().get(place);
        if (option instanceof Option.Word word) {
            return question.namesCard() ? place : words.getOrDefault(word.word().toLowerCase(Locale.ROOT), 0);
        }
        if (option instanceof Option.OfMana mana) {
            return mana.mana().total() * 100.0
                    + mana.mana().types().stream()
                            .flatMap(type -> type.color().stream())
                            .mapToInt(color -> words.getOrDefault(color.name().toLowerCase(Locale.ROOT), 0))
                            .sum();
        }
        Entity entity = entity(place);
        if (entity instanceof GameObject object) {
            if (object.permanent()) {
                return Worth.permanent(game, object) + (object.land() ? 3 : 0);
            }
            if (object.faceDown()) {
                return Worth.CARD;
            }
            return Worth.inHand(object, object.land() && object.zone() == Zone.HAND ? Math.max(0, lands - 1) : lands);
        }
        return entity instanceof Player other ? 1 / Math.max(1, Worth.lifeLeft(game, other.id())) : 0;
    }

    /** How many of the player's cards have each color and subtype, for a choice of one. */
    private Map<String, Integer> words() {
        Map<String, Integer> counts = new HashMap<>();
        for (GameObject object : game.all(GameObject.class)) {
            if (object.controller() == player
                    && (object.permanent() || object.zone() == Zone.HAND || object.zone() == Zone.COMMAND)) {
                Stream.concat(
                                object.characteristics().colors().stream().map(Color::name),
                                object.characteristics().typeLine().subtypes().stream())
                        .forEach(word -> counts.merge(word.toLowerCase(Locale.ROOT), 1, Integer::sum));
            }
        }
        return counts;
    }

    private @Nullable Entity entity(int place) {
        Option option = question.options().get(place);
        return option instanceof Option.Thing thing
                ? thing.entity()
                : option instanceof Option.Share share ? share.entity() : null;
    }

    private boolean isOwn(int place) {
        Entity entity = entity(place);
        return entity != null && entity.controller() == player;
    }

    private Object likeness(int place) {
        return entity(place) instanceof GameObject object ? Worth.likeness(game, object) : place;
    }
}

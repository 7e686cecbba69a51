package io.github.manarete.internal.game.engine;

import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Option;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Question;
import java.util.List;
import java.util.function.Function;

/**
 * Puts questions to one player on behalf of one source, and turns the answers back into values.
 *
 * @param secret whether the options depend on cards that others cannot see. The player is then asked even with no
 *     choice to make, since all see who is asked.
 */
public record Asker(TaskContext game, int player, GameObject source, boolean announcing, boolean secret) {
    private static final List<String> YES_OR_NO = List.of("yes", "no");

    public Asker(TaskContext game, int player, GameObject source, boolean announcing) {
        this(game, player, source, announcing, false);
    }

    /** The same, for options that may be a {@link #secret}. */
    public Asker secretIf(boolean value) {
        return new Asker(game, player, source, announcing, value && game.discreet() && !gone());
    }

    /** For the game's own questions, which have no source. */
    public static Asker ofGame(TaskContext game, int player) {
        return new Asker(game, player, GameObject.NONE, false);
    }

    public Question question(Question.Kind kind, String prompt, List<? extends Option> options, int min, int max) {
        Question question =
                Question.of(kind, gone() ? game.playerAfter(player) : player, source, prompt, options, min, max);
        return announcing ? question.whileAnnouncing() : question;
    }

    /** Between min and max of the items; as many as there are if there are too few. */
    public <T> List<T> pick(
            Question.Kind kind, String prompt, List<T> items, Function<T, Option> shown, int min, int max) {
        if (items.isEmpty() && !secret) {
            return List.of();
        }
        Question question = question(
                kind,
                prompt,
                items.stream().map(shown).toList(),
                Math.min(min, items.size()),
                Math.min(max, items.size()));
        List<Integer> places = ((Answer.Picks) game.ask(question, secret)).places();
        boolean ordered = kind.shape() == Question.Shape.ORDER;
        return (ordered ? places.stream() : places.stream().sorted())
                .map(items::get)
                .toList();
    }

    /** One of the items, where the plan of a payment may have made the choice already. */
    public <T> T pickForMana(Question.Kind kind, String prompt, List<T> items, Function<T, Option> shown) {
        Question question = question(kind, prompt, items.stream().map(shown).toList(), 1, 1);
        return items.get(
                ((Answer.Picks) game.askUnlessPlanned(question)).places().get(0));
    }

    public <T extends Entity> List<T> choose(String prompt, List<T> entities, int min, int max) {
        return pick(Question.Kind.CHOOSE, prompt, entities, Option.Thing::new, min, max);
    }

    /** Cards in an order of the player's choice, top first. */
    public List<GameObject> order(String prompt, List<GameObject> cards) {
        return cards.size() < 2
                ? cards
                : pick(Question.Kind.CARD_ORDER, prompt, cards, Option.Thing::new, cards.size(), cards.size());
    }

    public String word(String prompt, List<String> words) {
        return secret && words.size() == 1
                ? pick(Question.Kind.CHOOSE, prompt, words, Option.Word::new, 1, 1)
                        .get(0)
                : pickForMana(Question.Kind.CHOOSE, prompt, words, Option.Word::new);
    }

    /** Asks for a card name, with these on offer: see {@link Question#namesCard}. */
    public Answer cardName(List<String> words) {
        return game.ask(question(
                Question.Kind.CHOOSE,
                "a card name",
                words.stream().map(Option.Word::new).toList(),
                1,
                1));
    }

    /** What is not possible cannot be chosen (608.2d). */
    public boolean may(String prompt, boolean possible) {
        return pick(Question.Kind.MAY, prompt, possible && !gone() ? YES_OR_NO : List.of("no"), Option.Word::new, 1, 1)
                .get(0)
                .equals("yes");
    }

    public int number(Question.Kind kind, String prompt, int min, int max) {
        return ((Answer.Quantity) game.ask(question(kind, prompt, List.of(), min, max))).value();
    }

    /** A share of the total for each, of at least one. */
    public List<Integer> divide(String prompt, List<? extends Entity> among, int total) {
        List<Option.Share> options =
                among.stream().map(entity -> new Option.Share(entity, 1)).toList();
        return ((Answer.Shares) game.ask(question(Question.Kind.DIVIDE, prompt, options, total, total))).amounts();
    }

    /**
     * A player who has left does nothing optional, and the next player makes their other choices (800.4f to 800.4h).
     */
    private boolean gone() {
        Player asked = game.find(Player.class, player);
        return asked != null && asked.lost();
    }
}

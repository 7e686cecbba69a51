package io.github.manarete.internal.secrets;

import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Card;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Question;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.choices.Choices;
import io.github.manarete.internal.engine.Chance;
import io.github.manarete.internal.engine.Driver;
import io.github.manarete.internal.engine.Progress;
import io.github.manarete.internal.engine.Snapshot;
import io.github.manarete.internal.records.Rewriter;
import io.github.manarete.internal.state.State;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * Deals the cards that one player has not seen afresh, among the places where their owner's unseen cards are, and gives
 * the game new chance. The outcome depends on which cards those are, and not on where each really was.
 */
public final class Redeal {
    private static final Comparator<Card> BY_NAME =
            Comparator.comparing((Card card) -> card.definition().name()).thenComparingInt(Card::id);

    private final Driver driver;
    private final Viewpoint viewpoint;
    private final SplittableRandom seeds;
    /** For the id of each card that was in an unseen place, the card that is there now. */
    private final Map<Integer, Card> dealt = new HashMap<>();

    private Redeal(Driver driver, int viewer, long seed) {
        this.driver = driver;
        this.viewpoint = Viewpoint.of(driver, viewer, driver.question());
        this.seeds = new SplittableRandom(seed);
    }

    /** Changes the driver's game, which must be at rest. */
    public static void of(Driver driver, int viewer, long seed) {
        new Redeal(driver, viewer, seed).run();
    }

    private void run() {
        Snapshot real = driver.snapshot();
        Question asked = real.question();
        // A card that is being announced is no secret, though it may not have moved yet.
        int announced = asked == null || !Viewpoint.inHiddenZone(asked.source())
                ? 0
                : asked.source().id();
        List<GameObject> unseen = Stream.concat(driver.all(GameObject.class).stream(), driver.in(Zone.LIBRARY).stream())
                .filter(object ->
                        object.card().kind() == Card.Kind.CARD && !viewpoint.sees(object) && object.id() != announced)
                .filter(object ->
                        Viewpoint.inHiddenZone(object) || !object.card().commander())
                .toList();
        for (Player owner : driver.all(Player.class)) {
            deal(unseen.stream().filter(object -> object.owner() == owner.id()).toList());
        }
        Rewriter rewriter = Rewriter.ofObjects(this::withNewCard);
        Progress progress = real.progress();
        State state = rewriter.rewrite(real.state()).with(new Chance(seeds.nextLong()));
        driver.restore(new Snapshot(
                state,
                new Progress(rewriter.rewrite(progress.tasks()), List.of(), progress.plan(), progress.nextId()),
                null,
                null));
        driver.run();
        answerAgain(progress.answers());
    }

    /** Face-down spells and permanents are dealt to first, since few cards may fit them. */
    private void deal(List<GameObject> places) {
        List<Card> cards = new ArrayList<>(
                places.stream().map(GameObject::card).sorted(BY_NAME).toList());
        Random random = new Random(seeds.nextLong());
        Collections.shuffle(cards, random);
        for (GameObject place : places) {
            if (!Viewpoint.inHiddenZone(place)) {
                Card card = cards.stream()
                        .filter(candidate -> fits(candidate, place))
                        .findFirst()
                        .orElse(cards.get(0));
                cards.remove(card);
                dealt.put(place.card().id(), card);
            }
        }
        Collections.shuffle(cards, random);
        Iterator<Card> rest = cards.iterator();
        places.stream()
                .filter(Viewpoint::inHiddenZone)
                .forEach(place -> dealt.put(place.card().id(), rest.next()));
    }

    /** What was cast face down must be a card that can be cast in that way. */
    private boolean fits(Card card, GameObject place) {
        List<String> paid = driver.memory(place.id()).casting().paid();
        return !card.commander()
                && paid.stream().allMatch(keyword -> has(card, keyword) || !has(place.card(), keyword));
    }

    private static boolean has(Card card, String keyword) {
        return card.definition().faces().get(0).abilities().stream()
                .anyMatch(ability -> ability.keyword().equals(keyword));
    }

    /** Snapshots of the card from while it was hidden change with it, or the turn's history would give it away. */
    private GameObject withNewCard(GameObject object) {
        Card card = dealt.get(object.card().id());
        if (card == null || viewpoint.knows(object)) {
            return object;
        }
        GameObject fresh =
                GameObject.of(object.id(), card, object.zone(), object.basis().withFace(0));
        return object.name().isEmpty()
                ? fresh.withController(object.controller())
                        .withCopiable(object.copiable())
                        .with(object.characteristics())
                : fresh;
    }

    /** The task in hand is given its earlier answers again, as far as they still fit what it asks. */
    private void answerAgain(List<Answer> answers) {
        for (Answer answer : answers) {
            Question question = driver.question();
            if (question == null || !new Choices(driver).legal(answer)) {
                return;
            }
            driver.answer(answer);
        }
    }
}

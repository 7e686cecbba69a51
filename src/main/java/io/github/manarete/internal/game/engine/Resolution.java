package io.github.manarete.internal.game.engine;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Context;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.internal.model.state.Chain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * What one instruction works with. Whatever it sets going happens after it returns, and before the next instruction.
 */
public final class Resolution {
    private final TaskContext game;
    private final Resolving frame;
    private final List<Task> tasks = new ArrayList<>();
    private final List<Effect> next = new ArrayList<>();
    private Context context;
    private boolean abandoned;

    Resolution(TaskContext game, Resolving frame) {
        this.game = game;
        this.frame = frame;
        this.context = frame.context();
    }

    public TaskContext game() {
        return game;
    }

    public Context context() {
        return context;
    }

    /** Changes what the later instructions know. */
    public void update(Context changed) {
        context = changed;
    }

    public Scope scope() {
        return new Scope(game, context);
    }

    public int you() {
        return context.controller();
    }

    public GameObject source() {
        return game.latest(context.source());
    }

    /** Whether this is part of casting a spell or activating an ability. */
    public boolean announcing() {
        return frame.announcing();
    }

    public Asker ask(int player) {
        return new Asker(game, player, source(), frame.announcing());
    }

    /** An amount; a negative one counts as 0 (107.1b). */
    public int amount(Amount amount) {
        return Math.max(0, amount.value(scope()));
    }

    /** Those meant, or picked, that still exist. */
    public List<Entity> entities(Selector selector) {
        List<Entity> meant = selector instanceof Choice choice ? choice.choose(this) : selector.select(scope());
        return meant.stream().filter(game::exists).toList();
    }

    public List<GameObject> objects(Selector selector) {
        return entities(selector).stream()
                .filter(GameObject.class::isInstance)
                .map(GameObject.class::cast)
                .toList();
    }

    public List<GameObject> permanents(Selector selector) {
        return objects(selector).stream().filter(GameObject::permanent).toList();
    }

    public List<Player> players(Selector selector) {
        return entities(selector).stream()
                .filter(Player.class::isInstance)
                .map(Player.class::cast)
                .toList();
    }

    /** Proposes events that happen at once. What comes of them is the next instruction's {@link Context#outcome()}. */
    public void happen(List<? extends Event> events) {
        context = context.withOutcome(List.of());
        if (!events.isEmpty()) {
            tasks.add(Batch.forInstruction(events, frame.applied()));
        }
    }

    public void happen(Event event) {
        happen(List.of(event));
    }

    /** Runs a task before going on. */
    public void run(Task task) {
        tasks.add(task);
    }

    /** Carries out effects in another context before going on. */
    public void run(Context other, Effect... effects) {
        run(frame.with(other, Chain.of(List.of(effects))));
    }

    /** Carries out these effects next. */
    public void then(Effect... effects) {
        next.addAll(Arrays.asList(effects));
    }

    /** Drops the instructions that were to follow. */
    public void abandon() {
        abandoned = true;
    }

    /** For a replacement effect: the event as it now stands, or nothing if it has been replaced outright. */
    public Optional<Event> proposed() {
        return game.nearest(Batch.class).flatMap(Batch::inHand);
    }

    /** For a replacement effect: puts these events in place of the proposed one. */
    public void replaceWith(List<? extends Event> events) {
        game.amend(Batch.class, batch -> batch.replacingEventInHand(events));
    }

    Resolving frame() {
        return frame;
    }

    /** What has been set going. */
    List<Task> tasks() {
        return List.copyOf(tasks);
    }

    /** What is left to do afterwards. */
    Chain<Effect> rest() {
        return (abandoned ? Chain.<Effect>empty() : frame.remaining()).pushAll(next);
    }

    void finish() {
        Chain<Effect> rest = rest();
        if (!rest.isEmpty() || !tasks.isEmpty()) {
            game.push(frame.with(context, rest));
        }
        game.push(tasks);
    }
}

package io.github.manarete.internal.game.engine;

import io.github.manarete.fact.CardType;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.Fact;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.LastKnown;
import io.github.manarete.fact.ObjectFact;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.StackObject;
import io.github.manarete.fact.Status;
import io.github.manarete.fact.Turn;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.model.state.Chain;
import io.github.manarete.internal.model.state.History;
import io.github.manarete.internal.model.state.ObjectIndex;
import io.github.manarete.internal.model.state.Reads;
import io.github.manarete.internal.model.state.State;
import io.github.manarete.internal.model.state.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The facts of a running game. It notes in its {@link Reads} which of them are read, and whether any is changed. */
abstract class RecordingBoard implements BoardEditor, Imagination, Now.Known, ObjectIndex.Known {
    /** Any table may hold facts about an object, but for these two, which change all the time. */
    private static final long ABOUT_OBJECTS = Reads.ALL_TABLES & ~Reads.of(List.of(Turn.class, History.class));

    /** To use it directly is to read it unnoted. */
    State state = State.EMPTY;

    Reads reads = new Reads();

    @Override
    public <T extends Fact> List<T> all(Class<T> type) {
        Table<T> table = state.read(type, reads);
        return table == null ? List.of() : table;
    }

    @Override
    public <T extends Fact> @Nullable T find(Class<T> type, int id) {
        if (type == GameObject.class || type == LastKnown.class || type == Player.class) {
            // For as long as an object stays in its zone, its id is not that of a player or of one that has gone.
            GameObject object = state.find(GameObject.class, id);
            if (object != null && (type == GameObject.class || state.find(type, id) == null)) {
                reads.add(Reads.objectsIn(object.zone()));
                return type == GameObject.class ? type.cast(object) : null;
            }
        } else if (type == Status.class) {
            reads.add(Reads.statusOf(id));
            return state.find(type, id);
        } else if (type == StackObject.class) {
            noteChoicesRead();
        }
        Table<T> table = state.read(type, reads);
        return table == null ? null : table.find(id);
    }

    @Override
    public Player player(int id) {
        Table<Player> table = state.read(Player.class, reads);
        Player player = table == null ? null : table.find(id);
        return player == null ? get(Player.class, id) : player;
    }

    @Override
    public List<GameObject> in(Zone zone) {
        if (zone == Zone.LIBRARY || zone == Zone.SIDEBOARD) {
            return BoardEditor.super.in(zone);
        }
        reads.add(Reads.objectsIn(zone));
        List<GameObject> all = state.all(GameObject.class);
        List<GameObject> found = new ArrayList<>();
        for (int place = 0; place < all.size(); place++) {
            if (all.get(place).zone() == zone) {
                found.add(all.get(place));
            }
        }
        return Collections.unmodifiableList(found);
    }

    @Override
    public void noteChoicesRead() {
        reads.add(Reads.CHOICES);
    }

    @Override
    public Reads reads() {
        return reads;
    }

    @Override
    public Chain<Event> thisTurn() {
        History history = find(History.class, Fact.ONLY);
        return history == null ? Chain.empty() : history.events();
    }

    @Override
    public void remember(List<? extends Event> events) {
        put(history().plus(events));
    }

    @Override
    public List<Player> players() {
        List<Player> all = all(Player.class);
        int active = roughly().active();
        int first = 0;
        while (all.get(first).id() != active) {
            first++;
        }
        List<Player> playing = new ArrayList<>(all.size());
        for (int seat = 0; seat < all.size(); seat++) {
            Player player = all.get((first + seat) % all.size());
            if (!player.lost()) {
                playing.add(player);
            }
        }
        return Collections.unmodifiableList(playing);
    }

    @Override
    public boolean stackEmpty() {
        reads.add(Reads.TIMING);
        return state.all(StackObject.class).isEmpty();
    }

    @Override
    public int happened() {
        return history().events().size();
    }

    @Override
    public List<Event> since(int happened) {
        List<Event> events = new ArrayList<>();
        for (Chain<Event> rest = history().events(); rest.size() > happened; rest = rest.tail()) {
            events.add(rest.head());
        }
        return events;
    }

    /** Without noting it as read, for what does not depend on the earlier events. */
    private History history() {
        return Objects.requireNonNullElse(state.find(History.class, Fact.ONLY), History.EMPTY);
    }

    @Override
    public Turn roughly() {
        reads.add(Reads.TIMING);
        Turn turn = state.find(Turn.class, Fact.ONLY);
        return turn == null ? turn() : turn;
    }

    @Override
    public List<ObjectFact> factsAbout(int object) {
        reads.add(ABOUT_OBJECTS);
        return state.factsAbout(object);
    }

    @Override
    public List<GameObject> withThoseOf(CardType type, Zone zone) {
        boolean indexed =
                zone == Zone.BATTLEFIELD && state.all(GameObject.class).size() >= ObjectIndex.LARGE;
        return indexed ? ObjectIndex.find(Table.of(GameObject.class, all(GameObject.class)), type, zone) : in(zone);
    }

    @Override
    public State state() {
        reads.add(Reads.ALL_TABLES);
        return state;
    }

    @Override
    public void put(Fact fact) {
        change(state.with(fact));
    }

    @Override
    public <T extends Fact> void putAll(Class<T> type, List<T> facts) {
        change(state.withAll(type, facts));
    }

    @Override
    public void remove(Fact fact) {
        change(state.without(fact.getClass(), fact.id()));
    }

    void change(State changed) {
        unrepeatable();
        state = changed;
    }

    /** Notes that the game was changed, or that more was read of it than its facts. */
    void unrepeatable() {
        reads.add(Reads.UNREPEATABLE);
    }
}

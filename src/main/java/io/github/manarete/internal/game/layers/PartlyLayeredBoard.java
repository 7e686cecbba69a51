package io.github.manarete.internal.game.layers;

import io.github.manarete.fact.Board;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.Fact;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Layer;
import io.github.manarete.fact.ManaType;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.model.state.Glossary;
import io.github.manarete.internal.model.state.History;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The game with some of its objects on a bench, part of the way through the layers. It notes what is read through it
 * with the {@link Origin} of the effect that is at work.
 */
final class PartlyLayeredBoard implements Board, History.ByKind, Glossary.Known {
    private final Board game;
    private final List<GameObject> objects;
    private final List<GameObject> initial;

    /** Of which zones it has every object; null if it is apart from the game, whose lists do not show its objects. */
    private final @Nullable Region part;

    /** The objects off the bench that were read, though the effect could have seen them otherwise in its layer. */
    private final Region missed;

    private @Nullable List<GameObject> unmodified;
    private @Nullable Application working;
    private Layer layer = Layer.COPY;

    /** The id of the object that is being judged or changed, or 0. */
    private int inHand;

    private PartlyLayeredBoard(Board game, List<GameObject> objects, @Nullable Region part, Region missed) {
        this.game = game;
        this.objects = new ArrayList<>(objects);
        this.initial = objects;
        this.part = part;
        this.missed = missed;
    }

    /** For some of the game's objects. The others are worked out already. */
    static PartlyLayeredBoard of(Board game, List<GameObject> objects, Region part) {
        return new PartlyLayeredBoard(game, objects, part, new Region());
    }

    /** For one more object, which sees the others as they are. */
    static PartlyLayeredBoard beside(Board game, GameObject object) {
        return new PartlyLayeredBoard(game, List.of(object), null, new Region());
    }

    PartlyLayeredBoard copy() {
        return new PartlyLayeredBoard(game, objects, part, missed);
    }

    /** From now on it is this effect that reads. */
    void enter(Application application, Layer in) {
        working = application;
        layer = in;
        inHand = 0;
    }

    /** @param id of the object that is judged or changed from now on, or 0 */
    void takeInHand(int id) {
        inHand = id;
    }

    /** Unless it is empty, what was worked out is wrong, and must be done again with these on the bench. */
    Region missed() {
        return missed;
    }

    /** Undoes all that has been applied. */
    void restart() {
        Collections.copy(objects, initial);
    }

    List<GameObject> objects() {
        return objects;
    }

    /** Keeps the objects as they are before the first effect that modifies or switches power and toughness. */
    void keepUnmodified() {
        unmodified = unmodified == null ? new ArrayList<>(objects) : unmodified;
    }

    /** The object at this place with its base power and toughness: the same instance if nothing has modified it. */
    GameObject unmodified(int place) {
        return (unmodified == null ? objects : unmodified).get(place);
    }

    @Override
    public Glossary glossary() {
        return Glossary.of(game);
    }

    /** The board to ask about an object that is not on the bench; null if the answer will not count. */
    @Nullable
    Board outside(int id) {
        return part == null || find(GameObject.class, id) == null ? game : null;
    }

    /** The place of an object among those being worked on, or a negative number. */
    int placeOf(int id) {
        int low = 0;
        int high = objects.size() - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            int order = Integer.compare(objects.get(middle).id(), id);
            if (order == 0) {
                return middle;
            }
            low = order < 0 ? middle + 1 : low;
            high = order < 0 ? high : middle - 1;
        }
        return -1;
    }

    @Override
    @SuppressWarnings("unchecked") // Guarded by the test of the class.
    public <T extends Fact> List<T> all(Class<T> type) {
        if (type == GameObject.class) {
            return (List<T>) objectsIn(null);
        }
        read().table(type);
        return game.all(type);
    }

    @Override
    public List<GameObject> in(Zone zone) {
        return zone == Zone.LIBRARY || zone == Zone.SIDEBOARD ? Board.super.in(zone) : objectsIn(zone);
    }

    /** @param zone null for all zones */
    private List<GameObject> objectsIn(@Nullable Zone zone) {
        read().objects().add(zone);
        if (part == null) {
            return zone == null ? game.all(GameObject.class) : game.in(zone);
        }
        boolean whole = part.containsAllOf(zone);
        if (!whole && !seesFinishedAlike()) {
            missed.add(zone);
        }
        List<GameObject> found = new ArrayList<>();
        int next = 0;
        for (GameObject object : whole ? objects : game.all(GameObject.class)) {
            GameObject now =
                    next < objects.size() && objects.get(next).id() == object.id() ? objects.get(next++) : object;
            if (zone == null || now.zone() == zone) {
                found.add(now);
            }
        }
        return Collections.unmodifiableList(found);
    }

    @Override
    public <T extends Fact> @Nullable T find(Class<T> type, int id) {
        if (type == GameObject.class) {
            return type.cast(lookUp(id));
        }
        if (id == inHand && id != 0) {
            read().ownFact(type, id);
        } else {
            read().lookup(type, id);
        }
        return game.find(type, id);
    }

    private @Nullable GameObject lookUp(int id) {
        int place = placeOf(id);
        // An effect is worked out again anyway when its source changes, and so is an object that it reaches.
        if (place < 0 || (id != inHand && id != application().holder())) {
            read().objects().add(id);
        }
        if (place >= 0) {
            return objects.get(place);
        }
        GameObject finished = game.find(GameObject.class, id);
        if (finished != null && part != null && !seesFinishedAlike()) {
            missed.add(id);
        }
        return finished;
    }

    @Override
    public @Nullable Entity entity(int id) {
        // Looked up first so that a plain reference to an object does not count as reading life totals.
        GameObject object = lookUp(id);
        return object != null && (part != null || placeOf(id) >= 0) ? object : Board.super.entity(id);
    }

    @Override
    public List<ManaType> couldProduce(int permanent) {
        throw new UnsupportedOperationException("a continuous effect cannot ask what a permanent could produce");
    }

    @Override
    public Iterable<Event> thisTurn() {
        read().table(History.class);
        return game.thisTurn();
    }

    @Override
    public Iterable<Event> thisTurn(String kind) {
        read().events(kind);
        return game.thisTurn();
    }

    /** Whether the effect at work cannot tell a finished object from that object as it would be in this layer. */
    private boolean seesFinishedAlike() {
        return layer.compareTo(Layer.ABILITY) >= 0 && application().onlyEarlyLayers();
    }

    private Application application() {
        return Objects.requireNonNull(working, "only an effect reads the bench");
    }

    private LayerReads read() {
        return application().origin().read();
    }
}

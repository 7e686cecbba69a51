package io.github.manarete.internal.game.layers;

import io.github.manarete.fact.LastingEffect;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The continuous effects of one object's static abilities, or the one effect of a rule or of something that resolved,
 * with what they read and could affect. It does not change once the layers are worked out.
 */
final class Origin {
    private final int id;
    private final @Nullable ContinuousEffect given;
    private final LayerReads read;
    private final Region reach = new Region();

    /** The effects of static abilities that are in force, of which some may have been granted in layer 6. */
    private List<ContinuousEffect> own = List.of();

    private List<ContinuousEffect> granted = List.of();
    private int layers;
    private int latest;

    /**
     * @param id that of the object or of the {@link LastingEffect}; 0 for a rule
     * @param given null for an object
     */
    Origin(int id, @Nullable ContinuousEffect given) {
        this.id = id;
        this.given = given;
        this.read = new LayerReads();
    }

    /** For an effect whose reads are noted together with those of others. */
    Origin(ContinuousEffect given, LayerReads read) {
        this.id = 0;
        this.given = given;
        this.read = read;
    }

    int id() {
        return id;
    }

    boolean isObject() {
        return given == null;
    }

    /** The effect of an origin that is no object. */
    ContinuousEffect given() {
        return Objects.requireNonNull(given);
    }

    LayerReads read() {
        return read;
    }

    /** The objects that its effects affect or were tried on. */
    Region reach() {
        return reach;
    }

    List<ContinuousEffect> own() {
        return own;
    }

    List<ContinuousEffect> granted() {
        return granted;
    }

    /** A mask of the layers in which its effects apply. */
    int layers() {
        return layers;
    }

    /** The latest timestamp of its effects. */
    int latest() {
        return latest;
    }

    /** Notes one of its effects, which has been through the layers. */
    void note(Application application, boolean inForce) {
        ContinuousEffect effect = application.effect();
        layers |= application.layers();
        latest = Math.max(latest, effect.timestamp());
        if (inForce && isObject() && application.granted()) {
            granted = plus(granted, effect);
        } else if (inForce && isObject()) {
            own = plus(own, effect);
        }
    }

    /** This, with what the same effects read and reached as they applied to other objects. */
    Origin plus(Origin again) {
        if (read.containsAll(again.read) && reach.containsAll(again.reach)) {
            return this;
        }
        again.read.addAll(read);
        again.reach.addAll(reach);
        return again;
    }

    private static List<ContinuousEffect> plus(List<ContinuousEffect> some, ContinuousEffect one) {
        List<ContinuousEffect> more = some.isEmpty() ? new ArrayList<>(2) : some;
        more.add(one);
        return more;
    }
}

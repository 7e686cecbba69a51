package io.github.manarete.internal.game.layers;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Attachment;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.Counters;
import io.github.manarete.fact.Designations;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.LastingEffect;
import io.github.manarete.fact.RingBearer;
import io.github.manarete.fact.Stickers;
import io.github.manarete.internal.model.state.Glossary;
import io.github.manarete.internal.model.state.Reads;
import io.github.manarete.internal.model.state.State;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works out the characteristics of objects under continuous effects (613). */
public final class Layers {
    /** What the rules of the {@code layers} group and the layers themselves start from. */
    private static final long ALWAYS_READ = Reads.of(List.of(
            GameObject.class,
            LastingEffect.class,
            Counters.class,
            RingBearer.class,
            Stickers.class,
            Designations.class,
            Attachment.class));

    /** A game whose characteristics are worked out. */
    public static final class Result {
        private final State state;
        private final LayerUpdate.Outcome objects;
        private final Piles.Outcome piles;
        private final long tables;

        private Result(State state, LayerUpdate.Outcome objects, Piles.Outcome piles) {
            this.state = state;
            this.objects = objects;
            this.piles = piles;
            this.tables = ALWAYS_READ | objects.origins().tables() | piles.tables();
        }

        public State state() {
            return state;
        }

        /** The effects that are in force. */
        public List<ContinuousEffect> effects() {
            return objects.origins().inForce();
        }

        /** The tables that the outcome depends on, as a {@link Reads} mask. */
        public long tables() {
            return tables;
        }

        /** False only if this object's coming to its zone or leaving it would change no other object. */
        public boolean heeds(GameObject object) {
            for (AbilityDefinition ability : object.abilities()) {
                if (ability.behavior() instanceof Behavior.Continuous behavior
                        && ability.zones().contains(object.zone())
                        && !behavior.characteristicDefining()) {
                    return true;
                }
            }
            return objects.origins().read(object);
        }

        /** Whether nothing that it depends on differs in a later state. */
        public boolean holdsFor(State later) {
            return later.same(tables, state)
                    || (later.same(ALWAYS_READ, state)
                            && objects.origins().holdFor(state, later)
                            && piles.holdFor(state, later));
        }

        /** An object with its base power and toughness (208.4b); null unless its power or toughness is modified. */
        public @Nullable GameObject unmodified(int id) {
            return objects.unmodified().find(id);
        }
    }

    private Layers() {}

    /**
     * Works out every object. One that comes out the same stays the same instance, so no rule wakes for it.
     *
     * @param earlier the outcome for an earlier state, which only saves work; null to take no short cut
     */
    public static Result of(
            State state, Board game, Glossary glossary, List<ContinuousEffect> ruleEffects, @Nullable Result earlier) {
        LayerUpdate update = new LayerUpdate(state, game, glossary, ruleEffects);
        LayerUpdate.Outcome objects = earlier == null ? update.afresh(false) : update.from(earlier.objects);
        Piles piles = new Piles(objects, game, glossary);
        State layered = earlier == null ? piles.afresh() : piles.from(earlier.piles, earlier.objects.state());
        return new Result(layered, objects, piles.outcome());
    }

    /** The object before any continuous effect applies; the same instance if none has. */
    @SuppressWarnings("ReferenceEquality") // The quick test for no change.
    static GameObject printed(GameObject object) {
        GameObject printed = GameObject.of(object.id(), object.card(), object.zone(), object.basis());
        return printed.characteristics() == object.characteristics()
                        && printed.copiable() == object.copiable()
                        && printed.controller() == object.controller()
                ? object
                : printed;
    }

    /** A permanent as it would exist on the battlefield, under the effects in force and its own (614.12). */
    public static GameObject lookAhead(
            GameObject permanent, Board game, Glossary glossary, List<ContinuousEffect> effects) {
        LayerPass pass = new LayerPass(PartlyLayeredBoard.beside(game, permanent), glossary, true);
        for (ContinuousEffect effect : effects) {
            if (effect.mayReach(permanent)) {
                pass.add(effect, new Origin(0, effect));
            }
        }
        return pass.run().get(0);
    }
}

package io.github.manarete.fact;

import io.github.manarete.internal.names.StableNames;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an ability does, as far as it is data. The rules in {@code rules/abilities} run each kind; whatever the data
 * leaves out, a card's own rule supplies. Make these with {@code Abilities}.
 */
public interface Behavior {
    /** The name by which rules match it, such as {@code Triggered}. For a class of your own, its simple name. */
    default String kind() {
        return StableNames.simple(getClass());
    }

    /** What happens when the ability resolves or applies. */
    default Effect effect() {
        return Effect.NOTHING;
    }

    /** The {@link Event#kind()} that it triggers on or replaces; empty if none, or if a rule of its own decides. */
    default String watches() {
        return "";
    }

    /** A static ability that only rules give meaning to, by its key or keyword. */
    record Static() implements Behavior {}

    /** The instructions of an instant or sorcery (113.3a). */
    record Spell(Effect effect) implements Behavior {}

    /**
     * An activated ability (602).
     *
     * @param condition "activate only if"
     * @param timesEachTurn "activate only once each turn" and the like; 0 for no limit
     */
    record Activated(Cost cost, Effect effect, Speed speed, Condition condition, int timesEachTurn)
            implements Behavior {
        /** Rule 605.1a. */
        public boolean manaAbility() {
            return effect.addsMana()
                    && !effect.targets()
                    && speed != Speed.LOYALTY
                    && speed != Speed.SPECIAL_ACTION
                    && !effect.usesLibrary()
                    && cost.others().stream().noneMatch(Effect::usesLibrary);
        }
    }

    /** When an activated ability may be used. */
    enum Speed {
        ANY_TIME,
        /** "Activate only as a sorcery" (602.5d). */
        SORCERY,
        /** A loyalty ability (606.3). */
        LOYALTY,
        /** Not an ability at all, but a special action, which does not use the stack (116). */
        SPECIAL_ACTION
    }

    /**
     * A triggered ability (603).
     *
     * @param events what it triggers on, or null if a rule of its own decides
     * @param condition its intervening "if" clause (603.4)
     * @param oneOrMore whether it triggers only once for all the events of a batch (603.2c)
     */
    record Triggered(
            @Nullable EventPattern events, Condition condition, Effect effect, boolean oneOrMore, boolean onceEachTurn)
            implements Behavior {
        @Override
        public String watches() {
            return events == null ? "" : events.kind();
        }
    }

    /** A replacement or prevention effect (614, 615). Its effect amends, drops or adds to the proposed event. */
    record Replacement(EventPattern events, Effect effect) implements Behavior {
        @Override
        public String watches() {
            return events.kind();
        }
    }

    /** "This permanent enters with ...", "as this permanent enters ..." (614.1c, 614.12). */
    record AsEnters(Effect effect, Precedence precedence) implements Behavior {}

    /** A continuous effect that changes characteristics or control (611, 613). */
    record Continuous(
            Selector affected, List<Modification> modifications, Condition condition, boolean characteristicDefining)
            implements Behavior {
        public Continuous {
            modifications = List.copyOf(modifications);
        }
    }

    /** What an Aura can be attached to (702.5a). */
    record Enchant(Selector legal) implements Behavior {}
}

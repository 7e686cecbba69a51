package io.github.manarete.effect;

import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.EventPattern;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.event.Attacks;
import io.github.manarete.fact.event.BecomesBlocked;
import io.github.manarete.fact.event.Blocks;
import io.github.manarete.fact.event.Damage;
import io.github.manarete.fact.event.Unblocked;
import io.github.manarete.internal.names.SavedAs;
import java.util.List;
import java.util.stream.Stream;

/** Descriptions of attacks, blocks and damage. Each triggers an ability as often as its wording does (508.3, 509.3). */
public final class CombatEvents {
    /** Which damage is meant. */
    @SavedAs("effect.CombatEvents.Sort")
    public enum Sort {
        ANY,
        COMBAT,
        NONCOMBAT
    }

    /** What the events that trigger an ability only once together have in common. */
    @SavedAs("effect.CombatEvents.Once")
    private enum Once {
        EACH,
        PER_SUBJECT,
        PER_OTHER
    }

    @SavedAs("effect.CombatEvents.Anything")
    private record Anything(Filter filter) implements Selector {
        @Override
        public List<Entity> select(Scope scope) {
            return Stream.<Entity>concat(scope.board().players().stream(), scope.board().all(GameObject.class).stream())
                    .filter(entity -> includes(entity, scope))
                    .toList();
        }

        @Override
        public boolean includes(Entity entity, Scope scope) {
            return filter.test(entity, scope);
        }
    }

    @SavedAs("effect.CombatEvents.Attack")
    private record Attack(Selector creatures, Selector at, Once once) implements EventPattern {
        @Override
        public String kind() {
            return Attacks.class.getSimpleName();
        }

        @Override
        public boolean matches(Event event, Scope scope) {
            return event instanceof Attacks attack
                    && creatures.includes(attack.object(), scope)
                    && at.includes(attack.at(), scope);
        }

        @Override
        public int groupOf(Event event) {
            return group(once, event.player(), ((Attacks) event).at().id());
        }
    }

    @SavedAs("effect.CombatEvents.Block")
    private record Block(Selector blockers, Selector attackers, Once once) implements EventPattern {
        @Override
        public String kind() {
            return Blocks.class.getSimpleName();
        }

        @Override
        public boolean matches(Event event, Scope scope) {
            return event instanceof Blocks block
                    && blockers.includes(block.object(), scope)
                    && attackers.includes(block.attacker(), scope);
        }

        @Override
        public int groupOf(Event event) {
            return group(once, event.object().id(), ((Blocks) event).attacker().id());
        }
    }

    @SavedAs("effect.CombatEvents.Dealt")
    private record Dealt(Sort sort, Selector sources, Selector recipients, Once once) implements EventPattern {
        @Override
        public String kind() {
            return Damage.class.getSimpleName();
        }

        @Override
        public boolean matches(Event event, Scope scope) {
            return event instanceof Damage damage
                    && (sort == Sort.ANY || damage.combat() == (sort == Sort.COMBAT))
                    && sources.includes(damage.source(), scope)
                    && recipients.includes(damage.recipient(), scope);
        }

        @Override
        public int groupOf(Event event) {
            return group(
                    once,
                    ((Damage) event).source().id(),
                    ((Damage) event).recipient().id());
        }
    }

    private CombatEvents() {}

    private static int group(Once once, int subject, int other) {
        return switch (once) {
            case EACH -> 0;
            case PER_SUBJECT -> subject;
            case PER_OTHER -> other;
        };
    }

    /** Any player, or any object in any zone, that fits; "a source" (609.7c). */
    public static Selector anything(Filter... filters) {
        return new Anything(Filters.allOf(filters));
    }

    /** "Whenever [a creature] attacks". */
    public static EventPattern attacks(Selector creatures) {
        return attacks(creatures, anything());
    }

    public static EventPattern attacks(Selector creatures, Selector at) {
        return new Attack(creatures, at, Once.EACH);
    }

    /** "Whenever [a creature] attacks alone" (506.5). */
    public static EventPattern attacksAlone(Selector creatures) {
        return attacks(Selectors.only(creatures, Combat.attackingAlone()));
    }

    /** "Whenever you attack", with one or more of these (508.3d). */
    public static EventPattern attackWith(Selector creatures, Selector at) {
        return new Attack(creatures, at, Once.PER_SUBJECT);
    }

    /** "Whenever [a creature] blocks": once, however many it blocks (509.3a). */
    public static EventPattern blocks(Selector blockers) {
        return blocksOneOrMore(blockers, anything());
    }

    public static EventPattern blocksOneOrMore(Selector blockers, Selector attackers) {
        return new Block(blockers, attackers, Once.PER_SUBJECT);
    }

    /** "Blocks a creature", "becomes blocked by a creature": once for each pair (509.3b, 509.3d). */
    public static EventPattern blocks(Selector blockers, Selector attackers) {
        return new Block(blockers, attackers, Once.EACH);
    }

    /** Rule 509.3c. */
    public static EventPattern becomesBlocked(Selector attackers) {
        return Events.eventAbout(BecomesBlocked.class, attackers);
    }

    /** "Attacks and isn't blocked" (509.3g). */
    public static EventPattern isntBlocked(Selector attackers) {
        return Events.eventAbout(Unblocked.class, attackers);
    }

    /** Damage from one source to one recipient; also what replacement and prevention effects watch for. */
    public static EventPattern damage(Sort sort, Selector sources, Selector recipients) {
        return new Dealt(sort, sources, recipients, Once.EACH);
    }

    /** "Whenever [a source] deals damage": once for all that it deals at one time. */
    public static EventPattern dealsDamage(Sort sort, Selector sources, Selector recipients) {
        return new Dealt(sort, sources, recipients, Once.PER_SUBJECT);
    }

    /** "Whenever [it] is dealt damage", by one or more of the sources: once for all that it is dealt at one time. */
    public static EventPattern isDealtDamage(Sort sort, Selector recipients, Selector sources) {
        return new Dealt(sort, sources, recipients, Once.PER_OTHER);
    }

    /** "Whenever [a creature] deals combat damage to a player". */
    public static EventPattern combatDamageToAPlayer(Selector creatures) {
        return damage(Sort.COMBAT, creatures, Selectors.players());
    }
}

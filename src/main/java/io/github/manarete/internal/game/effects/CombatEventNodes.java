package io.github.manarete.internal.game.effects;

import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.event.Attacks;
import io.github.manarete.fact.event.Blocks;
import io.github.manarete.fact.event.Damage;
import io.github.manarete.internal.model.check.Checker;
import io.github.manarete.internal.model.check.Type;
import io.github.manarete.internal.model.language.English;
import io.github.manarete.internal.model.language.EventNode;
import io.github.manarete.internal.model.language.NounPhrase;
import io.github.manarete.internal.model.language.Occurrence;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.language.SelectorNode;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.List;
import java.util.stream.Stream;

/** Descriptions of attacks, blocks and damage. */
public final class CombatEventNodes {
    /** Which damage is meant. */
    @SavedAs("effect.CombatEvents.Sort")
    public enum DamageSort {
        ANY,
        COMBAT,
        NONCOMBAT;

        String describe() {
            return English.when(this != ANY, English.word(this) + " ") + "damage";
        }
    }

    /** What the events that trigger an ability only once together have in common. */
    @SavedAs("effect.CombatEvents.Once")
    public enum Once {
        EACH,
        PER_SUBJECT,
        PER_OTHER;

        String describe(String subject, String other) {
            return English.when(this != EACH, " (once per " + (this == PER_SUBJECT ? subject : other) + ")");
        }
    }

    @SavedAs("effect.CombatEvents.Anything")
    public record Anything(Filter filter) implements SelectorNode {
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

        @Override
        public Type type(Checker checker) {
            checker.components();
            return Type.THING.several();
        }

        @Override
        public NounPhrase describe(Printer printer) {
            return NounPhrase.any("object or player").only(printer.qualifiers(filter));
        }
    }

    @SavedAs("effect.CombatEvents.Attack")
    public record Attack(Selector creatures, Selector at, Once once) implements EventNode {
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

        @Override
        public Occurrence describe(Printer printer) {
            Occurrence.Participant attacked = printer.participant(at);
            return Occurrence.of(
                            printer.participant(creatures),
                            "attack" + unlessAnything(attacked)
                                    + once.describe("attacking player", "player or permanent attacked"))
                    .as(Occurrence.Part.RECIPIENT, attacked);
        }
    }

    @SavedAs("effect.CombatEvents.Block")
    public record Block(Selector blockers, Selector attackers, Once once) implements EventNode {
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

        @Override
        public Occurrence describe(Printer printer) {
            Occurrence.Participant attacker = printer.participant(attackers);
            return Occurrence.of(
                            printer.participant(blockers),
                            "block" + unlessAnything(attacker) + once.describe("blocker", "attacker"))
                    .as(Occurrence.Part.OTHER, attacker);
        }
    }

    @SavedAs("effect.CombatEvents.Dealt")
    public record Dealt(DamageSort sort, Selector sources, Selector recipients, Once once) implements EventNode {
        @Override
        public String kind() {
            return Damage.class.getSimpleName();
        }

        @Override
        public boolean matches(Event event, Scope scope) {
            return event instanceof Damage damage
                    && (sort == DamageSort.ANY || damage.combat() == (sort == DamageSort.COMBAT))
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

        @Override
        public Occurrence describe(Printer printer) {
            Occurrence.Participant source = source(sources, printer);
            Occurrence.Participant recipient = printer.participant(recipients);
            NounPhrase hit = recipient.label();
            return Occurrence.of(
                            source,
                            "deal " + sort.describe() + " to " + recipient + once.describe("source", "recipient"))
                    .as(Occurrence.Part.OTHER, source)
                    .as(Occurrence.Part.RECIPIENT, hit)
                    .as(
                            Occurrence.Part.OBJECT,
                            hit.players() ? NounPhrase.one("the permanent dealt that damage (there is none)") : hit)
                    .as(
                            Occurrence.Part.PLAYER,
                            hit.players() ? hit : NounPhrase.player("the player who is or controls " + hit.a()))
                    .measuring("the amount of that damage");
        }
    }

    private CombatEventNodes() {}

    private static int group(Once once, int subject, int other) {
        return switch (once) {
            case EACH -> 0;
            case PER_SUBJECT -> subject;
            case PER_OTHER -> other;
        };
    }

    /** Only objects deal damage, so a selector of anything is one of sources. */
    static Occurrence.Participant source(Selector sources, Printer printer) {
        return printer.participant(
                sources instanceof Anything any
                        ? NounPhrase.any("source").only(printer.qualifiers(any.filter()))
                        : printer.noun(sources));
    }

    private static String unlessAnything(Occurrence.Participant other) {
        return other.noun().equals(NounPhrase.any("object or player")) ? other.declaration() : " " + other;
    }
}

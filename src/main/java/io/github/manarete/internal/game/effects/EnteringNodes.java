package io.github.manarete.internal.game.effects;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.CardType;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Duration;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Mana;
import io.github.manarete.fact.ManaType;
import io.github.manarete.fact.Modification;
import io.github.manarete.fact.Note;
import io.github.manarete.fact.Precedence;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.event.Damage;
import io.github.manarete.fact.event.Entry;
import io.github.manarete.fact.event.ZoneChange;
import io.github.manarete.internal.game.engine.ApplicableReplacement;
import io.github.manarete.internal.game.engine.Instruction;
import io.github.manarete.internal.game.engine.LastingEffects;
import io.github.manarete.internal.game.engine.Resolution;
import io.github.manarete.internal.game.layers.These;
import io.github.manarete.internal.model.check.Checked;
import io.github.manarete.internal.model.check.Checker;
import io.github.manarete.internal.model.check.Expects;
import io.github.manarete.internal.model.language.AmountNode;
import io.github.manarete.internal.model.language.Claim;
import io.github.manarete.internal.model.language.ConditionNode;
import io.github.manarete.internal.model.language.EffectNode;
import io.github.manarete.internal.model.language.English;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.language.Qualifier;
import io.github.manarete.internal.model.numbers.Saturating;
import io.github.manarete.internal.model.records.SavedAs;
import io.github.manarete.internal.model.state.KnownSubtypes;
import java.util.List;
import java.util.function.BiFunction;

/** How a permanent enters the battlefield. */
public final class EnteringNodes {
    /** One thing about how a permanent enters. As an instruction, it amends the entering in hand (614.1c). */
    public interface Amending extends Instruction, EffectNode {
        Entry applyTo(Entry entry, Scope scope);

        @Override
        default void perform(Resolution resolution) {
            if (resolution.proposed().orElse(null) instanceof ZoneChange move) {
                resolution.replaceWith(List.of(move.with(applyTo(move.entry(), resolution.scope()))));
            }
        }

        /** How it enters, such as "tapped"; empty if there is nothing to say. */
        String manner(Printer printer);

        @Override
        default String describe(Printer printer) {
            String manner = manner(printer);
            return English.when(!manner.isEmpty(), "it enters " + manner);
        }
    }

    @SavedAs("effect.Entering.Tapped")
    public record Tapped(boolean tapped) implements Amending {
        @Override
        public Entry applyTo(Entry entry, Scope scope) {
            return entry.withTapped(tapped);
        }

        @Override
        public String manner(Printer printer) {
            return tapped ? "tapped" : "untapped";
        }
    }

    @SavedAs("effect.Entering.WithCounters")
    public record WithCounters(String kind, Amount amount) implements Amending {
        @Override
        public Entry applyTo(Entry entry, Scope scope) {
            return entry.plusCounters(kind, amount.value(scope));
        }

        /** Nobody may choose to have it enter with counters that it can't get (608.2d). */
        @Override
        public int timesPossible(Scope scope) {
            boolean forbidden = scope.context().causes().stream()
                    .anyMatch(cause -> cause instanceof ZoneChange move
                            && move.enters()
                            && !new AbleNodes.CanGetCounter(kind).test(move.becoming(), scope));
            return forbidden ? 0 : Integer.MAX_VALUE;
        }

        @Override
        public String manner(Printer printer) {
            return "with " + printer.count(amount, kind + " counter");
        }
    }

    @SavedAs("effect.Entering.Remembering")
    public record Remembering() implements Amending, Checked {
        @Override
        public Entry applyTo(Entry entry, Scope scope) {
            Entry noted = entry;
            for (Note note : scope.context().notes().all()) {
                noted = noted.with(note);
            }
            return noted;
        }

        @Override
        public void check(Checker checker) {
            checker.keepAll();
        }

        @Override
        public String manner(Printer printer) {
            return English.when(printer.referents().hasNotes(), "remembering those choices");
        }
    }

    @SavedAs("effect.Entering.Attached")
    public record Attached(Selector host) implements Amending {
        @Override
        public Entry applyTo(Entry entry, Scope scope) {
            // With its host gone, it is attached to nothing that exists, and the rules deal with that (303.4i).
            return entry.withAttachedTo(
                    host.select(scope).stream().mapToInt(Entity::id).findFirst().orElse(-1));
        }

        @Override
        public String manner(Printer printer) {
            return "attached to " + printer.a(host);
        }
    }

    /** @param stated whether the effect that brings it says so, which other replacement effects then see (611.2e) */
    @SavedAs("effect.Entering.Gaining")
    public record Gaining(List<Modification> modifications, boolean stated)
            implements Amending, Checked, ApplicableReplacement.Ranked {
        @Override
        public Precedence precedence() {
            return stated ? Precedence.SELF_REPLACEMENT : Precedence.ANY;
        }

        @Override
        public Entry applyTo(Entry entry, Scope scope) {
            return entry;
        }

        @Override
        public void perform(Resolution resolution) {
            if (resolution.proposed().orElse(null) instanceof ZoneChange move) {
                Selector it = These.one(move.becoming().id());
                // What a face-down permanent is said to be, it is only while it is face down (708.2).
                LastingEffects.begin(
                        resolution.game(),
                        AbilityDefinition.of(
                                "enters with abilities",
                                new Behavior.Continuous(
                                        move.entry().basis().faceDown()
                                                ? new SelectorNodes.Narrowed(it, CharacteristicNodes.Trait.FACE_DOWN)
                                                : it,
                                        List.of(modifications.stream()
                                                .map(change -> change.lockedIn(resolution.scope()))
                                                .toArray(Modification[]::new)),
                                        Condition.ALWAYS,
                                        false)),
                        resolution.context(),
                        Duration.of(Duration.Until.END_OF_GAME),
                        NOTHING);
            }
        }

        @Override
        public void check(Checker checker) {
            // What enters may be the source, whose other abilities then see what it keeps.
            checker.modify(checker.self(), modifications);
        }

        @Override
        public String manner(Printer printer) {
            return (stated ? "from the start " : "") + "as a permanent that " + printer.changes(modifications);
        }
    }

    @SavedAs("effect.Entering.Under")
    public record Under(@Expects(Expects.Sort.PLAYERS) Selector player)
            implements Instruction, EffectNode, ApplicableReplacement.Ranked {
        @Override
        public Precedence precedence() {
            return Precedence.CONTROL;
        }

        @Override
        public void perform(Resolution resolution) {
            if (resolution.proposed().orElse(null) instanceof ZoneChange move) {
                resolution
                        .players(player)
                        .forEach(one -> resolution.replaceWith(List.of(
                                move.with(move.entry().with(move.entry().basis().withController(one.id()))))));
            }
        }

        @Override
        public String describe(Printer printer) {
            return "it enters under the control of " + printer.a(player);
        }
    }

    /** Gives haste to the permanent that is about to enter. */
    @SavedAs("effect.EnteringKeywords.Hasten")
    public record Hasten() implements Instruction, EffectNode {
        @Override
        public void perform(Resolution resolution) {
            if (resolution.proposed().orElse(null) instanceof ZoneChange move) {
                LastingEffects.begin(
                        resolution.game(),
                        AbilityDefinition.of(
                                "Riot",
                                new Behavior.Continuous(
                                        These.one(move.becoming().id()),
                                        List.of(new ModificationNodes.Grant(
                                                List.of(AbilityDefinition.of("haste", new Behavior.Static())
                                                        .withKeyword("haste")))),
                                        Condition.ALWAYS,
                                        false)),
                        resolution.context(),
                        Duration.of(Duration.Until.END_OF_GAME),
                        NOTHING);
            }
        }

        @Override
        public String describe(Printer printer) {
            return "it enters with haste";
        }
    }

    @SavedAs("effect.EnteringKeywords.Measure")
    public enum Measure implements AmountNode {
        COLORS_SPENT,
        DAMAGE_TO_OPPONENTS;

        @Override
        public int value(Scope scope) {
            if (this == COLORS_SPENT) {
                Mana spent = scope.source().spell()
                        ? scope.board().memory(scope.source().id()).casting().spent()
                        : Mana.NONE;
                return (int) ManaType.COLORED.stream().filter(spent::has).count();
            }
            long total = 0;
            for (Event event : scope.board().thisTurn()) {
                total += event instanceof Damage damage && damage.toPlayer() && damage.player() != scope.you()
                        ? damage.amount()
                        : 0;
            }
            return Saturating.of(total);
        }

        @Override
        public String describe(Printer printer) {
            return this == COLORS_SPENT
                    ? "the number of colors of mana spent on it as a spell"
                    : "the damage dealt to your opponents this turn";
        }
    }

    /** Type-changing effects are ignored (702.44a). */
    @SavedAs("effect.EnteringKeywords.EntersAsCreature")
    public record EntersAsCreature() implements ConditionNode, Checked {
        @Override
        public boolean holds(Scope scope) {
            return scope.context()
                    .causes()
                    .get(0)
                    .permanent()
                    .copiable()
                    .typeLine()
                    .types()
                    .contains(CardType.CREATURE);
        }

        @Override
        public void check(Checker checker) {
            checker.event("what enters");
        }

        @Override
        public Claim describeCondition(Printer printer) {
            return Claim.of("its copiable values are", "those of a creature");
        }
    }

    /** Not the entering card itself (702.38a). */
    @SavedAs("effect.EnteringKeywords.SharesCreatureType")
    public record SharesCreatureType() implements FilterNodes.OfObject {
        @Override
        public boolean fits(GameObject object, Scope scope) {
            GameObject own = scope.context().source();
            return object.id() != own.id()
                    && own.characteristics().typeLine().subtypes().stream()
                            .anyMatch(type -> KnownSubtypes.in(scope.board()).belongsTo(type, CardType.CREATURE)
                                    && object.is(type));
        }

        @Override
        public List<Qualifier> describe(Printer printer) {
            return List.of(Qualifier.being("sharing a creature type with, and other than, "
                    + printer.referents().self().a()));
        }
    }

    /** A detail that a user's own code works out. */
    public static final class CustomDetail implements Amending {
        private final BiFunction<Entry, Scope, Entry> code;

        public CustomDetail(BiFunction<Entry, Scope, Entry> code) {
            this.code = code;
        }

        @Override
        public Entry applyTo(Entry entry, Scope scope) {
            return code.apply(entry, scope);
        }

        @Override
        public String manner(Printer printer) {
            return "with " + English.CUSTOM;
        }
    }

    private EnteringNodes() {}

    public static Entry entry(int controller, List<Amending> details, Scope scope) {
        Entry entry = Entry.under(controller);
        for (Amending detail : details) {
            entry = detail.applyTo(entry, scope);
        }
        return entry;
    }

    /** How something enters, beginning with a comma. */
    static String manners(List<Amending> details, Printer printer) {
        return English.when(
                !details.isEmpty(),
                ", entering "
                        + English.and(details.stream()
                                .map(detail -> detail.manner(printer))
                                .toList()));
    }
}

package io.github.manarete.internal.game.effects;

import io.github.manarete.fact.Ability;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.CardType;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.StackObject;
import io.github.manarete.fact.Step;
import io.github.manarete.fact.TypeLine;
import io.github.manarete.fact.event.Cycled;
import io.github.manarete.internal.game.combat.DeclareAttackers;
import io.github.manarete.internal.game.engine.Instruction;
import io.github.manarete.internal.game.engine.Resolution;
import io.github.manarete.internal.game.engine.RuleConsultant;
import io.github.manarete.internal.game.layers.These;
import io.github.manarete.internal.game.legal.Plays;
import io.github.manarete.internal.game.stack.CastSpell;
import io.github.manarete.internal.model.check.Checked;
import io.github.manarete.internal.model.check.Checker;
import io.github.manarete.internal.model.check.Type;
import io.github.manarete.internal.model.language.AmountNode;
import io.github.manarete.internal.model.language.Claim;
import io.github.manarete.internal.model.language.ConditionNode;
import io.github.manarete.internal.model.language.EffectNode;
import io.github.manarete.internal.model.language.FilterNode;
import io.github.manarete.internal.model.language.NounPhrase;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.language.Qualifier;
import io.github.manarete.internal.model.language.SelectorNode;
import io.github.manarete.internal.model.records.SavedAs;
import io.github.manarete.internal.model.state.KnownSubtypes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What keyword abilities need beyond the general vocabulary. */
public final class KeywordNodes {
    /** The permanents that were tapped, or the cards that were exiled, in place of mana for the source (702.51c). */
    @SavedAs("effect.AdditionalCostKeywords.PaidWith")
    public record PaidWith(String keyword) implements SelectorNode {
        @Override
        public List<Entity> select(Scope scope) {
            return new These(scope.notes(keyword).ids(keyword)).select(scope);
        }

        @Override
        public Type type(Checker checker) {
            return Type.OBJECT.several();
        }

        @Override
        public NounPhrase describe(Printer printer) {
            return NounPhrase.several("what paid for it by " + keyword);
        }
    }

    @SavedAs("effect.AdditionalCostKeywords.ModesChosen")
    public record ModesChosen() implements AmountNode {
        @Override
        public int value(Scope scope) {
            StackObject spell = scope.board()
                    .find(StackObject.class, scope.context().source().id());
            return spell == null ? 0 : spell.modes().size();
        }

        @Override
        public String describe(Printer printer) {
            return "the number of modes chosen";
        }
    }

    /** Of several instances, each is paid separately and triggers for its own payment (702.78b). */
    @SavedAs("effect.AdditionalCostKeywords.PaidForThis")
    public record PaidForThis(String keyword) implements AmountNode {
        @Override
        public int value(Scope scope) {
            return placeAmongInstances(keyword, scope) < new AmountNodes.TimesPaid(keyword).value(scope) ? 1 : 0;
        }

        @Override
        public String describe(Printer printer) {
            return "the number of times this very " + keyword + " cost was paid";
        }
    }

    @SavedAs("effect.CombatKeywords.AlreadyAttacking")
    public record AlreadyAttacking() implements FilterNode, Checked {
        @Override
        public boolean test(Entity entity, Scope scope) {
            return scope.notes(DeclareAttackers.CHOSEN)
                    .ids(DeclareAttackers.CHOSEN)
                    .contains(entity.id());
        }

        @Override
        public void check(Checker checker) {
            checker.read(DeclareAttackers.CHOSEN, Type.THING);
        }

        @Override
        public List<Qualifier> describe(Printer printer) {
            return List.of(Qualifier.being("chosen to attack"));
        }
    }

    @SavedAs("effect.CombatKeywords.Sick")
    public record Sick() implements FilterNodes.OfObject {
        @Override
        public boolean fits(GameObject object, Scope scope) {
            return scope.board().status(object.id()).sick() && !object.has("haste");
        }

        @Override
        public List<Qualifier> describe(Printer printer) {
            return List.of(Qualifier.adjective("summoning-sick"));
        }
    }

    /** Whether you could begin to cast the card from your hand, its targets and costs aside (702.62c). */
    @SavedAs("effect.ExileKeywords.CouldCast")
    public record CouldCast() implements ConditionNode {
        @Override
        public boolean holds(Scope scope) {
            if (!(scope.board() instanceof RuleConsultant game)) {
                return false;
            }
            Plays.Verdict verdict = Plays.casting(game, scope.you(), scope.source(), null);
            // Having no mana cost stops only the payment, which comes later.
            return !verdict.ways().isEmpty()
                    || verdict.refusals().stream()
                            .allMatch(refusal -> refusal.rules().contains("118.6"));
        }

        @Override
        public Claim describeCondition(Printer printer) {
            return Claim.of(
                    "you could", "begin to cast " + printer.referents().self().a() + " now");
        }
    }

    @SavedAs("effect.GraveyardKeywords.LibrarySize")
    public record LibrarySize() implements AmountNode {
        @Override
        public int value(Scope scope) {
            return scope.board().library(scope.you()).size();
        }

        @Override
        public String describe(Printer printer) {
            return "the number of cards in your library";
        }
    }

    @SavedAs("effect.Keywords.Cycle")
    public record Cycle() implements Instruction, EffectNode {
        @Override
        public void perform(Resolution resolution) {
            GameObject card =
                    resolution.game().successor(resolution.context().source().id());
            resolution.happen(new Cycled(
                    resolution.you(),
                    card == null ? resolution.source() : card,
                    resolution.context().xValue()));
        }

        @Override
        public String describe(Printer printer) {
            return "that counts as cycling it";
        }
    }

    @SavedAs("effect.Keywords.EveryCreatureType")
    public record EveryCreatureType() implements ModificationNodes.OfTypes {

        @Override
        public boolean onlyAdds() {
            return true;
        }

        @Override
        public TypeLine change(TypeLine line, KnownSubtypes known) {
            return line.plus(new TypeLine(List.of(), List.of(), known.of(CardType.CREATURE)));
        }

        @Override
        public TypeLine changed(TypeLine line, KnownSubtypes known) {
            // The same as for any change, without looking up each of hundreds of creature types.
            TypeLine kept = ModificationNodes.OfTypes.fitting(line, known);
            if (!line.types().contains(CardType.CREATURE) && !line.types().contains(CardType.KINDRED)) {
                return kept;
            }
            Set<String> had = new HashSet<>(kept.subtypes());
            List<String> subtypes = new ArrayList<>(kept.subtypes());
            for (String subtype : known.of(CardType.CREATURE)) {
                if (!had.contains(subtype)) {
                    subtypes.add(subtype);
                }
            }
            return new TypeLine(line.supertypes(), line.types(), subtypes);
        }

        @Override
        public String describe(Printer printer) {
            return "has all creature types";
        }
    }

    @SavedAs("effect.Keywords.InOwnUpkeep")
    public record InOwnUpkeep() implements ConditionNode {
        @Override
        public boolean holds(Scope scope) {
            return scope.board().turn().step() == Step.UPKEEP
                    && scope.board().turn().active() == scope.you();
        }

        @Override
        public Claim describeCondition(Printer printer) {
            return Claim.of("it is", "your upkeep step");
        }
    }

    /** How often the cost of this instance of a keyword was paid, and not that of another (702.56b). */
    @SavedAs("effect.AdditionalCostKeywords.TimesPaidForThis")
    public record TimesPaidForThis(String keyword) implements AmountNode {
        @Override
        public int value(Scope scope) {
            boolean several = scope.board().memory(scope.context().source().id()).casting().paid().stream()
                    .anyMatch(paid -> paid.startsWith(keyword + CastSpell.INSTANCE));
            return new AmountNodes.TimesPaid(
                            several ? keyword + CastSpell.INSTANCE + placeAmongInstances(keyword, scope) : keyword)
                    .value(scope);
        }

        @Override
        public String describe(Printer printer) {
            return "the number of times this very " + keyword + " cost was paid";
        }
    }

    /**
     * For a continuous effect of a keyword: its alternative cost was paid. Only one instance can have been used
     * (702.152b), and all have the same effect, so the first stands for that one.
     */
    @SavedAs("effect.CastingKeywords.PaidForOne")
    public record PaidForOne(String keyword) implements ConditionNode {
        @Override
        public boolean holds(Scope scope) {
            return new ConditionNodes.Paid(keyword).holds(scope)
                    && scope.source().everyAbility().stream()
                            .filter(ability -> ability.keyword().equals(keyword)
                                    && ability.behavior() instanceof Behavior.Continuous)
                            .limit(1)
                            .anyMatch(ability ->
                                    ability.id().equals(scope.context().ability()));
        }

        @Override
        public Claim describeCondition(Printer printer) {
            return new ConditionNodes.Paid(keyword).describeCondition(printer);
        }
    }

    private KeywordNodes() {}

    /** Which of the source's triggered abilities with this keyword the present one is, from 0. */
    private static int placeAmongInstances(String keyword, Scope scope) {
        return scope.context().source().everyAbility().stream()
                .filter(ability ->
                        ability.keyword().equals(keyword) && ability.behavior() instanceof Behavior.Triggered)
                .map(Ability::id)
                .toList()
                .indexOf(scope.context().ability());
    }
}

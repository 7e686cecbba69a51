package io.github.manarete.internal.game.effects;

import io.github.manarete.fact.CardType;
import io.github.manarete.fact.Designations;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.event.Designate;
import io.github.manarete.fact.event.Exploited;
import io.github.manarete.fact.event.LoseLife;
import io.github.manarete.fact.event.Sacrifice;
import io.github.manarete.internal.game.engine.Choice;
import io.github.manarete.internal.game.engine.Instruction;
import io.github.manarete.internal.game.engine.Resolution;
import io.github.manarete.internal.model.check.Checked;
import io.github.manarete.internal.model.check.Checker;
import io.github.manarete.internal.model.check.Expects;
import io.github.manarete.internal.model.check.Type;
import io.github.manarete.internal.model.language.AmountNode;
import io.github.manarete.internal.model.language.Claim;
import io.github.manarete.internal.model.language.ConditionNode;
import io.github.manarete.internal.model.language.EffectNode;
import io.github.manarete.internal.model.language.NounPhrase;
import io.github.manarete.internal.model.language.Occurrence;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.numbers.Saturating;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.ArrayList;
import java.util.List;

/** What triggered keywords need beyond the general vocabulary. */
public final class TriggeredKeywordNodes {
    @SavedAs("effect.TriggeredKeywords.Test")
    public enum Test implements ConditionNode, Checked {
        OUTGROWN,
        OUTSPENT;

        @Override
        public boolean holds(Scope scope) {
            GameObject own = scope.source();
            GameObject other =
                    scope.board().latest(scope.context().causes().get(0).object());
            if (this == OUTGROWN) {
                return own.creature()
                        && other.creature()
                        && (other.power() > own.power() || other.toughness() > own.toughness());
            }
            return own.creature()
                    && scope.board().memory(other.id()).casting().spent().total()
                            > Math.min(own.power(), own.toughness());
        }

        @Override
        public void check(Checker checker) {
            checker.thatObject();
        }

        @Override
        public Claim describeCondition(Printer printer) {
            String self = printer.referents().self().a();
            String other =
                    printer.referents().cause().part(Occurrence.Part.OBJECT).a();
            return Claim.of(
                    this == OUTGROWN
                            ? other + " has greater power or toughness than " + self
                            : "more mana was spent on " + other + " than the power or the toughness of " + self);
        }
    }

    @SavedAs("effect.TriggeredKeywords.Outcome")
    public record Outcome() implements AmountNode {
        @Override
        public int value(Scope scope) {
            return Saturating.sum(scope.context().outcome().stream()
                    .filter(LoseLife.class::isInstance)
                    .mapToInt(Event::amount));
        }

        @Override
        public String describe(Printer printer) {
            return "the amount of life just lost";
        }
    }

    @SavedAs("effect.TriggeredKeywords.Partner")
    public record Partner(Selector creatures) implements ReferenceNodes.ById {
        @Override
        public List<Integer> ids(Scope scope) {
            List<Integer> partners = new ArrayList<>();
            for (Entity creature : creatures.select(scope)) {
                Designations other = scope.board()
                        .find(
                                Designations.class,
                                Designations.of(scope.board(), creature.id()).value(DesignationNodes.PAIRED));
                if (other != null && other.value(DesignationNodes.PAIRED) == creature.id()) {
                    partners.add(other.id());
                }
            }
            return partners;
        }

        @Override
        public Type type(Checker checker) {
            checker.components();
            return Type.PERMANENT.several();
        }

        @Override
        public NounPhrase describe(Printer printer) {
            return NounPhrase.one("the creature paired with " + printer.a(creatures));
        }
    }

    @SavedAs("effect.TriggeredKeywords.Pair")
    public record Pair(@Expects(Expects.Sort.PERMANENTS) Selector other) implements Instruction, EffectNode {
        @Override
        public void perform(Resolution resolution) {
            GameObject own = resolution.source();
            for (GameObject partner : resolution.permanents(other)) {
                if (resolution.game().exists(own)
                        && unpaired().test(own, resolution.scope())
                        && unpaired().test(partner, resolution.scope())) {
                    resolution.happen(List.of(
                            new Designate(own, DesignationNodes.PAIRED, partner.id()),
                            new Designate(partner, DesignationNodes.PAIRED, own.id())));
                }
            }
        }

        @Override
        public String describe(Printer printer) {
            return "pair " + printer.referents().self().a() + " with " + printer.a(other)
                    + ", if you control both and neither is paired";
        }
    }

    @SavedAs("effect.TriggeredKeywords.Exploit")
    public record Exploit() implements Instruction, EffectNode {
        private static final Selector PREY =
                AbleNodes.pickedAmong(SelectorNodes.A_CREATURE_OF_YOURS, new AbleNodes.CanBeSacrificed());

        @Override
        public int timesPossible(Scope scope) {
            return Choice.timesAvailable(PREY, scope, entity -> true);
        }

        @Override
        public void perform(Resolution resolution) {
            for (GameObject prey : resolution.permanents(PREY)) {
                resolution.happen(List.of(new Sacrifice(prey), new Exploited(resolution.source(), prey)));
            }
        }

        @Override
        public String describe(Printer printer) {
            return "you sacrifice a creature, which "
                    + printer.referents().self().a() + " exploits";
        }
    }

    private TriggeredKeywordNodes() {}

    public static Filter unpaired() {
        return new FilterNodes.AllOf(List.of(
                new CharacteristicNodes.OfType(CardType.CREATURE),
                new FilterNodes.YouControl(),
                new FilterNodes.Not(new FilterNodes.Where(
                        Each.NAME, new ConditionNodes.Exists(new Partner(new ReferenceNodes.Noted(Each.NAME)))))));
    }
}

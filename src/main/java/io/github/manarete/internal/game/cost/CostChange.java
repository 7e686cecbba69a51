package io.github.manarete.internal.game.cost;

import io.github.manarete.fact.Ability;
import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.ManaCost;
import io.github.manarete.fact.ManaType;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.attempt.TotalCost;
import io.github.manarete.fact.event.Cast;
import io.github.manarete.internal.game.engine.RuleConsultant;
import io.github.manarete.internal.model.check.Checked;
import io.github.manarete.internal.model.check.Checker;
import io.github.manarete.internal.model.check.Expects;
import io.github.manarete.internal.model.language.BehaviorNode;
import io.github.manarete.internal.model.language.English;
import io.github.manarete.internal.model.language.NounPhrase;
import io.github.manarete.internal.model.language.Occurrence;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.language.Tags;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.List;

/**
 * A static ability that changes what spells or activated abilities cost, or how that may be paid (601.2f).
 *
 * @param objects the spells, or the sources of the abilities
 * @param condition judged with the spell or source as "that object", and with its targets as those of the first word
 * @param times how many times over the change is made, judged in the same way
 */
@SavedAs("cost.CostChange")
public record CostChange(
        Payable what, Selector players, Filter objects, Condition condition, Change change, Amount times)
        implements BehaviorNode, Checked {
    /**
     * What is paid for.
     *
     * @param spells whether spells; otherwise activated abilities
     * @param keyword that of the abilities, or of the way in which the spells are cast; empty for any
     * @param manaAbilities whether mana abilities are among the abilities
     */
    @SavedAs("cost.CostChange.Payable")
    public record Payable(boolean spells, String keyword, boolean manaAbilities) {
        boolean covers(TotalCost cost) {
            Ability ability = cost.ability();
            if (ability == null) {
                return spells && (keyword.isEmpty() || cost.casting().paid().contains(keyword));
            }
            boolean special = ability.behavior() instanceof Behavior.Activated activated
                    && activated.speed() == Behavior.Speed.SPECIAL_ACTION;
            return !spells
                    && (keyword.isEmpty() ? !special : ability.keyword().endsWith(keyword))
                    && (manaAbilities || !ability.definition().manaAbility());
        }
    }

    /** What is done to the cost. */
    public sealed interface Change {
        /** What a rule finds, for the change made so many times. */
        Object times(int count);

        /** This much more. */
        @SavedAs("cost.CostChange.Change.More")
        record More(Cost cost) implements Change {
            @Override
            public Object times(int count) {
                return TotalCosts.times(cost, count);
            }

            @Override
            public String describe(Printer printer) {
                return printer.cost(cost) + " more";
            }
        }

        /** This much more for each symbol of a type in the mana cost or activation cost. */
        @SavedAs("cost.CostChange.Change.PerSymbol")
        record PerSymbol(ManaType type, Cost cost) implements Change {
            int symbols(TotalCost subject) {
                Ability ability = subject.ability();
                ManaCost mana = ability != null && ability.behavior() instanceof Behavior.Activated activated
                        ? activated.cost().mana()
                        : subject.object().characteristics().manaCost();
                return (int) mana.symbols().stream()
                        .filter(symbol -> symbol.types().contains(type))
                        .count();
            }

            @Override
            public Object times(int count) {
                return TotalCosts.times(cost, count);
            }

            @Override
            public String describe(Printer printer) {
                return printer.cost(cost) + " more for each " + English.manaTypes(List.of(type))
                        + " symbol in its own cost";
            }
        }

        /** This much less. */
        @SavedAs("cost.CostChange.Change.Less")
        record Less(TotalCosts.Reduction reduction) implements Change {
            @Override
            public Object times(int count) {
                return reduction.times(count);
            }

            @Override
            public String describe(Printer printer) {
                return reduction.mana() + " less" + English.when(reduction.coloredOnly(), " in colored mana only")
                        + English.when(reduction.floor() != 0, " (but at least " + reduction.floor() + " mana)");
            }
        }

        /** No less than this in all. */
        @SavedAs("cost.CostChange.Change.AtLeast")
        record AtLeast(int mana) implements Change {
            @Override
            public Object times(int count) {
                return new TotalCosts.Minimum(mana);
            }

            @Override
            public String describe(Printer printer) {
                return "at least " + mana + " mana";
            }
        }

        /** Such as "{1} more". */
        String describe(Printer printer);
    }

    /** Might a mana ability cost more than it says? Rules of the {@code mana} group find each reason why. */
    public record Inquiry() {}

    /** Whether an ability of this kind may make a mana ability cost more. */
    public static boolean raisesManaAbilities(Behavior behavior) {
        return behavior instanceof CostChange rule
                && !rule.what.spells()
                && rule.what.manaAbilities()
                && rule.change instanceof Change.More;
    }

    /** False only if nothing can give a cost to a mana ability that has none. A house rule needs no ability for it. */
    static boolean anyRaisesManaAbilities(RuleConsultant game) {
        Inquiry inquiry = new Inquiry();
        return game.underHouseRules()
                || game.consult(AgendaGroup.MANA, List.of(inquiry)).any(inquiry);
    }

    /** What the ability does to this cost; nothing if it does not apply. */
    public static List<Object> on(TotalCost cost, Ability ability, Scope own) {
        CostChange rule = (CostChange) ability.behavior();
        if (!rule.what.covers(cost) || !rule.players.includes(own.board().player(cost.player()), own)) {
            return List.of();
        }
        Scope scope = new Scope(
                own.board(),
                TotalCosts.seeing(own.board(), own.context(), cost, rule.objects, rule.condition, rule.times)
                        .withCauses(List.of(new Cast(cost.player(), cost.object()))));
        return rule.objects.test(cost.object(), scope) && rule.condition.holds(scope)
                ? List.of(rule.change.times(
                        rule.change instanceof Change.PerSymbol each ? each.symbols(cost) : rule.times.value(scope)))
                : List.of();
    }

    @Override
    public void check(Checker checker) {
        checker.select(players, Expects.Sort.PLAYERS);
        checker.forTotalCost((Checked) then -> then.causedBy(Cast.class.getSimpleName(), objects, condition, times));
        checker.visit(change);
    }

    @Override
    public String describe(Printer printer) {
        Occurrence.Participant player = printer.participant(players);
        NounPhrase label = printer.referents().oneOf(NounPhrase.it());
        NounPhrase targets = NounPhrase.several("the targets of the " + (what.spells() ? "spell" : "ability"));
        return printer.judging(player, new Occurrence.Participant(label, label), () -> printer.referents()
                .targeting(List.of(targets), () -> {
                    String paidFor = what.spells()
                            ? "cast " + printer.a("spell", objects) + Tags.declaring(label)
                                    + English.when(!what.keyword().isEmpty(), " using " + what.keyword())
                            : "activate "
                                    + English.a(English.when(!what.manaAbilities(), "non-mana ")
                                            + English.when(!what.keyword().isEmpty(), what.keyword() + " ") + "ability")
                                    + " of " + printer.a("object", objects) + Tags.declaring(label);
                    return "for " + player + " to " + paidFor + " costs " + change.describe(printer)
                            + printer.times(times) + printer.provided(", if ", condition);
                }));
    }
}

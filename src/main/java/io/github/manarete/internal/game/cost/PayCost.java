package io.github.manarete.internal.game.cost;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.AbilityId;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.ManaCost;
import io.github.manarete.fact.ManaPool;
import io.github.manarete.fact.ManaSymbol;
import io.github.manarete.fact.ManaType;
import io.github.manarete.fact.Question;
import io.github.manarete.internal.game.engine.IllegalAnswerException;
import io.github.manarete.internal.game.engine.Imagination;
import io.github.manarete.internal.game.engine.Instruction;
import io.github.manarete.internal.game.engine.Resolution;
import io.github.manarete.internal.game.engine.Resolving;
import io.github.manarete.internal.game.engine.Task;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Pays a total cost: first the mana abilities (601.2g), then everything that it asks for (601.2h).
 *
 * @param paidWithLife how many of its Phyrexian symbols are paid with life, which is among its other parts
 */
@SavedAs("cost.PayCost")
public record PayCost(Cost cost, Purpose purpose, int paidWithLife) implements Instruction {
    /** The name of the note of how many Phyrexian symbols were paid with life. */
    public static final String PAID_WITH_LIFE = "paid with life";

    private static final int LIFE_FOR_A_SYMBOL = 2;

    private record MostMana(int player) {}

    /** A cost that nobody has announced anything about. */
    @SavedAs("cost.PayCost.Unannounced")
    private record Unannounced(Cost cost, @Nullable String action) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            Cost settled = ComputedCost.settle(cost, resolution);
            Purpose purpose = new Purpose(GameObject.NONE, AbilityId.NONE, action, null);
            // Nothing is taken back here, so only what can be paid is offered.
            int symbols = phyrexian(settled);
            IntSummaryStatistics payable = IntStream.rangeClosed(0, symbols)
                    .filter(life -> symbols > 0
                            && resolution
                                    .game()
                                    .canComplete(Resolving.of(resolution.context(), withLife(settled, purpose, life))))
                    .summaryStatistics();
            resolution.then(withLife(
                    settled,
                    purpose,
                    payable.getCount() == 0 ? 0 : askLife(resolution, payable.getMin(), payable.getMax())));
        }
    }

    /** Pays a cost that belongs to no spell being cast and no ability being activated. */
    public static Effect of(Cost cost) {
        return new Unannounced(cost, null);
    }

    /** Pays for the special action with this keyword (116). */
    public static Effect ofAction(String keyword, Cost cost) {
        return new Unannounced(cost, keyword);
    }

    /** Whether this task is in the midst of choosing what a cost is paid with. */
    public static boolean underWay(Task task) {
        return task instanceof Resolving frame
                && frame.remaining().toList().stream()
                        .anyMatch(next -> next instanceof ChooseSubstitutes || PayOthers.followsAPart(next));
    }

    /** Asks how many Phyrexian symbols are paid with life (601.2b). */
    public static int announceLife(Resolution resolution, Cost cost) {
        int symbols = phyrexian(cost);
        return symbols == 0 ? 0 : askLife(resolution, 0, symbols);
    }

    private static int askLife(Resolution resolution, int least, int most) {
        return resolution
                .ask(resolution.you())
                .number(Question.Kind.PHYREXIAN_LIFE, "Phyrexian symbols to pay with life", least, most);
    }

    /** Pays so many of the Phyrexian symbols with life (107.4f), which no reduction takes off. */
    public static PayCost withLife(Cost cost, Purpose purpose, int announced) {
        int symbols = Math.min(announced, phyrexian(cost));
        return new PayCost(plusLife(cost, symbols), purpose, symbols);
    }

    private static int phyrexian(Cost cost) {
        int count = 0;
        ManaCost announced = CostPart.in(cost, Adjustments.class).stream()
                .map(Adjustments::before)
                .findFirst()
                .orElse(cost.mana());
        for (ManaSymbol symbol : announced.symbols()) {
            count += symbol.phyrexian() ? 1 : 0;
        }
        return count;
    }

    /** An upper bound on the mana that a player could make now, for the range of X. */
    public static int mostMana(Imagination game, int player, Purpose purpose) {
        return game.pool(player).units().size()
                + new ManaSources(game, player, purpose, Cost.FREE, List.of())
                        .all(ManaSpending.MOST_REPEATS).stream()
                                .mapToInt(
                                        source -> source.most(way -> way.made().size()))
                                .sum();
    }

    @Override
    public void perform(Resolution resolution) {
        List<PaymentRule> rules = PaymentRule.of(resolution.game(), resolution.you());
        Cost whole = cost;
        boolean lifeAllowed = true;
        for (PaymentRule rule : rules) {
            if (rule.term() == PaymentRule.Term.ANY_COLOR) {
                whole = whole.plus(CostPart.alone(new CostPart.AnyMana(false)));
            } else if (rule.term() == PaymentRule.Term.NO_LIFE) {
                lifeAllowed = !purpose.spell()
                        && purpose.activated()
                                .map(AbilityDefinition::manaAbility)
                                .orElse(true);
            }
        }
        if (!lifeAllowed && takesLife(resolution)) {
            throw new IllegalAnswerException("101.2", "life cannot be paid for it");
        }
        Purpose limited = purpose.limitedBy(whole, resolution.scope());
        ManaDue bill = ManaDue.of(whole, paidWithLife);
        if (lifeAllowed) {
            for (ManaType type : rules.stream()
                    .flatMap(rule -> Stream.ofNullable(rule.type()))
                    .distinct()
                    .toList()) {
                int count = lifeForMana(resolution, whole, limited, bill, type);
                whole = plusLife(whole, count);
                bill = bill.without(type, count);
            }
        }
        Instruction payment = paying(whole, limited, bill);
        if (payment instanceof PayMana) {
            payment.perform(resolution);
        } else {
            resolution.then(payment);
        }
    }

    private static Instruction paying(Cost whole, Purpose purpose, ManaDue symbols) {
        ManaDue bill = symbols.earmarked(whole);
        List<Substitute> substitutes = CostPart.in(whole, Substitute.class);
        return substitutes.isEmpty()
                ? new PayMana(whole, purpose, bill.relaxed(whole))
                : new ChooseSubstitutes(
                        whole, purpose, bill, substitutes.stream().distinct().toList());
    }

    private boolean takesLife(Resolution resolution) {
        return cost.others().stream()
                .flatMap(part -> Instruction.flatten(part).stream())
                .anyMatch(part -> part instanceof PayLife life && resolution.amount(life.amount()) > 0);
    }

    /** Asks for how many mana of a type life is paid instead. Only what can be paid is offered. */
    private static int lifeForMana(Resolution resolution, Cost whole, Purpose purpose, ManaDue bill, ManaType type) {
        int most = bill.readings().stream()
                .mapToInt(need -> need.typed().count(type))
                .max()
                .orElse(0);
        IntSummaryStatistics payable = IntStream.rangeClosed(0, most)
                .filter(count -> most > 0
                        && (resolution.announcing()
                                || resolution
                                        .game()
                                        .canComplete(Resolving.of(
                                                resolution.context(),
                                                paying(plusLife(whole, count), purpose, bill.without(type, count))))))
                .summaryStatistics();
        return payable.getCount() == 0
                ? 0
                : resolution
                        .ask(resolution.you())
                        .number(
                                Question.Kind.PHYREXIAN_LIFE,
                                "{" + type + "} to pay with life",
                                payable.getMin(),
                                payable.getMax());
    }

    private static Cost plusLife(Cost cost, int symbols) {
        return symbols == 0
                ? cost
                : cost.plus(CostPart.alone(new PayLife(new Amount.Fixed(LIFE_FOR_A_SYMBOL * symbols))));
    }

    /** False only if the mana abilities at hand could not pay this. */
    public static boolean payable(Imagination game, int player, Purpose purpose, Cost cost) {
        if (!PaymentRule.of(game, player).isEmpty()) {
            return true;
        }
        long least = (long) cost.mana().generic() + cost.mana().symbols().size();
        List<ManaPool.Unit> pool = game.pool(player).units();
        if (game.remembered(new MostMana(player), () -> ManaSources.most(game, player)) + pool.size() < least) {
            return false;
        }
        ManaDue bill = ManaDue.of(cost.mana(), 0);
        List<ManaSource> sources = new ManaSources(game, player, purpose, cost, List.of()).forPaying(bill);
        return PaymentSearch.find(bill.readings(), sources, purpose.usable(pool, game)) != null;
    }
}

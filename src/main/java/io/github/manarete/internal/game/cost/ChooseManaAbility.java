package io.github.manarete.internal.game.cost;

import io.github.manarete.fact.AbilityId;
import io.github.manarete.fact.Action;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Mana;
import io.github.manarete.fact.ManaType;
import io.github.manarete.fact.Option;
import io.github.manarete.fact.Question;
import io.github.manarete.internal.game.engine.Asker;
import io.github.manarete.internal.game.engine.Imagination;
import io.github.manarete.internal.game.engine.Instruction;
import io.github.manarete.internal.game.engine.Progress;
import io.github.manarete.internal.game.engine.Resolution;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.Comparator;
import java.util.List;

/**
 * Finds which of an object's mana abilities a player means, and activates it.
 *
 * @param paying whether this is inside the payment of a cost
 */
@SavedAs("cost.ChooseManaAbility")
public record ChooseManaAbility(Action.ActivateForMana activation, Purpose purpose, boolean paying)
        implements Instruction {
    /**
     * Checks an activation without making it.
     *
     * @throws IllegalAnswerException if the activation cannot even begin
     */
    public static void check(Imagination game, int player, Action.ActivateForMana activation) {
        new ManaSources(game, player, Purpose.OTHER, Cost.FREE, List.of()).yields(activation);
    }

    @Override
    public void perform(Resolution resolution) {
        ManaSources sources = new ManaSources(resolution.game(), resolution.you(), purpose, Cost.FREE, List.of());
        List<Yield> all = sources.yields(new Action.ActivateForMana(activation.object(), activation.abilities(), null));
        List<Yield> fitting = activation.mana() == null ? all : sources.yields(activation);
        Yield way = fitting.get(0);
        boolean decided = activation.mana() != null;
        if (!decided && fitting.stream().map(Yield::ability).distinct().count() > 1) {
            List<Mana> options = fitting.stream()
                    .map(Yield::chosen)
                    .distinct()
                    .sorted(Comparator.comparingInt(mana -> mana.total() == 0
                            ? ManaType.ALL.size()
                            : mana.types().get(0).ordinal()))
                    .toList();
            Asker asker =
                    new Asker(resolution.game(), resolution.you(), way.ability().object(), resolution.announcing());
            Mana mana = asker.pick(Question.Kind.MANA, "mana to add", options, Option.OfMana::new, 1, 1)
                    .get(0);
            way = fitting.stream()
                    .filter(each -> each.chosen().equals(mana))
                    .findFirst()
                    .orElseThrow();
            decided = true;
        }
        AbilityId ability = way.ability().ability().id();
        boolean hasChoice = all.stream()
                        .filter(each -> each.ability().ability().id().equals(ability))
                        .map(Yield::chosen)
                        .distinct()
                        .count()
                > 1;
        // Only the ability's own choice is settled; the order of replacement effects is still the player's.
        List<Progress.Planned> choices =
                decided && hasChoice ? way.choices().stream().limit(1).toList() : List.of();
        resolution.then(
                new ActivateManaAbility(activation.object(), ability, choices, paying ? UnpaidMana.NONE : null));
    }
}

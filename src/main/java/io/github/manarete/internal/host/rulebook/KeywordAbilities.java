package io.github.manarete.internal.host.rulebook;

import io.github.manarete.effect.Abilities;
import io.github.manarete.effect.Conditions;
import io.github.manarete.effect.Modifications;
import io.github.manarete.effect.Selectors;
import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.KeywordValues;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.attempt.AdditionalCost;
import io.github.manarete.fact.attempt.Way;
import io.github.manarete.internal.game.effects.KeywordMark;
import io.github.manarete.internal.model.state.Rewriter;
import java.util.ArrayList;
import java.util.List;

/** Makes what a user's keyword stands for into abilities of that keyword. */
final class KeywordAbilities {
    /** The names of costs that have no keyword. */
    private static final List<String> UNNAMED = List.of("alternative", "additional");

    private KeywordAbilities() {}

    static List<AbilityDefinition> of(TermForm form, KeywordValues values, List<AbilityDefinition> meant) {
        String id = form.id();
        String label = form.label(values);
        List<AbilityDefinition> abilities = new ArrayList<>();
        for (AbilityDefinition ability : form.costed() ? withCostsNamed(meant, id) : meant) {
            String text = meant.size() == 1 || ability.text().isEmpty() ? label : label + " (" + ability.text() + ")";
            if (ability.keyword().isEmpty() || ability.keyword().equals(id)) {
                abilities.add(new AbilityDefinition("", text, id, ability.zones(), ability.behavior()));
            } else if (canBeGranted(ability)) {
                // So it goes when the keyword is lost.
                abilities.add(Abilities.continuous(text, Selectors.self(), Modifications.grant(ability))
                        .withKeyword(id)
                        .in(Zone.values()));
            } else {
                abilities.add(ability);
            }
        }
        if (abilities.stream().noneMatch(ability -> ability.keyword().equals(id))) {
            abilities.add(AbilityDefinition.of(label, new KeywordMark(values.amount(), values.cost()))
                    .withKeyword(id));
        }
        return List.copyOf(abilities);
    }

    /** Not what is needed before layer 6, nor what belongs to casting the card. */
    private static boolean canBeGranted(AbilityDefinition ability) {
        Behavior behavior = ability.behavior();
        return behavior instanceof Behavior.Static
                || (ability.zones().equals(List.of(Zone.BATTLEFIELD))
                        && !(behavior instanceof Behavior.Continuous || behavior instanceof Behavior.AsEnters));
    }

    /** An alternative or optional cost goes by the keyword's name, in a scenario and in "its ... cost was paid". */
    private static List<AbilityDefinition> withCostsNamed(List<AbilityDefinition> abilities, String id) {
        return new Rewriter(part -> {
                    if (part instanceof Way way
                            && !way.equals(Way.WITHOUT_PAYING)
                            && way.keyword().equals("alternative")) {
                        return new Way(
                                List.of(id), way.cost(), way.additional(), way.form(), way.flash(), way.onCasting());
                    }
                    if (part instanceof AdditionalCost more && UNNAMED.contains(more.keyword())) {
                        return new AdditionalCost(id, id, more.cost(), more.least(), more.most());
                    }
                    return UNNAMED.stream().map(Conditions::wasPaid).anyMatch(part::equals)
                            ? (Record) Conditions.wasPaid(id)
                            : part;
                })
                .rewrite(abilities);
    }
}

package io.github.manarete.internal.cards.text.terms;

import io.github.manarete.effect.Filters;
import io.github.manarete.effect.Modifications;
import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.Modification;
import io.github.manarete.internal.cards.text.bind.Misreading;
import io.github.manarete.internal.cards.text.parse.DefinedPhrases;
import io.github.manarete.internal.cards.text.parse.Grammar;
import io.github.manarete.internal.cards.text.parse.Phrase;
import io.github.manarete.internal.game.effects.CharacteristicNodes;
import io.github.manarete.internal.game.effects.ModificationNodes;
import io.github.manarete.internal.model.state.KeywordReferences;
import java.util.List;

/**
 * A keyword that an object is said to have or to lose.
 *
 * @param bare whether it stands alone, and so means every ability of its kind, unlike "enchant creature"
 */
public record NamedKeyword(List<AbilityDefinition> abilities, boolean bare) {
    public static Phrase<NamedKeyword> phrase(Grammar g) {
        return new Phrase<NamedKeyword>()
                .add("#", g.keyword.worded(), (d, said) -> {
                    AbilityDefinition first = said.value().get(0);
                    Misreading.unless(!KeywordReferences.hasValues(first), "the keyword is defined in terms of itself");
                    return said.value().stream()
                                    .anyMatch(ability -> ability.keyword().equals(said.text()))
                            ? bare(said.text())
                            : new NamedKeyword(said.value(), false);
                })
                .add("#", DefinedPhrases.valuedKeyword(), (d, keyword) -> {
                    Misreading.unless(
                            Misreading.ifRejected(keyword::example).stream()
                                    .anyMatch(ability -> KeywordReferences.withoutValues(ability.keyword())
                                            .equals(keyword.id())),
                            "it is a variant of another keyword");
                    return bare(keyword.id());
                });
    }

    private static NamedKeyword bare(String id) {
        return new NamedKeyword(List.of(KeywordReferences.to(id)), true);
    }

    Filter had() {
        return bare
                ? Filters.withKeyword(abilities.get(0).keyword())
                : Filters.allOf(abilities.stream()
                        .map(CharacteristicNodes.WithAbility::new)
                        .toArray(Filter[]::new));
    }

    public List<Modification> lost() {
        return bare
                ? List.of(Modifications.loseKeyword(abilities.get(0).keyword()))
                : abilities.stream()
                        .<Modification>map(ModificationNodes.LoseAbility::new)
                        .toList();
    }
}

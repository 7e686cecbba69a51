package io.github.manarete.internal.oracle;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Effect;
import io.github.manarete.internal.oracle.abilities.ActivatedPhrases;
import io.github.manarete.internal.oracle.abilities.CastingKeywordPhrases;
import io.github.manarete.internal.oracle.abilities.CombatProperties;
import io.github.manarete.internal.oracle.abilities.CostStatics;
import io.github.manarete.internal.oracle.abilities.EnteringPhrases;
import io.github.manarete.internal.oracle.abilities.KeywordPhrases;
import io.github.manarete.internal.oracle.abilities.LayoutPhrases;
import io.github.manarete.internal.oracle.abilities.ManaReplacements;
import io.github.manarete.internal.oracle.abilities.MultiplyingPhrases;
import io.github.manarete.internal.oracle.abilities.ObjectEvents;
import io.github.manarete.internal.oracle.abilities.PlayerEvents;
import io.github.manarete.internal.oracle.abilities.Properties;
import io.github.manarete.internal.oracle.abilities.ReplacementPhrases;
import io.github.manarete.internal.oracle.abilities.SpellText;
import io.github.manarete.internal.oracle.abilities.StaticPhrases;
import io.github.manarete.internal.oracle.abilities.TriggerPhrases;
import io.github.manarete.internal.oracle.doing.ChoicePhrases;
import io.github.manarete.internal.oracle.doing.CopyPhrases;
import io.github.manarete.internal.oracle.doing.CostPhrases;
import io.github.manarete.internal.oracle.doing.DamagePhrases;
import io.github.manarete.internal.oracle.doing.Delays;
import io.github.manarete.internal.oracle.doing.Destinations;
import io.github.manarete.internal.oracle.doing.KeywordActionPhrases;
import io.github.manarete.internal.oracle.doing.LibraryPhrases;
import io.github.manarete.internal.oracle.doing.ManaPhrases;
import io.github.manarete.internal.oracle.doing.NextSpellPhrases;
import io.github.manarete.internal.oracle.doing.PermanentPhrases;
import io.github.manarete.internal.oracle.doing.PlayingPhrases;
import io.github.manarete.internal.oracle.doing.PreventionPhrases;
import io.github.manarete.internal.oracle.doing.Sentences;
import io.github.manarete.internal.oracle.doing.TokenPhrases;
import io.github.manarete.internal.oracle.doing.ZonePhrases;
import io.github.manarete.internal.oracle.grammar.Grammar;
import io.github.manarete.internal.oracle.grammar.Opening;
import io.github.manarete.internal.oracle.grammar.Phrase;
import io.github.manarete.internal.oracle.naming.Adjectives;
import io.github.manarete.internal.oracle.naming.AmountPhrases;
import io.github.manarete.internal.oracle.naming.CombatTerms;
import io.github.manarete.internal.oracle.naming.Comparisons;
import io.github.manarete.internal.oracle.naming.ConditionPhrases;
import io.github.manarete.internal.oracle.naming.Descriptions;
import io.github.manarete.internal.oracle.naming.Lexicon;
import io.github.manarete.internal.oracle.naming.PlayerPhrases;
import io.github.manarete.internal.oracle.naming.Qualifiers;
import io.github.manarete.internal.oracle.naming.References;
import io.github.manarete.internal.oracle.naming.TargetPhrases;
import java.util.List;
import java.util.function.Consumer;

/** The whole grammar, by the two phrases that a paragraph can be. It never changes once it is built. */
record Phrasebook(Phrase<List<AbilityDefinition>> line, Phrase<Effect> spell) {
    /** Their order does not matter. */
    static final List<Consumer<Grammar>> FAMILIES = List.of(
            Lexicon::define,
            Descriptions::define,
            Adjectives::define,
            Qualifiers::define,
            References::define,
            TargetPhrases::define,
            PlayerPhrases::define,
            AmountPhrases::define,
            ConditionPhrases::define,
            CombatTerms::define,
            Sentences::define,
            Delays::define,
            CostPhrases::define,
            Destinations::define,
            ZonePhrases::define,
            LibraryPhrases::define,
            DamagePhrases::define,
            PermanentPhrases::define,
            ManaPhrases::define,
            TokenPhrases::define,
            ChoicePhrases::define,
            KeywordActionPhrases::define,
            PlayingPhrases::define,
            PreventionPhrases::define,
            KeywordPhrases::define,
            CastingKeywordPhrases::define,
            Properties::define,
            CombatProperties::define,
            CopyPhrases::define,
            CostStatics::define,
            EnteringPhrases::define,
            ReplacementPhrases::define,
            StaticPhrases::define,
            TriggerPhrases::define,
            ObjectEvents::define,
            PlayerEvents::define,
            ActivatedPhrases::define,
            LayoutPhrases::define,
            MultiplyingPhrases::define,
            ManaReplacements::define,
            Comparisons::define,
            NextSpellPhrases::define);

    /** Built when the first card is compiled. */
    private static final class Standard {
        static final Phrasebook BOOK = of(FAMILIES);
    }

    static Phrasebook standard() {
        return Standard.BOOK;
    }

    static Phrasebook of(List<Consumer<Grammar>> families) {
        Grammar grammar = new Grammar();
        families.forEach(family -> family.accept(grammar));
        Phrase<Effect> spell = SpellText.phrase(grammar);
        Opening.workOut(List.of(grammar.line, spell));
        return new Phrasebook(grammar.line, spell);
    }
}
